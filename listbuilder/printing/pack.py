"""Everything for a game night, in one PDF."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from math import prod

from listbuilder.core.content import Gauge, Heading, Map, Text
from listbuilder.core.errors import ListbuilderError
from listbuilder.core.force import Force
from listbuilder.printing import pieces
from listbuilder.printing.alignment import alignment_pages
from listbuilder.printing.blocks import Item, Notice, Pieces, legend
from listbuilder.printing.board import board_pages
from listbuilder.printing.deck import Side, chosen_cards, leaves_of, rule_notes, stock_of
from listbuilder.printing.drawing import MM, Drawing, Point
from listbuilder.printing.imposition import Leaf, card_pages, page_size
from listbuilder.printing.maps import key
from listbuilder.printing.options import PARTS, PrintOptions
from listbuilder.printing.pdf import Page, Printout, write_pdf
from listbuilder.printing.sheets import Sheet, sheet_pages
from listbuilder.printing.text import word

_REFERENCE_SIZE = 9
_MOST_PAIRS = 2_500
_PIECE_GAP = 2 * MM
_STRUCTURE_COLOUR = "#5d5348"


@dataclass(frozen=True)
class _Section:
    """Pages that start on a fresh sheet. Those to be `cut` up must have nothing on their backs."""

    title: str
    pages: Sequence[Drawing]
    cut: bool = False


def pack(sides: Sequence[Side], options: PrintOptions, qr_texts: Sequence[str] = ()) -> Printout:
    """The chosen parts for a force and perhaps its opponent. `qr_texts` go on their rosters, in order."""
    codes = {at: pieces.qr_code(text, sides[at].sheet_style) for at, text in enumerate(qr_texts)}
    sections = [section for section in _sections(sides, options, codes) if section.pages]
    if not sections:
        if options.parts == ("board",):
            raise ListbuilderError("there is nothing to print: only a list with a map has a board")
        raise ListbuilderError("there is nothing to print: add to the list, or choose other parts")
    pages: list[Page] = []
    for section in sections:
        for at, drawing in enumerate(section.pages):
            if options.duplex and len(pages) % 2 and (section.cut or not at):
                pages.append(Page(_left_blank(page_size(options), sides[0])))
            pages.append(Page(drawing, () if at else (section.title,)))
    printout = write_pdf(" v ".join(side.force.name for side in sides), pages, options.sides)
    dense = [
        f"{sides[at].force.name} is too long for a QR code that a phone could scan, so the code is left off."
        for at, code in codes.items()
        if not code
    ]
    return replace(printout, warnings=(*printout.warnings, *dense))


def roster_pages(side: Side, page: Point, extra: Sequence[Item] = ()) -> list[Drawing]:
    """A force's roster, under its verdict."""
    force, roster, book, verdict = side.force, side.force.roster, side.force.rules.book, side.force.verdict
    notes = [Text("Notes", roster.notes)] if roster.notes.strip() else []
    items = [_verdict(force), *_rule_notice(force), *force.paper.roster(roster), *notes, *extra]
    player = f"Player: {roster.player}" if roster.player.strip() else ""
    subtitle = " · ".join(filter(None, (book.title, side.edition, player)))
    footer = f"Edition {force.rules.edition} · data version {book.version} · {book.credit}"
    corner = ("Points", f"{verdict.points}/{verdict.limit}")
    sheet = Sheet(force.name, subtitle, book.emblem, items, footer, corner, pencil="Game notes")
    return sheet_pages(sheet, page, replace(side.sheet_style, air=0.5))


def _sections(
    sides: Sequence[Side], options: PrintOptions, codes: Mapping[int, Drawing | None]
) -> Iterator[_Section]:
    page, parts = page_size(options), options.parts
    yield from _card_sections(sides, options)
    for at, side in enumerate(sides if "roster" in parts else ()):
        code = codes.get(at)
        left_off = [Text("", "This list is too long for a QR code.")] * (at in codes)
        extra: Sequence[Item] = [Pieces((code,), 0)] if code else left_off
        yield _Section(f"Roster: {side.force.name}", roster_pages(side, page, extra))
    if "reference" in parts:
        yield _Section(PARTS["reference"], _reference(sides[0], page))
    if "matchup" in parts and len(sides) > 1:
        yield _Section(PARTS["matchup"], _matchup(sides, page))
    if "tokens" in parts:
        yield _Section(PARTS["tokens"], _tokens(sides, page), cut=True)
    if "board" in parts:
        yield _Section(PARTS["board"], _boards(sides, page), cut=True)
    if "alignment" in parts:
        yield _Section(PARTS["alignment"], alignment_pages(options, sides[0].sheet_style))


def _card_sections(sides: Sequence[Side], options: PrintOptions) -> Iterator[_Section]:
    cards: list[Leaf] = []
    records: list[Leaf] = []
    for side, card in chosen_cards(sides, options):
        (records if card.record else cards).extend(
            leaves_of(side.faces(card, options), options.sides != "single")
        )
    caption, kind = f"{sides[0].force.rules.book.title} · {sides[0].edition}", sides[0].sheet_style.small
    yield _Section(PARTS["cards"], card_pages(cards, stock_of(options), options, caption, kind).pages)
    one_sided = options.model_copy(update={"sides": "single"})
    yield _Section(
        "Record sheets",
        card_pages(records, stock_of(options, True), one_sided, caption, kind).pages,
        cut=True,
    )


def _verdict(force: Force) -> Notice:
    verdict = force.verdict
    spent = f"{verdict.points} of {verdict.limit} points" + (
        ", and every rule of the list holds." * verdict.legal
    )
    breaches = (Text(check.title + check.origin.mark, check.message) for check in verdict.problems)
    warnings = (Text("Note", warning) for warning in verdict.warnings)
    paragraphs = (Text(f"{verdict.headline}.", spent), *breaches, *warnings)
    return Notice("check-decagram" if verdict.legal else "alert-octagon", paragraphs, not verdict.legal)


def _rule_notice(force: Force) -> list[Item]:
    notes = rule_notes(force)
    return [Notice("information", notes)] if notes else []


def _illegal(sides: Sequence[Side]) -> list[Item]:
    flags = tuple(
        Text(f"{s.force.verdict.headline}.", s.force.name) for s in sides if not s.force.verdict.legal
    )
    return [Notice("alert-octagon", flags, alert=True)] if flags else []


def _reference(side: Side, page: Point) -> list[Drawing]:
    book, items = side.force.rules.book, [*_rule_notice(side.force), *side.force.paper.reference()]
    subtitle = f"Rules reference · {side.edition}"
    sheet = Sheet(
        book.title,
        subtitle,
        book.emblem,
        items,
        book.credit,
        columns=2,
        sizes=(10.5, _REFERENCE_SIZE),
        masthead=13 * MM,
    )
    return sheet_pages(sheet, page, replace(side.sheet_style, floor=_REFERENCE_SIZE, air=0.24))


def _matchup(sides: Sequence[Side], page: Point) -> list[Drawing]:
    """Both directions on one page if they fit, and otherwise a sheet each, in its attacker's colour."""
    if (pairs := prod(len(side.force.roster.units) for side in sides)) > _MOST_PAIRS:
        raise ListbuilderError(
            f"the matchup would have {pairs:,} pairs, and {_MOST_PAIRS:,} is the most: leave that part out"
        )
    notices = [*_illegal(sides), *_rule_notice(sides[0].force)]
    sheets, both = [], list(notices)
    for side, enemy in (sides, sides[::-1]):
        blocks = side.force.paper.matchup(side.force.roster, enemy.force.roster)
        title = f"{side.force.name} attacking {enemy.force.name}"
        sheets.append(
            Sheet("Matchup", title, "sword-cross", [*notices, *blocks], side.edition, sizes=(9.5, 7))
        )
        both += [Heading(title), *blocks]
    names = " v ".join(side.force.name for side in sides)
    together = sheet_pages(replace(sheets[0], subtitle=names, items=both), page, sides[0].sheet_style)
    if len(together) == 1:
        return together
    apart = zip(sheets, sides, strict=True)
    return [drawing for sheet, side in apart for drawing in sheet_pages(sheet, page, side.sheet_style)]


def _tokens(sides: Sequence[Side], page: Point) -> list[Drawing]:
    """Markers are made smaller, and everything is set closer, only where that saves a page."""
    usual = _token_pages(sides, page, pieces.TOKEN, _PIECE_GAP)
    if len(usual) == 1:
        return usual
    return min(usual, _token_pages(sides, page, pieces.SMALL_TOKEN, _PIECE_GAP / 2), key=len)


def _token_pages(sides: Sequence[Side], page: Point, size: float, gap: float) -> list[Drawing]:
    items, gauges = _illegal(sides), dict[Gauge, None]()
    labels: list[str] = []
    for side in sides:
        force, style = side.force, side.sheet_style
        tokens = [t for t in force.paper.tokens(force.roster) if not (t.shared and t.label in labels)]
        labels += [token.label for token in tokens if token.label not in labels]
        drawn = [d for t in tokens for d in [pieces.token(t, labels.index(t.label), size, style)] * t.count]
        tags = tuple(pieces.base_tag(miniature, style) for miniature in force.miniatures)
        items += [Heading(force.name), Pieces(tuple(drawn), gap)]
        items += [Heading(f"Base tags for {force.name}"), Pieces(tags, gap, together=True)] * bool(tags)
        gauges |= dict.fromkeys(force.paper.gauges(force.roster))
    style = sides[0].sheet_style
    lengths = {g.inches: ", ".join(o.label for o in gauges if o.inches == g.inches) for g in gauges}
    merged = [Gauge(length, _once(label)) for length, label in sorted(lengths.items())]
    if sticks := tuple(stick for gauge in merged for stick in pieces.gauge_sticks(gauge, style)):
        items += [Heading("Gauges"), Pieces(sticks, gap, together=True)]
    subtitle = "Print at actual size, glue to card and cut out"
    sheet = Sheet(
        PARTS["tokens"],
        subtitle,
        "content-cut",
        items,
        legend(labels, merged),
        sizes=(9, 9),
        masthead=14 * MM,
    )
    return sheet_pages(sheet, page, replace(style, air=0.45))


def _once(labels: str) -> str:
    uses = labels.split(", ")
    return ", ".join(use for at, use in enumerate(uses) if use.lower() not in map(str.lower, uses[:at]))


def _boards(sides: Sequence[Side], page: Point) -> list[Drawing]:
    """Each map as a board, then counters for every unit and structure."""
    plans = [
        (s, block) for s in sides for block in s.force.paper.roster(s.force.roster) if isinstance(block, Map)
    ]
    if not plans:
        return []
    pages, items = [], _illegal(sides)
    for side in sides:
        style, force = side.sheet_style, side.force
        counters = [
            pieces.counter(figure.name, force.card(figure).emblem, str(figure.number), side.colour, style)
            for figure in force.miniatures
        ]
        items += [Heading(force.name), Pieces(tuple(counters), _PIECE_GAP)]
    for side, plan in plans:
        style = side.sheet_style
        pages += board_pages(plan, side.force.name, page, style)
        built = [mark for row in plan.rows for square in row for mark in square.marks if mark.unit is None]
        counters = [
            pieces.counter(mark.name, mark.emblem, "", mark.colour or _STRUCTURE_COLOUR, style)
            for mark in built
        ]
        items += [Heading(plan.title), Pieces(tuple(counters), _PIECE_GAP)]
        items += [Pieces(tuple(key(plan, page[0] / 2, style)), _PIECE_GAP), Text("", plan.note)]
    marks = legend([plan for _, plan in plans])
    sheet = Sheet("Counters", "For the board's one-inch tiles", "content-cut", items, marks, masthead=14 * MM)
    return pages + sheet_pages(sheet, page, replace(sides[0].sheet_style, air=0.45))


def _left_blank(page: Point, side: Side) -> Drawing:
    blank = Drawing(*page)
    blank.centre(
        word("Left blank for two-sided printing", side.sheet_style.small), page[0] / 2, page[1] - 8 * MM
    )
    return blank
