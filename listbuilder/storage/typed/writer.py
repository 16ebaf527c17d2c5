"""A list as plain text, Markdown or CSV.

Each piece is written in words, then read again by our own reader. What does not come back the same, such as
a name that looks like a count or a field that the game does not know, goes in braces instead.
"""

import csv
import io
import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from listbuilder.core.errors import ListbuilderError
from listbuilder.core.force import Force
from listbuilder.core.forms import Field, Flag, Group, Number, PickMany
from listbuilder.core.roster import Unit, Values
from listbuilder.storage.games import Registry, Setting
from listbuilder.storage.saving import heading_data, unit_data
from listbuilder.storage.typed.facts import Facts
from listbuilder.storage.typed.phrases import phrase
from listbuilder.storage.typed.reader import is_plain_line, read_exactly
from listbuilder.storage.typed.readings import Reading, Trust
from listbuilder.storage.typed.rows import guarded, rows_of
from listbuilder.storage.typed.table import TableReader
from listbuilder.storage.typed.totals import stated_in
from listbuilder.storage.typed.traits import NotUnderstood
from listbuilder.storage.typed.unit_line import UnitReader
from listbuilder.storage.typed.wrapping import lines_of
from listbuilder.storage.yaml_text import one_line

Fact = tuple[str, str]
"""A label and a value. The title has no label."""

_LABELS = {"edition": "Edition", "points": "Points", "player": "Player", "colour": "Colour", "notes": "Notes"}
_MARKUP = re.compile(r"[\\`*_<|~]|\](?=[(\[])|&(?=#?\w+;)")


def as_text(force: Force, games: Registry) -> str:
    """A line for each fact and unit."""
    reader = UnitReader(force, exact=True)
    facts = _facts(force, games, _text_facts)
    units = "\n".join(_unit_line(reader, unit) for unit in force.roster.units)
    return "\n\n".join(filter(None, [facts, units, f"Total: {_total(force)}"])) + "\n"


def as_markdown(force: Force, games: Registry) -> str:
    """A heading, the facts as bullets, and a table."""
    header, *rows = _table(force, _markdown_row)
    table = "\n".join([header, "|" + " --- |" * (header.count(" | ") + 1), *rows])
    return f"{_facts(force, games, _markdown_facts)}\n\n{table}\n\n**Total:** {_total(force)}\n"


def as_csv(force: Force, games: Registry, delimiter: str = ",") -> str:
    """The table first, so that any program finds its header, and the facts below a gap."""
    write = partial(_csv_row, delimiter=delimiter)
    rows = _table(force, write)
    facts = _facts(force, games, partial(_csv_facts, write), rows[0] + "\r\n\r\n")
    return "\r\n".join([*rows, "", facts, write([f"Total: {_total(force)}"]), ""])


def as_cells(force: Force, games: Registry) -> str:
    """The same with tabs, which is what a spreadsheet takes from the clipboard."""
    return as_csv(force, games, "\t")


def _total(force: Force) -> str:
    return f"{force.verdict.points} of {force.verdict.limit} points. {force.verdict.headline}."


def _is_just(unit: Unit, readings: list[Reading]) -> bool:
    return [(reading.units, reading.trust) for reading in readings] == [((unit,), Trust.PLAIN)]


def _in_words(keys: Sequence[str], reads_back: Callable[[list[str]], bool]) -> list[str]:
    """As many of these keys as can be said in words."""
    if reads_back(list(keys)):
        return list(keys)
    said: list[str] = []
    for key in keys:
        if reads_back([*said, key]):
            said.append(key)
    return said


def _facts(force: Force, games: Registry, write: Callable[[list[Fact]], str], above: str = "") -> str:
    data = heading_data(force.roster)
    fields = {field.key: field for field in force.lists.list_form(force.roster)}

    def written(said: list[str]) -> str:
        facts: list[Fact] = [(title, data["name"])] if "name" in said else []
        facts.append(("Game", force.rules.book.title))
        for key in said:
            if key in _LABELS:
                facts += [(_LABELS[key], line) for line in str(data[key]).split("\n")]
            elif key == "rules":
                facts.append(("House rules", one_line(data[key])))
            elif key in fields:
                facts.append((fields[key].label, _cell(fields[key], data[key])))
        rest = {key: value for key, value in data.items() if key not in (*said, "game")}
        return write(facts + [("Details", one_line(rest))] * bool(rest))

    def reads_back(said: list[str]) -> bool:
        try:
            typed = read_exactly(above + written(said), Setting(games))
        except ListbuilderError:
            return False
        return (
            is_plain_line(written(said))
            and not typed.doubts
            and typed.force.roster == replace(force.roster, units=())
        )

    keys = [key for key in ("name", *_LABELS, *fields, "rules") if key in data]
    title = ""
    if "name" in keys and not reads_back(["name"]):
        title = "List"
    return written(_in_words(keys, reads_back))


def _text_facts(facts: list[Fact]) -> str:
    return "\n".join(f"{label}: {value}".rstrip() if label else value for label, value in facts)


def _markdown_facts(facts: list[Fact]) -> str:
    lines = (
        f"- **{label}:** {_escaped(value)}" if label else f"# {_escaped(value)}\n" for label, value in facts
    )
    return "\n".join(lines)


def _csv_facts(write: Callable[[Sequence[str]], str], facts: list[Fact]) -> str:
    return "\r\n".join(write([f"{label or 'List'}: {value}"]) for label, value in facts)


def _escaped(text: str) -> str:
    escaped = _MARKUP.sub(r"\\\g<0>", text)
    return (
        escaped if escaped == text else escaped.replace("{", "\\{")
    )  # Or the reader takes braces as they are.


def _markdown_row(cells: Sequence[str]) -> str:
    return f"| {' | '.join(map(_escaped, cells))} |"


def _csv_row(cells: Sequence[str], delimiter: str) -> str:
    stream = io.StringIO()
    csv.writer(stream, delimiter=delimiter).writerow(map(guarded, cells))
    return stream.getvalue().removesuffix("\r\n")


def _stated(force: Force, unit: Unit) -> tuple[Unit, dict[str, Field]]:
    """The unit less its photo and any flag or choice that is off by default anyway; and its fields in use."""
    form = force.lists.unit_form(force.roster, unit)[1:]
    idle = {
        f.key: None
        for f in form
        if not isinstance(f, Number) and not f.default and not unit.values.get(f.key)
    }
    unit = replace(unit.with_values(idle), photo=None)
    return unit, {field.key: field for field in form if field.key in unit.values}


def _cell(field: Field, value: Any) -> str:
    if isinstance(field, Flag):
        return "yes" if value else "no"
    if isinstance(field, PickMany | Group):
        return phrase(field, value) if value else "none"
    return str(value)


def _unit_line(reader: UnitReader, whole: Unit) -> str:
    force = reader.force
    unit, fields = _stated(force, whole)
    data = unit_data(unit)

    def written(said: list[str], name: str = unit.name) -> str:
        rest = {k: v for k, v in data.items() if k not in (*said, "count", force.game.kind_key)}
        count = f"{unit.count} x " if unit.count > 1 else ""
        phrases = [force.kind(unit), *(phrase(fields[key], data[key]) for key in said if key in fields)]
        phrases += ["unnamed"] * (not unit.name)
        label = f"{name}: " if "name" in said and name != force.kind(unit) else ""
        return f"{count}{label}{', '.join(phrases)}{f' {one_line(rest)}' * bool(rest)}"

    def reads_back(said: list[str], name: str = unit.name) -> bool:
        line = written(said, name)
        try:
            rows, header = (
                rows_of(lines_of(line)) if line.isprintable() and is_plain_line(line) else ([], None)
            )
            if header or not rows or Facts().take(rows[0]) or Facts().take_field(rows[0], force):
                return False
            return not stated_in(rows[0]) and line[0] != "(" and _is_just(unit, reader.readings(rows[0].text))
        except (NotUnderstood, ListbuilderError):
            return False

    keys = ["name"] * bool(unit.name) + list(fields)
    if reads_back(keys):
        return written(keys)
    if not reads_back([]):
        return one_line(data)
    name = unit.name if reads_back(keys[:1]) else f'"{unit.name}"'
    return written(_in_words(keys, partial(reads_back, name=name)), name)


def _table(force: Force, write: Callable[[Sequence[str]], str]) -> list[str]:
    """The header and a row for each unit."""
    stated = [_stated(force, unit) for unit in force.roster.units]
    titles = {"name": "Name", force.game.kind_key: force.words.kind.capitalize(), "count": "Count"}
    titles |= {key: field.label for _, fields in stated for key, field in fields.items()}
    titles |= {"": "Points"} | ({"notes": "Notes"} if any(unit.notes for unit, _ in stated) else {})
    header = write([*titles.values(), "Details"])
    reader = UnitReader(force, exact=True)
    table = TableReader(reader, rows_of(lines_of(header))[0][0], ())
    rows = [
        _table_row(table, titles, unit, fields, lambda cells: f"{header}\n{write(cells)}")
        for unit, fields in stated
    ]
    used = len(titles) + any(row[-1] for row in rows)
    return [write(row[:used]) for row in [[*titles.values(), "Details"], *rows]]


def _table_row(
    table: TableReader,
    titles: dict[str, str],
    unit: Unit,
    fields: dict[str, Field],
    write: Callable[[Sequence[str]], str],
) -> list[str]:
    force, data = table.reader.force, unit_data(unit)
    fixed = {
        force.game.kind_key: force.kind(unit),
        "count": unit.count,
        "": force.lists.cost(unit) * unit.count,
    }

    def cells(said: list[str], rest: Values) -> list[str]:
        shown = fixed | {key: _cell(fields[key], data[key]) if key in fields else data[key] for key in said}
        texts = [str(shown.get(key, "")) for key in titles]
        texts = [
            text if key in said else " ".join(text.split()) for key, text in zip(titles, texts, strict=True)
        ]
        return [*texts, one_line(rest) if rest else ""]

    def written(said: list[str]) -> list[str]:
        return cells(
            said, {key: value for key, value in data.items() if key not in (*said, *fixed) or not key}
        )

    def reads_back(said: list[str]) -> bool:
        text = write(written(said))
        try:
            rows = rows_of(lines_of(text))[0]
            return len(rows) == 2 and is_plain_line(text) and _is_just(unit, table.readings(rows[1]))
        except (NotUnderstood, ListbuilderError):
            return False

    said = _in_words([key for key in ("name", *fields, "notes") if key in data], reads_back)
    return written(said) if reads_back(said) else cells([], data)
