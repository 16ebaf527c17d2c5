"""Make It Fair and Make Tonight's Opponent, from the real window."""

import math
from dataclasses import replace

import pytest

from listbuilder.app.advice.fair import Offer, Offers, Way
from listbuilder.app.choices import recall_options
from listbuilder.app.files import open_list
from listbuilder.app.handicap import Handicap
from listbuilder.gui.advice import fair
from listbuilder.gui.kit import prompts
from listbuilder.gui.kit.open_list import OpenList
from listbuilder.gui.sim import advanced, pinned
from listbuilder.gui.sim.dialog import SimDialog
from listbuilder.gui.window.commands import Command
from listbuilder.sim.batches import Tally


@pytest.fixture
def until(qtbot):
    return lambda condition: qtbot.waitUntil(lambda: bool(condition()), timeout=60_000)


@pytest.fixture
def in_dialog(monkeypatch):
    """Has the next dialogs shown and handed to a function, in place of waiting for a player."""

    def arrange(act):
        def run(dialog):
            dialog.show()
            act(dialog)
            return bool(dialog.result())

        monkeypatch.setattr(prompts, "run", run)

    return arrange


@pytest.fixture
def take(in_dialog, until):
    """Has the next Make It Fair take this way's offer, and gives a list that then holds it."""

    def arrange(way):
        taken = []

        def act(dialog):
            card = dialog.cards[way]
            until(card.use.isEnabled)
            assert card.rate.text().startswith("You win ")
            taken.append(card.offer)
            card.use.click()

        in_dialog(act)
        return taken

    return arrange


@pytest.fixture
def uneven(start, data, loaded_games, monkeypatch):
    """Opens the Hill Tribe, with Sky-men pinned, whom it beats 7 times in 10 in stand-in battles."""

    def chance(a, b, options):
        return 1 / (1 + math.exp(-0.8 - 0.35 * (a.verdict.points - b.verdict.points)))

    def begin(*others):
        window = start(*others, data / "hill-tribe.yaml")
        ours = window.tabs.builder.open_list
        loaded_games(ours.force, chance)
        monkeypatch.setattr(pinned.PinnedBar, "_start", lambda self: None)
        for module in ("fair", "opponent"):
            monkeypatch.setattr(f"listbuilder.gui.advice.{module}.new_seed", lambda: 1)
        ours.pin(open_list("Sky-men").force)
        return window, ours

    return begin


def test_changing_my_list_is_one_undoable_edit(uneven, take):
    window, ours = uneven()
    before, taken = ours.force.roster, take(Way.MINE)
    window.commands[Command.MAKE_FAIR].trigger()
    assert ours.force.roster == taken[0].setup.a.roster != before
    ours.undo()
    assert ours.force.roster == before


def test_a_changed_sample_opens_behind_and_is_pinned(uneven, take):
    window, ours = uneven()
    taken = take(Way.THEIRS)
    window.commands[Command.MAKE_FAIR].trigger()
    (opened,) = ours.others()
    assert (opened.name, opened.roster.units) == ("Sky-men (made fair)", taken[0].setup.b.roster.units)
    assert (ours.pinned, window.tabs.builder.open_list, ours.document.modified) == (opened, ours, False)


def test_an_open_opponent_is_edited_in_its_own_tab(uneven, take):
    window, ours = uneven("Sky-men")
    taken = take(Way.THEIRS)
    window.commands[Command.MAKE_FAIR].trigger()
    assert ours.others() == [taken[0].setup.b] == [ours.pinned]
    window.tabs.builders()[0].open_list.undo()
    assert ours.others() == [open_list("Sky-men").force]


def test_a_handicap_changes_neither_list(uneven, take):
    window, ours = uneven()
    taken = take(Way.NEITHER)
    window.commands[Command.MAKE_FAIR].trigger()
    assert ours.handicap is taken[0].handicap is not None
    assert (ours.document.modified, ours.pinned) == (False, open_list("Sky-men").force)


def test_a_list_that_cannot_fight_says_why(uneven, in_dialog, until):
    window, ours = uneven()
    ours.edit(replace(ours.force.roster, units=()), "Clear")
    in_dialog(lambda dialog: until(lambda: "Hill Tribe is empty" in dialog.status.text()))
    window.commands[Command.MAKE_FAIR].trigger()


def test_tonights_opponent_has_the_chosen_theme_and_difficulty_and_is_pinned(uneven, in_dialog, until):
    window, ours = uneven()

    def act(dialog):
        dialog.theme.setCurrentText("Horde")
        dialog.difficulty.setCurrentIndex(dialog.difficulty.findData("Easy"))
        until(dialog.use.isEnabled)
        assert dialog.result_line.text()[:9] in ("You win 6", "You win 7")
        dialog.use.click()

    in_dialog(act)
    window.commands[Command.OPPONENT].trigger()
    assert ours.others() == [ours.pinned]
    assert len(ours.pinned.miniatures) >= 9
    assert not ours.document.modified


@pytest.fixture
def bully(monkeypatch):
    """Three fighters pinned against one, in real battles. The one offer is a handicap on open ground."""
    sky_men = open_list("Sky-men").force
    roster = sky_men.roster
    three = replace(roster.units[-1].with_values({"might": 3}), count=3)
    ours = OpenList(sky_men.with_roster(replace(roster, units=(three,))))
    ours.pin(sky_men.with_roster(replace(roster, name="Loner", units=(replace(three, count=1),))))

    def offers(setup, present, **choices):
        handicap = Handicap(0, (replace(three, count=2),), setup.b.roster)
        moved = handicap.applied(replace(setup, options={"terrain": "open"}))
        found = {Way.NEITHER: Offer(Way.NEITHER, moved, Tally(10, 5), handicap)}
        yield Offers(setup, Tally(10, 9), tuple(Way), (), found)

    monkeypatch.setattr(fair, "make_it_fair", offers)
    monkeypatch.setattr(advanced, "USUAL_BATTLES", 150)
    monkeypatch.setattr(pinned, "BATTLES", 150)
    monkeypatch.setattr(pinned, "_PATIENCE", 60)
    monkeypatch.setattr(pinned, "new_seed", lambda: 1)
    return ours


def test_quick_sim_offers_it_when_uneven_and_then_fights_the_game_as_taken(qtbot, bully, take, until):
    dialog = SimDialog(bully)
    qtbot.addWidget(dialog)
    dialog.show()
    assert not dialog.fair.isVisible()
    until(dialog.fair.isVisible)
    take(Way.NEITHER)
    dialog.fair.click()
    until(lambda: dialog.results)
    assert (len(dialog.results.setup.a.miniatures), dialog.options.values()["terrain"]) == (1, "open")
    assert "As a handicap, Sky-men plays without 2 ×" in dialog.view.cautions.text()
    dialog.whole.click()
    until(lambda: dialog.results)
    assert (len(dialog.results.setup.a.miniatures), dialog.whole.isVisible()) == (3, False)
    dialog.reject()


def test_the_pinned_rate_offers_it_when_uneven_and_then_follows_the_handicap(qtbot, bully, take, until):
    bar = pinned.PinnedBar(bully)
    qtbot.addWidget(bar)
    bar.show()
    until(bar.fair.isVisible)
    before = bar.readout.tally.wins
    take(Way.NEITHER)
    bar.fair.click()
    until(lambda: not bar.task.running)
    assert "a handicap" in bar.readout.title
    assert bar.readout.note.startswith("Sky-men plays without 2 ×")
    assert recall_options(bully.force) == {"terrain": "open"}
    assert bar.readout.tally.wins < before - 20
    assert bar.fair.isVisible() == (not 60 <= bar.readout.tally.wins <= 90)
    bar.whole.click()
    until(bar.fair.isVisible)
    assert "handicap" not in bar.readout.title
