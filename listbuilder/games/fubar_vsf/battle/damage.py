"""What a roll on the Damage or the Catastrophe table does to a machine. The odds use this too."""

from mypy_extensions import i64

from listbuilder.games.fubar_vsf.battle.log import FubarLog
from listbuilder.games.fubar_vsf.battle.pieces import Troop
from listbuilder.games.fubar_vsf.combat import (
    CATASTROPHE,
    CREW_HIT,
    DAMAGE,
    DESTROYED,
    IMMOBILISED,
    STEERING_BROKEN,
    SUPPRESSED,
    WEAPON_DESTROYED,
    WRECKED,
    Tables,
)
from listbuilder.tabletop.dice import Dice


class Damage:
    """Rolls and applies damage. The machine's own side rolls the dice."""

    def __init__(self, tables: Tables, dice: Dice) -> None:
        self.tables = tables
        self.dice = dice
        self.log: FubarLog | None = None

    def roll(self, troop: Troop) -> None:
        """Roll on the Damage table."""
        tables = self.tables
        log = self.log
        face = self.dice.roll_die(troop.side, "Roll for Damage")
        if troop.profile.tripod and face == tables.rerolled:
            if log is not None:
                log.damaged(troop, face, "A Tripod rolls again")
            again = self.dice.roll_die(troop.side, "Roll again for Damage")
            face = tables.reroll[again - 1]
            if log is not None:
                log.rolled("Reroll", again, tables.damage[face - 1].text)
        elif log is not None:
            log.damaged(troop, face, tables.damage[face - 1].text)
        for effect in tables.damage[face - 1].effects:
            self.suffer(troop, effect, face == tables.critical_damage)

    def suffer(self, troop: Troop, effect: i64, may_be_critical: bool = False) -> None:
        """Apply one result of a table, which may be to roll on another."""
        if troop.destroyed:
            return
        if effect == DAMAGE:
            self.roll(troop)
        elif effect == CATASTROPHE:
            self._catastrophe(troop, may_be_critical)
        elif not troop.profile.tripod:
            self._mark(troop, effect)
        elif effect not in self.tables.tripod_ignores:
            self._mark(troop, WRECKED if effect == DESTROYED else effect)
        elif self.log is not None:
            self.log.ignored(effect)

    def _catastrophe(self, troop: Troop, may_be_critical: bool) -> None:
        face = self.dice.roll_die(troop.side, "Roll for Catastrophe")
        line = self.tables.catastrophe[face - 1]
        critical = troop.profile.tripod and may_be_critical and face == self.tables.critical_catastrophe
        if self.log is not None:
            self.log.rolled("Catastrophe", face, "A critical hit" if critical else line.text)
        if critical:
            troop.destroyed = True
            return
        for effect in line.effects:
            self.suffer(troop, effect)

    def _mark(self, troop: Troop, effect: i64) -> None:
        profile = troop.profile
        if effect == SUPPRESSED:
            if troop.suppressed < profile.suppression:
                troop.suppressed += 1
        elif effect == STEERING_BROKEN:
            troop.steering += 1
        elif effect == IMMOBILISED:
            troop.immobilised += 1
        elif effect == CREW_HIT:
            troop.figures -= 1
        elif effect == WRECKED:
            troop.wrecked += 1
        troop.destroyed = effect == DESTROYED or troop.figures <= 0 or troop.wrecked >= profile.wrecked
        if self.log is not None:
            self.log.suffered(troop, effect)
        if effect == WEAPON_DESTROYED or (effect == WRECKED and troop.wrecked == 1 and not troop.destroyed):
            self._lose_weapon(troop)

    def _lose_weapon(self, troop: Troop) -> None:
        working = [gun for gun in troop.guns if not gun.lost]
        if not working:
            return
        face: i64 = 1
        if len(working) > 1:
            face = self.dice.roll_die(troop.side, "Roll for which weapon is lost", len(working))
        gun = working[face - 1]
        gun.lost = True
        if self.log is not None:
            self.log.loses_weapon(gun, face, len(working))
