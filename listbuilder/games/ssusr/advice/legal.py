"""The nearest legal warband, worked out exactly.

Nearest means, in this order: the fewest fighters removed or added; the fewest changes of class; the leader
kept; the least change in Might, where a removed fighter loses all of its Might. A limit on fighters of
Might 1 is met last, so under it the change in Might is small but not always the least.
"""

from collections.abc import Callable, Sequence
from dataclasses import replace

from listbuilder.games.ssusr.advice.fighters import Classes, Fighter
from listbuilder.games.ssusr.advice.might import fit_might
from listbuilder.games.ssusr.advice.weak import with_few_weak
from listbuilder.games.ssusr.data import SsusrData

Choose = Callable[[Sequence[str]], str]
"""Picks a newcomer's class among those that there is room for."""


class _Room:
    """How many more fighters of each tier a warband of this size can take."""

    def __init__(self, data: SsusrData, size: int) -> None:
        self._others = size // 2 if data.lists.basic_half else size
        self._rare = data.lists.rare_max

    @property
    def tiers(self) -> tuple[str, ...]:
        if self._others < 1:
            return ("Basic",)
        return ("Basic", "Special", "Rare") if self._rare > 0 else ("Basic", "Special")

    def take(self, tier: str) -> bool:
        if tier not in self.tiers:
            return False
        self._others -= tier != "Basic"
        self._rare -= tier == "Rare"
        return True


class Mender:
    """Makes fighters legal under one set of rules and one points limit."""

    def __init__(self, data: SsusrData, limit: int) -> None:
        self._data = data
        self._limit = limit
        self._classes = Classes(data)

    def nearest(self, fighters: Sequence[Fighter]) -> list[Fighter] | None:
        """The nearest legal warband, if the locked fighters and the rules leave any."""
        rules = self._data.lists
        sizes = range(rules.min_fighters, min(rules.max_fighters, self._limit) + 1)
        mended = (
            self.at_size(fighters, size) for size in sorted(sizes, key=lambda n: abs(n - len(fighters)))
        )
        return next(filter(None, mended), None)

    def at_size(
        self, fighters: Sequence[Fighter], size: int, choose: Choose = lambda classes: classes[0]
    ) -> list[Fighter] | None:
        """The nearest legal warband of this many fighters, if there is one."""
        locked = [fighter for fighter in fighters if fighter.locked]
        places = size - len(locked)
        if places < 0 or not self._affordable(locked, places):
            return None
        free = sorted((f for f in fighters if not f.locked), key=lambda fighter: -fighter.might)
        if self._data.lists.leader and not any(fighter.leader for fighter in locked):
            leader = next((index for index, fighter in enumerate(free) if fighter.leader), 0)
            free[:0] = [free.pop(leader)] if free else []
        chosen = self._with_classes(locked, free, size, choose)
        led = chosen and self._with_leader(chosen)
        fitted = fit_might(led, self._limit, self._data.lists.might_doubling) if led else None
        return fitted and with_few_weak(fitted, self._data.lists, self._limit)

    def _affordable(self, locked: Sequence[Fighter], places: int) -> bool:
        mights = sorted([fighter.might for fighter in locked] + [1] * places, reverse=True)
        if self._data.lists.might_doubling and len(mights) > 1 and mights[0] >= 2 * mights[1]:
            return places > 0 and sum(mights) + mights[0] // 2 <= self._limit
        return sum(mights) <= self._limit

    def _room(self, locked: Sequence[Fighter], size: int) -> _Room | None:
        room = _Room(self._data, size)
        return room if all(room.take(self._classes.tier(fighter.kind)) for fighter in locked) else None

    def _with_classes(
        self, locked: Sequence[Fighter], free: Sequence[Fighter], size: int, choose: Choose
    ) -> list[Fighter] | None:
        """Keep the first fighters that fit. The tiers' limits nest, so taking them greedily is exact."""
        room, trial = self._room(locked, size), self._room(locked, size)
        if room is None or trial is None:
            return None
        places = min(size - len(locked), len(free))
        tiers = {kind: self._classes.tier(kind) for kind in {fighter.kind for fighter in free}}
        changes = max(places - sum(trial.take(tiers[fighter.kind]) for fighter in free), 0)
        kept: list[Fighter] = []
        misfits: list[int] = []
        for fighter in free:
            if len(kept) == places:
                break
            if room.take(tiers[fighter.kind]):
                kept.append(fighter)
            elif len(misfits) < changes:
                misfits.append(len(kept))
                kept.append(fighter)
        for index in (*misfits, *range(places, size - len(locked))):
            options = self._classes.of_tiers(room.tiers)
            if not options:
                return None
            if index < places:
                kept[index] = replace(
                    kept[index], kind=self._classes.most_like(kept[index].kind, room.tiers)[0]
                )
            else:
                kept.append(Fighter(choose(options), 1))
            room.take(self._classes.tier(kept[index].kind))
        return [*locked, *kept]

    def _with_leader(self, fighters: list[Fighter]) -> list[Fighter] | None:
        """Locked fighters come first, then the others in the order of their claim to lead."""
        if not self._data.lists.leader:
            return fighters
        claimants = [i for i, fighter in enumerate(fighters) if fighter.leader or not fighter.locked]
        if not claimants or any(fighters[i].locked for i in claimants[1:]):
            return None
        return [replace(fighter, leader=i == claimants[0]) for i, fighter in enumerate(fighters)]
