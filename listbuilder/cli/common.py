"""What the commands share: reading lists, pairing them, and JSON."""

import argparse
import json
import sys
from dataclasses import replace

from listbuilder.app.files import open_list, open_rules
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
    parser.add_argument(
        "--rules",
        metavar="FILE",
        help="a rules file, which replaces a list's edition, points and house rules",
    )


def add_json_option(parser: argparse.ArgumentParser) -> None:
    """The `--json` switch."""
    parser.add_argument("--json", action="store_true", help="write JSON alone to standard output")


def load_rules(options: argparse.Namespace) -> Force | None:
    """The rules file that `--rules` names, as a list with no units."""
    if options.rules is None:
        return None
    rules = open_rules(options.rules, options.game, options.edition)
    for option, fixed in (("game", rules.game.id), ("edition", rules.rules.edition)):
        if getattr(options, option) not in ("", fixed):
            raise ListbuilderError(
                f"these rules are for {option} {fixed}: leave out --{option}", options.rules
            )
    return rules


def load(source: str, options: argparse.Namespace) -> Force:
    """Read a list, with anything worth knowing about it on standard error."""
    opened = open_list(source, options.game, options.edition, load_rules(options))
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


def harmless(text: str) -> str:
    """Text from a list, less the control characters with which it could take over a terminal."""
    return text.translate(dict.fromkeys([*range(32), *range(127, 160)], " "))


def warn(message: str) -> None:
    """Say something on standard error."""
    print("listbuilder:", "\n".join(map(harmless, message.split("\n"))), file=sys.stderr)


def print_json(data: object) -> None:
    """Write JSON to standard output."""
    print(json.dumps(data, ensure_ascii=False, indent=2))
