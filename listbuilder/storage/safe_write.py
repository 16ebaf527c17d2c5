"""Saving that replaces a file whole or not at all, and only with a file of its own kind."""

import contextlib
import errno
import os
import shutil
import stat
import sys
import time
from pathlib import Path
from typing import BinaryIO

from listbuilder.core.errors import ListbuilderError
from listbuilder.storage.file_kinds import require_same_kind

_WAITS = (0.02, 0.05, 0.1, 0.2, 0.4)
_COPYFILE_ACL_AND_XATTR = 0b101
_BLOCKED_BY_WINDOWS = (
    "Windows does not let Listbuilder write in this folder. The likely cause is Controlled Folder Access: "
    "allow Listbuilder under Windows Security, Ransomware protection, or choose another folder"
)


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
        with _created(draft) as stream:
            hidden = _mark(draft, stat.FILE_ATTRIBUTE_HIDDEN)
            _copy_attributes(target, draft)
            stream.write(content)
            stream.flush()
            _sync(stream.fileno())
        if hidden and not _mark(draft, stat.FILE_ATTRIBUTE_ARCHIVE):  # The mark would go with the file.
            raise OSError(errno.EACCES, "the disk would leave the file hidden")
        _replace(draft, target)
    except OSError as error:
        raise ListbuilderError(f"cannot be saved: {error.strerror or error}", path) from error
    finally:
        with contextlib.suppress(OSError):
            draft.unlink()
    _sync_folder(target.parent)


def _created(draft: Path) -> BinaryIO:
    """A new file. Controlled Folder Access refuses one with “not found”, though the folder is there."""
    try:
        return draft.open("xb")
    except (FileNotFoundError, PermissionError) as error:
        if sys.platform == "win32" and draft.parent.is_dir():
            raise OSError(error.errno, _BLOCKED_BY_WINDOWS) from error
        if not draft.parent.is_dir():
            raise OSError(error.errno, "there is no such folder") from error
        raise OSError(error.errno, "you may not write in this folder") from error


def _mark(draft: Path, attribute: int) -> bool:
    """Windows hides a file by an attribute, not by the dot in its name. Says whether it was set."""
    if sys.platform == "win32":
        import ctypes

        return bool(ctypes.windll.kernel32.SetFileAttributesW(str(draft), attribute))
    return False


def _copy_attributes(old: Path, new: Path) -> None:
    """Keep permissions and extended attributes, such as a file manager's tags, as far as the disk allows."""
    with contextlib.suppress(OSError):
        shutil.copymode(old, new)
    with contextlib.suppress(OSError):
        if sys.platform == "darwin":
            import ctypes

            ctypes.CDLL(None).copyfile(bytes(old), bytes(new), None, _COPYFILE_ACL_AND_XATTR)
        elif sys.platform == "linux":
            for name in os.listxattr(old):
                with contextlib.suppress(OSError):
                    os.setxattr(new, name, os.getxattr(old, name))


def _sync(descriptor: int) -> None:
    os.fsync(descriptor)
    if sys.platform == "darwin":  # There, fsync stops at the drive's own cache.
        import fcntl

        with contextlib.suppress(OSError):  # Network drives do not offer it.
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)


def _sync_folder(folder: Path) -> None:
    """Make the new name last through a power cut. Windows and some disks cannot, and the file is saved."""
    with contextlib.suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            _sync(descriptor)
        finally:
            os.close(descriptor)


def _replace(draft: Path, target: Path) -> None:
    """Windows refuses while either file is open, as a virus scanner or a sync tool has it for a moment."""
    for wait in _WAITS:
        with contextlib.suppress(PermissionError):
            draft.replace(target)
            return
        time.sleep(wait)
    raise PermissionError(errno.EACCES, "the file is protected, or open in another program")
