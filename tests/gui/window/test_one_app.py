"""What keeps the features one app: one name for each thing, no pile of windows, and no hidden command."""

import ast
import re
from pathlib import Path

import pytest
from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QApplication, QDialog, QMenu, QPushButton, QToolBar

import listbuilder.gui
from listbuilder.gui.exchange.event import EventDialog
from listbuilder.gui.kit import prompts
from listbuilder.gui.kit.opponents import OpponentPicker
from listbuilder.gui.kit.widgets import column
from listbuilder.gui.window.commands import Command

SMALL_WORDS = {"a", "an", "and", "as", "at", "for", "from", "in", "of", "on", "or", "the", "to", "without"}
NAMING_CALLS = {"button", "QPushButton", "setWindowTitle", "addAction", "addMenu"}
# These ask for a file or a choice first, or are named after what is open.
NOT_NAMED_AFTER_THEIR_WINDOW = {
    Command.OPEN,
    Command.SAVE_AS,
    Command.EXPORT,
    Command.WATCH_SAVED,
    Command.PLAY,
    Command.FIRST_GAME,
    Command.RULES,
}


def plain(text):
    return text.replace("&", "").rstrip("…")


def written_names():
    """Every button, menu entry and window title that the source spells out."""
    for path in Path(listbuilder.gui.__file__).parent.rglob("*.py"):
        for call in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            match call:
                case ast.Call(ast.Name(name) | ast.Attribute(attr=name), [ast.Constant(str(text)), *_]) if (
                    name in NAMING_CALLS
                ):
                    yield plain(text)


def menu_entries(window):
    for menu in window.menuBar().findChildren(QMenu):
        menu.aboutToShow.emit()
    return [action for menu in window.menuBar().findChildren(QMenu) for action in menu.actions()]


def windows_of_ours():
    return [each for each in QApplication.topLevelWidgets() if isinstance(each, QDialog) and each.isVisible()]


def test_buttons_menus_and_titles_are_spelt_one_way():
    names = set(written_names()) - {"Nothing yet", "None yet"}
    assert len(names) > 100
    words = {name: re.findall(r"[\w']+", name) for name in names}
    assert [name for name in names if any(w.islower() and w not in SMALL_WORDS for w in words[name])] == []
    assert len({name.casefold() for name in names}) == len(names)


@pytest.mark.parametrize("sample", ["Sky-men", "23rd Regiment", "Redcoat Column", "Iron Column"])
def test_buttons_that_a_game_or_a_table_names_are_spelt_the_same_way(start, sample):
    window = start(sample)
    EventDialog(window)
    names = [plain(each.text()) for each in window.findChildren(QPushButton)]
    words = {word for name in names for word in re.findall(r"[\w']+", name)}
    assert {word for word in words if word.islower()} <= SMALL_WORDS


def test_a_window_has_the_name_of_the_menu_entry_that_opens_it(start, monkeypatch):
    titles = []

    def look(dialog):
        titles.append(dialog.windowTitle())
        dialog.reject()
        return False

    monkeypatch.setattr(prompts, "run", look)
    window = start("Sky-men")
    window.tabs.builder.open_list.document.mark_saved(Path("Sky-men.yaml"))
    opening = [
        action
        for command, action in window.commands.items()
        if action.text().endswith("…") and command not in NOT_NAMED_AFTER_THEIR_WINDOW
    ]
    for action in opening:
        action.setEnabled(True)
        action.trigger()
    assert titles == [plain(action.text()) for action in opening]


def test_the_menus_are_short_and_hold_every_command_of_the_toolbar_and_the_builder(start):
    window = start("Sky-men")
    in_menus = {plain(action.text()) for action in menu_entries(window)}
    builder = window.tabs.builder
    elsewhere = [*window.findChild(QToolBar).actions(), *builder.table.actions()]
    elsewhere += [*builder.inspector.findChildren(QPushButton), window.print_button, window.sim_button]
    assert {plain(each.text()) for each in elsewhere} - in_menus == {"Turn Over"}
    for top in window.menuBar().actions():
        groups = "".join("|" if each.isSeparator() else "x" for each in top.menu().actions()).split("|")
        assert max(map(len, groups)) <= 5, top.text()
        keys = [re.search("&(.)", each.text()) for each in top.menu().actions()]
        letters = [key[1].lower() for key in keys if key]
        assert len(letters) == len(set(letters)), top.text()


@pytest.mark.parametrize(
    ("command", "pages"),
    [
        (Command.QUICK_SIM, {"Make It Fair", "My Table", "Paste a List"}),
        (Command.PRINT, {"Emblem of Sky-men", "My Table", "Paste a List"}),
        (Command.PLAY, {"My Table", "Paste a List"}),
        (Command.HOUSE_RULES, {"Add an Entry"}),
    ],
)
def test_what_a_dialog_opens_takes_its_place(start, monkeypatch, command, pages):
    opened = set()

    def press_everything(dialog):
        """Stands in for `exec`."""
        dialog.show()
        assert len(windows_of_ours()) == 1
        if dialog.isWindow():
            title = dialog.windowTitle()
            for each in dialog.findChildren(QPushButton):
                if each.text().endswith("…") and not re.search("Save|Load|Print", each.text()):
                    each.click()
            for picker in dialog.findChildren(OpponentPicker):
                picker.setCurrentIndex(picker.findText("Paste a List…"))
            assert dialog.windowTitle() == title
        else:
            opened.add(dialog.windowTitle())
            shown = [each for each in dialog.window().findChildren(QPushButton) if each.isVisible()]
            assert all(map(dialog.isAncestorOf, shown))
        dialog.reject()
        return 0

    monkeypatch.setattr(QDialog, "exec", press_everything)
    start("Sky-men").commands[command].trigger()
    assert opened == pages


def test_only_prompts_runs_dialogs_so_none_can_escape_that():
    sources = Path(listbuilder.gui.__file__).parent.rglob("*.py")
    running = [path.name for path in sources if re.search(r"\.(exec|open)\(\)", path.read_text("utf-8"))]
    assert sorted(running) == ["application.py", "prompts.py"]


def test_escape_leaves_a_page_and_closing_the_window_leaves_both(qtbot):
    class Page(QDialog):
        __module__ = "listbuilder.gui"

    host = QDialog()
    qtbot.addWidget(host)
    opener = QPushButton("Open")
    host.setLayout(column(opener))
    host.show()
    page = Page(opener)
    QTimer.singleShot(0, lambda: qtbot.keyClick(page, Qt.Key.Key_Escape))
    assert not prompts.run(page)
    assert opener.isVisible()
    QTimer.singleShot(0, host.close)
    assert not prompts.run(Page(opener))
    qtbot.waitUntil(host.isHidden)
