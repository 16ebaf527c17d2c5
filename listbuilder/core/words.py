"""Small pieces of English that messages share."""

from collections.abc import Iterable


def plural(word: str) -> str:
    """`fighters`, `classes`, `Mechs`."""
    hisses = word.endswith(("s", "x", "ch")) and not word.casefold().endswith("mech")
    return word + ("es" if hisses else "s")


def counted(number: int, singular: str, irregular: str = "") -> str:
    """`1 fighter`, `3 fighters`."""
    return f"{number:,} {singular if number == 1 else irregular or plural(singular)}"


def some(count: int, name: str, total: int) -> str:
    """Some of the miniatures with one name: `Ogre` if it is alone, or else `one Hunter`, `2 × Hunter`."""
    if count > 1:
        return f"{count} × {name}"
    return f"one {name}" if total > 1 else name


def listed(items: Iterable[str], last: str = "and") -> str:
    """`a`, `a and b`, `a, b and c`."""
    *most, final = list(items) or [""]
    return f"{', '.join(most)} {last} {final}" if most else final


def inches(length: float) -> str:
    """`3"`, `1½"`."""
    whole, part = divmod(length, 1)
    return f'{int(whole) or ""}½"' if part == 0.5 else f'{length:g}"'


def signed(modifier: int) -> str:
    """`+2`, `−3`, `0`."""
    return f"{modifier:+}".replace("-", "−") if modifier else "0"


def span(low: int, high: int) -> str:
    """`6`, `4–5`, `-2 to 3`."""
    return str(low) if low == high else f"{low} to {high}" if low < 0 else f"{low}–{high}"


def percent(chance: float) -> str:
    """A chance from 0 to 1 in whole percent, never rounded to certain or impossible."""
    if 0 < chance <= 0.005:
        return "<1%"
    return ">99%" if 0.995 <= chance < 1 else f"{float(chance):.0%}"


def nearest(word: str, known: Iterable[str]) -> str | None:
    """The known name that a mistyped word most likely means."""
    from difflib import get_close_matches

    names = {name.casefold(): name for name in known}
    matches = get_close_matches(word.casefold(), names, n=1, cutoff=0.7)
    return names[matches[0]] if matches else None
