"""The rules from set-up to victory, in our own words, with every number from the rules value."""

from collections.abc import Iterable
from itertools import groupby

from listbuilder.core.content import Block, Heading, Table, Text
from listbuilder.core.origin import Origin
from listbuilder.core.rules import Rules
from listbuilder.core.words import counted, inches, listed
from listbuilder.games.fubar_vsf.data import NO_SAVE, FubarData, Mishap
from listbuilder.games.fubar_vsf.wording import effects_text, ordinal, save_text

FubarRules = Rules[FubarData]
_HOUSE, _RULING = Origin.HOUSE.mark, Origin.RULING.mark


def sheet(rules: FubarRules) -> list[Block]:
    """The reference sheet."""
    data, marked = rules.data, rules.marked
    plain, run = data.scenarios["plain"], data.scenarios["tripod run"]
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
    saves = ", ".join(f"{name} {armour_save(rules, name)}" for name in data.armour)
    return [
        Heading("The turn"),
        Text(
            "Set-up",
            f"A table {inches(plain.width)} by {inches(plain.depth)}; deploy within {inches(plain.deploy)} "
            "of opposite long edges.",
            Origin.HOUSE,
        ),
        Text(
            "Initiative",
            "Roll off with a D6, again on a tie. The winner rolls for one unit after another until one "
            "fails; then play passes over, and back, until every unit has had one try. A 6 always succeeds; "
            "a 1 never.",
        ),
        Text(
            "Activation",
            f"{_signed(rules, 'activation', 'suppressed')} for each suppressed figure (they then recover), "
            f"{_signed(rules, 'activation', 'straggler')} for each over "
            f"{_length(rules, 'activation', 'coherency')} from its unit, "
            f"{_signed(rules, 'activation', 'unseen')} with no enemy in sight. A unit that fails is on "
            f"guard{_RULING}, and withdraws {_length(rules, 'moves', 'withdraw')} if over half its figures "
            "are lost.",
        ),
        Table("", ("Level", "Activation", "Expertise", "Most suppressed"), levels),
        _actions(rules),
        Heading("Fighting"),
        Text(
            "Fire",
            "A D6 for each Fire Point hits on Expertise; a unit may split its fire. "
            f"{_signed(rules, 'fire', 'long_range')} beyond half range. Cover adds to the roll needed, up to "
            f"6+: {covers}. Suppressed figures cannot fire.",
        ),
        Text(
            "Hits",
            f"Saves: {saves}. The target takes each unsaved hit as a casualty or, up to its limit, as "
            "suppression.",
        ),
        Text(
            "Area cover",
            f"It blocks sight. Fire passes in or out within {_length(rules, 'area_cover', 'edge')} of its "
            f"edge, and carries {_length(rules, 'area_cover', 'inside')} inside it.",
        ),
        Text(
            "Close combat",
            f"One die a figure on Expertise, both sides at once{_RULING}, with no cover and no "
            "suppression. It goes on each turn, in place of both units' activations.",
        ),
        Heading("Machines"),
        Text(
            "Vehicles and flyers",
            "Stand and aim, fire at half speed, move at full speed, or guard. Roll for Damage for each "
            "unsaved hit, and for Breakdown on an activation roll of 1, which fails.",
            Origin.HOUSE,
        ),
        vehicle_tables(rules),
        Text("Tripods", f"{tripod_fire(rules)} {tripod_damage(rules)}"),
        event_table(rules),
        Heading("Winning"),
        Text(
            "A plain battle",
            f"It ends after a turn in which a force has lost over {data.victory.broken:.0%} of its points, "
            f"or after {counted(plain.turns, 'turn')}. The smaller share lost wins. Squads count by the "
            f"figure, and an immobilised or disarmed machine as {data.victory.crippled:.0%} lost.",
            Origin.HOUSE,
        ),
        Text(
            "The Tripod's run",
            f"A Tripod must cross {inches(run.depth)} of table and leave by the far edge within "
            f"{counted(run.turns, 'turn')}.",
            Origin.HOUSE,
        ),
    ]


def armour_save(rules: FubarRules, name: str) -> str:
    """The save that this armour gives."""
    save = rules.data.armour[name]
    return save_text(save) if save >= NO_SAVE else rules.marked(save_text(save), "armour", name)


def moves(rules: FubarRules) -> Text:
    """How far figures go with each action."""
    others = (f"{name} {_length(rules, 'moves', name)}" for name in ("run", "weave", "assault"))
    return Text("Walk", f"{_length(rules, 'moves', 'walk')}, {', '.join(others)}.")


def _actions(rules: FubarRules) -> Table:
    """What a unit on foot can do when it activates."""
    rows = (
        ("Walk", _length(rules, "moves", "walk"), "Fire small arms"),
        ("Run", _length(rules, "moves", "run"), "No fire"),
        ("Weave", _length(rules, "moves", "weave"), "Light cover; no fire"),
        ("Go to ground", _length(rules, "moves", "ground"), "Cover a step better; no fire"),
        ("Aimed fire", "–", f"Fire at {_signed(rules, 'fire', 'aimed')}"),
        ("On guard", "–", "Fire once at an enemy coming into sight"),
        ("Assault", _length(rules, "moves", "assault"), "Close combat"),
    )
    return Table("Actions", ("Action", "Move", "Then"), rows)


def vehicle_tables(rules: FubarRules, breakdown: bool = True) -> Table:
    """Damage, Catastrophe and Breakdown, side by side."""
    data = rules.data
    rows = tuple(
        (
            face,
            effects_text(data, data.damage[face]),
            effects_text(data, data.catastrophe[face]),
            _mishap(data, data.breakdown[face]),
        )
        for face in sorted(data.damage)
    )
    header = ("D6", f"Damage{_HOUSE}", f"Catastrophe{_HOUSE}", f"Breakdown{_HOUSE}")
    columns = 4 if breakdown else 3
    return Table("", header[:columns], tuple(row[:columns] for row in rows))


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
    return Table("Event table: on an activation roll of 1", ("D6", "Event", "Effect"), rows, note)


def tripod_fire(rules: FubarRules) -> str:
    """What a Tripod may fire at each speed."""

    def systems(pace: str) -> str:
        return rules.marked(
            counted(getattr(rules.data.tripod.systems, pace), "system"), "tripod", "systems", pace
        )

    return (
        f"Still: {systems('still')} at {_signed(rules, 'tripod', 'aimed')}. "
        f"Up to {_length(rules, 'tripod', 'half_speed')}: {systems('half_speed')}. "
        f"Up to {_length(rules, 'tripod', 'full_speed')}: {systems('full_speed')}. No turning circle."
    )


def tripod_damage(rules: FubarRules) -> str:
    """How a Tripod reads the Damage table."""
    tripod = rules.data.tripod
    runs = groupby(sorted(tripod.reroll), key=tripod.reroll.__getitem__)
    reroll = ", ".join(f"{_faces(faces)} counts as {result}" for result, faces in runs)
    endures = tripod.endures
    sentences = {
        "ignores": f"Ignores {listed(tripod.ignores)} results." if tripod.ignores else "",
        "reroll": f"Reroll a {tripod.rerolled} for Damage: {reroll}.",
        "critical": f"Damage {tripod.critical.damage} then Catastrophe {tripod.critical.catastrophe} "
        "destroys it.",
        "endures": f"The {ordinal(endures.steering)} steering result: no more turns. "
        f"The {ordinal(endures.immobilised)} immobilised: no more moves. "
        f"Wrecked or destroyed: {wrecked_steps(endures.wrecked, tripod.half_speed)}",
    }
    changed = rules.overrides.get("tripod") or {}
    return " ".join(
        text + (_HOUSE if any(str(key).startswith(topic) for key in changed) else "")
        for topic, text in sentences.items()
        if text
    )


def wrecked_steps(steps: int, half_speed: float) -> str:
    """What each wrecked result does to a machine that outlives the first."""
    early = ("1st, a random weapon is lost", f"2nd, {inches(half_speed)} at most")[: steps - 1]
    return "; ".join((*early, f"{ordinal(steps)}, destroyed."))


def _mishap(data: FubarData, mishap: Mishap) -> str:
    text = effects_text(data, mishap.effects)
    return f"{mishap.name}: {text[0].lower()}{text[1:]}" if mishap.name else text


def _faces(faces: Iterable[str]) -> str:
    first, *rest = faces
    return f"{first}-{rest[-1]}" if rest else first


def _signed(rules: FubarRules, section: str, key: str) -> str:
    return rules.marked(f"{getattr(getattr(rules.data, section), key):+d}", section, key)


def _length(rules: FubarRules, section: str, key: str) -> str:
    return rules.marked(inches(getattr(getattr(rules.data, section), key)), section, key)
