import shutil

import pytest

from listbuilder.app import library, versions
from listbuilder.app.files import open_list
from listbuilder.app.samples import samples_of
from listbuilder.gui.kit import prompts
from listbuilder.gui.window import library as library_window
from listbuilder.gui.window.commands import Command


@pytest.fixture
def folder(data):
    folder = library.folder()
    folder.mkdir()
    shutil.copyfile(data / "hill-tribe.yaml", folder / "tribe.yaml")
    shutil.copyfile(samples_of("damned")[0].path, folder / "other.yaml")
    (folder / "broken.yaml").write_text("units: [")
    (folder / "small.yaml").write_text(
        "format: 1\ngame: ssusr\nname: Lone\nunits: [{class: Beast, might: 3}]"
    )
    return folder


@pytest.fixture
def in_library(qtbot, start, folder, monkeypatch):
    """Opens the library over the Hill Tribe, searches, and then acts in it."""

    def use(search, act):
        def run(dialog):
            qtbot.waitUntil(lambda: not dialog.task.running, timeout=30_000)
            dialog.search.setText(search)
            accepted = act(dialog)
            dialog.task.cancel()
            return accepted

        monkeypatch.setattr(prompts, "run", run)
        window = start(folder / "tribe.yaml")
        window.commands[Command.LIBRARY].trigger()
        return window

    return use


def cells(dialog, *columns):
    model = dialog.entries
    return sorted(tuple(model.index(row, c).data() for c in columns) for row in range(model.rowCount()))


def test_each_file_shows_its_points_and_verdict_and_a_bad_one_stops_nothing(in_library):
    seen = []
    in_library("", lambda dialog: seen.extend(cells(dialog, 0, 2, 3)))
    assert len(seen) == 4
    assert {
        ("Hill Tribe", "20 of 20", "Legal"),
        ("Lone", "3 of 20", "Unfinished"),
        ("broken.yaml", "", "Unreadable"),
    } < set(seen)


def test_a_list_that_changed_since_the_last_visit_is_read_again(in_library, folder):
    seen = []
    in_library("small.yaml", lambda dialog: None)
    (folder / "small.yaml").write_text((folder / "small.yaml").read_text().replace("might: 3", "might: 12"))
    in_library("small.yaml", lambda dialog: seen.extend(cells(dialog, 2)))
    assert seen == [("12 of 20",)]


def test_search_finds_a_list_by_a_fighters_name(in_library):
    seen = []
    in_library("OGRE", lambda dialog: seen.extend(cells(dialog, 0)))
    assert seen == [("Hill Tribe",)]


def test_several_lists_open_at_once(in_library, player):
    window = in_library("", lambda dialog: dialog.view.selectAll() or True)
    assert window.tabs.count() == 3
    assert "broken.yaml" in player.told[0]


def test_duplicate_makes_a_second_file(in_library, folder):
    in_library("hill", lambda dialog: dialog.duplicate())
    assert open_list(folder / "Hill Tribe copy.yaml").force.verdict.points == 20


def test_rename_moves_the_file_its_history_and_the_open_tab(in_library, player, folder):
    player.answers = ["../Hill: Folk?"]
    document = in_library("hill", lambda dialog: dialog.rename()).tabs.documents()[0]
    assert document.path == folder / "Hill Folk.yaml"
    assert document.force.name == open_list(document.path).force.name == "../Hill: Folk?"
    assert not document.modified
    assert len(versions.earlier(document.path)) == 1
    assert not (folder / "tribe.yaml").exists()


def test_deleting_an_open_list_goes_to_the_trash_and_leaves_it_open_unsaved(in_library, monkeypatch):
    trashed = []
    monkeypatch.setattr(
        library_window, "move_to_trash", lambda parent, path: trashed.append(path.name) or True
    )
    document = in_library("hill", lambda dialog: dialog.delete()).tabs.documents()[0]
    assert trashed == ["tribe.yaml"]
    assert document.path is None
    assert document.modified
