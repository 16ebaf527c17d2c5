"""Units as the rows of a table, with its columns in any order."""

import re
from collections.abc import Sequence
from typing import Any

from listbuilder.core.forms import Flag, Number
from listbuilder.core.roster import Unit
from listbuilder.storage.findings import quoted
from listbuilder.storage.spelling import keys_of, plain
from listbuilder.storage.typed.rows import KIND_HEADERS, NAME_HEADERS, Row, header_key
from listbuilder.storage.typed.traits import (
    COUNT_WORDS,
    NO,
    POINT_WORDS,
    YES,
    Meaning,
    NotUnderstood,
    Traits,
    slip,
)
from listbuilder.storage.typed.unit_line import Draft, UnitReader, details_of
from listbuilder.storage.typed.words import words_of

_NUMBERING = frozenset({"", "#", "no", "nr", "num", "number", "id", "row", "index"})
_ROLES = {
    **dict.fromkeys(COUNT_WORDS | {"#", "no", "nr", "num", "x", "models", "how many"}, "count"),
    **dict.fromkeys(POINT_WORDS | {"total", "subtotal", "total points", "points each", "price"}, "skip"),
    **dict.fromkeys(("notes", "note", "comment", "comments", "remarks", "description"), "notes"),
    **dict.fromkeys(("options", "upgrades", "equipment", "gear", "wargear", "weapons", "loadout"), "options"),
    **dict.fromkeys(NAME_HEADERS, "name"),
    "details": "details",
}


class TableReader:
    """Reads rows by the titles in a header. A column that nobody knows is kept, as an unknown field."""

    def __init__(self, reader: UnitReader, header: Row, body: Sequence[Row]) -> None:
        self.reader = reader
        self.titles = header.cells
        keys = [header_key(title) for title in self.titles]
        game = reader.force.game
        own = (game.kind_key, reader.force.words.kind)
        kinds = [k for k in keys if k in own] or [k for k in keys if k in KIND_HEADERS]
        names = [k for k in keys if k in NAME_HEADERS]
        self.kind_at = keys.index((kinds or [k for k in names if k != "name"] or names)[0])
        self.roles = []
        for at, key in enumerate(keys):
            cells = [row.cells[at] for row in body if at < len(row.cells) and row.cells[at].isdecimal()]
            first = int(cells[0][:9]) if cells else 0
            numbering = len(cells) > 1 and first < 2 and cells == [str(first + n) for n in range(len(cells))]
            self.roles.append("skip" if key in _NUMBERING and numbering else _ROLES.get(key, ""))
        below = [row.cells for row in body if row.cells and row.number > header.number]
        self._filled_down = {
            at: cell
            for at, cell in enumerate(below[0][: len(keys)] if len(below) > 2 else ())
            if self.roles[at] in ("", "notes")
            and cell.isalpha()
            and all(c[at : at + 1] == (cell,) for c in below)
        }

    def is_spare(self, row: Row) -> bool:
        """Whether a row holds only what a spreadsheet fills down past the units: 0, FALSE, or one word."""
        return all(
            at != self.kind_at and (plain(cell) in NO | {"0"} or self._filled_down.get(at) == cell)
            for at, cell in enumerate(row.cells)
            if cell
        )

    def unit(self, row: Row) -> Unit:
        """The unit in a row."""
        if extra := [cell for cell in row.cells[len(self.titles) :] if cell]:
            raise NotUnderstood(f"{quoted(extra[0])} is past the last column: is a comma in a name unquoted?")
        columns = enumerate(zip(self.titles, self.roles, row.cells, strict=False))
        cells = [(title, role, cell) for at, (title, role, cell) in columns if cell and at != self.kind_at]
        details = next(
            (details_of(cell) for _, role, cell in cells if role == "details" and cell[0] == "{"), {}
        )
        if self.reader.force.game.kind_key in details:
            return self.reader.unit_of(details)
        draft = self._kind(row.cells[self.kind_at] if self.kind_at < len(row.cells) else "")
        data: dict[str, Any] = {}
        for title, role, cell in cells:
            known = draft.traits.known.whole(header_key(title))
            if meaning := next((meaning for meaning in known if meaning.option is None), None):
                _field(draft.traits, meaning, cell)
            elif role == "name" and not draft.name:
                draft.name = _less_traits(cell, draft.traits)
            elif role == "count":
                draft.traits.set_count(_count(cell))
            elif role == "options":
                _options(draft.traits, cell, cell)
            elif role == "notes" or (role == "details" and cell[0] != "{"):
                data["notes"] = f"{data['notes']}\n{cell}" if "notes" in data else cell
            elif role not in ("skip", "details"):
                self._other(data, title, cell)
        return self.reader.finished(draft, data | details)

    def _kind(self, cell: str) -> Draft:
        reader = self.reader
        if kinds := reader.kinds.whole(cell):
            return Draft(kinds[0], Traits(reader.form(kinds[0])[1]))
        if not cell:
            raise NotUnderstood(f"no {reader.force.words.kind} is given")
        try:
            drafts = reader.drafts(cell, dict.fromkeys(keys_of(reader.force.game.unit_model) | {"count"}))
        except NotUnderstood as odd:
            unknown = NotUnderstood(f"there is no {reader.force.words.kind} {quoted(cell)}")
            raise odd if odd.meant else unknown from None
        if len(drafts) > 1:
            raise NotUnderstood(f"{quoted(cell)}: give one {reader.force.words.kind} in a row")
        return drafts[0]

    def _other(self, data: dict[str, Any], title: str, cell: str) -> None:
        key = header_key(title)
        if not key:
            raise NotUnderstood(f"{quoted(cell)} is in a column with no title")
        if key in data:
            raise NotUnderstood(f"two columns are titled {quoted(title)}")
        ticked = key in keys_of(self.reader.force.game.unit_model) | {"locked"} and plain(cell) == "x"
        data[key] = ticked or cell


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
    if len(text) > 2000 or traits.read(words_of(text)) or traits.bare:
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


def _less_traits(name: str, traits: Traits) -> str:
    """A name, less an ending such as `(Leader)` or `x3`, which is read."""
    ending = re.search(r" ?[(\[][^()\[\]]{1,60}[)\]]$| [x×] ?\d+$", name[-70:])
    if ending and any(word.kind == "word" for word in words_of(ending[0])):
        trial = Traits(traits.known)
        if trial.read_all(words_of(ending[0])) and not trial.bare and (trial.values or trial.count):
            traits.read(words_of(ending[0]))
            return name.removesuffix(ending[0]).strip()
    return name
