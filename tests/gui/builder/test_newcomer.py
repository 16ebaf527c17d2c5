"""The builder as a new player meets it: the verdict, its fixes, and the room that each part takes."""

import io
import threading
from dataclasses import replace
from itertools import pairwise

import pytest
from PIL import Image
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication

from listbuilder.app.advice.changes import changes
from listbuilder.app.document import Document
from listbuilder.app.registry import GAME_IDS, new_force
from listbuilder.app.samples import samples_of
from listbuilder.core.roster import Photo
from listbuilder.gui.builder import make_legal
from listbuilder.gui.builder.rule_grid import Standing
from listbuilder.gui.kit import prompts

Key = Qt.Key
CTRL = Qt.KeyboardModifier.ControlModifier
WAIT = 60_000


@pytest.fixture
def window(start, data):
    return start(data / "hill-tribe.yaml")


@pytest.fixture
def empty(window):
    def empty(game="ssusr", *kinds):
        builder = window.tabs.add(Document(new_force(game)))
        for kind in kinds:
            builder.catalogue.picked.emit(kind)
        QApplication.processEvents()
        return builder

    return empty


def edit(builder, **fields):
    builder.open_list.edit(replace(builder.open_list.force.roster, **fields), "Edit")
    QApplication.processEvents()


def laid_out():
    """A change of size climbs one layout with each round of events."""
    for _ in range(20):
        QApplication.processEvents()


def units(builder):
    return builder.open_list.force.roster.units


def offers(qtbot, builder):
    qtbot.waitUntil(lambda: bool(builder.checklist.fixes.buttons), timeout=WAIT)
    return builder.checklist.fixes.buttons


@pytest.mark.parametrize("game", GAME_IDS)
def test_no_first_unit_is_called_illegal(empty, game):
    builder = empty(game)
    force = builder.open_list.force
    for option in force.lists.catalogue(force.roster):
        builder.catalogue.picked.emit(option.value)
        assert builder.checklist.headline.text() in ("Unfinished", "Legal"), option.value
        assert Standing.BROKEN not in builder.checklist.grid.standings
        assert not builder.table.units.marked
        builder.open_list.undo()


def test_a_wrong_list_is_illegal_at_once_and_only_what_is_wrong_counts(empty):
    builder = empty("ssusr", "Soldier", "Soldier")
    first, second = units(builder)
    edit(builder, units=(first.with_values({"might": 9}), second))
    assert builder.checklist.headline.text() == "Illegal: 1 rule broken"
    assert "double" in builder.checklist.detail.text()
    assert builder.open_list.force.verdict.headline == "Illegal: 2 rules broken"


def test_too_few_fighters_with_no_points_left_is_wrong(empty):
    builder = empty("ssusr", "Soldier", "Soldier")
    edit(builder, points=8)
    assert builder.checklist.headline.text() == "Illegal: 1 rule broken"


@pytest.mark.parametrize("game", GAME_IDS)
def test_typing_after_ctrl_1_and_enter_names_the_new_unit(empty, press, game):
    builder = empty(game)
    for name in ("Big Bob", "Old Sal"):
        press((Key.Key_1, CTRL), Key.Key_Return, name, Key.Key_Return)
    assert [unit.name for unit in units(builder)] == ["Big Bob", "Old Sal"]


def test_the_sixth_fighter_brings_an_offer_to_share_the_points_out(qtbot, empty, press):
    builder = empty("ssusr", *["Soldier"] * 6)
    press("Tom", Key.Key_Return)
    share = offers(qtbot, builder)[0]
    assert share.text() == "Share the points out again: Might 4, 4, 3, 3, 3, 3"
    share.click()
    assert [unit.values["might"] for unit in units(builder)] == [4, 4, 3, 3, 3, 3]
    assert builder.checklist.headline.text() == "Legal"
    assert builder.checklist.fixes.isHidden()


def test_a_fighter_who_gets_the_last_point_of_a_legal_list_is_offered_a_share_too(qtbot, empty):
    builder = empty("ssusr", *["Soldier"] * 4)
    edit(builder, units=(units(builder)[0].with_values({"might": 7}), *units(builder)[1:]))
    builder.catalogue.picked.emit("Beast")
    (share,) = offers(qtbot, builder)
    assert builder.checklist.headline.text() == "Legal"
    assert "ran out for Beast" in builder.checklist.detail.text()
    share.click()
    assert [unit.values["might"] for unit in units(builder)] == [6, 4, 3, 3, 4]


@pytest.mark.parametrize("agreed", [True, False])
@pytest.mark.parametrize("game", GAME_IDS)
def test_make_legal_shows_every_change_first_and_is_one_undo(qtbot, start, monkeypatch, game, agreed):
    builder = start(samples_of(game)[0].path).tabs.builder
    many = (replace(unit, id=n, name=f"Unit {n}") for n, unit in enumerate((units(builder) * 30)[:30], 1))
    edit(builder, units=tuple(many))
    before, shown = builder.open_list.force, []

    def read(dialog):
        assert not dialog.apply.isEnabled()
        qtbot.waitUntil(dialog.apply.isEnabled, timeout=WAIT)
        shown.extend(dialog.lines.item(row).text() for row in range(dialog.lines.count()))
        assert builder.open_list.force is before
        return agreed

    monkeypatch.setattr(prompts, "run", read)
    builder.checklist.make_legal_button.click()
    after = builder.open_list.force
    assert after.verdict.legal == agreed
    if agreed:
        assert shown == changes(before, after.roster)
        for unit in before.roster.units:
            if unit not in after.roster.units:
                assert any(f"{unit.name}:" in line or line.endswith(unit.name) for line in shown)
        builder.open_list.undo()
    assert builder.open_list.force.roster == before.roster


def test_make_legal_shows_its_progress_and_cancel_stops_the_work(qtbot, window, monkeypatch):
    stopped = threading.Event()

    def endless(force, watch):
        try:
            while not stopped.wait(0.01):
                watch(0.4)
        finally:
            stopped.set()

    monkeypatch.setattr(make_legal, "make_legal", endless)
    dialog = make_legal.ChangesDialog(window.tabs.builder.open_list.force, window)
    qtbot.waitUntil(lambda: dialog.progress.value() == 40, timeout=WAIT)
    dialog.reject()
    assert stopped.wait(30)


def test_make_legal_says_why_it_cannot(qtbot, window):
    builder = window.tabs.builder
    edit(builder, points=5, units=tuple(replace(unit, locked=True) for unit in units(builder)))
    dialog = make_legal.ChangesDialog(builder.open_list.force, window)
    qtbot.waitUntil(lambda: "unlock a fighter" in dialog.note.text(), timeout=WAIT)
    assert not dialog.apply.isEnabled()


def test_long_explanations_and_fixes_wrap_and_are_wholly_in_view(qtbot, window):
    builder = window.tabs.builder
    chief, ogre, hunters = units(builder)
    name = "Grand High Devourer of the Seven Hills and Warden of the Last Ford, Eater of Kings and Cattle"
    edit(builder, points=40, units=(chief, replace(ogre.with_values({"might": 14}), name=name), hunters))
    buttons = offers(qtbot, builder)
    laid_out()
    assert f"Lower {name} to Might 9" in [" ".join(each.text().split()) for each in buttons]
    detail = builder.checklist.detail
    assert detail.height() >= detail.heightForWidth(detail.width())
    for each in (detail, *buttons):
        assert each.visibleRegion().boundingRect() == each.rect()
    assert all(each.width() >= each.sizeHint().width() for each in buttons)


def test_a_fix_for_an_earlier_state_of_the_list_cannot_be_pressed(qtbot, window):
    builder = window.tabs.builder
    edit(builder, points=19)
    stale = offers(qtbot, builder)[0]
    edit(builder, name="Renamed")
    stale.click()
    assert builder.open_list.force.roster.name == "Renamed"


def test_no_row_repeats_that_nothing_fits(window):
    builder = window.tabs.builder
    edit(builder, points=5)
    column = [each.key for each in builder.table.units.columns].index("summary")
    assert {builder.table.units.index(row, column).data() for row in range(3)} == {""}


def test_the_class_menu_gives_each_class_its_tier(window, press):
    table = window.tabs.builder.table
    table.setCurrentIndex(table.units.index(0, 1))
    table.edit(table.currentIndex())
    menu, role = table.indexWidget(table.currentIndex()), Qt.ItemDataRole.AccessibleDescriptionRole
    tiers = {menu.itemText(row): menu.itemData(row, role) for row in range(menu.count())}
    assert (tiers["Soldier"], tiers["Sniper"], tiers["Mech"]) == ("Basic", "Special", "Rare")


def test_on_a_small_laptop_ten_rows_with_photos_show_and_the_rules_that_hold_wait_to_be_asked(window):
    window.resize(1366, 700)
    builder, stream = window.tabs.builder, io.BytesIO()
    Image.new("RGB", (300, 200), "#ff00ff").save(stream, "JPEG")
    fighter = replace(units(builder)[2].with_values({"might": 2}), count=1, photo=Photo(stream.getvalue()))
    rows = [replace(fighter, id=number) for number in range(1, 11)]
    edit(builder, units=(rows[0].with_values({"leader": True}), *rows[1:]))
    laid_out()
    table = builder.table
    assert builder.checklist.headline.text() == "Legal" and builder.checklist.grid.isHidden()
    assert table.verticalScrollBar().maximum() == 0
    last = table.visualRect(table.units.index(9, 0))
    red, green, blue, _ = table.viewport().grab().toImage().pixelColor(20, last.center().y()).getRgb()
    assert min(red, blue) > 240 and green < 15
    builder.checklist.all_rules.click()
    assert builder.checklist.grid.checks == list(builder.open_list.force.verdict.checks)


def test_the_selected_row_stays_in_view_when_the_verdict_grows(qtbot, empty):
    builder = empty("ssusr", *["Soldier"] * 16)
    offers(qtbot, builder)
    laid_out()
    table = builder.table
    assert table.verticalScrollBar().maximum() > 0
    assert table.viewport().rect().contains(table.visualRect(table.currentIndex()))


def test_the_card_comes_to_rest_at_the_height_where_it_just_needs_a_scroll_bar(qtbot, window):
    card, moving = window.tabs.builder.inspector.card, []
    for height in range(660, 720, 6):
        window.resize(1280, height)
        widths = []
        for _ in range(30):
            QApplication.processEvents()
            widths.append(card.width())
        if sum(a != b for a, b in pairwise(widths)) > 5:
            moving.append(height)
    assert moving == []


def test_a_photo_that_cannot_be_read_leaves_the_row_its_emblem(window):
    builder = window.tabs.builder
    chief, *others = units(builder)
    edit(builder, units=(replace(chief, photo=Photo(b"no picture")), *others))
    viewport = builder.table.viewport().grab().toImage()
    assert len({viewport.pixel(x, y) for x in range(10, 35) for y in range(6, 30)}) > 3


@pytest.mark.parametrize("game", GAME_IDS)
def test_a_large_window_shows_every_rows_card_and_a_click_picks_its_unit(qtbot, start, game):
    window = start(samples_of(game)[0].path)
    window.resize(1920, 1010)
    builder = window.tabs.builder
    cards, ids = builder.rows.cards, [unit.id for unit in units(builder)]
    qtbot.waitUntil(lambda: bool(cards.places), timeout=WAIT)
    assert [each for served, _ in cards.pictures for each in served] == ids
    assert all(cards.rect().contains(place.toRect()) for place in cards.places)
    assert builder.table.verticalScrollBar().maximum() == 0
    qtbot.mouseClick(cards, Qt.MouseButton.LeftButton, pos=cards.places[1].center().toPoint())
    assert builder.table.unit().id == ids[1]
    edit(builder, units=tuple(replace(units(builder)[0], id=number) for number in range(1, 41)))
    assert cards.isHidden() and not cards.pictures


@pytest.mark.parametrize("on_the_map", [False, True])
def test_a_horde_never_shows_a_map_tab(empty, on_the_map):
    builder = empty("damned")
    force = builder.open_list.force
    undead = next(name for name, kind in force.rules.data.units.items() if kind.force == "horde")
    assert builder.views.isVisible()
    builder.catalogue.picked.emit(undead)
    assert builder.views.isHidden() and builder.table.isVisible()
    builder.open_list.undo()
    assert builder.views.isVisible()
    builder.views.setCurrentIndex(int(on_the_map))
    builder.open_list.redo()
    assert builder.views.isHidden() and builder.table.isVisible() and builder.catalogue.isVisible()


def test_a_sample_horde_has_no_map_tab(start):
    assert start("Shambling Tide").tabs.builder.views.isHidden()
