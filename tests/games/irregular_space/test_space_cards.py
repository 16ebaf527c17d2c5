import pytest

from listbuilder.core.origin import Origin


def card_of(force):
    return force.card(force.miniatures[0])


def rules(card):
    return {text.title: text.body for text in card.rules}


def test_a_card_has_its_figures_sums_done(force):
    row = {"gun": "Shotgun", "weapon": "Lance", "mount": "Riding Beast", "shoot": 6, "melee": 5, "armour": 2}
    card = card_of(force(row))
    assert card.rolls.columns == ('to 5"', 'to 10"', 'to 14"')
    assert card.rolls.rows[0].needs == ("15", "12", "9")
    assert rules(card) == {
        "Shotgun": "1 shot, effect +3.",
        "Lance": "D20+8, or +16 charging; effect +8.",
        "When hit": "Effect −4. Bravery passes on 14 or less.",
        "Wounded": "Hits, melee and Bravery: −2 from 1 box, −4 from 2 boxes.",
    }
    assert card.tracks == (("Wounds", 4),)
    assert Origin.HOUSE in card.origins


def test_a_figure_with_no_gun_has_its_melee_totals_for_rolls(force):
    card = card_of(force({"gun": "No Gun", "weapon": "Lance", "mount": "Riding Beast", "melee": 5}))
    assert card.rolls.rows[0].needs == ("+8", "+16")


def test_cards_follow_a_players_rules(force):
    assert card_of(force({}, shooting={"range": {"short": 11}})).rolls.rows[0].needs[0] == "16"


@pytest.mark.parametrize("order", ["classic", "initiative"])
def test_initiative_shows_only_where_it_is_used(force, order):
    assert ("Init." in dict(card_of(force({}, turn_order=order)).stats)) == (order == "initiative")


def test_a_figure_of_unknown_names_still_has_a_card(force):
    assert any("Wand" in text.body for text in card_of(force({"type": "Wizard", "gun": "Wand"})).rules)


def test_the_shooting_card_and_every_back_have_each_modifier_that_the_author_names(force):
    one = force({})
    [card] = one.paper.other_cards(one.roster)
    for blocks in (card.rules, card_of(one).back):
        labels = " ".join(label for label, _ in blocks[1].rows)
        assert all(word in labels for word in ("moved", "mounted", "wounds", "aimed", "cover", "Squad"))
