"""The house rules of an open list: change any value, ban, add an entry, and load or save a rules file."""

from collections.abc import Callable
from dataclasses import replace

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtWidgets import (
    QComboBox,
    QDialog,
    QFormLayout,
    QLineEdit,
    QListWidgetItem,
    QSpinBox,
    QTabWidget,
    QTreeWidgetItem,
    QWidget,
)

from listbuilder.app import house_rules
from listbuilder.app.event import game_and_edition
from listbuilder.app.files import open_rules, save_rules
from listbuilder.core.errors import ListbuilderError
from listbuilder.core.force import Force
from listbuilder.core.roster import MOST_POINTS
from listbuilder.core.rules import KeyPath
from listbuilder.core.words import listed
from listbuilder.gui.exchange.rule_tree import RuleTree, branch, search
from listbuilder.gui.exchange.views import RULES_FILES, say, say_verdict, sentences, table
from listbuilder.gui.kit import prompts
from listbuilder.gui.kit.open_list import OpenList
from listbuilder.gui.kit.widgets import STRETCH, button, column, label, panel, row, shortcut_action

_HINT = "Click a value to change it. The list carries its house rules, and its printouts name them."


class HouseRulesDialog(QDialog):
    """Works on a draft. Applying it is one undoable edit."""

    def __init__(self, open_list: OpenList, parent: QWidget | None) -> None:
        super().__init__(parent)
        self._list = open_list
        self.draft = open_list.force
        self._changes: list[KeyPath] = []
        self._bannable: dict[str, list[str]] = {}
        self._ban_items: list[QTreeWidgetItem] = []
        self.setWindowTitle("House Rules")
        self.resize(1100, 640)

        self.title = label(role="heading")
        self.search = QLineEdit(placeholderText="Search the rules", clearButtonEnabled=True)
        self.search.setAccessibleName("Search the rules")
        self.search.textChanged.connect(lambda: self._search())
        shortcut_action(self.search, "To the results", lambda: self.tabs.currentWidget().setFocus(), "Return")
        self.rules = RuleTree(self.draft, self.change, self)
        self.rules.view.currentItemChanged.connect(lambda: self._enable())
        self.bans = table("Bans", ("Tick whatever no list may take",), (0,))
        self.bans.setRootIsDecorated(True)
        self.bans.itemChanged.connect(self._ban)
        self.tabs = QTabWidget()
        self.tabs.tabBar().setAccessibleName("Kinds of house rule")
        self.tabs.setAccessibleName("Values and bans")
        self.tabs.addTab(self.rules.view, "Values")
        self.tabs.addTab(self.bans, "Bans")
        self.tabs.currentChanged.connect(lambda: self._enable())
        self.message = label(_HINT, "muted", wrap=True)
        self.entry = label(wrap=True)
        self.reset_value = button("Reset Value", self._reset_value, "restore")
        self.points = QSpinBox(minimum=1, maximum=MOST_POINTS)
        self.points.setKeyboardTracking(False)
        self.points.setAccessibleName("Points limit")
        self.points.valueChanged.connect(self._set_points)
        self.changes = sentences("Your house rules")
        self.changes.currentRowChanged.connect(lambda: self._enable())
        self.changes.itemClicked.connect(lambda: self._reveal_change())
        self.take_back = button("Take Back", self._take_back)
        self.reset_all = button("Reset All", lambda: self.change(house_rules.reset))
        self.verdict = label(wrap=True)
        self._lay_out()
        self._show()

    def _lay_out(self) -> None:
        adding = button(f"Add a {self.draft.words.kind.title()} or Other Entry…", self._add, "plus")
        left = column(
            self.search,
            self.tabs,
            self.entry,
            self.message,
            row(adding, self.reset_value, STRETCH),
            grow=self.tabs,
        )
        right = panel(
            column(
                row(label("Points limit"), self.points),
                label("Your house rules", "heading"),
                self.changes,
                row(self.take_back, self.reset_all),
                label("This list under them", "caption"),
                self.verdict,
                grow=self.changes,
            )
        )
        right.setFixedWidth(300)
        sides = row(left, right, grow=left, spacing=12)
        ending = row(
            button("Load a Rules File…", self._load, "folder-open"),
            button("Save as a Rules File…", self._save, "content-save"),
            STRETCH,
            button("Cancel", self.reject),
            button("Apply", self.accept, primary=True),
        )
        self.setLayout(column(self.title, sides, ending, grow=sides, spacing=10))

    def change(self, edit: Callable[[Force], Force], done: str = _HINT) -> bool:
        """Change the draft, or say why that cannot be done."""
        try:
            self.draft = edit(self.draft)
        except ListbuilderError as error:
            say(self.message, f"Not changed: {error}", "bad")
            return False
        say(self.message, done, "muted")
        self._show()
        return True

    def accept(self) -> None:
        """Apply the draft to the list."""
        self.points.interpretText()
        self._list.edit(self.draft.roster, "Change house rules")
        super().accept()

    def _show(self) -> None:
        draft = self.draft
        self.title.setText(f"House rules for {game_and_edition(draft)}")
        with QSignalBlocker(self.points):
            self.points.setValue(draft.rules.limit(draft.roster))
        self.rules.show(draft)
        self._show_bans()
        changes = house_rules.changes(draft)
        self._changes = [path for path, _ in changes]
        self.changes.clear()
        self.changes.addItems([text for _, text in changes])
        if not changes:
            QListWidgetItem("None: this list plays by the book.", self.changes).setFlags(
                Qt.ItemFlag.NoItemFlags
            )
        say_verdict(self.verdict, draft)
        if self.search.text():
            self._search()
        self._enable()

    def _show_bans(self) -> None:
        bannable = house_rules.bannable(self.draft)
        with QSignalBlocker(self.bans):
            if bannable != self._bannable:
                self._bannable = bannable
                self.bans.clear()
                self._ban_items = []
                for title, names in bannable.items():
                    group = branch(self.bans, title)
                    self._ban_items += [QTreeWidgetItem(group, [name]) for name in names]
                self.bans.expandAll()
            for item in self._ban_items:
                banned = self.draft.rules.data.bans(item.text(0))
                item.setCheckState(0, Qt.CheckState.Checked if banned else Qt.CheckState.Unchecked)

    def _enable(self) -> None:
        value = self.rules.current if self.tabs.currentWidget() is self.rules.view else None
        self.reset_value.setEnabled(bool(value and value.changed and value.standard is not None))
        self.entry.setText(self.draft.lists.entry_text(value.path) if value else "")
        self.entry.setHidden(not self.entry.text())
        self.take_back.setEnabled(0 <= self.changes.currentRow() < len(self._changes))
        self.reset_all.setEnabled(bool(self._changes))

    def _search(self) -> None:
        for view in (self.rules.view, self.bans):
            search(view, self.search.text())

    def _set_points(self, points: int) -> None:
        self.change(lambda force: force.with_roster(replace(force.roster, points=points)))

    def _ban(self, item: QTreeWidgetItem) -> None:
        name, banned = item.text(0), item.checkState(0) == Qt.CheckState.Checked
        self.change(lambda force: house_rules.with_ban(force, name, banned))

    def _reset_value(self) -> None:
        if value := self.rules.current:
            self.change(lambda force: house_rules.reset(force, value.path))

    def _take_back(self) -> None:
        path = self._changes[self.changes.currentRow()]
        self.change(lambda force: house_rules.reset(force, path))

    def _reveal_change(self) -> None:
        if self._changes:
            self._reveal(self._changes[self.changes.currentRow()])

    def _reveal(self, path: KeyPath) -> None:
        self.search.clear()
        self.tabs.setCurrentWidget(self.bans if path == ("banned",) else self.rules.view)
        self.rules.reveal(path)

    def _add(self) -> None:
        dialog = NewEntryDialog(self.draft, self)
        if prompts.run(dialog) and dialog.added:
            added, path, original = dialog.added
            hint = f"{path[-1]} is a copy of {original}: now change its values."
            if holders := house_rules.mentions(added, original):
                hint += f" To offer it wherever {original} is, add its name to {listed(holders[:4])}."
            self.change(lambda _: added, hint)
            self._reveal(path)
            self.rules.view.setFocus()

    def _load(self) -> None:
        if path := prompts.file_to_open(self, "Load a rules file", RULES_FILES):
            self.change(
                lambda force: house_rules.with_rules_file(force, open_rules(path, force.game.id)),
                f"Loaded the edition, points limit and house rules of {path.name}.",
            )

    def _save(self) -> None:
        path = prompts.file_to_save(self, "Save as a rules file", "House rules", ".yaml", RULES_FILES)
        if path is None:
            return
        try:
            save_rules(self.draft, path)
        except ListbuilderError as error:
            prompts.tell(self, "The rules were not saved", error)
        else:
            say(self.message, f"Saved {path.name}, with the edition and the points limit.", "muted")


class NewEntryDialog(QDialog):
    """Asks what to copy, and what to call it. `added` is then the new rules, the entry, and its original."""

    def __init__(self, force: Force, parent: QWidget) -> None:
        super().__init__(parent)
        self.added: tuple[Force, KeyPath, str] | None = None
        self._force = force
        self._tables = list(house_rules.tables(force).items())
        self.setWindowTitle("Add an Entry")
        self.setMinimumWidth(400)
        self.table, self.original, self.name = QComboBox(), QComboBox(), QLineEdit()
        self.table.currentIndexChanged.connect(self._show_table)
        self.table.addItems([force.rules.label(path) for path, _ in self._tables])
        self.message = label("It starts as a copy. You change its values next.", "muted", wrap=True)
        form = QFormLayout()
        for title, widget in (("Add to", self.table), ("As a copy of", self.original), ("Named", self.name)):
            widget.setAccessibleName(title)
            form.addRow(title, widget)
        ending = row(STRETCH, button("Cancel", self.reject), button("Add", self.accept, primary=True))
        self.setLayout(column(form, self.message, ending))
        self.name.setFocus()

    def _show_table(self, index: int) -> None:
        self.original.clear()
        self.original.addItems(self._tables[index][1])

    def accept(self) -> None:
        """Add the entry, or say why not."""
        path, original = self._tables[self.table.currentIndex()][0], self.original.currentText()
        name = " ".join(self.name.text().split())
        try:
            self.added = house_rules.with_copy(self._force, (*path, original), name), (*path, name), original
        except ListbuilderError as error:
            say(self.message, str(error), "bad")
        else:
            super().accept()
