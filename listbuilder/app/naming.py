"""File names and titles from players' text."""

import os
import re
from itertools import count
from pathlib import Path

_DEVICES = re.compile(r"(con|prn|aux|nul|com\d|lpt\d)(\.|$)", re.IGNORECASE)


def file_name(text: str) -> str:
    """The text as a name that is safe on Windows, macOS and Linux, without a suffix."""
    name = " ".join(re.sub(r'[\x00-\x1f\x7f<>:"/\\|?*]', " ", text).split())
    name = name.encode(errors="ignore")[:150].decode(errors="ignore").strip(". ") or "Untitled"
    return f"_{name}" if _DEVICES.match(name) else name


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
