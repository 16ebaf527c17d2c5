"""The rules value, turned into the plain figures that combat and battles work with."""

from collections.abc import Sequence

from listbuilder.core.errors import ListbuilderError
from listbuilder.core.words import nearest
from listbuilder.games.damned.battle.setup import BattleRules
from listbuilder.games.damned.combat import Accuracy, Ground, Morale, Profile
from listbuilder.games.damned.data import DamnedData
from listbuilder.games.damned.plan import room_in
from listbuilder.games.damned.units import Outfit

_STRUCTURE_SUMS = (
    "fire_armor",
    "melee_armor",
    "assault",
    "gun_accuracy",
    "tangle",
    "slow_undead",
    "heal",
    "sight",
)


def accuracy_of(data: DamnedData) -> Accuracy:
    """The accuracy chart."""
    return Accuracy(**data.accuracy.model_dump(), shaken=data.morale.effects.shaken)


def battle_rules(data: DamnedData) -> BattleRules:
    """The charts, and what ends a battle."""
    m = data.morale
    morale = Morale(
        **m.chart.model_dump(),
        **m.modifiers.model_dump(),
        rout_turns=m.effects.rout_turns,
        retreat_turns=m.effects.retreat_turns,
        few=m.steps.few,
        many=m.steps.many,
        outnumbered_at=m.steps.outnumbered,
        swamped_at=m.steps.swamped,
        commander_reach=m.reach.commander,
        fear_reach=m.reach.fear,
        loss_reach=m.reach.loss,
    )
    victory = data.victory
    return BattleRules(
        accuracy_of(data), morale, victory.turns, victory.break_percent, data.board.horde_ground
    )


def profile_of(unit: Outfit) -> Profile:
    """A unit's figures. One whose type or weapon the rules lack cannot be played."""
    data, weapon = unit.data, unit.weapon
    for word, name, table in (("type", unit.type, data.units), ("weapon", unit.weapon_name, data.weapons)):
        if name not in table:
            guess = nearest(name, table)
            way_out = f"did you mean {guess}?" if guess else "choose another"
            raise ListbuilderError(f"there is no {word} “{name}” to fight with: {way_out}")
    return Profile(
        points=unit.cost,
        hp=unit.total("hp"),
        armor=unit.total("armor"),
        move=unit.total("move"),
        sight=data.sight.tiles + unit.total("sight"),
        forest_sight=data.sight.forest + unit.total("forest_sight"),
        damage=weapon.damage,
        melee=weapon.melee + unit.total("melee"),
        range=weapon.range,
        reload=weapon.reload,
        shots=weapon.shots,
        accuracy=unit.total("accuracy"),
        experience=unit.level.morale,
        fear=unit.total("fear"),
        small_arms=weapon.small_arms,
        spectral=weapon.spectral,
        artillery=unit.artillery,
        undead=unit.kind.arm == "undead",
        commander=bool(unit.total("commands")),
        fearless=bool(unit.total("fearless")),
        steadfast=unit.level.steadfast,
        immune_to_small_arms=unit.immune("small arms"),
        immune_to_melee=unit.immune("melee"),
    )


def ground_of(data: DamnedData, terrain_name: str, built: Sequence[str] = ()) -> Ground:
    """A tile's figures. Two structures of one kind do no more than one."""
    terrain = data.terrain[terrain_name]
    structures = [data.structures[name] for name in dict.fromkeys(built)]
    capacity, artillery = room_in(data, structures)
    return Ground(
        capacity=capacity,
        artillery=artillery,
        cover=terrain.cover,
        slow=terrain.slow + sum(structure.slow for structure in structures),
        forest=terrain.dense,
        ridge=terrain.blocks_sight,
        **{key: sum(getattr(structure, key) for structure in structures) for key in _STRUCTURE_SUMS},
    )
