"""The shelf of the player's own miniatures."""

from collections.abc import Sequence

from PySide6.QtCore import QMimeData, Qt, Signal
from PySide6.QtGui import QIcon, QPixmap, QShowEvent
from PySide6.QtWidgets import QListWidgetItem, QWidget

from listbuilder.app import shelf
from listbuilder.gui.builder.catalogue import VALUE, PickList
from listbuilder.gui.kit.theme import icon
from listbuilder.gui.kit.trash import move_to_trash
from listbuilder.gui.kit.widgets import column, label, shortcut_action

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
        shortcut_action(self.list, "Move to the Trash", self._remove, "Del", "delete-outline")
        self._note = label(role="muted", wrap=True)
        self._note.setMargin(6)
        layout = column(self._note, self.list, grow=self.list)
        layout.setContentsMargins(0, 0, 0, 0)
        self.setLayout(layout)

    def reload(self) -> None:
        """Read the shelf again."""
        self._miniatures, failures = shelf.shelved()
        self.list.clear()
        for number, each in enumerate(self._miniatures):
            force, unit = each.force, each.unit
            detail = f"{force.kind(unit)}, {force.lists.cost(unit)} points, {force.rules.book.title}"
            self.list.add_entry(_picture(each), force.unit_name(unit), detail, number)
        empty = (
            "Keep your own miniatures here, with their photos. Select one in a list and choose Put on Shelf."
        )
        self._note.setText("\n".join(failures if self._miniatures else [empty, *failures]))
        self._note.setVisible(bool(self._note.text()))

    def pick(self, number: int) -> None:
        """Add the miniature with this place on the shelf."""
        self.picked.emit(self._miniatures[number])

    def showEvent(self, event: QShowEvent) -> None:
        self.reload()

    def _remove(self) -> None:
        if self.list.currentRow() >= 0 and move_to_trash(self, self._miniatures[self.list.currentRow()].path):
            self.reload()


def _picture(miniature: shelf.Shelved) -> QIcon:
    force, unit = miniature.force, miniature.unit
    pixmap = QPixmap()
    if unit.photo and pixmap.loadFromData(unit.photo.jpeg):
        return QIcon(pixmap.scaledToHeight(64, Qt.TransformationMode.SmoothTransformation))
    return icon(force.emblem(unit), "accent")
