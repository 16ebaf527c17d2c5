"""The plan as a map, and the edits that a player makes on it."""

from collections.abc import Sequence

from listbuilder.core.content import Map, Mark, Square, tile_name
from listbuilder.core.forms import Option
from listbuilder.core.origin import Origin
from listbuilder.core.roster import Roster
from listbuilder.core.rules import Rules
from listbuilder.core.verdict import Tile
from listbuilder.core.words import counted
from listbuilder.games.damned.battle.setup import RAILROAD, Mission
from listbuilder.games.damned.data import DamnedData, spelled
from listbuilder.games.damned.plan import Plan, read_tile
from listbuilder.games.damned.scenarios import mission_of, place_of
from listbuilder.games.damned.wording import structure_cost, structure_text, terrain_text

CLEAR, ERASE = "Clear forest", "Erase"
EARTHWORK = "#c4a26b"
OBJECTIVE = "#e9b9a0"
_BORDER = "#b3402a"
_CLEARED = Mark("axe", "Cleared")


def plan_map(plan: Plan) -> Map:
    """The map that a regiment plans on, which shows the usual scenario's yard."""
    return battle_map(plan, mission_of(plan.data, RAILROAD))


def battle_map(plan: Plan, mission: Mission) -> Map:
    """The map with its structures and units. Open ground is tinted where it is defended or no one's."""
    rules, data = plan.rules, plan.data
    units: dict[Tile, list[Mark]] = {}
    for post in plan.posts:
        if post.tile:
            m = post.miniature
            units.setdefault(post.tile, []).append(
                Mark(post.outfit.kind.emblem, m.name, str(m.number), m.unit.id)
            )

    def square(tile: Tile) -> Square:
        name = plan.terrain(tile)
        terrain = data.terrain[name]
        marks = [_CLEARED] if tile in plan.clearings else []
        for built in plan.built.get(tile, ()):
            structure = data.structures[built]
            marks.append(Mark(structure.emblem, built, colour=EARTHWORK if structure.primary else ""))
        colour = terrain.colour
        defended = 0 <= tile[0] - mission.left < mission.columns and 0 <= tile[1] - mission.top < mission.rows
        if defended and name == data.board.terrain:
            name, colour = f"{name}, the {place_of(mission).lower()}", OBJECTIVE
        elif name == data.board.terrain and not plan.owns(tile):
            name, colour = f"{name}, no man's land", _paler(colour)
        return Square(
            name, colour, terrain.emblem, (*marks, *units.get(tile, ())), _BORDER if defended else ""
        )

    rows = tuple(tuple(square((x, y)) for x in range(data.board.columns)) for y in range(data.board.rows))
    ground = rules.marked(plan.ground, "board", "ground")
    return Map("Defence plan", rows, f"Build and set up in {ground}. The enemy comes from row 1.")


def brushes(rules: Rules[DamnedData]) -> tuple[Option, ...]:
    """Every terrain and structure, clearing, and the eraser."""
    data = rules.data
    options = [
        Option(
            name,
            terrain_text(rules, name),
            rules.origin("terrain", name),
            t.emblem,
            "Terrain",
            colour=t.colour,
        )
        for name, t in data.terrain.items()
    ]
    for name, structure in data.structures.items():
        hint = f"{structure_cost(rules, name)}. {structure_text(rules, name)}"
        options.append(Option(name, hint, rules.origin("structures", name), structure.emblem, "Build"))
    for name, terrain in data.terrain.items():
        if terrain.clear_turns:
            hint = f"{counted(terrain.clear_turns, 'turn')} of work make {name} into {data.board.terrain}."
            options.append(Option(CLEAR, hint, rules.origin("terrain", name, "clear_turns"), "axe", "Build"))
            break
    erase = "Takes a tile's structures and clearing off the plan or, if it has none, its terrain."
    return (*options, Option(ERASE, erase, Origin.AUTHOR, "eraser", "Build"))


def paint(plan: Plan, tile: Tile, brush: str) -> Roster:
    """The list with a brush applied. A primary structure takes the place of another where only one fits."""
    data, roster = plan.data, plan.roster
    if not plan.tile(tile_name(*tile)):
        return roster
    built = plan.built.get(tile, [])
    if brush == ERASE and (built or tile in plan.clearings):
        return with_clearing(with_names(data, roster, "structures", tile, []), tile, False)
    if brush == CLEAR:
        return with_clearing(roster, tile, True) if data.terrain[plan.natural(tile)].clear_turns else roster
    if brush in data.structures and brush not in built:
        if data.structures[brush].primary and data.terrain[plan.terrain(tile)].primary <= 1:
            built = [name for name in built if not data.structures[name].primary]
        return with_names(data, roster, "structures", tile, [*built, brush])
    terrain = data.board.terrain if brush == ERASE else brush
    if terrain in data.terrain and terrain != plan.natural(tile):
        names = [] if terrain == data.board.terrain else [terrain]
        return with_clearing(with_names(data, roster, "terrain", tile, names), tile, False)
    return roster


def place(plan: Plan, unit_id: int, tile: Tile, source: Tile | None) -> Roster:
    """The list with a miniature moved. All others keep the tiles that they were shown on."""
    own = [post for post in plan.posts if post.miniature.unit.id == unit_id and post.outfit.arrives == 1]
    if not own or not plan.tile(tile_name(*tile)):
        return plan.roster
    named = len(own[0].miniature.unit.values.get("at", ()))
    moved = next((post for post in own if source and post.tile == source), own[named % len(own)])
    if moved.tile == tile and source:
        return plan.roster
    tiles: dict[int, list[str]] = {}
    for post in plan.posts:
        if spot := tile if post is moved else post.tile:
            tiles.setdefault(post.miniature.unit.id, []).append(tile_name(*spot))
    roster = plan.roster
    for owner, names in tiles.items():
        roster = roster.with_unit(roster.unit(owner).with_values({"at": names}))
    return roster


def with_names(data: DamnedData, roster: Roster, key: str, tile: Tile, names: Sequence[str]) -> Roster:
    """The list with exactly these under `terrain` or `structures` on a tile. Unknown names are kept."""
    table = getattr(data, key)
    entries: dict[str, list[str]] = {}
    for written, tiles in roster.values.get(key, {}).items():
        name = spelled(written, table)
        entries.setdefault(name, []).extend(t for t in tiles if name not in table or read_tile(t) != tile)
    for name in names:
        entries.setdefault(name, []).append(tile_name(*tile))
    return roster.with_values({key: {n: _in_order(tiles) for n, tiles in entries.items() if tiles} or None})


def with_clearing(roster: Roster, tile: Tile, cleared: bool) -> Roster:
    """The list with a tile to be cleared, or not."""
    others = [name for name in roster.values.get("clear", ()) if read_tile(name) != tile]
    return roster.with_values(
        {"clear": _in_order([*others, tile_name(*tile)] if cleared else others) or None}
    )


def _in_order(names: list[str]) -> list[str]:
    return sorted(names, key=lambda name: (read_tile(name) or (0, 0))[::-1])


def _paler(colour: str) -> str:
    return "#" + "".join(f"{(channel + 255) // 2:02x}" for channel in bytes.fromhex(colour[1:]))
