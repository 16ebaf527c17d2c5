"""Choosing a command. Each is the module of its name, with `add_arguments` and `run`."""

import argparse
import contextlib
import io
import sys
from collections.abc import Sequence
from importlib import import_module

from listbuilder.core.errors import ListbuilderError

COMMANDS = {
    "check": "say whether lists are legal",
    "samples": "list the shipped lists",
    "print": "make a PDF of cards, roster and more",
    "sim": "simulate battles between two lists",
    "review": "show a saved battle's log and result",
    "odds": "work out the exact odds of one attack",
    "convert": "write a list in another format",
    "suggest": "find the nearest legal list, or a stronger one",
    "campaign": "show a league's standings and next round",
}


def is_command(arguments: Sequence[str]) -> bool:
    """Whether the arguments ask for anything but the window."""
    return bool(arguments) and (arguments[0] in COMMANDS or arguments[0].startswith("-"))


def run(arguments: Sequence[str]) -> int:
    """Run one command and return its exit status. Any failure is 2, since 0 and 1 are verdicts."""
    _prepare_streams()
    try:
        try:
            return _run_command(arguments)
        finally:
            sys.stdout.flush()
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        pass  # The reader has left, as `head` does, and needs no message.
    except ListbuilderError as error:
        _fail(f"listbuilder: {error}\n")
    except OSError as error:
        _fail(f"listbuilder: {error.filename or 'the output cannot be written'}: {error.strerror or error}\n")
    finally:
        _drop_unwritten()
    return 2


def _run_command(arguments: Sequence[str]) -> int:
    if arguments[0] not in COMMANDS:
        _overview().parse_args(arguments[:1])
    name, *rest = arguments
    command = import_module(f"listbuilder.cli.{name}")
    parser = argparse.ArgumentParser(f"listbuilder {name}", description=command.__doc__, allow_abbrev=False)
    command.add_arguments(parser, rest)
    return int(command.run(parser.parse_intermixed_args(rest)))


def _prepare_streams() -> None:
    for channel in ("stdout", "stderr"):
        stream = getattr(sys, channel)
        if stream is None:  # A windowed program has none.
            setattr(sys, channel, io.StringIO())
        elif isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")


def _fail(message: str) -> None:
    with contextlib.suppress(OSError):
        sys.stderr.write(message)


def _drop_unwritten() -> None:
    """Python would try again on leaving, and turn the status into 120."""
    for stream in (sys.stdout, sys.stderr):
        try:
            stream.flush()
        except OSError:
            with contextlib.suppress(OSError):
                stream.close()


def _overview() -> argparse.ArgumentParser:
    from importlib.metadata import version

    parser = argparse.ArgumentParser(
        "listbuilder",
        usage="listbuilder [LIST...]\n       listbuilder COMMAND ...",
        description="Without a command, opens the window. A LIST is a file or a sample's name.",
    )
    parser.add_argument("--version", action="version", version=f"Listbuilder {version('listbuilder')}")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    for name, summary in COMMANDS.items():
        commands.add_parser(name, help=summary)
    return parser
