"""A battle in a player's words, with every die."""

from listbuilder.games.damned import combat
from listbuilder.games.damned.battle.board import Tile
from listbuilder.games.damned.battle.state import Unit
from listbuilder.tabletop.replay import Event, EventKind, Replay


class Log:
    """Writes events to a replay."""

    def __init__(self, replay: Replay) -> None:
        self.replay = replay
        self._shown: dict[int, tuple[str, ...]] = {}
        self._places: dict[int, tuple[int, float]] = {}

    def heading(self, text: str) -> None:
        """Open a part of the battle."""
        self.replay.add(Event(EventKind.HEADING, text))

    def note(self, text: str) -> None:
        """Say something that moves no piece."""
        self.replay.add(Event(EventKind.NOTE, text))

    def placed(self, unit: Unit, late: bool) -> None:
        """A unit is set up, or arrives."""
        text = f"{unit.listed.name} arrives on {_name(unit.tile)}." if late else ""
        self.replay.add(Event(EventKind.PLACE, text, unit.index, path=(self._settle(unit),)))

    def moved(self, unit: Unit, path: list[Tile]) -> None:
        """A unit has moved along a path."""
        start = _point(path[0], self._places[unit.index][1])
        points = (start, *[_point(tile, 0.0) for tile in path[1:-1]], self._settle(unit))
        verb = "flees" if unit.fleeing > 0 else "moves"
        text = f"{unit.listed.name} {verb} from {_name(path[0])} to {_name(unit.tile)}."
        self.replay.add(Event(EventKind.MOVE, text, unit.index, path=points))

    def _settle(self, unit: Unit) -> tuple[float, float]:
        """Where to draw a unit, so that two in one structure do not hide each other."""
        self._places.pop(unit.index, None)
        shift = 0.0
        if unit.tile.ground.capacity > 1:
            shift = 0.22 if (int(unit.tile.index), -0.22) in self._places.values() else -0.22
        self._places[unit.index] = (unit.tile.index, shift)
        return _point(unit.tile, shift)

    def attacked(self, unit: Unit, target: Unit, ranged: bool, roll: int, modifier: int, times: int) -> None:
        """One accuracy roll, before its damage is taken off."""
        text = f"{unit.listed.name} {'shoots at' if ranged else 'strikes'} {target.listed.name}: "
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
        self.replay.add(Event(EventKind.SHOT if ranged else EventKind.MELEE, text, unit.index, target.index))

    def tested(self, unit: Unit, roll: int, factors: list[tuple[str, int]], result: int) -> None:
        """A morale test, with each modifier that counted."""
        outcome = ("Rout", "Retreat", "Stunned", "Shaken", "Fine")[result]
        rolled = _rolled(roll, sum([value for _, value in factors])) + _reasons(factors)
        self.replay.add(
            Event(EventKind.NOTE, f"{unit.listed.name} tests morale: {rolled}. {outcome}.", unit.index)
        )

    def healed(self, unit: Unit) -> None:
        """A medic has been at work."""
        text = f"{unit.listed.name} is tended, and is back to {unit.hp} HP."
        self.replay.add(Event(EventKind.AID, text, unit.index, unit.index))

    def removed(self, unit: Unit) -> None:
        """A unit is destroyed, or runs off the map."""
        del self._places[unit.index]
        fate = "flees the field" if unit.hp > 0 else "is destroyed"
        self.replay.add(Event(EventKind.REMOVE, f"{unit.listed.name} {fate}.", unit.index))

    def show(self, unit: Unit, turn: int) -> None:
        """Bring the states drawn on a unit up to date."""
        labels = [
            f"{unit.hp} HP" if unit.hp < unit.profile.hp else "",
            "fleeing" if unit.fleeing > 0 else "",
            "stunned" if unit.stunned else "",
            "shaken" if unit.shaken else "",
            "reloading" if unit.loaded_on > turn + 1 else "",
        ]
        states = tuple([label for label in labels if label])
        if unit.on_map and states != self._shown.get(unit.index, ()):
            self._shown[unit.index] = states
            self.replay.add(Event(EventKind.STATE, "", unit.index, states=states))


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


def _name(tile: Tile) -> str:
    return f"{chr(ord('A') + tile.x)}{tile.y + 1}"


def _point(tile: Tile, shift: float) -> tuple[float, float]:
    return float(tile.x) + 0.5 + shift, float(tile.y) + 0.5 + shift
