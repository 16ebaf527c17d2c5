"""Setting text in lines. It is never read as markup, and never cut short unless the caller asks."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from listbuilder.core.origin import Origin
from listbuilder.printing import fonts
from listbuilder.printing.drawing import Drawing, Label, stacked
from listbuilder.printing.scripts import syllables

SMALLEST = 6.0
LEADING = 1.2
LEFT, CENTRE, RIGHT = 0.0, 0.5, 1.0
_CAP_HEIGHT = 0.68
_MARKS = "".join(origin.mark for origin in Origin)
_SLACK = 0.01  # Keeps a width that was measured for some text from rounding to too little for it.


class Type(NamedTuple):
    """A font, a size and a colour."""

    font: str
    size: float
    colour: str

    def sized(self, size: float) -> "Type":
        """The same at another size."""
        return Type(self.font, size, self.colour)

    def coloured(self, colour: str) -> "Type":
        """The same in another colour."""
        return Type(self.font, self.size, colour)

    def width(self, text: str) -> float:
        """The width of the text's longest line, unwrapped."""
        return max(fonts.width(line, self.font) for line in fonts.printable(text).split("\n")) * self.size

    def longest_word(self, text: str) -> float:
        """The narrowest that the text can be set without breaking a word."""
        words = re.split("[ \n]", fonts.printable(text))
        return max(fonts.width(word, self.font) for word in words) * self.size


Span = tuple[str, Type]


def lines(spans: Sequence[Span], width: float, align: float = LEFT) -> list[Drawing]:
    """Spans of text run together and wrapped, a drawing to a line."""
    height = max(kind.size for _, kind in spans) * LEADING
    result = [Drawing(width, height)]
    rows: list[list[Label]] = [[]]
    x = 0.0
    for word, kind, broken in _words(spans, width):
        length = fonts.width(word, kind.font) * kind.size if word != "\n" else 0
        space = fonts.width(" ", kind.font) * kind.size if rows[-1] and not broken else 0
        if word == "\n" or (rows[-1] and x + space + length > width + _SLACK):
            rows.append([])
            result.append(Drawing(width, height))
            x = space = 0
        if word == "\n":
            continue
        row = rows[-1]
        if row:
            row[-1].text += " " if space else ""
        if row and (row[-1].font, row[-1].size, row[-1].colour) == kind:
            row[-1].text += word
        else:
            row.append(Label(x + space, (height + kind.size * _CAP_HEIGHT) / 2, word, *kind))
        x += space + length
        result[-1].strained |= broken
    for line, row in zip(result, rows, strict=True):
        if row and align:
            spare = width - row[-1].x - fonts.width(row[-1].text, row[-1].font) * row[-1].size
            for label in row:
                label.x += spare * align
        line.marks += row
    return result if any(rows) else []


def paragraph(text: str, kind: Type, width: float, align: float = LEFT) -> Drawing:
    """Wrapped text, as tall as it needs."""
    whole = stacked(lines([(text, kind)], width, align))
    whole.width = width
    return whole


def word(text: str, kind: Type) -> Drawing:
    """A short text, as wide as it needs."""
    return paragraph(text, kind, kind.width(text))


def large_figure(text: str, kind: Type, width: float) -> Drawing:
    """A centred figure. A mark of origin after it is small and raised, lest it be read as a plus."""
    bare = text.rstrip(_MARKS)
    if bare == text or not bare.strip() or "\n" in bare or kind.width(text) > width + _SLACK:
        return paragraph(text, kind, width, CENTRE)
    number, mark = word(bare, kind), word(text[len(bare) :], kind.sized(max(kind.size * 0.6, SMALLEST)))
    whole, left = Drawing(width, number.height), (width - number.width - mark.width) / 2
    whole.place(number, left, 0)
    whole.place(mark, left + number.width, number.height * 0.08)
    return whole


def fitted(text: str, kind: Type, width: float, height: float, align: float = LEFT) -> Drawing | None:
    """The text as large as fits a box, up to its type's size; None if even the smallest is too large."""
    for size in sizes(kind.size, SMALLEST):
        whole = paragraph(text, kind.sized(size), width, align)
        if whole.height <= height + _SLACK and (not whole.strained or size <= max(SMALLEST, kind.size * 0.6)):
            whole.strained = False
            return whole
    return None


def abridged(text: str, kind: Type, width: float, height: float, align: float = LEFT) -> Drawing:
    """The text fitted to a box; or else its start, flagged as strained, for the caller to print elsewhere."""
    whole = fitted(text, kind, width, height, align)
    while whole is None:
        text = " ".join(text.split())[: min(len(text) * 9 // 10, 400)]
        if whole := fitted(f"{text}…", kind.sized(SMALLEST), width, max(height, SMALLEST * LEADING), align):
            whole.strained = True
    return whole


def sizes(largest: float, smallest: float, step: float = 0.5) -> list[float]:
    """Sizes of type to try, from the largest down to exactly the smallest."""
    count = int((largest - smallest) / step - _SLACK) + 1 if largest > smallest else 0
    return [*(round(largest - step * at, 2) for at in range(count)), smallest]


def _words(spans: Sequence[Span], width: float) -> Iterator[tuple[str, Type, bool]]:
    """Words and line ends. A word wider than a line comes letter by letter, the later ones flagged."""
    for text, kind in spans:
        for found in re.findall("\n|[^ \n]+", fonts.printable(text).strip()):
            if found == "\n" or fonts.width(found, kind.font) * kind.size <= width + _SLACK:
                yield found, kind, False
            else:
                yield from ((letter, kind, at > 0) for at, letter in enumerate(syllables(found)))
