"""The bases of the pydantic models that describe game data and a game's fields in a list file."""

import re
from functools import lru_cache

from pydantic import BaseModel, ConfigDict, Field

from listbuilder.core.origin import Origin
from listbuilder.core.roster import MOST_POINTS


class Data(BaseModel):
    """Part of a game's rules. An unknown key is a mistake."""

    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True, allow_inf_nan=False)


class Fields(BaseModel):
    """A game's own fields of a unit or a list. Unknown keys are kept, and flagged in the verdict."""

    model_config = ConfigDict(
        frozen=True, extra="allow", defer_build=True, allow_inf_nan=False, coerce_numbers_to_str=True
    )


class GameData(Data):
    """What the rules of every game hold: the standard size, and the names that house rules forbid."""

    points: int = Field(ge=1, le=MOST_POINTS)
    banned: tuple[str, ...] = ()
    no_two_alike: bool = False

    def bans(self, name: str) -> bool:
        """Whether the house rules ban this name, however either was typed."""
        return bool(self.banned) and ban_key(name) in _ban_keys(self.banned)

    def bannable_beyond_units(self) -> dict[str, str]:
        """Names that the game's own checks can ban though no unit's form offers them, each with a label."""
        return {}


def ban_key(name: str) -> str:
    """A name without its letter case, spaces, hyphens and apostrophes."""
    return re.sub(r"[\s'’-]", "", name.casefold())


@lru_cache(maxsize=64)
def _ban_keys(banned: tuple[str, ...]) -> frozenset[str]:
    return frozenset(map(ban_key, banned))


class Edition(Data):
    """A version of a game. Its `notice` goes wherever it is printed or simulated."""

    title: str
    notice: str = ""
    changes: dict[str, object] = Field(default_factory=dict)


class Words(Data):
    """What the game calls things, in the singular and in lower case."""

    force: str
    unit: str
    kind: str
    length: str


class Ruling(Data):
    """A gap in the author's text, and how we fill it."""

    topic: str
    text: str
    origin: Origin = Origin.RULING


class Rulebook(Data):
    """A game's whole data file. The first edition is the default; `labels` explains values by dotted path."""

    version: int
    title: str
    emblem: str
    summary: str
    credit: str
    provenance: str
    words: Words
    editions: dict[str, Edition]
    rules: dict[str, object]
    labels: dict[str, str] = Field(default_factory=dict)
    choices: tuple[str, ...] = ()  # Dotted paths that the author leaves to the players: no house rule.
    own_tables: tuple[str, ...] = ()  # Keys of the rules that hold for one list, so two lists may differ.
    rulings: tuple[Ruling, ...] = ()
    earlier_prices: tuple[dict[str, object], ...] = ()  # Each release's, as changes to today's rules.
