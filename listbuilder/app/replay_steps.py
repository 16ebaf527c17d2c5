"""A recorded battle as steps, each with the whole board, so that a view can jump to any of them."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from listbuilder.tabletop.replay import Event, EventKind, Replay

Point = tuple[float, float]


@dataclass(frozen=True)
class Standing:
    """How one piece stands. It has no position until it is placed, and keeps its last when it has fallen."""

    at: Point | None = None
    states: tuple[str, ...] = ()
    fallen: bool = False


@dataclass(frozen=True)
class Step:
    """One line of the log, the events drawn with it, and every piece before and after them."""

    events: tuple[Event, ...]
    before: tuple[Standing, ...]
    after: tuple[Standing, ...]
    active: int

    @property
    def text(self) -> str:
        """The line of the log."""
        return self.events[0].text or "The table is set."


def steps_of(replay: Replay, earlier: Sequence[Step] = ()) -> list[Step]:
    """The steps in order. `active` is the piece that the last heading named, or -1.

    Those `earlier` steps that a growing or rewound replay still has are not worked out again.
    """
    steps = _still_true(replay, earlier)
    groups: list[list[Event]] = []
    for event in replay.events[sum(len(step.events) for step in steps) :]:
        if event.text or not groups:
            groups.append([])
        groups[-1].append(event)
    before, active = (
        (steps[-1].after, steps[-1].active) if steps else ((Standing(),) * len(replay.pieces), -1)
    )
    board = list(before)
    for group in groups:
        for event in group:
            if event.kind == EventKind.HEADING:
                active = event.piece
            elif event.piece >= 0:
                board[event.piece] = _after(board[event.piece], event)
        steps.append(Step(tuple(group), before, tuple(board), active))
        before = steps[-1].after
    return steps


def _still_true(replay: Replay, earlier: Sequence[Step]) -> list[Step]:
    """The last that is found is left out as well, since an event with no text may have joined it."""
    if not earlier or len(earlier[0].after) != len(replay.pieces):
        return []
    start = sum(len(step.events) for step in earlier)
    for number in reversed(range(len(earlier))):
        start -= len(earlier[number].events)
        if start < len(replay.events) and replay.events[start] is earlier[number].events[0]:
            return list(earlier[:number])
    return []


def _after(piece: Standing, event: Event) -> Standing:
    if event.kind in (EventKind.PLACE, EventKind.MOVE) and event.path:
        return replace(piece, at=event.path[-1], fallen=piece.fallen and event.kind == EventKind.MOVE)
    if event.kind == EventKind.LEAVE:
        return replace(piece, at=None)
    if event.kind == EventKind.STATE:
        return replace(piece, states=event.states)
    return replace(piece, states=(), fallen=True) if event.kind == EventKind.REMOVE else piece
