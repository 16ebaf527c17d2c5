from fractions import Fraction

from listbuilder.app.files import open_list
from listbuilder.app.house_rules import with_rule
from listbuilder.gui.builder.header import ListHeader
from listbuilder.gui.kit.open_list import OpenList
from listbuilder.gui.kit.opponents import agreed_pair
from listbuilder.gui.sim.odds import OddsDialog


def test_an_archetype_is_picked_beside_the_name_explained_and_taken_back(start, data, player):
    header = start(data / "hill-tribe.yaml").findChild(ListHeader)
    opened, picker = header._open_list, header.editors["archetype"]
    before = opened.force.roster
    assert picker.currentText() == "None" and not header.own_rules.isVisible()
    picker.setCurrentText("Coven")
    assert opened.force.roster.values == {"archetype": "Coven"}
    assert header.own_rules.isVisible()
    assert all(word in header.own_rules.text() for word in ("Perk", "Drawback", "house rule"))
    assert agreed_pair(opened, open_list("Sky-men").force, None) and not player.asked
    picker.setCurrentText("None")
    assert opened.force.roster == before


def test_the_odds_follow_the_archetype_of_whichever_list_attacks(qtbot):
    force = with_rule(open_list("Sky-men").force, ("archetypes", "Club"), {"perk": {"ranged_dice": 1}})
    opened = OpenList(force.with_roster(force.roster.with_values({"archetype": "Club"})))
    opened.last_opponent = open_list("Sky-men").force
    dialog = OddsDialog(opened)
    qtbot.addWidget(dialog)
    assert dialog.title.text() == "Commander attacks Commander"
    assert dialog.chart.outcomes["target"]["killed"] == Fraction(9, 81)
    dialog.swap.click()
    assert dialog.chart.outcomes["target"]["killed"] == Fraction(1, 27)
    dialog.attacker.picker.setCurrentText("Any Soldier")
    assert "Roll 3 dice" in dialog.working.text()
