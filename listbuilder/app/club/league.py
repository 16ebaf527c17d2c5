"""A league as an immutable value: its players and its results. All else is worked out from these."""

import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum
from functools import cached_property
from typing import Any, Self

from listbuilder.core.errors import ListbuilderError
from listbuilder.core.force import Force
from listbuilder.core.identity import miniature_uids
from listbuilder.core.roster import Values
from listbuilder.storage.findings import quoted
from listbuilder.tabletop.battle import DRAW

MOST_PLAYERS = 64
MOST_ROUNDS = 999
MOST_NAME = 100
A_DRAW = "draw"

Pairing = tuple[str, str | None]
"""Two players, or one who has a bye."""
USUAL_PLAYERS = ("Me", "Opponent")  # For a game whose players are not named.


class System(StrEnum):
    """How players are paired."""

    SWISS = "swiss"
    ROUND_ROBIN = "round-robin"


@dataclass(frozen=True)
class Fighter:
    """What one miniature did in a game. `die` is its campaign roll, or 0."""

    uid: str
    name: str = ""
    fell: bool = False
    kills: int = 0
    die: int = 0


@dataclass(frozen=True)
class Side:
    """A player in a game, with the name of the list and its miniatures if they are known."""

    player: str
    list_name: str = ""
    fighters: tuple[Fighter, ...] = ()


@dataclass(frozen=True)
class Result:
    """A game, or with one side a bye. `winner` is a side or DRAW, and `forecast` the first side's chance.

    Here and below, `extra` holds the keys of a file that nobody knows.
    """

    sides: tuple[Side, ...]
    winner: int = 0
    round: int = 1
    date: str = ""
    scenario: str = ""
    forecast: float | None = None
    extra: Values = field(default_factory=dict)

    @property
    def players(self) -> tuple[str, ...]:
        """Who took part."""
        return tuple(side.player for side in self.sides)

    @property
    def is_bye(self) -> bool:
        """Whether a player won without a game."""
        return len(self.sides) == 1

    @property
    def winner_name(self) -> str:
        """The player who won, or `draw`."""
        return A_DRAW if self.winner == DRAW else self.sides[self.winner].player


@dataclass(frozen=True)
class Player:
    """A member. The list is as recruited: a campaign's gains are laid over it."""

    name: str
    force: Force | None = None
    dropped: bool = False
    extra: Values = field(default_factory=dict)


@dataclass(frozen=True)
class Round:
    """A round's number and its games."""

    number: int
    games: tuple[Pairing, ...]


@dataclass(frozen=True)
class League:
    """`terms` is a list with no units, which has the game and, if it has points, everyone's rules.

    `paired` is the last round that was announced, whose pairings no longer change.
    """

    name: str
    terms: Force
    system: System = System.SWISS
    campaign: bool = False
    players: tuple[Player, ...] = ()
    results: tuple[Result, ...] = ()
    paired: Round | None = None
    extra: Values = field(default_factory=dict)

    @property
    def title(self) -> str:
        """The league's name, or a stand-in."""
        return self.name.strip() or "Unnamed league"

    @cached_property
    def histories(self) -> dict[str, Any]:
        """Where careers.py keeps what it has worked out from this league, by player."""
        return {}

    def player(self, name: str) -> Player:
        """The player of this name."""
        return next(player for player in self.players if player.name == name)

    def with_player(self, player: Player) -> Self:
        """The league with this player in place of the one of the same name."""
        return replace(
            self, players=tuple(player if old.name == player.name else old for old in self.players)
        )

    def is_free(self, name: str) -> bool:
        """Whether a newcomer could have this name."""
        return name_key(name) not in (A_DRAW, *(name_key(player.name) for player in self.players))

    def joining(self, name: str) -> Self:
        """The league with one more player."""
        if len(self.players) >= MOST_PLAYERS:
            raise ListbuilderError(f"a league is limited to {MOST_PLAYERS} players")
        return replace(self, players=(*self.players, Player(checked_name(name, self.players))))

    def leaving(self, name: str) -> Self:
        """The league less a player. One who has results only drops out, so that they still count."""
        paired = [player for game in (self.paired.games if self.paired else ()) for player in game]
        if name in paired or any(name in result.players for result in self.results):
            return self.with_player(replace(self.player(name), dropped=True))
        return replace(self, players=tuple(player for player in self.players if player.name != name))

    def renaming(self, old: str, new: str) -> Self:
        """The league with a player's name changed everywhere."""
        new = checked_name(new, [player for player in self.players if player.name != old])

        def named(name: str) -> str:
            return new if name == old else name

        results = (
            replace(result, sides=tuple(replace(side, player=named(side.player)) for side in result.sides))
            for result in self.results
        )
        paired = self.paired
        if paired:
            paired = replace(paired, games=tuple((named(a), b and named(b)) for a, b in paired.games))
        players = (replace(player, name=named(player.name)) for player in self.players)
        return replace(self, players=tuple(players), results=tuple(results), paired=paired)

    def with_result(self, result: Result | None, index: int | None = None) -> Self:
        """The league with a new result, or with the one at `index` corrected or removed."""
        at = len(self.results) if index is None else index
        return replace(
            self, results=(*self.results[:at], *([result] if result else []), *self.results[at + 1 :])
        )


def name_key(name: str) -> str:
    """What two spellings of one player's name share."""
    return unicodedata.normalize("NFKC", " ".join(name.replace("’", "'").split())).casefold()


def checked_name(name: str, others: Iterable[Player] = ()) -> str:
    """A player's name on one line, if it can be told from the others and from a draw."""
    name = " ".join(name.split())
    if not name:
        raise ListbuilderError("a player needs a name")
    if len(name) > MOST_NAME:
        raise ListbuilderError(f"a player's name is over the limit of {MOST_NAME} characters")
    if name_key(name) == A_DRAW:
        raise ListbuilderError(f"no player can be called {quoted(name)}, as that is a result")
    if any(name_key(name) == name_key(other.name) for other in others):
        raise ListbuilderError(f"there are two players called {quoted(name)}: add an initial to one")
    return name


def side_of(
    player: str, force: Force | None, kills: Sequence[int] = (), survived: Sequence[bool] = ()
) -> Side:
    """A player with this list. Without `kills` and `survived`, nobody killed or fell."""
    if force is None:
        return Side(player)
    fighters = (
        Fighter(uid, miniature.name, bool(survived) and not survived[at], kills[at] if kills else 0)
        for at, (uid, miniature) in enumerate(
            zip(miniature_uids(force.roster), force.miniatures, strict=True)
        )
    )
    return Side(player, force.name, tuple(fighters))
