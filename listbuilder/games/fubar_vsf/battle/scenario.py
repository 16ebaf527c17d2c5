"""The plain battle, which others build on: terrain, zones, and who wins. Side 0 has the bottom edge."""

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
from listbuilder.tabletop.stream import Stream
from listbuilder.tabletop.terrain import Feature, FeatureType

NOBODY: Final = -1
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
        self.bearer: i64 = NOBODY  # The unit that carries the objective.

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

    def activates_freely(self, troop: Troop, turn: i64) -> bool:
        """Whether a unit needs no activation roll."""
        return False

    def has_moved(self, troop: Troop, log: FubarLog | None) -> None:
        """A unit stands somewhere else."""

    def has_acted(self, troop: Troop, log: FubarLog | None) -> None:
        """A unit's action is over."""

    def has_fallen(self, troop: Troop, log: FubarLog | None) -> None:
        """A unit has been destroyed."""

    def errand(self, troop: Troop) -> Point | None:
        """Where the scenario wants a unit to be, if anywhere."""
        return None

    def stake(self, troop: Troop) -> float:
        """What a unit's loss counts for, in points."""
        return float(troop.profile.points)

    def lead(self) -> float:
        """How far side 0 is ahead, from -1 to 1."""
        crippled = self.rules.crippled
        return self.table.sides[1].share_lost(crippled) - self.table.sides[0].share_lost(crippled)

    def end_turn(self, turn: i64, dice: Dice, log: FubarLog | None) -> i64:
        """The side that has won, DRAW or UNDECIDED, after any roll for another turn."""
        return self.winner(turn)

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
