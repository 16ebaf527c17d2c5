import errno
import json
import os
import shutil
import socket
from contextlib import contextmanager
from dataclasses import replace

import pytest
from PySide6.QtCore import QLockFile
from PySide6.QtWidgets import QApplication

from listbuilder.app.files import open_list

DISCARD = 1


@pytest.fixture
def crashed(home, data):
    """The folder that a crashed app left, with one good draft."""
    folder = home / "recovery" / "crashed"
    folder.mkdir(parents=True)
    shutil.copyfile(data / "hill-tribe.yaml", folder / "a.yaml")
    return folder


@pytest.fixture
def full_disk(monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    @contextmanager
    def while_full():
        with monkeypatch.context() as patch:
            patch.setattr(os, "fsync", full)
            patch.setattr(QLockFile, "tryLock", lambda lock, wait: False)
            patch.setattr(QLockFile, "error", lambda lock: QLockFile.LockError.UnknownError)
            yield

    return while_full


def unsaved(window):
    return [document.force.name for document in window.tabs.documents() if document.modified]


def rename(window, name):
    edited = window.tabs.builder.open_list
    edited.edit(replace(edited.force.roster, name=name), "Rename")
    window.autosave.keep()


def drafts(home):
    return [open_list(draft).force.name for draft in home.glob("recovery/*/*.yaml")]


def test_an_unreadable_draft_is_told_once_and_kept_and_the_good_ones_do_not_multiply(
    start, player, crashed, home
):
    (crashed / "b.yaml").write_text("units: [")
    for _ in range(3):
        window = start()
        QApplication.processEvents()
        assert unsaved(window) == ["Hill Tribe"]
        window.autosave._lock.unlock()
    assert len(player.told) == 1 and str(home / "damaged" / "b.yaml") in player.told[0]
    assert (home / "damaged" / "b.yaml").read_text() == "units: ["


@pytest.mark.parametrize(
    "lock",
    ["", "\0" * 40, "1\nlistbuilder\nan-earlier-name\n", f"{os.getpid()}\n\n{socket.gethostname()}\n"],
    ids=["empty", "nuls", "another name", "a reused number"],
)
def test_a_lock_that_no_process_holds_hides_nothing_whatever_it_says(start, crashed, lock):
    crashed.with_suffix(".lock").write_text(lock)
    assert unsaved(start()) == ["Hill Tribe"]
    assert not crashed.exists() and not crashed.with_suffix(".lock").exists()


@pytest.mark.parametrize(
    "index",
    [
        "[]",
        "null",
        "",
        "[" * 100_000,
        *(json.dumps({"a.yaml": v}) for v in (3, [], [4, 5], ["\0", None], "ab")),
    ],
    ids=range(9),
)
def test_a_damaged_index_loses_no_work(start, crashed, index):
    (crashed / "files.json").write_text(index)
    window = start()
    assert unsaved(window) == ["Hill Tribe"]
    assert window.tabs.builder.open_list.document.path is None


@pytest.mark.parametrize("value", [[], None, 7, "\0", [[], 7, "\0"], {"a": []}])
def test_damaged_settings_do_not_stop_the_window(start, home, value):
    keys = ("open", "recent", "geometry", "theme", "last_folder", "front", "printing", "library")
    (home / "settings.json").write_text(json.dumps(dict.fromkeys(keys, value)))
    assert start().start_page.isVisible()


def test_an_app_started_on_a_full_disk_keeps_its_drafts_from_the_next(start, full_disk, home):
    with full_disk():
        window = start("Sky-men")
        rename(window, "Busy")
    assert "Autosave failed" in window.statusBar().currentMessage()
    window.autosave.keep()
    assert (unsaved(start()), drafts(home)) == ([], ["Busy"])


@pytest.mark.skipif(os.name == "nt", reason="Windows does not let a held lock be removed")
@pytest.mark.qt_log_ignore("Could not remove our own lock file", extend=True)  # Qt before 6.12.
def test_drafts_and_lock_come_back_after_a_disk_cleaner(start, home):
    window = start("Sky-men")
    rename(window, "Busy")
    shutil.rmtree(home / "recovery")
    window.autosave.keep()
    assert (unsaved(start()), drafts(home)) == ([], ["Busy"])


def test_work_recovered_on_a_full_disk_stays_there_until_it_is_settled(
    start, player, crashed, full_disk, home
):
    with full_disk():
        window = start()
        assert (unsaved(window), drafts(home)) == (["Hill Tribe"], ["Hill Tribe"])
        player.answers = [DISCARD]
        assert window.close()
    assert unsaved(start()) == []


def test_the_same_work_in_two_folders_comes_back_once(start, crashed, home):
    shutil.copytree(crashed, crashed.with_name("again"))
    assert (unsaved(start()), drafts(home)) == (["Hill Tribe"], ["Hill Tribe"])
