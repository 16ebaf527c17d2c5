from types import SimpleNamespace

import pytest

from listbuilder.app.simulation import Results
from listbuilder.gui.sim import streaming
from listbuilder.sim.batches import Tally


@pytest.mark.parametrize(("seconds_each", "drawn"), [(0.001, [40]), (0.2, [4, 40, 80])])
def test_the_first_telling_result_is_drawn_at_once_and_earlier_ones_only_in_a_slow_run(
    monkeypatch, seconds_each, drawn
):
    clock, reports = SimpleNamespace(now=0.0), []

    def simulate(*_):
        for battles in (2, 4, 40, 80):
            clock.now += seconds_each
            yield Results(None, 80, Tally(battles=battles, wins=battles // 2))

    monkeypatch.setattr(streaming, "simulate", simulate)
    monkeypatch.setattr(streaming, "time", SimpleNamespace(monotonic=lambda: clock.now))
    last = streaming.stream(SimpleNamespace(cancelled=bool, report=reports.append), None, 80)
    assert [results.tally.battles for results in reports] == drawn
    assert last.tally.battles == 80
