"""From a file to text."""

from dataclasses import dataclass
from pathlib import Path

from listbuilder.core.errors import ListbuilderError
from listbuilder.storage.limits import MOST_FILE_BYTES, MOST_TEXT_CHARACTERS

# A list is too short to tell more code pages apart.
_ENCODINGS = ["utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252", "cp1251", "cp932"]
_NOT_TEXT = {
    b"PK\x03\x04": "this is a zip, Excel or Word file: save the list as CSV or text, or paste it",
    b"\xd0\xcf\x11\xe0": "this is an Excel or Word file: save the list as CSV or text, or paste it",
    b"%PDF": "this is a PDF: use the list file that it was printed from, or paste its text",
    b"{\\rtf": "this is rich text: save the list as plain text, or paste it",
}


@dataclass(frozen=True)
class FileText:
    """A file's text, and a notice if its encoding had to be guessed."""

    text: str
    notices: tuple[str, ...] = ()


def read_text(path: Path) -> FileText:
    """Read a file of limited size, in whichever encoding it has."""
    try:
        with path.open("rb") as stream:
            # Asking for the whole limit at once would allocate it for every small file.
            content = stream.read(2**16)
            content += stream.read(MOST_FILE_BYTES) if len(content) == 2**16 else b""
    except (OSError, ValueError) as error:
        raise ListbuilderError(f"cannot be read: {getattr(error, 'strerror', error)}", path) from error
    if len(content) > MOST_FILE_BYTES:
        raise ListbuilderError(f"the file is over the limit of {MOST_FILE_BYTES // 2**20} MB", path)
    if cause := _NOT_TEXT.get(content[:4]) or _NOT_TEXT.get(content[:5]):
        raise ListbuilderError(cause, path)
    try:
        # Loading the detector takes longer than checking a list, so plain UTF-8 goes without.
        return _detected(content, path) if b"\0" in content else FileText(content.decode("utf-8-sig"))
    except UnicodeDecodeError:
        return _detected(content, path)


def _detected(content: bytes, path: Path) -> FileText:
    from charset_normalizer import from_bytes

    small = len(content) <= 2 * MOST_TEXT_CHARACTERS
    match = from_bytes(content, cp_isolation=_ENCODINGS, threshold=0.5).best() if small else None
    if match is None or "\0" in str(match):
        raise ListbuilderError("this is not text that we can read: save the list as UTF-8", path)
    notice = f"The file is not UTF-8 and was read as {match.encoding}. If names look wrong, save it as UTF-8."
    return FileText(str(match).removeprefix("\ufeff"), () if match.encoding.startswith("utf") else (notice,))
