"""Fixing and finishing, in every game."""

from dataclasses import replace
from random import Random

import pytest

from listbuilder.app.advice.differences import differences
from listbuilder.app.advice.finish import finish, random_force
from listbuilder.app.advice.fixes import fixes, make_legal
from listbuilder.app.files import open_list
from listbuilder.app.registry import GAME_IDS, force_of, new_force
from listbuilder.app.samples import samples_of
from listbuilder.app.simulation import Setup
from listbuilder.core.errors import ListbuilderError
from listbuilder.core.game import THEMES
from listbuilder.core.roster import Unit


@pytest.fixture(params=GAME_IDS)
def sample(request):
    return open_list(samples_of(request.param)[0].path).force


def with_units(force, units):
    return force.with_roster(replace(force.roster, units=tuple(units)))


def over_points(force):
    return force.with_roster(replace(force.roster, points=force.verdict.points * 9 // 10))


def tripled(force):
    return with_units(force, (replace(unit, count=unit.count * 3) for unit in force.roster.units))


def emptied(force):
    return with_units(force, ())


def misspelt(force):
    unit = force.roster.units[1]
    typo = unit.with_values({force.game.kind_key: force.kind(unit) + "x"})
    return force.with_roster(force.roster.with_unit(typo))


def banned(force):
    return force_of(replace(force.roster, rules={"banned": [force.kind(force.roster.units[-1])]}))


@pytest.mark.parametrize("spoil", [over_points, tripled, emptied, misspelt, banned])
def test_a_spoilt_list_gets_true_fixes_and_is_made_legal(sample, spoil):
    force = spoil(sample)
    broken = {check.rule for check in force.verdict.problems}
    offered = [(check, fix) for check in force.verdict.problems for fix in fixes(force, check)]
    assert offered
    for check, fix in offered:
        assert {c.rule for c in force.with_roster(fix.roster).verdict.problems} <= broken - {check.rule}
    mended = force.with_roster(make_legal(force).roster).verdict
    assert mended.legal
    assert spoil is emptied or mended.points >= 0.7 * sample.verdict.points


def test_an_enormous_list_is_made_legal(sample):
    units = [replace(unit, id=number) for number, unit in enumerate((sample.roster.units * 40)[:60], 1)]
    mended = sample.with_roster(make_legal(with_units(sample, units)).roster).verdict
    assert mended.legal
    assert mended.points >= 0.7 * mended.limit


def test_a_misspelt_kind_is_respelt(sample):
    assert make_legal(misspelt(sample)).roster == sample.roster


def test_a_legal_list_is_left_alone(sample):
    assert make_legal(sample).roster is sample.roster
    assert fixes(sample, sample.verdict.checks[0]) == []


def test_locked_units_are_never_touched(sample):
    first, *rest = sample.roster.units
    force = over_points(with_units(sample, [first := replace(first, locked=True), *rest]))
    offered = [make_legal(force), *fixes(force, force.verdict.problems[0])]
    assert len(offered) > 1
    assert all(first in fix.roster.units for fix in offered)


def test_a_list_that_is_all_locked_says_to_unlock(sample):
    force = over_points(with_units(sample, (replace(unit, locked=True) for unit in sample.roster.units)))
    with pytest.raises(ListbuilderError, match="unlock"):
        make_legal(force)


def test_finishing_keeps_what_is_locked_and_spends_the_points(sample):
    kept = replace(sample.roster.units[0], locked=True)
    done = finish(with_units(sample, [kept]), "balanced", Random(1))
    assert done.verdict.legal
    assert kept in done.roster.units
    assert done.verdict.points >= 0.95 * done.verdict.limit


@pytest.mark.parametrize("theme", THEMES)
def test_a_random_force_is_legal_named_full_and_can_fight_the_list(sample, theme):
    made = random_force(sample, theme, Random(THEMES.index(theme)))
    assert made.verdict.legal
    assert (made.rules, made.verdict.limit) == (sample.rules, sample.verdict.limit)
    assert made.verdict.points >= 0.9 * made.verdict.limit
    assert made.roster.name
    assert all(unit.name for unit in made.roster.units)
    assert all(Setup(sample, made, 1).matchup.names)


def test_one_seed_gives_one_random_force(sample):
    one, same, other = (random_force(sample, "elite", Random(seed)).roster for seed in (1, 1, 2))
    assert one == same != other


def test_points_too_few_for_any_list_are_an_error():
    force = new_force()
    with pytest.raises(ListbuilderError, match="raise the points limit"):
        random_force(force.with_roster(replace(force.roster, points=2)), "horde", Random(1))


def test_differences_name_each_change_once(data):
    force = open_list(data / "hill-tribe.yaml").force
    chief, ogre, hunters = force.roster.units
    after = (
        chief.with_values({"leader": None, "class": "Berserker"}),
        replace(hunters, count=2),
        replace(hunters.with_values({"might": 4, "leader": True}), count=1),
        Unit("Wolf", {"class": "Beast", "might": 1}, 2),
    )
    assert differences(force, with_units(force, after).roster) == [
        "One Hunter: Might 3 → 4, becomes leader",
        "Chief: Warrior → Berserker, no longer leader",
        "Remove Ogre",
        "Add 2 × Wolf (Beast, Might 1)",
    ]
    assert differences(force, with_units(force, (hunters, ogre, chief)).roster) == []
