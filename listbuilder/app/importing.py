"""Lists from other people. The paste window, the commands and the event checker all read through here."""

from dataclasses import replace
from pathlib import Path

from listbuilder.app import registry
from listbuilder.app.files import WORKBOOK_SUFFIXES, read_unit
from listbuilder.core.errors import ListbuilderError
from listbuilder.core.force import Force
from listbuilder.core.roster import Unit
from listbuilder.core.words import listed
from listbuilder.storage.findings import quoted
from listbuilder.storage.games import Read, Setting
from listbuilder.storage.text_file import FileText, read_text
from listbuilder.storage.typed.reader import likeliest_games, read_typed
from listbuilder.storage.typed.readings import Answers
from listbuilder.storage.typed.result import Typed


def texts_in(path: Path) -> dict[str, FileText]:
    """A file's text, or by name those of a workbook's sheets that may hold a list."""
    if path.suffix.lower() not in WORKBOOK_SUFFIXES:
        return {"": read_text(path)}
    from listbuilder.storage.typed.workbook import read_sheets

    sheets = read_sheets(path)
    if not sheets:
        raise ListbuilderError("the workbook is empty", path)
    if len(sheets) == 1:
        return {name: FileText(text) for name, text in sheets.items()}
    with_units = [name for name, text in sheets.items() if games_of(text) or "Game:" in text]
    return {
        name: FileText(sheets[name], (f"Only the sheet {quoted(name)} was read.",))
        for name in with_units or list(sheets)[:1]
    }


def games_of(text: str, usual: str = "") -> list[str]:
    """The games that fit a text best, the usual one first. None do if it names its game, or no unit."""
    return likeliest_games(text, Setting(registry, usual))


def read_pasted(text: str, game: str = "", edition: str = "", answers: Answers | None = None) -> Typed:
    """What can be understood of a text. `game` and `edition` say what it does not."""
    return read_typed(text, Setting(registry, game, edition), answers=answers)


def with_profile(force: Force, unit: Unit, profile: str) -> Unit:
    """The unit with the kind and options that these words give. It keeps what words cannot say."""
    typed = read_unit(force, profile)
    cleared = unit.with_values({field.key: None for field in force.lists.unit_form(force.roster, unit)})
    renamed = unit.name == force.kind(unit) or typed.name != force.kind(typed)
    count = typed.count if typed.count > 1 else unit.count
    return replace(cleared.with_values(typed.values), name=typed.name if renamed else unit.name, count=count)


def read_import(path: Path, setting: Setting) -> Read:
    """The list in a text or a workbook, if nothing about it is in doubt."""
    texts = texts_in(path)
    if len(texts) > 1:
        cause = (
            f"the sheets {listed(map(quoted, list(texts)[:9]))} all hold units: save the list's sheet alone"
        )
        raise ListbuilderError(cause, path)
    (content,) = texts.values()
    if not (setting.game or setting.rules):
        games = likeliest_games(content.text, setting, path)
        if len(games) > 1:
            titles = listed((registry.rulebook(game).title for game in games), "or")
            raise ListbuilderError(f"is this for {titles}? Add a line “Game: …”, or use --game", path)
        if games:
            edition = setting.edition if games[0] == registry.DEFAULT_GAME else ""
            setting = Setting(registry, games[0], edition)
    read = read_typed(content.text, setting, path).complete(path)
    return Read(read.force, content.notices + read.notices)
