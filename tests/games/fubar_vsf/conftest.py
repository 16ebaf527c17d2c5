import pytest

from listbuilder.app.registry import force_of
from listbuilder.core.roster import Roster, Unit
from listbuilder.games.fubar_vsf.battle import orders
from listbuilder.games.fubar_vsf.battle.engine import Battle
from listbuilder.games.fubar_vsf.battle.log import Log
from listbuilder.games.fubar_vsf.battle.table import Table
from listbuilder.games.fubar_vsf.battle.troop import Troop
from listbuilder.tabletop.dice import Dice
from listbuilder.tabletop.replay import Replay
from listbuilder.tabletop.terrain import Feature, FeatureType


def make_force(*units, rules=None, points=None):
    """A force of units, each a kind's name or a mapping of fields."""
    roster = Roster("fubar-vsf", rules=rules or {}, points=points)
    for unit in units:
        values = {"kind": unit} if isinstance(unit, str) else dict(unit)
        count = values.pop("count", 1)
        for key in ("mounts", "specialists"):
            if key in values:
                values[key] = [{"weapon": name} for name in values[key]]
        roster = roster.adding(Unit("", values, count))
    return force_of(roster)


class Puppet(orders.Bot):
    """Gives the order and fires the shots that a test has set."""

    def __init__(self):
        self.next_order = orders.Order(orders.AIM)
        self.shots = []
        self.takes_suppression = True

    def order(self, table, troop):
        return self.next_order

    def shot(self, table, volley):
        if not self.shots:
            return None
        name, target, *shooters = self.shots.pop(0)
        gun = next(gun for gun in volley.troop.guns if gun.weapon.name == name)
        return orders.Shot(gun, target, shooters[0] if shooters else gun.left)

    def suppression(self, table, troop, most):
        return most if self.takes_suppression else 0


class Scene:
    """Units placed by hand as (unit, x, y), and dice that a test scripts. Side 0 faces towards y = 0."""

    def __init__(self, ours, theirs, woods=(), ruins=(), rules=None, scenario="plain"):
        a, b = (make_force(*(unit for unit, _, _ in side), rules=rules) for side in (ours, theirs))
        matchup = a.play.matchup(a.roster, b.roster, ("rush", "rush"), {"scenario": scenario})
        sided = [(profile, side) for side in (0, 1) for profile in matchup.units[side]]
        self.troops = [Troop(profile, side, index) for index, (profile, side) in enumerate(sided)]
        self.us, self.foe = self.troops[0], self.troops[len(ours)]
        areas = [
            Feature(*map(float, area), FeatureType.RUBBLE if area in ruins else FeatureType.WOODS)
            for area in (*woods, *ruins)
        ]
        self.dice = Dice(script=[])
        self.table = Table(matchup.setup, self.troops, areas, self.dice)
        self.table.turn = 1
        for troop, (_, x, y) in zip(self.troops, (*ours, *theirs), strict=True):
            self.table.put(troop, float(x), float(y))
        self.bots, self.replay = [Puppet(), Puppet()], Replay()
        log = Log(self.replay, self.table, ("Ours", "Theirs"))
        self.battle = Battle(self.table, self.bots, log, -1 if scenario == "plain" else 0)

    def act(self, rolls, action="AIM", to=(0, 0), fire=(), troop=None, target=None):
        """One unit's try, which must use exactly these rolls. Says whether it activated."""
        troop = troop or self.us
        bot = self.bots[troop.side]
        index = target.index if target else -1
        bot.next_order = orders.Order(getattr(orders, action), float(to[0]), float(to[1]), index)
        bot.shots = list(fire)
        self.dice.script = list(rolls)
        active = self.battle.activate(troop)
        assert self.dice.script == []
        return active

    def damage(self, *rolls):
        """Rolls for damage on our first unit, until these dice are used up."""
        self.dice.script = list(rolls)
        while self.dice.script:
            self.us.roll_damage(self.table.tables, self.dice, self.battle.log)
        self.battle.fighting.settle(self.us)

    @property
    def place(self):
        return round(self.us.x, 3), round(self.us.y, 3)

    @property
    def log(self):
        return "\n".join(self.replay.lines())


@pytest.fixture(scope="session")
def force():
    return make_force


@pytest.fixture
def scene():
    return Scene
