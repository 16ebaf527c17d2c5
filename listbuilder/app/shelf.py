"""The player's own miniatures. Each is kept as a list file of one unit."""

from dataclasses import dataclass, replace
from pathlib import Path

from listbuilder.app import settings
from listbuilder.app.edits import add_copy
from listbuilder.app.files import open_list, save_list
from listbuilder.app.naming import unused_path
from listbuilder.core.errors import ListbuilderError
from listbuilder.core.force import Force
from listbuilder.core.roster import Roster, Unit


@dataclass(frozen=True)
class Shelved:
    """A miniature on the shelf."""

    path: Path
    force: Force

    @property
    def unit(self) -> Unit:
        """Its name, profile and photo."""
        return self.force.roster.units[0]


def shelve(force: Force, unit: Unit) -> None:
    """Put one of a row's miniatures on the shelf."""
    single = replace(force.roster, name="", notes="", units=(replace(unit, count=1, locked=False),))
    save_list(force.with_roster(single), unused_path(settings.home("shelf"), force.unit_name(unit), ".yaml"))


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
    unit = miniature.unit
    if miniature.force.game is not force.game:
        fresh = force.lists.new_unit(force.roster, force.lists.catalogue(force.roster)[0].value)
        unit = replace(fresh, name=miniature.force.unit_name(unit), notes=unit.notes, photo=unit.photo)
    return add_copy(force, unit)
