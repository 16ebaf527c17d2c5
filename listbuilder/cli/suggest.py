"""Write the nearest legal list, or with --against, the strongest that a search finds."""

import argparse
import os
import sys
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

from listbuilder.app.advice.differences import differences
from listbuilder.app.advice.fixes import make_legal
from listbuilder.app.advice.tune import (
    MOST_BATTLES,
    USUAL_BATTLES,
    Tuning,
    gain_text,
    rate_text,
    sample_opponents,
    tune,
)
from listbuilder.app.exchange import SUFFIX_KINDS, export
from listbuilder.app.files import LIST_SUFFIXES
from listbuilder.app.simulation import new_seed
from listbuilder.cli.battle_options import add_battle_options, battle_options
from listbuilder.cli.common import (
    add_json_option,
    add_list_options,
    harmless,
    load,
    load_pair,
    print_json,
    warn,
)
from listbuilder.cli.form_options import whole_number
from listbuilder.core.errors import ListbuilderError
from listbuilder.core.force import Force
from listbuilder.core.roster import Values
from listbuilder.core.words import listed
from listbuilder.sim.batches import MOST_SEED, Tally
from listbuilder.sim.search import FEWEST_BATTLES
from listbuilder.sim.statistics import interval
from listbuilder.sim.workers import MOST_JOBS, shared_pool
from listbuilder.tabletop.matchup import COMPILED


def add_arguments(parser: argparse.ArgumentParser, arguments: Sequence[str]) -> None:
    """Declare the options."""
    parser.add_argument("list", metavar="LIST", help="a list file or a sample's name")
    parser.add_argument("-o", "--output", metavar="OUT", type=Path, required=True, help="the file to write")
    opponents = parser.add_mutually_exclusive_group()
    opponents.add_argument("--against", metavar="B", help="search for a list that beats this one")
    opponents.add_argument("--against-samples", action="store_true", help="or one that beats the samples")
    parser.add_argument("--same-models", action="store_true", help="keep the miniatures as they are")
    parser.add_argument("--even", action="store_true", help="aim at a close game instead")
    parser.add_argument(
        "--battles",
        type=whole_number(FEWEST_BATTLES, MOST_BATTLES),
        metavar="N",
        help=f"the most battles to fight in all ({USUAL_BATTLES:,})",
    )
    parser.add_argument("--seed", type=whole_number(0, MOST_SEED), metavar="S", help="repeats a search")
    parser.add_argument("--jobs", type=whole_number(1, MOST_JOBS), metavar="J", help="worker processes")
    add_list_options(parser)
    add_json_option(parser)
    add_battle_options(parser, arguments, "the battles of a search")


def run(options: argparse.Namespace) -> int:
    """Write the suggestion, and say what changed."""
    searching = options.against is not None or options.against_samples
    if (options.same_models or options.even) and not searching:
        raise ListbuilderError("--same-models and --even need an opponent: add --against")
    if (options.terrain or options.scenario) and not searching:
        raise ListbuilderError("--terrain and --scenario need an opponent: add --against")
    _check_output(options.output)
    opponents: list[Force] = []
    if options.against is None:
        force = load(options.list, options)
    else:
        force, *opponents = load_pair(options.list, options.against, options)
    battle = battle_options(force, options)
    try:
        tuning = _search(force, opponents or sample_opponents(force), battle, options) if searching else None
        roster = tuning.best if tuning else make_legal(force).roster
    except ListbuilderError as error:
        raise ListbuilderError(str(error), options.list) from error
    if left_out := export(force.with_roster(roster), options.output):
        warn(f"{options.output}: {left_out}")
    changes = differences(force, roster)
    for caution in tuning.cautions if tuning else ():
        warn(caution)
    if options.json:
        print_json({"file": str(options.output), "changes": changes, **(_data(tuning) if tuning else {})})
    else:
        lines = _report(tuning) if tuning else changes or [f"{force.name} is already legal."]
        print("\n".join(map(harmless, lines)))
    return 0


def _check_output(path: Path) -> None:
    """A slip in the name is better found before a long search than after it."""
    if path.suffix.lower() not in (endings := [*LIST_SUFFIXES, *SUFFIX_KINDS]):
        raise ListbuilderError(f"the name must end in {listed(endings, 'or')}", path)
    if not os.access(path.parent, os.F_OK):
        raise ListbuilderError("cannot be saved: there is no such folder", path)


def _search(
    force: Force, opponents: Sequence[Force], battle: Values, options: argparse.Namespace
) -> Tuning | None:
    battles = options.battles or USUAL_BATTLES
    if not (COMPILED or options.battles):
        warn("the battle engine is not compiled, so this will take many minutes: --battles 5000 is quicker")
    watched = sys.stderr.isatty()

    def show(fought: int) -> None:
        if watched:
            print(f"\r{fought / battles:.0%} fought", end="", file=sys.stderr, flush=True)

    shared_pool(options.jobs)
    seed = new_seed() if options.seed is None else options.seed
    try:
        return tune(
            force,
            opponents,
            battles,
            seed,
            same_models=options.same_models,
            even=options.even,
            options=battle,
            progress=show,
        )
    finally:
        if watched:
            print(f"\r{'':12}\r", end="", file=sys.stderr, flush=True)


def _report(tuning: Tuning) -> Iterable[str]:
    yield f"{tuning.headline}. {tuning.baseline}."
    for number, finalist in enumerate(tuning.suggestions, 1):
        written = " (written)" if number == 1 else ""
        yield from ("", f"{number}{written}: {gain_text(finalist)}; {rate_text(finalist.tally)}")
        for change, reason in zip(tuning.changes(finalist), tuning.reasons(finalist), strict=True):
            yield from (f"  {change}", f"    {reason}")
        if left := tuning.unspent(finalist):
            yield f"  {left}"
    yield from ("", tuning.method)


def _data(tuning: Tuning) -> dict[str, Any]:
    suggestions = [
        {
            "changes": tuning.changes(each),
            "reasons": tuning.reasons(each),
            "unspent": tuning.force.verdict.limit - tuning.force.with_roster(each.roster).verdict.points,
            **_counts(each.tally),
            "gain": each.gain,
            "gain_interval": [each.low, each.high],
        }
        for each in tuning.suggestions
    ]
    found = tuning.found
    totals = {"seed": tuning.goal.seed, "battles": found.battles, "tried": found.tried}
    return {**totals, "present": _counts(found.present), "suggestions": suggestions}


def _counts(tally: Tally) -> dict[str, Any]:
    counts = {"battles": tally.battles, "wins": tally.wins, "draws": tally.draws}
    return {**counts, "interval": interval(tally.wins, tally.battles)}
