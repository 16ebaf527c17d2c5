"""How well the bots play, on random warbands and seeds that no weight was fitted to."""

from dataclasses import replace
from itertools import product
from multiprocessing import Pool
from pathlib import Path
from statistics import mean

from bouts import RELEASE, UNSEEN, duel, matchup, prepared, share, warband

from listbuilder.app.files import open_list, sample_forces
from listbuilder.games.ssusr.battle.bots.weights import Weights
from listbuilder.games.ssusr.battle.setup import TITLES
from listbuilder.tabletop.dice import Dice

TODAY = Weights()
DATA = Path(__file__).resolve().parents[1] / "data"


def mirror_duel(job):
    number, tastes, battles, budgets = job
    band = warband(UNSEEN + number)
    return duel(matchup(band, band), tastes, UNSEEN + number, battles, budgets)


def strength(pool):
    for what, tastes, budgets, bands, battles, target in (
        ("Tactician against the release's", (TODAY, RELEASE), (0, 0), 400, 15, 0.62),
        ("Master with ten times its budget against the release's", (TODAY, RELEASE), (10, 0), 30, 1, 0.85),
        ("Master against the tactician", (TODAY, TODAY), (1, 0), 100, 1, 0.60),
    ):
        won = mean(pool.map(mirror_duel, [(number, tastes, battles, budgets) for number in range(bands)], 5))
        yield what, f"{target:.0%}", f"{won:.1%} of {2 * bands * battles:,} mirrors", won >= target


def scenario_mirrors(job):
    name, number = job
    band = warband(UNSEEN + number)
    battle = prepared(matchup(band, band, scenario=name), (TODAY, TODAY))
    winners = [battle.fight(Dice(UNSEEN + number, stream), None).winner for stream in range(20)]
    return winners.count(0), winners.count(1)


def blades_share(name):
    blades, guns = (open_list(str(DATA / f"{each}.yaml")).force for each in ("blades", "guns"))
    return share(prepared(matchup(blades, guns, scenario=name), (TODAY, TODAY)), UNSEEN, 1000)


def scenarios(pool):
    for name in TITLES:
        first, second = map(
            sum, zip(*pool.map(scenario_mirrors, product([name], range(150)), 10), strict=True)
        )
        split, draws = first / (first + second), 1 - (first + second) / 3000
        measured, met = f"{split:.1%}; {draws:.1%}", 0.47 <= split <= 0.53 and draws < 0.05
        yield f"`{name}`, 3,000 mirrors: first seat; draws", "47-53%; under 5%", measured, met
    *shares, mixed = pool.map(blades_share, [*TITLES, "mixed"])
    measured = ", ".join(f"{name} {won:.0%}" for name, won in zip(TITLES, shares, strict=True))
    yield "Blades against guns", "30% in two scenarios", measured, sum(won >= 0.3 for won in shares) >= 2
    yield "The same over `mixed`", "20%", f"{mixed:.0%}", mixed >= 0.2


def improved(profile, benefit):
    if benefit == "move":
        return replace(profile, move=profile.move + 2.0)
    if benefit == "forward":
        return replace(profile, forward=True)
    return replace(profile, melee_dice=profile.melee_dice + 1)


def benefit_share(job):
    """The first side's share of a mirror in which all its fighters have the benefit."""
    benefit, number = job
    band = warband(UNSEEN + number)
    met = matchup(band, band)
    ours, theirs = met.warbands
    recruits = tuple(
        recruit if recruit.profile.totem else replace(recruit, profile=improved(recruit.profile, benefit))
        for recruit in ours.recruits
    )
    met = replace(met, warbands=(replace(ours, recruits=recruits), theirs))
    return share(prepared(met, (TODAY, TODAY)), UNSEEN + number, 40)


def benefits(pool):
    for benefit, words in (
        ("move", '2" more move'),
        ("die", "a melee die more"),
        ("forward", "forward deployment"),
    ):
        won = mean(pool.map(benefit_share, product([benefit], range(150)), 10))
        yield f"6,000 mirrors with {words} for one side", "49%", f"{won:.1%}", won >= 0.49


def bettered(game, army, benefit):
    """An army of one of the other games, with more move or better melee."""
    if game == "damned":
        change = "move" if benefit == "move" else "melee"
        profiles = [unit.profile for unit in army.units]
        better = [
            replace(one, **{change: getattr(one, change) + bool(getattr(one, change))}) for one in profiles
        ]
        units = [replace(unit, profile=one) for unit, one in zip(army.units, better, strict=True)]
        return replace(army, units=tuple(units))
    if game == "irregular-space":
        more = {"move": (2.0, 0), "melee": (0.0, 2)}[benefit]
        better = [replace(one, move=one.move + more[0], melee=one.melee + more[1]) for one in army.profiles]
        return replace(army, profiles=tuple(better))
    pace, dice = {"move": (1.25, 0), "melee": (1.0, 1)}[benefit]
    better = [
        replace(
            one, full_speed=one.full_speed * pace, half_speed=one.half_speed * pace, melee=one.melee + dice
        )
        for one in army.units
    ]
    return replace(army, units=tuple(better))


def other_benefit_share(job):
    """The bettered side's share of a sample's mirror, from each seat in turn."""
    game, benefit, number = job
    force = sample_forces(game)[number]
    met = force.play.matchup(force.roster, force.roster, ("tactician",) * 2, {})
    first, second = met.armies
    seats = (bettered(game, first, benefit), second), (first, bettered(game, second, benefit))
    there, back = (share(replace(met, armies=armies).prepare(), UNSEEN, 400) for armies in seats)
    return (there + 1 - back) / 2


def other_benefits(pool):
    for game, benefit in product(("damned", "fubar-vsf", "irregular-space"), ("move", "melee")):
        shares = pool.map(other_benefit_share, product([game], [benefit], range(len(sample_forces(game)))), 1)
        measured = f"{mean(shares):.1%} (worst sample {min(shares):.1%})"
        yield f"`{game}`: 800 mirrors a sample, with more {benefit}", "49%", measured, mean(shares) >= 0.49


def measure():
    with Pool() as pool:
        for part in (strength, benefits, other_benefits, scenarios):
            yield from part(pool)
