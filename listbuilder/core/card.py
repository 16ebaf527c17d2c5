"""What a card says. Each part has its own place in every design."""

from collections.abc import Iterator
from dataclasses import dataclass, is_dataclass, replace
from itertools import groupby
from typing import Any, Self

from listbuilder.core.content import Block, Boxes, Stats, Table, Text
from listbuilder.core.origin import Origin, origins_in, unmarked
from listbuilder.core.roster import Miniature
from listbuilder.core.words import span


@dataclass(frozen=True)
class RollRow:
    """One kind of roll: what it needs in each column, and perhaps a few small words beside each."""

    label: str
    needs: tuple[str, ...]
    asides: tuple[str, ...] = ()


@dataclass(frozen=True)
class Rolls:
    """The rolls that a player looks for first, in the largest figures on the card."""

    head: str
    columns: tuple[str, ...]
    rows: tuple[RollRow, ...]
    origin: Origin = Origin.AUTHOR

    @property
    def table(self) -> Table:
        """The same as a plain table."""
        rows = []
        for row in self.rows:
            asides = [f" ({aside})" for aside in row.asides] or [""] * len(row.needs)
            rows.append((row.label, *(need + aside for need, aside in zip(row.needs, asides, strict=True))))
        return Table("", (self.head, *self.columns), tuple(rows), origin=self.origin)


@dataclass(frozen=True)
class Card:
    """One card. With no `corner` it is all text, and a `record` takes half a page.

    `rules` always print. `hints` repeat general rules, the most useful first, where the front has room for
    them; `back` holds nothing that the reference lacks, as many players print one side only.
    Shared code fills in the fields from `notes` on.
    """

    title: str
    subtitle: str
    emblem: str
    corner: tuple[str, str]
    rules: tuple[Block, ...]
    stats: tuple[tuple[str, str], ...] = ()
    rolls: Rolls | None = None
    tracks: tuple[tuple[str, int], ...] = ()
    hints: tuple[Text, ...] = ()
    back: tuple[Block, ...] = ()
    leader: bool = False
    record: bool = False
    notes: str = ""
    miniature: Miniature | None = None
    numbers: tuple[int, ...] = ()
    origins: frozenset[Origin] = frozenset()
    back_origins: frozenset[Origin] = frozenset()

    @property
    def number_text(self) -> str:
        """The numbers of the miniatures that share the card: `3`, or `2–7, 9`."""
        runs = ([n for _, n in run] for _, run in groupby(enumerate(self.numbers), lambda p: p[1] - p[0]))
        return ", ".join(span(run[0], run[-1]) for run in runs)

    @property
    def note_blocks(self) -> tuple[Text, ...]:
        """The player's notes, if there are any."""
        return (Text("Notes", self.notes),) if self.notes.strip() else ()

    @property
    def blocks(self) -> tuple[Block, ...]:
        """The front as plain blocks, for whatever has a layout of its own."""
        stats = (Stats(self.stats),) if self.stats else ()
        rolls = (self.rolls.table,) if self.rolls else ()
        tracks = (Boxes(self.tracks),) if self.tracks else ()
        return (*stats, *rolls, *self.rules, *tracks, *self.note_blocks)

    def without_marks(self) -> Self:
        """A game's card with no mark of origin left in it, and each side's origins kept for its footer."""
        front = (self.subtitle, self.corner, self.rules, self.stats, self.rolls, self.tracks, self.hints)
        origins, behind = (frozenset(_origins(side)) - {Origin.AUTHOR} for side in (front, self.back))
        plain: Self = _plain(self)
        return replace(plain, title=self.title, origins=origins, back_origins=behind)


def _origins(content: object) -> Iterator[Origin]:
    if isinstance(content, Origin):
        yield content
    elif isinstance(content, str):
        yield from origins_in(content)
    elif isinstance(content, tuple) or is_dataclass(content):
        for part in content if isinstance(content, tuple) else vars(content).values():
            yield from _origins(part)


def _plain(content: Any) -> Any:
    if isinstance(content, str):
        return Origin.AUTHOR if isinstance(content, Origin) else unmarked(content)
    if isinstance(content, tuple):
        return tuple(map(_plain, content))
    if is_dataclass(content) and not isinstance(content, type):
        return type(content)(*map(_plain, vars(content).values()))
    return content
