"""Fire, close combat, and what their hits do."""

from typing import Final

from mypy_extensions import i64

from listbuilder.games.fubar_vsf.battle.log import Log
from listbuilder.games.fubar_vsf.battle.orders import Bot, Shot, Volley, reaches
from listbuilder.games.fubar_vsf.battle.table import Spot, Table
from listbuilder.games.fubar_vsf.battle.troop import Troop
from listbuilder.games.fubar_vsf.combat import (
    NO_SAVE,
    STILL,
    Witness,
    long_range,
    needed,
    successes,
    to_hit,
    to_save,
)
from listbuilder.tabletop.replay import EventKind

_COVER: Final = ("", " in light cover", " in medium cover", " in heavy cover")


class Fighting:
    """Resolves attacks, and takes destroyed units off the table."""

    def __init__(self, table: Table, bots: list[Bot], log: Log | None) -> None:
        self.table = table
        self.bots = bots
        self.log = log
        self.witness: Witness = Witness() if log is None else log
        self._faces: list[int] | None = None if log is None else log.faces
        self._spot = Spot()

    def fire(self, troop: Troop, pace: i64, targets: list[Troop]) -> bool:
        """Let a unit fire at any of these enemies until its player stops. Says whether it fired."""
        table = self.table
        volley = Volley(troop, pace, table.turn, targets)
        if volley.systems == 0:
            return False
        table.survey(troop, table.here(troop, self._spot))
        fired = False
        while True:
            shot = self.bots[troop.side].shot(table, volley)
            if shot is None:
                return fired
            self._shoot(volley, shot)
            fired = True

    def close_combat(self, troop: Troop, foe: Troop) -> None:
        """One round, which uses up both units' activations. Both strike before either suffers."""
        troop.done = True
        foe.done = True
        on_foe = self._strike(troop, foe)
        on_troop = self._strike(foe, troop)
        self._wound(foe, on_foe, troop, False)
        self._wound(troop, on_troop, foe, False)

    def settle(self, troop: Troop) -> None:
        """Take a unit off the table if it has been destroyed."""
        log = self.log
        if not troop.destroyed:
            if log is not None:
                log.show(troop)
            return
        side = self.table.sides[troop.side]
        self.table.sides[troop.side] = [other for other in side if other is not troop]
        if log is not None:
            log.remove(troop, "is destroyed")
        if troop.engaged:
            foe = self.table.troops[troop.foe]
            foe.engaged = False
            if log is not None:
                log.show(foe)

    def _shoot(self, volley: Volley, shot: Shot) -> None:
        table = self.table
        troop = volley.troop
        gun = shot.gun
        target = shot.target
        weapon = gun.weapon
        if not (gun in troop.guns and volley.loaded(gun) and 0 < shot.shooters <= gun.left):
            raise ValueError("that weapon cannot fire now")
        if not (target in volley.targets and reaches(gun, target)):
            raise ValueError("that weapon cannot fire at that unit")
        if not gun.fired:
            gun.fired = True
            volley.systems -= 1
        gun.left -= shot.shooters
        gun.ready = table.turn + weapon.reload if weapon.reload > 1 else 0
        gun.lost = weapon.one_use
        need = to_hit(table.tables, troop.profile, weapon, volley.pace, target.gap, target.cover())
        hits = successes(table.dice, shot.shooters * weapon.fp, need, self._faces)
        log = self.log
        if log is not None:
            what = weapon.name if weapon.bearers == 1 else f"{shot.shooters} × {weapon.name}"
            cover = "" if weapon.ignores_cover else _COVER[target.cover()]
            verb = "aims and fires" if volley.pace == STILL else "fires"
            far = " at long range" if long_range(weapon, target.gap) else ""
            text = f'{verb} {what} at {log.name(target)}{far}, {target.gap:.1f}" away{cover}'
            log.attack(EventKind.SHOT, troop, target, text, need, hits)
        self._wound(target, self._unsaved(target, hits, to_save(weapon, target.profile)), troop, True)

    def _strike(self, troop: Troop, foe: Troop) -> i64:
        if troop.melee_dice() == 0:
            return 0
        need = needed(troop.profile.expertise, 0)
        hits = successes(self.table.dice, troop.melee_dice(), need, self._faces)
        log = self.log
        if log is not None:
            log.attack(EventKind.MELEE, troop, foe, f"strikes at {log.name(foe)}", need, hits)
        return self._unsaved(foe, hits, foe.profile.save)

    def _unsaved(self, target: Troop, hits: i64, save: i64) -> i64:
        if hits == 0 or save >= NO_SAVE:
            return hits
        saved = successes(self.table.dice, hits, save, self._faces)
        log = self.log
        if log is not None:
            log.note(f"{log.name(target)} saves on {save}+: {log.dice()}. {saved} saved.")
        return hits - saved

    def _wound(self, target: Troop, unsaved: i64, by: Troop, suppressing: bool) -> None:
        if unsaved == 0:
            return
        table = self.table
        figures = target.figures
        suppressed = target.suppressed
        if target.on_foot:
            most: i64 = min(unsaved, target.suppression_left()) if suppressing else 0
            taken: i64 = self.bots[target.side].suppression(table, target, most) if most > 0 else 0
            target.take_hits(unsaved, taken)
            if self.log is not None:
                self.log.losses(target, 0 if target.destroyed else taken, figures - target.figures)
        else:
            while unsaved > 0 and not target.destroyed:
                target.roll_damage(table.tables, table.dice, self.witness)
                unsaved -= 1
            if not suppressing:
                target.suppressed = suppressed
        if target.destroyed:
            by.kills += 1
        self.settle(target)
