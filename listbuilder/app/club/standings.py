"""A league's table."""

from collections import defaultdict
from dataclasses import dataclass

from listbuilder.app.club.league import League
from listbuilder.tabletop.battle import DRAW

WIN_POINTS, DRAW_POINTS = 3, 1
TIE_BREAKS = (
    f"A win or a bye is {WIN_POINTS} points and a draw {DRAW_POINTS}. The tie-breaks are the opponents' "
    "points added up, then the games between those still level, then who joined first."
)


@dataclass(frozen=True)
class Standing:
    """One player's line. A bye counts as a game that was won."""

    player: str
    wins: int
    draws: int
    losses: int
    opponents: int

    @property
    def played(self) -> int:
        """Games and byes."""
        return self.wins + self.draws + self.losses

    @property
    def points(self) -> int:
        """What the table is ranked by."""
        return WIN_POINTS * self.wins + DRAW_POINTS * self.draws


def standings(league: League) -> list[Standing]:
    """Every player, the best first, by TIE_BREAKS."""
    games: dict[str, list[tuple[str | None, int]]] = defaultdict(list)
    for result in league.results:
        for side, name in enumerate(result.players):
            enemy = None if result.is_bye else result.players[1 - side]
            earned = DRAW_POINTS if result.winner == DRAW else WIN_POINTS if result.winner == side else 0
            games[name].append((enemy, earned))
    names = [player.name for player in league.players]
    points = {name: sum(earned for _, earned in games[name]) for name in names}
    level = {name: (points[name], sum(points[enemy] for enemy, _ in games[name] if enemy)) for name in names}

    def rank(name: str) -> tuple[int, ...]:
        between = sum(earned for enemy, earned in games[name] if enemy and level[enemy] == level[name])
        return *level[name], between

    table = []
    for name in sorted(names, key=rank, reverse=True):
        earnings = [earned for _, earned in games[name]]
        table.append(
            Standing(
                name,
                earnings.count(WIN_POINTS),
                earnings.count(DRAW_POINTS),
                earnings.count(0),
                level[name][1],
            )
        )
    return table
