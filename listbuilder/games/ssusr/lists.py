"""Building a warband: the classes on offer, a fighter's form, and the Might that it can have."""

from collections.abc import Sequence
from heapq import nlargest

from listbuilder.core.forms import Field, Flag, Number, Option, PickOne
from listbuilder.core.game import Lists
from listbuilder.core.roster import Roster, Unit
from listbuilder.core.verdict import Verdict
from listbuilder.games.ssusr.checks import judge
from listbuilder.games.ssusr.data import MOST_MIGHT, TIERS, SsusrData, leads, might_of

_USUAL_FIGHTERS = 5


class SsusrLists(Lists[SsusrData]):
    """A fighter is a class, a Might and perhaps the lead."""

    columns = ("might", "leader")
    summary_title = "Legal range"

    def catalogue(self, roster: Roster) -> Sequence[Option]:
        classes = sorted(self.data.classes.items(), key=lambda item: TIERS.index(item[1].tier))
        return [
            Option(name, kind.summary, self.rules.origin("classes", name, "tier"), kind.emblem, kind.tier)
            for name, kind in classes
        ]

    def new_unit(self, roster: Roster, kind: str) -> Unit:
        """A fighter at an even share of the points, or the nearest Might to that which is legal."""
        limit = self.rules.limit(roster)
        left = limit - sum(might_of(unit) * unit.count for unit in roster.units)
        still_needed = max(self.data.lists.min_fighters - sum(unit.count for unit in roster.units) - 1, 0)
        usual = min(max(min(limit // _USUAL_FIGHTERS, left - still_needed), 1), MOST_MIGHT)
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
            return "No Might fits"
        return f"Might {legal[0]} only" if len(legal) == 1 else f"Might {legal[0]} to {legal[-1]}"

    def with_kind(self, roster: Roster, unit: Unit, kind: str) -> Unit:
        return unit.with_values({"class": kind})

    def legal_might(self, others: Roster, count: int) -> range:
        """The Might that `count` more fighters can have within the points and the doubling rule."""
        rows = [(might_of(unit), unit.count) for unit in others.units]
        mights = [might for might, copies in nlargest(2, rows) for _ in range(min(copies, 2))]
        left = self.rules.limit(others) - sum(might * copies for might, copies in rows)
        low, high = 1, min(left // count, MOST_MIGHT)
        if self.data.lists.might_doubling and mights:
            if len(mights) == 1 or mights[0] >= 2 * mights[1]:
                low = mights[0] // 2 + 1
            if count == 1:
                high = min(high, 2 * mights[0] - 1)
        return range(low, high + 1)
