"""Show a saved battle's log and result."""

import argparse
from collections.abc import Sequence
from pathlib import Path

from listbuilder.app.battle_file import open_battle
from listbuilder.cli.common import add_json_option, harmless, print_json, warn
from listbuilder.core.words import counted
from listbuilder.tabletop.battle import DRAW


def add_arguments(parser: argparse.ArgumentParser, arguments: Sequence[str]) -> None:
    """Declare the options."""
    parser.add_argument(
        "file", metavar="FILE", type=Path, help="a battle from `sim --save-battle` or the window"
    )
    add_json_option(parser)


def run(options: argparse.Namespace) -> int:
    """Play the battle again from its file, and print it."""
    battle = open_battle(options.file)
    for notice in battle.notices:
        warn(f"{options.file}: {notice}")
    log = battle.replay.lines()
    if options.json:
        print_json(
            {"winner": None if battle.winner == DRAW else battle.winner, "length": battle.length, "log": log}
        )
        return 0
    lines = [" against ".join(battle.setup.sides), "", *log]
    if battle.winner is None:
        lines.append(f"Unfinished after {counted(battle.length, battle.setup.a.words.length)}")
    print("\n".join(map(harmless, lines)))
    return 0
