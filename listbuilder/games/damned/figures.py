"""The rules value, turned into the plain figures that combat and battles work with."""

from collections.abc import Sequence

from listbuilder.core.errors import ListbuilderError
from listbuilder.core.words import nearest
from listbuilder.games.damned.battle.setup import BattleRules, Mission
from listbuilder.games.damned.combat import Accuracy, Ground, Morale, Profile, Work, built_on
from listbuilder.games.damned.data import DamnedData
from listbuilder.games.damned.units import Outfit


def accuracy_of(data: DamnedData) -> Accuracy:
    """The accuracy chart."""
    return Accuracy(**data.accuracy.model_dump(), shaken=data.morale.effects.shaken)


def morale_of(data: DamnedData) -> Morale:
    """The morale chart and its modifiers."""
    m = data.morale
    return Morale(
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


def battle_rules(data: DamnedData, mission: Mission) -> BattleRules:
    """The charts, what can be built, and what ends a battle."""
    return BattleRules(
        accuracy_of(data),
        morale_of(data),
        mission,
        data.victory.break_percent,
        data.board.ground,
        data.board.horde_ground,
        tuple(_work_of(data, name) for name in data.structures if not data.bans(name)),
        ground_of(data, data.board.terrain),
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
        builds=unit.builds,
        fearless=bool(unit.total("fearless")),
        steadfast=unit.level.steadfast,
        immune_to_small_arms=unit.immune("small arms"),
        immune_to_melee=unit.immune("melee"),
    )


def ground_of(data: DamnedData, terrain_name: str, built: Sequence[str] = ()) -> Ground:
    """A tile's figures. Two structures of one kind do no more than one."""
    terrain = data.terrain[terrain_name]
    ground = Ground(
        capacity=data.board.capacity,
        artillery=data.board.capacity,
        cover=terrain.cover,
        fire_armor=0,
        melee_armor=0,
        assault=0,
        gun_accuracy=0,
        tangle=0,
        slow=terrain.slow,
        slow_undead=0,
        heal=0,
        sight=0,
        forest=terrain.dense,
        ridge=terrain.blocks_sight,
        primary=terrain.primary,
        secondary=terrain.secondary,
        clear_turns=terrain.clear_turns,
        built=(),
    )
    for name in dict.fromkeys(built):
        ground = built_on(ground, _work_of(data, name))
    return ground


def _work_of(data: DamnedData, name: str) -> Work:
    return Work(name, **data.structures[name].model_dump())
