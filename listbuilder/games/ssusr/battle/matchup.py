"""Two warbands as the simulator takes them."""

from dataclasses import dataclass

from mypy_extensions import i64

from listbuilder.games.ssusr.battle.bots.appraisal import Appraiser
from listbuilder.games.ssusr.battle.bots.master import USUAL_ROLLOUTS, Master
from listbuilder.games.ssusr.battle.bots.plain import RandomBot, Rush
from listbuilder.games.ssusr.battle.bots.tactician import Tactician
from listbuilder.games.ssusr.battle.bots.weights import Weights, tempered
from listbuilder.games.ssusr.battle.players import Player
from listbuilder.games.ssusr.battle.setup import BattleRules, Warband
from listbuilder.games.ssusr.battle.state import State
from listbuilder.games.ssusr.battle.turns import SsusrBattle
from listbuilder.tabletop.dice import Dice
from listbuilder.tabletop.matchup import MASTER, caution_of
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

    @property
    def brawlers(self) -> tuple[bool, ...]:
        """Those who can only fight hand to hand."""
        profiles = [recruit.profile for warband in self.warbands for recruit in warband.recruits]
        return tuple([not (one.ranged_dice or one.totem or one.heal) for one in profiles])

    def prepare(self) -> SsusrBattle:
        """A battle that is ready to start."""
        state = State(self.rules, self.warbands[0], self.warbands[1])
        dice = Dice()
        first = Appraiser(state, _weights(self.bots[0]))
        # Two tacticians of one temper would come to the same values, so they share the work.
        second = (
            first if first.weights == _weights(self.bots[1]) else Appraiser(state, _weights(self.bots[1]))
        )
        bots = [_bot(self.bots[0], first, 0, dice.bots), _bot(self.bots[1], second, 1, dice.bots)]
        return SsusrBattle(state, dice, bots)


def _weights(name: str) -> Weights:
    return tempered(Weights(), caution_of(name))


def _bot(name: str, appraiser: Appraiser, number: i64, chance: Stream) -> Player:
    if name.startswith(MASTER):
        return Master(appraiser, number, chance, rollouts_of(name, USUAL_ROLLOUTS))
    if name == "random":
        return RandomBot(appraiser.state, number, chance)
    return Rush(appraiser.state, number, chance) if name == "rush" else Tactician(appraiser, number, chance)
