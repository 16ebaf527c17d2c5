"""Mending one broken rule, or all of them."""

from collections.abc import Collection, Iterator
from itertools import chain, islice

from listbuilder.app.advice.bulk_edits import fewest_removed
from listbuilder.app.advice.changes import changes, which_row
from listbuilder.app.advice.form_edits import POINTS, Edit, broken, is_large, may_become, size, sorts_of_edit
from listbuilder.app.advice.form_edits import keeps_locks as keeps_locks
from listbuilder.app.advice.mending import Mending, Watch, unwatched
from listbuilder.core.errors import ListbuilderError
from listbuilder.core.force import Force
from listbuilder.core.game import Fix
from listbuilder.core.roster import Roster
from listbuilder.core.verdict import Check
from listbuilder.core.words import listed

MOST_FIXES = 3


def fixes(force: Force, check: Check, watch: Watch = unwatched) -> list[Fix]:
    """Up to three small edits, each of which mends this rule and breaks no other.

    Where the rule's message says to remove something, one of them does.
    """
    if check.passed:
        return []
    others = broken(force) - {check.rule}
    found: list[Fix] = []
    covered: set[object] = set()
    for edit in _edits(force, check, watch):
        if edit.topic in covered or any(
            fix.roster == edit.roster or fix.label == edit.label for fix in found
        ):
            continue
        if broken(force.with_roster(edit.roster)) <= others:
            found.append(Fix(edit.label, edit.roster))
            covered |= {edit.topic, *_touched(force.roster, edit.roster)}
            if len(found) == MOST_FIXES:
                break
    found = [Fix(fix.label + which_row(force, fix.roster), fix.roster) for fix in found]
    removes = any(size(fix.roster) < size(force.roster) for fix in found)
    if check.units and "remove" in check.message and not removes and (fix := _removal(force, check, watch)):
        found[MOST_FIXES - 1 :] = [fix]
    if not (found or is_large(force)) and (mended := Mending(force, others, watch).result()):
        return [_described(force, mended)]  # No one edit is enough.
    return found


def make_legal(force: Force, watch: Watch = unwatched) -> Fix:
    """The legal list that keeps the most of this one, labelled with all that changed."""
    if force.verdict.legal:
        return Fix("Already legal: nothing changed", force.roster)
    roster = force.advice.nearest_legal(force.roster)
    if roster is None or not (may_become(force.roster, roster) and force.with_roster(roster).verdict.legal):
        roster = Mending(force, (), watch).result()
    if roster is None:
        titles = listed(f"“{check.title}”" for check in force.verdict.problems)
        locked = any(unit.locked for unit in force.roster.units)
        raise ListbuilderError(
            f"No way was found to meet {titles} along with the other rules"
            + (f" while keeping what is locked: unlock a {force.words.unit}," if locked else ":")
            + " raise the points limit, or ease the house rules."
        )
    return _described(force, roster)


def fair_share(force: Force, newcomers: Collection[int]) -> Fix | None:
    """The points shared out again, if these rows came too late for their part and no rule then breaks."""
    fix = force.advice.share_out(force.roster, newcomers)
    if fix is None or not may_become(force.roster, fix.roster):
        return None
    before = {unit.id: force.lists.cost(unit) for unit in force.roster.units if unit.id in newcomers}
    gain = any(force.lists.cost(u) > before[u.id] for u in fix.roster.units if u.id in before)
    fair = (gain or POINTS in broken(force)) and broken(force.with_roster(fix.roster)) <= broken(force)
    return fix if fair else None


def _edits(force: Force, check: Check, watch: Watch) -> Iterator[Edit]:
    for edit in chain.from_iterable(sort() for sort in sorts_of_edit(force, check)):
        watch(0)
        if may_become(force.roster, edit.roster):
            yield edit


def _removal(force: Force, check: Check, watch: Watch) -> Fix | None:
    """The smallest removal that mends a rule, with whatever more it takes to break no other."""
    others = broken(force) - {check.rule}
    fewer = (edit for edit in _edits(force, check, watch) if size(edit.roster) < size(force.roster))
    trials = chain((force.with_roster(edit.roster) for edit in fewer), fewest_removed(force, check))
    mending = []
    for after in trials:
        if broken(after) <= others:
            return _described(force, after.roster)
        if check.rule not in broken(after):
            mending.append(after)
    for after in islice(mending, 0 if is_large(force) else MOST_FIXES):
        mended = Mending(after, others, watch).result()
        if mended and size(mended) < size(force.roster):
            return _described(force, mended)
    return None


def _touched(before: Roster, after: Roster) -> Iterator[tuple[int, str]]:
    """The fields that an edit changes, as the topics of the edits that would say the same again."""
    old = {unit.id: unit.values for unit in before.units}
    for unit in after.units:
        yield from (
            (unit.id, key) for key, value in unit.values.items() if old.get(unit.id, {}).get(key) != value
        )


def _described(force: Force, roster: Roster) -> Fix:
    return Fix("; ".join(changes(force, roster)) or "Tidy the list", roster)
