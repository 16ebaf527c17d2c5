from listbuilder.core.content import Table
from listbuilder.core.origin import Origin


def cards(made):
    return [made.card(miniature) for miniature in made.miniatures]


def rules(card):
    return {text.title: text.body for text in card.rules}


def rolls(card):
    return {row.label: tuple(zip(row.needs, row.asides, strict=True)) for row in card.rolls.rows}


def test_the_published_units_card_has_the_authors_figures_and_owns_up_to_ours(force):
    (card,) = cards(force("Engineers"))
    assert card.corner == ("Points", "9")
    assert dict(card.stats) == {"HP": "6", "Armor": "0", "Move": "2", "Sight": "8"}
    assert card.tracks == (("HP", 6),)
    assert rolls(card) == {
        "Shoot": (("4+", "2 damage"), ("6", "4 damage")),
        "Melee": (("4+", "1 damage"), ("6", "2 damage")),
    }
    assert rules(card)["1853 Enfields"] == "Range 5; 1 turn to reload; small arms."
    assert card.origins == {Origin.HOUSE, Origin.RULING}


def test_equal_melee_and_shooting_share_a_row(force):
    (card,) = cards(force("Commander"))
    assert rolls(card) == {"Melee or shoot": (("4+", "2 damage"), ("6", "4 damage"))}


def test_accuracy_lowers_the_rolls_for_shots_alone(force):
    (card,) = cards(force({"type": "Infantry", "traits": ["Sharpshooters"], "experience": "Legendary"}))
    assert [row.needs for row in card.rolls.rows] == [("3+", "5+"), ("4+", "6")]
    assert rules(card)["Legendary"] == "Morale +2; never flees."


def test_cards_spell_out_fear_command_and_a_range_beyond_sight(force):
    wraiths, commander, cannon = cards(force("Wraiths", "Commander", "Cannon"))
    assert "within 2 tiles test at −2" in rules(wraiths)["Fear 2"]
    assert rolls(wraiths) == {"Melee": (("4+", "3 damage"), ("6", "6 damage"))}
    assert "within 3 tiles test morale at +1, and all at −3" in rules(commander)["Command"]
    assert [card.leader for card in (wraiths, commander, cannon)] == [False, True, False]
    assert rules(cannon)["12-Pounder"].startswith("Range 12, if in sight")


def test_cards_follow_a_players_rules(force):
    changes = {"weapons": {"1853 Enfields": {"range": 7}}, "accuracy": {"hit": 3}}
    (card,) = cards(force("Engineers", rules=changes))
    assert rules(card)["1853 Enfields"].startswith("Range 7;")
    assert card.rolls.rows[0].needs == ("3+", "6")


def test_the_back_has_the_morale_chart(force):
    (chart,) = (block for block in cards(force("Infantry"))[0].back if isinstance(block, Table))
    assert [result.split(":")[0] for _, result in chart.rows] == [
        "Rout",
        "Retreat",
        "Stunned",
        "Shaken",
        "Fine",
    ]


def test_each_structure_has_a_card(force):
    made = force({"type": "Engineers", "at": ["G10"]}, structures={"Trench": ["G10", "H10"]})
    (card,) = made.paper.other_cards(made.roster)
    assert (card.corner, dict(card.stats)) == (
        ("Planned", "×2"),
        {"Supplies": "5", "Turns": "2", "Holds": "1"},
    )


def test_unknown_names_are_on_the_card(force):
    dragon, infantry = cards(force("Dragon", {"type": "Infantry", "weapon": "Laser", "traits": ["Flying"]}))
    assert "Dragon" in rules(dragon)["Unknown type"]
    assert rules(infantry)["Not in these rules"] == "Laser and Flying."
