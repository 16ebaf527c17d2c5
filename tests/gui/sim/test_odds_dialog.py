from fractions import Fraction

import pytest
from PySide6.QtCore import Qt

from listbuilder.app.registry import force_of, new_force
from listbuilder.core.roster import Roster
from listbuilder.gui.kit.open_list import OpenList
from listbuilder.gui.sim.odds import OddsDialog


def pick(box, text):
    index = box.findText(text, Qt.MatchFlag.MatchStartsWith)
    assert index >= 0
    box.setCurrentIndex(index)


def test_any_two_fighters_and_modifiers_give_exact_odds_without_editing_the_list(shown, sky_men):
    before = sky_men.force
    dialog = shown(OddsDialog(sky_men))
    pick(dialog.attacker.picker, "Commander")
    dialog.attacker.form.editors["might"].setValue(4)
    pick(dialog.target.picker, "Any Soldier")
    pick(dialog.target.form.editors["class"], "Warrior")
    dialog.target.form.editors["might"].setValue(2)
    dialog.options.editors["close"].setChecked(True)
    assert dialog.title.text() == "Commander attacks Warrior"
    assert dialog.chart.outcomes["target"]["killed"] == Fraction(16, 27)
    assert dialog.chart.outcomes["attacker"] == {"unharmed": 1}
    pick(dialog.options.editors["target_state"], "Wounded")
    assert dialog.chart.outcomes["target"]["killed"] == Fraction(24, 27)
    assert sky_men.force is before


def test_swapping_drops_an_option_that_the_new_attacker_lacks(shown, sky_men):
    dialog = shown(OddsDialog(sky_men))
    pick(dialog.options.editors["attack"], "Melee")
    pick(dialog.options.editors["attack"], "Ranged")
    pick(dialog.target.picker, "Any Warrior")
    dialog.swap.click()
    assert dialog.title.text() == "Warrior attacks Commander"
    assert dialog.options.values()["attack"] == "melee"
    assert sum(dialog.chart.outcomes["target"].values()) == 1


def test_an_impossible_attack_shows_the_reason_and_no_odds(shown, sky_men):
    dialog = shown(OddsDialog(sky_men))
    pick(dialog.attacker.picker, "Any Totem")
    assert "cannot attack" in dialog.working.text()
    assert dialog.chart.outcomes == {}


def test_another_opponent_offers_its_fighters_as_targets(shown, sky_men):
    dialog = shown(OddsDialog(sky_men))
    pick(dialog.picker, "Windblade")
    assert dialog.target.picker.currentText().endswith("(Windblade Elves)")


@pytest.mark.parametrize("empty", [False, True])
def test_every_game_opens_on_an_answer_that_fits_the_screen(shown, any_game, empty):
    dialog = shown(OddsDialog(OpenList(new_force(any_game.force.game.id)) if empty else any_game))
    assert sum(dialog.chart.outcomes["target"].values()) == 1
    assert dialog.width() <= 1280
    assert dialog.height() <= 680


@pytest.mark.parametrize(("rules", "house"), [({"turn_order": "initiative"}, False), ({"points": 50}, True)])
def test_a_choice_that_the_author_offers_is_not_called_a_house_rule(shown, rules, house):
    dialog = shown(OddsDialog(OpenList(force_of(Roster("irregular-space", rules=rules)))))
    assert ("with house rules" in dialog.notes.text()) == house


def test_tab_goes_through_each_form_in_turn_even_after_it_is_rebuilt(shown, qtbot):
    dialog = shown(OddsDialog(OpenList(new_force("irregular-space"))))
    pick(dialog.attacker.picker, "Any Tank")
    qtbot.waitUntil(lambda: all(editor.isVisible() for editor in dialog.attacker.form.editors.values()))
    dialog.attacker.picker.setFocus()
    for expected in (
        *dialog.attacker.form.editors.values(),
        dialog.target.picker,
        *dialog.target.form.editors.values(),
        *dialog.options.editors.values(),
        dialog.picker,
    ):
        qtbot.keyClick(dialog.focusWidget(), Qt.Key.Key_Tab)
        assert dialog.focusWidget() is expected
