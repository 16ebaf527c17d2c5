import pytest
from PySide6.QtCore import Qt

from listbuilder.gui.kit import prompts


@pytest.fixture(autouse=True)
def quick_forecast(monkeypatch):
    """Quick Sim says 64%, with no workers to start."""
    monkeypatch.setattr("listbuilder.app.club.records.forecasts", lambda setup, cancelled: iter([0.64]))


@pytest.fixture
def opened(qtbot, monkeypatch):
    """Chooses a menu's command, and returns the window that it shows."""
    shown = []

    def run(dialog):
        shown.append(dialog)
        dialog.show()
        return False

    monkeypatch.setattr(prompts, "run", run)

    def opened(window, command):
        window.commands[command].trigger()
        return shown[-1]

    return opened


@pytest.fixture
def click(qtbot):
    def click(widget):
        assert widget.isVisible()
        assert widget.isEnabled()
        qtbot.mouseClick(widget, Qt.MouseButton.LeftButton)

    return click
