"""Hatchling build hook: compiles the battle code with mypyc, or leaves a pure wheel where that fails.

LISTBUILDER_COMPILE=0 skips the compiler, and LISTBUILDER_COMPILE=1 makes a failure fatal.
"""

import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

COMPILED = ("tabletop/*.py", "games/*/combat.py", "games/*/battle/**/*.py")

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


class CompileHook(BuildHookInterface):
    """Compiles in a scratch copy, so the checkout stays clean and editable installs stay interpreted."""

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        self.scratch = tempfile.TemporaryDirectory()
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
        (work / "setup.py").write_text(SETUP.format(sources=sources), encoding="utf-8")
        result = subprocess.run([sys.executable, "setup.py"], cwd=work, capture_output=True, check=False)
        if result.returncode:
            output = (result.stdout + result.stderr).decode(errors="replace")[-3000:]
            if wish == "1":
                raise RuntimeError(f"The battle code did not compile:\n{output}")
            self.app.display_warning(
                f"{output}\nThe battle code did not compile, so it will run interpreted."
            )
            return
        for path in package.rglob("*"):
            if path.suffix in (".so", ".pyd"):
                build_data["force_include"][str(path)] = path.relative_to(work).as_posix()
        build_data.update(pure_python=False, infer_tag=True)

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        self.scratch.cleanup()
