"""The rules value and a list's fighters, as combat.py wants them."""

from listbuilder.core.errors import ListbuilderError
from listbuilder.core.rules import Rules
from listbuilder.core.words import nearest
from listbuilder.games.ssusr.combat import Combat, Profile
from listbuilder.games.ssusr.data import SsusrData

_ROWS = ("double", "higher", "equal", "lower", "half")


def combat_of(data: SsusrData) -> Combat:
    """An edition's numbers for attacks and morale."""
    return Combat(
        to_hit=tuple(getattr(data.to_hit, row) for row in _ROWS),
        hidden=data.modifiers.hidden,
        defending=data.modifiers.defending,
        boost_dice=data.modifiers.boost_dice,
        stun=data.harm.stun,
        wound=data.harm.wound,
        kill=data.harm.kill,
        melee_dice=data.melee.dice,
        opposed=data.melee.opposed,
        opposed_dice=tuple(getattr(data.melee.opposed_dice, row) for row in _ROWS),
        only_kills_continue=data.sequence.only_kills_continue,
        morale_dice=data.morale.dice,
        morale_scale=data.morale.scale,
    )


def profile_of(rules: Rules[SsusrData], name: str) -> Profile:
    """What the class of this name can do. An unknown class cannot be played."""
    found = rules.data.class_named(name)
    if found is None:
        guess = nearest(name, rules.data.classes)
        way_out = f"did you mean {guess}?" if guess else "choose another class"
        raise ListbuilderError(f"edition {rules.edition} has no class “{name}”: {way_out}")
    spelt = next(key for key, kind in rules.data.classes.items() if kind is found)
    return Profile(name=spelt, **found.model_dump(exclude={"tier", "summary"}))
