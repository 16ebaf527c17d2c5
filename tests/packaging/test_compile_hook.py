import sys
import tomllib
from types import SimpleNamespace

import pytest


@pytest.fixture
def hook(script, tmp_path, monkeypatch):
    """The hook on a 64-bit machine whose Python has its headers. Hatchling is there only during a build."""
    interface = SimpleNamespace(BuildHookInterface=object)
    monkeypatch.setitem(sys.modules, "hatchling.builders.hooks.plugin.interface", interface)
    monkeypatch.delenv("LISTBUILDER_COMPILE", raising=False)
    hook = script("compile_hook")
    (tmp_path / "Python.h").touch()
    hook.sysconfig = SimpleNamespace(get_path=lambda name: tmp_path)
    hook.platform = SimpleNamespace(machine=lambda: "AMD64")
    hook.said = []
    hook.CompileHook.app = SimpleNamespace(display_info=hook.said.append, display_warning=hook.said.append)
    return hook


@pytest.mark.parametrize(
    ("compiler", "wish", "fetched"),
    [(True, "", False), (False, "", True), (False, "1", True), (False, "0", False), (True, "zig", True)],
)
def test_zig_is_fetched_only_where_no_compiler_works(hook, monkeypatch, compiler, wish, fetched):
    monkeypatch.setenv("LISTBUILDER_COMPILE", wish)
    hook.has_a_compiler = lambda: compiler
    assert hook.CompileHook().dependencies() == ([hook.ZIG] if fetched else [])


def test_zig_is_not_asked_for_on_a_processor_that_it_may_not_serve(hook):
    hook.has_a_compiler, hook.platform.machine = lambda: False, lambda: "sparc64"
    assert hook.CompileHook().dependencies() == []


def test_without_pythons_headers_the_wheel_is_pure_and_the_set_up_can_say_why(hook, script, tmp_path):
    (tmp_path / "Python.h").unlink()
    (tmp_path / "listbuilder").mkdir()
    building, wheel = hook.CompileHook(), {}
    building.root = tmp_path
    assert building.dependencies() == []
    building.initialize("standard", wheel)
    building.finalize("standard", wheel, "")
    assert wheel == {}
    assert hook.said[0].startswith(script("run").NOTE)
    assert "python3-dev" in hook.said[0]


@pytest.mark.parametrize(
    ("system", "name", "machine", "target"),
    [
        ("win32", "win-amd64", "ARM64", "x86_64-windows-gnu"),  # An Intel Python on an Arm laptop.
        ("win32", "win-arm64", "ARM64", "aarch64-windows-gnu"),
        ("darwin", "macosx-11-universal2", "arm64", "aarch64-macos.13.0"),
        ("darwin", "macosx-11-universal2", "x86_64", "x86_64-macos.13.0"),
    ],
)
def test_zig_builds_for_the_python_that_is_running(script, system, name, machine, target):
    zig = script("zig_build")
    zig.sys = SimpleNamespace(platform=system, base_prefix="base", version_info=sys.version_info)
    zig.sysconfig = SimpleNamespace(get_path=str, get_platform=lambda: name)
    zig.platform = SimpleNamespace(machine=lambda: machine)
    flags = zig.system_flags()
    assert flags[flags.index("-target") + 1] == target


def test_the_engine_is_built_by_the_mypy_that_checks_it(request):
    project = tomllib.loads((request.config.rootpath / "pyproject.toml").read_text(encoding="utf-8"))
    (building,) = (name for name in project["build-system"]["requires"] if name.startswith("mypy"))
    assert building in project["project"]["optional-dependencies"]["lint"]
