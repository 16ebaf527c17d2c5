import json
from pathlib import Path

import pytest

from listbuilder.app.event import read_entry
from listbuilder.app.files import open_list
from listbuilder.app.importing import games_of, read_pasted, texts_in
from listbuilder.app.registry import force_of, rulebook
from listbuilder.core.roster import Roster, Unit

PASTED = Path(__file__).parents[2] / "data" / "pasted"
EXPECTED = json.loads((PASTED / "expected.json").read_text(encoding="utf-8"))
ASKED = {"figures-as-count.txt", "fubar-blog-wording.txt", "row-number-as-count.csv", "weapon-multiplier.txt"}


def units(force):
    return [
        {"kind": force.kind(unit), "count": unit.count}
        | {k: v for k, v in unit.values.items() if k in ("might", "leader")}
        for unit in force.roster.units
    ]


def text_of(name):
    (content,) = texts_in(PASTED / name).values()
    return content.text


@pytest.mark.parametrize("name", sorted(EXPECTED.keys() - ASKED))
def test_a_case_is_read_rightly_by_the_window_and_the_event_checker(name):
    expected, text = EXPECTED[name], text_of(name)
    typed = read_pasted(text, *games_of(text)[:1])
    assert (typed.force.game.id, units(typed.force), typed.doubts) == (
        expected["game"],
        expected["units"],
        [],
    )
    assert typed.force.verdict.limit == typed.force.rules.data.points
    assert typed.force.roster.notes == ""
    assert read_entry(PASTED / name).force.roster == typed.force.roster


@pytest.mark.parametrize("name", sorted(ASKED))
def test_an_unclear_case_is_asked_about_and_its_first_choices_are_right(name):
    expected, text = EXPECTED[name], text_of(name)
    doubts = read_pasted(text, expected["game"]).doubts
    assert expected["may_ask"]
    assert read_entry(PASTED / name, expected["game"]).error.line == doubts[0].number
    typed = read_pasted(text, expected["game"], answers={doubt.key: doubt.readings[0] for doubt in doubts})
    assert (units(typed.force), typed.doubts) == (expected["units"], [])


def test_a_command_names_the_line_and_the_readings(command):
    status, _, errors = command("check", PASTED / "figures-as-count.txt")
    assert status == 2
    assert errors.endswith(
        "line 2: does the 12 count figures or whole units? It can be read as "
        '“1 x "Fusiliers": Infantry Section, Green, Figures 12” or '
        '“12 x "Fusiliers": Infantry Section, Green, Figures 8”.\n'
    )


def test_a_closing_total_does_not_make_an_illegal_list_legal(command, tmp_path):
    text = text_of("total-as-limit.txt").replace("18x", "21x").replace("209", "210")
    (tmp_path / "list.txt").write_text(text, encoding="utf-8")
    status, output, _ = command("check", tmp_path / "list.txt")
    assert (status, "210 of 200 points" in output) == (1, True)


@pytest.mark.parametrize("suffix", ["txt", "md", "csv"])
@pytest.mark.parametrize(
    ("name", "rows", "then"),
    [
        ("damned-23rd-regiment", 7, 200),
        ("fubar-vsf-martian-vanguard", 3, 494),
        ("irregular-space-iron-column", 5, 298),
    ],
)
def test_an_export_at_the_first_releases_prices_opens_whole_and_is_priced_afresh(
    data, name, rows, then, suffix
):
    opened = open_list(data / "formats" / "exports-1" / f"{name}.{suffix}")
    assert len(opened.force.roster.units) == rows
    assert opened.force.roster.rules == {}
    assert opened.force.verdict.points != then
    assert f"came to {then} points. It now costs {opened.force.verdict.points}." in " ".join(opened.notices)


def test_what_is_left_out_is_said():
    assert read_entry(PASTED / "struck-out-counted.txt").notices == (
        "Left out: line 1 (a comment) and line 4 (a comment).",
    )


def test_a_list_that_fits_two_games_is_asked_about(refusal):
    assert "FUBAR VSF or Irregular Space?" in refusal("2 x Walker", "list.txt").cause


def test_one_answer_settles_the_lines_that_are_written_alike():
    text = "1 Commander\n2 Infantry\n3 Cannon"
    doubt = read_pasted(text, "damned").doubts[0]
    for reading, counts in zip(doubt.readings, ([1, 2, 3], [1, 1, 1]), strict=True):
        typed = read_pasted(text, "damned", answers={doubt.key: reading})
        assert [unit.count for unit in typed.force.roster.units] == counts


@pytest.mark.parametrize("game", ["damned", "fubar-vsf", "irregular-space"])
def test_the_earlier_prices_are_those_that_the_first_release_charged(data, game):
    charged = json.loads((data / "formats" / "prices-1.json").read_text(encoding="utf-8"))[game]
    then = force_of(Roster(game, rules=rulebook(game).earlier_prices[0]))
    assert [[values, then.lists.cost(Unit(values=values))] for values, _ in charged] == charged


def test_a_total_that_some_lines_reach_at_earlier_prices_leaves_no_other_out():
    rows = [("Dead Riflemen", 1), ("Dead Riflemen", 1), ("Ghouls", 4), ("Wraiths", 1), ("Zombies", 1)]
    rows += [
        ("Dead Riflemen", 3),
        ("Zombies", 2),
        ("Zombies", 3),
        ("Ghouls", 1),
        ("Zombies", 6),
        ("Zombies", 4),
    ]
    price = {"Dead Riflemen": 6, "Ghouls": 8, "Wraiths": 11, "Zombies": 4}
    new = "".join(f"+ Undead +\n- {count}x {kind} = {count * price[kind]}\n" for kind, count in rows)
    old = "".join(f"## {kind}\n• {kind} ×{count}\n" for kind, count in rows)
    new = "Hi Odile,\n\nHere is my list for Saturday:\n\n" + new
    header = "Sent from my phone\n\n-----Original Message-----\nFrom: Pim\nSent: 3 March"
    typed = read_pasted(f"{new}145/200\n\n{header}\n\n{old}", "damned")
    assert typed.doubts or len(typed.force.roster.units) == len(rows)
