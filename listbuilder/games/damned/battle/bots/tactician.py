"""The bot that weighs the odds: it holds good ground, picks targets, and attacks when waiting loses."""

from typing import Final

from mypy_extensions import i64

from listbuilder.games.damned.battle.bots.appraisal import Appraiser
from listbuilder.games.damned.battle.bots.bot import Bot, advance
from listbuilder.games.damned.battle.bots.engineering import best_job
from listbuilder.games.damned.battle.bots.march import March
from listbuilder.games.damned.battle.pieces import Side, Unit
from listbuilder.games.damned.battle.players import Action, Order
from listbuilder.games.damned.battle.setup import NO_POST
from listbuilder.games.damned.battle.state import State
from listbuilder.games.damned.battle.tiles import Tile, distance
from listbuilder.tabletop.search import Choice
from listbuilder.tabletop.stream import Stream

_PATIENCE: Final = 4  # Turns without blood that a regiment waits for the enemy to come.
_CROWD: Final = 2.0  # How much less a quarry is worth for each friend already after it.
_SHELTER: Final = 2.0  # In points, for each armor or penalty that a tile gives.
_NEXT_SHOT: Final = 0.15  # How much a shot next turn counts beside a blow now.
_STAND_OFF: Final = 0.03  # In points, for each tile between a unit and its next target.
_SALLY: Final = 3.0  # The price of standing ahead of a unit's post while the side holds.
_YARD: Final = 3.0  # In points, for standing on what is defended.
_STEP: Final = 0.25  # In points, for each tile nearer to where a unit is wanted.


class Tactician(Bot):
    """Plans once a turn, and again if the state is replaced."""

    def __init__(self, state: State, number: i64, chance: Stream, caution: float, choice: Choice) -> None:
        super().__init__(state, number, chance)
        self.caution = caution
        self.choice = choice
        self.odds = Appraiser(state.rules.accuracy, state.table.units)
        self._blow = 0.0
        self.planned = False
        self.pressing = False
        self.march = March(state, self.side)
        self.hunters = [0] * len(state.table.units)  # For each enemy, how many have set out for it this turn.

    def next_to_deploy(self) -> Unit:
        for unit in self.march.order:
            if unit.waiting and self.state.may_deploy(unit):
                return unit
        return super().next_to_deploy()

    def choose(self) -> Unit:
        for unit in self.march.order:
            if unit.ready:
                return unit
        return super().choose()

    def deploy(self, unit: Unit) -> Tile:
        """The undead come on opposite an enemy, and a regiment's reinforcements near the middle."""
        if self.side.horde:
            foes = self.enemies.on_map
            column = foes[self.chance.below(len(foes))].tile.x if foes else self.table.columns // 2
            return self.march.starting_tile(unit, column)
        places = self.state.vacancies(unit)
        return places[len(places) // 2]

    def begin_turn(self) -> None:
        self._plan()

    def forget(self) -> None:
        self.planned = False

    def _plan(self) -> None:
        """Decide whether the side attacks this turn, or lets the enemy come."""
        side = self.side
        enemy = self.enemies
        waited = self.state.turn - self.state.last_blood > int(
            self.caution * (_PATIENCE + 1 if enemy.horde else 1)
        )
        self.planned = True
        defends = len(self.state.scenario.defended) > 0
        self.pressing = side.horde or (waited and not defends and side.lead_over(enemy) <= 0)
        for unit in enemy.on_map:
            self.hunters[unit.index] = 0
        self.march.take_stock()

    def order(self, unit: Unit) -> Order:
        """Shoot if a shot can do harm; otherwise see to the objective, build, close in, or find ground."""
        if not self.planned:
            self._plan()
        self.choice.consult()
        self.choice.open()
        called = self.state.scenario.calls(unit)
        order = None if called and self.side.horde and not unit.tile.defended else self._shot(unit)
        if order is None and called:
            order = self._errand(unit)
        if order is None and unit.profile.builds and not self.pressing:
            order = best_job(self.state, unit)
        if order is not None:
            return order
        return self._assault(unit) if unit.profile.range == 0 else self._take_ground(unit)

    def _shot(self, unit: Unit) -> Order | None:
        best: Unit | None = None
        if self.state.may_fire(unit):
            for enemy in self.enemies.on_map:
                if self.table.in_line_of_fire(unit, unit.tile, enemy):
                    # The nearer of two equal targets is the greater danger.
                    gap = float(distance(unit.tile, enemy.tile) + 6)
                    value = self.odds.worth(unit, unit.tile, enemy, True) / gap
                    if value > 0.0 and self.choice.takes(value):
                        best = enemy
        return None if best is None else Order(Action.SHOOT, unit.tile, best)

    def _errand(self, unit: Unit) -> Order | None:
        """Make for the defended tiles, or stay on them. Nothing, if the way is barred or a gun is dug in."""
        if unit.tile.defended:
            return self._with_blow(unit, unit.tile)
        goal: Tile | None = None
        least: i64 = 9999
        for tile in self.state.scenario.defended:
            way = distance(unit.tile, tile) + (4 if tile.next_to_enemy(unit.side) else 0)
            if way < least and tile.has_room(unit.profile, unit.side):
                goal = tile
                least = way
        if goal is None or unit.profile.artillery:
            return None
        place = goal if self.table.may_stop(unit, goal) else self.toward(unit, goal)
        return None if place is unit.tile else self._with_blow(unit, place)

    def _assault(self, unit: Unit) -> Order:
        """Strike the best enemy in reach, or make for the one that is worth most, of those it can hurt."""
        place = unit.tile
        target: Unit | None = None
        move: i64 = unit.profile.move
        for enemy in self.enemies.on_map:
            if distance(unit.tile, enemy.tile) <= move + 1:
                tile = self._striking_place(unit, enemy)
                if tile is not None and self.choice.takes(self._blow):
                    place = tile
                    target = enemy
        quarry = self._quarry_to_strike(unit) if target is None else None
        if quarry is not None:
            if self.march.is_early(unit, 1 if self.caution < 1.0 else 0):
                # The swift wait for the rest, rather than be shot down one by one.
                return advance(unit, self.march.waiting_tile(unit, quarry), None)
            self.hunters[quarry.index] += 1
            place = self.toward(unit, quarry.tile)
        return advance(unit, place, target)

    def _striking_place(self, unit: Unit, enemy: Unit) -> Tile | None:
        """The best tile in reach to strike from, if a blow can do harm. Its worth is left in `_blow`."""
        place: Tile | None = None
        self._blow = 0.0
        for tile in enemy.tile.from_north if self.side.south else enemy.tile.from_south:
            away = distance(unit.tile, tile)
            if away <= unit.profile.move and self.table.may_stop(unit, tile):
                # Going the long way round leaves the near side to those who follow.
                blow = self.odds.worth(unit, tile, enemy, False) * (1.0 + 0.01 * float(away))
                if blow > self._blow:
                    self._blow = blow
                    place = tile
        return place

    def _quarry_to_strike(self, unit: Unit) -> Unit | None:
        quarry: Unit | None = None
        move: i64 = unit.profile.move
        best = 0.0
        for enemy in self.enemies.on_map:
            way: i64 = self.table.walk(enemy.tile, unit.profile.undead)[unit.tile.index]
            effort = float((way + move + 1) * (way + move + 1)) * (
                1.0 + _CROWD * float(self.hunters[enemy.index])
            )
            hunt = self.odds.worth(unit, unit.tile, enemy, False) / effort
            if enemy.tile.defended:
                hunt *= 2.0
            if hunt > best:
                best = hunt
                quarry = enemy
        return quarry

    def _take_ground(self, unit: Unit) -> Order:
        """Weigh each tile in reach for shelter, a blow now, a shot next turn and the way to the fight."""
        table = self.table
        enemies = self.enemies
        place = unit.tile
        quarry = self._quarry(unit, enemies)
        if quarry is None:
            return Order(Action.WAIT, place)
        fighting = self.state.turn - self.state.last_blood <= 1 and self.state.last_blood > 0
        posted = unit.recruit.post != NO_POST
        if not (self.pressing or fighting) and posted and unit.tile.index == unit.recruit.post:
            return self._with_blow(unit, place)
        walk = table.walk(quarry.tile, unit.profile.undead)
        shot = self.odds.worth(unit, unit.tile, quarry, True) if self.state.has_ammunition(unit) else 0.0
        engaged = unit.tile.next_to_enemy(unit.side)
        step = 4.0 * self.caution * _SHELTER if self.pressing else _STEP if shot > 0.0 else 0.0
        reach: i64 = unit.profile.range if shot > 0.0 else 1
        south = self.side.south
        line = table.tiles[unit.recruit.post].y if posted else unit.tile.y
        for i in range(table.explore(unit)):
            tile = table.reached[i]
            if not self.table.may_stop(unit, tile):
                continue
            ground = tile.ground
            armor: i64 = ground.melee_armor if enemies.horde else ground.fire_armor
            score = (
                self.caution
                * _SHELTER
                * float(armor - i64(ground.assault) - i64(ground.cover) + i64(ground.tangle))
            )
            if tile.next_to_enemy(unit.side):
                score += self._best_blow(unit, tile, enemies)
                if not engaged:
                    score -= self.caution * self._worst_blow(unit, tile, enemies)
            elif shot > 0.0 and self.table.in_line_of_fire(unit, tile, quarry):
                score += _NEXT_SHOT * shot + _STAND_OFF * float(distance(tile, quarry.tile))
            else:
                way: i64 = walk[tile.index]
                score += _STAND_OFF * float(reach) - step * float(way - reach + 1)
            if not self.pressing and (tile.y < line if south else tile.y > line):
                score -= _SALLY
            if tile.defended:
                score += _YARD
            if self.choice.takes(score):
                place = tile
        return self._with_blow(unit, place)

    def _quarry(self, unit: Unit, enemies: Side) -> Unit | None:
        """The nearest enemy that the unit can hurt, or else the nearest."""
        best: Unit | None = None
        least: i64 = 9999
        for enemy in enemies.on_map:
            gap = distance(unit.tile, enemy.tile)
            if gap < least:
                if self.odds.worth(unit, unit.tile, enemy, True) == 0.0:
                    gap += 3 if self.odds.worth(unit, unit.tile, enemy, False) > 0.0 else 99
                if gap < least:
                    best = enemy
                    least = gap
        return best

    def _best_blow(self, unit: Unit, tile: Tile, enemies: Side) -> float:
        most = 0.0
        for enemy in enemies.on_map:
            if distance(tile, enemy.tile) <= 1:
                most = max(most, self.odds.worth(unit, tile, enemy, False))
        return most

    def _worst_blow(self, unit: Unit, tile: Tile, enemies: Side) -> float:
        """What it can expect to lose to the hardest hitter that it would stand next to."""
        most = 0.0
        for enemy in enemies.on_map:
            if distance(tile, enemy.tile) <= 1:
                most = max(most, self.odds.worth(enemy, enemy.tile, unit, False))
        return most

    def _with_blow(self, unit: Unit, tile: Tile) -> Order:
        target: Unit | None = None
        most = 0.0
        for enemy in self.enemies.on_map:
            if distance(tile, enemy.tile) <= 1:
                blow = self.odds.worth(unit, tile, enemy, False)
                if blow > most:
                    most = blow
                    target = enemy
        return advance(unit, tile, target)
