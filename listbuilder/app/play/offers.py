"""What a person can do at this moment: answer the battle's question, deploy, or correct a place."""

from collections.abc import Callable, Mapping
from dataclasses import replace

from listbuilder.app.play.deployment import Deployment
from listbuilder.app.play.session import Session
from listbuilder.core.guide import Choice, Decision, Prompt, Walk, Way
from listbuilder.tabletop.questions import Point
from listbuilder.tabletop.replay import NEUTRAL

Actions = Mapping[Choice, Callable[[], object]]
_LINE_LETTERS = 30
_MOST_LETTERS = 620


class Offer:
    """A prompt whose choices each have an action.

    `others` may still be picked in place of the active piece. `draft` has pieces that are drawn where they
    do not stand yet, and `goal` is a place to point out.
    """

    def __init__(self, title: str, words: str, actions: Actions) -> None:
        self.prompt = Prompt(title, words, tuple(actions))
        self._actions = actions
        self.active = -1
        self.others: tuple[int, ...] = ()
        self.draft: Mapping[int, Point] = {}
        self.goal: Point | None = None

    def take(self, choice: Choice, way: Way | None) -> str:
        """Do it, and return anything that must be said. What the rules refuse raises IllegalAnswer."""
        self._actions[choice]()
        return ""

    def lasts(self) -> bool:
        """Whether it still stands, after a choice has been taken."""
        return False

    def pick_instead(self, piece: int) -> None:
        """Make one of the `others` the active piece."""

    def why_not(self, piece: int) -> str:
        """Why a click on this piece does nothing."""
        return ""


class Reading(Offer):
    """Something to read before going on. A long text goes into the list, which scrolls."""

    def __init__(self, title: str, text: str, done: Callable[[], object]) -> None:
        long = len(text) + _LINE_LETTERS * text.count("\n") > _MOST_LETTERS
        go_on = Choice("Go on", (), "arrow-right", detail=text if long else "")
        super().__init__(title, "" if long else text, {go_on: done})


class Asking(Offer):
    """The battle's open question."""

    def __init__(self, session: Session, question: Decision) -> None:
        super().__init__("", "", {})
        self._session, self._question = session, question
        self.active = question.piece
        self.others = session.others_to_pick()
        prompt = session.guide.prompt(question)
        alone = "No other can go now. " if session.only_picked() and not self.others else ""
        self.prompt = replace(prompt, help=alone + prompt.help)

    def take(self, choice: Choice, way: Way | None) -> str:
        self._session.give(way.answers if way else choice.answers)
        return ""

    def pick_instead(self, piece: int) -> None:
        self._session.back_to(self._session.count - 1)
        self._session.give([piece])

    def why_not(self, piece: int) -> str:
        return self._session.guide.why_not(self._question, piece)


class Deploying(Offer):
    """A proposal to accept, once any of its pieces have been dragged elsewhere."""

    def __init__(self, session: Session) -> None:
        self._deployment = Deployment(session)
        accept = Choice("Deploy like this", (), "check")
        super().__init__(
            "Deploy",
            "This is a proposal. Drag any of your ringed pieces elsewhere in your zone, and then accept it.",
            {accept: lambda: session.give(self._deployment.answers())},
        )
        self._session, self._count = session, session.count
        self.draft = self._deployment.places
        lifts = (_lift(session, piece) for piece in sorted(self.draft))
        self.prompt = replace(self.prompt, choices=(accept, *lifts))

    def take(self, choice: Choice, way: Way | None) -> str:
        return self._deployment.put(choice.piece, way.path[-1]) if way else super().take(choice, way)

    def lasts(self) -> bool:
        return self._session.count == self._count

    def why_not(self, piece: int) -> str:
        return "Only the ringed pieces are being deployed."


class Correcting(Offer):
    """Every miniature on the table, to be put where it really stands."""

    def __init__(self, session: Session, done: Callable[[], object]) -> None:
        words = "Drag any miniature to where it stands on your table. That uses no action."
        super().__init__("Correct places", words, {Choice("Done", (), "check"): self._finish})
        self._session = session
        self._done: Callable[[], object] | None = done
        replay = session.game.replay
        pieces = sorted(piece for piece in replay.drawn_at if replay.pieces[piece].side != NEUTRAL)
        lifts = (_lift(session, piece) for piece in pieces)
        self.prompt = replace(self.prompt, choices=(*self.prompt.choices, *lifts))

    def take(self, choice: Choice, way: Way | None) -> str:
        if way is None:
            return super().take(choice, way)
        self._session.correct(choice.piece, way.path[-1])
        return ""

    def lasts(self) -> bool:
        return self._done is not None

    def _finish(self) -> None:
        if self._done:
            self._done()
        self._done = None


def _lift(session: Session, piece: int) -> Choice:
    """Picking a piece up, to put it down anywhere."""
    guide = session.guide
    walk = Walk(piece, lambda point: Way((), (guide.drawn(guide.place_at(point).path[0]),)))
    return Choice(f"Move {guide.names[piece]}", (), piece=piece, walk=walk)
