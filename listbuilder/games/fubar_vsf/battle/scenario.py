"""The scenarios: terrain, deployment zones, and who wins. Side 0 has the bottom edge."""

from typing import Final

from mypy_extensions import i64

from listbuilder.games.fubar_vsf.battle.battlefield import Battlefield
from listbuilder.games.fubar_vsf.battle.log import FubarLog
from listbuilder.games.fubar_vsf.battle.pieces import Troop
from listbuilder.games.fubar_vsf.battle.setup import BattleRules, Ground
from listbuilder.tabletop.battle import DRAW, UNDECIDED
from listbuilder.tabletop.dice import Dice
from listbuilder.tabletop.geometry import TOLERANCE
from listbuilder.tabletop.layouts import furnish, mixture
from listbuilder.tabletop.questions import Point
from listbuilder.tabletop.roll_off import roll_off
from listbuilder.tabletop.stream import Stream
from listbuilder.tabletop.terrain import Feature, FeatureType

TRIPOD_RUN: Final = "tripod run"
_SMALLEST_AREA: Final = 4.0
_LARGEST_AREA: Final = 6.5
_LANE: Final = 6.0  # Inches between blocking pieces, for the widest machine.


class Zones:
    """Where units may deploy: a strip along each side's edge."""

    def __init__(self, ground: Ground) -> None:
        self.ground = ground

    def front(self, troop: Troop) -> float:
        """How far from its edge a unit's centre may be. A base too big for the zone touches the edge."""
        return max(self.ground.deploy - troop.radius, troop.radius)

    def x(self, troop: Troop, along: float) -> float:
        """Where a unit is that stands so far along its edge. The two sides count from opposite corners."""
        return self.ground.width - along if troop.side == 0 else along

    def y(self, troop: Troop, forward: float) -> float:
        """Where a unit is that stands so far from its edge."""
        return self.ground.depth - forward if troop.side == 0 else forward

    def holds(self, troop: Troop, x: float, y: float) -> bool:
        """Whether a base on this point is wholly inside the unit's zone."""
        least = troop.radius - TOLERANCE
        return (
            least <= x <= self.ground.width - least
            and least <= self.y(troop, y) <= self.front(troop) + TOLERANCE
        )

    def places(self, troop: Troop) -> list[Point]:
        """Points a base apart that fill a unit's zone, from the front row back."""
        base = 2.0 * troop.radius
        columns = int(self.ground.width / base)
        first = (self.ground.width - float(columns - 1) * base) / 2.0
        return [
            (
                self.x(troop, first + float(column) * base),
                self.y(troop, self.front(troop) - float(row) * base),
            )
            for row in range(int((self.front(troop) + troop.radius) / base))
            for column in range(columns)
        ]

    def vacancies(self, table: Battlefield, troop: Troop) -> list[Point]:
        """Those of its places that are free. If there are none, the zone is full and bases may overlap."""
        return [(x, y) for x, y in self.places(troop) if not table.taken(troop, x, y)]


class Scenario:
    """A plain battle, won by the side that loses the smaller share of its points."""

    def __init__(self, rules: BattleRules, table: Battlefield) -> None:
        self.rules = rules
        self.table = table
        self.zones = Zones(rules.ground)

    def draw_terrain(self, stream: Stream) -> list[Feature]:
        """The player's own table, or else a new one."""
        ground = self.rules.ground
        if ground.layout is not None:
            return ground.layout.features()
        types = mixture(ground.blocking, 0) + [FeatureType.RUBBLE] * ground.ruins
        types += [FeatureType.WOODS] * ground.woods + [FeatureType.HEDGE] * ground.hedges
        return furnish(
            stream, ground.width, ground.depth, types, _SMALLEST_AREA, _LARGEST_AREA, _LANE, ground.deploy
        )

    def reset(self) -> None:
        """Get ready for another battle."""

    def copy_from(self, other: "Scenario") -> None:
        """Stand as its twin in another battle does."""

    def begin(self, dice: Dice, log: FubarLog | None) -> None:
        """Settle whatever the sides must know before they deploy."""

    def must_cross(self, troop: Troop) -> bool:
        """Whether a unit wins by leaving over the far edge. No other may leave the table."""
        return False

    def cut_short(self) -> bool:
        """Whether the battle ends at once, with the turn unfinished."""
        return not (self.table.sides[0].standing and self.table.sides[1].standing)

    def winner(self, turn: i64) -> i64:
        """At the end of a turn: the side that has won, DRAW or UNDECIDED."""
        rules = self.rules
        first = self.table.sides[0].share_lost(rules.crippled)
        second = self.table.sides[1].share_lost(rules.crippled)
        if not (turn >= rules.turns or max(first, second) > rules.broken or self.cut_short()):
            return UNDECIDED
        return DRAW if abs(first - second) < TOLERANCE else 0 if first < second else 1

    def explain(self, log: FubarLog) -> None:
        """Say what decided the battle."""
        for side in self.table.sides:
            log.note(
                f"{side.name} has lost {100.0 * side.share_lost(self.rules.crippled):.0f}% of its points."
            )


class TripodRun(Scenario):
    """One side, the `runner`, must take a Tripod over the far edge in time."""

    def __init__(self, rules: BattleRules, table: Battlefield) -> None:
        super().__init__(rules, table)
        self.runner: i64 = -1
        self._tripods = [[troop for troop in side.troops if troop.profile.tripod] for side in table.sides]

    def reset(self) -> None:
        self.runner = -1

    def copy_from(self, other: Scenario) -> None:
        assert isinstance(other, TripodRun)
        self.runner = other.runner

    def begin(self, dice: Dice, log: FubarLog | None) -> None:
        if self._tripods[0] and self._tripods[1]:
            self.runner = roll_off(dice, log, "makes the run")
        else:
            self.runner = 0 if self._tripods[0] else 1

    def must_cross(self, troop: Troop) -> bool:
        return troop.side == self.runner and troop.profile.tripod

    def cut_short(self) -> bool:
        for tripod in self._tripods[self.runner]:
            if not tripod.destroyed and tripod.top_speed() > 0.0:
                return self._crossed()
        return True

    def winner(self, turn: i64) -> i64:
        if self._crossed():
            return self.runner
        return 1 - self.runner if turn >= self.rules.turns or self.cut_short() else UNDECIDED

    def explain(self, log: FubarLog) -> None:
        log.note(f"{'A' if self._crossed() else 'No'} Tripod has crossed the table.")

    def _crossed(self) -> bool:
        for tripod in self._tripods[self.runner]:  # noqa: SIM110 - a generator would cost more than the search.
            if tripod.departed:
                return True
        return False


def scenario_of(rules: BattleRules, table: Battlefield) -> Scenario:
    """The scenario that the rules name."""
    return TripodRun(rules, table) if rules.scenario == TRIPOD_RUN else Scenario(rules, table)
