"""Simulate whole battles between two lists. Name the lists before --help to see their game's options."""

import argparse
import sys
import textwrap
from collections.abc import Iterator, Sequence
from pathlib import Path

from listbuilder.app import sim_report, verdict
from listbuilder.app.battle_file import save_battle
from listbuilder.app.saved_battle import fought_again
from listbuilder.app.simulation import Results, Setup, new_seed, simulate
from listbuilder.cli.battle_options import add_battle_options, battle_options
from listbuilder.cli.common import (
    add_json_option,
    add_list_options,
    harmless,
    load_pair,
    print_json,
    warn,
)
from listbuilder.cli.form_options import whole_number
from listbuilder.core.errors import ListbuilderError
from listbuilder.core.words import counted, listed, percent
from listbuilder.sim.batches import MOST_BATTLES, MOST_SEED
from listbuilder.sim.statistics import interval
from listbuilder.sim.workers import MOST_JOBS, shared_pool
from listbuilder.tabletop.matchup import BOTS, COMPILED

_USUAL_BATTLES = 2_000
_WIDTH = 100


def add_arguments(parser: argparse.ArgumentParser, arguments: Sequence[str]) -> None:
    """Declare the options."""
    parser.add_argument("a", metavar="A", help="a list file or a sample's name")
    parser.add_argument("b", metavar="B", help="its opponent")
    parser.add_argument(
        "--battles",
        type=whole_number(1, MOST_BATTLES),
        metavar="N",
        help=f"how many to fight ({_USUAL_BATTLES:,}; with --log or --save-battle, 1)",
    )
    parser.add_argument("--seed", type=whole_number(0, MOST_SEED), metavar="S", help="repeats a result")
    parser.add_argument("--jobs", type=whole_number(1, MOST_JOBS), metavar="J", help="worker processes")
    parser.add_argument(
        "--bots", type=_bots, default=BOTS[0], metavar="X,Y", help=f"who plays A and B: {listed(BOTS, 'or')}"
    )
    parser.add_argument(
        "--log", action="store_true", help="print one battle, the most typical of those fought"
    )
    parser.add_argument(
        "--save-battle",
        metavar="FILE",
        type=Path,
        help="save the battle that --log would print, for `review`",
    )
    add_list_options(parser)
    add_json_option(parser)
    add_battle_options(parser, arguments, "the battles")


def _bots(text: str) -> tuple[str, str]:
    names = [name.strip().casefold() for name in text.split(",")]
    if len(names) > 2 or not set(names) <= set(BOTS):
        raise argparse.ArgumentTypeError(f"“{text}” is not one or two of {listed(BOTS)}")
    return names[0], names[-1]


def run(options: argparse.Namespace) -> int:
    """Fight the battles and print the result."""
    a, b = load_pair(options.a, options.b, options)
    seed = new_seed() if options.seed is None else options.seed
    setup = Setup(a, b, seed, battle_options(a, options), options.bots)
    battles = options.battles or (1 if options.log or options.save_battle else _USUAL_BATTLES)
    shared_pool(options.jobs)
    try:
        results = _fight(setup, battles, compare=not (options.json or options.log))
    except ListbuilderError as error:
        raise ListbuilderError(str(error), f"{options.a} against {options.b}") from error
    tally = results.tally
    log: list[str] = []
    if options.log or options.save_battle:
        typical = fought_again(setup, sim_report.example(tally, sim_report.usual_winner(tally)) or 0)
        log = typical.replay.lines() if options.log else []
        if options.save_battle:
            save_battle(typical, options.save_battle)
    if options.json:
        for caution in sim_report.cautions(setup):
            warn(caution)
        answer = {
            "battles": tally.battles,
            "wins": [tally.wins, tally.losses],
            "draws": tally.draws,
            "interval": interval(tally.wins, tally.battles),
            "seed": seed,
            "legal": [a.verdict.legal, b.verdict.legal],
            "compiled": COMPILED,
            "attacks": {"melee": sum(tally.strikes), "ranged": sum(tally.shots)},
        }
        print_json({**answer, "log": log} if options.log else answer)
    else:
        title = f"{' against '.join(setup.sides)}: {counted(battles, 'battle')}, seed {seed}"
        paragraphs = [[title, *_wrapped(*sim_report.cautions(setup))], log]
        if battles > 1 or not (options.log or options.save_battle):
            paragraphs += _report(results)
        if options.save_battle:
            paragraphs.append([f"The battle is saved in {options.save_battle}."])
        print("\n\n".join("\n".join(map(harmless, lines)) for lines in paragraphs if lines))
    return 0


def _fight(setup: Setup, battles: int, compare: bool) -> Results:
    """The final results, with a count on the way if someone is watching."""
    watched = sys.stderr.isatty()
    results = Results(setup, battles)
    try:
        for results in simulate(setup, battles, compare=compare):
            if watched:
                print(f"\r{results.fought / results.planned:.0%} fought", end="", file=sys.stderr, flush=True)
    finally:
        if watched:
            print(f"\r{'':12}\r", end="", file=sys.stderr, flush=True)
    return results


def _report(results: Results) -> Iterator[list[str]]:
    setup, tally = results.setup, results.tally
    yield [
        *_wrapped(f"{verdict.headline(tally, setup.sides)}.", verdict.judgement(results)),
        *_wrapped(*verdict.reasons(results), bullet="  - "),
    ]
    yield _wrapped(sim_report.figures(results))
    records = sim_report.records(results)
    width = max(len(name) + 2 for name in (*setup.sides, "Draws", *(record.name for record in records)))
    counts = zip((*setup.sides, "Draws"), (tally.wins, tally.losses, tally.draws), strict=True)
    yield [f"{name:{width}}{count:>11,}{count / tally.battles:>10.1%}" for name, count in counts]
    yield [f"The median battle lasts {counted(sim_report.usual_length(tally), setup.a.words.length)}."]
    for side, name in enumerate(setup.sides):
        rows = [(f"  {r.name}", f"{r.kills:.2f}", percent(r.survival)) for r in records if r.side == side]
        yield [
            f"{who:{width}}{kills:>11}{lives:>10}"
            for who, kills, lives in [(name, "Kills", "Survives"), *rows]
        ]
    yield ["Assumptions", *_wrapped(*sim_report.assumptions(setup), bullet="  - ")]


def _wrapped(*texts: str, bullet: str = "") -> list[str]:
    wrapper = textwrap.TextWrapper(_WIDTH, initial_indent=bullet, subsequent_indent=" " * len(bullet))
    return [line for text in texts for line in wrapper.wrap(text)]
