"""Recording a game that was finished on screen or with the companion."""

from PySide6.QtWidgets import QWidget

from listbuilder.app.club.book import recent_books
from listbuilder.app.club.entering import played_result
from listbuilder.app.simulation import Setup
from listbuilder.gui.club.opening import own_results
from listbuilder.gui.club.result_form import ResultForm
from listbuilder.tabletop.battle import Outcome


def form_for(parent: QWidget, setup: Setup, outcome: Outcome) -> ResultForm | None:
    """The game filled in, for the player's own results or a recent league. None if neither can be opened."""
    own = own_results(parent, setup.a.game.id)
    books = [*([own] if own else []), *recent_books(setup.a.game.id)]
    return (
        ResultForm(books, played_result(setup, outcome), (setup.a, setup.b), played=setup) if books else None
    )
