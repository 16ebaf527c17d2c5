"""Reading and writing the battle file, format 1."""

import contextlib
import re
from collections.abc import Collection, Iterator, Mapping
from dataclasses import replace
from functools import lru_cache
from pathlib import Path
from typing import Annotated, Any

from pydantic import BaseModel, BeforeValidator, Field, ValidationError

from listbuilder.app import registry
from listbuilder.app.saved_battle import Opponent, SavedBattle, Sitting, kept
from listbuilder.app.simulation import Setup
from listbuilder.app.table_file import MOST_PIECES, PieceFields, Side
from listbuilder.core.errors import ListbuilderError
from listbuilder.core.options import chosen
from listbuilder.core.roster import Values
from listbuilder.core.schema import Fields
from listbuilder.core.tables import TERRAIN, own_table
from listbuilder.storage.file_kinds import require_heading
from listbuilder.storage.findings import quoted
from listbuilder.storage.games import Setting
from listbuilder.storage.limits import MOST_NAME_CHARACTERS
from listbuilder.storage.list_file import read_heading, read_list
from listbuilder.storage.safe_write import write_whole
from listbuilder.storage.saving import list_data
from listbuilder.storage.yaml_text import Place as FilePlace
from listbuilder.storage.yaml_text import YamlFile, dump_yaml, parse_yaml, read_yaml
from listbuilder.tabletop.dice import Dice
from listbuilder.tabletop.layouts import Layout
from listbuilder.tabletop.playthrough import Playthrough
from listbuilder.tabletop.questions import Answer, IllegalAnswer, Place, Roll, Shift
from listbuilder.tabletop.terrain import TerrainPiece

FORMAT = 1
_KIND = "battle"
_SHARED_KEYS = ("game", "edition", "rules")
_WHOLE = r"-?[0-9]{1,9}"
_NUMBER = r"-?[0-9]{1,9}(?:\.[0-9]{1,30})?(?:e-[0-9]{1,3})?"


class _Table(Fields):
    """Measured as the answers are: from the top left corner, and clockwise."""

    name: str = Field("", max_length=MOST_NAME_CHARACTERS)
    size: tuple[Side, Side]
    pieces: list[PieceFields] = Field(max_length=MOST_PIECES)


class _Sitting(Fields):
    opponent: Opponent
    seed: int = Field(ge=0, lt=2**62)
    choices: tuple[int, ...] = ()


class _BattleFields(Fields):
    game: str
    edition: str
    finished: bool
    options: dict[str, str]
    lists: list[dict[str, Any]] = Field(min_length=2, max_length=2)
    table: _Table | None = None
    rules: dict[str, Any]
    played: _Sitting | None = None
    answers: Annotated[list[Any], BeforeValidator(lambda answers: answers or [])]


class _ListInBattle(YamlFile):
    """One of a battle's lists as a file of its own, whose faults have the battle file's lines."""

    def __init__(self, battle: YamlFile, number: int, shared: Values, own: Collection[str] = ()) -> None:
        data = {key: value for key, value in battle.data["lists"][number].items() if key not in own}
        super().__init__({**data, **shared}, battle.file, battle.text)
        self.number = number
        self.own = own

    def line(self, place: FilePlace) -> int | None:
        return super().line(self._in_battle(place))

    def written(self, place: FilePlace) -> str | None:
        return super().written(self._in_battle(place))

    def _in_battle(self, place: FilePlace) -> FilePlace:
        if len(place) > 1 and place[0] == "rules" and place[1] in self.own:
            return ("lists", self.number, *place[1:])
        return place if place and place[0] in _SHARED_KEYS else ("lists", self.number, *place)


def open_battle(path: Path) -> SavedBattle:
    """Read a battle and play it again, as far as its answers are legal."""
    source = read_yaml(path)
    fields = _fields(source)
    shared: dict[str, Any] = {"game": fields.game, "edition": fields.edition, "rules": {}}
    today = read_heading(_ListInBattle(source, 0, shared), Setting(registry)).force
    reads = []
    for number, data in enumerate(fields.lists):
        own = {key: data[key] for key in today.rules.book.own_tables if key in data}
        shared["rules"] = _in_place_of(today.rules.data, fields.rules | own)
        reads.append(read_list(_ListInBattle(source, number, shared, own), Setting(registry)))
    options: dict[str, object] = {**fields.options}
    if table := fields.table:
        pieces = (TerrainPiece(p.type.value, *p.at, *p.size, p.turn, p.round) for p in table.pieces)
        options[TERRAIN] = Layout(table.name, *table.size, tuple(pieces))
    setup = Setup(reads[0].force, reads[1].force, 0, options)
    if (fields.table is None) != (today.play.table_size({}) is None):
        raise source.error("this game has no table" if fields.table else "the table is missing", ("table",))
    with _blaming(source, "options"):
        chosen(setup.a.play.battle_form(), fields.options)
    with _blaming(source, "lists"):
        matchup = setup.matchup
    game = Playthrough(matchup, Dice(), (False, False), False)
    fault = _play(game, fields)
    notices = list(dict.fromkeys(notice for read in reads for notice in read.notices))
    if fault:
        stop = min(len(game.tape.answers), len(fields.answers) - 1)
        line = source.line(("answers", stop) if fields.answers else ("answers",))
        notices.append(f"Line {line}: {fault}. The battle is shown up to there.")
    played = fields.played
    sitting = Sitting(played.opponent, played.seed, played.choices) if played else None
    return replace(kept(setup, game, tuple(notices)), sitting=sitting)


def save_battle(battle: SavedBattle, path: Path) -> None:
    """Write the battle file, whole or not at all, and never one that is too large to open again."""
    text = battle_text(battle)
    try:
        parse_yaml(text)
    except ListbuilderError as error:
        raise ListbuilderError(f"cannot be saved: {error.cause}", path) from error
    write_whole(path, text.encode())


def battle_text(battle: SavedBattle) -> str:
    """The text of a battle file. The answers come last, so that a file which is cut short still opens."""
    return heading_text(battle) + tape_text(battle)


def heading_text(battle: SavedBattle) -> str:
    """The part that stays the same until the battle is finished."""
    setup = battle.setup
    lists = [list_data(force.roster) for force in (setup.a, setup.b)]
    rules, theirs = (force.rules.data.model_dump(mode="json", by_alias=True) for force in (setup.a, setup.b))
    lists[1] |= {key: theirs[key] for key in setup.a.rules.book.own_tables if theirs[key] != rules[key]}
    heading = {
        "format": FORMAT,
        "file": _KIND,
        "game": setup.a.game.id,
        "edition": setup.a.rules.edition,
        "finished": battle.winner is not None,
        "options": chosen(setup.a.play.battle_form(), setup.options),
        "lists": [{key: data[key] for key in data if key not in _SHARED_KEYS} for data in lists],
        **_table(battle),
        "rules": rules,
    }
    return dump_yaml(heading)


def tape_text(battle: SavedBattle) -> str:
    """The part that grows."""
    text = ""
    if sitting := battle.sitting:
        played = {"opponent": sitting.opponent.value, "seed": sitting.seed, "choices": list(sitting.choices)}
        text = dump_yaml({"played": played})
    return text + "answers:" + ("\n" + "".join(map(_line, battle.answers)) if battle.answers else " []\n")


@lru_cache(maxsize=8192)
def _line(answer: Answer) -> str:
    """A game on screen is saved after every answer, and only the last are new."""
    return dump_yaml([_written(answer)], False, 2**30)


def _table(battle: SavedBattle) -> Values:
    """The table, in a game that is played on one."""
    options = battle.setup.options
    size, layout = battle.setup.a.play.table_size(options), own_table(options)
    pieces = [
        {"type": p.type, "at": [p.x, p.y], "size": [p.width, p.depth], "turn": p.turn, "round": p.round}
        for p in (feature.piece() for feature in battle.terrain)
    ]
    return (
        {"table": {"name": layout.name if layout else "", "size": list(size), "pieces": pieces}}
        if size
        else {}
    )


def _fields(source: YamlFile) -> _BattleFields:
    require_heading(source, _KIND, "a saved battle", FORMAT)
    if "answers" not in source.data:
        last = source.text.rstrip().count("\n") + 1
        raise ListbuilderError("the file is cut short: it ends before its answers", source.file, last)
    try:
        return _BattleFields.model_validate(source.data)
    except ValidationError as error:
        raise source.invalid(error) from error


def _in_place_of(today: object, saved: Any) -> Any:
    """Saved rules as house rules over today's. A table keeps only its saved entries; a newer rule stays."""
    if not isinstance(saved, Mapping):
        return saved
    if isinstance(today, BaseModel):
        parts = {
            field.alias or name: getattr(today, name) for name, field in type(today).model_fields.items()
        }
        return {key: _in_place_of(parts.get(key), value) for key, value in saved.items()}
    parts = {str(key): value for key, value in today.items()} if isinstance(today, Mapping) else {}
    return dict.fromkeys(parts) | {key: _in_place_of(parts.get(key), value) for key, value in saved.items()}


@contextlib.contextmanager
def _blaming(source: YamlFile, key: str) -> Iterator[None]:
    try:
        yield
    except ListbuilderError as error:
        raise source.error(error.cause, (key,)) from error


def _play(game: Playthrough, fields: _BattleFields) -> str:
    """Give the battle its answers. Returns what stopped that early, if anything."""
    answers = []
    fault = ""
    for entry in fields.answers:
        answer = read_answer(entry) if isinstance(entry, str) else None
        if answer is None:
            fault = f"{quoted(entry)} is no piece, option, place or dice"
            break
        answers.append(answer)
    try:
        game.answer_all(answers)
    except IllegalAnswer as refusal:
        return str(refusal)
    if not fault and fields.finished and game.question is not None:
        return "the answers end before the battle does"
    return fault


def _written(answer: Answer) -> str:
    if isinstance(answer, Roll):
        return " ".join(["dice", *map(str, answer.faces)])
    if isinstance(answer, Place):
        return " ".join(["place", *(f"{x!r},{y!r}" for x, y in answer.path)])
    if isinstance(answer, Shift):
        return f"shift {answer.piece} {answer.to[0]!r},{answer.to[1]!r}"
    return f"piece {answer}" if isinstance(answer, int) else f"option {answer}"


def read_answer(text: str) -> Answer | None:
    """The answer that a line of the file gives, if it is one."""
    kind, _, rest = text.partition(" ")
    words = rest.split()
    if kind == "option":
        return rest
    if kind == "piece" and re.fullmatch(_WHOLE, rest.strip()):
        return int(rest)
    if kind == "dice" and all(re.fullmatch(_WHOLE, word) for word in words):
        return Roll(tuple(map(int, words)))
    if kind == "place" and all(re.fullmatch(f"{_NUMBER},{_NUMBER}", word) for word in words):
        return Place(tuple((float(x), float(y)) for x, y in (word.split(",") for word in words)))
    if kind == "shift" and (found := re.fullmatch(f"({_WHOLE}) +({_NUMBER}),({_NUMBER})", rest.strip())):
        return Shift(int(found[1]), (float(found[2]), float(found[3])))
    return None
