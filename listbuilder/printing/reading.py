"""What players read at the table: rosters under their verdicts, the matchup and the rules."""

from collections.abc import Sequence
from dataclasses import replace
from math import prod

from listbuilder.core.content import Block, Heading, Text
from listbuilder.core.errors import ListbuilderError
from listbuilder.core.force import Force
from listbuilder.printing.blocks import Item, Notice
from listbuilder.printing.deck import Side, rule_notes
from listbuilder.printing.options import PARTS
from listbuilder.printing.page import Area
from listbuilder.printing.pdf import Page
from listbuilder.printing.sheets import Sheet, sheet_pages

_REFERENCE_SIZES = (10.5, 9)
_MOST_PAIRS = 2_500


def roster_sheet(side: Side, with_edition: bool = True) -> Sheet:
    """A force's roster. The edition's notice may be left to another page; house rules never are."""
    force, roster, book, verdict = side.force, side.force.roster, side.force.rules.book, side.force.verdict
    notes = [Text("Notes", roster.notes)] if roster.notes.strip() else []
    items = [*breaches(force), *rule_notice(force, with_edition), *force.paper.roster(roster), *notes]
    player = f"Player: {roster.player}" if roster.player.strip() else ""
    return Sheet(
        force.name,
        " · ".join(filter(None, (verdict.headline, book.title, side.edition, player))),
        force.own_emblem,
        items,
        replace(side.sheet_style, air=0.28),
        book.credit,
        (f"Roster: {force.name}",),
        ("points", f"{verdict.points}/{verdict.limit}"),
    )


def attacks(side: Side, enemy: Side) -> Sequence[Block]:
    """One force's odds against the other."""
    if (pairs := prod(len(each.force.roster.units) for each in (side, enemy))) > _MOST_PAIRS:
        raise ListbuilderError(
            f"the matchup would have {pairs:,} pairs, and {_MOST_PAIRS:,} is the most: leave that part out"
        )
    blocks = side.force.paper.matchup(side.force.roster, enemy.force.roster)
    return blocks or [Text("", "There are no attacks to show.")]


def attacking(side: Side, enemy: Side) -> str:
    """The title of one force's odds."""
    return f"{side.force.name} attacking {enemy.force.name}"


def with_matchup(roster: Sheet, side: Side, enemy: Side) -> Sheet:
    """A roster with its own attacks below it, so that each player has one sheet to read."""
    title = attacking(side, enemy)
    items = [*roster.items, Heading(title), *attacks(side, enemy)]
    return replace(roster, items=items, bookmarks=(*roster.bookmarks, title))


def matchup_sheet(side: Side, enemy: Side) -> Sheet:
    """One force's odds, for when there are no rosters."""
    items = [*illegal_notice([side]), *rule_notice(side.force), *attacks(side, enemy)]
    title, subtitle = attacking(side, enemy), f"{PARTS['matchup']} · {side.edition}"
    return Sheet(title, subtitle, "sword-cross", items, side.sheet_style, bookmarks=(title,))


def reference_pages(side: Side, area: Area) -> list[Page]:
    """The rules in two columns, with no type smaller than can be read across a table."""
    book = side.force.rules.book
    sheet = Sheet(
        book.title,
        f"Rules sheet · {side.edition}",
        book.emblem,
        [*rule_notice(side.force), *side.force.paper.reference()],
        replace(side.sheet_style, floor=_REFERENCE_SIZES[1], air=0.24),
        book.credit,
        (PARTS["reference"],),
        columns=2,
        slim=True,
    )
    return sheet_pages([sheet], area, _REFERENCE_SIZES)


def rule_notice(force: Force, with_edition: bool = True) -> list[Item]:
    """The player's house rules and the edition's notice, where there are any."""
    notes = tuple(note for note in rule_notes(force) if with_edition or note.body != force.rules.notice)
    return [Notice("information", notes)] if notes else []


def illegal_notice(sides: Sequence[Side]) -> list[Item]:
    """Which of these forces are illegal, if any is."""
    forces = [side.force for side in sides if not side.force.verdict.legal]
    flags = tuple(Text(f"{force.verdict.headline}.", force.name) for force in forces)
    return [Notice("alert-octagon", flags, alert=True)] if flags else []


def breaches(force: Force) -> list[Item]:
    """The breaches and warnings. A list with neither needs only the masthead's word."""
    verdict = force.verdict
    broken = [Text(check.title + check.origin.mark, check.message) for check in verdict.problems]
    warnings = [Text("Note", warning) for warning in verdict.warnings]
    if verdict.legal:
        return [*warnings]
    return [Notice("alert-octagon", (Text(f"{verdict.headline}.", ""), *broken, *warnings), alert=True)]
