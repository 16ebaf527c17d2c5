"""Quick Sim's charts. Every bar has its words and number beside it, so none relies on colour."""

import math
from collections.abc import Sequence

from PySide6.QtCore import QLineF, QPointF, QRectF

from listbuilder.app.sim_report import FAIR, Record, margin, telling, usual_length
from listbuilder.app.simulation import Results, asks_the_master
from listbuilder.core.words import counted, percent
from listbuilder.gui.sim.canvas import CENTRE, LEFT, RIGHT, SIDES, Canvas, Painted, colour, pen
from listbuilder.sim.batches import Tally
from listbuilder.sim.statistics import interval

_ROW = 22


def draw_estimate(canvas: Canvas, track: QRectF, tally: Tally, role: str, whiskers: bool) -> None:
    """A win rate as a dot, perhaps with its interval, on a track that runs from 0 to 100%."""
    middle = track.center().y()
    canvas.setPen(pen("line", 2))
    canvas.drawLine(QLineF(track.left(), middle, track.right(), middle))
    if not tally.battles:
        return
    low, high = (track.x() + track.width() * share for share in interval(tally.wins, tally.battles))
    canvas.setPen(pen(role, 2))
    if whiskers:
        ends = (QLineF(x, middle - 5, x, middle + 5) for x in (low, high))
        canvas.drawLines([QLineF(low, middle, high, middle), *ends])
    canvas.setBrush(colour(role))
    dot = 2.5 if whiskers else 3.5
    canvas.drawEllipse(
        QPointF(track.x() + track.width() * tally.wins / tally.battles, middle),
        dot,
        dot,
    )


def draw_fair_band(canvas: Canvas, area: QRectF) -> QRectF:
    """Shade the part of a 0 to 100% scale that is a fair fight, and return that part."""
    band = area.adjusted(area.width() * FAIR[0], 0, -area.width() * (1 - FAIR[1]), 0)
    canvas.bar(band, "good", 4, 0.13)
    return band


class WinChart(Painted):
    """Wins, draws and losses as one bar, and under it the win rate on each table and in each style."""

    _TOP = 76
    _LINE = 18

    def __init__(self) -> None:
        super().__init__("Win rate")
        self.intervals = False
        self.colours = SIDES
        self._sides = ("", "")
        self._rows: list[tuple[str, Tally]] = []

    def show_results(self, results: Results) -> None:
        """Show a simulation so far."""
        setup = results.setup
        self._sides = setup.sides
        here, *others = [option.title for option in setup.terrains] or ["Win rate"]
        self._rows = [
            (here, results.tally),
            *((title, results.elsewhere.get(title, Tally())) for title in others),
            *((f"{style.capitalize()} play", results.styles.get(style, Tally())) for style in setup.styles),
            *([("The master", results.second)] if asks_the_master(setup) else []),
        ]
        self.setFixedHeight(self._TOP + self._LINE * len(self._rows) + 2)
        self.redraw(
            "; ".join(f"{name}: {percent(t.wins / t.battles)}" for name, t in self._rows if t.battles)
        )

    def draw(self, canvas: Canvas) -> None:
        if self._rows:
            self._draw_shares(canvas, self._rows[0][1])
            self._draw_rows(canvas)

    def _draw_shares(self, canvas: Canvas, tally: Tally) -> None:
        width, half = self.width(), self.width() / 2 - 50
        if not tally.battles:
            canvas.bar(QRectF(0, 36, width, 16), "line", 4)
            return
        wins, draws, losses = (count / tally.battles for count in (tally.wins, tally.draws, tally.losses))
        for side, share in enumerate((wins, losses)):
            figure = canvas.width_of(percent(share), 26, True) + 8
            align, start = (RIGHT, width - half) if side else (LEFT, 0)
            canvas.text(QRectF(start, 0, half, 32), percent(share), align, self.colours[side], 26, True)
            name = QRectF(start + (0 if side else figure), 7, half - figure, 26)
            canvas.text(name, self._sides[side], align, size=14, bold=True)
        canvas.text(QRectF(half, 8, 100, 26), f"{percent(draws)} draws", CENTRE, "muted")
        left = 0.0
        for share, role in ((wins, self.colours[0]), (draws, "edge"), (losses, self.colours[1])):
            if share * width > 2:
                canvas.bar(QRectF(left, 36, share * (width + 2) - 2, 16), role, 4)
            left += share * (width + 2)

    def _draw_rows(self, canvas: Canvas) -> None:
        names, line = (
            min(max(canvas.width_of(name, bold=True) for name, _ in self._rows), 130) + 14,
            self._LINE,
        )
        scale = QRectF(
            names, self._TOP, self.width() - names - (156 if self.intervals else 48), line * len(self._rows)
        )
        band = draw_fair_band(canvas, scale)
        for index, (name, tally) in enumerate(self._rows):
            top, chosen = scale.y() + index * line, index == 0
            role, shown = "text" if chosen else "muted", tally if telling(tally) else Tally()
            canvas.text(QRectF(0, top, names - 12, line), name, LEFT, role, bold=chosen)
            track = QRectF(scale.x(), top, scale.width(), line)
            draw_estimate(canvas, track, shown, self.colours[0] if chosen else role, self.intervals)
            if shown.battles:
                rate = percent(tally.wins / tally.battles)
                canvas.text(QRectF(scale.right() + 4, top, 44, line), rate, RIGHT, role, bold=True)
            if shown.battles and self.intervals:
                canvas.text(QRectF(scale.right() + 52, top, 104, line), margin(tally), RIGHT, "muted")
        top = scale.top() - 17
        canvas.text(QRectF(band.center().x() - 40, top, 80, 16), "even", CENTRE, "good", 11)
        canvas.text(QRectF(scale.right() - 12, top, 60, 16), "You win", RIGHT, "muted", 11)
        if self.intervals:
            canvas.text(QRectF(scale.right() + 52, top, 104, 16), "95% interval", RIGHT, "muted", 11)


class LengthChart(Painted):
    """How long battles last: a column for each range of lengths, with our wins at its foot."""

    _MOST_COLUMNS = 20

    def __init__(self) -> None:
        super().__init__("Length of the battle")
        self.setMinimumSize(170, 120)
        self.colours = SIDES
        self._columns: list[list[int]] = []
        self._first = self._step = 0
        self._summary = ""
        self._cut = False

    def show_tally(self, tally: Tally, unit: str) -> None:
        """Show these battles, whose length is counted in `unit`."""
        self._columns, self._summary = [], ""
        if tally.battles:
            lengths = [length for _, length in tally.endings]
            # The last column takes the longest few, so that one freak battle does not squash the rest.
            self._first, last = min(lengths), usual_length(tally, share=0.98)
            self._cut = last < max(lengths)
            self._step = math.ceil((last - self._first + 1) / self._MOST_COLUMNS)
            self._columns = [[0, 0, 0] for _ in range((last - self._first) // self._step + 1)]
            for (winner, length), count in tally.endings.items():
                self._columns[(min(length, last) - self._first) // self._step][winner] += count
            self._summary = f"Usually {counted(usual_length(tally), unit)}"
        self.redraw(self._summary)

    def draw(self, canvas: Canvas) -> None:
        if not self._columns:
            return
        canvas.text(QRectF(0, 0, self.width(), 18), self._summary, role="muted")
        roles = (*self.colours, "edge")  # A draw is winner -1.
        plot = QRectF(0, 28, self.width(), self.height() - 68)
        pitch = plot.width() / len(self._columns)
        scale = plot.height() / max(map(sum, self._columns))
        for index, counts in enumerate(self._columns):
            foot, breadth = plot.bottom(), min(pitch - 2, 36)
            for count, role in zip(counts, roles, strict=True):
                foot -= count * scale
                box = QRectF((index + 0.5) * pitch - breadth / 2, foot, breadth, max(count * scale - 1, 0))
                canvas.bar(box, role, 1.5)
        canvas.setPen(pen("edge"))
        canvas.drawLine(QLineF(plot.bottomLeft(), plot.bottomRight()))
        last = len(self._columns) - 1
        for index in range(last, -1, -math.ceil(36 / pitch)):
            tick = f"{self._first + index * self._step}{'+' * (index == last and self._cut)}"
            half = canvas.width_of(tick, 11) / 2
            centre = min(max((index + 0.5) * pitch, half), plot.width() - half)
            canvas.text(QRectF(centre - half, plot.bottom() + 2, 2 * half, 16), tick, CENTRE, "muted", 11)
        left = 0.0
        for word, role in zip(("won", "lost", "drawn"), roles, strict=True):
            canvas.bar(QRectF(left, self.height() - 12, 9, 9), role, 2)
            canvas.text(QRectF(left + 13, self.height() - 16, 44, 16), word, role="muted", size=11)
            left += canvas.width_of(word, 11) + 25


class RecordChart(Painted):
    """One side's miniatures: kills in an average battle, and the chance of lasting to the end."""

    def __init__(self, side: int) -> None:
        super().__init__(("Our kills and survival", "Their kills and survival")[side])
        self.colours = SIDES
        self._side = side
        self._records: list[Record] = []
        self._most_kills = 1.0

    def show_records(self, records: Sequence[Record]) -> None:
        """Show this side's share of the records. Both sides' kills are drawn to one scale."""
        self._records = [record for record in records if record.side == self._side]
        self._most_kills = max((record.kills for record in records), default=0) or 1.0
        self.setMinimumHeight(_ROW * (len(self._records) + 1))
        said = (f"{r.name}: {r.kills:.2f} kills, survives {percent(r.survival)}" for r in self._records)
        self.redraw("; ".join(said))

    def draw(self, canvas: Canvas) -> None:
        if not self._records:
            return
        longest = max(canvas.width_of(record.name) for record in self._records)
        names = min(longest + 10, self.width() - 150)
        cell = (self.width() - names + 8) / 2
        for index, title in enumerate(("Kills", "Survives")):
            canvas.text(QRectF(names + index * cell, 0, cell, 18), title, role="muted")
        pitch = min((self.height() - _ROW) / len(self._records), 30)
        seen = self.visibleRegion().boundingRect()
        for line, record in enumerate(self._records):
            top = _ROW + line * pitch
            if not seen.top() - pitch <= top <= seen.bottom():
                continue
            canvas.text(QRectF(0, top, names - 8, pitch), record.name)
            figures = (
                (f"{record.kills:.{2 if record.kills < 9.99 else 1}f}", record.kills / self._most_kills),
                (percent(record.survival), record.survival),
            )
            for index, (figure, share) in enumerate(figures):
                left = names + index * cell
                canvas.text(QRectF(left - 6, top, 37, pitch), figure, RIGHT)
                canvas.meter(
                    QRectF(left + 36, top + pitch / 2 - 4, cell - 46, 8), share, self.colours[self._side]
                )
