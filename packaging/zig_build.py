"""Compile the battle code with Zig's C compiler, for a machine that has none of its own.

Run in a copy of the project, with the source files as arguments. Setuptools knows only Microsoft's
compiler on Windows, so this calls Zig itself, in the same way on every system.
"""

import os
import platform
import subprocess
import sys
import sysconfig
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

# As in compile_hook.py, nothing may round differently from the interpreter.
FLAGS = ("-shared", "-O2", "-s", "-w", "-DNDEBUG", "-fwrapv", "-ffp-contract=off", "-fno-math-errno")
_WINDOWS_PROCESSORS = {"win-amd64": "x86_64", "win-arm64": "aarch64"}


def system_flags() -> list[str]:
    """What makes a module for this Python, and for any processor of its kind."""
    flags = ["-mcpu=baseline", f"-I{sysconfig.get_path('include')}"]
    if sys.platform == "win32":
        target = f"{_WINDOWS_PROCESSORS[sysconfig.get_platform()]}-windows-gnu"
        library = Path(sys.base_prefix, "libs", f"python3{sys.version_info.minor}.lib")
        return [*flags, "-target", target, "-DMS_WIN64", str(library)]
    if sys.platform == "darwin":  # With a named target, Zig does not ask for Apple's developer tools.
        target = f"{platform.machine().replace('arm64', 'aarch64')}-macos.13.0"
        return [*flags, "-target", target, "-fvisibility=hidden", "-undefined", "dynamic_lookup"]
    return [*flags, "-fvisibility=hidden", "-fPIC"]


def compile_module(name: str, sources: list[str], include_dirs: list[str]) -> None:
    """Write one extension module where Python will import it from."""
    module = name.replace(".", "/") + sysconfig.get_config_var("EXT_SUFFIX")
    includes = [f"-I{folder}" for folder in include_dirs]
    command = [sys.executable, "-m", "ziglang", "cc", *FLAGS, *includes, *sources, *system_flags()]
    cache = str(Path("zig-cache").resolve())  # Zig would leave its cache in the player's own folders.
    environment = {**os.environ, "ZIG_GLOBAL_CACHE_DIR": cache, "ZIG_LOCAL_CACHE_DIR": cache}
    subprocess.run([*command, "-o", module], env=environment, check=True)


def main(sources: list[str]) -> None:
    """Turn the sources into C, and compile the engine while the small modules that load it are made."""
    from mypyc.build import mypycify

    modules = mypycify(sources, group_name="listbuilder.engine")
    with ThreadPoolExecutor(os.cpu_count()) as threads:
        list(threads.map(lambda each: compile_module(each.name, each.sources, each.include_dirs), modules))


if __name__ == "__main__":
    main(sys.argv[1:])
