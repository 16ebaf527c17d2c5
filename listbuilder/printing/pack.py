"""Everything for a game night, in one PDF of as few sheets as will hold it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from listbuilder.core.content import MapPlan, TablePlan, Text
from listbuilder.core.errors import ListbuilderError
from listbuilder.printing import cutouts, reading
from listbuilder.printing.alignment import alignment_pages
from listbuilder.printing.blocks import Item, Pieces
from listbuilder.printing.deck import Side, chosen_cards, leaves_of, stock_of
from listbuilder.printing.drawing import MM, Drawing
from listbuilder.printing.imposition import Leaf, card_pages
from listbuilder.printing.options import PARTS, PrintOptions
from listbuilder.printing.page import Area, area_of
from listbuilder.printing.pdf import Page, Printout, write_pdf
from listbuilder.printing.qr import qr_code
from listbuilder.printing.sheets import Sheet, add_below, sheet_pages, sheet_width
from listbuilder.printing.table_plan import setup_sheet
from listbuilder.printing.text import word

_CUTOUT_SIZE = 9
_NOTHING = {"board": "only a list with a map has a board"}


@dataclass
class _Cards:
    """Pages of cards or of record sheets. The last front, and its back, are empty from `free` down."""

    pages: list[Page]
    last_front: int
    free: float

    def take(self, sheet: Sheet, area: Area) -> bool:
        """Put a sheet in the empty room, if it fits."""
        if not self.pages:
            return False
        page = self.pages[self.last_front]
        if fits := add_below(page.drawing, self.free, sheet, area, _CUTOUT_SIZE):
            self.pages[self.last_front] = replace(page, bookmarks=(*page.bookmarks, *sheet.bookmarks))
        return fits


def pack(
    sides: Sequence[Side],
    options: PrintOptions,
    qr_texts: Sequence[str] = (),
    plan: TablePlan | MapPlan | None = None,
) -> Printout:
    """The chosen parts for a force and perhaps its opponent. `qr_texts` go on their rosters, in order."""
    area, parts = area_of(options), options.parts
    codes = [qr_code(text, side.sheet_style) for text, side in zip(qr_texts, sides, strict=False)]
    cards, records = _cards(sides, options)
    players = _player_sheets(sides, options, codes)
    if plan:
        players.append(setup_sheet(plan, sides, sheet_width(area)))
    loose = [cutouts.token_sheet(sides, area)] if "tokens" in parts else []
    if loose and (cards.take(loose[0], area) or records.take(loose[0], area)):
        loose = []
    if not options.duplex and players:  # With nothing behind them, tokens can be cut from under a roster.
        players, loose = [*players, *loose], []
    if "standees" in parts:
        loose += cutouts.standee_sheets(sides)
    if "board" in parts:
        loose += cutouts.board_and_counters(sides, area)
    reference = reading.reference_pages(sides[0], area) if "reference" in parts else []
    pages = [*cards.pages, *sheet_pages(players, area), *reference]
    if plan and loose and options.duplex and len(pages) % 2:  # The set-up page would cost a blank one.
        loose.insert(0, players.pop())
        pages = [*cards.pages, *sheet_pages(players, area), *reference]
    # Each of these starts a sheet of paper: what is cut up must have nothing on its back.
    apart = [[page] for page in (*records.pages, *sheet_pages(loose, area, (_CUTOUT_SIZE, _CUTOUT_SIZE)))]
    if "alignment" in parts:
        apart.append(_marked(alignment_pages(options, sides[0].sheet_style), PARTS["alignment"]))
    for section in apart:
        if options.duplex and len(pages) % 2:
            pages.append(Page(_left_blank(area, sides[0])))
        pages += section
    if not pages:
        advice = _NOTHING.get(",".join(parts), "add to the list, or choose other parts")
        raise ListbuilderError(f"there is nothing to print: {advice}")
    printout = write_pdf(" v ".join(side.force.name for side in sides), pages, options.sides)
    dense = [
        f"{side.force.name} is too long for a QR code that a phone could scan, so the code is left off."
        for side, code in zip(sides, codes, strict=False)
        if not code
    ]
    return replace(printout, warnings=(*printout.warnings, *dense))


def _cards(sides: Sequence[Side], options: PrintOptions) -> tuple[_Cards, _Cards]:
    """The cards, and the record sheets, which are always one-sided."""
    leaves: dict[bool, list[Leaf]] = {False: [], True: []}
    for side, card in chosen_cards(sides, options):
        leaves[card.record] += leaves_of(side.faces(card, options))
    caption, kind = f"{sides[0].force.rules.book.title} · {sides[0].edition}", sides[0].sheet_style.small

    def laid(record: bool, job: PrintOptions, title: str) -> _Cards:
        imposed = card_pages(leaves[record], stock_of(options, record), job, caption, kind)
        return _Cards(_marked(imposed.pages, title), imposed.last_front, imposed.free)

    one_sided = options.model_copy(update={"sides": "single"})
    return laid(False, options, PARTS["cards"]), laid(True, one_sided, "Record sheets")


def _player_sheets(
    sides: Sequence[Side], options: PrintOptions, codes: Sequence[Drawing | None]
) -> list[Sheet]:
    """For each force, its roster and its attacks on the other."""
    matchup = "matchup" in options.parts and len(sides) > 1
    pairs = list(zip(sides, reversed(sides), strict=True))
    if "roster" not in options.parts:
        return [reading.matchup_sheet(side, enemy) for side, enemy in pairs if matchup]
    sheets = []
    for at, (side, enemy) in enumerate(pairs):
        sheet = reading.roster_sheet(side, with_edition="reference" not in options.parts)
        if matchup:
            sheet = reading.with_matchup(sheet, side, enemy)
        if codes:
            code = codes[at]
            last: Item = Pieces((code,), 0) if code else Text("", "This list is too long for a QR code.")
            sheet = replace(sheet, items=[*sheet.items, last])
        sheets.append(sheet)
    return sheets


def _marked(drawings: Sequence[Drawing], bookmark: str) -> list[Page]:
    return [Page(drawing, () if at else (bookmark,)) for at, drawing in enumerate(drawings)]


def _left_blank(area: Area, side: Side) -> Drawing:
    blank, words = area.blank(), word("Left blank for two-sided printing", side.sheet_style.small)
    blank.centre(words, area.width / 2, area.height - area.within(6 * MM).end - words.height)
    return blank
