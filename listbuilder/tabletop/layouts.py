"""Tables of buildings, walls, hedges and woods: drawn at random, or a player's own."""

import math
from dataclasses import dataclass
from typing import Final

from listbuilder.tabletop.stream import Stream
from listbuilder.tabletop.terrain import Feature, FeatureType, TerrainPiece

_TRIES: Final = 150
_SHRINK: Final = 0.995  # A piece that finds no room is made this much smaller for its next try.
_TURNS: Final = [0.0, 0.0, 0.0, 90.0, 90.0, 15.0, 30.0, 45.0, 60.0, 120.0, 135.0, 150.0, 165.0]
_WALL: Final = 0.5  # Inches thick.
_HEDGE: Final = 1.0
_BLOCKING: Final = [FeatureType.BUILDING, FeatureType.BUILDING, FeatureType.WALL]
_LOW: Final = [FeatureType.WOODS, FeatureType.WOODS, FeatureType.HEDGE, FeatureType.RUBBLE, FeatureType.WOODS]


@dataclass(frozen=True)
class Layout:
    """A whole table, in inches from its top left corner. The first list has the bottom edge."""

    name: str
    width: float
    depth: float
    pieces: tuple[TerrainPiece, ...]

    def features(self) -> list[Feature]:
        """The pieces, ready to be measured against."""
        return [piece.feature() for piece in self.pieces]


def mixture(blocking: int, low: int) -> list[FeatureType]:
    """So many blocking and low pieces, mostly buildings and woods."""
    types = [_BLOCKING[number % len(_BLOCKING)] for number in range(blocking)]
    return types + [_LOW[number % len(_LOW)] for number in range(low)]


def furnish(
    stream: Stream,
    width: float,
    depth: float,
    types: list[FeatureType],
    smallest: float,
    largest: float,
    lane: float,
    zone: float = 0.0,
) -> list[Feature]:
    """A pair of pieces of each type, mirrored through the centre, in half inches.

    `smallest` and `largest` bound a wood's radius, and the other pieces are in proportion. Blocking pieces
    stand a `lane` from all else and from the edges, so a narrower base can go anywhere, and keep out of a
    `zone` along the top and bottom. A pair that finds no room is left out.
    """
    features: list[Feature] = []
    for kind in types:
        size = stream.between(smallest, largest)
        for _ in range(_TRIES):
            feature = _drawn(stream, kind, size, width, depth / 2.0)
            gap = lane if feature.blocking else 0.0
            if _inside(feature, width, gap, max(gap, zone) if feature.blocking else 0.0) and _clear(
                feature, features, gap
            ):
                twin = _mirrored(feature, width, depth)
                if not twin.nears(feature, gap):
                    features += [feature, twin]
                    break
            size *= _SHRINK
    return features


def _drawn(stream: Stream, kind: FeatureType, size: float, width: float, depth: float) -> Feature:
    x = _half_inches(stream.between(size, width - size))
    y = _half_inches(stream.between(size, depth))
    if kind is FeatureType.WOODS:
        return Feature(x, y, _half_inches(2.0 * size) / 2.0, kind)
    turn = _TURNS[stream.below(len(_TURNS))]
    if kind is FeatureType.BUILDING or kind is FeatureType.RUBBLE:
        return Feature(x, y, 0.0, kind, _half_inches(2.0 * size), _half_inches(1.5 * size), turn)
    return Feature(
        x, y, 0.0, kind, _half_inches(2.5 * size), _WALL if kind is FeatureType.WALL else _HEDGE, turn
    )


def _inside(feature: Feature, width: float, side: float, top: float) -> bool:
    """Whether a piece in the top half keeps so far from the table's sides and its top."""
    x = feature.x
    return (
        side + feature.across() <= x <= width - side - feature.across() and top + feature.down() <= feature.y
    )


def _clear(feature: Feature, others: list[Feature], gap: float) -> bool:
    for other in others:  # noqa: SIM110 - a generator would cost more than the search.
        if feature.nears(other, gap):
            return False
    return True


def _mirrored(feature: Feature, width: float, depth: float) -> Feature:
    x = width - feature.x
    y = depth - feature.y
    return Feature(
        x, y, feature.radius, feature.type, 2.0 * feature.half_width, 2.0 * feature.half_depth, feature.turn
    )


def _half_inches(inches: float) -> float:
    return max(float(math.floor(2.0 * inches + 0.5)), 1.0) / 2.0
