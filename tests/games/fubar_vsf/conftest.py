from dataclasses import replace

import pytest

from listbuilder.app.registry import force_of
from listbuilder.core.roster import Roster, Unit
from listbuilder.games.fubar_vsf.battle.bots.bot import order_of
from listbuilder.games.fubar_vsf.battle.moves import Moves
from listbuilder.games.fubar_vsf.battle.players import Action, Order, Player, Shot
from listbuilder.games.fubar_vsf.battle.state import Stage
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


class Puppet(Player):
    """Gives the order and fires the shots that a test has set. With none, it stands and holds its fire."""

    def __init__(self):
        self.chosen = None
        self.next_order = None
        self.shots = []
        self.suppresses = None

    def choose(self, waiting):
        return self.chosen or waiting[0]

    def order(self, troop):
        return self.next_order or Order(Action.AIM, troop)

    def guard(self, guards, enemy):
        return self.chosen or guards[0]

    def shot(self, volley):
        if not self.shots:
            return None
        name, target, *shooters = self.shots.pop(0)
        gun = next(gun for gun in volley.troop.guns if gun.weapon.name == name)
        return Shot(gun, target, shooters[0] if shooters else gun.left)

    def suppression(self, troop, most):
        return most if self.suppresses is None else self.suppresses


class Scene:
    """Units placed by hand as (unit, x, y), and dice that a test scripts. Side 0 faces towards y = 0."""

    def __init__(self, ours, theirs, woods=(), ruins=(), rules=None, scenario="plain"):
        a, b = (make_force(*(unit for unit, _, _ in side), rules=rules) for side in (ours, theirs))
        rosters = replace(a.roster, name="Ours"), replace(b.roster, name="Theirs")
        self.battle = a.play.matchup(*rosters, ("rush", "rush"), {"scenario": scenario}).prepare()
        self.state, self.table, self.dice = self.battle.state, self.battle.table, self.battle.dice
        self.troops = self.table.troops
        self.us, self.foe = self.troops[0], self.troops[len(ours)]
        areas = [
            Feature(*map(float, area), FeatureType.RUBBLE if area in ruins else FeatureType.WOODS)
            for area in (*woods, *ruins)
        ]
        self.bots, self.replay = [Puppet(), Puppet()], Replay()
        self.battle.bots = self.bots
        self.battle.start(Dice(script=[]), self.replay, None, areas)
        self.state.scenario.begin(self.dice, None)
        self.state.turn = 1
        for troop, (_, x, y) in zip(self.troops, (*ours, *theirs), strict=True):
            self.table.place(troop, float(x), float(y))
            self.battle.actions.log.deploys(troop)

    def act(self, rolls, action="AIM", to=(0, 0), fire=(), troop=None, target=None):
        """One unit's try, which must use exactly these rolls. It goes as far towards `to` as it may."""
        troop, action = troop or self.us, Action[action]
        bot = self.bots[troop.side]
        bot.chosen, bot.shots, troop.done = troop, list(fire), False
        self.dice.script = list(rolls)
        self.state.side, self.state.stage = troop.side, Stage.ACTIVATE
        self.battle.step()
        active = self.state.stage is Stage.ACT
        if active:
            reach = self.state.allowance(troop, action)
            move = Moves(self.table, self.state.scenario).towards(troop, float(to[0]), float(to[1]), reach)
            bot.next_order = order_of(action, troop, move)
            bot.next_order.target = target or troop
            self.battle.step()
        assert self.dice.script == []
        return active

    def play_turn(self, rolls):
        """A whole turn, which must use exactly these rolls."""
        self.dice.script = list(rolls)
        self.state.stage = Stage.INITIATIVE
        self.battle.step()
        while self.state.stage is not Stage.INITIATIVE:
            self.battle.step()
        assert self.dice.script == []

    def damage(self, *rolls):
        """Rolls for damage on our first unit, until these dice are used up."""
        fighting = self.battle.actions.fighting
        self.dice.script = list(rolls)
        while self.dice.script:
            fighting.damage.roll(self.us)
        fighting.settle(self.us)

    def winner(self):
        """Who would have won if the turn ended now."""
        return self.state.scenario.winner(self.state.turn)

    @property
    def place(self):
        return round(self.us.at.x, 3), round(self.us.at.y, 3)

    @property
    def log(self):
        return "\n".join(self.replay.lines())


@pytest.fixture(scope="session")
def force():
    return make_force


@pytest.fixture
def scene():
    return Scene
