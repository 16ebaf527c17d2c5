"""A table that is being edited, with undo."""

import math
from dataclasses import replace
from pathlib import Path

from listbuilder.app.table_file import MOST_PIECES, OwnTable, save_table
from listbuilder.core.errors import ListbuilderError
from listbuilder.tabletop.layouts import Layout
from listbuilder.tabletop.terrain import FeatureType, TerrainPiece

NEW_PIECES = {
    FeatureType.BUILDING: (5.0, 4.0, False),
    FeatureType.WALL: (6.0, 0.5, False),
    FeatureType.ROCK: (3.0, 3.0, True),
    FeatureType.WOODS: (5.0, 5.0, True),
    FeatureType.HEDGE: (6.0, 1.0, False),
    FeatureType.RUBBLE: (4.0, 3.0, False),
}
"""The width and depth that each kind starts with, and whether it is round."""


class TableDraft:
    """`chosen` is the number of the selected piece. `path` is the table's file, once it has one."""

    def __init__(self, table: OwnTable, path: Path | None) -> None:
        self.table, self.path = table, path
        self.chosen: int | None = None
        self._kept = table
        self._undone: list[tuple[OwnTable, int | None]] = []
        self._done: list[tuple[OwnTable, int | None]] = []
        self._merging: object = None

    @property
    def layout(self) -> Layout:
        """The table without its photo."""
        return self.table.layout

    @property
    def piece(self) -> TerrainPiece | None:
        """The selected piece."""
        return None if self.chosen is None else self.layout.pieces[self.chosen]

    @property
    def modified(self) -> bool:
        """Whether it has changed since it was begun or saved."""
        return self.table != self._kept

    @property
    def covered(self) -> float:
        """Roughly the share of the table that is under terrain."""
        layout = self.layout
        area = sum(piece.width * piece.depth * (math.pi / 4 if piece.round else 1) for piece in layout.pieces)
        return min(area / (layout.width * layout.depth), 1)

    def can(self, redo: bool) -> bool:
        """Whether there is anything to redo, or else to undo."""
        return bool(self._undone if redo else self._done)

    def step(self, redo: bool) -> None:
        """Redo or undo one edit."""
        source, target = (self._undone, self._done) if redo else (self._done, self._undone)
        if source:
            target.append((self.table, self.chosen))
            (self.table, self.chosen), self._merging = source.pop(), None

    def edit(self, table: OwnTable, chosen: int | None, merge: object = None) -> None:
        """Make one undoable edit. Edits in a row with the same `merge` undo as one."""
        if table != self.table:
            if merge is None or merge != self._merging:
                self._done.append((self.table, self.chosen))
            self.table, self._undone, self._merging = table, [], merge
        self.chosen = chosen

    def lay(self, layout: Layout, chosen: int | None = None, merge: object = None) -> None:
        """Edit all but the photo."""
        self.edit(replace(self.table, layout=layout), chosen, merge)

    def change(self, piece: TerrainPiece, merge: object) -> None:
        """Replace the selected piece."""
        pieces = tuple(piece if index == self.chosen else old for index, old in enumerate(self.layout.pieces))
        self.lay(replace(self.layout, pieces=pieces), self.chosen, (self.chosen, merge))

    def add(self, kind: FeatureType) -> None:
        """Put a new piece on free ground near the middle."""
        width, depth, is_round = NEW_PIECES[kind]
        layout = self.layout
        self._add_near(
            TerrainPiece(kind.value, layout.width / 2, layout.depth / 2, width, depth, 0.0, is_round)
        )

    def duplicate(self) -> None:
        """Put a copy of the selected piece beside it."""
        if self.piece:
            self._add_near(self.piece)

    def mirror(self) -> None:
        """Put a copy where the other player sees the selected piece, which keeps a table fair."""
        if piece := self.piece:
            self._add(replace(piece, x=self.layout.width - piece.x, y=self.layout.depth - piece.y))

    def remove(self) -> None:
        """Take the selected piece off."""
        pieces = tuple(piece for index, piece in enumerate(self.layout.pieces) if index != self.chosen)
        self.lay(replace(self.layout, pieces=pieces))

    def resize(self, width: float, depth: float) -> None:
        """Pieces keep their distance from the bottom left corner, as far as the table lets them."""
        layout = self.layout
        pieces = tuple(
            replace(piece, x=min(piece.x, width), y=max(round(piece.y + depth - layout.depth, 6), 0.0))
            for piece in layout.pieces
        )
        self.lay(Layout(layout.name, width, depth, pieces), self.chosen, "size")

    def save(self, path: Path) -> None:
        """Write the table's file."""
        save_table(self.table, path)
        self.path, self._kept = path, self.table

    def _add_near(self, piece: TerrainPiece) -> None:
        layout, others = self.layout, self.layout.features()
        spots = [(x, y) for x in range(2, int(layout.width) - 1) for y in range(2, int(layout.depth) - 1)]
        spots.sort(key=lambda spot: math.dist(spot, (piece.x, piece.y)))
        tries = (replace(piece, x=float(x), y=float(y)) for x, y in spots[:600])
        self._add(next((one for one in tries if not any(one.feature().nears(f, 0.2) for f in others)), piece))

    def _add(self, piece: TerrainPiece) -> None:
        pieces = self.layout.pieces
        if len(pieces) >= MOST_PIECES:
            raise ListbuilderError(f"a table holds {MOST_PIECES} pieces at most")
        self.lay(replace(self.layout, pieces=(*pieces, piece)), len(pieces))
