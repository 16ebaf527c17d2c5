"""The scenarios that are won by fighting alone: their terrain, deployment zones and end."""

from typing import Final

from mypy_extensions import i64

from listbuilder.games.ssusr.battle.battlefield import Battlefield
from listbuilder.games.ssusr.battle.log import SsusrLog
from listbuilder.games.ssusr.battle.pieces import Fighter
from listbuilder.games.ssusr.battle.setup import BattleRules
from listbuilder.games.ssusr.battle.zones import Zones
from listbuilder.games.ssusr.combat import DEAD
from listbuilder.tabletop.battle import DRAW, UNDECIDED
from listbuilder.tabletop.layouts import furnish, mixture
from listbuilder.tabletop.stream import Stream
from listbuilder.tabletop.terrain import Feature

_LANE: Final = 1.5  # Base widths between terrain pieces, and from them to the table's edge.


class Scenario:
    """A pitched battle, which goes on until a side is beaten. Other scenarios add a way to win."""

    def __init__(self, rules: BattleRules, table: Battlefield, title: str, corners: bool = False) -> None:
        self.table = table
        self.title = title
        reach = rules.objectives.corner if corners else rules.ground.deploy
        self.zones = Zones(rules.ground, reach, corners)
        self._draw_after: i64 = rules.draw_after

    def begin(self, log: SsusrLog | None) -> None:
        """Start afresh, and set out the objectives that no player places."""

    def copy_from(self, other: "Scenario") -> None:
        """Stand as its twin in another battle does."""

    def run_opens(self, side: i64, log: SsusrLog | None) -> None:
        """The turn has passed to a side."""

    def activates(self, fighter: Fighter, log: SsusrLog | None) -> None:
        """A fighter's activation begins."""

    def moved(self, fighter: Fighter, log: SsusrLog | None) -> None:
        """A fighter has moved."""

    def wounded(self, fighter: Fighter, log: SsusrLog | None) -> None:
        """A fighter has been wounded or killed."""

    def achieved(self) -> i64:
        """The side that has won by the scenario's own way, or UNDECIDED."""
        return UNDECIDED

    def feat(self) -> str:
        """What that side did, to follow its name."""
        return ""

    def winner(self, activations: i64) -> i64:
        """As the battle stands: the side that has won, DRAW or UNDECIDED."""
        first = self.table.sides[0]
        second = self.table.sides[1]
        if first.beaten != second.beaten:
            return 1 if first.beaten else 0
        achieved = self.achieved()
        if achieved != UNDECIDED:
            return achieved
        return DRAW if first.beaten or activations >= self._draw_after else UNDECIDED


class Hunt(Scenario):
    """Each side's quarry is its leader or, where it has none, its mightiest fighter."""

    def __init__(self, rules: BattleRules, table: Battlefield, title: str) -> None:
        super().__init__(rules, table, title)
        self.quarries = [max(side.fighters, key=_rank) for side in table.sides]

    def achieved(self) -> i64:
        for quarry in self.quarries:
            if quarry.state == DEAD:
                return 1 - quarry.side
        return UNDECIDED

    def feat(self) -> str:
        return "has hunted down the enemy's leader"


def draw_terrain(rules: BattleRules, scenarios: list[Scenario], stream: Stream) -> list[Feature]:
    """The player's own table, or else a new one, less any blocking pieces that a crowd has no room for."""
    ground = rules.ground
    if ground.layout is not None:
        return ground.layout.features()
    smallest = min(ground.smallest_radius, ground.largest_radius)
    features = furnish(
        stream,
        ground.width,
        ground.depth,
        mixture(ground.blocking, ground.low),
        smallest,
        ground.largest_radius,
        _LANE * ground.base,
    )
    for scenario in scenarios:
        table, zones = scenario.table, scenario.zones
        crowd = max(len(table.sides[0].fighters), len(table.sides[1].fighters))
        # The lanes along the edges are always free.
        while crowd > (zones.rows if zones.corners else zones.columns) and features and features[0].blocking:
            table.lay(features)
            if len(zones.vacancies(table, 0, False)) >= crowd:
                break
            features = features[2:]
    return features


def _rank(fighter: Fighter) -> tuple[bool, int]:
    return fighter.leader, fighter.might
