"""What each fighter can expect to do to each enemy, in points. Worked out once for a matchup."""

from listbuilder.games.irregular_space import combat
from listbuilder.games.irregular_space.battle.table import Fighter
from listbuilder.games.irregular_space.combat import D20, LONG, MEDIUM, SHORT, Laws, Profile


class Pairing:
    """One fighter against one enemy, both unharmed."""

    def __init__(self, laws: Laws, own: Profile, enemy: Profile) -> None:
        hit = _harm(laws, own.gun.effect, enemy)
        # What a volley gains for each face of the D20 that hits. Later shots find less left to harm.
        self.per_face: float = (
            enemy.points * hit * own.gun.shots / (1.0 + 0.25 * hit * (own.gun.shots - 1)) / D20
        )
        self.charge: float = _melee_gain(laws, own, enemy, True)
        self.melee: float = _melee_gain(laws, own, enemy, False)


class Worth:
    """A fighter's own figures, and its pairing with every fighter by index."""

    def __init__(self, laws: Laws, fighter: Fighter, fighters: list[Fighter]) -> None:
        profile = fighter.profile
        self.against = [Pairing(laws, profile, other.profile) for other in fighters]
        self.short: float = profile.gun.short
        self.medium: float = profile.gun.medium
        self.long: float = profile.gun.long if profile.gun.shots > 0 else -1.0
        self.at_short = float(combat.card_number(laws, profile, SHORT))
        self.at_medium = float(combat.card_number(laws, profile, MEDIUM))
        self.at_long = float(combat.card_number(laws, profile, LONG))
        self.cover = 0.0 if profile.gun.ignores_cover else float(laws.cover)
        self.size = float(combat.target_modifier(laws, profile.gun, profile, combat.STILL, False))
        self.move: float = profile.move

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


def _harm(laws: Laws, effect: int, target: Profile) -> float:
    """The share of the target's boxes that one hit ticks, on average."""
    modifier = effect + combat.armour_modifier(laws, target)
    boxes = 0
    for roll in range(1, D20 + 1):
        boxes += combat.ticked_after(laws, target, 0, combat.effect_of(laws, roll + modifier))
    return boxes / (D20 * target.boxes)


def _melee_gain(laws: Laws, own: Profile, enemy: Profile, charging: bool) -> float:
    lead = combat.melee_bonus(laws, own, 0, charging) - combat.melee_bonus(laws, enemy, 0, False)
    won = combat.winning_pairs(lead) * _harm(laws, own.melee_effect, enemy) * enemy.points
    lost = combat.winning_pairs(-lead) * _harm(laws, enemy.melee_effect, own) * own.points
    return (won - lost) / (D20 * D20)
