from dataclasses import replace

import pytest

from listbuilder.app.registry import GAME_IDS, force_of, new_force
from listbuilder.gui.window.reader import ReaderDialog, rules_pages


@pytest.fixture
def read(qtbot):
    def pages(force):
        dialog = ReaderDialog("Rules", rules_pages(force), None)
        qtbot.addWidget(dialog)
        return {page.accessibleName(): page for page in dialog.pages}

    return pages


@pytest.mark.parametrize("game", GAME_IDS)
def test_every_game_has_a_worked_attack_and_a_deployment_picture(read, game):
    page = read(new_force(game))["Examples"]
    assert "An attack, step by step" in page.toPlainText()
    assert "\n1. " in page.toPlainText()
    assert '<img src="deployment"' in page.toHtml()


def test_the_flowchart_has_a_box_for_each_question_and_result(read):
    lines = read(new_force("ssusr"))["How to play"].toPlainText().splitlines()
    asked = lines.index("Did it attack a lower Might, and not wound or kill?")
    assert lines[asked + 1 : asked + 4] == ["Yes →", "The turn passes. Its target activates.", "↓ No"]


def test_the_worked_attack_is_the_authors_and_follows_house_rules():
    force = new_force("ssusr")
    told = " ".join(step.body for step in force.paper.worked_attack())
    assert "You need 5+" in told
    assert "1 hit. The target is stunned" in told
    assert "the turn passes" in told
    easier = force_of(replace(force.roster, rules={"to_hit": {"higher": 2}}))
    told = " ".join(step.body for step in easier.paper.worked_attack())
    assert "2 hits. The target is wounded" in told
    assert "your run goes on" in told
