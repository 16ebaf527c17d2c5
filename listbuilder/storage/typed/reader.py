"""A list from whatever people paste or send: prose, bullets, a table, a share code or a list file's text.

`wrapping` takes off what carried the list. `items`, `outline` and `remarks` give every line all the readings
that account for its words. `evidence` takes readings away. A line left with several, or none, is a doubt.
"""

import re
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from itertools import pairwise
from pathlib import Path

from listbuilder.core.errors import ListbuilderError
from listbuilder.core.force import Force
from listbuilder.core.roster import Unit
from listbuilder.storage.games import AtEarlierPrices, Setting
from listbuilder.storage.limits import MOST_TEXT_CHARACTERS
from listbuilder.storage.list_file import read_list
from listbuilder.storage.saving import list_data
from listbuilder.storage.share_code import find_code, has_code_line
from listbuilder.storage.typed.catalogue import Catalogue
from listbuilder.storage.typed.document import OUR_TOTAL, Document
from listbuilder.storage.typed.evidence import weigh
from listbuilder.storage.typed.readings import Answers, Passage
from listbuilder.storage.typed.result import Typed
from listbuilder.storage.typed.traits import NotUnderstood
from listbuilder.storage.typed.unit_line import UnitReader
from listbuilder.storage.typed.wrapping import Line, lines_of, unwrapped
from listbuilder.storage.yaml_text import YamlFile, parse_yaml

_LIST_FILE = re.compile(
    r"""^[ \t]*(?:units:[ \t]*(?:\[|(?:\#.*)?\r?\n(?:[ \t]*(?:\#.*)?\r?\n){0,9}[ \t]*-[ \t]+(?:\{|[a-z]+:\ ))
        | format:\ *[0-9]) | \A\s*(?:```\w*\s*)?\{\s*"\w+"\s*:""",
    re.MULTILINE | re.VERBOSE,
)
_GAME_LINE = re.compile(r"^[-* ]{0,4}Game:", re.MULTILINE | re.IGNORECASE)


def read_typed(
    text: str, setting: Setting, file: Path | str | None = None, answers: Answers | None = None
) -> Typed:
    """Read a text. Doubts are returned; what cannot be read at all raises ListbuilderError."""
    if _LIST_FILE.search(text, 0, MOST_TEXT_CHARACTERS):
        read = read_list(parse_yaml(text, file), setting)
        return Typed(read.force, read.notices)
    if text.startswith("{\\rtf"):
        raise ListbuilderError("this is rich text: save the list as plain text, or copy and paste it", file)
    lines = lines_of(_as_typed(text), file)
    # A list that names its game may well quote a code in its notes.
    if (has_code_line(text) or not _GAME_LINE.search(text)) and (code := find_code(text, file)):
        read = read_list(code, setting)
        beside = re.search(r"[^\w+/\s>`-]|\w \w", text)
        return Typed(read.force, read.notices + ("Only the share code was read.",) * bool(beside))
    typed = _read_lines(lines, setting, file, answers or {})
    if not (typed.doubts or typed.total_differs):
        return typed
    game = typed.force.game.id
    if setting.rules:
        # A unit that the rules file lacks or prices otherwise makes a list illegal, not unreadable.
        with suppress(ListbuilderError):
            own = _read_lines(lines, Setting(setting.games, game), file, {}).complete()
            read = read_list(YamlFile(list_data(own.force.roster), file), setting)
            return Typed(read.force, own.notices + read.notices)
    may_be_units = {p.number for p in typed.passages if any(reading.units for reading in p.readings)}
    for prices in typed.force.rules.book.earlier_prices:
        with suppress(ListbuilderError):
            then = Setting(AtEarlierPrices(setting.games, prices), game, setting.edition)
            earlier = _read_lines(lines, then, file, {})
            # Some of a text's lines may add up to its total by chance, so none is left out on that evidence.
            dropped = {passage.number for passage in earlier.left_out} & may_be_units
            if not (earlier.doubts or earlier.total_differs or dropped):
                return _at_todays_prices(earlier, setting, file)
    return typed


def _at_todays_prices(earlier: Typed, setting: Setting, file: Path | str | None) -> Typed:
    read = read_list(YamlFile(list_data(earlier.force.roster), file), setting)
    notice = (
        f"Its costs are those of an earlier version, and came to {earlier.force.verdict.points} points. "
        f"It now costs {read.force.verdict.points}."
    )
    notices = dict.fromkeys((*earlier.notices, *read.notices, notice))
    return replace(earlier, force=read.force, notices=tuple(notices))


def read_exactly(text: str, setting: Setting) -> Typed:
    """Read a text as one that we wrote, in which every line is what it seems."""
    return Document(lines_of(text), setting, None, exact=True).read({})


def read_line(force: Force, text: str) -> tuple[Unit, ...]:
    """The units on one line, under this list's rules."""
    reader = UnitReader(force)
    try:
        passage = Passage(0, 0, text, reader.readings(text))
    except NotUnderstood as failure:
        raise ListbuilderError(reader.suggestions(text, failure)[0].cause) from failure
    weigh([passage], reader.price, None, force.rules.limit(force.roster), agreed=False)
    Typed(force, (), (passage,)).complete()
    return passage.readings[0].units


def likeliest_games(text: str, setting: Setting, file: Path | str | None = None) -> list[str]:
    """The games whose units the most lines name, the setting's own first. None if the text says which."""
    if not is_plain_line(text[:MOST_TEXT_CHARACTERS]) or _GAME_LINE.search(_as_typed(text)):
        return []
    games = setting.games
    lines = [line.text for line in lines_of(text, file) if line.text.strip(",;\t ")][:100]
    scores = {}
    for game_id in dict.fromkeys((setting.game or games.DEFAULT_GAME, *games.GAME_IDS)):
        catalogue = Catalogue(read_list(YamlFile({"game": game_id}), Setting(games)).force)
        scores[game_id] = sum(map(catalogue.names_kind, lines))
    best = [game_id for game_id, score in scores.items() if score == max(scores.values())]
    if len(best) == 1 or not scores[best[0]]:
        return best if scores[best[0]] else []
    understood = {game_id: _understood(text, Setting(games, game_id)) for game_id in best}
    most = max(understood.values())
    return [game_id for game_id in best if understood[game_id] == most] if most else best[:1]


def is_plain_line(text: str) -> bool:
    """Whether a text can stand in a list without making all of it look like a list file or a share code."""
    return not (_LIST_FILE.search(text) or has_code_line(text))


def _as_typed(text: str) -> str:
    """A roster's QR code has “ = ” for each colon, since some cameras take “Game:” for a link."""
    return text.replace(" = ", ": ") if re.search(r"^Game = ", text, re.MULTILINE) else text


def _understood(text: str, setting: Setting) -> int:
    try:
        return len(read_typed(text, setting).force.roster.units)
    except ListbuilderError:
        return 0


def _read_lines(lines: list[Line], setting: Setting, file: Path | str | None, answers: Answers) -> Typed:
    last = next((line.text for line in reversed(lines) if line.text.strip()), "")
    if OUR_TOTAL.search(last[:200]) and not last.startswith(">"):
        # An export that nobody has touched is read as it was written, whatever its names look like.
        with suppress(ListbuilderError):
            typed = Document(lines, setting, file, exact=True).read({})
            if not (typed.doubts or typed.total_differs):
                return Document(lines, setting, file, exact=True).read(answers) if answers else typed
    lines = unwrapped(lines)
    depths = sorted({line.depth for line in lines if line.text.strip()})[:5] or [0]
    # The list is in the newest message that has one. What that message quotes is left out.
    for depth, deeper in pairwise(depths):
        document = Document(_down_to(depth, lines), setting, file)
        own, quoted = (
            document.lines_of_units(line for line in lines if line.depth == d) for d in (depth, deeper)
        )
        if own and own <= quoted / 2:
            return Document(_down_to(deeper, lines), setting, file, quoted_from=deeper).read(answers)
        if own:
            return document.read(answers)
    return Document(_down_to(depths[-1], lines), setting, file).read(answers)


def _down_to(depth: int, lines: Iterable[Line]) -> list[Line]:
    return [
        replace(line, text="", wrapping="quoted from an earlier message")
        if line.depth > depth and line.text.strip()
        else line
        for line in lines
    ]
