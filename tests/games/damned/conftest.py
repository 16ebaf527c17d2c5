import pytest

from listbuilder.app.files import open_list
from listbuilder.app.registry import force_of
from listbuilder.core.roster import Roster, Unit
from listbuilder.games.damned.battle.engine import Order
from listbuilder.games.damned.plan import read_tile
from listbuilder.tabletop.dice import Dice
from listbuilder.tabletop.replay import Replay


def _force(*units, rules=None, points=None, **values):
    roster = Roster("damned", points=points, rules=rules or {}, values=values)
    for unit in units:
        own = {"type": unit} if isinstance(unit, str) else dict(unit)
        count, locked = own.pop("count", 1), own.pop("locked", False)
        roster = roster.adding(Unit(own.pop("name", ""), own, count, locked=locked))
    return force_of(roster)


class Scene:
    """A battle with units put on chosen tiles, and scripted dice."""

    def __init__(self, ours, theirs, bots=("rush", "rush"), **plan):
        sides = [
            [(tile, {"type": unit} if isinstance(unit, str) else unit) for tile, unit in side.items()]
            for side in (ours, theirs)
        ]
        a = _force(*(unit for _, unit in sides[0]), force="regiment", **plan)
        b = _force(*(unit for _, unit in sides[1]), force="horde")
        self.dice, self.replay = Dice(script=[]), Replay()
        self.field = a.play.matchup(a.roster, b.roster, bots, {}).prepare()
        self.battle = self.field.start(self.dice, self.replay)
        self.ours, self.theirs = self.battle.sides
        self.units = {}
        for side, listed in zip(self.battle.sides, sides, strict=True):
            self.units |= {tile: unit for (tile, _), unit in zip(listed, side.units, strict=True)}
        present = {tile: unit for tile, unit in self.units.items() if unit.on_map}
        for unit in present.values():
            self.battle._vacate(unit)
        for tile, unit in present.items():
            self.battle._occupy(unit, self.tile(tile))

    def __getitem__(self, tile):
        """The unit that started on a tile."""
        return self.units[tile]

    def tile(self, name):
        return self.battle.board.at(*read_tile(name))

    def attack(self, attacker, target, *rolls, ranged=True):
        """Returns the HP that the target lost."""
        unit, before = self[attacker], self[target].hp
        self.dice.script = list(rolls)
        self.battle.obey(unit, Order(unit.tile, self[target], ranged))
        assert not self.dice.script
        return before - self[target].hp

    def move(self, unit, tile):
        self.battle.obey(self[unit], Order(self.tile(tile), None, False))

    def morale(self, *rolls):
        """Opens the regiment's turn, which must roll exactly these, and returns what the log says."""
        said = len(self.replay.lines())
        self.dice.script = list(rolls)
        self.battle.begin(self.ours)
        assert not self.dice.script
        return "\n".join(self.replay.lines()[said:])

    def sees(self, viewer, tile):
        return self.battle.board.sees(self[viewer].profile, self[viewer].tile, self.tile(tile))


@pytest.fixture(scope="session")
def force():
    """Makes a list from types or mappings of fields, with its plan as keywords."""
    return _force


@pytest.fixture(scope="session")
def scene():
    return Scene


@pytest.fixture(scope="session")
def samples():
    names = ("23rd Regiment", "Railhead Guard", "Shambling Tide", "Midnight Riders")
    return [open_list(name).force for name in names]
