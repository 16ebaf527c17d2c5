"""Few sheets, few cuts, and nothing said twice."""

import io
import re
from dataclasses import replace
from itertools import combinations

import pytest
from PIL import Image

from listbuilder.app import printing
from listbuilder.app.files import open_list, sample_forces
from listbuilder.core.content import Gauge, Odds
from listbuilder.core.roster import Photo
from listbuilder.printing.cutouts import merged_gauges
from listbuilder.printing.options import PrintOptions
from listbuilder.printing.raster import page_image

GAMES = ("ssusr", "damned", "fubar-vsf", "irregular-space")
SHEETS = ("roster", "reference", "matchup", "tokens", "board")
TOKEN = (16.15, 16.15)  # With its line.


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize("pair", [("Sky-men", "Restless Dead"), ("Borderland Horde", "Windblade Elves")])
def test_a_game_for_two_takes_five_sheets_and_two_sided_none_is_blank(printed, pair, paper):
    assert len(printed(*pair, paper=paper)) <= 5
    pages = printed(*pair, paper=paper, sides="long")
    assert len([page for page in pages if "Set-up" not in page.text]) <= 8 and len(pages) <= 10
    assert not any("Left blank" in page.text for page in pages)


def test_tokens_go_under_the_last_cards_and_have_nothing_behind_them(printed, warband):
    front, back = printed(warband("A", "B", "C"), parts=("cards", "tokens"), sides="long")
    tokens = front.sized(*TOKEN)
    assert len(tokens) == 10
    assert min(card.bottom for card in back.sized(63.5, 88.9)) > max(token.top for token in tokens)
    assert not front.collisions()


def test_tokens_share_their_cuts_and_those_of_both_players_come_once(printed):
    (page,) = printed("Sky-men", "Windblade Elves", parts=("tokens",))
    assert [page.text.count(label) for label in ("Active player", "Activation 3", "Stunned")] == [1, 1, 11]
    first, second, *_ = tokens = page.sized(*TOKEN)
    assert (second.left - first.left, first.top - tokens[12].top) == pytest.approx(
        [15.8 * 72 / 25.4] * 2, abs=0.02
    )


def test_a_meaning_has_one_colour_in_every_game(read):
    def colour(sample, label):
        pdf = printing.make_pack(
            [open_list(sample).force], PrintOptions(parts=("tokens",), template="banner")
        ).pdf
        (page,) = read(pdf)
        token = next(token for token in page.sized(*TOKEN) if page.text_in(token) == label)
        return page_image(pdf, 0, round(page.box.right)).getpixel(
            (token.left + 4, page.box.top - token.top + 4)
        )

    shaken = [("Sky-men", "Stunned"), ("23rd Regiment", "Stunned"), ("Redcoat Column", "Suppressed")]
    shaken = {colour(*each) for each in (*shaken, ("Iron Column", "Shaken"))}
    harmed = {colour("Sky-men", "Wounded"), colour("Iron Column", "Serious wound")}
    assert (len(shaken), len(harmed), len(shaken | harmed)) == (1, 1, 2)


def test_gauges_of_one_length_merge_and_name_each_use_once():
    uses = [Gauge(6, "Move"), Gauge(3, "heal"), Gauge(6, "move"), Gauge(0, "Defend"), Gauge(6, "Leader‡")]
    assert merged_gauges(uses) == [Gauge(3, "Heal"), Gauge(6, "Move, leader‡")]


@pytest.mark.parametrize(("margin", "parts"), [(0, [6, 6]), (24, [4, 4, 4])])
def test_gauges_are_true_to_size_and_a_long_one_adds_up(printed, margin, parts):
    (page,) = printed("Restless Dead", parts=("tokens",), margin=margin)
    sticks = [path.millimetres for path in page.paths if abs(path.millimetres[1] - 8.5) < 0.01]
    lengths = [width / 25.4 for width, _ in sticks if width < 209 - 2 * max(margin, 10)]  # Not the masthead.
    assert sorted(lengths) == pytest.approx(sorted([1.5, 3, 6, *parts]), abs=0.003)
    assert f'12" Forward deployment ({12 - parts[0]}" to 12")' in page.text


@pytest.mark.parametrize("game", GAMES)
def test_no_matchup_repeats_a_row_a_column_or_a_name(game):
    forces = sample_forces(game)
    twice = forces[0].roster
    for unit in forces[0].roster.units:
        twice = twice.adding(replace(unit, name="Twin"))
    for ours, theirs in [*combinations([force.roster for force in forces[:3]], 2), (twice, twice)]:
        (odds,) = forces[0].paper.matchup(ours, theirs)
        assert isinstance(odds, Odds)
        columns = list(zip(*(way.cells for one in odds.attackers for way in one.ways), strict=True))
        names = [name for one in odds.attackers for name in one.name.split(", ")]
        for values in (names, odds.targets, [one.ways for one in odds.attackers], columns):
            assert len(set(values)) == len(values)


@pytest.mark.parametrize("game", GAMES)
def test_rosters_carry_card_numbers_and_footers_say_each_thing_once(printed, game):
    ours, theirs = sample_forces(game)[:2]
    table = ours.paper.roster(ours.roster)[0]
    numbers = [int(n) for row in table.rows for n in row[0].split("–")]
    assert (table.header[0], numbers[0], numbers[-1]) == ("No.", 1, len(ours.miniatures))
    for page in printed(ours, theirs, parts=SHEETS):
        assert page.text.count("‡ house value") == ("‡" in page.text)
        assert page.text.count("† our ruling") == ("†" in page.text)
        assert not re.search("data version|Game notes", page.text)


def test_a_standee_has_two_faces_that_are_upright_once_folded_and_shows_its_photo(read, warband):
    stream = io.BytesIO()
    Image.new("RGB", (60, 60), "#00ff00").save(stream, "JPEG")
    force = warband("Ann", "Bo", photo=Photo(stream.getvalue()))
    pdf = printing.make_pack([force], PrintOptions(parts=("standees",), paper="a4")).pdf
    (page,) = read(pdf)
    ann, bo = page.sized(23.7, 83.2)
    middle = (ann.top + ann.bottom) / 2
    assert {(run.top < middle, run.upright) for run in page.runs if run.text == "Ann"} == {
        (True, True),
        (False, False),
    }
    assert (page.text_in(bo).count("Bo"), page.text_in(bo).count("2")) == (2, 2)
    picture = page_image(pdf, 0, round(page.box.right))
    for y in (middle - 40, middle + 40):
        red, green, _ = picture.getpixel(((ann.left + ann.right) / 2, page.box.top - y))
        assert green > 200 > red
