"""Random steps from one legal warband to another, for the search."""

from collections import Counter
from collections.abc import Callable
from dataclasses import replace
from random import Random

from listbuilder.games.ssusr.advice.fighters import Classes, Fighter
from listbuilder.games.ssusr.advice.legal import Mender
from listbuilder.games.ssusr.advice.might import spend
from listbuilder.games.ssusr.data import MOST_MIGHT, SsusrData


class Variation:
    """Changes a copy of the fighters at random, and mends what that breaks."""

    def __init__(self, data: SsusrData, fighters: list[Fighter], limit: int, rng: Random) -> None:
        self._data = data
        self._limit = limit
        self._rng = rng
        self._classes = list(Classes(data).allowed)
        self._original = fighters
        self._locked = [fighter for fighter in fighters if fighter.locked]
        self._free = [fighter for fighter in fighters if not fighter.locked]

    def made(self, same_models: bool) -> list[Fighter] | None:
        """Legal fighters one or a few steps away, or None where the steps led nowhere."""
        steps: dict[Callable[[], None], float] = {
            self._move_might: 4,
            self._favour_some: 2,
            self._swap_might: 1,
            self._new_leader: 1,
            self._give_up_might: 1,
        }
        if not same_models:
            steps |= {self._new_class: 4, self._new_classes: 3, self._add: 1.5, self._remove: 2}
        for step in self._rng.choices(list(steps), list(steps.values()), k=self._rng.choice((1, 1, 2, 3))):
            self._rng.shuffle(self._free)
            if self._free or step == self._add:
                step()
        mended = Mender(self._data, self._limit).nearest([*self._locked, *self._free])
        if mended is None or Counter(mended) == Counter(self._original):
            return None
        if same_models and _models(mended) != _models(self._original):
            return None
        return mended

    def _amount(self, most: int) -> int:
        """Some Might, from 1 up to `most` and mostly little, on the scale of the game's size."""
        return min(1 + int(self._rng.expovariate(20 / self._limit)), most)

    def _shift(self, index: int, change: int) -> None:
        self._free[index] = replace(
            self._free[index], might=min(self._free[index].might + change, MOST_MIGHT)
        )

    def _spend(self, shares: dict[int, float]) -> None:
        fighters = spend([*self._free, *self._locked], shares, self._limit, self._data.lists.might_doubling)
        self._free = fighters[: len(self._free)]

    def _move_might(self) -> None:
        giver = next((i for i, fighter in enumerate(self._free) if i and fighter.might > 1), None)
        if giver is not None:
            self._shift(giver, -self._amount(self._free[giver].might - 1))
        self._spend({0: 1} if giver is not None else dict.fromkeys(range(len(self._free)), 1))

    def _favour_some(self) -> None:
        """Share all the Might out afresh: evenly among a few, with the rest left at 1."""
        self._free = [replace(fighter, might=1) for fighter in self._free]
        count = self._rng.randint(min(2, len(self._free)), len(self._free))
        self._spend(dict.fromkeys(range(count), 1))

    def _swap_might(self) -> None:
        change = self._free[-1].might - self._free[0].might
        self._shift(0, change)
        self._shift(-1, -change)

    def _give_up_might(self) -> None:
        """Spending less is legal, and may be what evens out a game."""
        self._shift(0, -self._amount(self._free[0].might - 1))

    def _new_leader(self) -> None:
        if self._data.lists.leader and any(fighter.leader for fighter in self._free):
            self._free = [replace(fighter, leader=i == 0) for i, fighter in enumerate(self._free)]

    def _new_class(self) -> None:
        self._free[0] = replace(self._free[0], kind=self._rng.choice(self._classes))

    def _new_classes(self) -> None:
        old, new = self._free[0].kind, self._rng.choice(self._classes)
        self._free = [replace(f, kind=new) if f.kind == old else f for f in self._free]

    def _add(self) -> None:
        """A newcomer with the spare points; if there are none, mending takes 1 Might from another."""
        if len(self._locked) + len(self._free) < self._data.lists.max_fighters:
            self._free.append(Fighter(self._rng.choice(self._classes), 1))
            self._spend({len(self._free) - 1: 1})

    def _remove(self) -> None:
        if len(self._locked) + len(self._free) > self._data.lists.min_fighters:
            self._free.pop()
            self._spend(dict.fromkeys(range(len(self._free)), 1))


def _models(fighters: list[Fighter]) -> Counter[tuple[int | None, str]]:
    return Counter((fighter.row, fighter.kind) for fighter in fighters)
