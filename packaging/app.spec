# PyInstaller's recipe: a windowed program and a console one, sharing one folder of libraries.
import re
import runpy
import sys
from importlib.metadata import version
from pathlib import Path

from PyInstaller.depend.bindepend import get_imports
from PyInstaller.utils.hooks import collect_data_files, collect_submodules, copy_metadata

import listbuilder
from listbuilder.printing.fonts import FAMILIES, PACKAGES

# Translations, the GTK theme (which brings all of GTK), software OpenGL, and what serves embedded devices or a network.
UNUSED_QT = "PySide6/.*(translations/|gtk3|opengl32sw|[eE]gl[fF][sS]|linuxfb|vnc|vkkhr|minimalegl|/generic/|/tls/|networkinformation)"
# Tools for building and testing, which some library would import if it found them.
TOOLS = ["dotenv", "email_validator", "hypothesis", "jinja2", "mypy", "numpy", "pytest", "_pytest", "rich", "setuptools"]
UNUSED_FONTS = [
    f"pymupdf_fonts.{family}_{face}"
    for family in ("CascadiaMono", "FiraMono", "UbuntuMono")
    for face in ("Regular", "Bold", "Italic", "BoldItalic")
]

# Packages that are only ever read as files, and which of those.
FACES = [f"files/{face}.ttf" for faces in FAMILIES.values() for face in faces]
ART = {
    "qtawesome": ["fonts/materialdesignicons6-*", "fonts/fontawesome6-solid-*"],
    "tkinter_icons_rpga": ["fonts/*.ttf", "glyphmap.json"],
    **dict.fromkeys(PACKAGES.values(), FACES),
}

package = Path(listbuilder.__file__).parent
icon = str(package / "_data" / "resources" / "icons" / "listbuilder.png")

# PyInstaller sees neither mypyc's shared module, nor imports made by compiled code or by name.
modules = {
    ".".join([*path.relative_to(package.parent).parent.parts, path.name.split(".")[0]]).removesuffix(".__init__")
    for path in package.rglob("*")
    if path.suffix in (".py", ".so", ".pyd")
}

analysis = Analysis(
    [str(package / "__main__.py")],
    hiddenimports=[*sorted(modules), *collect_submodules("chardet"), *PACKAGES.values(), "mypy_extensions", "fractions", "heapq"],
    datas=[
        (str(package / "_data"), "listbuilder/_data"),
        *(file for name, patterns in ART.items() for file in collect_data_files(name, includes=patterns)),
        *collect_data_files("chardet"),
        *copy_metadata("listbuilder"),
    ],
    excludes=["readline", "tkinter", *TOOLS, *UNUSED_FONTS],
)


def wanted(entry):
    return not re.search(UNUSED_QT, Path(entry[0]).as_posix())


analysis.datas = list(filter(wanted, analysis.datas))
analysis.binaries = list(filter(wanted, analysis.binaries))
if sys.platform == "linux":  # Drop the system libraries that only those parts needed.
    system = [entry for entry in analysis.binaries if entry[1].startswith(("/lib/", "/usr/lib/")) and "/" not in entry[0]]
    ours = [entry for entry in analysis.binaries if entry not in system]
    needed = {name for entry in ours for name, _ in get_imports(entry[1])}
    analysis.binaries = ours + [entry for entry in system if entry[0] in needed or "python" in entry[0]]

gathered = [source for _, source, _ in (*analysis.pure, *analysis.binaries, *analysis.datas) if source]
licences = runpy.run_path(str(Path(SPECPATH, "licences.py")))["gather"](gathered, Path(workpath, "licences"))
analysis.datas += [(f"licences/{path.name}", str(path), "DATA") for path in licences]

archive = PYZ(analysis.pure)
programs = [
    EXE(archive, analysis.scripts, exclude_binaries=True, name=name, console=console, icon=None if sys.platform == "linux" else icon)
    for name, console in (("Listbuilder", False), ("listbuilder-cli", True))
]
folder = COLLECT(*programs, analysis.binaries, analysis.datas, name="Listbuilder")

if sys.platform == "darwin":
    BUNDLE(
        folder,
        name="Listbuilder.app",
        icon=icon,
        version=version("listbuilder"),
        bundle_identifier="app.listbuilder.Listbuilder",
        info_plist=runpy.run_path(str(Path(SPECPATH, "mac.py")))["info_plist"](),
    )
