"""The bot that weighs the odds: it holds good ground, picks targets, and attacks when waiting loses."""

from typing import Final

from mypy_extensions import i64

from listbuilder.games.damned import combat
from listbuilder.games.damned.battle.board import Tile, distance
from listbuilder.games.damned.battle.bots import toward
from listbuilder.games.damned.battle.engine import Battle, Order
from listbuilder.games.damned.battle.state import NO_POST, Side, Unit, engaged
from listbuilder.games.damned.combat import Accuracy

_WIDEST: Final = 6  # No modifier beyond this changes a roll's chances.
_PATIENCE: Final = 4  # Turns without blood that a regiment waits for the enemy to come.
_KILL: Final = 0.5  # The share of a unit's worth that lies in finishing it off.
_COMMANDER: Final = 1.5
_CROWD: Final = 0.3  # How much less a quarry is worth for each friend already after it.
_SHELTER: Final = 2.0  # In points, for each armor or penalty that a tile gives.
_NEXT_SHOT: Final = 0.15  # How much a shot next turn counts beside a blow now.
_STAND_OFF: Final = 0.03  # In points, for each tile between a unit and its next target.
_SALLY: Final = 3.0  # The price of standing ahead of a unit's post while the side holds.
_CHARGE: Final = 0.8  # The turns by which a swift unit may run ahead of its side.
_STEP: Final = 0.25  # In points, for each tile nearer to where a unit is wanted.


class Chances:
    """The chance of a direct and of a critical hit at one modifier, read off the chart."""

    def __init__(self, chart: Accuracy, modifier: i64) -> None:
        results = [combat.multiplier(chart, face + modifier) for face in range(1, combat.SIDES + 1)]
        self.direct = results.count(1) / combat.SIDES
        self.critical = (combat.SIDES - results.count(0) - results.count(1)) / combat.SIDES


class Tactician:
    """Gives orders for either side."""

    def __init__(self, chart: Accuracy) -> None:
        self.multiplier: i64 = chart.multiplier
        self.chances = [Chances(chart, modifier) for modifier in range(-_WIDEST, _WIDEST + 1)]
        self.pressing = False
        self.arrival = 0.0

    def begin(self, battle: Battle, side: Side) -> None:
        """Decide whether the side attacks this turn, or lets the enemy come."""
        enemy = battle.enemy(side.index)
        waited = battle.turn - battle.last_blood > (_PATIENCE + 1 if enemy.army.horde else 1)
        self.pressing = side.army.horde or (waited and side.lead_over(enemy) <= 0)
        for unit in enemy.on_map:
            unit.hunters = 0
        turns = 0.0
        points = 0.0
        for unit in side.on_map:
            if unit.profile.range == 0 and unit.profile.move > 0:
                worth = float(i64(unit.profile.points))
                turns += worth * _turns_away(unit, enemy)
                points += worth
        self.arrival = turns / points if points > 0.0 else 0.0

    def order(self, battle: Battle, unit: Unit) -> Order:
        """Shoot if a shot can do harm; otherwise close in, or find the best ground."""
        if battle.may_fire(unit):
            best: Unit | None = None
            most = 0.0
            for enemy in battle.enemy(unit.side).on_map:
                if battle.in_line_of_fire(unit, unit.tile, enemy):
                    # The nearer of two equal targets is the greater danger.
                    value = self.worth(unit, unit.tile, enemy, True) / float(
                        distance(unit.tile, enemy.tile) + 6
                    )
                    if value > most:
                        best = enemy
                        most = value
            if best is not None:
                return Order(unit.tile, best, True)
        return self._assault(battle, unit) if unit.profile.range == 0 else self._take_ground(battle, unit)

    def worth(self, unit: Unit, tile: Tile, target: Unit, ranged: bool) -> float:
        """The points that one roll from this tile can expect to cost the enemy."""
        ground = target.tile.ground
        modifier = combat.attack_modifier(unit.profile, tile.ground, ground, ranged)
        chances = self.chances[min(max(modifier, i64(-_WIDEST)), i64(_WIDEST)) + _WIDEST]
        direct = combat.damage(unit.profile, target.profile, ground, ranged, 1)
        critical = combat.damage(unit.profile, target.profile, ground, ranged, self.multiplier)
        share = chances.direct * _share(direct, target) + chances.critical * _share(critical, target)
        return share * float(i64(target.profile.points)) * (_COMMANDER if target.profile.commander else 1.0)

    def _assault(self, battle: Battle, unit: Unit) -> Order:
        """Strike the best enemy within reach, or make for the one that is worth most for the way to it."""
        order = Order(unit.tile, None, False)
        south = battle.sides[unit.side].south
        move: i64 = unit.profile.move
        quarry: Unit | None = None
        best_blow = 0.0
        best_hunt = 0.0
        for enemy in battle.enemy(unit.side).on_map:
            if distance(unit.tile, enemy.tile) <= move + 1:
                battle.explore(unit)
                for tile in enemy.tile.from_north if south else enemy.tile.from_south:
                    if battle.may_stop(unit, tile):
                        blow = self.worth(unit, tile, enemy, False)
                        # Going the long way round leaves the near side to those who follow.
                        blow *= 1.0 + 0.01 * float(distance(unit.tile, tile))
                        if blow > best_blow:
                            best_blow = blow
                            order.tile = tile
                            order.target = enemy
            if order.target is None:
                way: i64 = battle.board.walk(enemy.tile, unit.profile.undead)[unit.tile.index]
                hunt = self.worth(unit, unit.tile, enemy, False) + 0.001
                hunt /= float((way + move + 1) * (way + move + 1)) * (1.0 + _CROWD * float(enemy.hunters))
                if hunt > best_hunt:
                    best_hunt = hunt
                    quarry = enemy
        if order.target is None and quarry is not None:
            if move > 0 and _turns_away(unit, battle.enemy(unit.side)) < self.arrival - _CHARGE:
                return order  # The swift wait for the rest, rather than be shot down one by one.
            quarry.hunters += 1
            order.tile = toward(battle, unit, quarry.tile)
        return order

    def _take_ground(self, battle: Battle, unit: Unit) -> Order:
        """Weigh each tile in reach for shelter, a blow now, a shot next turn and the way to the fight."""
        board = battle.board
        enemies = battle.enemy(unit.side)
        order = Order(unit.tile, None, False)
        quarry = self._quarry(unit, enemies)
        if quarry is None:
            return order
        fighting = battle.turn - battle.last_blood <= 1 and battle.last_blood > 0
        posted = unit.listed.post != NO_POST
        if not (self.pressing or fighting) and posted and unit.tile.index == unit.listed.post:
            return self._with_blow(battle, unit, order)
        walk = board.walk(quarry.tile, unit.profile.undead)
        shot = self.worth(unit, unit.tile, quarry, True) * float(i64(unit.profile.shots))
        step = 4.0 * _SHELTER if self.pressing else _STEP
        reach: i64 = unit.profile.range if shot > 0.0 else 1
        south = battle.sides[unit.side].south
        line = board.tiles[unit.listed.post].y if posted else unit.tile.y
        best = -1e9
        battle.explore(unit)
        for i in range(board.count):
            tile = board.reached[i]
            if not battle.may_stop(unit, tile):
                continue
            ground = tile.ground
            armor: i64 = ground.melee_armor if enemies.army.horde else ground.fire_armor
            score = _SHELTER * float(armor - i64(ground.assault) - i64(ground.cover) + i64(ground.tangle))
            if engaged(tile, unit.side):
                score += self._best_blow(unit, tile, enemies)
            elif shot > 0.0 and battle.in_line_of_fire(unit, tile, quarry):
                score += _NEXT_SHOT * shot + _STAND_OFF * float(distance(tile, quarry.tile))
            else:
                way: i64 = walk[tile.index]
                score += _STAND_OFF * float(reach) - step * float(way - reach + 1)
            if not self.pressing and (tile.y < line if south else tile.y > line):
                score -= _SALLY
            if score > best:
                best = score
                order.tile = tile
        return self._with_blow(battle, unit, order)

    def _quarry(self, unit: Unit, enemies: Side) -> Unit | None:
        """The nearest enemy that the unit can hurt, or else the nearest."""
        best: Unit | None = None
        least: i64 = 9999
        for enemy in enemies.on_map:
            gap = distance(unit.tile, enemy.tile)
            if gap < least:
                if self.worth(unit, unit.tile, enemy, True) == 0.0:
                    gap += 3 if self.worth(unit, unit.tile, enemy, False) > 0.0 else 99
                if gap < least:
                    best = enemy
                    least = gap
        return best

    def _best_blow(self, unit: Unit, tile: Tile, enemies: Side) -> float:
        most = 0.0
        for enemy in enemies.on_map:
            if distance(tile, enemy.tile) <= 1:
                most = max(most, self.worth(unit, tile, enemy, False))
        return most

    def _with_blow(self, battle: Battle, unit: Unit, order: Order) -> Order:
        most = 0.0
        for enemy in battle.enemy(unit.side).on_map:
            if distance(order.tile, enemy.tile) <= 1:
                blow = self.worth(unit, order.tile, enemy, False)
                if blow > most:
                    most = blow
                    order.target = enemy
        return order


def _turns_away(unit: Unit, enemies: Side) -> float:
    """The turns that it takes a unit to reach the nearest enemy, as the crow flies."""
    nearest = enemies.nearest(unit.tile)
    gap: i64 = 0 if nearest is None else distance(unit.tile, nearest.tile) - 1
    return float(gap) / float(i64(unit.profile.move))


def _share(dealt: i64, target: Unit) -> float:
    """How much of a unit's worth this damage takes."""
    whole = float(i64(target.profile.hp))
    if dealt >= target.hp:
        return _KILL + (1.0 - _KILL) * float(target.hp) / whole
    return (1.0 - _KILL) * float(dealt) / whole
