"""The miniatures that a player has to make a list from."""

import json
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from listbuilder.core.force import Force
from listbuilder.core.forms import value_of
from listbuilder.core.roster import Roster, Unit


def model_of(force: Force, unit: Unit) -> str:
    """What a miniature is to look at: its kind, and whatever the game says is modelled on it."""
    keys = force.advice.modelled
    fields = force.lists.unit_form(force.roster, unit) if keys else ()
    shown = [value_of(field, unit.values) for field in fields if field.key in keys]
    return json.dumps([force.kind(unit).casefold(), *shown], sort_keys=True)


class Stock:
    """A list's own miniatures, and those of `owned` that it does not use yet.

    Any miniature in the list uses up an owned one of its model, by choice one with its name.
    """

    def __init__(self, force: Force, owned: Sequence[Unit]) -> None:
        self._force = force
        self._units = list(owned)
        self._units = [*force.roster.units, *self.spare(force.roster)]
        self._models = self._counted(self._units)

    def covers(self, roster: Roster) -> bool:
        """Whether there is a miniature for all that the list holds."""
        return self._counted(roster.units) <= self._models

    def spare(self, roster: Roster) -> list[Unit]:
        """The miniatures that the list leaves over, with their counts."""
        return [unit for unit in self._shared_out(roster)[1] if unit.count]

    def dressed(self, roster: Roster) -> Roster:
        """A list that is covered, each row with the name, notes and photo of the miniatures that play it."""
        dressed = roster
        for unit, players in zip(roster.units, self._shared_out(roster)[0], strict=True):
            rows: dict[object, Unit] = {}
            for player in players:
                looks = {key: getattr(player, key) for key in ("name", "notes", "photo", "emblem")}
                row = unit if player.name == unit.name else replace(unit, **looks)
                key = row.name, row.notes, row.photo
                rows[key] = replace(row, count=player.count + (rows[key].count if key in rows else 0))
            first, *others = rows.values()
            dressed = dressed.with_unit(first)
            for place, other in enumerate(others, dressed.index(unit.id) + 1):
                dressed = dressed.adding(self._force.lists.copy_of(other), place)
        return dressed

    def _counted(self, units: Sequence[Unit]) -> Counter[str]:
        counts: Counter[str] = Counter()
        for unit in units:
            counts[model_of(self._force, unit)] += unit.count
        return counts

    def _shared_out(self, roster: Roster) -> tuple[list[list[Unit]], list[Unit]]:
        """The miniatures that play each row, and those that are left."""
        left = list(self._units)
        models = [model_of(self._force, unit) for unit in left]
        players: list[list[Unit]] = [[] for _ in roster.units]
        for by_name in (True, False):
            for unit, taken in zip(roster.units, players, strict=True):
                model = model_of(self._force, unit)
                for index, owned in enumerate(left):
                    count = min(unit.count - sum(each.count for each in taken), owned.count)
                    if count and models[index] == model and (owned.name == unit.name or not by_name):
                        taken.append(replace(owned, count=count))
                        left[index] = replace(owned, count=owned.count - count)
        return players, left
