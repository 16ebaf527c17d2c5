"""A regiment's defence plan: what is on each tile, where the units stand, and who builds what when."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property, lru_cache

from listbuilder.core.content import tile_name
from listbuilder.core.roster import Miniature, Roster, Unit, miniatures
from listbuilder.core.rules import Rules
from listbuilder.core.verdict import Tile
from listbuilder.games.damned.data import DamnedData, Structure, spelled
from listbuilder.games.damned.units import Outfit, outfit


@lru_cache(maxsize=1024)
def read_tile(name: str) -> Tile | None:
    """The column and row of `C4`, or None if that names no tile."""
    found = re.fullmatch(r"\s*([A-Za-z])\s?([0-9]{1,2})\s*", name)
    return (ord(found[1].upper()) - ord("A"), int(found[2]) - 1) if found else None


def tile_names(tiles: Iterable[Tile]) -> list[str]:
    """The names of tiles, in reading order."""
    return [tile_name(*tile) for tile in sorted(tiles, key=lambda tile: tile[::-1])]


@dataclass(frozen=True)
class Post:
    """Where a miniature starts. Reinforcements have no tile, nor has one that finds no room."""

    miniature: Miniature
    outfit: Outfit
    tile: Tile | None


@dataclass(frozen=True)
class Shift:
    """One builder's unbroken turns on one piece of work."""

    builder: str
    first: int
    last: int
    tile: Tile
    work: str


class Plan:
    """A list's plan, read against the rules. Unknown names and tiles off the map are left out."""

    def __init__(self, rules: Rules[DamnedData], roster: Roster) -> None:
        self.rules = rules
        self.data = data = rules.data
        self.roster = roster
        self.supply_limit = data.plan.supplies * rules.limit(roster) // data.points
        self.first_row = data.board.rows - data.board.ground
        self.painted = {tile: name for name, tile in self._entries("terrain") if name in data.terrain}
        self.clearings = set(self._on_map(roster.values.get("clear", ())))
        self.built: dict[Tile, list[str]] = {}
        for name, tile in self._entries("structures"):
            if name in data.structures:
                self.built.setdefault(tile, []).append(name)

    def _entries(self, key: str) -> Iterator[tuple[str, Tile]]:
        for name, tiles in self.roster.values.get(key, {}).items():
            known = spelled(name, getattr(self.data, key))
            for tile in self._on_map(tiles):
                yield known, tile

    def _on_map(self, names: Iterable[str]) -> list[Tile]:
        return [tile for name in names if (tile := self.tile(name))]

    def tile(self, name: str) -> Tile | None:
        """The tile of the map that has this name."""
        tile, board = read_tile(name), self.data.board
        return tile if tile and tile[0] < board.columns and 0 <= tile[1] < board.rows else None

    def owns(self, tile: Tile) -> bool:
        """Whether a tile is in the regiment's ground."""
        return tile[1] >= self.first_row

    @property
    def ground(self) -> str:
        """The regiment's ground, in words."""
        return f"rows {self.first_row + 1} to {self.data.board.rows}"

    def natural(self, tile: Tile) -> str:
        """A tile's terrain before any clearing."""
        return self.painted.get(tile, self.data.board.terrain)

    def clearing_turns(self, tile: Tile) -> int:
        """The turns spent on clearing a tile: none unless it is to be cleared and can be."""
        return self.data.terrain[self.natural(tile)].clear_turns if tile in self.clearings else 0

    def terrain(self, tile: Tile) -> str:
        """A tile's terrain in the battle."""
        return self.data.board.terrain if self.clearing_turns(tile) else self.natural(tile)

    def structures(self, tile: Tile) -> list[Structure]:
        """What is built on a tile."""
        return [self.data.structures[name] for name in self.built.get(tile, ())]

    def room(self, tile: Tile) -> tuple[int, int]:
        """The units that a tile holds, and how many of them may be artillery."""
        return room_in(self.data, self.structures(tile))

    @cached_property
    def bill(self) -> Counter[str]:
        """How many there are of each structure."""
        return Counter(name for names in self.built.values() for name in names)

    @property
    def supplies(self) -> int:
        """The supplies spent."""
        return sum(self.data.structures[name].supplies * count for name, count in self.bill.items())

    @cached_property
    def work(self) -> dict[Tile, list[tuple[str, int]]]:
        """For each tile in reading order, its jobs and their turns, clearing first."""
        work = {}
        for tile in sorted({*self.built, *self.clearings}, key=lambda tile: tile[::-1]):
            turns = self.clearing_turns(tile)
            jobs = [(f"Clear {self.natural(tile)}", turns)] if turns else []
            jobs += [(name, self.data.structures[name].turns) for name in self.built.get(tile, ())]
            if jobs:
                work[tile] = jobs
        return work

    def turns_on(self, tile: Tile) -> int:
        """The turns of work on one tile."""
        return sum(turns for _, turns in self.work[tile])

    @cached_property
    def units(self) -> list[tuple[Unit, Outfit]]:
        """Each row of the list, looked up in the rules."""
        return [(unit, outfit(self.data, unit)) for unit in self.roster.units]

    @cached_property
    def builders(self) -> list[Miniature]:
        """The units that can build, and are there to do it."""
        able = {id(unit) for unit, found in self.units if found.builds and found.arrives == 1}
        return [m for m in self._miniatures if id(m.unit) in able]

    def shifts(self) -> list[Shift]:
        """The order of building, as far as the builders get.

        Tiles fill one builder's turns after another. A tile that overflows is begun by the next builder, on
        turn 1, so no two work on it at once: this fits whenever the total and each tile do.
        """
        length, shifts = self.data.plan.turns, list[Shift]()
        slots = [(turn, builder.name) for builder in self.builders for turn in range(1, length + 1)]
        for tile, jobs in self.work.items():
            needed = self.turns_on(tile)
            if needed > min(length, len(slots)):
                continue
            taken, slots = sorted(slots[:needed]), slots[needed:]
            for work, turns in jobs:
                job, taken = taken[:turns], taken[turns:]
                for name in dict.fromkeys(name for _, name in job):
                    own = [turn for turn, builder in job if builder == name]
                    shifts.append(Shift(name, own[0], own[-1], tile, work))
        order = {builder.name: builder.number for builder in self.builders}
        return sorted(shifts, key=lambda shift: (order[shift.builder], shift.first))

    @cached_property
    def _miniatures(self) -> list[Miniature]:
        return miniatures(self.roster, "type")

    @cached_property
    def posts(self) -> list[Post]:
        """Every miniature's place: the tile that its unit names, or else the best one that is free."""
        outfits = {id(unit): found for unit, found in self.units}
        troops = [(m, outfits[id(m.unit)]) for m in self._miniatures]
        present = [(m, found) for m, found in troops if found.arrives == 1]
        tiles: dict[int, Tile] = {}
        held: defaultdict[Tile, list[bool]] = defaultdict(list)
        for m, found in present:
            named = m.unit.values.get("at", ())
            if m.copy < len(named) and (tile := self.tile(named[m.copy])):
                tiles[m.number] = tile
                held[tile].append(found.artillery)
        waiting = [(m, found) for m, found in present if m.number not in tiles]
        choices: dict[tuple[bool, bool], Iterator[Tile]] = {}
        for m, found in sorted(waiting, key=lambda pair: _turn_to_choose(pair[1])):
            role = (found.artillery, found.artillery or bool(found.total("commands")))
            if role not in choices:
                choices[role] = self._free_tiles(*role, held)
            if tile := next(choices[role], None):
                tiles[m.number] = tile
                held[tile].append(found.artillery)
        return [Post(m, found, tiles.get(m.number)) for m, found in troops]

    def off_centre(self, tile: Tile) -> int:
        """How far a tile is to the side of the map's middle, in half tiles."""
        return abs(2 * tile[0] + 1 - self.data.board.columns)

    def _free_tiles(self, gun: bool, behind: bool, held: defaultdict[Tile, list[bool]]) -> Iterator[Tile]:
        """Places as they fill: shelter first, then the middle of the line, or of the row behind it."""
        board = self.data.board
        line = self.first_row + (2 if behind else 1)

        def rank(tile: Tile) -> tuple[bool, int, int]:
            here = self.structures(tile)
            shelter = sum(s.fire_armor + s.melee_armor for s in here)
            away = self.off_centre(tile) + 7 * abs(tile[1] - line) + 9 * (tile[1] < line)
            return any(s.tangle for s in here), -shelter, away

        ground = [(x, y) for y in range(self.first_row, board.rows) for x in range(board.columns)]
        for tile in sorted(ground, key=rank):
            units, guns = self.room(tile)
            while len(held[tile]) < units and not (gun and sum(held[tile]) >= guns):
                yield tile


def _turn_to_choose(found: Outfit) -> tuple[bool, bool, int]:
    """Guns and commanders pick their tiles first. The mounted pick last, and so stand in reserve."""
    return not found.artillery, not found.total("commands"), found.total("move")


def room_in(data: DamnedData, structures: Iterable[Structure]) -> tuple[int, int]:
    """The units that a tile with these structures holds, and how many of them may be artillery."""
    rooms = [(s.capacity, s.artillery) for s in structures if s.capacity]
    return max(rooms, default=(data.board.capacity, data.board.capacity))
