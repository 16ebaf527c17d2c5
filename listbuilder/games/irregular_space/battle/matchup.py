"""Two forces as the simulator takes them."""

from dataclasses import dataclass
from typing import Final

from listbuilder.games.irregular_space.battle.bots.plain import RandomBot, Rush
from listbuilder.games.irregular_space.battle.bots.tactician import Tactician
from listbuilder.games.irregular_space.battle.bots.worth import Worth
from listbuilder.games.irregular_space.battle.players import Player
from listbuilder.games.irregular_space.battle.setup import Army, BattleRules
from listbuilder.games.irregular_space.battle.state import State
from listbuilder.games.irregular_space.battle.turns import SpaceBattle
from listbuilder.tabletop.dice import Dice
from listbuilder.tabletop.matchup import caution_of
from listbuilder.tabletop.search import Choice, with_masters
from listbuilder.tabletop.stream import Stream

# The master's trials for each decision, and the turns that each lasts.
_ROLLOUTS: Final = 45
_TURNS: Final = 2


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

    @property
    def brawlers(self) -> tuple[bool, ...]:
        """Those who can only fight hand to hand."""
        return tuple(
            [not (one.gun.shots or one.medic or one.jammer) for army in self.armies for one in army.profiles]
        )

    def prepare(self) -> SpaceBattle:
        """A battle that is ready to start."""
        return with_masters(self._between, self.bots, _ROLLOUTS, _TURNS)

    def _between(self, names: tuple[str, str], choices: list[Choice]) -> SpaceBattle:
        state = State(self.rules, self.armies[0], self.armies[1])
        dice = Dice()
        fighters = state.table.fighters
        worths = [Worth(state.rules, state.scenario, fighter, fighters) for fighter in fighters]
        return SpaceBattle(
            state, dice, [_bot(names[side], state, dice.bots, worths, choices[side]) for side in range(2)]
        )


def _bot(name: str, state: State, chance: Stream, worths: list[Worth], choice: Choice) -> Player:
    if name == "random":
        return RandomBot(state, chance)
    return (
        Rush(state, chance) if name == "rush" else Tactician(state, chance, worths, caution_of(name), choice)
    )
