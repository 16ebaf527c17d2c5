"""The selected piece's measurements, to type in."""

from dataclasses import replace

from PySide6.QtCore import QSignalBlocker, Signal
from PySide6.QtWidgets import QCheckBox, QComboBox, QDoubleSpinBox, QFormLayout, QWidget

from listbuilder.app.table_file import LEAST_PIECE, MOST_SIDE
from listbuilder.gui.kit.widgets import label, row
from listbuilder.tabletop.layouts import Layout
from listbuilder.tabletop.terrain import FeatureType, TerrainPiece


def inches_box(name: str, least: float, most: float) -> QDoubleSpinBox:
    """A length, which is reported when the player has finished typing it."""
    box = QDoubleSpinBox(decimals=1, minimum=least, maximum=most, singleStep=0.5, suffix='"')
    box.setAccessibleName(name)
    box.setKeyboardTracking(False)
    return box


class PieceForm(QWidget):
    """Measured as the table's file is. `edited` gives the piece as it should now be, and what changed."""

    edited = Signal(object, object)

    def __init__(self) -> None:
        super().__init__()
        self._piece: TerrainPiece | None = None
        self._table_depth = 0.0
        self.kind = QComboBox()
        self.kind.setAccessibleName("Kind of piece")
        for kind in FeatureType:
            self.kind.addItem(kind.value.capitalize(), kind.value)
        self.round = QCheckBox("Round")
        self.left, self.up = (inches_box(name, 0, MOST_SIDE) for name in ("From the left", "From the bottom"))
        self.wide, self.deep = (inches_box(name, LEAST_PIECE, 2 * MOST_SIDE) for name in ("Width", "Depth"))
        self.turn = QDoubleSpinBox(decimals=0, minimum=0, maximum=359, singleStep=15, suffix="°")
        self.turn.setAccessibleName("Turn")
        self.turn.setWrapping(True)
        self.turn.setKeyboardTracking(False)
        form = QFormLayout(self)
        form.setContentsMargins(0, 0, 0, 0)
        form.setVerticalSpacing(5)
        form.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
        form.addRow(label("Kind"), row(self.kind, self.round, grow=self.kind))
        form.addRow(label("Left, up"), row(self.left, self.up, spacing=4))
        form.addRow(label("Size"), row(self.wide, self.deep, spacing=4))
        form.addRow(label("Turn"), self.turn)
        self.kind.activated.connect(lambda: self._edit(type=self.kind.currentData()))
        self.round.clicked.connect(lambda on: self._edit(round=on))
        self.left.valueChanged.connect(lambda inches: self._edit(x=inches))
        self.up.valueChanged.connect(lambda inches: self._edit(y=round(self._table_depth - inches, 6)))
        self.wide.valueChanged.connect(lambda inches: self._edit(width=inches))
        self.deep.valueChanged.connect(lambda inches: self._edit(depth=inches))
        self.turn.valueChanged.connect(lambda degrees: self._edit(turn=-degrees % 360))

    def show_piece(self, piece: TerrainPiece | None, layout: Layout) -> None:
        """Show a piece of this table, or none."""
        self._piece, self._table_depth = piece, layout.depth
        self.setEnabled(piece is not None)
        if piece is None:
            return
        with QSignalBlocker(self):
            self._piece = None
            self.kind.setCurrentIndex(self.kind.findData(piece.type))
            self.round.setChecked(piece.round)
            self.left.setMaximum(layout.width)
            self.up.setMaximum(layout.depth)
            boxes = (self.left, self.up, self.wide, self.deep, self.turn)
            values = (piece.x, layout.depth - piece.y, piece.width, piece.depth, -piece.turn % 360)
            for box, value in zip(boxes, values, strict=True):
                box.setValue(value)
            self._piece = piece
        self.deep.setEnabled(not piece.round)
        self.turn.setEnabled(not piece.round)

    def _edit(self, **changes: object) -> None:
        if self._piece is not None:
            piece = replace(self._piece, **changes)  # type: ignore[arg-type]
            self.edited.emit(
                replace(piece, depth=piece.width, turn=0.0) if piece.round else piece, tuple(changes)
            )
