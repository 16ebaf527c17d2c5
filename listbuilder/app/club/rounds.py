"""Who plays whom next. One league always gives the same pairings."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import combinations

from listbuilder.app.club.league import League, Pairing, Result, Round, Side, System
from listbuilder.app.club.standings import standings

_BYE = ""
# What a Swiss pairing costs. Each is dearer than any sum of those after it.
_SECOND_BYE = 10**24
_REMATCH = 10**19
_HIGH_BYE = 10**15
_POINT_APART = 10**6

Met = Counter[frozenset[str]]
Edges = tuple[tuple[int, int, int], ...]


def next_round(league: League) -> Round:
    """The games still to play of the announced round, or else a new round. A finished league has none."""
    active = [player.name for player in league.players if not player.dropped]
    if paired := league.paired:
        done = {name for result in league.results if result.round == paired.number for name in result.players}
        waiting = {*active, None} - done
        games = tuple(game for game in paired.games if waiting.issuperset(game))
        if any(b for _, b in games):
            return Round(paired.number, games)
    number = max((result.round for result in league.results), default=0) + 1
    if len(active) < 2:
        return Round(number, ())
    met = Counter(frozenset((*result.players, _BYE)[:2]) for result in league.results)
    pairs = (
        _swiss(league, active, met) if league.system is System.SWISS else _round_robin(league, active, met)
    )
    games = tuple((a, b) if a and b else (a or b, None) for a, b in pairs)
    return Round(number, tuple(sorted(games, key=lambda game: game[1] is None)))


def announced(league: League) -> League:
    """The league with its next round fixed, so that corrections and newcomers no longer change it."""
    coming = next_round(league)
    fixed = (
        league.paired
        and league.paired.number == coming.number
        and set(coming.games) <= set(league.paired.games)
    )
    return league if fixed or not coming.games else replace(league, paired=coming)


def recorded(league: League, result: Result) -> League:
    """The league with a new result. The first of a round fixes its pairings, and gives the bye."""
    coming = next_round(league)
    if result.round == coming.number and any(set(game) == set(result.players) for game in coming.games):
        league = announced(league)
        for player in (a for a, b in coming.games if b is None):
            league = league.with_result(Result((Side(player),), 0, coming.number, result.date))
    return league.with_result(result)


def opponent_of(name: str, games: Sequence[Pairing]) -> str | None:
    """Whom a player is to meet."""
    return next((b if a == name else a for a, b in games if name in (a, b)), None)


def _swiss(league: League, active: list[str], met: Met) -> list[tuple[str, str]]:
    """Neighbours in the table meet, and the lowest who has had no bye gets it."""
    table = [line for line in standings(league) if line.player in active]
    names = [line.player for line in table] + [_BYE] * (len(table) % 2)
    edges = []
    for high, low in combinations(range(len(names)), 2):
        times = met[frozenset((names[high], names[low]))]
        if names[low] == _BYE:
            cost = times * _SECOND_BYE + (low - high) * _HIGH_BYE
        else:
            cost = (
                times * _REMATCH
                + (table[high].points - table[low].points) ** 2 * _POINT_APART
                + (low - high) ** 2
            )
        edges.append((high, low, -cost))
    return [(names[high], names[low]) for high, low in _best_matching(tuple(edges))]


def _round_robin(league: League, active: list[str], met: Met) -> list[tuple[str, str]]:
    """A turn of the circle that is still to play or, once players have come or gone, all that can be."""
    names = active + [_BYE] * (len(active) % 2)
    left = [pair for pair in combinations(names, 2) if not met[frozenset(pair)]]
    if not any(_BYE not in pair for pair in left):
        return []
    first, *circle = _seating(league, names)
    for turn in range(len(circle)):
        seats = [first, *circle[turn:], *circle[:turn]]
        pairs = [(seats[at], seats[-1 - at]) for at in range(len(seats) // 2)]
        if not any(met[frozenset(pair)] for pair in pairs):
            return pairs
    behind = Counter(name for pair in left for name in pair if _BYE not in pair)
    games = [(a, b) for a, b in left if b != _BYE]
    edges = tuple((names.index(a), names.index(b), behind[a] ** 2 + behind[b] ** 2) for a, b in games)
    pairs = [(names[a], names[b]) for a, b in _best_matching(edges)]
    idle = [(a, b) for a, b in left if b == _BYE and not any(a in pair for pair in pairs)]
    return pairs + idle[:1]


def _seating(league: League, names: list[str]) -> list[str]:
    """Seats at which those who met in the first round face each other, or else neighbours in the list."""
    opening = min((result.round for result in league.results), default=0)
    order = [name for r in league.results if r.round == opening for name in (*r.players, _BYE)[:2]]
    if sorted(order) != sorted(names):
        order = names
    # The seats must not depend on the order in which results came in, or on who was named first.
    pairs = sorted(sorted(map(names.index, pair)) for pair in zip(order[::2], order[1::2], strict=True))
    return [names[a] for a, _ in pairs] + [names[b] for _, b in reversed(pairs)]


@lru_cache(maxsize=8)
def _best_matching(edges: Edges) -> list[list[int]]:
    """As many pairs as there can be, and of those the heaviest."""
    import networkx

    graph = networkx.Graph()
    lightest = min(weight for _, _, weight in edges)
    graph.add_weighted_edges_from((a, b, weight - lightest + 1) for a, b, weight in edges)
    return sorted(map(sorted, networkx.max_weight_matching(graph, maxcardinality=True)))
