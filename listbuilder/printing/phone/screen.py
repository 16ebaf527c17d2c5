"""A phone-shaped page: a head, a column of content, and a bar of links along its foot."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace

from listbuilder.printing.card.art import backdrop
from listbuilder.printing.colours import ink_on, readable
from listbuilder.printing.drawing import Drawing, Link, Placed, box, stacked
from listbuilder.printing.flow import Strip, largest, poured
from listbuilder.printing.pdf import Page
from listbuilder.printing.sheets import legend_of
from listbuilder.printing.style import Style
from listbuilder.printing.text import CENTRE, LEADING, abridged, word

WIDTH, HEIGHT = 270, 540
MARGIN = 12
INNER = WIDTH - 2 * MARGIN
TEXT_SIZE, SMALL_SIZE = 12, 10

_SIZES = (14, TEXT_SIZE, 11)
_HEAD = 48
_BAR = 40
_REMARK = 14
_GAP = 7


@dataclass(frozen=True)
class Tab:
    """A button of the bar, and the name of the page that it leads to."""

    label: str
    emblem: str
    page: str


@dataclass(frozen=True)
class Section:
    """Content that starts a page, and that links know by `name`. Its `tab` is lit in the bar.

    `anchors` names some of its strips, so that links can lead to whichever page they land on.
    """

    name: str
    tab: str
    title: str
    emblem: str
    head: Drawing
    strips: Sequence[Strip]
    remark: str = ""
    anchors: Mapping[str, Strip] = field(default_factory=dict)


def on_screen(style: Style) -> Style:
    """A style in type that can be read on a phone with no zooming."""
    return replace(style, size=TEXT_SIZE, floor=SMALL_SIZE)


def head(title: str, subtitle: str, emblem: str, style: Style) -> Drawing:
    """The band that names a section. It is strained if the title had to be cut short."""
    band, centre = Drawing(WIDTH, _HEAD), (MARGIN + 15, _HEAD / 2)
    if style.band != style.paper:
        band.place(backdrop(WIDTH, _HEAD, centre, style), 0, 0)
    band.shape(box(0, _HEAD - 1.5, WIDTH, 1.5), style.trim)
    band.emblem(emblem, *centre, 30, readable(style.trim, style.band))
    left = MARGIN + 38
    texts = (
        (title, style.display(19, style.on_band)),
        (subtitle, style.body.sized(SMALL_SIZE).coloured(style.on_band)),
    )
    words = stacked(
        [abridged(text, kind, WIDTH - MARGIN - left, kind.size * LEADING) for text, kind in texts]
    )
    band.place(words, left, (_HEAD - words.height) / 2 - 1)
    return band


def link(drawing: Drawing, page: str) -> Drawing:
    """The drawing, all of which now leads to a page."""
    drawing.marks.append(Link(drawing.width, drawing.height, page))
    return drawing


def fitted(make: Callable[[Style], Section], style: Style) -> Section:
    """A section in the largest type that needs no more pages than the smallest."""

    def attempt(size: float) -> tuple[Section, int, bool]:
        section = make(style.at(size))
        return section, len(_columns(section)), False

    return largest(_SIZES, attempt)


def pages_of(section: Section, tabs: Sequence[Tab], style: Style) -> list[Page]:
    """A section on as many pages as it needs."""
    later, bar = head(section.title, "continued", section.emblem, style), _bar(tabs, section.tab, style)
    columns, pages = _columns(section), []
    for at, column in enumerate(columns):
        page, top = Drawing(WIDTH, HEIGHT), later if at else section.head
        page.shape(box(0, 0, WIDTH, HEIGHT), style.paper)
        page.place(top, 0, 0)
        page.place(column, MARGIN, top.height + _GAP)
        more = "More on the next page" if at < len(columns) - 1 else ""
        remark = " · ".join(filter(None, (section.remark or legend_of(column), more)))
        foot = abridged(remark, style.small.sized(9), INNER, _REMARK, CENTRE)
        page.centre(foot, WIDTH / 2, HEIGHT - _BAR - _REMARK / 2)
        page.place(bar, 0, HEIGHT - _BAR)
        here = {id(mark.drawing) for mark in column.marks if isinstance(mark, Placed)}
        names = tuple(name for name, strip in section.anchors.items() if id(strip.drawing) in here)
        pages.append(Page(page, (), names) if at else Page(page, (section.title,), (section.name, *names)))
    return pages


def _columns(section: Section) -> list[Drawing]:
    room = HEIGHT - _BAR - _REMARK - _GAP
    return [column for (column,) in poured(section.strips, room - section.head.height, room - _HEAD)]


def _bar(tabs: Sequence[Tab], lit: str, style: Style) -> Drawing:
    bar, width = Drawing(WIDTH, _BAR), WIDTH / len(tabs)
    bar.shape(box(0, 0, WIDTH, _BAR), style.band)
    for at, tab in enumerate(tabs):
        button, ink = Drawing(width, _BAR), style.on_band
        if tab.label == lit:
            button.shape(box(0, 0, width, _BAR), style.trim)
            ink = ink_on(style.trim)
        button.emblem(tab.emblem, width / 2, 14, 17, ink)
        button.centre(word(tab.label, style.bold.sized(SMALL_SIZE).coloured(ink)), width / 2, 31)
        bar.place(link(button, tab.page), at * width, 0)
    bar.shape(box(0, 0, WIDTH, 1), style.trim)
    return bar
