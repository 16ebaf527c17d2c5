"""A template made concrete: one force's colours, at one size of type."""

from dataclasses import dataclass, replace

from listbuilder.printing.colours import FORCE_COLOURS, ink_on, mixed, readable
from listbuilder.printing.drawing import MM
from listbuilder.printing.fonts import FAMILIES
from listbuilder.printing.template import Palette, Template, resolved
from listbuilder.printing.text import SMALLEST, Type

_ALERT = "#b3261e"


@dataclass(frozen=True)
class Style:
    """Colours and type. No text is smaller than `floor`; `air` is a row's padding, as a share of `size`."""

    template: Template
    force: str
    paper: str
    ink: str
    band: str
    accent: str
    trim: str
    panel: str
    rule: str
    table_head: str
    size: float
    floor: float
    air: float

    def at(self, size: float) -> "Style":
        """The same, with text of this size."""
        return replace(self, size=size)

    @property
    def radius(self) -> float:
        """The rounding of panels."""
        return self.template.corner_radius * MM

    @property
    def alert(self) -> str:
        """The colour of a broken rule."""
        return readable(_ALERT, self.paper)

    @property
    def on_band(self) -> str:
        """The colour of text on the band."""
        return self.accent if self.band == self.paper else ink_on(self.band)

    @property
    def body(self) -> Type:
        """Running text."""
        return Type(FAMILIES[self.template.fonts.text][0], self.size, self.ink)

    @property
    def bold(self) -> Type:
        """Stressed text."""
        return Type(FAMILIES[self.template.fonts.text][1], self.size, self.ink)

    @property
    def lead(self) -> Type:
        """The words that open a paragraph or a table."""
        return self.bold.coloured(self.accent)

    @property
    def small(self) -> Type:
        """Notes and labels."""
        soft = readable(mixed(self.ink, 0.72, self.paper), self.paper)
        return Type(self.body.font, max(self.floor, self.size * 0.85), soft)

    def display(self, size: float, colour: str) -> Type:
        """Names, headings and large figures."""
        return Type(FAMILIES[self.template.fonts.display][1], max(size, self.floor), colour)


def style_of(template: Template, palette: Palette, force: str = "") -> Style:
    """The style of a card or a sheet, for a force of this colour."""
    force = force or FORCE_COLOURS[0]
    colours = {name: resolved(colour, force) for name, colour in palette}
    for name in ("ink", "accent"):
        colours[name] = readable(colours[name], colours["paper"])
    return Style(template, force, size=9, floor=SMALLEST, air=0.3, **colours)


def card_style(template: Template, force: str) -> Style:
    """The style of cards, whose small text may have a family of its own."""
    fonts = template.fonts.model_copy(update={"text": template.card.text_font or template.fonts.text})
    return style_of(template.model_copy(update={"fonts": fonts}), template.card.colours, force)
