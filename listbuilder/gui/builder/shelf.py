"""The shelf of the player's own miniatures."""

from collections.abc import Sequence

from PySide6.QtCore import QMimeData, Qt, Signal
from PySide6.QtGui import QIcon, QPixmap, QShowEvent
from PySide6.QtWidgets import QDialog, QGridLayout, QListWidgetItem, QSpinBox, QWidget

from listbuilder.app import shelf
from listbuilder.app.naming import shortened
from listbuilder.core.errors import ListbuilderError
from listbuilder.core.roster import MOST_COUNT
from listbuilder.core.words import counted
from listbuilder.gui.builder.catalogue import VALUE, PickList
from listbuilder.gui.kit import prompts
from listbuilder.gui.kit.theme import icon
from listbuilder.gui.kit.trash import move_to_trash
from listbuilder.gui.kit.widgets import (
    STRETCH,
    button,
    column,
    label,
    panel,
    row,
    scrolling,
    shortcut_action,
    tip,
)

SHELF_DRAG = "application/x-listbuilder-shelf"


class _ShelfList(PickList):
    def mimeData(self, items: Sequence[QListWidgetItem]) -> QMimeData:
        data = QMimeData()
        data.setData(SHELF_DRAG, str(items[0].data(VALUE)).encode())
        return data


class ShelfPanel(QWidget):
    """Click a miniature, or drag it to the list, to add it."""

    picked = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self._miniatures: list[shelf.Shelved] = []
        self.list = _ShelfList("My shelf")
        self.list.setDragEnabled(True)
        self.list.picked.connect(self.pick)
        self.list.setContextMenuPolicy(Qt.ContextMenuPolicy.ActionsContextMenu)
        shortcut_action(self.list, "How Many I Own…", self._count, emblem="counter")
        shortcut_action(self.list, "Move to Trash", self._remove, "Del", "delete-outline")
        self._note = label(role="muted", wrap=True)
        self._note.setMargin(6)
        self.count_button = button("How Many I Own…", self._count, "counter")
        self.trash_button = button("Move to Trash", self._remove, "delete-outline")
        self.trash_button.setToolTip(tip("Take the chosen miniature off the shelf. Your lists keep it"))
        layout = column(self._note, self.list, self.count_button, self.trash_button, grow=self.list)
        layout.setContentsMargins(0, 0, 0, 0)
        self.setLayout(layout)

    def reload(self) -> None:
        """Read the shelf again."""
        self._miniatures, failures = shelf.shelved()
        self.list.clear()
        for number, each in enumerate(self._miniatures):
            force, unit = each.force, each.unit
            points = counted(force.lists.cost(unit), "point")
            detail = f"You own {unit.count}. {force.kind(unit)}, {points}, {force.rules.book.title}"
            self.list.add_entry(_picture(each), force.unit_name(unit), detail, number)
        empty = (
            "Keep your own miniatures here, with their photos. Select one in a list and choose Put on Shelf."
        )
        self._note.setText("\n".join(failures if self._miniatures else [empty, *failures]))
        self._note.setVisible(bool(self._note.text()))
        for control in (self.count_button, self.trash_button):
            control.setVisible(bool(self._miniatures))

    def pick(self, number: int) -> None:
        """Add the miniature with this place on the shelf."""
        self.picked.emit(self._miniatures[number])

    def showEvent(self, event: QShowEvent) -> None:
        self.reload()

    def _count(self) -> None:
        if self._miniatures:
            prompts.run(OwnedDialog(self._miniatures, self.list.currentRow(), self))
            self.reload()

    def _remove(self) -> None:
        if self.list.currentRow() >= 0 and move_to_trash(self, self._miniatures[self.list.currentRow()].path):
            self.reload()


class OwnedDialog(QDialog):
    """A number for each miniature on the shelf."""

    def __init__(self, miniatures: Sequence[shelf.Shelved], first: int, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle("How Many I Own")
        self.resize(560, min(125 + 38 * len(miniatures), 600))
        self._miniatures = miniatures
        self.counts: list[QSpinBox] = []
        grid = QGridLayout()
        for line, each in enumerate(miniatures):
            name, picture = shortened(each.force.unit_name(each.unit), 28), label()
            picture.setPixmap(_picture(each).pixmap(28, 28))
            count = QSpinBox(minimum=1, maximum=MOST_COUNT, value=each.unit.count)
            count.setAccessibleName(name)
            self.counts.append(count)
            kind = label(
                f"{shortened(each.force.kind(each.unit), 24)}, {each.force.rules.book.title}", "muted", True
            )
            for place, widget in enumerate((count, picture, label(name), kind)):
                grid.addWidget(widget, line, place)
        grid.setColumnStretch(3, 1)
        grid.setRowStretch(len(miniatures), 1)
        rows = panel(column(scrolling(grid)))
        note = label("Finish the List and Make It Stronger can keep to these numbers.", "muted")
        buttons = row(STRETCH, button("Cancel", self.reject), button("Save", self.accept, primary=True))
        self.setLayout(column(note, rows, buttons, grow=rows))
        self.counts[max(first, 0)].setFocus()
        self.counts[max(first, 0)].selectAll()

    def accept(self) -> None:
        try:
            for each, count in zip(self._miniatures, self.counts, strict=True):
                if count.value() != each.unit.count:
                    shelf.set_owned(each, count.value())
        except ListbuilderError as error:
            prompts.tell(self, "Not saved", error)
        else:
            super().accept()


def _picture(miniature: shelf.Shelved) -> QIcon:
    force, unit = miniature.force, miniature.unit
    pixmap = QPixmap()
    if unit.photo and pixmap.loadFromData(unit.photo.jpeg):
        return QIcon(pixmap.scaledToHeight(64, Qt.TransformationMode.SmoothTransformation))
    return icon(force.emblem(unit), "accent")
