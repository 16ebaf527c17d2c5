"""From a file to text."""

import re
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from listbuilder.core.errors import ListbuilderError
from listbuilder.storage.limits import MOST_FILE_BYTES

# These are written in ASCII letters, so a share code or an embedded photo could pass for one.
_NEVER = ("utf-7", "hz")
_CONTROL = re.compile(rb"[\x00-\x08\x0e-\x1f]")


@dataclass(frozen=True)
class FileText:
    """A file's text, and a notice if its encoding had to be guessed."""

    text: str
    notices: tuple[str, ...] = ()


def read_bytes(path: Path) -> bytes:
    """Read a file of limited size."""
    try:
        with path.open("rb") as stream:
            # Asking for the whole limit at once would allocate it for every small file.
            content = stream.read(2**16)
            content += stream.read(MOST_FILE_BYTES) if len(content) == 2**16 else b""
    except (OSError, ValueError) as error:
        raise ListbuilderError(f"cannot be read: {getattr(error, 'strerror', error)}", path) from error
    if len(content) > MOST_FILE_BYTES:
        raise ListbuilderError(f"the file is over the limit of {MOST_FILE_BYTES // 2**20} MB", path)
    return content


def read_text(path: Path) -> FileText:
    """Read a file of limited size, in whichever encoding it has."""
    content = read_bytes(path)
    if not _CONTROL.search(content):
        with suppress(UnicodeDecodeError):  # The usual file spares start-up the import of the guesser.
            return FileText(content.decode("utf-8-sig"))
    import chardet

    encoding = chardet.detect(content, max_bytes=MOST_FILE_BYTES, exclude_encodings=_NEVER)["encoding"]
    if encoding is None:
        raise ListbuilderError("this is not text: save the list as text or CSV, or copy and paste it", path)
    notice = f"The file is not UTF-8 and was read as {encoding}. If names look wrong, save it as UTF-8."
    is_unicode = encoding.lower().startswith(("utf", "ascii"))
    return FileText(content.decode(encoding, "replace"), () if is_unicode else (notice,))
