"""The balance of S.S.U.S.R.'s archetypes, by search. It takes a quarter of an hour on one core.

Each archetype's best list is searched against the archetypes' samples, and those lists then make the field.
Every share is measured on dice that no search has used.
"""

from collections import Counter
from dataclasses import replace
from itertools import combinations
from random import Random

from best_lists import Search, described, fighters, score

from listbuilder.app.files import sample_forces
from listbuilder.app.registry import force_of, new_force
from listbuilder.core.roster import Roster, Unit
from listbuilder.games.ssusr.archetypes import side_rules

SEED = 2025
SEARCH = 18_000
CHALLENGE = 12_000
PAIR = 400
NONE = "No archetype"
AUTHOR = new_force("ssusr")


def empty(name, weak_max=None):
    """A list to search from. One with no archetype has the house switch on."""
    limit = {"limit_weak": True} | ({} if weak_max is None else {"weak_max": weak_max})
    values = {} if name == NONE else {"archetype": name}
    return force_of(Roster("ssusr", rules={"lists": limit}, values=values))


def totem_shape(partner="Gunner"):
    rows = (("Totem", 6, 1), (partner, 6, 1), ("Soldier", 1, 8))
    units = (
        Unit("", {"class": kind, "might": might, "leader": kind == "Totem"}, count, id=number)
        for number, (kind, might, count) in enumerate(rows, 1)
    )
    return Roster("ssusr", units=tuple(units))


def searched(force, field, budget, starts, step):
    """The best list found from random starts, these lists and the totem shape, each first made legal."""
    starts = [*starts, totem_shape(), totem_shape("Sniper")]
    legal = [force.advice.nearest_legal(replace(force.roster, units=start.units)) for start in starts]
    return Search(force, field, f"{SEED} {step} {force.roster.values}").best(budget, legal)


def share(roster, field, battles):
    rng, each = Random(f"{SEED} measuring {described(roster)}"), battles // len(field)
    return sum(score(AUTHOR, roster, other, rng, each) for other in field) / (each * len(field))


def round_robin(lists):
    """Each list's share against each other one."""
    rng, shares = Random(f"{SEED} round robin"), {name: [] for name in lists}
    for a, b in combinations(lists, 2):
        won = score(AUTHOR, lists[a], lists[b], rng, PAIR) / PAIR
        shares[a].append(won)
        shares[b].append(1 - won)
    return shares


def is_mostly_melee(roster):
    """Whether over half of its fighters, and of its Might, charge and cannot shoot."""
    classes = side_rules(AUTHOR.rules, roster).data.classes
    totals = Counter()
    for (kind, might, _), count in fighters(roster).items():
        sign = 1 if classes[kind].charge and not classes[kind].ranged_dice else -1
        totals.update({"fighters": sign * count, "might": sign * count * might})
    return min(totals.values()) > 0


def measure():
    rosters = [force.roster for force in sample_forces("ssusr", every=True)]
    samples = {roster.values["archetype"]: roster for roster in rosters if roster.values}
    best = {
        name: searched(empty(name), list(samples.values()), SEARCH, [samples[name]], "best")
        for name in AUTHOR.rules.data.archetypes
    }
    for name, shares in round_robin(best).items():
        mean = sum(shares) / len(shares)
        measured = f"{mean:.1%} (single pairs {min(shares):.0%} to {max(shares):.0%})"
        yield f"{name}: {described(best[name])}", "40-60%", measured, 0.4 <= mean <= 0.6
    melee = [name for name in best if is_mostly_melee(best[name])]
    yield (
        "Best lists that are mostly melee",
        "2 or more",
        f"{len(melee)}: {', '.join(melee)}",
        len(melee) >= 2,
    )
    unused = set(AUTHOR.rules.data.classes) - {kind for one in best.values() for kind, *_ in fighters(one)}
    yield "Classes in no best list", "none", ", ".join(sorted(unused)) or "none", not unused

    field, challengers = list(best.values()), {}
    for name in (*best, NONE):
        starts = [best[name], samples[name]] if name in best else field
        found = searched(empty(name), field, CHALLENGE, starts, "challenge")
        won = share(found, field, 2200)
        challengers[name] = won, found
        yield (
            f"Searched against that field, {name}: {described(found)}",
            "70% or less",
            f"{won:.1%}",
            won <= 0.7,
        )

    name = max(challengers, key=lambda name: challengers[name][0])
    starts = [challengers[name][1]]
    for weak_max in (AUTHOR.rules.data.lists.weak_max + 1, AUTHOR.rules.data.lists.weak_max + 2, 10):
        starts.append(searched(empty(name, weak_max), field, CHALLENGE, starts, f"up to {weak_max}"))
        what = f"The same with up to {weak_max} of Might 1, {name}: {described(starts[-1])}"
        yield what, "none", f"{share(starts[-1], field, 2200):.1%}", True
    plain = [force.roster for force in sample_forces("ssusr") if force.roster.points == 20]
    for what, opponents in (("that field", field), ("the six samples with no archetype", plain)):
        yield f"The totem shape against {what}", "none", f"{share(totem_shape(), opponents, 2200):.1%}", True
