"""Collect the licences of everything that goes into the self-contained app."""

import io
import json
import re
import runpy
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterator, Mapping
from importlib.metadata import distribution, distributions, version
from pathlib import Path

QT_PARTS = runpy.run_path(str(Path(__file__).with_name("qt_parts.py")))["PARTS"]
# Qt's wheels, the icon fonts and Debian's notices name these licences without holding their texts.
NAMED = ("LGPL-3.0-only", "GPL-3.0-only", "LGPL-2.1-only", "GPL-2.0-only", "Apache-2.0", "OFL-1.1")
_NOTICE = re.compile("licen[cs]e|copying|notice", re.IGNORECASE)
_RULE = f"\n\n{'-' * 78}\n\n"


def gather(sources: list[str], folder: Path) -> list[Path]:
    """Write a file for each package that these bundled files come from."""
    bundled = {Path(source).resolve() for source in sources}
    folder.mkdir(parents=True, exist_ok=True)
    notices = [*_python_packages(bundled), *_system_packages(bundled), ("Python", _python_licence())]
    for name, text in [*notices, *missing_from_wheels(_spdx_texts()).items()]:
        (folder / f"{name}.txt").write_text(text, encoding="utf-8")
    return sorted(folder.iterdir())


def missing_from_wheels(texts: Mapping[str, str]) -> dict[str, str]:
    """The notices that no package brings, made from the licences' texts by their SPDX names."""
    import pymupdf_fonts
    from fontTools.ttLib import TTFont

    ubuntu = TTFont(io.BytesIO(pymupdf_fonts.myfont("ubuntu")))["name"].getDebugName(0)
    return {
        **{name: texts[name] for name in NAMED},
        "Ubuntu font": f"{ubuntu}{_RULE}{texts['Ubuntu-font-1.0']}",
        "Qt's third-party code": _qt_notice(texts),
    }


def _qt_notice(texts: Mapping[str, str]) -> str:
    release = ".".join(version("PySide6-Essentials").split(".")[:2])
    opening = (
        "Qt holds the work of these others, among them the Independent JPEG Group and the FreeType Project.\n"
        f"Qt's own list is at https://doc.qt.io/qt-{release}/licenses-used-in-qt.html\n"
    )
    parts = [
        f"{part}\n  Copyright {owners}\n  Licence: {names or 'free of conditions'}"
        for part, (owners, names) in QT_PARTS.items()
    ]
    used = sorted({name for _, names in QT_PARTS.values() for name in names.split()})
    return _RULE.join(["\n".join([opening, *parts]), *(f"{name}\n\n{texts[name]}" for name in used)])


def _spdx_texts() -> dict[str, str]:
    """The SPDX licence list, which the package onot carries as data."""
    path = Path(str(distribution("onot").locate_file("onot/license/data/licenses.json")))
    return {name: entry["text"] for name, entry in json.loads(path.read_bytes())["licenses"].items()}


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
            yield f"{package.name}-{package.version}", _RULE.join(texts)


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
