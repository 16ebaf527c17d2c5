"""Colours, type and icons, in light and dark. Painted widgets read `colours()` each time they paint."""

from dataclasses import asdict, dataclass
from functools import cache, lru_cache
from string import Template

from PySide6.QtCore import QByteArray, QRect, QRectF, QSize, Qt
from PySide6.QtGui import (
    QColor,
    QFont,
    QFontDatabase,
    QGuiApplication,
    QIcon,
    QIconEngine,
    QPainter,
    QPainterPath,
    QPalette,
    QPixmap,
    QRawFont,
    QTransform,
)
from PySide6.QtWidgets import QApplication

from listbuilder.core import emblems
from listbuilder.core.shipped import RESOURCES

MODES = ("system", "light", "dark")
_EM = 512


@dataclass(frozen=True)
class Colours:
    """Each colour by its role. Text colours have a contrast of 4.5 or more on every background."""

    window: str
    panel: str
    raised: str
    line: str
    edge: str
    text: str
    muted: str
    accent: str
    on_accent: str
    selected: str
    good: str
    bad: str
    bad_ground: str
    warn: str
    side_a: str
    side_b: str


LIGHT = Colours(
    window="#f1efea",
    panel="#ffffff",
    raised="#f7f5f1",
    line="#dedad2",
    edge="#8f8b83",
    text="#20242a",
    muted="#5b616b",
    accent="#1d5c96",
    on_accent="#ffffff",
    selected="#dfebf7",
    good="#1b6d3c",
    bad="#b3261e",
    bad_ground="#fdeceb",
    warn="#855400",
    side_a="#1d5c96",
    side_b="#a8480c",
)
DARK = Colours(
    window="#16191d",
    panel="#20242a",
    raised="#2a2f37",
    line="#363c45",
    edge="#717a86",
    text="#e9ebee",
    muted="#a7aeb9",
    accent="#7db8f0",
    on_accent="#0e1a26",
    selected="#27405a",
    good="#6fd196",
    bad="#ff9a90",
    bad_ground="#43262a",
    warn="#ecbd5f",
    side_a="#7db8f0",
    side_b="#f5a362",
)

_current = LIGHT


def colours() -> Colours:
    """The colours in use."""
    return _current


@cache
def icon(name: str, role: str = "text") -> QIcon:
    """An emblem as an icon that follows the theme. `role` names one of the colours."""
    return QIcon(_EmblemEngine(name, role))


def draw_emblem(painter: QPainter, box: QRect, name: str, role: str) -> None:
    """Paint an emblem in the middle of a box."""
    side, scale = min(box.width(), box.height()), painter.device().devicePixelRatioF()
    square = QRect(box.x() + (box.width() - side) // 2, box.y() + (box.height() - side) // 2, side, side)
    painter.drawPixmap(square, _emblem(name, getattr(_current, role), round(side * scale)))


def paint_emblem(painter: QPainter, box: QRectF, name: str, colour: QColor) -> None:
    """Paint an emblem as large as a box is tall, in any colour and at any zoom."""
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.translate(box.center())
    painter.scale(box.height() / _EM, box.height() / _EM)
    painter.fillPath(_outline(name), colour)
    painter.restore()


@lru_cache(maxsize=2048)
def _outline(name: str) -> QPainterPath:
    """The emblem about the origin, in a square of _EM."""
    fonts, character = emblems.glyph(name)
    font = _emblem_font(fonts)
    path = font.pathForGlyph(font.glyphIndexesForString(character)[0])
    path.setFillRule(Qt.FillRule.WindingFill)
    if fonts is emblems.MATERIAL:  # These are drawn to one grid, with a margin.
        return path.translated(-_EM / 2, font.ascent() - _EM / 2)
    bounds = path.boundingRect()
    scale = _EM * emblems.INKED / max(bounds.width(), bounds.height(), 1)
    return QTransform.fromScale(scale, scale).map(path.translated(-bounds.center()))


@cache
def _emblem_font(fonts: emblems.EmblemSet) -> QRawFont:
    return QRawFont(QByteArray(fonts.font_file.read_bytes()), _EM, QFont.HintingPreference.PreferNoHinting)


@lru_cache(maxsize=1024)
def _emblem(name: str, colour: str, side: int) -> QPixmap:
    picture = QPixmap(max(side, 1), max(side, 1))
    picture.fill(QColor(0, 0, 0, 0))
    with QPainter(picture) as painter:
        paint_emblem(painter, QRectF(0, side * 0.05, side, side * 0.9), name, QColor(colour))
    return picture


class _EmblemEngine(QIconEngine):
    def __init__(self, name: str, role: str) -> None:
        super().__init__()
        self._name, self._role = name, role

    def paint(self, painter: QPainter, rect: QRect, mode: QIcon.Mode, state: QIcon.State) -> None:
        draw_emblem(painter, rect, self._name, self._ink(mode))

    def pixmap(self, size: QSize, mode: QIcon.Mode, state: QIcon.State) -> QPixmap:
        return _emblem(self._name, getattr(_current, self._ink(mode)), min(size.width(), size.height()))

    def clone(self) -> QIconEngine:
        return _EmblemEngine(self._name, self._role)

    def _ink(self, mode: QIcon.Mode) -> str:
        return "edge" if mode == QIcon.Mode.Disabled else self._role


def apply_theme(mode: str = "system") -> None:
    """Style the whole application in one of MODES."""
    global _current
    application = QApplication.instance()
    assert isinstance(application, QApplication)
    system_is_dark = QGuiApplication.styleHints().colorScheme() == Qt.ColorScheme.Dark
    _current = DARK if mode == "dark" or (mode != "light" and system_is_dark) else LIGHT
    roles = asdict(_current)
    if not application.styleSheet():
        application.setStyle("Fusion")
    application.setPalette(_palette(_current))
    sheet = Template((RESOURCES / "window.qss").read_text(encoding="utf-8"))
    shade = "dark" if _current is DARK else "light"
    application.setStyleSheet(sheet.substitute(roles, icons=(RESOURCES / "icons").as_posix(), shade=shade))
    # Last, as a new style brings back the system's fonts for lists and menus.
    application.setFont(_text_font())


@cache
def _text_font() -> QFont:
    import pymupdf_fonts

    for name in ("notos", "notosbo"):
        QFontDatabase.addApplicationFontFromData(pymupdf_fonts.myfont(name))
    font = QFont("Noto Sans")
    font.setPixelSize(13)
    return font


def _palette(c: Colours) -> QPalette:
    role = QPalette.ColorRole
    palette = QPalette(QColor(c.raised), QColor(c.window))
    for value, roles in (
        (c.text, (role.WindowText, role.Text, role.ButtonText, role.ToolTipText, role.HighlightedText)),
        (c.panel, (role.Base, role.ToolTipBase)),
        (c.raised, (role.AlternateBase,)),
        (c.selected, (role.Highlight,)),
        (c.accent, (role.Accent, role.Link)),
        (c.muted, (role.PlaceholderText,)),
    ):
        for each in roles:
            palette.setColor(each, QColor(value))
    for each in (role.WindowText, role.Text, role.ButtonText):
        palette.setColor(QPalette.ColorGroup.Disabled, each, QColor(c.edge))
    return palette
