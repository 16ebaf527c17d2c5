"""Scripts whose letters join, stack or run from right to left: their words, and the order on a line."""

import re
import unicodedata
from collections.abc import Iterator
from itertools import groupby
from typing import Any, NamedTuple

from listbuilder.printing.outlines import JOINERS

# From Hebrew and Arabic through the Indic scripts to Thai and Myanmar, and later blocks of the same kinds.
SHAPED = re.compile(
    "[\u0590-\u109f\u1780-\u18af\u1900-\u1c4f\ua800-\uaaff\uabc0-\uabff\ufb1d-\ufdff\ufe70-\ufefc"
    "\U00010800-\U00011fff\U0001e800-\U0001efff]"
)
_VIRAMA = 9  # The combining class of the signs that join one consonant to the next.


class Stretch(NamedTuple):
    """A word to be `shaped`, in the order typed; or other characters, as they stand from left to right."""

    text: str
    shaped: bool = False
    backwards: bool = False


def stretches(line: str) -> Iterator[Stretch]:
    """A line from left to right."""
    if not SHAPED.search(line):
        yield Stretch(line)
        return
    for (script, backwards), group in groupby(_ordered(line), lambda c: (c["script"], c["level"] % 2 == 1)):
        text = "".join(character["ch"] for character in group)
        yield Stretch(text[::-1] if script and backwards else text, bool(script), backwards)


def syllables(word: str) -> list[str]:
    """Where a word may be broken: each letter keeps its marks and what it is joined to."""
    parts: list[str] = []
    for character in word:
        if parts and (_clings(character) or unicodedata.combining(parts[-1][-1]) == _VIRAMA):
            parts[-1] += character
        else:
            parts.append(character)
    return parts


def _clings(character: str) -> bool:
    return character in JOINERS or unicodedata.category(character).startswith("M")


def _ordered(line: str) -> list[dict[str, Any]]:
    """Each character with its script and level, ordered and mirrored by Unicode's bidirectional algorithm."""
    from bidi import algorithm

    kinds = [unicodedata.bidirectional(character) for character in line]
    # An English sentence may open with an Arabic name, so most of the letters decide, and not the first.
    level = int(kinds.count("R") + kinds.count("AL") > kinds.count("L"))
    state, script = algorithm.get_empty_storage(), ""
    state.update(base_level=level, base_dir="LR"[level])
    for character, kind in zip(line, kinds, strict=True):
        if not _clings(character):
            script = unicodedata.name(character, "unnamed").split()[0] if SHAPED.match(character) else ""
        kind = "NSM" if character in JOINERS else kind or "L"  # Otherwise joiners would be dropped.
        state["chars"].append({"ch": character, "level": level, "type": kind, "orig": kind, "script": script})
    for step in (
        algorithm.explicit_embed_and_overrides,
        algorithm.resolve_weak_types,
        algorithm.resolve_neutral_types,
        algorithm.resolve_implicit_levels,
        algorithm.reorder_resolved_levels,
        algorithm.apply_mirroring,
    ):
        step(state, False)
    return list(state["chars"])
