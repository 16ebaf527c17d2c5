"""Runs of numbered battles, and their totals. Workers import this, so it stays light."""

import time
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import zip_longest

from listbuilder.sim.positions import Position, Sequel
from listbuilder.tabletop.battle import DRAW, Battle, Outcome
from listbuilder.tabletop.dice import Dice
from listbuilder.tabletop.matchup import Matchup

MOST_BATTLES = 1_000_000_000
MOST_SEED = 2**64 - 1


@dataclass(frozen=True)
class Batch:
    """The battles fought with `Dice(seed, first)` and the streams after it, `count` in all.

    Those that are `slow` can be stopped between steps, and not only between battles. With a `position`,
    they all begin there.
    """

    matchup: Matchup
    seed: int
    first: int
    count: int
    slow: bool = False
    position: Position | None = None


@dataclass(frozen=True)
class Tally:
    """Totals of any number of battles. They add up the same in any order, and do not grow with the count.

    `wins` and `losses` are the first list's. The rows, such as `kills`, follow `Matchup.names`, side 0 first;
    `struck` counts the battles in which a miniature made a melee attack.
    `endings` counts battles by winner and length, and `examples` holds the lowest stream that ended each way.
    `seconds` is the processor time that they took.
    """

    battles: int = 0
    wins: int = 0
    draws: int = 0
    kills: tuple[int, ...] = ()
    survived: tuple[int, ...] = ()
    endings: Mapping[tuple[int, int], int] = field(default_factory=dict)
    examples: Mapping[tuple[int, int], int] = field(default_factory=dict)
    seconds: float = field(default=0.0, compare=False)
    strikes: tuple[int, ...] = ()
    shots: tuple[int, ...] = ()
    struck: tuple[int, ...] = ()

    @property
    def losses(self) -> int:
        """The battles that the second list won."""
        return self.battles - self.wins - self.draws

    def __add__(self, other: "Tally") -> "Tally":
        endings, examples = dict(self.endings), dict(self.examples)
        for ending, count in other.endings.items():
            endings[ending] = endings.get(ending, 0) + count
        for ending, stream in other.examples.items():
            examples[ending] = min(examples.get(ending, stream), stream)
        return Tally(
            self.battles + other.battles,
            self.wins + other.wins,
            self.draws + other.draws,
            _added(self.kills, other.kills),
            _added(self.survived, other.survived),
            endings,
            examples,
            self.seconds + other.seconds,
            _added(self.strikes, other.strikes),
            _added(self.shots, other.shots),
            _added(self.struck, other.struck),
        )


def _added(*rows: Sequence[int]) -> tuple[int, ...]:
    return tuple(map(sum, zip_longest(*rows, fillvalue=0)))


_CHUNK = 256


def never() -> bool:
    """For a run that nobody can stop."""
    return False


def fight(batch: Batch, battle: Battle | Sequel, stopped: Callable[[], bool] = never) -> Tally:
    """Fight the batch on its prepared battle, or as much of it as is done when `stopped`."""
    total = Tally()
    end = batch.first + batch.count
    for first in range(batch.first, end, _CHUNK):
        streams = range(first, min(first + _CHUNK, end))
        part = _fight_chunk(battle, batch, streams, stopped)
        total += part
        if part.battles < len(streams):
            break
    return total


def _fight_chunk(battle: Battle | Sequel, batch: Batch, streams: range, stopped: Callable[[], bool]) -> Tally:
    """Rows are kept for one chunk and summed by column, which is far quicker than adding each as it comes."""
    started = time.process_time()
    outcomes = []
    endings: dict[tuple[int, int], int] = {}
    examples: dict[tuple[int, int], int] = {}
    for stream in streams:
        outcome = (
            None if stopped() else _fought(battle, Dice(batch.seed, stream), stopped if batch.slow else None)
        )
        if outcome is None:
            break
        outcomes.append(outcome)
        ending = (outcome.winner, outcome.length)
        endings[ending] = endings.get(ending, 0) + 1
        examples.setdefault(ending, stream)
    strikes = list(zip(*(outcome.strikes for outcome in outcomes), strict=True))
    return Tally(
        len(outcomes),
        sum(count for (winner, _), count in endings.items() if winner == 0),
        sum(count for (winner, _), count in endings.items() if winner == DRAW),
        _added(*(outcome.kills for outcome in outcomes)),
        _added(*(outcome.survived for outcome in outcomes)),
        endings,
        examples,
        time.process_time() - started,
        tuple(map(sum, strikes)),
        _added(*(outcome.shots for outcome in outcomes)),
        tuple(len(column) - column.count(0) for column in strikes),
    )


def _fought(battle: Battle | Sequel, dice: Dice, stopped: Callable[[], bool] | None) -> Outcome | None:
    if isinstance(battle, Sequel):
        return battle.play_out(dice)
    if stopped is None:
        return battle.fight(dice, None)
    battle.start(dice, None)
    while (outcome := battle.outcome()) is None and not stopped():
        battle.step()
    return outcome
