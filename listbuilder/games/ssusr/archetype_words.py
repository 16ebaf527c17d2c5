"""An archetype's perk and drawback as sentences. They are made from its values, so they follow any change."""

from collections.abc import Iterator

from listbuilder.core.content import Text
from listbuilder.core.forms import Option, PickOne
from listbuilder.core.origin import Origin
from listbuilder.core.roster import Roster
from listbuilder.core.rules import Rules
from listbuilder.core.words import counted, inches, listed, plural, signed
from listbuilder.games.ssusr.archetypes import affected, classes_among, own_rules, picked
from listbuilder.games.ssusr.data import TIERS, Archetype, Effect, SsusrData

_GAINED = {
    "charge": "may Charge",
    "defend": "may Defend",
    "heal": "may Heal",
    "forward": "may deploy forward",
    "tireless": "lose no actions to stuns or wounds",
}
_LOST = {
    "charge": "cannot Charge",
    "defend": "cannot Defend",
    "heal": "cannot Heal",
    "forward": "cannot deploy forward",
    "tireless": "lose actions to stuns and wounds",
}


def texts(data: SsusrData, archetype: Archetype) -> tuple[Text, Text]:
    """The perk and the drawback."""
    return (
        Text("Perk", sentence(data, archetype.perk), Origin.HOUSE),
        Text("Drawback", sentence(data, archetype.drawback), Origin.HOUSE),
    )


def in_brief(data: SsusrData, archetype: Archetype) -> str:
    """`Perk: ... Drawback: ...`."""
    return " ".join(f"{text.title}: {text.body}" for text in texts(data, archetype))


def picked_text(rules: Rules[SsusrData], roster: Roster) -> Text | None:
    """The list's archetype in one paragraph, if it has one."""
    found = picked(rules, roster)
    if found is None:
        return None
    return Text(f"{found[0]} archetype", in_brief(own_rules(rules, roster).data, found[1]), Origin.HOUSE)


def archetype_field(data: SsusrData, key: str, label: str, default: str = "") -> PickOne:
    """The choice of an archetype, or none."""
    options = [Option("", "The author's game, with no rule of your own", label="None")]
    for name, archetype in data.archetypes.items():
        suits = f"{archetype.summary.rstrip('.')}. " if archetype.summary else ""
        hint = f"{suits}{in_brief(data, archetype)} {weak_limit(data)}."
        options.append(Option(name, hint, Origin.HOUSE, archetype.emblem))
    hint = "A perk and a drawback for one side, by a house rule"
    return PickOne(
        key=key, label=label, hint=hint, origin=Origin.HOUSE, options=tuple(options), default=default
    )


def weak_limit(data: SsusrData) -> str:
    """The rule that every archetype carries."""
    most = data.lists.weak_max
    return f"At most {counted(most, 'fighter')} of Might 1" if most else "No fighter of Might 1"


def sentence(data: SsusrData, effect: Effect) -> str:
    """All that an effect does."""
    clauses = []
    if (deeds := list(_of_fighters(effect))) and affected(data, effect):
        clauses.append(f"{_who(data, effect.fighters, 'and') or 'its fighters'} {_joined(deeds)}")
    if deeds := list(_of_warband(data, effect)):
        clauses.append(f"the warband {listed(deeds)}")
    text = ", and ".join(clauses) or "none"
    return f"{text[0].upper()}{text[1:]}."


def trait_text(data: SsusrData, name: str) -> str:
    """What a scar or an honour does."""
    effect = Effect(**data.campaign.traits[name].model_dump())
    return f"Such fighters {_joined(list(_of_fighters(effect)) or ['fight as before'])}."


def _of_fighters(effect: Effect) -> Iterator[str]:
    if effect.move:
        yield f"move {inches(abs(effect.move))} {'further' if effect.move > 0 else 'less'}"
    if effect.shoots:
        yield f"shoot with {counted(max(effect.shoots + effect.ranged_dice, 1), 'die', 'dice')}"
    elif effect.ranged_dice:
        yield f"roll {_more(effect.ranged_dice)} when shooting"
    melee = [_more(effect.melee_dice)] if effect.melee_dice else []
    melee += [f"at {signed(effect.melee_bonus)}"] if effect.melee_bonus else []
    if melee:
        yield f"roll {' '.join(melee)} in melee"
    yield from (_GAINED[ability] for ability in effect.gains if ability not in effect.loses)
    yield from (_LOST[ability] for ability in effect.loses)
    for modifier, verb in ((effect.shots_at, "shoot"), (effect.melee_at, "hit in melee")):
        if modifier:
            yield f"are {'harder' if modifier < 0 else 'easier'} to {verb} ({signed(modifier)})"


def _of_warband(data: SsusrData, effect: Effect) -> Iterator[str]:
    if effect.run:
        yield f"has runs of up to {counted(max(data.sequence.run + effect.run, 1), 'activation')}"
    if effect.morale:
        yield f"rolls for morale at {signed(effect.morale)}"
    if effect.min_fighters:
        yield f"needs at least {counted(effect.min_fighters, 'fighter')}"
    if effect.max_fighters:
        yield f"has at most {counted(effect.max_fighters, 'fighter')}"
    if names := _who(data, effect.never_takes, "or"):
        yield f"takes no {names}"


def _who(data: SsusrData, names: tuple[str, ...], last: str) -> str:
    """`Basic fighters and Snipers`, less any class that the edition lacks."""
    tiers = [tier for tier in TIERS if tier.casefold() in (name.strip().casefold() for name in names)]
    classes = [name for name in classes_among(data, names) if data.classes[name].tier not in tiers]
    return listed([*map(plural, classes), *(f"{tier} fighters" for tier in tiers)], last)


def _joined(deeds: list[str]) -> str:
    *most, last = deeds
    return f"{', '.join(most)}, and {last}" if len(most) > 1 else listed(deeds)


def _more(dice: int) -> str:
    return f"{abs(dice)} {'more' if dice > 0 else 'fewer'} {'die' if abs(dice) == 1 else 'dice'}"
