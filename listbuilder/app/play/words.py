"""Words for the board: who a piece is, and where to stand its miniature on a real table."""

import math

from listbuilder.app.replay_steps import Step
from listbuilder.app.simulation import Setup
from listbuilder.core.content import Text, tile_name
from listbuilder.core.origin import unmarked
from listbuilder.core.words import inches, listed
from listbuilder.tabletop.questions import Point
from listbuilder.tabletop.replay import EventKind, Replay


def profile_of(setup: Setup, piece: int) -> str:
    """What a piece's card says first. An objective has no card."""
    ours = len(setup.a.miniatures)
    force, index = (setup.a, piece) if piece < ours else (setup.b, piece - ours)
    if index >= len(force.miniatures):
        return ""
    card = force.card(force.miniatures[index])
    facts = [card.subtitle, *(f"{name} {value}" for name, value in (card.corner, *card.stats) if value)]
    rules = [block.body for block in card.rules if isinstance(block, Text)]
    return unmarked(" ".join([", ".join(filter(None, facts)) + ".", *rules[:2]]))


def directions(replay: Replay, step: Step) -> list[str]:
    """Where each piece that a step places or moves now stands, as a tape measure would find it."""
    lines = []
    for event in step.events:
        if event.kind in (EventKind.MOVE, EventKind.PLACE) and event.path:
            where = _where(replay, event.path[-1])
            if not replay.tiled and (touched := _touching(replay, step, event.piece, event.path[-1])):
                where += f", touching {listed(touched)}"
            lines.append(f"{replay.pieces[event.piece].name}: {where}.")
    return lines


def _where(replay: Replay, point: Point) -> str:
    """From the two nearest edges, to the middle of the base."""
    x, y = point
    if replay.tiled:
        return f"on {tile_name(int(x), int(y))}"
    across = min((x, "left"), (replay.width - x, "right"))
    along = min((y, "top"), (replay.height - y, "bottom"))
    return listed(f"{inches(round(2 * max(far, 0)) / 2)} from the {edge}" for far, edge in (across, along))


def _touching(replay: Replay, step: Step, piece: int, at: Point) -> list[str]:
    me = replay.pieces[piece]
    return [
        other.name
        for other, now in zip(replay.pieces, step.after, strict=True)
        if other.side == 1 - me.side
        and now.at
        and not now.fallen
        and math.dist(now.at, at) < me.radius + other.radius + 0.15
    ]
