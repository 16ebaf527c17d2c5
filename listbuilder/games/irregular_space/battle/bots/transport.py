"""When a figure is better off in a vehicle, and when out of it."""

from typing import Final

from listbuilder.games.irregular_space.battle.bots.worth import closes_in
from listbuilder.games.irregular_space.battle.pieces import Fighter
from listbuilder.games.irregular_space.battle.state import State
from listbuilder.games.irregular_space.combat import STILL

_QUICKER: Final = 2.0  # Getting in and out costs two moves, so a lift must be this many times as quick.


def is_worth_riding(fighter: Fighter, vehicle: Fighter) -> bool:
    """Whether a figure needs to close in, and the vehicle is much quicker than it."""
    profile = fighter.profile
    walks = not (profile.vehicle or profile.mounted or profile.leader or profile.medic or profile.jammer)
    return walks and closes_in(profile) and vehicle.profile.move >= _QUICKER * profile.move


def lift_for(state: State, fighter: Fighter, vehicles: list[Fighter]) -> Fighter | None:
    """The one of these to board: it has yet to move, and the enemy is a long walk away."""
    for vehicle in vehicles:
        if is_worth_riding(fighter, vehicle) and not (vehicle.moved or vehicle.shaken):
            way = fighter.gap(state.table.nearest(fighter, fighter.theirs.standing))
            if way > vehicle.profile.move + fighter.profile.gun.short + fighter.profile.move:
                return vehicle
    return None


def has_arrived(state: State, passenger: Fighter) -> bool:
    """Whether the enemy is near, or the vehicle is going no further."""
    vehicle = state.table.fighters[passenger.carrier]
    gap = vehicle.gap(state.table.nearest(vehicle, vehicle.theirs.standing))
    return vehicle.speed == STILL or gap <= passenger.profile.move + passenger.profile.gun.medium
