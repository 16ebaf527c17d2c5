"""Keeping each list's pinned opponent, and the handicap against it, from one start to the next."""

import contextlib
import hashlib
import json
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from listbuilder.app import settings
from listbuilder.app.files import is_file, open_list, save_list
from listbuilder.core.errors import ListbuilderError
from listbuilder.core.force import Force
from listbuilder.core.roster import Unit
from listbuilder.storage.safe_write import write_whole

if TYPE_CHECKING:
    from listbuilder.app.handicap import Handicap


@dataclass(frozen=True)
class Pin:
    """Whom a list is to fight, and who sits that game out."""

    opponent: Force
    handicap: "Handicap | None" = None


def keep(ours: Force, pin: Pin) -> None:
    """Keep a copy of the opponent, which may exist nowhere else. Failing to is not worth an interruption."""
    copy, note = _files(ours)
    said: dict[str, object] = {"units": [unit.uid for unit in ours.roster.units]}
    if pin.handicap and pin.handicap.opponent.units == pin.opponent.roster.units:
        out = [[unit.name, dict(unit.values), unit.count] for unit in pin.handicap.out]
        said["handicap"] = {"side": pin.handicap.side, "out": out}
    with contextlib.suppress(ListbuilderError):
        settings.home(copy.parent.name)
        save_list(pin.opponent, copy)
        write_whole(note, json.dumps(said, default=str).encode())


def forget(ours: Force) -> None:
    """The list has no opponent any more."""
    for path in _files(ours):
        with contextlib.suppress(OSError):
            path.unlink()


def recall(ours: Force) -> Pin | None:
    """What was kept for this list. Another list of the same name shares no unit with it, and gets nothing."""
    copy, note = _files(ours)
    if not is_file(note):
        return None
    said = settings.stored_object(note)
    units = said.get("units")
    if not (isinstance(units, list) and any(unit.uid in units for unit in ours.roster.units)):
        return None
    try:
        opponent = open_list(copy).force
    except ListbuilderError:
        return None
    return Pin(opponent, _handicap(said.get("handicap"), opponent)) if opponent.game is ours.game else None


def _handicap(stored: object, opponent: Force) -> "Handicap | None":
    from listbuilder.app.handicap import Handicap

    match stored:
        case {"side": int(side), "out": [_, *_] as rows} if side in (0, 1):
            out = []
            for row in rows:
                match row:
                    case [str(name), dict(values), int(count)] if count > 0:
                        out.append(Unit(name, values, count))
                    case _:
                        return None
            return Handicap(side, tuple(out), opponent.roster)
    return None


def _files(ours: Force) -> tuple[Path, Path]:
    """They go by the list's name and not by its file, since a sample or a recovered list has none."""
    stem = hashlib.sha256(ascii((ours.game.id, ours.name)).encode()).hexdigest()[:24]
    folder = settings.home() / "opponents"
    return folder / f"{stem}.yaml", folder / f"{stem}.json"
