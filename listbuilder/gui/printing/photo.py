"""The photo dialog: choose, drop, crop or remove a unit's photo, beside its card."""

from dataclasses import replace
from pathlib import Path

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QPixmap
from PySide6.QtWidgets import QDialog, QSlider, QWidget

from listbuilder.app.card_preview import card_preview, photo_aspect
from listbuilder.app.photos import load_photo
from listbuilder.core.errors import ListbuilderError
from listbuilder.core.roster import Roster
from listbuilder.gui.kit import prompts
from listbuilder.gui.kit.open_list import OpenList
from listbuilder.gui.kit.task import Task
from listbuilder.gui.kit.widgets import STRETCH, button, column, label, row
from listbuilder.gui.printing.crop import CropView

_PICTURES = "Photos (*.jpg *.jpeg *.png *.webp);;All files (*)"
_CARD_WIDTH = 280
_PAUSE_MS = 80
_SLIDER_PERCENT = 400  # The mouse wheel zooms further.


class PhotoDialog(QDialog):
    """Whatever is done here becomes one undoable edit, on OK."""

    def __init__(
        self, open_list: OpenList, unit_id: int, parent: QWidget | None = None, path: Path | None = None
    ) -> None:
        super().__init__(parent)
        self._open_list, self._unit = open_list, open_list.force.roster.unit(unit_id)
        self.setWindowTitle(f"Photo of {open_list.force.unit_name(self._unit)}")
        self.setAcceptDrops(True)
        self.crop = CropView(photo_aspect(open_list.force, unit_id))
        self.card, self.problem = label(), label(role="bad", wrap=True)
        self.zoom = QSlider(Qt.Orientation.Horizontal)
        self.zoom.setSingleStep(5)
        self.zoom.setPageStep(50)
        self.zoom.setAccessibleName("Zoom")
        self.remove_button = button("&Remove", lambda: self.crop.show_photo(None), "delete-outline")
        self.whole_button = button("&Whole Photo", lambda: self.crop.adjust(zoom=self.crop.zooms()[0]))
        self.fill_button = button("&Fill the Frame", lambda: self.crop.adjust(zoom=self.crop.zooms()[1]))
        self._lay_out()
        self._drawing = Task(self)
        self._drawing.done.connect(self._show_card)
        self._drawing.failed.connect(self.problem.setText)
        self._pause = QTimer(self, singleShot=True, interval=_PAUSE_MS)
        self._pause.timeout.connect(self._draw_card)
        self.zoom.valueChanged.connect(lambda percent: self.crop.adjust(zoom=percent / 100))
        self.crop.changed.connect(self._changed)
        try:
            self.crop.show_photo(self._unit.photo)
        except ListbuilderError as error:
            self.crop.show_photo(None)
            self.problem.setText(f"The list's photo cannot be used, as {error.cause}. OK removes it.")
        if path:
            self.load(path)

    def choose(self) -> None:
        """Ask for a file."""
        if path := prompts.file_to_open(self, "Choose a photo", _PICTURES):
            self.load(path)

    def load(self, path: Path) -> None:
        """Take a file as the photo, or say why not and keep the one that is there."""
        try:
            self.crop.show_photo(load_photo(path))
        except ListbuilderError as error:
            self.problem.setText(f"{path.name}: {error.cause}.")
        else:
            self.problem.clear()

    def accept(self) -> None:
        if self.crop.photo != self._unit.photo:
            self._open_list.edit(self._roster(), "Change photo" if self.crop.photo else "Remove photo")
        super().accept()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        event.setAccepted(any(url.isLocalFile() for url in event.mimeData().urls()))

    def dropEvent(self, event: QDropEvent) -> None:
        if files := [url.toLocalFile() for url in event.mimeData().urls() if url.isLocalFile()]:
            self.load(Path(files[0]))

    def _lay_out(self) -> None:
        self.card.setAccessibleName("The card with this photo")
        self.card.setFixedWidth(_CARD_WIDTH)
        self.card.setAlignment(Qt.AlignmentFlag.AlignTop)
        hint = label(
            "Drag the frame to crop. The list keeps a small copy, without its location data.", "muted"
        )
        zoom = row(label("Zoom"), self.zoom, self.whole_button, self.fill_button, grow=self.zoom)
        left = column(self.crop, zoom, hint, grow=self.crop)
        body = row(left, self.card, grow=left, spacing=14)
        choose = button("&Choose a Photo…", self.choose, "image-outline")
        ok, cancel = button("OK", self.accept, primary=True), button("Cancel", self.reject)
        self.setLayout(
            column(body, self.problem, row(choose, self.remove_button, STRETCH, ok, cancel), grow=body)
        )

    def _roster(self) -> Roster:
        return self._open_list.force.roster.with_unit(replace(self._unit, photo=self.crop.photo))

    def _changed(self) -> None:
        photo = self.crop.photo
        for control in (self.zoom, self.whole_button, self.fill_button, self.remove_button):
            control.setEnabled(photo is not None)
        self.zoom.blockSignals(True)
        percent = round(photo.zoom * 100) if photo else 100
        self.zoom.setRange(round(self.crop.least_zoom() * 100), max(_SLIDER_PERCENT, percent))
        self.zoom.setValue(percent)
        self.zoom.blockSignals(False)
        self._pause.start()

    def _draw_card(self) -> None:
        force, unit_id = self._open_list.force.with_roster(self._roster()), self._unit.id
        width = round(_CARD_WIDTH * self.devicePixelRatioF())
        self._drawing.start(lambda job: card_preview(force, unit_id, width)[0])

    def _show_card(self, png: bytes) -> None:
        picture = QPixmap()
        picture.loadFromData(png)
        picture.setDevicePixelRatio(self.devicePixelRatioF())
        self.card.setPixmap(picture)
