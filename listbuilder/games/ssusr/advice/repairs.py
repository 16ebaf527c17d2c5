"""Small edits for each broken list rule. Shared code keeps those that mend it and break no other."""

from collections import Counter
from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import replace

from listbuilder.core.game import Fix
from listbuilder.core.roster import Roster
from listbuilder.core.words import counted, listed, some
from listbuilder.games.ssusr.advice.fighters import Classes, Fighter, fighters_of, with_fighters
from listbuilder.games.ssusr.advice.might import fit_might, share_out, spend
from listbuilder.games.ssusr.data import TIERS, SsusrData

_Edits = Iterator[tuple[str, Sequence[Fighter]]]
_MOST_SPELT_OUT = 12


class Repairs:
    """The edits for one list, smallest first."""

    def __init__(self, data: SsusrData, roster: Roster, limit: int) -> None:
        self._data = data
        self._roster = roster
        self._limit = limit
        self._classes = Classes(data)
        self._fighters = fighters_of(roster)
        self._left = limit - sum(fighter.might for fighter in self._fighters)
        # The weakest give way first, and the leader last.
        self._free = sorted((f for f in self._fighters if not f.locked), key=lambda f: (f.leader, f.might))
        self._rows = Counter(self._free)

    def of(self, rule: str) -> Iterator[Fix]:
        """The edits that may mend this rule."""
        edits: dict[str, Callable[[], _Edits]] = {
            "points": self._points,
            "min-fighters": lambda: self._adding(self._data.lists.min_fighters - len(self._fighters)),
            "max-fighters": lambda: self._removing(
                self._free, len(self._fighters) - self._data.lists.max_fighters
            ),
            "leader": self._leader,
            "might-doubling": self._doubling,
            "basic-half": self._basic_half,
            "rare-max": self._rare_max,
            "unknown-class": lambda: self._misfits(known=False),
            "banned": lambda: self._misfits(known=True),
        }
        for label, fighters in edits[rule]():
            yield Fix(label, with_fighters(self._roster, fighters))

    def sharing(self, newcomers: Collection[int]) -> Fix | None:
        """Give these rows an even share of the points, and the others the rest, in proportion."""
        shared = share_out(self._fighters, newcomers, self._limit, self._data.lists.might_doubling)
        if shared is None or shared == self._fighters:
            return None
        roster = with_fighters(self._roster, shared)
        mights = ", ".join(str(fighter.might) for fighter in fighters_of(roster))
        figures = f": Might {mights}" if len(shared) <= _MOST_SPELT_OUT else ""
        return Fix(f"Share the points out again{figures}", roster)

    def _points(self) -> _Edits:
        over = -self._left
        rows = sorted(self._rows, key=lambda f: (self._rows[f] > 1, -f.might))
        lowered = [
            self._lowered(fighter, over) for fighter in rows if fighter.might * self._rows[fighter] > over
        ]
        exact = [edit for edit in lowered if edit]
        yield from exact[:2]
        for fighter in self._rows:
            if fighter.might == over:
                yield f"Remove {self._names([fighter])}", self._swapped([fighter], [])
        for doubling in dict.fromkeys((self._data.lists.might_doubling, False)):
            if over > 1 and (spread := fit_might(self._fighters, self._limit, doubling)):
                yield f"Take {over} Might off across the warband", spread
                break
        yield from exact[2:]

    def _lowered(self, fighter: Fighter, over: int) -> tuple[str, list[Fighter]] | None:
        """Take just the excess off a row: off as many of its fighters as can share it evenly."""
        count = next(n for n in range(self._rows[fighter], 0, -1) if over % n == 0)
        might = fighter.might - over // count
        return self._at_might([fighter] * count, might) if might > 0 else None

    def _leader(self) -> _Edits:
        marked = [fighter for fighter in self._fighters if fighter.leader]
        led = [f if f.locked else replace(f, leader=False) for f in self._fighters]
        if keeper := next((fighter for fighter in marked if fighter.locked), None):
            yield f"Only {keeper.name} leads", led
        for fighter in sorted(self._rows, key=lambda f: (not f.leader, -f.might, self._rows[f])):
            who = self._names([fighter])
            index = self._fighters.index(fighter)
            label = f"Only {who} leads" if fighter.leader else f"Make {who} the leader"
            yield label, [*led[:index], replace(fighter, leader=True), *led[index + 1 :]]

    def _doubling(self) -> _Edits:
        first, *others = sorted(self._fighters, key=lambda fighter: -fighter.might)
        edits = []
        if not first.locked:
            lower = 2 * others[0].might - 1
            edits.append((first.might - lower, self._at_might([first], lower)))
        for other in dict.fromkeys(fighter for fighter in others if not fighter.locked):
            higher = first.might // 2 + 1
            edits.append((higher - other.might, self._at_might([other], higher)))
            moved = (first.might - 2 * other.might) // 3 + 1
            if not first.locked:
                pair = [replace(first, might=first.might - moved), replace(other, might=other.might + moved)]
                label = f"Move {moved} Might from {first.name} to {self._names([other])}"
                edits.append((2 * moved, (label, self._swapped([first, other], pair))))
        yield from (edit for _, edit in sorted(edits, key=lambda sized: sized[0]))

    def _basic_half(self) -> _Edits:
        basic = {name for name in {f.kind for f in self._fighters} if self._tier(name) == "Basic"}
        short = len(self._fighters) - 2 * sum(fighter.kind in basic for fighter in self._fighters)
        others = [fighter for fighter in self._free if fighter.kind not in basic]
        for group in _groups(others, (short + 1) // 2):
            yield from self._changing(group, ("Basic",))
        if short <= self._left:
            yield from self._adding(short)
        yield from self._removing(others, short)

    def _rare_max(self) -> _Edits:
        over = (
            sum(self._tier(fighter.kind) == "Rare" for fighter in self._fighters) - self._data.lists.rare_max
        )
        rare = [fighter for fighter in self._free if self._tier(fighter.kind) == "Rare"]
        for tiers in (("Special",), ("Basic",)):
            for group in _groups(rare, over):
                yield from self._changing(group, tiers)
        yield from self._removing(rare, over)

    def _misfits(self, known: bool) -> _Edits:
        """Change or remove all the fighters whose class is banned (and known), or unknown."""
        group = [
            f for f in self._free if not self._classes.tier(f.kind) and bool(self._tier(f.kind)) == known
        ]
        for tiers, choice in ((TIERS, 0), (("Basic",), 0), (("Basic",), 1)):
            yield from self._changing(group, tiers, choice)
        yield from self._removing(group, len(group))

    def _changing(self, group: Sequence[Fighter], tiers: Sequence[str], choice: int = 0) -> _Edits:
        if group and len(self._classes.of_tiers(tiers)) > choice:
            kinds = {f.kind: self._classes.most_like(f.kind, tiers)[choice] for f in dict.fromkeys(group)}
            classes = listed(dict.fromkeys(kinds.values()))
            changed = [replace(fighter, kind=kinds[fighter.kind]) for fighter in group]
            yield f"Change {self._names(group)} to {classes}", self._swapped(group, changed)

    def _removing(self, fighters: Sequence[Fighter], count: int) -> _Edits:
        for group in _groups(fighters, count):
            yield f"Remove {self._names(group)}", self._swapped(group, [])

    def _adding(self, count: int) -> _Edits:
        doubling = self._data.lists.might_doubling
        led = not self._data.lists.leader or any(fighter.leader for fighter in self._fighters)
        for kind in self._classes.of_tiers(("Basic",)) or self._classes.allowed:
            new = [Fighter(kind, 1, leader=not (led or index or self._fighters)) for index in range(count)]
            label = f"Add {counted(count, kind)}"
            fitted = fit_might([*self._fighters, *new], self._limit, doubling)
            if fitted is None:
                yield label, [*self._fighters, *new]
                continue
            if fitted[: len(self._fighters)] != self._fighters:
                label += ", sharing out the Might"
            yield label, with_fair_might(fitted, self._limit, doubling)

    def _at_might(self, group: Sequence[Fighter], might: int) -> tuple[str, list[Fighter]]:
        changed = [replace(fighter, might=might) for fighter in group]
        verb = "Raise" if might > group[0].might else "Lower"
        return f"{verb} {self._names(group)} to Might {might}", self._swapped(group, changed)

    def _swapped(self, old: Sequence[Fighter], new: Sequence[Fighter]) -> list[Fighter]:
        return [*(Counter(self._fighters) - Counter(old)).elements(), *new]

    def _names(self, group: Sequence[Fighter]) -> str:
        """`Ogre`, `one Hunter and Ogre`, or a number where names would be too long."""
        counts = Counter(group)
        if len(counts) > 2:
            return counted(len(group), "fighter")
        return listed(some(count, f.name, self._rows[f]) for f, count in counts.items())

    def _tier(self, name: str) -> str:
        found = self._data.class_named(name)
        return found.tier if found else ""


def with_fair_might(fighters: Sequence[Fighter], limit: int, doubling: bool) -> list[Fighter]:
    """Give the newcomers some of the spare points: up to an even share of the limit each."""
    new = [index for index, fighter in enumerate(fighters) if fighter.row is None]
    others = sum(fighter.might for fighter in fighters if fighter.row is not None)
    fair = min(others + len(new) * (limit // len(fighters)), limit)
    return spend(fighters, dict.fromkeys(new, 1), fair, doubling)


def _groups(fighters: Sequence[Fighter], count: int) -> list[Sequence[Fighter]]:
    """A few ways to pick this many of the fighters, the earliest first."""
    starts = [i for i in range(len(fighters) - count + 1) if i == 0 or fighters[i] != fighters[i - 1]]
    return [fighters[start : start + count] for start in starts[:6]] if count > 0 else []
