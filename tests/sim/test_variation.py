"""Random steps between lists, in every game."""

from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from listbuilder.app.files import sample_forces
from listbuilder.app.registry import GAME_IDS
from listbuilder.sim.variation import varied

every_game = pytest.mark.parametrize("game", GAME_IDS)


def walk(force, same_models, steps=25):
    rng, lists = Random(3), []
    for _ in range(steps):
        if roster := varied(force, same_models, rng):
            force = force.with_roster(roster)
            lists.append(force)
    assert len(lists) > steps / 2
    return lists


def kinds(force):
    return Counter(force.kind(miniature.unit) for miniature in force.miniatures)


@every_game
def test_a_walk_stays_legal_keeps_what_is_locked_and_reaches_other_kinds(game):
    start = sample_forces(game)[0]
    kept = replace(start.roster.units[0], locked=True)
    lists = walk(start.with_roster(start.roster.with_unit(kept)), False)
    assert all(force.verdict.legal and kept in force.roster.units for force in lists)
    assert any(kinds(force) != kinds(start) for force in lists)


@every_game
def test_with_the_same_models_kinds_and_counts_stay(game):
    start = sample_forces(game)[0]
    assert all(force.verdict.legal and kinds(force) == kinds(start) for force in walk(start, True))
