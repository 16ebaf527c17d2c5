"""The window: menus, toolbar and status bar around the open lists."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QByteArray, QSize, Qt, QTimer
from PySide6.QtGui import (
    QAction,
    QActionGroup,
    QCloseEvent,
    QDragEnterEvent,
    QDropEvent,
    QKeySequence,
    QResizeEvent,
)
from PySide6.QtWidgets import QMainWindow, QMenu, QSizePolicy, QStackedWidget, QToolBar, QWidget

from listbuilder.app import settings
from listbuilder.app.naming import shortened
from listbuilder.app.registry import GAME_IDS, rulebook
from listbuilder.app.samples import samples_of
from listbuilder.gui.kit.open_list import OpenList
from listbuilder.gui.kit.small_screens import room_for, squeezed
from listbuilder.gui.kit.theme import MODES, apply_theme, icon
from listbuilder.gui.kit.widgets import STRETCH, button, column, literal, row
from listbuilder.gui.window.autosave import Autosave
from listbuilder.gui.window.commands import Command
from listbuilder.gui.window.files import Files
from listbuilder.gui.window.start_page import StartPage
from listbuilder.gui.window.tabs import ListTabs
from listbuilder.gui.window.tools import Tools

Standard = QKeySequence.StandardKey
_SAID_MS = 15_000
_USUAL = QSize(1360, 820)
_SMALLEST = QSize(944, 452)  # 1920×1080 at 200%, less the taskbar and the frame.
_ROOM_FOR_WORDS = 1040
_THEMES = {
    Command.SYSTEM_THEME: "Follow the &System",
    Command.LIGHT_THEME: "Li&ght",
    Command.DARK_THEME: "&Dark",
}
_WITHOUT_A_LIST = {
    Command.NEW,
    Command.OPEN,
    Command.LIBRARY,
    Command.QUIT,
    Command.PASTE,
    Command.WATCH_SAVED,
    Command.FIRST_GAME,
    Command.EVENT,
    Command.COMPANION,
    Command.LEAGUES,
    Command.ABOUT,
    *_THEMES,
}


class MainWindow(QMainWindow):
    """`commands` holds every menu action."""

    def __init__(self) -> None:
        super().__init__()
        self.tabs = ListTabs()
        self.autosave = Autosave(self.tabs)
        self.files = Files(self.tabs, self.autosave)
        self.tools = Tools(self.tabs)
        self.commands: dict[Command, QAction] = {}
        self.start_page: StartPage | None = None
        self._pages = QStackedWidget()
        self._pages.addWidget(self.tabs)
        self.setCentralWidget(self._pages)
        self.setMinimumSize(_SMALLEST)
        self.setAcceptDrops(True)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        self._file_menu()
        self._edit_menu()
        self._list_menu()
        self._simulate_menu()
        self._play_and_club_menus()
        self._other_menus()
        self._toolbar()
        self.statusBar().setSizeGripEnabled(False)
        self.tabs.changed.connect(self._refresh)
        self.tabs.said.connect(lambda text: self.statusBar().showMessage(text, _SAID_MS))
        self.tabs.tabCloseRequested.connect(lambda index: self.files.close(self.tabs.builders()[index]))
        if not self.restoreGeometry(QByteArray.fromHex(settings.recall("geometry", "").encode())):
            self.resize(_USUAL.boundedTo(room_for(self)))
            if self.size() != _USUAL:
                self.setWindowState(Qt.WindowState.WindowMaximized)

    @property
    def _list(self) -> OpenList:
        return self.tabs.builder.open_list

    def closeEvent(self, event: QCloseEvent) -> None:
        event.setAccepted(self.files.may_quit())
        settings.remember("geometry", bytes(self.saveGeometry().data()).hex())

    def resizeEvent(self, event: QResizeEvent) -> None:
        """In a narrow toolbar some buttons lose their words, so that Print and Quick Sim keep their place."""
        roomy = self.width() >= _ROOM_FOR_WORDS
        for command in (Command.LIBRARY, Command.SAVE, Command.RULES):
            self.commands[command].setPriority(
                QAction.Priority.NormalPriority if roomy else QAction.Priority.LowPriority
            )

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        event.setAccepted(any(url.isLocalFile() for url in event.mimeData().urls()))

    def dropEvent(self, event: QDropEvent) -> None:
        for url in event.mimeData().urls():
            QTimer.singleShot(0, self, partial(self.files.open, Path(url.toLocalFile())))

    def _command(
        self,
        menu: QMenu,
        command: Command,
        text: str,
        action: Callable[[], object],
        emblem: str = "",
        *keys: str | Standard,
    ) -> QAction:
        made = menu.addAction(text)
        if emblem:
            made.setIcon(icon(emblem))
        bound = (
            QKeySequence.keyBindings(key) if isinstance(key, Standard) else [QKeySequence(key)]
            for key in keys
        )
        made.setShortcuts(list({each.toString(): each for group in bound for each in group}.values()))
        made.triggered.connect(lambda: action())
        name = text.replace("&", "").rstrip("…")
        made.setIconText(name)
        shortcut = made.shortcut().toString(QKeySequence.SequenceFormat.NativeText)
        made.setToolTip(f"{name} ({shortcut})" if shortcut else name)
        self.commands[command] = made
        return made

    def _file_menu(self) -> None:
        menu, files, tools = self.menuBar().addMenu("&File"), self.files, self.tools
        add = partial(self._command, menu)
        add(Command.NEW, "&New List…", files.new, "file-plus-outline", Standard.New)
        add(Command.OPEN, "&Open…", files.choose_and_open, "folder-open-outline", Standard.Open)
        self.recent_menu = menu.addMenu("Open &Recent")
        self.recent_menu.aboutToShow.connect(self._list_recent)
        self.samples_menu = menu.addMenu("Open a Sa&mple")
        self.samples_menu.aboutToShow.connect(self._list_samples)
        add(Command.LIBRARY, "&Library…", files.show_library, "library-shelves", "Ctrl+L")
        menu.addSeparator()
        add(Command.SAVE, "&Save", files.save, "content-save-outline", Standard.Save)
        add(Command.SAVE_AS, "Save &As…", files.save_as, "", "Ctrl+Shift+S")
        add(Command.VERSIONS, "Earlier &Versions…", files.show_versions, "history")
        add(Command.EXPORT, "&Export as Text or CSV…", tools.export, "export")
        add(Command.PRINT, "&Print…", tools.print, "printer-outline", Standard.Print)
        menu.addSeparator()
        add(Command.CLOSE, "&Close", files.close, "", "Ctrl+W", Standard.Close)
        add(Command.QUIT, "&Quit", self.close, "", "Ctrl+Q")

    def _edit_menu(self) -> None:
        menu = self.menuBar().addMenu("&Edit")
        add = partial(self._command, menu)
        add(Command.UNDO, "&Undo", lambda: self._list.undo(), "undo", Standard.Undo)
        add(Command.REDO, "&Redo", lambda: self._list.redo(), "redo", "Ctrl+Y", "Ctrl+Shift+Z")
        menu.addSeparator()
        add(Command.PASTE, "&Paste a List…", self.files.paste, "content-paste", Standard.Paste)
        copy = partial(self._command, menu.addMenu("&Copy the List As"))
        copy(Command.COPY_TEXT, "Plain &Text", partial(self.tools.copy_as, "text"), "", "Ctrl+Shift+C")
        copy(Command.COPY_MARKDOWN, "&Markdown", partial(self.tools.copy_as, "markdown"))
        copy(Command.COPY_CELLS, "&Cells for a Spreadsheet", partial(self.tools.copy_as, "cells"))
        copy(Command.COPY_CODE, "&Share Code", partial(self.tools.copy_as, "code"))
        menu.addSeparator()
        fixed = len(menu.actions())

        def offer_row_actions() -> None:
            for action in menu.actions()[fixed:]:
                menu.removeAction(action)
            if self.tabs.count():
                table = self.tabs.builder.table
                menu.addActions(table.row_actions)
                menu.addSeparator()
                menu.addActions([each for each in table.actions() if each not in table.row_actions])

        menu.aboutToShow.connect(offer_row_actions)

    def _list_menu(self) -> None:
        menu, tools = self.menuBar().addMenu("&List"), self.tools
        add = partial(self._command, menu)
        add(Command.DETAILS, "&Details…", tools.details, "palette-outline", "Ctrl+I")
        add(Command.HOUSE_RULES, "&House Rules…", tools.house_rules, "tune-variant")
        menu.addSeparator()
        add(
            Command.MAKE_LEGAL,
            "Make &Legal…",
            lambda: self.tabs.builder.checklist.make_legal(),
            "auto-fix",
            "Ctrl+Shift+L",
        )
        add(Command.FINISH, "&Finish the List…", tools.finish, "dice-multiple-outline", "Ctrl+Shift+F")
        add(Command.TUNE, "Make It &Stronger…", tools.tune, "trending-up", "Ctrl+T")

    def _simulate_menu(self) -> None:
        menu, tools = self.menuBar().addMenu("&Simulate"), self.tools
        add = partial(self._command, menu)
        add(Command.QUICK_SIM, "&Quick Sim…", tools.simulate, "play", "Ctrl+R", "F5")
        add(Command.MAKE_FAIR, "Make It &Fair…", tools.make_fair, "scale-balance")
        add(Command.OPPONENT, "Make &Tonight's Opponent…", tools.opponent, "sword-cross")
        add(Command.MY_TABLE, "&My Table…", tools.table, "map-outline")
        menu.addSeparator()
        add(Command.ODDS, "Exact &Odds…", tools.odds, "percent-outline", "Ctrl+E")
        add(Command.ROUND_ROBIN, "&Round Robin…", tools.round_robin, "grid")
        add(Command.WATCH_SAVED, "&Watch a Saved Battle…", tools.watch_saved, "movie-open-outline")
        menu.addSeparator()
        add(Command.DROP_HANDICAP, "Drop the &Handicap", lambda: self._list.drop_handicap())
        add(Command.UNPIN, "&Unpin the Opponent", lambda: self._list.pin(None), "pin-off-outline")

    def _play_and_club_menus(self) -> None:
        menu, tools = self.menuBar().addMenu("&Play"), self.tools
        add = partial(self._command, menu)
        add(Command.COMPANION, "&Beside the Table…", tools.companion, "tablet-dashboard", "Ctrl+B")
        menu.addSeparator()
        add(Command.PLAY, "&Play on Screen…", tools.play, "dice-5-outline", "Ctrl+G")
        self.games_menu = menu.addMenu("&Continue a Game")
        self.games_menu.aboutToShow.connect(partial(tools.list_games, self.games_menu))
        add(Command.FIRST_GAME, "&Learn to Play…", tools.first_game, "school-outline")
        menu.addSeparator()
        add(Command.RESULTS, "&Results…", tools.results, "scoreboard-outline")
        add = partial(self._command, self.menuBar().addMenu("&Club"))
        add(Command.LEAGUES, "&Leagues and Campaigns…", tools.leagues, "trophy-outline")
        add(Command.EVENT, "&Check an Event's Entries…", tools.event, "clipboard-check-outline")

    def _other_menus(self) -> None:
        menu = self.menuBar().addMenu("&View")
        add = partial(self._command, menu)
        add(
            Command.GO_TO_ADDING, "Go to the &Units on Offer", partial(self._focus, "catalogue"), "", "Ctrl+1"
        )
        add(Command.GO_TO_LIST, "Go to the &List", partial(self._focus, "table"), "", "Ctrl+2")
        add(Command.GO_TO_RULES, "Go to the &Checklist", partial(self._focus, "checklist"), "", "Ctrl+3")
        add(Command.NEXT_LIST, "&Next List", partial(self.tabs.step, 1), "", Standard.NextChild)
        add(
            Command.PREVIOUS_LIST,
            "&Previous List",
            partial(self.tabs.step, -1),
            "",
            "Ctrl+Shift+Tab",
            Standard.PreviousChild,
        )
        menu.addSeparator()
        themes = QActionGroup(self)
        for mode, (command, text) in zip(MODES, _THEMES.items(), strict=True):
            action = themes.addAction(add(command, text, partial(self._set_theme, mode)))
            action.setCheckable(True)
            action.setChecked(mode == settings.recall("theme", "system"))
        add = partial(self._command, self.menuBar().addMenu("&Help"))
        add(Command.RULES, "&Rules…", self.tools.rules, "book-open-variant", "F1")
        add(Command.ABOUT, "&Keys and Credits…", self.tools.about, "information-outline")

    def _toolbar(self) -> None:
        bar = QToolBar("Main")
        bar.setMovable(False)
        bar.setIconSize(QSize(19, 19))
        bar.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        groups = (
            (Command.NEW, Command.PASTE, Command.LIBRARY, Command.SAVE),
            (Command.UNDO, Command.REDO),
            (Command.FINISH,),
            (Command.RULES, Command.PLAY),
        )
        for group in groups:
            if bar.actions():
                bar.addSeparator()
            bar.addActions([self.commands[command] for command in group])
        for command in (Command.UNDO, Command.REDO):  # Icons alone.
            self.commands[command].setPriority(QAction.Priority.LowPriority)
        self.play_button = bar.widgetForAction(self.commands[Command.PLAY])
        self.print_button = button("Print", self.tools.print, "printer-outline", primary=True)
        self.print_button.setToolTip("Cards, roster, rules and tokens, on paper or as a PDF (Ctrl+P)")
        self.sim_button = button("Quick Sim", self.tools.simulate, "play", primary=True)
        self.sim_button.setToolTip("See whether tonight's game is fair (Ctrl+R)")
        ends = QWidget()
        ends.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
        layout = row(STRETCH, self.print_button, self.sim_button)
        layout.setContentsMargins(0, 0, 2, 0)
        ends.setLayout(layout)
        bar.addWidget(ends)
        self.addToolBar(bar)

    def _show_page(self, has_list: bool) -> None:
        """Show the lists, or with none the start page, where most commands have nothing to work on."""
        page: QWidget = self.tabs
        if not has_list:
            if self.start_page is None:
                self.start_page = StartPage(self.files, self.tools)
                self._pages.addWidget(squeezed(column(self.start_page)))
            page = self.start_page
            self.setWindowModified(False)
            self.setWindowTitle("Listbuilder")
            self.statusBar().clearMessage()
        if (index := int(not has_list)) != self._pages.currentIndex():
            self._pages.setCurrentIndex(index)
            page.setFocus()
            for command, action in self.commands.items():
                action.setEnabled(has_list or command in _WITHOUT_A_LIST)
            self.print_button.setEnabled(has_list)
            self.sim_button.setEnabled(has_list)

    def _refresh(self) -> None:
        self._show_page(self.tabs.count() > 0)
        if not self.tabs.count():
            return
        document = self._list.document
        force = document.force
        self.setWindowTitle(
            f"{shortened(force.name).replace('[*]', '[*][*]')}[*] – {force.rules.book.title} – Listbuilder"
        )
        self.setWindowModified(document.modified)
        for command, edit in ((Command.UNDO, document.undo_label), (Command.REDO, document.redo_label)):
            action = self.commands[command]
            action.setEnabled(bool(edit))
            action.setText(f"&{action.iconText()} {literal(shortened(edit, 40))}")
        self.commands[Command.MAKE_LEGAL].setEnabled(not force.verdict.legal)
        self.commands[Command.VERSIONS].setEnabled(document.path is not None)
        self.commands[Command.UNPIN].setEnabled(self._list.pinned is not None)
        self.commands[Command.DROP_HANDICAP].setEnabled(self._list.handicap is not None)

    def _list_recent(self) -> None:
        self.recent_menu.clear()
        for path in self.files.recent():
            self.recent_menu.addAction(
                literal(f"{path.stem}  ({path.parent})"), partial(self.files.open, path)
            )
        if self.recent_menu.isEmpty():
            self.recent_menu.addAction("Nothing yet").setEnabled(False)

    def _list_samples(self) -> None:
        for game in GAME_IDS if self.samples_menu.isEmpty() else ():
            menu = self.samples_menu.addMenu(icon(rulebook(game).emblem), literal(rulebook(game).title))
            for sample in samples_of(game):
                menu.addAction(literal(sample.name), partial(self.files.open, sample.path))

    def _focus(self, part: str) -> None:
        self.tabs.builder.focus_on(part)

    def _set_theme(self, mode: str) -> None:
        settings.remember("theme", mode)
        apply_theme(mode)
        for builder in self.tabs.builders():
            builder.checklist.refresh()
