"""All that the rules know of a battle in progress, and what they allow as it stands."""

from enum import Enum
from typing import Final

from mypy_extensions import i64

from listbuilder.games.fubar_vsf.battle.battlefield import Battlefield
from listbuilder.games.fubar_vsf.battle.objectives import scenario_of
from listbuilder.games.fubar_vsf.battle.pieces import Troop
from listbuilder.games.fubar_vsf.battle.players import Action
from listbuilder.games.fubar_vsf.battle.setup import Army, BattleRules
from listbuilder.tabletop.battle import UNDECIDED
from listbuilder.tabletop.terrain import Feature

_MACHINE_ACTIONS: Final = [Action.AIM, Action.GUARD, Action.WALK, Action.RUN]
_FOOT_ACTIONS: Final = [*_MACHINE_ACTIONS, Action.WEAVE, Action.GROUND]


class Stage(Enum):
    """What the next step is."""

    BEGIN = 0
    DEPLOY = 1
    INITIATIVE = 2
    ACTIVATE = 3
    ACT = 4


class State:
    """The table, the scenario, and how far the turn has come."""

    def __init__(self, rules: BattleRules, first: Army, second: Army) -> None:
        self.rules = rules
        self.tables = rules.tables
        self.table = Battlefield(rules, first, second)
        self.scenario = scenario_of(rules, self.table)
        self.stage = Stage.BEGIN
        self.turn: i64 = 0
        self.side: i64 = 0  # The side that deploys, activates or acts.
        self.active = self.table.troops[0]  # The unit that last tried to activate.
        self.winner: i64 = UNDECIDED

    def reset(self, terrain: list[Feature]) -> None:
        """Start afresh on this terrain."""
        self.table.lay(terrain)
        self.scenario.reset()
        self.stage = Stage.BEGIN
        self.turn = self.side = 0
        self.active = self.table.troops[0]
        self.winner = UNDECIDED

    def copy_from(self, other: "State") -> None:
        """Become the same as another state of the same matchup."""
        self.table.copy_from(other.table)
        self.scenario.copy_from(other.scenario)
        self.stage = other.stage
        self.turn = other.turn
        self.side = other.side
        self.active = self.table.troops[other.active.index]
        self.winner = other.winner

    def actions_of(self, troop: Troop) -> list[Action]:
        """The actions that a unit could take if it activated now."""
        if not troop.on_foot:
            return _MACHINE_ACTIONS
        return [*_FOOT_ACTIONS, Action.ASSAULT] if self.open_to_assault(troop) else _FOOT_ACTIONS

    def allowance(self, troop: Troop, action: Action) -> float:
        """How far an action lets a unit move."""
        return self.laden(troop, self._unladen(troop, action))

    def laden(self, troop: Troop, inches: float) -> float:
        """How much of so long a move a unit can make, with whatever it carries."""
        return min(inches, self.rules.crate.move) if troop.index == self.scenario.bearer else inches

    def _unladen(self, troop: Troop, action: Action) -> float:
        if action is Action.WALK:
            return min(troop.profile.half_speed, troop.top_speed())
        if action is Action.RUN:
            return troop.top_speed()
        if action is Action.WEAVE:
            return self.rules.weave
        return self.rules.crawl if action is Action.GROUND else 0.0

    def may_assault(self, troop: Troop, target: Troop) -> bool:
        """Whether figures can run straight at this enemy, and it can be fought hand to hand."""
        free = troop.on_foot and target.on_table() and not (target.flyer or target.engaged)
        gap = self.table.gap(troop, target)
        if not (free and target.side != troop.side and gap <= self.laden(troop, self.rules.assault)):
            return False
        at = troop.at
        share = gap / (gap + troop.radius + target.radius)
        x = at.x + (target.at.x - at.x) * share
        return not self.table.obstructed(troop, at.x, at.y, x, at.y + (target.at.y - at.y) * share)

    def open_to_assault(self, troop: Troop) -> list[Troop]:
        """The enemies that a unit may assault."""
        return [enemy for enemy in self.table.enemies(troop) if self.may_assault(troop, enemy)]
