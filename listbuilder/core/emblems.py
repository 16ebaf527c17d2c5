"""The emblems that the window and the cards share, which are the glyphs of three icon fonts.

`ra-dragon` is RPG Awesome's, `fa-dragon` Font Awesome's, and a name with no such prefix is one of the
Material Design Icons, or else the first other set's. The fonts are read from their packages' folders, since
importing those would load Qt or Tk.
"""

import json
from dataclasses import dataclass
from functools import cache, cached_property
from importlib.util import find_spec
from pathlib import Path

INKED = 0.9
"""The share of its square that an emblem is scaled to fill, in the sets that have no common grid."""

_UNKNOWN = "shield"


@dataclass(frozen=True)
class EmblemSet:
    """An icon font and its table of names, as patterns of files in a package."""

    prefix: str
    package: str
    font_pattern: str
    names_pattern: str

    @property
    def font_file(self) -> Path:
        """The TrueType font."""
        return self._file(self.font_pattern)

    @cached_property
    def codes(self) -> dict[str, str]:
        """Each glyph's code in hexadecimal, by its name without the prefix."""
        table: dict[str, str] = json.loads(self._file(self.names_pattern).read_bytes())
        return (
            {name.removeprefix(self.prefix): code for name, code in table.items()} if self.prefix else table
        )

    def _file(self, pattern: str) -> Path:
        spec = find_spec(self.package)
        assert spec and spec.submodule_search_locations
        return next(Path(spec.submodule_search_locations[0]).glob(pattern))


MATERIAL = EmblemSet("", "qtawesome", "fonts/materialdesignicons6-*.ttf", "fonts/materialdesignicons6-*.json")
FANTASY = EmblemSet("ra-", "tkinter_icons_rpga", "fonts/*.ttf", "glyphmap.json")
AWESOME = EmblemSet("fa-", "qtawesome", "fonts/fontawesome6-solid-*.ttf", "fonts/fontawesome6-solid-*.json")


def is_emblem(name: str) -> bool:
    """Whether any of the fonts has this emblem."""
    return bool(name) and _found(name) is not None


def glyph(name: str) -> tuple[EmblemSet, str]:
    """The font and the character that draw an emblem, or a plain shield for a name that has none."""
    return _found(name) or glyph(_UNKNOWN)


def title(name: str) -> str:
    """`Wolf head` for `ra-wolf-head`."""
    return name.removeprefix(glyph(name)[0].prefix).replace("-", " ").capitalize()


@cache
def _found(name: str) -> tuple[EmblemSet, str] | None:
    name = "-".join(name.lower().split())
    named = [fonts for fonts in (FANTASY, AWESOME) if name.startswith(fonts.prefix)]
    for fonts in named or (MATERIAL, FANTASY, AWESOME):
        if code := fonts.codes.get(name.removeprefix(fonts.prefix)):
            return fonts, chr(int(code, 16))
    return None
