"""Lines that are no units: headings, names, talk. Whatever may be more than that is asked about."""

import re
from contextlib import suppress
from dataclasses import replace
from itertools import pairwise, takewhile

from listbuilder.storage.findings import quoted
from listbuilder.storage.spelling import folded
from listbuilder.storage.typed.items import Item
from listbuilder.storage.typed.outline import HEADING, section_of, units_in
from listbuilder.storage.typed.readings import Reading, Trust, left_out
from listbuilder.storage.typed.rows import Look, header_key
from listbuilder.storage.typed.talk import (
    Tone,
    is_about_list,
    is_farewell,
    is_section,
    may_correct,
    says_more,
    tone_of,
)
from listbuilder.storage.typed.title import read_introduction, read_title
from listbuilder.storage.typed.totals import less_points, points_beside
from listbuilder.storage.typed.traits import NotUnderstood
from listbuilder.storage.typed.unit_line import UnitReader
from listbuilder.storage.typed.vocabulary import FILLERS, HEDGES, LEADER_TITLES, SMALL_TALK
from listbuilder.storage.typed.words import stem, words_of

_TALK, _SIGNATURE, _ABOUT = left_out("talk"), left_out("a signature"), left_out("about the list")
_USED = Reading()
"""The reading of a line that says something of another line's unit."""
_ANOTHER = re.compile(r"\b(?:list|version|v\d|plan)\b", re.I)
_QUOTATION = re.compile(r'["“][^"“”]+[.!?]["”]')
_LOOK_AHEAD = 100


def read_remarks(items: list[Item], reader: UnitReader, has_title: bool, table_from: int) -> None:
    """Give readings to the items that have none, and rivals to the units that those put in doubt."""
    names = {
        stem(word.key) for unit in units_in(items) for word in words_of(unit.name[:99]) if len(word.key) > 2
    }
    names -= FILLERS | SMALL_TALK
    last = max((at for at, item in enumerate(items) if item.is_units), default=-1)
    listers = {None, "", *(item.row.line.sender for item in items if item.is_units)}
    begun = signed = False
    for at, item in enumerate(items):
        text, below = item.row.text, items[at + 1 : at + _LOOK_AHEAD]
        may_be_title = not (begun or has_title)
        if item.in_table or (item.readings and not item.is_units):
            begun = True
        elif read_introduction(item, reader, may_be_title):
            begun, last = True, max(last, at)
        elif may_be_title and read_title(item, below, reader):
            has_title = True
        elif item.is_units:
            begun = True
            if signed:
                item.doubt("is this in the list, or in a signature?", _SIGNATURE, "after a farewell")
        elif not (reader.exact or _marks_leader(item, items, reader) or _heads(item, below, reader, begun)):
            signed |= begun and is_farewell(text)
            if is_about_list(item, reader):
                item.readings = [_ABOUT]
            elif _names_next(items, at, reader):
                pass
            elif not begun:
                _read_preamble(item, below, reader, item.row.number < table_from)
                begun = not item.readings and reader.looks_like_unit(text)
            elif signed and not (may_correct(text, reader, names) and _is_postscript(text)):
                item.readings = [_SIGNATURE]
            elif may_correct(text, reader, names):
                pass
            elif item.row.line.sender not in listers or _QUOTATION.fullmatch(text):
                item.readings = [_TALK]
            else:
                _read_talk(item, below, reader, inside=at < last)


def _is_postscript(text: str) -> bool:
    return bool(tone_of(text) or re.search(r"\d|^P\.?S|\b[a-z]{3}", text))


def _read_preamble(item: Item, below: list[Item], reader: UnitReader, above_table: bool) -> None:
    """Above the list, talk can correct nothing, and a line that stands apart is a subtitle."""
    text = less_points(item.row.text)
    tone = tone_of(text)
    if says_more(text, reader) and (not tone or reader.mentions_game(text)):
        return
    if reader.names_kind(text) and (re.search(r"\d", text) or not tone):
        return
    if tone is Tone.PERSONAL or (tone and not reader.looks_like_unit(text)):
        item.readings = [_TALK]
    elif not reader.looks_like_unit(text) and not (item.opens and all(other.opens for other in below[:4])):
        paragraph = takewhile(lambda other: not other.opens and not is_section(other.row.text, reader), below)
        stands_apart = not any(other.is_units for other in paragraph)
        item.readings = [_ABOUT] if above_table or stands_apart or item.row.look is Look.HEADING else []
    if above_table and not (item.readings or reader.looks_like_unit(text)):
        item.readings = [_ABOUT]
    item.opening = item.row.text if item.readings else ""


def _read_talk(item: Item, below: list[Item], reader: UnitReader, inside: bool) -> None:
    """Among the units, a line must be surer talk than below them."""
    text, in_chat = item.row.text, item.row.line.sender is not None
    among = inside and not in_chat and not (item.opens and below[0].opens)
    tone = tone_of(text)
    if tone is Tone.PERSONAL or (not among and tone and not reader.looks_like_unit(text.replace(",", ""))):
        item.readings = [_TALK]


def _heads(item: Item, below: list[Item], reader: UnitReader, begun: bool) -> bool:
    """Read a line as a heading, if it is one, with what it says of the units under it."""
    row, text = item.row, less_points(item.row.text)
    section = [each for each in section_of(item, below) if each.is_units]
    is_part = is_section(text, reader)
    if section and not says_more(text, reader):
        shouts = text.isupper() and not section[0].row.text.isupper()
        marked = row.look not in (Look.PLAIN, section[0].row.look) or text.endswith(":") or shouts
        set_off = marked or section[0].row.level > row.level
        if (set_off or is_part or item.opens) and _shares_option(
            item, section, reader, is_sure=set_off and not is_part
        ):
            item.readings = [HEADING]
            return True
        if is_part or (set_off and not reader.looks_like_unit(text) and (begun or not tone_of(text))):
            _read_heading(item, section, reader, is_part)
            return True
    if is_part and (section or "=" not in text):  # “* = leader” is a key to the list.
        item.readings = [HEADING]
    return bool(item.readings)


def _read_heading(item: Item, section: list[Item], reader: UnitReader, is_part: bool) -> None:
    force, text, stated = reader.force, item.row.text, points_beside(item.row.text)
    cost = sum(force.lists.cost(unit) * unit.count for unit in units_in(section))
    item.readings = [HEADING]
    if is_part:
        return
    if (
        HEDGES.intersection(word.key for word in words_of(text[:500]))
        or tone_of(text)
        or _ANOTHER.search(text)
    ):
        for each in section:
            question = f"it is under {quoted(text)}: is it in the list?"
            each.doubt(question, left_out("not taken"), f"under line {item.row.number}")
    elif stated not in (None, cost):
        question = f"{quoted(text)} names no {force.words.kind}, and its units cost {cost}: is it a heading?"
        item.readings = [HEADING.doubted(Trust.NEEDS_ASKING, question)]
    elif len(section) == 1 and item.row.look is not Look.HEADING:
        _name(item, section[0], reader)


def _shares_option(item: Item, section: list[Item], reader: UnitReader, is_sure: bool) -> bool:
    """A heading such as “Veterans:” or “Leader” may say something of each unit under it."""
    text, flag = less_points(item.row.text).rstrip(": "), reader.leader
    leads = flag and header_key(text) in {
        header_key(flag.label),
        *(LEADER_TITLES if reader.titles_lead else ()),
    }
    if leads and (len(units_in(section[:1])) > 1 or units_in(section[:1])[0].count > 1):
        return False
    shared = False
    for each in section[:1] if leads else section:
        with suppress(NotUnderstood):
            before, readings = units_in([each]), reader.readings(f"{each.row.text} ({text})")
            if (
                len(before) != 1
                or readings[0].units[0].name != before[0].name
                or readings[0].units[0].count != before[0].count
            ):
                continue
            shared = True
            if is_sure or leads:
                each.readings = readings
            else:
                question = f"does {quoted(text)} above it apply to this {reader.force.words.unit}?"
                each.doubt(question, readings[0], f"under line {item.row.number}")
    return shared


def _names_next(items: list[Item], at: int, reader: UnitReader) -> bool:
    """In a list of short paragraphs, each may open with its unit's name."""
    pairs = [
        n
        for n, (name, unit) in enumerate(pairwise(items))
        if name.opens and not name.is_units and unit.is_units and not unit.opens
        if all(after.opens for after in items[n + 2 : n + 3])
    ]
    is_name = not tone_of(items[at].row.text) and not reader.looks_like_unit(items[at].row.text)
    return is_name and at in pairs and len(pairs) > 1 and _name(items[at], items[at + 1], reader)


def _name(item: Item, named: Item, reader: UnitReader) -> bool:
    name, units = less_points(item.row.text).rstrip(": "), units_in([named])
    if len(units) != 1 or units[0].name != reader.force.kind(units[0]) or len(name) > 40:
        return False
    named.readings = [replace(r, units=tuple(replace(u, name=name) for u in r.units)) for r in named.readings]
    item.readings = [_USED]
    return True


def _marks_leader(item: Item, items: list[Item], reader: UnitReader) -> bool:
    """Apply a line such as `Leader: Chief` or `Chief is the leader`."""
    flag, force = reader.leader, reader.force
    if flag is None:
        return False
    title = "|".join([re.escape(flag.label), *filter(str.isalpha, LEADER_TITLES)])
    said = re.fullmatch(
        rf"\(?(?:(?:(?:the |my )?(?:{title})(?::| is| -) |led by )(?:the )?(.+?)"
        rf"|(?:the )?(.+?) (?:(?:is|as) (?:the |my )?(?:{title})|leads))[.)]*",
        item.row.text[:200],
        re.I,
    )
    if said is None:
        return False
    name = said[1] or said[2]
    found = [
        (each, unit)
        for each in items
        for unit in units_in([each])
        if folded(name) in (folded(unit.name), folded(force.kind(unit)))
    ]
    if len(found) != 1:
        item.failure = NotUnderstood(f"which {force.words.unit} is {quoted(name)}?")
        return True
    named, leader = found[0]
    for at, reading in enumerate(named.readings):
        units = (u.with_values({flag.key: True}) if u.name == leader.name else u for u in reading.units)
        named.readings[at] = replace(reading, units=tuple(units))
    item.readings = [_USED]
    return True
