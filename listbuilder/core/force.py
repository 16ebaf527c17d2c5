"""A list together with its game and its rules: what shared code passes around."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import groupby
from typing import Any

from listbuilder.core.bans import stray_bans
from listbuilder.core.card import Card
from listbuilder.core.content import Text
from listbuilder.core.emblem_words import suggested
from listbuilder.core.emblems import is_emblem
from listbuilder.core.forms import Flag, filled, picked
from listbuilder.core.game import Advice, Game, Lists, Paper, Play
from listbuilder.core.origin import Origin
from listbuilder.core.roster import Miniature, Roster, Unit, Values, miniatures
from listbuilder.core.rules import Rules
from listbuilder.core.schema import Fields, Words
from listbuilder.core.verdict import Check, Fault, Verdict, faultless
from listbuilder.core.words import counted, listed

NO_TWO_ALIKE = "no-two-alike"


@dataclass(frozen=True)
class Force:
    """A roster, ready to be checked, printed or played."""

    game: Game[Any]
    rules: Rules[Any]
    roster: Roster

    def with_roster(self, roster: Roster) -> "Force":
        """Another list under the same rules."""
        return replace(self, roster=roster)

    @property
    def words(self) -> Words:
        """What the game calls things."""
        return self.rules.book.words

    @property
    def name(self) -> str:
        """The list's name, or a stand-in."""
        return self.roster.name.strip() or f"Unnamed {self.words.force}"

    @cached_property
    def lists(self) -> Lists[Any]:
        """The game's building and checking."""
        return self.game.lists(self.rules)

    @cached_property
    def paper(self) -> Paper[Any]:
        """The game's printed content."""
        return self.game.paper(self.rules)

    @cached_property
    def play(self) -> Play[Any]:
        """The game's odds and battles."""
        return self.game.play(self.rules)

    @cached_property
    def advice(self) -> Advice[Any]:
        """The game's ways to mend and grow a list."""
        return self.game.advice(self.rules)

    @cached_property
    def miniatures(self) -> list[Miniature]:
        """Every miniature, named and numbered."""
        return miniatures(self.roster, self.game.kind_key)

    @cached_property
    def verdict(self) -> Verdict:
        """The game's checks, with bans and unknown fields added."""
        verdict = self.lists.judge(self.roster)
        bans = (self._ban_check(),) if self.rules.data.banned else ()
        alike = (self._alike_check(),) if self.rules.data.no_two_alike else ()
        return replace(
            verdict, checks=verdict.checks + bans + alike, warnings=(*verdict.warnings, *self.unknown())
        )

    def kind(self, unit: Unit) -> str:
        """The unit's class or type."""
        return str(unit.values.get(self.game.kind_key, ""))

    def emblem(self, unit: Unit) -> str:
        """The emblem that the player picked; else the one that the unit's name suggests; else its kind's."""
        if is_emblem(unit.emblem):
            return unit.emblem
        kind = self.kind(unit).casefold()
        by_name = suggested(unit.name) if unit.name.strip().casefold() != kind else ""
        return by_name or self._emblems.get(kind, "help-circle-outline")

    @property
    def own_emblem(self) -> str:
        """The emblem of the whole force: picked, else suggested by its name, else the game's."""
        if is_emblem(self.roster.emblem):
            return self.roster.emblem
        return suggested(self.roster.name) or self.rules.book.emblem

    @cached_property
    def _emblems(self) -> dict[str, str]:
        return {option.value.casefold(): option.emblem for option in self.lists.catalogue(self.roster)}

    def unit_name(self, unit: Unit) -> str:
        """The unit's name, or its kind if it has none."""
        return unit.name.strip() or self.kind(unit)

    def card(self, miniature: Miniature) -> Card:
        """A miniature's card, with its name, number and emblem, and the player's notes."""
        unit = miniature.unit
        card = self.paper.unit_card(self.roster, unit)
        if career := unit.career:
            record = [counted(career.games, "game"), counted(career.kills, "kill")]
            record += [f"{career.experience} experience"] if career.experience else []
            card = replace(card, rules=(*card.rules, Text("Record", f"{', '.join(record)}.")))
        return replace(
            card.without_marks(),
            title=miniature.title,
            emblem=self.emblem(unit),
            notes=unit.notes,
            miniature=miniature,
            numbers=(miniature.number,),
        )

    def profile(self, unit: Unit) -> str:
        """What two units share if they are alike, whatever they are called and whichever leads."""
        fields = self.lists.unit_form(self.roster, unit)
        values = filled(
            [field for field in fields if not (isinstance(field, Flag) and field.exclusive)], unit.values
        )
        return repr([sorted(map(repr, v)) if isinstance(v, list | tuple) else v for v in values.values()])

    def _alike_check(self) -> Check:
        groups: dict[str, list[Miniature]] = {}
        for unit, copies in groupby(self.miniatures, lambda miniature: miniature.unit.id):
            groups.setdefault(self.profile(self.roster.unit(unit)), []).extend(copies)
        faults = [
            Fault(
                f"{counted(len(group), self.words.unit)} are alike "
                f"({listed(dict.fromkeys(m.title for m in group))}): change or remove {len(group) - 1}.",
                tuple(miniature.unit.id for miniature in group),
            )
            for group in groups.values()
            if len(group) > 1
        ]
        return faultless(
            NO_TWO_ALIKE, "No two alike", faults, f"Every {self.words.unit} differs.", Origin.HOUSE
        )

    def _ban_check(self) -> Check:
        uses = [
            (unit, name)
            for unit in self.roster.units
            for name in dict.fromkeys(picked(self.lists.unit_form(self.roster, unit), unit.values))
            if self.rules.data.bans(name)
        ]
        found = [f"{name} ({self.unit_name(unit)})" for unit, name in uses]
        labels = self.rules.data.bannable_beyond_units()
        for name in picked(self.lists.list_form(self.roster), self.roster.values):
            if name in labels and self.rules.data.bans(name):
                found.append(f"{name} ({labels[name].lower()})")
        if found:
            message = f"The house rules ban {listed(found)}: choose something else."
        else:
            working = [name for name in self.rules.data.banned if name not in self.stray_bans]
            message = f"No {listed(working, 'or')}." if working else "No ban has any effect."
        units = tuple(dict.fromkeys(unit.id for unit, _ in uses))
        return Check("banned", "Nothing banned", not found, message, Origin.HOUSE, units)

    @property
    def stray_bans(self) -> Mapping[str, str]:
        """Each ban that names nothing, with a sentence that says so."""
        return stray_bans(self.game, self.rules)

    def unknown(self) -> Iterator[str]:
        """A sentence for each ban and each field that the game does not know."""
        yield from self.stray_bans.values()
        owners = [("The list", self.game.list_model, self.roster.values)]
        owners += [(self.unit_name(unit), self.game.unit_model, unit.values) for unit in self.roster.units]
        for owner, model, values in owners:
            for key in _unknown_keys(model, values):
                yield f"{owner} has an unknown field, “{key}”. It is kept, and has no effect."


def _unknown_keys(model: type[Fields], values: Values) -> list[str]:
    known = {field.alias or name for name, field in model.model_fields.items()}
    return [key for key in values if key not in known]
