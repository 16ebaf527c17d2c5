"""Show a league's standings and its next round."""

import argparse
from collections.abc import Sequence
from pathlib import Path

from listbuilder.app.club.league_file import open_league
from listbuilder.app.club.rounds import next_round
from listbuilder.app.club.standings import TIE_BREAKS, standings
from listbuilder.cli.common import add_json_option, harmless, print_json, warn

_KEYS = ("player", "played", "wins", "draws", "losses", "points")


def add_arguments(parser: argparse.ArgumentParser, arguments: Sequence[str]) -> None:
    """Declare the options."""
    parser.add_argument("file", metavar="FILE", type=Path, help="a league, which says `file: campaign`")
    add_json_option(parser)


def run(options: argparse.Namespace) -> int:
    """Print them. The file is never changed."""
    league, notices = open_league(options.file)
    for notice in notices:
        warn(f"{options.file}: {notice}")
    coming = next_round(league)
    if options.json:
        table = [{key: getattr(line, key) for key in _KEYS} for line in standings(league)]
        print_json({"standings": table, "next": coming.games})
        return 0
    from listbuilder.app.club.sheets import chat_text

    print("\n".join(map(harmless, [*chat_text(league, coming).splitlines(), "", TIE_BREAKS])))
    return 0
