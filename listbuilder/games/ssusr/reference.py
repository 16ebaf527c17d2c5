"""The rules from set-up to victory, in our own words, for one edition and its house rules."""

from collections.abc import Iterator

from listbuilder.core.content import Block, Flowchart, Heading, Step, Table, Text
from listbuilder.core.origin import Origin
from listbuilder.core.rules import Rules
from listbuilder.core.words import counted, inches, listed, signed
from listbuilder.games.ssusr.combat import Profile
from listbuilder.games.ssusr.data import SsusrData

PLAIN = Profile("", "", 0, False, False, False, False, False, 0, 0, ranged_dice=1, close_dice=0, sure_hit=6)
"""A fighter whose class changes no roll."""

_RULING = Origin.RULING.mark
_COMPARISONS = {
    "double": "Double+",
    "higher": "Higher",
    "equal": "Equal",
    "lower": "Lower",
    "half": "Half or less",
}


def reference(rules: Rules[SsusrData]) -> list[Block]:
    """The whole sheet."""
    sections = {
        "Set-up": _set_up,
        "Activating": _activating,
        "Actions": _actions,
        "Attacks": _attacks,
        "Harm and victory": _victory,
        "Classes": _classes,
    }
    return [block for title, section in sections.items() for block in (Heading(title), *section(rules))]


def abilities(rules: Rules[SsusrData], name: str) -> list[str]:
    """What a class can do besides moving and rolling its dice, in a word or two each."""
    kind = rules.data.classes[name]
    words = {
        "totem": "Lends Might",
        "charge": "Charge",
        "defend": "Defend",
        "heal": "Heal",
        "forward": "Forward",
        "melee_bonus": f"{signed(kind.melee_bonus)} in melee",
        "shots_at": f"{signed(kind.shots_at)} to shots at it",
        "melee_at": f"{signed(kind.melee_at)} to melee attacks on it",
        "tireless": "Keeps its actions when harmed",
        "close_dice": f"{kind.close_dice} dice within {_length(rules, 'distances', 'close')}",
    }
    held = {key: word for key, word in words.items() if getattr(kind, key)}
    if kind.sure_hit < PLAIN.sure_hit:
        held["sure_hit"] = f"Shots always hit on {kind.sure_hit}+"
    return [rules.marked(word, "classes", name, key) for key, word in held.items()]


def harm_text(rules: Rules[SsusrData]) -> str:
    """What each number of hits does."""
    stun, wound, kill = (_value(rules, "harm", key) for key in ("stun", "wound", "kill"))
    score = "Hits or margin" if rules.data.melee.opposed else "Hits"
    return f"{score}: {stun} stuns, {wound} wounds, {kill} kills."


def morale_roll(rules: Rules[SsusrData]) -> str:
    """`3D6`, or `3D6+2`."""
    morale = rules.data.morale
    bonus = rules.marked(signed(morale.bonus), "morale", "bonus") if morale.bonus else ""
    return rules.marked(f"{morale.dice}D6", "morale", "dice") + bonus


def _set_up(rules: Rules[SsusrData]) -> Iterator[Block]:
    size, deploy = _length(rules, "board", "size"), _length(rules, "board", "deploy")
    forward = _who(rules, "forward")
    yield Text(
        "",
        f"Use a board {size} square. Roll off, rerolling ties{_RULING}. The winner picks an edge and deploys "
        f"within {deploy} of it; the loser does the same opposite, then goes first with any fighter. "
        + f"{forward} may deploy within {_length(rules, 'board', 'forward_deploy')}. " * bool(forward)
        + f"Measure between base edges{_RULING}.",
    )


def _activating(rules: Rules[SsusrData]) -> Iterator[Block]:
    actions, hurt, run = (_value(rules, "sequence", key) for key in ("actions", "hurt_actions", "run"))
    attacks = "two attacks; the last decides who is next" if rules.data.sequence.two_attacks else "one attack"
    yield Text(
        "",
        f"A fighter has {actions} actions, or {hurt} if stunned, wounded or both{_RULING}. Activating clears "
        f"a stun. It makes at most {rules.marked(attacks, 'sequence', 'two_attacks')}. Your run is up to "
        f"{run} activations, each by a different fighter{_RULING}.",
    )
    yield _who_is_next(rules)
    if rules.data.lists.leader:
        reach = _length(rules, "distances", "leader")
        yield Text(
            "Leader's override",
            f"When the turn passes to you and your leader is within {reach} of the attacked or picked "
            f"fighter, you may instead activate the leader{_RULING} or any friend within {reach} of the "
            f"leader. A dead leader has no successor{_RULING}.",
        )


def _who_is_next(rules: Rules[SsusrData]) -> Flowchart:
    strict, run = rules.data.sequence.only_kills_continue, _value(rules, "sequence", "run")
    failed = (
        "Did it attack and not kill?" if strict else "Did it attack a lower Might, and not wound or kill?"
    )
    exits = (
        {f"Was it killed in its own melee?{_RULING}": "Its killer activates."}
        if rules.data.melee.opposed
        else {}
    )
    exits[rules.marked(failed, "sequence", "only_kills_continue")] = "Its target activates."
    exits[f"Is that {run} in this run, or has everyone gone?"] = "You pick the enemy who activates."
    steps = tuple(Step(asked, "Yes", f"The turn passes. {result}", "No") for asked, result in exits.items())
    return Flowchart(
        "Who activates next", "Your fighter has activated", steps, "Activate another of your fighters"
    )


def _actions(rules: Rules[SsusrData]) -> Iterator[Block]:
    boost = rules.marked(counted(rules.data.modifiers.boost_dice, "die", "dice"), "modifiers", "boost_dice")
    yield Text("Move", "Up to the class's distance, never through a fighter.")
    yield Text("Melee", "Attack an enemy in base contact.")
    yield Text(
        "Shoot", f"Attack the closest visible enemy, at any range{_RULING}, even from base contact{_RULING}."
    )
    yield Text("Boost", f"Add {boost} to an attack later in this activation.")
    if _who(rules, "charge"):
        yield Text("Charge", "Move into base contact and melee, as one action.")
    if _who(rules, "defend"):
        move = _length(rules, "distances", "defend_move")
        yield Text("Defend", f"Move up to {move}, then count as defending until this fighter next activates.")
    if _who(rules, "heal"):
        reach = _length(rules, "distances", "heal")
        yield Text(
            "Heal", f"Remove a wound from another{_RULING} friend within {reach}. It always works{_RULING}."
        )


def _attacks(rules: Rules[SsusrData]) -> Iterator[Block]:
    data, sign = rules.data, rules.origin("melee", "opposed").mark
    rows = [
        ("Hit on", *(rules.marked(f"{getattr(data.to_hit, key)}+", "to_hit", key) for key in _COMPARISONS))
    ]
    if data.melee.opposed:
        pairs = {key: "{} v {}".format(*getattr(data.melee.opposed_dice, key)) for key in _COMPARISONS}
        rows.append(
            ("Melee", *(rules.marked(pair, "melee", "opposed_dice", key) for key, pair in pairs.items()))
        )
    yield Table("", ("Your Might", *_COMPARISONS.values()), tuple(rows))
    hidden, defending = (
        rules.marked(signed(getattr(data.modifiers, key)), "modifiers", key)
        for key in ("hidden", "defending")
    )
    yield Text(
        "Shooting" if data.melee.opposed else f"Shooting and melee{sign}",
        f"Roll the class's dice and count hits. Rolls are at {defending} against a defending target, and "
        f"shots at {hidden} if it is partly hidden; these add up{_RULING}. A natural 6 always hits"
        + ("." if data.melee.opposed else f", in melee too{_RULING}."),
    )
    if data.melee.opposed:
        yield Text(
            f"Melee{sign}",
            "Both sides roll, attacker v defender, and keep their highest die. The attacker's is at "
            f"{defending} against a defending target. The margin harms the loser, attacker or not{_RULING}; "
            f"a tie does nothing. Class extras help either side, Boost only the attacker{_RULING}.",
        )
    yield Text(
        "Sight",
        "Blocking terrain on the line between the centres of two bases hides a target. Low terrain or a "
        "fighter on that line, or blocking terrain at either side of the lane between them, hides part.",
        Origin.RULING,
    )
    if _who(rules, "totem"):
        reach = _length(rules, "distances", "totem")
        harmless = f", and never harm an attacker{_RULING}" * data.melee.opposed
        decides = f"; the Might used also decides who is next{_RULING}" * (
            not data.sequence.only_kills_continue
        )
        yield Text(
            "Totems",
            f"They never move or attack{harmless}. A friend within {reach} of a living Totem may use its "
            f"Might when attacking or attacked. The attacker chooses first{_RULING}{decides}.",
        )


def _victory(rules: Rules[SsusrData]) -> Iterator[Block]:
    morale = rules.data.morale
    roll = morale_roll(rules)
    counts = f"; it counts as wounding{_RULING}" * (not rules.data.sequence.only_kills_continue)
    yield Text(
        "",
        f"{harm_text(rules)} More also kills{_RULING}. A second stun becomes a wound, and clears the "
        f"stun{_RULING}{counts}. A second wound kills.",
    )
    yield Text(
        "Morale test",
        f"When a fighter is killed, its side{_RULING} totals the Might of all its dead (their own, never a "
        f"Totem's{_RULING}) and rolls {roll}. Below that total, it breaks and loses the game; on equal or "
        f"more, play on. A side with no one left, or only Totems, loses{_RULING}.",
    )
    scale = f"At a limit other than {morale.scale} points, multiply the total by {morale.scale} ÷ the limit."
    yield Text("Other sizes", scale, rules.origin("morale", "scale"))


def _classes(rules: Rules[SsusrData]) -> Iterator[Block]:
    data, rows = rules.data, []
    for name, kind in data.classes.items():
        extra = f"+{kind.melee_dice}" if kind.melee_dice else "–"
        melee = extra if data.melee.opposed else data.melee.dice + kind.melee_dice
        figures = {"move": inches(kind.move), "melee_dice": melee, "ranged_dice": kind.ranged_dice or "–"}
        cells = (
            "–" if kind.totem else rules.marked(text, "classes", name, key) for key, text in figures.items()
        )
        rows.append((rules.marked(name, "classes", name, "tier"), *cells, ", ".join(abilities(rules, name))))
    sign = rules.origin("melee", "dice").mark
    yield Table(
        "", ("Class", "Move", f"Melee{sign}", "Shoot", "Rules"), tuple(rows), "Melee and Shoot are in dice."
    )


def _who(rules: Rules[SsusrData], ability: str) -> str:
    return listed(f"{name}s" for name, kind in rules.data.classes.items() if getattr(kind, ability))


def _value(rules: Rules[SsusrData], table: str, key: str) -> str:
    return rules.marked(rules.tree[table][key], table, key)


def _length(rules: Rules[SsusrData], table: str, key: str) -> str:
    return rules.marked(inches(getattr(getattr(rules.data, table), key)), table, key)
