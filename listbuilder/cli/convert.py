"""Write a list in another format: .yaml, .txt, .md, .csv, .tsv, or .code for a share code."""

import argparse
from collections.abc import Sequence
from pathlib import Path

from listbuilder.app.exchange import export
from listbuilder.cli.common import add_list_options, load, warn


def add_arguments(parser: argparse.ArgumentParser, arguments: Sequence[str]) -> None:
    """Declare the options."""
    parser.add_argument("list", metavar="IN", help="a file or a sample's name")
    parser.add_argument(
        "-o",
        "--output",
        metavar="OUT",
        type=Path,
        required=True,
        help="the file to write; its ending sets the format",
    )
    add_list_options(parser)


def run(options: argparse.Namespace) -> int:
    """Convert the list, legal or not."""
    if left_out := export(load(options.list, options), options.output):
        warn(f"{options.output}: {left_out}")
    return 0
