"""What to print, and how."""

import locale
import os
import plistlib
import re
import sys
from contextlib import suppress
from pathlib import Path
from typing import Annotated, Literal

from pydantic import Field

from listbuilder.core.schema import Data

Part = Literal[
    "cards",
    "roster",
    "reference",
    "reference-cards",
    "setup",
    "tokens",
    "standees",
    "board",
    "matchup",
    "alignment",
]
PARTS: dict[Part, str] = {
    "cards": "Cards",
    "roster": "Roster",
    "reference": "Rules sheet",
    "reference-cards": "Rules as cards",
    "setup": "Set-up",
    "tokens": "Tokens and gauges",
    "standees": "Paper standees",
    "board": "Playable board",
    "matchup": "Matchup odds",
    "alignment": "Alignment test page",
}
PAPERS = {"a4": (210.0, 297.0), "letter": (215.9, 279.4)}
CARD_SIZES = {"poker": (63.5, 88.9), "index": (76.2, 127.0)}
MOST_OFFSET = 10
MOST_BLANKS = 36
MOST_MARGIN = 30
_LETTER_LANDS = re.compile(
    r"[_-](US|CA|MX|PH|CL|CO|CR|GT|PA|PR|VE|SV|NI|DO|BZ)\b|United States|Canada|Mexico"
)

Offset = Annotated[float, Field(ge=-MOST_OFFSET, le=MOST_OFFSET)]
Margin = Annotated[float, Field(ge=0, le=MOST_MARGIN)]


def local_paper(locale_name: str = "") -> Literal["a4", "letter"]:
    """The paper that is sold in a locale: by default, this computer's."""
    return "letter" if _LETTER_LANDS.search(locale_name or _own_locale()) else "a4"


def _own_locale() -> str:
    """Where this computer is set to be. A program started from a Mac's desktop is not told."""
    for key in ("LC_ALL", "LC_PAPER", "LANG"):
        if name := os.environ.get(key):
            return name
    if sys.platform == "darwin":
        with suppress(OSError, ValueError):
            preferences = Path.home() / "Library/Preferences/.GlobalPreferences.plist"
            return str(plistlib.loads(preferences.read_bytes()).get("AppleLocale"))
    return locale.setlocale(locale.LC_CTYPE)


class PrintOptions(Data):
    """A print job, in millimetres. `offset` moves backs right and down; `only` holds card numbers.

    No ink comes within `margin` of the edge, nor in what a printer loses at each side and end: `unprintable`.
    """

    parts: tuple[Part, ...] = ("cards", "roster", "reference", "setup", "tokens", "board", "matchup")
    paper: Literal["a4", "letter"] = Field(default_factory=local_paper)
    card: Literal["poker", "index"] = "poker"
    sides: Literal["single", "long", "short", "fold"] = "single"
    template: str = ""
    bleed: bool = False
    offset: tuple[Offset, Offset] = (0, 0)
    margin: Margin = 0
    unprintable: tuple[Margin, Margin] = (0, 0)
    card_each: bool = False
    blanks: int = Field(default=0, ge=0, le=MOST_BLANKS)
    qr: bool = False
    only: tuple[int, ...] = ()

    @property
    def duplex(self) -> bool:
        """Whether the printer is to use both sides of the paper."""
        return self.sides in ("long", "short")
