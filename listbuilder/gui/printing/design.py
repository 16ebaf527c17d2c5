"""Choosing the design of a list's cards."""

from pathlib import Path

from PySide6.QtCore import QUrl, Signal
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QComboBox, QWidget

from listbuilder.app import designs
from listbuilder.core.errors import ListbuilderError
from listbuilder.gui.kit import prompts
from listbuilder.gui.kit.open_list import OpenList
from listbuilder.gui.kit.widgets import column, icon_button, label, row


class DesignPicker(QWidget):
    """The designs by name, and a line about the chosen one."""

    changed = Signal()

    def __init__(self, open_list: OpenList, usual: str) -> None:
        super().__init__()
        self.box, self.about = QComboBox(), label(role="footnote", wrap=True)
        self.box.setAccessibleName("Design")
        for name in designs.templates():
            self.box.addItem(_title(name), name)
        self.box.setCurrentIndex(max(self.box.findData(usual), 0))
        self.box.currentIndexChanged.connect(self._chosen)
        copy = icon_button("content-copy", "Copy this design to change it", self.copy)
        self.tab_order: tuple[QWidget, ...] = (self.box, copy)
        self.setLayout(column(row(self.box, copy, grow=self.box, spacing=4), self.about, spacing=4))
        self._chosen()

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
        if prompts.ask(self, "Design copied", text, ["Open its folder"]) == 0:
            QDesktopServices.openUrl(QUrl.fromLocalFile(copy.parent))

    def _chosen(self) -> None:
        try:
            self.about.setText(designs.load_template(self.choice()).description)
        except ListbuilderError:  # The preview says what is wrong with it.
            self.about.clear()
        self.changed.emit()


def _title(name: str) -> str:
    return name.replace("-", " ").capitalize()
