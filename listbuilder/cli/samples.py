"""List the shipped lists. Any command takes a sample's name in place of a file."""

import argparse
from collections.abc import Sequence

from listbuilder.app.samples import all_samples
from listbuilder.cli.common import add_json_option, print_json


def add_arguments(parser: argparse.ArgumentParser, arguments: Sequence[str]) -> None:
    """Declare the options."""
    add_json_option(parser)


def run(options: argparse.Namespace) -> int:
    """Print the samples."""
    samples = all_samples()
    if options.json:
        print_json([{"game": s.game, "name": s.name, "path": str(s.path)} for s in samples])
    else:
        print("\n".join(f"{sample.game:<17}{sample.name}" for sample in samples))
    return 0
