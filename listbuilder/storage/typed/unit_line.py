"""Units as people type them: `Chief (Warrior M5, leader)`, `4 x Walker with Light Cannon`.

A line is read whole or not at all. Whatever words cannot say goes in braces at its end, as in a list file.
"""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import islice, product
from typing import Any

from listbuilder.core.errors import ListbuilderError
from listbuilder.core.roster import Values
from listbuilder.storage.findings import quoted
from listbuilder.storage.limits import MOST_LINE_WORDS
from listbuilder.storage.typed.catalogue import Catalogue
from listbuilder.storage.typed.name_doubts import doubt_name
from listbuilder.storage.typed.names import (
    JOINS,
    is_marked,
    name_of,
    read_after,
    read_before,
    stray,
)
from listbuilder.storage.typed.numbers import Draft, readings_of, require_numbers
from listbuilder.storage.typed.readings import Reading, Trust
from listbuilder.storage.typed.traits import NotUnderstood, Traits
from listbuilder.storage.typed.vocabulary import HEDGES, YES
from listbuilder.storage.typed.words import Found, Word, is_plural, segments, words_of
from listbuilder.storage.yaml_text import parse_yaml

_BRACES = re.compile(r"\{(?=[^{}]*: ).*\}\s*$")
_REMARK = re.compile(r"[,;:(\[–—]| - | with ")
_MOST_PARTS = 24
"""Of one unit, between commas. It bounds the search for where one unit ends and the next begins."""
_MOST_READINGS = 32


class UnitReader(Catalogue):
    """Reads units by the names in a list's catalogue and forms."""

    def readings(self, line: str) -> list[Reading]:
        """Every way to read a line as one or more units."""
        braces = _BRACES.search(line, max(line.find("{"), 0)) if line.count("{") <= MOST_LINE_WORDS else None
        details = details_of(braces[0]) if braces else {}
        text = line[: braces.start()] if braces else line
        if details and not text.strip():
            return [Reading((self.unit_of(details),))]
        drafts = self.drafts(text, details)
        for draft in drafts:  # As in the window, a new unit is called after its kind.
            draft.name = draft.name or ("" if draft.traits.unnamed else draft.kind)
        if len(drafts) > 1:
            _weigh_together(text, drafts)
        each = [readings_of(self, draft) for draft in drafts]
        return each[0] if len(each) == 1 else _combined(each)

    def price(self, reading: Reading) -> int:
        """What a reading's units cost."""
        return sum(self.force.lists.cost(unit) * unit.count for unit in reading.units)

    def suggestions(self, line: str, failure: NotUnderstood) -> tuple[NotUnderstood, list[Reading]]:
        """What to ask about a line that cannot be read, and how it was perhaps meant."""
        slip = first = failure if failure.meant else self.near_miss(line, words_of(line[:2000]))
        readings: list[Reading] = []
        for _ in range(3):
            if slip is None or readings:
                break
            line = line.replace(slip.typed, slip.meant, 1)
            try:
                readings = self.readings(line)
            except NotUnderstood:
                slip = self.near_miss(line, words_of(line[:2000]))
        asked = first if first and (readings or not self.names_kind(line) or failure.strays) else failure
        readings = readings or self._with_remark(line, failure.strays)
        return asked, [reading.doubted(Trust.NEEDS_ASKING, asked.cause) for reading in readings]

    def _with_remark(self, line: str, strays: str) -> list[Reading]:
        """The line as one unit, with what is not understood in its notes: these words, or else its end."""
        ends = [line[mark.start() :] for mark in _REMARK.finditer(line[:500])]
        for remark in filter(None, [strays, *reversed(ends[:_MOST_PARTS])]):
            if self.names_kind(remark):
                continue
            with suppress(NotUnderstood):
                readings = [r for r in self.readings(line.replace(remark, "", 1)) if len(r.units) == 1]
                notes = remark.strip(" ,;:–—-()[]")
                return [replace(r, units=(replace(r.units[0], notes=notes),)) for r in readings]
        return []

    def drafts(self, text: str, details: Values) -> list[Draft]:
        """What the words of a line say. `details` are given apart, and need not be among them."""
        words = words_of(text[: 50 * MOST_LINE_WORDS + 1])
        if len(words) > MOST_LINE_WORDS or len(text) > 50 * MOST_LINE_WORDS:
            raise NotUnderstood(f"the line is over the limit of {MOST_LINE_WORDS} words")
        if not self.kinds.among(words) and all(word.kind != "quote" for word in words):
            raise self._no_kind(text)
        try:
            return self._several(text, words, details)
        except NotUnderstood:
            if any(word.kind == "quote" for word in words):  # Perhaps they quote cells, not a name.
                try:
                    return self.drafts(re.sub("[\"“”„«»'‘’]", " ", text), details)
                except NotUnderstood:
                    pass
            if named := self._named_by_colon(text, words, details):
                return [named]
            raise

    def _no_kind(self, text: str) -> NotUnderstood:
        return NotUnderstood(f"{quoted(text.strip())} is not understood: it names no {self.force.words.kind}")

    def _named_by_colon(self, text: str, words: list[Word], details: Values) -> Draft | None:
        """Before a colon, a name may hold commas and an "and"."""
        colon = next((at for at, word in enumerate(words) if word.key == ":"), 0)
        name = words[:colon]
        if not name or self.kinds.among(name) or any(word.kind == "number" for word in name):
            return None
        if not self.exact and any(word.key in HEDGES for word in name):
            return None
        try:
            draft = self._one(text, words[colon + 1 :], details)
        except NotUnderstood:
            return None
        if draft.name:
            return None
        draft.name = name_of(text, name)
        if not self.exact:
            doubt_name(self, text, draft)
        return draft

    def _several(self, text: str, words: list[Word], details: Values) -> list[Draft]:
        """Each unit takes as many of the parts between commas as it can account for."""
        cuts = _cuts(words)
        drafts: list[Draft] = []
        first = 0
        while first < len(cuts) - 1:
            best: tuple[int, Draft] | None = None
            for last in range(first + 1, min(first + _MOST_PARTS + 1, len(cuts))):
                if best and last > best[0] + 2:
                    break
                piece = words[cuts[first] : cuts[last]]
                try:
                    draft = self._one(text, piece, details if last == len(cuts) - 1 else {})
                except NotUnderstood:
                    continue
                # In "Drone 1, Drone, M3" the first part is a name. In "Walker, Landship" it is a unit.
                if best and draft.name != best[1].name and not _numbered(draft, best[1], piece):
                    break
                best = last, draft
            if best is None:
                try:
                    return [self._one(text, words, details, name_last=True)]
                except NotUnderstood:
                    rest = words[cuts[first] :]
                    if drafts and self.kinds.among(rest):  # One of them may be named last, or else is wrong.
                        return [*drafts, self._one(text, rest, details, name_last=True)]
                    raise
            first = best[0]
            drafts.append(best[1])
        return drafts or [self._one(text, words, details)]

    def _one(self, text: str, words: list[Word], details: Values, name_last: bool = False) -> Draft:
        """One unit. A name can hold a kind's name too, so each is tried as the kind."""
        failures: list[NotUnderstood] = []
        at = 0
        while at < len(words) and len(failures) < 3:
            if found := self.kinds.at(words, at):
                try:
                    return self._around(text, words, at, found, details, name_last)
                except NotUnderstood as odd:
                    failures.append(odd)
            at = found.end if found else at + 1
        raise failures[-1] if failures else self._no_kind(text)

    def _around(
        self, text: str, words: list[Word], at: int, found: Found[str], details: Values, name_last: bool
    ) -> Draft:
        fields, known = self.form(found.meanings[0])
        plural = found.inflected and is_plural(words[found.end - 1])
        draft = Draft(found.meanings[0], Traits(known), details=details, plural=plural)
        after = words[found.end :]
        strays = draft.traits.read(after, after_kind=True)
        flags = [field.key for field in fields if isinstance(field.default, bool)]
        if strays and strays[-1].key in YES and len(flags) == 1:
            draft.traits.values[flags[0]] = bool(strays.pop())  # A ticked cell of a table with no header.
        if strays and not name_last and not is_marked(strays[0]):
            raise stray(text, strays)
        read_before(self, text, words[:at], draft, found.inflected)
        if strays:
            read_after(self, text, after, strays, draft)
        if not self.exact and any(word.kind == "sign" and word.key in HEDGES for word in words):
            draft.doubt(Trust.NEEDS_ASKING, "is this in the list?")
        require_numbers(self, draft)
        if not self.exact:
            doubt_name(self, text, draft)
        return draft


def details_of(text: str) -> dict[str, Any]:
    """Keys of a list file, written in braces on one line."""
    try:
        data = parse_yaml(text).data
    except ListbuilderError as error:
        raise NotUnderstood(f"in the braces, {error.cause}") from error
    if not isinstance(data, dict):
        raise NotUnderstood("details go in braces, as in {notes: Unpainted}")
    return data


def _weigh_together(text: str, drafts: list[Draft]) -> None:
    """Units on one line may be alternatives, or all be under one count."""
    first, *others = drafts
    if re.search(r"\w/[^\W\d]{2}", text.replace("w/", "")):
        first.doubt(Trust.NEEDS_ASKING, "are these all in the list, or one of them?")
    counts_all = re.match(r"[^:,]*(?:\d ?[x×]|[x×] ?\d)[^:,]*:", text) and first.name != first.kind
    if counts_all and all(draft.name == draft.kind for draft in others):
        first.doubt(
            Trust.NEEDS_PROOF, f"does the {first.traits.count} count the {first.kind}, or the whole line?"
        )


def _combined(each: list[list[Reading]]) -> list[Reading]:
    """The readings of a line of several units, from those of each."""
    standing = [[r for r in readings if not r.clash] or readings[:1] for readings in each]
    standing = [[r for r in readings if r.trust == min(x.trust for x in readings)] for readings in standing]
    mixes = list(islice(product(*standing), _MOST_READINGS + 1))
    if len(mixes) > _MOST_READINGS:
        raise NotUnderstood("its numbers can be read in many ways: give each unit a line of its own")
    readings = []
    for mix in mixes:
        unproved = [part for part in mix if not (part.proved and part.trust is Trust.NEEDS_PROOF)]
        weakest = max(unproved, key=lambda part: (part.trust, part.question), default=Reading())
        readings.append(
            replace(
                weakest,
                units=tuple(unit for part in mix for unit in part.units),
                habits=frozenset(habit for part in mix for habit in part.habits),
                clash=next((f"{part.units[0].name}: {part.clash}" for part in mix if part.clash), ""),
                proved=all(part.proved for part in mix),
            )
        )
    return readings


def _cuts(words: Sequence[Word]) -> list[int]:
    """The places, outside brackets, where another unit could begin; and both ends."""
    cuts, depth = [0], 0
    for at, word in enumerate(words):
        depth = max(depth + (word.key in ("(", "[")) - (word.key in (")", "]")), 0)
        if word.key in JOINS and not depth and 0 < at < len(words) - 1 and words[at - 1].key not in JOINS:
            cuts.append(at)
    return [*cuts, len(words)] if words else []


def _numbered(longer: Draft, shorter: Draft, words: Sequence[Word]) -> bool:
    """Whether `shorter` was only a name such as Drone 1, before a kind that stands alone."""
    parts = segments(words)
    return (
        longer.kind == shorter.kind
        and not shorter.name
        and bool(re.fullmatch(rf"{re.escape(longer.kind)} #?\d+", longer.name, re.IGNORECASE))
        and len(parts) > 2
        and all(word.kind == "word" for word in parts[1])
    )
