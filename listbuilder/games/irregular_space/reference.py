"""The rules, in our own words. The author's mechanisms stand apart from our numbers."""

from dataclasses import replace

from listbuilder.core.content import Block, Heading, Table, Text
from listbuilder.core.origin import Origin
from listbuilder.core.rules import Rules
from listbuilder.core.words import counted, inches, listed, signed, span
from listbuilder.games.irregular_space.combat import D20, RANGES
from listbuilder.games.irregular_space.data import SpaceData
from listbuilder.games.irregular_space.scenarios import SCENARIO, breaking_rule, scenario_rule
from listbuilder.games.irregular_space.wording import gun_ranges, gun_traits

_HOUSE = Origin.HOUSE
_OURS = _HOUSE.mark
_RULED = Origin.RULING.mark


def reference(rules: Rules[SpaceData]) -> list[Block]:
    """From set-up to victory."""
    return [
        *_turns(rules),
        *_shooting(rules),
        *_harm(rules),
        *_vehicles(rules.data),
        Heading("Winning"),
        breaking_rule(rules.data),
        *(scenario_rule(rules.data, option.value) for option in SCENARIO.options),
        *_specialists(rules.data),
        *_armoury(rules.data),
    ]


def modifiers(rules: Rules[SpaceData]) -> list[tuple[str, str]]:
    """What changes a card's number to hit during a game, each value with the mark of its origin."""
    shooting, penalty = rules.data.shooting, rules.data.wounds.penalty

    def row(label: str, value: int, *path: str) -> tuple[str, str]:
        return label, rules.marked(signed(value), *path)

    return [
        row("Target moved", shooting.speed.moving, "shooting", "speed", "moving"),
        row(f"… or over {inches(shooting.fast_over)}", shooting.speed.fast, "shooting", "speed", "fast"),
        row(
            f"… or over {inches(shooting.racing_over)}", shooting.speed.racing, "shooting", "speed", "racing"
        ),
        row("Target in cover", shooting.cover, "shooting", "cover"),
        row("Target mounted", shooting.mounted_target, "shooting", "mounted_target"),
        row("Target is a vehicle", shooting.vehicle_target, "shooting", "vehicle_target"),
        row(f"Each turn aimed, up to {shooting.most_aim}", shooting.aim, "shooting", "aim"),
        row("Squad fire", shooting.squad, "shooting", "squad"),
        row("Shooter jammed", rules.data.jamming.penalty, "jamming", "penalty"),
        ("Shooter's wounds: light / serious", f"{signed(penalty.light)}/{signed(penalty.serious)}{_OURS}"),
    ]


def effect_table(data: SpaceData) -> Table:
    """The total of the effect roll for each result."""
    light, serious, kill = data.effect.light, data.effect.serious, data.effect.kill
    spans = (f"to {light - 1}", span(light, serious - 1), span(serious, kill - 1), f"{kill}+")
    return Table("", ("Effect", "None", "Light", "Serious", "Kill"), (("Total", *spans),), origin=_HOUSE)


def _turns(rules: Rules[SpaceData]) -> list[Block]:
    data = rules.data
    if data.turn_order == "classic":
        order = Text(
            "Turn order",
            "A moves, B shoots, A shoots, B moves. In each step that side's figures act one at a time, in "
            f"any order{_OURS}. Side A stays A all game{_RULED}.",
        )
    else:
        order = Text(
            "Turn order",
            f"By Initiative: from the highest down, each figure moves, then shoots{_OURS}. In a tie the "
            f"sides alternate, A first{_OURS}. Side A stays A all game{_RULED}.",
        )
    return [
        Heading("The game"),
        Text(
            "Set-up",
            f"Use a table {inches(data.table.size)} square, with cover and blocking terrain. Roll off with "
            f"a D20: the winner deploys its whole force within {inches(data.table.deploy)} of its edge, and "
            "then the loser does so opposite. Roll off again, and the winner takes the Side A token. Lay "
            "out the next Turn token as each turn begins. Measure between bases, and see from centre to "
            "centre.",
            _HOUSE,
        ),
        order,
        Text(
            "Moving",
            "A figure goes up to its Move, through figures and cover but around blocking terrain. Mark how "
            "far it went with a token, since its last move makes it harder to hit. A figure on foot with a "
            "heavy gun cannot fire if it moved when it last could, which for side B was in the turn "
            "before.",
            _HOUSE,
        ),
    ]


def _shooting(rules: Rules[SpaceData]) -> list[Block]:
    shooting = rules.data.shooting
    bases = ", ".join(f"{band} {getattr(shooting.range, band)}" for band in RANGES)
    per_point = rules.marked(shooting.per_point, "shooting", "per_point")
    rider = rules.marked(signed(shooting.mounted_shooter), "shooting", "mounted_shooter")
    sure = f" A roll of {span(1, shooting.sure_hit)} always hits{_OURS}." if shooting.sure_hit else ""
    if shooting.sure_miss <= D20:
        sure += f" A roll of {span(shooting.sure_miss, D20)} always misses{_OURS}."
    return [
        Heading("Shooting"),
        Text(
            "To hit",
            f"Roll a D20 for each shot. It hits at or under the card's number for that range{_RULED}, "
            f"changed as the table says.{sure} The card's number already counts the range ({bases}){_OURS}, "
            f"{per_point} for each point of Shoot (Bravery for a bow{_RULED}), the gun's own bonus{_OURS}, "
            f"and {rider} for a mounted shooter.",
        ),
        Table("", ("Change the number for", "By"), tuple(modifiers(rules))),
        Text(
            "Targets",
            "A figure shoots once a turn, at one enemy that is in range and not locked in melee. Only "
            "blocking terrain hides a target. It has cover while its centre is in cover or on a hedge.",
            _HOUSE,
        ),
        Text(
            "Aiming",
            "In place of shooting, a figure may name one enemy in sight and take an Aim token, which "
            "counts only against that enemy. It loses its tokens when that enemy is out of sight, when it "
            "aims at another, moves, shoots or fights, and when it is wounded, shaken or jammed.",
            Origin.RULING,
        ),
        Text(
            "Squad fire",
            "Figures with one squad name, such as Alpha, are squad mates. Those within "
            f"{inches(shooting.squad_reach)} of the shooter that can still shoot its target this turn must "
            "join in. If any do, all get the bonus. Roll the dice together.",
            _HOUSE,
        ),
    ]


def _harm(rules: Rules[SpaceData]) -> list[Block]:
    data = rules.data
    boxes, penalty, bravery = data.wounds.boxes, data.wounds.penalty, data.bravery
    return [
        Heading("Melee and wounds"),
        Text(
            "Melee",
            "Both figures roll a D20 and add the total beside their melee weapon on the card. The higher "
            f"wins, and rolls for effect on the loser. A tie harms no one{_RULED}.",
        ),
        Text(
            "When to fight",
            f"A figure that ends its move within {inches(data.melee.reach)} of enemies fights one of them "
            f"at once. If it ends {inches(data.melee.charge_from)} or more from where it began, it charges, "
            "and uses its card's charging total in place of the usual one: the two are never added. "
            f"Enemies within {inches(data.melee.reach)} of each other are locked. Each fights in place of "
            "its own move, with no bonus for numbers, and cannot leave, shoot or be shot at. A vehicle is "
            "never locked and locks nobody: whoever ends a move that near fights, but both may still shoot "
            "and be shot at.",
            _HOUSE,
        ),
        Text(
            "Effect",
            "For each hit or won melee, roll a D20, add the weapon's effect, and take off "
            f"{data.effect.per_armour}{_OURS} for each point of the target's Armour. The target's card says "
            "how much that is, under When hit.",
        ),
        effect_table(data),
        Text(
            "Wounds",
            f"A light wound ticks {counted(boxes.light, 'box')} and a serious one {boxes.serious}. A kill "
            f"removes a figure, or ticks {boxes.vehicle_kill} on a vehicle. Whoever has no box left is "
            "removed. With any box ticked, a figure is lightly wounded: its number to hit, its melee total "
            f"and its number for Bravery are at {signed(penalty.light)}. With half or more ticked it is "
            f"seriously wounded: they are at {signed(penalty.serious)} instead, and it has "
            f"{data.wounds.serious_move_percent}% of its Move.",
            _HOUSE,
        ),
        Text(
            "Bravery",
            "A figure tests after an attack wounds it, and when a friend within "
            f"{inches(bravery.casualty_reach)} is killed. It passes on a D20 at or under {bravery.base} + "
            f"Bravery, as its card says. That number is at {signed(bravery.leader)} with another, unshaken "
            f"Leader within {inches(bravery.leader_reach)}. If it fails it is shaken, or flees if it was "
            "shaken already. One that flees leaves the table at once and counts as lost, but makes nobody "
            "test.",
            _HOUSE,
        ),
        Text(
            "Shaken",
            "A shaken figure cannot move, shoot or attack. It still defends itself in melee, and harms an "
            "attacker that it beats. When its move comes, it tests again: if it passes it rallies and "
            "acts, and otherwise it stays shaken.",
            _HOUSE,
        ),
    ]


def _vehicles(data: SpaceData) -> list[Block]:
    vehicles = data.vehicles
    return [
        Heading("Vehicles and mounts"),
        Text(
            "Facing",
            "A vehicle, which is any card with a Crew, ends each move facing any way. Split it into "
            f"quarters, corner to corner: its Armour is {vehicles.side} less against an attacker at a side, "
            f"and {vehicles.rear} less at the rear.",
            _HOUSE,
        ),
        Text(
            "Crew",
            "Damage costs a vehicle its crew. Once it has ticked as many boxes as its card says, it cannot "
            "move and fire, just like a heavy gun on foot. It tests Bravery only when it is damaged, never "
            "for a friend. If it would flee, it is abandoned.",
            _HOUSE,
        ),
        Text(
            "Passengers",
            "Nobody starts aboard. A figure on foot may board a vehicle that is in sight and within its "
            "Move, if a seat is free, and the vehicle still moves as usual. Aboard, a figure cannot act, "
            f"lead, hold a relay or be attacked. It gets out within {inches(vehicles.getting_out)}, and may "
            "then shoot or fight, but not charge. Getting in or out takes its whole move. If the vehicle "
            "is lost, set its passengers where it stood. If it was destroyed, roll for effect on each, "
            f"with {signed(vehicles.wreck)} for the weapon and its own Armour.",
            _HOUSE,
        ),
        Text(
            "Mounts",
            f"A figure with a {listed(data.mounts, 'or') or 'mount'} is mounted, and no vehicle. It moves as "
            "any figure does, and its card's numbers include the mount.",
            _HOUSE,
        ),
    ]


def specialist_rules(data: SpaceData) -> dict[str, Text]:
    """By role, what a character can do."""
    medic, jamming, bravery = data.medic, data.jamming, data.bravery
    return {
        "leader": Text(
            "Leader",
            f"{signed(bravery.leader)} to friends' tests within {inches(bravery.leader_reach)}.",
            _HOUSE,
        ),
        "medic": Text(
            "Medic",
            f"In place of shooting, a D20 of {medic.number} or less clears {counted(medic.boxes, 'box')} of "
            f"an unlocked friend within {inches(medic.reach)}, but not of a vehicle.",
            _HOUSE,
        ),
        "jammer": Text(
            "Jamming",
            f"In place of shooting, a D20 of {jamming.number} or less jams an enemy within "
            f"{inches(jamming.reach)}, seen or not, and enemies within {inches(jamming.spread)} of it, until "
            "they have had a chance to shoot.",
            _HOUSE,
        ),
    }


def _specialists(data: SpaceData) -> list[Block]:
    special = specialist_rules(data)
    return [
        Heading("Specialists and weapons"),
        special["medic"],
        replace(special["jammer"], title="Jamming, by electronic warfare (EW)"),
    ]


def _armoury(data: SpaceData) -> list[Block]:
    guns = tuple(
        (name, gun_ranges(gun), str(gun.shots), signed(gun.effect), ", ".join(gun_traits(gun)))
        for name, gun in data.guns.items()
    )
    weapons = tuple(
        (name, signed(weapon.melee), signed(weapon.effect), signed(weapon.charge + data.melee.charge))
        for name, weapon in data.weapons.items()
    )
    return [
        Table("", ("Gun", "Ranges", "Shots", "Effect", "Notes"), guns, origin=_HOUSE),
        Text(
            "",
            "Ranges are where short, medium and long end. A card's numbers include its weapons' to-hit and "
            "melee notes. Aim ×2 doubles the bonus for aiming, and a heavy gun on foot cannot move and fire.",
            _HOUSE,
        ),
        Table("", ("Melee weapon", "Melee", "Effect", "Charge"), weapons, origin=_HOUSE),
    ]
