"""An archetype in the checks, the advice, on paper and in files; and the limit on fighters of Might 1."""

import io
from dataclasses import replace
from random import Random

import pdfplumber
import pytest

from listbuilder.app import house_rules, registry
from listbuilder.app.advice.finish import finish
from listbuilder.app.advice.fixes import make_legal
from listbuilder.app.exchange import KINDS, exported
from listbuilder.app.files import open_list, open_rules, sample_forces
from listbuilder.app.printing import make_pack
from listbuilder.app.registry import force_of, rules_of
from listbuilder.core.emblems import is_emblem
from listbuilder.core.game import THEMES
from listbuilder.core.origin import Origin
from listbuilder.core.roster import Roster
from listbuilder.printing.options import PrintOptions
from listbuilder.storage.games import Setting
from listbuilder.storage.typed.reader import read_typed

ARCHETYPES = rules_of("ssusr").data.archetypes
BAND = "Gunner 5 leader, Soldier 5, Warrior 5 x2"
LIMITED = {"lists": {"limit_weak": True}}


def broken(force):
    return {check.rule: check.message for check in force.verdict.problems}


@pytest.mark.parametrize("name", ARCHETYPES)
def test_an_archetype_is_a_house_rule_of_two_sentences_with_a_sample(name):
    (force,) = (f for f in sample_forces("ssusr", every=True) if f.roster.values.get("archetype") == name)
    (card,) = force.paper.other_cards(force.roster)
    perk, drawback = card.rules[:2]
    for text in (perk, drawback):
        assert text.origin is Origin.HOUSE and text.body.count(".") == 1 and text.body != "None."
    assert is_emblem(card.emblem) and not force.roster.rules and not force.verdict.warnings
    assert force not in sample_forces("ssusr")


def test_the_sentences_follow_the_values(club):
    perk = {"fighters": ["Mech", "basic", "Beast"], "move": 1.5, "melee_dice": 2, "melee_bonus": 1, "run": 1}
    force = club(BAND, perk, {"ranged_dice": -1, "loses": ["defend"], "never_takes": ["Totem", "Rare"]})
    assert force.lists.own_rules(force.roster)[0].body == (
        'Perk: Mechs and Basic fighters move 1½" further and roll 2 more dice at +1 in melee, and the '
        "warband has runs of up to 4 activations. Drawback: Its fighters roll 1 fewer die when shooting and "
        "cannot Defend, and the warband takes no Totems or Rare fighters."
    )


def test_with_none_picked_the_checks_are_the_authors(warband_of):
    force = force_of(warband_of(BAND))
    assert {check.origin for check in force.verdict.checks} == {Origin.AUTHOR}
    assert not force.paper.other_cards(force.roster)


def test_a_drawback_limits_the_list_and_each_breach_has_a_fix(club):
    force = club(BAND, {"run": 1}, {"min_fighters": 6, "never_takes": ["Special"]})
    assert broken(force) == {
        "min-fighters": "4 fighters is under 6: add 2.",
        "archetype-classes": "The Club archetype takes no Gunners: change their class.",
    }
    for check in force.verdict.problems:
        fix = next(iter(force.advice.repairs(force.roster, check)))
        assert check.origin is Origin.HOUSE and fix.roster.values == force.roster.values
        assert check.rule not in broken(force.with_roster(fix.roster))


@pytest.mark.parametrize("change", [{"rules": LIMITED}, *({"values": {"archetype": n}} for n in ARCHETYPES)])
def test_the_switch_and_every_archetype_forbid_the_totem_shape(data, change):
    force = force_of(replace(open_list(data / "totem.yaml").force.roster, **change))
    assert "8 fighters of Might 1 (S) is over" in broken(force)["weak-max"]
    assert not force.verdict.warnings
    mended = force.with_roster(make_legal(force).roster)
    assert mended.verdict.legal and mended.roster.values == force.roster.values


@pytest.mark.parametrize(("weak", "legal"), [(3, True), (4, False)])
def test_the_limit_counts_fighters_of_might_1(warband_of, weak, legal):
    rules = {"lists": {"limit_weak": True, "weak_max": 3}}
    force = force_of(replace(warband_of(f"Mech 5 leader, Mech 5, Drone 2, Drone 1 x{weak}"), rules=rules))
    assert force.verdict.legal == legal
    assert force.lists.legal_might(force.roster, 1)[0] == 2
    for check in force.verdict.problems:
        fixes = list(force.advice.repairs(force.roster, check))
        assert [fix.label for fix in fixes] == ["Raise 1 fighter to Might 2", "Remove 1 fighter of Might 1"]
        assert all(force.with_roster(fix.roster).verdict.legal for fix in fixes)


@pytest.mark.parametrize(
    ("text", "told"),
    [
        ("Totem 6 leader, Gunner 6, Soldier 1 x8", True),
        ("Gunner 6 leader, Gunner 6, Drone 1 x4, Soldier 1 x4", True),
        ("Reaper 6 leader, Berserker 6, Soldier 1 x8", False),
        ("Totem 6 leader, Gunner 6, Warrior 1 x8", False),
        ("Soldier 2 leader, Soldier 2 x9", False),
    ],
)
def test_under_the_authors_rules_the_totem_shape_is_legal_and_gets_a_hint(warband_of, text, told):
    verdict = force_of(warband_of(text)).verdict
    assert verdict.legal
    assert any("friendly game" in hint for hint in verdict.warnings) == told


@pytest.mark.parametrize("name", ARCHETYPES)
def test_finish_and_variations_keep_to_the_archetype(name):
    rng = Random(name)
    for theme in THEMES:
        force = finish(force_of(Roster("ssusr", values={"archetype": name})), theme, rng)
        assert force.verdict.legal and force.verdict.points == 20
        for _ in range(8):
            force = force.with_roster(force.advice.variation(force.roster, False, rng) or force.roster)
            assert force.verdict.legal and force.roster.values == {"archetype": name}


@pytest.mark.parametrize(
    ("rules", "rule", "words"),
    [
        ("lists: {archetypes: no}", "archetype", "forbid archetypes"),
        ("banned: [coven]", "banned", "ban Coven (archetype)"),
        ("archetypes: {Coven: null}", "archetype", "no archetype “Coven”"),
    ],
)
def test_an_event_can_forbid_all_archetypes_or_one(command, tmp_path, rules, rule, words):
    entry, event = tmp_path / "entry.txt", tmp_path / "event.yaml"
    entry.write_text("Witches\nArchetype: coven\nHag, Healer M5, leader\n3 x Soldier M5")
    event.write_text(f"game: ssusr\nrules:\n  {rules}")
    assert command("check", entry)[0] == 0
    status, output, _ = command("check", entry, "--rules", event)
    assert status == 1 and words in " ".join(output.split())
    roster = replace(open_list(entry).force.roster, rules=open_rules(event).roster.rules)
    force = force_of(roster)
    assert list(broken(force)) == [rule]
    assert make_legal(force).roster == replace(roster, values={})


def test_a_mistyped_archetype_or_class_gets_a_suggestion(club, warband_of):
    force = force_of(warband_of(BAND).with_values({"archetype": "Covn"}))
    assert "did you mean Coven?" in broken(force)["archetype"]
    assert make_legal(force).roster.values == {"archetype": "Coven"}
    (hint,) = club(BAND, {"fighters": ["Warior"], "move": 1}).verdict.warnings
    assert "“Warior”" in hint and "did you mean Warrior?" in hint


@pytest.mark.parametrize("kind", KINDS)
def test_every_export_reads_back_with_a_shipped_or_an_added_archetype(warband_of, kind):
    shipped = force_of(warband_of(BAND, "Ours").with_values({"archetype": "Warrior Elite"}))
    added = house_rules.with_copy(shipped, ("archetypes", "Horde"), "Sea Dogs")
    added = house_rules.with_typed(added, ("archetypes", "Sea Dogs", "perk", "gains"), "defend, forward")
    added = added.with_roster(added.roster.with_values({"archetype": "Sea Dogs"}))
    for force in (shipped, added):
        text = exported(force, kind).text
        back = read_typed(text, Setting(registry)).complete().force
        assert back.lists.own_rules(back.roster) == force.lists.own_rules(force.roster) != []
        assert kind == "code" or force.roster.values["archetype"] in text


def test_cards_count_the_archetype_and_call_it_a_house_value(club):
    force = club(BAND, {"fighters": ["Warrior"], "move": 2, "shots_at": -1, "gains": ["tireless"]})
    soldier, warrior = (force.card(force.miniatures[number]) for number in (1, 2))
    assert (dict(soldier.stats)["Move"], dict(warrior.stats)["Move"]) == ('3"', '5"')
    assert {"Under fire", "Tireless"} <= {rule.title for rule in warrior.rules} - {
        r.title for r in soldier.rules
    }
    assert Origin.HOUSE in warrior.origins and "Club" in warrior.subtitle
    assert not any("1 action" in hint.body for hint in warrior.hints)


def test_the_pack_follows_each_sides_own_rules(club, warband_of):
    ours, theirs = club(BAND, {"morale": 2, "run": 1, "shots_at": -1}), force_of(warband_of(BAND, "Theirs"))
    tracks = [force.paper.roster(force.roster)[-2] for force in (ours, theirs)]
    # Losing 10 breaks a side on 9 or less, which is 81 in 216; with +2 it takes 7 or less, 35 in 216.
    assert [track.rows[1][track.header.index("10")] for track in tracks] == ["16%", "38%"]
    shots = [theirs.paper.matchup(a.roster, b.roster)[0] for a, b in ((theirs, ours), (ours, theirs))]
    assert [odds.attackers[0].ways[-1].cells[0].roll for odds in shots] == ["6+", "5+"]
    with pdfplumber.open(io.BytesIO(make_pack([ours, theirs], PrintOptions()).pdf)) as pdf:
        text = " ".join(" ".join(page.extract_text() for page in pdf.pages).split())
    assert "Club archetype" in text and "rolls for morale at +2" in text
    assert "Activation 4" in {token.label for token in theirs.paper.tokens(theirs.roster, ours.roster)}
