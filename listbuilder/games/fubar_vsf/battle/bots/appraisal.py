"""What fire and blows are worth to the tactician, in points."""

from mypy_extensions import i64

from listbuilder.games.fubar_vsf.battle.battlefield import Sighting
from listbuilder.games.fubar_vsf.battle.bots.weights import Weights
from listbuilder.games.fubar_vsf.battle.pieces import Spot, Troop
from listbuilder.games.fubar_vsf.battle.state import State
from listbuilder.games.fubar_vsf.combat import STILL, Gun, can_harm, to_hit, to_parry, to_save, to_strike


class Appraiser:
    """Values attacks by their odds."""

    def __init__(self, state: State, weights: Weights) -> None:
        self.state = state
        self.weights = weights

    def worth(self, troop: Troop) -> float:
        """Roughly, the points that one unsaved hit on this unit destroys."""
        profile = troop.profile
        scenario = self.state.scenario
        points = scenario.stake(troop)
        if troop.on_foot:
            return points / float(profile.figures + troop.suppression_left())
        chance = self.weights.machine + self.weights.wreck / float(profile.wrecked - troop.wrecked)
        if not profile.tripod:
            chance += self.weights.crew / float(troop.figures)
        return points * chance * (1.0 if troop.armed() > 0 or scenario.must_cross(troop) else 0.5)

    def unsaved(self, troop: Troop, gun: Gun, pace: i64, target: Sighting) -> float:
        """The unsaved hits to expect from one figure or pod."""
        weapon = gun.weapon
        enemy = target.troop
        need = to_hit(
            self.state.tables, troop.profile, weapon, enemy.profile, pace, target.gap, enemy.cover()
        )
        return float(weapon.fp * (7 - need) * (to_save(weapon, enemy.profile) - 1)) / 36.0

    def value(self, troop: Troop, gun: Gun, shooters: i64, pace: i64, target: Sighting) -> float:
        """What the fire of so many figures or pods is worth."""
        return float(shooters) * self.unsaved(troop, gun, pace, target) * self.worth(target.troop)

    def volley(self, troop: Troop, enemies: list[Sighting], pace: i64, turn: i64) -> float:
        """What the unit's fire is worth from where the enemy was last surveyed."""
        systems = troop.systems(pace)
        if systems == 0:
            return 0.0
        total = 0.0
        firing: i64 = 0
        for gun in troop.guns:
            shooters: i64 = troop.shooters(gun, pace) if gun.ready <= turn else 0
            if shooters > 0:
                most = 0.0
                for enemy in enemies:
                    if enemy.open_to(gun):
                        most = max(most, self.value(troop, gun, shooters, pace, enemy))
                if most > 0.0:
                    total += most
                    firing += 1
        return total if firing <= systems else total * float(systems) / float(firing)

    def threat(self, troop: Troop, enemies: list[Sighting], spot: Spot, cover: i64) -> float:
        """The points that a unit can expect to lose at a surveyed spot, if friends draw their share."""
        table = self.state.table
        ways: i64 = 0
        for sighting in enemies:
            enemy = sighting.troop
            if sighting.seen:
                ways += self._ways_to_harm(troop, sighting, cover)
            elif not (sighting.looked_for or enemy.engaged):
                theirs = self._ways_to_harm(troop, sighting, cover)
                if theirs > 0 and table.sees_from(troop, spot, enemy):
                    ways += theirs
        if ways == 0:
            return 0.0
        return float(ways) / 216.0 * self.worth(troop) / float(len(table.sides[troop.side].standing))

    def _ways_to_harm(self, troop: Troop, sighting: Sighting, cover: i64) -> i64:
        """An enemy's unsaved hits on the unit, in 216ths."""
        enemy = sighting.troop
        ways: i64 = 0
        for gun in enemy.guns:
            weapon = gun.weapon
            if sighting.gap <= weapon.range and can_harm(weapon, troop.profile):
                need = to_hit(
                    self.state.tables, enemy.profile, weapon, troop.profile, STILL, sighting.gap, cover
                )
                dice = enemy.shooters(gun, STILL) * weapon.fp * (7 - enemy.profile.activation)
                ways += dice * (7 - need) * (to_save(weapon, troop.profile) - 1)
        return ways

    def blows(self, troop: Troop, foe: Troop) -> float:
        """What a round of close combat is worth."""
        hits = troop.melee_dice() * (7 - to_strike(troop.profile, foe.profile))
        return float(hits * (to_parry(troop.profile, foe.profile) - 1)) / 36.0 * self.worth(foe)
