"""A side's whole deployment, proposed by the bot and rearranged by a person before it counts."""

from listbuilder.app.play.session import Session
from listbuilder.tabletop.questions import Answer, Place, Point

_HALVINGS = 6


class Deployment:
    """`places` holds each piece's point of the board, and is always legal."""

    def __init__(self, session: Session) -> None:
        self._session = session
        self.places: dict[int, Point] = {}
        if session.only_picked():
            session.back_to(session.count - 1)
        game, guide, start = session.game, session.guide, session.count
        assert game.question is not None
        side, phase = game.question.side, guide.phase()
        while (
            session.decision() and guide.deploying() and (game.question.side, guide.phase()) == (side, phase)
        ):
            piece, place = session.advice()
            assert isinstance(piece, int) and isinstance(place, Place)
            self.places[piece] = guide.drawn(place.path[0])
            game.answer_all([piece, place])
        game.back_to(start)

    def answers(self) -> list[Answer]:
        """The deployment as it stands."""
        return self._answers(self.places)

    def put(self, piece: int, point: Point) -> str:
        """Move a piece, or say why it cannot go there. It then goes as near as it can."""
        guide, old = self._session.guide, self.places[piece]
        point = guide.drawn(guide.place_at(point).path[0])
        refusal = self._refusal(piece, point)
        if not refusal:
            self.places[piece] = point
        elif not guide.tiled:
            level = (point[0], old[1])
            self.places[piece] = self._nearest(piece, old if self._refusal(piece, level) else level, point)
        return refusal

    def _nearest(self, piece: int, legal: Point, illegal: Point) -> Point:
        for _ in range(_HALVINGS):
            middle = ((legal[0] + illegal[0]) / 2, (legal[1] + illegal[1]) / 2)
            legal, illegal = (legal, middle) if self._refusal(piece, middle) else (middle, illegal)
        return legal

    def _refusal(self, piece: int, point: Point) -> str:
        return self._session.refusal(self._answers(self.places | {piece: point}))

    def _answers(self, places: dict[int, Point]) -> list[Answer]:
        place_at = self._session.guide.place_at
        return [answer for piece, point in places.items() for answer in (piece, place_at(point))]
