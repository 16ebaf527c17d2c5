"""A league and its file. Every change is saved at once, so a crash loses nothing."""

import contextlib
from pathlib import Path

from listbuilder.app import settings, versions
from listbuilder.app.club.league import League
from listbuilder.app.club.league_file import Kind, league_text, open_league, read_league
from listbuilder.app.files import is_file
from listbuilder.app.registry import force_of
from listbuilder.core.errors import ListbuilderError
from listbuilder.core.roster import Roster
from listbuilder.storage.limits import MOST_FILE_BYTES, MOST_LEAGUE_VALUES
from listbuilder.storage.safe_write import write_whole
from listbuilder.storage.yaml_text import parse_yaml

_RECENT = "leagues"
_MOST_RECENT = 10


class Book:
    """A change that cannot be saved is not made."""

    def __init__(self, path: Path, league: League, kind: Kind = Kind.LEAGUE) -> None:
        self.path, self.league, self.kind = path, league, kind
        self.notices: list[str] = []
        self._before: list[League] = []
        self._content = _content(path)

    @property
    def can_undo(self) -> bool:
        """Whether there is a change to take back."""
        return bool(self._before)

    def change(self, league: League) -> None:
        """Save the league as it now is."""
        if league != self.league or _uids(league) != _uids(self.league):
            before = self.league
            self.save(league)
            self._before.append(before)

    def undo(self) -> None:
        """Take back the last change."""
        self.save(self._before[-1])
        self._before.pop()

    def save(self, league: League) -> None:
        """Write the file. If something else has written it, take that up instead, and say so."""
        if _content(self.path) not in (self._content, None):
            self.league, self.notices = open_league(self.path, self.kind)
            self._content, self._before = _content(self.path), []
            cause = "has been changed outside this window, and is now read again. Make your change once more"
            raise ListbuilderError(cause, self.path)
        text = league_text(league, self.kind)
        content = text.encode()
        try:
            if len(content) > MOST_FILE_BYTES:
                raise ListbuilderError(f"it is over the limit of {MOST_FILE_BYTES // 2**20} MB")
            read_league(parse_yaml(text, None, MOST_LEAGUE_VALUES), self.kind)
        except ListbuilderError as error:
            raise ListbuilderError(f"cannot be saved: {error.cause}", self.path) from error
        versions.keep(self.path, content)
        write_whole(self.path, content)
        self.league, self._content = league, content


def open_book(path: Path, kind: Kind = Kind.LEAGUE) -> Book:
    """A league from its file."""
    league, notices = open_league(path, kind)
    book = Book(path, league, kind)
    book.notices = notices
    return book


def new_book(path: Path, league: League, kind: Kind = Kind.LEAGUE) -> Book:
    """A league in a new file, or in place of what one holds, which is kept as an earlier version."""
    book = Book(path, league, kind)
    book.save(league)
    return book


def last_good_version(path: Path, kind: Kind) -> tuple[versions.Version, League] | None:
    """The newest earlier version of a file that can be read."""
    for version in versions.earlier(path):
        with contextlib.suppress(ListbuilderError):
            return version, open_league(version.path, kind)[0]
    return None


def my_results_path(game_id: str) -> Path:
    """The file of a player's results outside any league."""
    return settings.home("results") / f"{game_id}.yaml"


def my_results(game_id: str) -> Book:
    """A player's results outside any league."""
    path = my_results_path(game_id)
    if is_file(path):
        return open_book(path, Kind.RESULTS)
    return Book(path, League("My results", force_of(Roster(game_id))), Kind.RESULTS)


def recent_paths() -> list[Path]:
    """The leagues that were used last and are still there."""
    return [Path(str(name)) for name in settings.recall(_RECENT, list[object]()) if is_file(str(name))]


def note_recent(path: Path) -> None:
    """Offer this league first from now on."""
    paths = dict.fromkeys([path.resolve(), *recent_paths()])
    settings.remember(_RECENT, [str(each) for each in paths][:_MOST_RECENT])


def recent_books(game_id: str) -> list[Book]:
    """The recent leagues of one game that can be read."""
    books = []
    for path in recent_paths():
        with contextlib.suppress(ListbuilderError):
            books.append(open_book(path))
    return [book for book in books if book.league.terms.game.id == game_id]


def _uids(league: League) -> list[str]:
    return [unit.uid for player in league.players if player.force for unit in player.force.roster.units]


def _content(path: Path) -> bytes | None:
    with contextlib.suppress(OSError), path.open("rb") as stream:
        return stream.read(MOST_FILE_BYTES + 1)
    return None
