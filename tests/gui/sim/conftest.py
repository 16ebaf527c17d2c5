from dataclasses import replace

import pytest

from listbuilder.app.files import open_list
from listbuilder.app.registry import GAME_IDS
from listbuilder.app.samples import samples_of
from listbuilder.gui.kit.open_list import OpenList


@pytest.fixture
def sky_men():
    return OpenList(open_list("Sky-men").force)


@pytest.fixture
def lone(sky_men):
    """A list of one fighter, whose battles are quick even when interpreted."""
    force = sky_men.force
    return OpenList(force.with_roster(replace(force.roster, units=force.roster.units[:1])))


@pytest.fixture(params=GAME_IDS)
def any_game(request):
    """Each game's first sample, open."""
    return OpenList(open_list(samples_of(request.param)[0].path).force)


@pytest.fixture
def shown(qtbot):
    """Shows a widget until the test ends."""

    def show(widget):
        qtbot.addWidget(widget)
        widget.show()
        return widget

    return show


@pytest.fixture
def until(qtbot):
    """Waits for a condition, long enough for a busy machine to start workers."""
    return lambda condition: qtbot.waitUntil(lambda: bool(condition()), timeout=60_000)
