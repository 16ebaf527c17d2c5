from listbuilder.core.content import Table
from listbuilder.core.origin import Origin


def card_of(force, number=0):
    return force.card(force.miniatures[number])


def tables(card):
    return [block for block in card.rules if isinstance(block, Table)]


def test_the_tripods_record_sheet_has_all_that_the_rules_track(force):
    card = card_of(force("Tripod"))
    assert card.record
    tracks = {"Steering": 4, "Immobilised": 4, "Wrecked": 3, "Heat Ray recharging": 1}
    assert tracks.items() <= dict(card.tracks).items()
    weapons, _, _, events = tables(card)
    assert [row[:3] for row in weapons.rows] == [
        ("Heat Ray", '50"', "8"),
        ("Rocket Pods", '60"', "2 × 3"),
        ("Black Smoke", '18"', "3 × 2"),
    ]
    assert [row[1] for row in events.rows] == ["SPLAT!", "SQUISH!", "AAAAAH!", "OOOH!", "CRUNCH", "Uh Oh!"]
    assert 'Still: 3 systems at +1. Up to 8": 2 systems. Up to 12": 1 system.' in repr(card)
    assert card.rolls.rows[0].needs == ("3+", "4+", "4+")
    assert card.stats[:2] == (("Half move", '8"'), ("Full move", '12"'))
    assert card.origins == {Origin.HOUSE, Origin.RULING}


def test_the_tripods_damage_table_is_as_it_reads_it(force):
    _, damage, catastrophe, _ = tables(card_of(force("Tripod")))
    assert [row[1] for row in damage.rows] == [
        "Ignored",
        "Steering broken",
        "Ignored",
        "Immobilised",
        "Reroll: 1-3 is a 2, 4-6 is a 4",
        "Roll for Catastrophe",
    ]
    assert catastrophe.rows == (("1-2", "Immobilised"), ("3-5", "Wrecked"), ("6", "Critical hit: destroyed"))
    wider = card_of(force("Tripod", rules={"damage": {"4": "catastrophe"}}))
    assert tables(wider)[2].rows[-1][1] == "Critical hit: destroyed after Damage 6; else wrecked"


def test_a_vehicles_record_says_what_its_boxes_come_to(force):
    made = force("Landship", "Walker")
    assert ("Light Cannon lost", 2) in card_of(made).tracks
    assert "3rd immobilised: no more moves" in repr(card_of(made))
    assert "Immobilised: no more moves. Wrecked: out" in repr(card_of(made, 1))


def test_a_squads_card_has_its_three_rolls_under_the_lists_rules(force):
    squad = {"kind": "Infantry Section", "armour": "Light Armour"}
    plain, changed = (
        card_of(force(squad)),
        card_of(force(squad, rules={"levels": {"Seasoned": {"expertise": 4}}})),
    )
    assert plain.rolls.columns == ("Activation", "Expertise", "Save")
    assert [card.rolls.rows[0].needs for card in (plain, changed)] == [("4+", "5+", "5+"), ("4+", "4+", "5+")]
    assert dict(plain.stats) == {"Walk": '6"', "Run": '12"', "Weave": '8"', "Assault": '8"'}
    assert not plain.record


def test_a_replaced_table_is_on_the_record_sheet(force):
    owner = force("Walker", rules={"damage": {"1": "crew hit, immobilised"}})
    assert tables(card_of(owner))[-2].rows[0][1] == "Crew hit, immobilised"
