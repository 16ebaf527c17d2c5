"""A zoomable view of a PDF. Only the pages in sight are rendered, off the window's thread."""

from functools import partial

from PySide6.QtCore import QRect, QSize, Qt, Signal
from PySide6.QtGui import QColor, QImage, QPainter, QPaintEvent, QResizeEvent, QWheelEvent
from PySide6.QtWidgets import QAbstractScrollArea, QWidget

from listbuilder.gui.kit.task import Job, Task
from listbuilder.gui.kit.theme import colours
from listbuilder.gui.printing.paper import qt_image
from listbuilder.printing.drawing import INCH
from listbuilder.printing.raster import page_image

_GAP = 14
_ZOOMS = (0.25, 0.35, 0.5, 0.75, 1.0, 1.5, 2.0, 3.0)
_ACTUAL = 96 / INCH  # Qt's pixels to a point.


class PdfView(QAbstractScrollArea):
    """Pages in as many columns as fit. Until it is zoomed, it shows whole pages."""

    zoomed = Signal()

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setAccessibleName("Preview of the printout")
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.images: dict[int, QImage] = {}
        self._fresh: set[int] = set()
        self._pdf = b""
        self._sizes: list[tuple[float, float]] = []
        self._places: list[QRect] = []
        self._chosen_zoom: float | None = None
        self._task = Task(self)

    @property
    def zoom(self) -> float:
        """The scale on screen, where 1 is about true size."""
        width, height = max(self._sizes, default=(1, 1))
        room = self.viewport().size() - QSize(2 * _GAP, 2 * _GAP)
        return self._chosen_zoom or max(min(room.width() / width, room.height() / height) / _ACTUAL, 0.05)

    def show_pdf(self, pdf: bytes, sizes: list[tuple[float, float]]) -> None:
        """Show pages of these sizes in points. The old pictures stay until the new are ready."""
        self._pdf, self._sizes = pdf, sizes
        self._arrange()

    def zoom_by(self, steps: int) -> None:
        """Go to the next larger or smaller scale."""
        larger = [zoom for zoom in _ZOOMS if zoom > self.zoom * 1.01]
        smaller = [zoom for zoom in _ZOOMS if zoom < self.zoom * 0.99]
        self._chosen_zoom = min(larger, default=_ZOOMS[-1]) if steps > 0 else max(smaller, default=_ZOOMS[0])
        self._arrange()

    def fit(self) -> None:
        """Show whole pages."""
        self._chosen_zoom = None
        self._arrange()

    def paintEvent(self, event: QPaintEvent) -> None:
        painter = QPainter(self.viewport())
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        painter.fillRect(event.rect(), QColor(colours().line))
        for number, place in self._in_sight().items():
            painter.fillRect(place.translated(1, 2), QColor(0, 0, 0, 60))
            painter.fillRect(place, Qt.GlobalColor.white)
            if number in self.images:
                painter.drawImage(place, self.images[number])

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def scrollContentsBy(self, dx: int, dy: int) -> None:
        self._render()

    def wheelEvent(self, event: QWheelEvent) -> None:
        if event.modifiers() & Qt.KeyboardModifier.ControlModifier and event.angleDelta().y():
            self.zoom_by(event.angleDelta().y())
        else:
            super().wheelEvent(event)

    def _arrange(self) -> None:
        scale, room = self.zoom * _ACTUAL, self.viewport().size()
        sizes = [QSize(round(width * scale), round(height * scale)) for width, height in self._sizes]
        step = max((size.width() for size in sizes), default=1) + _GAP
        across = max(min((room.width() - _GAP) // step, len(sizes)), 1)
        left, top = max((room.width() - across * step + _GAP) // 2, _GAP), _GAP
        self._places = []
        for start in range(0, len(sizes), across):
            line = sizes[start : start + across]
            self._places += [QRect(left + at * step, top, s.width(), s.height()) for at, s in enumerate(line)]
            top += max(size.height() for size in line) + _GAP
        self._fresh.clear()
        for bar, whole, seen, middle in (
            (self.horizontalScrollBar(), across * step + _GAP, room.width(), 0.5),
            (self.verticalScrollBar(), top, room.height(), 0),
        ):
            share = (bar.value() + bar.pageStep() * middle) / (bar.maximum() + bar.pageStep())
            bar.setRange(0, max(whole - seen, 0))
            bar.setPageStep(max(seen, 1))
            bar.setSingleStep(40)
            bar.setValue(round(share * whole - seen * middle))
        self._render()
        self.zoomed.emit()

    def _in_sight(self) -> dict[int, QRect]:
        x, y = self.horizontalScrollBar().value(), self.verticalScrollBar().value()
        moved = enumerate(place.translated(-x, -y) for place in self._places)
        return {number: place for number, place in moved if place.intersects(self.viewport().rect())}

    def _render(self) -> None:
        seen, pdf = self._in_sight(), self._pdf
        self.images = {number: image for number, image in self.images.items() if number in seen}
        self._fresh &= set(self.images)
        widths = {
            n: round(p.width() * self.devicePixelRatioF()) for n, p in seen.items() if n not in self._fresh
        }

        def work(job: Job) -> None:
            for number, width in widths.items():
                if not job.cancelled():
                    job.deliver(partial(self._rendered, number, qt_image(page_image(pdf, number, width))))

        self._task.cancel()
        if widths:
            self._task.start(work)
        self.viewport().update()

    def _rendered(self, number: int, image: QImage) -> None:
        self.images[number] = image
        self._fresh.add(number)
        self.viewport().update()
