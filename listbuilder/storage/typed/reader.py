"""A list from whatever people paste or send: prose, bullets, a table, a share code or a list file's text."""

import re
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

from listbuilder.core.errors import ListbuilderError
from listbuilder.core.force import Force
from listbuilder.core.forms import Flag
from listbuilder.core.roster import Unit
from listbuilder.core.words import counted
from listbuilder.storage.findings import quoted
from listbuilder.storage.games import Read, Setting
from listbuilder.storage.limits import MOST_ODD_LINES, MOST_OTHER_LINES, MOST_TEXT_CHARACTERS, MOST_UNITS
from listbuilder.storage.list_file import misspelled_keys, read_heading, read_list, with_units
from listbuilder.storage.saving import list_data
from listbuilder.storage.share_code import find_code, has_code_line
from listbuilder.storage.spelling import folded
from listbuilder.storage.typed.facts import Facts, labelled, total_of
from listbuilder.storage.typed.rows import Row, header_key, lines_of, rows_of
from listbuilder.storage.typed.table import TableReader
from listbuilder.storage.typed.traits import NotUnderstood
from listbuilder.storage.typed.unit_line import UnitReader
from listbuilder.storage.typed.words import stem
from listbuilder.storage.yaml_text import YamlFile, parse_yaml

_LIST_FILE = re.compile(
    r"""^[ \t]*(?:units:[ \t]*(?:\[|(?:\#.*)?\r?\n(?:[ \t]*(?:\#.*)?\r?\n){0,9}[ \t]*-[ \t]+(?:\{|[a-z]+:\ ))
        | format:\ *[0-9]) | \A\s*(?:```\w*\s*)?\{\s*"\w+"\s*:""",
    re.MULTILINE | re.VERBOSE,
)
_STORY = re.compile(r"[^(),:]+? (?:had|fielded|consisted of|consists of)(?= (?:an?|\d+) [^:]*\()")
_GAME_LINE = re.compile(r"^[-* ]{0,4}Game:", re.MULTILINE)
_UNFINISHED = re.compile(r"(?:,|\b(?:and|with|a|an|two|three|four|five|six|seven|eight|nine|ten))$")


@dataclass(frozen=True)
class OddLine:
    """A line that was not understood. `fixed` is how it was probably meant, if we can tell."""

    number: int
    text: str
    cause: str
    fixed: str = ""


@dataclass(frozen=True)
class Typed:
    """What was understood of a text, and what was not."""

    force: Force
    notices: tuple[str, ...] = ()
    odd: tuple[OddLine, ...] = ()

    def complete(self, file: Path | str | None = None) -> Read:
        """The list, if every line was understood."""
        if self.odd:
            first, *others = self.odd
            causes = [first.cause, *(f"line {odd.number}: {odd.cause}" for odd in others)]
            raise ListbuilderError("\n  ".join(causes), file, first.number)
        return Read(self.force, self.notices)


def read_typed(text: str, setting: Setting, file: Path | str | None = None) -> Typed:
    """Read a text. Odd lines are returned; what cannot be read at all raises ListbuilderError."""
    if _LIST_FILE.search(text, 0, MOST_TEXT_CHARACTERS):
        read = read_list(parse_yaml(text, file), setting)
        return Typed(read.force, read.notices)
    if len(text) > MOST_TEXT_CHARACTERS:
        raise ListbuilderError(f"the text is over the limit of {MOST_TEXT_CHARACTERS:,} characters", file)
    # A list that names its game may well quote a code in its notes.
    if (has_code_line(text) or not _GAME_LINE.search(text)) and (code := find_code(text, file)):
        read = read_list(code, setting)
        beside = re.search(r"[^\w+/\s>`-]|\w \w", text)
        return Typed(read.force, read.notices + ("Only the share code was read.",) * bool(beside))
    text = text.encode(errors="replace").decode()
    typed = _Document(text, setting, file).read()
    if typed.odd and setting.rules:
        # A unit that the rules file lacks makes a list illegal, not unreadable.
        with suppress(ListbuilderError):
            own = _Document(text, Setting(setting.games, typed.force.game.id), file).read().complete()
            read = read_list(YamlFile(list_data(own.force.roster), file), setting)
            return Typed(read.force, own.notices + read.notices)
    return typed


def is_plain_line(text: str) -> bool:
    """Whether a text can stand in a list without making all of it look like a list file or a share code."""
    return not (_LIST_FILE.search(text) or has_code_line(text))


class _Document:
    """Facts are read first, wherever they stand, since the game and its rules decide what a unit is."""

    def __init__(self, text: str, setting: Setting, file: Path | str | None) -> None:
        self.lines = lines_of(text)
        self.setting, self.file = setting, file
        self.rows, self.header = rows_of(text, file)
        self.facts = Facts()
        self.units: list[Unit] = []
        self.odd: list[OddLine] = []
        self.notices: list[str] = []
        self.totals: list[tuple[Row, list[int]]] = []
        self.marks: list[tuple[Row, Flag, str]] = []
        self.spare: list[int] = []
        self.begun = False
        self.other_lines = 0

    def read(self) -> Typed:
        rows = _joined([row for row in self._less_facts() if row.text])
        force = self._heading().force
        rows = [row for row in rows if not self._is_field(row, force)]
        self.reader = UnitReader(self._heading().force)
        self.table = self.header and TableReader(self.reader, self.header, rows)
        for row in rows:
            try:
                self._read_row(row)
            except NotUnderstood as odd:
                self._report(row, odd)
            if len(self.odd) >= MOST_ODD_LINES:
                raise self._hopeless()
            if len(self.units) > MOST_UNITS:
                break
        self._mark_units()
        heading = self._heading()
        force = with_units(heading.force, self.units, YamlFile({}, self.file))
        if not (self.units or self.odd or "game" in self.facts.data):
            raise ListbuilderError(
                f"no {force.words.unit} of {force.rules.book.title} is listed here", self.file
            )
        if self.spare:
            self.notices.append(
                f"Left out: {counted(len(self.spare), 'row')} with no {force.words.kind}, "
                f"from line {self.spare[0]}."
            )
        for row, numbers in self.totals[-1:]:
            if numbers and force.verdict.points not in numbers and not self.odd:
                self.notices.append(
                    f"Line {row.number} gives another total: it is {force.verdict.points} points."
                )
        for key in () if "game" in self.facts.data else ("name", "player"):
            if self.reader.looks_like_unit(value := str(self.facts.data.get(key, ""))):
                self.notices.append(f"Line {self.facts.lines[key]}: {quoted(value)} was read as the {key}.")
        limit, standard = force.verdict.limit, force.rules.data.points
        if limit != standard and not (self.setting.rules or "game" in self.facts.data):  # It may be a total.
            line = self.facts.lines["points"]
            self.notices.append(f"Line {line} sets the points limit to {limit}. The standard is {standard}.")
        odd_lines = tuple(sorted(self.odd, key=lambda odd: odd.number))
        return Typed(force, (*heading.notices, *self.notices, *misspelled_keys(force)), odd_lines)

    def _heading(self) -> Read:
        return read_heading(YamlFile(self.facts.data, self.file, key_lines=self.facts.lines), self.setting)

    def _less_facts(self) -> list[Row]:
        rest, in_table = [], False
        for row in self.rows:
            in_table = row is self.header or (in_table and bool(row.text))
            try:
                if (in_table and sum(map(bool, row.cells)) > 1) or not self.facts.take(row):
                    rest.append(row)
            except NotUnderstood as odd:
                self._report(row, odd)
            if len(self.odd) >= MOST_ODD_LINES:
                raise self._hopeless()
        return rest

    def _is_field(self, row: Row, force: Force) -> bool:
        try:
            return self.facts.take_field(row, force)
        except NotUnderstood as odd:
            self._report(row, odd)
            return True

    def _read_row(self, row: Row) -> None:
        header, table = self.header, self.table
        if header and row.cells and row.text.casefold() == header.text.casefold():
            self.begun = True
            return
        if header and table and row.cells and row.number > header.number and table.is_spare(row):
            self.spare.append(row.number)
            return
        in_table = header and row.number > header.number and sum(map(bool, row.cells)) > 1
        if (numbers := total_of(row)) is not None and not self.reader.names_kind(row.text):
            self.totals.append((row, numbers))
        elif row.cells and row.text.isdecimal() and self.units:  # A sum under a column.
            self.totals.append((row, [int(row.text[:9])]))
        elif table and in_table:
            self.units.append(table.unit(row))
        else:
            self._read_line(row)
        self.begun |= bool(self.units)

    def _read_line(self, row: Row) -> None:
        reader = self.reader
        opening = None if self.begun or "name" in self.facts.data else _STORY.match(row.text[:200])
        if opening and not reader.looks_like_unit(opening[0]):
            self.facts.take_title(Row(row.number, f"{opening[0]}:"))
            row = replace(row, text=row.text[opening.end() :].strip())
        try:
            self.units += reader.units(row.text)
            return
        except NotUnderstood as odd:
            failure = odd
        self.other_lines += 1
        if self.other_lines > MOST_OTHER_LINES:
            cause = f"the text is over the limit of {MOST_OTHER_LINES} lines that are no units"
            raise ListbuilderError(cause, self.file, row.number)
        label, value = labelled(row)
        fields = (field for option in reader.options for field in reader.form(option.value)[0])
        flag = next((f for f in fields if isinstance(f, Flag) and header_key(f.label) == label), None)
        if flag and value and not reader.looks_like_unit(value):
            self.marks.append((row, flag, value))
        elif self._is_section(row):
            self.begun = True
        elif not reader.looks_like_unit(row.text):
            self._read_remark(row, failure)
        elif not self._read_introduced(row):
            raise failure

    def _read_introduced(self, row: Row) -> bool:
        """A title or heading with its units on the same line: `The Hill Tribe had: a Chief...`."""
        opening, colon, rest = row.text.partition(":")
        if not colon or self.reader.looks_like_unit(opening):
            return False
        lead = Row(row.number, opening + colon)
        if not self._is_section(lead) and (self.begun or "name" in self.facts.data):
            return False
        try:
            units = self.reader.units(rest)
        except NotUnderstood:
            return False
        if not self._is_section(lead):
            if len(units) == 1:
                return False
            self.facts.take_title(lead)
        self.units += units
        return True

    def _read_remark(self, row: Row, failure: NotUnderstood) -> None:
        """A line that is no unit: the title, a heading, a caption above a table, or else an odd line."""
        if not (self.begun or self.odd or "name" in self.facts.data):
            self.facts.take_title(row)
        elif row.heading or row.text.endswith(":") or (self.header and row.number < self.header.number):
            self.facts.put("notes", row.text, row)
            self.notices.append(f"Line {row.number}, {quoted(row.text)}, is kept in the notes as a heading.")
        else:
            raise failure

    def _is_section(self, row: Row) -> bool:
        names = {"units", "models", "roster", self.reader.force.words.unit}
        names |= {option.group for option in self.reader.options if option.group}
        first = not self.begun and "name" not in self.facts.data and not row.text.endswith(":")
        return not first and stem(header_key(row.text)) in {stem(header_key(name)) for name in names}

    def _mark_units(self) -> None:
        """Apply lines such as `Leader: Chief`."""
        for row, flag, name in self.marks:
            named = [
                at
                for at, unit in enumerate(self.units)
                if folded(self.reader.force.unit_name(unit)) == folded(name)
            ]
            if len(named) == 1:
                self.units[named[0]] = self.units[named[0]].with_values({flag.key: True})
            else:
                self._report(row, NotUnderstood(f"which {self.reader.force.words.unit} is {quoted(name)}?"))

    def _report(self, row: Row, odd: NotUnderstood) -> None:
        line = self.lines[row.number - 1]
        fixed = line.replace(odd.typed, odd.meant, 1) if odd.meant and odd.typed in line else ""
        self.odd.append(OddLine(row.number, line, odd.cause, fixed))

    def _hopeless(self) -> ListbuilderError:
        first = self.odd[0]
        cause = f"{first.cause}\n  Reading stopped after {len(self.odd)} odd lines. Is the game right?"
        return ListbuilderError(cause, self.file, first.number)


def _joined(rows: list[Row]) -> list[Row]:
    """Mend sentences that mail has wrapped."""
    result: list[Row] = []
    last = 0
    for row in rows:
        above = (
            result[-1] if result and last == row.number - 1 and not (row.cells or result[-1].cells) else None
        )
        if above and len(above.text) < 2000 and "{" not in above.text and _runs_on(above.text, row.text):
            result[-1] = replace(above, text=f"{above.text} {row.text}")
        else:
            result.append(row)
        last = row.number
    return result


def _runs_on(above: str, below: str) -> bool:
    open_bracket = above.count("(") > above.count(")") and below.count(")") > below.count("(")
    prose = ")" in above and bool(_UNFINISHED.search(above) or below.startswith("("))
    return open_bracket or prose or above.endswith(" with")
