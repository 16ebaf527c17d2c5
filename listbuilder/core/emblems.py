"""The emblems that the window and the cards share: Material Design Icons, as QtAwesome ships them.

They are read from its folder, since importing it would load Qt and a dozen other fonts.
"""

import json
from functools import cache
from importlib.util import find_spec
from pathlib import Path

_UNKNOWN = "shield"


def font_file() -> Path:
    """The TrueType font."""
    return _shipped("ttf")


def glyph(name: str) -> str:
    """The character that draws an emblem, or a plain shield's for a name that has none."""
    return chr(int(_codes().get(name) or _codes()[_UNKNOWN], 16))


@cache
def _codes() -> dict[str, str]:
    return dict(json.loads(_shipped("json").read_bytes()))


def _shipped(suffix: str) -> Path:
    spec = find_spec("qtawesome")
    assert spec and spec.submodule_search_locations
    return next(Path(spec.submodule_search_locations[0], "fonts").glob(f"materialdesignicons6-*.{suffix}"))
