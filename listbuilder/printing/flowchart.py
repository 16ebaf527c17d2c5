"""A flowchart: questions down the left, and where each leads on the right."""

from listbuilder.core.content import Flowchart, Step
from listbuilder.printing.colours import ink_on
from listbuilder.printing.drawing import Drawing, Point, box, polygon
from listbuilder.printing.flow import Strip, opening
from listbuilder.printing.style import Style
from listbuilder.printing.text import CENTRE, Type, lines, paragraph


def flowchart_strips(chart: Flowchart, width: float, style: Style) -> list[Strip]:
    """The chart, which stays in one piece wherever a column can hold it."""
    lane = min(
        max((style.lead.width(step.answer) for step in chart.steps), default=0) + style.size, width / 4
    )
    left = (width - lane) * 0.48
    parts = [_terminal(chart.start, width, style), _down("", left / 2, width, style)]
    for step in chart.steps:
        parts += [_step(step, left, lane, width, style), _down(step.otherwise, left / 2, width, style)]
    strips = [Strip(part, keep=True, opens=at % 2 == 1) for at, part in enumerate(parts)]
    strips[0].gap = style.size * 0.2
    return [
        *opening(lines([(chart.title, style.lead)], width)),
        *strips,
        Strip(_terminal(chart.end, width, style)),
    ]


def _node(text: str, kind: Type, width: float, fill: str, stroke: str, style: Style) -> Drawing:
    words = paragraph(text, kind, width - style.size * 0.8, CENTRE)
    node = Drawing(width, words.height + style.size * 0.55)
    node.shape(box(0.3, 0.3, width - 0.6, node.height - 0.6, style.radius), fill, stroke, 0.6)
    node.centre(words, width / 2, node.height / 2)
    return node


def _terminal(text: str, width: float, style: Style) -> Drawing:
    kind = style.bold.coloured(ink_on(style.table_head))
    return _node(text, kind, width, style.table_head, style.accent, style)


def _step(step: Step, left: float, lane: float, width: float, style: Style) -> Drawing:
    question = _node(step.question, style.bold, left, style.panel, style.accent, style)
    result = _node(step.result, style.body, width - left - lane, "", style.accent, style)
    answer = paragraph(step.answer, style.lead, lane - 2, CENTRE)
    row = Drawing(width, max(question.height, result.height, answer.height + style.size * 0.6))
    middle = row.height / 2
    row.line((left / 2, 0), (left / 2, row.height), style.accent, 0.8)
    row.centre(question, left / 2, middle)
    row.centre(result, width - result.width / 2, middle)
    level = max(middle, answer.height)
    row.place(answer, left, level - answer.height)
    _arrow(row, (left, level), (left + lane, level), style)
    return row


def _down(label: str, x: float, width: float, style: Style) -> Drawing:
    words = paragraph(label, style.lead, width - x - style.size * 0.6)
    link = Drawing(width, max(words.height, style.size * 0.9))
    link.place(words, x + style.size * 0.6, 0)
    _arrow(link, (x, 0), (x, link.height), style)
    return link


def _arrow(drawing: Drawing, start: Point, tip: Point, style: Style) -> None:
    (x, y), long, half = tip, style.size * 0.42, style.size * 0.24
    down = start[0] == x
    wings = (
        ((x - half, y - long), (x + half, y - long)) if down else ((x - long, y - half), (x - long, y + half))
    )
    drawing.line(start, (x, y - long) if down else (x - long, y), style.accent, 0.8)
    drawing.shape(polygon(tip, *wings), style.accent)
