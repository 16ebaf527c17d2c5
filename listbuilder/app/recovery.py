"""Copies of unsaved work, in a folder for each running app, and bringing them back after a crash."""

import contextlib
import json
import shutil
from collections.abc import Sequence
from pathlib import Path

from listbuilder.app.document import Document
from listbuilder.app.files import open_list, save_list
from listbuilder.app.naming import shortened
from listbuilder.core.errors import ListbuilderError
from listbuilder.core.roster import Roster
from listbuilder.storage.safe_write import write_whole

_INDEX = "files.json"


class Drafts:
    """Keeps a folder holding exactly the documents that have unsaved changes."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._kept: dict[str, Roster] = {}

    def keep(self, documents: Sequence[Document]) -> None:
        """Write those that changed since the last call, and drop those that were saved or closed."""
        unsaved = {f"{id(document):x}.yaml": document for document in documents if document.modified}
        rosters = {name: document.force.roster for name, document in unsaved.items()}
        if not self.folder.is_dir():  # A disk cleaner may have taken it.
            self._kept = {}
            with contextlib.suppress(OSError):
                self.folder.mkdir(parents=True)
        if rosters == self._kept:
            return
        failures = []
        for name, document in unsaved.items():
            try:
                if self._kept.get(name) != rosters[name]:
                    save_list(document.force, self.folder / name)
                    self._kept[name] = rosters[name]
            except ListbuilderError as error:  # The other lists are still worth keeping.
                failures.append(f"{shortened(document.force.name)} {error.cause}")
        files = {name: [str(d.path), d.fingerprint] for name, d in unsaved.items() if d.path}
        write_whole(self.folder / _INDEX, json.dumps(files).encode())
        for name in self._kept.keys() - rosters.keys():
            with contextlib.suppress(OSError):
                (self.folder / name).unlink(missing_ok=True)
                del self._kept[name]
        if failures:
            raise ListbuilderError("; ".join(failures))


def recover(folder: Path) -> tuple[list[Document], list[str]]:
    """The documents that a crashed app left, and a message for each draft that cannot be read."""
    try:
        files = json.loads((folder / _INDEX).read_bytes())
    except (OSError, ValueError):
        files = {}
    documents, failures = [], []
    for draft in sorted(folder.glob("*.yaml")):
        try:
            force = open_list(draft).force
        except ListbuilderError as error:
            failures.append(str(error))
            continue
        path, fingerprint = files.get(draft.name, (None, None))
        document = Document(force, path and Path(path), unsaved=True)
        document.fingerprint = fingerprint
        documents.append(document)
    return documents, failures


def discard(folder: Path) -> None:
    """Remove a folder of drafts."""
    shutil.rmtree(folder, ignore_errors=True)
