"""What every design promises, read back from PDFs."""

import io
import re
from dataclasses import replace

import pypdfium2
import pytest
from PIL import Image

from listbuilder.app.files import open_list
from listbuilder.app.registry import GAME_IDS, force_of
from listbuilder.app.samples import samples_of
from listbuilder.core.roster import Photo, Roster, Unit
from listbuilder.printing.deck import cards_of

MM = 72 / 25.4
POKER = (63.5, 88.9)
CARDS = ("cards",)
DESIGNS = ("banner", "chronicle", "dossier", "ink-saver")


def horde(*counts, **extras):
    roster = Roster("damned", points=2000)
    for count in counts:
        roster = roster.adding(Unit("Shambler", {"type": "Zombies"}, count, **extras))
    return force_of(roster)


def runs_in(page, card):
    return [run for run in page.runs if card.holds(run)]


@pytest.mark.parametrize("design", DESIGNS)
@pytest.mark.parametrize("game", GAME_IDS)
def test_no_sample_card_runs_on_collides_nears_the_cut_or_has_a_mark_of_origin(printed, design, game):
    for sample in samples_of(game):
        for page in printed(open_list(sample.path).force, parts=CARDS, template=design):
            cards = page.sized(*POKER)
            assert not re.search("continued|[†‡…]", page.text.replace("… or", ""))
            assert not page.collisions()
            assert min(run.size for run in page.runs) >= 6
            assert all(card.holds(run, 3 * MM) for card in cards for run in runs_in(page, card))


@pytest.mark.parametrize("design", DESIGNS)
def test_six_stats_find_room_in_the_shallowest_head(printed, design):
    force = open_list("Iron Column").force
    noted = tuple(replace(unit, notes="A line of notes. " * 5) for unit in force.roster.units)
    force = force_of(replace(force.roster, rules={"turn_order": "initiative"}, units=noted))
    page = printed(force, parts=CARDS, template=design)[0]
    assert page.text.upper().count("INIT.") >= 7
    assert not page.collisions()


@pytest.mark.parametrize("design", DESIGNS)
def test_might_stats_and_rolls_stand_in_one_place_on_every_card(printed, design):
    (page,) = printed("Windblade Elves", parts=CARDS, template=design)
    places = set()
    for card in page.sized(*POKER):
        firsts = {run.text.strip().upper(): run for run in reversed(runs_in(page, card))}
        runs = (firsts[label] for label in ("MIGHT", "MELEE DICE", "ENEMY MIGHT", "MOVE"))
        places.add(tuple((round(run.left - card.left, 1), round(card.top - run.top, 1)) for run in runs))
    assert len(places) == 1


@pytest.mark.parametrize("design", DESIGNS)
def test_the_roll_needed_is_the_largest_text_after_the_name(printed, design):
    (page,) = printed("Sky-men", parts=CARDS, template=design, only=(6,))
    name, *others = sorted(page.runs, key=lambda run: -run.size)
    assert name.text.strip() == "Probe"
    assert [run.text.strip() for run in others if run.size == others[0].size] == ["3+", "4+", "5+", "6+"]


def test_the_designs_differ_in_where_the_name_and_might_stand(printed):
    places = set()
    for design in DESIGNS:
        (page,) = printed("Sky-men", parts=CARDS, template=design, only=(6,))
        runs = [run for run in page.runs if run.text.strip().upper() in ("PROBE", "MIGHT")]
        places.add(tuple((run.left // 8, run.top // 8) for run in runs))
    assert len(places) == len(DESIGNS)


@pytest.mark.parametrize("design", DESIGNS)
def test_the_leader_alone_is_marked_and_a_back_has_the_rules_of_a_turn(printed, design):
    fronts, backs = printed("Sky-men", parts=CARDS, template=design, sides="long")
    assert ["LEADER" in fronts.text_in(card) for card in fronts.sized(*POKER)] == [True] + [False] * 5
    assert backs.text.count("Who goes next") == 6


@pytest.mark.parametrize("name", ["23rd Regiment", "Redcoat Column", "Colonial Marines"])
@pytest.mark.parametrize("design", DESIGNS)
def test_every_games_rules_fit_the_back(printed, name, design):
    backs = printed(name, parts=CARDS, template=design, sides="long", only=(1,))[1]
    assert re.search("Morale chart|Aimed fire|Target in cover", backs.text)


def test_a_photo_fills_the_upper_half_of_a_banner_card_from_edge_to_edge(printed, warband):
    stream = io.BytesIO()
    Image.new("RGB", (300, 400), "red").save(stream, "JPEG")
    (page,) = printed(warband("A", photo=Photo(stream.getvalue())), parts=CARDS, template="banner")
    (card,), (photo,) = page.sized(*POKER), page.page.get_objects([pypdfium2.raw.FPDF_PAGEOBJ_IMAGE])
    middle = (card.top + card.bottom) / 2
    assert photo.get_bounds() == pytest.approx((card.left, middle, card.right, card.top), abs=0.1)


def test_a_footer_says_in_words_when_a_card_holds_what_is_not_the_authors(printed, warband):
    assert "Has " not in printed(warband("A"), parts=CARDS)[0].text.replace("Has 1 action", "")
    assert "Has house values" in printed(warband("A", rules={"to_hit": {"half": 5}}), parts=CARDS)[0].text
    (page,) = printed("Restless Dead", parts=CARDS, only=(1, 2))
    assert ["Has our rulings" in page.text_in(card) for card in page.sized(*POKER)] == [False, True]


def test_a_dagger_that_the_player_typed_is_kept(printed, warband):
    (page,) = printed(warband("Ann†", notes="Fell‡ in 1805"), parts=CARDS)
    assert "Ann†" in page.text.replace(" ", "")
    assert "Fell‡" in page.text.replace(" ", "")
    assert "house value" not in page.text


def test_fifty_zombies_share_one_card_with_boxes_for_each(printed):
    (page,) = printed(horde(50), parts=CARDS)
    (card,) = page.sized(*POKER)
    assert "1–50" in page.text
    assert {str(number) for number in range(1, 51)} <= set(page.text_in(card).split())
    assert len([box for box in page.paths if box.millimetres == pytest.approx((2.9, 2.9), abs=0.2)]) == 100


def test_boxes_too_many_for_the_front_go_on_a_card_of_their_own(printed):
    (page,) = printed(horde(99), parts=CARDS)
    front, boxes = (page.text_in(card) for card in page.sized(*POKER))
    assert "by number" not in front
    assert {str(number) for number in range(1, 100)} <= set(boxes.split())


@pytest.mark.parametrize(
    ("counts", "card_each", "numbers"),
    [
        ((5,), False, ["1", "2", "3", "4", "5"]),
        ((6,), False, ["1–6"]),
        ((3, 3), False, ["1–6"]),
        ((6,), True, ["1", "2", "3", "4", "5", "6"]),
    ],
)
def test_only_more_than_a_handful_share_a_card(counts, card_each, numbers):
    assert [card.number_text for card in cards_of(horde(*counts), card_each)] == numbers


@pytest.mark.parametrize(
    "change", [{"name": "Other"}, {"notes": "Red"}, {"emblem": "ra-fox"}, {"photo": Photo(b"")}]
)
def test_a_miniature_that_differs_at_all_keeps_its_own_card(change):
    roster = horde(3, 1, 4).roster
    force = force_of(roster.with_unit(replace(roster.units[1], **change)))
    assert [card.number_text for card in cards_of(force)] == ["1–3, 5–8", "4"]


def test_a_shared_card_is_reprinted_once_by_any_of_its_numbers(printed):
    (page,) = printed(horde(9), parts=CARDS, only=(4, 7))
    assert len(page.sized(*POKER)) == 1
    assert "1–9" in page.text


def test_a_repeated_name_wears_no_number_but_its_cards():
    cards = cards_of(open_list("Sky-men").force)
    assert [(card.numbers, card.title) for card in cards[2:4]] == [((3,), "Trooper"), ((4,), "Trooper")]
