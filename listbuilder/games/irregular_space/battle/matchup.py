"""Two forces as the simulator takes them."""

from dataclasses import dataclass

from listbuilder.games.irregular_space.battle.bots.plain import RandomBot, Rush
from listbuilder.games.irregular_space.battle.bots.tactician import Tactician
from listbuilder.games.irregular_space.battle.bots.worth import Worth
from listbuilder.games.irregular_space.battle.players import Player
from listbuilder.games.irregular_space.battle.setup import Army, BattleRules
from listbuilder.games.irregular_space.battle.state import State
from listbuilder.games.irregular_space.battle.turns import SpaceBattle
from listbuilder.tabletop.dice import Dice
from listbuilder.tabletop.stream import Stream


@dataclass(frozen=True)
class SpaceMatchup:
    """The rules, the forces and the names of their bots."""

    rules: BattleRules
    armies: tuple[Army, Army]
    bots: tuple[str, str]

    @property
    def names(self) -> tuple[tuple[str, ...], tuple[str, ...]]:
        """The miniatures of each side."""
        first, second = self.armies
        return tuple([one.name for one in first.profiles]), tuple([one.name for one in second.profiles])

    def prepare(self) -> SpaceBattle:
        """A battle that is ready to start."""
        state = State(self.rules, self.armies[0], self.armies[1])
        dice = Dice()
        fighters = state.table.fighters
        worths = [Worth(state.rules, fighter, fighters) for fighter in fighters]
        return SpaceBattle(state, dice, [_bot(name, state, dice.bots, worths) for name in self.bots])


def _bot(name: str, state: State, chance: Stream, worths: list[Worth]) -> Player:
    if name == "tactician":
        return Tactician(state, chance, worths)
    return Rush(state, chance) if name == "rush" else RandomBot(state, chance)
