"""The fixes on offer, as buttons whose words wrap and are never cut off."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QPushButton, QWidget

from listbuilder.app.naming import wrappable
from listbuilder.core.game import Fix
from listbuilder.core.words import counted
from listbuilder.gui.kit.widgets import STRETCH, button, column, literal, row, tip

_MOST_BUTTONS = 3
_MOST_LETTERS = 160
_PADDING = 30
_GAP = 6


@dataclass(frozen=True)
class Offer:
    """A fix, and every change that it makes."""

    fix: Fix
    changes: Sequence[str]

    @property
    def needs_preview(self) -> bool:
        """Whether it does more than a button can say."""
        return len(wrappable(self.fix.label)) > _MOST_LETTERS

    @property
    def text(self) -> str:
        """What its button says."""
        if self.needs_preview:
            return f"See a Fix of {counted(len(self.changes), 'Change')}…"
        return wrappable(self.fix.label)


class FixBar(QWidget):
    """The same few buttons serve every offer."""

    taken = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self._offers: Sequence[Offer] = ()
        self._width = 0
        self._buttons = [button("", partial(self._take, number)) for number in range(_MOST_BUTTONS)]
        self._lines = [row(each, STRETCH, spacing=_GAP) for each in self._buttons]
        layout = column(*self._lines, spacing=4)
        layout.setContentsMargins(0, 0, 0, 0)
        self.setLayout(layout)
        self.hide()

    @property
    def buttons(self) -> list[QPushButton]:
        """The buttons that can be pressed."""
        return self._buttons[: len(self._offers)] if self.isEnabled() else []

    def show_offers(self, offers: Sequence[Offer]) -> None:
        """Offer these fixes."""
        self._offers = offers[:_MOST_BUTTONS]
        for offer, each in zip(self._offers, self._buttons, strict=False):
            each.setToolTip(tip("\n".join(offer.changes) if len(offer.changes) <= 20 else ""))
            each.setAccessibleName(f"Fix: {offer.text}")
        self._arrange()
        self.setEnabled(True)
        self.setVisible(bool(offers))

    def fit(self, width: int) -> None:
        """Wrap to this width."""
        if width != self._width:
            self._width = width
            self._arrange()

    def _arrange(self) -> None:
        line, used = 0, 0
        for number, each in enumerate(self._buttons):
            each.setVisible(number < len(self._offers))
            if number < len(self._offers):
                each.setText("\n".join(map(literal, self._wrapped(self._offers[number].text))))
                width = each.sizeHint().width() + _GAP
                if used and used + width > self._width:
                    line, used = line + 1, 0
                used += width
                for layout in self._lines:
                    layout.removeWidget(each)
                self._lines[line].insertWidget(self._lines[line].count() - 1, each)

    def _wrapped(self, text: str) -> list[str]:
        lines: list[str] = []
        for word in text.split():
            if (
                lines
                and self.fontMetrics().horizontalAdvance(f"{lines[-1]} {word}") <= self._width - _PADDING
            ):
                lines[-1] += f" {word}"
            else:
                lines.append(word)
        return lines

    def _take(self, number: int) -> None:
        self.taken.emit(self._offers[number])
