"""Building a warband: the classes on offer, a fighter's form, and the Might that it can have."""

from collections.abc import Sequence
from heapq import nlargest

from listbuilder.core.content import Text
from listbuilder.core.forms import Field, Flag, Number, Option, PickOne
from listbuilder.core.game import Lists
from listbuilder.core.roster import Roster, Unit
from listbuilder.core.rules import KeyPath
from listbuilder.core.verdict import Verdict
from listbuilder.games.ssusr.archetype_words import archetype_field, in_brief, picked_text
from listbuilder.games.ssusr.archetypes import barred, classes_among, picked, side_rules
from listbuilder.games.ssusr.checks import judge
from listbuilder.games.ssusr.data import MOST_MIGHT, TIERS, SsusrData, archetype_name, leads, might_of

_USUAL_FIGHTERS = 5


class SsusrLists(Lists[SsusrData]):
    """A fighter is a class, a Might and perhaps the lead."""

    columns = ("might", "leader")
    summary_title = "Legal range"

    def catalogue(self, roster: Roster) -> Sequence[Option]:
        classes = sorted(self.data.classes.items(), key=lambda item: TIERS.index(item[1].tier))
        hints = self._archetype_hints(roster)
        return [
            Option(
                name,
                hints.get(name, kind.summary),
                self.rules.origin("classes", name, "tier"),
                kind.emblem,
                kind.tier,
            )
            for name, kind in classes
        ]

    def _archetype_hints(self, roster: Roster) -> dict[str, str]:
        """What stands in for the summary of each class that the archetype bars or singles out."""
        found = picked(self.rules, roster)
        if found is None:
            return {}
        _, archetype = found
        hints = {
            kind: f"Perk · {self.data.classes[kind].summary}"
            for kind in classes_among(self.data, archetype.perk.fighters)
        }
        return hints | dict.fromkeys(barred(self.data, archetype), "Not for this archetype")

    def list_form(self, roster: Roster) -> Sequence[Field]:
        if not (self.data.lists.archetypes or archetype_name(roster)):
            return ()
        return [archetype_field(self.data, "archetype", "Archetype")]

    def own_rules(self, roster: Roster) -> Sequence[Text]:
        text = picked_text(self.rules, roster)
        return [text] if text else []

    def entry_text(self, path: KeyPath) -> str:
        if path[0] != "archetypes":
            return ""
        return f"{path[1]}. {in_brief(self.data, self.data.archetypes[path[1]])}"

    def new_unit(self, roster: Roster, kind: str) -> Unit:
        """A fighter at an even share of the points, or the nearest Might to that which is legal."""
        limit = self.rules.limit(roster)
        left = limit - sum(might_of(unit) * unit.count for unit in roster.units)
        least = side_rules(self.rules, roster).data.lists.min_fighters
        still_needed = max(least - sum(unit.count for unit in roster.units) - 1, 0)
        usual = min(max(min(limit // max(_USUAL_FIGHTERS, least), left - still_needed), 1), MOST_MIGHT)
        legal = self.legal_might(roster, 1) or range(usual, usual + 1)
        values: dict[str, object] = {"class": kind, "might": min(max(usual, legal[0]), legal[-1])}
        if self.data.lists.leader and not any(map(leads, roster.units)):
            values["leader"] = True
        return Unit(kind, values)

    def unit_form(self, roster: Roster, unit: Unit) -> Sequence[Field]:
        fields: list[Field] = [
            PickOne(key="class", label="Class", options=tuple(self.catalogue(roster))),
            Number(key="might", label="Might", low=1, high=MOST_MIGHT, default=1, short="M"),
        ]
        if self.data.lists.leader or leads(unit):
            fields.append(Flag(key="leader", label="Leader", exclusive=True))
        return fields

    def cost(self, unit: Unit) -> int:
        return might_of(unit)

    def judge(self, roster: Roster) -> Verdict:
        return judge(self.rules, roster)

    def summary(self, roster: Roster, unit: Unit) -> str:
        legal = self.legal_might(roster.without(unit.id), unit.count)
        if not legal:
            return ""  # This row alone cannot mend the list, and the checklist says what can.
        return f"Might {legal[0]} only" if len(legal) == 1 else f"Might {legal[0]} to {legal[-1]}"

    def with_kind(self, roster: Roster, unit: Unit, kind: str) -> Unit:
        return unit.with_values({"class": kind})

    def legal_might(self, others: Roster, count: int) -> range:
        """The Might that `count` more fighters can have within the points and the rules on Might."""
        rows = [(might_of(unit), unit.count) for unit in others.units]
        mights = [might for might, copies in nlargest(2, rows) for _ in range(min(copies, 2))]
        left = self.rules.limit(others) - sum(might * copies for might, copies in rows)
        low, high = 1, min(left // count, MOST_MIGHT)
        weak = count + sum(copies for might, copies in rows if might == 1)
        if side_rules(self.rules, others).data.lists.limit_weak and weak > self.data.lists.weak_max:
            low = 2
        if self.data.lists.might_doubling and mights:
            if len(mights) == 1 or mights[0] >= 2 * mights[1]:
                low = max(low, mights[0] // 2 + 1)
            if count == 1:
                high = min(high, 2 * mights[0] - 1)
        return range(low, high + 1)
