"""A list's units as the rows of a table."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QObject, Qt
from PySide6.QtGui import QColor

from listbuilder.app import edits
from listbuilder.core.force import Force
from listbuilder.core.forms import Field, Flag, Number, PickOne, value_of
from listbuilder.core.roster import MOST_COUNT, Unit
from listbuilder.gui.builder.catalogue import Index
from listbuilder.gui.kit.open_list import OpenList
from listbuilder.gui.kit.theme import colours, icon
from listbuilder.gui.kit.widgets import tip

Role = Qt.ItemDataRole
_ROOT = QModelIndex()
_COUNT = Number(key="count", label="Count", low=1, high=MOST_COUNT, default=1)
_LOCK = Flag(key="locked", label="Lock", hint="Fix, Finish and Tune leave a locked row as it is.")
_SHARED: dict[str, Field] = {"count": _COUNT, "locked": _LOCK}


@dataclass(frozen=True)
class Column:
    """`own` columns are the game's fields; `narrow` ones hold a number or a tick."""

    key: str
    title: str
    own: bool = False
    narrow: bool = False


class UnitModel(QAbstractTableModel):
    """Reads the open list, and turns what is typed into edits of it."""

    def __init__(self, open_list: OpenList, parent: QObject) -> None:
        super().__init__(parent)
        self._open_list = open_list
        self.force = open_list.force
        self.marked: tuple[int, ...] = ()
        self.typing: object = None
        self._forms = self._read_forms(self.force)
        self.columns = self._read_columns()
        open_list.changed.connect(self._refresh)

    def unit(self, index: Index) -> Unit:
        """The unit in a cell's row."""
        return self.force.roster.units[index.row()]

    def field(self, index: Index) -> Field | None:
        """The field that a cell edits, if it is one."""
        column = self.columns[index.column()]
        return (self._forms[index.row()] if column.own else _SHARED).get(column.key)

    def mark(self, unit_ids: Sequence[int]) -> None:
        """Mark the units that a chosen rule is about."""
        if tuple(unit_ids) != self.marked:
            self.marked = tuple(unit_ids)
            self._repaint()

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self._forms)

    def columnCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.columns)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = Role.DisplayRole) -> Any:
        if orientation == Qt.Orientation.Horizontal and role == Role.DisplayRole:
            return self.columns[section].title
        if orientation == Qt.Orientation.Horizontal and role == Role.TextAlignmentRole:
            side = (
                Qt.AlignmentFlag.AlignHCenter if self.columns[section].narrow else Qt.AlignmentFlag.AlignLeft
            )
            return side | Qt.AlignmentFlag.AlignVCenter
        return None

    def flags(self, index: Index) -> Qt.ItemFlag:
        flags = Qt.ItemFlag.ItemIsEnabled | Qt.ItemFlag.ItemIsSelectable
        if index.isValid() and (index.column() == 0 or isinstance(self.field(index), Number | PickOne)):
            flags |= Qt.ItemFlag.ItemIsEditable
        return flags

    def data(self, index: Index, role: int = Role.DisplayRole) -> Any:
        if role == Role.DisplayRole:
            return self.text(index)
        if role == Role.AccessibleTextRole:
            note = ", part of the chosen broken rule" if self.unit(index).id in self.marked else ""
            return f"{self.columns[index.column()].title}: {self.text(index)}{note}"
        if role == Role.ToolTipRole:
            field = self.field(index)
            return tip(field.hint if field and field.hint else self.text(index))
        return None

    def value(self, index: Index) -> Any:
        """What a cell holds."""
        unit, column, field = self.unit(index), self.columns[index.column()], self.field(index)
        if column.own:
            return value_of(field, unit.values) if field else ""
        if column.key == "points":
            return self.force.lists.cost(unit) * unit.count
        if column.key == "summary":
            return self.force.lists.summary(self.force.roster, unit)
        return getattr(unit, column.key)

    def text(self, index: Index) -> str:
        """What a cell says."""
        value, field = self.value(index), self.field(index)
        if isinstance(field, PickOne):
            return next((o.title + o.origin.mark for o in field.options if o.value == value), f"{value} (?)")
        return ("yes" if value else "no") if isinstance(field, Flag) else str(value)

    def look(self, index: Index) -> tuple[Any, QColor]:
        """A cell's icon, if any, and the colour of its text."""
        unit, key, theme = self.unit(index), self.columns[index.column()].key, colours()
        field = self.field(index)
        picture = None
        if key == "name":
            marked = unit.id in self.marked
            picture = icon("alert", "bad") if marked else icon(self.force.emblem(unit), "accent")
        elif isinstance(field, Flag):
            on, off = ("lock", "lock-open-variant-outline") if field is _LOCK else _ticks(field)
            picture = icon(on, "accent") if self.value(index) else icon(off, "edge")
        return picture, QColor(theme.muted if key in ("points", "summary") else theme.text)

    def setData(self, index: Index, value: Any, role: int = Role.EditRole) -> bool:
        unit, column = self.unit(index), self.columns[index.column()]
        if value == self.value(index):
            return True
        if column.own:
            roster = edits.set_field(self.force, unit.id, column.key, value)
        else:
            roster = self.force.roster.with_unit(replace(unit, **{column.key: value}))
        self._open_list.edit(roster, f"Change {column.title}", self.typing)
        return True

    def _refresh(self) -> None:
        old, force = self.force, self._open_list.force
        forms = self._read_forms(force)
        same_rows = [unit.id for unit in old.roster.units] == [unit.id for unit in force.roster.units]
        shown = {column.key for column in self.columns if column.own}
        if same_rows and shown == {key for key in _own_keys(force) if any(key in form for form in forms)}:
            self.force, self._forms = force, forms
            self._repaint()
        else:
            self.beginResetModel()
            self.force, self._forms = force, forms
            self.columns = self._read_columns()
            self.endResetModel()

    def _repaint(self) -> None:
        if self._forms:
            self.dataChanged.emit(self.index(0, 0), self.index(self.rowCount() - 1, self.columnCount() - 1))

    def _read_forms(self, force: Force) -> list[dict[str, Field]]:
        forms = (force.lists.unit_form(force.roster, unit) for unit in force.roster.units)
        return [{field.key: field for field in form} for form in forms]

    def _read_columns(self) -> list[Column]:
        fields = {key: field for form in self._forms for key, field in form.items()}
        own = [fields[key] for key in _own_keys(self.force) if key in fields]
        return [
            Column("name", "Name"),
            *(Column(f.key, f.label + f.origin.mark, True, not isinstance(f, PickOne)) for f in own),
            Column("count", "Count", narrow=True),
            Column("points", "Points", narrow=True),
            Column("summary", self.force.lists.summary_title),
            Column("locked", "Lock", narrow=True),
        ]


def _own_keys(force: Force) -> tuple[str, ...]:
    return (force.game.kind_key, *force.lists.columns)


def _ticks(field: Flag) -> tuple[str, str]:
    return ("crown", "circle-outline") if field.exclusive else ("checkbox-marked", "checkbox-blank-outline")
