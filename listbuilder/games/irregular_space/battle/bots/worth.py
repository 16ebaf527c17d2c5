"""What each fighter can expect to do to each enemy, in points. Worked out once for a matchup."""

from typing import Final

from listbuilder.games.irregular_space import combat
from listbuilder.games.irregular_space.battle.pieces import Fighter
from listbuilder.games.irregular_space.battle.scenario import Scenario
from listbuilder.games.irregular_space.combat import D20, LONG, MEDIUM, SHORT, Combat, Profile

_CLOSE: Final = 16.0  # Inches.


class Pairing:
    """One fighter against one enemy, both unharmed. `stake` and `prize` are what each counts for."""

    def __init__(self, rules: Combat, own: Profile, enemy: Profile, stake: float, prize: float) -> None:
        hit = _harm(rules, own.gun.effect, enemy)
        # What a volley gains for each face of the D20 that hits. Later shots find less left to harm.
        self.per_face: float = prize * hit * own.gun.shots / (1.0 + 0.25 * hit * (own.gun.shots - 1)) / D20
        self.charge: float = _melee_gain(rules, own, enemy, True, stake, prize)
        self.melee: float = _melee_gain(rules, own, enemy, False, stake, prize)


class Worth:
    """A fighter's own figures, and its pairing with every fighter by index."""

    def __init__(self, rules: Combat, scenario: Scenario, fighter: Fighter, fighters: list[Fighter]) -> None:
        profile = fighter.profile
        self.against = [
            Pairing(rules, profile, other.profile, scenario.stake(fighter), scenario.stake(other))
            for other in fighters
        ]
        self.short: float = profile.gun.short
        self.medium: float = profile.gun.medium
        self.long: float = profile.gun.long if profile.gun.shots > 0 else -1.0
        self.at_short = float(combat.card_number(rules, profile, SHORT))
        self.at_medium = float(combat.card_number(rules, profile, MEDIUM))
        self.at_long = float(combat.card_number(rules, profile, LONG))
        self.cover = 0.0 if profile.gun.ignores_cover else float(rules.cover)
        self.size = float(combat.target_modifier(rules, profile.gun, profile, combat.STILL, False))
        self.move: float = profile.move
        self.keeps_back = profile.leader and _is_gun_line(fighter.ours.fighters)

    def faces(self, inches: float, modifier: float) -> float:
        """About how many of the D20's faces hit at this distance."""
        if inches > self.long:
            return 0.0
        number = (
            self.at_short
            if inches <= self.short
            else self.at_medium
            if inches <= self.medium
            else self.at_long
        )
        number += modifier
        return 1.0 if number < 1.0 else 19.0 if number > 19.0 else number


def closes_in(profile: Profile) -> bool:
    """Whether a figure must come near to do its work."""
    return profile.gun.long <= _CLOSE


def _is_gun_line(fighters: list[Fighter]) -> bool:
    shooters = sum([one.profile.points for one in fighters if not closes_in(one.profile)])
    return 2 * shooters > sum([one.profile.points for one in fighters if not one.profile.leader])


def _harm(rules: Combat, effect: int, target: Profile) -> float:
    """The share of the target's boxes that one hit ticks, on average."""
    modifier = effect + combat.armour_modifier(rules, target)
    boxes: int = 0
    for roll in range(1, D20 + 1):
        boxes += combat.ticked_after(rules, target, 0, combat.effect_of(rules, roll + modifier))
    return boxes / (D20 * target.boxes)


def _melee_gain(
    rules: Combat, own: Profile, enemy: Profile, charging: bool, stake: float, prize: float
) -> float:
    lead = combat.melee_bonus(rules, own, 0, charging) - combat.melee_bonus(rules, enemy, 0, False)
    won = float(combat.winning_pairs(lead)) * _harm(rules, own.melee_effect, enemy) * prize
    lost = float(combat.winning_pairs(-lead)) * _harm(rules, enemy.melee_effect, own) * stake
    return (won - lost) / (D20 * D20)
