"""Who is winning: the share of battles that the first list wins when tacticians play on from a position."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from listbuilder.app.saved_battle import SavedBattle
from listbuilder.app.simulation import Setup
from listbuilder.sim.batches import Batch, Tally, never
from listbuilder.sim.positions import Position
from listbuilder.sim.workers import shared_pool
from listbuilder.tabletop.matchup import COMPILED, TACTICIAN, Matchup

_SEED = 2**40  # Beyond any that `new_seed` gives.
_PART = 50 if COMPILED else 5
_PARTS = 6


def between_tacticians(setup: Setup) -> Matchup:
    """The matchup that chances are judged by, whoever really played."""
    return replace(setup, bots=(TACTICIAN, TACTICIAN)).matchup


def played_out(
    battle: SavedBattle, runs: Sequence[tuple[int, range]], cancelled: Callable[[], bool] = never
) -> Iterator[tuple[int, Tally]]:
    """Each run's index and tally, as it finishes. A run is a number of answers, and the dice to go on with.

    All positions meet the same dice, so that little of the difference between two is luck.
    """
    matchup = between_tacticians(battle.setup)
    terrain = tuple(feature.piece() for feature in battle.terrain)
    batches = (
        Batch(matchup, _SEED, dice.start, len(dice), position=Position(terrain, battle.answers[:answers]))
        for answers, dice in runs
    )
    return shared_pool().tallies(batches, cancelled)


def win_chance(
    battle: SavedBattle,
    cancelled: Callable[[], bool] = never,
    so_far: Callable[[float], object] | None = None,
) -> float | None:
    """The first list's chance as an unfinished battle stands, or None if cancelled.

    An order that is half given is left out: the chance is that at its step's start or last roll.
    `so_far` hears of each rougher estimate on the way.
    """
    answers = len(battle.answers)
    runs = [(answers, range(part * _PART, (part + 1) * _PART)) for part in range(_PARTS)]
    total = Tally()
    for _, tally in played_out(battle, runs, cancelled):
        total += tally
        if so_far and total.battles:
            so_far(total.wins / total.battles)
    return total.wins / total.battles if total.battles == _PART * _PARTS else None
