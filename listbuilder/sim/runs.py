"""A long run of one matchup, cut into batches that suit its speed."""

from collections.abc import Callable, Iterator

from listbuilder.sim.batches import Batch, Tally, never
from listbuilder.sim.workers import Pool
from listbuilder.tabletop.matchup import Matchup

_BATCH_SECONDS = 0.08


def running_totals(
    pool: Pool,
    matchup: Matchup,
    seed: int,
    streams: range,
    cancelled: Callable[[], bool] = never,
    slow: bool = False,
) -> Iterator[Tally]:
    """The total so far, after each batch. Each battle has its own dice, so the cuts never change the last."""
    total = Tally()

    def batches() -> Iterator[Batch]:
        first = streams.start
        while first < streams.stop:
            left = streams.stop - first
            usual = int(_BATCH_SECONDS * total.battles / max(total.seconds, 0.001))
            # Small at the start for a quick first estimate, and at the end so that workers finish together.
            count = max(min(usual, 2 * total.battles, max(left // pool.jobs, usual // 4), left), 1)
            yield Batch(matchup, seed, first, count, slow)
            first += count

    for _, tally in pool.tallies(batches(), cancelled):
        total += tally
        yield total
