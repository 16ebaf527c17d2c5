"""The player's own miniatures. Each is kept as a list file of one unit, whose count is how many are owned."""

from dataclasses import dataclass, replace
from pathlib import Path

from listbuilder.app import settings
from listbuilder.app.edits import add_copy
from listbuilder.app.files import open_list, save_list
from listbuilder.app.naming import unused_path
from listbuilder.core.errors import ListbuilderError
from listbuilder.core.force import Force
from listbuilder.core.roster import MOST_COUNT, Roster, Unit
from listbuilder.sim.stock import model_of


@dataclass(frozen=True)
class Shelved:
    """A miniature on the shelf."""

    path: Path
    force: Force

    @property
    def unit(self) -> Unit:
        """Its name, profile and photo, and as its count, how many the player owns."""
        return self.force.roster.units[0]


def shelve(force: Force, unit: Unit) -> None:
    """Put a row's miniatures on the shelf. If they are there already, they get the row's profile."""
    owned = sum(row.count for row in force.roster.units if _alike(force, row, unit))
    unit = replace(unit, count=min(max(owned, unit.count), MOST_COUNT), locked=False)
    path = unused_path(settings.home("shelf"), force.unit_name(unit), ".yaml")
    for each in shelved()[0]:
        old = each.unit
        if each.force.game is force.game and len(each.force.roster.units) == 1 and _alike(force, old, unit):
            kept = {key: getattr(unit, key) or getattr(old, key) for key in ("notes", "photo", "emblem")}
            path, unit = each.path, replace(unit, count=max(unit.count, old.count), **kept)
            break
    save_list(force.with_roster(replace(force.roster, name="", notes="", units=(unit,))), path)


def _alike(force: Force, one: Unit, other: Unit) -> bool:
    """Whether these are the same miniature: by name and model, with no photo or note to say otherwise."""
    return (
        force.unit_name(one) == force.unit_name(other)
        and model_of(force, one) == model_of(force, other)
        and not (one.photo and other.photo and one.photo.jpeg != other.photo.jpeg)
        and not (one.notes and other.notes and one.notes != other.notes)
    )


def set_owned(miniature: Shelved, count: int) -> None:
    """Note how many of a miniature the player owns."""
    force = miniature.force
    save_list(force.with_roster(force.roster.with_unit(replace(miniature.unit, count=count))), miniature.path)


def owned_for(force: Force) -> list[Unit]:
    """The miniatures on the shelf that are of this list's game and of a kind that it can take."""
    kinds = {option.value.casefold() for option in force.lists.catalogue(force.roster)}
    units = (each.unit for each in shelved()[0] if each.force.game is force.game)
    return [replace(unit, locked=False) for unit in units if force.kind(unit).casefold() in kinds]


def shelved() -> tuple[list[Shelved], list[str]]:
    """Everything on the shelf, and a message for each file that cannot be read."""
    found, failures = [], []
    for path in sorted(settings.home("shelf").glob("*.yaml")):
        try:
            found.append(Shelved(path, open_list(path).force))
        except ListbuilderError as error:
            failures.append(str(error))
    return [each for each in found if each.force.roster.units], failures


def add_to(force: Force, miniature: Shelved) -> Roster:
    """Add a miniature to a list. One from another game brings its name, notes and photo to a new profile."""
    unit = replace(miniature.unit, count=1)
    if miniature.force.game is not force.game:
        fresh = force.lists.new_unit(force.roster, force.lists.catalogue(force.roster)[0].value)
        unit = replace(fresh, name=miniature.force.unit_name(unit), notes=unit.notes, photo=unit.photo)
    return add_copy(force, unit)
