"""The reason given for each change of a stronger list."""

import pytest

from listbuilder.app.advice.differences import changes_to
from listbuilder.app.advice.reasons import reason_for
from listbuilder.app.advice.tune import tune
from listbuilder.app.files import open_list
from listbuilder.app.registry import force_of
from listbuilder.core.roster import Roster, Unit
from listbuilder.sim.batches import Tally


def fought(*rows):
    """A warband and 100 battles, from rows of name, Might, count, and each one's kills and survivals."""
    units = tuple(Unit(r[0], {"class": "Soldier", "might": r[1]}, r[2], id=i) for i, r in enumerate(rows))
    kills, survived = (tuple(row[column] for row in rows for _ in range(row[2])) for column in (3, 4))
    return force_of(Roster("ssusr", units=units)), Tally(100, 50, 0, kills, survived)


def test_each_change_is_explained_by_its_own_miniatures():
    before = fought(("Ann", 3, 1, 50, 20), ("Bo", 3, 2, 40, 50), ("Cy", 4, 1, 10, 10), ("Di", 2, 1, 0, 50))
    after = fought(("Ed", 2, 1, 70, 60), ("Ann", 7, 1, 150, 70), ("Bo", 1, 2, 38, 40), ("Di", 3, 1, 0, 62))
    said = {c.text: reason_for(c, before, after) for c in changes_to(before[0], after[0].roster)}
    assert said == {
        "Ann: Might 3 → 7": "For 4 more points, makes 1.5 kills a battle, up from 0.5, "
        "and survives 70% of battles, up from 20%.",
        "2 × Bo: Might 3 → 1": "Frees 4 points, and each kills as many as before.",
        "Di: Might 2 → 3": "For 1 more point, no gain of its own shows: it helps the others, or does little.",
        "Remove Cy": "Frees 4 points: made 0.1 kills a battle and survived 10% of battles.",
        "Add Ed (Soldier, Might 2)": "For 2 points, makes 0.7 kills a battle and survives 60% of battles.",
    }


def test_a_real_search_has_a_record_of_each_of_its_own_miniatures():
    three = fought(("Ann", 2, 1, 0, 0), ("Bo", 2, 2, 0, 0))[0]
    tuning = tune(three, [three, open_list("Windblade Elves").force], 100, 1)
    for finalist in tuning.found.finalists:
        assert len(finalist.tally.kills) == len(three.with_roster(finalist.roster).miniatures)
        assert len(tuning.reasons(finalist)) == len(tuning.changes(finalist)) > 0


@pytest.mark.parametrize("enough", [True, False])
def test_evening_out_keeps_the_leader_and_takes_other_classes_only_if_it_must(data, loaded_pool, enough):
    tribe = open_list(data / "hill-tribe.yaml").force

    def kinds(roster):
        return sorted(each.unit.values["class"] for each in tribe.with_roster(roster).miniatures)

    def chance(roster):
        cheaper = sum(unit.values["might"] * unit.count for unit in roster.units) < 20
        return 0.5 if kinds(roster) != kinds(tribe.roster) or (enough and cheaper) else 0.8

    loaded_pool(chance)
    best = tune(tribe, [tribe], 20_000, 1, even=True).best
    assert chance(best) == 0.5
    assert (kinds(best) == kinds(tribe.roster)) == enough
    leader = next(unit for unit in tribe.roster.units if unit.values.get("leader"))
    assert leader in [unit.with_values({"might": leader.values["might"]}) for unit in best.units]
