"""The keys of a list file, format 1, that every game shares."""

import io
import warnings
from typing import Annotated, Any

from pydantic import Base64Bytes, Field, field_validator

from listbuilder.core.roster import LEAST_ZOOM, MOST_COUNT, MOST_POINTS, MOST_ZOOM
from listbuilder.core.schema import Fields
from listbuilder.storage.limits import MOST_NAME_CHARACTERS, MOST_PHOTO_PIXELS

FORMAT = 1
MOST_UID_CHARACTERS = 40

_Tally = Annotated[int, Field(ge=0, le=MOST_POINTS)]
_Traits = Annotated[tuple[Annotated[str, Field(max_length=MOST_NAME_CHARACTERS)], ...], Field(max_length=20)]


class PhotoFields(Fields):
    """An embedded photo."""

    jpeg: Base64Bytes
    x: float = Field(0.5, ge=0, le=1)
    y: float = Field(0.5, ge=0, le=1)
    zoom: float = Field(1.0, ge=LEAST_ZOOM, le=MOST_ZOOM)

    @field_validator("jpeg")
    @classmethod
    def _small_jpeg(cls, jpeg: bytes) -> bytes:
        from PIL import Image, JpegImagePlugin

        try:
            with warnings.catch_warnings(action="ignore"):
                width, height = JpegImagePlugin.JpegImageFile(io.BytesIO(jpeg)).size  # Reads the header only.
        except (OSError, SyntaxError, ValueError, Image.DecompressionBombError) as error:
            raise ValueError("the photo is not a JPEG: remove it") from error
        if width * height > MOST_PHOTO_PIXELS:
            raise ValueError(f"{width} x {height} is over the limit of {MOST_PHOTO_PIXELS:,} pixels")
        return jpeg


class CareerFields(Fields):
    """What a campaign has made of a unit."""

    games: _Tally = 0
    kills: _Tally = 0
    experience: _Tally = 0
    gained: _Tally = 0
    lent: _Tally = 0
    honours: _Traits = ()
    scars: _Traits = ()


class UnitFields(Fields):
    """A unit. Its other keys are the game's."""

    name: str = Field("", max_length=MOST_NAME_CHARACTERS)
    count: int = Field(1, ge=1, le=MOST_COUNT)
    notes: str = ""
    locked: bool = False
    emblem: str = Field("", max_length=MOST_NAME_CHARACTERS)
    photo: Any = None
    uid: str = Field("", max_length=MOST_UID_CHARACTERS)
    career: CareerFields | None = None


class ListFields(Fields):
    """A list, but for its format, game and units. Its other keys are the game's."""

    edition: str = ""
    name: str = Field("", max_length=MOST_NAME_CHARACTERS)
    player: str = Field("", max_length=MOST_NAME_CHARACTERS)
    points: int | None = Field(None, ge=1, le=MOST_POINTS)
    colour: str = ""
    emblem: str = Field("", max_length=MOST_NAME_CHARACTERS)
    template: str = Field("", max_length=MOST_NAME_CHARACTERS)
    notes: str = ""
    rules: dict[str, Any] = Field(default_factory=dict)

    @field_validator("colour")
    @classmethod
    def _hex_colour(cls, colour: str) -> str:
        if colour and not (len(colour) == 7 and colour[0] == "#" and not colour[1:].strip(_HEX_DIGITS)):
            raise ValueError('write it like "#a32a2a", with the quotes')
        return colour


_HEX_DIGITS = "0123456789abcdefABCDEF"
