"""The rules and the figures as the plain frozen values that combat and battles use."""

from listbuilder.games.irregular_space.combat import Combat, Firearm, Profile
from listbuilder.games.irregular_space.data import SpaceData
from listbuilder.games.irregular_space.figure import Figure


def combat_of(data: SpaceData) -> Combat:
    """The numbers of the rules."""
    shooting, wounds = data.shooting, data.wounds
    return Combat(
        by_initiative=data.turn_order == "initiative",
        per_point=shooting.per_point,
        ranges=(shooting.range.short, shooting.range.medium, shooting.range.long),
        speeds=(0, shooting.speed.moving, shooting.speed.fast, shooting.speed.racing),
        fast_over=shooting.fast_over,
        racing_over=shooting.racing_over,
        mounted_target=shooting.mounted_target,
        mounted_shooter=shooting.mounted_shooter,
        vehicle_target=shooting.vehicle_target,
        cover=shooting.cover,
        aim=shooting.aim,
        most_aim=shooting.most_aim,
        squad=shooting.squad,
        squad_reach=shooting.squad_reach,
        sure_hit=shooting.sure_hit,
        sure_miss=shooting.sure_miss,
        per_armour=data.effect.per_armour,
        light_from=data.effect.light,
        serious_from=data.effect.serious,
        kill_from=data.effect.kill,
        light_boxes=wounds.boxes.light,
        serious_boxes=wounds.boxes.serious,
        vehicle_kill_boxes=wounds.boxes.vehicle_kill,
        light_penalty=wounds.penalty.light,
        serious_penalty=wounds.penalty.serious,
        serious_move=wounds.serious_move_percent / 100,
        melee_reach=data.melee.reach,
        charge=data.melee.charge,
        charge_from=data.melee.charge_from,
        facings=(0, data.vehicles.side, data.vehicles.rear),
        getting_out=data.vehicles.getting_out,
        wreck=data.vehicles.wreck,
        bravery_base=data.bravery.base,
        leader_bonus=data.bravery.leader,
        leader_reach=data.bravery.leader_reach,
        casualty_reach=data.bravery.casualty_reach,
        medic_reach=data.medic.reach,
        medic_number=data.medic.number,
        medic_boxes=data.medic.boxes,
        jam_reach=data.jamming.reach,
        jam_number=data.jamming.number,
        jam_spread=data.jamming.spread,
        jam_penalty=data.jamming.penalty,
    )


def profile_of(figure: Figure, name: str = "") -> Profile:
    """A figure with its equipment added up, under its row's name unless given another."""
    gun, mount, role = figure.gun, figure.mount, figure.type.role
    return Profile(
        name=name or figure.name,
        emblem=figure.emblem,
        points=figure.cost,
        squad=figure.squad,
        leader=role == "leader",
        medic=role == "medic",
        jammer=role == "jammer",
        vehicle=figure.vehicle,
        mounted=mount is not None,
        heavy=figure.heavy,
        radius=figure.type.base / 2,
        move=figure.move,
        boxes=figure.type.boxes,
        crew=figure.type.crew if figure.vehicle else 1,
        seats=figure.type.seats if figure.vehicle else 0,
        skill=figure.skill,
        bravery=figure.stats["bravery"],
        armour=figure.stats["armour"],
        initiative=figure.stats["initiative"],
        gun=_firearm(figure),
        weapon=figure.weapon_name,
        melee=figure.stats["melee"] + sum(item.melee for item in (figure.weapon, gun, mount) if item),
        melee_effect=figure.weapon.effect,
        charge=figure.weapon.charge,
    )


def _firearm(figure: Figure) -> Firearm:
    gun = figure.gun
    if gun is None:
        return Firearm(figure.gun_name, 0.0, 0.0, 0.0, 0, 0, 0, 0, False, False)
    return Firearm(
        figure.gun_name,
        *gun.ranges,
        gun.shots,
        gun.accuracy,
        gun.effect,
        gun.aim,
        gun.ignores_cover,
        gun.jammable,
    )
