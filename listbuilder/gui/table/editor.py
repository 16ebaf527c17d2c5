"""My Table: laying out the table that tonight's game is really played on."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import QSignalBlocker
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QDialog, QGridLayout, QHBoxLayout, QLineEdit, QMenu, QPushButton, QWidget

from listbuilder.app import scenery
from listbuilder.app.choices import recall_options, recall_table, remember_table
from listbuilder.app.looks import colours_of
from listbuilder.app.photos import load_photo
from listbuilder.app.sim_report import sentence
from listbuilder.app.simulation import Setup, new_seed
from listbuilder.app.table_draft import NEW_PIECES, TableDraft
from listbuilder.app.table_file import LEAST_SIDE, MOST_SIDE, OwnTable, open_table
from listbuilder.core.errors import ListbuilderError
from listbuilder.core.force import Force
from listbuilder.core.tables import TERRAIN
from listbuilder.core.words import counted, percent
from listbuilder.gui.kit import prompts
from listbuilder.gui.kit.small_screens import squeezed
from listbuilder.gui.kit.widgets import (
    STRETCH,
    button,
    column,
    icon_button,
    label,
    panel,
    row,
    set_role,
    shortcut_action,
    tip,
)
from listbuilder.gui.table.canvas import TableCanvas
from listbuilder.gui.table.piece_form import PieceForm, inches_box
from listbuilder.storage.limits import MOST_NAME_CHARACTERS
from listbuilder.tabletop.replay import Shape
from listbuilder.tabletop.terrain import FeatureType

_TABLE_FILES = "Tables (*.yaml *.yml);;All files (*)"
_PHOTOS = "Photos (*.jpg *.jpeg *.png *.webp);;All files (*)"
_EMBLEMS = {"building": "home", "wall": "wall", "rock": "terrain", "woods": "forest", "hedge": "grass"}
_HOW_TO = (
    "Drag a piece to move it, its square handle to size it, and its round one to turn it. Shift is finer."
)


class TableEditor(QDialog):
    """Accepting it saves the table and makes it this game's. `forces` are the list and any opponent."""

    def __init__(
        self, forces: Sequence[Force], parent: QWidget | None = None, path: Path | None = None
    ) -> None:
        super().__init__(parent)
        self.setWindowTitle("My Table")
        self.resize(1120, 670)
        self._forces, self._options = forces, recall_options(forces[0])
        self._markings: list[Shape] = []
        self.draft = TableDraft(open_table(path), path) if path else self._first_draft()
        self.canvas = TableCanvas(self.draft.table, colours_of(forces[0], forces[-1]))
        self.form = PieceForm()
        self.name = QLineEdit(maxLength=MOST_NAME_CHARACTERS)
        self.name.setAccessibleName("The table's name")
        self.sides = [inches_box(f"The table's {side}", LEAST_SIDE, MOST_SIDE) for side in ("width", "depth")]
        self.message = label(wrap=True)
        self.message.setMinimumHeight(2 * self.fontMetrics().lineSpacing() + 2)
        self.use = button("Save and &Use", self.accept, "check", primary=True)
        self.use.setDefault(False)  # Enter belongs to the measurement being typed.
        controls = column(*self._table_controls(), *self._piece_controls(), STRETCH, spacing=6)
        side = panel(column(squeezed(controls)), 12)
        side.setFixedWidth(330)
        picture = panel(column(self._tools(), self.canvas, grow=self.canvas, spacing=0), 6)
        body = row(side, picture, grow=picture, spacing=10)
        files = (
            button("&Open…", self._open, "folder-open-outline"),
            button("Save &As…", partial(self._save, None)),
        )
        foot = row(*files, self.message, button("Cancel", self.reject), self.use, grow=self.message)
        self.setLayout(column(body, foot, grow=body))

        self.canvas.selected.connect(lambda chosen: self._do(self.draft.edit, self.draft.table, chosen))
        for source in (self.canvas, self.form):
            source.edited.connect(lambda piece, merge: self._do(self.draft.change, piece, merge))
        self.name.textEdited.connect(self._rename)
        for box in self.sides:
            box.valueChanged.connect(
                lambda: self._do(self.draft.resize, *(side.value() for side in self.sides))
            )
        self._show()
        self.canvas.setFocus()

    def accept(self) -> None:
        if (self.draft.path and not self.draft.modified) or self._save(self.draft.path):
            assert self.draft.path
            remember_table(self._forces[0], self.draft.path)
            super().accept()

    def reject(self) -> None:
        if self._may_drop():
            super().reject()

    def _first_draft(self) -> TableDraft:
        if last := recall_table(self._forces[0]):
            return TableDraft(last[1], last[0])
        terrain = Setup(self._forces[0], self._forces[0], 0, self._options).terrains[0].value
        return TableDraft(OwnTable(scenery.generated(self._forces, self._options, terrain, new_seed())), None)

    def _table_controls(self) -> list[QWidget | QHBoxLayout]:
        self.start_menu, self.photo_menu = QMenu(self), QMenu(self)
        self.start_menu.addAction("An Empty Table", partial(self._start_from, ""))
        for option in Setup(self._forces[0], self._forces[0], 0).terrains:
            self.start_menu.addAction(
                f"New {option.title.title()} Terrain", partial(self._start_from, option.value)
            )
        self.photo_menu.addAction("Choose a Photo from Straight Above…", self._choose_photo)
        self._no_photo = self.photo_menu.addAction("Remove the Photo", partial(self._set_photo, b""))
        start, photo = QPushButton("Start &From", autoDefault=False), QPushButton("&Photo", autoDefault=False)
        start.setMenu(self.start_menu)
        photo.setMenu(self.photo_menu)
        photo.setToolTip(tip("Lay the pieces over a photo of your table, cropped to its edges"))
        size = row(label("Size"), self.sides[0], label("by"), self.sides[1], STRETCH)
        return [label("Table", "heading"), self.name, size, row(start, photo)]

    def _piece_controls(self) -> list[QWidget | QGridLayout]:
        grid = QGridLayout()
        grid.setSpacing(4)
        self.add_buttons: dict[str, QPushButton] = {}
        for at, kind in enumerate(NEW_PIECES):
            add = button(kind.capitalize(), partial(self._add, kind), _EMBLEMS.get(kind, "dots-hexagon"))
            add.setToolTip(tip("Blocks sight and movement" if at < 3 else "Gives cover"))
            self.add_buttons[kind.value] = add
            grid.addWidget(add, *divmod(at, 3))
        hint = label(_HOW_TO, "footnote", wrap=True)
        return [label("Add", "heading"), grid, label("Selected piece", "heading"), self.form, hint]

    def _tools(self) -> QHBoxLayout:
        self._steps = []
        for name, redo, keys in (("Undo", False, ("Ctrl+Z",)), ("Redo", True, ("Ctrl+Y", "Ctrl+Shift+Z"))):
            step = partial(self._step, redo)
            self._steps.append(icon_button(name.lower(), f"{name} ({keys[0]})", step))
            for key in keys:
                QShortcut(QKeySequence(key), self, step)
        self._piece_tools = []
        for name, emblem, keys_text, edit in (
            ("Duplicate", "content-duplicate", "Ctrl+D", TableDraft.duplicate),
            ("Copy to the other half", "flip-vertical", "Ctrl+M", TableDraft.mirror),
            ("Remove", "delete-outline", "Del", TableDraft.remove),
        ):
            action = partial(self._on_draft, edit)
            hint = shortcut_action(self.canvas, name, action, keys_text).toolTip()
            self._piece_tools.append(icon_button(emblem, hint, action))
        edge = label(f"{self._forces[0].name} has the bottom edge", "muted")
        edge.setMinimumWidth(1)
        return row(*self._steps, *self._piece_tools, STRETCH, edge, spacing=2)

    def _do(self, edit: Callable[..., object], *arguments: object) -> None:
        try:
            edit(*arguments)
        except ListbuilderError as error:
            prompts.tell(self, "The table was not changed", sentence(str(error)))
        self._show()

    def _on_draft(self, edit: Callable[[TableDraft], None]) -> None:
        self._do(edit, self.draft)

    def _step(self, redo: bool) -> None:
        self._do(self.draft.step, redo)

    def _add(self, kind: FeatureType) -> None:
        self._do(self.draft.add, kind)
        self.canvas.setFocus()

    def _rename(self, name: str) -> None:
        self._do(self.draft.lay, replace(self.draft.layout, name=name), self.draft.chosen, "name")

    def _start_from(self, terrain: str) -> None:
        layout = replace(self.draft.layout, pieces=())
        if terrain:
            layout = replace(
                scenery.generated(self._forces, self._options, terrain, new_seed()), name=layout.name
            )
        self._do(self.draft.lay, layout)

    def _choose_photo(self) -> None:
        if path := prompts.file_to_open(self, "Choose a photo of the table", _PHOTOS):
            self._do(lambda: self._set_photo(load_photo(path).jpeg))

    def _set_photo(self, jpeg: bytes) -> None:
        self._do(self.draft.edit, replace(self.draft.table, photo=jpeg), self.draft.chosen)

    def _open(self) -> None:
        if self._may_drop() and (path := prompts.file_to_open(self, "Open a table", _TABLE_FILES)):
            try:
                self.draft = TableDraft(open_table(path), path)
            except ListbuilderError as error:
                prompts.tell(self, "This table cannot be opened", error)
            self._show()

    def _save(self, path: Path | None) -> bool:
        name = self.draft.layout.name.strip() or "My table"
        if path := path or prompts.file_to_save(self, "Save the table", name, ".yaml", _TABLE_FILES):
            try:
                self.draft.save(path)
                return True
            except ListbuilderError as error:
                prompts.tell(self, "The table was not saved", error)
        return False

    def _may_drop(self) -> bool:
        if not self.draft.modified:
            return True
        answer = prompts.ask(self, "Save the table?", "The table has changed.", ["Save", "Don't Save"])
        return answer == 1 or (answer == 0 and self._save(self.draft.path))

    def _show(self) -> None:
        draft, layout = self.draft, self.draft.layout
        options = {**self._options, TERRAIN: layout}
        fault = ""
        try:
            self._markings = [shape for shape in scenery.set_out(self._forces, options) if not shape.terrain]
        except ListbuilderError as error:
            fault = sentence(error.cause)
        summary = f"{counted(len(layout.pieces), 'piece')}, covering {percent(draft.covered)} of the table."
        self.message.setText(fault or summary)
        set_role(self.message, "bad" if fault else "muted")
        self.use.setEnabled(not fault)
        self.canvas.show_table(draft.table, draft.chosen, self._markings)
        self.form.show_piece(draft.piece, layout)
        if self.name.text() != layout.name:
            self.name.setText(layout.name)
        for box, inches in zip(self.sides, (layout.width, layout.depth), strict=True):
            with QSignalBlocker(box):
                box.setValue(inches)
        for tool, redo in zip(self._steps, (False, True), strict=True):
            tool.setEnabled(draft.can(redo))
        for tool in self._piece_tools:
            tool.setEnabled(draft.chosen is not None)
        self._no_photo.setEnabled(bool(draft.table.photo))
