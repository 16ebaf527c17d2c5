"""The rules from set-up to victory, in our own words and with this list's figures."""

from listbuilder.core.content import Block, Heading, Table, Text
from listbuilder.core.origin import Origin
from listbuilder.core.rules import Rules
from listbuilder.core.words import counted, listed, signed, span
from listbuilder.games.damned import combat
from listbuilder.games.damned.data import DamnedData
from listbuilder.games.damned.figures import accuracy_of, morale_of
from listbuilder.games.damned.scenarios import SCENARIO, breaking_rule, scenario_rule, set_up_rule
from listbuilder.games.damned.wording import (
    experience_text,
    structure_cost,
    structure_text,
    terrain_text,
    upgrade_text,
)

_FACES = range(1, combat.SIDES + 1)


def reference(rules: Rules[DamnedData]) -> list[Block]:
    """The whole sheet."""
    data = rules.data
    return [
        Heading("The battle"),
        *_battle(data),
        Heading("Attacks"),
        _accuracy_table(rules),
        *_attacks(rules),
        Heading("Morale tests"),
        *_morale(rules),
        Heading("Winning"),
        breaking_rule(data),
        *(scenario_rule(data, option.value) for option in SCENARIO.options),
        Heading("Equipment and traits"),
        Text(
            "",
            "A card's numbers already include these, so its Move counts its horses. Command only gives the "
            f"two commander's modifiers in the morale table. {_artillery(data)}",
            Origin.HOUSE,
        ),
        *(
            Text(name, upgrade_text(rules, table, name), rules.origin(table, name))
            for table in ("equipment", "traits")
            for name in getattr(data, table)
        ),
        Heading("Terrain and structures"),
        _building(rules),
        Text(
            "Captured works",
            "A structure serves whoever stands in it: a horde in a captured trench has its armor, and is "
            "harder to strike. None is ever destroyed.",
            Origin.RULING,
        ),
        *(Text(name, terrain_text(rules, name), rules.origin("terrain", name)) for name in data.terrain),
        *(
            Text(
                name,
                f"{structure_cost(rules, name)}. {structure_text(rules, name)}",
                rules.origin("structures", name),
            )
            for name in data.structures
        ),
    ]


def _artillery(data: DamnedData) -> str:
    guns = listed(name for name, kind in data.units.items() if kind.arm == "artillery")
    return f"Artillery means {guns}." if guns else ""


def _building(rules: Rules[DamnedData]) -> Text:
    data = rules.data
    gear, training = (
        listed((name for name, upgrade in table.items() if upgrade.builds), "or") or "nothing"
        for table in (data.equipment, data.traits)
    )
    turns = rules.marked(counted(data.plan.turns, "turn"), "plan", "turns")
    supplies = rules.marked(f"{data.plan.supplies} supplies at {data.points} points", "plan", "supplies")
    return Text(
        "Building",
        f"A builder needs {gear} and {training}, and works on a structure for as many turns as it "
        f"takes. Before the battle a regiment has {turns}, and {supplies}. Supplies that are left can "
        f"be spent in the battle{Origin.RULING.mark}. A builder with no enemy next to it then works, in "
        "place of anything else, on its own tile or one next to it, within the regiment's rows. Pay "
        "when the work begins. Unfinished work keeps, and only one builder works on a tile each "
        f"turn{Origin.HOUSE.mark}.",
    )


def _accuracy_table(rules: Rules[DamnedData]) -> Table:
    chart = accuracy_of(rules.data)
    results = {
        chart.multiplier: f"Critical hit: damage × {chart.multiplier}",
        0: "Miss",
        1: "Direct hit: damage",
    }
    rows = _chart([results[combat.multiplier(chart, face, 0)] for face in _FACES])
    return Table("Accuracy chart", ("D6", "Result"), rows, origin=_origin(rules, "accuracy"))


def morale_table(rules: Rules[DamnedData]) -> Table:
    """What each roll of a morale test does."""
    morale, effects = morale_of(rules.data), rules.data.morale.effects
    results = {
        combat.ROUT: f"Rout: flees for {counted(effects.rout_turns, 'turn')}",
        combat.RETREAT: f"Retreat: flees for {counted(effects.retreat_turns, 'turn')}",
        combat.STUNNED: "Stunned: loses this turn",
        combat.SHAKEN: f"Shaken: next accuracy roll at {signed(effects.shaken)}",
        combat.FINE: "Fine",
    }
    rows = _chart([results[combat.morale_result(morale, face, False)] for face in _FACES])
    origin = max(
        _origin(rules, "morale", "chart"), _origin(rules, "morale", "effects"), key=list(Origin).index
    )
    return Table("Morale chart", ("D6", "Result"), rows, origin=origin)


def _chart(results: list[str]) -> tuple[tuple[str, str], ...]:
    """A result for each face, with runs of one result on one row."""
    return tuple(
        (span(results.index(result) + 1, results.index(result) + results.count(result)), result)
        for result in dict.fromkeys(results)
    )


def _origin(rules: Rules[DamnedData], *path: str) -> Origin:
    """The least official origin of anything under this path."""
    return max((o for key, o in rules.origins.items() if key[: len(path)] == path), key=list(Origin).index)


def _battle(data: DamnedData) -> list[Block]:
    board = data.board
    texts = {
        "Two of a kind": (
            "Two regiments each bring the near half of their map. Two hordes meet on open ground, and the "
            "winner of a roll-off sets up first."
        ),
        "A side's turn": (
            "First its reinforcements come on, on any free tiles of the row at its own edge; they act this "
            "turn. Next any Medic's Tent heals, and then the side tests morale. Last, its units act one at "
            "a time, in any order. Each shoots, or builds, or may move and then strike an enemy next to "
            "it. When both sides have gone, tick a Turn box on a roster."
        ),
        "Moving": (
            "A diagonal step is one tile, for ranges too. A unit has its Move to spend, and entering a "
            "tile takes 1. It may always move one tile, whatever that takes. It passes through friends, "
            "but never enemies. Without a primary structure a tile holds "
            f"{counted(board.capacity, 'unit')}."
        ),
        "Melee": (
            "Only the unit whose turn it is strikes. It rolls one die on the accuracy chart, for its melee "
            "damage. Of two units on a tile, the attacker picks one. Nobody is locked in, so a unit may "
            "walk away freely. Others may shoot into a melee, at no risk to their friends."
        ),
    }
    return [set_up_rule(data), *(Text(title, body, Origin.HOUSE) for title, body in texts.items())]


def _attacks(rules: Rules[DamnedData]) -> list[Block]:
    ruling, house = Origin.RULING.mark, Origin.HOUSE.mark
    sight = rules.marked(counted(rules.data.sight.tiles, "tile"), "sight", "tiles")
    return [
        Text(
            "Damage",
            "Roll a D6 on that chart for each shot or blow. A modified roll counts as 1 to 6, but a "
            f"natural 6 is always a critical{ruling}. Multiply the damage for a critical, and then{ruling} "
            "take off the armor of the target and its structure. A target that is immune takes none. At 0 "
            "HP a unit is destroyed.",
        ),
        Text(
            "Shooting",
            f"The target must be in range and in the shooter's sight ({sight}, or as its card says; centre "
            f"to centre{ruling}). A unit next to an enemy cannot shoot{house}. A turn to reload is a turn "
            f"without firing between shots{ruling}, in which the unit may do anything else. Several shots "
            "all go at one target. A shaken unit's penalty falls on its next die, shot or blow, however "
            "long that takes.",
        ),
        Text(
            "Sight",
            "Units never block it, nor do structures. A ridge can be seen, but nothing beyond it. The "
            "viewer's own tile never blocks, so a unit on a ridge sees down both sides; it sees no further, "
            "and not over another ridge. A forest can be seen into or through while there are fewer than "
            f"{rules.data.sight.forest} forest tiles between. Where the line runs between two tiles, take "
            "the clearer.",
            Origin.RULING,
        ),
    ]


def _morale(rules: Rules[DamnedData]) -> list[Block]:
    morale = rules.data.morale
    steps, reach = morale.steps, morale.reach

    def step(key: str) -> str:
        return rules.marked(getattr(steps, key), "morale", "steps", key)

    factors = {
        f"{step('few')} / {step('many')} allied units destroyed": ("few_lost", "many_lost"),
        "Another unit flees in these tests": ("ally_fled",),
        "A commander was killed": ("commander_killed",),
        f"Outnumbered {step('outnumbered')} / {step('swamped')} times": ("outnumbered", "swamped"),
        "Outnumbering the enemy": ("outnumbering",),
        f"A commander within {rules.marked(reach.commander, 'morale', 'reach', 'commander')}": (
            "commander_near",
        ),
        "Reinforcements arrived": ("reinforced",),
        f"{step('few')} / {step('many')} enemy units destroyed": ("few_destroyed", "many_destroyed"),
    }
    rows = tuple(
        (
            factor,
            " / ".join(
                rules.marked(signed(getattr(morale.modifiers, k)), "morale", "modifiers", k) for k in keys
            ),
        )
        for factor, keys in factors.items()
    )
    levels = " ".join(f"{name}: {experience_text(rules, name).lower()}" for name in rules.data.experience)
    when = (
        "A unit tests if, since its side's last tests, it was damaged, a friend within "
        f"{counted(reach.loss, 'tile')} was destroyed or a commander was killed. It also tests if an "
        "enemy with fear is next to it. Roll a D6, add the modifiers and its experience, and take off "
        f"the highest fear within {counted(reach.fear, 'tile')}. {levels}"
    )
    fleeing = (
        "From this turn on, a fleeing unit only moves, as far as it can toward its own edge, and does not "
        "test. If it must flee from the edge, it is lost. One that never flees is stunned instead."
    )
    note = (
        "This turn means since the side's last tests. Where a line has two steps, only the one reached "
        "counts. To see who is outnumbered, count all the units on the map. Roll all the tests together; "
        f"if any unit flees, read the others' dice again with that modifier.{Origin.RULING.mark}"
    )
    return [
        Text("Testing", when, Origin.HOUSE),
        morale_table(rules),
        Table("Modifiers", ("This turn", "Roll"), rows, note),
        Text("Fleeing", fleeing, Origin.HOUSE),
    ]
