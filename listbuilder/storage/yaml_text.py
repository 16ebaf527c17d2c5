"""YAML in and out, within limits, able to name the line that a value came from.

Keys are text. So is every value but a plain number, `true`, `false` and `null`: No, 007 and 2025-06-01 stay
as typed, and the models turn `yes` into true where they want a flag.
"""

import json
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any

import yaml
from pydantic import ValidationError

from listbuilder.core.errors import ListbuilderError
from listbuilder.storage import limits
from listbuilder.storage.findings import explained, finding, quoted, together
from listbuilder.storage.text_file import read_text

__all__ = ["Place", "YamlFile", "dump_yaml", "explained", "one_line", "parse_yaml", "read_yaml"]

Place = Sequence[str | int]

_TOO_DEEP = f"the nesting is over the limit of {limits.MOST_NESTING} levels"
_WORDS = {"": None, "~": None, "null": None, "true": True, "false": False}
_NUMBER = re.compile(r"[-+]?(?:0|[1-9][0-9]{0,17})(\.[0-9]+(?:[eE][-+][0-9]{1,2})?)?")
# A copy from a web page or a chat has a code fence, or no-break spaces before and after its keys.
_FROM_THE_WEB = re.compile(r"^(```\w*)(?=\s*$)|^(?=[^\n\xa0]{0,80}\xa0)[ \xa0-]*(?:\w+:\xa0)?", re.MULTILINE)
_INVISIBLE = re.compile("[\xa0\xad\u2000-\u200b\u200e\u200f\u202f\u2060\u3000]")
# JSON is YAML, but for writing an emoji as two escapes.
_JSON_PAIR = re.compile(r"\\\\|(\\ud[89ab][0-9a-f]{2}\\ud[c-f][0-9a-f]{2})", re.IGNORECASE)


@dataclass(frozen=True)
class YamlFile:
    """Parsed data, which can say where something is wrong. Data with no YAML `text` gives `key_lines`."""

    data: Any
    file: Path | str | None = None
    text: str = field(default="", repr=False)
    key_lines: Mapping[str | int, int] = field(default_factory=dict)

    def line(self, place: Place) -> int | None:
        """The line of the value at this place, or of the nearest thing that holds it."""
        return self._find(place)[1] if self.text else self.key_lines.get(place[0] if place else "")

    def written(self, place: Place) -> str | None:
        """The value at this place, letter for letter."""
        node = self._find(place)[0]
        return str(node.value) if isinstance(node, yaml.ScalarNode) else None

    def error(self, cause: str, place: Place = ()) -> ListbuilderError:
        """A failure at this place."""
        return ListbuilderError(cause, self.file, self.line(place))

    def invalid(self, error: ValidationError, place: Place = ()) -> ListbuilderError:
        """Everything that pydantic found wrong under this place."""
        return self.errors(self.faults(error, place))

    def faults(self, error: ValidationError, place: Place = ()) -> list[tuple[str, Place]]:
        """Each of pydantic's findings, with its place."""
        return [(finding(item), (*place, *item["loc"])) for item in error.errors(include_url=False)[:100]]

    def errors(self, faults: Sequence[tuple[str, Place]]) -> ListbuilderError:
        """One failure that names several causes, each with its line."""
        first = self.line(faults[0][1])
        lines = [self.line(place) for _, place in faults[:100]]
        causes = [c if n == first else f"line {n}: {c}" for (c, _), n in zip(faults, lines, strict=False)]
        return ListbuilderError(together(causes), self.file, first)

    @cached_property
    def _root(self) -> yaml.Node | None:
        """Positions cost time, and only a faulty file needs them."""
        root: yaml.Node | None = next(yaml.compose_all(self.text, yaml.CSafeLoader), None)
        return root

    def _find(self, place: Place) -> tuple[yaml.Node | None, int]:
        node = self._root
        line = node.start_mark.line + 1 if node else 1
        for step in place:
            if isinstance(node, yaml.MappingNode):
                wanted = str(step).casefold()
                key, node = next((e for e in node.value if e[0].value.casefold() == wanted), (None, None))
                line = key.start_mark.line + 1 if key else line
            elif isinstance(node, yaml.SequenceNode) and isinstance(step, int) and step < len(node.value):
                node = node.value[step]
                line = node.start_mark.line + 1
            else:
                node = None
        return node, line


class _Builder:
    """Plain data from the parser's events. PyYAML's own builder knows no limits and hides repeated keys."""

    def __init__(self, text: str, file: Path | str | None, most_values: int) -> None:
        self.most_values = most_values
        self.next_event: Any = yaml.CSafeLoader(text).get_event
        self.file = file
        self.anchors: dict[str, tuple[Any, int, int, int]] = {}
        self.values = self.characters = self.deepest = 0

    def document(self) -> Any:
        self.next_event()
        if type(self.next_event()) is yaml.StreamEndEvent:
            return None
        data = self.value(self.next_event(), 0)
        self.next_event()
        if type(event := self.next_event()) is not yaml.StreamEndEvent:
            empty = getattr(self.next_event(), "value", None) == ""
            if not empty or (self.next_event() and type(self.next_event()) is not yaml.StreamEndEvent):
                raise self.error("a second document starts here: keep one list to a file", event)
        return data

    def error(self, cause: str, event: Any) -> ListbuilderError:
        return ListbuilderError(cause, self.file, event.start_mark.line + 1)

    def value(self, event: Any, depth: int, key: str = "") -> Any:
        kind = type(event)
        if kind is yaml.AliasEvent:
            return self.alias(event, depth)
        if event.tag and not event.tag.endswith((":str", ":int", ":float", ":bool", ":map", ":seq")):
            raise self.error(f"the tag {quoted(event.tag)} is not allowed: put the text in quotes", event)
        values, characters = self.values, self.characters
        self.values += 1
        data: Any
        if kind is yaml.ScalarEvent:
            data = self.scalar(event, key)
        else:
            self.deepest = max(self.deepest, depth + 1)
            self.check(event)
            data = self.mapping(depth + 1) if kind is yaml.MappingStartEvent else self.sequence(depth + 1)
        if event.anchor:
            height = 0 if kind is yaml.ScalarEvent else self.deepest - depth
            self.anchors[event.anchor] = (data, self.values - values, self.characters - characters, height)
        return data

    def alias(self, event: Any, depth: int) -> Any:
        if event.anchor not in self.anchors:
            raise self.error(f"{quoted('*' + event.anchor)} refers to nothing: put the text in quotes", event)
        data, values, characters, height = self.anchors[event.anchor]
        self.values += values
        self.characters += characters
        self.deepest = max(self.deepest, depth + height)
        self.check(event)
        return data

    def check(self, event: Any) -> None:
        if self.deepest > limits.MOST_NESTING:
            raise self.error(_TOO_DEEP, event)
        if self.values > self.most_values:
            raise self.error(
                f"this is over the limit of {self.most_values:,} values, aliases included", event
            )
        if self.characters > limits.MOST_FILE_BYTES:
            raise self.error("with its aliases written out, the file is over the size limit", event)

    def scalar(self, event: Any, key: str) -> Any:
        text = event.value
        self.characters += len(text)
        if len(text) > limits.MOST_VALUE_CHARACTERS or self.values > self.most_values:
            self.check(event)
            most = limits.MOST_PHOTO_CHARACTERS if key == "jpeg" else limits.MOST_VALUE_CHARACTERS
            if len(text) > most:
                raise self.error(f"a value is over the limit of {most:,} characters", event)
        if event.style or (event.tag and event.tag.endswith(":str")):
            return text
        if number := _NUMBER.fullmatch(text):
            return float(text) if number[1] else int(text)
        return _WORDS.get(text, text)

    def sequence(self, depth: int) -> list[Any]:
        items = []
        while type(event := self.next_event()) is not yaml.SequenceEndEvent:
            items.append(self.value(event, depth))
        return items

    def mapping(self, depth: int) -> dict[str, Any]:
        entries: dict[str, Any] = {}
        merged: dict[str, Any] = {}
        while type(event := self.next_event()) is not yaml.MappingEndEvent:
            if type(event) is not yaml.ScalarEvent or len(key := event.value) > limits.MOST_NAME_CHARACTERS:
                raise self.error("a key must be a short piece of plain text", event)
            if key in entries:
                raise self.error(f"{quoted(key)} is given twice: remove one, or add a missing “-”", event)
            self.values += 1
            self.characters += len(key)
            value = self.value(self.next_event(), depth, key)
            if key != "<<" or event.style:
                entries[key] = value
                continue
            for other in value if isinstance(value, list) else [value]:
                if not isinstance(other, dict):
                    raise self.error("“<<” needs a set of “key: value” entries to copy", event)
                merged = other | merged
        return merged | entries if merged else entries


def parse_yaml(text: str, file: Path | str | None = None, most_values: int = limits.MOST_VALUES) -> YamlFile:
    """Parse one document safely."""
    if control := yaml.reader.Reader.NON_PRINTABLE.search(text):
        line = text.count("\n", 0, control.start()) + 1
        raise ListbuilderError(f"remove the invisible character U+{ord(control[0]):04X}", file, line)
    if len(text) <= limits.MOST_TEXT_CHARACTERS:
        text = _as_yaml(text)
    try:
        return YamlFile(_Builder(text, file, most_values).document(), file, text)
    except yaml.MarkedYAMLError as error:
        raise _syntax_error(error, text, file) from error


def _as_yaml(text: str) -> str:
    """Mend what a chat, a web page or a JSON writer does to a list. Every line keeps its number."""
    if text.startswith("{") and '":' in text[:80]:
        return _JSON_PAIR.sub(lambda match: json.loads(f'"{match[0]}"') if match[1] else match[0], text)
    if "```" in text or "\xa0" in text:
        return _FROM_THE_WEB.sub(lambda match: "" if match[1] else match[0].replace("\xa0", " "), text)
    return text


def _syntax_error(error: yaml.MarkedYAMLError, text: str, file: Path | str | None) -> ListbuilderError:
    mark = error.problem_mark
    line = mark.line + 1 if mark else 1
    start = text.rfind("\n", 0, mark.index) + 1 if mark else 0
    if re.compile(r" *\t").match(text, start):
        return ListbuilderError("this line is indented with a tab: YAML needs spaces", file, line)
    cause = f"this is not valid YAML: {error.problem}"
    if "nesting depth" in cause:  # Newer parsers look far enough ahead to meet a limit of their own.
        return ListbuilderError(_TOO_DEEP, file, line)
    if "mapping values" in cause:
        cause += " (check the indentation, and put text that holds a colon in quotes)"
    elif error.context_mark and error.context_mark.line + 1 != line:
        cause += f" ({error.context} from line {error.context_mark.line + 1})"
    return ListbuilderError(cause, file, line)


def read_yaml(path: Path) -> YamlFile:
    """Read and parse a file."""
    return parse_yaml(read_text(path).text, path)


class _Writer(yaml.CSafeDumper):
    def ignore_aliases(self, data: object) -> bool:
        return True

    def represent_text(self, text: str) -> Any:
        # Only double quotes keep line breaks on one line. Half a surrogate pair cannot be written at all.
        style = None if text.isprintable() else '"'
        return self.represent_scalar("tag:yaml.org,2002:str", text.encode(errors="replace").decode(), style)


_Writer.add_multi_representer(str, _Writer.represent_text)
_Writer.add_representer(str, _Writer.represent_text)


def dump_yaml(data: object, flow: bool | None = None, width: int = 110) -> str:
    """Readable YAML, in the order given."""
    text = yaml.dump(
        data, None, _Writer, sort_keys=False, allow_unicode=True, default_flow_style=flow, width=width
    )
    # Readers tidy these away. They stand only in double quotes, where an escape keeps them.
    return _INVISIBLE.sub(lambda match: f"\\u{ord(match[0]):04X}", str(text))


def one_line(data: Mapping[str, Any]) -> str:
    """`{key: value, ...}`."""
    return dump_yaml(dict(data), flow=True, width=2**30).strip()
