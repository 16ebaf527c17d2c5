"""What to leave unbuilt when a plan takes more supplies or turns than there are."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass

from listbuilder.core.verdict import Tile
from listbuilder.core.words import listed
from listbuilder.games.damned.plan import Plan, tile_names

CLEARING = "the clearing"


@dataclass(frozen=True)
class Work:
    """One structure or clearing: what it costs in supplies, and what erasing it saves of what is short."""

    name: str
    tile: Tile
    supplies: int
    saves: int


def spare_supplies(plan: Plan) -> list[Work]:
    """The cheapest work found whose erasing brings the plan within its supplies."""
    return _cheapest(_structures(plan, "supplies"), plan.supplies - plan.supply_limit)


def spare_turns(plan: Plan) -> list[Work]:
    """The cheapest work found whose erasing leaves the builders enough turns."""
    over = sum(map(plan.turns_on, plan.work)) - len(plan.builders) * plan.data.plan.turns
    work = _structures(plan, "turns")
    clearings = [Work(CLEARING, tile, 0, plan.clearing_turns(tile)) for tile in plan.work]
    unused = [clearing for clearing in clearings if clearing.tile not in plan.built]
    enough = sum(each.saves for each in work + unused) >= over
    return _cheapest(work + (unused if enough else clearings), over)


def named(work: Iterable[Work]) -> str:
    """`Lookout Tower on C10 and Trench on A9 and B9`."""
    tiles = defaultdict(list)
    for each in work:
        tiles[each.name].append(each.tile)
    return listed(f"{name} on {listed(tile_names(where))}" for name, where in tiles.items())


def _structures(plan: Plan, figure: str) -> list[Work]:
    table = plan.data.structures
    return [
        Work(name, tile, table[name].supplies, getattr(table[name], figure))
        for tile in plan.work
        for name in plan.built.get(tile, ())
    ]


def _cheapest(work: list[Work], over: int) -> list[Work]:
    """Try each run of the work that is cheapest for what it saves, ended by one piece that saves the rest."""
    work = [each for each in reversed(work) if each.saves]  # Of equals, the last to be built goes.
    work.sort(key=lambda each: (each.supplies / each.saves, each.supplies))
    best, least = work, sum(each.supplies for each in work)
    saved, spent, most = 0, 0, max((each.saves for each in work), default=0)
    for taken, following in enumerate(work):
        if saved < over <= saved + most:
            enough = (each for each in work[taken:] if saved + each.saves >= over)
            last = min(enough, key=lambda each: each.supplies, default=None)
            if last and (spent + last.supplies, taken + 1) < (least, len(best)):
                best, least = [*work[:taken], last], spent + last.supplies
        saved, spent = saved + following.saves, spent + following.supplies
    surplus, needed = sum(each.saves for each in best) - over, []
    for each in reversed(best):
        if each.saves <= surplus:
            surplus -= each.saves
        else:
            needed.append(each)
    return needed
