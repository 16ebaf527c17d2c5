"""What the commands share: reading lists, pairing them, and JSON."""

import argparse
import json
import sys
from dataclasses import replace

from listbuilder.app.files import open_list
from listbuilder.app.pairing import rule_differences
from listbuilder.app.registry import GAME_IDS, force_of
from listbuilder.core.errors import ListbuilderError
from listbuilder.core.force import Force


def add_list_options(parser: argparse.ArgumentParser) -> None:
    """The options of every command that reads a list."""
    parser.add_argument("--game", choices=GAME_IDS, default="", help="the game of a list that names none")
    parser.add_argument(
        "--edition", default="", help="the edition of a list that names none, or of a matchup"
    )
    parser.add_argument("--rules", metavar="FILE", help="use this rules file instead of the list's own rules")


def add_json_option(parser: argparse.ArgumentParser) -> None:
    """The `--json` switch."""
    parser.add_argument("--json", action="store_true", help="write JSON alone to standard output")


def load(source: str, options: argparse.Namespace) -> Force:
    """Read a list, with anything worth knowing about it on standard error."""
    opened = open_list(source, options.game, options.edition)
    for notice in opened.notices:
        warn(f"{source}: {notice}")
    return opened.force


def load_pair(first: str, second: str, options: argparse.Namespace) -> tuple[Force, Force]:
    """Read two lists that are to meet, under one set of rules."""
    a, b = load(first, options), load(second, options)
    if options.edition and a.game.id == b.game.id:
        a, b = (
            force_of(replace(f.roster, edition=options.edition, points=f.rules.limit(f.roster)))
            for f in (a, b)
        )
    if differences := rule_differences(a, b):
        raise ListbuilderError(
            f"{first} and {second} use different rules ({'; '.join(differences)}): "
            "choose with --edition or --rules"
        )
    return a, b


def warn(message: str) -> None:
    """Say something on standard error."""
    print(f"listbuilder: {message}", file=sys.stderr)


def print_json(data: object) -> None:
    """Write JSON to standard output."""
    print(json.dumps(data, ensure_ascii=False, indent=2))
