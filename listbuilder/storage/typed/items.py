"""Rows as items: those that belong together are joined, and each is tried as units."""

import re
from dataclasses import dataclass, field, replace
from pathlib import Path

from listbuilder.core.errors import ListbuilderError
from listbuilder.storage.findings import quoted
from listbuilder.storage.limits import MOST_ODD_LINES, MOST_OTHER_LINES, MOST_UNITS, TOO_MANY
from listbuilder.storage.typed.readings import Reading, Trust, left_out
from listbuilder.storage.typed.rows import KIND_HEADERS, Look, Row, labelled
from listbuilder.storage.typed.subgroups import counted_options_reading, has_subgroups, subgroup_reading
from listbuilder.storage.typed.table import TableReader
from listbuilder.storage.typed.totals import TALLY
from listbuilder.storage.typed.traits import NotUnderstood, Traits
from listbuilder.storage.typed.unit_line import UnitReader
from listbuilder.storage.typed.vocabulary import PIECES
from listbuilder.storage.typed.words import words_of

_UNFINISHED = re.compile(r"(?:,|\b(?:and|with|a|an|two|three|four|five|six|seven|eight|nine|ten))$")
_COMMENT = re.compile(r"\s(?://|#\s|<-|←)")


@dataclass(eq=False)
class Item:
    """A row with its readings so far, or why it has none. It `opens` a paragraph if a gap is above it.

    `opening` is the text of a title or an introduction, in which points are the whole list's.
    `joining` is how sure it is that its lines belong together, and what to ask.
    """

    row: Row
    opens: bool
    readings: list[Reading] = field(default_factory=list)
    failure: NotUnderstood | None = None
    in_table: bool = False
    opening: str = ""
    joining: tuple[Trust, str] = (Trust.PLAIN, "")

    @property
    def is_units(self) -> bool:
        """Whether it can be read as units."""
        return any(reading.units for reading in self.readings)

    def doubt(self, question: str, rival: Reading, matter: str = "") -> None:
        """Add a rival to the readings. Items that are doubted in one `matter` are settled together."""
        if matter:
            self.readings = [reading.showing(matter, "as it stands") for reading in self.readings]
            rival = rival.showing(matter, "otherwise")
        self.readings = [*(replace(reading, question=question) for reading in self.readings), rival]


def joined(rows: list[Row]) -> list[Row]:
    """Mend sentences that mail has wrapped, and put a record's name and kind on one line."""
    result: list[Row] = []
    for row in rows:
        above = result[-1] if result else None
        if above and above.text and row.text and not (above.cells or row.cells) and len(above.text) < 2000:
            if "{" not in above.text and _runs_on(above.text, row.text):
                result[-1] = above.joined(row, f"{above.text} {row.text}")
                continue
            if labelled(above)[0] in ("name", "unit") and labelled(row)[0] in KIND_HEADERS:
                result[-1] = above.joined(row, f"{labelled(above)[1]}: {labelled(row)[1]}")
                continue
        result.append(row)
    return result


def _runs_on(above: str, below: str) -> bool:
    open_bracket = above.count("(") > above.count(")") and below.count(")") > below.count("(")
    prose = (")" in above or len(above) > 55) and bool(_UNFINISHED.search(above) or below.startswith("("))
    return open_bracket or prose or above.endswith(" with")


def items_of(
    rows: list[Row], reader: UnitReader, table: TableReader | None, file: Path | str | None
) -> list[Item]:
    """Try each row as units. Reading stops as soon as the text is past a limit."""
    items = _with_details_joined(rows, reader)
    units, odd, others = 0, [], 0
    for item in items:
        row = item.row
        try:
            if table and row.cells and row.number > table.header.number and table.is_spare(row):
                item.readings = [left_out(f"no {reader.force.words.kind}")]
                continue
            item.in_table = bool(table and table.holds(row))
            item.readings = table.readings(row) if table and item.in_table else _readings(reader, row.text)
        except NotUnderstood as failure:
            item.failure = failure
            others += 1
            odd += [item] if item.in_table or reader.names_kind(row.text) or len(row.text) > 500 else []
        item.readings = [reading.doubted(*item.joining) for reading in item.readings]
        units += len(item.readings[0].units) if item.readings else 0
        if units > MOST_UNITS:
            raise ListbuilderError(f"the list is {TOO_MANY}", file)
        if len(odd) >= MOST_ODD_LINES:
            raise hopeless(str(odd[0].failure), file, odd[0].row.number)
        if others > MOST_OTHER_LINES:
            cause = f"the text is over the limit of {MOST_OTHER_LINES} lines that are no units"
            raise ListbuilderError(cause, file, row.number)
    return items


def hopeless(cause: str, file: Path | str | None, line: int) -> ListbuilderError:
    """The failure of a text of which too little is understood."""
    return ListbuilderError(
        f"{cause}\n  Reading stopped after {MOST_ODD_LINES} odd lines. Is the game right?", file, line
    )


def _readings(reader: UnitReader, text: str) -> list[Reading]:
    """What follows `//` is a comment, unless it can be read as more about the same unit."""
    if not reader.exact and (divided := subgroup_reading(reader, text)):
        return [divided]
    marks = [] if reader.exact or "{" in text else _COMMENT.findall(text)
    if len(marks) != 1:
        try:
            return reader.readings(text)
        except NotUnderstood:
            if not reader.exact and (divided := counted_options_reading(reader, text)):
                return [divided]
            raise
    before, _, after = text.partition(marks[0])
    try:
        whole = reader.readings(text)
    except NotUnderstood:
        return reader.readings(before)
    if not reader.names_kind(before):
        return whole
    if not reader.names_kind(after) and not re.search(r"(?<![A-Z])\d", after):
        return whole
    try:
        return [
            replace(r, question="is the end of this line a comment?") for r in reader.readings(before)
        ] + whole
    except NotUnderstood:
        return whole


def _with_details_joined(rows: list[Row], reader: UnitReader) -> list[Item]:
    """A line that only has a unit's options or numbers belongs to the unit above it."""
    items: list[Item] = []
    tallies = [row for row in rows if TALLY.fullmatch(row.text) or labelled(row)[0] in PIECES]
    for gap, row, below in zip([None, *rows], rows, [*rows[1:], None], strict=False):
        if not row.text:
            continue
        opens = not (gap and gap.text)
        above = items[-1] if items and not reader.exact else None
        indented = bool(above and row.level > above.row.level)
        # One line such as “12 models” is about the whole list.
        may_join = indented or not (opens or (len(tallies) == 1 and row is tallies[0]))
        traits = _details(reader, above.row, row) if above and may_join else None
        if above is None or traits is None:
            items.append(Item(row, opens))
            continue
        set_off = indented or re.match(r"[\w ]+:|with |w/|[+(\[]", row.text, re.I)
        in_paragraph = above.opens and len(items) > 1 and not (below and below.text) and not traits.costs
        if traits.values and not (set_off or in_paragraph or reader.required & traits.values.keys()):
            question = f"does {quoted(row.text)} belong to the {reader.force.words.unit} above it?"
            above.joining = Trust.NEEDS_ASKING if traits.costs else Trust.NEEDS_PROOF, question
        above.row = above.row.joined(row, f"{above.row.text} ({row.text})")
    return items


def _details(reader: UnitReader, above: Row, row: Row) -> Traits | None:
    if above.cells or row.cells or len(above.text) > 1000 or len(row.text) > 300 or above.text.endswith("}"):
        return None
    words, upper = words_of(row.text), words_of(above.text)
    kinds = [found.meanings[0] for at in range(len(upper)) if (found := reader.kinds.at(upper, at))]
    if not kinds or row.text.endswith(":") or row.text[0] == "=" or row.look is Look.HEADING:
        return None
    traits = Traits(reader.form(kinds[-1])[1])
    # “Combat Engineers” is an option, though it holds the name of a kind.
    inside = {
        n
        for at in range(len(words))
        if (option := traits.known.at(words, at))
        for n in range(at + 1, option.end)
    }
    if any(reader.kinds.at(words, at) for at in range(len(words)) if at not in inside):
        return None
    try:
        strays = traits.read([*words_of("("), *words], after_kind=True)
    except NotUnderstood:
        return None
    if has_subgroups(f"({row.text}") and subgroup_reading(reader, f"{above.text} ({row.text})"):
        return Traits(traits.known)
    says_something = traits.values or traits.costs or traits.count or labelled(row)[0]
    return traits if says_something and not strays and not traits.loose else None
