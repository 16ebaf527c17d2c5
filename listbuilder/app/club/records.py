"""A list's record, and how Quick Sim's forecasts have fared."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from math import sqrt

from listbuilder.app.club.league import Fighter, Result, side_of
from listbuilder.app.simulation import Setup
from listbuilder.core.force import Force
from listbuilder.core.words import counted
from listbuilder.tabletop.battle import DRAW

FORECAST_BATTLES = 1_000
LEAST_BATTLES = 200
ENOUGH_GAMES = 20


@dataclass(frozen=True)
class FighterRecord:
    """One miniature's games."""

    name: str
    games: int
    kills: int
    falls: int


@dataclass(frozen=True)
class Record:
    """A list's games."""

    wins: int
    draws: int
    losses: int
    fighters: tuple[FighterRecord, ...]

    @property
    def summary(self) -> str:
        """`3 games: 2 wins, 0 draws, 1 loss`."""
        games = self.wins + self.draws + self.losses
        parts = (counted(self.wins, "win"), counted(self.draws, "draw"), counted(self.losses, "loss"))
        return f"{counted(games, 'game')}: {', '.join(parts)}" if games else "No games yet"


def side_in(result: Result, uids: set[str]) -> int | None:
    """The first side of a result that has any of these miniatures."""
    sides = (
        n for n, side in enumerate(result.sides) if any(fighter.uid in uids for fighter in side.fighters)
    )
    return next(sides, None)


def record_of(force: Force, results: Iterable[Result]) -> Record:
    """The games in which any of a list's miniatures fought, whatever it and they were called then."""
    fighters = side_of("", force).fighters
    deeds: dict[str, list[Fighter]] = {fighter.uid: [] for fighter in fighters}
    wins = draws = losses = 0
    for result in results:
        side = side_in(result, set(deeds))
        if side is not None:
            wins += result.winner == side
            draws += result.winner == DRAW
            losses += result.winner == 1 - side
            for fighter in result.sides[side].fighters:
                deeds.get(fighter.uid, []).append(fighter)
    lines = (
        FighterRecord(fighter.name, len(own), sum(f.kills for f in own), sum(f.fell for f in own))
        for fighter, own in zip(fighters, deeds.values(), strict=True)
    )
    return Record(wins, draws, losses, tuple(lines))


def forecasts(setup: Setup, cancelled: Callable[[], bool]) -> Iterator[float]:
    """The first list's chance to win a game that is not drawn, ever sharper."""
    for tally in setup.totals(range(FORECAST_BATTLES), cancelled):
        if tally.battles >= LEAST_BATTLES:
            decided = tally.battles - tally.draws
            yield round(tally.wins / decided, 2) if decided else 0.5


def forecast_report(results: Sequence[Result]) -> str:
    """How often the favourite has won, against how often Quick Sim said that it would."""
    games = [
        (max(r.forecast, 1 - r.forecast), (r.winner == 0) == (r.forecast > 0.5))
        for r in results
        if r.forecast is not None and r.forecast != 0.5 and r.winner != DRAW
    ]
    if not games:
        return "Quick Sim's forecast is kept with each result. No game with a favourite has been won yet."
    won, expected = sum(won for _, won in games), sum(chance for chance, _ in games)
    said = (
        f"Quick Sim's favourite won {won} of {counted(len(games), 'game')}, where it expected {expected:.0f}."
    )
    if len(games) < ENOUGH_GAMES:
        return f"{said} That is too few to tell how good its forecasts are: it takes {ENOUGH_GAMES}."
    luck = max(2 * sqrt(sum(chance * (1 - chance) for chance, _ in games)), 1)
    if abs(won - expected) <= luck:
        return f"{said} That is as close as luck allows."
    how = "less" if won < expected else "more"
    return f"{said} That is more than luck explains: in your games, lists matter {how} than it thinks."
