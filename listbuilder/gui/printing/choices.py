"""The print dialog's options."""

from collections.abc import Mapping

from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QDoubleSpinBox,
    QFormLayout,
    QGridLayout,
    QListWidget,
    QListWidgetItem,
    QSpinBox,
    QWidget,
)

from listbuilder.app import printing
from listbuilder.core.content import Map
from listbuilder.core.errors import ListbuilderError
from listbuilder.gui.kit.open_list import OpenList
from listbuilder.gui.kit.opponents import OpponentPicker
from listbuilder.gui.kit.widgets import STRETCH, column, label, row, tip
from listbuilder.gui.printing.design import DesignPicker
from listbuilder.gui.table.options import BattleOptions
from listbuilder.printing.deck import cards_of
from listbuilder.printing.options import MOST_BLANKS, MOST_MARGIN, MOST_OFFSET, PARTS, PrintOptions

_PAPERS = {"a4": "A4", "letter": "US Letter"}
_CARDS = {"poker": "Poker, 63.5 × 88.9 mm", "index": "Large index, 3 × 5 in"}
_SIDES = {
    "single": "One-sided",
    "long": "Two-sided, long-edge flip",
    "short": "Two-sided, short-edge flip",
    "fold": "Fold-over",
}


class Choices(QWidget):
    """What to print and how, starting from what was last chosen."""

    changed = Signal()

    def __init__(self, open_list: OpenList) -> None:
        super().__init__()
        force, last = open_list.force, printing.remembered_options()
        self.opponent = OpponentPicker(open_list, self, nobody="No opponent")
        self.opponent.choose_pinned()
        self.parts = {part: self._tick(title, part in last.parts) for part, title in PARTS.items()}
        self.battle = BattleOptions(open_list, self.opponent.opponent)
        self.qr = self._tick("QR code on the roster", last.qr)
        self.bleed = self._tick("3 mm bleed", last.bleed)
        self.card_each = self._tick("A card for every miniature", last.card_each)
        self.card_each.setToolTip(tip("Otherwise a crowd of identical miniatures shares one card."))
        self.reprint = self._tick("Reprint chosen cards alone", False)
        self.paper = self._pick("Paper", _PAPERS, last.paper)
        self.card = self._pick("Card size", _CARDS, last.card)
        self.sides = self._pick("Backs", _SIDES, last.sides)
        self.design = DesignPicker(open_list, last.template)
        self.offset = [self._offset(way, mm) for way, mm in zip(("right", "down"), last.offset, strict=True)]
        self.margin = QDoubleSpinBox(decimals=1, maximum=MOST_MARGIN, value=last.margin, suffix=" mm")
        self.margin.setSpecialValueText("As usual")
        self.margin.setToolTip(tip("Keeps all ink this far from the paper's edge. Print… asks the printer."))
        self._unprintable = last.unprintable
        self.blanks = QSpinBox(maximum=MOST_BLANKS, value=last.blanks)
        self.blanks.setAccessibleName("Blank cards")
        self.cards = QListWidget()
        self.cards.setAccessibleName("Cards to reprint")
        self.cards.setFixedHeight(130)
        self._open_list = open_list
        self._list_cards()
        if open_list.handicap:
            self.opponent.changed.connect(self._list_cards)
        self._has_map = any(isinstance(block, Map) for block in force.paper.roster(force.roster))
        self.setLayout(column(self._layout(), STRETCH))
        edits = (self.opponent.changed, self.battle.changed, self.design.changed, self.cards.itemChanged)
        for signal in (*edits, self.blanks.valueChanged, self.margin.valueChanged):
            signal.connect(self._edited)
        self._enable()

    def usual(self) -> PrintOptions:
        """The options to remember: all but the choice of cards."""
        return PrintOptions(
            parts=tuple(part for part, box in self.parts.items() if box.isChecked()),
            paper=self.paper.currentData(),
            card=self.card.currentData(),
            sides=self.sides.currentData(),
            template=self.design.choice(),
            bleed=self.bleed.isChecked(),
            offset=(self.offset[0].value(), self.offset[1].value()),
            margin=self.margin.value(),
            unprintable=self._unprintable,
            card_each=self.card_each.isChecked(),
            blanks=self.blanks.value(),
            qr=self.qr.isChecked(),
        )

    def options(self) -> PrintOptions:
        """The job as it now stands."""
        if not self.reprint.isChecked():
            return self.usual()
        items = map(self.cards.item, range(self.cards.count()))
        ticked = (item for item in items if item.checkState() == Qt.CheckState.Checked)
        only = tuple(item.data(Qt.ItemDataRole.UserRole) for item in ticked)
        if not only:
            raise ListbuilderError("Tick the cards to reprint.")
        return self.usual().model_copy(update={"parts": ("cards",), "only": only, "blanks": 0})

    def adopt(self, options: PrintOptions) -> None:
        """Take the paper, the backs and the margins that a printer needs."""
        self._unprintable = options.unprintable
        self.paper.setCurrentIndex(self.paper.findData(options.paper))
        self.sides.setCurrentIndex(self.sides.findData(options.sides))
        self._edited()

    def _list_cards(self) -> None:
        """Offer the cards as the pack numbers them, which is without those who sit out."""
        force, handicap, opponent = self._open_list.force, self._open_list.handicap, self.opponent.opponent()
        if handicap and opponent:
            force = handicap.printed(force, opponent)[0]
        with QSignalBlocker(self.cards):
            self.cards.clear()
            for card in cards_of(force, self.card_each.isChecked()):
                item = QListWidgetItem(f"{card.number_text}  {' '.join(card.title.split())}", self.cards)
                item.setData(Qt.ItemDataRole.UserRole, card.numbers[0])
                item.setCheckState(Qt.CheckState.Unchecked)

    def _layout(self) -> QFormLayout:
        grid = QGridLayout()
        grid.setVerticalSpacing(4)
        offered = {"board": self._has_map}
        shown = [box for part, box in self.parts.items() if offered.get(part, True)]
        for at, box in enumerate((*shown, self.qr)):
            grid.addWidget(box, *divmod(at, 2))
        form = QFormLayout()
        form.setContentsMargins(0, 0, 6, 0)
        form.setVerticalSpacing(6)
        form.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
        form.addRow(label("What to print", "heading"))
        form.addRow("&Opponent", self.opponent)
        form.addRow(grid)
        form.addRow(column(self.card_each, self.reprint, self.cards, spacing=4))
        form.addRow(label("Layout", "heading"))
        form.addRow("Design", self.design)
        form.addRow("P&aper", self.paper)
        form.addRow("&Margin", self.margin)
        form.addRow("Card si&ze", self.card)
        form.addRow("&Backs", self.sides)
        form.addRow("Move backs", row(*self.offset, spacing=4))
        form.addRow("Blank cards", row(self.blanks, self.bleed))
        self._battle_heading = label("Set-up page", "heading")
        form.addRow(self._battle_heading)
        form.addRow(self.battle)
        what = (self.opponent, *shown, self.qr, self.card_each, self.reprint, self.cards)
        how = (self.paper, self.margin, self.card, self.sides, *self.offset, self.blanks, self.bleed)
        self.tab_order = (*what, *self.design.tab_order, *how, *self.battle.tab_order)
        return form

    def _tick(self, title: str, ticked: bool) -> QCheckBox:
        box = QCheckBox(title)
        box.setChecked(ticked)
        box.toggled.connect(self._edited)
        return box

    def _pick(self, name: str, titles: Mapping[str, str], chosen: str) -> QComboBox:
        box = QComboBox()
        box.setAccessibleName(name)
        box.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        for value, title in titles.items():
            box.addItem(title, value)
        box.setCurrentIndex(max(box.findData(chosen), 0))
        box.currentIndexChanged.connect(self._edited)
        return box

    def _offset(self, way: str, millimetres: float) -> QDoubleSpinBox:
        box = QDoubleSpinBox(decimals=1, minimum=-MOST_OFFSET, maximum=MOST_OFFSET, singleStep=0.5)
        box.setAccessibleName(f"Move backs {way}, in millimetres")
        box.setMinimumWidth(120)
        box.setSuffix(f" mm {way}")
        box.setValue(millimetres)
        box.valueChanged.connect(self._edited)
        return box

    def _edited(self) -> None:
        self._enable()
        self.changed.emit()

    def _enable(self) -> None:
        reprint = self.reprint.isChecked()
        self.cards.setVisible(reprint)
        for shown in (self._battle_heading, self.battle):
            shown.setHidden(reprint or not self.parts["setup"].isChecked())
        for widget in (*self.parts.values(), self.blanks):
            widget.setEnabled(not reprint)
        self.parts["matchup"].setEnabled(not reprint and self.opponent.opponent() is not None)
        self.qr.setEnabled(not reprint and self.parts["roster"].isChecked())
        for box in self.offset:
            box.setEnabled(self.usual().duplex)
