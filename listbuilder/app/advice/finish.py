"""Spending a list's remaining points, and making a random force."""

from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from random import Random

from listbuilder.app.advice.fixes import keeps_locks, make_legal
from listbuilder.app.advice.form_edits import option_edits
from listbuilder.app.edits import add_copy
from listbuilder.core.errors import ListbuilderError
from listbuilder.core.force import Force
from listbuilder.core.forms import PickOne
from listbuilder.core.roster import Roster, Unit, Values
from listbuilder.sim.stock import Stock
from listbuilder.tabletop.matchup import BOTS

_MISSES = 30
_MOST_ROWS = 100
_MOST_UPGRADES = 30
_STOCK_TRIES = 8
_SQUAD = 4
_FULL = 0.98
_BYNAMES = ("Ashen", "Crimson", "Forlorn", "Gilded", "Grim", "Hollow", "Iron", "Midnight", "Ragged", "Silent")
_BANDS = {
    "horde": ("Horde", "Swarm", "Tide"),
    "elite": ("Chosen", "Few", "Guard"),
    "gun line": ("Battery", "Guns", "Volley"),
    "melee": ("Blades", "Fangs", "Reavers"),
}
_USUAL_BANDS = ("Band", "Company", "Host")


def finish(force: Force, theme: str, rng: Random) -> Force:
    """The list made legal, with its points spent in this theme. Locked units stay as they are."""
    own = force.advice.finish(force.roster, theme, rng)
    if own and keeps_locks(force.roster, own) and force.with_roster(own).verdict.legal:
        grown = force.with_roster(own)
    elif any(check.units or check.tiles for check in force.verdict.problems):
        grown = _legal(force)
    else:  # Legal, or merely short of units.
        grown = force
    grown = _recruited(grown, theme, rng)
    if not grown.verdict.legal:
        grown = _recruited(_legal(grown), theme, rng)
    return _upgraded(grown, force.roster, rng)


def finish_from(stock: Stock, force: Force, theme: str, rng: Random) -> Force:
    """The list finished with none but the stock's spare miniatures, those that suit the theme first."""
    made = []
    for _ in range(_STOCK_TRIES):
        if grown := _stocked(stock, force, _queue(stock, force, theme, rng)):
            made.append(_upgraded(_set_up(stock, grown, theme, rng), force.roster, rng, stock))
            if made[-1].verdict.points >= _FULL * force.verdict.limit:
                break
    if not made:
        raise ListbuilderError(
            f"the miniatures on your shelf make no legal {force.words.force}: put more on it, "
            "say how many of each you own, or do not keep to it"
        )
    return max(made, key=lambda each: each.verdict.points)


def _queue(stock: Stock, force: Force, theme: str, rng: Random) -> list[Unit]:
    """The spare miniatures singly, in a random order that favours the kinds which the theme recruits."""
    liked = Counter(force.kind(force.advice.recruit(force.roster, theme, rng)) for _ in range(_MISSES))
    rows = stock.spare(force.roster)
    singles = [single for unit in rows for single in [replace(unit, count=1)] * unit.count]
    return sorted(singles, key=lambda unit: rng.expovariate(1 + liked[force.kind(unit)]))


def _stocked(stock: Stock, force: Force, queue: list[Unit]) -> Force | None:
    """Add those that fit and break no further rule. While the list cannot be made legal, add others too."""
    own = len(force.roster.units)
    while step := _next_fitting(force, queue, own):
        force, added = step
        for each in added:
            queue.remove(each)
    for unit in (None, *queue[:_MISSES]):
        force = _joined(force, unit, own) if unit else force
        with suppress(ListbuilderError):
            if stock.covers((legal := _legal(force)).roster):
                return legal.with_roster(stock.dressed(legal.roster))
    return None


def _next_fitting(force: Force, queue: list[Unit], own: int) -> tuple[Force, list[Unit]] | None:
    """The list with the first that fits: alone, or with others like it where the rules ask for a squad."""
    broken = {check.rule for check in force.verdict.problems}
    for unit in {id(unit): unit for unit in queue}.values():
        grown = force
        for count in range(1, min(queue.count(unit), _SQUAD) + 1):
            if force.verdict.points + count * force.lists.cost(unit) > force.verdict.limit:
                break
            grown = _joined(grown, unit, own)
            if all(check.rule in broken for check in grown.verdict.problems):
                return grown, [unit] * count
    return None


def _joined(force: Force, unit: Unit, own: int) -> Force:
    """The list with one more miniature, in the row of its like if that comes after the player's `own`."""
    roster = add_copy(force, unit)
    for row in force.roster.units[own:]:
        if replace(row, count=1) == roster.units[-1]:
            return force.with_roster(force.roster.with_unit(replace(row, count=row.count + 1)))
    return force.with_roster(roster)


def _set_up(stock: Stock, force: Force, theme: str, rng: Random) -> Force:
    """What the game's own Finish does besides recruiting, such as digging in. It gets no points to spend."""
    own = force.advice.finish(replace(force.roster, points=force.verdict.points), theme, rng)
    done = force.with_roster(replace(own, points=force.roster.points)) if own else force
    kept = done.verdict.legal and stock.covers(done.roster) and keeps_locks(force.roster, done.roster)
    return done if kept else force


def random_force(force: Force, theme: str, rng: Random) -> Force:
    """A named, legal force in this theme, with the same rules and points, that is meant to fight this one."""
    name = f"The {rng.choice(_BYNAMES)} {rng.choice(_BANDS.get(theme, _USUAL_BANDS))}"
    old = force.roster
    empty = Roster(old.game, old.edition, name, old.points, rules=old.rules)
    made = []
    sides = [replace(empty, values=values) for values in _sides(force.with_roster(empty))]
    for side in sorted(sides, key=lambda side: not force.advice.is_usual_foe(old, side)):
        made.append(finish(force.with_roster(side), theme, rng))
        if force.advice.is_usual_foe(old, made[-1].roster) and _can_meet(force, made[-1]):
            return made[-1]
    return next((each for each in made if force.advice.is_usual_foe(old, each.roster)), made[0])


def _sides(empty: Force) -> Iterator[Values]:
    """The game's own choice first, then each choice of list-wide option, such as which side a list is."""
    yield {}
    for field in empty.lists.list_form(empty.roster):
        if isinstance(field, PickOne) and field.key in empty.game.list_model.model_fields:
            yield from ({field.key: option.value} for option in field.options)


def _can_meet(a: Force, b: Force) -> bool:
    try:
        a.play.matchup(a.roster, b.roster, (BOTS[0], BOTS[0]), {})
    except ListbuilderError:
        return False
    return True


def _legal(force: Force) -> Force:
    return force.with_roster(make_legal(force).roster)


def _recruited(force: Force, theme: str, rng: Random) -> Force:
    """Add the game's recruits while they fit and break no further rule."""
    misses = 0
    while (
        misses < _MISSES
        and force.verdict.points < force.verdict.limit
        and len(force.roster.units) < _MOST_ROWS
    ):
        unit = force.advice.recruit(force.roster, theme, rng)
        left = force.verdict.limit - force.verdict.points
        count = min(unit.count, left // max(force.lists.cost(unit), 1))
        grown = force.with_roster(force.roster.adding(replace(unit, count=count)))
        broken = {check.rule for check in force.verdict.problems}
        if count > 0 and all(check.rule in broken for check in grown.verdict.problems):
            force, misses = grown, 0
        else:
            misses += 1
    return force


def _upgraded(force: Force, original: Roster, rng: Random, stock: Stock | None = None) -> Force:
    """Spend what no recruit fits into on options: the recruits', or with none, any unlocked unit's."""
    own = {unit.id for unit in original.units}
    free = [unit.id for unit in force.roster.units if not unit.locked]
    waiting = [unit_id for unit_id in free if unit_id not in own] or free
    for _ in range(_MOST_UPGRADES):
        left = force.verdict.limit - force.verdict.points
        if not (left and waiting):
            break
        unit = force.roster.unit(rng.choice(waiting))
        edits = [edit for edit in option_edits(force, [unit]) if 0 < edit.points <= left]
        trials = (force.with_roster(edit.roster) for edit in rng.sample(edits, len(edits)))
        owned = (trial for trial in trials if not stock or stock.covers(trial.roster))
        known = set(force.verdict.doubts)
        sensible = (trial for trial in owned if known.issuperset(trial.verdict.doubts))
        if better := next((trial for trial in sensible if trial.verdict.legal), None):
            force = better
        else:
            waiting.remove(unit.id)
    return force
