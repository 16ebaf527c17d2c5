"""Two lists on one map, as the simulator takes them."""

from dataclasses import dataclass

from mypy_extensions import i64

from listbuilder.games.damned.battle.battlefield import Battlefield
from listbuilder.games.damned.battle.bots.plain import RandomBot, Rush
from listbuilder.games.damned.battle.bots.tactician import Tactician
from listbuilder.games.damned.battle.players import Player
from listbuilder.games.damned.battle.setup import Army, BattleRules, Map
from listbuilder.games.damned.battle.state import State
from listbuilder.games.damned.battle.turns import DamnedBattle
from listbuilder.tabletop.dice import Dice
from listbuilder.tabletop.stream import Stream


@dataclass(frozen=True)
class DamnedMatchup:
    """The rules, the map, the armies and the names of their bots."""

    rules: BattleRules
    layout: Map
    armies: tuple[Army, Army]
    bots: tuple[str, str]

    @property
    def names(self) -> tuple[tuple[str, ...], tuple[str, ...]]:
        """The miniatures of each side."""
        first, second = self.armies
        return tuple([unit.name for unit in first.units]), tuple([unit.name for unit in second.units])

    def prepare(self) -> DamnedBattle:
        """A battle that is ready to start. Its map keeps sight lines and paths from battle to battle."""
        state = State(self.rules, Battlefield(self.layout, self.armies[0], self.armies[1]))
        dice = Dice()
        bots = [_bot(self.bots[0], state, 0, dice.bots), _bot(self.bots[1], state, 1, dice.bots)]
        return DamnedBattle(state, dice, bots)


def _bot(name: str, state: State, number: i64, chance: Stream) -> Player:
    if name == "random":
        return RandomBot(state, number, chance)
    return Rush(state, number, chance) if name == "rush" else Tactician(state, number, chance)
