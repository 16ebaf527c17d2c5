"""Widgets for a game's fields."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtGui import QWheelEvent
from PySide6.QtWidgets import QCheckBox, QComboBox, QFormLayout, QSpinBox, QWidget

from listbuilder.core.forms import Field, Flag, Group, Number, Option, PickMany, PickOne, filled, value_of
from listbuilder.core.origin import Origin, in_words, unmarked
from listbuilder.core.roster import Values
from listbuilder.gui.kit.keyboard import leave_list_keys
from listbuilder.gui.kit.option_menu import HINT, PRICE, WIDTH, OptionPainter
from listbuilder.gui.kit.theme import icon
from listbuilder.gui.kit.widgets import STRETCH, button, clear, column, icon_button, label, literal, row, tip

Changed = Callable[[Any], None]
Price = Callable[[Any], str]


class FormEditor(QWidget):
    """A labelled editor for each field, one under another. `edited` gives a field's key and new value.

    With `price`, which says in words what a key's value would cost, menus show that and each option's hint.
    """

    edited = Signal(str, object)

    def __init__(
        self,
        fields: Sequence[Field] = (),
        values: Values | None = None,
        price: Callable[[str, Any], str] | None = None,
    ) -> None:
        super().__init__()
        self._price = price
        self._form = QFormLayout(self)
        self._form.setContentsMargins(0, 0, 0, 0)
        self._form.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
        self._fields: list[Field] = []
        self._values: dict[str, Any] = {}
        self.editors: dict[str, FieldEditor] = {}
        self.show_form(fields, values or {})

    def values(self) -> dict[str, Any]:
        """Every field's value."""
        return dict(self._values)

    def show_form(self, fields: Sequence[Field], values: Values) -> None:
        """Show these fields and values. Widgets and focus are kept while the keys stay the same."""
        if [(type(f), f.key, f.label) for f in fields] != [(type(f), f.key, f.label) for f in self._fields]:
            self._build(fields)
        self._fields = list(fields)
        self._values = filled(fields, values)
        for field in fields:
            self.editors[field.key].show_value(field, self._values[field.key])

    def _build(self, fields: Sequence[Field]) -> None:
        clear(self._form)
        while self._form.rowCount():
            self._form.removeRow(0)
        self.editors = {
            field.key: editor_for(
                field, partial(self._edit, field.key), self._price and partial(self._price, field.key)
            )
            for field in fields
        }
        for field in fields:
            editor = self.editors[field.key]
            if isinstance(field, PickMany | Group):
                self._form.addRow(label(field.label, "caption"))
            if isinstance(field, Number | PickOne):
                self._form.addRow(label(field.label), editor)
            else:
                self._form.addRow(editor)

    def _edit(self, key: str, value: object) -> None:
        self._values[key] = value
        self.edited.emit(key, value)


class NumberEditor(QSpinBox):
    """A whole number."""

    def __init__(self, changed: Changed) -> None:
        super().__init__()
        self.valueChanged.connect(changed)
        leave_list_keys(self)

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()  # Scrolling a form must not change what passes under the mouse.

    def show_value(self, field: Any, value: Any) -> None:
        """Show a value without reporting it as an edit."""
        with QSignalBlocker(self):
            limits = (min(field.low, value), max(field.high, value))
            if limits != (self.minimum(), self.maximum()):
                self.setRange(*limits)
            if value != self.value():
                self.setValue(value)


class FlagEditor(QCheckBox):
    """Yes or no."""

    def __init__(self, changed: Changed) -> None:
        super().__init__()
        self.toggled.connect(changed)

    def show_value(self, field: Any, value: Any) -> None:
        """Show a value without reporting it as an edit."""
        with QSignalBlocker(self):
            self.setText(literal(field.label))
            self.setChecked(bool(value))


class PickOneEditor(QComboBox):
    """One of some options. A value that is not among them is kept, and shown as such."""

    def __init__(self, changed: Changed, price: Price | None = None) -> None:
        super().__init__()
        self._price = price
        self._options: list[Option] = []
        self.setMaxVisibleItems(20)
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.setMinimumContentsLength(6)
        self.currentIndexChanged.connect(lambda index: changed(self._options[index].value))

    def show_value(self, field: Any, value: Any) -> None:
        """Show a value without reporting it as an edit."""
        options = _offered(field.options, [value])
        with QSignalBlocker(self):
            if options != self._options:
                self._options = options
                self.clear()
                for index, option in enumerate(options):
                    self.addItem(option.title, option.value)
                    self.setItemData(
                        index, explanation(option.hint, option.origin), Qt.ItemDataRole.ToolTipRole
                    )
                    if option.emblem:
                        self.setItemIcon(index, icon(option.emblem))
            self.setCurrentIndex([option.value for option in options].index(value))

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()  # Scrolling a form must not change what passes under the mouse.

    def showPopup(self) -> None:
        if self._price and any(option.hint for option in self._options):
            self._describe(self._price)
        else:
            self.view().setMinimumWidth(self.view().sizeHintForColumn(0) + 24)
        super().showPopup()

    def _describe(self, price: Price) -> None:
        """Prices are worked out only now, so that they never slow an edit."""
        for index, option in enumerate(self._options):
            self.setItemData(index, unmarked(option.hint), HINT)
            self.setItemData(index, price(option.value), PRICE)
        if not isinstance(self.itemDelegate(), OptionPainter):
            self.setItemDelegate(OptionPainter(self))
        self.view().setMinimumWidth(WIDTH + 20)


class PickManyEditor(QWidget):
    """A tick box for each option."""

    def __init__(self, changed: Changed) -> None:
        super().__init__()
        self._changed = changed
        self._options: list[Option] = []
        self._picked: list[str] = []
        self.boxes: dict[str, QCheckBox] = {}
        self._layout = column(spacing=4)
        self._layout.setContentsMargins(0, 0, 0, 0)
        self.setLayout(self._layout)

    def show_value(self, field: Any, value: Any) -> None:
        """Show a value without reporting it as an edit."""
        self._picked = list(value)
        options = _offered(field.options, self._picked)
        if options != self._options:
            self._options = options
            clear(self._layout)
            self.boxes = {}
            for option in options:
                box = self.boxes[option.value] = QCheckBox(literal(option.title))
                box.setToolTip(explanation(option.hint, option.origin))
                box.toggled.connect(partial(self._toggle, option.value))
                self._layout.addWidget(box)
        for name, box in self.boxes.items():
            with QSignalBlocker(box):
                box.setChecked(name in self._picked)

    def _toggle(self, name: str, on: bool) -> None:
        self._picked = [*self._picked, name] if on else [each for each in self._picked if each != name]
        self._changed(self._picked)


class GroupEditor(QWidget):
    """Rows that can be added and removed."""

    def __init__(self, field: Group, changed: Changed, price: Price | None = None) -> None:
        super().__init__()
        self._price = price
        self._field = field
        self._changed = changed
        self._rows: list[Values] = []
        self._editors: list[list[FieldEditor]] = []
        self._lines = column(spacing=4)
        self.add = button(literal(f"Add {field.item.title()}"), self._add, "plus")
        layout = column(self._lines, row(self.add, STRETCH), spacing=4)
        layout.setContentsMargins(0, 0, 0, 0)
        self.setLayout(layout)

    def show_value(self, field: Any, value: Any) -> None:
        """Show a value without reporting it as an edit."""
        self._field, self._rows = field, list(value)
        if len(self._rows) != len(self._editors):
            clear(self._lines)
            self._editors = [self._line(index) for index in range(len(self._rows))]
        for values, editors in zip(self._rows, self._editors, strict=True):
            for inner, editor in zip(field.fields, editors, strict=True):
                editor.show_value(inner, value_of(inner, values))
        self.add.setEnabled(len(self._rows) < field.most)

    def _line(self, index: int) -> list["FieldEditor"]:
        editors = [
            editor_for(
                inner,
                partial(self._edit, index, inner.key),
                self._price and partial(self._price_with, self._price, index, inner.key),
            )
            for inner in self._field.fields
        ]
        name = f"Remove {self._field.item} {index + 1}"
        remove = icon_button("close", name, lambda: self._set(self._rows[:index] + self._rows[index + 1 :]))
        self._lines.addLayout(row(*editors, remove, grow=editors[0], spacing=4))
        return editors

    def _add(self) -> None:
        self._set([*self._rows, filled(self._field.fields, {})])

    def _edit(self, index: int, key: str, value: object) -> None:
        self._set(self._rows_with(index, key, value))

    def _price_with(self, price: Price, index: int, key: str, value: object) -> str:
        return price(self._rows_with(index, key, value))

    def _rows_with(self, index: int, key: str, value: object) -> list[Values]:
        return [{**old, key: value} if at == index else old for at, old in enumerate(self._rows)]

    def _set(self, rows: list[Values]) -> None:
        self.show_value(self._field, rows)
        self._changed(rows)


FieldEditor = NumberEditor | FlagEditor | PickOneEditor | PickManyEditor | GroupEditor


def editor_for(field: Field, changed: Changed, price: Price | None = None) -> FieldEditor:
    """An empty editor for a field, which calls `changed` with each value that the player sets."""
    editor: FieldEditor
    match field:
        case Number():
            editor = NumberEditor(changed)
        case Flag():
            editor = FlagEditor(changed)
        case PickOne():
            editor = PickOneEditor(changed, price)
        case PickMany():
            editor = PickManyEditor(changed)
        case Group():
            editor = GroupEditor(field, changed, price)
    editor.setAccessibleName(field.label)
    editor.setToolTip(explanation(field.hint, field.origin))
    return editor


def explanation(hint: str, origin: Origin) -> str:
    """A tooltip: the hint, and whose word it is if not the author's."""
    whose = "" if origin is Origin.AUTHOR else f"({origin.meaning.capitalize()})"
    return tip("\n".join(filter(None, (in_words(hint), whose))))


def _offered(options: Sequence[Option], chosen: Sequence[str]) -> list[Option]:
    known = {option.value for option in options}
    strays = [value for value in dict.fromkeys(chosen) if value not in known]
    return [*options, *(Option(value, label=f"{value} (?)" if value else "None") for value in strays)]
