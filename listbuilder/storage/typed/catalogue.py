"""The names that a game knows, and what a line that misses them was probably meant to be."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from listbuilder.core.force import Force
from listbuilder.core.forms import Field
from listbuilder.storage.spelling import required_keys
from listbuilder.storage.typed.traits import FILLERS, Meaning, NotUnderstood, Traits, slip, vocabulary
from listbuilder.storage.typed.words import Phrases, Word, segments, words_of


class Catalogue:
    """A list's kinds of unit and their forms, as names to look for."""

    def __init__(self, force: Force) -> None:
        self.force = force.with_roster(replace(force.roster, units=()))
        self.options = force.lists.catalogue(self.force.roster)
        self.kinds = Phrases((name, o.value) for o in self.options for name in {o.value: 0, o.title: 0})
        self.required = required_keys(force.game.unit_model)
        self._forms: dict[str, tuple[Sequence[Field], Phrases[Meaning]]] = {}

    def form(self, kind: str) -> tuple[Sequence[Field], Phrases[Meaning]]:
        """A kind's fields besides the kind itself, and their names."""
        if kind not in self._forms:
            lists, roster = self.force.lists, self.force.roster
            fields = lists.unit_form(roster, lists.new_unit(roster, kind))[1:]
            self._forms[kind] = fields, vocabulary(fields)
        return self._forms[kind]

    def names_kind(self, text: str) -> bool:
        """Whether a kind of unit is named anywhere in a line."""
        words = words_of(text[:500])
        return any(self.kinds.at(words, at) for at in range(len(words)))

    def looks_like_unit(self, text: str) -> bool:
        """Whether a line that cannot be read was meant as a unit, and so is no title or heading."""
        words = words_of(text[:500])
        if (
            len(words) > 2
            and words[0].kind == "number"
            and (words[1].key == "x" or words[1].start > words[0].end)
            and (words[1].key == "x" or self.near_miss(text, words))
        ):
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
        if not kinds:
            tables.append(self.form(self.options[0].value)[1])
        known = {
            index
            for table in tables
            for at in range(len(words))
            if (found := table.at(words, at))
            for index in range(at, found.end)
        }
        names = [name for table in tables for name in table.names if len(name) > 2]
        # The later word is the likelier slip, since names come first and can be anything.
        odd = [
            at for at, w in enumerate(words) if at not in known and w.kind == "word" and w.key not in FILLERS
        ]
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
