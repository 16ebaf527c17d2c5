"""The selected unit: the options that its row has no room for, its card and its notes."""

from dataclasses import replace
from functools import partial
from pathlib import Path
from random import Random

from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QPlainTextEdit, QStackedWidget, QWidget

from listbuilder.app import edits, shelf
from listbuilder.core.errors import ListbuilderError
from listbuilder.core.roster import Unit
from listbuilder.core.words import counted, signed
from listbuilder.gui.builder.card_view import CardView
from listbuilder.gui.kit import prompts
from listbuilder.gui.kit.form_editor import FormEditor
from listbuilder.gui.kit.keyboard import leave_list_keys
from listbuilder.gui.kit.open_list import OpenList
from listbuilder.gui.kit.theme import icon
from listbuilder.gui.kit.widgets import STRETCH, button, clear, column, label, literal, row, scrolling
from listbuilder.storage.limits import MOST_VALUE_CHARACTERS

_ROOM_FOR_BOTH = 520


class Inspector(QStackedWidget):
    """Options stand above the card, or beside it where there is room."""

    said = Signal(str)
    shelved = Signal()

    def __init__(self, open_list: OpenList) -> None:
        super().__init__()
        self._open_list = open_list
        self._unit: Unit | None = None
        self.form = FormEditor(price=self._price)
        self.form.edited.connect(self._set_field)
        self._shortcuts = row()
        self._shortcut_labels: list[str] = []
        self._options = QWidget()
        self._options.setLayout(column(self.form, self._shortcuts, STRETCH))
        self.card = CardView()
        self.card.drawn.connect(self._name_face)
        self.card.drawn.connect(self._arrange)
        self._face = label(role="caption")
        self._turn = button("Turn Over", self.card.turn, "rotate-3d-variant")
        self.notes = QPlainTextEdit()
        self.notes.setAccessibleName("Notes for the card")
        self.notes.setPlaceholderText("Notes for the card")
        self.notes.setTabChangesFocus(True)
        self.notes.setUndoRedoEnabled(False)
        leave_list_keys(self.notes)
        self.notes.setFixedHeight(62)
        self.notes.textChanged.connect(self._set_notes)
        self.emblem = button("Emblem…", self.choose_emblem)
        looks = row(button("Photo…", self.edit_photo, "camera"), self.emblem, spacing=6)
        others = row(
            button("Design…", self.choose_design, "palette-outline"),
            button("Put on Shelf", self.shelve, "bookshelf"),
            spacing=6,
        )
        card = column(
            row(self._face, STRETCH, self._turn), self.card, looks, others, self.notes, STRETCH, spacing=6
        )
        self._both = QBoxLayout(QBoxLayout.Direction.TopToBottom)
        self._both.setSpacing(10)
        self._both.addWidget(self._options)
        self._both.addLayout(card, 1)
        if layout := self._options.layout():
            layout.setContentsMargins(0, 0, 0, 0)
        nothing = label(
            f"Each {open_list.force.words.unit}'s card shows here, as it will print.", "muted", wrap=True
        )
        nothing.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.addWidget(nothing)
        self.addWidget(scrolling(self._both))

    def show_unit(self, unit: Unit | None) -> None:
        """Show this unit of the open list."""
        self._unit = unit
        self.setCurrentIndex(int(unit is not None))
        if unit is None:
            return
        force = self._open_list.force
        in_row = (force.game.kind_key, *force.lists.columns)
        fields = [field for field in force.lists.unit_form(force.roster, unit) if field.key not in in_row]
        self.form.show_form(fields, unit.values)
        self._show_shortcuts([fix.label for fix in force.lists.shortcuts(force.roster, unit, Random(0))])
        self._options.setVisible(bool(fields or self._shortcut_labels))
        if self.notes.toPlainText() != unit.notes:
            with QSignalBlocker(self.notes):
                self.notes.setPlainText(unit.notes)
        self.emblem.setIcon(icon(force.emblem(unit)))
        self.card.show_card(force, unit.id)

    def edit_photo(self, path: Path | None = None) -> None:
        """Choose and crop the unit's photo."""
        from listbuilder.gui.printing.photo import PhotoDialog

        if self._unit:
            prompts.run(PhotoDialog(self._open_list, self._unit.id, self, path))

    def choose_emblem(self) -> None:
        """Pick the unit's emblem."""
        from listbuilder.gui.printing.emblem import pick_emblem

        if unit := self._unit:
            force = self._open_list.force
            automatic = force.emblem(replace(unit, emblem=""))
            emblem = pick_emblem(self, force.unit_name(unit), unit.emblem, automatic)
            self._open_list.edit(force.roster.with_unit(replace(unit, emblem=emblem)), "Change Emblem")

    def choose_design(self) -> None:
        """Pick the design, colour and emblem of the whole list."""
        from listbuilder.gui.printing.design import DesignDialog

        if self._unit:
            prompts.run(DesignDialog(self._open_list, self._unit.id, self))

    def shelve(self) -> None:
        """Keep the unit on the player's shelf."""
        if self._unit:
            force = self._open_list.force
            try:
                shelf.shelve(force, self._unit)
            except ListbuilderError as error:
                prompts.tell(self, "Not put on the shelf", error)
            else:
                self.said.emit(f"{force.unit_name(self._unit)} is on your shelf.")
                self.shelved.emit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._arrange()

    def _arrange(self) -> None:
        """A card that lies on its side needs the whole width to be read."""
        upright = all(face.height() > face.width() for face in self.card.faces[:1])
        wide = upright and self.width() >= _ROOM_FOR_BOTH
        self._both.setDirection(
            QBoxLayout.Direction.LeftToRight if wide else QBoxLayout.Direction.TopToBottom
        )
        self._both.setStretch(0, int(wide))

    def _name_face(self) -> None:
        count = len(self.card.faces)
        self._face.setText("AS IT WILL PRINT" + (f": {self.card.face + 1} OF {count}" if count > 1 else ""))
        self._turn.setEnabled(count > 1)

    def _show_shortcuts(self, labels: list[str]) -> None:
        if labels != self._shortcut_labels:
            self._shortcut_labels = labels
            clear(self._shortcuts)
            for number, text in enumerate(labels):
                self._shortcuts.addWidget(button(literal(text), partial(self._use_shortcut, number)))

    def _use_shortcut(self, number: int) -> None:
        if self._unit:
            force = self._open_list.force
            fix = force.lists.shortcuts(force.roster, self._unit, Random())[number]
            self._open_list.edit(fix.roster, fix.label)

    def _price(self, key: str, value: object) -> str:
        """What the unit would cost with this option, and how much more or less that is."""
        assert self._unit
        lists = self._open_list.force.lists
        cost = lists.cost(self._unit.with_values({key: value}))
        change = cost - lists.cost(self._unit)
        return counted(cost, "point") + (f" ({signed(change)})" if change else "")

    def _set_field(self, key: str, value: object) -> None:
        if self._unit:
            changed = edits.set_field(self._open_list.force, self._unit.id, key, value)
            typed = (self._unit.id, key) if type(value) is int else None
            self._open_list.edit(changed, "Change Option", typed)

    def _set_notes(self) -> None:
        if self._unit:
            noted = replace(self._unit, notes=self.notes.toPlainText()[:MOST_VALUE_CHARACTERS])
            self._open_list.edit(
                self._open_list.force.roster.with_unit(noted), "Change Notes", (noted.id, "notes")
            )
