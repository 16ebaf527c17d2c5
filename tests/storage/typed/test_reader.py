import pytest
from hypothesis import given
from hypothesis import strategies as st

from listbuilder.app.files import open_list, read_unit
from listbuilder.app.importing import games_of, read_pasted
from listbuilder.app.registry import GAME_IDS, new_force
from listbuilder.core.errors import ListbuilderError
from listbuilder.storage.typed.phrases import choices

HILL_TRIBE = [("Warrior", 5, True), ("Monster", 6, False), *[("Soldier", 3, False)] * 3]


def fighters(force):
    values = (miniature.unit.values for miniature in force.miniatures)
    return [(each["class"], each["might"], each.get("leader", False)) for each in values]


def offered(typed):
    return [(doubt.number, choices(typed.force, doubt.readings)) for doubt in typed.doubts]


@pytest.mark.parametrize("name", ["chat.txt", "prose.txt", "spreadsheet.csv", "table.md"])
def test_each_typed_case_is_the_hill_tribe(data, name):
    opened = open_list(data / "typed" / name)
    assert (opened.force.name, fighters(opened.force), opened.path) == ("Hill Tribe", HILL_TRIBE, None)


def test_odd_lines_are_reported_by_number_with_a_suggestion(data):
    typed = read_pasted((data / "typed" / "needs-asking.txt").read_text())
    assert offered(typed) == [(3, ['1 x "Ogre": Monster, Might 6']), (4, [])]
    assert typed.doubts[0].doubt == "Monstr: did you mean Monster?"


@pytest.mark.parametrize(
    "text",
    [
        "Warrior M5 leader, Monster M6, 3 Soldiers M3",
        "Warrior 5 (leader); Monster 6; 3x Soldier 3",
        "A CHIEF (WARRIOR M5, LEADER), AN OGRE (MONSTER M6) AND THREE HUNTSMEN (SOLDIERS M3).",
        "The Hill Tribe had: a Chief (Warrior M5, leader), an Ogre (Monster M6), and 3 Men (Soldiers M3).",
        "The Hill Tribe had a Chief (Warrior M5, leader), an Ogre (Monster M6) and 3 Men (Soldiers M3).",
        "A Chief (Warrior M5,\nleader), an Ogre\n(Monster M6) and three\nHuntsmen (Soldiers M3).",
        "1. Chief - Warrior - Might five - Leader\n2. Ogre - Monster - Might: 6\n3) Man x3 - Soldier - M 3",
        "• “Chief” Warrior\u00a0M5 (Leader)\r• ‘Ogre’ Monster\u202fM6\r• 3× Ｓｏｌｄｉｅｒ Ｍ３\u200b",
        "Leader: Chief, Warrior 5\nM6 Monster\nx3 Soldier (3)",
        "Chief: Warrior M5\nOgre: Monster M6\nHunters: 3 Soldiers, M3 each\nLeader: Chief",
        "# Us\n## Basic\n* **Chief** (*Warrior* M5, leader) [5 pts]\nRare:\n- Monster M6\n- Soldier M3 x 3",
        "Name: Chief, Class: Warrior, Might: 5, Leader: yes\nMonster, Might=6, Leader: no\nSoldier 3 qty 3",
        "1\tChief\tWarrior\t5\tx\n1\tOgre\tMonster\t6\t\n3\tHunter\tSoldier\t3\t",
        '"Chief","Warrior","5","leader"\n"Ogre","Monster","6"\n"3","Hunter","Soldier","3"',
        "> Chief, Warrior, M5, leader\n> Og, Monster, M6\n> Soldier 1, Soldier, M3\n> a pair of Soldiers M3",
        "Might\tClass\tName\tQty\n5\twarrior\tChief (leader)\t\n"
        "M6\tMONSTER\tOgre\t1\n3\tSoldiers\tMan\tthree",
        "sep=;\nClass;Might;Count;Leader;Pts\nWarrior;5,00;1;WAHR;5\nMonster;6;1;FALSCH;6\n"
        "Soldier;3;3;;9\n"
        "Total;;5;;20",
        "#,Name,Type,M,Leader?\n1,Chief,Warrior,5,Y\n2,Ogre,Monster,6,N\n3,A,Soldier,3,\n4,B,Soldier,3,\n"
        "5,C,Soldier,3,\n,,,20,",
        "Name    Class     Might\nChief (Leader)   Warrior   5\nOgre    Monster   6\nHunter x3   Soldier   3",
        "Unit | Qty\n:--|--:\nWarrior M5, leader | 1\nMonster M6 | 1\nSoldier M3 | 3x",
        "```yaml\nunits:\n- {class: warrior, might: 5, leader: yes}\n- {class: Monster, might: 6}\n"
        "- {class: Soldier, might: 3, count: 3}\n```",
    ],
)
def test_other_ways_to_type_the_hill_tribe(text):
    typed = read_pasted(text)
    assert (typed.doubts, fighters(typed.force)) == ([], HILL_TRIBE)


@pytest.mark.parametrize(
    ("line", "name", "count"),
    [
        ("Beast Master, Warrior, M5", "Beast Master", 1),
        ("Squad Leader: Soldier M3", "Squad Leader", 1),
        ("Soldier (Soldier M5)", "Soldier", 1),
        ("M4 Sherman, Mech, M6", "M4 Sherman", 1),
        ("23rd Rifles (Soldier M3)", "23rd Rifles", 1),
        ("Hunters (3) - Soldier - M3", "Hunters", 3),
        ("One-Eye, Warrior 5", "One-Eye", 1),
        ("One Eye, Warrior 5", "One Eye", 1),
        ("Dr. O’Neil: Healer M2", "Dr. O’Neil", 1),
        ("Grok, the Mighty: Warrior M5", "Grok, the Mighty", 1),
        ("Salt and Pepper: Soldier M3 x2", "Salt and Pepper", 2),
        ('2 x "Two Face, Jr": Warrior M5', "Two Face, Jr", 2),
        ("Warrior M5 called Bob", "Bob", 1),
        ("Warrior, M5, Bob", "Bob", 1),
        ("族長: Warrior M5", "族長", 1),
        ("twenty-one Drones M1", "Drone", 21),
    ],
)
def test_names_are_not_mistaken_for_anything_else(line, name, count):
    unit = read_unit(new_force(), line)
    assert (unit.name, unit.count, unit.values.get("leader")) == (name, count, None)


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("Chief, Warrior", "no Might is given"),
        ("Chief, Wizard, M5", "not understood"),
        ("Warrior M5, leeder", "leeder: did you mean Leader?"),
        ("Huntsmen (Soldiers M3)", "how many?"),
        ("Two Face, Warrior M5", "is Two a count?"),
        ("no Warrior M5", "not understood"),
        ("Warrior M5 M6", "both 5 and 6"),
        ("Warrior M5.5", "whole number"),
        ("Warrior M5,5", "what is the 5?"),
        ("Warrior, Might -5", "1 or more"),
        ("0 x Warrior M5", "count must be 1 or more"),
        ("Warrior M5 Monster M6", "what is the 5?"),
        ("Warrior M5 or Monster M6", "not understood"),
        ("an Ogre (Monstr M6) and three Huntsmen (Soldiers M3)", "Monstr: did you mean Monster?"),
        ("an Ogre and three Huntsmen (Soldiers M3)", "not understood"),
        ("maybe swap the ogre for a Mech M6", "is “maybe swap the ogre for” a name?"),
        ("Chief, Warrior, M5 with a big axe", "not understood"),
    ],
)
def test_what_would_be_a_guess_is_asked(line, cause):
    typed = read_pasted(f"Tribe\n{line}")
    assert not typed.force.roster.units
    assert [odd.number for odd in typed.doubts] == [2]
    assert cause in typed.doubts[0].doubt


@pytest.mark.parametrize(
    "line", ["Ogre, Monstr, M6", "Chief, Warrior", "Wizard M5", "2 x Goblin", "Wizard, 5"]
)
def test_a_faulty_first_line_is_not_taken_for_the_title(line):
    assert [odd.number for odd in read_pasted(f"{line}\nSoldier M3").doubts] == [1]


@pytest.mark.parametrize(
    ("line", "name", "points"),
    [
        ("Monster Hunters", "Monster Hunters", None),
        ("The Beasts of Gor (30 pts)", "The Beasts of Gor", 30),
        ("=== Sky-men, 1,000 points ===", "Sky-men", 1000),
        ("Warband: 7th Company", "7th Company", None),
        ("Tribe 3/25 pts", "Tribe", 25),
    ],
)
def test_a_title_gives_name_and_limit(line, name, points):
    typed = read_pasted(f"{line}\nSoldier M3")
    assert (typed.force.roster.name, typed.force.roster.points, typed.doubts) == (name, points, [])


def test_a_stated_total_is_compared_and_not_trusted():
    typed = read_pasted("Warrior M5\nTotal: 4")
    assert (typed.force.verdict.points, typed.force.verdict.limit) == (5, 20)
    assert typed.notices == ("Line 2 gives another total: it is 5 points.",)


def test_a_unit_is_never_silently_taken_for_a_total_or_a_fact():
    typed = read_pasted("The Sky-men had a Captain (Mech M2)\nSum 41, Mech, M3\nPlayer: Soldier M3")
    assert [typed.force.name, *(unit.name for unit in typed.force.roster.units)] == [
        "Sky-men",
        "Captain",
        "Sum 41",
    ]
    assert typed.notices == ("Line 3: “Soldier M3” was read as the list's player.",)


def test_a_limit_that_is_not_the_standard_is_pointed_out():
    assert read_pasted("Mech M23\nPoints: 25").notices == (
        "Line 2 sets the points limit to 25. The standard is 20.",
    )


def test_an_unknown_column_is_kept_and_flagged():
    force = read_pasted("Name,Class,Might,Base\nChief,Warrior,5,32mm").force
    assert force.roster.units[0].values["base"] == "32mm"
    assert any("base" in warning for warning in force.verdict.warnings)


def test_rows_after_a_cell_of_several_lines_keep_their_numbers():
    typed = read_pasted(
        'Name,Class,Might,Notes\nA,Warrior,5,"one\ntwo"\nB,Monstr,6,\nC,Mech,x,\nD,Mech,2,hi, there'
    )
    assert typed.force.roster.units[0].notes == "one\ntwo"
    assert offered(typed) == [(4, ['1 x "B": Monster, Might 6']), (5, []), (6, [])]


@pytest.mark.parametrize(
    ("encoding", "name"),
    [
        ("utf-8-sig", "Häuptling"),
        ("utf-16", "Häuptling"),
        ("utf-16-be", "Häuptling"),
        ("cp1252", "Häuptling"),
        ("cp1252", "Élève de l’été"),
        ("cp1252", "Señor – Niño"),
        ("cp1252", "Bjørn Åse"),
        ("cp1251", "Вождь Горного Племени, Охотник"),
        ("cp932", "かりうどの族長"),
    ],
)
def test_other_encodings(opened, encoding, name):
    content = f"Name;Class;Might\r\n{name};Warrior;5\r\nOgre;Monster;6\r\n".encode(encoding)
    assert opened(content, "list.csv").force.roster.units[0].name == name


@pytest.mark.parametrize(
    ("game", "line", "count", "values"),
    [
        (
            "fubar-vsf",
            "4 x Walker with Light Cannon",
            4,
            {"kind": "Walker", "mounts": [{"weapon": "Light Cannon"}]},
        ),
        (
            "fubar-vsf",
            "a veteran landship with 2 light cannons, crew 5",
            1,
            {"kind": "Landship", "level": "Veteran", "mounts": [{"weapon": "Light Cannon"}] * 2, "crew": 5},
        ),
        (
            "damned",
            "two Veteran Infantry with Horses and Field Glasses, arrives on turn 3",
            2,
            {
                "type": "Infantry",
                "experience": "Veteran",
                "equipment": ["Horses", "Field Glasses"],
                "arrives": 3,
            },
        ),
        (
            "irregular-space",
            "3 Troopers with Sniper Rifles, S7, squad Alpha",
            3,
            {"type": "Trooper", "gun": "Sniper Rifle", "shoot": 7, "squad": "Alpha"},
        ),
    ],
)
def test_the_other_games_lines(game, line, count, values):
    unit = read_unit(new_force(game), line)
    assert (unit.count, unit.values) == (count, values)
    assert games_of(line) == [game]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("4 x Walker with Light Canon", "Light Canon: did you mean Light Cannon?"),
        ("4 x Walkr", "Walkr: did you mean Walker?"),
        ("Walker with Death Beam", "not understood"),
        ("bring the big walker", "a name?"),
        ("Walker 4", "what is the 4?"),
    ],
)
def test_the_other_games_near_misses(line, cause):
    assert cause in read_pasted(f"Force\n{line}", "fubar-vsf").doubts[0].doubt


PIECES = [
    *'\n\n\t,;|:(){}"-x×*#35',
    "Warrior",
    "Walker",
    "Infantry",
    "Trooper",
    "M5",
    "with",
    "and",
    "two",
    "leader",
]
PIECES += [
    "Name,Class,Might\n",
    "Game: ",
    "Details: {",
    "Points: ",
    "Total",
    "LB1-eN",
    "units:",
    "Light Cannon",
]


@given(st.lists(st.sampled_from(PIECES) | st.text(max_size=4), max_size=25), st.sampled_from(GAME_IDS))
def test_any_text_is_read_or_refused(pieces, game):
    text = " ".join(pieces)
    try:
        typed = read_pasted(text, game)
    except ListbuilderError as error:
        assert error.cause
    else:
        assert typed.force.verdict.points >= 0
        assert all(odd.text in text for odd in typed.doubts)


@given(st.lists(st.sampled_from(["Warrior M5", "2 Mechs M4", "Ogre, Monstr, M6", "see you"]), min_size=1))
def test_every_line_becomes_a_unit_or_a_doubt_or_is_shown_as_left_out(lines):
    typed = read_pasted("\n".join(["Title", *lines[:20], "Drone M1"]))
    assert len(typed.force.roster.units) + len(typed.doubts) + len(typed.left_out) == len(lines[:20]) + 1


@pytest.mark.parametrize(("title", "spare"), [("Status", ",,,FALSE,0,checked"), ("Remarks", ",,,,,checked")])
def test_what_a_spreadsheet_fills_down_past_the_units_is_left_out_with_a_notice(opened, title, spare):
    rows = [f"Name,Class,Might,Leader,Points,{title}", "Al,Mech,5,TRUE,5,checked", spare, spare]
    read = opened("\n".join(rows), "list.csv")
    assert [unit.name for unit in read.force.roster.units] == ["Al"]
    assert read.notices == ("Left out: lines 3 to 4 (no class).",)


def test_a_row_with_a_name_and_no_class_is_still_asked_about(refusal):
    assert refusal("Name,Class,Might\nAl,Mech,5\nBo,,0", "list.csv").line == 3
