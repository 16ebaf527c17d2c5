"""What a line says about a unit besides its kind and name: its count, and the fields of its form."""

from collections.abc import Iterator, Sequence
from copy import deepcopy
from dataclasses import dataclass, field
from typing import Any

from listbuilder.core.forms import Field, Flag, Group, Number, PickMany, PickOne
from listbuilder.core.roster import MOST_COUNT
from listbuilder.core.words import nearest
from listbuilder.storage.typed.words import Found, Phrases, Word

YES = frozenset({"yes", "y", "x", "true", "1", "✓", "✔", "✅", "*", "★", "ja", "wahr", "oui", "vrai", "si"})
NO = frozenset({"no", "n", "false", "0", "-", "–", "—", "✗", "nein", "falsch", "non", "faux", "n/a"})
COUNT_WORDS = frozenset({"count", "qty", "quantity", "amount", "number", "copies"})
POINT_WORDS = frozenset({"point", "points", "pt", "pts", "cost"})
FILLERS = frozenset(
    {"a", "an", "the", "and", "with", "w", "of", "on", "in", "at", "as", "is", "each", "all", "both", "plus"}
    | {"armed", "equipped", "carrying", "riding", "has", "also"}
)


class NotUnderstood(Exception):
    """A line that cannot be read without guessing. Where it has `typed`, it probably `meant` this."""

    def __init__(self, cause: str, typed: str = "", meant: str = "") -> None:
        super().__init__(cause)
        self.cause = cause
        self.typed = typed
        self.meant = meant


def slip(typed: str, names: Sequence[str]) -> NotUnderstood | None:
    """The question to ask, if what was typed is nearly one of these names."""
    meant = nearest(typed, reversed(names)) if len(typed) <= 60 else None
    return NotUnderstood(f"{typed}: did you mean {meant}?", typed, meant) if meant else None


@dataclass(frozen=True)
class Meaning:
    """A field's label, or with `option` one of its options. `group` holds the field, if any does."""

    field: Field
    group: Group | None = None
    option: str | None = None


def vocabulary(fields: Sequence[Field]) -> Phrases[Meaning]:
    """Every name that a form knows."""
    return Phrases(_names(fields, None))


def _names(fields: Sequence[Field], group: Group | None) -> Iterator[tuple[str, Meaning]]:
    for entry in fields:
        short = entry.short if isinstance(entry, Number) else ""
        for name in dict.fromkeys((entry.label, entry.key, short)):
            yield name, Meaning(entry, group)
        if isinstance(entry, PickOne | PickMany):
            for option in entry.options:
                for name in dict.fromkeys((option.value, option.title)):
                    yield name, Meaning(entry, group, option.value)
        elif isinstance(entry, Group):
            yield from _names(entry.fields, entry)


@dataclass
class Traits:
    """What has been read so far. `bare` holds numbers that nothing labels."""

    known: Phrases[Meaning]
    values: dict[str, Any] = field(default_factory=dict)
    count: float | None = None
    bare: list[Word] = field(default_factory=list)
    unnamed: bool = False
    _focus: Field | None = None

    def read(self, words: Sequence[Word]) -> list[Word]:
        """Take in these words, and return those that mean nothing."""
        strays = []
        at, self._focus = 0, None
        while at < len(words):
            after = self._take(words, at)
            if after is None and words[at].kind not in ("mark", "sign") and words[at].key not in FILLERS:
                strays.append(words[at])
            at = after or at + 1
        return strays

    def read_all(self, words: Sequence[Word]) -> bool:
        """Take in these words only if every one of them means something."""
        trial = Traits(self.known, deepcopy(self.values), self.count, list(self.bare), self.unnamed)
        try:
            if trial.read(words):
                return False
        except NotUnderstood:
            return False
        self.values, self.count, self.bare = trial.values, trial.count, trial.bare
        self.unnamed = trial.unnamed
        return True

    def set_count(self, count: float) -> None:
        """Say how many there are."""
        if self.count not in (None, count):
            raise NotUnderstood(f"the count is given as both {self.count} and {count}")
        self.count = count

    def _take(self, words: Sequence[Word], at: int) -> int | None:
        word = words[at]
        if (found := self.known.at(words, at)) and (end := self._name(words, found, 1)):
            return end
        if word.kind == "number":
            return self._number(words, at)
        if word.key == "unnamed":
            self.unnamed = True
            return at + 1
        if word.key in ("no", "not", "without"):
            return self._denial(words, at + 2 if _key(words, at + 1) in ("a", "the") else at + 1)
        if word.key in COUNT_WORDS | POINT_WORDS | {"x"} and (place := _number_after(words, at + 1)):
            if word.key not in POINT_WORDS:  # A stated cost is worked out again, never trusted.
                self.set_count(words[place].number)
            return place + 1
        return None

    def _denial(self, words: Sequence[Word], at: int) -> int | None:
        found = self.known.at(words, at)
        for meaning in found.meanings if found else ():
            if found and meaning.option is None and self._clear(meaning):
                return found.end
        return None

    def _number(self, words: Sequence[Word], at: int) -> int:
        number, times = words[at].number, _key(words, at + 1) == "x"
        if found := self.known.at(words, at + 1 + times):
            meaning = found.meanings[0]
            if meaning.option is not None and (meaning.group or isinstance(meaning.field, PickMany)):
                if number not in range(1, MOST_COUNT + 1):
                    raise NotUnderstood(f"it cannot have {number} of {meaning.option}")
                return self._name(words, found, int(number)) or found.end
            if meaning.option is not None and times:
                raise NotUnderstood(
                    f"it can have one {meaning.option}: put the count at the start of the line"
                )
            if isinstance(meaning.field, Number) and not times and not _is_number(words, found.end):
                self._set(meaning, number)
                return found.end
        if _key(words, at + 1) in POINT_WORDS:
            return at + 2
        if times and not _is_number(words, at + 2):
            self.set_count(number)
            return at + 2
        self.bare.append(words[at])
        return at + 1

    def _name(self, words: Sequence[Word], found: Found[Meaning], times: int) -> int | None:
        if options := [meaning for meaning in found.meanings if meaning.option is not None]:
            meaning = min(options, key=self._unlikeliness)
            for _ in range(times):
                self._set(meaning, meaning.option)
            return found.end
        meaning = found.meanings[0]
        value_at = found.end + (_key(words, found.end) in (":", "="))
        if isinstance(meaning.field, Number):
            place = _number_after(words, found.end)
            if place:
                self._set(meaning, words[place].number)
            return place and place + 1
        if isinstance(meaning.field, Flag):
            answered = value_at > found.end and _key(words, value_at) in YES | NO
            self._set(meaning, not answered or words[value_at].key in YES)
            return value_at + 1 if answered else found.end
        following = self.known.at(words, value_at)
        if following and any(meaning.field in (other.field, other.group) for other in following.meanings):
            self._focus = meaning.field
            return value_at
        if _key(words, value_at) == "none" and self._clear(meaning):
            return value_at + 1
        return found.end if meaning.field.key in self.values and value_at == found.end else None

    def _unlikeliness(self, meaning: Meaning) -> tuple[bool, bool]:
        """An option of several fields is for the one just named, or else for one that is still open."""
        taken = isinstance(meaning.field, PickOne) and not meaning.group and meaning.field.key in self.values
        return self._focus is None or self._focus not in (meaning.field, meaning.group), taken

    def _clear(self, meaning: Meaning) -> bool:
        if isinstance(meaning.field, Flag):
            self._set(meaning, False)
        elif isinstance(meaning.field, PickMany | Group):
            self.values.setdefault(meaning.field.key, [])
        return isinstance(meaning.field, Flag | PickMany | Group)

    def _set(self, meaning: Meaning, value: object) -> None:
        entry, holder = meaning.field, self.values
        if meaning.group:
            rows = self.values.setdefault(meaning.group.key, [])
            if not rows or entry.key in rows[-1] or entry == meaning.group.fields[0]:
                rows.append({})
            holder = rows[-1]
        if isinstance(entry, PickMany):
            holder.setdefault(entry.key, []).append(value)
        elif holder.setdefault(entry.key, value) != value:
            raise NotUnderstood(f"{entry.label} is given as both {holder[entry.key]} and {value}")


def _key(words: Sequence[Word], at: int) -> str:
    return words[at].key if at < len(words) else ""


def _is_number(words: Sequence[Word], at: int) -> bool:
    return at < len(words) and words[at].kind == "number"


def _number_after(words: Sequence[Word], at: int) -> int | None:
    """Where the number is that follows a label which ends here."""
    at += _key(words, at) in (":", "=", "of")
    return at if _is_number(words, at) else None
