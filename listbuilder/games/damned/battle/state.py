"""All that the rules know of a battle in progress, and what they allow as it stands."""

from enum import Enum

from mypy_extensions import i64

from listbuilder.games.damned.battle.battlefield import Battlefield
from listbuilder.games.damned.battle.pieces import Unit
from listbuilder.games.damned.battle.scenario import scenario_of
from listbuilder.games.damned.battle.setup import BattleRules
from listbuilder.games.damned.battle.tiles import CLEARING, NO_JOB, Tile, distance
from listbuilder.games.damned.combat import Ground, Work
from listbuilder.tabletop.battle import UNDECIDED


class Stage(Enum):
    """What the next step is."""

    POSTS = 0
    DEPLOY = 1
    ROLL_OFF = 2
    REINFORCE = 3
    MORALE = 4
    ACTIVATE = 5
    END = 6


class State:
    """The map, the turn, and the side whose half of it is under way."""

    def __init__(self, rules: BattleRules, table: Battlefield) -> None:
        self.rules = rules
        self.table = table
        self.scenario = scenario_of(rules, table)
        self.stage = Stage.POSTS
        self.turn: i64 = 1
        self.side: i64 = 0  # The side that sets up or acts.
        self.first: i64 = 0  # The side that sets up first, and then the one that opens each turn.
        self.winner: i64 = UNDECIDED
        self.last_blood: i64 = 0  # The last turn in which a unit was damaged.

    def reset(self) -> None:
        """Start afresh."""
        self.table.reset()
        self.scenario.score = 0
        self.stage = Stage.POSTS
        self.turn = 1
        self.winner = UNDECIDED
        self.side = self.first = self.last_blood = 0

    def copy_from(self, other: "State") -> None:
        """Become the same as another state of the same matchup."""
        self.table.copy_from(other.table)
        self.scenario.score = other.scenario.score
        self.stage = other.stage
        self.turn = other.turn
        self.side = other.side
        self.first = other.first
        self.winner = other.winner
        self.last_blood = other.last_blood

    def zone(self) -> list[Tile]:
        """Where the side's units may now come on."""
        return self.scenario.zone(self.side, self.stage is Stage.DEPLOY)

    def in_zone(self, tile: Tile) -> bool:
        """Whether a tile is in the zone, which is whole rows."""
        zone = self.zone()
        return len(zone) > 0 and min(zone[0].y, zone[-1].y) <= tile.y <= max(zone[0].y, zone[-1].y)

    def vacancies(self, unit: Unit) -> list[Tile]:
        """The tiles of the zone that have room for a unit."""
        return [tile for tile in self.zone() if tile.has_room(unit.profile, unit.side)]

    def is_due(self, unit: Unit) -> bool:
        """Whether a unit is the side's, off the map, and listed to have arrived by now."""
        return unit.waiting and unit.side == self.side and unit.recruit.arrives <= self.turn

    def may_deploy(self, unit: Unit) -> bool:
        """Whether a unit is due and there is room for it. Without room, it waits a turn."""
        if self.is_due(unit):
            for tile in self.zone():
                if tile.has_room(unit.profile, unit.side):
                    return True
        return False

    def first_to_deploy(self) -> Unit | None:
        """The first unit of the side's list that may come on."""
        for unit in self.table.sides[self.side].units:
            if unit.waiting and self.may_deploy(unit):
                return unit
        return None

    def has_ammunition(self, unit: Unit) -> bool:
        """Whether a unit has a gun, and a volley left for it. Only the living run short."""
        return unit.profile.range > 0 and (unit.shots < self.rules.mission.volleys or unit.profile.undead)

    def may_fire(self, unit: Unit) -> bool:
        """Whether a unit has a loaded gun, and no enemy next to it."""
        loaded = unit.loaded_on <= self.turn and self.has_ammunition(unit)
        return loaded and not unit.tile.next_to_enemy(unit.side)

    def sites(self, unit: Unit) -> list[Tile]:
        """The tiles that a unit could work on now."""
        return [tile for tile in [unit.tile, *unit.tile.from_south] if self.jobs(unit, tile)]

    def jobs(self, unit: Unit, tile: Tile) -> list[int]:
        """What a unit could work at on a tile now. What has been begun there comes before all else."""
        side = self.table.sides[unit.side]
        free = unit.profile.builds and not unit.tile.next_to_enemy(unit.side)
        near = distance(unit.tile, tile) <= 1 and -self.rules.ground < tile.y - side.edge < self.rules.ground
        if not (free and near) or tile.worked_on == self.turn:
            return []
        if tile.job != NO_JOB:
            return [tile.job]
        ground = tile.ground
        jobs = [CLEARING] if ground.clear_turns > 0 else []
        for number, work in enumerate(self.rules.works):
            slots = ground.primary if work.primary else ground.secondary
            if slots > 0 and work.supplies <= side.supplies and not _has(ground, work):
                jobs.append(number)
        return jobs

    def job_name(self, job: i64) -> str:
        """A structure's name, or the word for clearing."""
        return "Clearing" if job == CLEARING else self.rules.works[job].name

    def can_shoot(self, unit: Unit, target: Unit) -> bool:
        """Whether a unit can shoot at this enemy."""
        return self.may_fire(unit) and self.table.in_line_of_fire(unit, unit.tile, target)

    def striking_places(self, unit: Unit, target: Unit) -> list[Tile]:
        """The tiles within a unit's move from which it could strike this enemy."""
        return [tile for tile in target.tile.from_south if self.table.may_stop(unit, tile)]

    def refuges(self, unit: Unit) -> list[Tile]:
        """Where a fleeing unit may stop: as near its edge as it can get, or where it is if no nearer."""
        row = self._refuge_row(unit)
        if row == unit.tile.y:
            return [unit.tile]
        return [tile for tile in self.table.stops(unit) if tile.y == row]

    def is_refuge(self, unit: Unit, tile: Tile) -> bool:
        """Whether a tile is one of those."""
        row = self._refuge_row(unit)
        return tile is unit.tile if row == unit.tile.y else tile.y == row and self.table.may_stop(unit, tile)

    def _refuge_row(self, unit: Unit) -> i64:
        table = self.table
        south = table.sides[unit.side].south
        row = unit.tile.y
        for i in range(table.explore(unit)):
            tile = table.reached[i]
            if (tile.y > row if south else tile.y < row) and table.may_stop(unit, tile):
                row = tile.y
        return row


def _has(ground: Ground, work: Work) -> bool:
    return work.name in [built.name for built in ground.built]
