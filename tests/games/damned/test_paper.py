"""What is printed."""

from listbuilder.core.content import Map, Table, Text
from listbuilder.core.origin import Origin


def block(blocks, kind, title=None):
    return next(b for b in blocks if isinstance(b, kind) and (title is None or b.title == title))


def test_the_reference_says_who_builds_and_with_what(force):
    building = block(force().paper.reference(), Text, "Building").body
    assert "Entrenching Gear and Combat Engineers" in building
    assert "12 turns‡, and 130 supplies at 200 points‡" in building


def test_a_replaced_value_prints_as_a_house_value(force):
    rules = {"weapons": {"1853 Enfields": {"range": 7}}, "accuracy": {"hit": 3}}
    made = force("Engineers", rules=rules)
    chart = block(made.paper.reference(), Table, "Accuracy chart")
    assert (chart.rows[0], chart.origin) == (("1–2", "Miss"), Origin.HOUSE)


def test_the_reference_has_the_authors_charts(force):
    sheet = force().paper.reference()
    assert [faces for faces, _ in block(sheet, Table, "Accuracy chart").rows] == ["1–3", "4–5", "6"]
    results = [(faces, text.split(":")[0]) for faces, text in block(sheet, Table, "Morale chart").rows]
    assert results == [("1", "Rout"), ("2", "Retreat"), ("3", "Stunned"), ("4", "Shaken"), ("5–6", "Fine")]
    modifiers = " / ".join(value for _, value in block(sheet, Table, "Modifiers").rows)
    assert modifiers == "−1 / −2 / −1 / −3 / −1 / −2 / +1 / +1 / +1 / +1 / +2"


def test_the_roster_has_the_order_of_building_and_the_map(force):
    plan = {"terrain": {"Forest": ["G10"]}, "clear": ["G10"], "structures": {"Trench": ["G10", "H10"]}}
    made = force({"type": "Engineers", "at": ["G10"]}, **plan)
    sheet = made.paper.roster(made.roster)
    order = "1–2: Clear Forest G10 · 3–4: Trench G10 · 5–6: Trench H10"
    assert block(sheet, Table, "Order of building").rows == (("Engineers (no. 1)", order),)
    assert [mark.name for mark in block(sheet, Map).rows[9][6].marks] == ["Cleared", "Trench", "Engineers"]


def test_the_matchup_shows_each_shelter_of_the_target(force):
    horde, regiment = force("Hulk"), force("Infantry", structures={"Trench": ["G10"]})
    (odds,) = horde.paper.matchup(horde.roster, regiment.roster)
    (hulk,) = odds.attackers
    assert (hulk.name, odds.targets) == ("Hulk", ("Infantry",))
    assert [(way.name, way.cells[0].roll, way.cells[0].detail) for way in hulk.ways] == [
        ("Melee, 1 die", "4 HP on 4–5, 8 HP on 6", "kills 17%"),
        ("… in Trench", "4 HP on 5, 8 HP on 6", "kills 17%"),
    ]


def test_a_horde_needs_no_morale_tokens(force):
    made = force({"type": "Dead Riflemen", "count": 2}, "Zombies")
    assert {token.label: token.count for token in made.paper.tokens(made.roster) if token.count} == {
        "Reloading": 2,
    }


def test_unknown_names_print(force):
    made = force(
        "Dragon", {"type": "Infantry", "weapon": "Laser", "traits": ["Flying"]}, structures={"Moat": ["A9"]}
    )
    assert len(block(made.paper.roster(made.roster), Table).rows) == 2
    assert not made.paper.matchup(made.roster, made.roster)


def test_the_matchup_shows_an_emplaced_guns_plus_one(force):
    regiment, horde = force("Cannon", structures={"Defensive Emplacement": ["G10"]}), force("Hulk")
    (odds,) = regiment.paper.matchup(regiment.roster, horde.roster)
    assert [(way.name, way.cells[0].roll) for way in odds.attackers[0].ways[:2]] == [
        ("Shot, 1 die", "5 HP on 4–5, 10 HP on 6"),
        ("… from Defensive Emplacement", "5 HP on 3–4, 10 HP on 5–6"),
    ]


def test_the_reference_explains_every_item_and_trait(force):
    made = force()
    titles = {getattr(block, "title", "") for block in made.paper.reference()}
    assert titles >= {*made.rules.data.equipment, *made.rules.data.traits, *made.rules.data.structures}
