"""Carrying a player's choices from one form to the next."""

from collections.abc import Sequence

from listbuilder.app import settings
from listbuilder.core.force import Force
from listbuilder.core.forms import Field, Number, PickMany, PickOne
from listbuilder.core.roster import Values


def usable(fields: Sequence[Field], values: Values) -> dict[str, object]:
    """Those of the values that the form offers. The rest were chosen for another form."""
    return {f.key: values[f.key] for f in fields if f.key in values and _offers(f, values[f.key])}


def _offers(field: Field, value: object) -> bool:
    if isinstance(field, PickOne):
        return any(option.value == value for option in field.options)
    if isinstance(field, PickMany):
        return isinstance(value, list | tuple) and all(v in [o.value for o in field.options] for v in value)
    if isinstance(field, Number):
        return isinstance(value, int) and field.low <= value <= field.high
    return isinstance(value, type(field.default))


def recall_options(force: Force) -> Values:
    """The options of this game's last simulation, as far as this list's rules have them."""
    return usable(force.play.battle_form(), settings.recall(f"battle.{force.game.id}", {}))


def remember_options(force: Force, options: Values) -> None:
    """Keep a battle's options for this game's next simulation."""
    settings.remember(f"battle.{force.game.id}", dict(options))
