"""Words for a game on screen: whose go it is, who a piece is, and where to stand it on a real table."""

import math

from listbuilder.app.play.session import Session
from listbuilder.app.replay_steps import Step
from listbuilder.app.saved_battle import Opponent
from listbuilder.app.simulation import Setup
from listbuilder.core.content import Text, tile_name
from listbuilder.core.origin import Origin, in_words, unmarked
from listbuilder.core.words import inches, listed
from listbuilder.tabletop.battle import DRAW
from listbuilder.tabletop.questions import Point
from listbuilder.tabletop.replay import EventKind, Replay


def whose_go(session: Session) -> str:
    """The side that is asked, and how far the game has come."""
    if session.question is None:
        return "The game is over"
    side = session.question.side
    who = "Your go" if session.is_bot(1) and side == 0 else session.setup.sides[side]
    return f"{who} · {session.guide.phase()}"


def how_to_win(setup: Setup) -> str:
    """The first of the briefing that is not about deploying."""
    return next((_paragraph(t) for t in setup.a.play.briefing(setup.options) if t.title != "Deploy"), "")


def briefing(setup: Setup) -> str:
    """How to set up and to win."""
    return "\n\n".join(map(_paragraph, setup.a.play.briefing(setup.options)))


def _paragraph(text: Text) -> str:
    whose = "" if text.origin is Origin.AUTHOR else f" ({text.origin.meaning})"
    return f"{text.title}{whose}: {in_words(text.body)}"


def ending(session: Session) -> tuple[str, str]:
    """Who has won, and the log's last words on how."""
    winner, events = session.saved().winner, session.game.replay.events
    if winner is None or winner == DRAW:
        title = "A draw"
    elif session.opponent is Opponent.FRIEND or winner == 1:
        title = f"Victory for {session.setup.sides[winner]}"
    else:
        title = "You win!"
    lines = [event.text.rstrip(".") + "." for event in events[-4:] if event.text]
    return title, " ".join(lines[-2:])


def profile_of(setup: Setup, piece: int) -> str:
    """What a piece's card says first. An objective has no card."""
    ours = len(setup.a.miniatures)
    force, index = (setup.a, piece) if piece < ours else (setup.b, piece - ours)
    if index >= len(force.miniatures):
        return ""
    card = force.card(force.miniatures[index])
    stats = (f"{name} {value}" for name, value in (card.corner, *card.stats) if value.strip("–"))
    return unmarked(", ".join(filter(None, (card.subtitle, *stats)))) + "."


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
