import pytest

from listbuilder.app.files import open_list
from listbuilder.app.registry import force_of
from listbuilder.app.samples import samples_of
from listbuilder.core.roster import Roster, Unit
from listbuilder.tabletop.dice import Dice


@pytest.fixture
def force():
    """Makes a force from rows of values, each a Trooper unless it says otherwise."""

    def make(*rows, points=None, **rules):
        roster = Roster("irregular-space", points=points, rules=rules)
        for row in rows:
            values = {"type": "Trooper", **row}
            name, count = values.pop("name", ""), values.pop("count", 1)
            roster = roster.adding(Unit(name, values, count))
        return force_of(roster)

    return make


@pytest.fixture
def samples():
    """The shipped forces."""
    return [open_list(sample.path).force for sample in samples_of("irregular-space")]


@pytest.fixture
def scene(force):
    """Stages a battle on an empty table, with scripted rolls. Each row has an `at`, its place."""

    def stage(first, second, rolls=(), features=(), scenario="pitched", bots=("rush", "rush"), **rules):
        a, b = (
            force(*({k: v for k, v in row.items() if k != "at"} for row in rows), **rules)
            for rows in (first, second)
        )
        battle = a.play.matchup(a.roster, b.roster, bots, {"scenario": scenario}).prepare()
        battle.start(Dice(script=rolls), None, terrain=list(features))
        table = battle.table
        for fighter, row in zip(table.fighters, [*first, *second], strict=True):
            table.place(fighter, *map(float, row["at"]))
        for fighter in table.fighters:
            battle.actions.lock(fighter)
        return battle, *table.fighters

    return stage
