"""Lists for other people: text, Markdown, CSV, cells and share codes."""

from dataclasses import dataclass
from pathlib import Path

from listbuilder.app import registry
from listbuilder.app.files import LIST_SUFFIXES, save_list
from listbuilder.core.errors import ListbuilderError
from listbuilder.core.force import Force
from listbuilder.core.words import counted, listed
from listbuilder.storage.games import Setting
from listbuilder.storage.safe_write import write_whole
from listbuilder.storage.share_code import share_code
from listbuilder.storage.typed.reader import read_typed
from listbuilder.storage.typed.writer import as_cells, as_csv, as_markdown, as_text

KINDS = {
    "text": "plain text",
    "markdown": "Markdown",
    "csv": "CSV",
    "cells": "cells for a spreadsheet",
    "code": "a share code",
}
SUFFIX_KINDS = {".txt": "text", ".md": "markdown", ".csv": "csv", ".tsv": "cells", ".code": "code"}


@dataclass(frozen=True)
class Exported:
    """A list as text, and a sentence on what that leaves out, if anything."""

    text: str
    left_out: str


def exported(force: Force, kind: str) -> Exported:
    """The list as one of KINDS."""
    writers = {"text": as_text, "markdown": as_markdown, "csv": as_csv, "cells": as_cells}
    text = share_code(force.roster) if kind == "code" else writers[kind](force, registry)
    # Only a very large list fails here, and the sender should hear of it before the receiver does.
    try:
        read_typed(text, Setting(registry)).complete()
    except ListbuilderError as error:
        raise ListbuilderError(f"this list does not fit {KINDS[kind]}, so send its file: {error}") from error
    photos = sum(unit.photo is not None for unit in force.roster.units)
    left_out = f"{counted(photos, 'photo is', 'photos are')} left out: only a list file holds photos."
    return Exported(text, left_out if photos else "")


def export(force: Force, path: Path) -> str:
    """Write the list in the format that the file's ending names, and say what that leaves out."""
    suffix = path.suffix.lower()
    if suffix in LIST_SUFFIXES:
        save_list(force, path)
        return ""
    if suffix not in SUFFIX_KINDS:
        raise ListbuilderError(f"the name must end in {listed(['.yaml', *SUFFIX_KINDS], 'or')}", path)
    result = exported(force, SUFFIX_KINDS[suffix])
    # Without the byte order mark, Excel takes UTF-8 for the local code page.
    write_whole(path, result.text.encode("utf-8-sig" if suffix in (".csv", ".tsv") else "utf-8", "replace"))
    return result.left_out
