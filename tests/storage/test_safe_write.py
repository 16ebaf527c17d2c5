import errno
import io
import os
from contextlib import nullcontext
from pathlib import Path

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
