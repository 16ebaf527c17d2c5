"""Typed text as words, and finding known names among them whatever their case, accents or number."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import groupby
from typing import Generic, Literal, TypeVar

from listbuilder.storage.spelling import plain

T = TypeVar("T")

_UNITS = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen "
    "seventeen eighteen nineteen"
)
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_SPELLED = {word: number for number, word in enumerate(_UNITS.split())}
_SPELLED |= {word: 10 * number for number, word in enumerate(_TENS.split(), 2)}
_TOKEN = re.compile(
    rf"""(?P<quote>["“„«][^"“”«»]*["”“»] | (?<!\w)['‘][^'‘’]+['’](?!\w))
    |(?P<number>(?:(?<![\w)\]])[-−])?\d{{1,9}}(?:\.\d{{1,20}}|,0+(?!\d))?(?:e\+0\d)?
        | \b(?:(?:{_TENS.replace(" ", "|")})[-\ ](?:{"|".join(_UNITS.split()[1:10])})
            | (?:an?\ )?(?:pair\ of|brace\ of|couple\ of|trio\ of|dozen)
            | half\ a\ dozen | {"|".join(_SPELLED)})\b(?![-'’]\w))
    |(?P<word>×|[^\W\d_](?:[^\W\d_]|[\u0300-\u036f]|['’](?=[^\W\d_]))*)
    |(?P<mark>[,;:=|/()\[\]{{}}\t–—•·，、：（）] | \.{{3,}} | … | (?<!\w)-+ | -+(?!\w)
        | \.(?=\s*$) | (?<=[\d)])\.(?=\s))
    |(?P<sign>[^\s\-.])""",
    re.VERBOSE | re.IGNORECASE,
)
_COLLECTIVES = {"pair": 2, "brace": 2, "couple": 2, "trio": 3, "dozen": 12, "half": -6}


@dataclass(frozen=True)
class Word:
    """A piece of a line. A `mark` divides the line; a `sign` is any other symbol."""

    kind: Literal["word", "number", "quote", "mark", "sign"]
    text: str
    key: str
    start: int
    end: int
    number: float = 0


def words_of(text: str) -> list[Word]:
    """The text's words, numbers, quotations and signs."""
    words = []
    for match in _TOKEN.finditer(text):
        kind, key = match.lastgroup, plain(match[0])
        number = _number(key) if kind == "number" else 0
        words.append(Word(kind, match[0], key, match.start(), match.end(), number))  # type: ignore[arg-type]
    return words


def _number(key: str) -> float:
    if key[-1].isdecimal():
        number = float(key.replace(",", ".").replace("−", "-"))
        return int(number) if number.is_integer() else number
    return sum((_SPELLED | _COLLECTIVES).get(part, 0) for part in re.split("[- ]", key))


@lru_cache(maxsize=4096)
def stem(key: str) -> str:
    """What a word's singular and plural share."""
    if len(key) < 3:
        return key
    for plural, singular in (("men", "man"), ("ves", "f"), ("mata", "maton"), ("ss", "ss"), ("s", "")):
        if key.endswith(plural):
            key = key.removesuffix(plural) + singular
            break
    return key[:-1] + "i" if key.endswith("y") else key.removesuffix("e")


def segments(words: Sequence[Word]) -> list[list[Word]]:
    """The runs of words between marks."""
    return [list(run) for is_mark, run in groupby(words, lambda word: word.kind == "mark") if not is_mark]


def key_at(words: Sequence[Word], at: int) -> str:
    """The key of the word in this place, if there is one."""
    return words[at].key if 0 <= at < len(words) else ""


def is_number(words: Sequence[Word], at: int) -> bool:
    """Whether there is a number in this place."""
    return 0 <= at < len(words) and words[at].kind == "number"


def is_plural(word: Word) -> bool:
    """Whether the word looks like an English plural."""
    return word.key.endswith(("s", "men", "mata"))


@dataclass(frozen=True)
class Found(Generic[T]):
    """A known name in a line: what it can mean, where it ends, and whether its number was changed."""

    meanings: list[T]
    end: int
    inflected: bool


class Phrases(Generic[T]):
    """Known names, each of one or more words."""

    def __init__(self, entries: Iterable[tuple[str, T]]) -> None:
        self.names: list[str] = []
        self._exact: dict[tuple[str, ...], list[T]] = {}
        self._stems: dict[tuple[str, ...], list[T]] = {}
        for name, meaning in entries:
            if keys := _keys(name):
                self.names.append(name)
                self._exact.setdefault(keys, []).append(meaning)
                self._stems.setdefault(tuple(map(stem, keys)), []).append(meaning)
        self._openings = {keys[0] for keys in self._stems}
        self._longest = max(map(len, self._exact), default=0)

    def at(self, words: Sequence[Word], start: int) -> Found[T] | None:
        """The longest name that starts at this word."""
        if start >= len(words) or stem(words[start].key) not in self._openings:
            return None
        for end in range(min(start + self._longest, len(words)), start, -1):
            keys = tuple(word.key for word in words[start:end])
            if meanings := self._exact.get(keys) or self._stems.get(tuple(map(stem, keys))):
                return Found(meanings, end, keys not in self._exact)
        return None

    def among(self, words: Sequence[Word]) -> bool:
        """Whether a name starts at any of these words."""
        return any(self.at(words, at) for at in range(len(words)))

    def whole(self, text: str) -> list[T]:
        """What the text means, if all of it is one name."""
        keys = _keys(text)
        return self._exact.get(keys) or self._stems.get(tuple(map(stem, keys)), [])


@lru_cache(maxsize=4096)
def _keys(name: str) -> tuple[str, ...]:
    return tuple(word.key for word in words_of(name.replace("_", " ")))
