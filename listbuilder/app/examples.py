"""A battle between two samples under a list's rules, for the rules reader to show."""

from contextlib import suppress
from itertools import takewhile

from listbuilder.app.files import sample_forces
from listbuilder.app.pairing import under_rules_of
from listbuilder.app.replay_steps import Step, steps_of
from listbuilder.app.saved_battle import SavedBattle, fought_again
from listbuilder.app.simulation import Setup
from listbuilder.core.errors import ListbuilderError
from listbuilder.core.force import Force
from listbuilder.tabletop.replay import EventKind

_SEED = 1
_ATTACKS = (EventKind.SHOT, EventKind.MELEE)
_RESULTS = (EventKind.STATE, EventKind.REMOVE, EventKind.NOTE)


def example_battle(force: Force) -> SavedBattle | None:
    """None if the list's house rules leave no two samples that can meet."""
    first, *others = sample_forces(force.game.id)
    for other in others:
        if first.advice.is_usual_foe(first.roster, other.roster):
            with suppress(ListbuilderError):
                setup = Setup(under_rules_of(first, force), under_rules_of(other, force), _SEED)
                return fought_again(setup, 0)
    return None


def deployed(battle: SavedBattle) -> Step:
    """The last step before anyone acts: the first heading opens deployment, and the second play."""
    steps = steps_of(battle.replay)
    headings = [n for n, step in enumerate(steps) if step.events[0].kind is EventKind.HEADING]
    return steps[headings[1] - 1]


def first_telling_attack(battle: SavedBattle) -> list[str]:
    """The log's lines for the first attack that changed its target."""
    steps = steps_of(battle.replay)
    for number, step in enumerate(steps):
        attack = step.events[0]
        if attack.kind in _ATTACKS and attack.target >= 0:
            told = [step, *takewhile(lambda later: later.events[0].kind in _RESULTS, steps[number + 1 :])]
            if told[-1].after[attack.target] != step.before[attack.target]:
                return [each.text for each in told]
    return []
