"""Spending a list's remaining points, and making a random force."""

from collections.abc import Iterator
from dataclasses import replace
from random import Random

from listbuilder.app.advice.fixes import keeps_locks, make_legal
from listbuilder.app.advice.form_edits import option_edits
from listbuilder.core.errors import ListbuilderError
from listbuilder.core.force import Force
from listbuilder.core.forms import PickOne
from listbuilder.core.roster import Roster, Values
from listbuilder.tabletop.matchup import BOTS

_MISSES = 30
_MOST_ROWS = 100
_MOST_UPGRADES = 30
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


def random_force(force: Force, theme: str, rng: Random) -> Force:
    """A named, legal force in this theme, with the same rules and points, that can fight this one."""
    name = f"The {rng.choice(_BYNAMES)} {rng.choice(_BANDS.get(theme, _USUAL_BANDS))}"
    old = force.roster
    empty = Roster(old.game, old.edition, name, old.points, rules=old.rules)
    made = []
    for values in _sides(force.with_roster(empty)):
        made.append(finish(force.with_roster(replace(empty, values=values)), theme, rng))
        if _can_meet(force, made[-1]):
            return made[-1]
    return made[0]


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


def _upgraded(force: Force, original: Roster, rng: Random) -> Force:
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
        if better := next((trial for trial in trials if trial.verdict.legal), None):
            force = better
        else:
            waiting.remove(unit.id)
    return force
