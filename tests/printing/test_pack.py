import io
import re
import shutil
import subprocess
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

from listbuilder.app import printing
from listbuilder.app.card_preview import card_fronts, card_preview
from listbuilder.app.files import open_list, plain_text
from listbuilder.core.content import Boxes, Flowchart, Map, Stats, Step, Table, Text
from listbuilder.core.errors import ListbuilderError
from listbuilder.core.origin import Origin
from listbuilder.printing.images import faces_pdf
from listbuilder.printing.options import PARTS, PrintOptions, local_paper
from listbuilder.printing.raster import page_image

MM = 72 / 25.4
PAIRS = [
    ("Restless Dead", "Sky-men", "ink-saver"),
    ("23rd Regiment", "Midnight Riders", "banner"),
    ("Martian Vanguard", "Redcoat Column", "chronicle"),
    ("Iron Column", "Dune Riders", "dossier"),
]


@pytest.mark.parametrize(("ours", "theirs", "template"), PAIRS)
def test_no_text_of_any_part_collides_or_leaves_the_page_and_every_mark_is_explained(
    printed, ours, theirs, template
):
    for page in printed(ours, theirs, parts=tuple(PARTS), template=template, paper="letter"):
        assert not page.collisions()
        assert all(page.box.holds(run, 5 * MM - 0.1) and run.size >= 6 for run in page.runs)
        assert "†" not in page.text or "our ruling" in page.text
        assert "‡" not in page.text or "house value" in page.text


@pytest.mark.parametrize(("sample", "template"), [(pair[0], pair[2]) for pair in PAIRS])
def test_the_reference_fits_one_sheet_at_nine_points(printed, sample, template):
    pages = printed(sample, parts=("reference",), template=template, paper="letter")
    assert len(pages) <= 2
    assert min(run.size for page in pages for run in page.runs) >= 9


def test_the_pdf_embeds_its_fonts_and_asks_not_to_be_scaled(warband):
    pdf = printing.make_pack([warband("Żołnierz ★")], PrintOptions(parts=("cards",), sides="short")).pdf
    assert b"/PrintScaling /None" in pdf
    assert b"/DuplexFlipShortEdge" in pdf
    assert pdf.count(b"/BaseFont") == pdf.count(b"/FontFile2") >= 3
    assert b"Helvetica" not in pdf


def test_a_one_sided_pdf_asks_for_one_side(warband):
    for sides in ("single", "fold"):
        assert b"/Duplex /Simplex" in printing.make_pack([warband("A")], PrintOptions(sides=sides)).pdf


def test_the_roster_carries_verdict_edition_notice_house_rules_player_notes_and_credit(printed, warband):
    force = warband(
        "Ann", "Bo", edition="2024-07", player="Me & <you>", points=5, rules={"lists": {"rare_max": 1}}
    )
    (page,) = printed(force.with_roster(replace(force.roster, notes="Bring dice.")), parts=("roster",))
    expected = (
        "Illegal: 1 rule broken",
        "6 points is 1 over",
        "July 2024",
        force.rules.notice,
    )
    for text in (*expected, "Most Rare fighters: 1", "Player: Me & <you>", "Bring dice.", "Deathzap"):
        assert text in page.text


def test_an_illegal_list_is_marked_on_its_cards_tokens_and_matchup(printed, warband):
    parts = ("cards", "matchup", "tokens")
    assert all("Illegal" in page.text for page in printed(warband("Alone"), "Sky-men", parts=parts))
    assert not any("Illegal" in page.text for page in printed("Sky-men", "Sky-men", parts=parts))


def test_the_builders_card_calls_a_list_illegal_only_when_something_in_it_is_wrong(warband, read):
    def front(force):
        return read(faces_pdf([next(card_fronts(force))[1]]).pdf)[0].text

    assert "Illegal" not in front(warband("Alone"))
    assert "Illegal" in front(warband("Alone", points=1))


def test_cards_printed_alone_still_carry_the_edition_notice(printed):
    assert "five shrines" in printed("Invaders", parts=("cards",))[-1].text


def test_two_forces_of_one_colour_print_in_different_ones_with_one_reference(read):
    force = open_list("Sky-men").force
    pdf = printing.make_pack([force, force], PrintOptions(parts=("roster", "reference", "matchup"))).pdf
    assert [("Rules sheet" in page.text, page.text.count("attacking Sky")) for page in read(pdf)] == [
        (False, 2),
        (True, 0),
    ]
    picture = page_image(pdf, 0, 210)
    edge = [picture.getpixel((150, y)) for y in range(270)]
    assert any(blue > red + 60 for red, _, blue in edge)
    assert any(red > blue + 60 for red, _, blue in edge)


def test_the_board_has_every_tile_once_at_one_inch_and_a_counter_for_every_unit(printed):
    force = open_list("23rd Regiment").force
    plan = next(block for block in force.paper.roster(force.roster) if isinstance(block, Map))
    parts = printed(force, parts=("board",), paper="letter")
    tiles = [page.text_in(tile).split()[-1] for page in parts for tile in page.sized(25.6, 25.6)]
    assert len(tiles) == len(set(tiles)) == len(plan.rows) * len(plan.rows[0])
    assert {"A1", "C4"} < set(tiles)
    counters = [page.text_in(square) for page in parts for square in page.sized(17.3, 17.3)]
    assert all(f"{miniature.number} {miniature.title}" in counters for miniature in force.miniatures)
    assert len(parts) == 4


def test_in_duplex_each_part_starts_a_sheet_and_tokens_have_nothing_behind_them(printed):
    pages = printed("Sky-men", parts=("roster", "tokens", "alignment"), sides="long")
    assert ["Left blank" in page.text for page in pages] == [False, True, False, True, False, False]
    assert "across" in pages[-1].text


def test_a_matchup_too_large_to_read_is_refused(printed, warband):
    horde = warband(*map(str, range(51)))
    with pytest.raises(ListbuilderError, match="2,601 pairs"):
        printed(horde, horde, parts=("matchup",))


def test_a_list_with_nothing_in_the_chosen_parts_says_so(printed, warband):
    with pytest.raises(ListbuilderError, match="nothing to print"):
        printed(warband(), parts=("cards",))
    assert "Set-up" in printed(warband())[-1].text


@pytest.mark.skipif(not shutil.which("zbarimg"), reason="needs zbarimg")
def test_the_qr_code_scans_as_the_plain_text_list(warband, tmp_path):
    force = warband("Żołnierz", "Иванов", "Bob & <Sons>")
    pdf = printing.make_pack([force], PrintOptions(parts=("roster",), qr=True)).pdf
    page_image(pdf, 0, 1200).save(tmp_path / "roster.bmp")
    scan = subprocess.run(
        ["zbarimg", "-q", "--raw", tmp_path / "roster.bmp"], capture_output=True, check=True
    )
    assert ":" not in scan.stdout.decode()
    assert scan.stdout.decode().replace(" = ", ": ").strip() == plain_text(force).strip()


def test_a_list_too_long_to_scan_gets_a_notice_and_no_code(read, warband):
    printout = printing.make_pack(
        [warband("A", notes="long " * 700)], PrintOptions(parts=("roster",), qr=True)
    )
    assert "too long for a QR code" in printout.warnings[0]
    assert "too long for a QR code" in read(printout.pdf)[-1].text


def test_rosters_of_several_games_share_one_pdf(read):
    pages = read(printing.rosters_pdf([open_list(name).force for name in ("Sky-men", "Redcoat Column")]))
    assert len(pages) == 2
    assert "Sky-men" in pages[0].text
    assert "Redcoat Column" in pages[1].text


def test_a_long_table_repeats_its_header_and_a_wide_one_its_first_column(read):
    long = Table("", ("Player", "List"), tuple((f"row{n}", "x") for n in range(120)))
    pages = read(printing.sheet_pdf("Entries", [long]))
    assert len(pages) > 1
    assert all("Player List" in page.text for page in pages)
    assert re.findall(r"row\d+", " ".join(page.text for page in pages)) == [row[0] for row in long.rows]
    wide = Table("", tuple(f"column{n}" for n in range(40)), (("first", *"x" * 39),))
    (page,) = read(printing.sheet_pdf("Wide", [wide]))
    assert set(re.findall(r"column\d+", page.text)) == set(wide.header)
    assert page.text.count("first") > 1


@pytest.mark.parametrize(
    "block",
    [
        Text("", "Made up", Origin.HOUSE),
        Table("", ("A",), (("b",),), origin=Origin.HOUSE),
        Stats((("A", "1"),), Origin.HOUSE),
        Boxes((("A", 1),), Origin.HOUSE),
        Flowchart("A", "b", (), "c", Origin.HOUSE),
    ],
)
def test_a_house_block_is_marked_and_the_mark_explained(read, block):
    (page,) = read(printing.sheet_pdf("Sheet", [block]))
    assert page.text.count("‡") == 2
    assert "house value" in page.text
    assert "our ruling" not in page.text


words = st.lists(st.text("abWM", min_size=1, max_size=30), max_size=8).map(" ".join)
blocks = st.one_of(
    st.builds(Text, words, words),
    st.builds(
        Table, words, st.tuples(words, words, words), st.lists(st.tuples(words, words), max_size=4).map(tuple)
    ),
    st.builds(Stats, st.lists(st.tuples(words, words), max_size=5).map(tuple)),
    st.builds(Boxes, st.lists(st.tuples(words, st.integers(0, 60)), max_size=3).map(tuple)),
    st.builds(Flowchart, words, words, st.tuples(st.builds(Step, words, words, words, words)), words),
)


@settings(max_examples=10)
@given(st.lists(blocks, max_size=5))
def test_any_blocks_print_every_letter_without_collisions(read, content):
    pages = read(printing.sheet_pdf("", content))
    for letter in "bw":
        printed_letters = sum(run.text.lower().count(letter) for page in pages for run in page.runs)
        typed = "".join(re.findall(r"'([abWM ]*)'", repr(content)))
        assert printed_letters >= typed.lower().count(letter)
    assert not any(page.collisions() for page in pages)


def test_the_preview_is_the_front_then_continuations_then_the_back(warband):
    short, long = (card_preview(warband("A", notes=notes), 1, 250) for notes in ("", "word " * 200))
    assert (len(short), len(long)) == (2, 3)
    assert Image.open(io.BytesIO(short[0])).size == (250, 350)
    assert short[-1] == long[-1] != short[0]


def test_previews_from_several_threads_are_the_same_as_from_one(warband):
    forces = [warband(name) for name in ("Żołnierz", "Иванов", "Ωμέγα ★", "Bob")] * 2
    with ThreadPoolExecutor(4) as pool:
        together = list(pool.map(lambda force: card_preview(force, 1, 100), forces))
    assert together == [card_preview(force, 1, 100) for force in forces[:4]] * 2


def test_ink_saver_uses_under_a_third_of_the_ink(warband):
    def ink(template):
        options = PrintOptions(parts=("cards",), template=template)
        grey = page_image(printing.make_pack([warband("A")], options).pdf, 0, 600).convert("L")
        return sum((255 - level) * count for level, count in enumerate(grey.histogram()))

    assert ink("ink-saver") < ink("banner") / 3


@pytest.mark.parametrize(
    ("locale", "paper"),
    [
        ("en_US.UTF-8", "letter"),
        ("fr_CA", "letter"),
        ("English_United States.1252", "letter"),
        ("pl_PL", "a4"),
    ],
)
def test_paper_follows_the_locale(locale, paper):
    assert local_paper(locale) == paper


def test_rosters_and_sheets_name_the_characters_that_they_could_not_print(read, warband):
    name = "Bob \U0010fffd"
    for pdf in (printing.rosters_pdf([warband(name)]), printing.sheet_pdf("Entries", [Text("", name)])):
        assert "U+10FFFD" in read(pdf)[-1].text
