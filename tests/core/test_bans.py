from dataclasses import replace
from random import Random

import pytest

from listbuilder.app import house_rules
from listbuilder.app.files import sample_forces
from listbuilder.app.registry import GAME_IDS, force_of, new_force
from listbuilder.core.game import THEMES


def banning(force, *names, **rules):
    return force_of(replace(force.roster, rules={"banned": list(names), **rules}))


@pytest.mark.parametrize("game", GAME_IDS)
def test_a_ban_holds_however_it_is_typed(game):
    force = sample_forces(game)[0]
    kind = force.kind(force.roster.units[-1])
    for typed in (kind.upper(), f" {kind.lower()} ", kind.replace(" ", "-")):
        banned = banning(force, typed)
        assert [check.rule for check in banned.verdict.problems] == ["banned"]
        assert not banned.stray_bans


@pytest.mark.parametrize("game", GAME_IDS)
def test_a_mistyped_ban_gets_a_suggestion_and_is_not_shown_as_holding(game):
    force = sample_forces(game)[0]
    kind = max(map(force.kind, force.roster.units), key=len)
    slip = kind[:-3] + kind[-2] + kind[-3] + kind[-1] + "e"
    verdict = banning(force, slip).verdict
    assert [w for w in verdict.warnings if slip in w and w.endswith(f"did you mean {kind}?")]
    assert slip not in verdict.checks[-1].message


@pytest.mark.parametrize("game", GAME_IDS)
def test_whatever_the_window_offers_to_ban_is_no_stray(game):
    names = [name for group in house_rules.bannable(new_force(game)).values() for name in group]
    assert names and not banning(new_force(game), *names).stray_bans


def test_structures_and_entries_that_house_rules_add_or_remove_can_be_banned():
    assert not banning(new_force("damned"), "barbed wire").stray_bans
    classes = {"Reaper": None, "Witch": {"tier": "Rare", "move": 3}}
    assert not banning(new_force(), "Reaper", "witch", classes=classes).stray_bans


def test_taking_back_a_class_takes_back_its_ban():
    force = banning(new_force(), "Witch", "Mech", classes={"Witch": {"tier": "Rare", "move": 3}})
    assert house_rules.reset(force, ("classes", "Witch")).roster.rules == {"banned": ["Mech"]}


@pytest.mark.parametrize("game", GAME_IDS)
def test_recruiters_leave_a_banned_kind_alone_in_any_letter_case(game):
    def recruits(force):
        rng = Random(1)
        return [force.kind(force.advice.recruit(force.roster, theme, rng)) for theme in THEMES * 8]

    force = sample_forces(game)[0]
    usual = max(sorted(set(kinds := recruits(force))), key=kinds.count)
    assert usual not in recruits(banning(force, usual.lower()))
