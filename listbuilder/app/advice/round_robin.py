"""Every list against every other, under one set of rules."""

import csv
import io
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import combinations

from listbuilder.app.pairing import rule_differences, under_rules_of
from listbuilder.app.simulation import Setup
from listbuilder.core.errors import ListbuilderError
from listbuilder.core.force import Force
from listbuilder.core.words import listed
from listbuilder.sim.batches import Tally, never
from listbuilder.sim.statistics import interval
from listbuilder.storage.typed.rows import guarded

Pair = tuple[int, int]
_COLUMNS = ("list", "opponent", "battles", "wins", "draws", "losses", "win_rate", "low", "high", "seed")


@dataclass(frozen=True)
class Table:
    """The results so far. `tallies` and `refusals` hold each pair once, the earlier list first."""

    forces: tuple[Force, ...]
    battles: int
    seed: int
    cautions: tuple[str, ...] = ()
    tallies: Mapping[Pair, Tally] = field(default_factory=dict)
    refusals: Mapping[Pair, str] = field(default_factory=dict)

    @property
    def names(self) -> list[str]:
        """The lists' names, numbered where they are the same."""
        totals = Counter(force.name for force in self.forces)
        return [f.name if totals[f.name] == 1 else f"{f.name} ({n})" for n, f in enumerate(self.forces, 1)]

    @property
    def done(self) -> float:
        """The share of the work that is done, from 0 to 1."""
        pairs = len(self.forces) * (len(self.forces) - 1) // 2
        return (
            sum(tally.battles for tally in self.tallies.values()) / self.battles + len(self.refusals)
        ) / pairs

    def result(self, one: int, other: int) -> Tally:
        """The battles between two lists, as the first sees them."""
        if (one, other) in self.tallies:
            return self.tallies[one, other]
        reverse = self.tallies.get((other, one), Tally())
        return Tally(reverse.battles, reverse.losses, reverse.draws)

    def overall(self, one: int) -> Tally:
        """All of one list's battles."""
        return sum((self.result(one, other) for other in range(len(self.forces))), Tally())

    def csv_bytes(self) -> bytes:
        """A row for each list against each opponent, with the mark that tells Excel it is UTF-8."""
        text = io.StringIO()
        writer = csv.writer(text)
        writer.writerow(_COLUMNS)
        names = [guarded(name) for name in self.names]
        for one, name in enumerate(names):
            for other, opponent in enumerate(names):
                if (t := self.result(one, other)).battles:
                    rates = (f"{rate:.4f}" for rate in (t.wins / t.battles, *interval(t.wins, t.battles)))
                    writer.writerow([name, opponent, t.battles, t.wins, t.draws, t.losses, *rates, self.seed])
        return text.getvalue().encode("utf-8-sig")


def round_robin(
    forces: Sequence[Force], rules_of: Force, battles: int, seed: int, cancelled: Callable[[], bool] = never
) -> Iterator[Table]:
    """The table as it fills, with `battles` for each pair. Every list plays by the rules of `rules_of`."""
    if len(forces) < 2:
        raise ListbuilderError("a round robin needs two lists or more")
    moved = [force.name for force in forces if rule_differences(rules_of, force)]
    table = Table(tuple(under_rules_of(force, rules_of) for force in forces), battles, seed)
    illegal = [name for name, force in zip(table.names, table.forces, strict=True) if not force.verdict.legal]
    cautions = (
        moved and f"Played by the rules of {rules_of.name}, not by their own: {listed(moved)}.",
        illegal and f"Not legal: {listed(illegal)}.",
        len({force.verdict.limit for force in table.forces}) > 1 and "The points limits differ.",
        rules_of.rules.notice,
    )
    yield (
        table := replace(table, cautions=tuple(text for text in cautions if isinstance(text, str) and text))
    )
    for number, pair in enumerate(combinations(range(len(forces)), 2)):
        setup = Setup(table.forces[pair[0]], table.forces[pair[1]], seed)
        try:
            totals = setup.totals(range(number * battles, (number + 1) * battles), cancelled)
        except ListbuilderError as error:  # One pair that cannot meet need not stop the others.
            yield (table := replace(table, refusals={**table.refusals, pair: str(error)}))
            continue
        for total in totals:
            tally = Tally(total.battles, total.wins, total.draws)
            yield (table := replace(table, tallies={**table.tallies, pair: tally}))
        if cancelled():
            return
