from dataclasses import replace

import pytest

from listbuilder.app.registry import force_of
from listbuilder.core.roster import Roster, Unit
from listbuilder.games.ssusr.battle.state import Stage
from listbuilder.tabletop.dice import Dice
from listbuilder.tabletop.replay import Replay
from listbuilder.tabletop.routes import Route
from listbuilder.tabletop.tape import Tape


def _warband(text, name="", points=None):
    """`Warrior 5 leader, Soldier 3 x2` as a list."""
    units = []
    for number, entry in enumerate(filter(None, text.split(",")), 1):
        kind, might, *rest = entry.split()
        count = next((int(word[1:]) for word in rest if word.startswith("x")), 1)
        units.append(
            Unit("", {"class": kind, "might": int(might), "leader": "leader" in rest}, count, id=number)
        )
    return Roster("ssusr", name=name, points=points, units=tuple(units))


def _with_archetype(roster, perk, drawback=None):
    """The list with an archetype of its own, Club, so that no test depends on the shipped numbers."""
    table = {"archetypes": {"Club": {"perk": perk, "drawback": drawback or {}}}}
    return replace(roster, rules={**roster.rules, **table}, values={"archetype": "Club"})


def _play(edition="2025-06", rules=None):
    return force_of(Roster("ssusr", edition, rules=rules or {})).play


class Scene:
    """Fighters stood on chosen points, with scripted dice. `a` and `b` are the two sides' fighters."""

    def __init__(
        self,
        a,
        b,
        rolls=(),
        terrain=(),
        edition="2025-06",
        rules=None,
        bots=None,
        points=None,
        options=None,
        perk=None,
    ):
        lists = [
            _warband(",".join(text for text, *_ in side), name, points) for side, name in ((a, "A"), (b, "B"))
        ]
        if perk:
            lists[0] = _with_archetype(lists[0], perk)
        self.matchup = _play(edition, rules).matchup(*lists, bots or ("rush", "rush"), options or {})
        self.battle, self.replay = self.matchup.prepare(), Replay()
        self.tape = None if bots else Tape((False, False), True)
        self.battle.start(Dice(script=rolls), self.replay, self.tape, list(terrain))
        self.state, self.table, self.actions = self.battle.state, self.battle.table, self.battle.actions
        for fighter, (_, x, y) in zip(self.table.fighters, [*a, *b], strict=True):
            self.table.place(fighter, float(x), float(y))
        self.a, self.b = (side.fighters for side in self.table.sides)

    def activate(self, fighter):
        self.actions.activate(fighter)
        return self.actions

    def route(self, *points):
        route = Route()
        route.start(self.state.active.x, self.state.active.y)
        for x, y in points:
            route.add(float(x), float(y))
        return route

    def open_run(self, due=None):
        state = self.state
        state.stage, state.turn, state.run_left, state.due = Stage.ACTIVATE, 0, self.table.sides[0].run, due
        for fighter in self.a:
            fighter.activated = False

    def run(self, due=None):
        """One run of the first side, played by its bot or, with none, waiting. Returns the enemy due next."""
        self.open_run(due)
        while self.state.turn == 0 and self.battle.outcome() is None:
            if self.tape and self.state.stage is Stage.PICK:
                self.tape.add(self.b[0].index)
            elif self.tape:
                self.tape.answers += [self.state.may_activate()[0].index, "wait"]
            self.battle.step()
        return self.state.due

    @property
    def activated(self):
        return [
            self.table.fighters[e.piece] for e in self.replay.events if e.kind == "heading" and e.piece >= 0
        ]

    @property
    def log(self):
        return "\n".join(self.replay.lines())


@pytest.fixture(scope="session")
def warband_of():
    return _warband


@pytest.fixture(scope="session")
def play_of():
    return _play


@pytest.fixture(scope="session")
def club():
    """A force from `Warrior 5 leader, Soldier 3 x2`, a perk and a drawback."""
    return lambda text, *effects: force_of(_with_archetype(_warband(text, "Ours"), *effects))


@pytest.fixture
def scene():
    return Scene
