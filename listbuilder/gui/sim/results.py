"""The verdict and charts of a simulation, or the reason why there are none."""

from itertools import zip_longest

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QLabel, QSizePolicy, QWidget

from listbuilder.app import sim_report, verdict
from listbuilder.app.looks import colours_of
from listbuilder.app.naming import wrappable
from listbuilder.app.simulation import Results
from listbuilder.gui.kit.widgets import STRETCH, column, label, panel, row, scrolling, set_role
from listbuilder.gui.sim.charts import LengthChart, RecordChart, WinChart

_ROOM_FOR_ROWS = 700
_STACKED_RECORDS = 150


def yielding(text: str = "", role: str = "") -> QLabel:
    """A one-line label that is cut off, rather than widen its window, when a name is very long."""
    made = label(text, role)
    made.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
    return made


class ResultsView(QWidget):
    """Redrawn as battles come in, without anything moving. `buttons` stand beside the headline."""

    def __init__(self, *buttons: QWidget) -> None:
        super().__init__()
        self.headline = yielding(role="title")
        self.explanation = label(wrap=True)
        self.explanation.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.explanation.setMinimumHeight(2 * self.fontMetrics().lineSpacing() + 2)
        self.reasons = [label(role="muted", wrap=True) for _ in range(verdict.MOST_REASONS)]
        self.second = label(role="muted", wrap=True)
        self.cautions = label(role="warn", wrap=True)
        self.wins = WinChart()
        self.lengths = LengthChart()
        self.records = (RecordChart(0), RecordChart(1))
        self._sides = (yielding(role="heading"), yielding(role="heading"))

        self._areas: list[QWidget] = []
        charts = row(spacing=10)
        title = yielding("Length of the battle", "heading")
        charts.addWidget(panel(column(title, self.lengths, grow=self.lengths, spacing=2), 12), 3)
        for name, chart in zip(self._sides, self.records, strict=True):
            area = scrolling(column(chart))
            self._areas.append(area)
            area.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            area.setAccessibleName(chart.accessibleName())
            charts.addWidget(panel(column(name, area, grow=area, spacing=2), 12), 4)
        self._charts = QWidget()
        self._charts.setLayout(charts)
        self._why = QWidget()
        why = column(label("Why", "heading"), *self.reasons, STRETCH, self.second, spacing=5)
        why.setContentsMargins(0, 4, 0, 0)
        self._why.setLayout(why)
        self._why.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        evidence = row(spacing=22)
        evidence.addWidget(self.wins, 11, Qt.AlignmentFlag.AlignTop)
        evidence.addWidget(self._why, 8)
        self.headline.setMinimumHeight(max((each.sizeHint().height() for each in buttons), default=0))
        top = row(self.headline, *buttons, grow=self.headline)
        summary = column(top, self.explanation, self.cautions, evidence, STRETCH, spacing=4)
        layout = column(panel(summary, 14), self._charts, grow=self._charts, spacing=10)
        for each in (charts, layout):
            each.setContentsMargins(0, 0, 0, 0)
        self.setLayout(layout)
        self._rows = (evidence, charts)

    def resizeEvent(self, event: QResizeEvent) -> None:
        """In a narrow window the charts stand one above another, or they would have no room for names."""
        stacked = self.width() < _ROOM_FOR_ROWS
        for each in self._rows:
            each.setDirection(
                QBoxLayout.Direction.TopToBottom if stacked else QBoxLayout.Direction.LeftToRight
            )
        for area in self._areas:
            area.setMinimumHeight(_STACKED_RECORDS if stacked else 0)

    def begin(self, results: Results) -> None:
        """Make ready for a new simulation."""
        self._say("Setting up the table…", "", sim_report.cautions(results.setup), charts=True)
        for name, side in zip(self._sides, results.setup.sides, strict=True):
            name.setText(" ".join(side.split()))
        for chart in (self.wins, self.lengths, *self.records):
            chart.colours = colours_of(results.setup.a, results.setup.b)
        self._draw(results)

    def show_results(self, results: Results) -> None:
        """Show the battles so far, of which there is at least one."""
        self.headline.setText(" ".join(verdict.headline(results.tally, results.setup.sides).split()))
        self.explanation.setText(verdict.judgement(results))
        for line, reason in zip_longest(self.reasons, verdict.reasons(results)):
            line.setText(wrappable(reason or ""))
        self.second.setText(wrappable(verdict.second_opinion(results)))
        set_role(self.second, "warn" if verdict.master_disagrees(results) else "muted")
        self._draw(results)

    def show_reason(self, headline: str, reason: str) -> None:
        """Show why there are no results."""
        self._say(headline, reason, [], charts=False)

    def _say(self, headline: str, explanation: str, cautions: list[str], charts: bool) -> None:
        self.headline.setText(headline)
        self.explanation.setText(explanation)
        self.cautions.setText(f"Note: {' '.join(cautions)}" if cautions else "")
        self.cautions.setVisible(bool(cautions))
        for line in (*self.reasons, self.second):
            line.clear()
        for part in (self.wins, self._why, self._charts):
            part.setVisible(charts)

    def _draw(self, results: Results) -> None:
        self.wins.show_results(results)
        self.lengths.show_tally(results.tally, results.setup.a.words.length)
        records = sim_report.records(results) if results.tally.battles else []
        for chart in self.records:
            chart.show_records(records)
