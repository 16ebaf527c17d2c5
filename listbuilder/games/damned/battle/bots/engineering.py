"""When a builder's turn is best spent on building, and on what."""

from typing import Final

from mypy_extensions import i64

from listbuilder.games.damned.battle.pieces import Unit
from listbuilder.games.damned.battle.players import Action, Order
from listbuilder.games.damned.battle.state import State
from listbuilder.games.damned.battle.tiles import CLEARING, NO_JOB, Tile, distance

# In points: an obstacle in front of a friend, and a forest cleared there.
_OBSTACLE: Final = 4.0
_FIELD_OF_FIRE: Final = 2.0
_BEGUN: Final = 1000.0


def best_job(state: State, unit: Unit) -> Order | None:
    """The work that gives most for its supplies, of what can be finished before an enemy comes."""
    time = _turns_of_peace(state, unit)
    best: Order | None = None
    most = 0.0
    for tile in [unit.tile, *unit.tile.from_south]:
        for job in state.jobs(unit, tile):
            worth = _worth(state, unit, tile, job, time)
            if worth > most:
                best = Order(Action.BUILD, tile, None, job)
                most = worth
    return best


def _turns_of_peace(state: State, unit: Unit) -> i64:
    """The builder's turns before the first enemy could be next to it, this one included."""
    least: i64 = state.scenario.turns - state.turn
    for enemy in state.table.enemy(unit.side).on_map:
        way = distance(unit.tile, enemy.tile) - 1
        least = min(least, (way - 1) // max(i64(enemy.profile.move), 1) + 1)
    return least


def _worth(state: State, unit: Unit, tile: Tile, job: i64, time: i64) -> float:
    if tile.job != NO_JOB:
        return _BEGUN if tile.turns_left <= time else 0.0
    screens = _screens_a_friend(state, unit, tile)
    if job == CLEARING:
        return _FIELD_OF_FIRE / 10.0 if screens and tile.ground.clear_turns <= time else 0.0
    work = state.rules.works[job]
    if work.turns > time:
        return 0.0
    gain = _OBSTACLE if screens and work.slow > 0 else 0.0
    if tile.units > 0 and tile.units <= work.capacity and tile.guns <= work.artillery:
        shelter = float(work.melee_armor - work.assault) + 0.5 * float(work.fire_armor)
        for friend in state.table.sides[unit.side].on_map:
            if friend.tile is tile:
                gain += shelter * float(friend.profile.points)
    return gain / (float(work.supplies) + 5.0)


def _screens_a_friend(state: State, unit: Unit, tile: Tile) -> bool:
    """Whether a tile is empty, and straight in front of a friend."""
    table = state.table
    behind = tile.y + 1 if table.sides[unit.side].south else tile.y - 1
    if tile.units > 0 or not 0 <= behind < table.rows:
        return False
    rear = table.at(tile.x, behind)
    return rear.units > 0 and rear.side == unit.side
