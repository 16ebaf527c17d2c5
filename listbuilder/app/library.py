"""The player's lists: plain files in one folder."""

import contextlib
import json
import os
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from importlib.metadata import version
from pathlib import Path
from typing import Literal

import platformdirs
from pydantic import TypeAdapter, ValidationError

from listbuilder.app import settings, versions
from listbuilder.app.files import LIST_SUFFIXES, open_list, save_list
from listbuilder.app.naming import file_name, unused_path
from listbuilder.app.registry import GAME_IDS, rulebook
from listbuilder.core.errors import ListbuilderError
from listbuilder.storage.safe_write import write_whole

_INDEX = "library.json"
_BATCH = 100


@dataclass(frozen=True)
class Entry:
    """What the library shows of one file. `stamp` tells whether the file is still the one that was read."""

    file: str
    changed: float
    stamp: str
    name: str
    standing: Literal["Checking…", "Legal", "Unfinished", "Illegal", "Unreadable"] = "Checking…"
    game: str = ""
    points: int = 0
    limit: int = 0
    detail: str = ""
    words: str = ""

    @property
    def path(self) -> Path:
        """Where the file is."""
        return Path(self.file)


def folder() -> Path:
    """Where the lists are kept."""
    own_home = os.environ.get("LISTBUILDER_HOME")
    usual = Path(own_home, "lists") if own_home else platformdirs.user_documents_path() / "Listbuilder"
    return Path(settings.recall("library", str(usual)))


def entries(give_way: Callable[[], object] | None = None) -> Iterator[list[Entry]]:
    """Every list file in the folder, the last changed first: at once, and again as unknown ones are read.

    `give_way` is called before each file is read, and may wait.
    """
    known = _indexed()
    found = [known.get((entry.file, entry.stamp), entry) for entry in _files()]
    unread = [at for at, entry in enumerate(found) if entry.standing == "Checking…"]
    yield list(found)
    for start in range(0, len(unread), _BATCH):
        for at in unread[start : start + _BATCH]:
            if give_way:
                give_way()
            found[at] = _read(found[at])
        yield list(found)
    if unread:
        index = {"data": _data_versions(), "entries": [vars(e) for e in found if e.standing != "Unreadable"]}
        with contextlib.suppress(ListbuilderError):  # The index only saves time.
            write_whole(settings.home() / _INDEX, json.dumps(index).encode())


def duplicate(path: Path) -> Path:
    """Copy a list, under a name of its own."""
    force = open_list(path).force
    copy = force.with_roster(replace(force.roster, name=f"{force.name} copy"))
    target = unused_path(path.parent, copy.name, ".yaml")
    save_list(copy, target)
    return target


def rename(path: Path, name: str) -> Path:
    """Rename a list and its file. Its earlier versions follow it."""
    force = open_list(path).force
    versions.save(force.with_roster(replace(force.roster, name=name)), path)
    if file_name(name) == path.stem:
        return path
    target = path.with_name(f"{file_name(name)}.yaml")
    try:
        if target.exists() and not target.samefile(path):  # On Windows and a Mac, “orcs” is also “Orcs”.
            target = unused_path(path.parent, name, ".yaml")
        path.rename(target)
    except OSError as error:
        raise ListbuilderError(f"cannot be renamed: {error.strerror}", path) from error
    versions.follow(path, target)
    return target


def _files() -> list[Entry]:
    try:
        with os.scandir(folder()) as listing:
            files = [
                f
                for f in listing
                if f.name.lower().endswith(LIST_SUFFIXES) and f.name[0] != "." and f.is_file()
            ]
            found = [
                Entry(f.path, s.st_mtime, f"{s.st_mtime_ns} {s.st_size}", f.name, words=f.name.casefold())
                for f in files
                for s in [f.stat()]
            ]
    except FileNotFoundError:
        return []
    except OSError as error:
        raise ListbuilderError(f"cannot be read: {error.strerror}", folder()) from error
    return sorted(found, key=lambda entry: entry.changed, reverse=True)


def _read(entry: Entry) -> Entry:
    try:
        force = open_list(entry.path).force
    except ListbuilderError as error:
        return replace(entry, standing="Unreadable", detail=str(error))
    verdict, game = force.verdict, force.rules.book.title
    units = (f"{unit.name} {force.kind(unit)}" for unit in force.roster.units)
    return replace(
        entry,
        name=" ".join(force.roster.name.split()) or entry.path.stem,
        standing="Legal" if verdict.legal else "Unfinished" if verdict.unfinished else "Illegal",
        game=game,
        points=verdict.points,
        limit=verdict.limit,
        detail="\n".join(check.message for check in verdict.problems),
        words=" ".join((force.name, entry.words, game, force.roster.player, *units)).casefold(),
    )


def _indexed() -> dict[tuple[str, str], Entry]:
    """What was read last time, unless the app or the game data has changed since."""
    index = settings.stored_object(settings.home() / _INDEX)
    if index.get("data") != _data_versions():
        return {}
    try:
        known = TypeAdapter(list[Entry]).validate_python(index.get("entries"))
    except ValidationError:
        return {}
    return {(entry.file, entry.stamp): entry for entry in known}


def _data_versions() -> list[object]:
    return [version("listbuilder"), *(rulebook(game).version for game in GAME_IDS)]
