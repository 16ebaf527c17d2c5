"""Putting an offer to a person, on the board and in the list, and reading their clicks and keys."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QObject, QPointF, Qt, Signal
from PySide6.QtGui import QIcon, QPixmap
from PySide6.QtWidgets import QMenu

from listbuilder.app.play.offers import Offer
from listbuilder.app.play.session import Session
from listbuilder.app.play.words import profile_of
from listbuilder.core.guide import Choice, Walk, Way
from listbuilder.gui.kit.theme import icon
from listbuilder.gui.kit.widgets import literal
from listbuilder.gui.play.board import PlayBoard
from listbuilder.gui.play.choices import ChoiceList
from listbuilder.gui.play.marks import Marks, Preview, Ring, reach_of
from listbuilder.gui.sim.canvas import Canvas
from listbuilder.tabletop.questions import IllegalAnswer, Point


class Asker(QObject):
    """`walking` is the choice that a click on the ground carries out."""

    taken = Signal(str)
    """A choice has been carried out, with anything that must be said about it."""
    refused = Signal(str)
    said = Signal(str)

    def __init__(self, board: PlayBoard, choices: ChoiceList, session: Session) -> None:
        super().__init__(board)
        self.board, self.choices = board, choices
        self.offer: Offer | None = None
        self.walking: Choice | None = None
        self.menu = QMenu(board)
        self.follow(session)
        board.pointed.connect(self._point_at)
        board.clicked.connect(self._click)
        board.grabbed.connect(self._grab)
        choices.pointed.connect(self._preview)
        choices.chosen.connect(self._choose)

    def follow(self, session: Session) -> None:
        """Serve another game."""
        self.session = session
        self._icons: dict[int, QIcon] = {}
        self._profiles: dict[int, str] = {}

    def put(self, offer: Offer | None) -> None:
        """Show an offer, or with None take it away. The board must already show the pieces."""
        self.offer = offer
        choices = offer.prompt.choices if offer else ()
        self.menu.hide()
        self.choices.offer(choices, [self._icon(choice) for choice in choices])
        self.board.show_preview(Preview())
        self._walk(next((choice for choice in choices if choice.walk and choice.piece < 0), None))
        if offer and (at := self.board.standing_at(offer.active)):
            self.board.cursor_at = at
            self.board.bring_into_view(at)

    def put_down(self) -> bool:
        """Drop a piece that has been picked up, and say whether there was one."""
        carrying = self._carrying()
        if carrying:
            self._walk(None)
            self.board.show_preview(Preview())
            self.board.let_go()
        return carrying

    def _carrying(self) -> bool:
        return self.walking is not None and self.walking.piece >= 0

    def _walk(self, choice: Choice | None) -> None:
        self.walking = choice
        offer, pieces = self.offer, self.session.game.replay.pieces
        if offer is None:
            self.board.show_marks(Marks())
            return
        targets = [each.piece for each in offer.prompt.choices if each.piece >= 0]
        asked = self.session.question.side if self.session.question else 0
        rings = {
            piece: Ring.OURS if pieces[piece].side == asked or offer.active < 0 else Ring.TARGET
            for piece in (*targets, *offer.others)
        }
        headings = {
            i: way for i, p in enumerate(pieces) if p.side >= 0 and (way := self.session.guide.heading(i))
        }
        marks = Marks(rings, headings=headings, goal=offer.goal)
        if walk := choice.walk if choice else None:
            marks = replace(marks, spots=walk.spots, reach=reach_of(walk) if walk.reach else ())
        self.board.show_marks(marks)

    def _choices_of(self, piece: int) -> list[Choice]:
        return [choice for choice in self.offer.prompt.choices if choice.piece == piece] if self.offer else []

    def _piece_meant(self, point: Point) -> int:
        """The piece under a point, unless a click there is meant for the ground beneath it."""
        piece, walk = self.board.piece_at(point), self.walking.walk if self.walking else None
        if piece < 0 or walk is None or self.offer is None:
            return piece
        if self._carrying():
            return -1
        if self._choices_of(piece) or piece in self.offer.others:
            return piece
        return -1 if not walk.reach and isinstance(walk.to(point), Way) else piece

    def _point_at(self, point: Point | None) -> None:
        offer = self.offer
        if offer is None:
            return
        piece = -1 if point is None else self._piece_meant(point)
        walk = self.walking.walk if self.walking else None
        if piece >= 0:
            self._point_at_piece(offer, piece)
        elif point is not None and walk is not None and isinstance(way := walk.towards(point), Way):
            self._preview_way(walk, way)
        else:
            self._preview(None)

    def _point_at_piece(self, offer: Offer, piece: int) -> None:
        replay = self.session.game.replay
        choices = [choice for choice in self._choices_of(piece) if choice.walk is None]
        if choices and offer.active >= 0:
            lines = tuple(line for choice in choices[:2] for line in _lines(choice))
            self.board.show_preview(Preview(offer.active, choices[0].path, target=piece, lines=lines))
        else:
            states = ", ".join(replay.shown.get(piece, ()))
            mute = self._choices_of(piece) or piece in (offer.active, *offer.others) or offer.active < 0
            why = choices[0].detail if choices else "" if mute else offer.why_not(piece)
            lines = ((replay.pieces[piece].name, "text"), (states, "warn"), (why, "muted"))
            self.board.show_preview(Preview(piece, lines=lines))
        if piece not in self._profiles:
            self._profiles[piece] = profile_of(self.session.setup, piece)
        self.said.emit(f"{replay.pieces[piece].name}: {self._profiles[piece]}")

    def _preview_way(self, walk: Walk, way: Way) -> None:
        view = walk.view(way.path[-1])
        lines = ((f'{way.length:.1f}"', "text"),) if walk.reach else ()
        self.board.show_preview(Preview(walk.piece, way.path, view, lines=lines))
        self.said.emit(" ".join(view.notes))

    def _preview(self, choice: Choice | None) -> None:
        preview = Preview()
        if choice and self.offer and choice.piece >= 0:
            name = ((self.session.game.replay.pieces[choice.piece].name, "text"),)
            if self.offer.active < 0:
                preview = Preview(choice.piece, lines=name)
            else:
                preview = Preview(self.offer.active, choice.path, target=choice.piece, lines=name)
        self.board.show_preview(preview)
        self.said.emit("")

    def _grab(self, piece: int) -> None:
        """A drag moves the active piece, having first picked it if need be."""
        offer = self.offer
        if offer and piece != offer.active:
            choices = self._choices_of(piece)
            if piece in offer.others or (len(choices) == 1 and (choices[0].walk or offer.active < 0)):
                self._click_piece(offer, piece)
        if not (self.walking and self.walking.walk and self.walking.walk.piece == piece):
            self.board.let_go()

    def _click(self, point: Point) -> None:
        offer, choice = self.offer, self.walking
        if offer is None:
            return
        if (piece := self._piece_meant(point)) >= 0:
            self._click_piece(offer, piece)
        elif choice and choice.walk:
            way = choice.walk.towards(point)
            if isinstance(way, Way):
                self._take(partial(offer.take, choice, way))
            else:
                self.refused.emit(way)
        elif any(each.piece >= 0 for each in offer.prompt.choices):
            self.refused.emit("Click one of the ringed pieces, or choose from the list.")
        else:
            self.refused.emit("Choose from the list.")

    def _click_piece(self, offer: Offer, piece: int) -> None:
        choices = self._choices_of(piece)
        if len(choices) == 1:
            self._choose(choices[0], self.board.hasFocus())
        elif choices:
            self.menu.clear()
            for choice in choices:
                text = literal(f"{choice.label}: {choice.odds_text}" if choice.odds_text else choice.label)
                self.menu.addAction(self._icon(choice), text, partial(self._choose, choice, False))
            at = self.board.place_of(self.board.standing_at(piece) or (0, 0)) + QPointF(8, 8)
            self.board.show_preview(replace(self.board.preview, lines=()))
            self.menu.popup(self.board.mapToGlobal(at.toPoint()))
            self.menu.setActiveAction(self.menu.actions()[0])
        elif piece in offer.others:
            self._take(partial(offer.pick_instead, piece))
        else:
            self.refused.emit(offer.why_not(piece))

    def _choose(self, choice: Choice, by_keys: bool) -> None:
        if self.offer is None:
            return
        if choice.walk is None:
            self._take(partial(self.offer.take, choice, None))
            return
        self._walk(choice)
        self.choices.setCurrentRow(self.offer.prompt.choices.index(choice))
        walk = choice.walk
        start = walk.start if walk.reach else self.board.standing_at(walk.piece)
        self.board.cursor_at = start or next(iter(walk.spots), self.board.cursor_at)
        if by_keys:
            self.board.setFocus()
        self.said.emit(
            "Move the cross with the arrow keys, and press Enter." if by_keys else "Now click a place."
        )

    def _take(self, action: Callable[[], str | None]) -> None:
        try:
            note = action() or ""
        except IllegalAnswer as refusal:
            self.refused.emit(str(refusal))
        else:
            self.taken.emit(note)

    def _icon(self, choice: Choice) -> QIcon:
        if choice.emblem or choice.piece < 0:
            return icon(choice.emblem or "chevron-right", "accent")
        if choice.piece not in self._icons:
            picture = QPixmap(60, 60)
            picture.setDevicePixelRatio(2)
            picture.fill(Qt.GlobalColor.transparent)
            canvas = Canvas(picture)
            with canvas:
                side = self.session.game.replay.pieces[choice.piece].side
                self.board.bases.paint(canvas, choice.piece, QPointF(16.5, 13), 12, side)
            self._icons[choice.piece] = QIcon(picture)
        return self._icons[choice.piece]


def _lines(choice: Choice) -> tuple[tuple[str, str], ...]:
    return (
        (choice.label, "accent"),
        (choice.detail, "muted"),
        (choice.odds_text.capitalize(), "text"),
        (choice.warning, "warn"),
    )
