"""What every bot has."""

from typing import Final

from listbuilder.games.irregular_space.battle.bots.worth import closes_in
from listbuilder.games.irregular_space.battle.pieces import Fighter
from listbuilder.games.irregular_space.battle.players import Action, Order, Player
from listbuilder.games.irregular_space.battle.state import State
from listbuilder.games.irregular_space.battle.steering import Steering
from listbuilder.tabletop.geometry import FAR, distance
from listbuilder.tabletop.questions import Point
from listbuilder.tabletop.stream import Stream

_FILE_WIDTH: Final = 2.0


class Bot(Player):
    """A player of one side of a battle. `chance` is the bots' own stream."""

    def __init__(self, state: State, chance: Stream) -> None:
        self.state = state
        self.table = state.table
        self.rules = state.rules
        self.scenario = state.scenario
        self.zones = state.scenario.zones
        self.chance = chance
        self.steering = Steering(state.table)

    def next_to_deploy(self, options: list[Fighter]) -> Fighter:
        """Anyone, but a squad is finished once it is begun."""
        for fighter in options:
            for mate in fighter.mates:
                if mate.deployed:
                    return fighter
        return self.any_of(options)

    def deploy(self, fighter: Fighter) -> Point:
        """The next place in a line along the front of the zone."""
        zones = self.zones
        count = len(fighter.ours.fighters)
        place = len(fighter.ours.standing)
        files = min(count, int(zones.width / _FILE_WIDTH))
        ranks = (count + files - 1) // files
        along = zones.width / 2.0 + (place % files - (files - 1) / 2.0) * _FILE_WIDTH
        back = (place // files) * min(_FILE_WIDTH, zones.depth / ranks)
        out = max(zones.depth - fighter.radius - back, fighter.radius)
        return self.deploy_near(fighter, zones.x(fighter, along), zones.y(fighter, out))

    def choose(self, first: Fighter) -> Fighter:
        return first

    def board(self, fighter: Fighter, vehicles: list[Fighter]) -> Fighter | None:
        return None

    def face(self, vehicle: Fighter) -> Point:
        enemy = self.table.nearest(vehicle, vehicle.theirs.standing)
        return enemy.x, enemy.y

    def pick_foe(self, fighter: Fighter, foes: list[Fighter]) -> Fighter:
        return self.table.nearest(fighter, foes)

    def any_of(self, fighters: list[Fighter]) -> Fighter:
        """One at random."""
        return fighters[self.chance.below(len(fighters))]

    def aim_or_wait(self, fighter: Fighter) -> Order:
        """For a fighter with nothing better to do: keep its aim, or take one at the nearest in range."""
        if fighter.aim > 0:
            aimed_at = self.table.fighters[fighter.aim_at]
            return Order(Action.AIM if self.state.can_aim(fighter, aimed_at) else Action.WAIT, aimed_at)
        target = fighter
        least = 0.0 if closes_in(fighter.profile) else fighter.profile.gun.long
        for enemy in fighter.theirs.standing:
            gap = fighter.gap(enemy)
            if gap < least and self.state.can_aim(fighter, enemy):
                target = enemy
                least = gap
        return Order(Action.WAIT if target is fighter else Action.AIM, target)

    def deploy_near(self, fighter: Fighter, x: float, y: float) -> Point:
        """This point of the zone, or else the nearest free square."""
        nearest = (x, y)
        if not self.table.is_free(fighter, x, y):
            least = FAR
            for point in self.zones.vacancies(self.table, fighter):
                away = distance(x, y, point[0], point[1])
                if away < least:
                    nearest = point
                    least = away
        return nearest
