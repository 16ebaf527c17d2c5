"""Say whether lists are legal. Exits with 0 if all are, 1 if some are illegal, 2 if some are unreadable."""

import argparse
import contextlib
from collections.abc import Sequence
from fnmatch import fnmatch
from pathlib import Path

from listbuilder.app import event
from listbuilder.app.event import Entry
from listbuilder.app.files import is_file, is_folder
from listbuilder.cli.common import add_json_option, add_list_options, harmless, load_rules, print_json, warn
from listbuilder.core.errors import ListbuilderError
from listbuilder.core.force import Force
from listbuilder.storage.safe_write import write_whole


def add_arguments(parser: argparse.ArgumentParser, arguments: Sequence[str]) -> None:
    """Declare the options."""
    parser.add_argument(
        "lists", nargs="+", metavar="LIST", help="a file, a sample's name or a folder of entries"
    )
    add_list_options(parser)
    add_json_option(parser)
    organiser = parser.add_argument_group("for organisers")
    organiser.add_argument("--replies", action="store_true", help="give a reply to send to each player")
    organiser.add_argument(
        "--table", metavar="OUT.pdf", type=Path, help="write the table of entries by player"
    )
    organiser.add_argument("--rosters", metavar="OUT.pdf", type=Path, help="write all rosters as one PDF")


def run(options: argparse.Namespace) -> int:
    """Check every list, whatever becomes of the others."""
    if options.table and options.rosters and options.table.resolve() == options.rosters.resolve():
        raise ListbuilderError("--table and --rosters need a name each", options.table)
    rules = load_rules(options)
    sources = [source for given in options.lists for source in _matching(given)]
    entries = [entry for source in sources for entry in _entries(source, options, rules)]
    for entry in entries:
        if entry.error:
            warn(str(entry.error))
    if options.json:
        print_json([_as_json(entry, options.replies) for entry in entries])
    else:
        for line in _report(entries, options):
            print(harmless(line))
    if options.table:
        write_whole(options.table, event.table_pdf(event.by_player(entries), rules))
    if options.rosters:
        write_whole(options.rosters, event.all_rosters_pdf(event.by_player(entries)))
    return max(("Legal", "Illegal", "Unreadable").index(entry.standing) for entry in entries)


def _matching(source: str) -> list[str]:
    """Windows leaves `*.yaml` for the program to expand."""
    path = Path(source)
    if "*" in path.name and not is_file(path):
        with contextlib.suppress(OSError):  # Reading it will say what is wrong.
            return sorted(str(p) for p in path.parent.iterdir() if fnmatch(p.name, path.name)) or [source]
    return [source]


def _entries(source: str, options: argparse.Namespace, rules: Force | None) -> list[Entry]:
    if not is_folder(source):
        return [event.read_entry(source, options.game, options.edition, rules)]
    ours = [Path(path) for path in (options.rules, options.table, options.rosters) if path]
    try:
        return event.read_folder(Path(source), rules, ours, options.game, options.edition)
    except ListbuilderError as error:
        return [Entry(source, error=error)]


def _as_json(entry: Entry, with_reply: bool) -> dict[str, object]:
    reply = {"reply": entry.reply} if with_reply else {}
    if entry.force is None:
        return {"file": entry.file, "error": str(entry.error), **reply}
    verdict = entry.force.verdict
    return {
        "file": entry.file,
        "name": entry.force.name,
        "game": entry.force.game.id,
        "legal": verdict.legal,
        "points": verdict.points,
        "limit": verdict.limit,
        "problems": [{"rule": check.rule, "message": check.message} for check in verdict.problems],
        "warnings": entry.warnings,
        "edition": entry.force.rules.edition,
        "player": entry.force.roster.player,
        **reply,
    }


def _report(entries: list[Entry], options: argparse.Namespace) -> list[str]:
    if options.replies:
        replies = (f"--- {entry.file}\n{entry.reply}\n" for entry in event.by_player(entries))
        return "\n".join(replies).split("\n")
    if any(map(is_folder, options.lists)):
        return [*_table(event.by_player(entries)), "", event.tally(entries)]
    lines = []
    for entry in entries:
        if force := entry.force:
            verdict = force.verdict
            lines.append(
                f"{entry.file}: {force.name}, {verdict.points} of {verdict.limit} points. {verdict.headline}"
            )
            lines += _details(entry) + [f"  House rule: {rule}" for rule in force.rules.house_rules]
    return lines


def _table(entries: list[Entry]) -> list[str]:
    rows = [(*row[:4], row[5]) for row in (event.COLUMNS, *(entry.row for entry in entries))]
    widths = [min(max(map(len, column)), 32) for column in zip(*rows, strict=True)]
    header, *body = ("  ".join(map(str.ljust, row, widths)).rstrip() for row in rows)
    return [
        header,
        *(line for entry, row in zip(entries, body, strict=True) for line in (row, *_details(entry))),
    ]


def _details(entry: Entry) -> list[str]:
    return [f"  ✗ {fault}" for fault in entry.faults] + [f"  Note: {warning}" for warning in entry.warnings]
