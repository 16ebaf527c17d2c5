"""The designs that cards and sheets are printed in: the shipped templates and the player's own."""

from functools import lru_cache
from pathlib import Path

from pydantic import ValidationError

from listbuilder.app.settings import home
from listbuilder.core.errors import ListbuilderError
from listbuilder.core.roster import Roster
from listbuilder.core.shipped import TEMPLATES
from listbuilder.core.words import listed
from listbuilder.printing.template import Template
from listbuilder.storage.safe_write import write_whole
from listbuilder.storage.yaml_text import read_yaml

STANDARD = "banner"


def templates() -> dict[str, Path]:
    """The shipped templates, then the player's own, by file name."""
    paths = [*sorted(TEMPLATES.glob("*.yaml")), *sorted(home("templates").glob("*.yaml"))]
    return {path.stem: path for path in paths}


def load_template(choice: str) -> Template:
    """The template with this name, or in this file."""
    known = templates()
    path = known.get(_known(choice)) or Path(choice)
    try:
        status = path.stat()
    except (OSError, ValueError) as error:
        raise ListbuilderError(
            f"there is no template “{choice}”: use {listed([*known, 'a file'], 'or')}"
        ) from error
    return _read_template(path, status.st_mtime_ns, status.st_size)


def design_of(roster: Roster, otherwise: str = "") -> str:
    """The name of the list's own design. A list may come from anywhere, so it cannot name a file."""
    return _known(roster.template) or _known(otherwise) or STANDARD


def missing_design(roster: Roster) -> str:
    """What to tell the player if the list names a design that this computer lacks."""
    if not roster.template or _known(roster.template):
        return ""
    return f"The list's design, “{roster.template}”, is not on this computer, so another stands in."


def template_for(roster: Roster, choice: str = "") -> Template:
    """The chosen template; with no choice, the list's own."""
    return load_template(choice or design_of(roster))


def copy_template(choice: str) -> Path:
    """Copy a template into the player's folder, under a name not yet taken, for them to change."""
    load_template(choice)
    known = templates()
    source = known.get(choice, Path(choice))
    name = next(name for n in range(1, len(known) + 2) if (name := f"my-{source.stem}-{n}") not in known)
    copy = home("templates") / f"{name}.yaml"
    write_whole(copy, source.read_bytes())
    return copy


def template_or_standard(choice: str) -> Template:
    """The print dialog reports a broken template; elsewhere the standard one serves."""
    try:
        return load_template(choice or STANDARD)
    except ListbuilderError:
        return _read_template(TEMPLATES / f"{STANDARD}.yaml")


def _known(name: str) -> str:
    known = templates()
    return next((each for each in (name, "-".join(name.lower().split())) if each in known), "")


@lru_cache(maxsize=16)
def _read_template(path: Path, *version: int) -> Template:
    source = read_yaml(path)
    if not isinstance(source.data, dict):
        raise source.error("this is not a card design: start from a copy of a shipped one")
    try:
        return Template.model_validate(source.data)
    except ValidationError as error:
        raise source.invalid(error) from error
