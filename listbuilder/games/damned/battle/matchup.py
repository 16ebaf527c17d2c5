"""Two lists on one map, as the simulator takes them."""

from dataclasses import dataclass
from typing import Final

from mypy_extensions import i64

from listbuilder.games.damned.battle.battlefield import Battlefield
from listbuilder.games.damned.battle.bots.plain import RandomBot, Rush
from listbuilder.games.damned.battle.bots.tactician import Tactician
from listbuilder.games.damned.battle.players import Player
from listbuilder.games.damned.battle.setup import Army, BattleRules, Map
from listbuilder.games.damned.battle.state import State
from listbuilder.games.damned.battle.turns import DamnedBattle
from listbuilder.tabletop.dice import Dice
from listbuilder.tabletop.matchup import caution_of
from listbuilder.tabletop.search import Choice, with_masters
from listbuilder.tabletop.stream import Stream

# The master's trials for each decision, and the turns that each lasts.
_ROLLOUTS: Final = 45
_TURNS: Final = 3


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

    @property
    def brawlers(self) -> tuple[bool, ...]:
        """Those who can only fight hand to hand."""
        return tuple([unit.profile.range == 0 for army in self.armies for unit in army.units])

    def prepare(self) -> DamnedBattle:
        """A battle that is ready to start."""
        return with_masters(self._between, self.bots, _ROLLOUTS, _TURNS)

    def _between(self, names: tuple[str, str], choices: list[Choice]) -> DamnedBattle:
        state = State(self.rules, Battlefield(self.layout, self.armies[0], self.armies[1]))
        dice = Dice()
        return DamnedBattle(
            state, dice, [_bot(names[side], state, side, dice.bots, choices[side]) for side in range(2)]
        )


def _bot(name: str, state: State, number: i64, chance: Stream, choice: Choice) -> Player:
    if name == "random":
        return RandomBot(state, number, chance)
    return (
        Rush(state, number, chance)
        if name == "rush"
        else Tactician(state, number, chance, caution_of(name), choice)
    )
