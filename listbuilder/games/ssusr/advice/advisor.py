"""Mending, finishing and varying a warband."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import replace
from random import Random

from listbuilder.core.game import Advice, Fix
from listbuilder.core.origin import Origin
from listbuilder.core.roster import MOST_COUNT, Roster, Unit
from listbuilder.core.verdict import Check
from listbuilder.core.words import counted, nearest
from listbuilder.games.ssusr.advice.fighters import Classes, Fighter, fighters_of, with_fighters
from listbuilder.games.ssusr.advice.legal import Mender
from listbuilder.games.ssusr.advice.might import spend
from listbuilder.games.ssusr.advice.repairs import Repairs, with_fair_might
from listbuilder.games.ssusr.advice.themes import Theme, named
from listbuilder.games.ssusr.advice.variation import Variation
from listbuilder.games.ssusr.advice.weak import with_few_weak
from listbuilder.games.ssusr.archetypes import side_rules
from listbuilder.games.ssusr.data import SsusrData, archetype_name
from listbuilder.games.ssusr.lists import SsusrLists

_TRIES = 12


class SsusrAdvice(Advice[SsusrData]):
    """With one stat and a handful of list rules, the nearest legal warband can be worked out exactly."""

    def _data(self, roster: Roster) -> SsusrData:
        """The rules with the list's archetype counted."""
        return side_rules(self.rules, roster).data

    def recruit(self, roster: Roster, theme: str, rng: Random) -> Unit:
        data = self._data(roster)
        kind = Theme(data, theme, rng).choose(list(Classes(data).allowed or data.classes))
        (fighter,) = named([Fighter(kind, 1)], {unit.name for unit in roster.units}, rng)
        return replace(SsusrLists(self.rules).new_unit(roster, kind), name=fighter.name)

    def repairs(self, roster: Roster, check: Check) -> Iterable[Fix]:
        if check.rule == "weak-max":
            yield from self._fewer_weak(roster)
        elif check.rule != "archetype":
            rule = "banned" if check.rule == "archetype-classes" else check.rule
            yield from Repairs(self._data(roster), roster, self.rules.limit(roster)).of(rule)
        elif guess := self.data.lists.archetypes and nearest(archetype_name(roster), self.data.archetypes):
            yield Fix(f"Change the archetype to {guess}", roster.with_values({"archetype": guess}))
        if check.origin is Origin.HOUSE and archetype_name(roster):
            yield Fix("Play without an archetype", roster.with_values({"archetype": None}))

    def _fewer_weak(self, roster: Roster) -> Iterator[Fix]:
        fighters, limit, rules = fighters_of(roster), self.rules.limit(roster), self._data(roster).lists
        over = sum(fighter.might == 1 for fighter in fighters) - rules.weak_max
        if raised := with_few_weak(fighters, rules, limit):
            paid = ", from the strongest" if _points(fighters) + over > _points(raised) else ""
            yield Fix(f"Raise {counted(over, 'fighter')} to Might 2{paid}", with_fighters(roster, raised))
        weak = [i for i, f in enumerate(fighters) if f.might == 1 and not (f.locked or f.leader)]
        if len(weak) >= over:
            gone = set(weak[-over:])
            kept = (fighter for index, fighter in enumerate(fighters) if index not in gone)
            yield Fix(f"Remove {counted(over, 'fighter')} of Might 1", with_fighters(roster, kept))

    def _allowed(self, roster: Roster) -> Roster:
        """The list without an archetype that it may not have, and with a misspelled one put right."""
        name = archetype_name(roster)
        meant = nearest(name, self.data.archetypes) if name and self.data.lists.archetypes else None
        if meant and self.data.bans(meant):
            meant = None
        return roster if (meant or "") == name else roster.with_values({"archetype": meant})

    def nearest_legal(self, roster: Roster) -> Roster | None:
        roster, limit = self._allowed(roster), self.rules.limit(roster)
        mended = Mender(self._data(roster), limit).nearest(fighters_of(roster))
        if mended is None:
            return None
        return with_fighters(roster, with_fair_might(mended, limit, self.data.lists.might_doubling))

    def share_out(self, roster: Roster, newcomers: Collection[int]) -> Fix | None:
        return Repairs(self._data(roster), roster, self.rules.limit(roster)).sharing(newcomers)

    def finish(self, roster: Roster, theme: str, rng: Random) -> Roster | None:
        """Add fighters up to the theme's number, and give them the points. What is left goes round."""
        roster, limit = self._allowed(roster), self.rules.limit(roster)
        data = self._data(roster)
        mender, fighters = Mender(data, limit), fighters_of(roster)
        least = mender.nearest(fighters)
        if least is None:
            return None
        style = Theme(data, theme, rng)
        best = self._spent(least, style, limit)
        sizes = range(len(least), min(data.lists.max_fighters, len(least) + limit - _points(least)) + 1)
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
        data = self._data(roster)
        if Classes(data).allowed:
            for _ in range(_TRIES):
                if varied := Variation(data, fighters, limit, rng).made(same_models):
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
