"""What lies across a line on the table."""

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
        reach = feature.extent + margin
        across = (feature.x - ax) * dy - (feature.y - ay) * dx
        if across * across <= reach * reach * length and feature.meets(ax, ay, bx, by, margin):
            return feature
    return None


def screened(features: list[Feature], ax: float, ay: float, bx: float, by: float, touch: float) -> bool:
    """Whether low terrain lies across a shot from a to b. What is within `touch` of a does not count."""
    dx = bx - ax
    dy = by - ay
    length = dx * dx + dy * dy
    for feature in features:
        across = (feature.x - ax) * dy - (feature.y - ay) * dx
        near = across * across <= feature.extent * feature.extent * length
        if near and feature.meets(ax, ay, bx, by, 0.0) and not feature.covers(ax, ay, touch):
            return True
    return False
