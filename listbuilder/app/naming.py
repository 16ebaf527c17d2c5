"""File names and titles from players' text."""

import os
from itertools import count
from pathlib import Path

_MOST_NAME_BYTES = 150


def file_name(text: str) -> str:
    """The text as a name that is safe on Windows, macOS and Linux, without a suffix, and is not hidden."""
    from pathvalidate import sanitize_filename

    name = text.encode(errors="ignore").decode()
    for _ in range(2):  # Taking “?” out of “?.x” or “nul?” uncovers a hidden name or a device's.
        tidy = " ".join(name.split()).strip(". ")
        name = sanitize_filename(tidy, " ", max_len=_MOST_NAME_BYTES, fs_encoding="utf-8")
    return name or "Untitled"


def unused_path(folder: Path, text: str, suffix: str) -> Path:
    """A path in the folder, named after the text, that no file has yet."""
    names = (file_name(text) + (f" {number}" if number > 1 else "") + suffix for number in count(1))
    return next(folder / name for name in names if not os.path.lexists(folder / name))


def shortened(text: str, most: int = 60) -> str:
    """The text on one line, cut to fit a title or a cell."""
    line = " ".join(text.split())
    return line if len(line) <= most else line[: most - 1] + "…"


def wrappable(text: str) -> str:
    """The text on one line, with any word that is too long to wrap cut short."""
    return " ".join(shortened(word, 32) for word in text.split())
