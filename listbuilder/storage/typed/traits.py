"""What a line says about a unit besides its kind and name: its numbers, and the fields of its form."""

from collections import Counter
from collections.abc import Iterator, Sequence
from copy import deepcopy
from dataclasses import dataclass, field, replace
from typing import Any, Literal

from listbuilder.core.forms import Field, Flag, Group, Number, PickMany, PickOne
from listbuilder.core.roster import MOST_COUNT
from listbuilder.core.words import nearest
from listbuilder.storage.typed.vocabulary import (
    COUNT_WORDS,
    EACH,
    FIELD_NAMES,
    FILLERS,
    LABELS,
    LEADER_TITLES,
    NO,
    PIECES,
    POINT_WORDS,
    YES,
)
from listbuilder.storage.typed.words import Found, Phrases, Word, is_number, key_at

_BESIDE_SHORT = FILLERS | {"x", "my", "army", "warband"}
_SUMS = POINT_WORDS | {"=", ")"}
"""What follows “4 x 10” when that is a count and a cost."""


class NotUnderstood(Exception):
    """A line that cannot be read without guessing. Where it has `typed`, it probably `meant` this.

    `strays` are words without which it might be read.
    """

    def __init__(self, cause: str, typed: str = "", meant: str = "", strays: str = "") -> None:
        super().__init__(cause)
        self.cause = cause
        self.typed = typed
        self.meant = meant
        self.strays = strays


def slip(typed: str, names: Sequence[str]) -> NotUnderstood | None:
    """The question to ask, if what was typed is nearly one of these names."""
    meant = nearest(typed, reversed(names)) if len(typed) <= 60 else None
    return NotUnderstood(f"{typed}: did you mean {meant}?", typed, meant) if meant else None


@dataclass(frozen=True)
class Meaning:
    """A field's label, or with `option` one of its options. `group` holds the field, if any does.

    A `short` name, such as HMG, counts only where it stands alone after the kind: elsewhere it is a name.
    """

    field: Field
    group: Group | None = None
    option: str | None = None
    short: bool = False


def vocabulary(fields: Sequence[Field]) -> Phrases[Meaning]:
    """Every name that a form knows."""
    return Phrases(_names(fields, None))


def loose_vocabulary(fields: Sequence[Field], kinds: Phrases[str], titles_lead: bool) -> Phrases[Meaning]:
    """Every name that a form knows, and what else players say for them, short of naming a kind."""
    names = list(_names(fields, None))
    others = [(name, meaning) for name, meaning in _other_names(names) if not kinds.whole(name)]
    leaders = [field for field in fields if isinstance(field, Flag) and field.exclusive and titles_lead]
    titles = [(title, Meaning(flag, short=True)) for flag in leaders for title in LEADER_TITLES]
    return Phrases([*names, *others, *titles])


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


def _other_names(names: list[tuple[str, Meaning]]) -> Iterator[tuple[str, Meaning]]:
    uses = Counter(word for name in {name.lower() for name, _ in names} for word in name.split())
    for name, meaning in names:
        if meaning.option:
            words = name.lower().split()
            shorts = [word for word in words if uses[word] == 1 and len(word) > 4 and len(words) > 1]
            shorts += ["".join(word[0] for word in words)] if len(words) == 3 else []
            shorts += {"veteran": ["vet"], "submachine gun": ["smg"]}.get(name.lower(), [])
            yield from ((short, replace(meaning, short=True)) for short in shorts)
        elif name == meaning.field.key:
            yield from ((other, meaning) for other in FIELD_NAMES.get(name, ()))
        if "our" in name.lower():
            yield name.replace("our", "or"), meaning


@dataclass(frozen=True)
class Cost:
    """Points that a line states, for `each` miniature or for the whole `line`, if it says which.

    One that is only `supposed` to be a cost is a number with no label.
    """

    points: float
    per: Literal["each", "line", ""] = ""
    supposed: bool = False


@dataclass(frozen=True)
class Loose:
    """A number that nothing labels, and the mark before it if there is one."""

    number: float
    mark: str


@dataclass
class Traits:
    """What has been read so far. What its numbers can mean is for `numbers` to work out.

    `counted` says where an unlabelled count stood. `carried` holds the 4 of “4 Shotguns”, which must be the
    count. `repeat` is the 2 of a closing “Light Cannon x2”, which may count weapons or units.
    """

    known: Phrases[Meaning]
    values: dict[str, Any] = field(default_factory=dict)
    count: float | None = None
    counted: Literal["first", "loosely", ""] = ""
    loose: list[Loose] = field(default_factory=list)
    costs: list[Cost] = field(default_factory=list)
    carried: list[float] = field(default_factory=list)
    repeat: tuple[Meaning, float] | None = None
    unnamed: bool = False
    _focus: Field | None = None
    _after_kind: bool = False

    def copy(self) -> "Traits":
        """Traits that can be changed without changing these."""
        lists = {"loose": list(self.loose), "costs": list(self.costs), "carried": list(self.carried)}
        return replace(self, values=deepcopy(self.values), **lists)  # type: ignore[arg-type]

    def read(self, words: Sequence[Word], after_kind: bool = False) -> list[Word]:
        """Take in these words, and return those that mean nothing."""
        strays = []
        at, self._focus, self._after_kind = 0, None, after_kind
        while at < len(words):
            after = self._take(words, at)
            if after is None and words[at].kind not in ("mark", "sign") and words[at].key not in FILLERS:
                strays.append(words[at])
            at = after or at + 1
        return strays

    def read_all(self, words: Sequence[Word]) -> bool:
        """Take in these words only if every one of them means something."""
        trial = self.copy()
        try:
            if trial.read(words):
                return False
        except NotUnderstood:
            return False
        vars(self).update(vars(trial))
        return True

    def set_count(self, count: float, counted: Literal["first", "loosely", ""] = "") -> None:
        """Say how many there are."""
        if self.count not in (None, count):
            raise NotUnderstood(f"the count is given as both {self.count} and {count}")
        self.count, self.counted = count, counted

    def add(self, meaning: Meaning, times: float) -> None:
        """Pick an option so many times."""
        if times not in range(MOST_COUNT + 1):
            raise NotUnderstood(f"it cannot have {times} of {meaning.option}")
        for _ in range(int(times)):
            self._set(meaning, meaning.option)

    def _found(self, words: Sequence[Word], at: int) -> Found[Meaning] | None:
        found = self.known.at(words, at)
        if found is None or not any(meaning.short for meaning in found.meanings):
            return found
        beside = [*words[max(at - 1, 0) : at], *words[found.end : found.end + 1]]
        alone = self._after_kind and all(w.kind != "word" or w.key in _BESIDE_SHORT for w in beside)
        full = [meaning for meaning in found.meanings if not meaning.short]
        return replace(found, meanings=full) if full else found if alone else None

    def _take(self, words: Sequence[Word], at: int) -> int | None:
        word = words[at]
        if (found := self._found(words, at)) and (end := self._name(words, found)):
            return end
        if word.kind == "number":
            return self._number(words, at)
        if word.key == "unnamed":
            self.unnamed = True
            return at + 1
        if word.key in ("no", "not", "without"):
            return self._denial(words, at + 2 if key_at(words, at + 1) in ("a", "the") else at + 1)
        if (word.key in POINT_WORDS or word.key in ("@", "=", "total")) and (
            place := _number_after(words, at + 1)
        ):
            return self._cost(words, place, {"@": "each", "=": "line", "total": "line"}.get(word.key, ""))
        if word.key in ("x", "*") and is_number(words, at + 1):
            return self._times(words, at + 1)
        if (word.key in COUNT_WORDS or word.key in PIECES) and (place := _number_after(words, at + 1)):
            self.set_count(words[place].number)
            return place + 1
        if (
            self._after_kind
            and (word.key in PIECES or word.key in ("for", "my"))
            and not is_number(words, at - 1)
        ):
            return at + 1
        return _after_label(words, at)

    def _denial(self, words: Sequence[Word], at: int) -> int | None:
        found = self.known.at(words, at)
        for meaning in found.meanings if found else ():
            if found and meaning.option is None and self._clear(meaning):
                return found.end
        return None

    def _cost(self, words: Sequence[Word], at: int, per: Any = "") -> int:
        end = at + 1 + (key_at(words, at + 1) in POINT_WORDS)
        end += key_at(words, end) == "/" and key_at(words, end + 1) in EACH | PIECES
        if key_at(words, end) in EACH or key_at(words, end - 1) == "/":
            per, end = "each", end + 1 + (key_at(words, end) == "per" and key_at(words, end + 1) in PIECES)
        elif key_at(words, end) == "total" and not _number_after(words, end + 1):
            per, end = "line", end + 1
        if key_at(words, at - 1) != "+":  # That is the price of an option.
            self.costs.append(Cost(words[at].number, per))
        return end

    def _times(self, words: Sequence[Word], at: int) -> int:
        """The number of “x3”."""
        found = self._found(words, at + 1)
        if found and found.meanings[0].group and found.meanings[0].option and at > 1:
            self.add(min(found.meanings, key=self._unlikeliness), words[at].number)
            return found.end
        if key_at(words, at + 1) in POINT_WORDS:
            return self._cost(words, at, "each")
        self.set_count(words[at].number, "loosely")
        return at + 1

    def _number(self, words: Sequence[Word], at: int) -> int:
        number, following = words[at].number, key_at(words, at + 1)
        times = following == "x"
        if found := self._found(words, at + 1 + times):
            meaning = found.meanings[0]
            if meaning.option is not None and (
                times or meaning.group or key_at(words, at - 1) in ("with", "(", ":")
            ):
                meaning = min(found.meanings, key=self._unlikeliness)
                if number < 1:
                    raise NotUnderstood(f"it cannot have {number} of {meaning.option}")
                self.add(meaning, number if meaning.group else 1)
                self.carried += [] if meaning.group else [number]
                return found.end
            if meaning.option is not None and _is_first(words, at):
                raise NotUnderstood(f"what is the {words[at].text}? Label it, or write a count as “3 x”")
            if isinstance(meaning.field, Number) and not times and not is_number(words, found.end):
                self._set(meaning, number)
                return found.end
        if following in POINT_WORDS or (key_at(words, at - 1) == "+" and key_at(words, at - 2) == "("):
            return self._cost(words, at)
        if following in EACH or (following == "p" and words[at + 1].start == words[at].end):
            return self._cost(words, at, "") + (following == "p")
        if times and is_number(words, at + 2) and _is_first(words, at) and key_at(words, at + 3) in _SUMS:
            self.set_count(number)
            return self._cost(words, at + 2, "each")
        if (times and not is_number(words, at + 2)) or following in PIECES:
            self.set_count(number, "loosely")
            return at + 2
        mark = words[at - 1].key if at and words[at - 1].kind in ("mark", "sign") else ""
        if not mark and self.values and at and _is_first(words, at):
            raise NotUnderstood(f"what is the {words[at].text}? Label it, or write a count as “3 x”")
        self.loose.append(Loose(number, mark))
        return at + 1

    def _option(self, words: Sequence[Word], meaning: Meaning, end: int) -> int:
        """An option, and the number after it if that says how many of it there are."""
        self.add(meaning, 1)
        bracket = key_at(words, end) in ("(", "[")
        at = end + bracket + (key_at(words, end + bracket) == "x")
        if at == end or not is_number(words, at) or (bracket and key_at(words, at + 1) not in (")", "]")):
            return end
        after, number = at + 1 + bracket, words[at].number
        enclosed = sum((w.key in ("(", "[")) - (w.key in (")", "]")) for w in words[:end]) > 0
        if not meaning.group:
            if not enclosed or key_at(words, at - 1) != "x":
                return end
            self.carried.append(number)
        elif key_at(words, at - 1) != "x" and number > meaning.group.most:
            return end
        elif enclosed or any(self._found(words, later) for later in range(after, len(words))):
            self.add(meaning, number - 1)
        else:
            self.repeat = meaning, number
        return after

    def _name(self, words: Sequence[Word], found: Found[Meaning]) -> int | None:
        if options := [meaning for meaning in found.meanings if meaning.option is not None]:
            return self._option(words, min(options, key=self._unlikeliness), found.end)
        meaning = found.meanings[0]
        value_at = found.end + (key_at(words, found.end) in (":", "="))
        if isinstance(meaning.field, Number):
            place = _number_after(words, found.end)
            if place:
                self._set(meaning, words[place].number)
            return place and place + 1
        if isinstance(meaning.field, Flag):
            answered = value_at > found.end and key_at(words, value_at) in YES | NO
            self._set(meaning, not answered or words[value_at].key in YES)
            return value_at + 1 if answered else found.end
        following = self.known.at(words, value_at)
        if following and any(meaning.field in (other.field, other.group) for other in following.meanings):
            self._focus = meaning.field
            return value_at
        if key_at(words, value_at) == "none" and self._clear(meaning):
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


def _is_first(words: Sequence[Word], at: int) -> bool:
    """Whether the word opens a phrase."""
    return at > 0 and (words[at - 1].kind == "mark" or words[at - 1].key in FILLERS)


def _after_label(words: Sequence[Word], at: int) -> int | None:
    """The end of a label such as “Special abilities:”, with its “none”."""
    end = at
    while key_at(words, end) in LABELS:
        end += 1
    if end == at or key_at(words, end) != ":":
        return None
    return end + 1 + (key_at(words, end + 1) == "none")


def _number_after(words: Sequence[Word], at: int) -> int | None:
    """Where the number is that follows a label which ends here."""
    at += key_at(words, at) in (":", "=", "of")
    return at if is_number(words, at) else None
