"""One text read as one list: its facts, its passages, and the points that it states."""

import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from itertools import pairwise
from pathlib import Path

from listbuilder.core.errors import ListbuilderError
from listbuilder.core.force import Force
from listbuilder.core.roster import Unit
from listbuilder.storage.findings import quoted
from listbuilder.storage.games import Read, Setting
from listbuilder.storage.limits import MOST_ODD_LINES
from listbuilder.storage.list_file import misspelled_keys, read_heading, with_units
from listbuilder.storage.typed.asides import doubt_asides
from listbuilder.storage.typed.evidence import weigh
from listbuilder.storage.typed.facts import Facts, is_fact
from listbuilder.storage.typed.items import Item, hopeless, items_of, joined
from listbuilder.storage.typed.outline import relate
from listbuilder.storage.typed.phrases import choices
from listbuilder.storage.typed.readings import Answers, Passage, Reading, Trust, left_out
from listbuilder.storage.typed.remarks import read_remarks
from listbuilder.storage.typed.result import Typed
from listbuilder.storage.typed.rows import Row, rows_of
from listbuilder.storage.typed.table import TableReader
from listbuilder.storage.typed.totals import Points, Stated, stated_beside, stated_in
from listbuilder.storage.typed.traits import NotUnderstood
from listbuilder.storage.typed.unit_line import UnitReader
from listbuilder.storage.typed.wrapping import Line
from listbuilder.storage.yaml_text import YamlFile

OUR_TOTAL = re.compile(r"Total:\** [\d,]+ of [\d,]+ points\. (?:Legal|Illegal)")
_LEADER = re.compile(r"^(?!.*\b(?:i|my|you)\b).*\bleader\b", re.I)


class Document:
    """Facts are read first, wherever they stand, since the game and its rules decide what a unit is.

    Units that are quoted as deeply as `quoted_from` may or may not be in the list.
    """

    def __init__(
        self,
        lines: list[Line],
        setting: Setting,
        file: Path | str | None,
        exact: bool = False,
        quoted_from: int = 0,
    ) -> None:
        self.setting, self.file, self.quoted_from = setting, file, quoted_from
        self.facts = Facts()
        self.stated: list[Stated] = []
        self.passages = [
            Passage(line.number, line.number, line.typed, [left_out(line.wrapping)])
            for line in lines
            if line.wrapping
        ]
        self.is_ours = exact or any(OUR_TOTAL.search(line.text[:200]) for line in lines)
        rows, self.header = rows_of(
            [line for line in lines if line.wrapping not in ("a comment", "struck out")]
        )
        rows = self._less_facts(joined(rows))
        force = self._heading().force
        self.rows = [row for row in rows if not self._is_field(row, force)]
        titles_lead = not exact and not any(_LEADER.match(row.text[:500]) for row in self.rows)
        self.reader = UnitReader(self._heading().force, exact, titles_lead)

    def lines_of_units(self, lines: Iterable[Line]) -> int:
        """How many of these lines hold units, as far as can be told without reading them."""
        texts = [line.text for line in lines if self.reader.names_kind(line.text)][:100]
        return sum(
            not re.search(r"\?|\b(?:i|you|your|the|that)\b(?![^(]*\))", text) or bool(re.search(r"\d", text))
            for text in texts
        )

    def read(self, answers: Answers) -> Typed:
        """The list, with the player's answers to earlier doubts."""
        items = self._items()
        above = [item for item in items if item.opening]
        beside = (stated_beside(replace(item.row, text=item.opening)) for item in above)
        first = next((item.row.number for item in items if item.is_units and not item.opening), 0)
        force = self.reader.force
        given = "points" in self.facts.data or bool(self.setting.rules)
        stated = sorted([*filter(None, beside), *self.stated], key=lambda each: each.row.number)
        points = Points(stated, first, force.rules.limit(force.roster), given, self.is_ours)

        self._add(map(self._passage, items))
        # A choice is evidence of what other lines mean. An edit is not, so it comes after the weighing.
        self._answer({p.key: a for p in self.passages if (a := answers.get(p.key)) and _is_choice(a, p)})
        if sum(not passage.readings for passage in self.passages) >= MOST_ODD_LINES:
            odd = next(passage for passage in self.passages if not passage.readings)
            raise hopeless(odd.doubt, self.file, odd.number)
        fitted = weigh(self.passages, self.reader.price, points.total, points.limit, points.is_agreed)
        notices = [
            f"Line {each.number} was read as {quoted(choices(force, each.readings)[0])}, to fit the limit."
            for each in fitted
        ]
        self._answer(answers)
        self._add(points.questions(self.passages, self.reader.price))
        self._answer(answers)
        return self._typed([*notices, *points.notices], points.differs)

    def _items(self) -> list[Item]:
        reader, header = self.reader, self.header
        rows = self._less_points(self.rows)
        table = TableReader(reader, header, rows) if header else None
        rows = [
            row
            for row in rows
            if not (header and row.cells and row.text.casefold() == header.text.casefold())
        ]
        items = items_of(rows, reader, table, self.file)
        if not reader.exact:
            relate(items, reader)
        read_remarks(items, reader, "name" in self.facts.data, header.number if header else 0)
        if not reader.exact:
            doubt_asides(items, reader, self.quoted_from)
        return items

    def _passage(self, item: Item) -> Passage:
        row, readings, question = item.row, item.readings, ""
        if self.is_ours:  # Its costs were right when we wrote them, and say nothing of edits since.
            readings = [replace(reading, clash="") for reading in readings]
        if not readings and item.failure:
            failure, readings = item.failure, []
            if item.in_table and self.header and failure.meant:
                cells = tuple(cell.replace(failure.typed, failure.meant, 1) for cell in row.cells)
                readings = self._suggested_cells(replace(row, cells=cells), failure)
            elif not item.in_table:
                failure, readings = self.reader.suggestions(row.text, failure)
            question = failure.cause
        return Passage(row.number, row.number + row.more_lines, row.line.typed, readings, question)

    def _suggested_cells(self, row: Row, failure: NotUnderstood) -> list[Reading]:
        assert self.header
        try:
            readings = TableReader(self.reader, self.header, self.rows).readings(row)
        except NotUnderstood:
            return []
        return [reading.doubted(Trust.NEEDS_ASKING, failure.cause) for reading in readings]

    def _add(self, passages: Iterable[Passage]) -> None:
        self.passages = sorted([*self.passages, *passages], key=lambda passage: passage.number)
        seen: Counter[str] = Counter()
        for passage in self.passages:
            passage.key = passage.text, seen[passage.text]
            seen[passage.text] += 1

    def _answer(self, answers: Answers) -> None:
        for passage in self.passages:
            if answer := answers.get(passage.key):
                passage.readings, passage.question = [replace(answer, trust=Trust.PLAIN, clash="")], ""
                passage.is_answered = True

    def _typed(self, notices: list[str], total_differs: bool) -> Typed:
        units: list[Unit] = []
        for passage in self.passages:
            if reading := passage.chosen:
                units += reading.units
                for key, value in reading.facts.items():
                    self.facts.data.setdefault(key, value)
                    self.facts.lines.setdefault(key, passage.number)
        heading = self._heading()
        force = with_units(heading.force, units, YamlFile({}, self.file))
        names_game = "game" in self.facts.data
        if not (units or names_game or any(p.chosen is None or p.is_answered for p in self.passages)):
            raise ListbuilderError(
                f"no {force.words.unit} of {force.rules.book.title} is listed here", self.file
            )
        for key in () if names_game else ("name", "player"):
            value = str(self.facts.data.get(key, ""))
            if self.reader.looks_like_unit(value) or (key == "name" and self.reader.names_kind(value)):
                notices.append(f"Line {self.facts.lines[key]}: {quoted(value)} was read as the list's {key}.")
        limit, standard = force.verdict.limit, force.rules.data.points
        if limit != standard and not (self.setting.rules or names_game):
            line = self.facts.lines["points"]
            notices.append(f"Line {line} sets the points limit to {limit}. The standard is {standard}.")
        return Typed(
            force, (*heading.notices, *notices, *misspelled_keys(force)), tuple(self.passages), total_differs
        )

    def _heading(self) -> Read:
        return read_heading(YamlFile(self.facts.data, self.file, key_lines=self.facts.lines), self.setting)

    def _less_facts(self, rows: list[Row]) -> list[Row]:
        rest, in_table = [], False
        for row in rows:
            in_table = row is self.header or (in_table and bool(row.text))
            if row.cells[1:2] == ("",) and is_fact(row.cells[0]):  # A column was filled down beside it.
                row = replace(row, text=row.cells[0], cells=row.cells[:1])
            above_header = self.header and row.number < self.header.number and row.cells[:1] == ("Details",)
            try:
                if (in_table and sum(map(bool, row.cells)) > 1) or above_header or not self.facts.take(row):
                    rest.append(row)
            except NotUnderstood as odd:
                self._report(row, odd)
        return rest

    def _is_field(self, row: Row, force: Force) -> bool:
        try:
            first = replace(row, text=row.cells[0], cells=()) if row.cells[1:2] == ("",) else row
            return self.facts.take_field(first, force)
        except NotUnderstood as odd:
            self._report(row, odd)
            return True

    def _less_points(self, rows: list[Row]) -> list[Row]:
        """Take out the lines that state points. Several straight under units are those units' costs."""
        found = {}
        for row in rows:
            try:
                if row.text and (stated := stated_in(row)) and not self.reader.names_kind(row.text):
                    found[row.number] = stated
            except NotUnderstood as odd:
                self._report(row, odd)
                found[row.number] = Stated(row)
        sizes = [each.row for each in found.values() if each.spent is None and each.size is not None]
        under = [
            row.number
            for above, row in pairwise(rows)
            if row in sizes and above.text and above.number not in found
        ]
        first = next((row.number for row in rows if self.reader.names_kind(row.text)), 0)
        under = [number for number in under if number > first]
        for number in under if len(under) > 1 else ():
            del found[number]
        self.stated = list(found.values())
        return [replace(row, text="", cells=()) if row.number in found else row for row in rows]

    def _report(self, row: Row, odd: NotUnderstood) -> None:
        self.passages.append(Passage(row.number, row.number + row.more_lines, row.line.typed, [], odd.cause))
        if sum(not passage.readings for passage in self.passages[-MOST_ODD_LINES:]) >= MOST_ODD_LINES:
            raise hopeless(odd.cause, self.file, row.number)


def _is_choice(answer: Reading, passage: Passage) -> bool:
    return not passage.readings or any(answer.units == reading.units for reading in passage.readings)
