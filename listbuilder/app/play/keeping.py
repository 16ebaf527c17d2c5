"""The folder in which every game is kept, answer by answer, as a battle file."""

import contextlib
import threading
from pathlib import Path

from listbuilder.app import settings
from listbuilder.app.battle_file import heading_text, tape_text
from listbuilder.app.naming import shortened, unused_path
from listbuilder.app.saved_battle import SavedBattle
from listbuilder.storage.safe_write import write_whole


class Keeper:
    """Writes one game's file. Any thread may call it, and a later state is never replaced by an earlier."""

    def __init__(self, path: Path | None = None) -> None:
        self.path = path
        self._headings: dict[bool, str] = {}  # The lists and rules are slow to write, and never change.
        self._lock = threading.Lock()
        self._latest: SavedBattle | None = None

    def note(self, battle: SavedBattle) -> Path:
        """Take this as the state to write next, and say where it will go."""
        if self.path is None:
            name = " against ".join(shortened(side, 40) for side in battle.setup.sides)
            self.path = unused_path(settings.home("games"), name, ".yaml")
        self._latest = battle
        return self.path

    def write(self) -> None:
        """Write the last state that was noted."""
        with self._lock:
            battle = self._latest
            if battle is None or self.path is None:
                return
            finished = battle.winner is not None
            if finished not in self._headings:
                self._headings[finished] = heading_text(battle)
            write_whole(self.path, (self._headings[finished] + tape_text(battle)).encode())


def unfinished_games(most: int = 12) -> list[Path]:
    """The latest first."""
    games = []
    for path in settings.home("games").glob("*.yaml"):
        with contextlib.suppress(OSError), path.open("rb") as stream:
            if b"\nfinished: false" in stream.read(300):
                games.append((path.stat().st_mtime, path))
    return [path for _, path in sorted(games, reverse=True)[:most]]
