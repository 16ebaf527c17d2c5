import pytest
from hypothesis import given
from hypothesis import strategies as st

from listbuilder.core.roster import Roster, Unit, miniatures
from listbuilder.core.words import counted, inches, percent


def roster_of(*rows):
    roster = Roster("any")
    for name, count in rows:
        roster = roster.adding(Unit(name, {"class": "Warrior"}, count))
    return roster


def test_repeated_names_are_numbered_and_the_nameless_take_their_kind():
    found = miniatures(roster_of(("Chief", 1), ("Hunter", 2), ("", 1), ("Hunter", 1)), "class")
    assert [each.name for each in found] == ["Chief", "Hunter 1", "Hunter 2", "Warrior", "Hunter 3"]
    assert [each.number for each in found] == [1, 2, 3, 4, 5]


@given(st.lists(st.tuples(st.sampled_from(["A", "A 1", "A 2", "A 1 1", ""]), st.integers(1, 3))))
def test_no_two_miniatures_share_a_name(rows):
    names = [each.name for each in miniatures(roster_of(*rows), "class")]
    assert len(set(names)) == sum(count for _, count in rows)


@pytest.mark.parametrize(("row", "order"), [(-1, "BAC"), (0, "BAC"), (2, "ACB"), (9, "ACB")])
def test_moving_keeps_every_unit_and_its_id(row, order):
    moved = roster_of(("A", 1), ("B", 1), ("C", 1)).moving(2, row)
    assert "".join(unit.name for unit in moved.units) == order
    assert moved.unit(2).name == "B"


def test_figures_read_as_players_write_them():
    assert [inches(0.5), inches(1.5), inches(12.0)] == ['½"', '1½"', '12"']
    assert [percent(0), percent(1 / 216), percent(215 / 216), percent(1)] == ["0%", "<1%", ">99%", "100%"]
    assert [counted(1, "class"), counted(2, "class")] == ["1 class", "2 classes"]
