from dataclasses import replace
from random import Random

import pytest

from listbuilder.core.game import THEMES
from listbuilder.games.irregular_space.figure import Figure

LEGAL = [{"type": "Leader"}, {"count": 2}]


def recruited(force, theme, seed, figures):
    rng = Random(seed)
    for _ in range(figures):
        force = force.with_roster(force.roster.adding(force.advice.recruit(force.roster, theme, rng)))
    return force


@pytest.mark.parametrize("theme", THEMES)
def test_recruits_make_a_legal_force_with_names_of_their_own(force, theme):
    for seed in range(8):
        grown = recruited(force(points=3000), theme, seed, 10)
        assert grown.verdict.problems == ()
        assert len({unit.name for unit in grown.roster.units}) == 10


def test_themes_differ_as_their_names_say(force):
    def mean(theme, measure):
        grown = recruited(force(points=9000), theme, 1, 20)
        return sum(measure(Figure(grown.rules.data, unit)) for unit in grown.roster.units) / 20

    assert 2 * mean("horde", lambda f: f.cost) < mean("elite", lambda f: f.cost)
    assert mean("melee", lambda f: f.stats["melee"]) > mean("gun line", lambda f: f.stats["melee"]) + 2
    assert mean("gun line", lambda f: f.gun.ranges[-1]) > mean("balanced", lambda f: f.gun.ranges[-1])


@pytest.mark.parametrize(
    "rows",
    [
        [*LEGAL, {"gun": "Sniper Rifle", "shoot": 1, "armour": 9}],
        [*LEGAL, {"type": "Tank", "mount": "Hover Bike", "weapon": "Sword"}],
        [*LEGAL, {"squad": "Alpha", "count": 4}, {"squad": "Alpha", "count": 4}],
        [{"count": 3}],
        [{}, {}, {}],
    ],
)
def test_a_repair_mends_the_force_and_loses_no_figure(force, rows):
    illegal = force(*rows, points=3000)
    [problem] = illegal.verdict.problems
    mended = illegal.with_roster(next(iter(illegal.advice.repairs(illegal.roster, problem))).roster)
    assert mended.verdict.legal
    assert len(mended.miniatures) == len(illegal.miniatures)
    locked = replace(illegal.roster, units=tuple(replace(unit, locked=True) for unit in illegal.roster.units))
    assert list(illegal.advice.repairs(locked, problem)) == []
