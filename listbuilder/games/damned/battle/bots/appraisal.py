"""What an attack is worth to the tactician, in points."""

from typing import Final

from mypy_extensions import i64

from listbuilder.games.damned import combat
from listbuilder.games.damned.battle.pieces import Unit
from listbuilder.games.damned.battle.tiles import Tile
from listbuilder.games.damned.combat import Accuracy

_WIDEST: Final = 6  # No modifier beyond this changes a roll's chances.
_KILL: Final = 0.5  # The share of a unit's worth that lies in finishing it off.
_COMMANDER: Final = 1.5
_MOST_ROLLS: Final = 3  # Of a longer burst, only so many shots are weighed.


class Chances:
    """The chance of a direct and of a critical hit at one modifier, read off the chart."""

    def __init__(self, chart: Accuracy, modifier: i64) -> None:
        results = [combat.multiplier(chart, face, modifier) for face in range(1, combat.SIDES + 1)]
        self.direct = results.count(1) / combat.SIDES
        self.critical = (combat.SIDES - results.count(0) - results.count(1)) / combat.SIDES


class _Attack:
    """The last attack on a unit that was valued. The next is often the same, as like units go in turn."""

    def __init__(self, target: Unit) -> None:
        self.profile = target.profile
        self.ground = target.tile.ground
        self.theirs = target.tile.ground
        self.hp: i64 = -1
        self.worth = 0.0


class Appraiser:
    """Values attacks by the exact odds."""

    def __init__(self, chart: Accuracy, units: list[Unit]) -> None:
        self._shots = [_Attack(unit) for unit in units]
        self._blows = [_Attack(unit) for unit in units]
        self.multiplier: i64 = chart.multiplier
        self.chances = [Chances(chart, modifier) for modifier in range(-_WIDEST, _WIDEST + 1)]

    def worth(self, unit: Unit, tile: Tile, target: Unit, ranged: bool) -> float:
        """The points that a blow or a turn's shots from this tile can expect to cost the enemy."""
        last = (self._shots if ranged else self._blows)[target.index]
        same = last.profile is unit.profile and last.hp == target.hp and last.theirs is target.tile.ground
        if not (same and last.ground is tile.ground):
            last.profile = unit.profile
            last.hp = target.hp
            last.theirs = target.tile.ground
            last.ground = tile.ground
            last.worth = self._work_out(unit, tile, target, ranged)
        return last.worth

    def _work_out(self, unit: Unit, tile: Tile, target: Unit, ranged: bool) -> float:
        ground = target.tile.ground
        modifier = combat.attack_modifier(unit.profile, tile.ground, ground, ranged)
        chances = self.chances[min(max(modifier, i64(-_WIDEST)), i64(_WIDEST)) + _WIDEST]
        direct = combat.damage(unit.profile, target.profile, ground, ranged, 1)
        critical = combat.damage(unit.profile, target.profile, ground, ranged, self.multiplier)
        if ranged and unit.profile.shots > 1:
            share = _burst(chances, direct, critical, target, 0, min(unit.profile.shots, _MOST_ROLLS))
        else:
            share = chances.direct * _share(direct, target) + chances.critical * _share(critical, target)
        return share * float(i64(target.profile.points)) * (_COMMANDER if target.profile.commander else 1.0)


def _burst(chances: Chances, direct: i64, critical: i64, target: Unit, dealt: i64, rolls: i64) -> float:
    """How much of a unit's worth it can expect to have lost after so many more rolls."""
    if rolls == 0 or dealt >= target.hp:
        return _share(dealt, target)
    miss = 1.0 - chances.direct - chances.critical
    return (
        miss * _burst(chances, direct, critical, target, dealt, rolls - 1)
        + chances.direct * _burst(chances, direct, critical, target, dealt + direct, rolls - 1)
        + chances.critical * _burst(chances, direct, critical, target, dealt + critical, rolls - 1)
    )


def _share(dealt: i64, target: Unit) -> float:
    """How much of a unit's worth this damage takes."""
    whole = float(i64(target.profile.hp))
    if dealt >= target.hp:
        return _KILL + (1.0 - _KILL) * float(target.hp) / whole
    return (1.0 - _KILL) * float(dealt) / whole
