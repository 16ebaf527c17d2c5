"""The paper, and how much of it may carry ink."""

from dataclasses import dataclass

from listbuilder.printing.drawing import MM, Drawing
from listbuilder.printing.options import PAPERS, PrintOptions

_LINE_REACH = 0.3 * MM  # A line along the edge of the content spreads this far past it.


@dataclass(frozen=True)
class Area:
    """A page, in points. No ink comes within `side` of its left and right, or `end` of its top and bottom."""

    width: float
    height: float
    side: float = 0
    end: float = 0

    @property
    def inner_width(self) -> float:
        """The width between the margins."""
        return self.width - 2 * self.side

    @property
    def inner_height(self) -> float:
        """The height between the margins."""
        return self.height - 2 * self.end

    def turned(self) -> "Area":
        """The same paper on its side."""
        return Area(self.height, self.width, self.end, self.side)

    def within(self, least: float, extra: tuple[float, float] = (_LINE_REACH, _LINE_REACH)) -> "Area":
        """Room for content: margins wider by `extra` where there are any, and never less than `least`."""
        side = self.side + extra[0] if self.side else 0
        end = self.end + extra[1] if self.end else 0
        return Area(self.width, self.height, max(side, least), max(end, least))

    def blank(self) -> Drawing:
        """An empty page."""
        return Drawing(self.width, self.height)


def area_of(options: PrintOptions) -> Area:
    """The paper, upright, less the margin that was asked for and whatever the printer cannot reach."""
    width, height = PAPERS[options.paper]
    side, end = (max(options.margin, lost) for lost in options.unprintable)
    return Area(width * MM, height * MM, side * MM, end * MM)
