"""Earlier versions of saved lists. Saving over a file first puts what it held aside."""

import contextlib
import hashlib
import os
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from listbuilder.app import settings
from listbuilder.app.files import list_bytes, save_list
from listbuilder.core.errors import ListbuilderError
from listbuilder.core.force import Force
from listbuilder.storage.file_kinds import require_same_kind
from listbuilder.storage.safe_write import write_whole

KEPT = 30


@dataclass(frozen=True)
class Version:
    """A list file as it once was."""

    path: Path
    saved: datetime


def save(force: Force, path: Path) -> None:
    """Save a list with all its uids, keeping the file's present content as an earlier version."""
    keep(path, list_bytes(force, every_uid=True))
    save_list(force, path, every_uid=True)


def keep(path: Path, replacement: bytes) -> None:
    """Keep what a file holds as an earlier version, before this takes its place."""
    with contextlib.suppress(OSError, ListbuilderError):  # No room for history must not stop a save.
        _put_aside(path, replacement)


def earlier(path: Path) -> list[Version]:
    """A file's earlier versions, the newest first."""
    kept = sorted(_folder(path).glob("[0-9]" * 8 + ".yaml"), reverse=True)
    return [Version(each, datetime.fromtimestamp(each.stat().st_mtime)) for each in kept]


def follow(old: Path, new: Path) -> None:
    """Hand a renamed file's history to its new name."""
    for version in reversed(earlier(old)):
        with contextlib.suppress(OSError):
            version.path.rename(_next_path(new))


def _put_aside(path: Path, replacement: bytes) -> None:
    require_same_kind(path, replacement)
    old, stat = path.read_bytes(), path.stat()
    if old != replacement:
        target = _next_path(path)
        write_whole(target, old)
        os.utime(target, (stat.st_atime, stat.st_mtime))
        for version in earlier(path)[KEPT:]:
            version.path.unlink()


def _next_path(path: Path) -> Path:
    _folder(path).mkdir(exist_ok=True)
    last = max((int(version.path.stem) for version in earlier(path)), default=0)
    return _folder(path) / f"{last + 1:08}.yaml"


def _folder(path: Path) -> Path:
    key = hashlib.sha256(os.fsencode(os.path.normcase(path.resolve()))).hexdigest()[:24]
    return settings.home("versions") / key
