"""The two simple bots. Like the tactician, they only choose."""

from mypy_extensions import i64

from listbuilder.games.damned.battle.board import Tile, distance
from listbuilder.games.damned.battle.engine import Battle, Order
from listbuilder.games.damned.battle.state import Unit


def random_order(battle: Battle, unit: Unit) -> Order:
    """Any legal order: a shot, a move, or a move and a blow, each one as likely as any other."""
    board = battle.board
    enemies = battle.enemy(unit.side).on_map
    order = Order(unit.tile, None, False)
    seen: i64 = 0
    battle.explore(unit)
    armed = battle.may_fire(unit)
    for enemy in enemies:
        if armed and battle.in_line_of_fire(unit, unit.tile, enemy):
            seen += 1
            if battle.dice.bots.below(seen) == 0:
                order = Order(unit.tile, enemy, True)
        if distance(unit.tile, enemy.tile) <= unit.profile.move + 1:
            for tile in enemy.tile.from_south:
                if battle.may_stop(unit, tile):
                    seen += 1
                    if battle.dice.bots.below(seen) == 0:
                        order = Order(tile, enemy, False)
    for i in range(board.count):
        if battle.may_stop(unit, board.reached[i]):
            seen += 1
            if battle.dice.bots.below(seen) == 0:
                order = Order(board.reached[i], None, False)
    return order


def rush_order(battle: Battle, unit: Unit) -> Order:
    """A beginner's: shoot the nearest enemy if it can, or else make for it and strike."""
    enemy = battle.enemy(unit.side).nearest(unit.tile)
    if enemy is None:
        return Order(unit.tile, None, False)
    if battle.may_fire(unit) and battle.in_line_of_fire(unit, unit.tile, enemy):
        return Order(unit.tile, enemy, True)
    tile = toward(battle, unit, enemy.tile)
    return Order(tile, enemy if distance(tile, enemy.tile) <= 1 else None, False)


def toward(battle: Battle, unit: Unit, goal: Tile) -> Tile:
    """The tile within the unit's move that leaves it the least way to go."""
    board = battle.board
    walk = board.walk(goal, unit.profile.undead)
    best = unit.tile
    least: i64 = walk[best.index]
    if least > 0:
        battle.explore(unit)
        for i in range(board.count):
            tile = board.reached[i]
            left: i64 = walk[tile.index]
            if left < least and tile.has_room(unit.profile, unit.side):
                best = tile
                least = left
    return best
