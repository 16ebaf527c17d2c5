"""The two sides and their units, as set up and as they are now."""

from dataclasses import dataclass
from typing import Final

from mypy_extensions import i64

from listbuilder.games.damned.battle.board import Board, Tile, distance
from listbuilder.games.damned.combat import Accuracy, Morale, Profile

NO_POST: Final = -1


@dataclass(frozen=True)
class Listed:
    """A miniature of a list. `post` is the index of its tile, if the plan gives it one."""

    name: str
    emblem: str
    profile: Profile
    post: int
    arrives: int


@dataclass(frozen=True)
class Army:
    """A list, its edge of the map and its bot."""

    name: str
    units: tuple[Listed, ...]
    horde: bool
    south: bool
    bot: str


@dataclass(frozen=True)
class BattleRules:
    """The rules that a battle reads."""

    accuracy: Accuracy
    morale: Morale
    turns: int
    break_percent: int
    horde_ground: int


class Unit:
    """A unit in a battle. Its tile means something only while it is on the map."""

    def __init__(self, index: i64, listed: Listed, side: i64, tile: Tile) -> None:
        self.index = index
        self.listed = listed
        self.profile = listed.profile
        self.side = side
        self.tile = tile
        self.hp: i64 = listed.profile.hp
        self.on_map = False
        self.waiting = True
        self.loaded_on: i64 = 0
        self.fleeing: i64 = 0
        self.stunned = False
        self.shaken = False
        self.must_test = False
        self.kills: i64 = 0
        self.hunters: i64 = 0  # For bots: the enemies that have set out for it this turn.


class Side:
    """A side's units, and what has befallen it since it last tested morale."""

    def __init__(self, index: i64, army: Army, first: i64, board: Board) -> None:
        self.index = index
        self.army = army
        self.south = army.south
        self.edge: i64 = board.rows - 1 if army.south else 0
        self.units = [Unit(first + i, listed, index, board.tiles[0]) for i, listed in enumerate(army.units)]
        self.on_map: list[Unit] = []
        self.left: i64 = len(army.units)
        self.points: i64 = 0
        for listed in army.units:
            self.points += listed.profile.points
        self.points_left = self.points
        self.lost: i64 = 0
        self.kills: i64 = 0
        self.commander_killed = False
        self.ally_fled = False
        self.reinforced = False

    def lead_over(self, other: "Side") -> i64:
        """Above 0 if this side has the greater share of its points left, and below 0 if the other has."""
        return self.points_left * other.points - other.points_left * self.points

    def nearest(self, tile: Tile) -> Unit | None:
        """This side's unit nearest to a tile."""
        best: Unit | None = None
        least: i64 = 999
        for unit in self.on_map:
            gap = distance(tile, unit.tile)
            if gap < least:
                best = unit
                least = gap
        return best


def engaged(tile: Tile, side: i64) -> bool:
    """Whether an enemy of this side is next to a tile."""
    for near in tile.from_south:  # noqa: SIM110 - a generator would cost more than the search.
        if near.units > 0 and near.side != side:
            return True
    return False
