"""What a card says."""

from dataclasses import dataclass

from listbuilder.core.content import Block
from listbuilder.core.roster import Miniature


@dataclass(frozen=True)
class Card:
    """One card. Shared code adds its miniature's number, photo and notes. A `record` takes half a page."""

    title: str
    subtitle: str
    emblem: str
    corner: tuple[str, str]
    blocks: tuple[Block, ...]
    back: tuple[Block, ...] = ()
    miniature: Miniature | None = None
    record: bool = False
