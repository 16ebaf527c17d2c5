"""Collect the licences of everything that goes into the self-contained app."""

import os
import re
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterator
from importlib.metadata import distributions
from pathlib import Path

# Qt's wheels, the icon fonts and Debian's notices name these licences without holding their texts.
TEXTS = Path(os.environ.get("LISTBUILDER_LICENCE_TEXTS", "/usr/share/common-licenses"))
NAMED = ("LGPL-3", "GPL-3", "LGPL-2.1", "GPL-2", "Apache-2.0")
_NOTICE = re.compile("licen[cs]e|copying|notice", re.IGNORECASE)


def gather(sources: list[str], folder: Path) -> list[Path]:
    """Write a file for each package that these bundled files come from."""
    bundled = {Path(source).resolve() for source in sources}
    folder.mkdir(parents=True, exist_ok=True)
    notices = [*_python_packages(bundled), *_system_packages(bundled), ("Python", _python_licence())]
    for name in NAMED:
        if not (TEXTS / name).exists():
            sys.exit(f"{TEXTS / name} is missing: set LISTBUILDER_LICENCE_TEXTS to a folder with {NAMED}")
        notices.append((name, _text(TEXTS / name)))
    for name, text in notices:
        (folder / f"{name}.txt").write_text(text, encoding="utf-8")
    return sorted(folder.iterdir())


def _python_packages(bundled: set[Path]) -> Iterator[tuple[str, str]]:
    """A package's metadata names its licence and its source, and those of the fonts that it holds."""
    for package in distributions():
        files = {Path(str(file.locate())).resolve(): str(file) for file in package.files or ()}
        compiled_in = package.name == "mypy"  # The engine holds mypyc's runtime.
        if package.name != "listbuilder" and (compiled_in or bundled & files.keys()):
            texts = [
                _text(path) for path, name in files.items() if _NOTICE.search(name) and ".py" not in name
            ]
            texts.append(package.read_text("METADATA") or "")
            yield f"{package.name}-{package.version}", f"\n\n{'-' * 78}\n\n".join(texts)


def _system_packages(bundled: set[Path]) -> Iterator[tuple[str, str]]:
    names = [
        f"*/{path.name}" for path in bundled if path.parts[1:2] in (("usr",), ("lib",)) and ".so" in path.name
    ]
    if names and shutil.which("dpkg"):
        found = subprocess.run(["dpkg", "--search", *names], capture_output=True, text=True, check=False)
        for package in sorted({line.split(":")[0] for line in found.stdout.splitlines()}):
            if (notice := Path("/usr/share/doc", package, "copyright")).exists():
                yield package, _text(notice)


def _python_licence() -> str:
    places = (Path(sysconfig.get_path("stdlib"), "LICENSE.txt"), Path(sys.base_prefix, "LICENSE.txt"))
    return _text(next(place for place in places if place.exists()))


def _text(path: Path) -> str:
    return path.read_text(encoding="utf-8", errors="replace")
