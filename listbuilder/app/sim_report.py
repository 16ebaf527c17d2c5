"""A simulation's figures and assumptions, in words."""

from collections import Counter
from dataclasses import dataclass
from itertools import accumulate

from listbuilder.app.simulation import Results, Setup
from listbuilder.core.forms import PickOne, value_of
from listbuilder.core.words import counted, listed
from listbuilder.sim.batches import Tally
from listbuilder.sim.statistics import difference, interval
from listbuilder.tabletop.battle import DRAW

FAIR = (0.4, 0.6)
_WIDEST_USEFUL = 0.35

BOT_HINTS = {
    "tactician": "weighs the odds and plays to win",
    "master": "tries each choice out before it makes it, and is slow",
    "bold": "weighs the odds, and takes more risks",
    "patient": "weighs the odds, and takes fewer risks",
    "rush": "closes on the nearest enemy and attacks",
    "random": "takes any legal action",
}


@dataclass(frozen=True)
class Record:
    """How one miniature did: its kills in an average battle, and its chance of being there at the end."""

    side: int
    name: str
    kills: float
    survival: float


def telling(tally: Tally) -> bool:
    """Whether there have been enough battles to say anything."""
    low, high = interval(tally.wins, tally.battles)
    return high - low <= _WIDEST_USEFUL


def share(tally: Tally) -> float:
    """The first list's share of the decided battles."""
    decided = tally.wins + tally.losses
    return tally.wins / decided if decided else 0.5


def is_even(tally: Tally) -> bool:
    """Whether the decided battles are shared evenly enough for a fair fight."""
    return FAIR[0] <= share(tally) <= FAIR[1]


def sentence(reason: str) -> str:
    """A failure's message as a sentence of its own."""
    return f"{reason[:1].upper()}{reason[1:].rstrip('.')}."


def margin(tally: Tally) -> str:
    """The 95% interval of the first list's win rate."""
    low, high = interval(tally.wins, tally.battles)
    return f"{low:.1%} to {high:.1%}"


def figures(results: Results) -> str:
    """The win rate behind the verdict, and how far luck could have moved it."""
    tally = results.tally
    return (
        f"{results.setup.sides[0]} won {tally.wins / tally.battles:.1%} of "
        f"{counted(tally.battles, 'battle')} "
        f"(95% interval: {margin(tally)}), with seed {results.setup.seed}."
    )


def conditions(setup: Setup) -> str:
    """The scenario and the table, by their titles."""
    said = []
    for field in setup.a.play.battle_form():
        if isinstance(field, PickOne):
            chosen = [option for option in field.options if option.value == value_of(field, setup.options)]
            said.append(f"{field.label}: {(chosen or setup.terrains)[0].title}.")
    return " ".join(said)


def change(after: Tally, before: Tally) -> tuple[int, str]:
    """Whether an edit really helped (1) or hurt (-1), or is within the noise (0), and the words for that."""
    gain, low, high = difference(after.wins, after.battles, before.wins, before.battles)
    size = f"{gain:+.1%}".replace("-", "−") if round(gain, 3) else "0.0%"
    if low > 0:
        return 1, f"Last change: {size}, a real gain"
    if high < 0:
        return -1, f"Last change: {size}, a real loss"
    return 0, f"Last change: {size}, within the noise (±{(high - low) / 2:.1%})"


def cautions(setup: Setup) -> list[str]:
    """What goes beside any result: illegal lists, a handicap, unequal points and the edition's notice."""
    said = [
        f"{name} is illegal ({listed(check.title for check in force.verdict.problems)}), and fights as it is."
        for name, force in zip(setup.sides, setup.whole or (setup.a, setup.b), strict=True)
        if not force.verdict.legal
    ]
    if setup.handicap:
        said.append(f"As a handicap, {setup.handicap}.")
    if setup.a.verdict.limit != setup.b.verdict.limit:
        said.append(f"The lists are for {setup.a.verdict.limit} and {setup.b.verdict.limit} points.")
    return [*said, setup.a.rules.notice] if setup.a.rules.notice else said


def assumptions(setup: Setup) -> list[str]:
    """The rules and bots that the battles used, and what the game says of its simulation."""
    rules = setup.a.rules
    bots = [f"the {bot} bot, which {BOT_HINTS[bot]}" for bot in setup.bots]
    if bots[0] == bots[1]:
        players = f"Both sides are played by {bots[0]}."
    else:
        players = " ".join(f"{name} is played by {bot}." for name, bot in zip(setup.sides, bots, strict=True))
    return [
        f"Rules: {rules.book.title}, {rules.book.editions[rules.edition].title}.",
        *(f"House rule: {rule}." for rule in rules.house_rules),
        *(
            f"{side} has the {rule.title} (house rule). {rule.body}"
            for side, force in zip(setup.sides, (setup.a, setup.b), strict=True)
            for rule in force.lists.own_rules(force.roster)
        ),
        players,
        *setup.a.play.assumptions(setup.options),
    ]


def records(results: Results) -> list[Record]:
    """Every miniature's kills and survival, the first list's first."""
    tally = results.tally
    named = [(side, name) for side, names in enumerate(results.setup.matchup.names) for name in names]
    return [
        Record(side, name, kills / tally.battles, survived / tally.battles)
        for (side, name), kills, survived in zip(named, tally.kills, tally.survived, strict=True)
    ]


def usual_length(tally: Tally, winner: int | None = None, share: float = 0.5) -> int:
    """The length within which this share of the battles ended: of all, or of those with that winner."""
    counts: Counter[int] = Counter()
    for (won, length), count in tally.endings.items():
        if winner in (None, won):
            counts[length] += count
    lengths, wanted = sorted(counts), share * counts.total()
    reached = accumulate(counts[length] for length in lengths)
    return next(length for length, count in zip(lengths, reached, strict=True) if count >= wanted)


def usual_winner(tally: Tally) -> int:
    """The most common result: a side, or DRAW."""
    counts = {0: tally.wins, 1: tally.losses, DRAW: tally.draws}
    return max(counts, key=counts.__getitem__)


def example(tally: Tally, winner: int) -> int | None:
    """The stream of a battle of median length among those with this winner, if there was one."""
    if not any(won == winner for won, _ in tally.endings):
        return None
    return tally.examples[winner, usual_length(tally, winner)]
