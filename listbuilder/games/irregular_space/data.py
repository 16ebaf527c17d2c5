"""The shape of Irregular Space's rules, and of a figure in a list file."""

from typing import Annotated, Literal, Self

from pydantic import Field, field_validator, model_validator

from listbuilder.core.schema import Data, Fields, GameData

MOST_STAT = 20
STATS = ("melee", "shoot", "bravery", "armour", "initiative")
NO_GUN = "No Gun"
UNARMED = "Unarmed"
ON_FOOT = "On Foot"
NO_SQUAD = "No Squad"
TURN_ORDERS = {"classic": "A moves, B shoots, A shoots, B moves", "initiative": "By Initiative"}

Stat = Annotated[int, Field(ge=0, le=MOST_STAT)]
Stats = dict[Literal["melee", "shoot", "bravery", "armour", "initiative"], Stat]
Modifier = Annotated[int, Field(ge=-40, le=40)]
Count = Annotated[int, Field(ge=0, le=100)]
BoxCount = Annotated[int, Field(ge=1, le=12)]
Inches = Annotated[float, Field(ge=0, le=100)]
Price = Annotated[float, Field(ge=0, le=1000)]


class FigureType(Data):
    """A type of figure or vehicle. Only one with `hands` can use a melee weapon besides its own."""

    emblem: str = "account"
    summary: str = ""
    role: Literal["fighter", "leader", "medic", "jammer", "vehicle"] = "fighter"
    points: Price
    percent: Price = 100
    move: Inches
    boxes: BoxCount = 4
    base: float = Field(default=0.75, ge=0.25, le=2)
    gun: str = NO_GUN
    weapon: str = UNARMED
    hands: bool = True
    crew: BoxCount = 1
    seats: int = Field(default=0, ge=0, le=12)
    stats: Stats = Field(default_factory=dict)
    least: Stats = Field(default_factory=dict)
    most_armour: Stat = 5


class Gun(Data):
    """A ranged weapon. On foot, a `heavy` one cannot fire after moving."""

    summary: str = ""
    points: Price
    ranges: tuple[Inches, Inches, Inches]
    shots: int = Field(default=1, ge=1, le=10)
    accuracy: Modifier = 0
    effect: Modifier = 0
    melee: Modifier = 0
    aim: int = Field(default=1, ge=0, le=5)
    heavy: bool = False
    vehicle_only: bool = False
    ignores_cover: bool = False
    uses_bravery: bool = False
    jammable: bool = True
    least: Stats = Field(default_factory=dict)

    @field_validator("ranges")
    @classmethod
    def _rising(cls, ranges: tuple[float, float, float]) -> tuple[float, float, float]:
        if list(ranges) != sorted(ranges):
            raise ValueError("give short, medium and long range in rising order")
        return ranges


class Weapon(Data):
    """A melee weapon."""

    summary: str = ""
    points: Price
    melee: Modifier = 0
    effect: Modifier = 0
    charge: Modifier = 0
    least: Stats = Field(default_factory=dict)


class Mount(Data):
    """Something to ride."""

    summary: str = ""
    emblem: str = "horse-variant"
    points: Price
    percent: Price = 100
    move: Inches
    melee: Modifier = 0


class ListRules(Data):
    """What makes a force legal. Vehicles count as figures."""

    min_figures: Count
    most_figures: Count
    advised_figures: Count
    leaders: Count
    specialists: Count
    vehicles: Count
    figures_per_heavy_gun: int = Field(ge=1, le=100)
    smallest_squad: Count
    largest_squad: Count


class StatRange(Data):
    """The range of every stat but Armour, and the value of one that a type leaves unsaid."""

    lowest: Stat
    highest: int = Field(ge=1, le=MOST_STAT)
    usual: Stat


class Prices(Data):
    """The terms of the points formula. All but the offsets are in percent."""

    shoot_offset: Price
    melee_offset: Price
    move_offset: Price
    lesser: Price
    armour: Price
    armour_squared: Price
    bravery: Price
    initiative: Price


class Ranges(Data):
    """The base number to hit."""

    short: Modifier
    medium: Modifier
    long: Modifier


class Speeds(Data):
    """The modifier for a target that moved."""

    moving: Modifier
    fast: Modifier
    racing: Modifier


class Shooting(Data):
    """What changes the number needed. Rolls up to `sure_hit` always hit, and from `sure_miss` never."""

    per_point: int = Field(ge=0, le=5)
    range: Ranges
    speed: Speeds
    fast_over: Inches
    racing_over: Inches
    mounted_target: Modifier
    mounted_shooter: Modifier
    vehicle_target: Modifier
    cover: Modifier
    aim: Modifier
    most_aim: int = Field(ge=0, le=5)
    squad: Modifier
    squad_reach: Inches
    sure_hit: int = Field(ge=0, le=10)
    sure_miss: int = Field(ge=11, le=21)


class Effect(Data):
    """The effect table."""

    per_armour: int = Field(ge=0, le=10)
    light: Modifier
    serious: Modifier
    kill: Modifier

    @model_validator(mode="after")
    def _rising(self) -> Self:
        if not self.light < self.serious < self.kill:
            raise ValueError("light must be under serious, and serious under kill")
        return self


class WoundBoxes(Data):
    """The boxes that each result ticks."""

    light: BoxCount
    serious: BoxCount
    vehicle_kill: BoxCount


class WoundPenalty(Data):
    """What wounds take from shooting, melee and Bravery tests."""

    light: Modifier
    serious: Modifier


class Wounds(Data):
    """What wounds do."""

    boxes: WoundBoxes
    penalty: WoundPenalty
    serious_move_percent: Count


class Melee(Data):
    """How near a melee is fought, and the bonus for moving so far into one."""

    reach: float = Field(ge=0.25, le=3)
    charge: Modifier
    charge_from: Inches


class Vehicles(Data):
    """The Armour lacking at the sides and rear, and what happens to passengers."""

    side: Stat
    rear: Stat
    getting_out: float = Field(ge=1, le=12)
    wreck: Modifier


class Bravery(Data):
    """Bravery tests."""

    base: Modifier
    leader: Modifier
    leader_reach: Inches
    casualty_reach: Inches


class Medic(Data):
    """Treating wounds."""

    reach: Inches
    number: int = Field(ge=0, le=20)
    boxes: BoxCount


class Jamming(Data):
    """Electronic warfare."""

    reach: Inches
    number: int = Field(ge=0, le=20)
    spread: Inches
    penalty: Modifier


class TableSize(Data):
    """The side of the square table, and the depth of the deployment zones."""

    size: float = Field(ge=24, le=96)
    deploy: float = Field(ge=2, le=8)


class Victory(Data):
    """What wins."""

    turns: int = Field(ge=1, le=50)
    break_percent: int = Field(ge=1, le=100)
    centre: Inches


class Relays(Data):
    """How many stand across the middle, how near they are held from, and the first turn that scores."""

    count: int = Field(ge=1, le=9)
    reach: Inches
    from_turn: int = Field(ge=1, le=50)


class Breakthrough(Data):
    """How near the enemy's edge points count for more, and how many times."""

    depth: Inches
    times: int = Field(ge=1, le=10)


class Scenarios(Data):
    """The figures of the scenarios that have any."""

    relays: Relays
    breakthrough: Breakthrough


class Terrain(Data):
    """Pairs of terrain pieces."""

    blocking: int = Field(ge=0, le=10)
    cover: int = Field(ge=0, le=10)


class SpaceData(GameData):
    """The whole of the rules."""

    turn_order: Literal["classic", "initiative"]
    lists: ListRules
    squads: tuple[str, ...]
    stats: StatRange
    types: dict[str, FigureType] = Field(min_length=1)
    guns: dict[str, Gun]
    weapons: dict[str, Weapon] = Field(min_length=1)
    mounts: dict[str, Mount]
    prices: Prices
    shooting: Shooting
    effect: Effect
    wounds: Wounds
    melee: Melee
    vehicles: Vehicles
    bravery: Bravery
    medic: Medic
    jamming: Jamming
    table: TableSize
    victory: Victory
    scenarios: Scenarios
    terrain: dict[str, Terrain] = Field(min_length=1)


class FigureFields(Fields):
    """A figure's own fields in a list file. What is left out comes from its type."""

    type: str
    melee: Stat = 0
    shoot: Stat = 0
    bravery: Stat = 0
    armour: Stat = 0
    initiative: Stat = 0
    gun: str = ""
    weapon: str = ""
    mount: str = ""
    squad: str = ""
