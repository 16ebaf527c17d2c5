"""Exact chances in a player's words."""

from fractions import Fraction

_LONGEST_FRACTION = 11


def chance_text(chance: Fraction) -> str:
    """A chance to a tenth of a percent, never rounded to certain or impossible."""
    if chance in (0, 1):
        return f"{100 * chance}%"
    if chance < Fraction(1, 1000):
        return "<0.1%"
    return ">99.9%" if chance > Fraction(999, 1000) else f"{float(chance):.1%}"


def fraction_text(chance: Fraction) -> str:
    """The exact chance, where that is short enough to mean something."""
    if chance in (0, 1) or chance.denominator >= 10**_LONGEST_FRACTION:
        return ""
    return str(chance) if len(str(chance)) <= _LONGEST_FRACTION else ""


def outcome_title(outcome: str) -> str:
    """An outcome's key as a label."""
    words = outcome.replace("_", " ")
    return words[:1].upper() + words[1:]
