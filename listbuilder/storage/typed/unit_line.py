"""Units as people type them: `Chief (Warrior M5, leader)`, `4 x Walker with Light Cannon`.

A line is read whole or not at all. Whatever words cannot say goes in braces at its end, as in a list file.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from pydantic import ValidationError

from listbuilder.core.errors import ListbuilderError
from listbuilder.core.forms import Field, Number, PickMany, PickOne
from listbuilder.core.roster import Unit, Values
from listbuilder.storage.findings import explained, quoted
from listbuilder.storage.limits import MOST_LINE_WORDS
from listbuilder.storage.list_file import read_unit_data
from listbuilder.storage.typed.catalogue import Catalogue
from listbuilder.storage.typed.traits import YES, NotUnderstood, Traits
from listbuilder.storage.typed.words import Found, Word, is_plural, segments, words_of
from listbuilder.storage.yaml_text import YamlFile, parse_yaml

_JOINS = frozenset({",", ";", "and", "plus", "&", "+", ".", "/", "•", "·"})
_BRACES = re.compile(r"\{(?=[^{}]*: ).*\}\s*$")
_MOST_PARTS = 24
"""Of one unit, between commas. It bounds the search for where one unit ends and the next begins."""


@dataclass
class Draft:
    """A unit that has been read, and not yet checked."""

    kind: str
    traits: Traits
    name: str = ""


class UnitReader(Catalogue):
    """Reads units by the names in a list's catalogue and forms."""

    def units(self, line: str) -> list[Unit]:
        """The one or more units on a line."""
        braces = _BRACES.search(line, max(line.find("{"), 0)) if line.count("{") <= MOST_LINE_WORDS else None
        details = details_of(braces[0]) if braces else {}
        text = line[: braces.start()] if braces else line
        if details and not text.strip():
            return [self.unit_of(details)]
        *others, last = drafts = self.drafts(text, details)
        for draft in drafts:  # As in the window, a new unit is called after its kind.
            draft.name = draft.name or ("" if draft.traits.unnamed else draft.kind)
        return [*map(self.finished, others), self.finished(last, details)]

    def drafts(self, text: str, details: Values) -> list[Draft]:
        """What the words of a line say. `details` are given apart, and need not be among them."""
        words = words_of(text[: 50 * MOST_LINE_WORDS + 1])
        if len(words) > MOST_LINE_WORDS or len(text) > 50 * MOST_LINE_WORDS:
            raise NotUnderstood(f"the line is over the limit of {MOST_LINE_WORDS} words")
        try:
            return self._several(text, words, details)
        except NotUnderstood as odd:
            if any(word.kind == "quote" for word in words):  # Perhaps they quote cells, not a name.
                try:
                    return self.drafts(re.sub("[\"“”„«»'‘’]", " ", text), details)
                except NotUnderstood:
                    pass
            if named := self._named_by_colon(text, words, details):
                return [named]
            raise self.near_miss(text, words) or odd from None

    def finished(self, draft: Draft, details: Values | None = None) -> Unit:
        """The unit, checked as one in a list file is."""
        data = {"name": draft.name, self.force.game.kind_key: draft.kind, **draft.traits.values}
        count = 1 if draft.traits.count is None else draft.traits.count
        return self.unit_of({**data, "count": count, **(details or {})})

    def unit_of(self, data: Values) -> Unit:
        """The unit with these keys of a list file."""
        try:
            return read_unit_data(YamlFile(data), self.force, data)
        except ValidationError as error:
            raise NotUnderstood(explained(error)) from error
        except ListbuilderError as error:
            raise NotUnderstood(error.cause) from error

    def _named_by_colon(self, text: str, words: list[Word], details: Values) -> Draft | None:
        """Before a colon, a name may hold commas and an "and"."""
        colon = next((at for at, word in enumerate(words) if word.key == ":"), 0)
        name = words[:colon]
        if not name or any(w.kind == "number" or self.kinds.at(name, at) for at, w in enumerate(name)):
            return None
        try:
            draft = self._one(text, words[colon + 1 :], details)
        except NotUnderstood:
            return None
        return None if draft.name else replace(draft, name=_name(text, name))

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
                    if drafts and any(self.kinds.at(rest, at) for at in range(len(rest))):
                        self._one(text, rest, details)  # Says what is wrong with the part that failed.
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
        raise (
            failures[-1]
            if failures
            else NotUnderstood(
                f"{quoted(text.strip())} is not understood: it names no {self.force.words.kind}"
            )
        )

    def _around(
        self, text: str, words: list[Word], at: int, found: Found[str], details: Values, name_last: bool
    ) -> Draft:
        fields, known = self.form(found.meanings[0])
        draft = Draft(found.meanings[0], Traits(known))
        after = words[found.end :]
        strays = draft.traits.read(after)
        if strays and strays[-1].key in YES and len(flags := _flags(fields)) == 1:
            draft.traits.values[flags[0]] = bool(strays.pop())  # A ticked cell of a table with no header.
        if (
            strays
            and not name_last
            and strays[0].kind != "quote"
            and strays[0].key not in ("called", "named")
        ):
            raise _stray(text, strays)
        run_on = self._before(text, words[:at], draft, found)
        if strays:
            self._name_after(text, after, strays, draft, fields)
        traits = draft.traits
        if run_on and (not (traits.values or traits.bare) or sum(map(str.islower, draft.name.split())) > 2):
            raise NotUnderstood(f"is {quoted(draft.name)} a name? If so, put a colon after it")
        for field in fields:
            if (
                isinstance(field, Number)
                and field.key in self.required - traits.values.keys() - details.keys()
            ):
                if not traits.bare:
                    raise NotUnderstood(
                        f"no {field.label} is given: add it, as in “{field.label} {field.low + 2}”"
                    )
                traits.values[field.key] = traits.bare.pop().number
        if traits.bare:
            raise NotUnderstood(f"what is the {traits.bare[0].text}? Label it, or write a count as “3 x”")
        if (
            found.inflected
            and is_plural(words[found.end - 1])
            and traits.count is None
            and "count" not in details
        ):
            raise NotUnderstood("how many? Start the line with a count, as in “3 x”")
        return draft

    def _before(self, text: str, words: list[Word], draft: Draft, kind: Found[str]) -> bool:
        """Read count, name and traits before the kind. True if a name runs straight on into the kind."""
        traits, run_on = draft.traits, False
        parts = segments(words)
        for index, part in enumerate(parts):
            touches = part[-1] is words[-1]
            while part and part[0].key in _JOINS:
                part = part[1:]
            if index == 0 or touches or (len(part) == 1 and is_plural(parts[index - 1][-1])):
                part = _less_count(part, traits, kind.inflected, touches)
            if len(part) > 2 and part[-2].key == "x" and part[-1].kind == "number":
                traits.set_count(part[-1].number)
                part = part[:-2]
            label = len(part) == 1 and part[0].key in (
                "name",
                self.force.words.kind,
                self.force.game.kind_key,
            )
            if not part or (label and text[part[0].end : part[0].end + 1] in ":="):
                continue
            if any(word.kind != "sign" for word in part) and traits.read_all(part):
                continue
            if touches:
                part = part[: next((n for n in range(1, len(part)) if traits.read_all(part[n:])), len(part))]
                run_on = part[-1].kind != "quote"
            if draft.name or self._hides_unit(part, touches):
                raise _stray(text, part)
            draft.name = _name(text, part)
        return run_on

    def _hides_unit(self, name: list[Word], touches: bool) -> bool:
        """Whether a would-be name may be another unit, which reading it as a name would lose."""
        for at, word in enumerate(name):
            if found := self.kinds.at(name, at):
                traits = Traits(self.form(found.meanings[0])[1])
                traits.read(name[found.end :])
                if traits.values or (touches and traits.bare):
                    return True
            if touches and word is name[-1] and word.key in ("no", "not", "or", "without"):
                return True
            if word.key in ("and", "plus") or (word.key in _JOINS and word is name[-1]):
                return True
        return False

    def _name_after(
        self, text: str, after: list[Word], strays: list[Word], draft: Draft, fields: Sequence[Field]
    ) -> None:
        """A name after the kind must be marked as one, unless the game has no options that it might be."""
        name = after[after.index(strays[0]) : after.index(strays[-1]) + 1]
        marked = (len(name) == 1 and name[0].kind == "quote") or name[0].key in ("called", "named")
        evident = (
            name in segments(after)
            and name[0].text[0].isupper()
            and not any(isinstance(field, PickOne | PickMany) for field in fields)
            and not any(self.kinds.at(name, at) for at in range(len(name)))
            and not self.near_miss(text, name)
        )
        name = name[1:] if name[0].key in ("called", "named") else name
        if draft.name or not name or len(segments(name)) > 1 or not (marked or evident):
            raise _stray(text, strays)
        draft.name = _name(text, name)


def details_of(text: str) -> dict[str, Any]:
    """Keys of a list file, written in braces on one line."""
    try:
        data = parse_yaml(text).data
    except ListbuilderError as error:
        raise NotUnderstood(f"in the braces, {error.cause}") from error
    if not isinstance(data, dict):
        raise NotUnderstood("details go in braces, as in {notes: Unpainted}")
    return data


def _flags(fields: Sequence[Field]) -> list[str]:
    return [field.key for field in fields if isinstance(field.default, bool)]


def _cuts(words: Sequence[Word]) -> list[int]:
    """The places, outside brackets, where another unit could begin; and both ends."""
    cuts, depth = [0], 0
    for at, word in enumerate(words):
        depth = max(depth + (word.key in ("(", "[")) - (word.key in (")", "]")), 0)
        if word.key in _JOINS and not depth and 0 < at < len(words) - 1 and words[at - 1].key not in _JOINS:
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


def _less_count(part: list[Word], traits: Traits, plural_kind: bool, touches: bool) -> list[Word]:
    """Take a leading count or article off the words."""
    if len(part) > 1 and part[0].key == "x" and part[1].kind == "number" and part[0].text != "X":
        traits.set_count(part[1].number)
        return part[2:]
    if not part or (part[0].key in ("a", "an") and (touches or len(part) > 1)):
        return part[1:]
    first, rest = part[0], part[1:]
    if first.kind != "number" or first.text.startswith("00"):
        return part
    times = bool(rest) and rest[0].key == "x" and (len(rest) == 1 or rest[1].start > rest[0].end)
    if rest and not times and rest[0].start == first.end:
        return part  # 23rd
    spelled = first.key.isalpha() and first.text.istitle()
    if spelled and rest and not (times or touches or plural_kind or any(map(is_plural, rest))):
        if first.number == 1:
            return part
        raise NotUnderstood(f"is {first.text} a count? Write “{first.number} x”, or put the name in quotes")
    traits.set_count(first.number)
    return rest[times:]


def _name(text: str, words: Sequence[Word]) -> str:
    name = text[words[0].start : words[-1].end]
    return name[1:-1] if len(words) == 1 and words[0].kind == "quote" else " ".join(name.split())


def _stray(text: str, words: Sequence[Word]) -> NotUnderstood:
    return NotUnderstood(f"{quoted(text[words[0].start : words[-1].end])} is not understood")
