"""Getting a game into a league or a player's own results, with as little to enter as can be."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import permutations
from random import Random

from listbuilder.app.club.book import Book
from listbuilder.app.club.careers import as_known, history, with_dice
from listbuilder.app.club.league import USUAL_PLAYERS, League, Result, Side, checked_name, name_key, side_of
from listbuilder.app.club.league_file import Kind
from listbuilder.app.club.rounds import next_round, recorded
from listbuilder.app.simulation import Setup
from listbuilder.core.errors import ListbuilderError
from listbuilder.core.force import Force
from listbuilder.core.forms import Option, PickOne
from listbuilder.tabletop.battle import UNDECIDED, Outcome

_SCENARIO = "scenario"


def scenarios(force: Force, also: str = "") -> list[Option]:
    """The game's scenarios, and one more if it has no such name."""
    fields = (field for field in force.play.battle_form() if isinstance(field, PickOne))
    options = [option for field in fields if field.key == _SCENARIO for option in field.options]
    return options + ([Option(also)] if also and all(option.value != also for option in options) else [])


def own_result(a: Force, b: Force | None) -> Result:
    """A game of these lists, with no winner yet."""
    names = [force.roster.player.strip() if force else "" for force in (a, b)]
    names = [names[0] or USUAL_PLAYERS[0], names[1] if names[1] not in ("", names[0]) else USUAL_PLAYERS[1]]
    return Result((side_of(names[0], a), side_of(names[1], b)), UNDECIDED)


def played_result(setup: Setup, outcome: Outcome) -> Result:
    """A game that was finished on screen or with the companion."""
    first, second = own_result(setup.a, setup.b).players
    cut = len(setup.a.miniatures)
    sides = (
        side_of(first, setup.a, outcome.kills[:cut], outcome.survived[:cut]),
        side_of(second, setup.b, outcome.kills[cut:], outcome.survived[cut:]),
    )
    return Result(sides, outcome.winner, scenario=str(setup.options.get(_SCENARIO, "")))


def likely_players(league: League, result: Result, guessing: bool = False) -> tuple[str, ...]:
    """The league's players whose lists these seem to be, with "" where there is no telling.

    With `guessing`, a player who is known is taken to have met the one with whom they are paired.
    """
    scores = [
        {player.name: _likeness(side, player.name, player.force) for player in league.players}
        for side in result.sides
    ]
    paired = {frozenset(game) for game in next_round(league).games}

    def fit(names: tuple[str, ...]) -> tuple[int, bool]:
        return scores[0][names[0]] + scores[1][names[1]], frozenset(names) in paired

    best = max(permutations(scores[0], 2), key=fit, default=())
    known = [name if scores[side][name] else "" for side, name in enumerate(best)]
    return best if guessing and any(known) and frozenset(best) in paired else tuple(known) or ("", "")


def likeliest(books: Sequence[Book], result: Result) -> int:
    """The first league in which the two players are paired, or else the first book."""
    for index, book in enumerate(books):
        games = next_round(book.league).games if book.kind is Kind.LEAGUE else ()
        if games and set(likely_players(book.league, result)) in [{a, b or a} for a, b in games]:
            return index
    return 0


def entered(book: Book, result: Result, index: int | None, rng: Random) -> League:
    """The book's league with a new result, or with this in place of the one at `index`."""
    league = book.league
    result = replace(
        result, sides=tuple(replace(side, player=checked_name(side.player)) for side in result.sides)
    )
    if len(set(map(name_key, result.players))) < 2:
        raise ListbuilderError("a game needs two different players")
    if result.winner == UNDECIDED:
        raise ListbuilderError("say who won")
    if book.kind is Kind.RESULTS:
        return league.with_result(result, index)
    for at, other in enumerate(league.results):
        if at != index and other.round == result.round and set(other.players) == set(result.players):
            raise ListbuilderError(
                f"this game of round {result.round} is recorded already: correct that result"
            )
    if index is None:
        pasts = (history(league, name) for name in result.players)
        sides = (
            as_known(side, past.force if past else None)
            for side, past in zip(result.sides, pasts, strict=True)
        )
        result = replace(result, sides=tuple(sides))
    if league.campaign and league.terms.game.careers(league.terms.rules).rolls:
        result = with_dice(result, rng)
    return recorded(league, result) if index is None else league.with_result(result, index)


def _likeness(side: Side, name: str, force: Force | None) -> int:
    score = 4 if name_key(side.player) == name_key(name) else 0
    if force:
        uids = {unit.uid for unit in force.roster.units}
        score += 2 * any(fighter.uid in uids for fighter in side.fighters) + (force.name == side.list_name)
    return score
