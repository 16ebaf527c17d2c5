import csv
import io

import pytest

from listbuilder.app.exchange import exported
from listbuilder.app.files import open_list
from listbuilder.core.errors import ListbuilderError
from listbuilder.core.roster import Unit


def rows(force):
    return [(unit.name, unit.count, *unit.values.values()) for unit in force.roster.units]


@pytest.mark.parametrize(
    ("name", "names"),
    [
        ("pl-cp1250-excelEU.csv", ["Wódz", "Łowca", "Książę"]),
        ("de-mac_roman-excelEU.csv", ["Häuptling", "Jäger", "Großer Oger"]),
    ],
)
def test_a_file_in_a_code_page_keeps_its_names_and_gets_a_notice(data, name, names):
    opened = open_list(data / "sheets" / name)
    assert [unit.name for unit in opened.force.roster.units] == names
    assert opened.notices[0].startswith("The file is not UTF-8")


@pytest.mark.parametrize("suffix", ["xlsx", "xls", "ods"])
def test_a_workbook_is_read_as_its_cells(data, suffix):
    force = open_list(data / "sheets" / f"hill-tribe.{suffix}").force
    assert force.name == "Hill Tribe"
    assert rows(force) == [
        ("Wódz", 1, "Warrior", 5, True),
        ("Ogre", 1, "Monster", 6),
        ("Hunter", 3, "Soldier", 3),
    ]


@pytest.mark.parametrize(
    ("name", "cause"),
    [("two-lists.xlsx", "“List” and “Old” all hold units"), ("far-cell.xlsx", "1,000,000 cells")],
)
def test_a_workbook_that_cannot_be_read_says_why(data, name, cause):
    with pytest.raises(ListbuilderError, match=cause):
        open_list(data / "sheets" / name)


@pytest.mark.parametrize("suffix", ["xlsx", "xls", "ods"])
def test_a_workbook_that_is_cut_short_is_refused(data, refusal, suffix):
    content = (data / "sheets" / f"hill-tribe.{suffix}").read_bytes()
    assert "damaged" in refusal(content[: len(content) // 2], f"list.{suffix}").cause


def test_titles_over_groups_of_columns_are_no_part_of_the_list(data):
    force = open_list(data / "sheets" / "two-row-header.csv").force
    assert (force.roster.name, force.verdict.points, force.verdict.legal) == ("", 20, True)


def test_blank_rows_count_towards_no_limit(data, opened):
    assert rows(open_list(data / "sheets" / "blank.csv").force) == [("Chief", 1, "Warrior", 5)]
    blank = ",,\r\n" * 200_000
    assert len(opened(f"Name,Class,Might\n{blank}A,Mech,1\n{blank}", "list.csv").force.roster.units) == 1
    with pytest.raises(ListbuilderError, match="line 200002: Monstr"):
        opened(f"Name,Class,Might\n{blank}A,Monstr,1\n", "list.csv")


def test_a_column_filled_down_beside_our_facts_changes_none_of_them(data):
    force = open_list(data / "sheets" / "filled-column.csv").force
    assert (force.name, force.roster.notes, force.verdict.points) == (
        "Redcoat Column",
        "Our own infantry force.",
        325,
    )


def test_our_csv_as_excel_saved_it_in_one_column(data):
    force = open_list(data / "sheets" / "reg-onecol.csv").force
    assert (force.name, force.verdict.points, force.verdict.legal) == ("23rd Regiment", 195, True)


def through_excel(text):
    """Opened and saved where cells are divided by semicolons."""
    lines = list(csv.reader(io.StringIO(text, newline=""), delimiter=";"))
    width, stream = max(map(len, lines)), io.StringIO()
    csv.writer(stream, delimiter=";").writerows(line + [""] * (width - len(line)) for line in lines)
    return stream.getvalue()


@pytest.mark.parametrize(
    ("name", "notes"),
    [
        ("Chief", ""),
        ("Grok, the Mighty", ""),
        ("Chief", "axe, shield"),
        ("Al; Bo", "a; b"),
        ("Chief", 'a "big" axe\nand, more'),
    ],
)
def test_our_csv_survives_an_excel_whose_separator_is_a_semicolon(opened, name, notes):
    force = open_list("Sky-men").force
    force = force.with_roster(force.roster.adding(Unit(name, {"class": "Mech", "might": 2}, notes=notes)))
    assert opened(through_excel(exported(force, "csv").text), "list.csv").force.roster == force.roster


def test_cells_for_a_spreadsheet_are_divided_by_tabs(data):
    text = exported(open_list(data / "hill-tribe.yaml").force, "cells").text
    assert text.splitlines()[:2] == [
        "Name\tClass\tCount\tMight\tLeader\tPoints",
        "Chief\tWarrior\t1\t5\tyes\t5",
    ]
