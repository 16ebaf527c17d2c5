"""The README's command, with small programs in place of pip."""

import ast
import sys

import pytest

PIP = """
import os, sys
if os.environ.get("LISTBUILDER_COMPILE") != "0":
    print("Collecting things\\n  Listbuilder: A word to the player.\\nThe cause.")
    sys.exit({status})
"""


@pytest.fixture
def run(script, tmp_path, monkeypatch):
    run = script("run")
    run.PYTHON, run.VENV, run.LOG = sys.executable, tmp_path, tmp_path / "set-up.log"
    monkeypatch.delenv("LISTBUILDER_COMPILE", raising=False)
    return run


@pytest.fixture
def install(run, tmp_path, monkeypatch, capsys):
    def install(status, compiled):
        (tmp_path / "pip.py").write_text(PIP.format(status=status))
        monkeypatch.setenv("PYTHONPATH", str(tmp_path))
        run.ENGINE_CHECK = f"raise SystemExit({not compiled})"
        run.install_app("Building")
        return capsys.readouterr()

    return install


def test_an_old_python_is_told_so_before_it_meets_anything_that_it_cannot_run(request, monkeypatch):
    source = (request.config.rootpath / "packaging" / "run.py").read_text(encoding="utf-8")
    code, names = compile(ast.parse(source, feature_version=(3, 8)), "run.py", "exec"), {}
    with monkeypatch.context() as patch, pytest.raises(SystemExit, match=r"3\.11 or later is needed"):
        patch.setattr(sys, "version_info", (3, 8, 20))
        exec(code, names)
    assert not [name for name, value in names.items() if getattr(value, "__globals__", None) is names]


def test_the_hooks_words_are_passed_on_and_the_rest_is_logged(run, install):
    output, errors = install(0, compiled=True)
    assert (output, "A word to the player." in errors, "Collecting" in errors) == ("", True, False)
    assert "not compiled" not in errors
    assert "Collecting" in run.LOG.read_text()


def test_an_interpreted_engine_is_named_with_what_to_do(run, install):
    errors = install(0, compiled=False).err
    assert "not compiled" in errors
    assert f"delete the folder {run.VENV}" in errors


def test_where_no_compiler_can_be_fetched_the_app_is_installed_without(run, install):
    errors = install(1, compiled=False).err
    assert "Trying without a compiler" in errors
    assert "not compiled" in errors
    assert "The cause." in run.LOG.read_text()


def test_a_compiler_that_was_insisted_on_ends_the_set_up_with_the_cause(install, monkeypatch, capsys):
    monkeypatch.setenv("LISTBUILDER_COMPILE", "1")
    with pytest.raises(SystemExit, match="2"):
        install(1, compiled=False)
    assert "The cause." in capsys.readouterr().err


def test_a_terminal_sees_the_clock_while_the_step_still_runs(run, tmp_path, monkeypatch):
    seen = tmp_path / "seen"
    waiting = "import os, sys, time\nwhile not os.path.exists(sys.argv[1]): time.sleep(0.01)"
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    run.say = lambda text, end="": "\b" in text and seen.write_text(text)
    assert not run.Step("Waiting", sys.executable, "-c", waiting, seen).failed
    assert ":" in seen.read_text()
