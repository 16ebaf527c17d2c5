"""Lines about the whole list: its title, `Game: ...`, `Points: 20`, `Total: 18`."""

import re
from dataclasses import dataclass, field
from typing import Any

from listbuilder.core.force import Force
from listbuilder.storage.findings import quoted
from listbuilder.storage.house_rules import merged, with_value
from listbuilder.storage.typed.rows import Row, header_key
from listbuilder.storage.typed.traits import NotUnderstood, Traits, vocabulary
from listbuilder.storage.typed.unit_line import details_of
from listbuilder.storage.typed.words import words_of

_KEYS = {
    **dict.fromkeys(("name", "list", "list name", "title", "army", "warband"), "name"),
    **dict.fromkeys(("points", "limit", "points limit", "point limit", "agreed points", "size"), "points"),
    **dict.fromkeys(("colour", "color"), "colour"),
    **dict.fromkeys(("notes", "note"), "notes"),
    **{key: key for key in ("game", "edition", "player", "details")},
    "house rules": "rules",
}
_POINTS = r"(?:(\d{1,9}) ?(?:/|of) ?)?(\d{1,3}(?:[, ]\d{3})+|\d{1,9})(?:[.,]0+)?[- ]?"
_SIZE = re.compile(rf"[(\[]?{_POINTS}(?:pts?|points?)\b\.?[)\]]?", re.IGNORECASE)
_TOTAL = re.compile(
    r"(?:grand |sub)?(?:totals?|sum|summe|gesamt)\b(?: (?:points|pts|cost|might))?", re.IGNORECASE
)
_HAD = re.compile(r"(?:the |my )?(.+?) (?:had|has|have|was|were|is|consisted of|consists of|fielded)", re.I)


@dataclass
class Facts:
    """The keys of a list file that the lines have given, and the line of each."""

    data: dict[str, Any] = field(default_factory=dict)
    lines: dict[str | int, int] = field(default_factory=dict)

    def take(self, row: Row) -> bool:
        """Read the row if it gives one of the keys that every game shares."""
        label, value = labelled(row)
        key = _KEYS.get(label)
        if key is None and _SIZE.fullmatch(row.text):
            key, value = "points", row.text
        if key is None or (key == "name" and ": " in value):
            return False
        if key == "details":
            for name, detail in details_of(value).items():
                self.put(name, detail, row)
        elif key == "rules":
            self.put(key, details_of(value) if value.casefold() not in ("", "none") else {}, row)
        elif key == "points":
            size = _SIZE.fullmatch(value) or re.fullmatch(_POINTS, value)
            if size is None:
                raise NotUnderstood(f"the points limit must be a whole number, not {quoted(value)}")
            self.put(key, _limit(size), row)
        else:
            self.put(key, value, row)
        return True

    def take_field(self, row: Row, force: Force) -> bool:
        """Read the row if it sets one of the game's own fields of the whole list."""
        label, value = labelled(row)
        for entry in force.lists.list_form(force.roster) if label else ():
            if label == header_key(entry.label):
                traits = Traits(vocabulary([entry]))
                if not traits.read_all(words_of(f"{entry.label}: {value[:500]}")) or not traits.values:
                    return False
                key, *path = entry.key.split(".")
                setting = traits.values[entry.key]
                self.put(key, with_value({}, tuple(path), setting) if path else setting, row)
                return True
        return False

    def take_title(self, row: Row) -> None:
        """Read a title, such as `Hill Tribe (20 pts)` or `The Hill Tribe had:`."""
        name = row.text
        if size := _SIZE.search(name, max(len(name) - 40, 0)) or _SIZE.match(name):
            self.data.setdefault("points", _limit(size))
            self.lines.setdefault("points", row.number)
            name = f"{name[: size.start()].rstrip(' ,:–—-')} {name[size.end() :].lstrip()}".strip()
        if name.endswith(":"):
            name = name[:-1].strip()
            name = had[1] if (had := _HAD.fullmatch(name[:200])) else name
        self.put("name", name, row)

    def put(self, key: str, value: Any, row: Row) -> None:
        """Set a key. Notes and house rules add up; any other key is given once."""
        old = self.data.get(key)
        if key == "notes" and old is not None:
            value = f"{old}\n{value}"
        elif key == "rules" and isinstance(old, dict) and isinstance(value, dict):
            value = merged(old, value)
        elif old not in (None, value):
            raise NotUnderstood(f"the list's {key} was already given on line {self.lines[key]}")
        self.data[key] = value
        self.lines.setdefault(key, row.number)


def labelled(row: Row) -> tuple[str, str]:
    """The label and value of `Label: value`, or of a row with two cells."""
    cells = [cell for cell in row.cells if cell]
    if len(cells) == 2 and ": " not in cells[0]:
        return header_key(cells[0]), cells[1]
    label, colon, value = row.text.partition(":")
    return (header_key(label), value.strip()) if colon and re.fullmatch(r"[\w ]+", label) else ("", "")


def total_of(row: Row) -> list[int] | None:
    """The numbers on a line that states a total."""
    start = _TOTAL.match(row.text)
    if start is None:
        return None
    rest = row.text[start.end() :][:200]
    if not re.match(r"[\s:=,–—-]*(?:$|\d|SUM\()", rest):
        return None
    return [int(number) for number in re.findall(r"(?<![A-Z.\d])\d{1,9}", rest)]


def _limit(size: re.Match[str]) -> int:
    return int(re.sub(r"\D", "", size[2])[:12])
