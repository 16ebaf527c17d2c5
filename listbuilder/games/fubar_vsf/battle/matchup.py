"""Two forces as the simulator takes them."""

from dataclasses import dataclass

from listbuilder.games.fubar_vsf.battle.bots.plain import RandomBot, Rush
from listbuilder.games.fubar_vsf.battle.bots.tactician import Tactician
from listbuilder.games.fubar_vsf.battle.players import Player
from listbuilder.games.fubar_vsf.battle.setup import Army, BattleRules
from listbuilder.games.fubar_vsf.battle.state import State
from listbuilder.games.fubar_vsf.battle.turns import FubarBattle
from listbuilder.tabletop.dice import Dice
from listbuilder.tabletop.stream import Stream


@dataclass(frozen=True)
class FubarMatchup:
    """The rules, the forces and the names of their bots."""

    rules: BattleRules
    armies: tuple[Army, Army]
    bots: tuple[str, str]

    @property
    def names(self) -> tuple[tuple[str, ...], tuple[str, ...]]:
        """The units of each side."""
        first, second = self.armies
        return tuple([unit.name for unit in first.units]), tuple([unit.name for unit in second.units])

    def prepare(self) -> FubarBattle:
        """A battle that is ready to start."""
        state = State(self.rules, self.armies[0], self.armies[1])
        dice = Dice()
        return FubarBattle(state, dice, [_bot(name, state, dice.bots) for name in self.bots])


def _bot(name: str, state: State, chance: Stream) -> Player:
    if name == "random":
        return RandomBot(state, chance)
    return Rush(state, chance) if name == "rush" else Tactician(state, chance)
