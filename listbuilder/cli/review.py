"""Show a saved battle's log and result."""

import argparse
from collections.abc import Sequence
from pathlib import Path
from textwrap import wrap

from listbuilder.app.battle_file import open_battle
from listbuilder.app.review import Review, review
from listbuilder.cli.common import add_json_option, harmless, print_json, warn
from listbuilder.core.words import counted, percent
from listbuilder.tabletop.battle import DRAW


def add_arguments(parser: argparse.ArgumentParser, arguments: Sequence[str]) -> None:
    """Declare the options."""
    parser.add_argument(
        "file", metavar="FILE", type=Path, help="a battle from `sim --save-battle` or the window"
    )
    parser.add_argument(
        "--chances",
        action="store_true",
        help="add the win chance before each activation, the turning points and the dice's share",
    )
    add_json_option(parser)


def run(options: argparse.Namespace) -> int:
    """Play the battle again from its file, and print it."""
    battle = open_battle(options.file)
    for notice in battle.notices:
        warn(f"{options.file}: {notice}")
    log = battle.replay.lines()
    reviewed = review(battle) if options.chances else None
    if options.json:
        winner = None if battle.winner == DRAW else battle.winner
        figures = _figures(reviewed) if reviewed else {}
        print_json({"winner": winner, "length": battle.length, "log": log, **figures})
        return 0
    lines = [" against ".join(battle.setup.sides), "", *log]
    if battle.winner is None:
        lines.append(f"Unfinished after {counted(battle.length, battle.setup.a.words.length)}")
    if reviewed:
        lines += _lines(reviewed, battle.setup.sides)
    print("\n".join(map(harmless, lines)))
    return 0


def _figures(reviewed: Review) -> dict[str, object]:
    return {
        "chances": reviewed.chances,
        "turning_points": [
            {
                "activation": point.activation + 1,
                "before": point.before,
                "after": point.after,
                "cause": "dice" if point.by_dice else "choice",
                "text": point.text,
            }
            for point in reviewed.turning_points
        ],
        "dice_share": reviewed.dice_share,
    }


def _lines(reviewed: Review, sides: tuple[str, str]) -> list[str]:
    lines = ["", reviewed.summary(sides)]
    if reviewed.chances:
        chances = " ".join(map(percent, reviewed.chances))
        lines += ["", f"The chance of {sides[0]} before each activation:", *wrap(chances, 100)]
    if reviewed.turning_points:
        lines += ["", "Turning points:"]
    for point in reviewed.turning_points:
        lines += [f"  Activation {point.activation + 1}: {point.text}", f"    {point.change(sides)}"]
    return lines
