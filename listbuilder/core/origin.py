"""Whose word a rule or a number is."""

import re
from enum import StrEnum


class Origin(StrEnum):
    """The author states it; or it is our reading of a gap; or it was made up to have a playable game."""

    AUTHOR = "author"
    RULING = "ruling"
    HOUSE = "house"

    @property
    def mark(self) -> str:
        """The sign that follows such a value, on sheets and in the rules reader."""
        return {"author": "", "ruling": "†", "house": "‡"}[self.value]

    @property
    def meaning(self) -> str:
        """The origin in a player's words."""
        return {"author": "the author's rule", "ruling": "our ruling", "house": "house value"}[self.value]


LEGEND = "† our ruling   ‡ house value   unmarked: the author's"

_BY_MARK = {origin.mark: origin for origin in Origin if origin.mark}
_MARK = re.compile(f"[{''.join(_BY_MARK)}]")


def origins_in(text: str) -> set[Origin]:
    """The origins that a text marks."""
    return {_BY_MARK[mark] for mark in _MARK.findall(text)}


def unmarked(text: str) -> str:
    """The text without its marks, for cards and controls, where `4+‡` would read as `4++`."""
    return _MARK.sub("", text)


def set_apart(text: str) -> str:
    """The text with a space before each mark, for a roll that must keep its mark: `4+ ‡`."""
    return _MARK.sub(lambda found: f"\N{NO-BREAK SPACE}{found[0]}", text)


def in_words(text: str) -> str:
    """The text with each mark spelled out: `4+ (house value)`."""
    return _MARK.sub(lambda found: f" ({_BY_MARK[found[0]].meaning})", text)
