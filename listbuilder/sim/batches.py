"""Runs of numbered battles, and their totals. Workers import this, so it stays light."""

import time
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from itertools import zip_longest

from listbuilder.tabletop.battle import DRAW, Battle
from listbuilder.tabletop.dice import Dice
from listbuilder.tabletop.matchup import Matchup

MOST_BATTLES = 1_000_000_000
MOST_SEED = 2**64 - 1


@dataclass(frozen=True)
class Batch:
    """The battles fought with `Dice(seed, first)` and the streams after it, `count` in all."""

    matchup: Matchup
    seed: int
    first: int
    count: int


@dataclass(frozen=True)
class Tally:
    """Totals of any number of battles. They add up the same in any order, and do not grow with the count.

    `wins` and `losses` are the first list's. `kills` and `survived` follow `Matchup.names`, side 0 first.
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
            tuple(map(sum, zip_longest(self.kills, other.kills, fillvalue=0))),
            tuple(map(sum, zip_longest(self.survived, other.survived, fillvalue=0))),
            endings,
            examples,
            self.seconds + other.seconds,
        )


_CHUNK = 256


def never() -> bool:
    """For a run that nobody can stop."""
    return False


def fight(batch: Batch, battle: Battle, stopped: Callable[[], bool] = never) -> Tally:
    """Fight the batch on its prepared battle, or as much of it as is done when `stopped`."""
    total = Tally()
    end = batch.first + batch.count
    for first in range(batch.first, end, _CHUNK):
        streams = range(first, min(first + _CHUNK, end))
        part = _fight_chunk(battle, batch.seed, streams, stopped)
        total += part
        if part.battles < len(streams):
            break
    return total


def _fight_chunk(battle: Battle, seed: int, streams: range, stopped: Callable[[], bool]) -> Tally:
    """Rows are kept for one chunk and summed by column, which is far quicker than adding each as it comes."""
    started = time.process_time()
    kills, survived = [], []
    endings: dict[tuple[int, int], int] = {}
    examples: dict[tuple[int, int], int] = {}
    for stream in streams:
        if stopped():
            break
        outcome = battle.fight(Dice(seed, stream), None)
        kills.append(tuple(outcome.kills))
        survived.append(tuple(outcome.survived))
        ending = (outcome.winner, outcome.length)
        endings[ending] = endings.get(ending, 0) + 1
        examples.setdefault(ending, stream)
    return Tally(
        len(kills),
        sum(count for (winner, _), count in endings.items() if winner == 0),
        sum(count for (winner, _), count in endings.items() if winner == DRAW),
        tuple(map(sum, zip(*kills, strict=True))),
        tuple(map(sum, zip(*survived, strict=True))),
        endings,
        examples,
        time.process_time() - started,
    )
