"""Irregular Space: speed, bots, balance and each weapon's worth. As a script, it prints the tables too."""

import time
from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from itertools import combinations
from random import Random
from statistics import mean

from listbuilder.app.files import open_list
from listbuilder.app.registry import force_of, new_force
from listbuilder.app.samples import samples_of
from listbuilder.core.game import THEMES
from listbuilder.core.roster import Unit
from listbuilder.sim.batches import Batch, fight

GAME = "irregular-space"
ORDERS = ("classic", "initiative")
TACTICIANS = ("tactician", "tactician")
SEED = 2025
POINTS = 300

# Forces of one kind of figure, with the terrain that they are met on.
FOES = {
    "mob": ({"type": "Trooper", "gun": "Pistol", "armour": 0}, "light"),
    "rifles, open": ({"type": "Trooper"}, "open"),
    "rifles, dense": ({"type": "Trooper"}, "dense"),
    "heavy armour": ({"type": "Trooper", "gun": "Assault Rifle", "armour": 5}, "light"),
    "swords": ({"type": "Raider", "melee": 8, "armour": 0}, "light"),
    "bikes": ({"type": "Trooper", "gun": "Shotgun", "mount": "Hover Bike"}, "light"),
    "snipers, dense": ({"type": "Trooper", "gun": "Sniper Rifle", "armour": 0}, "dense"),
    "tanks": ({"type": "Tank"}, "light"),
}
MIXED = "mixed"
COLUMNS = (*FOES, MIXED)
# Who carries the weapons that are compared, and which field holds them.
BEARERS = {
    "Trooper": ({"type": "Trooper", "shoot": 6, "bravery": 6, "armour": 2}, "gun"),
    "Tank": ({"type": "Tank"}, "gun"),
    "Raider": ({"type": "Raider", "gun": "No Gun", "melee": 7, "armour": 2}, "weapon"),
}


def samples(order):
    rosters = [open_list(sample.path).force.roster for sample in samples_of(GAME)]
    return [force_of(replace(roster, rules={"turn_order": order})) for roster in rosters]


def score(a, b, battles, bots=TACTICIANS, terrain="light", draw=0.5):
    """The share of battles that the first force wins."""
    matchup = a.play.matchup(a.roster, b.roster, bots, {"terrain": terrain})
    tally = fight(Batch(matchup, SEED, 0, battles), matchup.prepare())
    return (tally.wins + draw * tally.draws) / battles


@cache
def sample_table(order):
    """For each pair of samples: the first's share of wins, and battles a second."""
    results = {}
    for a, b in combinations(samples(order), 2):
        start = time.process_time()
        share = score(a, b, 1500)
        results[a.name, b.name] = share, 1500 / (time.process_time() - start)
    return results


def recruited(theme, order, rng):
    """A legal force of random recruits, within 2% of the points."""
    empty = force_of(replace(new_force(GAME).roster, rules={"turn_order": order}))
    while True:
        force = empty
        while force.verdict.points < 0.98 * POINTS:
            force = force.with_roster(force.roster.adding(force.advice.recruit(force.roster, theme, rng)))
        if force.verdict.legal:
            return force


@cache
def field(order):
    """Three random forces of each theme."""
    rng = Random(SEED)
    return [recruited(theme, order, rng) for theme in THEMES for _ in range(3)]


@cache
def field_table(order):
    """The random forces in a round robin: every pairing's share, and each force's mean."""
    forces = field(order)
    shares = {(i, j): score(forces[i], forces[j], 100) for i, j in combinations(range(len(forces)), 2)}
    means = [
        mean(share if pair[0] == i else 1 - share for pair, share in shares.items() if i in pair)
        for i in range(len(forces))
    ]
    return list(shares.values()), means


def massed(values, count):
    force = new_force(GAME)
    return force.with_roster(force.roster.adding(Unit("", values, count)))


def at_equal_points(values, enemy, terrain, battles):
    """The share won by as many such figures as the enemy's points buy, interpolated between whole numbers."""
    count, part = divmod(enemy.verdict.points / massed(values, 1).verdict.points, 1)
    sizes = [(int(count), 1 - part), (int(count) + 1, part)]
    return sum(
        weight * score(massed(values, size), enemy, max(round(battles * weight), 1), terrain=terrain)
        for size, weight in sizes
    )


def against_foes(values):
    """The share that such figures win against each of the foes, and against the random forces."""
    shares = {}
    for name, (foe, terrain) in FOES.items():
        enemy = massed(foe, round(POINTS / massed(foe, 1).verdict.points))
        shares[name] = at_equal_points(values, enemy, terrain, 200)
    return shares | {MIXED: mean(at_equal_points(values, enemy, "light", 30) for enemy in field("classic"))}


@cache
def weapon_table(bearer):
    """By weapon and foe, the share won by a force that carries nothing else."""
    values, key = BEARERS[bearer]
    data = new_force(GAME).rules.data
    if key == "weapon":
        names = [name for name in data.weapons if name != "Unarmed"]
    elif bearer == "Tank":
        names = [name for name, gun in data.guns.items() if gun.heavy]
    else:
        names = [name for name, gun in data.guns.items() if not gun.vehicle_only]
    return {name: against_foes({**values, key: name}) for name in names}


def span(shares):
    return f"{min(shares):.0%} to {max(shares):.0%}"


def measure() -> Iterator[tuple[str, str, str, bool]]:
    for order in ORDERS:
        name = f"Irregular Space, {order} order"
        shares, speeds = zip(*sample_table(order).values(), strict=True)
        yield (
            f"{name}: slowest pair of samples",
            "1,000 battles/s",
            f"{min(speeds):,.0f}",
            min(speeds) >= 1000,
        )
        worst = min(score(force, force, 400, ("tactician", "random"), draw=0) for force in samples(order))
        yield f"{name}: tactician against random, worst sample", "80%", f"{worst:.0%}", worst >= 0.8
        yield (
            f"{name}: pairs of samples",
            "35% to 65%",
            span(shares),
            0.35 <= min(shares) <= max(shares) <= 0.65,
        )
        means = field_table(order)[1]
        fair = 0.35 <= min(means) <= max(means) <= 0.65
        yield f"{name}: 15 random forces, each against the rest", "35% to 65%", span(means), fair
    useful = {}
    for bearer in BEARERS:
        table = weapon_table(bearer)
        best = {foe: max(row[foe] for row in table.values()) for foe in COLUMNS}
        most = max(sum(row[foe] == best[foe] for foe in COLUMNS) for row in table.values())
        what = f"Irregular Space: foes against which one weapon is a {bearer}'s best buy"
        yield what, "not all", f"{most} of {len(COLUMNS)}", most < len(COLUMNS)
        for weapon, row in table.items():
            rivals = [other for name, other in table.items() if name != weapon]
            outclassed = any(all(other[foe] >= row[foe] for foe in COLUMNS) for other in rivals)
            useful[weapon] = useful.get(weapon, False) or (max(row.values()) >= 0.6 and not outclassed)
    what = "Irregular Space: weapons that win 60% against some foe, and that no other always betters"
    yield what, "all", f"{sum(useful.values())} of {len(useful)}", all(useful.values())


def print_tables():
    print("\n| Pair | Classic | By Initiative |\n|---|---|---|")
    for pair in sample_table(ORDERS[0]):
        print(f"| {' against '.join(pair)} |", *(f"{sample_table(order)[pair][0]:.0%} |" for order in ORDERS))
    for order in ORDERS:
        shares, means = field_table(order)
        within = mean(0.35 <= share <= 0.65 for share in shares)
        print(f"\n{order}: forces {span(means)}; pairings {span(shares)}, {within:.0%} within 35% to 65%")
        print({theme: f"{mean(means[3 * i : 3 * i + 3]):.0%}" for i, theme in enumerate(THEMES)})
    for bearer in BEARERS:
        print(f"\n| {bearer} with | {' | '.join(COLUMNS)} |\n|---|{'---|' * (len(COLUMNS))}")
        for weapon, row in weapon_table(bearer).items():
            print(f"| {weapon} |", *(f"{100 * share:.0f} |" for share in row.values()))


if __name__ == "__main__":
    for result in measure():
        print(*result, sep=" | ")
    print_tables()
