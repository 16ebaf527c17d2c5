"""The state of a battle, and what can be measured on it."""

from typing import Final

from mypy_extensions import i64

from listbuilder.games.irregular_space import combat
from listbuilder.games.irregular_space.combat import OUT_OF_RANGE, STILL, Laws, Profile
from listbuilder.tabletop.dice import Dice
from listbuilder.tabletop.geometry import distance, offset_squared
from listbuilder.tabletop.terrain import Feature

# Keeps a move of exactly 6" from measuring as over 6".
HAIR: Final = 1e-6


class Fighter:
    """A figure or vehicle in a battle. `index` is its place among all of them, side 0 first."""

    def __init__(self, profile: Profile, side: i64, index: i64) -> None:
        self.profile = profile
        self.side: i64 = side
        self.index: i64 = index
        self.radius: float = profile.radius
        self.mates: list[Fighter] = []
        self.x = 0.0
        self.y = 0.0
        self.alive = True
        self.ticked = 0
        self.aim = 0
        self.speed = STILL
        self.covered = False
        self.locked = False
        self.shaken = False
        self.jammed = False
        self.acted = False
        self.kills = 0

    def reset(self) -> None:
        """Make it fresh for another battle."""
        self.alive = True
        self.ticked = self.aim = self.kills = 0
        self.speed = STILL
        self.covered = self.locked = self.shaken = self.jammed = self.acted = False

    def gap(self, other: "Fighter") -> float:
        """The inches between two bases."""
        return distance(self.x, self.y, other.x, other.y) - self.radius - other.radius

    def is_ready(self) -> bool:
        """Whether it may still shoot, aim, treat or jam this turn."""
        return self.alive and not (self.acted or self.locked or self.shaken)

    def can_fire(self) -> bool:
        """Whether it is ready, and has a gun that its last move does not rule out."""
        return (
            self.is_ready()
            and self.profile.gun.shots > 0
            and not (self.profile.heavy and self.speed != STILL)
        )


class Table:
    """The fighters and the terrain. `sides` holds only those still on the table."""

    def __init__(self, laws: Laws, first: tuple[Profile, ...], second: tuple[Profile, ...]) -> None:
        self.laws = laws
        self.fighters = [
            Fighter(profile, 0 if index < len(first) else 1, index)
            for index, profile in enumerate(first + second)
        ]
        for fighter in self.fighters:
            squad = fighter.profile.squad
            fighter.mates = [
                other
                for other in self.fighters
                if squad
                and other.profile.squad == squad
                and other.side == fighter.side
                and other is not fighter
            ]
        self.sides: list[list[Fighter]] = [[], []]
        self.blocking: list[Feature] = []
        self.cover: list[Feature] = []
        self.dice = Dice()
        self.turn = 0

    def reset(self, dice: Dice, features: list[Feature]) -> None:
        """Start a battle with everyone unharmed, on this terrain."""
        self.dice = dice
        self.turn = 0
        self.blocking = [feature for feature in features if feature.blocking]
        self.cover = [feature for feature in features if not feature.blocking]
        self.sides = [[], []]
        for fighter in self.fighters:
            fighter.reset()
            self.sides[fighter.side].append(fighter)

    def friends(self, fighter: Fighter) -> list[Fighter]:
        """Its side, itself included."""
        return self.sides[fighter.side]

    def enemies(self, fighter: Fighter) -> list[Fighter]:
        """The other side."""
        return self.sides[1 - fighter.side]

    def put(self, fighter: Fighter, x: float, y: float) -> None:
        """Stand a fighter at a point."""
        fighter.x = x
        fighter.y = y
        fighter.covered = self.in_cover(x, y)

    def in_cover(self, x: float, y: float) -> bool:
        """Whether a point lies in a piece of cover."""
        for piece in self.cover:
            if (piece.x - x) * (piece.x - x) + (piece.y - y) * (piece.y - y) <= piece.radius * piece.radius:
                return True
        return False

    def obstacle(self, ax: float, ay: float, bx: float, by: float, margin: float) -> Feature | None:
        """Blocking terrain that comes within `margin` of the line between two points."""
        for piece in self.blocking:
            reach = piece.radius + margin
            if offset_squared(ax, ay, bx, by, piece.x, piece.y) < reach * reach:
                return piece
        return None

    def is_taken(self, fighter: Fighter, x: float, y: float) -> bool:
        """Whether the fighter's base would overlap another at this point."""
        for other in self.fighters:
            reach = other.radius + fighter.radius
            near = (other.x - x) * (other.x - x) + (other.y - y) * (other.y - y) < reach * reach
            if near and other.alive and other is not fighter:
                return True
        return False

    def nearest_enemy(self, fighter: Fighter) -> Fighter | None:
        """The enemy whose base is closest."""
        nearest: Fighter | None = None
        least = 0.0
        for enemy in self.enemies(fighter):
            gap = fighter.gap(enemy)
            if nearest is None or gap < least:
                nearest = enemy
                least = gap
        return nearest

    def in_reach(self, fighter: Fighter, enemy: Fighter) -> bool:
        """Whether two fighters are near enough for melee."""
        return enemy.alive and fighter.gap(enemy) <= self.laws.melee_reach

    def update_locks(self) -> None:
        """Work out which figures are locked in melee."""
        for fighter in self.fighters:
            fighter.locked = False
        for one in self.sides[0]:
            for other in self.sides[1]:
                if self.in_reach(one, other) and not (one.profile.vehicle or other.profile.vehicle):
                    one.locked = other.locked = True

    def range_to(self, shooter: Fighter, target: Fighter) -> int:
        """The range band of a target that can be shot at, or else OUT_OF_RANGE."""
        if target.locked or not target.alive or target.side == shooter.side:
            return OUT_OF_RANGE
        band = combat.range_of(shooter.profile.gun, shooter.gap(target))
        if band == OUT_OF_RANGE or self.obstacle(shooter.x, shooter.y, target.x, target.y, 0.0) is not None:
            return OUT_OF_RANGE
        return band

    def number_needed(self, shooter: Fighter, target: Fighter, band: int, squad: bool) -> int:
        """The number to hit, with every modifier."""
        laws = self.laws
        profile = shooter.profile
        return (
            combat.card_number(laws, profile, band)
            + combat.shooter_modifier(laws, profile, shooter.ticked, shooter.aim, shooter.jammed, squad)
            + combat.target_modifier(laws, profile.gun, target.profile, target.speed, target.covered)
        )

    def can_treat(self, medic: Fighter, patient: Fighter) -> bool:
        """Whether a medic can treat this fighter: another wounded figure of its side, nearby and free."""
        if not medic.profile.medic or patient.ticked == 0 or patient is medic or patient.side != medic.side:
            return False
        treatable = patient.alive and not (patient.locked or patient.profile.vehicle)
        return treatable and medic.gap(patient) <= self.laws.medic_reach

    def can_jam(self, jammer: Fighter, target: Fighter) -> bool:
        """Whether an EW specialist can jam this fighter. It need not see it."""
        hostile = target.alive and target.side != jammer.side
        return jammer.profile.jammer and hostile and jammer.gap(target) <= self.laws.jam_reach

    def is_led(self, fighter: Fighter) -> bool:
        """Whether another figure, an unshaken Leader, is near enough to help a Bravery test."""
        for friend in self.friends(fighter):
            leading = friend.profile.leader and friend is not fighter and not friend.shaken
            if leading and fighter.gap(friend) <= self.laws.leader_reach:
                return True
        return False

    def from_centre(self, x: float, y: float) -> float:
        """The inches from a point to the middle of the table."""
        return distance(x, y, self.laws.table / 2.0, self.laws.table / 2.0)
