"""A game's form as command-line options."""

import argparse
from collections.abc import Callable, Sequence

from listbuilder.cli.common import add_list_options
from listbuilder.core.errors import ListbuilderError
from listbuilder.core.forms import Field, Flag, Number, PickMany, PickOne
from listbuilder.core.words import listed

_PREFIX = "form:"  # Keeps a game's keys apart from the command's own.


def whole_number(low: int, high: int) -> Callable[[str], int]:
    """An option's type: a whole number in this range."""

    def read(text: str) -> int:
        try:
            if low <= (number := int(text.replace(",", ""))) <= high:
                return number
        except ValueError:
            pass
        raise argparse.ArgumentTypeError(f"“{text}” is not a whole number from {low:,} to {high:,}")

    return read


def scouted(arguments: Sequence[str]) -> tuple[argparse.Namespace, list[str]]:
    """The options that choose the game and its rules, and all other words, before a form is declared."""
    scout = argparse.ArgumentParser("listbuilder", add_help=False, allow_abbrev=False)
    add_list_options(scout)
    return scout.parse_known_args(arguments)


def add_form(parser: argparse.ArgumentParser, title: str, fields: Sequence[Field]) -> None:
    """Declare an option for each field. Those that are not given are left to the game."""
    group = parser.add_argument_group(title.replace("%", "%%"))
    for field in fields:
        name, dest = f"--{_typed(field.key)}", _PREFIX + field.key
        about = (f"{field.label}: {field.hint}" if field.hint else field.label).replace("%", "%%")
        if isinstance(field, Flag):
            action = argparse.BooleanOptionalAction if field.default else "store_true"
            group.add_argument(name, dest=dest, action=action, default=None, help=about)
        elif isinstance(field, Number):
            group.add_argument(
                name, dest=dest, type=whole_number(field.low, field.high), metavar="N", help=about
            )
        elif isinstance(field, PickOne) and field.switches:
            switches = group.add_mutually_exclusive_group()
            for option in field.options:
                about = (option.hint or f"{field.label}: {option.title}").replace("%", "%%")
                switches.add_argument(
                    f"--{_typed(option.value)}",
                    dest=dest,
                    action="store_const",
                    const=option.value,
                    help=about,
                )
        elif isinstance(field, PickOne | PickMany):
            choices = ", ".join(_typed(option.value) for option in field.options if option.value)
            group.add_argument(
                name,
                dest=dest,
                action="append" if isinstance(field, PickMany) else "store",
                metavar="NAME",
                help=f"{about} ({choices.replace('%', '%%')})",
            )


def option_names(fields: Sequence[Field]) -> set[str]:
    """The options that `add_form` declares, as they are typed."""
    names = []
    for field in fields:
        if isinstance(field, PickOne) and field.switches:
            names += [option.value for option in field.options]
        else:
            names += [field.key, *[f"no {field.key}"] * (isinstance(field, Flag) and field.default)]
    return {f"--{_typed(name)}" for name in names}


def form_values(fields: Sequence[Field], options: argparse.Namespace) -> dict[str, object]:
    """The fields that were given. Names are matched in any letter case, with hyphens for spaces."""
    values: dict[str, object] = {}
    for field in fields:
        given = getattr(options, _PREFIX + field.key, None)
        if given is None:
            continue
        if isinstance(field, PickMany):
            values[field.key] = [picked(field, name) for name in given]
        else:
            values[field.key] = picked(field, given) if isinstance(field, PickOne) else given
    return values


def picked(field: PickOne | PickMany, name: str) -> str:
    """The option that this name means."""
    for option in field.options:
        if _typed(name) in (_typed(option.value), _typed(option.title)):
            return option.value
    raise ListbuilderError(f"--{_typed(field.key)} cannot be “{name}”: use {choices_of(field)}")


def choices_of(field: PickOne | PickMany) -> str:
    """Its options, as they are typed."""
    return listed((_typed(option.value) for option in field.options if option.value), "or")


def _typed(name: str) -> str:
    return "-".join(name.casefold().replace("_", " ").split())
