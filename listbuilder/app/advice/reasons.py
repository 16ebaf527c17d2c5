"""Why a change to a list helps, from what the miniatures did in battles before it and after."""

from dataclasses import dataclass

from listbuilder.app.advice.differences import Change
from listbuilder.core.force import Force
from listbuilder.core.roster import Unit
from listbuilder.core.words import counted, percent
from listbuilder.sim.batches import Tally

Fought = tuple[Force, Tally]
"""A list, and battles whose rows are its miniatures."""

_MORE_KILLS = 0.1
_MORE_SURVIVAL = 0.06


@dataclass(frozen=True)
class _Record:
    """An average battle of one of a row's miniatures. `usual` is the survival of all the list's."""

    kills: float
    survival: float
    usual: float


def reason_for(change: Change, before: Fought, after: Fought) -> str:
    """A sentence on what the change frees or buys."""
    old, new = _record(change.before, before), _record(change.after, after)
    cost, each = before[0].lists.cost, "each " if change.count > 1 else ""
    points = change.count * sum(sign * cost(u) for sign, u in ((-1, change.before), (1, change.after)) if u)
    if change.before and not old and before[1].kills:
        return "It could not stay as it was in a legal list."
    if old and new:
        return _changed(old, new, points, each, _is_leader_change(change, before[0]))
    if old:
        return f"Frees {counted(-points, 'point')}: {each}made {_kills(old)} and survived {_lives(old)}."
    if new:
        return f"For {counted(points, 'point')}, {each}makes {_kills(new)} and survives {_lives(new)}."
    return f"Frees {counted(-points, 'point')}." if points < 0 else "It goes with the other changes."


def _changed(old: _Record, new: _Record, points: int, each: str, leader: bool) -> str:
    gains = []
    if new.kills - old.kills >= _MORE_KILLS:
        gains.append(f"makes {_kills(new)}, up from {old.kills:.1f}")
    # Everyone survives more in a list that wins more, which is no reason for this change.
    if new.survival - old.survival >= _MORE_SURVIVAL + max(new.usual - old.usual, 0):
        gains.append(f"survives {_lives(new)}, up from {percent(old.survival)}")
    if points < 0:
        if old.kills - new.kills >= _MORE_KILLS:
            return f"Frees {counted(-points, 'point')}: {each}makes {_kills(new)}, down from {old.kills:.1f}."
        return f"Frees {counted(-points, 'point')}, and {each}{(gains or ['kills as many as before'])[0]}."
    price = f"For {counted(points, 'more point')}" if points else "For the same points"
    if gains:
        return f"{price}, {each}{', and '.join(gains)}."
    if leader:
        return f"The lead passes to another. This one survives {_lives(new)}."
    return f"{price}, no gain of its own shows: it helps the others, or does little."


def _is_leader_change(change: Change, force: Force) -> bool:
    units = (change.before, change.after)
    return len({force.advice.leads(unit) for unit in units if unit}) > 1


def _record(unit: Unit | None, fought: Fought) -> _Record | None:
    force, tally = fought
    places = [
        miniature.number - 1
        for miniature in force.miniatures
        if unit and (miniature.unit.name, miniature.unit.values) == (unit.name, unit.values)
    ]
    if not (places and tally.kills):
        return None
    kills, lives = (sum(row[place] for place in places) for row in (tally.kills, tally.survived))
    usual = sum(tally.survived) / len(tally.survived) / tally.battles
    return _Record(kills / len(places) / tally.battles, lives / len(places) / tally.battles, usual)


def _kills(record: _Record) -> str:
    return f"{record.kills:.1f} kills a battle"


def _lives(record: _Record) -> str:
    return f"{percent(record.survival)} of battles"
