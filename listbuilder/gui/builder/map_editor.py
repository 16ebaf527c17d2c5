"""Editing a list's tile map with the game's brushes, and moving its units about."""

import re
from collections.abc import Iterable

from PySide6.QtCore import QSignalBlocker, QSize, Qt
from PySide6.QtGui import QColor, QIcon, QPixmap, QShowEvent
from PySide6.QtWidgets import QCheckBox, QLayout, QListWidget, QListWidgetItem, QSizePolicy, QWidget

from listbuilder.core.content import Mark, tile_name
from listbuilder.core.forms import Option, TileMap
from listbuilder.core.origin import Origin, in_words, unmarked
from listbuilder.core.verdict import Tile
from listbuilder.core.words import listed, plural
from listbuilder.gui.builder.map_canvas import MapCanvas
from listbuilder.gui.kit.open_list import OpenList
from listbuilder.gui.kit.theme import LIGHT, icon
from listbuilder.gui.kit.widgets import STRETCH, column, label, row, scrolling, tip

_SIDE_WIDTH = 186
_LARGE_TILE = 40
_MOVE_KEYS = "To move one, drag it, or click it and then a tile. Keys: arrows, Space to lift and to put down."
_PAINT_KEYS = "Click or drag; right-click erases. Keys: arrows, Space, Shift+arrows for a line, Delete."


class MapEditor(QWidget):
    """Brushes on the left, the map in the middle, and on the right its totals, the units and one tile."""

    def __init__(self, open_list: OpenList, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.open_list = open_list
        units = plural(open_list.force.words.unit)
        self.canvas = MapCanvas()
        self.view = scrolling(self.canvas)
        self.zoom = QCheckBox("Large tiles")
        self.brushes = _list("Brushes")
        self.units = _list(f"{units.capitalize()} on the map")
        self.status = label(wrap=True)
        self.hint = label(role="footnote", wrap=True)
        self.about = label(wrap=True)
        self.breach = label(role="bad", wrap=True)
        self._move = Option("", _MOVE_KEYS, emblem="cursor-move", label=f"Move {units}")
        self._tile_map: TileMap | None = None
        self._options: tuple[Option, ...] = ()
        self._posts: list[tuple[Mark, Tile]] = []
        self._held: tuple[Mark, Tile] | None = None
        self._brush = ""
        self._painted: set[Tile] = set()
        self._stroke = object()
        self._lay_out()
        self.brushes.currentRowChanged.connect(self._brush_chosen)
        self.units.currentRowChanged.connect(self._unit_chosen)
        self.brushes.activated.connect(lambda: self.canvas.setFocus())
        self.units.activated.connect(lambda: self.canvas.setFocus())
        self.canvas.begun.connect(self._begin)
        self.canvas.continued.connect(self._paint)
        self.canvas.ended.connect(self._put_down)
        self.canvas.cancelled.connect(self._let_go)
        self.canvas.pointed.connect(self._describe)
        self.view.verticalScrollBar().valueChanged.connect(lambda: self.canvas.update())
        self.canvas.stepped.connect(self._show_cursor)
        open_list.changed.connect(self._changed)
        self._refresh()
        if self._posts:
            self.canvas.current = self._posts[0][1]
            self._describe()

    def mark(self, tiles: Iterable[Tile]) -> None:
        """Stress these tiles, such as those of one broken rule, and move the cursor to the first."""
        tiles = tuple(tiles)
        if tiles and tiles != self.canvas.stressed and not self.canvas.hasFocus():
            self.canvas.current = tiles[0]
        self.canvas.stressed = tiles
        self.canvas.show_map(self.canvas.map)
        if tiles:
            self._show_cursor()
        self._describe()

    def showEvent(self, event: QShowEvent) -> None:
        self._refresh()
        super().showEvent(event)

    def _lay_out(self) -> None:
        self.zoom.toggled.connect(self._zoom)
        left = _side(column(self.brushes, self.zoom, spacing=4))
        details = scrolling(column(self.about, self.breach, self.hint, STRETCH, spacing=4))
        right = _side(column(self.status, details, self.units, spacing=6))
        layout = row(left, self.view, right, spacing=4)
        layout.setStretch(1, 3)
        layout.setStretch(2, 1)
        layout.setContentsMargins(0, 0, 0, 0)
        left.setFixedWidth(_SIDE_WIDTH)
        right.setMinimumWidth(_SIDE_WIDTH - 20)
        right.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.setLayout(layout)

    def _zoom(self) -> None:
        """Fit the whole map in, or else draw it large and scroll."""
        side = max(self.view.width() // (len(self.canvas.map.rows[0]) + 1), _LARGE_TILE)
        self.canvas.setMinimumSize(self.canvas.size_for(side) if self.zoom.isChecked() else QSize(0, 0))
        self.canvas.resize(self.canvas.minimumSize().expandedTo(self.view.viewport().size()))
        self._show_cursor()

    def _show_cursor(self) -> None:
        centre = self.canvas.box(self.canvas.current).center().toPoint()
        self.view.ensureVisible(centre.x(), centre.y(), _LARGE_TILE, 2 * _LARGE_TILE)

    def _changed(self) -> None:
        if not self.isHidden():
            self._refresh()

    def _refresh(self) -> None:
        force = self.open_list.force
        self._tile_map = shown = force.lists.tile_map(force.roster)
        self.setEnabled(shown is not None)
        if shown is None:
            return
        self.canvas.colour = force.roster.colour or LIGHT.side_a
        self.canvas.breaches = {tile for check in force.verdict.problems for tile in check.tiles}
        self.canvas.show_map(shown.map)
        status = shown.status.replace(" · ", "\n")
        self.status.setText(unmarked(status))
        self.status.setToolTip(tip(in_words(status)))
        self._list_units(shown)
        if self._options != (self._move, *shown.brushes):
            self._list_brushes((self._move, *shown.brushes))
        self._describe()

    def _list_brushes(self, options: tuple[Option, ...]) -> None:
        self._options = options
        self.brushes.clear()
        for option in options:
            item = QListWidgetItem(_swatch(option), option.title)
            item.setToolTip(tip(_explained(option)))
            self.brushes.addItem(item)
        self.brushes.setCurrentRow(0)

    def _list_units(self, shown: TileMap) -> None:
        posts = [
            (mark, (x, y))
            for y, squares in enumerate(shown.map.rows)
            for x, square in enumerate(squares)
            for mark in square.marks
            if mark.unit is not None
        ]
        posts.sort(key=lambda post: (len(post[0].label), post[0].label))
        if posts != self._posts:
            self._posts, scrolled = posts, self.units.verticalScrollBar().value()
            with QSignalBlocker(self.units):
                self.units.clear()
                for mark, tile in posts:
                    item = QListWidgetItem(
                        icon(mark.emblem), f"{mark.label}  {mark.name}, {tile_name(*tile)}"
                    )
                    item.setToolTip(tip(item.text()))
                    self.units.addItem(item)
            self.units.verticalScrollBar().setValue(scrolled)
            self._let_go()

    def _describe(self) -> None:
        """Say what is on the tile under the cursor, and what is wrong there."""
        if self._tile_map is None:
            return
        tile = self.canvas.current
        square = self.canvas.square(tile)
        about = f"{tile_name(*tile)}: {square.terrain}. {listed(mark.name for mark in square.marks)}".strip()
        problems = [check for check in self.open_list.force.verdict.problems if tile in check.tiles]
        breach = "\n".join(_about_tile(check.message, tile) for check in problems)
        self.about.setText(about)
        self.breach.setText(breach)
        self.canvas.setToolTip(tip(breach))
        self.canvas.setAccessibleDescription(f"{about} {breach}".strip())

    def _brush_chosen(self, index: int) -> None:
        self.units.setVisible(index <= 0)
        if index > 0:
            self._let_go()
            self.hint.setText(f"{_explained(self._options[index])}\n\n{_PAINT_KEYS}")
        elif self._tile_map:
            self.hint.setText(f"{in_words(self._tile_map.map.note)}\n\n{_MOVE_KEYS}")

    def _unit_chosen(self, index: int) -> None:
        if index >= 0:
            self.brushes.setCurrentRow(0)
            self.canvas.current = self._posts[index][1]
            self._hold(self._posts[index])
            self._show_cursor()
            self._describe()

    def _hold(self, post: tuple[Mark, Tile] | None) -> None:
        self._held = post
        self.canvas.held = post[0] if post else None
        self.canvas.update()
        with QSignalBlocker(self.units):
            self.units.setCurrentRow(self._posts.index(post) if post else -1)
        self.units.viewport().update()

    def _let_go(self) -> None:
        self._hold(None)

    def _begin(self, erasing: bool) -> None:
        if self._tile_map is None:
            return
        self._brush = self._tile_map.eraser if erasing else self._options[self.brushes.currentRow()].value
        self._stroke, self._painted = object(), set()
        if self._brush or erasing:
            self._let_go()
            self._paint()
        elif self._held is None or self._held[1] == self.canvas.current:
            self._lift()

    def _lift(self) -> None:
        """Take up the unit under the mouse. The keys take each of a tile's units in turn."""
        here = [post for post in self._posts if post[1] == self.canvas.current]
        if not here:
            return
        if self.canvas.across is not None:
            self._hold(here[min(int(self.canvas.across * len(here)), len(here) - 1)])
        else:
            self._hold(here[(here.index(self._held) + 1) % len(here) if self._held in here else 0])

    def _paint(self) -> None:
        force, tile = self.open_list.force, self.canvas.current
        if self._brush and tile not in self._painted:
            self._painted.add(tile)
            self.open_list.edit(force.lists.paint(force.roster, tile, self._brush), self._brush, self._stroke)

    def _put_down(self) -> None:
        if self._held and self._held[1] != self.canvas.current:
            (mark, source), force = self._held, self.open_list.force
            self._let_go()
            if mark.unit is not None:
                roster = force.lists.place(force.roster, mark.unit, self.canvas.current, source)
                self.open_list.edit(roster, f"Move {force.words.unit.title()}")


def _about_tile(message: str, tile: Tile) -> str:
    """The sentences of a message that name a tile, or all of it if none does."""
    own = [part for part in re.split(r"(?<=\.) ", message) if re.search(rf"\b{tile_name(*tile)}\b", part)]
    return " ".join(own) or message


def _side(layout: QLayout) -> QWidget:
    made = QWidget()
    made.setProperty("role", "clear")
    layout.setContentsMargins(0, 0, 0, 0)
    made.setLayout(layout)
    return made


def _list(name: str) -> QListWidget:
    made = QListWidget()
    made.setAccessibleName(name)
    made.setIconSize(QSize(16, 16))
    made.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    made.setTextElideMode(Qt.TextElideMode.ElideMiddle)
    made.setStyleSheet("QListWidget::item { padding: 2px 0; }")
    return made


def _swatch(option: Option) -> QIcon:
    if not option.colour:
        return icon(option.emblem)
    pixmap = QPixmap(16, 16)
    pixmap.fill(QColor(option.colour))
    return QIcon(pixmap)


def _explained(option: Option) -> str:
    whose = "" if option.origin is Origin.AUTHOR else f" ({option.origin.meaning})"
    return f"{option.title}{whose}: {in_words(option.hint)}"
