"""The exact odds of one attack, from the battle's own rule functions."""

from collections import defaultdict
from dataclasses import dataclass
from fractions import Fraction

from listbuilder.core.words import counted, listed, percent, span
from listbuilder.games.damned import combat
from listbuilder.games.damned.combat import Accuracy, Ground, Profile

_FACES = range(1, combat.SIDES + 1)


@dataclass(frozen=True)
class Attack:
    """One unit's attack on another, each on its ground."""

    chart: Accuracy
    attacker: Profile
    own: Ground
    target: Profile
    theirs: Ground
    ranged: bool
    shaken: bool = False

    @property
    def rolls(self) -> int:
        """The dice rolled."""
        return self.attacker.shots if self.ranged else 1

    def modifier(self, roll: int = 0) -> int:
        """What is added to a roll. Being shaken spoils only the first."""
        shaken = self.chart.shaken if self.shaken and roll == 0 else 0
        return combat.attack_modifier(self.attacker, self.own, self.theirs, self.ranged) + shaken

    def damages(self, roll: int = 0) -> list[int]:
        """The damage that each face of a die deals."""
        times = (combat.multiplier(self.chart, face, self.modifier(roll)) for face in _FACES)
        return [combat.damage(self.attacker, self.target, self.theirs, self.ranged, n) for n in times]

    def totals(self, hp: int) -> dict[int, Fraction]:
        """The chance of each loss of HP, for a target that has this many."""
        totals = {0: Fraction(1)}
        for roll in range(self.rolls):
            after: defaultdict[int, Fraction] = defaultdict(Fraction)
            for dealt in self.damages(roll):
                for lost, chance in totals.items():
                    after[min(lost + dealt, hp)] += chance / combat.SIDES
            totals = after
        return dict(sorted(totals.items()))

    def faces(self) -> str:
        """What the first die does: `2 HP on 4–5, 4 HP on 6`."""
        return ", ".join(f"{dealt} HP on {faces}" for faces, dealt in self._harmful())

    def _harmful(self) -> list[tuple[str, int]]:
        by_damage: dict[int, list[int]] = {}
        for face, dealt in zip(_FACES, self.damages(), strict=True):
            if dealt:
                by_damage.setdefault(dealt, []).append(face)
        return [(span(faces[0], faces[-1]), dealt) for dealt, faces in by_damage.items()]

    def working(self, hp: int) -> str:
        """The attack in a player's words."""
        if combat.immune(self.attacker, self.target, self.ranged):
            return f"The target is immune to {'small arms' if self.ranged else 'melee'}."
        dice = counted(self.rolls, "die", "dice") + (f" at {self.modifier():+}" if self.modifier() else "")
        if self.rolls > 1 and self.modifier(1) != self.modifier():
            dice += f" for the first and {self.modifier(1):+} after"
        damage = self.attacker.damage if self.ranged else self.attacker.melee
        armor = combat.armor(self.target, self.theirs, self.ranged)
        opening = f"{dice}, damage {damage} against armor {armor} and {hp} HP."
        losses = [f"{lost} HP ({percent(float(chance))})" for lost, chance in self.totals(hp).items() if lost]
        if not losses:
            return f"{opening} No roll can hurt the target."
        deals = listed(f"{faces} deals {dealt}" for faces, dealt in self._harmful())
        rolls = f" A roll of {deals}." if deals else ""
        return f"{opening}{rolls} The target may lose {listed(losses, 'or')}."
