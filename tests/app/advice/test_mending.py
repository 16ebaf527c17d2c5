"""Make Legal on long lists, its preview, and the fixes that a message promises."""

from dataclasses import replace
from random import Random

import pytest

from listbuilder.app.advice.changes import changes
from listbuilder.app.advice.fixes import fair_share, fixes, make_legal
from listbuilder.app.advice.form_edits import option_edits, size
from listbuilder.app.files import open_list
from listbuilder.app.registry import GAME_IDS, force_of
from listbuilder.app.samples import samples_of
from listbuilder.core.roster import MOST_POINTS, Roster, Unit
from listbuilder.storage.limits import MOST_UNITS, too_many

STEPWISE = GAME_IDS[1:]


def sample(game):
    return open_list(samples_of(game)[0].path).force


def listing(game, *rows, **fields):
    units = (
        Unit(name, values, *rest, id=number) for number, (name, values, *rest) in enumerate(rows, 1)
    )  # fmt: skip
    return force_of(Roster(game, units=tuple(units), **fields))


def misspelt(force, rows):
    """So many rows, each with its kind mistyped, and points enough for all."""
    key, units = force.game.kind_key, (force.roster.units * rows)[:rows]
    typed = (
        replace(unit.with_values({key: force.kind(unit) + "x"}), id=number, count=1)
        for number, unit in enumerate(units, 1)
    )
    return force.with_roster(replace(force.roster, units=tuple(typed), points=MOST_POINTS))


@pytest.mark.parametrize("game", STEPWISE)
def test_the_rows_judged_grow_in_proportion_to_the_list(game, monkeypatch):
    force, judged = sample(game), []
    judge = type(force.lists).judge
    monkeypatch.setattr(
        type(force.lists),
        "judge",
        lambda lists, roster: judged.append(len(roster.units)) or judge(lists, roster),
    )
    work = []
    for rows in (100, 400):
        judged.clear()
        assert force.with_roster(make_legal(misspelt(force, rows)).roster).verdict.legal
        work.append(sum(judged))
    assert work[1] < 7 * work[0]  # The square would be 16 times.


@pytest.mark.parametrize("game", STEPWISE)
def test_progress_only_rises_and_the_watcher_can_stop_the_work(game):
    force, seen = misspelt(sample(game), 60), []
    make_legal(force, seen.append)
    assert seen == sorted(seen) and seen[0] >= 0 and seen[-1] <= 1 and len(set(seen)) > 10

    def stop(done):
        raise InterruptedError

    with pytest.raises(InterruptedError):
        make_legal(force, stop)


def test_a_full_list_is_not_mended_by_adding_a_row():
    troops = [(f"T{number}", {"type": "Trooper"}, 2) for number in range(MOST_UNITS)]
    force = listing("irregular-space", *troops, points=MOST_POINTS)
    assert [check.rule for check in force.verdict.problems] == ["leaders"]
    assert not any(too_many(fix.roster.units) for fix in fixes(force, force.verdict.problems[0]))
    mended = make_legal(force).roster
    assert not too_many(mended.units) and force.with_roster(mended).verdict.legal


@pytest.mark.parametrize("game", STEPWISE)
def test_a_point_or_two_over_costs_no_miniature(game):
    force = sample(game)
    over = force.with_roster(replace(force.roster, points=force.verdict.points - 2))
    assert size(make_legal(over).roster) == size(force.roster)


@pytest.mark.parametrize("game", GAME_IDS)
def test_random_damage_is_mended_and_the_preview_names_just_the_rows_that_change(game):
    rng, start = Random(game), sample(game)
    for rows in (6, 9, 30):
        units = (replace(rng.choice(start.roster.units), id=n, name=f"<{n}>") for n in range(1, rows + 1))
        force = start.with_roster(replace(start.roster, units=tuple(units)))
        for unit in rng.sample(force.roster.units, 3):
            force = force.with_roster(rng.choice(list(option_edits(force, [unit]))).roster)
        mended = make_legal(force).roster
        assert force.with_roster(mended).verdict.legal
        preview = " ".join(changes(force, mended))
        for unit in force.roster.units:
            assert (unit.name in preview) == (unit not in mended.units)


def test_the_preview_names_each_structure_erased_and_the_rest_of_the_plan_stays():
    plan = {
        "Lookout Tower": ["A9", "B9"],
        "Defensive Emplacement": ["A10", "B10", "C10", "D10"],
        "Trench": ["Z9"],
    }
    force = listing(
        "damned",
        ("Sappers", {"type": "Engineers"}, 2),
        values={"structures": plan},
        rules={"plan": {"supplies": 130}},
    )
    assert changes(force, make_legal(force).roster) == [
        "Map, B9: erase Lookout Tower",
        "Map: drop “Z9”, which it has no place for",
    ]


def test_spare_vehicles_are_removed_and_not_turned_into_troops():
    force = listing(
        "irregular-space",
        ("Boss", {"type": "Leader"}),
        ("Grunt", {"type": "Trooper"}, 4),
        *[("Tank", {"type": "Tank"})] * 4,
        points=2000,
        rules={"lists": {"vehicles": 2}},
    )
    assert changes(force, make_legal(force).roster) == ["Remove Tank (rows 5 and 6)"]


def test_the_preview_names_a_change_to_the_whole_list():
    force = listing("ssusr", values={"archetype": "Pirates"})
    assert changes(force, force.roster.with_values({"archetype": None})) == ["Archetype: Pirates → none"]


def fighter(kind, might, leader=False):
    return kind, {"class": kind, "might": might, "leader": leader}


@pytest.mark.parametrize(
    ("force", "fewer"),
    [
        (
            listing(
                "ssusr", fighter("Warrior", 2, True), (*fighter("Beast", 2), 3), (*fighter("Mech", 2), 3)
            ),
            1,
        ),
        (listing("ssusr", fighter("Warrior", 1, True), *[fighter("Beast", 1)] * 10), 1),
        (listing("ssusr", fighter("Warrior", 7, True), *[fighter("Beast", 5)] * 3), 1),
        (
            listing(
                "irregular-space", ("L", {"type": "Leader"}), *[("M", {"type": "Medic"})] * 5, points=900
            ),
            3,
        ),
        (listing("damned", *[("I", {"type": "Infantry"})] * 4, rules={"most_units": 2}), 2),
    ],
)
def test_a_message_that_says_remove_comes_with_a_button_that_does(force, fewer):
    (check,) = force.verdict.problems
    assert "remove" in check.message
    (removal, *_) = [fix for fix in fixes(force, check) if size(fix.roster) < size(force.roster)]
    assert "Remove" in removal.label
    assert size(removal.roster) == size(force.roster) - fewer
    assert force.with_roster(removal.roster).verdict.legal


def test_a_fix_says_which_of_two_rows_with_one_name_it_means():
    force = listing("ssusr", *(fighter("Soldier", might, might == 8) for might in (8, 7, 1, 5)))
    assert "Remove Soldier (row 3)" in [fix.label for fix in fixes(force, force.verdict.problems[0])]


def test_sharing_out_stays_legal_keeps_locks_and_the_order_of_might():
    rng, shared = Random(1), 0
    for _ in range(200):
        mights = [rng.randint(3, 5) for _ in range(rng.randint(3, 7))]
        rows = [fighter("Soldier", might, not number) for number, might in enumerate([*mights, 1])]
        force = listing("ssusr", *rows, points=sum(mights) + rng.randint(0, 1))
        force = force.with_roster(force.roster.with_unit(replace(force.roster.units[1], locked=True)))
        if fix := fair_share(force, [len(rows)]):
            shared += 1
            after = force.with_roster(fix.roster)
            assert after.verdict.legal and after.verdict.points == after.verdict.limit
            assert after.roster.units[1] == force.roster.units[1]
            *old, new = (unit.values["might"] for unit in after.roster.units)
            pairs = sorted(zip(mights[:1] + mights[2:], old[:1] + old[2:], strict=True))
            assert new > 1 and [now for _, now in pairs] == sorted(now for _, now in pairs)
    assert shared == 200
