"""The exact odds of every attack between two classes, worked out once for the tactician to look up."""

from functools import lru_cache
from typing import Final

from mypy_extensions import i64

from listbuilder.games.ssusr import combat
from listbuilder.games.ssusr.battle.pieces import Clash
from listbuilder.games.ssusr.combat import KILL, STUN, WOUND, Attack, Combat, Profile

# The circumstances of an attack, which add up.
BOOSTED: Final = 1
DEFENDED: Final = 2
RANGED: Final = 4
COVERED: Final = 8
CLOSE: Final = 16
_CIRCUMSTANCES: Final = 32
_STATES: Final = 4


def circumstances(clash: Clash) -> i64:
    """Those of an attack that has been declared."""
    how: i64 = (RANGED if clash.ranged else 0) | (BOOSTED if clash.boost else 0)
    how |= (COVERED if clash.hidden else 0) | (CLOSE if clash.close else 0)
    return how | DEFENDED if clash.target.defending else how


class Prospect:
    """The chance of each result for the target, of each harm to the attacker, and of a hand-over."""

    def __init__(self, rules: Combat, attack: Attack, row: i64, state: i64) -> None:
        ways = combat.harm_ways(rules, attack)
        total = sum(ways.values())
        results = [0, 0, 0, 0]
        backs = [0, 0, 0, 0]
        passes = 0
        for (harm, back), count in ways.items():
            result = combat.worsened(state, harm)
            results[result] += count
            backs[back] += count
            if back == KILL or combat.hands_over(rules, row, result):
                passes += count
        self.stun = float(results[STUN]) / float(total)
        self.wound = float(results[WOUND]) / float(total)
        self.kill = float(results[KILL]) / float(total)
        self.stun_back = float(backs[STUN]) / float(total)
        self.wound_back = float(backs[WOUND]) / float(total)
        self.kill_back = float(backs[KILL]) / float(total)
        self.hands_over = float(passes) / float(total)
        self.risky = attack.strikes_back


class Pairing:
    """One class attacking another."""

    def __init__(self, rules: Combat, attacker: Profile, target: Profile) -> None:
        self._rules = rules
        self._attacker = attacker
        self._target = target
        self._known: list[Prospect | None] = [None] * (len(rules.to_hit) * _STATES * _CIRCUMSTANCES)

    def prospect(self, row: i64, state: i64, how: i64) -> Prospect:
        """The odds by the comparison of Mights, the target's state and the circumstances."""
        slot = (row * _STATES + state) * _CIRCUMSTANCES + how
        known = self._known[slot]
        if known is None:
            known = Prospect(self._rules, self._attack(row, how), row, state)
            self._known[slot] = known
        return known

    def _attack(self, row: i64, how: i64) -> Attack:
        boost = how & BOOSTED != 0
        defending = how & DEFENDED != 0
        if how & RANGED:
            return combat.ranged_attack(
                self._rules,
                self._attacker,
                self._target,
                row,
                boost,
                defending,
                how & COVERED != 0,
                how & CLOSE != 0,
            )
        return combat.melee_attack(self._rules, self._attacker, self._target, row, boost, defending)


@lru_cache(maxsize=1024)
def pairing(rules: Combat, attacker: Profile, target: Profile) -> Pairing:
    """The odds between two classes, kept from one matchup to the next."""
    return Pairing(rules, attacker, target)
