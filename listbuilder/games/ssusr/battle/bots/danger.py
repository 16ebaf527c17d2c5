"""What the enemy's attacks would gain by a fighter's standing on a spot."""

from mypy_extensions import i64

from listbuilder.games.ssusr import combat
from listbuilder.games.ssusr.battle.bots.appraisal import Appraiser
from listbuilder.games.ssusr.battle.bots.notes import Notes
from listbuilder.games.ssusr.battle.bots.prospects import BOOSTED, CLOSE, COVERED, DEFENDED, RANGED
from listbuilder.tabletop.geometry import FAR
from listbuilder.tabletop.solid import apart_squared


class Danger:
    """Judges spots for one fighter. A shot counts for what it gains over the enemy's next choice."""

    def __init__(self, appraiser: Appraiser) -> None:
        self.appraiser = appraiser
        self.table = appraiser.table
        self.weights = appraiser.weights
        self._me = appraiser.notes[0]
        self._caution = 0.0
        self.exposure = 0.0  # The attacks on the spot last judged, whatever else the enemy could do.

    def watch(self, me: Notes) -> None:
        """Turn to this fighter, and note whom each enemy would shoot in its absence."""
        self._me = me
        # A fighter that has been kept waiting grows bolder.
        caution = self.weights.caution if me.fighter.shoots else self.weights.melee_caution
        self._caution = (
            caution * self.appraiser.nerve / (1.0 + self.weights.restless * float(me.fighter.idle))
        )
        for foe in me.foes:
            enemy = foe.fighter
            foe.other_shot = 0.0
            foe.other_range = 0.0
            if not enemy.shoots:
                continue
            seen = self.table.closest_visible(enemy)
            if seen is me.fighter:
                seen = self.table.closest_from(enemy, enemy.x, enemy.y, seen)
            foe.other_range = FAR
            if seen is not None:
                foe.other_range = apart_squared(seen, enemy.x, enemy.y)
                how: i64 = RANGED | BOOSTED if foe.actions > 1 else RANGED
                foe.other_shot = self.weights.other * self.appraiser.value(foe, self.appraiser.of(seen), how)

    def at(self, x: float, y: float, might: i64, defending: bool) -> float:
        """The danger on a spot. It is negative where the fighter draws fire from a dearer friend."""
        guard: i64 = DEFENDED if defending else 0
        total = exposure = blows = hardest = keenest = 0.0
        for foe in self._me.foes:
            apart = apart_squared(foe.fighter, x, y)
            worst = foe.other_shot
            if apart < foe.other_range:
                if self.table.visible(x, y, foe.fighter):
                    how = guard | RANGED | CLOSE if apart <= self.appraiser.close_range else guard | RANGED
                    if self.table.partly_hides(self._me.fighter, x, y, foe.fighter):
                        how |= COVERED
                    worst = self._threat(foe, might, how | BOOSTED if foe.actions > 1 else how)
                elif foe.actions > 1:
                    how = guard | RANGED | CLOSE if apart <= self.appraiser.close_range else guard | RANGED
                    worst = max(worst, self.weights.sidestep * self._threat(foe, might, how))
            total += worst - foe.other_shot
            keenest = max(keenest, worst - foe.other_shot)
            exposure += worst if apart < foe.other_range else 0.0
            if apart <= foe.melee_range:
                how = guard | BOOSTED if apart <= foe.boosted_range else guard
                blow = max(self.weights.melee_threat * self._threat(foe, might, how) - worst, 0.0)
                blows += blow
                hardest = max(hardest, blow)
        # Not everyone in reach will get an activation, or a place in contact.
        blows = hardest + self.weights.crowd * (blows - hardest)
        total = keenest + self.weights.volley * (total - keenest)
        self.exposure = (exposure + blows) * self._caution
        return (total + blows) * self._caution

    def _threat(self, foe: Notes, might: i64, how: i64) -> float:
        me = self._me
        odds = foe.pairings[me.fighter.index].prospect(combat.compare(foe.might, might), me.state, how)
        return foe.gain(odds, me, 1.0)
