"""What kind of file something is, so that a slip in a name cannot put a PDF where a list was."""

import re
from collections.abc import Mapping
from pathlib import Path

from listbuilder.core.errors import ListbuilderError
from listbuilder.storage.limits import MOST_FILE_BYTES
from listbuilder.storage.yaml_text import YamlFile, parse_yaml

LIST = "a list"
BATTLE = "a battle file"
TABLE = "a table file"
LEAGUE = "a campaign file"
_RULES = "a rules file"
_TEMPLATE = "a card design"
_PDF = "a PDF"
_PICTURE = "a picture"
_RESULTS = "a table of results"
_TEXT = "a text file"
_SHEET = "a spreadsheet"
_YAML = "a YAML file"
_UNKNOWN = "some other kind of file"

_YAML_SUFFIXES = (".yaml", ".yml")
_PLAIN = {
    **dict.fromkeys((".txt", ".md", ".markdown", ".code"), _TEXT),
    **dict.fromkeys((".csv", ".tsv"), _SHEET),
    **dict.fromkeys((".xlsx", ".xls", ".ods"), "a workbook"),
    ".json": "a JSON file",
}
_NAMED = {
    **_PLAIN,
    **dict.fromkeys(_YAML_SUFFIXES, _YAML),
    **dict.fromkeys((".png", ".jpg", ".jpeg", ".webp"), _PICTURE),
    ".pdf": _PDF,
}
_TOP_KEY = re.compile(r"""^["']?(\w+)["']? *:[ "']*(\w*)""", re.MULTILINE)
_RULES_LINE = re.compile(rb"^(?:\xef\xbb\xbf)?(?:format|game|rules):", re.MULTILINE)
_OTHER_LINE = re.compile(
    rb"^(?!(?:\xef\xbb\xbf)?(?:format|game|edition|name|points|rules):)[^\s#]", re.MULTILINE
)
_RESULTS_HEADER = re.compile(rb"[^\n]*\bbattles\b[^\n]*\bwins\b", re.IGNORECASE)


def require_same_kind(path: Path, content: bytes) -> None:
    """Refuse to replace a file with one of another kind. A damaged file is taken to be what its name says."""
    if not path.is_file():
        return
    old, new = kind_of_file(path), kind_of(content, path.suffix)
    nameless_and_empty = old == _UNKNOWN and path.stat().st_size == 0
    damaged_yaml = old == _YAML and path.suffix.lower() in _YAML_SUFFIXES and new not in (_PDF, _PICTURE)
    if old != new and not nameless_and_empty and not damaged_yaml:
        raise ListbuilderError(f"this is {old}, so it is not replaced with {new}: choose another name", path)


def require_heading(source: YamlFile, kind: str, what: str, newest: int) -> None:
    """Refuse a file that does not say `file: kind`, or whose format this release cannot read."""
    data = source.data if isinstance(source.data, Mapping) else {}
    heading = {
        key.lower(): str(data[key]).strip().lower() for key in data if key.lower() in ("file", "format")
    }
    if heading.get("file") != kind:
        raise source.error(f"this is not {what}, which says “file: {kind}”")
    version = heading.get("format", "")
    if version.isdecimal() and len(version) < 9 and int(version) > newest:
        cause = f"this file has format {version}, from a newer Listbuilder. Update the app to open it"
        raise source.error(cause, ("format",))
    if version != str(newest):
        raise source.error(f"format must be {newest}", ("format",))


def kind_of_file(path: Path) -> str:
    """The kind of a file on the disk. A link has the kind of the file that it leads to."""
    with path.open("rb") as stream:
        content = stream.read(min(path.stat().st_size, MOST_FILE_BYTES))
    suffix = path.resolve().suffix.lower()
    return kind_of(content, suffix if suffix in _NAMED else path.suffix)


def kind_of(content: bytes, suffix: str) -> str:
    """The kind in a player's words, from the content where that tells, or else from the name's ending."""
    suffix = suffix.lower()
    if content.startswith(b"%PDF"):
        return _PDF
    if content.startswith((b"\x89PNG", b"\xff\xd8\xff")):
        return _PICTURE
    if _PLAIN.get(suffix) == _SHEET and _RESULTS_HEADER.match(content[:200]):
        return _RESULTS
    if _PLAIN.get(suffix) == _TEXT and _RULES_LINE.search(content) and not _OTHER_LINE.search(content):
        return _RULES  # Notepad adds .txt to a name.
    return _PLAIN.get(suffix) or _kind_by_keys(_top_level(content)) or _NAMED.get(suffix, _UNKNOWN)


def _kind_by_keys(keys: dict[str, str]) -> str | None:
    if "units" in keys:
        return LIST
    if keys.get("file"):
        return f"a {keys['file'][:20]} file"
    if keys.keys() & {"card", "fonts"}:
        return _TEMPLATE
    return _RULES if keys.keys() & {"rules", "game", "edition", "points"} else None


def _top_level(content: bytes) -> dict[str, str]:
    """The outermost keys, even of a damaged file. They are ASCII, so this finds them in any encoding."""
    text = content.replace(b"\0", b"").decode("ascii", "replace").lstrip("\ufffd").lower()
    if keys := dict(_TOP_KEY.findall(text)):
        return keys
    try:
        data = parse_yaml(text).data  # It is all indented, or in braces.
    except ListbuilderError:
        return {}
    return {key: v if isinstance(v, str) else "" for key, v in data.items()} if isinstance(data, dict) else {}
