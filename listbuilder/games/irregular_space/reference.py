"""The rules on one sheet, in our own words. The author's mechanisms stand apart from our numbers."""

from listbuilder.core.content import Block, Heading, Table, Text
from listbuilder.core.origin import Origin
from listbuilder.core.rules import Rules
from listbuilder.core.words import counted, inches, signed, span
from listbuilder.games.irregular_space.combat import D20, RANGES
from listbuilder.games.irregular_space.data import SpaceData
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
        order = Text("Turn order", f"A moves, B shoots, A shoots, B moves. Swap A and B each turn{_RULED}.")
    else:
        order = Text(
            "Turn order",
            f"By Initiative: from the highest down, each figure moves, then shoots{_OURS}. "
            f"In a tie the sides alternate, A first{_OURS}. Swap A and B each turn{_RULED}.",
        )
    return [
        Heading("The game"),
        Text(
            "Set-up",
            f"Use a table {inches(data.table.size)} square, with cover and blocking terrain. Deploy within "
            f"{inches(data.table.deploy)} of opposite edges, the winner of a roll-off first. Then roll off "
            "for side A. Measure between "
            "bases.",
            _HOUSE,
        ),
        order,
        Text(
            "Moving",
            "Go up to the card's Move, through figures and cover but around blocking terrain. A figure's "
            "last move sets its speed as a target. A heavy gun on foot cannot fire if it moved.",
            _HOUSE,
        ),
        Text(
            "Winning",
            f"A force that ends a turn with {data.victory.break_percent}% of its points killed or fled "
            f"loses; if both do, the larger share loses. After turn {data.victory.turns}, the most points "
            f"left wins, counting double within {inches(data.victory.centre)} of the centre. "
            "A tie is a draw.",
            _HOUSE,
        ),
    ]


def _shooting(rules: Rules[SpaceData]) -> list[Block]:
    shooting = rules.data.shooting
    bases = ", ".join(f"{band} {getattr(shooting.range, band)}" for band in RANGES)
    per_point = rules.marked(shooting.per_point, "shooting", "per_point")
    rider = rules.marked(signed(shooting.mounted_shooter), "shooting", "mounted_shooter")
    sure = f"A roll of {span(1, shooting.sure_hit)} always hits{_OURS}. " if shooting.sure_hit else ""
    if shooting.sure_miss <= D20:
        sure += f"A roll of {span(shooting.sure_miss, D20)} always misses{_OURS}."
    return [
        Heading("Shooting"),
        Text(
            "To hit",
            f"Roll a D20 for each shot; at or under the number hits{_RULED}. The card's number is a base by "
            f"range ({bases}){_OURS}, plus {per_point} a point of Shoot (Bravery for a bow{_RULED}), plus "
            f"the gun's own bonus{_OURS}, and {rider} if mounted. {sure}".strip(),
        ),
        Table("", ("Change the number for", "By"), tuple(modifiers(rules))),
        Text(
            "Targets",
            "Once a turn, pick one enemy in range and not locked in melee. Only blocking terrain hides it; "
            "it has cover while it stands in cover.",
            _HOUSE,
        ),
        Text(
            "Aiming",
            "Take an aim token in place of shooting. Lose all on moving, shooting or fighting, and when "
            "wounded, shaken or jammed.",
            _HOUSE,
        ),
        Text(
            "Squad fire",
            f"Squad mates within {inches(shooting.squad_reach)} of the shooter that can still shoot its "
            "target this turn must join in. If any do, all get the bonus. Roll the dice together.",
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
            "Each rolls a D20 and adds its Melee total. The higher wins, and rolls for effect on the loser. "
            f"A tie harms no one{_RULED}.",
        ),
        Text(
            "When to fight",
            f"A figure that ends its move within {inches(data.melee.reach)} of enemies fights one of them "
            f"at once, at {signed(data.melee.charge)} if it moved. Figures that near are locked: they fight "
            "in place of moving, and cannot shoot or be shot at. Vehicles neither lock nor are locked.",
            _HOUSE,
        ),
        Text(
            "Effect",
            "For each hit or won melee, roll a D20, add the weapon's effect, and take off "
            f"{data.effect.per_armour}{_OURS} for each point of the target's Armour.",
        ),
        effect_table(data),
        Text(
            "Wounds",
            f"A light wound ticks {counted(boxes.light, 'box')} and a serious one {boxes.serious}. A kill "
            f"removes a figure, or ticks {boxes.vehicle_kill} on a vehicle; either is gone with no box "
            f"left. With any ticked it is lightly wounded: {signed(penalty.light)} to shooting, melee and "
            f"Bravery. With half, seriously: {signed(penalty.serious)} instead, and "
            f"{data.wounds.serious_move_percent}% of its Move.",
            _HOUSE,
        ),
        Text(
            "Bravery",
            "Test after an attack wounds the figure, and when a friend within "
            f"{inches(bravery.casualty_reach)} is killed. A D20 at or under {bravery.base} + Bravery "
            f"passes, {signed(bravery.leader)} with another, unshaken Leader within "
            f"{inches(bravery.leader_reach)}. Failing shakes it, or makes it flee if already shaken. "
            "Shaken, it only defends itself. It tests at the start of each move, and either rallies and "
            "acts or stays shaken.",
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
            f"In place of shooting, a D20 of {medic.number} or less clears {counted(medic.boxes, 'box')} "
            f"of an unlocked friend within {inches(medic.reach)}, but not of a vehicle.",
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
    return [Heading("Specialists and weapons"), special["medic"], special["jammer"]]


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
        Table("", ("Melee weapon", "Melee", "Effect", "Charge"), weapons, origin=_HOUSE),
    ]
