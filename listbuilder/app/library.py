"""The player's lists: plain files in one folder."""

import os
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path

import platformdirs

from listbuilder.app import settings, versions
from listbuilder.app.files import LIST_SUFFIXES, open_list, save_list
from listbuilder.app.naming import file_name, unused_path
from listbuilder.core.errors import ListbuilderError


@dataclass(frozen=True)
class Entry:
    """What the library shows of one file. One that cannot be read has only a name and a `detail`."""

    path: Path
    name: str
    changed: float
    game: str = ""
    points: int = 0
    limit: int = 0
    legal: bool | None = None
    detail: str = ""
    words: str = ""


def folder() -> Path:
    """Where the lists are kept."""
    own_home = os.environ.get("LISTBUILDER_HOME")
    usual = Path(own_home, "lists") if own_home else platformdirs.user_documents_path() / "Listbuilder"
    return Path(settings.recall("library", str(usual)))


def entries() -> Iterator[Entry]:
    """Every list file in the folder, the last changed first."""
    try:
        with os.scandir(folder()) as found:
            files = [
                (file.stat().st_mtime, file.path)
                for file in found
                if file.name.lower().endswith(LIST_SUFFIXES) and file.name[0] != "." and file.is_file()
            ]
    except FileNotFoundError:
        return
    except OSError as error:
        raise ListbuilderError(f"cannot be read: {error.strerror}", folder()) from error
    for changed, name in sorted(files, reverse=True):
        yield _entry(Path(name), changed)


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
    target = unused_path(path.parent, name, ".yaml")
    try:
        path.rename(target)
    except OSError as error:
        raise ListbuilderError(f"cannot be renamed: {error.strerror}", path) from error
    versions.follow(path, target)
    return target


def _entry(path: Path, changed: float) -> Entry:
    try:
        force = open_list(path).force
    except ListbuilderError as error:
        return Entry(path, path.name, changed, detail=str(error), words=path.name.casefold())
    verdict, game = force.verdict, force.rules.book.title
    units = (f"{unit.name} {force.kind(unit)}" for unit in force.roster.units)
    words = " ".join((force.name, path.stem, game, force.roster.player, *units)).casefold()
    detail = "\n".join(check.message for check in verdict.problems)
    name = force.roster.name.strip() or path.stem
    return Entry(path, name, changed, game, verdict.points, verdict.limit, verdict.legal, detail, words)
