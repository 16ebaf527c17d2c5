"""What fitting and measuring points share: random lists, searched lists, and their battles."""

from dataclasses import replace
from functools import cache
from random import Random

from listbuilder.app.advice.differences import described as unit_words
from listbuilder.app.advice.finish import finish
from listbuilder.app.files import sample_forces
from listbuilder.app.registry import force_of
from listbuilder.core.game import THEMES
from listbuilder.core.roster import Roster
from listbuilder.sim.batches import Batch, fight
from listbuilder.sim.search import Goal, search

GAMES = ("damned", "fubar-vsf", "irregular-space")
UNSEEN = 1_000_000
"""Lists and seeds that measure the points start here. The fit keeps below it."""
NEARLY_ALL = 0.97


class Here:
    """Stands in for the workers, so that each process can run a search of its own."""

    def tallies(self, batches, cancelled):
        for index, batch in enumerate(batches):
            yield index, fight(batch, batch.matchup.prepare())


def sides(game):
    """The list-wide values of the two lists that meet."""
    return ({"force": "regiment"}, {"force": "horde"}) if game == "damned" else ({}, {})


def random_list(game, values, rng, points=None):
    """A legal list in a random theme, as Finish makes it, with nearly all its points spent."""
    empty = force_of(Roster(game, points=points, values=values))
    while True:
        force = finish(empty, rng.choice(THEMES), rng)
        if force.verdict.legal and force.verdict.points >= NEARLY_ALL * force.verdict.limit:
            return force.roster


def share(a, b, battles, seed, **options):
    """The first list's share of so many battles between tacticians, with a draw as half."""
    matchup = force_of(a).play.matchup(a, b, ("tactician", "tactician"), options)
    tally = fight(Batch(matchup, seed, 0, battles), matchup.prepare())
    return (tally.wins + tally.draws / 2) / battles


@cache
def samples(game):
    return [force.roster for force in sample_forces(game)]


def foes(roster, field):
    """Those of a field that a list is meant to meet."""
    advice = force_of(roster).advice
    return [other for other in field if other is not roster and advice.is_usual_foe(roster, other)]


def searched(start, field, battles, seed):
    """The best list that Tune finds from this one, against its foes in the field."""
    found = search(force_of(start), Goal(foes(start, field), battles, seed), Here())
    return replace(max(found.finalists, key=lambda one: one.tally.wins).roster, name=f"Searched {seed}")


def searched_field(game, count, battles, seed):
    """The samples, and so many lists searched from random ones, each against all before it."""
    field = list(samples(game))
    for number in range(count):
        start = random_list(game, sides(game)[number % 2], Random(seed + number))
        field.append(searched(start, field, battles, seed + number))
    return field


def against(roster, field, battles, seed):
    """A list's mean share against its foes in a field."""
    shares = [share(roster, other, battles, seed) for other in foes(roster, field)]
    return sum(shares) / len(shares)


def described(roster):
    """A list on one line."""
    force = force_of(roster)
    rows = [f"{unit.count} × {unit_words(force, replace(unit, name='?'))}" for unit in roster.units]
    return f"{roster.name}: {'; '.join(rows)}"
