"""The bot that weighs a few moves by the points that it expects to destroy, now and next turn."""

from typing import Final

from mypy_extensions import i64

from listbuilder.games.fubar_vsf.battle.bots import run_for_the_edge
from listbuilder.games.fubar_vsf.battle.orders import (
    AIM,
    ASSAULT,
    GROUND,
    GUARD,
    RUN,
    WALK,
    WEAVE,
    Bot,
    Order,
    Shot,
    Volley,
    allowance,
    may_assault,
    reaches,
)
from listbuilder.games.fubar_vsf.battle.table import Spot, Table
from listbuilder.games.fubar_vsf.battle.troop import Troop
from listbuilder.games.fubar_vsf.combat import (
    FULL_SPEED,
    HALF_SPEED,
    STILL,
    Gun,
    can_harm,
    needed,
    to_hit,
    to_save,
)
from listbuilder.tabletop.geometry import distance

_NEXT_TURN: Final = 0.5  # What next turn's fire counts for, beside this turn's.
_APPROACH: Final = 0.03  # For each inch closed, the share gained of the fire not yet brought to bear.
_COVER: Final = 0.15  # For each step of cover, the share added to the worth of a firing position.
_CAUTION: Final = 1.0  # What the fire that it draws counts for, beside its own.
_GUARD_WITHIN: Final = 14.0
_NO_FIRE: Final = -1


class Tactician(Bot):
    """Aims when it has a good shot, closes when it has not, uses cover and finishes off the weakened."""

    def __init__(self) -> None:
        self._spot = Spot()
        self._best = Order(AIM)
        self._score = 0.0
        self._peak = 0.0
        self._gap = 0.0
        self._now = 0.0

    def pick(self, table: Table, waiting: list[Troop]) -> Troop:
        """The likeliest to activate goes first, and of those the dearest."""
        best = waiting[0]
        most: i64 = -1
        for troop in waiting:
            need = needed(troop.profile.activation, troop.penalty - troop.suppressed)
            rank: i64 = (7 - need) * 10000 + troop.profile.points
            if rank > most:
                best = troop
                most = rank
        return best

    def order(self, table: Table, troop: Troop) -> Order:
        if troop.runner:
            return run_for_the_edge(table, troop)
        goal = self._goal(table, troop)
        if goal is None:
            return _lie_low(troop)
        self._score = -1e9
        self._weigh(table, troop, goal, AIM, troop.x, troop.y)
        standing = self._now
        blind = standing == 0.0
        if troop.top_speed() > 0.0:
            self._weigh(table, troop, goal, WALK, goal.x, goal.y)
            if standing < 0.5 * self._peak:
                self._weigh(table, troop, goal, RUN, goal.x, goal.y)
                if troop.on_foot and not blind:
                    self._weigh(table, troop, goal, WEAVE, goal.x, goal.y)
            if not blind:
                self._weigh(table, troop, goal, WALK, 2.0 * troop.x - goal.x, 2.0 * troop.y - goal.y)
            else:
                across = goal.y - troop.y
                along = troop.x - goal.x
                self._weigh(table, troop, goal, WALK, troop.x + across, troop.y + along)
                self._weigh(table, troop, goal, WALK, troop.x - across, troop.y - along)
            if troop.area < 0 and not troop.flyer:
                self._weigh_cover(table, troop, goal)
        if troop.on_foot:
            self._weigh_assaults(table, troop)
        if blind and self._best.action == AIM:
            # Nothing gains ground at once, so wait for a near enemy, or start turning towards a far one.
            waits = self._gap < _GUARD_WITHIN and troop.on_foot
            if waits or troop.top_speed() == 0.0 or not troop.steers():
                return Order(GUARD)
            return Order(RUN, goal.x, goal.y)
        return self._best

    def shot(self, table: Table, volley: Volley) -> Shot | None:
        """The most telling weapon first, with no more figures or pods than its target needs."""
        troop = volley.troop
        best_gun: Gun | None = None
        best_target = troop
        most = 0.0
        for gun in troop.guns:
            if volley.loaded(gun):
                for target in volley.targets:
                    if reaches(gun, target):
                        value = _value(table, troop, gun, gun.left, volley.pace, target)
                        if value > most:
                            best_gun = gun
                            best_target = target
                            most = value
        if best_gun is None:
            return None
        shooters = best_gun.left
        if best_target.on_foot and shooters > 1:
            each = _unsaved(table, troop, best_gun, volley.pace, best_target)
            enough: i64 = int(float(best_target.figures + best_target.suppression_left()) / each) + 1
            shooters = min(shooters, enough)
        return Shot(best_gun, best_target, shooters)

    def _goal(self, table: Table, troop: Troop) -> Troop | None:
        """The enemy to close on: the one that it could harm most, for the distance."""
        goal: Troop | None = None
        most = 0.0
        for enemy in table.enemies(troop):
            peak = 0.0
            for gun in troop.guns:
                if can_harm(gun.weapon, enemy.profile):
                    dice = troop.shooters(gun, STILL) * gun.weapon.fp
                    peak += float(dice * (to_save(gun.weapon, enemy.profile) - 1))
            peak *= float(7 - needed(troop.profile.expertise, troop.profile.aimed)) / 36.0 * _worth(enemy)
            gap = table.gap(troop, enemy)
            appeal = peak / ((gap + 6.0) * (gap + 6.0))
            if appeal > most:
                goal = enemy
                most = appeal
                self._peak = peak
                self._gap = gap
        return goal

    def _weigh(self, table: Table, troop: Troop, goal: Troop, action: i64, x: float, y: float) -> None:
        spot = self._spot
        if action == AIM:
            table.here(troop, spot)
        else:
            table.route(troop, x, y, allowance(table, troop, action), spot)
        table.survey(troop, spot)
        later = _volley_value(table, troop, STILL, table.turn + 1)
        pace: i64 = STILL if action == AIM else HALF_SPEED
        if action > WALK:
            pace = _NO_FIRE if troop.on_foot else FULL_SPEED
        self._now = 0.0 if pace == _NO_FIRE else _volley_value(table, troop, pace, table.turn)
        cover = spot.area_cover if spot.area_cover > 0 or action != WEAVE else 1
        score = self._now + _NEXT_TURN * later * (1.0 + _COVER * float(cover))
        score -= _CAUTION * _threat(table, troop, spot, cover)
        if later < self._peak:
            score += _APPROACH * (self._gap - goal.gap) * (self._peak - later)
        if score > self._score:
            self._score = score
            self._best = Order(action, x, y)

    def _weigh_cover(self, table: Table, troop: Troop, goal: Troop) -> None:
        """Try the rim of each area within reach, on the side that faces the goal."""
        for area in table.features:
            span = distance(area.x, area.y, goal.x, goal.y)
            if span > area.radius:
                share = (area.radius - table.setup.edge / 2.0) / span
                x = area.x + (goal.x - area.x) * share
                y = area.y + (goal.y - area.y) * share
                way = distance(troop.x, troop.y, x, y)
                if way <= troop.profile.full_speed:
                    self._weigh(table, troop, goal, WALK if way <= troop.profile.half_speed else RUN, x, y)

    def _weigh_assaults(self, table: Table, troop: Troop) -> None:
        for enemy in table.enemies(troop):
            if may_assault(table, troop, enemy):
                dealt = _blows(troop, enemy)
                # Close combat needs no activation roll, goes on next turn, and silences the enemy's guns.
                score = (1.0 + _NEXT_TURN) * (1.5 * dealt - 0.5 * _blows(enemy, troop))
                if score > self._score:
                    self._score = score
                    self._best = Order(ASSAULT, target=enemy.index)


def _lie_low(troop: Troop) -> Order:
    """For a unit that can harm nobody."""
    return Order(GROUND, troop.x, troop.y) if troop.on_foot else Order(GUARD)


def _worth(troop: Troop) -> float:
    """Roughly, the points that one unsaved hit on this unit destroys."""
    profile = troop.profile
    points = float(profile.points)
    if troop.on_foot:
        return points / float(profile.figures + troop.suppression_left())
    chance = 0.05 + 0.12 / float(profile.wrecked - troop.wrecked)
    if not profile.tripod:
        chance += 0.2 / float(troop.figures)
    return points * chance * (5.0 if troop.runner else 1.0 if troop.armed() > 0 else 0.5)


def _unsaved(table: Table, troop: Troop, gun: Gun, pace: i64, target: Troop) -> float:
    """The unsaved hits to expect from one figure or pod."""
    weapon = gun.weapon
    need = to_hit(table.tables, troop.profile, weapon, pace, target.gap, target.cover())
    return float(weapon.fp * (7 - need) * (to_save(weapon, target.profile) - 1)) / 36.0


def _value(table: Table, troop: Troop, gun: Gun, shooters: i64, pace: i64, target: Troop) -> float:
    hits = float(shooters) * _unsaved(table, troop, gun, pace, target)
    return hits * _worth(target)


def _volley_value(table: Table, troop: Troop, pace: i64, turn: i64) -> float:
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
            for enemy in table.enemies(troop):
                if reaches(gun, enemy):
                    most = max(most, _value(table, troop, gun, shooters, pace, enemy))
            if most > 0.0:
                total += most
                firing += 1
    return total if firing <= systems else total * float(systems) / float(firing)


def _threat(table: Table, troop: Troop, spot: Spot, cover: i64) -> float:
    """The points that a unit can expect to lose at a surveyed spot, if friends draw their share."""
    ways: i64 = 0
    for enemy in table.enemies(troop):
        if enemy.seen or (not enemy.engaged and table.sees_from(troop, spot, enemy)):
            for gun in enemy.guns:
                weapon = gun.weapon
                if enemy.gap <= weapon.range and can_harm(weapon, troop.profile):
                    need = to_hit(table.tables, enemy.profile, weapon, STILL, enemy.gap, cover)
                    dice = enemy.shooters(gun, STILL) * weapon.fp * (7 - enemy.profile.activation)
                    ways += dice * (7 - need) * (to_save(weapon, troop.profile) - 1)
    return float(ways) / 216.0 * _worth(troop) / float(len(table.sides[troop.side]))


def _blows(troop: Troop, foe: Troop) -> float:
    ways = troop.melee_dice() * (7 - needed(troop.profile.expertise, 0)) * (foe.profile.save - 1)
    return float(ways) / 36.0 * _worth(foe)
