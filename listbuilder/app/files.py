"""Opening and saving lists and rules files. The readers of typed text are imported late, to start quickly."""

import contextlib
import os
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from listbuilder.app import registry
from listbuilder.app.samples import all_samples, find_sample, samples_of, standard_samples
from listbuilder.core.errors import ListbuilderError
from listbuilder.core.force import Force
from listbuilder.core.roster import Unit
from listbuilder.storage.findings import quoted, suggestion
from listbuilder.storage.games import Setting
from listbuilder.storage.limits import MOST_FILE_BYTES
from listbuilder.storage.list_file import read_list, read_rules
from listbuilder.storage.safe_write import write_whole
from listbuilder.storage.saving import list_text, rules_text
from listbuilder.storage.text_file import read_text
from listbuilder.storage.yaml_text import parse_yaml, read_yaml

LIST_SUFFIXES = (".yaml", ".yml")
TEXT_SUFFIXES = (".txt", ".md", ".markdown", ".csv", ".tsv", ".code")
WORKBOOK_SUFFIXES = (".xlsx", ".xlsm", ".xls", ".ods")


@dataclass(frozen=True)
class Opened:
    """A list that was read. `path` is where Save may write: None for a sample or an imported text."""

    force: Force
    path: Path | None
    notices: tuple[str, ...] = ()


def open_list(source: Path | str, game: str = "", edition: str = "", rules: Force | None = None) -> Opened:
    """Read a file or a sample's name.

    `game` and `edition` say what the file does not. `rules`, from `open_rules`, overrule what it does say.
    """
    path, own = Path(source), True
    if not os.path.lexists(path) or (isinstance(source, str) and is_folder(path)):
        if sample := find_sample(str(source)):
            path, own = sample.path, False
        elif not path.suffix and not os.path.lexists(path):
            hint = suggestion(str(source), (sample.name for sample in all_samples()))
            raise ListbuilderError(f"there is no such file or sample{hint}", source)
    setting = Setting(registry, game, edition, rules)
    if path.suffix.lower() not in LIST_SUFFIXES:
        from listbuilder.app.importing import read_import

        read = read_import(path, setting)
        return Opened(read.force, None, read.notices)
    content = read_text(path)
    read = read_list(parse_yaml(content.text, path), setting)
    return Opened(read.force, path if own else None, content.notices + read.notices)


def is_file(path: Path | str) -> bool:
    """Whether a file is there. One in a closed folder or on a lost drive is not."""
    with contextlib.suppress(OSError):
        return Path(path).is_file()
    return False


def is_folder(path: Path | str) -> bool:
    """Whether a folder is there, as for `is_file`."""
    with contextlib.suppress(OSError):
        return bool(path) and Path(path).is_dir()
    return False


@cache
def sample_forces(game_id: str, every: bool = False) -> tuple[Force, ...]:
    """A game's standard samples, or `every` one, read once."""
    samples = samples_of(game_id) if every else standard_samples(game_id)
    return tuple(open_list(sample.path).force for sample in samples)


def list_bytes(force: Force, every_uid: bool = False) -> bytes:
    """The list as a file's content."""
    return list_text(force, every_uid).encode()


def save_list(force: Force, path: Path, every_uid: bool = False) -> None:
    """Write the list file, whole or not at all, and never one that would not open again."""
    content = list_bytes(force, every_uid)
    try:
        if len(content) > MOST_FILE_BYTES:
            raise ListbuilderError(
                f"it is over the limit of {MOST_FILE_BYTES // 2**20} MB: remove some photos"
            )
        read_list(parse_yaml(content.decode()), Setting(registry))
    except ListbuilderError as error:
        raise ListbuilderError(f"cannot be saved: {error.cause}", path) from error
    write_whole(path, content)


def open_rules(path: Path | str, game: str = "", edition: str = "") -> Force:
    """Read a rules file, as a list with no units. `game` and `edition` say what the file does not."""
    return read_rules(read_yaml(Path(path)), Setting(registry, game, edition))


def save_rules(force: Force, path: Path) -> None:
    """Write the list's game, edition, points limit and house rules as a rules file, named after the file."""
    if force.stray_bans:
        raise ListbuilderError(" ".join(force.stray_bans.values()), path)
    write_whole(path, rules_text(force, path.stem).encode())


def read_unit(force: Force, text: str) -> Unit:
    """One unit as people type it, such as `Berserker M5`, under this list's rules."""
    from listbuilder.storage.typed.reader import read_line

    try:
        units = read_line(force, text)
    except ListbuilderError as error:
        raise ListbuilderError(f"{quoted(text)}: {error.cause}") from error
    if len(units) > 1:
        raise ListbuilderError(f"{quoted(text)}: give one {force.words.unit}, not {len(units)}")
    return units[0]


def plain_text(force: Force) -> str:
    """The list as text for people, which also reads back. Photos are left out."""
    from listbuilder.storage.typed.writer import as_text

    return as_text(force, registry)
