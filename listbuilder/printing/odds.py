"""The matchup: a row for each way to attack and a column for each target, darker where a kill is likelier."""

from collections.abc import Sequence
from math import ceil

from listbuilder.core.content import Attacker, Cell, Odds, Way
from listbuilder.printing.colours import mixed
from listbuilder.printing.drawing import Drawing, box, stacked
from listbuilder.printing.flow import Strip, tied
from listbuilder.printing.style import Style
from listbuilder.printing.tables import head_type, padding_of
from listbuilder.printing.text import CENTRE, LEADING, abridged, lines, paragraph

_FAINTEST, _DARKEST = 0.05, 0.4  # The least chance that is shaded, and the shade of a certainty.
_MOST_LINES = 6  # Of a name. The roster has it whole.


def odds_strips(odds: Odds, width: float, style: Style) -> list[Strip]:
    """The odds. Targets that do not fit side by side go on in another table."""
    gap = 2 * padding_of(style)
    ways = [way for attacker in odds.attackers for way in attacker.ways]
    named = max(style.bold.width(attacker.name) for attacker in odds.attackers)
    names = min(named + gap, width * 0.21) if named else 0
    labels = min(max(style.body.width(way.name) for way in ways) + gap, width * (0.27 if named else 0.36))
    cell = max(_cell_width(cell, style) for cell in {cell for way in ways for cell in way.cells})
    needed = max(cell, min(max(map(head_type(style).longest_word, odds.targets)), style.size * 8)) + gap
    count, room = len(odds.targets), width - names - labels
    each = ceil(count / ceil(count / max(int(room / needed), 1)))
    strips: list[Strip] = []
    for start in range(0, count, each):
        shown = slice(start, start + each)
        widths = [names, labels, *[room / len(odds.targets[shown])] * len(odds.targets[shown])]
        head = _head(("Attacker", "Attack", *odds.targets[shown]), widths, style)
        head.strained = start > 0
        strips.append(Strip(head, style.size * 0.6, opens=True))
        strips += [
            Strip(_attacker(one, shown, widths, style), keep=True, header=head) for one in odds.attackers
        ]
        strips[-1].keep = False
    if note := tied(lines([(odds.note, style.small)], width)):
        note[0].gap, strips[-1].keep = style.size * 0.3, True
    return strips + note


def _cell_width(cell: Cell, style: Style) -> float:
    return style.bold.width(f"{cell.roll} ") + style.body.width(cell.detail)


def _head(titles: Sequence[str], widths: Sequence[float], style: Style) -> Drawing:
    kind, padding = head_type(style), padding_of(style)
    texts = {
        at: abridged(title, kind, width - 2 * padding, kind.size * LEADING * _MOST_LINES, CENTRE * (at > 1))
        for at, (title, width) in enumerate(zip(titles, widths, strict=True))
        if width
    }
    head = Drawing(sum(widths), max(text.height for text in texts.values()) + style.size * style.air)
    head.shape(
        box(0, 0, head.width, head.height), "" if style.table_head == style.paper else style.table_head
    )
    for at, text in texts.items():
        head.place(text, sum(widths[:at]) + padding, (head.height - text.height) / 2)
    head.line((0, head.height - 0.2), (head.width, head.height - 0.2), style.accent, 0.4)
    return head


def _attacker(attacker: Attacker, shown: slice, widths: Sequence[float], style: Style) -> Drawing:
    padding, air = padding_of(style), style.size * style.air
    name = Drawing(0, 0)
    if widths[0]:
        name = abridged(
            attacker.name, style.bold, widths[0] - 2 * padding, style.size * LEADING * _MOST_LINES
        )
    rows = [
        _way(way, shown, widths[1:], (name.height + air) / len(attacker.ways), style) for way in attacker.ways
    ]
    whole = Drawing(sum(widths), 0)
    for row in rows:
        whole.place(row, widths[0], whole.height)
        whole.height += row.height
    whole.place(name, padding, air / 2)
    whole.line((0, whole.height - 0.3), (whole.width, whole.height - 0.3), style.rule, 0.6)
    return whole


def _way(way: Way, shown: slice, widths: Sequence[float], least: float, style: Style) -> Drawing:
    padding, cells = padding_of(style), way.cells[shown]
    texts = [paragraph(way.name, style.body, widths[0] - 2 * padding)]
    texts += [
        stacked(lines([(cell.roll, style.bold), (cell.detail, style.body)], widths[1] - 2 * padding, CENTRE))
        for cell in cells
    ]
    row = Drawing(sum(widths), max(max(text.height for text in texts) + style.size * style.air, least))
    for at, cell in enumerate(cells, 1):
        if cell.kill >= _FAINTEST and style.template.solid:
            tint = mixed(style.accent, round(_DARKEST * cell.kill**0.7, 2), style.paper)
            row.shape(box(sum(widths[:at]) + 0.4, 0, widths[at] - 0.8, row.height), tint)
    for at, text in enumerate(texts):
        row.place(text, sum(widths[:at]) + padding, (row.height - text.height) / 2)
    return row
