"""Attacks, harm and morale, to be read beside the rules. Cards, odds and battles all come here."""

from dataclasses import dataclass
from fractions import Fraction
from math import comb
from typing import Final

from mypy_extensions import i64

# How the attacker's Might compares with the target's.
DOUBLE: Final = 0
HIGHER: Final = 1
EQUAL: Final = 2
LOWER: Final = 3
HALF: Final = 4

# What an attack does to a fighter.
NO_HARM: Final = 0
STUN: Final = 1
WOUND: Final = 2
KILL: Final = 3
OUTCOMES: Final = ("unharmed", "stunned", "wounded", "killed")

# The state of a fighter. Stunned and wounded add up.
UNHARMED: Final = 0
STUNNED: Final = 1
WOUNDED: Final = 2
DEAD: Final = 4
STATES: Final = ("unharmed", "stunned", "wounded", "stunned-wounded")


@dataclass(frozen=True)
class Profile:
    """What a class can do."""

    name: str
    emblem: str
    move: float
    charge: bool
    defend: bool
    heal: bool
    totem: bool
    forward: bool
    melee_dice: int
    melee_bonus: int
    ranged_dice: int
    close_dice: int
    sure_hit: int
    shots_at: int = 0
    melee_at: int = 0
    tireless: bool = False


@dataclass(frozen=True)
class Combat:
    """An edition's numbers for attacks and morale. `to_hit` and `opposed_dice` run from DOUBLE to HALF."""

    to_hit: tuple[int, ...]
    hidden: int
    defending: int
    boost_dice: int
    stun: int
    wound: int
    kill: int
    melee_dice: int
    opposed: bool
    opposed_dice: tuple[tuple[int, int], ...]
    only_kills_continue: bool
    morale_dice: int
    morale_scale: int


class Attack:
    """The dice of one attack. Each that shows `needs` or more is a hit, unless the target rolls too.

    In that opposed roll each side takes its highest die and adds its bonus.
    """

    def __init__(self, dice: i64, needs: i64) -> None:
        self.dice = dice
        self.needs = needs
        self.bonus: i64 = 0
        self.target_dice: i64 = 0
        self.target_bonus: i64 = 0
        self.strikes_back = False

    @property
    def opposed(self) -> bool:
        """Whether the target rolls too."""
        return self.target_dice > 0


def compare(might: i64, target_might: i64) -> i64:
    """The row of the attack tables for these Mights."""
    if might >= 2 * target_might:
        return DOUBLE
    if might > target_might:
        return HIGHER
    if might == target_might:
        return EQUAL
    return HALF if 2 * might <= target_might else LOWER


def roll_needed(rules: Combat, row: i64, modifier: i64, sure_hit: i64 = 6) -> i64:
    """The lowest natural roll that hits. A 6 always does, and a Sniper's 5."""
    needs: i64 = rules.to_hit[row] - modifier
    return sure_hit if needs > sure_hit else 1 if needs < 1 else needs


def ranged_attack(
    rules: Combat,
    attacker: Profile,
    target: Profile,
    row: i64,
    boost: bool = False,
    defending: bool = False,
    hidden: bool = False,
    close: bool = False,
) -> Attack:
    """A shot. `hidden` is for a target that is partly hidden."""
    dice: i64 = attacker.close_dice if close and attacker.close_dice else attacker.ranged_dice
    if boost:
        dice += rules.boost_dice
    modifier: i64 = target.shots_at + (rules.hidden if hidden else 0) + (rules.defending if defending else 0)
    return Attack(dice, roll_needed(rules, row, modifier, attacker.sure_hit))


def melee_attack(
    rules: Combat, attacker: Profile, target: Profile, row: i64, boost: bool = False, defending: bool = False
) -> Attack:
    """A melee attack. The target rolls only where melee is opposed."""
    extra_dice: i64 = attacker.melee_dice + (rules.boost_dice if boost else 0)
    modifier: i64 = attacker.melee_bonus + target.melee_at + (rules.defending if defending else 0)
    if not rules.opposed:
        return Attack(rules.melee_dice + extra_dice, roll_needed(rules, row, modifier))
    dice, target_dice = rules.opposed_dice[row]
    attack = Attack(dice + extra_dice, 0)
    attack.bonus = modifier
    attack.target_dice = target_dice + target.melee_dice
    attack.target_bonus = target.melee_bonus
    attack.strikes_back = not target.totem
    return attack


def harm_of(rules: Combat, score: i64) -> i64:
    """What this many hits do, or this margin in an opposed roll."""
    if score >= rules.kill:
        return KILL
    if score >= rules.wound:
        return WOUND
    return STUN if score >= rules.stun else NO_HARM


def worsened(state: i64, harm: i64) -> i64:
    """What harm comes to for a fighter in this state: a second stun wounds, and a second wound kills."""
    if harm == STUN and state & STUNNED:
        harm = WOUND
    if harm == WOUND and state & WOUNDED:
        harm = KILL
    return harm


def state_after(state: i64, harm: i64) -> i64:
    """A fighter's state once it has suffered this harm."""
    result = worsened(state, harm)
    if result == KILL:
        return DEAD
    if result == WOUND:
        # A stun that became a wound is used up.
        return WOUNDED if harm == STUN else state | WOUNDED
    return state | STUNNED if result == STUN else state


def hands_over(rules: Combat, row: i64, result: i64) -> bool:
    """Whether an attack that came to this result gives its target the next activation."""
    if rules.only_kills_continue:
        return result < KILL
    return row <= HIGHER and result < WOUND


def roll_to_hold(rules: Combat, lost: i64, limit: i64, bonus: i64 = 0) -> i64:
    """The lowest morale roll that keeps a side in the game after losing this much Might."""
    needs: i64 = (lost * rules.morale_scale + limit - 1) // limit - bonus
    return needs if needs > 0 else 0


def break_chance(rules: Combat, lost: int, limit: int, bonus: int = 0) -> Fraction:
    """The chance that a side breaks when it tests with this much Might lost."""
    ways = [1]
    for _ in range(rules.morale_dice):
        ways = [sum(ways[max(total - 6, 0) : total]) for total in range(len(ways) + 6)]
    return Fraction(sum(ways[: int(roll_to_hold(rules, lost, limit, bonus))]), sum(ways))


def harm_ways(rules: Combat, attack: Attack) -> dict[tuple[int, int], int]:
    """In how many ways the dice can fall for each pair of harms, the target's and the attacker's."""
    ways: dict[tuple[int, int], int] = {}
    for score, count in _score_ways(attack):
        back = harm_of(rules, -score) if attack.strikes_back else NO_HARM
        harms = (int(harm_of(rules, score)), int(back))
        ways[harms] = ways.get(harms, 0) + count
    return ways


def chances(
    rules: Combat, attack: Attack, target_state: int = UNHARMED, attacker_state: int = UNHARMED
) -> tuple[list[Fraction], list[Fraction]]:
    """The chance of each of OUTCOMES, for the target and for the attacker."""
    ways = harm_ways(rules, attack)
    total = sum(ways.values())
    target, attacker = [Fraction(0)] * len(OUTCOMES), [Fraction(0)] * len(OUTCOMES)
    for (harm, back), count in ways.items():
        target[worsened(target_state, harm)] += Fraction(count, total)
        attacker[worsened(attacker_state, back)] += Fraction(count, total)
    return target, attacker


def _score_ways(attack: Attack) -> list[tuple[int, int]]:
    """Each number of hits, or each margin, with the ways to roll it."""
    dice = int(attack.dice)
    if not attack.opposed:
        misses = int(attack.needs) - 1
        return [(n, comb(dice, n) * (6 - misses) ** n * misses ** (dice - n)) for n in range(dice + 1)]
    edge = int(attack.bonus - attack.target_bonus)
    return [
        (ours - theirs + edge, _highest_ways(dice, ours) * _highest_ways(attack.target_dice, theirs))
        for ours in range(1, 7)
        for theirs in range(1, 7)
    ]


def _highest_ways(dice: int, face: int) -> int:
    return int(face**dice - (face - 1) ** dice)
