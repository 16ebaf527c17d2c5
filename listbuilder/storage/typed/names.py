"""The words around a unit's kind: which count it, which name it, and whether a name is only that."""

import re
from collections.abc import Sequence
from itertools import pairwise

from listbuilder.core.forms import Number, PickMany, PickOne
from listbuilder.storage.findings import quoted
from listbuilder.storage.typed.catalogue import Catalogue
from listbuilder.storage.typed.numbers import OPENING, Draft
from listbuilder.storage.typed.readings import Trust
from listbuilder.storage.typed.traits import Loose, NotUnderstood, Traits, slip
from listbuilder.storage.typed.vocabulary import (
    BODIES,
    BRINGING,
    FILLERS,
    FORMATIONS,
    GREETINGS,
    HEDGES,
    LEADER_NAMES,
    LEADER_TITLES,
    PERSONAL,
    PIECES,
    POINT_WORDS,
    QUALITIES,
    SMALL_TALK,
)
from listbuilder.storage.typed.words import Word, is_number, is_plural, key_at, segments, stem, words_of

JOINS = frozenset({",", ";", "and", "plus", "&", "+", ".", "/", "•", "·"})
_LEAD_INS = FILLERS | PERSONAL | SMALL_TALK | GREETINGS | {"by", "supported", "backed", "up", "followed"}


def read_before(catalogue: Catalogue, text: str, words: list[Word], draft: Draft, inflected: bool) -> None:
    """Read count, name and traits before the kind."""
    traits, force = draft.traits, catalogue.force
    parts = segments(words)
    for index, part in enumerate(parts):
        touches = part[-1] is words[-1]
        while part and part[0].key in JOINS:
            part = part[1:]
        if not catalogue.exact:
            part = _less_lead_in(catalogue, part, draft)
        if index == 0 or touches or (len(part) == 1 and is_plural(parts[index - 1][-1])):
            if len(part) == 1 and is_number(part, 0) and not (index or touches or catalogue.exact):
                traits.loose.append(Loose(part[0].number, OPENING))
                continue
            part = _less_count(part, traits, inflected, touches)
        part = _less_numbers(part, traits, catalogue.exact)
        label = len(part) == 1 and part[0].key in ("name", force.words.kind, force.game.kind_key)
        if not part or (label and text[part[0].end : part[0].end + 1] in ":="):
            continue
        if len(part) == 1 and part[0].kind == "number":
            traits.loose.append(Loose(part[0].number, key_at(words, words.index(part[0]) - 1)))
            continue
        if any(word.kind != "sign" for word in part) and traits.read_all(part):
            continue
        if touches:
            part = part[: next((n for n in range(1, len(part)) if traits.read_all(part[n:])), len(part))]
        is_title = _took_title(catalogue, part[:1] if len(part[0].key) > 2 else part, LEADER_TITLES, draft)
        if is_title and len(part) == 1 and (draft.name or part[0].kind == "sign" or index < len(parts) - 1):
            continue
        if draft.name or _hides_unit(catalogue, part, touches):
            raise stray(text, part)
        draft.name = name_of(text, part)
        run_on = touches and part[-1].kind == "word"
        _weigh_name(catalogue, part, draft, run_on)
        if run_on:
            _weigh_run_on(catalogue, part, draft)


def read_after(catalogue: Catalogue, text: str, after: list[Word], strays: list[Word], draft: Draft) -> None:
    """A name after the kind must be marked as one, unless the game has no options that it might be."""
    name = after[after.index(strays[0]) : after.index(strays[-1]) + 1]
    marked = is_marked(name[0]) and (len(name) == 1 or name[0].kind != "quote")
    set_apart = name in segments(after) or after[: len(name)] == name
    if key_at(after, after.index(name[0]) - 1) in ("(", "[") and _took_title(
        catalogue, name, LEADER_NAMES, draft
    ):
        draft.name = draft.name or name_of(text, name)
        return
    name = name[1:] if name[0].key in ("called", "named") else name
    if draft.name or not name or len(segments(name)) > 1:
        raise stray(text, strays)
    if not marked and is_number(after, end := after.index(strays[-1]) + 1):
        raise stray(text, [*strays, after[end]])
    if not marked:
        if not (set_apart and name[0].text[0].isupper()) or catalogue.kinds.among(name):
            raise stray(text, strays)
        if any(word.kind == "number" or word.key in FILLERS - {"the", "of"} for word in name):
            raise stray(text, strays)
        if catalogue.near_miss(text, name):
            raise stray(text, strays)
        if any(isinstance(field, PickOne | PickMany) for field in catalogue.form(draft.kind)[0]):
            draft.doubt(
                Trust.NEEDS_PROOF, f"is {quoted(name_of(text, name))} a name? If so, put it in quotes"
            )
    draft.name = name_of(text, name)
    _weigh_name(catalogue, name, draft, run_on=False)


def is_marked(word: Word) -> bool:
    """Whether this word says that a name is here."""
    return word.kind == "quote" or word.key in ("called", "named")


def name_of(text: str, words: Sequence[Word]) -> str:
    """These words as a name."""
    name = text[words[0].start : words[-1].end]
    return name[1:-1] if len(words) == 1 and words[0].kind == "quote" else " ".join(name.split())


def stray(text: str, words: Sequence[Word]) -> NotUnderstood:
    """The failure of a line in which these words mean nothing."""
    strays = text[words[0].start : words[-1].end]
    return NotUnderstood(f"{quoted(strays)} is not understood", strays=strays)


def _took_title(catalogue: Catalogue, words: list[Word], titles: frozenset[str], draft: Draft) -> bool:
    """Make the unit the leader if these words are a leader's title, and the list names no leader."""
    if catalogue.leader and catalogue.titles_lead and len(words) == 1 and words[0].key in titles:
        draft.traits.values[catalogue.leader.key] = True
        return True
    return False


def _less_lead_in(catalogue: Catalogue, part: list[Word], draft: Draft) -> list[Word]:
    """Take off “I am bringing”, “led by” or a picture, where a count or an article ends it."""
    if part and part[0].kind == "sign" and _took_title(catalogue, part[:1], LEADER_TITLES, draft):
        part = part[1:]
    keys = [word.key for word in part]
    if ("led", "by") in pairwise(keys) and not catalogue.kinds.among(part) and HEDGES.isdisjoint(keys):
        if catalogue.leader:
            draft.traits.values[catalogue.leader.key] = True
        return part[keys.index("by") + 1 :]
    end = 0
    for at, word in enumerate(part):
        if word.kind == "number" or word.key in HEDGES | {"#", "@"} or catalogue.kinds.at(part, at):
            break
        if (at == end and (word.kind == "sign" or word.key in _LEAD_INS)) or (word.text in BRINGING and at):
            end = at + 1
    keys = keys[:end]
    said = [word for word in part[:end] if word.kind == "word"]
    is_talk = any(word.text.islower() for word in said[1:]) or all(word.text.islower() for word in said)
    if is_number(part, end) and (is_talk or len(said) == 1):
        return part[end:]
    ends = end == len(part) or {"a", "an", *BRINGING}.intersection(keys[-1:])
    return part[end:] if is_talk and ends and (said or end == len(part)) else part


def _less_count(part: list[Word], traits: Traits, plural_kind: bool, touches: bool) -> list[Word]:
    """Take a leading count or article off the words."""
    if key_at(part, 0) == "x" and is_number(part, 1) and (part[0].text != "X" or len(part) == 2):
        traits.set_count(part[1].number, "first")
        return part[2:]
    if len(part) == 2 and part[0].text == "A" and part[1].text.istitle() and part[1].key in FORMATIONS:
        return part
    if (key_at(part, 0) in ("a", "an") and (touches or len(part) > 1)) or (
        key_at(part, 0) == "one" and key_at(part, 2) == "of" and is_number(part, 3)
    ):
        part = part[1:]
    elif is_number(part, 0):
        return _less_leading_number(part, traits, plural_kind, touches)
    if key_at(part, 0) in PIECES | BODIES and key_at(part, 1) == "of" and (touches or is_number(part, 2)):
        if not is_number(part, 2):
            traits.set_count(1)
            return part[2:]
        return _less_leading_number(part[2:], traits, plural_kind, touches)
    return part


def _less_leading_number(part: list[Word], traits: Traits, plural_kind: bool, touches: bool) -> list[Word]:
    first, rest = part[0], part[1:]
    found = traits.known.at(rest, 0)
    labels_it = found and isinstance(found.meanings[0].field, Number) and not is_number(rest, found.end)
    if first.text.startswith("00") or key_at(rest, 0) in POINT_WORDS:
        return part
    if found and labels_it and len(rest[0].key) > 1 and traits.read_all(part[: found.end + 1]):
        return rest[found.end :]
    times = key_at(rest, 0) in ("x", "*") and (len(rest) == 1 or rest[1].start > rest[0].end)
    if rest and not times and rest[0].start == first.end:
        return part  # 23rd
    spelled = first.key.isalpha() and first.text.istitle()
    if spelled and rest and not (times or touches or plural_kind or any(map(is_plural, rest))):
        if first.number == 1:
            return part
        raise NotUnderstood(f"is {first.text} a count? Write “{first.number} x”, or put the name in quotes")
    rest = rest[times:]
    if key_at(rest, 0) in PIECES | BODIES and key_at(rest, 1) == "of" and (touches or len(rest) > 2):
        traits.set_count(first.number)
        return rest[2:]
    traits.set_count(first.number, "first" if times else "loosely")
    return rest


def _less_numbers(part: list[Word], traits: Traits, exact: bool) -> list[Word]:
    """Take a count or a cost off either end of a name."""
    for piece, rest in ((part[-2:], part[:-2]), (part[:2], part[2:])):
        kinds = [word.key if word.kind != "number" else "#" for word in piece]
        ours = kinds == ["x", "#"] and piece[-1] is part[-1]
        theirs = kinds == ["#", "x"] or (kinds[:1] == ["#"] and kinds[-1] in POINT_WORDS)
        if rest and (ours or (theirs and not exact)):
            traits.read(piece)
            return _less_numbers(rest, traits, exact)
    return part


def _hides_unit(catalogue: Catalogue, name: list[Word], touches: bool) -> bool:
    """Whether a would-be name may be another unit, which reading it as a name would lose."""
    for at, word in enumerate(name):
        if found := catalogue.kinds.at(name, at):
            traits = Traits(catalogue.form(found.meanings[0])[1])
            traits.read(name[found.end :])
            if traits.values or (touches and traits.loose):
                return True
        if touches and word is name[-1] and word.key in ("no", "not", "or", "without"):
            return True
        if word.key in ("and", "plus") or (word.key in JOINS and word is name[-1]):
            return True
    return False


def _is_name(draft: Draft) -> str:
    return f"is {quoted(draft.name)} a name? If so, put it in quotes"


def _weigh_run_on(catalogue: Catalogue, name: list[Word], draft: Draft) -> None:
    """Words straight before a kind may name it, “Korga Warrior M5”, or describe it: “Heavy Infantry”."""
    traits = draft.traits
    options = [each for each in traits.known.names if traits.known.whole(each)[0].option]
    meaningful = {stem(word.key) for option in options for word in words_of(option)} - FILLERS
    meaningful |= set(map(stem, QUALITIES)) if options else set()
    groups = {stem(word.key) for option in catalogue.options for word in words_of(option.group)}
    keys = {stem(word.key) for word in name}
    question, lower = _is_name(draft), sum(word.text.islower() for word in name)
    if catalogue.kinds.among(name) and options:
        draft.doubt(Trust.NEEDS_ASKING, question)
    elif lower > 2 or keys & meaningful or slip(name[-1].text, options):
        draft.doubt(Trust.NEEDS_PROOF, question)
    if not (traits.values or traits.loose or catalogue.required):
        if catalogue.exact or not (keys <= groups or (traits.count and not lower)):
            draft.doubt(Trust.NEEDS_PROOF, question)
        draft.name = f"{draft.name} {draft.kind}"


def _weigh_name(catalogue: Catalogue, name: list[Word], draft: Draft, run_on: bool) -> None:
    """A name accounts for any words, so here we doubt one whose words may mean something."""
    traits, question = draft.traits, _is_name(draft)
    if catalogue.exact or name[0].kind == "quote":
        return
    keys = {word.key for word in name}
    in_a_sentence = {word.key for word in name if not word.text.istitle() or len(name) == 1 or run_on}
    is_sentence = name[0].text.istitle() and sum(word.text.islower() for word in name) > 3
    if is_sentence or in_a_sentence & (HEDGES | PERSONAL - {"i"}):
        draft.doubt(Trust.NEEDS_ASKING, question)
    if keys & {">", "→"} and catalogue.kinds.among(name):
        draft.doubt(Trust.NEEDS_ASKING, question)
    for at, word in enumerate(name):
        attached = re.fullmatch(r"st|nd|rd|th", key_at(name, at + 1)) or (
            at and name[at - 1].end == word.start
        )
        after_plural = at and is_plural(name[at - 1])
        if word.kind == "number" and not attached and (after_plural or (run_on and traits.count is None)):
            draft.doubt(Trust.NEEDS_PROOF, f"is the {word.text} a count? If so, start the line with it")
