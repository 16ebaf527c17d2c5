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
import threading
import time
from collections.abc import Iterable
from pathlib import Path

# This comes before the functions, whose annotations an older Python cannot work out.
if sys.version_info < (3, 11):  # noqa: UP036 - any Python may be asked to run this file
    sys.exit(
        f"listbuilder: Python 3.11 or later is needed, and this is {sys.version.split()[0]}. "
        "It is free from python.org."
    )

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
LOG = VENV / "set-up.log"
NOTE = "Listbuilder:"  # The build hook begins its words to the player with this.
SOURCES = (
    "pyproject.toml",
    "packaging/compile_hook.py",
    "packaging/zig_build.py",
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
ENGINE_CHECK = "import sys; from listbuilder.tabletop.matchup import COMPILED; sys.exit(not COMPILED)"
INTERPRETED = """\
The battle engine is not compiled. Everything works, but battles take about forty times as long.
To try again, mend any cause that is named above, delete the folder {venv}, and start again while online.
The details are in {log}"""


def fingerprint() -> str:
    """A digest of everything that goes into the installed app."""
    digest = hashlib.sha256()
    for path in sorted(path for pattern in SOURCES for path in ROOT.glob(pattern) if path.is_file()):
        digest.update(path.relative_to(ROOT).as_posix().encode() + path.read_bytes())
    return digest.hexdigest()


def say(text: str, end: str = "\n") -> None:
    """The set-up speaks on standard error, which keeps `--json` clean."""
    print(text, end=end, file=sys.stderr, flush=True)


def give_up(reason: str) -> None:
    """End with the status of a command that failed."""
    say(f"listbuilder: {reason}")
    sys.exit(2)


class Step:
    """One command of the set-up, with a running clock in place of its output."""

    def __init__(self, title: str, *command: object, **variables: str) -> None:
        self.lines: list[str] = []
        self._began = time.monotonic()
        say(title, end="")
        with subprocess.Popen(
            [str(part) for part in command],
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            errors="replace",
            env={**os.environ, "PYTHONUNBUFFERED": "1", **variables},
        ) as process:
            reader = threading.Thread(target=self._read, args=[process.stdout], daemon=True)
            reader.start()
            self._watch(reader)
        self.failed = bool(process.returncode)

    def _read(self, output: Iterable[str]) -> None:
        for line in output:
            self.lines.append(line)

    def _watch(self, reader: threading.Thread) -> None:
        """A terminal's line is rewritten every second. A file gets a dot every five."""
        seen, running, terminal = 0, True, sys.stderr.isatty()
        while running:
            reader.join(1 if terminal else 5)
            running = reader.is_alive()
            fresh = [line.strip() for line in self.lines[seen:]]
            seen += len(fresh)
            for line in fresh:
                if line.startswith(NOTE):
                    say(f"\n     {line.removeprefix(NOTE).strip()}", end="")
            minutes, seconds = divmod(round(time.monotonic() - self._began), 60)
            clock = f" {minutes}:{seconds:02}"
            if terminal:
                say(clock + "\b" * len(clock), end="")
            else:
                say("." if running else clock, end="")
        say("")

    def require(self, advice: str) -> None:
        """Stop here if the command failed."""
        if self.failed:
            say("".join(self.lines[-25:]))
            give_up(advice)


def install_app(title: str) -> None:
    """Install the checkout, even if no compiler can be had, and say so if its engine is the slow one."""
    install = (PYTHON, "-m", "pip", "install", "--verbose", "--no-deps", ROOT)
    step, wish = Step(title, *install), os.environ.get("LISTBUILDER_COMPILE")
    LOG.write_text("".join(step.lines), encoding="utf-8")
    if step.failed and wish not in ("0", "1"):
        step = Step("     That failed. Trying without a compiler", *install, LISTBUILDER_COMPILE="0")
    step.require("the installation failed, for the reason above")
    if subprocess.call([PYTHON, "-P", "-c", ENGINE_CHECK]):
        if wish == "0":
            say("     LISTBUILDER_COMPILE=0 is set, so no compiler was tried.")
        say(INTERPRETED.format(venv=VENV, log=LOG))


def set_up(extra: str = "") -> None:
    """Make sure that .venv holds the present source, and what one of the project's extras needs."""
    import tomllib

    stamp, source = VENV / "installed.txt", fingerprint()
    installed = stamp.read_text().split() if stamp.exists() and PYTHON.exists() else []
    current = source in installed
    if current and (not extra or extra in installed):
        return
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    libraries = project["dependencies"] + project["optional-dependencies"].get(extra, [])
    count = 1 + (not installed) + (not current)
    numbers = (f"{number}/{count} " for number in range(1, count + 1))
    say("Setting Listbuilder up. This needs the internet, and takes a few minutes.")
    if not installed:
        step = Step(f"{next(numbers)} Making a folder for it", sys.executable, "-m", "venv", "--clear", VENV)
        step.require("Python cannot make a virtual environment. On Debian: sudo apt install python3-venv")
    step = Step(f"{next(numbers)} Fetching the libraries", PYTHON, "-m", "pip", "install", *libraries)
    step.require("the libraries could not be fetched, for the reason above. Is this computer online?")
    if not current:
        install_app(f"{next(numbers)} Building the battle engine")
    stamp.write_text(" ".join([*(installed if current else [source]), extra]))


def main(arguments: list[str]) -> int:
    """Set up, then do what was asked. -P keeps the checkout's interpreted source off the path."""
    python = [PYTHON, "-P"]
    if arguments[:1] == ["--test"]:
        set_up("test")
        if subprocess.call([*python, "-c", QT_CHECK]):
            give_up("the tests cannot load Qt")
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
