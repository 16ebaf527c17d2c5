"""Every rule, passed or broken, with the chosen one's arithmetic and the fixes on offer."""

from functools import partial

from PySide6.QtCore import QRect, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QColor, QFont, QFontMetrics, QPainter, QResizeEvent
from PySide6.QtWidgets import (
    QBoxLayout,
    QListWidget,
    QListWidgetItem,
    QPushButton,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QWidget,
)

from listbuilder.app.naming import wrappable
from listbuilder.core.force import Force
from listbuilder.core.game import Fix
from listbuilder.core.verdict import Check
from listbuilder.gui.builder.catalogue import Index
from listbuilder.gui.kit import prompts
from listbuilder.gui.kit.open_list import OpenList
from listbuilder.gui.kit.task import Task
from listbuilder.gui.kit.theme import colours, draw_emblem, icon
from listbuilder.gui.kit.widgets import (
    STRETCH,
    button,
    clear,
    column,
    label,
    literal,
    row,
    scrolling,
    set_role,
    tip,
)

_ROW_HEIGHT = 22
_EXPLANATION_HEIGHT = 70
_NARROW = 400
_PAUSE_MS = 150
_SIGNS = {
    "passed": ("check-circle", "good"),
    "broken": ("close-octagon", "bad"),
    "to do": ("circle-outline", "muted"),
}


class RuleGrid(QListWidget):
    """The checks side by side, tall enough to show them all."""

    def __init__(self) -> None:
        super().__init__()
        self.checks: tuple[Check, ...] = ()
        self.states: list[str] = []
        self.setAccessibleName("Rules")
        self.setProperty("role", "bare")
        self.setFlow(QListWidget.Flow.LeftToRight)
        self.setWrapping(True)
        self.setItemDelegate(_RulePainter(self))
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)

    def show_checks(self, checks: tuple[Check, ...], begun: bool) -> None:
        """Show these checks. Before a list is begun, what does not hold yet is a step to take."""
        self.checks = checks
        self.states = ["passed" if check.passed else "broken" if begun else "to do" for check in checks]
        while self.count() > len(checks):
            self.takeItem(self.count() - 1)
        while self.count() < len(checks):
            QListWidgetItem(self)
        for number, check in enumerate(checks):
            self.item(number).setText(f"{check.title}: {self.states[number]}. {check.message}")
            self.item(number).setToolTip(tip(f"{check.message}\n({check.origin.meaning.capitalize()})"))
        self._arrange()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._arrange()

    def _arrange(self) -> None:
        columns = 1 if self.width() < _NARROW else 2 if len(self.checks) <= 8 else 3
        cell = QSize((self.width() - 4) // columns, _ROW_HEIGHT)
        if cell != self.gridSize():
            self.setGridSize(cell)
        self.setFixedHeight(-(-len(self.checks) // columns) * _ROW_HEIGHT + 2)


class _RulePainter(QStyledItemDelegate):
    def __init__(self, grid: RuleGrid) -> None:
        super().__init__(grid)
        self._grid = grid

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return self._grid.gridSize()

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        check, state = self._grid.checks[index.row()], self._grid.states[index.row()]
        theme, box, broken = colours(), option.rect, state == "broken"
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        focused = option.state & QStyle.StateFlag.State_HasFocus
        if focused or option.state & QStyle.StateFlag.State_Selected:
            ground = QColor(theme.bad_ground if broken else theme.selected)
            painter.setPen(QColor(theme.accent) if focused else ground)
            painter.setBrush(ground)
            painter.drawRoundedRect(box.adjusted(1, 1, -1, -1), 5, 5)
        draw_emblem(painter, QRect(box.x() + 4, box.y() + 3, 16, 16), *_SIGNS[state])
        font = QFont(option.font)
        font.setBold(broken)
        text = box.adjusted(25, 0, -4, 0)
        for words, colour in (
            (check.title, theme.bad if broken else theme.text),
            (check.message.rstrip("."), theme.muted),
        ):
            metrics = QFontMetrics(font)
            if text.width() > 50:
                painter.setFont(font)
                painter.setPen(QColor(colour))
                shown = metrics.elidedText(words, Qt.TextElideMode.ElideRight, text.width())
                painter.drawText(text, Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextSingleLine, shown)
            text.setLeft(text.left() + metrics.horizontalAdvance(words) + 8)
            font.setBold(False)
            font.setPixelSize(11)
        painter.restore()


class Checklist(QWidget):
    """The verdict. `chosen` carries the broken check whose units and tiles are to be marked, or None."""

    chosen = Signal(object)
    said = Signal(str)

    def __init__(self, open_list: OpenList) -> None:
        super().__init__()
        self._open_list = open_list
        self._rule = ""
        self._sign = label()
        self.headline = label(role="good")
        self.make_legal_button = button("Make Legal", self.make_legal, "auto-fix")
        policy = self.make_legal_button.sizePolicy()
        policy.setRetainSizeWhenHidden(True)
        self.make_legal_button.setSizePolicy(policy)
        self.grid = RuleGrid()
        self.grid.currentRowChanged.connect(self._choose)
        self.detail = label(wrap=True)
        self.detail.setAlignment(Qt.AlignmentFlag.AlignTop)
        self._fixes = row(spacing=6)
        self._upright = False
        self.fix_buttons: list[QPushButton] = []
        explanation = self._explanation = scrolling(column(self.detail, self._fixes, STRETCH, spacing=4))
        top = row(self._sign, self.headline, self.make_legal_button)
        top.setAlignment(Qt.AlignmentFlag.AlignLeft)
        layout = column(top, self.grid, explanation, spacing=4)
        layout.setContentsMargins(0, 0, 0, 0)
        self.setLayout(layout)
        self._task = Task(self)
        self._task.done.connect(self._offer)
        self._mending = Task(self)
        self._mending.done.connect(lambda fix: self._apply(fix, "Make Legal"))
        self._mending.failed.connect(
            lambda reason: prompts.tell(self, "This list cannot be made legal", reason)
        )
        self._pause = QTimer(self, singleShot=True, interval=_PAUSE_MS)
        self._pause.timeout.connect(self._look_for_fixes)
        open_list.changed.connect(self._edited)

    def stand(self, upright: bool) -> None:
        """Be a tall strip beside a map, or a wide one under the list."""
        self._upright = upright
        self._explanation.setMinimumHeight(_EXPLANATION_HEIGHT)
        self._explanation.setMaximumHeight(self.maximumHeight() if upright else _EXPLANATION_HEIGHT)
        self.headline.setWordWrap(upright)
        self._fixes.setDirection(
            QBoxLayout.Direction.TopToBottom if upright else QBoxLayout.Direction.LeftToRight
        )
        self.refresh()

    def make_legal(self) -> None:
        """Mend every broken rule in one edit."""
        from listbuilder.app.advice.fixes import make_legal

        force = self._open_list.force
        self._mending.start(lambda job: make_legal(force))

    def refresh(self) -> None:
        """Show the verdict, and the chosen rule or else the first broken one."""
        force = self._open_list.force
        verdict, begun = force.verdict, bool(force.roster.units)
        sign, role = _SIGNS["to do" if not begun else "passed" if verdict.legal else "broken"]
        self._sign.setPixmap(icon(sign, role).pixmap(20, 20))
        own_rules = ", with your house rules" if force.rules.house_rules else ""
        self.headline.setText(verdict.headline + own_rules if begun else "Steps to a legal list")
        set_role(self.headline, role if begun else "heading")
        self.make_legal_button.setVisible(begun and not verdict.legal)
        check = self._check()
        self.grid.blockSignals(True)
        self.grid.show_checks(verdict.checks, begun)
        self.grid.setCurrentRow(verdict.checks.index(check) if check else -1)
        self.grid.blockSignals(False)
        notes = [*verdict.warnings, force.rules.notice]
        self.detail.setText(wrappable(check.message if check else " ".join(notes)) or _all_well(force))
        broken = check if check and begun and not check.passed else None
        self.chosen.emit(broken)
        self._task.cancel()
        self._offer([])
        if broken:
            self._pause.start()

    def _check(self) -> Check | None:
        force = self._open_list.force
        chosen = [check for check in force.verdict.checks if check.rule == self._rule]
        return next(iter(chosen or (force.verdict.problems if force.roster.units else ())), None)

    def _edited(self) -> None:
        self._mending.cancel()  # Its answer would undo this edit.
        if all(check.rule != self._rule for check in self._open_list.force.verdict.problems):
            self._rule = ""
        self.refresh()

    def _choose(self, number: int) -> None:
        if number >= 0:
            self._rule = self.grid.checks[number].rule
            self.refresh()

    def _look_for_fixes(self) -> None:
        from listbuilder.app.advice.fixes import fixes

        force, check = self._open_list.force, self._check()
        if check and not check.passed:
            self._task.start(lambda job: fixes(force, check))

    def _offer(self, fixes: list[Fix]) -> None:
        clear(self._fixes)
        self.fix_buttons = []
        wanted = [self.fontMetrics().horizontalAdvance(fix.label) for fix in fixes]
        room = [self.width() - 46] * len(fixes) if self._upright else _shares(wanted, self.width() - 12)
        for fix, width in zip(fixes, room, strict=True):
            text = self.fontMetrics().elidedText(fix.label, Qt.TextElideMode.ElideRight, width)
            offer = button(literal(text), partial(self._apply, fix, "Fix"))
            offer.setToolTip(tip(fix.label))
            offer.setAccessibleName(f"Fix: {fix.label}")
            self._fixes.addWidget(offer)
            self.fix_buttons.append(offer)
        self._fixes.addStretch(1)

    def _apply(self, fix: Fix, name: str) -> None:
        if any(each.hasFocus() for each in (self.make_legal_button, *self.fix_buttons)):
            self.grid.setFocus()  # The button is about to go.
        self._open_list.edit(fix.roster, name)
        self.said.emit(fix.label)


def _shares(wanted: list[int], room: int) -> list[int]:
    """The width for each button's text: what it wants, or an even part of what the shorter ones leave."""
    left, most = room - 34 * len(wanted), 0
    for done, width in enumerate(sorted(wanted)):
        most = min(width, left // (len(wanted) - done))
        left -= most
    return [min(width, most) + 2 for width in wanted]


def _all_well(force: Force) -> str:
    if not force.roster.units:
        return "Each rule is checked as you go."
    return "Ready to play. Print the cards, or press Quick Sim to see whether tonight's matchup is fair."
