"""Scattered round terrain that looks the same from either edge of the table."""

from enum import StrEnum
from typing import Final

from listbuilder.tabletop.geometry import distance
from listbuilder.tabletop.replay import Shape
from listbuilder.tabletop.stream import Stream

_TRIES: Final = 60


class FeatureType(StrEnum):
    """A rock stops sight and movement. The others give cover, by each game's rules."""

    ROCK = "rock"
    RUBBLE = "rubble"
    WOODS = "woods"


class Feature:
    """A round piece of terrain."""

    def __init__(self, x: float, y: float, radius: float, type: FeatureType) -> None:
        self.x = x
        self.y = y
        self.radius = radius
        self.type = type
        self.blocking = type is FeatureType.ROCK

    def shape(self, label: str) -> Shape:
        """How a replay draws it."""
        colour, emblem = ("#6b6f76", "terrain") if self.blocking else ("#6a9a4e", "grass")
        size = 2.0 * self.radius
        return Shape(self.x - self.radius, self.y - self.radius, size, size, colour, True, emblem, label)


def scatter(
    stream: Stream,
    width: float,
    height: float,
    pairs: list[FeatureType],
    smallest: float,
    largest: float,
    gap: float,
) -> list[Feature]:
    """Two features of each type in `pairs`, mirrored through the table's centre, between two radii.

    All stand `gap` from each other and from the edges, so a base narrower than that can go anywhere.
    A pair that finds no room is left out.
    """
    features: list[Feature] = []
    for pair in pairs:
        for _ in range(_TRIES):
            radius = stream.between(smallest, largest)
            x = stream.between(gap + radius, width - gap - radius)
            y = stream.between(gap + radius, height / 2.0)
            if distance(x, y, width - x, height - y) >= 2.0 * radius + gap and _clear(
                features, x, y, radius + gap
            ):
                features.append(Feature(x, y, radius, pair))
                features.append(Feature(width - x, height - y, radius, pair))
                break
    return features


def _clear(features: list[Feature], x: float, y: float, reach: float) -> bool:
    return all(distance(x, y, other.x, other.y) >= reach + other.radius for other in features)
