"""Work out the exact odds of one attack. Give --game before --help to see that game's options."""

import argparse
import textwrap
from collections.abc import Sequence

from listbuilder.app.files import read_unit
from listbuilder.app.odds import chance_text, fraction_text, outcome_title
from listbuilder.app.registry import DEFAULT_GAME, new_force
from listbuilder.cli.common import add_json_option, add_list_options, harmless, load_rules, print_json, warn
from listbuilder.cli.form_options import add_form, form_values, scouted
from listbuilder.core.force import Force


def add_arguments(parser: argparse.ArgumentParser, arguments: Sequence[str]) -> None:
    """Declare the options, with those of the game."""
    parser.add_argument("attacker", metavar="ATTACKER", help="a unit, as it would be written in a text list")
    parser.add_argument("target", metavar="TARGET", help="the same for its target")
    add_list_options(parser)
    add_json_option(parser)
    force = _rules_for(scouted(arguments)[0])
    add_form(parser, f"attacks in {force.rules.book.title}", force.play.attack_form(None, None))


def _rules_for(options: argparse.Namespace) -> Force:
    return load_rules(options) or new_force(options.game or DEFAULT_GAME, options.edition)


def run(options: argparse.Namespace) -> int:
    """Print each outcome's chance."""
    force = _rules_for(options)
    attacker, target = read_unit(force, options.attacker), read_unit(force, options.target)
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
