"""The shape of a template file: geometry and style, and nothing about any game."""

import re
from typing import Annotated, Literal

from pydantic import AfterValidator, Field

from listbuilder.core.schema import Data
from listbuilder.printing.colours import mixed
from listbuilder.printing.drawing import Figure

_HEX = "#[0-9a-fA-F]{6}"
_COLOUR = re.compile(rf"({_HEX})|force(?: (100|[0-9]{{1,2}})% ({_HEX}))?")


def _checked(colour: str) -> str:
    if not _COLOUR.fullmatch(colour):
        raise ValueError('write a colour as "#rrggbb" in quotes, as force, or as "force 20% #ffffff"')
    return colour


def resolved(colour: str, force: str) -> str:
    """A template's colour, for a force of this colour."""
    found = _COLOUR.fullmatch(colour)
    assert found
    plain, share, base = found.groups()
    return plain or (mixed(force, int(share) / 100, base) if share else force)


Colour = Annotated[str, AfterValidator(_checked)]
Family = Literal[
    "Fira Sans", "Noto Sans", "Ubuntu", "Space Mono", "Barlow", "Barlow Condensed", "Chakra Petch", "Spectral"
]


class Palette(Data):
    """The colours of a card or a sheet. Text is darkened or lightened where it would not read."""

    paper: Colour
    ink: Colour
    band: Colour
    accent: Colour
    trim: Colour
    panel: Colour
    rule: Colour
    table_head: Colour


class Fonts(Data):
    """The families of the text and of names, headings and figures."""

    text: Family
    display: Family


class CardLayout(Data):
    """A poker card's geometry, in millimetres and points. Larger cards scale it."""

    layout: Literal["hero", "arch", "panel", "compact"] = "compact"
    text_font: Family | None = None
    margin: float = Field(ge=3, le=6)
    frame: float = Field(ge=0, le=4)
    text_size: float = Field(ge=6, le=12)
    name_size: float = Field(ge=8, le=22)
    portrait: Figure = "circle"
    portrait_side: Literal["left", "right"] = "left"
    portrait_size: float = Field(22, ge=14, le=30)
    badge: Figure
    colours: Palette


class Template(Data):
    """One design for cards, sheets and tokens."""

    name: str = Field(min_length=1, max_length=60)
    description: str = Field("", max_length=300)
    fonts: Fonts
    pattern: Literal["rays", "stripes", "grid", "rings", "none"]
    corner_radius: float = Field(ge=0, le=3)
    card: CardLayout
    sheet: Palette
    token: Figure
    token_colours: tuple[Colour, ...] = Field(min_length=1, max_length=20)
    solid: bool
