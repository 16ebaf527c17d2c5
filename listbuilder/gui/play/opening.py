"""The ways into a game: from a list, from a file, from a review, and the guided first one."""

from pathlib import Path

from PySide6.QtWidgets import QWidget

from listbuilder.app.battle_file import open_battle
from listbuilder.app.play.first_game import Coach
from listbuilder.app.play.session import Session, resumed
from listbuilder.app.saved_battle import SavedBattle
from listbuilder.app.sim_report import sentence
from listbuilder.app.simulation import new_seed
from listbuilder.core.errors import ListbuilderError
from listbuilder.gui.kit import prompts
from listbuilder.gui.kit.open_list import OpenList
from listbuilder.gui.play.new_game import NewGame
from listbuilder.gui.play.options import usual_opponent
from listbuilder.gui.play.saver import crashed_game
from listbuilder.gui.play.window import PlayWindow


def play_list(open_list: OpenList, parent: QWidget) -> None:
    """Start at once against the pinned opponent. Without one, first offer the choice."""
    new_game = NewGame(open_list)
    setup = new_game.setup()
    if setup is None or setup.refusal():
        if setup:
            prompts.tell(parent, "This game cannot be played", sentence(setup.refusal()))
        new_game.deleteLater()
        return
    window = PlayWindow(Session(setup, usual_opponent()), parent, new_game)
    if open_list.pinned:
        window.play(window.session)
    else:
        window.set_up()
    prompts.run(window)


def play_on(battle: SavedBattle, parent: QWidget, path: Path | None = None, notice: str = "") -> None:
    """Take the first list's side from where the answers end. It is saved to `path`, or as a new game."""
    window = PlayWindow(resumed(battle, usual_opponent(), new_seed()), parent)
    window.play(window.session, path)
    window.side.tell(notice, "hint")
    prompts.run(window)


def continue_game(path: Path | None, parent: QWidget, notice: str = "") -> None:
    """Play on in this file, or in one that the player picks. One that opens only in part is left as it is."""
    path = path or prompts.file_to_open(parent, "Continue a game", prompts.BATTLE_FILES)
    if path is None:
        return
    try:
        battle = open_battle(path)
    except ListbuilderError as error:
        prompts.tell(parent, "This game cannot be opened", error)
        return
    if battle.notices:
        prompts.tell(parent, "This game has opened only in part", "\n".join(battle.notices))
    whole = battle.sitting and battle.winner is None and not battle.notices
    play_on(battle, parent, path if whole else None, notice)


def after_a_crash(parent: QWidget) -> None:
    """Bring back the game that was being played, if there was one."""
    if path := crashed_game():
        continue_game(path, parent, "Listbuilder did not close properly. Your game is back as it stood.")


def first_game(parent: QWidget) -> None:
    """The guided game."""
    coach = Coach(new_seed())
    window = PlayWindow(coach.session, parent)
    window.play(coach.session, coach=coach)
    prompts.run(window)
