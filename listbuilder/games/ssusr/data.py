"""The shape of S.S.U.S.R.'s rules, and of a fighter in a list file."""

from typing import Annotated, Literal, Self, get_args

from pydantic import Field, field_validator, model_validator

from listbuilder.core.roster import Roster, Unit
from listbuilder.core.schema import Data, Fields, GameData

MOST_MIGHT = 999
TIERS = ("Basic", "Special", "Rare")
DEAD, RECOVERS, MIGHT = "Dead", "Recovers", "Might"

DiceCount = Annotated[int, Field(ge=1, le=10)]
ExtraDice = Annotated[int, Field(ge=0, le=10)]
Face = Annotated[int, Field(ge=2, le=6)]
Modifier = Annotated[int, Field(ge=-5, le=5)]
Inches = Annotated[float, Field(ge=0, le=72)]
ShotsAt = Annotated[Modifier, Field(description="Added to shots at it")]
MeleeAt = Annotated[Modifier, Field(description="Added to melee attacks on it")]
Ability = Literal["charge", "defend", "heal", "forward", "tireless"]


class FighterClass(Data):
    """What a class can do."""

    tier: Literal["Basic", "Special", "Rare"]
    emblem: str = "account"
    summary: str = ""
    move: Inches
    charge: bool = False
    defend: bool = False
    heal: bool = False
    totem: bool = False
    forward: bool = False
    melee_dice: ExtraDice = 0
    melee_bonus: Modifier = 0
    ranged_dice: ExtraDice = 0
    close_dice: ExtraDice = 0
    sure_hit: Face = 6
    shots_at: ShotsAt = 0
    melee_at: MeleeAt = 0
    tireless: bool = Field(default=False, description="Loses no actions to stuns or wounds")


class Effect(Data):
    """A perk or a drawback. Its numbers are added to the rules', but for those that count fighters."""

    fighters: tuple[str, ...] = Field(default=(), description="For these classes or tiers (none is all)")
    move: float = Field(default=0, ge=-12, le=12, description="Extra inches of move")
    shoots: ExtraDice = Field(default=0, description="Shooting dice (0 is its class’s)")
    ranged_dice: Modifier = Field(default=0, description="Extra shooting dice")
    melee_dice: ExtraDice = Field(default=0, description="Extra melee dice")
    melee_bonus: Modifier = Field(default=0, description="Added to its melee rolls")
    shots_at: ShotsAt = 0
    melee_at: MeleeAt = 0
    gains: tuple[Ability, ...] = Field(default=(), description=f"Gains: {', '.join(get_args(Ability))}")
    loses: tuple[Ability, ...] = Field(default=(), description="Loses any of those")
    run: Modifier = Field(default=0, description="Warband: extra activations in a run")
    morale: Modifier = Field(default=0, description="Warband: added to morale rolls")
    min_fighters: int = Field(default=0, ge=0, le=100, description="Warband: fewest fighters (0 is as usual)")
    max_fighters: int = Field(default=0, ge=0, le=100, description="Warband: most fighters (0 is as usual)")
    never_takes: tuple[str, ...] = Field(default=(), description="Warband: classes or tiers barred")


class Archetype(Data):
    """Two rules of one warband's own. `summary` says which miniatures it suits."""

    emblem: str = "flag"
    summary: str = ""
    perk: Effect = Field(default_factory=Effect)
    drawback: Effect = Field(default_factory=Effect)


class ListRules(Data):
    """What makes a warband legal."""

    min_fighters: int = Field(ge=1, le=100)
    max_fighters: int = Field(ge=1, le=100)
    leader: bool
    might_doubling: bool
    basic_half: bool
    rare_max: int = Field(ge=0, le=100)
    archetypes: bool
    limit_weak: bool
    weak_max: int = Field(ge=0, le=100)


class Board(Data):
    """The table, the depth of the deployment zones, and a base's width."""

    size: float = Field(ge=12, le=72)
    deploy: float = Field(ge=2, le=36)
    forward_deploy: float = Field(ge=2, le=36)
    base: float = Field(ge=0.5, le=2)


class Distances(Data):
    """The reach of the rules that have one."""

    defend_move: Inches
    heal: Inches
    close: Inches
    totem: Inches
    leader: Inches


class ToHit(Data):
    """The roll needed, by how the attacker's Might compares with the target's."""

    double: Face
    higher: Face
    equal: Face
    lower: Face
    half: Face


class OpposedDice(Data):
    """The attacker's and the defender's dice, by the same comparison."""

    double: tuple[DiceCount, DiceCount]
    higher: tuple[DiceCount, DiceCount]
    equal: tuple[DiceCount, DiceCount]
    lower: tuple[DiceCount, DiceCount]
    half: tuple[DiceCount, DiceCount]


class Modifiers(Data):
    """What changes an attack."""

    hidden: Modifier
    defending: Modifier
    boost_dice: ExtraDice


class Harm(Data):
    """The hits, or the margin, that each result takes."""

    stun: DiceCount
    wound: DiceCount
    kill: DiceCount


class Melee(Data):
    """Which kind of melee is fought, and its dice."""

    opposed: bool
    dice: DiceCount
    opposed_dice: OpposedDice


class Activations(Data):
    """Actions, and when the turn passes."""

    actions: int = Field(ge=1, le=4)
    hurt_actions: int = Field(ge=1, le=4)
    run: int = Field(ge=1, le=10)
    only_kills_continue: bool
    two_attacks: bool


class Morale(Data):
    """The dice of a morale test, and the game size that they are made for."""

    dice: DiceCount
    scale: int = Field(ge=1, le=1000)
    bonus: Modifier


class Terrain(Data):
    """Pairs of terrain pieces."""

    blocking: int = Field(ge=0, le=10)
    low: int = Field(ge=0, le=10)


class Simulation(Data):
    """What only a simulated battle needs."""

    draw_after: int = Field(ge=10, le=5000)
    smallest_radius: float = Field(ge=0.5, le=3)
    largest_radius: float = Field(ge=0.5, le=3)
    terrain: dict[str, Terrain] = Field(min_length=1)


class Scenarios(Data):
    """The distances and scores of the scenarios."""

    corner: float = Field(ge=4, le=36)
    shrines: int = Field(ge=1, le=9)
    shrine_gap: Inches
    shrine_reach: Inches
    shrine_points: int = Field(ge=1, le=100)
    hill_reach: Inches
    hill_points: int = Field(ge=1, le=100)
    relic_reach: Inches
    relic_pace: float = Field(ge=0.1, le=1)
    relic_home: Inches


class Trait(Data):
    """A scar or an honour. Its numbers are added to its fighter's."""

    move: float = Field(default=0, ge=-12, le=12, description="Extra inches of move")
    ranged_dice: Modifier = Field(default=0, description="Extra shooting dice")
    melee_dice: ExtraDice = Field(default=0, description="Extra melee dice")
    melee_bonus: Modifier = Field(default=0, description="Added to its melee rolls")
    shots_at: ShotsAt = 0
    melee_at: MeleeAt = 0
    gains: tuple[Ability, ...] = Field(default=(), description=f"Gains: {', '.join(get_args(Ability))}")


class Campaign(Data):
    """What happens to a warband between games. `injuries` and `advances` are by the face of a D6."""

    injuries: dict[str, str]
    advances: dict[str, str]
    traits: dict[str, Trait]
    for_surviving: ExtraDice
    for_a_kill: ExtraDice
    advance_at: int = Field(ge=1, le=100)
    most_advances: ExtraDice
    games_for_a_point: int = Field(ge=1, le=100)
    help_for_a_win: ExtraDice
    most_help: int = Field(ge=0, le=100)

    @model_validator(mode="after")
    def _results_exist(self) -> Self:
        for faces, plain in ((self.injuries, (DEAD, RECOVERS)), (self.advances, (MIGHT,))):
            if sorted(faces) != list("123456"):
                raise ValueError("injuries and advances each need a result for 1 to 6")
            for result in faces.values():
                if result not in (*plain, *self.traits):
                    raise ValueError(f"“{result}” is not {', '.join(plain)} or one of the traits")
        return self


class SsusrData(GameData):
    """One edition's rules."""

    lists: ListRules
    classes: dict[str, FighterClass] = Field(min_length=1)
    archetypes: dict[str, Archetype] = Field(default_factory=dict)
    board: Board
    distances: Distances
    to_hit: ToHit
    modifiers: Modifiers
    harm: Harm
    melee: Melee
    sequence: Activations
    morale: Morale
    scenarios: Scenarios
    campaign: Campaign
    simulation: Simulation

    def bannable_beyond_units(self) -> dict[str, str]:
        return dict.fromkeys(self.archetypes, "Archetype")

    def class_named(self, name: str) -> FighterClass | None:
        """The class with this name in any letter case, if the edition has it."""
        if name in self.classes:
            return self.classes[name]
        wanted = name.strip().casefold()
        return next((found for key, found in self.classes.items() if key.casefold() == wanted), None)


class FighterFields(Fields):
    """A fighter's own fields in a list file."""

    kind: str = Field(alias="class")
    might: int = Field(ge=1, le=MOST_MIGHT)
    leader: bool = False


class WarbandFields(Fields):
    """A warband's own field in a list file."""

    archetype: str = Field(default="", max_length=200)

    @field_validator("archetype")
    @classmethod
    def _none_is_empty(cls, name: str) -> str:
        return "" if name.strip().casefold() == "none" else name


def archetype_name(roster: Roster) -> str:
    """The archetype that a list names; empty for none."""
    return str(roster.values.get("archetype") or "").strip()


def class_of(unit: Unit) -> str:
    """The name of a fighter's class."""
    return str(unit.values["class"])


def might_of(unit: Unit) -> int:
    """A fighter's Might."""
    return int(unit.values["might"])


def leads(unit: Unit) -> bool:
    """Whether a fighter is marked as the leader."""
    return bool(unit.values.get("leader"))
