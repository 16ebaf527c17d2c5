"""Meeting the limit on fighters of Might 1."""

from collections.abc import Sequence
from dataclasses import replace

from listbuilder.games.ssusr.advice.fighters import Fighter
from listbuilder.games.ssusr.data import ListRules


def with_few_weak(fighters: Sequence[Fighter], rules: ListRules, limit: int) -> list[Fighter] | None:
    """Raise those over the limit to Might 2, from the spare points and then from the strongest, if it can."""
    mights = [fighter.might for fighter in fighters]
    over = mights.count(1) - rules.weak_max
    if not rules.limit_weak or over <= 0:
        return list(fighters)
    free = [index for index, fighter in enumerate(fighters) if not fighter.locked]
    weak = [index for index in free if mights[index] == 1]
    if len(weak) < over:
        return None
    for index in weak[:over]:
        mights[index] = 2
    for _ in range(min(sum(mights) - limit, over)):
        giver = max(free, key=lambda index: mights[index])
        if mights[giver] <= 2:
            return None
        mights[giver] -= 1
    ranked = sorted(mights)
    if rules.might_doubling and len(ranked) > 1 and ranked[-1] >= 2 * ranked[-2]:
        return None
    return [replace(fighter, might=might) for fighter, might in zip(fighters, mights, strict=True)]
