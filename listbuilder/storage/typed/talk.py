"""Telling what people say to each other from what they call things."""

import re
from enum import IntEnum

from listbuilder.storage.typed.catalogue import Catalogue
from listbuilder.storage.typed.items import Item
from listbuilder.storage.typed.rows import header_key, labelled
from listbuilder.storage.typed.totals import TALLY, less_points
from listbuilder.storage.typed.vocabulary import (
    ABOUT_THE_LIST,
    ALL,
    CORRECTIONS,
    FAREWELLS,
    GREETINGS,
    PERSONAL,
    SECTIONS,
    SMALL_TALK,
)
from listbuilder.storage.typed.words import stem, words_of

_COUNTS = re.compile(
    r"(?<![\w:.#])(?<!at )(?<!by )(?<!table )(?<!round )"
    r"\d\d? ?x?\s+(?!pm|am|o.clock|hours|min|games)[^\W\d]{3}"
    r"|\bx ?\d|\dx\b|^(?:and |with )?(?:an?|one|two|three|four|five|six) (?!bit|few|lot|day|week)",
    re.I,
)
_MULTIPLIES = re.compile(
    r"(?<!\w)[x×] ?\d|\d ?[x×](?!\w)|\beach\b|\btwice\b|^(?:two|three|four|\d) \w+s\W*$", re.I
)


class Tone(IntEnum):
    """How surely words are said to someone."""

    NAME = 0
    SENTENCE = 1
    PERSONAL = 2


def tone_of(text: str) -> Tone:
    """A line with a capital to every word is taken for a name."""
    words = [word for word in words_of(text[:500]) if word.kind == "word"]
    keys = [word.key for word in words]
    lower = [word.key for word in words if word.text.islower()]
    if greets(text) or FAREWELLS.intersection(keys[:1]) - {"best"} or not re.search(r"\w", text):
        return Tone.PERSONAL
    if len(words) > 1 and not lower:
        return Tone.SENTENCE if text.endswith("?") else Tone.NAME
    if PERSONAL.intersection(keys) or text.startswith("@"):
        return Tone.PERSONAL
    is_sentence = text.endswith("?") or SMALL_TALK.intersection(keys) or len(lower) > 3
    return Tone.SENTENCE if is_sentence else Tone.NAME


def greets(text: str) -> bool:
    """“Morning all” does, and “Morning Star” does not."""
    keys = header_key(text).removeprefix("good ").split()
    if not GREETINGS.intersection(keys[:1]):
        return False
    return len(keys) == 1 or keys[0] in ("hi", "hello", "hey") or bool(re.search(r"[,!]|\b[a-z]", text))


def is_farewell(text: str) -> bool:
    """Whether a signature may follow this line."""
    keys = header_key(text).split()
    return len(keys) < 6 and bool(FAREWELLS.intersection(keys) or keys[:2] == ["see", "you"])


def may_correct(text: str, catalogue: Catalogue, names: set[str]) -> bool:
    """Whether talk below a list may change it: it has a count, a word such as “drop”, or a unit's name."""
    keys = {word.key for word in words_of(text[:500])}
    mentions = catalogue.mentions_game(text) or names & set(map(stem, keys))
    return bool(mentions or keys & CORRECTIONS or _COUNTS.search(text[:500]))


def says_more(text: str, catalogue: Catalogue) -> bool:
    """Whether a line above units says how many there are, or what all of them have."""
    keys = {word.key for word in words_of(text[:500])}
    return bool(_MULTIPLIES.search(text[:500]) or (keys & ALL and catalogue.mentions_game(text)))


def is_section(text: str, catalogue: Catalogue) -> bool:
    """Whether a line is only what a part of any list is called, such as Troops."""
    groups = (word for option in catalogue.options for word in header_key(option.group).split())
    known = {stem(word) for word in (*SECTIONS, *groups, catalogue.force.words.unit)}
    name = less_points(text[:200])
    name = name if catalogue.names_kind(name) else re.sub(r"\([\d +–-]+\)", "", name)
    keys = [word.key for word in words_of(name) if word.kind in ("word", "number", "quote")]
    return bool(keys) and all(stem(key) in known for key in keys)


def is_about_list(item: Item, catalogue: Catalogue) -> bool:
    """Whether a line is one that builders add, such as “Faction: Orcs” or “12 models”."""
    label, value = labelled(item.row)
    keys = set(label.split())
    if not (value and keys & ABOUT_THE_LIST) or catalogue.names_kind(value):
        return bool(TALLY.fullmatch(item.row.text))
    return value[0].isdecimal() or not keys & {"unit", "model"}
