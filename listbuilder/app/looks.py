"""How two forces look on the board: as they do on paper."""

from contextlib import suppress
from dataclasses import dataclass

from listbuilder.core.errors import ListbuilderError
from listbuilder.core.force import Force
from listbuilder.printing.colours import force_colours


@dataclass(frozen=True)
class Look:
    """A miniature's card number, and its emblem or square JPEG."""

    number: int
    emblem: str
    photo: bytes


def colours_of(first: Force, second: Force) -> tuple[str, str]:
    """The colours that the two have in a pack that they share."""
    ours, theirs = force_colours([first.roster.colour, second.roster.colour])
    return ours, theirs


def looks_of(first: Force, second: Force) -> list[Look]:
    """Every miniature, in the order of a battle's pieces."""
    from listbuilder.printing.photos import cropped

    looks = []
    for force in (first, second):
        for miniature in force.miniatures:
            jpeg = b""
            with suppress(ListbuilderError):  # A damaged photo gives way to the emblem.
                jpeg = cropped(miniature.unit.photo) if miniature.unit.photo else b""
            looks.append(Look(miniature.number, force.emblem(miniature.unit), jpeg))
    return looks
