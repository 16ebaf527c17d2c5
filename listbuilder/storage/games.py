"""What a reader needs to know besides its input: the games, and what the caller says of the list."""

from dataclasses import dataclass, replace
from typing import Any, Protocol

from listbuilder.core.force import Force
from listbuilder.core.game import Game
from listbuilder.core.roster import Roster, Values
from listbuilder.core.rules import Rules, merged
from listbuilder.core.schema import Rulebook


class Registry(Protocol):
    """The games, as `app.registry` has them."""

    @property
    def GAME_IDS(self) -> tuple[str, ...]: ...

    @property
    def DEFAULT_GAME(self) -> str: ...

    def find_game(self, game_id: str) -> Game[Any]: ...

    def rulebook(self, game_id: str) -> Rulebook: ...

    def rules_of(self, game_id: str, edition: str = "", overrides: Values | None = None) -> Rules[Any]: ...

    def force_of(self, roster: Roster) -> Force: ...


class AtEarlierPrices:
    """A Registry in which one game's rules have these `prices`, under any house rules."""

    def __init__(self, games: Registry, prices: Values) -> None:
        self.GAME_IDS, self.DEFAULT_GAME = games.GAME_IDS, games.DEFAULT_GAME
        self._games = games
        self._prices = prices

    def find_game(self, game_id: str) -> Game[Any]:
        return self._games.find_game(game_id)

    def rulebook(self, game_id: str) -> Rulebook:
        return self._games.rulebook(game_id)

    def rules_of(self, game_id: str, edition: str = "", overrides: Values | None = None) -> Rules[Any]:
        rules = self._games.rules_of(game_id, edition, merged(self._prices, overrides or {}))
        return replace(rules, overrides=overrides or {})

    def force_of(self, roster: Roster) -> Force:
        return Force(
            self.find_game(roster.game), self.rules_of(roster.game, roster.edition, roster.rules), roster
        )


@dataclass(frozen=True)
class Setting:
    """`game` and `edition` fill in what a list does not say. `rules`, from a rules file, overrule it."""

    games: Registry
    game: str = ""
    edition: str = ""
    rules: Force | None = None


@dataclass(frozen=True)
class Read:
    """A list that was read, and what its reader wants said about it."""

    force: Force
    notices: tuple[str, ...] = ()
