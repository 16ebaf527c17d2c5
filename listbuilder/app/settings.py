"""The player's folders, and the choices that the app remembers."""

import contextlib
import json
import os
import traceback
from datetime import datetime
from pathlib import Path
from typing import Any, TypeVar

import platformdirs

from listbuilder.core.errors import ListbuilderError
from listbuilder.storage.safe_write import write_whole

T = TypeVar("T")
_FILE = "settings.json"


def home(*parts: str) -> Path:
    """A folder of the app's own, made if need be. LISTBUILDER_HOME moves them all."""
    root = os.environ.get("LISTBUILDER_HOME") or platformdirs.user_data_dir("Listbuilder", appauthor=False)
    folder = Path(root, *parts)
    with contextlib.suppress(OSError):  # Whoever writes there reports the failure.
        folder.mkdir(parents=True, exist_ok=True)
    return folder


def recall(key: str, default: T) -> T:
    """A remembered choice, or the default if there is none of that type."""
    value = stored_object(home() / _FILE).get(key)
    return value if isinstance(value, type(default)) else default


def remember(key: str, value: object) -> None:
    """Keep a choice for the next start. Failing to is not worth an interruption."""
    stored = stored_object(home() / _FILE)
    if stored.get(key) != value:
        with contextlib.suppress(ListbuilderError):
            write_whole(home() / _FILE, json.dumps({**stored, key: value}, indent=1).encode())


def log_error(error: BaseException) -> Path:
    """Add an unexpected error to the log, and return where that is."""
    log = home() / "errors.log"
    with contextlib.suppress(OSError), log.open("a", encoding="utf-8", errors="replace") as stream:
        print(datetime.now().isoformat(" ", "seconds"), file=stream)
        traceback.print_exception(error, file=stream)
    return log


def stored_object(path: Path) -> dict[str, Any]:
    """One of the app's own JSON files. A missing or damaged one holds nothing."""
    try:
        stored = json.loads(path.read_bytes())
    except (OSError, ValueError, RecursionError):
        return {}
    return stored if isinstance(stored, dict) else {}
