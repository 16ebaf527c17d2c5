"""A game beside a real table, with its undo and its journal, from which it comes back after a crash."""

import contextlib
import json
from pathlib import Path

from listbuilder.app import registry, settings
from listbuilder.app.simulation import Setup
from listbuilder.core.companion import SIDES, Act, Dial
from listbuilder.core.errors import ListbuilderError
from listbuilder.storage.games import Setting
from listbuilder.storage.list_file import read_list
from listbuilder.storage.safe_write import write_whole
from listbuilder.storage.saving import list_text
from listbuilder.storage.yaml_text import parse_yaml

FORMAT = 1
_UNDO, _REDO = "undo", "redo"
_DAMAGE = (ValueError, LookupError, TypeError, AttributeError, AssertionError, OverflowError, RecursionError)


class TableGame:
    """The journal's first line is the set-up. Each other is a position, `undo` or `redo`."""

    def __init__(self, setup: Setup) -> None:
        self.setup = setup
        self.companion = setup.a.game.companion(
            setup.a.rules, setup.matchup, (setup.a.roster, setup.b.roster)
        )
        self.warning = ""
        self._positions = [self.companion.now.model_dump_json()]
        self._at = 0
        self._journal_is_whole = False

    @property
    def can_undo(self) -> bool:
        """Whether anything has been done."""
        return self._at > 0

    @property
    def can_redo(self) -> bool:
        """Whether anything has been undone."""
        return self._at + 1 < len(self._positions)

    def do(self, act: Act) -> None:
        """Give an answer of the present prompt."""
        act()
        position = self.companion.now.model_dump_json()
        if position != self._positions[self._at]:
            self._follow(position)
            self._note(position)

    def correct(self, dial: Dial, value: int) -> None:
        """Set something by hand."""
        dial.turn_to(value)
        self.do(self.companion.corrected)

    def undo(self) -> None:
        """Take back the last tap."""
        if self.can_undo:
            self._follow(_UNDO)
            self._note(_UNDO)

    def redo(self) -> None:
        """Make an undone tap again."""
        if self.can_redo:
            self._follow(_REDO)
            self._note(_REDO)

    def replay(self, lines: list[str]) -> None:
        """Follow a journal, and stand at the last position in it that can be played on from."""
        model, size = type(self.companion.now), len(self.companion.pieces)
        for number, line in enumerate(lines, 2):
            try:
                if line not in (_UNDO, _REDO):
                    position = model.model_validate_json(line)
                    if not len(position.ticks) == len(position.kills) == size:
                        raise ValueError(line)
            except ValueError:
                self.warning = f"The saved game is damaged from line {number}, and is back up to there."
                break
            self._step(line)
        self._restore()
        while self.can_undo and not self._is_playable():
            self.warning = "The end of the saved game is damaged, and it is back up to there."
            del self._positions[self._at :]
            self._follow(_UNDO)

    def _is_playable(self) -> bool:
        with contextlib.suppress(*_DAMAGE):
            return bool(self.companion.prompt() and [self.companion.standing(side) for side in SIDES])
        return False

    def _follow(self, line: str) -> None:
        self._step(line)
        self._restore()

    def _step(self, line: str) -> None:
        if line == _UNDO:
            self._at = max(self._at - 1, 0)
        elif line == _REDO:
            self._at = min(self._at + 1, len(self._positions) - 1)
        else:
            self._at += 1
            self._positions[self._at :] = [line]

    def _restore(self) -> None:
        self.companion.now = type(self.companion.now).model_validate_json(self._positions[self._at])

    def _note(self, line: str) -> None:
        """Add a line to the journal. The first time, and after a failure, write all of it."""
        try:
            if self._journal_is_whole and journal().is_file():
                with journal().open("ab") as stream:
                    stream.write(f"{line}\n".encode())
            else:
                lists = [list_text(force) for force in (self.setup.a, self.setup.b)]
                heading = json.dumps({"format": FORMAT, "options": dict(self.setup.options), "lists": lists})
                undone = [_UNDO] * (len(self._positions) - 1 - self._at)
                write_whole(journal(), "\n".join([heading, *self._positions[1:], *undone, ""]).encode())
        except (OSError, ListbuilderError):
            self._journal_is_whole = False
            self.warning = "The game cannot be saved, so a crash would lose it. The disk may be full."
        else:
            self._journal_is_whole, self.warning = True, ""


def journal() -> Path:
    """The file of the last game."""
    return settings.home() / "companion.jsonl"


def last_game() -> TableGame | None:
    """The game that was left unfinished or unrecorded, if there is one."""
    path = journal()
    try:
        first, *lines = path.read_bytes().decode(errors="replace").rstrip("\n").split("\n")
        heading = json.loads(first)
        if heading["format"] != FORMAT:
            raise ListbuilderError("the game is from a newer Listbuilder. Update the app to open it", path, 1)
        a, b = (read_list(parse_yaml(text, path), Setting(registry)).force for text in heading["lists"])
        game = TableGame(Setup(a, b, 0, heading["options"]))
    except FileNotFoundError:
        return None
    except OSError as error:
        raise ListbuilderError(f"cannot be read: {error.strerror}", path) from error
    except _DAMAGE as error:
        raise ListbuilderError("the saved game's set-up is damaged", path, 1) from error
    game.replay(lines)
    return game


def forget_game() -> None:
    """The last game is recorded, and need not come back."""
    with contextlib.suppress(OSError):
        journal().unlink()
