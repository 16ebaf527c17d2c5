"""What each column of a table holds, by its title and its cells."""

import re
from collections.abc import Sequence
from enum import Enum
from itertools import pairwise

from listbuilder.storage.spelling import plain
from listbuilder.storage.typed.catalogue import Catalogue
from listbuilder.storage.typed.rows import KIND_HEADERS, NAME_HEADERS, Row, header_key
from listbuilder.storage.typed.vocabulary import COUNT_WORDS, EACH, NO, PIECES, POINT_WORDS, TAKEN, YES


class Role(Enum):
    """What a column holds. The value of a cost is what it is the cost of."""

    KIND = "kind"
    NAME = "name"
    COUNT = "count"
    NUMBERING = "numbering"
    OPTIONS = "options"
    NOTES = "notes"
    DETAILS = "details"
    COST = ""
    COST_EACH = "each"
    COST_OF_ROW = "line"
    TAKEN = "taken"
    OTHER = "other"


_ROLES = {
    **dict.fromkeys(("notes", "note", "comment", "comments", "remarks", "description"), Role.NOTES),
    **dict.fromkeys(
        ("options", "upgrades", "equipment", "gear", "wargear", "weapons", "loadout"), Role.OPTIONS
    ),
    **dict.fromkeys(NAME_HEADERS, Role.NAME),
    **dict.fromkeys(("id", "row", "index", "line"), Role.NUMBERING),
    "details": Role.DETAILS,
}
_NUMBER = frozenset({"#", "no", "nr", "num", "number", "n"})
"""These title counts, and the numbers of rows too."""
_STATS = re.compile(r"mov|speed|wound|hp|health|range|armou?r|defen|attack|dice|save|base|level|rank|.{1,2}$")


def columns_of(catalogue: Catalogue, header: Row, body: Sequence[tuple[str, ...]]) -> list[tuple[Role, ...]]:
    """Each column's role. At most one column has two: it may be the count, or not."""
    keys = [header_key(title) for title in header.cells]
    cells = [[row[at] for row in body if at < len(row) and row[at]] for at in range(len(keys))]
    kind_at = _kind_column(catalogue, keys, cells)
    columns: list[tuple[Role, ...]] = [(_role(title),) for title in header.cells]
    columns[kind_at] = (Role.KIND,)
    fields = {
        at for o in catalogue.options for at, key in enumerate(keys) if catalogue.form(o.value)[1].whole(key)
    }
    units = [row for row in body if kind_at < len(row) and catalogue.names_kind(row[kind_at])]
    for at in sorted(range(len(keys)), key=lambda at: keys[at] not in _NUMBER):
        texts = [row[at] for row in units if at < len(row) and row[at]]
        numbers = [int(text) for text in texts if text.isdecimal() and len(text) < 4]
        all_numbers = len(numbers) == len(texts) > 0
        has_count = any(Role.COUNT in roles for roles in columns)
        if keys[at] in _NUMBER or (not keys[at] and all_numbers):
            columns[at] = (Role.NUMBERING,) if has_count else _count_or_numbering(numbers, at, keys[at])
        elif (
            keys[at] in TAKEN
            and texts
            and all(plain(text) in YES | NO for text in texts)
            and not catalogue.exact
        ):
            columns[at] = (Role.TAKEN,)
        elif all_numbers and not has_count and at not in fields and not catalogue.exact:
            if columns[at] == (Role.NAME,) and keys[at] in PIECES | {"troops"}:
                columns[at] = (Role.COUNT,)
            elif columns[at] == (Role.OTHER,) and 1 < max(numbers) < 100 and not _STATS.match(keys[at]):
                columns[at] = (Role.COUNT, Role.OTHER)
    return columns


def _kind_column(catalogue: Catalogue, keys: list[str], cells: list[list[str]]) -> int:
    """Of the columns whose title allows it, the one that names the most kinds."""
    own = (catalogue.force.game.kind_key, catalogue.force.words.kind)
    titled = [at for at, key in enumerate(keys) if key in KIND_HEADERS | NAME_HEADERS]
    titled.sort(key=lambda at: (keys[at] not in own, keys[at] not in KIND_HEADERS, keys[at] == "name"))
    known = {at: sum(map(catalogue.names_kind, cells[at][:50])) for at in titled}
    groups = {header_key(option.group) for option in catalogue.options}
    first = titled[0]
    # Beside a column of units, “Type” may hold the groups that the catalogue puts them in.
    grouped = all(header_key(cell) in groups for cell in cells[first][:50] if catalogue.names_kind(cell))
    best = max(titled, key=lambda at: known[at])
    return best if grouped and not catalogue.exact else first


def _role(title: str) -> Role:
    key = header_key(title)
    words = set(re.findall(r"[a-z]+|#", title[:200].lower()))
    if key in _ROLES and not words & POINT_WORDS:
        return _ROLES[key]
    if words & (POINT_WORDS | {"price"}) or key in ("total", "subtotal", "sum", "line total", "row total"):
        if not words <= POINT_WORDS | EACH | PIECES | {
            "price",
            "total",
            "subtotal",
            "sum",
            "line",
            "row",
            "value",
        }:
            return Role.OTHER
        if words & {"total", "subtotal", "sum", "line", "row"}:
            return Role.COST_OF_ROW
        return Role.COST_EACH if words & EACH else Role.COST
    counting = COUNT_WORDS | _NUMBER | PIECES | {"of", "how", "many", "x", "total", "unit"}
    is_count = words - TAKEN and words <= counting | TAKEN and key not in _NUMBER | {"base", "figures"}
    return Role.COUNT if is_count else Role.OTHER


def _count_or_numbering(numbers: list[int], at: int, key: str) -> tuple[Role, ...]:
    """Rows are numbered in the first column, upwards, though some may have been deleted or sorted since."""
    if len(numbers) < 2 or len(set(numbers)) < len(numbers):
        return (Role.COUNT,) if key else (Role.COUNT, Role.NUMBERING)
    in_turn = numbers[0] < 2 and all(b == a + 1 for a, b in pairwise(numbers))
    if in_turn and (len(numbers) > 3 or (at == 0 and (len(numbers) > 2 or key in ("#", "")))):
        return (Role.NUMBERING,)
    shuffled = len(numbers) > 2 and max(numbers) == len(numbers)
    if key and not shuffled and (at > 0 or numbers != sorted(numbers)):
        return (Role.COUNT,)
    return Role.NUMBERING, Role.COUNT
