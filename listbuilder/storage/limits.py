"""How large an input may be. Each limit is far above real use, and is met before the work that it guards."""

from collections.abc import Sequence

from listbuilder.core.roster import Unit

MOST_FILE_BYTES = 12 * 2**20
MOST_VALUES = 30_000
"""Keys and values in one YAML document, with every alias written out."""
MOST_LEAGUE_VALUES = 300_000
MOST_NESTING = 20
MOST_VALUE_CHARACTERS = 20_000
MOST_NAME_CHARACTERS = 1_000
MOST_UNITS = 500
MOST_MINIATURES = 2_000
MOST_PHOTO_CHARACTERS = 2 * 2**20
MOST_PHOTO_PIXELS = 2_000 * 2_000
MOST_TEXT_CHARACTERS = 500_000
"""A typed list, a table, or a share code before and after decoding."""
TOO_LONG = f"the text is over the limit of {MOST_TEXT_CHARACTERS:,} characters"
MOST_UNPACKED_BYTES = 24 * 2**20
MOST_SHEET_CELLS = 1_000_000
"""From a sheet's first cell to its last filled row and column."""
MOST_LINES = 5_000
MOST_LINE_WORDS = 400
MOST_ODD_LINES = 25
MOST_OTHER_LINES = 100
"""Headings and the like: lines of a typed list that are neither units nor facts."""
MOST_ENTRIES = 1_000
TOO_MANY = f"over the limit of {MOST_UNITS} rows or {MOST_MINIATURES:,} miniatures"


def too_many(units: Sequence[Unit]) -> bool:
    """Whether these are more than a list may hold."""
    return len(units) > MOST_UNITS or sum(unit.count for unit in units) > MOST_MINIATURES
