import csv
import io
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from listbuilder.app.exchange import KINDS, exported
from listbuilder.app.files import open_list, plain_text
from listbuilder.app.importing import read_pasted
from listbuilder.app.registry import GAME_IDS, force_of
from listbuilder.app.samples import samples_of
from listbuilder.core.roster import Photo, Roster, Unit

AWKWARD = [
    *(
        "=1+1",
        "+44",
        "-x",
        "@me",
        "'tis",
        "007",
        "No",
        "3",
        "Two Face",
        "a Bob",
        "x3",
        "Leader",
        "Warrior",
        "Total",
    ),
    *(
        "Chief (Leader)",
        "Game: damned",
        "Notes",
        "a, class, b",
        "a|b",
        "**b**",
        "# one",
        "{a: b}",
        "a\\",
        'a"b',
    ),
    *(
        " a ",
        "a\nb",
        "a\tb",
        "a;=1",
        "LB1-eNp",
        "units: [",
        "20 pts",
        "<b>&amp;",
        "👨‍🔧",
        "a\u00a0b",
        "and",
        "(a",
        "",
    ),
    *(
        "Archers 3x",
        "~~a~~",
        "// a",
        "[3:15 PM]",
        "Thanks,",
        "maybe",
        "General",
        "HMG",
        "> a",
        "Sent from my phone",
    ),
]
texts = st.sampled_from(AWKWARD) | st.text(max_size=12)


def warband(name, notes="", extra=None):
    values = {"class": "Warrior", "might": 5} | ({"base": extra} if extra else {})
    units = (Unit(name, values, 2, notes, locked=bool(notes)), Unit(name, {"class": "Mech", "might": 1}))
    return force_of(Roster("ssusr", name=name, player=notes, notes=notes, units=units))


def assert_reads_back(force, kind):
    typed = read_pasted(exported(force, kind).text)
    assert (typed.force.roster, typed.doubts, typed.notices) == (force.roster, [], ())


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("game", GAME_IDS)
def test_samples_read_back(game, kind):
    for sample in samples_of(game)[:3]:
        assert_reads_back(open_list(sample.path).force, kind)


@pytest.mark.parametrize("kind", KINDS)
def test_awkward_names_read_back(kind):
    for name in AWKWARD:
        assert_reads_back(warband(name, name), kind)


@settings(max_examples=40)
@given(texts, texts, texts, st.sampled_from(list(KINDS)))
def test_any_text_reads_back(name, notes, extra, kind):
    assert_reads_back(warband(name, notes, extra), kind)


@pytest.mark.parametrize("kind", KINDS)
def test_house_rules_unknown_things_and_empty_lists_read_back(kind):
    rules = {"banned": ["Mech"], "classes": {"Witch": {"tier": "Rare", "move": 3}}}
    units = (
        Unit("A", {"class": "Witch", "might": 2}),
        Unit("B", {"class": "Blob", "might": 1, "leader": True}),
    )
    roster = Roster("ssusr", "2024-07", units=units, rules=rules, values={"club": {"table": [1, 2]}})
    assert_reads_back(force_of(roster), kind)
    assert_reads_back(force_of(replace(roster, units=())), kind)


@pytest.mark.parametrize("game", GAME_IDS)
def test_the_text_of_a_rosters_qr_code_reads_back(game):
    force = open_list(samples_of(game)[0].path).force
    assert read_pasted(plain_text(force).replace(": ", " = ")).complete().force.roster == force.roster


def test_plain_text_is_in_a_players_words(data):
    assert plain_text(open_list(data / "hill-tribe.yaml").force).splitlines() == [
        *("Hill Tribe", "Game: S.S.U.S.R.", "Edition: 2025-06", "Points: 20", ""),
        *("Chief: Warrior, Might 5, Leader", "Ogre: Monster, Might 6", "3 x Hunter: Soldier, Might 3", ""),
        "Total: 20 of 20 points. Legal.",
    ]


@pytest.mark.parametrize("name", ["=1+1", "+1", "-1", "@SUM(A1)", "\t=1", " =1", "a;=1"])
@pytest.mark.parametrize("delimiter", ",;")
def test_no_csv_cell_is_a_formula(name, delimiter):
    text = exported(warband(name, name), "csv").text
    cells = [cell for row in csv.reader(io.StringIO(text), delimiter=delimiter) for cell in row]
    assert not [cell for cell in cells if cell.strip().startswith(("=", "+", "-", "@"))]


@pytest.mark.parametrize("kind", KINDS)
def test_photos_are_left_out_and_that_is_said(kind, jpeg):
    bare = warband("Chief")
    units = (replace(bare.roster.units[0], photo=Photo(jpeg())), bare.roster.units[1])
    result = exported(bare.with_roster(replace(bare.roster, units=units)), kind)
    assert (result.text, exported(bare, kind).left_out) == (exported(bare, kind).text, "")
    assert result.left_out.startswith("1 photo is left out")
