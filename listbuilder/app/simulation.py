"""Quick Sim: fighting a matchup in the workers."""

import contextlib
import threading
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from random import SystemRandom

from listbuilder.app.files import sample_forces
from listbuilder.app.pairing import require_same_rules
from listbuilder.core.errors import ListbuilderError
from listbuilder.core.force import Force
from listbuilder.core.forms import Option, PickOne, value_of
from listbuilder.core.roster import Values
from listbuilder.sim.batches import Batch, Tally, never
from listbuilder.sim.runs import running_totals
from listbuilder.sim.workers import Pool, close_shared_pool, shared_pool
from listbuilder.tabletop.matchup import BOTS, Matchup

TERRAIN = "terrain"
TERRAIN_BATTLES = 1_000


def new_seed() -> int:
    """A seed that is short enough to read out."""
    return SystemRandom().randrange(1, 1_000_000)


@dataclass(frozen=True)
class Setup:
    """Everything that decides a simulation's result. The two lists have one set of rules."""

    a: Force
    b: Force
    seed: int
    options: Values = field(default_factory=dict)
    bots: tuple[str, str] = (BOTS[0], BOTS[0])

    @cached_property
    def matchup(self) -> Matchup:
        """The lists as the workers need them. What cannot be played raises ListbuilderError."""
        require_same_rules(self.a, self.b)
        for force in (self.a, self.b):
            if not force.roster.units:
                raise ListbuilderError(f"{force.name} is empty: add a {force.words.unit} before simulating")
        a, b = (replace(f.roster, name=name) for f, name in zip((self.a, self.b), self.sides, strict=True))
        return self.a.play.matchup(a, b, self.bots, self.options)

    @property
    def sides(self) -> tuple[str, str]:
        """The names of the two lists, never the same."""
        if self.a.name != self.b.name:
            return self.a.name, self.b.name
        return self.a.name, f"{self.b.name} ({'mirror' if self.a.roster == self.b.roster else 'opponent'})"

    @cached_property
    def terrains(self) -> tuple[Option, ...]:
        """The game's kinds of terrain, the chosen one first. Empty if it has no such choice."""
        for choice in self.a.play.battle_form():
            if choice.key == TERRAIN and isinstance(choice, PickOne):
                chosen = value_of(choice, self.options)
                return tuple(sorted(choice.options, key=lambda option: option.value != chosen))
        return ()

    def totals(self, streams: range, cancelled: Callable[[], bool] = never) -> Iterator[Tally]:
        """The running total of these battles."""
        return running_totals(shared_pool(), self.matchup, self.seed, streams, cancelled)


@dataclass(frozen=True)
class Results:
    """A simulation so far. `elsewhere` holds shorter runs on the other kinds of terrain, by their titles."""

    setup: Setup
    planned: int
    tally: Tally = field(default_factory=Tally)
    elsewhere: Mapping[str, Tally] = field(default_factory=dict)

    @property
    def fought(self) -> int:
        """How many of the `planned` battles are done, on any terrain."""
        return self.tally.battles + sum(tally.battles for tally in self.elsewhere.values())


def simulate(
    setup: Setup, battles: int, cancelled: Callable[[], bool] = never, compare_terrain: bool = False
) -> Iterator[Results]:
    """Ever sharper results. Other terrain is tried early, so that a run which is cut short has it too."""
    others = setup.terrains[1:] if compare_terrain else ()
    opening = min(battles, TERRAIN_BATTLES) if others else battles
    results = Results(setup, battles + opening * len(others))
    for tally in setup.totals(range(opening), cancelled):
        yield (results := replace(results, tally=tally))
    for terrain in others:
        moved = replace(setup, options={**setup.options, TERRAIN: terrain.value})
        for tally in moved.totals(range(opening), cancelled):
            yield (results := replace(results, elsewhere={**results.elsewhere, terrain.title: tally}))
    so_far = results.tally
    for tally in setup.totals(range(opening, battles), cancelled):
        yield replace(results, tally=so_far + tally)


_warmed: set[str] = set()


def warm_up(force: Force) -> None:
    """Start the workers and load this game's battles into them, in the background."""
    if force.game.id not in _warmed:
        _warmed.add(force.game.id)
        threading.Thread(target=_load, args=(shared_pool(), force.game.id), daemon=True).start()


def _load(pool: Pool, game_id: str) -> None:
    """Give each worker one battle between samples, as the player's own list may be empty."""
    samples = sample_forces(game_id)
    for other in samples:  # Not every list may meet its mirror.
        with contextlib.suppress(ListbuilderError):  # A real run meets any lasting failure, and reports it.
            matchup = Setup(samples[0], other, 0).matchup
            list(pool.tallies([Batch(matchup, 0, 0, 1)] * pool.jobs))
            return


def shut_down() -> None:
    """End every simulation and every worker, at once."""
    _warmed.clear()
    close_shared_pool()
