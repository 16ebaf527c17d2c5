"""Saving that replaces a file whole or not at all, and only with a file of its own kind."""

import contextlib
import errno
import os
import shutil
import time
from pathlib import Path

from listbuilder.core.errors import ListbuilderError
from listbuilder.storage.file_kinds import require_same_kind

_WAITS = (0.02, 0.05, 0.1, 0.2, 0.4)


def write_whole(path: Path, content: bytes) -> None:
    """Write beside the file, flush to the disk, then put the new file in its place."""
    target = Path(os.path.realpath(path))  # Saving through a link keeps the link.
    draft = target.parent / f".{os.urandom(6).hex()}.saving"
    try:
        if target.exists() and not target.is_file():  # A device must never be replaced by a file.
            raise OSError(errno.EINVAL, "it is a folder or a device, not a file")
        if target.exists() and not os.access(target, os.W_OK):
            raise PermissionError(errno.EACCES, "the file is read-only")
        require_same_kind(path, content)
        with draft.open("xb") as stream:
            stream.write(content)
            stream.flush()
            os.fsync(stream.fileno())
        with contextlib.suppress(OSError):
            shutil.copymode(target, draft)
        _replace(draft, target)
    except FileNotFoundError as error:
        raise ListbuilderError("cannot be saved: there is no such folder", path) from error
    except OSError as error:
        raise ListbuilderError(f"cannot be saved: {error.strerror or error}", path) from error
    finally:
        with contextlib.suppress(OSError):
            draft.unlink()


def _replace(draft: Path, target: Path) -> None:
    """Windows refuses while either file is open, as a virus scanner or a sync tool has it for a moment."""
    for wait in _WAITS:
        with contextlib.suppress(PermissionError):
            draft.replace(target)
            return
        time.sleep(wait)
    raise PermissionError(errno.EACCES, "the file is protected, or open in another program")
