"""The sheets that are cut up: tokens with base tags and gauges, standees, and the board with its counters."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import zip_longest

from listbuilder.core.content import Gauge, Map, Text, Token
from listbuilder.printing import pieces
from listbuilder.printing.blocks import Item, Pieces
from listbuilder.printing.board import board_sheets
from listbuilder.printing.deck import Side, naming_bad_photo
from listbuilder.printing.drawing import MM, Drawing
from listbuilder.printing.maps import key
from listbuilder.printing.options import PARTS
from listbuilder.printing.page import Area
from listbuilder.printing.photos import cropped
from listbuilder.printing.reading import illegal_notice
from listbuilder.printing.sheets import Sheet, sheet_width
from listbuilder.printing.style import Style

_STRUCTURE_COLOUR = "#5d5348"
_STICK_GAP = 3 * MM  # Two sticks end to end would be taken for one.


def token_sheet(sides: Sequence[Side], area: Area) -> Sheet:
    """One pool of markers for both players, a tag for each miniature, and a gauge for each length."""
    style, width = replace(sides[0].sheet_style, air=0.35), sheet_width(area)
    markers = [drawn for token in _pooled(sides) for drawn in [pieces.token(token, style)] * token.count]
    tags = [pieces.base_tag(one, side.sheet_style) for side in sides for one in side.force.miniatures]
    gauges = merged_gauges(gauge for side in sides for gauge in side.force.paper.gauges(side.force.roster))
    sticks = [stick for gauge in reversed(gauges) for stick in pieces.gauge_sticks(gauge, width, style)]
    items = [
        *illegal_notice(sides),
        Pieces(tuple(markers), 0),
        Pieces(tuple(tags), 0),
        Pieces(_packed(sticks, width), 0, together=True),
    ]
    advice = "Glue to card and cut. The numbers are base tags, to match the cards"
    title = PARTS["tokens"] if sticks else "Tokens"
    return Sheet(title, advice, "content-cut", items, style, bookmarks=(title,), slim=True)


def merged_gauges(gauges: Iterable[Gauge]) -> list[Gauge]:
    """One gauge for each length, the shortest first, labelled with each of its uses once."""
    uses: dict[float, dict[str, None]] = {}
    for gauge in gauges:
        if gauge.inches > 0:
            uses.setdefault(gauge.inches, {})[gauge.label.lower()] = None
    return [Gauge(length, ", ".join(labels).capitalize()) for length, labels in sorted(uses.items())]


def standee_sheets(sides: Sequence[Side]) -> list[Sheet]:
    """A paper figure for every miniature, with its photo or its emblem."""
    figures = []
    for side in sides:
        for miniature in side.force.miniatures:
            photo = miniature.unit.photo
            with naming_bad_photo(miniature.title):
                jpeg = cropped(photo, pieces.STANDEE_ASPECT) if photo else None
            figures.append(
                pieces.standee(miniature, side.force.emblem(miniature.unit), jpeg, side.sheet_style)
            )
    advice = "Fold on the dashes, glue the faces back to back, and stick the feet to a coin"
    items, title = [*illegal_notice(sides), Pieces(tuple(figures), 0)], PARTS["standees"]
    sheet = Sheet(title, advice, "content-cut", items, sides[0].sheet_style, bookmarks=(title,), slim=True)
    return [sheet] if figures else []


def board_and_counters(sides: Sequence[Side], area: Area) -> list[Sheet]:
    """Each map as a board. Its counters and its key come between its parts, to fill their pages."""
    parts, counters = [], [_unit_counters(side) for side in sides if side.force.miniatures]
    for side in sides:
        for plan in side.force.paper.roster(side.force.roster):
            if isinstance(plan, Map):
                parts += board_sheets(plan, side.force.name, area, side.sheet_style)
                counters += _plan_sheets(plan, sheet_width(area), side.sheet_style)
    return [sheet for pair in zip_longest(parts, counters) for sheet in pair if sheet] if parts else []


def _pooled(sides: Sequence[Side]) -> list[Token]:
    pool: dict[str, Token] = {}
    enemies = [side.force.roster for side in reversed(sides)] if len(sides) > 1 else [None]
    for side, enemy in zip(sides, enemies, strict=True):
        for token in side.force.paper.tokens(side.force.roster, enemy):
            before = pool[token.label].count if token.label in pool and not token.shared else 0
            pool[token.label] = replace(token, count=before + token.count)
    return sorted(pool.values(), key=lambda token: token.meaning)


def _packed(sticks: Sequence[Drawing], width: float) -> tuple[Drawing, ...]:
    """Sticks in few rows, each in the first that has room for it."""
    rows: list[Drawing] = []
    for stick in sticks:
        row = next((row for row in rows if row.width + _STICK_GAP + stick.width <= width), None)
        if row is None:
            rows.append(row := Drawing(-_STICK_GAP, 0))
        row.place(stick, row.width + _STICK_GAP, 0)
        row.width, row.height = row.width + _STICK_GAP + stick.width, max(row.height, stick.height)
    return tuple(rows)


def _unit_counters(side: Side) -> Sheet:
    force, style = side.force, side.sheet_style
    counters = tuple(
        pieces.counter(one.title, force.emblem(one.unit), str(one.number), side.colour, style)
        for one in force.miniatures
    )
    return _counter_sheet(force.name, [*illegal_notice([side]), Pieces(counters, 0)], style)


def _plan_sheets(plan: Map, width: float, style: Style) -> list[Sheet]:
    """Counters for the structures, if there are any, and the key."""
    built = [mark for row in plan.rows for square in row for mark in square.marks if mark.unit is None]
    counters = tuple(
        pieces.counter(mark.name, mark.emblem, "", mark.colour or _STRUCTURE_COLOUR, style) for mark in built
    )
    signs = Pieces(tuple(key(plan, width / 2, style)), 2 * MM)
    legend = Sheet("Key", plan.title, "map", [signs, Text("", plan.note)], style, slim=True)
    return [_counter_sheet(plan.title, [Pieces(counters, 0)], style), legend] if counters else [legend]


def _counter_sheet(owner: str, items: Sequence[Item], style: Style) -> Sheet:
    return Sheet("Counters", owner, "content-cut", items, style, slim=True)
