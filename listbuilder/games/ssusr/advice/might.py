"""Sharing out Might within the points and the doubling rule."""

from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import replace

from listbuilder.games.ssusr.advice.fighters import Fighter
from listbuilder.games.ssusr.data import MOST_MIGHT


def fit_might(fighters: Sequence[Fighter], limit: int, doubling: bool) -> list[Fighter] | None:
    """The fighters at a legal Might, with the least total change.

    A newcomer at Might 1 is a blank: raising it is no change, and it gets the least that will do.
    """
    locked = [f.might for f in fighters if f.locked]
    free = [i for i, f in enumerate(fighters) if not f.locked]
    free.sort(key=lambda i: (_blank(fighters[i]), -fighters[i].might))
    present = [fighters[i].might for i in free if not _blank(fighters[i])]
    newcomers = len(free) - len(present)
    budget = limit - sum(locked)
    # Among equal changes, the best keeps the warband's shape: it has the second Might scaled to the limit.
    known = sorted(locked + present, reverse=True)
    shape = known[1] * min(limit / sum(known), 1) if len(known) > 1 else 1
    bounded = doubling and len(fighters) > 1
    best = None
    for floors, cap in (
        _bounds(locked, present, newcomers, limit) if bounded else [([1] * len(free), MOST_MIGHT)]
    ):
        if sum(floors) > budget:
            continue
        held = [low if m < low else cap if m > cap else m for m, low in zip(present, floors, strict=False)]
        mights = held + floors[len(present) :]
        change = sum(abs(new - old) for new, old in zip(held, present, strict=True))
        rank = (change + max(sum(mights) - budget, 0), abs((cap + 1) / 2 - shape), sum(floors))
        if best is None or rank < best[0]:
            best = rank, mights, floors
    if best is None:
        return None
    result = list(fighters)
    originals = [fighters[index].might for index in free]
    for index, might in zip(free, _cut(originals, best[1], best[2], budget), strict=True):
        result[index] = replace(result[index], might=might)
    return result


def _blank(fighter: Fighter) -> bool:
    return fighter.row is None and fighter.might == 1


def _bounds(
    locked: Sequence[int], present: Sequence[int], newcomers: int, limit: int
) -> Iterator[tuple[list[int], int]]:
    """Every way to meet the doubling rule, as each free fighter's least Might, and a cap for all.

    The rule holds just when, for some Might, two fighters have at least that and none has double.
    """
    highest_locked = max(locked, default=1)
    for second in range(highest_locked // 2 + 1, min(max([highest_locked, *present]), limit // 2) + 1):
        needed = max(2 - sum(might >= second for might in locked), 0)
        for new in range(min(needed, newcomers) + 1):
            if (old := needed - new) <= len(present):
                floors = (
                    [second] * old + [1] * (len(present) - old) + [second] * new + [1] * (newcomers - new)
                )
                yield floors, min(2 * second - 1, MOST_MIGHT)


def _cut(originals: Sequence[int], highs: Sequence[int], floors: Sequence[int], budget: int) -> list[int]:
    """Lower Mights from their highs to meet the budget, keeping their original proportions where they can."""
    if sum(highs) <= budget:
        return list(highs)
    places = range(len(highs))
    scale = budget / sum(originals)
    cut = [min(max(round(originals[i] * scale), floors[i]), highs[i]) for i in places]
    for _ in range(sum(cut) - budget):
        cut[max((i for i in places if cut[i] > floors[i]), key=lambda i: (cut[i] - 0.5) / originals[i])] -= 1
    for _ in range(budget - sum(cut)):
        cut[min((i for i in places if cut[i] < highs[i]), key=lambda i: (cut[i] + 0.5) / originals[i])] += 1
    return cut


def share_out(
    fighters: Sequence[Fighter], newcomers: Collection[int], limit: int, doubling: bool
) -> list[Fighter] | None:
    """The points shared among the unlocked: in proportion to Might, and evenly for the newcomers' rows.

    A row's fighters stay alike, even if that leaves a few points unspent.
    """
    rows = Counter(fighter for fighter in fighters if not fighter.locked)
    budget = limit - sum(fighter.might for fighter in fighters if fighter.locked)
    if not 0 < rows.total() <= budget:
        return None
    settled = [fighter.might for fighter in rows.elements() if fighter.row not in newcomers]
    usual = sum(settled) / len(settled) if settled else 1
    weights = {fighter: usual if fighter.row in newcomers else fighter.might for fighter in rows}
    scale = budget / (usual * rows.total())
    mights = {fighter: min(max(int(weights[fighter] * scale), 1), MOST_MIGHT) for fighter in rows}
    left = budget - sum(mights[fighter] * count for fighter, count in rows.items())
    for fighter in sorted(rows, key=lambda f: (round(mights[f] - weights[f] * scale, 6), not f.leader)):
        if rows[fighter] <= left and mights[fighter] < MOST_MIGHT:
            mights[fighter] += 1
            left -= rows[fighter]
    return fit_might([replace(f, might=mights.get(f, f.might)) for f in fighters], limit, doubling)


def spend(
    fighters: Sequence[Fighter], shares: Mapping[int, float], limit: int, doubling: bool
) -> list[Fighter]:
    """Raise the fighters at these places towards their shares of the points, as far as the rules allow."""
    mights = [fighter.might for fighter in fighters]
    left = limit - sum(mights)
    doubling = doubling and len(mights) > 1
    if doubling and max(mights) == 1 and len(shares) > 1 and left > 1:  # Alone, a 2 would double the rest.
        for index in sorted(shares, key=lambda i: -shares[i])[:2]:
            mights[index] = 2
        left -= 2
    while left > 0:
        top = sorted(mights)[-2:]
        caps = {
            i: min(2 * top[0 if mights[i] == top[1] else 1] - 1, MOST_MIGHT) if doubling else MOST_MIGHT
            for i in shares
        }
        raisable = [i for i in shares if mights[i] < caps[i]]
        if not raisable:
            break
        index = min(raisable, key=lambda i: (mights[i] + 0.5) / shares[i])
        step = min(max(left // (2 * len(raisable)), 1), caps[index] - mights[index])
        mights[index] += step
        left -= step
    return [
        f if f.might == might else replace(f, might=might) for f, might in zip(fighters, mights, strict=True)
    ]
