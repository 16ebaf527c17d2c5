"""A table as it stands before anyone deploys, for the editor and the set-up page."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from listbuilder.app.simulation import Setup
from listbuilder.core.content import MapPlan, Patch, TablePlan
from listbuilder.core.errors import ListbuilderError
from listbuilder.core.force import Force
from listbuilder.core.roster import Values
from listbuilder.core.tables import TERRAIN, own_table
from listbuilder.tabletop.battle import Battle
from listbuilder.tabletop.dice import Dice
from listbuilder.tabletop.layouts import Layout
from listbuilder.tabletop.replay import NEUTRAL, EventKind, Replay, Shape

_EXAMPLE_SEED = 1
_LOW_FIRST = [1, 2] * 20  # No roll-off is tied, and a die that picks a scenario picks the first.


def generated(forces: Sequence[Force], options: Values, terrain: str, seed: int) -> Layout:
    """One of the tables that battles on this terrain are fought on."""
    options = {**options, TERRAIN: terrain}
    size = forces[0].play.table_size(options)
    assert size
    features = _prepared(forces, options).draw_terrain(Dice(seed).terrain)
    return Layout("My table", *size, tuple(feature.piece() for feature in features))


def set_out(forces: Sequence[Force], options: Values) -> list[Shape]:
    """The terrain, the zones, and the objectives that no player places."""
    battle, replay = _prepared(forces, options), Replay()
    battle.start(Dice(_EXAMPLE_SEED, script=_LOW_FIRST), replay)
    while all(shape.side == NEUTRAL for shape in replay.shapes):
        battle.step()
    markers = []
    for event in replay.events:
        if event.kind is EventKind.PLACE and not event.text:
            (x, y), piece = event.path[0], replay.pieces[event.piece]
            across = 2 * piece.radius
            corner = x - piece.radius, y - piece.radius
            markers.append(Shape(*corner, across, across, "#d9a520", True, piece.emblem, piece.name))
    return replay.shapes + markers


def plan_of(forces: Sequence[Force], options: Values) -> TablePlan | MapPlan | None:
    """What the set-up page shows."""
    play = forces[0].play
    size = play.table_size(options)
    if size is None:
        tiles = play.battle_map([force.roster for force in forces], options)
        return MapPlan(tiles, tuple(play.briefing(options))) if tiles else None
    layout = own_table(options)
    patches = tuple(
        Patch(
            (shape.x + shape.width / 2, shape.y + shape.height / 2),
            (shape.width, shape.height),
            shape.turn,
            shape.round,
            shape.colour,
            shape.emblem,
            shape.label,
            bool(shape.terrain),
            None if shape.side == NEUTRAL else shape.side,
        )
        for shape in set_out(forces, options)
    )
    return TablePlan(layout.name if layout else "", *size, patches, tuple(play.briefing(options)))


def _prepared(forces: Sequence[Force], options: Values) -> Battle:
    """Lists that cannot go to battle yet still have a table, so one unit of the game's stands in for each."""
    first = forces[0]
    with suppress(ListbuilderError):
        return Setup(first, forces[-1], 0, options).matchup.prepare()
    empty = replace(first.roster, units=())
    failure = ListbuilderError("these rules have no units")
    for kind in first.lists.catalogue(empty):
        stand_in = first.with_roster(empty.adding(first.lists.new_unit(empty, kind.value)))
        try:
            return Setup(stand_in, stand_in, 0, options).matchup.prepare()
        except ListbuilderError as error:
            failure = error
    raise failure
