import errno
import io
import os
import stat
import sys
from contextlib import nullcontext
from pathlib import Path
from types import SimpleNamespace

import pytest

from listbuilder.core.errors import ListbuilderError
from listbuilder.storage.safe_write import write_whole


def full_disk(*arguments):
    raise OSError(errno.ENOSPC, "No space left on device")


class HalfWritten(io.FileIO):
    def write(self, content):
        super().write(content[: len(content) // 2])
        full_disk()


@pytest.mark.parametrize(
    ("owner", "name", "failure"),
    [
        (Path, "open", full_disk),
        (Path, "open", HalfWritten),
        (os, "fsync", full_disk),
        (Path, "replace", full_disk),
    ],
)
def test_a_full_disk_at_any_step_leaves_the_old_file_whole(tmp_path, monkeypatch, owner, name, failure):
    path = tmp_path / "list.yaml"
    path.write_bytes(b"old")
    with monkeypatch.context() as patch, pytest.raises(ListbuilderError, match="cannot be saved: No space"):
        patch.setattr(owner, name, lambda *arguments: failure(*arguments))
        write_whole(path, b"new content")
    assert (path.read_bytes(), list(tmp_path.iterdir())) == (b"old", [path])


@pytest.mark.skipif(os.name == "nt", reason="needs links, modes and pipes")
def test_links_and_modes_are_kept_and_only_files_are_replaced(tmp_path):
    real, link, pipe = tmp_path / "real", tmp_path / "link", tmp_path / "pipe"
    real.touch(0o600)
    link.symlink_to(real)
    write_whole(link, b"new")
    assert (link.is_symlink(), real.read_bytes(), real.stat().st_mode & 0o777) == (True, b"new", 0o600)
    os.mkfifo(pipe)
    with pytest.raises(ListbuilderError, match="not a file"):
        write_whole(pipe, b"new")


@pytest.mark.parametrize(("refusals", "content"), [(2, b"new"), (99, b"old")])
def test_a_file_that_another_program_holds_is_waited_for_and_then_named(
    tmp_path, monkeypatch, refusals, content
):
    path, real, tries = tmp_path / "list.csv", Path.replace, []
    path.write_bytes(b"old")

    def held(draft, target):
        tries.append(target)
        if len(tries) <= refusals:
            raise PermissionError(errno.EACCES, "Access is denied")
        real(draft, target)

    monkeypatch.setattr(Path, "replace", held)
    monkeypatch.setattr("time.sleep", lambda seconds: None)
    with pytest.raises(ListbuilderError, match="another program") if content == b"old" else nullcontext():
        write_whole(path, b"new")
    assert (path.read_bytes(), list(tmp_path.iterdir())) == (content, [path])


@pytest.mark.skipif(sys.platform != "linux", reason="needs Linux's extended attributes")
def test_extended_attributes_are_kept(tmp_path):
    path = tmp_path / "list.yaml"
    path.write_bytes(b"old")
    try:
        os.setxattr(path, "user.xdg.tags", b"league")
    except OSError:
        pytest.skip("this disk has no extended attributes")
    write_whole(path, b"new")
    assert (path.read_bytes(), os.getxattr(path, "user.xdg.tags")) == (b"new", b"league")


@pytest.mark.skipif(os.name == "nt", reason="Windows cannot sync a folder")
def test_the_file_is_synced_before_it_is_in_place_and_its_folder_after(tmp_path, monkeypatch):
    path, syncs = tmp_path / "list.yaml", []
    monkeypatch.setattr(
        os, "fsync", lambda fd: syncs.append((stat.S_ISDIR(os.fstat(fd).st_mode), path.exists()))
    )
    write_whole(path, b"new")
    assert syncs == [(False, False), (True, True)]


@pytest.mark.skipif(os.name == "nt", reason="needs fcntl")
def test_a_mac_syncs_fully_and_copies_attributes(tmp_path, monkeypatch):
    path, syncs, copies = tmp_path / "list.yaml", [], []
    monkeypatch.setattr("listbuilder.storage.safe_write.sys", SimpleNamespace(platform="darwin"))
    monkeypatch.setattr("fcntl.F_FULLFSYNC", 51, raising=False)
    monkeypatch.setattr("fcntl.fcntl", lambda fd, request: syncs.append(request))
    monkeypatch.setattr(
        "ctypes.CDLL", lambda _: SimpleNamespace(copyfile=lambda old, *rest: copies.append(old))
    )
    write_whole(path, b"new")
    assert (syncs, copies) == ([51, 51], [bytes(path.resolve())])


@pytest.mark.parametrize(
    ("platform", "refusal", "folder", "cause"),
    [
        ("win32", FileNotFoundError, ".", "Controlled Folder Access"),
        ("win32", PermissionError, ".", "Controlled Folder Access"),
        ("win32", FileNotFoundError, "gone", "no such folder"),
        ("linux", PermissionError, ".", "you may not write in this folder"),
    ],
)
def test_a_folder_that_takes_no_file_is_explained(tmp_path, monkeypatch, platform, refusal, folder, cause):
    def refuse(*arguments):
        raise refusal

    monkeypatch.setattr("listbuilder.storage.safe_write.sys", SimpleNamespace(platform=platform))
    with monkeypatch.context() as patch, pytest.raises(ListbuilderError, match=cause):
        patch.setattr(Path, "open", refuse)
        write_whole(tmp_path / folder / "list.yaml", b"new")


@pytest.mark.parametrize("unhides", [True, False])
def test_on_windows_the_draft_is_hidden_and_the_saved_file_never_is(tmp_path, monkeypatch, unhides):
    path, marks = tmp_path / "list.yaml", []
    path.write_bytes(b"old")

    def mark(name, attribute):
        hides = bool(attribute & stat.FILE_ATTRIBUTE_HIDDEN)
        marks.append((hides, Path(name).stat().st_size))
        return hides or unhides

    monkeypatch.setattr("listbuilder.storage.safe_write.sys", SimpleNamespace(platform="win32"))
    windll = SimpleNamespace(kernel32=SimpleNamespace(SetFileAttributesW=mark))
    monkeypatch.setattr("ctypes.windll", windll, raising=False)
    with nullcontext() if unhides else pytest.raises(ListbuilderError, match="hidden"):
        write_whole(path, b"new")
    assert marks == [(True, 0), (False, 3)]
    assert (path.read_bytes(), list(tmp_path.iterdir())) == (b"new" if unhides else b"old", [path])
