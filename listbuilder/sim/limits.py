"""What a tool may change in a list."""

from collections import Counter
from dataclasses import dataclass

from listbuilder.core.force import Force
from listbuilder.core.forms import Field, Flag
from listbuilder.core.roster import Roster, Unit
from listbuilder.sim.stock import Stock, model_of


@dataclass(frozen=True)
class Limits:
    """Besides the rules and the locks: the same miniatures, the same leaders, or only those in a stock."""

    same_models: bool = False
    same_leader: bool = False
    stock: Stock | None = None

    def allow(self, force: Force, roster: Roster) -> bool:
        """Whether the force's list may become this one. One that is illegal may stay so, but get no worse."""
        after = force.with_roster(roster)
        if any(unit.locked and unit not in roster.units for unit in force.roster.units):
            return False
        if self.same_models and _models(after) != _models(force):
            return False
        if self.same_leader and _leaders(after) != _leaders(force):
            return False
        if self.stock and not self.stock.covers(roster):
            return False
        broken = {check.rule for check in force.verdict.problems}
        over = max(force.verdict.points - force.verdict.limit, 0)
        return after.verdict.points - after.verdict.limit <= over and all(
            check.rule in broken for check in after.verdict.problems
        )

    def open_fields(self, force: Force, unit: Unit) -> list[Field]:
        """The unit's fields that are worth trying other values of. Its kind is not among them."""
        fixed = force.advice.modelled if self.same_models or self.stock else ()
        return [
            field
            for field in force.lists.unit_form(force.roster, unit)[1:]
            if field.key not in fixed and not (isinstance(field, Flag) and field.exclusive)
        ]


def _models(force: Force) -> Counter[str]:
    counts: Counter[str] = Counter()
    for unit in force.roster.units:
        counts[model_of(force, unit)] += unit.count
    return counts


def _leaders(force: Force) -> Counter[tuple[str, str]]:
    leaders = filter(force.advice.leads, force.roster.units)
    return Counter((unit.name, force.kind(unit)) for unit in leaders for _ in range(unit.count))
