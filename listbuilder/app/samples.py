"""The shipped lists."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path

from listbuilder.app.registry import GAME_IDS
from listbuilder.core.shipped import RESOURCES
from listbuilder.storage.yaml_text import read_yaml


@dataclass(frozen=True)
class Sample:
    """A shipped list, by name."""

    game: str
    name: str
    path: Path


@cache
def samples_of(game_id: str) -> tuple[Sample, ...]:
    """One game's samples."""
    paths = sorted((RESOURCES / "samples" / game_id).glob("*.yaml"))
    return tuple(Sample(game_id, read_yaml(path).data["name"], path) for path in paths)


def all_samples() -> list[Sample]:
    """Every game's samples."""
    return [sample for game_id in GAME_IDS for sample in samples_of(game_id)]


def find_sample(name: str) -> Sample | None:
    """The sample with this name or file name, in any letter case."""
    wanted = name.strip().casefold()
    found = (s for game in GAME_IDS for s in samples_of(game) if wanted in (s.name.casefold(), s.path.stem))
    return next(found, None)
