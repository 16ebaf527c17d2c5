"""The games, their rules, and the joining of a list to both."""

import json
from functools import cache, lru_cache
from typing import Any

from pydantic import ValidationError

from listbuilder.core.errors import ListbuilderError
from listbuilder.core.force import Force
from listbuilder.core.game import Game
from listbuilder.core.roster import Roster, Values
from listbuilder.core.rules import Rules, build_rules
from listbuilder.core.schema import Rulebook
from listbuilder.core.shipped import RESOURCES
from listbuilder.core.words import listed
from listbuilder.storage.yaml_text import explained, read_yaml

GAME_IDS = ("ssusr", "damned", "fubar-vsf", "irregular-space")
DEFAULT_GAME = GAME_IDS[0]


@cache
def find_game(game_id: str) -> Game[Any]:
    """The game with this id, imported on first use."""
    match game_id:
        case "ssusr":
            from listbuilder.games.ssusr.game import Ssusr

            return Ssusr()
        case "damned":
            from listbuilder.games.damned.game import Damned

            return Damned()
        case "fubar-vsf":
            from listbuilder.games.fubar_vsf.game import FubarVsf

            return FubarVsf()
        case "irregular-space":
            from listbuilder.games.irregular_space.game import IrregularSpace

            return IrregularSpace()
    raise _no_such_game(game_id)


def _no_such_game(game_id: str) -> ListbuilderError:
    return ListbuilderError(f"there is no game “{game_id}”: use {listed(GAME_IDS, 'or')}")


@cache
def rulebook(game_id: str) -> Rulebook:
    """A game's shipped data."""
    if game_id not in GAME_IDS:  # The start page reads every game's, and must not wait for their code.
        raise _no_such_game(game_id)
    source = read_yaml(RESOURCES / "games" / game_id / "rules.yaml")
    try:
        return Rulebook.model_validate(source.data)
    except ValidationError as error:
        raise source.invalid(error) from error


def rules_of(game_id: str, edition: str = "", overrides: Values | None = None) -> Rules[Any]:
    """The rules value for an edition, with these house rules."""
    return _rules(game_id, edition, json.dumps(overrides or {}, default=str))


@lru_cache(maxsize=64)
def _rules(game_id: str, edition: str, overrides: str) -> Rules[Any]:
    try:
        return build_rules(rulebook(game_id), find_game(game_id).data_model, edition, json.loads(overrides))
    except ValidationError as error:
        raise ListbuilderError(f"the house rules cannot be used: {explained(error)}") from error


def force_of(roster: Roster) -> Force:
    """The list under its own edition and house rules."""
    return Force(find_game(roster.game), rules_of(roster.game, roster.edition, roster.rules), roster)


def new_force(game_id: str = DEFAULT_GAME, edition: str = "") -> Force:
    """An empty list."""
    return force_of(Roster(game_id, rules_of(game_id, edition).edition))
