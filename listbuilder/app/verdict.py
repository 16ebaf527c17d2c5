"""Who wins a matchup, how surely, and why: in a player's words."""

from collections.abc import Iterator, Mapping, Sequence

from listbuilder.app.sim_report import is_even, share, telling
from listbuilder.app.simulation import Results
from listbuilder.core.words import listed
from listbuilder.sim.batches import Tally
from listbuilder.sim.statistics import difference

MOST_REASONS = 3
_ONE_SIDED = 0.8
_LEAST_DISAGREEMENT = 0.07
_FEWEST_MASTER_BATTLES = 40
_SELDOM = 0.5
_MUCH_MORE = 1.1
_MOSTLY = 0.65


def headline(tally: Tally, sides: tuple[str, str]) -> str:
    """The verdict in a few words."""
    if not telling(tally):
        return "Too early to tell"
    if 2 * tally.draws > tally.battles:
        return "Most battles end in a draw"
    side = _ahead(tally)
    most = _tenths(tally, side)
    if most == _tenths(tally, 1 - side):
        return f"About {most} games in 10 each"
    return (
        f"Nearly every game for {sides[side]}"
        if most == 10
        else f"About {most} games in 10 for {sides[side]}"
    )


def is_uneven(tally: Tally) -> bool:
    """Whether the verdict is that one side is well ahead."""
    return telling(tally) and not is_even(tally)


def judgement(results: Results) -> str:
    """Whether the fight is fair, and how far other tables and ways of playing move the figure."""
    tally = results.tally
    if not telling(tally) or 2 * tally.draws > tally.battles:
        return ""
    side, tables, styles = _ahead(tally), _told(results.elsewhere), _told(results.styles)
    moves = [
        f"{_range(others, side)} {where}"
        for others, where in ((tables, _other_tables(results)), (styles, "with bold or patient play"))
        if others
    ]
    spread = f" Of 10 games, {results.setup.sides[side]} wins {listed(moves)}." if moves else ""
    return _fairness(results) + spread


def second_opinion(results: Results) -> str:
    """What the master makes of it, once it has fought enough battles to say."""
    second = results.second
    if second.battles < _FEWEST_MASTER_BATTLES:
        return ""
    if master_disagrees(results):
        verdict = headline(second, results.setup.sides)
        return (
            f"The master, a stronger bot, disagrees: {verdict[0].lower()}{verdict[1:]}. Skill matters here."
        )
    return "The master, a stronger bot, finds much the same."


def reasons(results: Results) -> list[str]:
    """Up to three things that the battles show, the most telling first."""
    tally = results.tally
    if not telling(tally) or not tally.wins + tally.losses:
        return []
    ahead = _ahead(tally)
    found = [
        *_outspent(results, ahead),
        *_stranded(results, 1 - ahead),
        *_killers(results, ahead),
        *_stranded(results, ahead),
        *_attacks(results),
        *_killers(results, 1 - ahead),
    ]
    return found[:MOST_REASONS]


def chance(part: float, noun: str) -> str:
    """`1 battle in 20`, `7 battles in 10`."""
    if part < 0.005:
        return f"hardly any {noun}"
    if part < 0.36:
        odds = 1 / part
        return f"1 {noun} in {round(odds) if odds < 12 else 5 * round(odds / 5)}"
    return f"nearly every {noun}" if part >= 0.95 else f"{round(10 * part)} {noun}s in 10"


def _ahead(tally: Tally) -> int:
    return 0 if tally.wins >= tally.losses else 1


def _tenths(tally: Tally, side: int) -> int:
    return round(10 * (tally.losses if side else tally.wins) / tally.battles)


def _told(tallies: Mapping[str, Tally]) -> dict[str, Tally]:
    return {title: tally for title, tally in tallies.items() if telling(tally)}


def _range(tallies: Mapping[str, Tally], side: int) -> str:
    tenths = [_tenths(tally, side) for tally in tallies.values()]
    return str(tenths[0]) if min(tenths) == max(tenths) else f"{min(tenths)} to {max(tenths)}"


def _has_tables(results: Results) -> bool:
    return results.setup.a.play.table_size(results.setup.options) is not None


def _other_tables(results: Results) -> str:
    return "on other tables" if _has_tables(results) else "on other ground"


def _fairness(results: Results) -> str:
    tally = results.tally
    if not is_even(tally):
        return "One-sided." if abs(share(tally) - 0.5) > _ONE_SIDED - 0.5 else "Not a fair fight."
    # Where a list brings its own ground, to take that away is another game and not another table.
    tables = _told(results.elsewhere) if _has_tables(results) else {}
    uneven = [f"on {_table(title)}" for title, other in tables.items() if not is_even(other)]
    uneven += [f"with {style} play" for style, other in _told(results.styles).items() if not is_even(other)]
    if master_disagrees(results) and not is_even(results.second):
        uneven.append("between stronger players")
    if uneven:
        return f"Close here, but not {listed(uneven, 'or')}."
    return "A fair fight." if results.compared else "Close so far."


def _table(title: str) -> str:
    return f"{'an' if title[:1].lower() in 'aeiou' else 'a'} {title.lower()} table"


def master_disagrees(results: Results) -> bool:
    """Whether its figure is far from the tactician's: by more than luck, and in games out of ten."""
    second, tally, sides = results.second, results.tally, results.setup.sides
    if second.battles < _FEWEST_MASTER_BATTLES or headline(second, sides) == headline(tally, sides):
        return False
    gap, low, high = difference(second.wins, second.battles, tally.wins, tally.battles)
    return abs(gap) >= _LEAST_DISAGREEMENT and (low > 0 or high < 0)


def _groups(results: Results, side: int) -> dict[str, list[int]]:
    """A side's miniatures by their name, as places in a tally's rows."""
    setup = results.setup
    first = len(setup.a.miniatures) if side else 0
    groups: dict[str, list[int]] = {}
    for number, miniature in enumerate((setup.a, setup.b)[side].miniatures, first):
        groups.setdefault(miniature.title, []).append(number)
    return groups


def _whose(side: int, name: str, count: int) -> str:
    owner = "Their" if side else "Your"
    return f"{owner} {name}" if count == 1 else f"Each of {owner.lower()} {count} × {name}"


def _mean(counts: Sequence[int], places: Sequence[int], tally: Tally) -> float:
    return sum(counts[place] for place in places) / len(places) / tally.battles


def _outspent(results: Results, ahead: int) -> Iterator[str]:
    """The plainest reason: the side that wins has brought a good deal more."""
    setup = results.setup
    points = [setup.a.verdict.points, setup.b.verdict.points]
    more, fewer = points[ahead], points[1 - ahead]
    if is_uneven(results.tally) and more >= _MUCH_MORE * fewer:
        yield f"{setup.sides[ahead]} brings {more} points, and {setup.sides[1 - ahead]} only {fewer}."


def _stranded(results: Results, side: int) -> Iterator[str]:
    """The dearest of those who can only fight hand to hand, and seldom get to."""
    tally, brawlers, setup = results.tally, results.setup.matchup.brawlers, results.setup
    force, miniatures = (setup.a, setup.b)[side], [*setup.a.miniatures, *setup.b.miniatures]
    stranded = {
        name: places
        for name, places in _groups(results, side).items()
        if all(brawlers[place] for place in places) and _mean(tally.struck, places, tally) < _SELDOM
    }
    if stranded:
        name = max(stranded, key=lambda one: sum(force.lists.cost(miniatures[p].unit) for p in stranded[one]))
        places = stranded[name]
        here = _mean(tally.struck, places, tally)
        text = f"{_whose(side, name, len(places))} reaches the enemy in {chance(here, 'battle')}"
        others = {
            title: _mean(there.struck, places, there) for title, there in _told(results.elsewhere).items()
        }
        best = max(others, key=others.__getitem__, default="")
        if best and _has_tables(results) and others[best] > max(1.3 * here, here + 0.03):
            text += f"; on {_table(best)}, {chance(others[best], 'battle')}"
        yield f"{text}."


def _killers(results: Results, side: int) -> Iterator[str]:
    """Who does more than their share of a side's killing."""
    groups, kills = _groups(results, side), results.tally.kills
    made = {name: sum(kills[place] for place in places) for name, places in groups.items()}
    total, heads = sum(made.values()), sum(map(len, groups.values()))
    if total and len(groups) > 1:
        name = max(made, key=lambda one: made[one] / total - len(groups[one]) / heads)
        count, owner = len(groups[name]), "their" if side else "your"
        who = f"{owner} {name} makes" if count == 1 else f"{owner} {count} × {name} make"
        if tenths := round(10 * made[name] / total):
            yield f"Of every 10 kills on {owner} side, {who} {'nearly all' if tenths == 10 else tenths}."


def _attacks(results: Results) -> Iterator[str]:
    """Which side gets more attacks, or else whether the battle is fought at range."""
    tally, first = results.tally, len(results.setup.a.miniatures)
    made = [sum(tally.strikes[rows]) + sum(tally.shots[rows]) for rows in (slice(first), slice(first, None))]
    side = 0 if made[0] >= made[1] else 1
    if made[side] > 1.5 * made[1 - side]:
        more, fewer = (round(made[one] / tally.battles) for one in (side, 1 - side))
        sides = results.setup.sides
        yield f"{sides[side]} attacks about {more} times in a battle, and {sides[1 - side]} {fewer}."
    elif sum(made):
        shots = sum(tally.shots) / sum(made)
        kind = "Shooting" if shots > 0.5 else "Melee"
        if max(shots, 1 - shots) >= _MOSTLY:
            yield f"{kind} makes up {chance(max(shots, 1 - shots), 'attack')}."
