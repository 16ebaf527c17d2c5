"""The first line of a list, which may be its title, a unit, or both."""

import re
from dataclasses import replace

from listbuilder.storage.typed.facts import title_of
from listbuilder.storage.typed.items import Item
from listbuilder.storage.typed.outline import units_in
from listbuilder.storage.typed.readings import Reading, Trust
from listbuilder.storage.typed.rows import Look, header_key
from listbuilder.storage.typed.talk import Tone, greets, is_about_list, is_section, says_more, tone_of
from listbuilder.storage.typed.totals import less_points, points_beside
from listbuilder.storage.typed.traits import NotUnderstood
from listbuilder.storage.typed.unit_line import UnitReader
from listbuilder.storage.typed.vocabulary import HEDGES
from listbuilder.storage.typed.words import is_plural, words_of

_DOERS = re.compile(r"\w+ \w+ers")
"""A title such as Cannon Haulers."""
_STORY = re.compile(r"[^(),:]+? (?:had|fielded|consisted of|consists of)(?= (?:an?|\d+) [^:]*\()")


def read_introduction(item: Item, reader: UnitReader, may_be_title: bool) -> bool:
    """Read a title, a heading or talk with units on the same line: `The Hill Tribe had: a Chief...`."""
    text = item.row.text
    story = _STORY.match(text[:200]) if may_be_title else None
    opening, colon, rest = (story[0], ":", text[story.end() :]) if story else text.partition(":")
    if not colon or len(opening) > 200 or (item.is_units and reader.exact):
        return False
    is_talk = tone_of(opening) >= (Tone.PERSONAL if item.is_units else Tone.SENTENCE) and not story
    is_heading = is_section(opening, reader)
    if not (may_be_title or is_talk or is_heading) or HEDGES.intersection(header_key(opening).split()):
        return False
    if reader.looks_like_unit(less_points(opening)):
        return False
    try:
        readings = reader.readings(rest)
    except NotUnderstood:
        return False
    # Before one unit, or before the first of several that reads well with it, the words are that unit's name.
    is_name = len(readings[0].units) == 1 or (item.is_units and not re.match(r"\s*(?:an? |\d)", rest))
    if is_name and not (story or is_talk or (is_heading and not item.is_units)):
        return False
    facts = {} if is_talk or is_heading else {"name": title_of(f"{opening}:")}
    item.readings = [replace(reading, facts=facts) for reading in readings]
    item.opening = opening if may_be_title and not is_heading else ""
    return True


def read_title(item: Item, below: list[Item], reader: UnitReader) -> bool:
    """Read the first line as the title if it is no unit. If it may be either, that is asked."""
    text = item.row.text
    name = title_of(text)
    title = Reading(facts={"name": name}, label="It is the list's name")
    if any(r.proved or not (r.trust or r.clash) for r in item.readings):
        return False
    if reader.exact:
        if reader.looks_like_unit(text):
            return False
        item.readings = [title]
    elif _is_other_remark(item, below, reader):
        return False
    elif _stands_out(item, below, reader):
        if reader.kinds.whole(name) or (reader.looks_like_unit(name) and not reader.nearly_kind(name)):
            return False
        item.readings = [title]
    elif reader.looks_like_unit(name) or reader.kinds.whole(name):
        return False
    elif item.is_units and not _DOERS.fullmatch(name):
        item.doubt("is this a unit, or the list's name?", title.doubted(Trust.NEEDS_ASKING, ""))
    elif _may_be_unit(item, below, name, reader):
        item.readings = [
            title.doubted(
                Trust.NEEDS_ASKING,
                f"is this the list's name? It is no {reader.force.words.unit} that we know",
            )
        ]
    else:
        item.readings = [title]
    item.opening = text
    return True


def _is_other_remark(item: Item, below: list[Item], reader: UnitReader) -> bool:
    text = item.row.text
    name = title_of(text)
    if greets(text) or is_about_list(item, reader) or (not item.is_units and says_more(name, reader)):
        return True
    if reader.leader and header_key(name) == header_key(reader.leader.label):
        return True
    if is_section(text, reader):
        return text.endswith(":") or any(is_section(other.row.text, reader) for other in below)
    if (
        below
        and below[0].in_table
        and sum(map(bool, item.row.cells)) > 1
        and below[0].row.number < item.row.number + 3
    ):  # Titles over groups of columns.
        return not points_beside(text)
    is_sentence = len(name.split()) > 3 or (
        text.endswith((":", "?")) and name == less_points(text)[:-1].strip()
    )
    return bool(tone_of(name)) and is_sentence and item.row.look is Look.PLAIN


def _stands_out(item: Item, below: list[Item], reader: UnitReader) -> bool:
    """Whether a line is set off from the list as no unit of it is."""
    row, units = item.row, [other for other in below if other.is_units][:5]
    if not units:
        return not item.is_units or bool(below)
    spaced = len(units) > 1 and all(other.opens for other in units)
    apart = (below[0].opens or below[0].row.number > row.number + 1) and not spaced
    # A gap is enough, unless the line may well be a unit that has a paragraph to itself.
    kinds = {reader.force.kind(unit) for unit in units_in([item])}
    if kinds and kinds.isdisjoint(map(reader.force.kind, units_in(below))) and not reader.required:
        apart = (
            apart
            and not reader.kinds.at(words_of(row.text[:200]), 0)
            and not any(other.opens for other in units[1:])
            and len(units) > 2
        )
    apart = apart and not re.match(r"\d\d? ", row.text)
    marked = row.look is not Look.PLAIN and all(other.row.look is not row.look for other in units)
    over_items = units[0].row.level > row.level or (units[0].row.ordinal and not row.ordinal)
    sized = (points_beside(row.text) or 0) >= 0.7 * reader.force.rules.data.points
    return bool(apart or marked or over_items or sized or units[0].in_table or row.text.endswith(":"))


def _may_be_unit(item: Item, below: list[Item], name: str, reader: UnitReader) -> bool:
    """Whether a line that cannot be read as a unit has the looks of one."""
    words = words_of(name[:200])
    if not words:
        return False
    bulleted = item.row.level % 2 and below and item.row.level == below[0].row.level
    counted = words[0].kind == "number" and len(words) > 1 and words[1].start > words[0].end
    kinds = [found for at in range(len(words)) if (found := reader.kinds.at(words, at))]
    # “Monster Hunters” and “Dune Raiders” are titles. “Big Monster” and “Monster of Doom” may not be.
    one = not is_plural(words[-1]) and any(
        not found.inflected and (found.end == len(words) or not reader.required) for found in kinds
    )
    return bool(bulleted or item.row.ordinal or counted or one or reader.is_option(name))
