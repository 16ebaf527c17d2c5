"""Colours as `#rrggbb`: mixing them, and keeping text readable whatever colour a player picks."""

from collections.abc import Sequence
from functools import lru_cache
from math import dist

WHITE = "#ffffff"
BLACK = "#16181d"
FORCE_COLOURS = ("#8c2f2b", "#1f5f8b", "#2f6b3c", "#5b3f8c")
_READABLE = 4.5
_DISTINCT = 0.3


def channels(colour: str) -> tuple[float, ...]:
    """Red, green and blue, from 0 to 1."""
    return tuple(value / 255 for value in bytes.fromhex(colour[1:]))


@lru_cache(maxsize=1024)
def mixed(colour: str, share: float, base: str) -> str:
    """A share of one colour, and the rest of another."""
    pairs = zip(channels(colour), channels(base), strict=True)
    return "#" + bytes(round(255 * (a * share + b * (1 - share))) for a, b in pairs).hex()


def contrast(a: str, b: str) -> float:
    """The WCAG contrast ratio, from 1 to 21."""
    darker, lighter = sorted((_luminance(a), _luminance(b)))
    return (lighter + 0.05) / (darker + 0.05)


@lru_cache(maxsize=256)
def ink_on(ground: str) -> str:
    """White or black, whichever reads better."""
    return max(WHITE, BLACK, key=lambda ink: contrast(ink, ground))


@lru_cache(maxsize=256)
def readable(colour: str, ground: str) -> str:
    """The colour, darkened or lightened just enough to read on a ground."""
    shades = (mixed(colour, tenths / 10, ink_on(ground)) for tenths in range(10, 0, -1))
    return next((shade for shade in shades if contrast(shade, ground) >= _READABLE), ink_on(ground))


def distinct(colour: str, other: str) -> str:
    """The colour, or another if it is unset or could be taken for the other side's."""
    choices = filter(None, (colour, *FORCE_COLOURS))
    return next(choice for choice in choices if dist(channels(choice), channels(other)) >= _DISTINCT)


def force_colours(chosen: Sequence[str]) -> list[str]:
    """The colours of a force and its opponents, given those that their lists have, if any."""
    first = chosen[0] or FORCE_COLOURS[0]
    return [first, *(distinct(colour, first) for colour in chosen[1:])]


def _luminance(colour: str) -> float:
    red, green, blue = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels(colour))
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)
