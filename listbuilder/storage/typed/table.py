"""Units as the rows of a table, with its columns in any order."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from listbuilder.core.forms import Flag, Number
from listbuilder.storage.findings import quoted
from listbuilder.storage.spelling import keys_of, plain
from listbuilder.storage.typed.columns import Role, columns_of
from listbuilder.storage.typed.numbers import Draft, readings_of
from listbuilder.storage.typed.readings import Reading, Trust, left_out
from listbuilder.storage.typed.rows import Row, header_key
from listbuilder.storage.typed.traits import Cost, Meaning, NotUnderstood, Traits, slip
from listbuilder.storage.typed.unit_line import UnitReader, details_of
from listbuilder.storage.typed.vocabulary import HEDGES, LEADER_TITLES, NO, PIECES, POINT_WORDS, TAKEN, YES
from listbuilder.storage.typed.words import words_of

_NOT_TAKEN = left_out("none are taken")
_OWNERS = frozenset({"player", "list", "army", "warband", "side"})
"""Titles of a column that tells several lists apart."""


class TableReader:
    """Reads rows by the titles in a header. A column that nobody knows is kept, as an unknown field."""

    def __init__(self, reader: UnitReader, header: Row, body: Sequence[Row]) -> None:
        self.reader, self.header = reader, header
        self.titles = header.cells
        below = [row.cells for row in body if row.cells and row.number > header.number]
        self.columns = columns_of(reader, header, below)
        self.kind_at = self.columns.index((Role.KIND,))
        self._filled_down = {
            at: cell
            for at, cell in enumerate(below[0][: len(self.titles)] if len(below) > 2 else ())
            if self.columns[at] in ((Role.OTHER,), (Role.NOTES,))
            and cell.isalpha()
            and all(c[at : at + 1] == (cell,) for c in below)
        }
        keys = [header_key(title) for title in self.titles]
        self._is_side_by_side = keys.count(keys[self.kind_at]) > 1
        owners = (at for at, key in enumerate(keys) if key in _OWNERS)
        self._owner_at = next(
            (at for at in owners if len({c[at] for c in below if any(c[at:][:1])}) > 1), None
        )
        self._count_at = self.columns.index((Role.COUNT,)) if (Role.COUNT,) in self.columns else None
        self._writes_ones = self._count_at is not None and any("1" in c[self._count_at :][:1] for c in below)

    def holds(self, row: Row) -> bool:
        """Whether a row is one of the table's, and not a line of text below it."""
        filled = [at for at, cell in enumerate(row.cells) if cell]
        in_its_column = filled == [self.kind_at] and len(row.cells) > 1 and self.reader.kinds.whole(row.text)
        return row.number > self.header.number and bool(len(filled) > 1 or in_its_column)

    def is_spare(self, row: Row) -> bool:
        """Whether a row holds only what a spreadsheet fills down past the units: 0, FALSE, or one word."""
        return all(
            at != self.kind_at and (plain(cell) in NO | {"0"} or self._filled_down.get(at) == cell)
            for at, cell in enumerate(row.cells)
            if cell
        )

    def readings(self, row: Row) -> list[Reading]:
        """Every way to read a row. A cell may say that it is not taken, or that it is another list's."""
        cells = self._in_columns(row.cells)
        if self._is_side_by_side and sum(bool(self.reader.kinds.whole(cell[:60])) for cell in cells) > 1:
            raise NotUnderstood("two tables are side by side: put one below the other")
        readings = self._by_unclear_column(cells)
        if self.reader.exact:
            return readings
        kept = [
            c for c, roles in zip(cells, self.columns, strict=False) if roles[0] in (Role.NOTES, Role.OTHER)
        ]
        if self._owner_at is not None:
            said = f"the {self.titles[self._owner_at].lower()} {quoted(cells[self._owner_at])}"
        elif hedge := next((cell for cell in kept if _is_hedge(cell)), ""):
            said = quoted(hedge)
        else:
            return readings
        question = f"this row has {said}: is it in the list?"
        taken = [replace(reading, question=question).showing(said, "taken") for reading in readings]
        return [*taken, _NOT_TAKEN.showing(said, "not taken")]

    def _by_unclear_column(self, cells: tuple[str, ...]) -> list[Reading]:
        unclear = next((at for at, roles in enumerate(self.columns) if len(roles) > 1), None)
        if unclear is None:
            return list(self._readings(cells, [roles[0] for roles in self.columns]))
        readings = []
        title = quoted(self.titles[unclear])
        for role in self.columns[unclear]:
            roles = [role if at == unclear else roles[0] for at, roles in enumerate(self.columns)]
            for reading in self._readings(cells, roles):
                question = reading.question or f"does the column {title} say how many there are?"
                readings.append(replace(reading, question=question).showing(title, role.name))
        return readings

    def _in_columns(self, cells: tuple[str, ...]) -> tuple[str, ...]:
        """Excel can take the quotation marks off a first cell, and a name's commas then divide it."""
        extra = len(cells) - len(self.titles)
        if extra > 0 and self.columns[:2] == [(Role.NAME,), (Role.KIND,)]:
            kinds = [at for at, cell in enumerate(cells[: extra + 2]) if self.reader.kinds.whole(cell)]
            if kinds == [extra + 1]:
                return ", ".join(cells[: extra + 1]), *cells[extra + 1 :]
        if beyond := [cell for cell in cells[len(self.titles) :] if cell]:
            raise NotUnderstood(
                f"{quoted(beyond[0])} is past the last column: is a comma in a name unquoted?"
            )
        return cells + ("",) * -extra

    def _readings(self, cells: tuple[str, ...], roles: list[Role]) -> Iterator[Reading]:
        filled = [
            (title, role, cell) for title, role, cell in zip(self.titles, roles, cells, strict=False) if cell
        ]
        details = next((details_of(c) for _, role, c in filled if role is Role.DETAILS and c[0] == "{"), {})
        if self.reader.force.game.kind_key in details:
            yield Reading((self.reader.unit_of(details),))
            return
        count = "" if self._count_at is None else cells[self._count_at]
        unticked = Role.TAKEN in roles and plain(cells[roles.index(Role.TAKEN)]) not in YES
        if unticked or re.fullmatch(r"0+([.,]0+)?|[-–—]", count):
            yield _NOT_TAKEN
            return
        draft = self._kind(cells[self.kind_at])
        data: dict[str, Any] = {}
        for title, role, cell in filled:
            self._read_cell(draft, data, title, role, cell)
        draft.details, draft.plural = data | details, False
        costs_nothing = any(cost.points == 0 for cost in draft.traits.costs)
        uncounted = self._count_at is not None and draft.traits.count is None
        if uncounted and costs_nothing:
            yield _NOT_TAKEN
            return
        # A sheet may list all that the game offers, with counts for what is taken.
        on_offer = (
            uncounted and self._writes_ones and not draft.name and not draft.traits.values.keys() & {"leader"}
        )
        if on_offer and not any(cost.per == "line" for cost in draft.traits.costs):
            question = "it has no count: is it in the list?"
            yield from (
                replace(r, question=question).showing("no count", "one")
                for r in readings_of(self.reader, draft)
            )
            yield _NOT_TAKEN.showing("no count", "none")
        else:
            yield from readings_of(self.reader, draft)

    def _read_cell(self, draft: Draft, data: dict[str, Any], title: str, role: Role, cell: str) -> None:
        traits = draft.traits
        if role in (Role.KIND, Role.NUMBERING, Role.TAKEN):
            return
        known = traits.known.whole(header_key(title))
        if meaning := next((meaning for meaning in known if meaning.option is None), None):
            if role is Role.COUNT and isinstance(
                meaning.field, Number
            ):  # “Models”, where units have figures.
                traits.set_count(_count(cell), "loosely")
            else:
                _field(traits, meaning, cell)
        elif known and role is Role.OTHER and plain(cell) in YES | NO and not self.reader.exact:
            traits.add(known[0], plain(cell) in YES)  # A column of ticks for one option.
        elif role is Role.NAME and draft.name in ("", cell):
            draft.name = _less_traits(cell, traits, self.reader.exact)
        elif role is Role.COUNT:
            traits.set_count(
                _count(cell), "loosely" if PIECES & set(header_key(title).split()) - {"units"} else ""
            )
        elif role is Role.OPTIONS:
            _options(traits, cell, cell)
        elif role in (Role.COST, Role.COST_EACH, Role.COST_OF_ROW):
            words = [word for word in words_of(cell[:100]) if word.key not in POINT_WORDS]
            if len(words) == 1 and words[0].kind == "number":
                traits.costs.append(Cost(words[0].number, role.value))
        elif role is Role.NOTES or (role is Role.DETAILS and cell[0] != "{"):
            data["notes"] = f"{data['notes']}\n{cell}" if "notes" in data else cell
            self._heed_note(draft, cell)
        elif role is not Role.DETAILS:
            self._other(data, title, cell)
            self._heed_note(draft, cell)

    def _heed_note(self, draft: Draft, cell: str) -> None:
        """A cell that we only keep may still say who leads, or what a unit carries."""
        leader, key = self.reader.leader, plain(cell[:100])
        if self.reader.exact:
            return
        if leader and (key == plain(leader.label) or (self.reader.titles_lead and key in LEADER_TITLES)):
            if leader.key not in map(header_key, self.titles):
                draft.traits.values[leader.key] = True
        elif (trial := Traits(draft.traits.known)).read_all(words_of(cell[:200])) and (
            trial.values or trial.count
        ):
            draft.doubt(Trust.NEEDS_PROOF, f"is {quoted(cell)} only a note? If not, put it under “Options”")

    def _kind(self, cell: str) -> Draft:
        reader = self.reader
        if kinds := reader.kinds.whole(cell):
            return Draft(kinds[0], Traits(reader.form(kinds[0])[1]))
        if not cell:
            raise NotUnderstood(f"no {reader.force.words.kind} is given")
        try:
            drafts = reader.drafts(cell, dict.fromkeys(keys_of(reader.force.game.unit_model) | {"count"}))
        except NotUnderstood:
            unknown = NotUnderstood(f"there is no {reader.force.words.kind} {quoted(cell)}")
            raise reader.near_miss(cell, words_of(cell[:200])) or unknown from None
        if len(drafts) > 1:
            raise NotUnderstood(f"{quoted(cell)}: give one {reader.force.words.kind} in a row")
        draft = drafts[0]
        if draft.rivals:  # The other cells are read into one draft only.
            draft.rivals = []
            draft.doubt(Trust.NEEDS_ASKING, draft.reading.question)
        return draft

    def _other(self, data: dict[str, Any], title: str, cell: str) -> None:
        key = header_key(title)
        if not key:
            raise NotUnderstood(f"{quoted(cell)} is in a column with no title")
        if key in data:
            raise NotUnderstood(f"two columns are titled {quoted(title)}")
        ticked = key in keys_of(self.reader.force.game.unit_model) | {"locked"} and plain(cell) == "x"
        data[key] = ticked or cell


def _is_hedge(cell: str) -> bool:
    """Whether all that a cell says is “maybe”, “not taken” or the like."""
    keys = {word.key for word in words_of(cell[:100])}
    return bool(keys - NO - TAKEN - {"taken"}) and keys <= HEDGES | TAKEN | {"taken", "out"}


def _field(traits: Traits, meaning: Meaning, cell: str) -> None:
    field, key = meaning.field, plain(cell)
    if isinstance(field, Flag):
        if key not in YES | NO | {plain(field.label), plain(field.label)[:1]}:
            raise NotUnderstood(f"{field.label} must be yes or no, not {quoted(cell)}")
        if key not in NO:
            traits.read(words_of(field.label))
    elif isinstance(field, Number):
        words = [word for word in words_of(cell[:100]) if word.kind != "sign"]
        found = traits.known.at(words, 0)
        words = words[found.end :] if found and found.meanings[0].field == field else words
        if len(words) == 1 and words[0].kind == "number":
            traits.read([*words_of(field.label), *words])
        elif key not in NO:
            raise NotUnderstood(f"{field.label} must be a whole number, not {quoted(cell)}")
    elif key not in ("-", "–", "—", "n/a"):
        _options(traits, f"{field.label}: {cell}", cell)


def _options(traits: Traits, text: str, cell: str) -> None:
    if plain(cell[:9]) in ("-", "–", "—", "n/a", "none") and text == cell:
        return
    loose = len(traits.loose)
    if len(text) > 2000 or traits.read(words_of(f"({text})"), after_kind=True) or traits.loose[loose:]:
        for part in re.split(r"[,;]", cell[:2000])[:20]:
            part = part.strip()
            if not traits.known.whole(part) and (near := slip(part, traits.known.names)):
                raise near
        raise NotUnderstood(f"{quoted(cell)} is not understood")


def _count(cell: str) -> float:
    words = [word for word in words_of(cell[:100]) if word.key != "x"]
    if len(words) != 1 or words[0].kind != "number":
        raise NotUnderstood(f"the count must be a whole number, not {quoted(cell)}")
    return words[0].number


def _less_traits(name: str, traits: Traits, exact: bool) -> str:
    """A name, less an ending such as `(Leader)` or `x3`, which is read."""
    if not exact and traits.count is None and (opening := re.match(r"(\d\d?) ?[x×] (?=\w)", name)):
        traits.set_count(int(opening[1]))
        name = name[opening.end() :]
    ending = re.search(r" ?[(\[][^()\[\]]{1,60}[)\]]$| [x×] ?\d+$", name[-70:])
    if ending and any(word.kind == "word" for word in words_of(ending[0])):
        trial = Traits(traits.known)
        if trial.read_all(words_of(ending[0])) and not trial.loose and (trial.values or trial.count):
            traits.read(words_of(ending[0]))
            return name.removesuffix(ending[0]).strip()
    return name
