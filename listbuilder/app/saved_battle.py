"""A battle that can be kept: its set-up and its tape, which need no bot to play again."""

from dataclasses import dataclass
from enum import StrEnum

from listbuilder.app.simulation import Setup
from listbuilder.tabletop.dice import Dice
from listbuilder.tabletop.playthrough import Playthrough
from listbuilder.tabletop.questions import Answer
from listbuilder.tabletop.replay import Replay
from listbuilder.tabletop.terrain import Feature


class Opponent(StrEnum):
    """Who plays the second list against a person."""

    EASY = "easy"
    NORMAL = "normal"
    MASTER = "master"
    FRIEND = "friend"


@dataclass(frozen=True)
class Sitting:
    """How a battle was played on screen: against whom, the seed of its dice, and where undo stops."""

    opponent: Opponent
    seed: int
    choices: tuple[int, ...]


@dataclass(frozen=True)
class SavedBattle:
    """`winner` is None in a battle that is not over. `notices` say why one opened only in part."""

    setup: Setup
    terrain: tuple[Feature, ...]
    answers: tuple[Answer, ...]
    replay: Replay
    winner: int | None
    length: int
    notices: tuple[str, ...] = ()
    sitting: Sitting | None = None


def kept(setup: Setup, game: Playthrough, notices: tuple[str, ...] = ()) -> SavedBattle:
    """A playthrough as far as it has come."""
    outcome = game.battle.outcome()
    winner = None if outcome is None else outcome.winner
    return SavedBattle(
        setup,
        tuple(game.terrain),
        tuple(game.tape.answers),
        game.replay,
        winner,
        game.battle.length(),
        notices,
    )


def fought_again(setup: Setup, number: int) -> SavedBattle:
    """One of a simulation's battles, fought in this process and recorded."""
    return kept(setup, Playthrough(setup.matchup, Dice(setup.seed, number), (True, True), True))
