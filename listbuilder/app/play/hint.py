"""What the tactician would do in a person's place, and why, in the words of the choices on offer."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from listbuilder.app.play.session import Session
from listbuilder.core.content import tile_name
from listbuilder.core.guide import Choice, Walk, Way
from listbuilder.tabletop.questions import Answer, Place, Point

_SAME_PLACE = 0.3


@dataclass(frozen=True)
class Hint:
    """To follow it, keep the game's first `start` answers and give these. `paths` are drawn."""

    text: str
    start: int
    answers: tuple[Answer, ...]
    paths: tuple[tuple[Point, ...], ...]


def hint(session: Session) -> Hint:
    """The tactician's answers up to the next roll. It may pick another piece, if the picked has not acted."""
    game, given = session.game, list(session.game.tape.answers)
    if session.only_picked():
        game.back_to(session.count - 1)
    answers = session.advice()
    start, left = session.count, list(answers)
    at = dict(game.replay.drawn_at)
    lines, paths = [], []
    while left and (question := session.decision()):
        choice = _choice_that_opens(left, session.guide.prompt(question).choices)
        used = _length(choice) if choice else 1
        place = left[used - 1]
        if choice and choice.walk and isinstance(place, Place):
            points = tuple(map(session.guide.drawn, place.path))
            mover = choice.walk.piece
            if choice.walk.reach:
                at[mover] = choice.walk.start  # A passenger has no place of its own.
            way = Way((), ((at[mover],) if mover in at else ()) + points)
            lines.append(_walk_words(session, choice.walk, way))
            paths.append(way.path)
            at[mover] = points[-1]
        elif choice:
            lines.append(_choice_words(choice, len(left) > used))
            if choice.piece in at:
                paths.append((*([at[question.piece]] if question.piece in at else []), at[choice.piece]))
        if len(left) > used:
            game.answer_all(left[:used])
        del left[:used]
    game.back_to(start)
    game.answer_all(given[start:])
    return Hint("\n".join(filter(None, lines)) or "Leave it as it is.", start, tuple(answers), tuple(paths))


def _length(choice: Choice) -> int:
    return len(choice.answers) + (1 if choice.walk else 0)


def _choice_that_opens(answers: Sequence[Answer], choices: Sequence[Choice]) -> Choice | None:
    """The longest choice with which the answers begin. Of two as long, the one that is no mere move."""
    fitting = [choice for choice in choices if opens(choice, answers)]
    return max(fitting, key=lambda choice: (_length(choice), choice.walk is None), default=None)


def opens(choice: Choice, answers: Sequence[Answer]) -> bool:
    """Whether answers begin with a choice. The way to a named target may be any."""
    if len(answers) < _length(choice):
        return False
    targeted = any(isinstance(answer, int) for answer in choice.answers)
    for ours, theirs in zip(choice.answers, answers, strict=False):
        if isinstance(ours, Place) and isinstance(theirs, Place) and ours.path and theirs.path:
            if not targeted and math.dist(ours.path[-1], theirs.path[-1]) > _SAME_PLACE:
                return False
        elif ours != theirs:
            return False
    place = answers[_length(choice) - 1]
    return choice.walk is None or (isinstance(place, Place) and bool(place.path))


def _choice_words(choice: Choice, more: bool) -> str:
    if choice.answers == (choice.piece,):
        return f"Choose {choice.label}." + ("" if more else f" {choice.detail}")
    odds = f"{choice.odds_text.capitalize()}." if choice.odds_text else ""
    why = " ".join(filter(None, (choice.detail, odds, choice.warning)))
    return f"{choice.label.rstrip('…')}. {why or ('' if more else 'Nothing else would help.')}".strip()


def _walk_words(session: Session, walk: Walk, way: Way) -> str:
    end = way.path[-1]
    if session.guide.tiled:
        what = f"Go to {tile_name(int(end[0]), int(end[1]))}."
    else:
        what = f'Move {way.length:.1f}" as drawn.' if walk.reach else "Choose the place that is drawn."
    return " ".join(filter(None, (what, _approach(session, walk.piece, way), *walk.view(end).notes)))


def _approach(session: Session, mover: int, way: Way) -> str:
    replay = session.game.replay
    if mover < 0 or len(way.path) < 2:
        return ""
    theirs = 1 - replay.pieces[mover].side
    enemies = {piece: at for piece, at in replay.drawn_at.items() if replay.pieces[piece].side == theirs}
    if not enemies:
        return ""
    nearest = min(enemies, key=lambda piece: math.dist(enemies[piece], way.path[-1]))
    closer = math.dist(enemies[nearest], way.path[-1]) < math.dist(enemies[nearest], way.path[0])
    return f"That {'closes on' if closer else 'keeps away from'} {replay.pieces[nearest].name}."
