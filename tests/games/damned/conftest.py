import pytest

from listbuilder.app.files import open_list
from listbuilder.app.registry import force_of
from listbuilder.core.roster import Roster, Unit
from listbuilder.games.damned.battle.players import Action, Order
from listbuilder.games.damned.battle.state import Stage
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

    def __init__(self, ours, theirs, bots=("rush", "rush"), scenario="pitched", **plan):
        sides = [
            [(tile, {"type": unit} if isinstance(unit, str) else unit) for tile, unit in side.items()]
            for side in (ours, theirs)
        ]
        a = _force(*(unit for _, unit in sides[0]), force="regiment", **plan)
        b = _force(*(unit for _, unit in sides[1]), force="horde")
        self.battle, self.replay = (
            a.play.matchup(a.roster, b.roster, bots, {"scenario": scenario}).prepare(),
            Replay(),
        )
        self.battle.start(Dice(script=[]), self.replay)
        self.dice, self.state, self.table = self.battle.dice, self.battle.state, self.battle.table
        self.ours, self.theirs = self.table.sides
        self.units = dict(zip([*ours, *theirs], self.table.units, strict=True))
        for tile, unit in self.units.items():
            if unit.recruit.arrives == 1:
                self.table.place(unit, self.tile(tile))
                self.battle.actions.log.placed(unit, False)

    def __getitem__(self, tile):
        """The unit that started on a tile."""
        return self.units[tile]

    def tile(self, name):
        return self.table.at(*read_tile(name))

    def obey(self, unit, action, tile, target=None):
        """Gives a unit a turn, and this order."""
        self[unit].ready = True
        self.battle.actions.obey(self[unit], Order(action, tile, target and self[target]))

    def attack(self, attacker, target, *rolls, ranged=True):
        """Returns the HP that the target lost."""
        before = self[target].hp
        self.dice.script = list(rolls)
        self.obey(attacker, Action.SHOOT if ranged else Action.STRIKE, self[attacker].tile, target)
        assert not self.dice.script
        return before - self[target].hp

    def move(self, unit, tile):
        self.obey(unit, Action.MOVE, self.tile(tile))

    def build(self, unit, tile, job):
        """A turn's work, in a turn of its own."""
        names = {self.state.job_name(job): job for job in range(-2, len(self.state.rules.works)) if job != -1}
        self[unit].ready = True
        self.state.turn += 1
        self.battle.actions.obey(self[unit], Order(Action.BUILD, self.tile(tile), None, names[job]))

    def end_turn(self, side):
        """Ends a side's half of the turn, and returns the winner, if there is one now."""
        self.state.side, self.state.stage = side, Stage.END
        self.battle.step()
        return self.battle.outcome() and self.battle.outcome().winner

    def morale(self, *rolls, side=0):
        """Opens a side's turn, which must roll exactly these, and returns what the log says."""
        said = len(self.replay.lines())
        self.dice.script = list(rolls)
        self.state.side = side
        self.state.stage = Stage.REINFORCE if self.state.first_to_deploy() else Stage.MORALE
        while self.state.stage in (Stage.REINFORCE, Stage.MORALE):
            self.battle.step()
        assert not self.dice.script
        return "\n".join(self.replay.lines()[said:])

    def play_turn(self):
        """Lets the bot play out the turn that has been opened."""
        side = self.state.side
        while self.state.side == side and self.battle.outcome() is None:
            self.battle.step()

    def sees(self, viewer, tile):
        return self.table.sees(self[viewer].profile, self[viewer].tile, self.tile(tile))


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
