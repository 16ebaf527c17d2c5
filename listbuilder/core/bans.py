"""What house rules can ban, and bans that name nothing. `GameData.bans` says whether a name is banned."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import Any

from listbuilder.core.forms import Field, Group, PickMany, PickOne
from listbuilder.core.game import Game
from listbuilder.core.roster import Roster
from listbuilder.core.rules import Rules, build_rules
from listbuilder.core.schema import ban_key
from listbuilder.core.words import nearest

_MOST_STRAYS = 20


def bannable(game: Game[Any], rules: Rules[Any]) -> dict[str, str]:
    """Every name that a list can choose, with the label of the field that offers it."""
    blank = Roster(game.id, rules.edition, rules=rules.overrides)
    lists, labels = game.lists(rules), dict[str, str]()
    for kind in lists.catalogue(blank):
        for name, label in _options(lists.unit_form(blank, lists.new_unit(blank, kind.value))):
            labels.setdefault(name, label)
    labels.update(rules.data.bannable_beyond_units())
    return labels


@lru_cache(maxsize=64)
def stray_bans(game: Game[Any], rules: Rules[Any]) -> dict[str, str]:
    """Each ban that names nothing in any edition, with a sentence that says so and suggests a name."""
    if not rules.data.banned:
        return {}
    names = list(bannable(game, rules))
    strays = _not_among(names, rules.data.banned)
    for edition in rules.book.editions if strays else ():
        standard = build_rules(rules.book, game.data_model, edition, {})
        strays = _not_among(list(bannable(game, standard)), strays)
    return {ban: _advice(ban, names) for ban in strays[:_MOST_STRAYS]}


def _not_among(names: Sequence[str], bans: Sequence[str]) -> list[str]:
    known = set(map(ban_key, names))
    return [ban for ban in bans if ban_key(ban) and ban_key(ban) not in known]


def _advice(ban: str, names: Sequence[str]) -> str:
    shown = " ".join(ban.split())[:80]
    guess = nearest(shown, names)
    way_out = f"did you mean {guess}?" if guess else "correct it or remove it."
    return f"The ban on “{shown}” matches nothing that a list can choose: {way_out}"


def _options(fields: Sequence[Field]) -> Iterator[tuple[str, str]]:
    for field in fields:
        if isinstance(field, PickOne | PickMany):
            yield from ((option.value, field.label) for option in field.options)
        elif isinstance(field, Group):
            yield from _options(field.fields)
