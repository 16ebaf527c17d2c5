"""The list's name, edition, agreed points and points bar."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import QRectF, QSignalBlocker, Qt
from PySide6.QtGui import QBrush, QColor, QPainter, QPainterPath, QPaintEvent
from PySide6.QtWidgets import QComboBox, QLineEdit, QSpinBox, QWidget

from listbuilder.app import edits
from listbuilder.core.errors import ListbuilderError
from listbuilder.core.forms import Field, Flag, value_of
from listbuilder.core.roster import MOST_POINTS
from listbuilder.gui.kit import prompts
from listbuilder.gui.kit.form_editor import FieldEditor, editor_for
from listbuilder.gui.kit.keyboard import leave_list_keys
from listbuilder.gui.kit.open_list import OpenList
from listbuilder.gui.kit.theme import colours
from listbuilder.gui.kit.widgets import clear, column, label, row, set_role, tip
from listbuilder.storage.limits import MOST_NAME_CHARACTERS


class PointsBar(QWidget):
    """How much of the limit is spent. What is over it is hatched."""

    def __init__(self) -> None:
        super().__init__()
        self.setFixedHeight(10)
        self.setMinimumWidth(60)
        self._points, self._limit = 0, 1

    def show_points(self, points: int, limit: int) -> None:
        """Fill the bar."""
        self._points, self._limit = points, limit
        self.setAccessibleName(f"{points} of {limit} points")
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, whole = colours(), QRectF(self.rect())
        scale = whole.width() / max(self._points, self._limit)
        outline = QPainterPath()
        outline.addRoundedRect(whole, 5, 5)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setClipPath(outline)
            painter.fillRect(whole, QColor(theme.line))
            within = min(self._points, self._limit) * scale
            painter.fillRect(QRectF(0, 0, within, whole.height()), QColor(theme.accent))
            over = QRectF(within + 2, 0, max(self._points * scale - within - 2, 0), whole.height())
            painter.fillRect(over, QColor(theme.bad))
            painter.fillRect(over, QBrush(QColor(theme.panel), Qt.BrushStyle.BDiagPattern))


class ListHeader(QWidget):
    """Everything that belongs to the list as a whole, edited in place."""

    def __init__(self, open_list: OpenList) -> None:
        super().__init__()
        self._open_list = open_list
        force = open_list.force
        self.name = QLineEdit()
        self.name.setProperty("role", "title")
        self.name.setAccessibleName("Name of the list")
        self.name.setPlaceholderText(f"Name your {force.words.force}")
        self.name.setMaxLength(max(MOST_NAME_CHARACTERS, len(force.roster.name)))
        self.name.textEdited.connect(self._rename)
        self.edition = QComboBox()
        self.edition.setAccessibleName("Edition")
        for key, edition in force.rules.book.editions.items():
            self.edition.addItem(edition.title, key)
        self.edition.currentIndexChanged.connect(self._change_edition)
        self.points = QSpinBox()
        self.points.setAccessibleName("Points limit")
        self.points.setRange(1, MOST_POINTS)
        self.points.valueChanged.connect(self._change_points)
        leave_list_keys(self.name)
        leave_list_keys(self.points)
        self.spent = label(role="heading")
        self._bar = PointsBar()
        self._own = row()
        self.own_rules = label(role="muted", wrap=True)
        self.editors: dict[str, FieldEditor] = {}
        editions = [label("Edition", "muted"), self.edition] if self.edition.count() > 1 else []
        top = row(self.name, self._own, *editions, grow=self.name)
        bottom = row(self.spent, self._bar, label("Points limit", "muted"), self.points, grow=self._bar)
        layout = column(top, self.own_rules, bottom, spacing=6)
        layout.setContentsMargins(0, 0, 0, 0)
        self.setLayout(layout)
        open_list.changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        force = self._open_list.force
        points, limit = force.verdict.points, force.verdict.limit
        if self.name.text() != force.roster.name:
            self.name.setText(force.roster.name)
            self.name.setCursorPosition(0)
        with QSignalBlocker(self.edition), QSignalBlocker(self.points):
            self.edition.setCurrentIndex(self.edition.findData(force.rules.edition))
            if self.points.value() != limit:
                self.points.setValue(limit)
        self.edition.setToolTip(tip(force.rules.notice))
        rest = (
            f", {points - limit} over"
            if points > limit
            else f", {limit - points} left"
            if points < limit
            else ""
        )
        self.spent.setText(f"{points} of {limit} points{rest}")
        set_role(self.spent, "bad" if points > limit else "heading")
        self._bar.show_points(points, limit)
        self._show_own_fields()

    def _show_own_fields(self) -> None:
        force = self._open_list.force
        fields = force.lists.list_form(force.roster)
        if [field.key for field in fields] != list(self.editors):
            clear(self._own)
            self.editors = {}
            for field in fields:
                editor = self.editors[field.key] = editor_for(field, partial(self._change_own, field))
                if not isinstance(field, Flag):
                    self._own.addWidget(label(field.label, "muted"))
                if isinstance(editor, QComboBox):
                    editor.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
                self._own.addWidget(editor)
        for field in fields:
            self.editors[field.key].show_value(field, value_of(field, force.roster.values))
        lines = [f"{rule.body} (A house rule.)" for rule in force.lists.own_rules(force.roster)]
        self.own_rules.setText("\n".join(lines))
        self.own_rules.setHidden(not lines)

    def _rename(self, name: str) -> None:
        self._open_list.edit(replace(self._open_list.force.roster, name=name), "Rename", "name")

    def _change_points(self, points: int) -> None:
        self._open_list.edit(replace(self._open_list.force.roster, points=points), "Change Points", "points")

    def _change_own(self, field: Field, value: object) -> None:
        changed = edits.set_list_field(self._open_list.force, field.key, value)
        self._open_list.edit(changed, f"Change {field.label}", field.key)

    def _change_edition(self) -> None:
        try:
            self._open_list.edit(
                edits.set_edition(self._open_list.force, self.edition.currentData()), "Change Edition"
            )
        except ListbuilderError as error:
            self._refresh()
            prompts.tell(self, "The list's house rules do not fit that edition", error)
