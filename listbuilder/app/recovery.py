"""Copies of unsaved work, in a folder for each running app, and bringing them back after a crash."""

import contextlib
import json
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from listbuilder.app import settings
from listbuilder.app.document import Document
from listbuilder.app.files import is_file, open_list, save_list
from listbuilder.app.naming import shortened, unused_path
from listbuilder.core.errors import ListbuilderError
from listbuilder.core.roster import Roster
from listbuilder.storage.safe_write import write_whole

_INDEX = "files.json"


class Drafts:
    """Keeps a folder holding exactly the documents that have unsaved changes."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._kept: dict[str, Roster] = {}
        self._indexed: dict[str, list[str | None]] = {}

    def keep(self, documents: Sequence[Document]) -> None:
        """Write those that changed since the last call, and drop those that were saved or closed."""
        unsaved = {f"{id(document):x}.yaml": document for document in documents if document.modified}
        with contextlib.suppress(OSError):  # A disk cleaner may take the folder or its files at any time.
            self.folder.mkdir(parents=True, exist_ok=True)
        for name in self._kept.keys() - unsaved.keys():
            with contextlib.suppress(OSError):
                (self.folder / name).unlink(missing_ok=True)
                del self._kept[name]
        failures = []
        for name, document in unsaved.items():
            try:
                if self._kept.get(name) != document.force.roster or not is_file(self.folder / name):
                    save_list(document.force, self.folder / name)
                    self._kept[name] = document.force.roster
            except ListbuilderError as error:  # The other lists are still worth keeping.
                failures.append(f"{shortened(document.force.name)} {error.cause}")
        files = {name: [str(d.path), d.fingerprint] for name, d in unsaved.items() if d.path}
        if files != self._indexed or (files and not is_file(self.folder / _INDEX)):
            write_whole(self.folder / _INDEX, json.dumps(files).encode())
            self._indexed = files
        if failures:
            raise ListbuilderError("; ".join(failures))

    def discard(self) -> None:
        """The player has saved or given up everything."""
        discard(self.folder, [self.folder / name for name in self._kept])


@dataclass
class Leftovers:
    """What a crashed app left: its documents, the drafts they came from, and a message for each other."""

    documents: list[Document] = field(default_factory=list)
    drafts: list[Path] = field(default_factory=list)
    failures: list[str] = field(default_factory=list)


def recover(folder: Path) -> Leftovers:
    """Read a folder of drafts. One that cannot be read is moved out, so that it is told of only once."""
    found, files = Leftovers(), settings.stored_object(folder / _INDEX)
    for draft in sorted(folder.glob("*.yaml")):
        try:
            force = open_list(draft).force
        except ListbuilderError as error:
            failure = ListbuilderError(error.cause, _set_aside(draft), error.line)
            found.failures.append(f"A copy of unsaved work is damaged. It is kept here:\n{failure}")
            continue
        match files.get(draft.name):
            case [str(path), str() | None as fingerprint] if path and "\0" not in path:
                document = Document(force, Path(path), unsaved=True)
                document.fingerprint = fingerprint
            case _:  # Without its note, the work is still there to be saved under a name.
                document = Document(force, unsaved=True)
        found.documents.append(document)
        found.drafts.append(draft)
    return found


def discard(folder: Path, drafts: Sequence[Path]) -> None:
    """Remove these drafts, and their folder unless it holds another."""
    for path in (*drafts, *folder.glob(".*.saving"), folder / _INDEX):
        with contextlib.suppress(OSError):
            path.unlink()
    with contextlib.suppress(OSError):
        folder.rmdir()


def _set_aside(draft: Path) -> Path:
    try:
        return draft.rename(unused_path(settings.home("damaged"), draft.stem, ".yaml"))
    except OSError:
        return draft
