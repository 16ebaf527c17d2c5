"""Random changes to a regiment's defence plan, for the search. The terrain stays as the player painted it."""

from random import Random

from listbuilder.core.roster import Roster
from listbuilder.core.verdict import Tile
from listbuilder.games.damned.drawing import ERASE, paint, place
from listbuilder.games.damned.plan import Plan


def replanned(plan: Plan, rng: Random) -> Roster | None:
    """The list with a unit on another tile, or with a structure more and as many fewer as pay for it."""
    posts = [post for post in plan.posts if post.tile]
    names = [name for name in plan.data.structures if not plan.data.bans(name)]
    if not posts:
        return None
    post, beside = rng.choice(posts), rng.choice(posts).tile
    assert post.tile
    assert beside
    near = beside[0] + rng.randint(-1, 1), beside[1] + rng.randint(-1, 1)
    if not names or rng.random() < 0.3:
        fixed = any(unit.locked and not unit.values.get("at") for unit in plan.roster.units)
        return (
            None
            if fixed or post.miniature.unit.locked
            else place(plan, post.miniature.unit.id, near, post.tile)
        )
    name = rng.choice(names)
    tile = post.tile if plan.data.structures[name].capacity else near
    return _afforded(Plan(plan.rules, paint(plan, tile, name)), tile, rng)


def _afforded(plan: Plan, kept: Tile, rng: Random) -> Roster:
    while plan.supplies > plan.supply_limit and (others := [tile for tile in plan.built if tile != kept]):
        plan = Plan(plan.rules, paint(plan, rng.choice(others), ERASE))
    return plan.roster
