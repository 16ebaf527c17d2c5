"""The tiles of the map, and the distance between two."""

from typing import Final

from mypy_extensions import i64

from listbuilder.games.damned.combat import Ground, Profile

# A job is the number of a structure among the rules' works, or one of these.
NO_JOB: Final = -1
CLEARING: Final = -2


class Tile:
    """One tile, who is on it, and its part in the latest search for moves."""

    def __init__(self, index: i64, x: i64, y: i64, ground: Ground) -> None:
        self.index = index
        self.x = x
        self.y = y
        self.first_ground = ground  # As the battle begins.
        self.ground = ground
        self.job: i64 = NO_JOB
        self.turns_left: i64 = 0
        self.worked_on: i64 = 0  # The last turn in which a unit did.
        self.defended = False  # It is part of the yard, or of the town.
        self.living_cost: i64 = 1 + ground.slow
        self.undead_cost: i64 = 1 + ground.slow + ground.slow_undead
        # Each edge's side sees its neighbours in its own order, so that ties favour neither.
        self.from_south: list[Tile] = []
        self.from_north: list[Tile] = []
        self.heal: i64 = 0
        self.units: i64 = 0
        self.guns: i64 = 0
        self.side: i64 = 0  # Of the units on it; 0 when there are none.
        self.search: i64 = 0
        self.spent: i64 = 0
        self.previous: i64 = 0
        # Worked out when first needed, from the map as the battle begins.
        self.forests = b""
        self.living_walk = b""
        self.undead_walk = b""

    def lay(self, ground: Ground) -> None:
        """Become other ground."""
        self.ground = ground
        self.living_cost = 1 + ground.slow
        self.undead_cost = 1 + ground.slow + ground.slow_undead
        for tile in [self, *self.from_south]:
            tile.find_medic()

    def find_medic(self) -> None:
        """Note what the best tent on or next to the tile heals."""
        self.heal = self.ground.heal
        for near in self.from_south:
            self.heal = max(self.heal, i64(near.ground.heal))

    def has_room(self, profile: Profile, side: i64) -> bool:
        """Whether one more unit like this may stop here."""
        if self.units > 0 and (self.side != side or self.units >= self.ground.capacity):
            return False
        return not profile.artillery or self.guns < self.ground.artillery

    def next_to_enemy(self, side: i64) -> bool:
        """Whether an enemy of this side is next to the tile."""
        for near in self.from_south:  # noqa: SIM110 - a generator would cost more than the search.
            if near.units > 0 and near.side != side:
                return True
        return False


def distance(a: Tile, b: Tile) -> i64:
    """In tiles, a diagonal step counting as one (a ruling)."""
    across = a.x - b.x if a.x > b.x else b.x - a.x
    along = a.y - b.y if a.y > b.y else b.y - a.y
    return across if across > along else along
