import pytest
from pydantic import ValidationError

from listbuilder.app.registry import rules_of
from listbuilder.core.errors import ListbuilderError
from listbuilder.core.origin import Origin


def test_a_house_rule_changes_one_value_and_only_its_origin():
    rules = rules_of("ssusr", "", {"lists": {"max_fighters": 12}})
    assert (rules.data.lists.max_fighters, rules.data.lists.min_fighters) == (12, 3)
    assert rules.origin("lists", "max_fighters") is Origin.HOUSE
    assert rules.origin("lists", "min_fighters") is Origin.AUTHOR
    assert rules.house_rules == ["Most fighters: 12"]
    assert rules_of("ssusr").data.lists.max_fighters == 10


def test_a_players_class_cannot_claim_to_be_the_authors():
    wizard = {"origin": "author", "tier": "Rare", "move": 3, "origins": {"move": "author"}}
    rules = rules_of("ssusr", "", {"classes": {"Wizard": wizard}})
    assert {rules.origin("classes", "Wizard", key) for key in ("tier", "move", "charge")} == {Origin.HOUSE}


def test_an_added_or_removed_class_is_one_line():
    rules = rules_of(
        "ssusr", "", {"classes": {"Imp": {"tier": "Rare", "move": 5, "emblem": "bat"}, "Mech": None}}
    )
    assert rules.house_rules == ["Classes › Imp is added: tier Rare, move 5", "Classes › Mech is removed"]


def test_an_unknown_edition_names_the_known_ones():
    with pytest.raises(ListbuilderError, match="2025-06, 2025-04 or 2024-07"):
        rules_of("ssusr", "1999")


def test_a_house_rule_out_of_range_names_its_place():
    with pytest.raises(ListbuilderError, match="run"):
        rules_of("ssusr", "", {"sequence": {"run": 0}})


def test_rules_cannot_be_changed_in_place():
    with pytest.raises(ValidationError):
        rules_of("ssusr").data.lists.max_fighters = 99
