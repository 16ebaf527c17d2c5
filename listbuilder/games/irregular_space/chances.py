"""Exact chances, counted over the faces of the dice with the battle's own rule functions."""

from collections import Counter
from fractions import Fraction

from listbuilder.games.irregular_space import combat
from listbuilder.games.irregular_space.combat import CONDITIONS, D20, FRONT, Combat, Profile


def after_blows(
    rules: Combat,
    target: Profile,
    ticked: int,
    effect: int,
    blows: int,
    chance: Fraction,
    facing: int = FRONT,
) -> dict[str, Fraction]:
    """The chance of each condition after some blows, each of which lands with this chance."""
    modifier = effect + combat.armour_modifier(rules, target, facing)
    faces = Counter(combat.effect_of(rules, roll + modifier) for roll in range(1, D20 + 1))
    # Whole numbers of ways, out of (denominator × 20) a blow, are far quicker than fractions.
    ways = {ticked: 1}
    for _ in range(blows):
        following: Counter[int] = Counter()
        for before, count in ways.items():
            following[before] += count * (chance.denominator - chance.numerator) * D20
            for result, rolls in faces.items():
                following[combat.ticked_after(rules, target, before, result)] += (
                    count * chance.numerator * rolls
                )
        ways = following
    total = sum(ways.values())
    chances = dict.fromkeys(CONDITIONS, Fraction(0))
    for boxes, count in ways.items():
        chances[CONDITIONS[combat.condition_of(target, boxes)]] += Fraction(count, total)
    return chances


def after_shots(
    rules: Combat,
    shooter: Profile,
    target: Profile,
    number: int,
    ticked: int = 0,
    firers: int = 1,
    facing: int = FRONT,
) -> dict[str, Fraction]:
    """The target's condition after like figures fire at it, needing this number."""
    chance = Fraction(combat.hitting_faces(rules, number), D20)
    return after_blows(rules, target, ticked, shooter.gun.effect, shooter.gun.shots * firers, chance, facing)


def after_melee(
    rules: Combat, striker: Profile, struck: Profile, lead: int, ticked: int = 0, facing: int = FRONT
) -> dict[str, Fraction]:
    """The condition of `struck` after one round, in which the striker's bonus is higher by `lead`."""
    chance = Fraction(combat.winning_pairs(lead), D20 * D20)
    return after_blows(rules, struck, ticked, striker.melee_effect, 1, chance, facing)
