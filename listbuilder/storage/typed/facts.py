"""Lines about the whole list: its title, `Game: ...`, `Limit: 20`."""

import re
from dataclasses import dataclass, field
from typing import Any

from listbuilder.core.force import Force
from listbuilder.core.rules import merged
from listbuilder.storage.house_rules import with_value
from listbuilder.storage.typed.rows import Row, header_key, labelled
from listbuilder.storage.typed.totals import less_points, points_in
from listbuilder.storage.typed.traits import NotUnderstood, Traits, vocabulary
from listbuilder.storage.typed.unit_line import details_of
from listbuilder.storage.typed.words import words_of

_KEYS = {
    **dict.fromkeys(("name", "list", "list name", "title", "army", "army name", "warband"), "name"),
    **dict.fromkeys(("limit", "points limit", "point limit", "agreed points", "size", "game size"), "points"),
    **dict.fromkeys(("colour", "color"), "colour"),
    **dict.fromkeys(("notes", "note"), "notes"),
    **dict.fromkeys(("player", "player name"), "player"),
    **{key: key for key in ("game", "edition", "details")},
    "house rules": "rules",
}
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
        if key is None or (key == "name" and ": " in value):
            return False
        if key == "details":
            for name, detail in details_of(value).items():
                self.put(name, detail, row)
        elif key == "rules":
            self.put(key, details_of(value) if value.casefold() not in ("", "none") else {}, row)
        elif key == "points":
            self.put(key, points_in(value), row)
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
                if setting != "":  # "None" leaves the field out.
                    self.put(key, with_value({}, tuple(path), setting) if path else setting, row)
                return True
        return False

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


def is_fact(text: str) -> bool:
    """Whether a text opens with the label of a fact or a total."""
    label, colon, _ = text[:30].partition(": ")
    return bool(colon) and header_key(label) in (*_KEYS, "points", "total")


def title_of(text: str) -> str:
    """The name in a title such as `Hill Tribe (20 pts)` or `The Hill Tribe had:`."""
    name = less_points(text)
    if name.endswith(":"):
        name = name[:-1].strip()
        name = had[1] if (had := _HAD.fullmatch(name[:200])) else name
    return name
