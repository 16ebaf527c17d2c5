"""A painter that draws in the theme's colours, and the widget that uses one."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from listbuilder.gui.kit.theme import colours
from listbuilder.printing.colours import readable

LEFT = Qt.AlignmentFlag.AlignLeft
CENTRE = Qt.AlignmentFlag.AlignHCenter
RIGHT = Qt.AlignmentFlag.AlignRight
SIDES: tuple[str, str] = ("side_a", "side_b")


def colour(role: str, opacity: float = 1.0) -> QColor:
    """One of the theme's colours, or a force's `#rrggbb` made readable on the theme's panels."""
    made = QColor(readable(role, colours().panel) if role.startswith("#") else getattr(colours(), role))
    made.setAlphaF(opacity)
    return made


def pen(
    role: str, width: float = 1.0, style: Qt.PenStyle = Qt.PenStyle.SolidLine, opacity: float = 1.0
) -> QPen:
    """A round-ended pen in one of the theme's colours."""
    return QPen(colour(role, opacity), width, style, Qt.PenCapStyle.RoundCap, Qt.PenJoinStyle.RoundJoin)


class Canvas(QPainter):
    """Text and bars by role, size and weight."""

    def text(
        self,
        box: QRectF,
        text: str,
        align: Qt.AlignmentFlag = LEFT,
        role: str = "text",
        size: int = 12,
        bold: bool = False,
    ) -> None:
        """One line, centred from top to bottom, and shortened if it does not fit."""
        self.setFont(self._font(size, bold))
        self.setPen(colour(role))
        line = " ".join(text.split())
        shown = QFontMetricsF(self.font()).elidedText(line, Qt.TextElideMode.ElideMiddle, box.width() + 1)
        self.drawText(box, align | Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextDontClip, shown)

    def inked(self, box: QRectF, text: str, ink: QColor, size: int) -> None:
        """A few bold characters in the middle of a box, in any colour."""
        self.setFont(self._font(size, True))
        self.setPen(ink)
        self.drawText(box, Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextDontClip, text)

    def width_of(self, text: str, size: int = 12, bold: bool = False) -> float:
        """The room that `text` would take."""
        return QFontMetricsF(self._font(size, bold)).horizontalAdvance(text) + 1

    def bar(self, box: QRectF, role: str, radius: float = 3.0, opacity: float = 1.0) -> None:
        """A filled, rounded rectangle."""
        self.setPen(Qt.PenStyle.NoPen)
        self.setBrush(colour(role, opacity))
        self.drawRoundedRect(box, radius, radius)

    def meter(self, box: QRectF, share: float, role: str) -> None:
        """A track, filled from the left by this share."""
        self.bar(box, "line", opacity=0.6)
        if share > 0:
            self.bar(QRectF(box.x(), box.y(), max(box.width() * share, 2), box.height()), role)

    def _font(self, size: int, bold: bool) -> QFont:
        font = QFont(self.font())
        font.setPixelSize(size)
        font.setBold(bold)
        return font


class Painted(QWidget):
    """A widget that draws itself, and tells screen readers what it shows."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self.setAccessibleName(name)

    def redraw(self, description: str) -> None:
        """Paint again, now showing what `description` says."""
        self.setAccessibleDescription(description)
        self.update()

    def draw(self, canvas: Canvas) -> None:
        """Paint the widget."""
        raise NotImplementedError

    def paintEvent(self, event: QPaintEvent) -> None:
        canvas = Canvas(self)
        with canvas:
            canvas.setRenderHint(QPainter.RenderHint.Antialiasing)
            self.draw(canvas)
