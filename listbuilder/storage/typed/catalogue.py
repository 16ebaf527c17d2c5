"""The names that a game knows, and what a line that misses them was probably meant to be."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from difflib import get_close_matches
from functools import cached_property
from typing import Any

from pydantic import ValidationError

from listbuilder.core.errors import ListbuilderError
from listbuilder.core.force import Force
from listbuilder.core.forms import Field, Flag
from listbuilder.core.roster import Unit, Values
from listbuilder.storage.findings import explained
from listbuilder.storage.list_file import read_unit_data
from listbuilder.storage.spelling import plain, required_keys
from listbuilder.storage.typed.traits import (
    Meaning,
    NotUnderstood,
    Traits,
    loose_vocabulary,
    slip,
    vocabulary,
)
from listbuilder.storage.typed.vocabulary import FILLERS, PERSONAL, SMALL_TALK
from listbuilder.storage.typed.words import Phrases, Word, segments, words_of
from listbuilder.storage.yaml_text import YamlFile


class Catalogue:
    """A list's kinds of unit and their forms, as names to look for.

    An `exact` one is for what we wrote ourselves, in which nothing is shortened and nothing has two readings.
    With `titles_lead`, a word such as General marks the leader.
    """

    def __init__(self, force: Force, exact: bool = False, titles_lead: bool = False) -> None:
        self.exact, self.titles_lead = exact, titles_lead
        self.force = force.with_roster(replace(force.roster, units=()))
        self.options = force.lists.catalogue(self.force.roster)
        self.kinds = Phrases((name, o.value) for o in self.options for name in {o.value: 0, o.title: 0})
        self.required = required_keys(force.game.unit_model) - {force.game.kind_key}
        self._forms: dict[str, tuple[Sequence[Field], Phrases[Meaning]]] = {}

    def form(self, kind: str) -> tuple[Sequence[Field], Phrases[Meaning]]:
        """A kind's fields besides the kind itself, and their names."""
        if kind not in self._forms:
            lists, roster = self.force.lists, self.force.roster
            fields = lists.unit_form(roster, lists.new_unit(roster, kind))[1:]
            known = (
                vocabulary(fields) if self.exact else loose_vocabulary(fields, self.kinds, self.titles_lead)
            )
            self._forms[kind] = fields, known
        return self._forms[kind]

    @cached_property
    def leader(self) -> Flag | None:
        """The flag that only one unit of a list can have."""
        fields = self.form(self.options[0].value)[0]
        return next((field for field in fields if isinstance(field, Flag) and field.exclusive), None)

    @cached_property
    def short_kinds(self) -> Phrases[str]:
        """Kinds by a first or last word that no other has, such as Thralls."""
        names = [option.value for option in self.options]
        uses = Counter(word for name in names for word in name.split())
        ends = ((word, name) for name in names for word in {name.split()[0], name.split()[-1]} - {name})
        return Phrases((word, name) for word, name in ends if uses[word] == 1)

    def unit_of(self, data: Values) -> Unit:
        """The unit with these keys of a list file."""
        try:
            return read_unit_data(YamlFile(data), self.force, data)
        except ValidationError as error:
            raise NotUnderstood(explained(error)) from error
        except ListbuilderError as error:
            raise NotUnderstood(error.cause) from error

    def names_kind(self, text: str) -> bool:
        """Whether a kind of unit is named anywhere in a line."""
        return self.kinds.among(words_of(text[:500]))

    def nearly_kind(self, text: str) -> bool:
        """Whether all of a text is a kind's name, cut short or mistyped."""
        names = [plain(name) for name in self.kinds.names]
        return bool(self.short_kinds.whole(text[:60]) or get_close_matches(plain(text[:60]), names, 1, 0.82))

    def mentions_game(self, text: str) -> bool:
        """Whether a line has the name of a kind or an option, or something like a kind's."""
        words = words_of(text[:500])
        if self.kinds.among(words) or any(len(w.key) > 4 and self.nearly_kind(w.text) for w in words[:30]):
            return True
        found = (self.form(o.value)[1].at(words, at) for o in self.options for at in range(len(words)))
        return any(each and each.meanings[0].option and not each.meanings[0].short for each in found)

    def is_option(self, text: str) -> bool:
        """Whether all of a text is the name of an option, such as a weapon."""
        return any(m.option for o in self.options for m in self.form(o.value)[1].whole(text[:60]))

    def looks_like_unit(self, text: str) -> bool:
        """Whether a line that cannot be read was meant as a unit, and so is no title or heading."""
        words = words_of(text[:500])
        if (
            len(words) > 1
            and words[0].kind == "number"
            and (words[1].key == "x" or words[1].start > words[0].end)
            and (words[1].key == "x" or self.near_miss(text, words))
        ):
            return True
        if self.nearly_kind(text):
            return True
        parts = segments(words)
        for part in parts:
            phrase = text[part[0].start : part[-1].end]
            if phrase.isdecimal() and len(phrase) < 3 and f"({phrase})" not in text:
                return True
            if len(parts) > 1 and (self.kinds.whole(phrase) or slip(phrase, self.kinds.names)):
                return True
        for option in self.options:
            traits = Traits(self.form(option.value)[1])
            try:
                traits.read(words)
            except NotUnderstood:
                return True
            if traits.values and any(word.key == "with" or word.kind == "mark" for word in words):
                return True
            if self.required & traits.values.keys():
                return True
        return any(
            (found := self.kinds.at(words, at)) and any(w.kind == "number" for w in words[found.end :][:1])
            for at in range(len(words))
        )

    def near_miss(self, text: str, words: list[Word]) -> NotUnderstood | None:
        """The likeliest slip of the pen in a line."""
        kinds = [found.meanings[0] for at in range(len(words)) if (found := self.kinds.at(words, at))]
        tables: list[Phrases[Any]] = [self.kinds, *(self.form(kind)[1] for kind in dict.fromkeys(kinds))]
        known = {
            index
            for table in tables
            for at in range(len(words))
            if (found := table.at(words, at))
            for index in range(at, found.end)
        }
        names = [name for table in tables for name in table.names if len(name) > 2 and not name.islower()]
        # The later word is the likelier slip, since names come first and can be anything.
        usual = FILLERS | PERSONAL | SMALL_TALK
        odd = [
            at for at, w in enumerate(words) if at not in known and w.kind == "word" and w.key not in usual
        ]
        for word in [] if kinds else reversed(words):
            if meant := self.short_kinds.whole(word.text):
                return NotUnderstood(f"{word.text}: did you mean {meant[0]}?", word.text, meant[0])
        for at in [at for at in reversed(odd) if len(words[at].key) > 2][:12]:
            spans = [
                (a, b)
                for a in range(max(at - 2, 0), at + 1)
                for b in range(at + 1, min(a + 3, len(words)) + 1)
            ]
            for start, end in sorted(spans, key=lambda span: span[0] - span[1]):
                if all(w.kind == "word" and w.key not in FILLERS for w in words[start:end]):
                    typed = text[words[start].start : words[end - 1].end]
                    fitting = [name for name in names if len(name.split()) >= end - start]
                    if near := slip(typed, fitting):
                        return near
        return None
