"""The `campaign` command and its file."""

import json

import pytest

from listbuilder.app.club.book import last_good_version, new_book, open_book
from listbuilder.app.club.careers import next_list
from listbuilder.app.club.league_file import Kind, league_text
from listbuilder.core.errors import ListbuilderError

WINTER = """\
format: 1
file: campaign
name: Winter league
game: ssusr
pairing: swiss
players: [{name: North}, {name: South}, {name: East}]
results:
  - {round: 1, a: North, b: South, winner: North}
  - {round: 1, a: East}
"""


@pytest.fixture
def path(tmp_path):
    path = tmp_path / "winter.yaml"
    path.write_text(WINTER)
    return path


def test_it_gives_the_standings_and_the_next_round(command, path):
    status, out, err = command("campaign", path, "--json")
    keys = ("player", "played", "wins", "draws", "losses", "points")
    lines = [("North", 1, 1, 0, 0, 3), ("East", 1, 1, 0, 0, 3), ("South", 1, 0, 0, 1, 0)]
    table = [dict(zip(keys, line, strict=True)) for line in lines]
    assert (status, err) == (0, "")
    assert json.loads(out) == {"standings": table, "next": [["North", "East"], ["South", None]]}
    assert "Table 1: North v East\nBye: South" in command("campaign", path)[1]


def test_a_file_as_people_type_it_gives_the_same(command, path):
    clean = command("campaign", path, "--json")
    typed = WINTER.replace("[{name: North}, {name: South}, {name: East}]", "[North, South, East]")
    typed = (
        typed.replace("winner: North", "Winner: NORTH")
        .replace("a: East", "a: east, b: ")
        .replace("swiss", "Swiss")
    )
    path.write_bytes(typed.replace("\n", "\r\n").encode("utf-16"))
    assert command("campaign", path, "--json")[:2] == clean[:2]


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("b: South", "b: Suoth", "line 8: there is no player “Suoth” (did you mean South?)"),
        ("winner: North", "winner: East", "line 8: winner must be “North”, “South” or draw, not “East”"),
        (", winner: North", "", "line 8: winner must be"),
        ("b: South", "b: North", "line 8: “North” cannot be both"),
        ("a: East", "a: East, winner: draw", "line 9: a result with no “b” is a bye"),
        ("round: 1, a: East", "round: 0, a: East", "line 9: results.round must be 1 or more"),
        ("{name: East}]", "{name: north}]", "line 6: there are two players called “north”"),
        ("{name: East}]", "{name: East, list: {units: [{class: Beast}]}}]", "line 6: might is missing"),
        ("{name: East}]", ", ".join(map(str, range(63))) + "]", "line 6: 65 players is over the limit of 64"),
        ("swiss", "knockout", "line 5: pairing: use swiss or round-robin"),
        ("ssusr", "chess", "line 4: there is no game “chess”"),
        ("format: 1", "format: 2", "line 1: this file has format 2, from a newer Listbuilder"),
        ("a: East}\n", "a: Ea", "this is not valid YAML"),
    ],
)
def test_a_fault_gets_its_line_and_cause(command, path, old, new, said):
    path.write_text(WINTER.replace(old, new))
    status, out, err = command("campaign", path)
    assert (status, out) == (2, "")
    assert "winter.yaml, line " in err
    assert said in err


def test_a_league_is_no_list(command, path):
    assert "this is a league" in "".join(command("check", path)[1:])


def test_unknown_keys_are_told_of_and_survive_a_save(path):
    path.write_text(WINTER.replace("a: East", "a: East, tabel: 4") + "venue: The Crown\n")
    book = open_book(path)
    assert "Line 9: the key “tabel”" in " ".join(book.notices)
    book.change(book.league.joining("West"))
    assert all(kept in path.read_text() for kept in ("tabel: 4", "venue: The Crown"))


def test_each_change_is_saved_and_versioned_and_a_damaged_file_has_a_way_back(path):
    book = open_book(path)
    book.change(book.league.renaming("North", "No: 1"))
    book.change(book.league.joining("007"))
    assert open_book(path).league == book.league
    book.undo()
    path.write_text(path.read_text()[:90] + "[")
    _, league = last_good_version(path, Kind.LEAGUE)
    assert [player.name for player in new_book(path, league).league.players] == [
        "No: 1",
        "South",
        "East",
        "007",
    ]


def test_a_change_by_another_program_is_not_overwritten(path):
    book = open_book(path)
    path.write_text(WINTER.replace("winner: North", "winner: draw"))
    with pytest.raises(ListbuilderError, match="changed outside this window"):
        book.change(book.league.joining("West"))
    book.change(book.league.joining("West"))
    assert "winner: draw" in path.read_text()


@pytest.mark.parametrize("kind", Kind)
def test_the_files_of_format_1_open_whole(data, kind):
    path = data / "formats" / f"{kind}-1.yaml"
    book = open_book(path, kind)
    assert (league_text(book.league, kind), book.notices) == (path.read_text(encoding="utf-8"), [])
    if kind is Kind.LEAGUE:
        assert any(unit.career.kills for unit in next_list(book.league, "North")[0].roster.units)
