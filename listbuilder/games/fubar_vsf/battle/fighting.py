"""Fire, close combat, and what their hits do."""

from mypy_extensions import i64

from listbuilder.games.fubar_vsf.battle.battlefield import Lookout
from listbuilder.games.fubar_vsf.battle.damage import Damage
from listbuilder.games.fubar_vsf.battle.log import FubarLog
from listbuilder.games.fubar_vsf.battle.pieces import Troop
from listbuilder.games.fubar_vsf.battle.players import Player, Shot, Volley
from listbuilder.games.fubar_vsf.battle.state import State
from listbuilder.games.fubar_vsf.combat import NO_SAVE, to_hit, to_parry, to_save, to_strike
from listbuilder.tabletop.dice import Dice
from listbuilder.tabletop.questions import IllegalAnswer


class Fighting:
    """Resolves attacks, and takes destroyed units off the table."""

    def __init__(self, state: State, dice: Dice, players: list[Player]) -> None:
        self.state = state
        self.table = state.table
        self.dice = dice
        self.players = players
        self.log: FubarLog | None = None
        self.damage = Damage(state.tables, dice)
        self._lookout = Lookout(state.table)
        self.volley: Volley | None = None  # The latest, for whoever shows a player the odds.

    def fire(self, troop: Troop, pace: i64, targets: list[Troop]) -> bool:
        """Let a unit fire at any of these enemies until its player stops. Says whether it fired."""
        if troop.systems(pace) == 0:
            return False
        volley = self.volley = Volley(troop, pace, self._lookout.of(targets))
        self.table.survey(troop, troop.at, volley.targets)
        for gun in troop.guns:
            gun.left = troop.shooters(gun, pace) if gun.ready <= self.state.turn else 0
            gun.fired = False
        fired = False
        while True:
            shot = self.players[troop.side].shot(volley)
            if shot is None:
                troop.shots += 1 if fired else 0
                return fired
            self._shoot(volley, shot)
            fired = True

    def close_combat(self, troop: Troop, foe: Troop) -> None:
        """One round, which uses up the activations of those it holds. Both strike before either suffers."""
        troop.done = True
        foe.done = foe.done or foe.engaged
        on_foe = self._strike(troop, foe)
        on_troop = self._strike(foe, troop)
        self._wound(foe, on_foe, troop, False)
        self._wound(troop, on_troop, foe, False)

    def settle(self, troop: Troop) -> None:
        """Take a unit off the table if it has been destroyed."""
        log = self.log
        if not troop.destroyed:
            if log is not None:
                log.markers(troop)
            return
        self.table.sides[troop.side].recount()
        if log is not None:
            log.goes(troop, "is destroyed")
        self.state.scenario.has_fallen(troop, log)
        if troop.engaged:
            foe = self.table.troops[troop.foe]
            foe.engaged = False
            if log is not None:
                log.markers(foe)

    def _shoot(self, volley: Volley, shot: Shot) -> None:
        troop = volley.troop
        gun = shot.gun
        target = shot.target
        weapon = gun.weapon
        sighting = self._lookout.at(target)
        if not (gun in troop.guns and volley.loaded(gun) and 0 < shot.shooters <= gun.left):
            raise IllegalAnswer("that weapon cannot fire now")
        if not (sighting in volley.targets and sighting.open_to(gun)):
            raise IllegalAnswer("that weapon cannot fire at that unit")
        if not gun.fired:
            gun.fired = True
            volley.systems -= 1
        gun.left -= shot.shooters
        gun.ready = self.state.turn + weapon.reload if weapon.reload > 1 else 0
        gun.lost = weapon.one_use
        need = to_hit(
            self.state.tables,
            troop.profile,
            weapon,
            target.profile,
            volley.pace,
            sighting.gap,
            target.cover(),
        )
        faces = self.dice.roll_dice(troop.side, "Roll to hit", shot.shooters * weapon.fp)
        hits = _successes(faces, need)
        if self.log is not None:
            self.log.fires(volley, shot, sighting.gap, need, faces, hits)
        self._wound(target, self._unsaved(target, hits, to_save(weapon, target.profile)), troop, True)

    def _strike(self, troop: Troop, foe: Troop) -> i64:
        if troop.melee_dice() == 0:
            return 0
        troop.strikes += 1
        need = to_strike(troop.profile, foe.profile)
        faces = self.dice.roll_dice(troop.side, "Roll to hit in close combat", troop.melee_dice())
        hits = _successes(faces, need)
        if self.log is not None:
            self.log.strikes(troop, foe, need, faces, hits)
        return self._unsaved(foe, hits, to_parry(troop.profile, foe.profile))

    def _unsaved(self, target: Troop, hits: i64, save: i64) -> i64:
        if hits == 0 or save >= NO_SAVE:
            return hits
        faces = self.dice.roll_dice(target.side, "Roll to save", hits)
        saved = _successes(faces, save)
        if self.log is not None:
            self.log.saves(target, save, faces, saved)
        return hits - saved

    def _wound(self, target: Troop, unsaved: i64, by: Troop, suppressing: bool) -> None:
        if unsaved == 0:
            return
        figures = target.figures
        suppressed = target.suppressed
        if target.on_foot:
            taken = self._suppression(target, unsaved) if suppressing else 0
            target.take_hits(unsaved, taken)
            if self.log is not None:
                self.log.losses(target, 0 if target.destroyed else taken, figures - target.figures)
        else:
            while unsaved > 0 and not target.destroyed:
                self.damage.roll(target)
                unsaved -= 1
            if not suppressing:
                target.suppressed = suppressed
        if target.destroyed:
            by.kills += 1
        self.settle(target)

    def _suppression(self, target: Troop, unsaved: i64) -> i64:
        most = min(unsaved, target.suppression_left())
        if most == 0:
            return 0
        taken = self.players[target.side].suppression(target, most)
        if not 0 <= taken <= most:
            raise IllegalAnswer(f"this unit can take 0 to {most} of these hits as suppression")
        return taken


def _successes(faces: list[int], need: i64) -> i64:
    total: i64 = 0
    for face in faces:
        if face >= need:
            total += 1
    return total
