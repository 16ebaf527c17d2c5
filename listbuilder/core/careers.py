"""What a campaign does to a list from game to game. All of it is house rules."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from listbuilder.core.content import Block, Text
from listbuilder.core.forms import PickOne, value_of
from listbuilder.core.game import Lists
from listbuilder.core.origin import Origin
from listbuilder.core.roster import Career, Roster, Unit
from listbuilder.core.words import listed


@dataclass(frozen=True)
class Deed:
    """What one miniature did in one game, and what its D6 showed afterwards."""

    fell: bool
    kills: int
    die: int


@dataclass(frozen=True)
class Fate:
    """A miniature after a game, or None if it is dead, and what has happened to it in a few words."""

    unit: Unit | None
    news: str = ""


class Careers:
    """A game in which miniatures only keep count of their games and kills. Each row holds one of them."""

    rolls = False
    """Whether a die is rolled for each miniature after a game."""

    def __init__(self, lists: Lists[Any]) -> None:
        self.lists = lists

    def follows(self, roster: Roster, unit: Unit) -> bool:
        """Whether such a unit has a career at all."""
        return True

    def single(self, unit: Unit, copy: int) -> Unit:
        """One of a row's miniatures, as a row of its own."""
        return replace(unit, count=1)

    def after(self, roster: Roster, unit: Unit, deed: Deed) -> Fate:
        """What comes of a game. The unit's games and kills are already counted."""
        return Fate(unit)

    def as_recruited(self, roster: Roster, unit: Unit) -> Unit:
        """The unit less all that its career has given it."""
        return replace(unit, career=None)

    def regrouped(self, roster: Roster, games: int) -> Roster:
        """The list, with its `points` set, made ready for the next game after so many."""
        return roster

    def help_for(self, roster: Roster, enemy: Roster, wins_behind: int) -> tuple[Roster, str]:
        """The list with any help that it gets as the underdog, and that help in a few words."""
        return roster, ""

    def rules_page(self) -> Sequence[Block]:
        """The campaign's rules, to fit one page."""
        return [Text("Record", "Each card shows its miniature's games and kills.", Origin.HOUSE)]


class Promotions(Careers):
    """Units climb the author's levels, which are the options of their field `key`, the lowest first."""

    def __init__(self, lists: Lists[Any], key: str, levels: Sequence[str], experience: int) -> None:
        super().__init__(lists)
        self._key, self._levels, self._experience = key, levels, experience

    def follows(self, roster: Roster, unit: Unit) -> bool:
        return self._level(roster, unit) is not None

    def after(self, roster: Roster, unit: Unit, deed: Deed) -> Fate:
        career, level = unit.career or Career(), self._level(roster, unit)
        if deed.fell or level is None:
            return Fate(unit)
        career = replace(career, experience=career.experience + (2 if deed.kills else 1))
        if career.experience < self._experience * (career.gained + 1) or level + 1 == len(self._levels):
            return Fate(replace(unit, career=career))
        unit = replace(unit, career=replace(career, gained=career.gained + 1))
        return Fate(
            unit.with_values({self._key: self._levels[level + 1]}), f"is now {self._levels[level + 1]}"
        )

    def as_recruited(self, roster: Roster, unit: Unit) -> Unit:
        level = self._level(roster, unit)
        if unit.career and unit.career.gained and level is not None:
            unit = unit.with_values({self._key: self._levels[max(level - unit.career.gained, 0)]})
        return super().as_recruited(roster, unit)

    def rules_page(self) -> Sequence[Block]:
        gains = "A unit that survives a game gains 1 experience, or 2 if it has destroyed an enemy."
        levels = (
            f"For every {self._experience} experience it goes up one of the author's levels: "
            f"{listed(self._levels)}. The list's points limit grows by what that costs."
        )
        texts = {"Experience": f"{gains} One that fell comes back, and gains none.", "Levels": levels}
        return [*super().rules_page(), *(Text(title, body, Origin.HOUSE) for title, body in texts.items())]

    def _level(self, roster: Roster, unit: Unit) -> int | None:
        for field in self.lists.unit_form(roster, unit):
            if field.key == self._key and isinstance(field, PickOne):
                level = value_of(field, unit.values)
                return self._levels.index(level) if level in self._levels else None
        return None
