"""The list file, format 1."""

import base64
from collections.abc import Callable
from typing import Any

from pydantic import Base64Bytes, Field, ValidationError

from listbuilder.core.game import Game
from listbuilder.core.roster import MOST_COUNT, MOST_POINTS, Photo, Roster, Unit, Values
from listbuilder.core.schema import Fields
from listbuilder.storage.yaml_text import Place, YamlFile, dump_yaml

FORMAT = 1


class _Photo(Fields):
    jpeg: Base64Bytes
    x: float = Field(0.5, ge=0, le=1)
    y: float = Field(0.5, ge=0, le=1)
    zoom: float = Field(1.0, ge=1, le=10)


class _Unit(Fields):
    name: str = ""
    count: int = Field(1, ge=1, le=MOST_COUNT)
    notes: str = ""
    locked: bool = False
    photo: _Photo | None = None


class _List(Fields):
    format: int
    game: str
    edition: str = ""
    name: str = ""
    player: str = ""
    points: int | None = Field(None, ge=1, le=MOST_POINTS)
    colour: str = Field("", pattern="^(#[0-9a-fA-F]{6})?$")
    notes: str = ""
    rules: dict[str, Any] = Field(default_factory=dict)
    units: list[_Unit] = Field(default_factory=list)


def roster_from(source: YamlFile, find_game: Callable[[str], Game[Any]]) -> Roster:
    """The list in a parsed file."""
    try:
        parsed = _List.model_validate(source.data)
    except ValidationError as error:
        raise source.invalid(error) from error
    game = find_game(parsed.game)
    units = tuple(
        Unit(
            unit.name,
            _own_values(source, game.unit_model, unit, ("units", row)),
            unit.count,
            unit.notes,
            Photo(unit.photo.jpeg, unit.photo.x, unit.photo.y, unit.photo.zoom) if unit.photo else None,
            unit.locked,
            row + 1,
        )
        for row, unit in enumerate(parsed.units)
    )
    shared = {key: getattr(parsed, key) for key in _SHARED}
    return Roster(game.id, units=units, values=_own_values(source, game.list_model, parsed, ()), **shared)


_SHARED = ("edition", "name", "player", "points", "colour", "notes", "rules")


def _own_values(source: YamlFile, model: type[Fields], holder: Fields, place: Place) -> Values:
    try:
        own = model.model_validate(holder.model_extra)
    except ValidationError as error:
        raise source.invalid(error, place) from error
    return own.model_dump(mode="json", by_alias=True, exclude_unset=True)


def list_text(roster: Roster) -> str:
    """The list as a file's text."""
    shared = {key: getattr(roster, key) for key in _SHARED if getattr(roster, key)}
    units = [_unit_data(unit) for unit in roster.units]
    return dump_yaml({"format": FORMAT, "game": roster.game, **shared, **roster.values, "units": units})


def _unit_data(unit: Unit) -> Values:
    data: dict[str, Any] = {"name": unit.name, **unit.values}
    if unit.count != 1:
        data["count"] = unit.count
    if unit.locked:
        data["locked"] = True
    if unit.notes:
        data["notes"] = unit.notes
    if photo := unit.photo:
        jpeg = base64.b64encode(photo.jpeg).decode("ascii")
        data["photo"] = {"x": photo.x, "y": photo.y, "zoom": photo.zoom, "jpeg": jpeg}
    return data
