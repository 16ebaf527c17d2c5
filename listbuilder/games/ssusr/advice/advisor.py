"""Mending, finishing and varying a warband."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace
from random import Random

from listbuilder.core.game import Advice, Fix
from listbuilder.core.roster import MOST_COUNT, Roster, Unit
from listbuilder.core.verdict import Check
from listbuilder.games.ssusr.advice.fighters import Classes, Fighter, fighters_of, with_fighters
from listbuilder.games.ssusr.advice.legal import Mender
from listbuilder.games.ssusr.advice.might import spend
from listbuilder.games.ssusr.advice.repairs import Repairs, with_fair_might
from listbuilder.games.ssusr.advice.themes import Theme, named
from listbuilder.games.ssusr.advice.variation import Variation
from listbuilder.games.ssusr.data import SsusrData
from listbuilder.games.ssusr.lists import SsusrLists

_TRIES = 12


class SsusrAdvice(Advice[SsusrData]):
    """With one stat and a handful of list rules, the nearest legal warband can be worked out exactly."""

    def recruit(self, roster: Roster, theme: str, rng: Random) -> Unit:
        kind = Theme(self.data, theme, rng).choose(list(Classes(self.data).allowed or self.data.classes))
        (fighter,) = named([Fighter(kind, 1)], {unit.name for unit in roster.units}, rng)
        return replace(SsusrLists(self.rules).new_unit(roster, kind), name=fighter.name)

    def repairs(self, roster: Roster, check: Check) -> Iterable[Fix]:
        return Repairs(self.data, roster, self.rules.limit(roster)).of(check.rule)

    def nearest_legal(self, roster: Roster) -> Roster | None:
        limit = self.rules.limit(roster)
        mended = Mender(self.data, limit).nearest(fighters_of(roster))
        if mended is None:
            return None
        return with_fighters(roster, with_fair_might(mended, limit, self.data.lists.might_doubling))

    def finish(self, roster: Roster, theme: str, rng: Random) -> Roster | None:
        """Add fighters up to the theme's number, and give them the points. What is left goes round."""
        limit = self.rules.limit(roster)
        mender, fighters = Mender(self.data, limit), fighters_of(roster)
        least = mender.nearest(fighters)
        if least is None:
            return None
        style = Theme(self.data, theme, rng)
        best = self._spent(least, style, limit)
        sizes = range(len(least), min(self.data.lists.max_fighters, len(least) + limit - _points(least)) + 1)
        for size in sorted(sizes, key=lambda size: abs(size - style.size))[:_TRIES]:
            grown = mender.at_size(fighters, size, style.choose)
            if grown and _harm(fighters, grown) <= _harm(fighters, least):
                grown = self._spent(grown, style, limit)
                if _points(grown) >= _points(best):
                    best = grown
                if _points(grown) == limit:
                    break
        return with_fighters(roster, named(best, {unit.name for unit in roster.units}, rng))

    def _spent(self, fighters: list[Fighter], style: Theme, limit: int) -> list[Fighter]:
        free = {index: style.share(fighter) for index, fighter in enumerate(fighters) if not fighter.locked}
        new = {index: share for index, share in free.items() if fighters[index].row is None}
        for shares in (new, free):
            fighters = spend(fighters, shares, limit, self.data.lists.might_doubling)
        return fighters

    def variation(self, roster: Roster, same_models: bool, rng: Random) -> Roster | None:
        fighters, limit = fighters_of(roster), self.rules.limit(roster)
        if Classes(self.data).allowed:
            for _ in range(_TRIES):
                if varied := Variation(self.data, fighters, limit, rng).made(same_models):
                    return _tidied(with_fighters(roster, varied))
        return None


def _points(fighters: Sequence[Fighter]) -> int:
    return sum(fighter.might for fighter in fighters)


def _harm(before: Sequence[Fighter], after: Sequence[Fighter]) -> int:
    """How many of the player's fighters no longer have their class and Might."""
    old, new = (Counter((f.row, f.kind, f.might) for f in fighters) for fighters in (before, after))
    return (old - new).total()


def _tidied(roster: Roster) -> Roster:
    """Join the unlocked rows that have come to be alike, as many steps split a row again and again."""
    units: list[Unit] = []
    for unit in roster.units:
        for index, earlier in enumerate(units):
            count = earlier.count + unit.count
            if not unit.locked and count <= MOST_COUNT and replace(unit, count=earlier.count) == earlier:
                units[index] = replace(earlier, count=count)
                break
        else:
            units.append(unit)
    return replace(roster, units=tuple(units))
