"""The dialogs that work on the list in front. Each is imported when first used, to start quickly."""

from functools import partial
from importlib import import_module
from pathlib import Path

from PySide6.QtWidgets import QMenu

from listbuilder.gui.kit import prompts
from listbuilder.gui.kit.open_list import OpenList
from listbuilder.gui.kit.widgets import literal
from listbuilder.gui.window.tabs import ListTabs


class Tools:
    """What the menus do, besides files and undo."""

    def __init__(self, tabs: ListTabs) -> None:
        self._tabs = tabs

    @property
    def _list(self) -> OpenList:
        return self._tabs.builder.open_list

    def warm_up(self) -> None:
        """Start the simulator's workers before they are needed."""
        from listbuilder.app.simulation import warm_up

        import_module("listbuilder.gui.sim.dialog")  # Otherwise the first click waits for it.
        warm_up(self._list.force)

    def print(self) -> None:
        """Preview, save or print the pack."""
        from listbuilder.gui.printing.dialog import PrintDialog

        prompts.run(PrintDialog(self._list, self._tabs))

    def simulate(self) -> None:
        """Quick Sim, unless the player cancels its question about the rules."""
        from listbuilder.gui.sim.dialog import SimDialog

        dialog = SimDialog(self._list, self._tabs)
        if dialog.task.running:
            prompts.run(dialog)
        else:
            dialog.deleteLater()

    def play(self) -> None:
        """Play a game on screen."""
        from listbuilder.gui.play.opening import play_list

        play_list(self._list, self._tabs)

    def first_game(self) -> None:
        """The guided first game."""
        from listbuilder.gui.play.opening import first_game

        first_game(self._tabs)

    def list_games(self, menu: QMenu) -> None:
        """Fill a menu with the games that can be played on."""
        from listbuilder.app.play.keeping import unfinished_games
        from listbuilder.gui.play.opening import continue_game

        menu.clear()
        for path in unfinished_games():
            menu.addAction(literal(path.stem), partial(continue_game, path, self._tabs))
        menu.addAction("From a &File…", partial(continue_game, None, self._tabs))

    def table(self) -> None:
        """Lay out the player's own table."""
        from listbuilder.gui.table.options import edit_table

        edit_table(self._list, self._list.pinned, self._tabs)

    def watch_saved(self) -> None:
        """Watch a battle from a file."""
        from listbuilder.gui.sim.replay import watch_saved

        watch_saved(None, self._tabs)

    def companion(self) -> None:
        """Follow a game on a real table."""
        from listbuilder.gui.companion.window import CompanionWindow

        prompts.run(CompanionWindow(self._list if self._tabs.count() else None, self._tabs))

    def odds(self) -> None:
        """The exact odds of one attack."""
        from listbuilder.gui.sim.odds import OddsDialog

        prompts.run(OddsDialog(self._list, self._tabs))

    def finish(self) -> None:
        """Spend the remaining points."""
        from listbuilder.gui.advice.finish import FinishDialog

        prompts.run(FinishDialog(self._list, self._tabs))

    def opponent(self) -> None:
        """Make an opponent, which opens behind and is pinned."""
        from listbuilder.gui.advice.opponent import OpponentDialog

        prompts.run(OpponentDialog(self._list, self._tabs))

    def tune(self) -> None:
        """Search for a stronger list."""
        from listbuilder.gui.advice.tune import TuneDialog

        prompts.run(TuneDialog(self._list, self._tabs))

    def make_fair(self) -> None:
        """Offer ways to a close game."""
        from listbuilder.gui.advice.fair import FairDialog

        prompts.run(FairDialog(self._list, self._tabs))

    def round_robin(self) -> None:
        """Several lists against each other."""
        from listbuilder.gui.advice.round_robin import RoundRobinDialog

        prompts.run(RoundRobinDialog(self._list, self._tabs))

    def house_rules(self) -> None:
        """Change the rules that the list carries."""
        from listbuilder.gui.exchange.house_rules import HouseRulesDialog

        prompts.run(HouseRulesDialog(self._list, self._tabs))

    def event(self) -> None:
        """Check a folder of entries."""
        from listbuilder.gui.exchange.event import EventDialog

        dialog = EventDialog(self._tabs)
        if prompts.run(dialog) and dialog.league:
            self.leagues(dialog.league)

    def results(self) -> None:
        """The list's record, to add to."""
        from listbuilder.gui.club.opening import own_results
        from listbuilder.gui.club.results import ResultsWindow

        if own := own_results(self._tabs, self._list.force.game.id):
            prompts.run(ResultsWindow(self._list, own, self._tabs))

    def leagues(self, path: Path | None = None) -> None:
        """Run a league."""
        from listbuilder.gui.club.leagues import LeaguesWindow

        prompts.run(LeaguesWindow(self._tabs, path))

    def copy_as(self, kind: str) -> None:
        """Put the list on the clipboard."""
        from listbuilder.gui.exchange.export import copy_as

        self._tabs.said.emit(copy_as(self._list.force, kind, self._tabs))

    def export(self) -> None:
        """Write the list as text, Markdown or CSV."""
        from listbuilder.gui.exchange.export import export_file

        self._tabs.said.emit(export_file(self._list.force, self._tabs))

    def details(self) -> None:
        """The list's player, colour and notes."""
        from listbuilder.gui.window.details import DetailsDialog

        prompts.run(DetailsDialog(self._list, self._tabs))

    def rules(self) -> None:
        """Read the rules, with their origins and credits."""
        from listbuilder.gui.window.reader import ReaderDialog, rules_pages

        force = self._list.force
        prompts.run(ReaderDialog(f"Rules of {force.rules.book.title}", rules_pages(force), self._tabs))

    def about(self) -> None:
        """The keys, and the credits."""
        from listbuilder.gui.window.reader import ReaderDialog, about_pages

        prompts.run(ReaderDialog("Keys and Credits", about_pages(), self._tabs))
