"""A battle in a player's words, with every die."""

from typing import Final

from listbuilder.games.damned import combat
from listbuilder.games.damned.battle.battlefield import Battlefield
from listbuilder.games.damned.battle.pieces import Side, Unit
from listbuilder.games.damned.battle.tiles import Tile
from listbuilder.tabletop.log import Log
from listbuilder.tabletop.questions import Point
from listbuilder.tabletop.replay import Piece, Replay, counted

_RADIUS: Final = 0.36
_WORK_RADIUS: Final = 0.2
_ASIDE: Final = 0.22  # How far from a tile's middle each of two units on it is drawn.


class DamnedLog(Log):
    """This game's wording."""

    def __init__(self, replay: Replay, table: Battlefield) -> None:
        pieces = [Piece(u.side, u.recruit.name, u.recruit.emblem, _RADIUS) for u in table.units]
        super().__init__(replay, [side.name for side in table.sides], pieces)
        self.table = table
        replay.width = float(table.columns)
        replay.height = float(table.rows)
        replay.tiled = True
        replay.shapes.extend(table.scenery)

    def opens_turn(self, turn: int, side: int) -> None:
        """A side's half of a turn begins."""
        self.heading(f"Turn {turn}: {self.sides[side]}")

    def placed(self, unit: Unit, late: bool) -> None:
        """A unit is set up, or arrives."""
        text = f"{self._name(unit)} arrives on {_tile_name(unit.tile)}." if late else ""
        self.place(unit.index, self.spot(unit.tile), text)

    def moves(self, unit: Unit, path: list[Tile]) -> None:
        """A unit is about to follow a path."""
        points = [self.replay.drawn_at[unit.index], *[_point(tile, 0.0) for tile in path[1:-1]]]
        verb = "flees" if unit.fleeing > 0 else "moves"
        text = f"{self._name(unit)} {verb} from {_tile_name(path[0])} to {_tile_name(path[-1])}."
        self.move(unit.index, [*points, self.spot(path[-1])], text)

    def attacked(self, unit: Unit, target: Unit, ranged: bool, roll: int, modifier: int, times: int) -> None:
        """One accuracy roll, before its damage is taken off."""
        text = f"{self._name(unit)} {'shoots at' if ranged else 'strikes'} {self._name(target)}: "
        if roll == combat.SIDES:
            text += f"rolls {roll}"
        else:
            text += _rolled(roll, modifier) + _reasons(_attack_factors(unit, target, ranged, modifier))
        ground = target.tile.ground
        if times == 0:
            text += ", a miss."
        elif combat.immune(unit.profile, target.profile, ranged):
            text += f", a hit, but it is immune to {'small arms' if ranged else 'melee'}."
        else:
            full = times * (unit.profile.damage if ranged else unit.profile.melee)
            armor = combat.armor(target.profile, ground, ranged)
            left = max(target.hp - combat.damage(unit.profile, target.profile, ground, ranged, times), 0)
            text += f", a {'critical' if times > 1 else 'direct'} hit for {full}"
            text += (f" less {armor} armor" if armor > 0 else "") + f", leaving {left} HP."
        self.attack(unit.index, target.index, ranged, text)

    def tested(self, unit: Unit, roll: int, factors: list[tuple[str, int]], result: int) -> None:
        """A morale test, with each modifier that counted."""
        outcome = ("Rout", "Retreat", "Stunned", "Shaken", "Fine")[result]
        rolled = _rolled(roll, sum([value for _, value in factors])) + _reasons(factors)
        self.note(f"{self._name(unit)} tests morale: {rolled}. {outcome}.", unit.index)

    def healed(self, unit: Unit) -> None:
        """A medic has been at work."""
        text = f"{self._name(unit)} is tended, and is back to {unit.hp} HP."
        self.aid(unit.index, unit.index, text)

    def works(self, unit: Unit, tile: Tile, job: str, emblem: str) -> None:
        """A builder has spent its turn on a tile."""
        where = f"the {job} on {_tile_name(tile)}"
        if tile.turns_left > 0:
            self.note(
                f"{self._name(unit)} works at {where}: {counted(tile.turns_left, 'turn')} to go.", unit.index
            )
        else:
            marker = self.marker(job, emblem, _WORK_RADIUS)
            corner = (float(tile.x) + _WORK_RADIUS, float(tile.y) + 1.0 - _WORK_RADIUS)
            self.place(marker, corner, f"{self._name(unit)} finishes {where}.")

    def enters_town(self, unit: Unit, score: int, goal: int) -> None:
        """One of the horde has got past the regiment."""
        self.leave(unit.index, f"{self._name(unit)} gets into the town: {score} of {goal} points.")

    def removed(self, unit: Unit) -> None:
        """A unit is destroyed, or runs off the map."""
        fate = "flees the field" if unit.hp > 0 else "is destroyed"
        self.remove(unit.index, f"{self._name(unit)} {fate}.")

    def mark(self, unit: Unit, turn: int) -> None:
        """Bring the markers drawn on a unit up to date."""
        labels = [
            f"{unit.hp} HP" if unit.hp < unit.profile.hp else "",
            "fleeing" if unit.fleeing > 0 else "",
            "stunned" if unit.stunned else "",
            "shaken" if unit.shaken else "",
            "reloading" if unit.loaded_on > turn + 1 else "",
        ]
        if unit.on_map:
            self.show(unit.index, [label for label in labels if label])

    def beaten(self, side: Side) -> None:
        """A side cannot fight on."""
        self.note(f"{self.sides[side.number]} {'breaks' if side.on_map else 'has no units left'}.")

    def out_of_turns(self) -> None:
        """The battle is settled on points."""
        self.note("The turns run out.")
        for side in self.table.sides:
            self.note(f"{self.sides[side.number]} has {side.points_left()} of {side.points} points left.")

    def _name(self, unit: Unit) -> str:
        return self.names[unit.index]

    def spot(self, tile: Tile) -> Point:
        """Where to draw a unit that enters a tile, so that two in one structure do not hide each other."""
        if tile.ground.capacity == 1:
            return _point(tile, 0.0)
        first = _point(tile, -_ASIDE)
        return _point(tile, _ASIDE) if first in self.replay.drawn_at.values() else first


def _attack_factors(unit: Unit, target: Unit, ranged: bool, modifier: int) -> list[tuple[str, int]]:
    own = unit.tile.ground
    theirs = target.tile.ground
    factors = [("cover", theirs.cover)]
    if ranged:
        factors.append(("marksmanship", unit.profile.accuracy))
        factors.append(("emplaced", own.gun_accuracy if unit.profile.artillery else 0))
    else:
        factors.append(("dug in", theirs.assault))
        factors.append(("entangled", own.tangle))
    factors.append(("shaken", modifier - combat.attack_modifier(unit.profile, own, theirs, ranged)))
    return factors


def _reasons(factors: list[tuple[str, int]]) -> str:
    text = ", ".join([f"{value:+} {reason}" for reason, value in factors if value != 0])
    return f" ({text})" if text else ""


def _rolled(roll: int, modifier: int) -> str:
    if modifier == 0:
        return f"rolls {roll}"
    result = combat.on_the_chart(roll + modifier)
    link = "=" if result == roll + modifier else "counts as"
    return f"rolls {roll} {'+' if modifier > 0 else '-'} {abs(modifier)} {link} {result}"


def _tile_name(tile: Tile) -> str:
    return f"{chr(ord('A') + tile.x)}{tile.y + 1}"


def _point(tile: Tile, shift: float) -> Point:
    return float(tile.x) + 0.5 + shift, float(tile.y) + 0.5 + shift
