"""Work out the exact odds of one attack. Give --game before --help to see that game's options."""

import argparse
import textwrap
from collections.abc import Callable, Sequence

from listbuilder.app.files import read_unit
from listbuilder.app.odds import chance_text, fraction_text, outcome_title
from listbuilder.app.registry import DEFAULT_GAME, GAME_IDS, new_force
from listbuilder.cli.common import add_json_option, add_list_options, harmless, load_rules, print_json, warn
from listbuilder.cli.form_options import add_form, form_values, option_names, scouted
from listbuilder.core.errors import ListbuilderError
from listbuilder.core.force import Force
from listbuilder.core.roster import Unit
from listbuilder.core.words import listed


def add_arguments(parser: argparse.ArgumentParser, arguments: Sequence[str]) -> None:
    """Declare the options, with those of the game."""
    parser.add_argument("attacker", metavar="ATTACKER", help="a unit, as it would be written in a text list")
    parser.add_argument("target", metavar="TARGET", help="the same for its target")
    add_list_options(parser)
    add_json_option(parser)
    known, words = scouted(arguments)
    force = _rules_for(known)
    add_form(parser, f"attacks in {force.rules.book.title}", force.play.attack_form(None, None))
    if "--help" not in words:
        _refuse_foreign_options(force, [word.partition("=")[0] for word in words if word.startswith("--")])


def _refuse_foreign_options(force: Force, typed: Sequence[str]) -> None:
    """Another game's option gets a pointer to that game, where argparse would only call it unrecognized."""
    ours = _options_of(force)
    foreign = [name for name in typed if name not in {*ours, "--json"}]
    if foreign and (pointer := _elsewhere(force, lambda other: foreign[0] in _options_of(other))):
        raise ListbuilderError(
            f"{force.rules.book.title} has no {foreign[0]}, only {listed(sorted(ours))}. {pointer}"
        )


def _options_of(force: Force) -> set[str]:
    return option_names(force.play.attack_form(None, None))


def _elsewhere(force: Force, fits: Callable[[Force], bool]) -> str:
    """A sentence on how to choose the other games that fit, if any do."""
    others = (new_force(game) for game in GAME_IDS if game != force.game.id)
    ways = [f"for {other.rules.book.title}, give --game {other.game.id}" for other in others if fits(other)]
    return f"F{'; '.join(ways)[1:]}." if ways else ""


def _units(force: Force, options: argparse.Namespace) -> tuple[Unit, Unit]:
    return read_unit(force, options.attacker), read_unit(force, options.target)


def _understands(force: Force, options: argparse.Namespace) -> bool:
    try:
        _units(force, options)
    except ListbuilderError:
        return False
    return True


def _rules_for(options: argparse.Namespace) -> Force:
    return load_rules(options) or new_force(options.game or DEFAULT_GAME, options.edition)


def run(options: argparse.Namespace) -> int:
    """Print each outcome's chance."""
    force = _rules_for(options)
    try:
        attacker, target = _units(force, options)
    except ListbuilderError as error:
        if pointer := _elsewhere(force, lambda other: _understands(other, options)):
            raise ListbuilderError(f"in {force.rules.book.title}, {error}. {pointer}") from error
        raise
    odds = force.play.odds(attacker, target, form_values(force.play.attack_form(None, None), options))
    if force.rules.notice:
        warn(force.rules.notice)
    if options.json:
        print_json({who: {name: float(p) for name, p in each.items()} for who, each in odds.outcomes.items()})
        return 0
    print(textwrap.fill(harmless(odds.working), 100))
    width = max(len(name) for each in odds.outcomes.values() for name in each)
    typed = {"attacker": options.attacker, "target": options.target}
    for who, chances in odds.outcomes.items():
        print(f"\n{outcome_title(who)}: {harmless(typed[who])}")
        for name, chance in chances.items():
            print(
                f"  {outcome_title(name):{width}}{chance_text(chance):>9}  {fraction_text(chance)}".rstrip()
            )
    return 0
