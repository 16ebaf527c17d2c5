import os
import subprocess
import sys
from pathlib import Path

import pytest

from listbuilder.__main__ import main

FULL = Path("/dev/full")
needs_full_device = pytest.mark.skipif(not FULL.exists(), reason="needs /dev/full")


def finished(*arguments, **streams):
    command = [sys.executable, "-P", "-m", "listbuilder", *arguments]
    return subprocess.run(command, **{"stderr": subprocess.PIPE, **streams}, text=True, check=False)


@needs_full_device
@pytest.mark.parametrize("arguments", [["check", "Sky-men"], ["check", "--json", *["Sky-men"] * 60]])
def test_output_to_a_full_disk_is_a_failure_with_a_plain_message(arguments):
    with FULL.open("w") as full:
        done = finished(*arguments, stdout=full)
    assert done.returncode == 2
    assert done.stderr == "listbuilder: the output cannot be written: No space left on device\n"


@needs_full_device
def test_a_failure_that_cannot_be_told_is_still_status_2():
    with FULL.open("w") as full:
        assert finished("check", "missing.yaml", stdout=full, stderr=full).returncode == 2


@pytest.mark.skipif(os.name == "nt", reason="needs POSIX pipes")
def test_a_verdict_that_nobody_could_read_is_not_status_0():
    reading, writing = os.pipe()
    os.close(reading)
    done = finished("check", "Sky-men", stdout=writing)
    os.close(writing)
    assert (done.returncode, done.stderr) == (2, "")


def test_an_unexpected_error_is_not_taken_for_an_illegal_list(monkeypatch, capsys):
    monkeypatch.setattr("listbuilder.cli.check.run", lambda options: 1 / 0)
    monkeypatch.setattr(sys, "argv", ["listbuilder", "check", "Sky-men"])
    monkeypatch.setattr(sys, "excepthook", sys.__excepthook__)
    assert main() == 2
    assert "ZeroDivisionError" in capsys.readouterr().err
