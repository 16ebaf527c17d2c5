"""What a reader needs to know besides its input: the games, and what the caller says of the list."""

from dataclasses import dataclass
from typing import Any, Protocol

from listbuilder.core.force import Force
from listbuilder.core.game import Game
from listbuilder.core.roster import Roster, Values
from listbuilder.core.rules import Rules
from listbuilder.core.schema import Rulebook


class Registry(Protocol):
    """The games. `app.registry` is the one implementation."""

    @property
    def GAME_IDS(self) -> tuple[str, ...]: ...

    @property
    def DEFAULT_GAME(self) -> str: ...

    def find_game(self, game_id: str) -> Game[Any]: ...

    def rulebook(self, game_id: str) -> Rulebook: ...

    def rules_of(self, game_id: str, edition: str = "", overrides: Values | None = None) -> Rules[Any]: ...

    def force_of(self, roster: Roster) -> Force: ...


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
