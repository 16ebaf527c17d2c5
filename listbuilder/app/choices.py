"""Carrying a player's choices from one form to the next."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from listbuilder.app import settings
from listbuilder.app.table_file import OwnTable, open_table
from listbuilder.core.errors import ListbuilderError
from listbuilder.core.force import Force
from listbuilder.core.forms import Field, Number, PickMany, PickOne
from listbuilder.core.roster import Values
from listbuilder.core.tables import TERRAIN, own_table

OWN_TABLE = "own table"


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
    stored = settings.recall(f"battle.{force.game.id}", dict[str, object]())
    options = usable(force.play.battle_form(), stored)
    if stored.get(TERRAIN) == OWN_TABLE and (last := recall_table(force)):
        options[TERRAIN] = last[1].layout
    return options


def remember_options(force: Force, options: Values) -> None:
    """Keep a battle's options for this game's next simulation. A Layout is the last table's."""
    settings.remember(
        f"battle.{force.game.id}", {**options, TERRAIN: OWN_TABLE} if own_table(options) else dict(options)
    )


def recall_table(force: Force) -> tuple[Path, OwnTable] | None:
    """The player's last table for this game, if its file can still be read."""
    if name := settings.recall(f"table.{force.game.id}", ""):
        with suppress(ListbuilderError):
            return Path(name), open_table(Path(name))
    return None


def remember_table(force: Force, path: Path) -> None:
    """Make this the game's table from now on."""
    settings.remember(f"table.{force.game.id}", str(path.resolve()))
    stored = settings.recall(f"battle.{force.game.id}", dict[str, object]())
    settings.remember(f"battle.{force.game.id}", {**stored, TERRAIN: OWN_TABLE})
