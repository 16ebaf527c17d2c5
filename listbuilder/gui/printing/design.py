"""Choosing the design of a list's cards: by name in the print dialog, and by sight from the builder."""

from dataclasses import replace
from pathlib import Path

from PySide6.QtCore import QSize, Qt, QUrl, Signal
from PySide6.QtGui import QColor, QDesktopServices, QIcon, QPainter, QPen, QPixmap
from PySide6.QtWidgets import QComboBox, QDialog, QListView, QListWidget, QListWidgetItem, QWidget

from listbuilder.app import designs
from listbuilder.app.card_preview import design_previews, usual_design
from listbuilder.core.errors import ListbuilderError
from listbuilder.gui.kit import prompts
from listbuilder.gui.kit.open_list import OpenList
from listbuilder.gui.kit.task import Task
from listbuilder.gui.kit.theme import colours
from listbuilder.gui.kit.widgets import STRETCH, button, column, icon_button, label, row
from listbuilder.gui.printing.livery import Livery

_PICTURE = QSize(250, 350)
_NAME = Qt.ItemDataRole.UserRole


class DesignPicker(QWidget):
    """The designs by name, a line about the chosen one, and the force's colour and emblem."""

    changed = Signal()

    def __init__(self, open_list: OpenList, usual: str) -> None:
        """`usual` serves a list that has no design of its own."""
        super().__init__()
        self._open_list = open_list
        self.box, self.about, self.livery = QComboBox(), label(role="footnote", wrap=True), Livery(open_list)
        self.box.setAccessibleName("Design")
        for name in designs.templates():
            self.box.addItem(_title(name), name)
        self.box.setCurrentIndex(max(self.box.findData(designs.design_of(open_list.force.roster, usual)), 0))
        self.box.currentIndexChanged.connect(lambda: _choose(open_list, self.choice()))
        copy = icon_button("content-copy", "Copy this design to change it", self.copy)
        self.tab_order: tuple[QWidget, ...] = (self.box, copy, self.livery.colour, self.livery.emblem)
        layout = column(row(self.box, copy, grow=self.box, spacing=4), self.about, self.livery, spacing=4)
        layout.setContentsMargins(0, 0, 0, 0)
        self.setLayout(layout)
        open_list.changed.connect(self._edited)
        self._edited()

    def choice(self) -> str:
        """The chosen design's name."""
        return str(self.box.currentData())

    def file(self) -> Path | None:
        """The chosen design's file."""
        return designs.templates().get(self.choice())

    def copy(self) -> None:
        """Give the player a copy of the design to change, choose it, and offer its folder."""
        try:
            copy = designs.copy_template(self.choice())
        except ListbuilderError as error:
            prompts.tell(self, "The design could not be copied", error)
            return
        self.box.addItem(_title(copy.stem), copy.stem)
        self.box.setCurrentIndex(self.box.count() - 1)
        text = (
            f"Your copy is\n{copy}\n\nChange it in any text editor. The preview follows each time you save."
        )
        if prompts.ask(self, "Design copied", text, ["Open Its Folder"]) == 0:
            QDesktopServices.openUrl(QUrl.fromLocalFile(copy.parent))

    def _edited(self) -> None:
        self.about.setText(designs.missing_design(self._open_list.force.roster) or _about(self.choice()))
        self.changed.emit()


class DesignDialog(QDialog):
    """One of the list's own cards in every design. A choice takes effect at once, and Undo takes it back."""

    def __init__(self, open_list: OpenList, unit_id: int, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setWindowTitle("Design")
        self._open_list, self._unit_id = open_list, unit_id
        self.gallery, self.about, self.livery = (
            QListWidget(),
            label(role="muted", wrap=True),
            Livery(open_list),
        )
        self.gallery.setAccessibleName("Designs")
        self.gallery.setViewMode(QListView.ViewMode.IconMode)
        self.gallery.setMovement(QListView.Movement.Static)
        self.gallery.setResizeMode(QListView.ResizeMode.Adjust)
        self.gallery.setIconSize(_PICTURE)
        self.gallery.setSpacing(4)
        self._items = {name: QListWidgetItem(_title(name), self.gallery) for name in designs.templates()}
        for name, item in self._items.items():
            item.setData(_NAME, name)
            item.setSizeHint(_PICTURE + QSize(16, 42))
        self.gallery.setCurrentItem(self._items[usual_design(open_list.force)])
        self.gallery.currentItemChanged.connect(lambda item: _choose(open_list, item.data(_NAME)))
        self.gallery.itemDoubleClicked.connect(self.accept)
        buttons = row(self.livery, STRETCH, button("Done", self.accept, primary=True))
        self.setLayout(column(self.gallery, self.about, buttons, grow=self.gallery))
        self.resize(1130, 500)
        self._drawing = Task(self)
        self._drawing.done.connect(self._show)
        self._drawing.failed.connect(self.about.setText)
        open_list.changed.connect(self._edited)
        self._edited()

    def _edited(self) -> None:
        force, unit_id, width = self._open_list.force, self._unit_id, _PICTURE.width() * 2
        self.about.setText(designs.missing_design(force.roster) or _about(usual_design(force)))
        self._drawing.start(lambda job: design_previews(force, unit_id, width))

    def _show(self, previews: dict[str, bytes]) -> None:
        for name in previews.keys() & self._items.keys():
            picture, shown = QPixmap(), QIcon()
            picture.loadFromData(previews[name])
            shown.addPixmap(_framed(picture, colours().edge, 3), QIcon.Mode.Normal)
            shown.addPixmap(_framed(picture, colours().accent, 14), QIcon.Mode.Selected)
            self._items[name].setIcon(shown)


def _framed(picture: QPixmap, colour: str, width: int) -> QPixmap:
    framed = picture.copy()
    with QPainter(framed) as painter:
        painter.setPen(QPen(QColor(colour), width))
        painter.drawRect(framed.rect())
    return framed


def _choose(open_list: OpenList, design: str) -> None:
    open_list.edit(replace(open_list.force.roster, template=design), "Change Design", "design")


def _about(design: str) -> str:
    try:
        return designs.load_template(design).description
    except ListbuilderError as error:
        return f"This design cannot be used: {error.cause}."


def _title(name: str) -> str:
    return name.replace("-", " ").capitalize()
