"""Terrain, sight and paths, checked with slow and simple geometry of the tests' own."""

import cmath
import math
from itertools import combinations, pairwise
from random import Random

import pytest

from listbuilder.tabletop.layouts import furnish, mixture
from listbuilder.tabletop.paths import Pathfinder
from listbuilder.tabletop.routes import Route
from listbuilder.tabletop.sight import crossed, screened
from listbuilder.tabletop.solid import Solid
from listbuilder.tabletop.stream import Stream
from listbuilder.tabletop.surface import Surface
from listbuilder.tabletop.terrain import TerrainPiece


def gap(piece, x, y):
    """From a point to a piece, or 0 inside it."""
    local = complex(x - piece.x, y - piece.y) / cmath.rect(1, math.radians(piece.turn))
    if piece.round:
        return max(abs(local) - piece.width / 2, 0)
    return math.hypot(max(abs(local.real) - piece.width / 2, 0), max(abs(local.imag) - piece.depth / 2, 0))


def nearest(piece, a, b):
    return min(gap(piece, a[0] + (b[0] - a[0]) * n / 200, a[1] + (b[1] - a[1]) * n / 200) for n in range(201))


def furnished(seed):
    return furnish(Stream(seed), 24.0, 24.0, mixture(4, 6), 1.5, 3.0, 1.5)


@pytest.mark.parametrize("seed", range(4))
def test_a_line_meets_a_turned_piece_when_it_comes_within_the_margin(seed):
    rng, met = Random(seed), 0
    for _ in range(100):
        size = rng.uniform(0.5, 6), rng.uniform(0.5, 6)
        piece = TerrainPiece("building", 5.0, 5.0, *size, rng.uniform(-180, 180), rng.random() < 0.2)
        a, b = ((rng.uniform(0, 10), rng.uniform(0, 10)) for _ in "ab")
        margin, least = rng.choice([0.0, 0.5, 1.5]), nearest(piece, a, b)
        if least == 0 or abs(least - margin) > 0.05:
            meets = crossed([piece.feature()], *a, *b, margin) is not None
            assert meets == (least <= margin)
            met += meets
    assert 20 < met < 80


def test_low_terrain_does_not_hinder_a_shooter_who_touches_it():
    hedge = [TerrainPiece("hedge", 5.0, 5.0, 6.0, 1.0).feature()]
    assert not screened(hedge, 5.0, 6.0, 5.0, 0.0, 0.500001)
    assert screened(hedge, 5.0, 6.1, 5.0, 0.0, 0.500001)
    assert screened(hedge, 5.0, 0.0, 5.0, 6.0, 0.500001)


@pytest.mark.parametrize("seed", range(10))
def test_a_drawn_table_is_the_same_from_either_edge_and_leaves_lanes(seed):
    features = furnished(seed)
    for a, b in zip(features[::2], features[1::2], strict=True):
        assert a.piece() == TerrainPiece(b.type, 24 - b.x, 24 - b.y, *size_of(b.piece()))
    for a, b in combinations([feature for feature in features if feature.blocking], 2):
        corners = [a.corner(u, v, 0.0) for u, v in ((1.0, 1.0), (1.0, -1.0), (-1.0, -1.0), (-1.0, 1.0))]
        assert all(1.5 - 1e-6 <= value <= 22.5 + 1e-6 for corner in corners for value in corner)
        assert min(nearest(b.piece(), *side) for side in pairwise([*corners, corners[0]])) >= 1.5 - 1e-6


def size_of(piece):
    return piece.width, piece.depth, piece.turn, piece.round


def test_a_path_goes_round_the_nearer_end_of_a_wall():
    table, route = Surface(24.0, 24.0), Route()
    table.solids.append(TerrainPiece("wall", 12.0, 12.0, 8.0, 1.0).feature())
    assert Pathfinder(table).towards(route, Solid(14.0, 15.0, 0.5), 14.0, 9.0, 0.0, 20.0)
    assert route.path()[-1] == pytest.approx((14, 9))
    assert route.length == pytest.approx(2 * math.hypot(2.5, 2) + 2, abs=0.1)


def test_there_is_no_way_into_contact_if_going_round_is_too_far():
    table, route, mover, target = Surface(24.0, 24.0), Route(), Solid(12.0, 13.0, 0.5), Solid(12.0, 11.0, 0.5)
    table.solids.extend([TerrainPiece("wall", 12.0, 12.0, 6.0, 0.5).feature(), mover, target])
    assert not Pathfinder(table).into_contact(route, mover, target, 6.0)
    assert Pathfinder(table).into_contact(route, mover, target, 9.0)
    assert math.dist(route.path()[-1], (12, 11)) == pytest.approx(1)


@pytest.mark.parametrize("seed", range(10))
def test_a_base_finds_its_way_across_a_drawn_table_and_touches_nothing(seed):
    table, route, rng = Surface(24.0, 24.0), Route(), Random(seed)
    table.solids.extend(feature for feature in furnished(seed) if feature.blocking)
    start, end = (rng.uniform(1, 23), 0.5), (rng.uniform(1, 23), 23.5)
    assert Pathfinder(table).towards(route, Solid(*start, 0.5), *end, 0.0, 60.0)
    assert route.path()[-1] == pytest.approx(end)
    for leg in pairwise([start, *route.path()]):
        assert all(nearest(solid.piece(), *leg) >= 0.5 - 1e-5 for solid in table.solids)
