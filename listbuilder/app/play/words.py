"""Words for a game on screen: whose go it is, how to win, who has won, and who a piece is."""

from listbuilder.app.play.session import Session
from listbuilder.app.saved_battle import Opponent
from listbuilder.app.simulation import Setup
from listbuilder.core.content import Text
from listbuilder.core.origin import Origin, in_words, unmarked
from listbuilder.tabletop.battle import DRAW


def whose_go(session: Session) -> str:
    """The side that is asked, and how far the game has come."""
    if session.question is None:
        return "The game is over"
    side = session.question.side
    who = "Your go" if session.is_bot(1) and side == 0 else session.setup.sides[side]
    return f"{who} · {session.guide.phase()}"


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
