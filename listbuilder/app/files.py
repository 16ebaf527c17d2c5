"""Opening and saving lists."""

from dataclasses import dataclass
from pathlib import Path

from listbuilder.app.registry import find_game, force_of
from listbuilder.app.samples import find_sample
from listbuilder.core.force import Force
from listbuilder.storage.list_file import list_text, roster_from
from listbuilder.storage.safe_write import write_whole
from listbuilder.storage.yaml_text import read_yaml


@dataclass(frozen=True)
class Opened:
    """A list that was read. `path` is where Save may write: None for a sample or an imported text."""

    force: Force
    path: Path | None
    notices: tuple[str, ...] = ()


def open_list(source: Path | str, game: str = "", edition: str = "") -> Opened:
    """Read a file or a sample's name. `game` and `edition` say what a text or table file does not."""
    sample = None if Path(source).exists() else find_sample(str(source))
    path = sample.path if sample else Path(source)
    return Opened(force_of(roster_from(read_yaml(path), find_game)), None if sample else path)


def list_bytes(force: Force) -> bytes:
    """The list as a file's content."""
    return list_text(force.roster).encode()


def save_list(force: Force, path: Path) -> None:
    """Write the list file, whole or not at all."""
    write_whole(path, list_bytes(force))
