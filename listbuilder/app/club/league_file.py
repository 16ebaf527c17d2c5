"""Reading and writing the campaign file and the results file, format 1."""

from collections.abc import Mapping
from dataclasses import replace
from enum import StrEnum
from pathlib import Path
from typing import Annotated, Any

from pydantic import BeforeValidator, Field, ValidationError, model_validator

from listbuilder.app import registry
from listbuilder.app.club import league as limits
from listbuilder.app.club.careers import terms_of
from listbuilder.app.club.league import (
    A_DRAW,
    Fighter,
    League,
    Player,
    Result,
    Round,
    Side,
    System,
    checked_name,
    name_key,
)
from listbuilder.core.errors import ListbuilderError
from listbuilder.core.force import Force
from listbuilder.core.roster import Values
from listbuilder.core.schema import Fields
from listbuilder.storage.file_kinds import require_heading
from listbuilder.storage.findings import quoted, suggestion
from listbuilder.storage.games import Setting
from listbuilder.storage.limits import MOST_LEAGUE_VALUES, MOST_MINIATURES, MOST_NAME_CHARACTERS
from listbuilder.storage.list_file import read_heading, read_list
from listbuilder.storage.saving import heading_data, kept_data
from listbuilder.storage.schema import MOST_UID_CHARACTERS
from listbuilder.storage.spelling import keys_of
from listbuilder.storage.text_file import read_text
from listbuilder.storage.yaml_text import Place, YamlFile, dump_yaml, parse_yaml
from listbuilder.tabletop.battle import DRAW

FORMAT = 1
MOST_RESULTS = 5_000
MOST_KILLS = 999
_TERMS = ("game", "edition", "points", "rules")
_SIDES = ("a", "b")


class Kind(StrEnum):
    """What a file says that it is. A player's own results name anyone, and have no list of players."""

    LEAGUE = "campaign"
    RESULTS = "results"


Words = Annotated[str, Field(max_length=MOST_NAME_CHARACTERS)]
RoundNumber = Annotated[int, Field(ge=1, le=limits.MOST_ROUNDS)]


class _Entry(Fields):
    """Keys in any letter case. One that is left empty is not there."""

    @model_validator(mode="before")
    @classmethod
    def _tidy(cls, data: Any) -> Any:
        if not isinstance(data, Mapping):
            return data
        return {key.strip().lower(): value for key, value in data.items() if value is not None}


class _Fighter(Fields):
    uid: str = Field(max_length=MOST_UID_CHARACTERS + 6)
    name: Words = ""
    fell: bool = False
    kills: int = Field(0, ge=0, le=MOST_KILLS)
    die: int = Field(0, ge=0, le=6)


class _Result(_Entry):
    round: RoundNumber = 1
    a: Words
    b: Words = ""
    winner: Words = ""
    date: Words = ""
    scenario: Words = ""
    forecast: float | None = Field(None, ge=0, le=1)
    a_list: Words = ""
    b_list: Words = ""
    a_fighters: list[_Fighter] = Field([], max_length=MOST_MINIATURES)
    b_fighters: list[_Fighter] = Field([], max_length=MOST_MINIATURES)


class _Player(_Entry):
    name: Words
    dropped: bool = False
    list: dict[str, Any] | None = None


class _Paired(_Entry):
    round: RoundNumber
    games: list[tuple[Words, Words | None]] = Field(max_length=limits.MOST_PLAYERS)


def _named(player: object) -> object:
    return {"name": player} if isinstance(player, str | int | float) else player


def _system(name: object) -> object:
    spelt = "-".join(str(name).lower().replace("_", " ").replace("-", " ").split())
    if spelt not in list(System):
        raise ValueError(f"use swiss or round-robin, not {quoted(name)}")
    return spelt


class _League(_Entry):
    format: object
    file: object
    name: Words = ""
    game: object = None
    edition: object = None
    points: object = None
    rules: object = None
    pairing: Annotated[System, BeforeValidator(_system)] = System.SWISS
    careers: bool = False
    players: list[Annotated[_Player, BeforeValidator(_named)]] = []  # noqa: RUF012 - pydantic copies it.
    paired: _Paired | None = None
    results: list[_Result] = []  # noqa: RUF012


class _Part(YamlFile):
    """Some of a file as a file of its own, whose faults have the whole file's lines."""

    def __init__(self, whole: YamlFile, data: Values, place: Place) -> None:
        super().__init__(data, whole.file, whole.text)
        self.whole, self.place = whole, place

    def line(self, place: Place) -> int | None:
        return self.whole.line((*self.place, *place))

    def written(self, place: Place) -> str | None:
        return self.whole.written((*self.place, *place))


def open_league(path: Path, kind: Kind = Kind.LEAGUE) -> tuple[League, list[str]]:
    """Read a file, with anything that is worth knowing about it."""
    content = read_text(path)
    league, notices = read_league(parse_yaml(content.text, path, MOST_LEAGUE_VALUES), kind)
    return league, [*content.notices, *notices]


def read_league(source: YamlFile, kind: Kind = Kind.LEAGUE) -> tuple[League, list[str]]:
    """The league in a parsed file."""
    require_heading(source, kind, "a league" if kind is Kind.LEAGUE else "a file of results", FORMAT)
    for key, most in (("players", limits.MOST_PLAYERS), ("results", MOST_RESULTS)):
        rows = next((value for name, value in source.data.items() if name.lower() == key), None)
        if isinstance(rows, list) and len(rows) > most:
            raise source.error(f"{len(rows):,} {key} is over the limit of {most:,}", (key,))
    try:
        fields = _League.model_validate(source.data)
    except ValidationError as error:
        raise source.invalid(error) from error
    stated = {key: getattr(fields, key) for key in _TERMS if getattr(fields, key) is not None}
    terms = read_heading(_Part(source, stated, ()), Setting(registry), strict=True).force
    if stated.keys() - {"game"}:
        terms = terms_of(terms)
    notices = _unknown_keys(source, fields, ())
    players = _players(source, fields, terms, notices)
    names = _Names(source, players if kind is Kind.LEAGUE else None)
    results = []
    for index, entry in enumerate(fields.results):
        results.append(_result(entry, names, ("results", index)))
        notices += _unknown_keys(source, entry, ("results", index)) if len(notices) < 20 else []
    paired = None
    if fields.paired:
        games = (
            (names.known(a, ("paired", "games", at)), names.known(b, ("paired", "games", at)) if b else None)
            for at, (a, b) in enumerate(fields.paired.games)
        )
        paired = Round(fields.paired.round, tuple(games))
    extra = fields.model_extra or {}
    league = League(
        fields.name, terms, fields.pairing, fields.careers, players, tuple(results), paired, extra
    )
    return league, notices + (_twice(source, league) if kind is Kind.LEAGUE else [])


def league_text(league: League, kind: Kind = Kind.LEAGUE) -> str:
    """The text of a file. The results come last, where new ones are added."""
    terms = heading_data(league.terms.roster)
    if league.terms.roster.points is None:
        terms = {"game": terms["game"]}
    data: dict[str, Any] = {"format": FORMAT, "file": kind.value, "name": league.name, **terms}
    if kind is Kind.LEAGUE:
        data |= {"pairing": league.system.value, "careers": league.campaign}
        data["players"] = [_player_data(player, terms) for player in league.players]
    if league.paired:
        data["paired"] = {
            "round": league.paired.number,
            "games": [list(game) for game in league.paired.games],
        }
    results = [_result_data(result, kind) for result in league.results]
    return dump_yaml({**data, **league.extra, "results": results}, width=160)


class _Names:
    """The players' names as they spell them. With no players, any name will do."""

    def __init__(self, source: YamlFile, players: tuple[Player, ...] | None) -> None:
        self.source = source
        self._names = None if players is None else {name_key(p.name): p.name for p in players}

    def known(self, name: str, place: Place) -> str:
        if self._names is None:
            return name
        if name_key(name) not in self._names:
            hint = suggestion(name, self._names.values()) or ": add the name under “players:”"
            raise self.source.error(f"there is no player {quoted(name)}{hint}", place)
        return self._names[name_key(name)]


def _players(source: YamlFile, fields: _League, terms: Force, notices: list[str]) -> tuple[Player, ...]:
    players: list[Player] = []
    imposed = terms if terms.roster.points is not None else None
    for index, entry in enumerate(fields.players):
        place = ("players", index)
        try:
            name = checked_name(entry.name, players)
        except ListbuilderError as error:
            raise source.error(error.cause, place) from error
        force = None
        if entry.list is not None:
            part = _Part(source, entry.list, (*place, "list"))
            force = read_list(part, Setting(registry, terms.game.id, "", imposed)).force
            if force.game is not terms.game:
                raise part.error(
                    f"this list is for {force.game.id}, and the league for {terms.game.id}", ("game",)
                )
        notices += _unknown_keys(source, entry, place) if len(notices) < 20 else []
        players.append(Player(name, force, entry.dropped, entry.model_extra or {}))
    return tuple(players)


def _result(entry: _Result, names: _Names, place: Place) -> Result:
    error = names.source.error
    sides = []
    for key in _SIDES if entry.b.strip() else _SIDES[:1]:
        fighters = tuple(Fighter(**vars(fighter)) for fighter in getattr(entry, f"{key}_fighters"))
        sides.append(
            Side(names.known(getattr(entry, key), (*place, key)), getattr(entry, f"{key}_list"), fighters)
        )
    result = Result(
        tuple(sides), 0, entry.round, entry.date, entry.scenario, entry.forecast, entry.model_extra or {}
    )
    players, winner = [name_key(name) for name in result.players], name_key(entry.winner)
    if result.is_bye:
        if winner not in ("", *players):
            raise error("a result with no “b” is a bye, which “a” wins: name the other player", place)
        return result
    if players[0] == players[1]:
        raise error(f"{quoted(entry.a)} cannot be both players of a game", place)
    if winner not in (*players, A_DRAW):
        said = f", not {quoted(entry.winner)}" if winner else ""
        raise error(f"winner must be {quoted(entry.a)}, {quoted(entry.b)} or draw{said}", (*place, "winner"))
    return replace(result, winner=DRAW if winner == A_DRAW else players.index(winner))


def _unknown_keys(source: YamlFile, entry: Fields, place: Place) -> list[str]:
    return [
        f"Line {source.line((*place, key))}: the key {quoted(key)}{suggestion(key, keys_of(type(entry)))} "
        "is kept, and has no effect."
        for key in list(entry.model_extra or {})[:20]
    ]


def _twice(source: YamlFile, league: League) -> list[str]:
    seen, notices = set(), list[str]()
    for index, result in enumerate(league.results):
        for name in result.players:
            if (result.round, name) in seen and len(notices) < 20:
                line = source.line(("results", index))
                notices.append(
                    f"Line {line}: {quoted(name)} has two results in round {result.round}. Both count."
                )
            seen.add((result.round, name))
    return notices


def _player_data(player: Player, terms: Values) -> dict[str, Any]:
    data: dict[str, Any] = {
        "name": player.name,
        **({"dropped": True} if player.dropped else {}),
        **player.extra,
    }
    if player.force:
        data["list"] = {
            k: v for k, v in kept_data(player.force.roster).items() if k not in ("format", *terms)
        }
    return data


def _result_data(result: Result, kind: Kind) -> dict[str, Any]:
    data: dict[str, Any] = {"round": result.round} if kind is Kind.LEAGUE else {}
    data |= dict(zip(_SIDES, result.players, strict=False))
    data |= {"winner": "" if result.is_bye else result.winner_name}
    data |= {"date": result.date, "scenario": result.scenario, "forecast": result.forecast}
    for key, side in zip(_SIDES, result.sides, strict=False):
        data[f"{key}_list"] = side.list_name
        data[f"{key}_fighters"] = [{k: v for k, v in vars(fighter).items() if v} for fighter in side.fighters]
    return {key: value for key, value in data.items() if value not in ("", None, [])} | dict(result.extra)
