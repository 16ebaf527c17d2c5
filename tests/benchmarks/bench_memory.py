"""Memory over a long sitting: seeded random actions in the real window, which must level off."""

import gc
import sys
from dataclasses import replace
from random import Random
from statistics import median

import psutil
from PySide6.QtCore import QEventLoop, Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from listbuilder.app import library
from listbuilder.app.registry import GAME_IDS
from listbuilder.app.samples import all_samples, samples_of
from listbuilder.app.simulation import shut_down
from listbuilder.gui.window.application import open_window
from listbuilder.gui.window.commands import Command

ACTIONS = 11_000
WARM_UP = 3_000
MOST_TABS = 6
MOST_ROWS = 15
FLAT_MB_PER_1000 = 1.0
DIALOGS = (
    Command.NEW,
    Command.LIBRARY,
    Command.PASTE,
    Command.DETAILS,
    Command.HOUSE_RULES,
    Command.MAKE_LEGAL,
    Command.FINISH,
    Command.TUNE,
    Command.QUICK_SIM,
    Command.ODDS,
    Command.ROUND_ROBIN,
    Command.EVENT,
    Command.PRINT,
    Command.RULES,
    Command.ABOUT,
    Command.VERSIONS,
)
KEYS = [Qt.Key[f"Key_{name}"] for name in ("A", "3", "Plus", "Minus", "Tab", "Escape", "Down", "Right")]


def wait(milliseconds):
    """Unlike QTest.qWait, this lets background threads run."""
    loop = QEventLoop()
    QTimer.singleShot(milliseconds, loop.quit)
    loop.exec()


class Sitting:
    """What a player does, a method each. `WEIGHTS` says how often."""

    def __init__(self, window, seed):
        self.window = window
        self.rng = Random(seed)

    @property
    def builder(self):
        return self.window.tabs.builder

    def act(self):
        getattr(self, self.rng.choices(list(WEIGHTS), list(WEIGHTS.values()))[0])()
        wait(0)

    def add(self):
        force = self.builder.open_list.force
        if len(force.roster.units) < MOST_ROWS:
            self.builder.catalogue.picked.emit(self.rng.choice(force.lists.catalogue(force.roster)).value)
        else:
            self.builder.table.row_actions[-1].trigger()

    def select(self):
        units = self.builder.table.units
        row, column = (self.rng.randrange(max(size, 1)) for size in (units.rowCount(), units.columnCount()))
        self.builder.table.setCurrentIndex(units.index(row, column))

    def type(self):
        table = self.builder.table
        self.select()
        for key in (*self.rng.choices(KEYS, k=3), Qt.Key.Key_Escape):
            QTest.keyClick(table.indexWidget(table.currentIndex()) or table, key)

    def row_action(self):
        self.rng.choice(self.builder.table.row_actions[1:]).trigger()

    def undo(self):
        self.window.commands[self.rng.choice((Command.UNDO, Command.UNDO, Command.REDO))].trigger()

    def look(self):
        """Long enough for the card to be drawn and fixes offered, or at times for all the cards too."""
        self.select()
        wait(self.rng.choice((200, 200, 200, 1000)))
        if buttons := self.builder.checklist.fixes.buttons:
            self.dismissing(self.rng.choice(buttons).click)

    def all_rules(self):
        self.builder.checklist.all_rules.click()

    def switch(self):
        self.window.commands[Command.NEXT_LIST].trigger()

    def map(self):
        if not self.builder.views.isHidden():
            self.builder.views.setCurrentIndex(1 - self.builder.views.currentIndex())

    def open(self):
        """The first lists, one of each game, stay open all the time."""
        tabs = self.window.tabs
        self.window.files.open(self.rng.choice(all_samples()).path)
        if tabs.count() > MOST_TABS:
            tabs.remove(tabs.builders()[len(GAME_IDS)])

    def save(self):
        open_list = self.builder.open_list
        open_list.edit(replace(open_list.force.roster, name=f"List {self.rng.randrange(20)}"), "Rename")
        library.folder().mkdir(exist_ok=True)
        open_list.document.mark_saved(library.folder() / f"{open_list.force.name}.yaml")
        self.window.commands[Command.SAVE].trigger()

    def theme(self):
        self.window.commands[self.rng.choice((Command.LIGHT_THEME, Command.DARK_THEME))].trigger()

    def resize(self):
        self.window.resize(self.rng.randint(1280, 1800), self.rng.randint(720, 1000))

    def dialog(self):
        self.dismissing(self.window.commands[self.rng.choice(DIALOGS)].trigger)

    def dismissing(self, action):
        closer = QTimer(interval=self.rng.choice((30, 300)))
        closer.timeout.connect(lambda: (shown := QApplication.activeModalWidget()) and shown.reject())
        closer.start()
        action()
        closer.stop()


WEIGHTS = {
    "add": 14, "select": 16, "type": 22, "row_action": 10, "undo": 14, "look": 3, "switch": 6, "map": 2,
    "open": 4, "save": 2, "theme": 0.3, "resize": 1, "dialog": 5, "all_rules": 1,
}  # fmt: skip


def measure():
    application = QApplication([])
    window = open_window(application, [str(samples_of(game)[0].path) for game in GAME_IDS])
    window.showNormal()
    gc.freeze()
    errors, sizes, sitting = [], [], Sitting(window, seed=1)
    sys.excepthook = lambda *error: (errors.append(error[0]), sys.__excepthook__(*error))
    for number in range(ACTIONS):
        sitting.act()
        if number >= WARM_UP:
            sizes.append(psutil.Process().memory_info().rss / 1e6)
    wait(2000)  # No preview may still be rendering when the interpreter closes.
    shut_down()
    quarter = len(sizes) // 4
    early, late = median(sizes[:quarter]), median(sizes[-quarter:])
    growth = 1000 * (late - early) / (len(sizes) - quarter)
    yield (
        f"The window's resident memory over {ACTIONS:,} seeded actions, after {WARM_UP:,} to warm up",
        f"flat: under {FLAT_MB_PER_1000:g} MB per 1,000",
        f"{growth:.1f} MB per 1,000 ({early:.0f} MB to {late:.0f} MB)",
        growth < FLAT_MB_PER_1000,
    )
    yield "Unexpected errors meanwhile", "0", len(errors), not errors
