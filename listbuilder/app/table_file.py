"""Reading and writing the table file, format 1.

The file measures from the first list's edge and turns anticlockwise. A Layout measures from the far edge.
"""

import base64
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Annotated, Any, Self

from pydantic import BeforeValidator, Field, ValidationError, model_validator

from listbuilder.core.schema import Data
from listbuilder.storage.file_kinds import require_heading
from listbuilder.storage.limits import MOST_NAME_CHARACTERS
from listbuilder.storage.safe_write import write_whole
from listbuilder.storage.schema import PhotoFields
from listbuilder.storage.yaml_text import dump_yaml, read_yaml
from listbuilder.tabletop.layouts import Layout
from listbuilder.tabletop.terrain import FeatureType, TerrainPiece

FORMAT = 1
LEAST_SIDE, MOST_SIDE = 12, 120
LEAST_PIECE = 0.1
MOST_PIECES = 200
_KIND = "table"

Side = Annotated[float, Field(ge=LEAST_SIDE, le=MOST_SIDE)]
Length = Annotated[float, Field(ge=LEAST_PIECE, le=2 * MOST_SIDE)]


@dataclass(frozen=True)
class OwnTable:
    """A player's table, and perhaps a JPEG of it from above, to lay pieces over."""

    layout: Layout
    photo: bytes = field(default=b"", repr=False)


class _AnyCase(Data):
    @model_validator(mode="before")
    @classmethod
    def _lower_keys(cls, data: Any) -> Any:
        return {str(key).strip().lower(): data[key] for key in data} if isinstance(data, Mapping) else data


def _pair(size: object) -> object:
    return size if isinstance(size, list) else [size, size]


class PieceFields(_AnyCase):
    """A piece of terrain. One number will do for the size of a square or a circle."""

    type: Annotated[FeatureType, BeforeValidator(lambda name: str(name).strip().lower())]
    at: tuple[float, float]
    size: Annotated[tuple[Length, Length], BeforeValidator(_pair)]
    turn: float = Field(0, ge=-360, le=360)
    round: bool = False

    @model_validator(mode="after")
    def _circle(self) -> Self:
        if self.round and self.size[0] != self.size[1]:
            raise ValueError("a round piece is a circle, so its two sizes must be the same")
        return self


class _TableFields(_AnyCase):
    format: object
    file: object
    name: Annotated[str, BeforeValidator(lambda name: "" if name is None else str(name))] = Field(
        "", max_length=MOST_NAME_CHARACTERS
    )
    size: Annotated[tuple[Side, Side], BeforeValidator(_pair)]
    pieces: Annotated[list[PieceFields], BeforeValidator(lambda pieces: pieces or [])] = Field(
        [], max_length=MOST_PIECES
    )
    photo: PhotoFields | None = None


def open_table(path: Path) -> OwnTable:
    """Read a table."""
    source = read_yaml(path)
    require_heading(source, _KIND, "a table", FORMAT)
    try:
        fields = _TableFields.model_validate(source.data)
    except ValidationError as error:
        raise source.invalid(error) from error
    width, depth = fields.size
    pieces = []
    for number, piece in enumerate(fields.pieces):
        x, y = piece.at
        if not (0 <= x <= width and 0 <= y <= depth):
            cause = f"the {piece.type} at {x:g}, {y:g} is off the table, which is {width:g} by {depth:g}"
            raise source.error(cause, ("pieces", number, "at"))
        turn = 0.0 if piece.round else -piece.turn % 360
        pieces.append(TerrainPiece(piece.type.value, x, _tidy(depth - y), *piece.size, turn, piece.round))
    layout = Layout(fields.name.strip() or path.stem, width, depth, tuple(pieces))
    return OwnTable(layout, fields.photo.jpeg if fields.photo else b"")


def save_table(table: OwnTable, path: Path) -> None:
    """Write the table file, whole or not at all."""
    layout = table.layout
    heading = {
        "format": FORMAT,
        "file": _KIND,
        "name": layout.name,
        "size": _plain(layout.width, layout.depth),
    }
    lines = [f"  - {dump_yaml(_written(piece, layout.depth), True).strip()}\n" for piece in layout.pieces]
    photo = {"photo": {"jpeg": base64.b64encode(table.photo).decode()}}
    text = dump_yaml(heading) + ("pieces:\n" if lines else "pieces: []\n") + "".join(lines)
    write_whole(path, (text + (dump_yaml(photo) if table.photo else "")).encode())


def _written(piece: TerrainPiece, depth: float) -> dict[str, object]:
    data: dict[str, object] = {
        "type": piece.type,
        "at": _plain(piece.x, depth - piece.y),
        "size": _plain(piece.width, piece.depth),
    }
    if piece.round:
        data["round"] = True
    elif piece.turn % 360:
        data["turn"] = _plain(-piece.turn % 360)[0]
    return data


def _tidy(inches: float) -> float:
    return round(inches, 6)


def _plain(*numbers: float) -> list[float]:
    return [int(number) if number == int(number) else number for number in map(_tidy, numbers)]
