"""Units that a text names and that may not be in its list: unticked, talked about, said twice, another's."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise, takewhile

from listbuilder.storage.findings import quoted
from listbuilder.storage.typed.items import Item
from listbuilder.storage.typed.outline import units_in
from listbuilder.storage.typed.readings import Reading, left_out
from listbuilder.storage.typed.talk import is_section
from listbuilder.storage.typed.totals import points_beside
from listbuilder.storage.typed.unit_line import UnitReader
from listbuilder.storage.typed.vocabulary import ALL, ASIDES, BRINGING, FILLERS, LINKING, PERSONAL, SMALL_TALK
from listbuilder.storage.typed.words import Word, segments, words_of

_TICKED = re.compile(r"\[x\]|[☑☒✅✔✓]", re.I)
_UNTICKED = re.compile(r"\[ \]|[☐⬜□]")
_PLUS, _MINUS = re.compile(r"^\+ ?\w"), re.compile(r"^[-–] ?\w")
_NUMBER_CELL, _EMPTY_CELL = re.compile(r"[,;\t]1$"), re.compile(r"^[^,;\t\d]+[,;\t]$")
_BRACKETED = re.compile(r"^\W{0,4}\([^()]*\)\s*$")
_STARRED = re.compile(r"^\*\w[^*]*$")
_OVER_A_REMARK, _OVER_A_GAP = (0.45, 1.05), (0.6, 1.5)
"""The shares of the limit that each of two parts, and both together, must pass to be taken for two lists."""
_MANY_GAPS = 4


def doubt_asides(items: list[Item], reader: UnitReader, quoted_from: int) -> None:
    """Give such units the reading that they are left out."""
    listed = [item for item in items if item.is_units]
    _carried(listed, quoted_from)
    _marked_apart(listed)
    _talked_about(listed, reader)
    _afterthought(items, listed, reader)
    _two_lists(items, listed, reader)
    _one_leader(listed, reader)


def _ask(items: Sequence[Item], why: str, what: str = "not taken") -> None:
    """One answer settles all of these items."""
    for item in items:
        item.doubt(f"{why}: is it in the list?", left_out(what), f"{why} at line {items[0].row.number}")


def _carried(listed: list[Item], quoted_from: int) -> None:
    _ask([item for item in listed if 0 < quoted_from <= item.row.line.depth], "this is quoted", "quoted")
    senders = dict.fromkeys(item.row.line.sender for item in listed if item.row.line.sender)
    for sender in senders if len(senders) > 1 else ():
        sent = [item for item in listed if item.row.line.sender == sender]
        _ask(sent, f"{sender} sent this, and someone else sent units too", "another player's")


def _marked_apart(listed: list[Item]) -> None:
    """Marks that only some lines have say something of those lines."""

    def having(mark: re.Pattern[str]) -> list[Item]:
        return [item for item in listed if mark.search(item.row.line.text[:500])]

    for on, off, why in (
        (_TICKED, _UNTICKED, "this is not ticked"),
        (_PLUS, _MINUS, "this has a minus, where others have a plus"),
        (_NUMBER_CELL, _EMPTY_CELL, "this has no count"),
    ):
        _ask(having(off) if having(on) else [], why)
    for mark, why in ((_BRACKETED, "this is in brackets"), (_STARRED, "this may correct a line above")):
        marked = having(mark)
        _ask(marked if 2 * len(marked) <= len(listed) and listed[:1] != marked[:1] else [], why)


def _talked_about(listed: list[Item], reader: UnitReader) -> None:
    """Beside a list, a sentence may be about its units, or about others. One may open the list."""
    lines = [item for item in listed if not item.in_table]
    colons = sum(":" in item.row.text for item in lines)
    kinds: set[str] = set()
    for at, item in enumerate(lines):
        words, units = words_of(item.row.text[:500]), units_in([item])
        start = next((n for n in range(len(words)) if reader.kinds.at(words, n)), 0)
        kind = reader.force.kind(units[0]) if units else ""
        is_subject = (
            ALL.intersection(word.key for word in words[:start])
            or LINKING.intersection(word.text for word in words[start:])
            or (colons == 1 and item is lines[-1] and re.fullmatch(r"[^\d:]+: [^\d]+", item.row.text))
        )
        opens_list = at == 0 and not any(below.opens for below in lines[1:2])
        if is_subject and kind in kinds and (units[0].name, units[0].count) == (kind, 1):
            _ask([item], f"this may be about the {kind} above", "talk")
        elif _is_spoken(words[:start]) and not opens_list:
            _ask([item], "this is said in a sentence of its own", "talk")
        kinds.update(map(reader.force.kind, units))


def _is_spoken(opening: list[Word]) -> bool:
    """Whether the words before a kind run into it as a sentence does, with no colon or bracket between."""
    if any(word.kind == "quote" or (word.kind == "mark" and word.key != ",") for word in opening):
        return False
    said = takewhile(lambda word: word.kind != "number", segments(opening)[-1] if segments(opening) else ())
    return any(word.text in BRINGING | SMALL_TALK - FILLERS or word.key in PERSONAL for word in said)


def _afterthought(items: list[Item], listed: list[Item], reader: UnitReader) -> None:
    """A label that we do not know may be a name, or say that what follows is not taken.

    It is asked about if it has a word such as “backup”, or if it is the only one, comes last, and either
    stands apart or makes the list illegal.
    """
    labels = [(item, label) for item in listed if (label := _label(item, items, reader))]
    for item, label in labels:
        words = words_of(label)
        is_aside = all(word.key in ASIDES for word in words) or any(word.text in ASIDES for word in words)
        at = listed.index(item)
        under = [item] if ":" in item.row.text and item.row.text.startswith(label) else _run(item, items)
        is_only_tail = len(labels) == 1 and at > 1 and under[-1] is listed[-1]
        if (at and is_aside) or (is_only_tail and _stands_apart(item, listed)):
            _ask(under, f"it is under {quoted(label)}")
        elif is_only_tail and _broken(listed, reader) - _broken(listed[:at], reader):
            _ask(under, f"it is under {quoted(label)}, and the list is illegal with it")


def _stands_apart(item: Item, listed: list[Item]) -> bool:
    return item.opens and not any(other.opens for other in listed[1:] if other is not item)


def _label(item: Item, items: list[Item], reader: UnitReader) -> str:
    """The words before a unit's colon, or else the heading straight above it."""
    label, colon, _ = item.row.text[:200].partition(":")
    above = items[max(items.index(item) - 1, 0)]
    if above.failure and above.readings and not (above.is_units or above.opening):
        label = above.row.text[:200].rstrip(": ")
    elif not colon or item.in_table or reader.names_kind(label) or label.startswith(('"', "“")):
        return ""
    return "" if is_section(label, reader) else label


def _run(first: Item, items: list[Item]) -> list[Item]:
    below = items[items.index(first) + 1 :]
    return [first, *takewhile(lambda item: item.is_units and not item.opens, below)]


def _broken(listed: list[Item], reader: UnitReader) -> set[str]:
    roster = replace(reader.force.roster, units=tuple(units_in(listed)))
    return {check.rule for check in reader.force.lists.judge(roster).problems}


def _two_lists(items: list[Item], listed: list[Item], reader: UnitReader) -> None:
    """A text may hold two lists, or one list and then its summary."""
    force = reader.force
    limit = max([force.rules.limit(force.roster), *(points_beside(item.opening) or 0 for item in items)])
    costs = [reader.price(Reading(tuple(units_in([item])))) for item in listed]
    remarks = {below: above for above, below in pairwise(items) if not above.is_units}
    has_few_gaps = sum(item.opens for item in listed) < _MANY_GAPS
    for at, item in enumerate(listed[1:100], 1):
        above, below = listed[:at], listed[at:]
        shorter, longer = sorted((above, below), key=len)
        kinds = _kinds(shorter, reader) if len(shorter) == 1 < len(longer) else Counter()
        if len(kinds) > 1 and kinds == _kinds(longer, reader):
            _ask(shorter, "this may sum up the other lines", "a summary")
            return
        if item in remarks:
            divides, (least_each, least_both) = not is_section(remarks[item].row.text, reader), _OVER_A_REMARK
        else:
            divides, (least_each, least_both) = item.opens and has_few_gaps, _OVER_A_GAP
        sides = sum(costs[:at]), sum(costs[at:])
        if divides and min(sides) > least_each * limit and sum(sides) > least_both * limit:
            for part in (above, below):
                _ask(part, f"another list may start at line {item.row.number}", "another list")
            return


def _kinds(listed: list[Item], reader: UnitReader) -> Counter[str]:
    return Counter(reader.force.kind(unit) for unit in units_in(listed) for _ in range(unit.count))


def _one_leader(listed: list[Item], reader: UnitReader) -> None:
    """Several titles such as General cannot all mark the leader."""
    if reader.titles_lead and (flag := reader.leader):
        leading = [item for item in listed if any(unit.values.get(flag.key) for unit in units_in([item]))]
        for item in leading if len(leading) > 1 else ():
            units = tuple(unit.with_values({flag.key: None}) for unit in units_in([item]))
            item.doubt(f"is this the {flag.label.lower()}?", Reading(units))
