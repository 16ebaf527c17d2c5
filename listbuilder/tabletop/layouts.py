"""Tables of buildings, walls, hedges and woods: drawn at random, or a player's own."""

import math
from dataclasses import dataclass
from typing import Final

from mypy_extensions import i64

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


def furnish(
    stream: Stream,
    width: float,
    depth: float,
    blocking: i64,
    low: i64,
    smallest: float,
    largest: float,
    lane: float,
) -> list[Feature]:
    """So many pairs of blocking and of low pieces, each mirrored through the centre, in half inches.

    `smallest` and `largest` bound a wood's radius, and the other pieces are in proportion. Blocking pieces
    come first, and stand a `lane` from each other and from the edges, so a narrower base can go anywhere.
    """
    types = [_BLOCKING[number % len(_BLOCKING)] for number in range(blocking)]
    types += [_LOW[number % len(_LOW)] for number in range(low)]
    features: list[Feature] = []
    for kind in types:
        size = stream.between(smallest, largest)
        for _ in range(_TRIES):
            feature = _drawn(stream, kind, size, width, depth / 2.0)
            if _fits(feature, features, width, depth, lane if feature.blocking else 0.0):
                twin = _mirrored(feature, width, depth)
                if not twin.nears(feature, lane if feature.blocking else 0.0):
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


def _fits(feature: Feature, others: list[Feature], width: float, depth: float, lane: float) -> bool:
    across = (
        feature.radius + feature.half_width * abs(feature.cos) + feature.half_depth * abs(feature.sin) + lane
    )
    down = (
        feature.radius + feature.half_width * abs(feature.sin) + feature.half_depth * abs(feature.cos) + lane
    )
    if not (across <= feature.x <= width - across and down <= feature.y <= depth - down):
        return False
    for other in others:  # noqa: SIM110 - a generator would cost more than the search.
        if feature.nears(other, lane):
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
