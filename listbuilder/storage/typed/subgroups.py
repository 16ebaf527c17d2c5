"""A line whose miniatures differ: `5 Troopers (1 with Flamer, 2 with Shotguns)`."""

import re
from dataclasses import replace

from listbuilder.storage.typed.readings import Reading, Trust
from listbuilder.storage.typed.totals import less_points, points_beside
from listbuilder.storage.typed.traits import NotUnderstood
from listbuilder.storage.typed.unit_line import UnitReader
from listbuilder.storage.typed.words import words_of

_SOME = re.compile(
    r"(?:[,(;:–—-]|\band\b|\bincl\w*\.?|\bof (?:which|whom)\b)\s*(\d\d?|one|two|three|four|five|six) ?x?"
    r"(?: of them)? (?:with|w/|has|have|carr(?:y|ies|ying)|armed with|on|is|are)(?!\w)",
    re.I,
)


_COUNTED_OPTION = re.compile(r"[,(]\s*(\d\d?) ?[x×]? (?=[^\W\d])")


def has_subgroups(text: str) -> bool:
    """Whether a line says something of only some of its miniatures."""
    return _SOME.search(text[:500]) is not None


def subgroup_reading(reader: UnitReader, text: str) -> Reading | None:
    """The units of a line with subgroups: those that are as the line opens, and then each subgroup."""
    return _divided(reader, text, _SOME)


def counted_options_reading(reader: UnitReader, text: str) -> Reading | None:
    """The units of `5 Troopers (4x Shotgun, 1x Flamer)`, if no miniature can have two of the options."""
    reading = _divided(reader, text, _COUNTED_OPTION)
    if reading is None:
        return None
    groups = reading.units[-len(_COUNTED_OPTION.findall(less_points(text))) :]
    return reading if all(unit.values.keys() == groups[0].values.keys() for unit in groups) else None


def _divided(reader: UnitReader, text: str, opening: re.Pattern[str]) -> Reading | None:
    if len(text) > 500 or not opening.search(text):
        return None
    whole, *rest = (part.strip(" ,()") for part in opening.split(less_points(text)))
    whole += ")" * (whole.count("(") - whole.count(")"))
    try:
        readings = [_sure(reader, whole), *(_sure(reader, f"{whole} ({options})") for options in rest[1::2])]
    except NotUnderstood:
        return None
    all_of_them, *groups = (reading.units[0] for reading in readings)
    counts = [int(words_of(count)[0].number) for count in rest[::2]]
    others = all_of_them.count - sum(counts)
    if others < 0 or 0 in counts or any(g.name != all_of_them.name or g == all_of_them for g in groups):
        return None
    units = zip([all_of_them, *groups], [others, *counts], strict=True)
    reading = Reading(tuple(replace(unit, count=count) for unit, count in units if count))
    stated, cost = points_beside(text), reader.price(reading)
    return (
        reading
        if stated in (None, cost)
        else replace(reading, clash=f"it says {stated} points, but this costs {cost}")
    )


def _sure(reader: UnitReader, text: str) -> Reading:
    reading, *rivals = [r for r in reader.readings(text) if r.trust is Trust.PLAIN and not r.clash] or [
        Reading()
    ]
    if rivals or len(reading.units) != 1:
        raise NotUnderstood("it can be read in more than one way")
    return reading
