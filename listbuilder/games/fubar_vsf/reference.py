"""The rules from set-up to victory, in our own words, with every number from the rules value."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import groupby

from listbuilder.core.content import Block, Heading, Table, Text
from listbuilder.core.origin import Origin, set_apart
from listbuilder.core.rules import Rules
from listbuilder.core.words import counted, inches, listed, signed
from listbuilder.games.fubar_vsf.data import NO_SAVE, Endures, FubarData, TripodRules
from listbuilder.games.fubar_vsf.scenarios import SCENARIO, scenario_rule
from listbuilder.games.fubar_vsf.wording import effects_text, ordinal, save_text

FubarRules = Rules[FubarData]
_HOUSE, _RULING = Origin.HOUSE.mark, Origin.RULING.mark


def sheet(rules: FubarRules) -> list[Block]:
    """The reference sheet."""
    data, marked = rules.data, rules.marked
    plain = data.scenarios["plain"]
    levels = tuple(
        (
            name,
            marked(f"{level.activation}+", "levels", name, "activation"),
            marked(f"{level.expertise}+", "levels", name, "expertise"),
            marked(level.suppression, "levels", name, "suppression"),
        )
        for name, level in data.levels.items()
    )
    covers = listed((marked(f"{step} {adds}", "cover", step) for step, adds in data.cover), "or")
    saves = ", ".join(f"{name} {set_apart(armour_save(rules, name))}" for name in data.armour)
    return [
        Heading("The turn"),
        Text(
            "Set-up",
            f"Use a table {inches(plain.width)} by {inches(plain.depth)}, and deploy within "
            f"{inches(plain.deploy)} of opposite long edges. The winner of a D6 roll-off deploys all its "
            "units first. Measure between the nearest bases, and see from centre to centre. Units pass "
            "through one another and block no sight.",
            Origin.HOUSE,
        ),
        Text(
            "Initiative",
            "Each turn, both players roll a D6, and again on a tie. The winner tries to activate one unit "
            "after another. When one fails, play passes to the other player, and so on. The turn ends when "
            "every unit has had one try.",
        ),
        Text(
            "Activation",
            "Roll a D6. On its Activation or more, the unit takes one action. A 6 always succeeds, and a 1 "
            f"always fails. The roll is at {_signed(rules, 'activation', 'suppressed')} for each suppressed "
            f"figure (they then recover), {_signed(rules, 'activation', 'straggler')} for each over "
            f"{_length(rules, 'activation', 'coherency')} from its unit, and "
            f"{_signed(rules, 'activation', 'unseen')} with no enemy in sight. A unit that fails is on "
            f"guard{_RULING}. If it is on foot and has lost over half its figures, it also withdraws "
            f"{_length(rules, 'moves', 'withdraw')} towards its own edge.",
        ),
        Table("", ("Level", "Activation", "Expertise", "Most suppressed"), levels),
        actions_table(rules),
        Text(
            "On guard",
            "When an enemy moves from outside a guard's sight or range and ends within both, the guard may "
            "fire all it has at it, unaimed, before that enemy fires or fights. The guard ends once it has "
            "fired, when it is held in close combat, or at its next activation roll. That roll also ends "
            "weaving and going to ground.",
            Origin.RULING,
        ),
        Heading("Fighting"),
        Text(
            "Fire",
            "Roll a D6 for each Fire Point (FP). Each die that reaches the firer's Expertise hits. The "
            f"roll is at {_signed(rules, 'fire', 'long_range')} beyond half range. Cover adds to the roll "
            f"needed, up to 6+: {covers}. A unit may split its fire, and suppressed figures cannot fire. A "
            f"gun team fires only its gun, and only with the crew that it needs{_RULING}.",
        ),
        Text(
            "Hits",
            f"The target rolls a D6 for each hit, and its Save or more cancels it ({saves}). On foot, its "
            "player takes each unsaved hit as a casualty or, up to its level's limit, as a suppressed "
            "figure. Figures with a special weapon, a leader and a gun's crew are the last to take "
            f"them{_RULING}.",
        ),
        Text(
            "Area cover",
            "Woods and rubble block sight. Fire passes in or out only for a unit within "
            f"{_length(rules, 'area_cover', 'edge')} of the edge, and carries "
            f"{_length(rules, 'area_cover', 'inside')} inside. A unit is in the area if its centre is.",
        ),
        Text(
            "Cover",
            "Light cover is woods, touching a hedge, or weaving. Medium cover is rubble, which stands for "
            "ruins too. Going to ground is a step better, so heavy cover is a unit gone to ground in "
            "rubble. A weapon that ignores cover ignores weaving and going to ground too. Buildings and "
            "walls give no cover: they block sight and movement. Nothing slows a move.",
            Origin.HOUSE,
        ),
        Text(
            "Close combat",
            f"Both sides roll at once{_RULING}, one die a figure, hitting on Expertise. Saves count, but "
            "there is no cover, and no hit can be taken as suppression. A further round is fought each "
            "turn, in place of both units' activations. Either player may call it, without a roll, and "
            f"then goes on playing{_RULING}.",
        ),
        Text(
            "Assaults",
            "Only figures on foot can assault. They go in a straight line, at any enemy but a flyer or one "
            "that is already fighting. A machine fights back with its Melee dice. Nobody leaves the fight, "
            f"or fires into or out of it, until one unit is destroyed.{_never_held(data)}",
            Origin.RULING,
        ),
        Heading("Machines"),
        Text(
            "Vehicles and flyers",
            f"As its action, one may stand and fire at {signed(data.fire.aimed)}, make a half move and "
            "fire, make a full move, or go on guard. To move, it turns first, as far as its record sheet "
            "allows, and then goes straight ahead. A turn on the spot is a move. There are no fire arcs: "
            "each of the crew fires one weapon, in any direction. Suppression hinders its next activation "
            "roll, and until then stops its guard fire. Suppression beyond its boxes is ignored. A flyer "
            "passes and sees over all terrain, and has no cover.",
            Origin.HOUSE,
        ),
        small_arms(data),
        *damage_tables(rules),
        Text(
            "Results",
            "For a weapon destroyed, roll a die to pick among those that still work. A crew hit takes one "
            "of the crew, and with none left the machine is destroyed. With its steering broken it cannot "
            "turn, and immobilised it cannot move. Wrecked or destroyed, it leaves the table. Where a "
            "record sheet has several boxes for a result, only the last has the full effect.",
            Origin.HOUSE,
        ),
        breakdown_table(rules),
        Text(
            "",
            "Unless it says otherwise, the activation has failed. A move stops at anything in its way, and "
            "an immobilised machine stays put. A Tripod rolls for an Event instead.",
            Origin.HOUSE,
        ),
        Text("Tripods", f"How far one moves decides how much it fires. {tripod_fire(rules)}"),
        Text(
            "Systems",
            "Each of a Tripod's weapon lines is one system, and 2 × 3 means two pods of 3 FP. Each pod or "
            "launcher may have its own target. A Tripod turns any way and then moves straight. On guard it "
            "fires as when still, but unaimed. A weapon that fires every 2nd turn rests for the turn after "
            "any shot. Foot targets are squads and gun teams, never a machine's crew.",
            Origin.RULING,
        ),
        Text("Tripod damage", tripod_damage(rules)),
        event_table(rules),
        Heading("Winning"),
        *(scenario_rule(rules, option.value) for option in SCENARIO.options),
    ]


def _never_held(data: FubarData) -> str:
    names = listed((name for name, kind in data.kinds.items() if kind.unstoppable), "or")
    return (
        f" A {names} is never held: after one round both units are free, and fire and are fired at as usual."
        if names
        else ""
    )


def small_arms(data: FubarData) -> Text:
    """What they can do to a machine."""
    rule = data.small_arms
    need = "a 6" if rule.hit == 6 else f"{rule.hit}+ at best"
    return Text(
        "Small arms",
        f"Small arms, and the blows of figures, hit an armoured machine only on {need}. Its save "
        f"against them is {rule.save} better, to 2+ at most, and its record sheet calls that its Rifle "
        "save.",
        Origin.HOUSE,
    )


def armour_save(rules: FubarRules, name: str) -> str:
    """The save that this armour gives."""
    save = rules.data.armour[name]
    return save_text(save) if save >= NO_SAVE else rules.marked(save_text(save), "armour", name)


def actions_table(rules: FubarRules) -> Table:
    """What a unit on foot can do when it activates."""
    rows = (
        ("Walk", _length(rules, "moves", "walk"), "Fire small arms"),
        ("Run", _length(rules, "moves", "run"), "No fire"),
        ("Weave", _length(rules, "moves", "weave"), "Light cover; no fire"),
        ("Go to ground", _length(rules, "moves", "ground"), "Cover a step better; no fire"),
        ("Aimed fire", "–", f"Fire at {_signed(rules, 'fire', 'aimed')}"),
        ("On guard", "–", "One shot as an enemy appears"),
        ("Assault", _length(rules, "moves", "assault"), "Close combat"),
    )
    return Table("Actions", ("Action", "Move", "Then"), rows)


def damage_tables(rules: FubarRules) -> tuple[Table, Table]:
    """Damage, and Catastrophe."""
    damage, catastrophe = (
        {int(face): effects_text(rules.data, effects) for face, effects in table.items()}
        for table in (rules.data.damage, rules.data.catastrophe)
    )
    return _two_tables(damage, catastrophe, "")


def _two_tables(damage: Mapping[int, str], catastrophe: Mapping[int, str], note: str) -> tuple[Table, Table]:
    def rows(results: Mapping[int, str]) -> tuple[tuple[str, str], ...]:
        runs = groupby(sorted(results), key=results.__getitem__)
        return tuple((_faces(map(str, faces)), result) for result, faces in runs)

    return (
        Table("Damage: for each unsaved hit", ("D6", "Damage"), rows(damage), note, Origin.HOUSE),
        Table("Catastrophe: only when sent here", ("D6", "Catastrophe"), rows(catastrophe), "", Origin.HOUSE),
    )


def tripod_damage_tables(rules: FubarRules) -> tuple[Table, Table]:
    """Damage and Catastrophe as a Tripod reads them."""
    data, tripod = rules.data, rules.data.tripod

    def read(effects: Sequence[str]) -> str:
        felt = ["wrecked" if e == "destroyed" else e for e in effects if e not in tripod.ignores]
        return effects_text(data, felt) if felt or not effects else "Ignored"

    damage = {int(face): read(effects) for face, effects in data.damage.items()}
    damage[tripod.rerolled] = f"Reroll: {_rerolls(tripod)}"
    catastrophe = {int(face): read(effects) for face, effects in data.catastrophe.items()}
    critical = tripod.critical
    leading = [int(face) for face, effects in data.damage.items() if "catastrophe" in effects]
    if critical.damage in leading:
        # Other lines, or events, may lead to this table without being the critical pair.
        only = len(leading) == 1 and not any("catastrophe" in e.effects for e in tripod.events.values())
        otherwise = (
            ""
            if only
            else f" after Damage {critical.damage}; else {catastrophe[critical.catastrophe].lower()}"
        )
        catastrophe[critical.catastrophe] = f"Critical hit: destroyed{otherwise}"
    ours = any(_changed(rules, topic) for topic in ("ignores", "reroll", "critical"))
    note = "" if ours else "What it ignores, the reroll and the critical hit are the author's."
    return _two_tables(damage, catastrophe, note)


def breakdown_table(rules: FubarRules) -> Table:
    """What befalls any other machine on an activation roll of 1."""
    table = rules.data.breakdown
    rows = tuple(
        (face, table[face].name, effects_text(rules.data, table[face].effects)) for face in sorted(table)
    )
    title = "Breakdown: on an activation die of 1"
    return Table(title, ("D6", "Breakdown", "Effect"), rows, origin=Origin.HOUSE)


def event_table(rules: FubarRules) -> Table:
    """What befalls a Tripod on an activation roll of 1."""
    events = rules.data.tripod.events
    rows = tuple(
        (
            face,
            rules.marked(events[face].name, "tripod", "events", face, "name"),
            rules.marked(effects_text(rules.data, events[face].effects), "tripod", "events", face, "effects"),
        )
        for face in sorted(events)
    )
    note = f"Unless it says otherwise, the activation has failed.{_RULING}"
    return Table("Event table: on an activation die of 1", ("D6", "Event", "Effect"), rows, note)


def tripod_fire(rules: FubarRules) -> str:
    """What a Tripod may fire at each speed."""

    def systems(pace: str) -> str:
        return rules.marked(
            counted(getattr(rules.data.tripod.systems, pace), "system"), "tripod", "systems", pace
        )

    return (
        f"Still: {systems('still')} at {_signed(rules, 'tripod', 'aimed')}. Up to "
        f"{_length(rules, 'tripod', 'half_speed')}: {systems('half_speed')}. Up to "
        f"{_length(rules, 'tripod', 'full_speed')}: {systems('full_speed')}. No turning circle."
    )


def tripod_damage(rules: FubarRules) -> str:
    """How a Tripod reads the Damage table."""
    tripod = rules.data.tripod
    sentences = {
        "ignores": f"A Tripod ignores {listed(tripod.ignores)} results." if tripod.ignores else "",
        "reroll": f"Reroll a {tripod.rerolled} for Damage: {_rerolls(tripod)}.",
        "critical": f"Damage {tripod.critical.damage} then Catastrophe {tripod.critical.catastrophe} "
        "destroys it.",
    }
    told = (text + _changed(rules, topic) for topic, text in sentences.items() if text)
    return " ".join((*told, f"Any other destroyed result counts as wrecked{_RULING}.", tripod_steps(rules)))


def tripod_steps(rules: FubarRules) -> str:
    """What a Tripod's steering, immobilised and wrecked results come to."""
    tripod = rules.data.tripod
    speed = inches(tripod.half_speed) + (_changed(rules, "half_speed") or _RULING)
    return damage_steps(tripod.endures, speed) + _changed(rules, "endures")


def damage_steps(endures: Endures, half_speed: str) -> str:
    """What a machine's steering, immobilised and wrecked results come to."""

    def last(count: int, result: str) -> str:
        return f"{ordinal(count)} {result}" if count > 1 else result.capitalize()

    wrecked = "Wrecked: out of the battle."
    if endures.wrecked > 1:
        early = ("1st, a random weapon is lost", f"2nd, moves {half_speed} at most")[: endures.wrecked - 1]
        wrecked = f"Wrecked: {'; '.join(early)}; {ordinal(endures.wrecked)}, destroyed."
    return (
        f"{last(endures.steering, 'steering broken')}: no more turns. "
        f"{last(endures.immobilised, 'immobilised')}: no more moves. {wrecked}"
    )


def _changed(rules: FubarRules, topic: str) -> str:
    """The house mark, if a player has changed this part of the Tripod rules."""
    return _HOUSE if any(str(key).startswith(topic) for key in rules.overrides.get("tripod") or {}) else ""


def _rerolls(tripod: TripodRules) -> str:
    runs = groupby(sorted(tripod.reroll), key=tripod.reroll.__getitem__)
    return ", ".join(f"{_faces(faces)} is a {result}" for result, faces in runs)


def _faces(faces: Iterable[str]) -> str:
    first, *rest = faces
    return f"{first}-{rest[-1]}" if rest else first


def _signed(rules: FubarRules, section: str, key: str) -> str:
    return rules.marked(signed(getattr(getattr(rules.data, section), key)), section, key)


def _length(rules: FubarRules, section: str, key: str) -> str:
    return rules.marked(inches(getattr(getattr(rules.data, section), key)), section, key)
