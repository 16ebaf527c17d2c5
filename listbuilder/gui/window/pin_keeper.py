"""Giving a list that is opened the opponent and the handicap that it last had."""

from PySide6.QtCore import QObject, QTimer

from listbuilder.app import pins
from listbuilder.core.force import Force
from listbuilder.gui.kit.open_list import OpenList


class PinKeeper(QObject):
    """A change of opponent is written at once. An edit of the list only waits for `keep`."""

    def __init__(self, open_list: OpenList) -> None:
        super().__init__(open_list)
        self._list = open_list
        self._kept: tuple[Force, pins.Pin] | None = None
        open_list.pinned_changed.connect(self.keep)
        QTimer.singleShot(0, self, self._restore)  # The window shows before any battle starts.

    def keep(self) -> None:
        """Write down the pin as it stands, if it or the list's name or units are new."""
        ours, opponent = self._list.force, self._list.pinned
        now = (ours, pins.Pin(opponent, self._list.handicap)) if opponent else None
        if _gist(now) == _gist(self._kept):
            return
        if self._kept and (now is None or self._kept[0].name != ours.name):
            pins.forget(self._kept[0])
        if now:
            pins.keep(*now)
        self._kept = now

    def _restore(self) -> None:
        open_list = self._list
        if open_list.pinned is None and (pin := pins.recall(open_list.force)):
            self._kept = (open_list.force, pin)
            open_list.handicap = pin.handicap
            open_list.pin(pin.opponent)


def _gist(kept: tuple[Force, pins.Pin] | None) -> object:
    return kept and (kept[0].name, {unit.uid for unit in kept[0].roster.units}, kept[1])
