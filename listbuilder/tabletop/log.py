"""What every game's log has: names, headings, the roll-off and the result. A game adds its own wording."""

from listbuilder.tabletop.battle import DRAW
from listbuilder.tabletop.questions import Point
from listbuilder.tabletop.replay import NEUTRAL, Event, EventKind, Piece, Replay, Shape, counted


class Log:
    """Writes one battle into a replay. A step may be played again, so a log remembers nothing itself."""

    def __init__(self, replay: Replay, sides: list[str], pieces: list[Piece]) -> None:
        self.replay = replay
        self.sides = sides
        shared = {p.name for p in pieces if p.side == 0} & {p.name for p in pieces if p.side == 1}
        self.names = [f"{p.name} of {sides[p.side]}" if p.name in shared else p.name for p in pieces]
        replay.pieces = pieces
        self.heading("Deployment")

    def marker(self, name: str, emblem: str, radius: float) -> int:
        """Add an objective to the pieces, and return its number."""
        self.replay.pieces.append(Piece(NEUTRAL, name, emblem, radius))
        return len(self.replay.pieces) - 1

    def zones(self, shapes: list[Shape]) -> None:
        """Mark out where the sides deploy."""
        self.replay.shapes += shapes

    def edges(self, depth: float) -> None:
        """Mark out a zone this deep along the bottom edge for side 0, and one along the top for side 1."""
        width = self.replay.width
        bottom = Shape(0.0, self.replay.height - depth, width, depth, "", side=0)
        self.zones([bottom, Shape(0.0, 0.0, width, depth, "", side=1)])

    def heading(self, text: str, piece: int = -1) -> None:
        """Open a turn, or a piece's activation."""
        self.replay.add(Event(EventKind.HEADING, text, piece))

    def note(self, text: str, piece: int = -1) -> None:
        """Say something that draws nothing."""
        self.replay.add(Event(EventKind.NOTE, text, piece))

    def place(self, piece: int, at: Point, text: str = "") -> None:
        """A piece comes on to the table."""
        self.replay.add(Event(EventKind.PLACE, text, piece, path=(at,)))

    def shifted(self, piece: int, at: Point) -> None:
        """A player has corrected a piece's place."""
        self.place(piece, at, f"The place of {self.names[piece]} is corrected.")

    def move(self, piece: int, path: list[Point], text: str) -> None:
        """A piece follows a path that starts where it stood."""
        self.replay.add(Event(EventKind.MOVE, text, piece, path=tuple(path)))

    def attack(self, piece: int, target: int, ranged: bool, text: str) -> None:
        """One piece shoots at another, or strikes it."""
        self.replay.add(Event(EventKind.SHOT if ranged else EventKind.MELEE, text, piece, target))

    def aid(self, piece: int, target: int, text: str) -> None:
        """One piece helps another."""
        self.replay.add(Event(EventKind.AID, text, piece, target))

    def show(self, piece: int, states: list[str], text: str = "") -> None:
        """A piece now has exactly these markers. With no text and no change, nothing is written."""
        if text or tuple(states) != self.replay.shown.get(piece, ()):
            self.replay.add(Event(EventKind.STATE, text, piece, states=tuple(states)))

    def remove(self, piece: int, text: str) -> None:
        """A piece is lost."""
        self.replay.add(Event(EventKind.REMOVE, text, piece))

    def leave(self, piece: int, text: str) -> None:
        """A piece goes off the table unharmed."""
        self.replay.add(Event(EventKind.LEAVE, text, piece))

    def roll_off(self, first: int, second: int, prize: str) -> None:
        """One roll-off. `prize` follows the winner's name, as "deploys first" does."""
        result = "a tie" if first == second else f"{self.sides[0 if first > second else 1]} {prize}"
        self.note(f"Roll-off: {self.sides[0]} rolls {first} and {self.sides[1]} rolls {second}: {result}.")

    def result(self, winner: int, length: int, unit: str) -> None:
        """The battle has ended after so many of a `unit`, such as "turn"."""
        verdict = "A draw" if winner == DRAW else f"{self.sides[winner]} wins"
        self.heading(f"{verdict} after {counted(length, unit)}")
