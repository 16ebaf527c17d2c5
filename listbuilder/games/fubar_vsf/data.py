"""The shape of FUBAR VSF's rules, and of a unit in a list file."""

from collections.abc import Collection
from typing import Annotated, Literal, Self, TypeVar

from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from listbuilder.core.roster import MOST_POINTS, Unit
from listbuilder.core.schema import Data, Fields, GameData

MOST_FIGURES = 30
MOST_SPEED = 36
MOST_MOUNTS = 12
NO_SAVE = 7

T = TypeVar("T")


def _effect_list(value: object) -> object:
    """Lets a player write `crew hit, immobilised` without brackets, in any letter case."""
    items = value.split(",") if isinstance(value, str) else value
    if not isinstance(items, list | tuple):
        return value
    return [word for item in items if (word := str(item).strip().lower()) not in ("", "none")]


def _one_catastrophe(effects: tuple[str, ...]) -> tuple[str, ...]:
    if effects.count("catastrophe") > 1:
        raise ValueError("a line can roll for one catastrophe at most")
    return effects


Face = Annotated[int, Field(ge=1, le=6)]
Needed = Annotated[int, Field(ge=2, le=6)]
Save = Annotated[int, Field(ge=2, le=NO_SAVE)]
Modifier = Annotated[int, Field(ge=-5, le=5)]
Small = Annotated[int, Field(ge=0, le=12)]
Count = Annotated[int, Field(ge=1, le=12)]
Inches = Annotated[float, Field(ge=0, le=120)]
Factor = Annotated[float, Field(ge=0, le=100)]
Share = Annotated[float, Field(ge=0, le=1)]

Harm = Literal[
    "suppressed", "steering broken", "crew hit", "immobilised", "weapon destroyed", "wrecked", "destroyed"
]
Upset = Literal["carry on", "minus one", "minus two", "lurch", "steering locked", "damage"]
Effects = Annotated[tuple[T, ...], BeforeValidator(_effect_list), Field(max_length=4)]
ByFace = Annotated[dict[Literal["1", "2", "3", "4", "5", "6"], T], Field(min_length=6)]
Carrier = Literal["squad", "specialist", "gun team", "vehicle", "flyer"]


class Level(Data):
    """How well trained a unit is."""

    activation: Needed
    expertise: Needed
    suppression: Small


class WeaponData(Data):
    """A weapon's line, and its notes."""

    range: Inches
    fp: Count
    pods: int = Field(1, ge=1, le=6)
    crew: Count = 1
    reload: Count = 1
    save: Save | None = None
    support: bool = False
    steady: bool = False
    ignores_cover: bool = False
    indirect: bool = False
    one_use: bool = False
    ground_only: bool = False
    foot_only: bool = False
    small_arms: bool = False


class Span(Data):
    """What a number may be, and what it is unless the list says."""

    least: int = Field(ge=1, le=MOST_FIGURES)
    usual: int = Field(ge=1, le=MOST_FIGURES)
    most: int = Field(ge=1, le=MOST_FIGURES)

    @model_validator(mode="after")
    def _ordered(self) -> Self:
        if not self.least <= self.usual <= self.most:
            raise ValueError("usual must lie from least to most")
        return self


class Endures(Data):
    """Which result of each sort is the one that tells."""

    steering: Count = 1
    immobilised: Count = 1
    wrecked: Count = 1


class Kind(Data):
    """A sort of unit, and the limits of its design."""

    type: Literal["squad", "gun team", "vehicle", "flyer", "tripod"]
    faction: Literal["Human", "Martian"] = "Human"
    emblem: str = "account-group"
    summary: str = ""
    level: str = "Seasoned"
    armour: str = "Unarmoured"
    figures: Span = Field(default_factory=lambda: Span(least=1, usual=1, most=1))
    speed: Span = Field(default_factory=lambda: Span(least=6, usual=8, most=12))
    weapons: tuple[str, ...] = Field((), max_length=MOST_MOUNTS)
    mounts: Small = 0
    turn: Literal[45, 90, 180] = 180
    melee: Small = 0
    endures: Endures = Field(default_factory=Endures)
    mindless: bool = False
    unstoppable: bool = False
    base: float = Field(3, ge=1, le=8)
    most: int | None = Field(None, ge=0, le=100)

    @property
    def on_foot(self) -> bool:
        """Whether it is figures, not a machine."""
        return self.type in ("squad", "gun team")


class ListRules(Data):
    """What makes a force legal."""

    min_units: int = Field(ge=1, le=100)
    max_units: int = Field(ge=1, le=100)
    one_faction: bool
    most_figures: int = Field(ge=0, le=3000)


class Activation(Data):
    """What changes an activation roll."""

    suppressed: Modifier
    straggler: Modifier
    unseen: Modifier
    coherency: Inches
    leader: int = Field(ge=0, le=4)


class Moves(Data):
    """How far figures go with each action."""

    walk: Inches
    run: Inches
    weave: Inches
    ground: Inches
    assault: Inches
    withdraw: Inches


class Fire(Data):
    """What changes a roll to hit."""

    aimed: Modifier
    long_range: Modifier


class SmallArms(Data):
    """The least roll with which they hit an armoured machine, and how much better it saves."""

    hit: Needed
    save: Small


class Cover(Data):
    """What each step of cover adds to the roll needed."""

    light: Small
    medium: Small
    heavy: Small


class AreaCover(Data):
    """How far one sees into woods or ruins, and within them."""

    edge: Inches
    inside: Inches


class Mishap(Data):
    """A line of the Breakdown or the Event table."""

    name: str = ""
    effects: Effects[Literal[Harm, Upset, "catastrophe"]]


class Systems(Data):
    """How many weapon systems a Tripod may fire at each speed."""

    still: Small
    half_speed: Small
    full_speed: Small


class Critical(Data):
    """The two rolls that destroy any Tripod."""

    damage: Face
    catastrophe: Face


class TripodRules(Data):
    """Captain Darling's Tripod."""

    full_speed: Inches
    half_speed: Inches
    weapons: tuple[str, ...] = Field(max_length=MOST_MOUNTS)
    systems: Systems
    aimed: Modifier
    endures: Endures
    ignores: Effects[Harm]
    rerolled: Face
    reroll: ByFace[Face]
    critical: Critical
    lurch_dice: Small
    events: ByFace[Mishap]


class Prices(Data):
    """The terms of the points formula. A level or kind without a factor has 1."""

    base: Factor
    scale: Factor
    levels: dict[str, Factor]
    kinds: dict[str, Factor]
    leader: Factor
    per_inch: Share
    fire_power: Share
    grit_power: Share
    least_range: Inches
    range_power: float = Field(ge=0, le=3)
    ignores_cover: Factor
    steady: Factor
    indirect: Factor
    reload: Factor
    one_use: Factor
    foot_only: Factor
    support: Factor
    small_arms: Factor
    figure: Factor
    suppression: Factor
    hull: Factor
    crew: Factor
    armour: float = Field(ge=0, le=3)


class Victory(Data):
    """The share of its points that a force can lose, and of a crippled vehicle's that counts as lost."""

    broken: Share
    crippled: Share


class Scenario(Data):
    """The table, the depth of the deployment zones, and the turns."""

    width: float = Field(ge=24, le=144)
    depth: float = Field(ge=24, le=144)
    deploy: float = Field(ge=4, le=12)
    turns: int = Field(ge=1, le=50)


class Crate(Data):
    """Taking the crate up, and carrying it."""

    reach: Inches
    contest: Inches
    move: Inches


class Terrain(Data):
    """Pairs of terrain pieces."""

    woods: Small
    ruins: Small
    hedges: Small = 0
    blocking: Small = 0


class FubarData(GameData):
    """The rules."""

    lists: ListRules
    promotion: int = Field(ge=1, le=99)
    levels: dict[str, Level] = Field(min_length=1)
    armour: dict[str, Save] = Field(min_length=1)
    activation: Activation
    moves: Moves
    fire: Fire
    small_arms: SmallArms
    cover: Cover
    area_cover: AreaCover
    weapons: dict[str, WeaponData]
    armoury: dict[Carrier, tuple[str, ...]]
    bulk: dict[str, Count]
    kinds: dict[str, Kind] = Field(min_length=1)
    damage: ByFace[Annotated[Effects[Literal[Harm, "catastrophe"]], AfterValidator(_one_catastrophe)]]
    catastrophe: ByFace[Effects[Harm]]
    breakdown: ByFace[Mishap]
    tripod: TripodRules
    prices: Prices
    victory: Victory
    scenarios: dict[Literal["plain", "tripod run", "denmark crossing", "broomhandle"], Scenario] = Field(
        min_length=4
    )
    run_defenders: int = Field(ge=1, le=MOST_POINTS)
    extra_turns: tuple[Face, ...] = Field(max_length=10)
    crate: Crate
    terrain: dict[str, Terrain] = Field(min_length=1)

    def carried_by(self, carrier: str) -> list[str]:
        """The weapons that exist and that this sort of carrier may have."""
        names = next((names for key, names in self.armoury.items() if key == carrier), ())
        return [found for name in names if (found := named(self.weapons, name))]


def _mount(value: object) -> object:
    return {"weapon": value} if isinstance(value, str) else value


class Mount(Fields):
    """One weapon of a vehicle or a specialist. A file may give just its name."""

    weapon: str = ""


Mounts = Annotated[list[Annotated[Mount, BeforeValidator(_mount)]], Field(max_length=MOST_MOUNTS)]


class UnitFields(Fields):
    """A unit's own fields in a list file. Whatever is left out is as usual for its kind."""

    kind: str
    level: str = ""
    armour: str = ""
    figures: int = Field(1, ge=1, le=MOST_FIGURES)
    weapon: str = ""
    leader: bool = False
    specialists: Mounts = Field(default_factory=list)
    crew: int = Field(1, ge=1, le=MOST_FIGURES)
    speed: int = Field(1, ge=1, le=MOST_SPEED)
    mounts: Mounts = Field(default_factory=list)


def named(known: Collection[str], name: str) -> str:
    """The known name that this is in any letter case, or nothing."""
    if name in known:
        return name
    wanted = name.strip().casefold()
    return next((key for key in known if key.casefold() == wanted), "")


def kind_of(unit: Unit) -> str:
    """The name of a unit's kind, as the list has it."""
    return str(unit.values.get("kind", ""))


def name_of(unit: Unit) -> str:
    """A unit's name, or its kind if it has none."""
    return unit.name.strip() or kind_of(unit)
