import pdfplumber
import pytest

from listbuilder.core.content import Table, Text
from listbuilder.core.origin import Origin


def texts(blocks):
    return {block.title: block for block in blocks if isinstance(block, Text)}


def test_the_reference_follows_a_players_rules(force):
    own = force({}, shooting={"range": {"short": 11}, "mounted_target": 2})
    rows = dict(next(block for block in own.paper.reference() if isinstance(block, Table)).rows)
    assert rows["Target mounted"] == "+2‡"


@pytest.mark.parametrize(
    ("order", "words"), [("classic", "A moves, B shoots"), ("initiative", "By Initiative")]
)
def test_either_turn_order_prints_as_the_authors(force, order, words):
    one = force({}, turn_order=order)
    for blocks in (one.paper.reference(), one.paper.roster(one.roster)):
        assert texts(blocks)["Turn order"].body.startswith(words)
        assert texts(blocks)["Turn order"].origin is Origin.AUTHOR


def test_tokens_cover_aim_and_wounds(force):
    one = force({"count": 3}, {"gun": "No Gun"})
    tokens = {token.label: token.count for token in one.paper.tokens(one.roster)}
    assert (tokens["Aim"], tokens["Light wound"], tokens["Serious wound"]) == (6, 4, 2)


def test_jammed_tokens_come_with_a_jammer_one_for_each_enemy_gun_that_it_can_jam(force):
    def jammed(ours, theirs=None):
        tokens = ours.paper.tokens(ours.roster, theirs and theirs.roster)
        return next(token.count for token in tokens if token.label == "Jammed")

    rifles, jammer = force({"count": 9}, {"gun": "Bow"}), force({"type": "EW Specialist"})
    assert (jammed(rifles), jammed(rifles, rifles), jammed(jammer, force({"gun": "Bow"}))) == (0, 0, 0)
    assert jammed(jammer, rifles) == 9
    assert jammed(jammer) > 0


def test_the_matchup_sheet_gives_numbers_and_chances_to_kill(force):
    attackers, targets = force({"gun": "Plasma Gun", "shoot": 5}), force({"mount": "Hover Bike", "armour": 2})
    (odds,) = attackers.paper.matchup(attackers.roster, targets.roster)
    shot, harms, kills = (way.cells[0] for way in odds.attackers[0].ways[:3])
    assert (shot.roll, shot.detail, harms.detail, kills.detail) == (
        "16/13/10",
        "effect +6",
        "80/65/50%",
        "44/36/28%",
    )


@pytest.mark.parametrize("order", ["classic", "initiative"])
def test_the_reference_fits_one_sheet_and_says_whose_numbers_these_are(command, tmp_path, order):
    source = tmp_path / "force.yaml"
    source.write_text(f"format: 1\ngame: irregular-space\nrules: {{turn_order: {order}}}\nunits: []\n")
    options = ("--parts", "reference", "--paper", "letter")
    assert command("print", source, "-o", tmp_path / "r.pdf", *options)[0] == 0
    with pdfplumber.open(tmp_path / "r.pdf") as pdf:
        assert len(pdf.pages) <= 2
        text = " ".join(page.extract_text() for page in pdf.pages)
    for words in ("house values", "Set-up", "Winning", "Jamming", "Medic", "Power Fist"):
        assert words in text
