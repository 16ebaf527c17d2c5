"""Run Listbuilder from a checkout, with nothing but Python 3.11 or later.

    python3 packaging/run.py [ARGUMENTS]         the window, or a command
    python3 packaging/run.py --test [ARGUMENTS]  the tests
    python3 packaging/run.py --benchmark [AREA]  the benchmarks
    python3 packaging/run.py --package           the self-contained app, in dist/

Each installs the app into .venv first, and again whenever the source has changed.
"""

import hashlib
import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
SOURCES = (
    "pyproject.toml",
    "packaging/compile_hook.py",
    "listbuilder/**/*.py",
    "resources/**/*",
    "templates/**/*",
)
QT_CHECK = """
import sys
try:
    import PySide6.QtWidgets
except ImportError as error:
    from listbuilder.gui.start import what_to_install
    sys.exit(what_to_install() or str(error))
"""


def fingerprint() -> str:
    """A digest of everything that goes into the installed app."""
    digest = hashlib.sha256()
    for path in sorted(path for pattern in SOURCES for path in ROOT.glob(pattern) if path.is_file()):
        digest.update(path.relative_to(ROOT).as_posix().encode() + path.read_bytes())
    return digest.hexdigest()


def step(failure: str, *command: object) -> None:
    """Run a step of the set-up. Its output goes to standard error, which keeps `--json` clean."""
    if subprocess.run([str(part) for part in command], stdout=sys.stderr, check=False).returncode:
        print(f"listbuilder: {failure}", file=sys.stderr)
        sys.exit(2)


def set_up(extra: str = "") -> None:
    """Make sure that .venv holds the present source, and what one of the project's extras needs."""
    import tomllib

    stamp, source = VENV / "installed.txt", fingerprint()
    installed = stamp.read_text().split() if stamp.exists() and PYTHON.exists() else []
    missing = [] if source in installed else [ROOT]
    if extra and (missing or extra not in installed):
        project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
        missing += project["optional-dependencies"][extra]
    if not missing:
        return
    print("Setting Listbuilder up. This needs the internet, and takes a few minutes.", file=sys.stderr)
    if not installed:
        advice = "Python cannot make a virtual environment. On Debian: sudo apt install python3-venv"
        step(advice, sys.executable, "-m", "venv", "--clear", VENV)
    step("the installation failed, for the reason above", PYTHON, "-m", "pip", "install", "--quiet", *missing)
    stamp.write_text(" ".join([*(installed if source in installed else [source]), extra]))


def main(arguments: list[str]) -> int:
    """Set up, then do what was asked. -P keeps the checkout's interpreted source off the path."""
    if sys.version_info < (3, 11):  # noqa: UP036 - any Python may be asked to run this file
        sys.exit("listbuilder: Python 3.11 or later is needed")
    python = [PYTHON, "-P"]
    if arguments[:1] == ["--test"]:
        set_up("test")
        step("the tests cannot load Qt", *python, "-c", QT_CHECK)
        pytest = ["-m", "pytest", "-q", "--numprocesses=auto", "--maxprocesses=4"]
        return subprocess.call([*python, *pytest, *arguments[1:]], cwd=ROOT)
    if arguments[:1] == ["--benchmark"]:
        set_up("test")
        return subprocess.call([PYTHON, ROOT / "tests" / "benchmarks" / "run.py", *arguments[1:]])
    if arguments[:1] == ["--package"]:
        set_up("package")
        return subprocess.call([PYTHON, ROOT / "packaging" / "bundle.py"])
    set_up()
    return subprocess.call([*python, "-m", "listbuilder", *arguments])


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
