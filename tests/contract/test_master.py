from dataclasses import replace

import pytest

from listbuilder.app import registry
from listbuilder.app.files import sample_forces
from listbuilder.tabletop.dice import Dice
from listbuilder.tabletop.replay import Replay


def opening(game, bots, length):
    """The log of a battle's first turns, between the first three units of two samples."""
    forces = sample_forces(game)
    a, b = (replace(force.roster, units=force.roster.units[:3]) for force in (forces[0], forces[-1]))
    battle, replay = forces[0].play.matchup(a, b, bots, {}).prepare(), Replay()
    battle.start(Dice(2), replay)
    while battle.length() < length and battle.outcome() is None:
        battle.step()
    return replay.lines()


@pytest.mark.parametrize("game", registry.GAME_IDS)
def test_one_seed_gives_the_master_one_battle(game):
    log = opening(game, ("master", "master"), 2)
    assert len(log) > 4
    assert opening(game, ("master", "master"), 2) == log


@pytest.mark.parametrize("game", registry.GAME_IDS)
def test_bold_and_patient_play_differently(game):
    assert opening(game, ("bold", "bold"), 400) != opening(game, ("patient", "patient"), 400)
