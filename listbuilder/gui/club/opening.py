"""Opening a league or the player's own results, with a way back from a damaged file."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QWidget

from listbuilder.app.club import book
from listbuilder.app.club.book import Book
from listbuilder.app.club.league_file import Kind
from listbuilder.core.errors import ListbuilderError
from listbuilder.gui.kit import prompts

LEAGUE_FILES = "Leagues (*.yaml *.yml)"


def league_at(parent: QWidget, path: Path) -> Book | None:
    """The league in a file, or None once the player has been told why not."""
    return _opened(parent, path, Kind.LEAGUE, partial(book.open_book, path))


def own_results(parent: QWidget, game_id: str) -> Book | None:
    """The same for a game's results outside any league."""
    return _opened(parent, book.my_results_path(game_id), Kind.RESULTS, partial(book.my_results, game_id))


def _opened(parent: QWidget, path: Path, kind: Kind, read: Callable[[], Book]) -> Book | None:
    title = "This file cannot be opened"
    try:
        return read()
    except ListbuilderError as error:
        failure = str(error)
    if good := book.last_good_version(path, kind):
        version, league = good
        offer = (
            f"The version of {version.saved:%d %b %Y, %H:%M} can be read. The file as it is now is kept too."
        )
        if prompts.ask(parent, title, f"{failure}\n\n{offer}", ["Go Back to That Version"]) is None:
            return None
        try:
            return book.new_book(path, league, kind)
        except ListbuilderError as error:
            failure = str(error)
    prompts.tell(parent, title, failure)
    return None
