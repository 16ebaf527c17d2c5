"""Every value of a game's rules, as a tree that is edited in place."""

from collections.abc import Callable

from PySide6.QtCore import QAbstractItemModel, QEvent, QModelIndex, QObject, QPersistentModelIndex, Qt
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import (
    QAbstractItemView,
    QComboBox,
    QLineEdit,
    QSpinBox,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTreeWidget,
    QTreeWidgetItem,
    QWidget,
)

from listbuilder.app import house_rules
from listbuilder.app.house_rules import RuleValue
from listbuilder.core.force import Force
from listbuilder.core.rules import KeyPath
from listbuilder.gui.exchange.views import table
from listbuilder.gui.kit.keyboard import finished_by_enter
from listbuilder.gui.kit.theme import icon
from listbuilder.gui.kit.widgets import shortcut_action, tip

Edit = Callable[[Callable[[Force], Force]], object]
"""Makes one change to the rules, or says why not."""
Index = QModelIndex | QPersistentModelIndex

VALUE = 1
_COMMON = "Common limits and switches"
_SEARCHED = Qt.ItemDataRole.UserRole
_LARGEST = 1_000_000
_NO_RULES = ("emblem", "summary", "colour")


class RuleTree(QStyledItemDelegate):
    """Fills `view`, and gives each value the editor that suits it."""

    def __init__(self, force: Force, edit: Edit, parent: QWidget) -> None:
        super().__init__(parent)
        self.view = table("Rules", ("Rule", "Value", "Standard", "Whose"), (0, 150, 90, 125))
        self.view.setRootIsDecorated(True)
        self.view.setEditTriggers(QAbstractItemView.EditTrigger.NoEditTriggers)
        self.view.setItemDelegateForColumn(VALUE, self)
        self.view.itemClicked.connect(lambda item, at: self.open_editor() if at == VALUE else None)
        self.view.itemDoubleClicked.connect(lambda item, at: self.open_editor() if at != VALUE else None)
        for keys in ("Return", "Enter", "F2", "Space"):
            shortcut_action(self.view, "Change", self.open_editor, keys)
        self._edit = edit
        self.items: dict[KeyPath, QTreeWidgetItem] = {}
        self._values: dict[KeyPath, RuleValue] = {}
        self.show(force)

    def show(self, force: Force) -> None:
        """Show these rules, keeping the player's place unless entries have come or gone."""
        self._force = force
        values = {value.path: value for value in house_rules.rule_values(force)}
        old, self._values = self._values, values
        if values.keys() != old.keys():
            old = {}
            self._build()
        for path, value in values.items():
            if old.get(path) != value:
                _fill(self.items[path], value)

    def eventFilter(self, editor: QObject, event: QEvent) -> bool:
        return finished_by_enter(self, editor, event) or super().eventFilter(editor, event)

    @property
    def current(self) -> RuleValue | None:
        """The chosen value."""
        chosen = self.view.currentItem()
        return next((self._values[path] for path, item in self.items.items() if item is chosen), None)

    def reveal(self, path: KeyPath) -> None:
        """Choose the first value at or below a path."""
        if item := next((item for at, item in self.items.items() if at[: len(path)] == path), None):
            self.view.setCurrentItem(item)
            self.view.scrollToItem(item, QAbstractItemView.ScrollHint.PositionAtCenter)

    def open_editor(self) -> None:
        """Flip the chosen switch, edit the chosen value, or open the chosen branch."""
        item, value = self.view.currentItem(), self.current
        if item is None:
            return
        if value is None:
            item.setExpanded(not item.isExpanded())
        elif isinstance(value.value, bool):
            self._edit(lambda force: house_rules.with_rule(force, value.path, not value.value))
        else:
            self.view.editItem(item, VALUE)

    def createEditor(self, parent: QWidget, option: QStyleOptionViewItem, index: Index) -> QWidget:
        value = self._value_at(index)
        bounds = house_rules.bounds(self._force, value.path)
        editor: QWidget
        if bounds.choices:
            editor = QComboBox(parent)
            editor.addItems(bounds.choices)
            editor.setCurrentText(value.text)
            editor.activated.connect(lambda: self.commitData.emit(editor))
        elif bounds.type == "integer":
            editor = QSpinBox(parent)
            low, high = (-_LARGEST if bounds.low is None else bounds.low), bounds.high
            editor.setRange(int(low), _LARGEST if high is None else int(high))
            editor.setValue(value.value)
        else:
            editor = QLineEdit(value.text, parent, maxLength=2_000)
        editor.setAccessibleName(value.label)
        return editor

    def setEditorData(self, editor: QWidget, index: Index) -> None:
        """The editor was filled when it was made."""

    def setModelData(self, editor: QWidget, model: QAbstractItemModel, index: Index) -> None:
        value = self._value_at(index)
        text = str(editor.metaObject().userProperty().read(editor))
        if text != value.text:
            self._edit(lambda force: house_rules.with_typed(force, value.path, text))

    def _value_at(self, index: Index) -> RuleValue:
        edited = self.view.itemFromIndex(index)
        return next(self._values[path] for path, item in self.items.items() if item is edited)

    def _build(self) -> None:
        self.items = {}
        self.view.clear()
        branches: dict[KeyPath, QTreeWidget | QTreeWidgetItem] = {(): self.view}
        for path, value in self._values.items():
            steps = (_COMMON,) if value.common else path[:-1] or ("general",)
            for depth in range(1, len(steps) + 1):
                if steps[:depth] not in branches:
                    branches[steps[:depth]] = branch(branches[steps[: depth - 1]], _worded(steps[depth - 1]))
            described = house_rules.description(self._force, path)
            name = described or _worded(path[-1])
            item = QTreeWidgetItem(branches[steps], [value.label if value.common else name])
            item.setFlags(item.flags() | Qt.ItemFlag.ItemIsEditable)
            item.setData(0, _SEARCHED, f"{value.label} {name} {' '.join(path)}")
            item.setToolTip(0, tip(f"{value.label}. {described}" if described else value.label))
            self.items[path] = item
        if first := self.view.topLevelItem(0):
            first.setExpanded(True)


def branch(parent: QTreeWidget | QTreeWidgetItem, title: str) -> QTreeWidgetItem:
    """A row in bold that holds others."""
    made = QTreeWidgetItem(parent, [title])
    font = made.font(0)
    font.setBold(True)
    made.setFont(0, font)
    return made


def search(view: QTreeWidget, text: str) -> None:
    """Show only the rows that hold every word of the text."""
    words = text.casefold().split()
    for index in range(view.topLevelItemCount()):
        if item := view.topLevelItem(index):
            _sift(item, words)
            item.setExpanded(bool(words) or index == 0)


def _sift(item: QTreeWidgetItem, words: list[str]) -> bool:
    children = [_sift(child, words) for index in range(item.childCount()) if (child := item.child(index))]
    searched = f"{item.data(0, _SEARCHED) or item.text(0)} {item.text(3)}".casefold()
    found = any(children) if children else all(word in searched for word in words)
    item.setHidden(not found)
    item.setExpanded(bool(words))
    return found


def _worded(key: str) -> str:
    return (key[:1].upper() + key[1:]).replace("_", " ")


def _fill(item: QTreeWidgetItem, value: RuleValue) -> None:
    standard = "" if value.standard is None or not value.changed else house_rules.as_typed(value.standard)
    whose = "your house rule" if value.changed else value.origin.meaning
    whose = "for display only" if value.path[-1] in _NO_RULES else whose
    for index, text in enumerate((value.text, standard, whose), VALUE):
        item.setText(index, text)
        item.setToolTip(index, tip(text))
    if isinstance(value.value, bool):
        on = value.value
        item.setIcon(
            VALUE, icon("checkbox-marked", "accent") if on else icon("checkbox-blank-outline", "muted")
        )
    else:
        item.setIcon(VALUE, icon("pencil-outline", "muted"))
    item.setIcon(3, icon("home-edit-outline", "accent") if value.changed else QIcon())
    font = item.font(VALUE)
    font.setBold(value.changed)
    item.setFont(VALUE, font)
