"""Who fell in a battle, and to whom."""

from dataclasses import dataclass

from listbuilder.app.saved_battle import SavedBattle
from listbuilder.core.roster import Miniature
from listbuilder.tabletop.replay import EventKind


@dataclass(frozen=True)
class Casualty:
    """A miniature of one `side`. Its `killer` is the other side's, or None if it fell to no attack."""

    side: int
    miniature: Miniature
    killer: Miniature | None


def casualties(battle: SavedBattle) -> tuple[Casualty, ...]:
    """In the order in which they fell."""
    miniatures = [*battle.setup.a.miniatures, *battle.setup.b.miniatures]
    fallen = []
    foes: dict[int, int] = {}
    for event in battle.replay.events:
        if event.kind in (EventKind.SHOT, EventKind.MELEE):
            foes = {event.target: event.piece}
            if event.kind is EventKind.MELEE:
                foes[event.piece] = event.target
        elif event.kind in (EventKind.HEADING, EventKind.MOVE):
            foes = {}
        elif event.kind is EventKind.PLACE and foes:  # A passenger, thrown from the target's wreck.
            foes[event.piece] = next(iter(foes.values()))
        elif event.kind is EventKind.REMOVE and event.piece < len(miniatures):
            killer = miniatures[foes[event.piece]] if event.piece in foes else None
            fallen.append(Casualty(battle.replay.pieces[event.piece].side, miniatures[event.piece], killer))
    return tuple(fallen)
