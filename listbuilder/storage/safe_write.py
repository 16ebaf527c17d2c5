"""Saving that replaces a file whole or not at all."""

import contextlib
import errno
import os
import shutil
from pathlib import Path

from listbuilder.core.errors import ListbuilderError


def write_whole(path: Path, content: bytes) -> None:
    """Write beside the file, flush to the disk, then put the new file in its place."""
    target = Path(os.path.realpath(path))  # Saving through a link keeps the link.
    draft = target.parent / f".{os.urandom(6).hex()}.saving"
    try:
        if target.exists() and not target.is_file():  # A device must never be replaced by a file.
            raise OSError(errno.EINVAL, "it is a folder or a device, not a file")
        if target.exists() and not os.access(target, os.W_OK):
            raise PermissionError(errno.EACCES, "the file is read-only")
        with draft.open("xb") as stream:
            stream.write(content)
            stream.flush()
            os.fsync(stream.fileno())
        with contextlib.suppress(OSError):
            shutil.copymode(target, draft)
        draft.replace(target)
    except OSError as error:
        raise ListbuilderError(f"cannot be saved: {error.strerror or error}", path) from error
    finally:
        with contextlib.suppress(OSError):
            draft.unlink()
