"""Two forces, ready to be sent to a worker and fought."""

from dataclasses import dataclass
from typing import Final

from mypy_extensions import i64

from listbuilder.games.fubar_vsf.battle.bots import RandomBot, RushBot
from listbuilder.games.fubar_vsf.battle.engine import Battle
from listbuilder.games.fubar_vsf.battle.log import Log
from listbuilder.games.fubar_vsf.battle.orders import Bot
from listbuilder.games.fubar_vsf.battle.setup import Setup
from listbuilder.games.fubar_vsf.battle.table import Table
from listbuilder.games.fubar_vsf.battle.tactician import Tactician
from listbuilder.games.fubar_vsf.battle.troop import Troop
from listbuilder.games.fubar_vsf.combat import Profile
from listbuilder.tabletop import battle as shape
from listbuilder.tabletop.battle import Outcome
from listbuilder.tabletop.dice import Dice
from listbuilder.tabletop.replay import Replay
from listbuilder.tabletop.roll_off import roll_off
from listbuilder.tabletop.terrain import FeatureType, scatter

_SMALLEST_AREA: Final = 3.0
_LARGEST_AREA: Final = 5.5
_BETWEEN_AREAS: Final = 3.0


@dataclass(frozen=True)
class FubarMatchup:
    """The forces' names and units, their bots, and the battle's set-up."""

    forces: tuple[str, str]
    units: tuple[tuple[Profile, ...], tuple[Profile, ...]]
    bots: tuple[str, str]
    setup: Setup

    @property
    def names(self) -> tuple[tuple[str, ...], tuple[str, ...]]:
        """The units of each side."""
        return tuple([unit.name for unit in self.units[0]]), tuple([unit.name for unit in self.units[1]])

    def prepare(self) -> "Field":
        """Get ready for a batch of battles."""
        return Field(self)


class Field(shape.Battle):
    """Sets up and fights one battle after another."""

    def __init__(self, matchup: FubarMatchup) -> None:
        self._setup = matchup.setup
        self._forces = matchup.forces
        self._units = [list(matchup.units[0]), list(matchup.units[1])]
        self._bots = [_bot(matchup.bots[0]), _bot(matchup.bots[1])]
        self._tripods = [any(unit.tripod for unit in units) for units in self._units]

    def fight(self, dice: Dice, replay: Replay | None) -> Outcome:
        """Fight one whole battle."""
        setup = self._setup
        troops: list[Troop] = []
        for side in range(2):
            for profile in self._units[side]:
                troops.append(Troop(profile, side, len(troops)))
        features = scatter(
            dice.terrain,
            setup.width,
            setup.depth,
            [FeatureType.RUBBLE] * setup.ruins + [FeatureType.WOODS] * setup.woods,
            _SMALLEST_AREA,
            _LARGEST_AREA,
            _BETWEEN_AREAS,
        )
        table = Table(setup, troops, features, dice)
        table.deploy(0)
        table.deploy(1)
        log = None if replay is None else Log(replay, table, self._forces)
        if log is not None:
            log.open()
        winner = Battle(table, self._bots, log, self._runner(table, log)).play()
        kills: list[int] = [troop.kills for troop in troops]
        return Outcome(winner, table.turn, kills, [not troop.destroyed for troop in troops])

    def _runner(self, table: Table, log: Log | None) -> i64:
        if not self._setup.run:
            return -1
        if self._tripods[0] and self._tripods[1]:
            return roll_off(table.dice, None if log is None else log.shared, "makes the run")
        return 0 if self._tripods[0] else 1


def _bot(name: str) -> Bot:
    if name == "tactician":
        return Tactician()
    return RushBot() if name == "rush" else RandomBot()
