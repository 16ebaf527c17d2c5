"""Solo play on a real table: what the bot has done, in words and inches that a player can copy."""

import math

from listbuilder.app.play.session import Session
from listbuilder.core.content import tile_name
from listbuilder.core.words import inches, listed
from listbuilder.tabletop.questions import Point
from listbuilder.tabletop.replay import NEUTRAL, Event, EventKind, Replay

_TOUCHING = 0.15


def directions(session: Session, copied: int) -> list[str]:
    """All that has happened after so many events, from the first deed of the bot's on."""
    replay, lines = session.game.replay, list[str]()
    for event in replay.events[copied:]:
        if lines or _is_news(session, event):
            lines += [event.text] if event.text else []
            if event.path:
                lines.append(f"Put {replay.pieces[event.piece].name} {_where(replay, event.path[-1])}.")
                lines += _contact(replay, event.piece, event.path[-1])
    return lines


def _is_news(session: Session, event: Event) -> bool:
    """The player knows what their own attack did to the bot's pieces."""
    if event.piece < 0 or event.kind in (EventKind.STATE, EventKind.REMOVE):
        return False
    side = session.game.replay.pieces[event.piece].side
    return session.is_bot(side) or (side == NEUTRAL and event.kind is EventKind.PLACE)


def _where(replay: Replay, point: Point) -> str:
    """From the two nearest edges to the middle of the base, to half an inch."""
    x, y = point
    if replay.tiled:
        return f"on {tile_name(int(x), int(y))}"
    across = min((x, "left"), (replay.width - x, "right"))
    along = min((y, "top"), (replay.height - y, "bottom"))
    return listed(f"{inches(round(2 * max(far, 0)) / 2)} from the {edge}" for far, edge in (across, along))


def _contact(replay: Replay, piece: int, at: Point) -> list[str]:
    me = replay.pieces[piece]
    enemies = ((replay.pieces[other], place) for other, place in replay.drawn_at.items())
    touched = [
        other.name
        for other, place in enemies
        if other.side == 1 - me.side and math.dist(place, at) < me.radius + other.radius + _TOUCHING
    ]
    return [f"It touches {listed(touched)}."] if touched and not replay.tiled else []
