from listbuilder.app.registry import force_of
from listbuilder.core.content import Flowchart, Table, Text
from listbuilder.core.roster import Roster, Unit


def warband(*fighters, **fields):
    roster = Roster("ssusr", **fields)
    for kind, might in fighters:
        roster = roster.adding(Unit(kind, {"class": kind, "might": might}))
    return force_of(roster)


def first(blocks, kind):
    return next(block for block in blocks if isinstance(block, kind))


def prose(blocks):
    return " ".join(f"{block.title} {block.body}" for block in blocks if isinstance(block, Text))


def morale(force):
    table = next(
        b for b in force.paper.roster(force.roster) if isinstance(b, Table) and "lost" in b.header[0]
    )
    return {lost: (needed, chance) for lost, needed, chance in zip(table.header, *table.rows, strict=True)}


def test_the_morale_track_gives_the_roll_and_the_chance_of_breaking():
    track = morale(warband(("Soldier", 10), ("Soldier", 10)))
    # 0, 1, 20, 108, 196, 215 and 216 ways in 216.
    expected = {"1–3": "0%", "4": "<1%", "7": "9%", "11": "50%", "15": "91%", "18": ">99%", "19+": "100%"}
    assert {lost: track[lost][1] for lost in expected} == expected
    assert track["11"][0] == "11+"


def test_the_morale_track_of_a_larger_game_is_scaled_and_marked():
    track = morale(warband(("Soldier", 50), ("Soldier", 50), points=100))
    assert track["51–55"] == ("11+", "50%")
    assert track["Might lost"][0] == "3D6 needed‡"


def test_the_matchup_gives_dice_roll_and_chance_to_kill():
    ours, theirs = warband(("Gunslinger", 6), ("Totem", 4), ("Wizard", 1)), warband(("Beast", 3), ("Mech", 6))
    (odds,) = ours.paper.matchup(ours.roster, theirs.roster)
    (gunslinger,) = odds.attackers
    assert (gunslinger.name, odds.targets) == ("Gunslinger", ("Beast", "Mech"))
    # Three hits: (4/6)³, (2/6)³; and at least three of four: 48/81, 9/81.
    assert [(way.name, *(f"{cell.roll} {cell.detail}" for cell in way.cells)) for way in gunslinger.ways] == [
        ("Melee or shot, 3 dice", "3+ 30%", "5+ 4%"),
        ('Shot within 6", 4 dice', "3+ 59%", "5+ 11%"),
    ]


def test_the_matchup_merges_fighters_that_fare_alike_and_numbers_those_of_one_name():
    ours = warband(("Soldier", 3), ("Drone", 3), ("Soldier", 6))
    (odds,) = ours.paper.matchup(ours.roster, ours.roster)
    expected = ["Soldier (no.\xa01), Drone", "Soldier (no.\xa03)"]
    assert [attacker.name for attacker in odds.attackers] == list(odds.targets) == expected


def test_tokens_and_gauges_are_those_that_the_list_can_need():
    force = warband(("Warrior", 4), ("Beast", 4))
    counts = {token.label: token.count for token in force.paper.tokens(force.roster)}
    once = dict.fromkeys(["Defending", "Active player", "Activation 1", "Activation 2", "Activation 3"], 1)
    assert counts == {"Stunned": 2, "Wounded": 2, **once}
    assert {gauge.inches for gauge in force.paper.gauges(force.roster)} == {1.5, 3, 4, 6}
    soldiers = warband(("Soldier", 4), ("Totem", 4))
    assert {gauge.inches for gauge in soldiers.paper.gauges(soldiers.roster) if gauge.inches} == {3, 6, 12}


def test_the_reference_settles_an_override_a_second_stun_a_totem_and_a_morale_test():
    text = prose(warband().paper.reference())
    assert 'any friend within 6" of the leader' in text
    assert "A second stun becomes a wound, and clears the stun†" in text
    assert 'within 6" of a living Totem may use its Might' in text
    assert "rolls 3D6. Below that total, it breaks" in text


def test_the_reference_follows_the_edition_and_the_switches():
    june, april, july = (warband(edition=e).paper.reference() for e in ("2025-06", "2025-04", "2024-07"))
    assert "lower Might" in first(june, Flowchart).steps[0].question
    assert first(april, Flowchart).steps[1].question == "Did it attack and not kill?"
    assert "highest die" in prose(april)
    assert "highest die" not in prose(june)
    assert "leader" not in prose(july)
    assert "one attack†" in prose(june)
    assert "two attacks" in prose(warband(rules={"sequence": {"two_attacks": True}}).paper.reference())
