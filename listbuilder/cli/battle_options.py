"""The table and the scenario as options of a command."""

import argparse
from collections.abc import Sequence
from pathlib import Path

from listbuilder.app.files import is_file, open_list
from listbuilder.app.registry import DEFAULT_GAME, new_force
from listbuilder.app.samples import find_sample
from listbuilder.app.table_file import open_table
from listbuilder.cli.common import load_rules
from listbuilder.cli.form_options import choices_of, picked, scouted
from listbuilder.core.errors import ListbuilderError
from listbuilder.core.force import Force
from listbuilder.core.forms import PickOne
from listbuilder.core.tables import TERRAIN

_SCENARIO = "scenario"
_ONLY_SCENARIO = "pitched"


def add_battle_options(parser: argparse.ArgumentParser, arguments: Sequence[str], purpose: str) -> None:
    """Declare `--terrain` and `--scenario`. Their help names the choices of the first list's game."""
    title, terrains, scenarios = purpose, "", ""
    if "--help" in arguments or "-h" in arguments:
        force = _first_list(arguments)
        fields, title = _fields(force), f"{purpose}, in {force.rules.book.title}"
        terrains = choices_of(fields[TERRAIN]) + ("; or a table file" if force.play.table_size({}) else "")
        scenarios = choices_of(fields[_SCENARIO]) if _SCENARIO in fields else _ONLY_SCENARIO
    group = parser.add_argument_group(title.replace("%", "%%"))
    group.add_argument("--terrain", metavar="NAME|FILE", help=terrains.replace("%", "%%"))
    group.add_argument("--scenario", metavar="NAME", help=scenarios)


def battle_options(force: Force, options: argparse.Namespace) -> dict[str, object]:
    """Those that were given, as this list's game takes them. A name comes before a file of that name."""
    fields = _fields(force)
    values: dict[str, object] = {}
    if options.scenario is not None and _SCENARIO in fields:
        values[_SCENARIO] = picked(fields[_SCENARIO], options.scenario)
    elif options.scenario is not None and options.scenario.casefold() != _ONLY_SCENARIO:
        raise ListbuilderError(
            f"--scenario cannot be “{options.scenario}”: this game has only {_ONLY_SCENARIO}"
        )
    if options.terrain is not None:
        try:
            values[TERRAIN] = picked(fields[TERRAIN], options.terrain)
        except ListbuilderError as error:
            path = Path(options.terrain)
            if force.play.table_size({}) is None:
                raise
            if not (is_file(path) or path.suffix):
                raise ListbuilderError(f"{error.cause}, or a table file") from error
            values[TERRAIN] = open_table(path).layout
    return values


def _fields(force: Force) -> dict[str, PickOne]:
    return {field.key: field for field in force.play.battle_form() if isinstance(field, PickOne)}


def _first_list(arguments: Sequence[str]) -> Force:
    """Help is given before parsing ends, so this looks for the first word that is a list."""
    known, words = scouted(arguments)
    if rules := load_rules(known):
        return rules
    for word in words:
        if not word.startswith("-") and (is_file(word) or find_sample(word)):
            return open_list(word, known.game, known.edition).force
    return new_force(known.game or DEFAULT_GAME)
