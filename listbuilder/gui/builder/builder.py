"""One open list: units on offer at the left, the list and its verdict in the middle, a card at the right."""

from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QStackedWidget, QTabBar, QTabWidget, QToolButton, QWidget

from listbuilder.app import edits, shelf
from listbuilder.app.naming import wrappable
from listbuilder.core.roster import Roster
from listbuilder.core.verdict import Check
from listbuilder.core.words import counted, plural
from listbuilder.gui.builder.card_spread import RowsAndCards
from listbuilder.gui.builder.catalogue import Catalogue
from listbuilder.gui.builder.checklist import Checklist
from listbuilder.gui.builder.header import ListHeader
from listbuilder.gui.builder.inspector import Inspector
from listbuilder.gui.builder.shelf import SHELF_DRAG, ShelfPanel
from listbuilder.gui.builder.unit_table import UnitTable
from listbuilder.gui.kit.keyboard import tab_as_laid_out
from listbuilder.gui.kit.open_list import OpenList
from listbuilder.gui.kit.small_screens import squeezed
from listbuilder.gui.kit.widgets import (
    STRETCH,
    column,
    icon_button,
    label,
    panel,
    row,
    scrolling,
    shortcut_action,
)

if TYPE_CHECKING:
    from listbuilder.gui.builder.map_editor import MapEditor

_PHOTOS = (".jpg", ".jpeg", ".png", ".webp")
_SIDE = 310
_NARROW = 1120  # Below this, the side panels give up some of their width.
_LOWEST_TABLE = 104  # Its heading, two rows and a scroll bar.
_STEPS, _TABLE, _MAP = range(3)


class Builder(QWidget):
    """Lays the parts out and passes the selection between them."""

    said = Signal(str)

    def __init__(self, open_list: OpenList) -> None:
        super().__init__()
        self.open_list = open_list
        self.setAcceptDrops(True)
        self.catalogue = Catalogue()
        self.shelf = ShelfPanel()
        self.header = ListHeader(open_list)
        self.table = UnitTable(open_list)
        self.rows = RowsAndCards(self.table, open_list)
        self.checklist = Checklist(open_list)
        self.inspector = Inspector(open_list)
        self.map_editor: MapEditor | None = None
        self._pinned: QWidget | None = None
        self._mapped: object = None
        self._has_options = False
        self._lay_out()
        shortcut_action(self.table, "Photo…", self.inspector.edit_photo, emblem="camera")
        shortcut_action(self.table, "Emblem…", self.inspector.choose_emblem, emblem="shield-star-outline")
        shortcut_action(self.table, "Design…", self.inspector.choose_design, emblem="palette-outline")
        shortcut_action(self.table, "Put on Shelf", self.inspector.shelve, emblem="bookshelf")
        self.catalogue.picked.connect(self._add_kind)
        self.shelf.picked.connect(self._add_shelved)
        self.table.unit_chosen.connect(self._show_unit)
        self.checklist.chosen.connect(self._mark)
        self.checklist.mended.connect(self._leave_checklist)
        self.checklist.said.connect(self.said)
        self.inspector.said.connect(self.said)
        self.inspector.shelved.connect(self.shelf.reload)
        open_list.changed.connect(self._refresh)
        open_list.refused.connect(self.notify)
        open_list.pinned_changed.connect(self._show_pinned)
        self._refresh()
        self.checklist.stand(upright=False)

    def notify(self, text: str) -> None:
        """Show something worth knowing above the list, until the player dismisses it."""
        self.notice.setText(wrappable(text))
        self._banner.setVisible(bool(text))
        self._fit_notice()

    def focus_on(self, part: str) -> None:
        """Move the keyboard to the "catalogue", the "table" or the "checklist"."""
        if part == "table" and not self.open_list.force.roster.units:
            part = "catalogue"
        if part == "catalogue":
            self.sources.setCurrentIndex(0)
        if part == "checklist":
            self.checklist.take_focus()
        else:
            self.views.setCurrentIndex(0)
            (self.table if part == "table" else self.catalogue).setFocus()

    def focusNextPrevChild(self, forwards: bool) -> bool:
        tab_as_laid_out(self)  # Options and fixes come and go with every edit.
        return super().focusNextPrevChild(forwards)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit_sides()
        self._fit_notice()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        event.setAccepted(event.mimeData().hasFormat(SHELF_DRAG) or bool(self.table.unit() and _photo(event)))

    def dropEvent(self, event: QDropEvent) -> None:
        if event.mimeData().hasFormat(SHELF_DRAG):
            self.shelf.pick(int(bytes(event.mimeData().data(SHELF_DRAG).data())))
            return
        index = self.table.indexAt(self.table.viewport().mapFrom(self, event.position().toPoint()))
        if index.isValid():
            self.table.setCurrentIndex(index)
        photo = _photo(event)
        # Waiting a moment lets the file manager finish its drag before the dialog opens.
        QTimer.singleShot(0, self, lambda: self.inspector.edit_photo(photo))

    def _lay_out(self) -> None:
        words = self.open_list.force.words
        self.sources = QTabWidget()
        self.sources.tabBar().setAccessibleName("Where to add from")
        self.sources.addTab(self.catalogue, plural(words.kind).capitalize())
        self.sources.addTab(self.shelf, "My Shelf")
        self.views = QTabBar()
        self.views.setAccessibleName("List or map")
        self.views.addTab(plural(words.unit).capitalize())
        self.views.addTab("Map")
        self.views.currentChanged.connect(self._switch_view)
        self._count = label(role="muted")
        self._stack = QStackedWidget()
        self._stack.addWidget(self._first_steps())
        self._stack.addWidget(self.rows)
        self._stack.setMinimumHeight(_LOWEST_TABLE)
        self._buttons = self._row_buttons()
        tools = row(self.views, self._count, STRETCH, *self._buttons, spacing=2)
        self._list = column(self.header, tools, self._stack, grow=self._stack, spacing=4)
        top = panel(self._list)
        self.notice = label(wrap=True)
        self._message = scrolling(self.notice)
        self._banner = panel(row(self._message, icon_button("close", "Dismiss", lambda: self.notify(""))), 6)
        self._banner.setProperty("role", "banner")
        self._banner.hide()
        self._upper = column(self._banner, top, grow=top)
        self._verdict = panel(column(self.checklist), 8)
        self._middle = column(self._upper, self._verdict, grow=self._upper)
        self._left = panel(column(self.sources), 5)
        self._right = panel(column(self.inspector))
        middle = squeezed(self._middle, wrapping=False)
        layout = row(self._left, middle, self._right, grow=middle)
        layout.setContentsMargins(8, 4, 8, 0)
        self.setLayout(layout)

    def _fit_sides(self) -> None:
        spare = max(self.width() - 1280, 0)
        lacking = min(max(_NARROW - self.width(), 0), 160)
        self._left.setFixedWidth(214 + min(spare // 8, 56) - lacking // 5)
        beside = self._has_options and spare >= 480
        self._right.setFixedWidth(
            600 if beside else _SIDE + min(max(spare - 120, 0) // 4, 130) - lacking // 9
        )

    def _fit_notice(self) -> None:
        """Up to three lines show, and the rest scrolls."""
        room = self.width() - self._left.width() - self._right.width() - 100
        self._message.setFixedHeight(min(max(self.notice.heightForWidth(max(room, 200)), 24), 56))

    def _row_buttons(self) -> list[QToolButton]:
        buttons = []
        for action in self.table.row_actions:
            buttons.append(QToolButton())
            buttons[-1].setDefaultAction(action)
            buttons[-1].setAccessibleName(action.text())
        buttons[-1].setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        return buttons

    def _first_steps(self) -> QWidget:
        words = self.open_list.force.words
        steps = (
            f"1.  Click a {words.kind} on the left to add a {words.unit}.\n"
            "2.  Type its name, and set it up in its row.\n"
            "3.  Go on until it says Legal below.\n"
            "4.  Print the cards, or press Quick Sim."
        )
        other_ways = label("Or paste a list (Ctrl+V), or press Finish the List.", "muted")
        text = column(STRETCH, label(f"Start your {words.force}", "title"), label(steps), other_ways, STRETCH)
        return squeezed(row(STRETCH, text, STRETCH))

    def _refresh(self) -> None:
        force = self.open_list.force
        kinds = force.lists.catalogue(force.roster)
        self.catalogue.show_options(kinds, force.rules.data.banned)
        # Drawing a map is too slow for every edit. Whether there is one can follow from the kinds on offer.
        if self._mapped != (setting := (force.rules, force.roster.values, kinds)):
            self._mapped = setting
            self.views.setVisible(force.lists.tile_map(force.roster) is not None)
            if self.views.isHidden():
                self.views.setCurrentIndex(0)
        self._count.setText(counted(len(force.miniatures), force.words.unit) if self.views.isHidden() else "")
        self._show_page()
        self._show_unit()

    def _switch_view(self) -> None:
        """A map needs the whole height, so the checklist moves beside it and the side panels give way."""
        on_map = self.views.currentIndex() == 1
        if on_map and self.map_editor is None:
            from listbuilder.gui.builder.map_editor import MapEditor

            self.map_editor = MapEditor(self.open_list, self)
            self._stack.addWidget(self.map_editor)
        self._middle.setDirection(
            QBoxLayout.Direction.LeftToRight if on_map else QBoxLayout.Direction.TopToBottom
        )
        self._verdict.setMinimumWidth(_SIDE if on_map else 0)
        self._verdict.setMaximumWidth(_SIDE if on_map else self.maximumWidth())
        for widget in (self._left, self._right, *self._buttons):
            widget.setVisible(not on_map)
        self.checklist.stand(on_map)
        self._show_page()

    def _show_page(self) -> None:
        listing = _TABLE if self.open_list.force.roster.units else _STEPS
        self._stack.setCurrentIndex(_MAP if self.views.currentIndex() == 1 else listing)

    def _show_unit(self) -> None:
        unit = self.table.unit()
        self.inspector.show_unit(unit)
        self.rows.cards.choose(unit.id if unit else None)
        if self.inspector.form.editors and not self._has_options:
            self._has_options = True
            self._fit_sides()
        for action in self.table.actions():
            action.setEnabled(unit is not None)

    def _show_pinned(self) -> None:
        from listbuilder.gui.sim.pinned import PinnedBar

        if self._pinned is None:
            self._pinned = PinnedBar(self.open_list, self)
            self._upper.addWidget(self._pinned)

    def _mark(self, check: Check | None) -> None:
        units = check.units if check else ()
        everyone = len(units) == len(self.open_list.force.roster.units) > 2  # That would point at nobody.
        self.table.units.mark(() if everyone else units)
        if self.map_editor:
            self.map_editor.mark(check.tiles if check else ())

    def _leave_checklist(self) -> None:
        if self.map_editor and self.views.currentIndex() == 1:
            self.map_editor.canvas.setFocus()
        else:
            self.table.setFocus()

    def _add_kind(self, kind: str) -> None:
        if self._add(edits.add_kind(self.open_list.force, kind), f"Add {kind}"):
            self.checklist.welcome(self.open_list.force.roster.units[-1])

    def _add_shelved(self, miniature: shelf.Shelved) -> None:
        self._add(shelf.add_to(self.open_list.force, miniature), "Add from Shelf")

    def _add(self, roster: Roster, label: str) -> bool:
        """Add a row and give it the keyboard, so that typing names it. A full list refuses."""
        self.open_list.edit(roster, label)
        self.table.setFocus()
        return self.open_list.force.roster == roster


def _photo(event: QDropEvent) -> Path | None:
    files = (Path(url.toLocalFile()) for url in event.mimeData().urls())
    return next((file for file in files if file.suffix.lower() in _PHOTOS), None)
