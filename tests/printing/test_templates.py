import pytest
import yaml

from listbuilder.app import designs, printing
from listbuilder.app.card_preview import card_preview
from listbuilder.app.settings import remember
from listbuilder.core.errors import ListbuilderError
from listbuilder.printing.colours import contrast
from listbuilder.printing.options import PrintOptions
from listbuilder.printing.style import style_of


def test_a_changed_copy_can_be_chosen_and_the_preview_follows_it(warband):
    before = card_preview(warband("A"), 1, 100)
    copy = designs.copy_template("banner")
    assert designs.copy_template("banner") != copy
    printing.remember_options(PrintOptions(template=copy.stem))
    assert card_preview(warband("A"), 1, 100) == before
    copy.write_text(copy.read_text().replace("#e6bd5c", "#00ff00"))
    assert card_preview(warband("A"), 1, 100) != before


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("accent: force", "accent: purple", "#rrggbb"),
        ("margin: 3.2", "margin: 40", "margin"),
        ("solid:", "sollid:", "solid"),
    ],
)
def test_a_bad_template_gives_file_line_and_cause(old, new, cause):
    copy = designs.copy_template("banner")
    copy.write_text(copy.read_text().replace(old, new))
    with pytest.raises(ListbuilderError, match=rf"my-banner-1\.yaml, line \d+: .*{cause}"):
        designs.load_template(str(copy))


def test_an_unknown_template_lists_the_known():
    with pytest.raises(ListbuilderError, match="use banner, chronicle"):
        designs.load_template("gothic")


def test_damaged_settings_or_a_lost_template_fall_back_to_the_defaults(warband):
    usual = card_preview(warband("A"), 1, 100)
    for stored in ({"paper": 7}, {"template": "gone"}):
        remember("printing", stored)
        assert card_preview(warband("A"), 1, 100) == usual


@pytest.mark.parametrize("name", ["banner", "chronicle", "dossier", "ink-saver"])
@pytest.mark.parametrize("colour", ["#ffffff", "#000000", "#f2d600", "#777777"])
def test_text_is_readable_whatever_the_force_colour(name, colour):
    template = designs.load_template(name)
    for palette in (template.card.colours, template.sheet):
        style = style_of(template, palette, colour)
        assert min(contrast(ink, style.paper) for ink in (style.ink, style.accent, style.small.colour)) >= 4.5
        assert contrast(style.on_band, style.band) >= 4


def test_the_largest_geometry_that_a_template_may_ask_for_still_fits(printed, warband):
    copy = designs.copy_template("dossier")
    data = yaml.safe_load(copy.read_text())
    data["card"] |= {"margin": 6, "frame": 4, "text_size": 12, "name_size": 20, "portrait_size": 30}
    data["fonts"]["text"] = "Space Mono"
    copy.write_text(yaml.safe_dump(data))
    force = warband("Maximilian of the Seventh Circle", "Bo", notes="word " * 80)
    (page,) = printed(force, parts=("cards",), template=copy.stem)
    assert page.text.count("word") == 80
    assert not page.collisions()
    cards = page.sized(63.5, 88.9)
    assert sum(not any(card.holds(run) for card in cards) for run in page.runs) == 2


def test_a_template_written_for_the_first_release_still_prints_in_its_own_colours(printed, data):
    page = printed("Sky-men", template=str(data / "formats" / "template-1.yaml"), sides="long")[0]
    assert "Commander" in page.text
    assert not page.collisions()
    card = page.sized(63.5, 88.9)[0]
    corner = (int(card.right - 14), int(page.box.top - card.bottom - 24))
    assert page.page.render().to_pil().getpixel(corner)[:3] == (0xF8, 0xF0, 0xDC)


def test_a_list_s_own_design_comes_before_the_one_last_printed_in(warband):
    chronicle, dossier = (
        card_preview(warband("A", template=name), 1, 100) for name in ("chronicle", "Dossier")
    )
    printing.remember_options(PrintOptions(template="dossier"))
    assert card_preview(warband("A"), 1, 100) == dossier != chronicle
    assert card_preview(warband("A", template="chronicle"), 1, 100) == chronicle


def test_a_list_cannot_name_a_file_and_one_with_a_missing_design_prints_in_the_standard(warband, data):
    for name in (str(data / "formats" / "template-1.yaml"), "gothic"):
        roster = warband("A", template=name).roster
        assert designs.template_for(roster).name == "Banner"
        assert "not on this computer" in designs.missing_design(roster)
    assert designs.template_for(warband("A", template="dossier").roster, "chronicle").name == "Chronicle"
