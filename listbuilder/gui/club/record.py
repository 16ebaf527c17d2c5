"""Recording a game that was finished on screen or with the companion."""

from PySide6.QtWidgets import QDialog, QWidget

from listbuilder.app.club.book import recent_books
from listbuilder.app.club.entering import played_result
from listbuilder.app.simulation import Setup
from listbuilder.gui.club.opening import own_results
from listbuilder.gui.club.result_form import ResultForm
from listbuilder.gui.kit import prompts
from listbuilder.gui.kit.widgets import column
from listbuilder.tabletop.battle import Outcome


def form_for(parent: QWidget, setup: Setup, outcome: Outcome) -> ResultForm | None:
    """The game filled in, for the player's own results or a recent league. None if neither can be opened."""
    own = own_results(parent, setup.a.game.id)
    books = [*([own] if own else []), *recent_books(setup.a.game.id)]
    return (
        ResultForm(books, played_result(setup, outcome), (setup.a, setup.b), played=setup) if books else None
    )


def record_game(parent: QWidget, setup: Setup, outcome: Outcome) -> str:
    """Show that form until it is closed. Returns what has come of it, or nothing if it was not saved."""
    form, said = form_for(parent, setup, outcome), list[str]()
    if form:
        dialog = QDialog(parent)
        dialog.setWindowTitle("Record the result")
        dialog.setLayout(column(form))
        dialog.resize(1000, 600)
        form.saved.connect(said.append)
        form.saved.connect(dialog.accept)
        form.cancelled.connect(dialog.reject)
        prompts.run(dialog)
    return "".join(said)
