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
from listbuilder.core.tables import TERRAIN, own_table
from listbuilder.sim.batches import Batch, Tally, never
from listbuilder.sim.runs import running_totals
from listbuilder.sim.workers import Pool, close_shared_pool, shared_pool
from listbuilder.tabletop.matchup import COMPILED, MASTER, STYLES, TACTICIAN, Matchup

OTHER_BATTLES = 1_000
MASTER_BATTLES = 200


def new_seed() -> int:
    """A seed that is short enough to read out."""
    return SystemRandom().randrange(1, 1_000_000)


@dataclass(frozen=True)
class Setup:
    """Everything that decides a simulation's result. The two lists have one set of rules.

    Under a `handicap`, which is a sentence, `a` and `b` are those who fight and `whole` has the two lists.
    """

    a: Force
    b: Force
    seed: int
    options: Values = field(default_factory=dict)
    bots: tuple[str, str] = (TACTICIAN, TACTICIAN)
    handicap: str = ""
    whole: tuple[Force, Force] | None = None

    @cached_property
    def matchup(self) -> Matchup:
        """The lists as the workers need them. What cannot be played raises ListbuilderError."""
        require_same_rules(self.a, self.b)
        for force in (self.a, self.b):
            if not force.roster.units:
                raise ListbuilderError(f"{force.name} is empty: add a {force.words.unit} before simulating")
        a, b = (replace(f.roster, name=name) for f, name in zip((self.a, self.b), self.sides, strict=True))
        return self.a.play.matchup(a, b, self.bots, self.options)

    def refusal(self) -> str:
        """Why the game cannot be played, if it cannot."""
        try:
            _ = self.matchup
        except ListbuilderError as error:
            return str(error)
        return ""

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
                if layout := own_table(self.options):
                    return Option(layout.name), *choice.options
                chosen = value_of(choice, self.options)
                return tuple(sorted(choice.options, key=lambda option: option.value != chosen))
        return ()

    @property
    def styles(self) -> tuple[str, ...]:
        """The other ways of playing that it is compared with: none, if the player chose the bots."""
        return tuple(STYLES) if self.bots == (TACTICIAN, TACTICIAN) else ()

    def totals(self, streams: range, cancelled: Callable[[], bool] = never) -> Iterator[Tally]:
        """The running total of these battles."""
        return running_totals(shared_pool(), self.matchup, self.seed, streams, cancelled, MASTER in self.bots)


@dataclass(frozen=True)
class Results:
    """A simulation so far, with shorter runs that differ from it in one way.

    `elsewhere` holds those on other terrain, by title, `styles` those with other tempers on both sides, and
    `second` the master's. `compared` says that the first two are all done.
    """

    setup: Setup
    planned: int
    tally: Tally = field(default_factory=Tally)
    elsewhere: Mapping[str, Tally] = field(default_factory=dict)
    styles: Mapping[str, Tally] = field(default_factory=dict)
    compared: bool = False
    second: Tally = field(default_factory=Tally)

    @property
    def fought(self) -> int:
        """How many of the `planned` battles are done. The master's are not among them."""
        return sum(tally.battles for tally in (self.tally, *self.elsewhere.values(), *self.styles.values()))


def simulate(
    setup: Setup, battles: int, cancelled: Callable[[], bool] = never, compare: bool = False
) -> Iterator[Results]:
    """Ever sharper results. The comparisons come early, so that a run which is cut short has them too."""
    terrains, styles = (setup.terrains[1:], setup.styles) if compare else ((), ())
    opening = min(battles, OTHER_BATTLES) if compare else battles
    # The master is some hundreds of times slower.
    others = min(opening, MASTER_BATTLES // 4) if MASTER in setup.bots else opening
    results = Results(setup, battles + others * (len(terrains) + len(styles)))
    for tally in setup.totals(range(opening), cancelled):
        yield (results := replace(results, tally=tally))
    for terrain in terrains:
        moved = replace(setup, options={**setup.options, TERRAIN: terrain.value})
        for tally in moved.totals(range(others), cancelled):
            yield (results := replace(results, elsewhere={**results.elsewhere, terrain.title: tally}))
    for style in styles:
        for tally in replace(setup, bots=(style, style)).totals(range(others), cancelled):
            yield (results := replace(results, styles={**results.styles, style: tally}))
    if compare and not cancelled():
        yield (results := replace(results, compared=others >= MASTER_BATTLES))
    so_far = results.tally
    for tally in setup.totals(range(opening, battles), cancelled):
        yield replace(results, tally=so_far + tally)


def asks_the_master(setup: Setup) -> bool:
    """Whether there is a second opinion: not if the player chose the bots, or if it would take hours."""
    return COMPILED and setup.bots == (TACTICIAN, TACTICIAN)


def ask_the_master(results: Results, cancelled: Callable[[], bool] = never) -> Iterator[Results]:
    """The results with more and more battles of master against master."""
    for tally in replace(results.setup, bots=(MASTER, MASTER)).totals(range(MASTER_BATTLES), cancelled):
        yield replace(results, second=tally)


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
