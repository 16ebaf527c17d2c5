"""Build the self-contained app from the installed package, try it, and pack it into dist/."""

import json
import os
import platform
import shutil
import subprocess
import sys
import tempfile
from importlib.metadata import version
from itertools import cycle
from pathlib import Path

from PIL import Image

from listbuilder.tabletop.matchup import COMPILED

HERE = Path(__file__).resolve().parent
DIST = HERE.parent / "dist"
ICON = HERE.parent / "resources" / "icons" / "listbuilder.png"
MOST_MEGABYTES = 120
DESIGNS = ("banner", "chronicle", "dossier", "ink-saver")


def build(work: Path) -> Path:
    """Run PyInstaller away from the checkout, whose source would hide the compiled package."""
    command = [
        sys.executable,
        "-P",
        "-m",
        "PyInstaller",
        "--noconfirm",
        "--log-level=WARN",
        HERE / "app.spec",
    ]
    subprocess.run(command, cwd=work, check=True)
    if sys.platform == "darwin":
        return work / "dist" / "Listbuilder.app"
    app = work / "dist" / "Listbuilder"
    (app / "_internal" / "licences").rename(app / "licences")
    if sys.platform == "linux":
        for name in ("listbuilder.desktop", "add-to-menu.sh"):
            shutil.copy(HERE / name, app)
        shutil.copy(ICON, app)
    return app


def try_out(app: Path, work: Path) -> None:
    """Print and simulate a sample of every game, and read a spreadsheet, with no Python on the path."""
    program = app / ("Contents/MacOS" if sys.platform == "darwin" else "") / "listbuilder-cli"
    environment = {**os.environ, "PATH": "", "LISTBUILDER_HOME": str(work / "home")}

    def run(*arguments: str) -> bytes:
        return subprocess.check_output([program, *arguments], cwd=work, env=environment)

    names = {sample["game"]: sample["name"] for sample in json.loads(run("samples", "--json"))}.values()
    for name, design in zip(names, cycle(DESIGNS)):
        run("print", name, "--template", design, "-o", "pack.pdf")
        if not json.loads(run("sim", name, name, "--battles", "500", "--jobs", "2", "--json"))["compiled"]:
            sys.exit("The app was built without the compiled engine.")
    (work / "polish.csv").write_text("Name;Class;Might\nKsiążę;Mech;5\nŁowca;Soldier;3\n", encoding="cp1250")
    (work / "arabic.txt").write_text('"فارس": Warrior M5', encoding="utf-8")
    for source in ("polish.csv", "arabic.txt", str(HERE.parent / "tests/data/pasted/workbook.xlsx")):
        run("print", source, "--format", "phone", "-o", "phone.pdf")


def pack(app: Path) -> Path:
    """An archive of the kind that the system opens by itself."""
    DIST.mkdir(exist_ok=True)
    system = {"darwin": "macos", "win32": "windows"}.get(sys.platform, sys.platform)
    stem = DIST / f"Listbuilder-{version('listbuilder')}-{system}-{platform.machine().lower()}"
    if system == "macos":  # Python's zip files would drop the bundle's links.
        subprocess.run(["ditto", "-c", "-k", "--keepParent", app, f"{stem}.zip"], check=True)
        return Path(f"{stem}.zip")
    return Path(
        shutil.make_archive(str(stem), "zip" if system == "windows" else "xztar", app.parent, app.name)
    )


def find_makensis() -> str:
    """NSIS's compiler, which its installer leaves off the path."""
    folders = [os.environ.get("PATH", "")]
    folders += [
        str(Path(os.environ[name], "NSIS"))
        for name in ("PROGRAMFILES(X86)", "PROGRAMFILES")
        if name in os.environ
    ]
    found = shutil.which("makensis", path=os.pathsep.join(folders))
    return found or sys.exit("The installer is made with NSIS. Install it with: winget install NSIS.NSIS")


def make_installer(makensis: str, app: Path, installer: Path) -> Path:
    """A Windows installer for one user, with a Start-menu entry and an uninstaller."""
    icon = app.parent / "listbuilder.ico"
    with Image.open(ICON) as picture:
        picture.save(icon)
    values = {"APP": app, "VERSION": version("listbuilder"), "ICON": icon, "OUTPUT": installer}
    defines = [f"-D{name}={value}" for name, value in values.items()]
    subprocess.run([makensis, "-V2", "-WX", *defines, HERE / "installer.nsi"], check=True)
    return installer


def main() -> int:
    """Build, try and pack, and fail if a download is too large."""
    if not COMPILED:
        sys.exit("The package needs the compiled engine: delete .venv, and try again while online.")
    makensis = find_makensis() if sys.platform == "win32" else None
    with tempfile.TemporaryDirectory() as folder:
        app = build(Path(folder))
        try_out(app, Path(folder))
        downloads = [archive := pack(app)]
        if makensis:
            downloads.append(make_installer(makensis, app, DIST / f"{archive.stem}-setup.exe"))
    megabytes = {path: path.stat().st_size / 1e6 for path in downloads}
    for path, size in megabytes.items():
        print(f"{path}: {size:.0f} MB (the limit is {MOST_MEGABYTES})")
    return int(max(megabytes.values()) > MOST_MEGABYTES)


if __name__ == "__main__":
    sys.exit(main())
