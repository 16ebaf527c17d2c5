"""A name accounts for any words. These are the ways in which it may also say how many, or what they have."""

import re
from contextlib import suppress

from listbuilder.storage.findings import quoted
from listbuilder.storage.typed.catalogue import Catalogue
from listbuilder.storage.typed.numbers import Draft
from listbuilder.storage.typed.readings import Trust
from listbuilder.storage.typed.traits import NotUnderstood, Traits
from listbuilder.storage.typed.vocabulary import BODIES, FILLERS, FORMATIONS
from listbuilder.storage.typed.words import Word, words_of

_MANY = 20
_EACH = re.compile(r"\b(?:each|both|apiece)\b")
_COST_EACH = re.compile(r"(?<![a-z])\d+ ?(?:pts?|points?)?\.? (?:each|apiece)", re.I)
_SEVERAL = re.compile(r"(?:\w\w ?[/&+] ?|\w (?:and|&) )(?=[A-Z\d])")
_RANGE = re.compile(r"\w+s #?(?:[A-Z]|\d+) ?(?:-|–|to) ?(?:[A-Z]|\d+)")


def doubt_name(catalogue: Catalogue, text: str, draft: Draft) -> None:
    """Give the draft the rivals and doubts that its name calls for. One in quotation marks has none."""
    if not draft.name or any(word.kind == "quote" for word in words_of(text)):
        return
    name = words_of(draft.name)
    is_name = f"is {quoted(draft.name)} a name? If so, put it in quotes"
    kinds = catalogue.kinds.whole(draft.name)
    if kinds and draft.kind not in kinds and not catalogue.required:
        draft.doubt(Trust.NEEDS_PROOF, f"{is_name}. If not, give it a line of its own")
    if all(word.key in FILLERS for word in name) and draft.name.islower():
        draft.doubt(Trust.NEEDS_ASKING, is_name)
    _names_several(text, draft)
    _number_is_name(catalogue, text, name, draft)
    _names_option(name, draft)


def _names_several(text: str, draft: Draft) -> None:
    """“Fang & Claw”, “Companies A-D” and “Hunter 1, 2, 3” are more than one."""
    traits, question = draft.traits, f"how many does {quoted(draft.name)} stand for?"
    names = len(_SEVERAL.findall(draft.name)) + 1
    names += draft.name.count(",") if names > 1 else 0
    has_count = traits.count is not None or "count" in draft.details
    says_each = _EACH.search(_COST_EACH.sub("", text))
    if re.match("(?:each|every|both|per) ", draft.name, re.I):
        draft.doubt(Trust.NEEDS_ASKING, f"{question} Write the counts in full")
    elif names > 1 and (says_each or not has_count):
        draft.rival(question).traits.count = names * (traits.count or 1)
    elif not has_count and (
        _RANGE.fullmatch(draft.name)
        or (says_each and not traits.loose)
        or (draft.name[-1].isdecimal() and re.search(rf"{re.escape(draft.name)}, \d+, \d", text))
    ):
        draft.doubt(Trust.NEEDS_ASKING, f"{question} Start the line with a count")


def _number_is_name(catalogue: Catalogue, text: str, name: list[Word], draft: Draft) -> None:
    """“2 Company” and “69 New York” are not two and sixty-nine."""
    count, force = draft.traits.count or 1, catalogue.force
    if count == 1 or draft.plural or f"{count} {draft.name}" not in text:
        return
    cost = force.lists.cost(force.lists.new_unit(force.roster, draft.kind))
    too_many = count > _MANY and cost * count > force.rules.limit(force.roster)
    if name[0].key in FORMATIONS or too_many:
        one = draft.rival(f"is the {count} a count, or part of the name?")
        one.name, one.traits.count = f"{count} {draft.name}", 1


def _names_option(name: list[Word], draft: Draft) -> None:
    """“Veteran line” or “Turn 3 reserves” may describe a unit. “Green Jackets” names one."""
    known = draft.traits.known
    for at in range(len(name)):
        if found := known.at(name, at):
            end = found.end + (found.end < len(name) and name[found.end].kind == "number")
            others = [*name[:at], *name[end:]]
            if not all(word.text.islower() or word.key in BODIES for word in others):
                continue
            said = Traits(known)
            with suppress(NotUnderstood):
                said.read(name[at:end], after_kind=True)
            new = {key: value for key, value in said.values.items() if key not in draft.traits.values}
            if new and not isinstance(found.meanings[0].field.default, bool):
                question = f"is {quoted(draft.name)} only a name?"
                draft.rival(question).traits.values.update(new)
            return
