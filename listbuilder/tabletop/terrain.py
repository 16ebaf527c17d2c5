"""Pieces of terrain."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Final

from listbuilder.tabletop.replay import Shape
from listbuilder.tabletop.solid import Solid


class FeatureType(StrEnum):
    """Buildings, walls and rocks stop sight and movement. The others give cover, by each game's rules."""

    BUILDING = "building"
    WALL = "wall"
    ROCK = "rock"
    HEDGE = "hedge"
    RUBBLE = "rubble"
    WOODS = "woods"


_LOOKS: Final = {
    FeatureType.BUILDING: ("#9b7b63", "home"),
    FeatureType.WALL: ("#7d7f84", ""),
    FeatureType.ROCK: ("#6b6f76", "terrain"),
    FeatureType.HEDGE: ("#4f8a3c", ""),
    FeatureType.RUBBLE: ("#8c8173", "wall"),
    FeatureType.WOODS: ("#6a9a4e", "forest"),
}


@dataclass(frozen=True)
class TerrainPiece:
    """A piece as plain values, to store or to send to a worker. A round one is `width` across."""

    type: str
    x: float
    y: float
    width: float
    depth: float
    turn: float = 0.0
    round: bool = False

    def feature(self) -> "Feature":
        """The piece, ready to be measured against."""
        if self.round:
            return Feature(self.x, self.y, self.width / 2.0, FeatureType(self.type))
        return Feature(self.x, self.y, 0.0, FeatureType(self.type), self.width, self.depth, self.turn)


class Feature(Solid):
    """A piece of terrain on the table."""

    def __init__(
        self,
        x: float,
        y: float,
        radius: float,
        type: FeatureType,
        width: float = 0.0,
        depth: float = 0.0,
        turn: float = 0.0,
    ) -> None:
        super().__init__(x, y, radius, width, depth, turn)
        self.type = type
        self.blocking = type is FeatureType.BUILDING or type is FeatureType.WALL or type is FeatureType.ROCK

    def piece(self) -> TerrainPiece:
        """The feature as plain values."""
        width = 2.0 * (self.half_width + self.radius)
        depth = 2.0 * (self.half_depth + self.radius)
        return TerrainPiece(self.type.value, self.x, self.y, width, depth, self.turn, self.round)

    def shape(self, effect: str) -> Shape:
        """How it is drawn. `effect` says what it does in the game."""
        piece = self.piece()
        label = f"{piece.type.capitalize()}: {effect}"
        colour, emblem = _LOOKS[self.type]
        left = self.x - piece.width / 2.0
        top = self.y - piece.depth / 2.0
        return Shape(
            left, top, piece.width, piece.depth, colour, self.round, emblem, label, self.turn, piece.type
        )
