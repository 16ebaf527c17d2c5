"""The odds calculator: an attack's options, its exact outcomes, and the working."""

from collections.abc import Sequence

from listbuilder.core.errors import ListbuilderError
from listbuilder.core.forms import Field, Flag, Option, PickOne, filled
from listbuilder.core.game import Odds
from listbuilder.core.roster import Roster, Unit, Values
from listbuilder.core.rules import Rules
from listbuilder.core.words import counted, inches, listed, percent
from listbuilder.games.ssusr import combat
from listbuilder.games.ssusr.archetype_checks import require_archetype
from listbuilder.games.ssusr.archetype_words import archetype_field
from listbuilder.games.ssusr.archetypes import fighter_rules, picked, side_rules
from listbuilder.games.ssusr.attacks import combat_of, profile_of
from listbuilder.games.ssusr.combat import OUTCOMES, STATES, STUNNED, Attack
from listbuilder.games.ssusr.data import SsusrData, class_of, might_of

_COMPARED = ("double or more", "higher", "equal", "lower", "half or less")
_SIDES = ("attacker", "target")

Lists = tuple[Roster, Roster]
"""The attacker's list and the target's."""


def attack_form(rules: Rules[SsusrData], attacker: Unit | None, lists: Lists) -> Sequence[Field]:
    """The options of an attack by this fighter, or by any."""
    data = side_rules(rules, lists[0]).data
    kind = data.class_named(class_of(attacker)) if attacker else None
    shoots = kind is None or kind.ranged_dice > 0
    attacks = [Option("melee", "In base contact", label="Melee")]
    if shoots:
        attacks.append(Option("ranged", "A shot at the closest visible enemy", label="Ranged"))
    default = "ranged" if kind and shoots else "melee"
    modifiers = data.modifiers
    fields: list[Field] = [
        PickOne(key="attack", label="Attack", options=tuple(attacks), default=default, switches=True),
        Flag(key="boost", label="Boosted", hint=f"The attacker rolls {_dice(modifiers.boost_dice)} more"),
    ]
    if shoots:
        fields.append(Flag(key="cover", label="Target partly hidden", hint=f"{modifiers.hidden:+} to shots"))
    fields.append(Flag(key="defending", label="Target defending", hint=f"{modifiers.defending:+} to attacks"))
    if kind is None or kind.close_dice:
        label = f"Within {inches(data.distances.close)}"
        fields.append(Flag(key="close", label=label, hint="A Gunslinger shoots with more dice"))
    states = tuple(Option(state, label=state.replace("-", " and ").capitalize()) for state in STATES)
    for who in ("target", "attacker"):
        hint = f"The {who}'s state before the activation"
        fields.append(
            PickOne(key=f"{who}_state", label=f"The {who} is", hint=hint, options=states, default=STATES[0])
        )
    if attacker is None:  # Units that belong to no list.
        fields += [archetype_field(data, f"{who}_archetype", f"The {who}'s archetype") for who in _SIDES]
    return fields


def odds(rules: Rules[SsusrData], attacker: Unit, target: Unit, options: Values, lists: Lists) -> Odds:
    """What one attack does to each fighter."""
    numbers = combat_of(rules.data)
    lists = (
        _with_archetype(rules, lists[0], options, "attacker"),
        _with_archetype(rules, lists[1], options, "target"),
    )
    ours = profile_of(fighter_rules(side_rules(rules, lists[0]), attacker), class_of(attacker))
    theirs = profile_of(fighter_rules(side_rules(rules, lists[1]), target), class_of(target))
    usual = filled(attack_form(rules, None, lists), {}) | filled(attack_form(rules, attacker, lists), {})
    chosen = usual | dict(options)
    ranged = bool(_index(("melee", "ranged"), chosen["attack"], "attack"))
    target_state = _index(STATES, chosen["target_state"], "state")
    attacker_state = _index(STATES, chosen["attacker_state"], "state")
    if ours.totem:
        raise ListbuilderError(f"the {ours.name} class cannot attack: choose another attacker")
    if ranged and not ours.ranged_dice:
        raise ListbuilderError(f"the {ours.name} class cannot shoot: choose a melee attack")

    row = combat.compare(might_of(attacker), might_of(target))
    boost, defending, cover, close = (bool(chosen[key]) for key in ("boost", "defending", "cover", "close"))
    if ranged:
        attack = combat.ranged_attack(numbers, ours, theirs, row, boost, defending, cover, close)
    else:
        attack = combat.melee_attack(numbers, ours, theirs, row, boost, defending)
    suffered, taken = combat.chances(numbers, attack, target_state, attacker_state & ~STUNNED)

    passes = sum(p for result, p in enumerate(suffered) if combat.hands_over(numbers, row, result))
    working = [
        f"Might {might_of(attacker)} against {might_of(target)} is {_COMPARED[row]}.",
        _rolled(attack),
        f"The chance of handing over the turn is {percent(float(passes))}."
        if passes
        else "It cannot hand over the turn.",
    ]
    for who, roster in zip(_SIDES, lists, strict=True):
        if found := picked(rules, roster):
            working.append(f"The {who} has the {found[0]} archetype (house rule), and that is counted.")
    if cover and not ranged:
        working.append("Cover does not count in melee.")
    if target_state:
        working.append("Outcomes are what this attack adds: a second stun wounds, and a second wound kills.")
    if attacker_state & STUNNED:
        working.append("The attacker's stun is cleared as it activates.")
    if attacker_state and boost and not ours.tireless and rules.data.sequence.hurt_actions < 2:
        working.append("On the table, a stunned or wounded fighter has no action to spare for a Boost.")
    outcomes = {"target": suffered, "attacker": taken}
    return Odds({who: dict(zip(OUTCOMES, p, strict=True)) for who, p in outcomes.items()}, " ".join(working))


def _with_archetype(rules: Rules[SsusrData], roster: Roster, options: Values, who: str) -> Roster:
    """The list, with any archetype that the options give it."""
    if name := options.get(f"{who}_archetype"):
        roster = roster.with_values({"archetype": name})
    require_archetype(rules, roster, f"the {who}")
    return roster


def _index(known: Sequence[str], value: object, what: str) -> int:
    if value not in known:
        raise ListbuilderError(f"there is no {what} “{value}”: use {listed(known, 'or')}")
    return known.index(value)


def _dice(count: int) -> str:
    return counted(count, "die", "dice")


def _rolled(attack: Attack) -> str:
    if not attack.opposed:
        return f"Roll {_dice(attack.dice)}, hitting on {attack.needs}{'+' if attack.needs < 6 else ''}."
    ours, theirs = (
        _dice(dice) + (f" ({bonus:+})" if bonus else "")
        for dice, bonus in ((attack.dice, attack.bonus), (attack.target_dice, attack.target_bonus))
    )
    return f"Roll {ours} against the target's {theirs}; the highest wins."
