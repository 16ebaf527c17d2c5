"""The selected unit's card, as it will print."""

from PySide6.QtCore import QEvent, QRectF, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPixmap, QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from listbuilder.core.force import Force
from listbuilder.gui.kit.task import Job, Task
from listbuilder.gui.kit.theme import colours

_PAUSE_MS = 120
_POKER = 88.9 / 63.5
_SCROLL_BAR = 12


class CardView(QWidget):
    """Renders the real PDF off the window's thread, once typing pauses."""

    drawn = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.faces: list[QPixmap] = []
        self.setAccessibleName("The card as it will print")
        policy = QSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self.setSizePolicy(policy)
        self.face = 0
        self._wanted: tuple[Force, int] | None = None
        self._message = ""
        self._fitted = 0
        self._task = Task(self)
        self._task.done.connect(self._show)
        self._task.failed.connect(self._fail)
        self._pause = QTimer(self, singleShot=True, interval=_PAUSE_MS)
        self._pause.timeout.connect(self._render)

    def show_card(self, force: Force, unit_id: int) -> None:
        """Draw this unit's card soon."""
        if not self._wanted or self._wanted[1] != unit_id:
            self.face = 0
        self._wanted = (force, unit_id)
        self._task.cancel()
        self._pause.start()

    def turn(self) -> None:
        """Show the card's next face."""
        self.face = (self.face + 1) % max(len(self.faces), 1)
        self.update()
        self.drawn.emit()

    def event(self, event: QEvent) -> bool:
        # Meanwhile the player may have changed the card size in the print dialog, or edited a template.
        if event.type() in (QEvent.Type.WindowActivate, QEvent.Type.Show) and self.faces:
            self._pause.start()
        return super().event(event)

    def sizeHint(self) -> QSize:
        return QSize(200, self.height())

    def resizeEvent(self, event: QResizeEvent) -> None:
        # If the height followed a scroll bar's coming and going, it could summon and dismiss it for ever.
        if abs(self.width() - self._fitted) > _SCROLL_BAR:
            self._fit()
            self._pause.start()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHints(QPainter.RenderHint.SmoothPixmapTransform)
            box = QRectF(self.rect()).adjusted(0, 0, -1, -1)
            if self.faces:
                face = self.faces[self.face]
                box.setSize(face.size().toSizeF().scaled(box.size(), Qt.AspectRatioMode.KeepAspectRatio))
                painter.drawPixmap(box, face, QRectF(face.rect()))
            else:
                painter.setPen(QColor(colours().muted))
                flags = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap
                painter.drawText(box.adjusted(12, 12, -12, -12), flags, self._message)
            painter.setPen(QColor(colours().edge))
            painter.drawRect(box)

    def _fit(self) -> None:
        shape = self.faces[0].height() / self.faces[0].width() if self.faces else _POKER
        self._fitted = self.width()
        self.setFixedHeight(round(self.width() * shape))

    def _render(self) -> None:
        if self._wanted:
            force, unit_id = self._wanted
            width = round(self.width() * max(self.devicePixelRatioF(), 2))

            def work(job: Job) -> list[bytes]:
                # ReportLab loads off the window's thread.
                from listbuilder.app.card_preview import card_preview

                return card_preview(force, unit_id, width)

            self._task.start(work)

    def _show(self, pictures: list[bytes]) -> None:
        self.faces = [QPixmap() for _ in pictures]
        for face, picture in zip(self.faces, pictures, strict=True):
            face.loadFromData(picture)
        self.face = min(self.face, max(len(self.faces) - 1, 0))
        self._fit()
        self.update()
        self.drawn.emit()

    def _fail(self, message: str) -> None:
        self._message = message
        self._show([])
