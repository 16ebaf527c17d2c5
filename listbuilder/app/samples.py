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
    """One game's samples: the standard ones, then those in subfolders, which each show a house rule."""
    folder = RESOURCES / "samples" / game_id
    paths = [*sorted(folder.glob("*.yaml")), *sorted(folder.glob("*/*.yaml"))]
    return tuple(Sample(game_id, read_yaml(path).data["name"], path) for path in paths)


def standard_samples(game_id: str) -> tuple[Sample, ...]:
    """Those of a game's samples that are there to measure other lists by."""
    return tuple(sample for sample in samples_of(game_id) if sample.path.parent.name == game_id)


def all_samples() -> list[Sample]:
    """Every game's samples."""
    return [sample for game_id in GAME_IDS for sample in samples_of(game_id)]


def find_sample(name: str) -> Sample | None:
    """The sample with this name or file name, in any letter case."""
    wanted = name.strip().casefold()
    found = (s for game in GAME_IDS for s in samples_of(game) if wanted in (s.name.casefold(), s.path.stem))
    return next(found, None)
