from dataclasses import replace

import pytest

from listbuilder.app.files import open_list
from listbuilder.app.registry import GAME_IDS, force_of, rules_of
from listbuilder.app.samples import samples_of
from listbuilder.core import emblem_words, emblems
from listbuilder.core.roster import Roster, Unit
from listbuilder.core.rules import leaves


@pytest.mark.parametrize(
    ("name", "emblem"),
    [
        ("Skeleton Archer", "ra-archer"),
        ("skeleton warriors", "ra-skull"),
        ("Young DRAGON 2", "ra-dragon"),
        ("Demon Dog", "ra-wolf-head"),
        ("Wizard of the Dragons", "fa-hat-wizard"),
        ("Ulf the Wolf", "ra-wolf-head"),
        ("Catherine", ""),
        ("", ""),
    ],
)
def test_a_name_suggests_the_emblem_of_its_last_telling_word(name, emblem):
    assert emblem_words.suggested(name) == emblem


def test_a_picked_emblem_comes_before_the_name_s_and_that_before_the_class_s():
    force = force_of(Roster("ssusr", name="Wolves of the North"))
    unit = Unit("Goblin Archer", {"class": "Beast", "might": 1})
    units = (
        replace(unit, emblem="fa-frog"),
        unit,
        replace(unit, emblem="none such"),
        replace(unit, name="Bo"),
    )
    assert [force.emblem(each) for each in units] == ["fa-frog", "ra-archer", "ra-archer", "ra-pawprint"]
    rosters = (replace(force.roster, emblem="tank"), force.roster, replace(force.roster, name="Ours"))
    assert [force_of(roster).own_emblem for roster in rosters] == [
        "tank",
        "ra-wolf-head",
        "ra-crossed-swords",
    ]


def test_every_emblem_that_we_offer_or_ship_is_in_a_font():
    names = set(emblem_words.search(""))
    for game in GAME_IDS:
        rules = rules_of(game)
        names |= {rules.book.emblem, *(name for path, name in leaves(rules.tree) if path[-1] == "emblem")}
        for roster in (open_list(sample.path).force.roster for sample in samples_of(game)):
            names |= {roster.emblem, *(unit.emblem for unit in roster.units)}
    assert [name for name in names if name and not emblems.is_emblem(name)] == []


def test_a_name_typed_without_its_prefix_is_looked_for_in_each_font():
    assert emblems.glyph("Wolf Head") == emblems.glyph("ra-wolf-head")
    assert emblems.glyph("skull")[0] is emblems.MATERIAL
    assert not emblems.is_emblem("ra-tank")


def test_a_search_finds_names_and_their_kin_in_all_three_fonts():
    assert emblem_words.search("Hounds")[0] == "ra-wolf-head"
    assert {"ra-skull", "fa-skull", "skull"} <= set(emblem_words.search("skull"))
    assert emblem_words.search("dragon wing") == ["ra-dragon", "ra-dragon-wing"]
    assert emblem_words.search("qqq") == []
