"""Evening out one game by leaving some of the stronger side in the box. Neither list changes."""

from dataclasses import dataclass, replace
from functools import cached_property

from listbuilder.app.simulation import Setup
from listbuilder.core.force import Force
from listbuilder.core.roster import Roster, Unit
from listbuilder.core.verdict import Verdict
from listbuilder.core.words import listed, some


@dataclass(frozen=True)
class _Playing(Force):
    """Part of a list. It is as legal as the `whole`, whoever sits out."""

    whole: Force

    @cached_property
    def verdict(self) -> Verdict:
        whole = self.whole.verdict
        return replace(whole, points=self.lists.judge(self.roster).points, warnings=whole.doubts)


@dataclass(frozen=True)
class Handicap:
    """The miniatures of one side that sit out against this `opponent`, as rows with their counts."""

    side: int
    out: tuple[Unit, ...]
    opponent: Roster

    def applied(self, setup: Setup) -> Setup:
        """The game without them. Against another opponent, or once they have left the list, it is whole."""
        forces = [setup.a, setup.b]
        force = forces[self.side]
        playing = self._playing(force) if setup.b.roster.units == self.opponent.units else None
        if playing is None:
            return setup
        forces[self.side] = force.with_roster(playing)
        note = f"{setup.sides[self.side]} plays without {self.names(force)}"
        return replace(setup, a=forces[0], b=forces[1], handicap=note, whole=(setup.a, setup.b))

    def printed(self, a: Force, b: Force) -> tuple[Force, Force]:
        """Those who play, numbered as on screen. Where the handicap holds, both rosters' notes say so."""
        setup = self.applied(Setup(a, b, 0))
        if not setup.handicap:
            return a, b

        def noted(playing: Force, whole: Force) -> Force:
            notes = f"Handicap: {setup.handicap}.\n{whole.roster.notes}".strip()
            return _Playing(whole.game, whole.rules, replace(playing.roster, notes=notes), whole)

        return noted(setup.a, a), noted(setup.b, b)

    def names(self, force: Force) -> str:
        """`Ogre and one Hunter`."""
        names = [each.title for each in force.miniatures]
        out = [force.unit_name(unit) for unit in self.out for _ in range(unit.count)]
        return listed(some(out.count(name), name, names.count(name)) for name in dict.fromkeys(out))

    def _playing(self, force: Force) -> Roster | None:
        roster = force.roster
        for unit in self.out:
            rows = [r for r in roster.units if r.name == unit.name and force.kind(r) == force.kind(unit)]
            row = max(rows, key=lambda row: (row.values == unit.values, row.count), default=None)
            if row is None or row.count < unit.count:
                return None
            fewer = replace(row, count=row.count - unit.count)
            roster = roster.with_unit(fewer) if fewer.count else roster.without(row.id)
        return roster if roster.units else None
