"""Hatchling build hook: compiles the battle code with mypyc, or leaves a pure wheel where that fails.

It uses the machine's own C compiler, and asks for Zig's only where there is none that works.
LISTBUILDER_COMPILE=0 skips the compiler, =1 makes a failure fatal, and =zig passes over the machine's own.
"""

import os
import platform
import shutil
import subprocess
import sys
import sysconfig
import tempfile
from enum import Enum, auto
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

COMPILED = ("tabletop/*.py", "games/*/combat.py", "games/*/battle/**/*.py")
ZIG = "ziglang>=0.17.1,<0.18"
ZIG_PROCESSORS = ("x86_64", "amd64", "aarch64", "arm64")
NOTE = "Listbuilder:"  # run.py passes on the lines that begin with this, which pip would hide.

# Fused multiply-add rounds differently from the interpreter, and one seed must give one result.
# The other flags let the compiler inline calls within the engine, and mypyc's list indexing.
SETUP = """
import sys
from mypyc.build import mypycify
from setuptools import setup

modules = mypycify({sources!r}, opt_level="2", debug_level="0", group_name="listbuilder.engine")
if sys.platform != "win32":
    for module in modules:
        flags = ["-ffp-contract=off", "-fvisibility=hidden", "-fno-math-errno", "-Wno-error"]
        flags.append("--param=max-inline-insns-auto=40")
        module.extra_compile_args = [*module.extra_compile_args, *flags]
setup(name="engine", packages=[], ext_modules=modules, script_args=["build_ext", "--inplace"])
"""
PROBE = """
from pathlib import Path
from setuptools import Extension, setup

Path("probe.c").write_text("#include <Python.h>\\nPyMODINIT_FUNC PyInit_probe(void) { return NULL; }\\n")
setup(name="probe", packages=[], ext_modules=[Extension("probe", ["probe.c"])], script_args=["build_ext"])
"""


class Way(Enum):
    """How the engine can be built on this machine."""

    OWN_COMPILER = auto()
    ZIG = auto()
    NO_HEADERS = auto()
    NO_COMPILER = auto()


_LACKS = {
    Way.NO_HEADERS: "This Python lacks its C headers. On Debian or Ubuntu: sudo apt install python3-dev",
    Way.NO_COMPILER: "There is no C compiler. Install one, or use a 64-bit Python.",
}


def way_to_build() -> Way:
    """Look at the machine, without fetching anything."""
    if not Path(sysconfig.get_path("include"), "Python.h").exists():
        return Way.NO_HEADERS
    if os.environ.get("LISTBUILDER_COMPILE") != "zig" and has_a_compiler():
        return Way.OWN_COMPILER
    if sys.maxsize > 2**32 and platform.machine().lower() in ZIG_PROCESSORS:
        return Way.ZIG
    return Way.NO_COMPILER


def has_a_compiler() -> bool:
    """Whether setuptools can build the smallest of modules."""
    with tempfile.TemporaryDirectory() as folder:
        # A Mac without developer tools has a `cc` that opens a dialog about installing them.
        if (
            sys.platform == "darwin"
            and "CC" not in os.environ
            and _failure(folder, "/usr/bin/xcode-select", "-p")
        ):
            return False
        return not _failure(folder, sys.executable, "-c", PROBE)


def _failure(folder: Path | str, *command: Path | str) -> str:
    """Run a command, and return the end of its output if it fails."""
    result = subprocess.run(command, cwd=folder, capture_output=True, check=False)
    output = (result.stdout + result.stderr).decode(errors="replace")[-3000:]
    return f"{output}\nIt ended with status {result.returncode}." if result.returncode else ""


class CompileHook(BuildHookInterface):
    """Compiles in a scratch copy, so the checkout stays clean and editable installs stay interpreted."""

    def dependencies(self) -> list[str]:
        if os.environ.get("LISTBUILDER_COMPILE") == "0" or way_to_build() is not Way.ZIG:
            return []
        self.app.display_info(f"{NOTE} There is no C compiler here, so one is borrowed (Zig, 100 MB).")
        return [ZIG]

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        self.scratch = tempfile.TemporaryDirectory(ignore_cleanup_errors=True)
        wish = os.environ.get("LISTBUILDER_COMPILE")
        if version == "editable" or wish == "0":
            return
        work = Path(self.scratch.name)
        package = shutil.copytree(Path(self.root, "listbuilder"), work / "listbuilder")
        sources = sorted(
            path.relative_to(work).as_posix()
            for pattern in COMPILED
            for path in package.glob(pattern)
            if path.name != "__init__.py"
        )
        if failure := self._compile(work, sources):
            if wish == "1":
                raise RuntimeError(f"The battle code did not compile:\n{failure}")
            self.app.display_warning(f"{failure}\n{NOTE} The battle code did not compile.")
            return
        for path in package.rglob("*"):
            if path.suffix in (".so", ".pyd"):
                build_data["force_include"][str(path)] = path.relative_to(work).as_posix()
        build_data.update(pure_python=False, infer_tag=True)

    def _compile(self, work: Path, sources: list[str]) -> str:
        """Put the compiled modules beside their sources, or return why not."""
        way = way_to_build()
        if way in _LACKS:
            return f"{NOTE} {_LACKS[way]}"
        self.app.display_info(f"{NOTE} Compiling. This is the longest step.")
        if way is Way.ZIG:
            return _failure(work, sys.executable, Path(self.root, "packaging", "zig_build.py"), *sources)
        (work / "setup.py").write_text(SETUP.format(sources=sources), encoding="utf-8")
        return _failure(work, sys.executable, "setup.py")

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        self.scratch.cleanup()
