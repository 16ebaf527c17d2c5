"""What lies across a line on the table."""

from listbuilder.tabletop.geometry import offset_squared
from listbuilder.tabletop.terrain import Feature


def crossed(
    features: list[Feature], ax: float, ay: float, bx: float, by: float, margin: float
) -> Feature | None:
    """The first of these features that comes within the margin of the line from a to b.

    Battles spend much of their time here, so what is far from the line drawn on for ever is ruled out first.
    """
    dx = bx - ax
    dy = by - ay
    length = dx * dx + dy * dy
    for feature in features:
        reach = (feature.radius + margin) * (feature.radius + margin)
        across = (feature.x - ax) * dy - (feature.y - ay) * dx
        if across * across <= reach * length and offset_squared(ax, ay, bx, by, feature.x, feature.y) < reach:
            return feature
    return None
