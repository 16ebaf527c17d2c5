"""Choosing a battle's scenario and table, which Quick Sim, the pinned rate, advice and the pack follow."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from listbuilder.app.choices import OWN_TABLE, recall_options, recall_table, remember_options
from listbuilder.app.naming import shortened
from listbuilder.app.pairing import under_rules_of
from listbuilder.core.errors import ListbuilderError
from listbuilder.core.force import Force
from listbuilder.core.forms import Option, PickOne
from listbuilder.core.roster import Values
from listbuilder.core.tables import TERRAIN, own_table
from listbuilder.gui.kit import prompts
from listbuilder.gui.kit.form_editor import FormEditor
from listbuilder.gui.kit.open_list import OpenList
from listbuilder.gui.kit.widgets import STRETCH, button, column, row, tip
from listbuilder.tabletop.layouts import Layout


class BattleOptions(QWidget):
    """The game's options, with the player's own table among the terrains. A choice is remembered at once."""

    changed = Signal()

    def __init__(self, open_list: OpenList, opponent: Callable[[], Force | None]) -> None:
        super().__init__()
        self._open_list, self._opponent = open_list, opponent
        self._layout: Layout | None = None
        self.form = FormEditor()
        self.form.edited.connect(self._chosen)
        self.table_button = button("M&y Table…", self._edit_table, "map-outline")
        self.table_button.setToolTip(tip("Lay out the table that you will really play on"))
        self.buttons = row(self.table_button, STRETCH)
        layout = column(self.form, self.buttons)
        layout.setContentsMargins(0, 0, 0, 0)
        self.setLayout(layout)
        self.table_button.setVisible(open_list.force.play.table_size({}) is not None)
        self.reload()
        self.tab_order = (*self.form.editors.values(), self.table_button)

    def values(self) -> Values:
        """The options as a battle takes them."""
        values = self.form.values()
        return {**values, TERRAIN: self._layout} if values.get(TERRAIN) == OWN_TABLE else values

    def reload(self) -> None:
        """Show the remembered choices."""
        force = self._open_list.force
        values, last = recall_options(force), recall_table(force)
        self._layout = last[1].layout if last else None
        own = (
            (Option(OWN_TABLE, "Your own table", label=shortened(self._layout.name, 40)),)
            if self._layout
            else ()
        )
        fields = [
            replace(field, options=field.options + own)
            if field.key == TERRAIN and isinstance(field, PickOne)
            else field
            for field in force.play.battle_form()
        ]
        self.form.show_form(fields, {**values, TERRAIN: OWN_TABLE} if own_table(values) else values)

    def _chosen(self) -> None:
        remember_options(self._open_list.force, self.values())
        _follow(self._open_list)
        self.changed.emit()

    def _edit_table(self) -> None:
        if edit_table(self._open_list, self._opponent(), self):
            self.reload()
            self.changed.emit()


def edit_table(
    open_list: OpenList, opponent: Force | None, parent: QWidget, path: Path | None = None
) -> bool:
    """Open the editor on this file, or else on the game's last table. Says whether a table was chosen."""
    from listbuilder.gui.table.editor import TableEditor

    force = open_list.force
    try:
        if force.play.table_size({}) is None:
            raise ListbuilderError(f"{force.rules.book.title} is played on a list's own map, not on a table")
        editor = TableEditor([force, *([under_rules_of(opponent, force)] if opponent else [])], parent, path)
    except ListbuilderError as error:
        prompts.tell(parent, "This table cannot be opened", error)
        return False
    if chosen := prompts.run(editor):
        _follow(open_list)
    return chosen


def _follow(open_list: OpenList) -> None:
    """Have the live win rate start again with the new options."""
    if open_list.pinned:
        open_list.pin(open_list.pinned)
