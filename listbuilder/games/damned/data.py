"""The shape of the game's rules, and of a unit and a defence plan in a list file."""

from collections.abc import Collection, Mapping
from typing import Annotated, Literal, Self

from pydantic import BeforeValidator, Field, model_validator

from listbuilder.core.schema import Data, Fields, GameData

REGIMENT, HORDE = "regiment", "horde"
LATEST_ARRIVAL = 99

Arm = Literal["infantry", "artillery", "undead"]
Amount = Annotated[int, Field(ge=0, le=99)]
Positive = Annotated[int, Field(ge=1, le=99)]
Tiles = Annotated[int, Field(ge=0, le=30)]
Slots = Annotated[int, Field(ge=0, le=9)]
Face = Annotated[int, Field(ge=0, le=6)]
Modifier = Annotated[int, Field(ge=-5, le=5)]
Price = Annotated[int, Field(ge=-999, le=999)]


class Board(Data):
    """The map, the rows in which each side sets up, and what a tile is when nothing is painted on it."""

    columns: int = Field(ge=4, le=26)
    rows: int = Field(ge=4, le=30)
    ground: int = Field(ge=1, le=15)
    horde_ground: int = Field(ge=1, le=15)
    terrain: str
    capacity: int = Field(ge=1, le=9)

    @model_validator(mode="after")
    def _halves(self) -> Self:
        if 2 * max(self.ground, self.horde_ground) > self.rows:
            raise ValueError(f"a side's ground can be at most half of the {self.rows} rows")
        return self


class Budget(Data):
    """What a regiment has for digging in."""

    supplies: int = Field(ge=0, le=100_000)
    turns: Amount


class Victory(Data):
    """When a battle ends."""

    turns: Positive
    break_percent: Amount


class Railroad(Data):
    """The size of the yard, and the turns for which a horde must have it."""

    columns: Positive
    rows: Positive
    wrecked: Positive


class Evacuation(Data):
    """The width of the town, the turns that it needs, and the share of a horde that overruns it."""

    columns: Positive
    turns: Positive
    percent: int = Field(ge=1, le=100)


class Ammunition(Data):
    """How often each unit can shoot, and the turns until more comes."""

    volleys: Amount
    turns: Positive


class Scenarios(Data):
    """What a regiment can have to defend."""

    railroad: Railroad
    evacuation: Evacuation
    ammunition: Ammunition


class AccuracyChart(Data):
    """The lowest roll that hits, and the lowest that multiplies the damage."""

    hit: int = Field(ge=1, le=6)
    critical: int = Field(ge=1, le=7)
    multiplier: int = Field(ge=1, le=9)


class Sight(Data):
    """How far a unit sees, and how far into a forest."""

    tiles: Tiles
    forest: int = Field(ge=1, le=30)


class MoraleChart(Data):
    """The highest roll that gives each result."""

    rout: Face
    retreat: Face
    stunned: Face
    shaken: Face


class MoraleEffects(Data):
    """What the results do."""

    rout_turns: Positive
    retreat_turns: Positive
    shaken: Modifier


class MoraleSteps(Data):
    """The units destroyed, and the odds against, at which the modifiers begin."""

    few: Positive
    many: Positive
    outnumbered: Positive
    swamped: Positive


class MoraleModifiers(Data):
    """The author's eleven factors."""

    few_lost: Modifier
    many_lost: Modifier
    ally_fled: Modifier
    commander_killed: Modifier
    outnumbered: Modifier
    swamped: Modifier
    outnumbering: Modifier
    commander_near: Modifier
    reinforced: Modifier
    few_destroyed: Modifier
    many_destroyed: Modifier


class MoraleReach(Data):
    """How near a commander, a fearsome enemy and a destroyed friend must be to count."""

    commander: Tiles
    fear: Tiles
    loss: Tiles


class Morale(Data):
    """The morale test."""

    chart: MoraleChart
    effects: MoraleEffects
    steps: MoraleSteps
    modifiers: MoraleModifiers
    reach: MoraleReach


class Experience(Data):
    """A level of experience. The steadfast never flee."""

    morale: Modifier = 0
    points: Price = 0
    steadfast: bool = False


class UnitType(Data):
    """A type of unit, and what it starts with."""

    arm: Arm
    emblem: str = "account"
    summary: str = ""
    points: Price
    hp: Positive
    armor: Amount = 0
    move: Tiles
    fear: Face = 0
    experience: str = ""
    weapons: tuple[str, ...] = Field(min_length=1)
    equipment: tuple[str, ...] = ()
    traits: tuple[str, ...] = ()
    innate: tuple[str, ...] = ()
    most: int | None = Field(default=None, ge=0, le=300)
    barred: tuple[str, ...] = Field(default=(), description="Equipment and traits that it cannot take")
    surcharges: dict[str, Price] = Field(default_factory=dict, max_length=200)

    def may_take(self, name: str, arms: Collection[str]) -> bool:
        """Whether it can have an item or trait that is for these arms."""
        return self.arm in arms and name not in self.barred

    @property
    def force(self) -> str:
        """The kind of list that it belongs in."""
        return HORDE if self.arm == "undead" else REGIMENT


class Weapon(Data):
    """A weapon. One without a range is for melee only; a spectral one ignores immunity to melee."""

    damage: Amount = 0
    melee: Amount = 0
    reload: Slots = 0
    range: Tiles = 0
    shots: int = Field(default=1, ge=1, le=9)
    small_arms: bool = False
    spectral: bool = False
    points: Price = 0


class Upgrade(Data):
    """An item of equipment or a trait: who may take it, and what it adds.

    Its `surcharges` are paid by a unit that has those weapons, items or traits as well.
    """

    arms: tuple[Arm, ...] = ()
    points: Price = 0
    hp: Amount = 0
    armor: Amount = 0
    move: Tiles = 0
    sight: Tiles = 0
    forest_sight: Tiles = 0
    accuracy: Modifier = 0
    melee: Amount = 0
    fear: Face = 0
    immune: tuple[Literal["small arms", "melee"], ...] = ()
    builds: bool = False
    commands: bool = False
    fearless: bool = False
    surcharges: dict[str, Price] = Field(default_factory=dict, max_length=200)


class Terrain(Data):
    """A kind of tile. A dense one limits sight as a forest does; one with `clear_turns` can be cleared."""

    colour: str = Field("#c8c8c8", pattern="^#[0-9a-fA-F]{6}$")
    emblem: str = ""
    primary: Slots = 0
    secondary: Slots = 0
    cover: Modifier = 0
    dense: bool = False
    blocks_sight: bool = False
    slow: Slots = 0
    clear_turns: Amount = 0


class Structure(Data):
    """Something to build. Of its `capacity` in units, at most `artillery` may be guns."""

    emblem: str = "home"
    primary: bool = False
    supplies: int = Field(ge=0, le=9999)
    turns: Positive
    capacity: Slots = 0
    artillery: Slots = 1
    fire_armor: Amount = 0
    melee_armor: Amount = 0
    assault: Modifier = 0
    gun_accuracy: Modifier = 0
    tangle: Modifier = 0
    slow: Slots = 0
    slow_undead: Slots = 0
    heal: Amount = 0
    sight: Tiles = 0


class DamnedData(GameData):
    """The whole of the rules."""

    most_units: int = Field(ge=1, le=300)
    promotion: Positive
    board: Board
    plan: Budget
    victory: Victory
    scenarios: Scenarios
    accuracy: AccuracyChart
    sight: Sight
    morale: Morale
    experience: dict[str, Experience]
    units: dict[str, UnitType] = Field(min_length=1)
    weapons: dict[str, Weapon]
    equipment: dict[str, Upgrade]
    traits: dict[str, Upgrade]
    terrain: dict[str, Terrain]
    structures: dict[str, Structure]

    def bannable_beyond_units(self) -> dict[str, str]:
        return dict.fromkeys(self.structures, "Structure")

    @model_validator(mode="after")
    def _names_exist(self) -> Self:
        if self.board.terrain not in self.terrain:
            raise ValueError(f"the board is “{self.board.terrain}”, which is not under terrain")
        for owner, kind in self.units.items():
            uses = {
                "experience": (kind.experience,) if kind.experience else (),
                "weapons": kind.weapons,
                "equipment": kind.equipment,
                "traits": kind.traits + kind.innate,
            }
            for table, names in uses.items():
                for name in names:
                    if name not in getattr(self, table):
                        raise ValueError(f"{owner} has “{name}”, which is not under {table}")
        return self


def spelled(name: str, table: Mapping[str, object]) -> str:
    """The name as the table spells it, whatever its letter case; as given, if the table lacks it."""
    if name in table:
        return name
    wanted = name.strip().casefold().replace("’", "'")
    return next((key for key in table if key.casefold() == wanted), name)


def _as_list(value: object) -> object:
    """Lets a hand-written file say `C4` or `C4, D4` for a list, and nothing for an empty one."""
    if isinstance(value, str):
        return [part.strip() for part in value.split(",") if part.strip()]
    return [] if value is None else value


Names = Annotated[list[str], BeforeValidator(_as_list), Field(max_length=1000)]


class UnitFields(Fields):
    """A unit's own fields in a list file. What is left out is as the type has it."""

    type: str
    experience: str = ""
    weapon: str = ""
    equipment: Names = Field(default_factory=list)
    traits: Names = Field(default_factory=list)
    arrives: int = Field(1, ge=1, le=LATEST_ARRIVAL)
    at: Names = Field(default_factory=list)


class ListFields(Fields):
    """A list's own fields: what it is, and its defence plan as tiles by terrain and by structure."""

    force: Annotated[Literal["regiment", "horde"], BeforeValidator(lambda v: str(v).lower())] = "regiment"
    terrain: dict[str, Names] = Field(default_factory=dict, max_length=100)
    clear: Names = Field(default_factory=list)
    structures: dict[str, Names] = Field(default_factory=dict, max_length=100)
