"""Two warbands as the simulator takes them."""

from dataclasses import dataclass

from mypy_extensions import i64

from listbuilder.games.ssusr.battle.bots.appraisal import Appraiser
from listbuilder.games.ssusr.battle.bots.master import USUAL_ROLLOUTS, Master
from listbuilder.games.ssusr.battle.bots.plain import RandomBot, Rush
from listbuilder.games.ssusr.battle.bots.tactician import Tactician
from listbuilder.games.ssusr.battle.players import Player
from listbuilder.games.ssusr.battle.setup import BattleRules, Warband
from listbuilder.games.ssusr.battle.state import State
from listbuilder.games.ssusr.battle.turns import SsusrBattle
from listbuilder.tabletop.dice import Dice
from listbuilder.tabletop.matchup import MASTER
from listbuilder.tabletop.search import rollouts_of
from listbuilder.tabletop.stream import Stream


@dataclass(frozen=True)
class SsusrMatchup:
    """The rules, the warbands and the names of their bots."""

    rules: BattleRules
    warbands: tuple[Warband, Warband]
    bots: tuple[str, str]

    @property
    def names(self) -> tuple[tuple[str, ...], tuple[str, ...]]:
        """The miniatures of each side."""
        first, second = self.warbands
        return tuple([r.name for r in first.recruits]), tuple([r.name for r in second.recruits])

    def prepare(self) -> SsusrBattle:
        """A battle that is ready to start."""
        state = State(self.rules, self.warbands[0], self.warbands[1])
        dice = Dice()
        # Two tacticians would come to the same values, so they share the work.
        appraiser = Appraiser(state)
        bots = [_bot(self.bots[0], appraiser, 0, dice.bots), _bot(self.bots[1], appraiser, 1, dice.bots)]
        return SsusrBattle(state, dice, bots)


def _bot(name: str, appraiser: Appraiser, number: i64, chance: Stream) -> Player:
    if name.startswith(MASTER):
        return Master(appraiser, number, chance, rollouts_of(name, USUAL_ROLLOUTS))
    if name == "random":
        return RandomBot(appraiser.state, number, chance)
    return Rush(appraiser.state, number, chance) if name == "rush" else Tactician(appraiser, number, chance)
