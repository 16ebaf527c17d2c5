"""Two forces as the simulator takes them."""

from dataclasses import dataclass, replace
from typing import Final

from listbuilder.games.fubar_vsf.battle.bots.plain import RandomBot, Rush
from listbuilder.games.fubar_vsf.battle.bots.tactician import Tactician
from listbuilder.games.fubar_vsf.battle.bots.weights import Weights
from listbuilder.games.fubar_vsf.battle.players import Player
from listbuilder.games.fubar_vsf.battle.setup import Army, BattleRules
from listbuilder.games.fubar_vsf.battle.state import State
from listbuilder.games.fubar_vsf.battle.turns import FubarBattle
from listbuilder.tabletop.dice import Dice
from listbuilder.tabletop.matchup import caution_of
from listbuilder.tabletop.search import Choice, with_masters
from listbuilder.tabletop.stream import Stream

# The master's trials for each decision, and the turns that each lasts.
_ROLLOUTS: Final = 45
_TURNS: Final = 3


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

    @property
    def brawlers(self) -> tuple[bool, ...]:
        """Those who can only fight hand to hand."""
        return tuple([len(unit.weapons) == 0 for army in self.armies for unit in army.units])

    def prepare(self) -> FubarBattle:
        """A battle that is ready to start."""
        return with_masters(self._between, self.bots, _ROLLOUTS, _TURNS)

    def _between(self, names: tuple[str, str], choices: list[Choice]) -> FubarBattle:
        state = State(self.rules, self.armies[0], self.armies[1])
        dice = Dice()
        return FubarBattle(
            state, dice, [_bot(names[side], state, dice.bots, choices[side]) for side in range(2)]
        )


def _bot(name: str, state: State, chance: Stream, choice: Choice) -> Player:
    if name == "random":
        return RandomBot(state, chance)
    if name == "rush":
        return Rush(state, chance)
    usual = Weights()
    caution = caution_of(name)
    weights = replace(usual, caution=caution * usual.caution, crew_caution=caution * usual.crew_caution)
    return Tactician(state, chance, weights, choice)
