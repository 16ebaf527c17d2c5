"""Colours, type and icons, in light and dark. Painted widgets read `colours()` each time they paint."""

from dataclasses import asdict, dataclass
from functools import cache
from string import Template

import qtawesome
from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QFont, QFontDatabase, QGuiApplication, QIcon, QPalette
from PySide6.QtWidgets import QApplication

from listbuilder.core.shipped import RESOURCES

MODES = ("system", "light", "dark")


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

# Icons hold these very objects, so that changing them in place recolours every icon.
_live = {role: QColor(value) for role, value in asdict(LIGHT).items()}
_current = LIGHT


def colours() -> Colours:
    """The colours in use."""
    return _current


@cache
def icon(name: str, role: str = "text") -> QIcon:
    """A Material Design icon that follows the theme. `role` names one of the colours."""
    try:
        qtawesome.charmap(f"mdi6.{name}")
    except Exception:  # QtAwesome raises nothing narrower for a name that it lacks.
        name = "help-circle-outline"
    made: QIcon = qtawesome.icon(f"mdi6.{name}", color=_live[role], color_disabled=_live["edge"])
    return made


def apply_theme(mode: str = "system") -> None:
    """Style the whole application in one of MODES."""
    global _current
    application = QApplication.instance()
    assert isinstance(application, QApplication)
    system_is_dark = QGuiApplication.styleHints().colorScheme() == Qt.ColorScheme.Dark
    _current = DARK if mode == "dark" or (mode != "light" and system_is_dark) else LIGHT
    roles = asdict(_current)
    for role, value in roles.items():
        _live[role].setRgba(QColor(value).rgba())
    if not application.styleSheet():
        application.setStyle("Fusion")
        application.setFont(_text_font())
    application.setPalette(_palette(_current))
    sheet = Template((RESOURCES / "window.qss").read_text(encoding="utf-8"))
    shade = "dark" if _current is DARK else "light"
    application.setStyleSheet(sheet.substitute(roles, icons=(RESOURCES / "icons").as_posix(), shade=shade))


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
