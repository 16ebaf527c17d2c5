import io
import re

import pdfplumber
import pytest

from listbuilder.app.printing import make_pack
from listbuilder.core.errors import ListbuilderError
from listbuilder.printing.options import PrintOptions

MM = 72 / 25.4
POKER = (63.5, 88.9)
CARDS = ("cards",)
TEMPLATES = ("banner", "chronicle", "dossier", "ink-saver")


def names(count):
    return [f"Name{number:02}" for number in range(count)]


def cards_by_name(page, size=POKER):
    return {re.search(r"Name\d\d", page.text_in(card))[0]: card for card in page.sized(*size)}


@pytest.mark.parametrize(("paper", "page_size"), [("a4", (210, 297)), ("letter", (215.9, 279.4))])
@pytest.mark.parametrize(("card", "size", "each"), [("poker", POKER, 9), ("index", (76.2, 127), 4)])
def test_cards_are_true_to_size_and_clear_of_the_paper_edge(
    printed, warband, paper, page_size, card, size, each
):
    first, second = printed(warband(*names(each + 1)), parts=CARDS, paper=paper, card=card)
    assert first.box.millimetres == pytest.approx(page_size, abs=0.1)
    assert (len(first.sized(*size)), len(second.sized(*size))) == (each, 1)
    assert all(first.box.holds(box, 5 * MM - 0.1) for box in first.sized(*size) + first.runs)


@pytest.mark.parametrize("count", [1, 9, 10, 19])
@pytest.mark.parametrize("flip", ["long", "short"])
def test_each_back_lands_behind_its_own_front(printed, warband, count, flip):
    pages = printed(warband(*names(count)), parts=CARDS, sides=flip)
    seen = []
    for fronts, backs in zip(pages[::2], pages[1::2], strict=True):
        behind = cards_by_name(backs)
        for name, front in cards_by_name(fronts).items():
            if flip == "long":
                expected = (fronts.box.right - front.right, front.bottom)
            else:
                expected = (front.left, fronts.box.top - front.top)
            assert (behind[name].left, behind[name].bottom) == pytest.approx(expected, abs=0.1)
            seen.append(name)
        assert {run.upright for run in backs.runs} == {flip == "long"}
    assert seen == names(count)


@pytest.mark.parametrize("flip", ["long", "short"])
def test_the_offset_moves_only_the_backs_right_and_down(printed, warband, flip):
    plain, moved = (
        [page.sized(*POKER)[0] for page in printed(warband("A"), parts=CARDS, sides=flip, offset=offset)]
        for offset in ((0, 0), (2, 3))
    )
    assert moved[0] == plain[0]
    shift = (moved[1].left - plain[1].left, plain[1].top - moved[1].top)
    assert shift == pytest.approx((2 * MM, 3 * MM), abs=0.05)


def test_a_fold_over_card_has_its_back_upright_beside_its_front(printed, warband):
    (page,) = printed(warband("Name00"), parts=CARDS, sides="fold")
    front, back = page.sized(*POKER)
    assert (back.left, back.top) == pytest.approx((front.right, front.top), abs=0.05)
    assert "Stunned" in page.text_in(front)
    assert "Name00" in page.text_in(back)
    assert all(run.upright for run in page.runs if back.holds(run))


def test_bleed_reaches_three_millimetres_past_the_cut_and_no_neighbour(printed, warband):
    page, *_ = printed(warband(*names(6)), parts=CARDS, bleed=True)
    grounds = page.sized(69.5, 94.9)
    assert len(grounds) == 6
    assert not any(a.overlaps(b) for a in grounds for b in grounds if a is not b)


def test_crop_marks_line_up_with_the_cuts_on_both_sides_and_touch_no_card(warband):
    pdf = make_pack([warband(*names(9))], PrintOptions(parts=CARDS, sides="long", paper="a4")).pdf
    with pdfplumber.open(io.BytesIO(pdf)) as document:
        for page in document.pages:
            left, top = (210 - 3 * 63.5) / 2 * MM, (297 - 3 * 88.9) / 2 * MM
            above = sorted(line["x0"] for line in page.lines if line["bottom"] < top and line["height"] > 5)
            beside = sorted(line["top"] for line in page.lines if line["x1"] < left and line["width"] > 5)
            assert above == pytest.approx([left + 63.5 * MM * n for n in range(4)], abs=0.05)
            assert beside == pytest.approx([top + 88.9 * MM * n for n in range(4)], abs=0.05)


@pytest.mark.parametrize("template", TEMPLATES)
def test_a_long_name_and_long_notes_print_whole_inside_their_cards(printed, warband, template):
    name = "Grand High Exalted Warlord Maximilian of the Seventh Circles"
    notes = " ".join(f"note{number}" for number in range(164))
    assert (len(name), len(notes)) == (60, 1201)
    (page,) = printed(warband(name, "W" * 60, notes=notes), parts=CARDS, template=template)
    cards = page.sized(*POKER)
    assert name in page.text_in(cards[0])
    assert re.findall(r"note\d+", page.text) == notes.split()
    assert "W" * 60 in page.text_in(cards[-1]).replace(" ", "")
    assert min(run.size for run in page.runs) >= 6
    loose = [run.text for run in page.runs if not any(card.holds(run, 3 * MM) for card in cards)]
    assert [text[:6] for text in loose] == ["Print ", "1 inch"]
    assert not page.collisions()


def test_a_name_too_long_for_any_header_is_given_whole_in_the_text(printed, warband):
    name = " ".join(f"title{number}" for number in range(60))
    (page,) = printed(warband(name), parts=CARDS)
    assert name in page.text


def test_chosen_cards_are_reprinted_alone_and_blanks_have_only_labels(printed, warband):
    (page,) = printed(warband(*names(5)), parts=CARDS, only=(2, 5), blanks=1)
    second, fifth, blank = (page.text_in(card) for card in page.sized(*POKER))
    assert second.startswith("2 Name01")
    assert fifth.startswith("5 Name04")
    assert "MIGHT" in blank
    assert "Stunned" in blank
    assert not re.search(r"Name|Soldier|3", blank)


def test_reprinting_a_card_that_does_not_exist_says_how_many_there_are(printed, warband):
    with pytest.raises(ListbuilderError, match="no card 4: it has 3"):
        printed(warband(*names(3)), only=(4,))


def test_a_vehicle_has_a_record_sheet_of_half_the_page(printed):
    page = printed("Martian Vanguard", parts=CARDS)[-1]
    records = [path for path in page.paths if path.millimetres == pytest.approx((192, 135.9), abs=0.1)]
    assert "Heat Ray" in page.text_in(records[0])
    assert "continued" not in page.text
