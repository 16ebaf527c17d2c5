"""YAML in and out, remembering the line that each value came from."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import yaml
from pydantic import ValidationError

from listbuilder.core.errors import ListbuilderError

_Loader: type[yaml.SafeLoader] = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
Place = Sequence[str | int]


@dataclass(frozen=True)
class YamlFile:
    """A parsed file, which can say where in it something is wrong."""

    data: Any
    file: Path | str | None
    node: yaml.Node | None

    def line(self, place: Place) -> int:
        """The line of the value at this place, or of the nearest thing that holds it."""
        node, line = self.node, 1
        for step in place:
            if isinstance(node, yaml.MappingNode):
                entry = next(((k, v) for k, v in node.value if k.value == str(step)), None)
                if entry:
                    node, line = entry[1], entry[0].start_mark.line + 1
            elif isinstance(node, yaml.SequenceNode) and isinstance(step, int) and step < len(node.value):
                node = node.value[step]
                line = node.start_mark.line + 1
        return line

    def error(self, cause: str, place: Place = ()) -> ListbuilderError:
        """A failure at this place."""
        return ListbuilderError(cause, self.file, self.line(place))

    def invalid(self, error: ValidationError, place: Place = ()) -> ListbuilderError:
        """Everything that pydantic found wrong under this place."""
        return self.error(explained(error), (*place, *error.errors()[0]["loc"]))


def explained(error: ValidationError) -> str:
    """Pydantic's findings, in a line."""
    return "; ".join(f"{'.'.join(map(str, item['loc']))}: {item['msg']}" for item in error.errors())


def parse_yaml(text: str, file: Path | str | None = None) -> YamlFile:
    """Parse one document safely."""
    loader = _Loader(text)
    try:
        node = loader.get_single_node()
        return YamlFile(loader.construct_document(node) if node else None, file, node)
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else None
        raise ListbuilderError(f"this is not valid YAML: {error.problem}", file, line) from error


def read_yaml(path: Path) -> YamlFile:
    """Read and parse a file."""
    try:
        return parse_yaml(path.read_text(encoding="utf-8-sig"), path)
    except OSError as error:
        raise ListbuilderError(f"cannot be read: {error.strerror}", path) from error


def dump_yaml(data: object) -> str:
    """Readable YAML, in the order given."""
    return yaml.safe_dump(data, sort_keys=False, allow_unicode=True, default_flow_style=None, width=110)
