"""Results and leagues, through the real window."""

import shutil

from pypdf import PdfReader
from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication

from listbuilder.app import settings
from listbuilder.app.club.book import note_recent, open_book
from listbuilder.app.club.careers import next_list
from listbuilder.app.club.rounds import next_round
from listbuilder.app.samples import find_sample
from listbuilder.app.simulation import Setup
from listbuilder.gui.club.record import form_for
from listbuilder.gui.window.commands import Command
from listbuilder.tabletop.battle import Outcome


def cells(view):
    items = map(view.topLevelItem, range(view.topLevelItemCount()))
    return [[item.text(at) for at in range(view.columnCount())] for item in items]


def save(qtbot, click, window, winner):
    click(window.form.winners.button(winner))
    click(window.form.save)
    qtbot.waitUntil(lambda: window.form is None)


def test_a_list_keeps_a_record_that_follows_corrections(qtbot, start, opened, click):
    window = opened(start("Windblade Elves"), Command.RESULTS)
    click(window.record)
    form = window.form
    click(form.save)
    assert form.problem.text() == "Say who won."
    form.sides[0].kills[1].setValue(2)
    form.sides[0].table.topLevelItem(0).setCheckState(1, Qt.CheckState.Checked)
    save(qtbot, click, window, 0)
    assert window.summary.text() == "1 game: 1 win, 0 draws, 0 losses"
    assert [row[1:] for row in cells(window.fighters)[:2]] == [["1", "0", "1"], ["1", "2", "0"]]
    qtbot.keyClick(window.games.table, Qt.Key.Key_Return)
    save(qtbot, click, window, 1)
    assert cells(window.games.table)[0][2] == "You lost"
    click(window.games.remove)
    assert window.summary.text() == "No games yet"
    click(window.undo)
    assert window.summary.text() == "1 game: 0 wins, 0 draws, 1 loss"


def test_a_campaign_night_from_a_new_file_to_next_weeks_list(qtbot, start, opened, click, player, tmp_path):
    main = start("Restless Dead", "Windblade Elves")
    window = opened(main, Command.LEAGUES)
    player.answers = [tmp_path / "winter.yaml"]
    click(window.new)
    page = window.page
    for number, name in enumerate(("North", "South", "<b>East</b>")):
        qtbot.keyClicks(page.players.name, name)
        qtbot.keyClick(page.players.name, Qt.Key.Key_Return)
        page.players.lists.aboutToShow.emit()
        page.players.lists.actions()[number % 2].trigger()
    page.tabs.setCurrentWidget(page.rules)
    page.rules.campaign.click()
    page.tabs.setCurrentWidget(page.round)
    assert [row[1:3] for row in cells(page.round.table)] == [["North", "South"], ["<b>East</b>", "Bye"]]
    player.answers = [tmp_path / "round.pdf"]
    click(page.pdf)
    assert "table 1: north v south" in PdfReader(tmp_path / "round.pdf").pages[1].extract_text().lower()
    click(page.round.record)
    window.form.sides[0].table.topLevelItem(0).setCheckState(1, Qt.CheckState.Checked)
    window.form.sides[0].dice[0].setValue(2)
    save(qtbot, click, window, 1)
    assert "gets Limp" in window.status.text()
    assert [row[1] for row in cells(page.round.standings)] == ["South", "<b>East</b>", "North"]
    click(page.copy)
    assert "Round 2\nTable 1: South v <b>East</b>" in QGuiApplication.clipboard().text()
    assert open_book(tmp_path / "winter.yaml").league == page.book.league
    assert page.book.league.results[-1].forecast == 0.64
    page.tabs.setCurrentWidget(page.players)
    page.players.table.setCurrentItem(page.players.table.topLevelItem(0))
    click(page.players.open)
    assert main.tabs.builder.open_list.force.roster.units[0].career.scars == ("Limp",)


def test_the_legal_entries_of_an_event_become_the_players(qtbot, start, opened, click, player, tmp_path):
    (entries := tmp_path / "entries").mkdir()
    for name, sample in (("North", "Windblade Elves"), ("South", "Restless Dead"), ("West", "Invaders")):
        shutil.copy(find_sample(sample).path, entries / f"{name}.yaml")
    (tmp_path / "rules.yaml").write_text("format: 1\ngame: ssusr\nname: Winter\npoints: 20\nrules: {}\n")
    settings.remember("event_rules", str(tmp_path / "rules.yaml"))
    settings.remember("event_folder", str(entries))
    event = opened(start(), Command.EVENT)
    qtbot.waitUntil(event.start_league.isEnabled)
    player.answers = [tmp_path / "league.yaml"]
    click(event.start_league)
    league = open_book(event.league).league
    assert [(p.name, p.force.name) for p in league.players] == [
        ("North", "Windblade Elves"),
        ("South", "Restless Dead"),
    ]


def test_a_finished_game_finds_its_pairing_in_the_league(qtbot, start, data, tmp_path):
    path = shutil.copy(data / "formats" / "campaign-1.yaml", tmp_path)
    note_recent(path := tmp_path / "campaign-1.yaml")
    league = open_book(path).league
    coming = next_round(league)
    b, a = coming.games[0]
    setup = Setup(next_list(league, a, b)[0], next_list(league, b, a)[0], 0)
    size = len(setup.a.miniatures) + len(setup.b.miniatures)
    form = form_for(start(), setup, Outcome(0, 9, [0] * size, [True] * size, [], []))
    qtbot.addWidget(form)
    with qtbot.waitSignal(form.saved):
        form.save.click()
    result = open_book(path).league.results[-1]
    assert (result.round, result.players, result.winner_name) == (coming.number, (a, b), a)


def test_a_damaged_league_says_where_and_offers_the_last_good_version(start, opened, player, data, tmp_path):
    shutil.copy(data / "formats" / "campaign-1.yaml", path := tmp_path / "winter.yaml")
    book = open_book(path)
    before = book.league
    book.change(before.joining("Late"))
    path.write_text(path.read_text().replace("  a: North", "  a: Nroth"))
    note_recent(path)
    player.answers = [0]
    window = opened(start(), Command.LEAGUES)
    assert "winter.yaml, line " in player.asked[0]
    assert "there is no player “Nroth”" in player.asked[0]
    assert window.page.book.league == before
