import pytest

from listbuilder.app.registry import force_of
from listbuilder.core.roster import Roster, Unit
from listbuilder.games.ssusr.battle import sequence
from listbuilder.games.ssusr.battle.actions import Battle
from listbuilder.games.ssusr.battle.log import Log
from listbuilder.games.ssusr.battle.routes import Route
from listbuilder.tabletop.dice import Dice
from listbuilder.tabletop.replay import Replay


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


def _play(edition="2025-06", rules=None):
    return force_of(Roster("ssusr", edition, rules=rules or {})).play


class Scene:
    """Fighters stood on chosen points, with scripted dice. `a` and `b` are the two sides' fighters."""

    def __init__(self, a, b, rolls=(), terrain=(), edition="2025-06", rules=None, bots=None, points=None):
        lists = [
            _warband(",".join(text for text, *_ in side), name, points) for side, name in ((a, "A"), (b, "B"))
        ]
        matchup = _play(edition, rules).matchup(*lists, bots or ("rush", "rush"), {})
        self.battle = matchup.prepare().battle if bots else Battle(matchup.rules, *matchup.warbands)
        self.table = self.battle.table
        self.battle.begin(Dice(script=rolls))
        self.table.lay(list(terrain))
        for fighter, (_, x, y) in zip(self.table.fighters, [*a, *b], strict=True):
            self.table.place(fighter, float(x), float(y))
        self.a, self.b = (side.fighters for side in self.table.sides)
        self.replay = Replay()
        self.battle.log = Log(self.replay, self.table)

    def activate(self, fighter):
        self.battle.activate(fighter)
        return self.battle

    def route(self, *points):
        route = Route()
        route.start(self.battle.active.x, self.battle.active.y)
        for x, y in points:
            route.add(float(x), float(y))
        return route

    def run(self, due=None):
        """One run of the first side; returns the enemy due next."""
        return sequence.run(self.battle, 0, due)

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


@pytest.fixture
def scene():
    return Scene
