"""A player's own table as an option of a battle, and whether a battle can be fought on it."""

from collections.abc import Sequence
from functools import lru_cache

from listbuilder.core.errors import ListbuilderError
from listbuilder.core.roster import Values
from listbuilder.core.words import counted, inches, listed
from listbuilder.tabletop.layouts import Layout
from listbuilder.tabletop.surface import Surface
from listbuilder.tabletop.terrain import Feature

TERRAIN = "terrain"
_MOST_NAMED = 5


def own_table(options: Values) -> Layout | None:
    """The player's own table, if the battle is fought on one."""
    terrain = options.get(TERRAIN)
    return terrain if isinstance(terrain, Layout) else None


def table_note(options: Values, width: float, depth: float) -> str:
    """What to say of the table among a simulation's assumptions."""
    size = f"{inches(width)} by {inches(depth)}"
    if layout := own_table(options):
        return f"The table is “{layout.name}”, {size}. The first list has its bottom edge. Nobody climbs."
    return (
        f"The table is {size}. Each battle has its own buildings, walls, hedges and woods, the same from "
        "either edge (house value). Nobody climbs."
    )


def place_name(layout: Layout, x: float, y: float) -> str:
    """A point as the table's file and its editor give it: from the left, and from the first list's edge."""
    return f"{round(x, 1):g}, {round(layout.depth - y, 1):g}"


def require_playable(layout: Layout, deploy: float, bases: Sequence[Sequence[float]]) -> None:
    """Refuse a table with no way across or no room to deploy. `bases` has the widths of each side's."""
    if fault := _fault(layout, deploy, tuple(map(tuple, bases))):
        raise ListbuilderError(f"the table “{layout.name}” has {fault}")


@lru_cache(maxsize=64)
def _fault(layout: Layout, deploy: float, bases: tuple[tuple[float, ...], ...]) -> str:
    blocking = [feature for feature in layout.features() if feature.blocking]
    narrowest = min((base for side in bases for base in side), default=1.0)
    if barrier := _barrier(layout, blocking, narrowest):
        gaps = "leaves" if len(barrier) == 1 else "leave"
        return (
            f"no way across: {_named(layout, barrier)} {gaps} no gap of {inches(narrowest)} from side to side"
        )
    for side, widths in enumerate(bases):
        base, depth = max(widths, default=1.0), min(deploy, layout.depth / 2)
        room, clear = (_room(layout, pieces, side, depth, base) for pieces in (blocking, []))
        if widths and room < max(min(len(widths), clear), 1):
            edge, y = ("bottom", layout.depth) if side == 0 else ("top", 0.0)
            near = [piece for piece in blocking if abs(piece.y - y) < depth + piece.down()]
            cause = f": move {_named(layout, near, 'or')}" if near else ""
            wanted = counted(len(widths), "base")
            return f"no room for {wanted} within {inches(depth)} of its {edge} edge{cause}"
    return ""


def _barrier(layout: Layout, blocking: list[Feature], base: float) -> list[Feature]:
    """A chain of pieces from the left edge to the right, with no gap for a base. A backdrop is none."""
    left = [p for p in blocking if p.y + p.down() > base and p.y - p.down() < layout.depth - base]
    chains = [[piece] for piece in left if piece.x - piece.across() < base]
    left = [piece for piece in left if [piece] not in chains]
    for chain in chains:
        last = chain[-1]
        if last.x + last.across() > layout.width - base:
            return chain
        linked = [piece for piece in left if last.nears(piece, base)]
        left = [piece for piece in left if piece not in linked]
        chains += [[*chain, piece] for piece in linked]
    return []


def _room(layout: Layout, blocking: list[Feature], side: int, depth: float, base: float) -> int:
    """The free base-wide squares of a side's zone."""
    table = Surface(layout.width, layout.depth)
    table.solids.extend(blocking)
    rows = [max(depth - (row + 0.5) * base, base / 2) for row in range(max(int(depth / base), 1))]
    columns = [(column + 0.5) * base for column in range(int(layout.width / base))]
    return sum(
        table.vacant(x, out if side else layout.depth - out, base / 2) for out in rows for x in columns
    )


def _named(layout: Layout, pieces: list[Feature], joining: str = "and") -> str:
    names = [f"the {piece.type} at {place_name(layout, piece.x, piece.y)}" for piece in pieces[:_MOST_NAMED]]
    more = [f"{len(pieces) - _MOST_NAMED} more"] if len(pieces) > _MOST_NAMED else []
    return listed(names + more, joining)
