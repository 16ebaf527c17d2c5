"""Blocks that were made for a sheet of paper, recast for a narrow page."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from listbuilder.core.content import Block, Cell, Heading, Odds, Table, Text, Way
from listbuilder.printing.blocks import Item
from listbuilder.printing.phone.screen import INNER
from listbuilder.printing.style import Style
from listbuilder.printing.tables import table_strips


def narrowed(items: Sequence[Item], style: Style) -> list[Item]:
    """The same content, with nothing that is wider than the page."""
    result: list[Item] = []
    for item in items:
        match item:
            case Table():
                result += _table(item, style)
            case Odds():
                result += _odds(item)
            case _:
                result.append(item)
    return result


def beside_cards(blocks: Sequence[Block]) -> Iterator[Block]:
    """The blocks, without the tables or the columns that only repeat the cards."""
    for block in blocks:
        if not isinstance(block, Table) or block.not_on_cards is None:
            yield block
        elif kept := block.not_on_cards:
            header, *rows = (tuple(row[at] for at in kept) for row in (block.header, *block.rows))
            yield replace(block, header=header, rows=tuple(rows))


def _table(table: Table, style: Style) -> list[Item]:
    """As it is; or else on its side; or else as a paragraph for each row."""
    header, *rows = zip(table.header, *table.rows, strict=False)
    for shape in (table, replace(table, header=header, rows=tuple(rows))):
        if not any(strip.drawing.strained for strip in table_strips(shape, INNER, style)):
            return [shape]
    paragraphs: list[Item] = [Text(table.title or table.header[0], "", table.origin)]
    for name, *cells in table.rows:
        pairs = zip(table.header[1:], cells, strict=False)
        paragraphs.append(
            Text(name, " · ".join(f"{head}:\N{NO-BREAK SPACE}{cell}" for head, cell in pairs if cell))
        )
    return [*paragraphs, Text("", table.note)]


def _odds(odds: Odds) -> Iterator[Item]:
    """A heading for each attacker, over tables with a row for each target."""
    yield Text("", odds.note, odds.origin)
    for attacker in odds.attackers:
        yield Heading(attacker.name)
        attacks: list[list[Way]] = []
        for way in attacker.ways:
            if way.name.startswith("…"):
                attacks[-1].append(way)
            else:
                attacks.append([way])
        if len(attacks) == len(attacker.ways):
            yield _against(odds.targets, "", attacker.ways)
        else:
            for first, *further in attacks:
                ways = [replace(way, name=way.name.removeprefix("… ")) for way in further]
                yield _against(odds.targets, first.name, [replace(first, name="Roll"), *ways])


def _against(targets: Sequence[str], title: str, ways: Sequence[Way]) -> Table:
    columns = [[_worded(cell, len(ways)) for cell in way.cells] for way in ways]
    heads = (way.name[:1].upper() + way.name[1:] for way in ways)
    return Table(title, ("Against", *heads), tuple(zip(targets, *columns, strict=True)))


def _worded(cell: Cell, columns: int) -> str:
    """The roll, and then what comes of it: on one line if there is room."""
    detail = cell.detail.replace(" ", "\N{NO-BREAK SPACE}")
    return (" · " if columns == 1 else "\n").join(filter(None, (cell.roll, detail)))
