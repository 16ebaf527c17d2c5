"""What the macOS bundle tells Finder about itself."""

import re
from importlib.metadata import distributions

from listbuilder.app.files import LIST_SUFFIXES, TEXT_SUFFIXES, WORKBOOK_SUFFIXES


def oldest_macos(wheel_files: list[str]) -> str:
    """The first macOS on which all these wheels run, from the tags in their WHEEL files."""
    tags = (re.findall(r"macosx_(\d+)_(\d+)", text) for text in wheel_files)
    needs = [min((int(major), int(minor)) for major, minor in found) for found in tags if found]
    return "{}.{}".format(*max(needs, default=(11, 0)))


def info_plist() -> dict[str, object]:
    """Other programs own these kinds of file too, so the app offers itself without taking them over."""
    kinds = (("List", "Editor", LIST_SUFFIXES), ("Typed list", "Viewer", TEXT_SUFFIXES + WORKBOOK_SUFFIXES))
    wheels = [each.read_text("WHEEL") or "" for each in distributions() if each.name != "listbuilder"]
    return {
        "CFBundleExecutable": "Listbuilder",
        "LSBackgroundOnly": False,  # The console program would make the whole bundle a background app.
        "NSHighResolutionCapable": True,
        "LSMinimumSystemVersion": oldest_macos(wheels),
        "CFBundleDocumentTypes": [
            {
                "CFBundleTypeName": name,
                "CFBundleTypeRole": role,
                "CFBundleTypeExtensions": [suffix.removeprefix(".") for suffix in suffixes],
                "LSHandlerRank": "Alternate",
            }
            for name, role, suffixes in kinds
        ],
    }
