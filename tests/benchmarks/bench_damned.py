"""The Damned's speed, bots and balance, over the sample lists at the standard size."""

import time
from collections.abc import Iterator
from itertools import product

REGIMENTS = ("23rd Regiment", "Railhead Guard")
HORDES = ("Shambling Tide", "Midnight Riders")
CLEVER = ("tactician", "tactician")
SEED = 1


def fight(first, second, battles, bots=CLEVER, ground="dug-in"):
    """The first list's wins, the second's, and battles a second."""
    from listbuilder.app.files import open_list
    from listbuilder.tabletop.dice import Dice

    a, b = open_list(first).force, open_list(second).force
    start = time.process_time()
    field = a.play.matchup(a.roster, b.roster, bots, {"terrain": ground}).prepare()
    winners = [field.fight(Dice(SEED, i), None).winner for i in range(battles)]
    return winners.count(0), winners.count(1), battles / (time.process_time() - start)


def measure() -> Iterator[tuple[str, str, str, bool]]:
    from listbuilder.sim.statistics import difference

    speeds = []
    for regiment, horde in product(REGIMENTS, HORDES):
        wins, _, speed = fight(regiment, horde, 4000)
        speeds.append(speed)
        yield f"Damned: {regiment} beats {horde}", "35-65%", f"{wins / 4000:.1%}", 0.35 <= wins / 4000 <= 0.65
        exposed = fight(regiment, horde, 1000, ground="open")[0]
        better = difference(wins, 4000, exposed, 1000)[1] > 0
        yield f"Damned: {regiment} beats {horde} in the open", "clearly less", f"{exposed / 1000:.1%}", better
    measured = f"{min(speeds):,.0f} to {max(speeds):,.0f}"
    yield "Damned: battles/s a core, regiment against horde", "1,000 or more", measured, min(speeds) >= 1000

    for side, pairs in (("regiment", product(REGIMENTS, HORDES)), ("horde", product(HORDES, REGIMENTS))):
        worst = min(fight(a, b, 500, ("tactician", "random"))[0] for a, b in pairs) / 500
        yield (
            f"Damned: tactician as {side} beats random, worst pair",
            "80% or more",
            f"{worst:.1%}",
            worst >= 0.8,
        )

    for name in (REGIMENTS[0], HORDES[0]):
        first, second, _ = fight(name, name, 8000)
        share = first / (first + second)
        yield f"Damned: first seat's share, {name} mirror", "48-52%", f"{share:.1%}", 0.48 <= share <= 0.52
