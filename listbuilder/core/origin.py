"""Whose word a rule or a number is."""

from enum import StrEnum


class Origin(StrEnum):
    """The author states it; or it is our reading of a gap; or it was made up to have a playable game."""

    AUTHOR = "author"
    RULING = "ruling"
    HOUSE = "house"

    @property
    def mark(self) -> str:
        """The sign that follows such a value, in the window and on paper."""
        return {"author": "", "ruling": "†", "house": "‡"}[self.value]

    @property
    def meaning(self) -> str:
        """The origin in a player's words."""
        return {"author": "the author's rule", "ruling": "our ruling", "house": "house value"}[self.value]


LEGEND = "† our ruling   ‡ house value   unmarked: the author's"
