"""Whole battles, checked step by step from their replays with geometry of the tests' own."""

import cmath
import math
import pickle
from itertools import pairwise
from random import Random

import pytest

from listbuilder.app.registry import rules_of
from listbuilder.core.errors import ListbuilderError
from listbuilder.games.ssusr.checks import judge
from listbuilder.tabletop.battle import DRAW
from listbuilder.tabletop.dice import Dice
from listbuilder.tabletop.replay import Replay

BOTS = ("tactician", "rush", "random")
SLACK = 1e-5
TACTICIANS = ("tactician", "tactician")
EDITIONS = ("2025-06", "2025-04", "2024-07")
RAIDERS = "Gunslinger 5 leader, Assassin 4, Totem 4, Soldier 2, Warrior 2, Beast 3"
WARDENS = "Monster 7, Warrior 4 leader, Healer 1, Drone 4, Soldier 4"


def off_line(a, b, point):
    line, to_point = complex(*b) - complex(*a), complex(*point) - complex(*a)
    share = min(max((to_point / line).real, 0), 1) if line else 0
    return abs(to_point - share * line)


def off_shape(a, b, shape):
    """How near a line comes to a piece of terrain, or 0 if it crosses."""
    centre = complex(shape.x + shape.width / 2, shape.y + shape.height / 2)
    if shape.round:
        return max(off_line(a, b, (centre.real, centre.imag)) - shape.width / 2, 0)
    turn = cmath.rect(1, math.radians(shape.turn))
    signs = ((1, 1), (1, -1), (-1, -1), (-1, 1), (1, 1))
    corners = [centre + complex(u * shape.width, v * shape.height) / 2 * turn for u, v in signs]
    p, q, least = complex(*a), complex(*b), math.inf
    for c, d in pairwise(corners):
        if left_of(p, q, c) != left_of(p, q, d) and left_of(c, d, p) != left_of(c, d, q):
            return 0
        side = (c.real, c.imag), (d.real, d.imag)
        least = min(least, off_line(a, b, side[0]), off_line(*side, a), off_line(*side, b))
    return least


def left_of(a, b, point):
    return ((b - a).conjugate() * (point - a)).imag > 0


def referee(matchup, replay):
    rules, size, base = matchup.rules, matchup.rules.ground.width, matchup.rules.ground.base
    profiles = [recruit.profile for warband in matchup.warbands for recruit in warband.recruits]
    sides = [piece.side for piece in replay.pieces]
    rocks = [shape for shape in replay.shapes if "blocks" in shape.label]
    at, run, attacks, walked = {}, [], 0, 0
    actions = max(rules.actions, rules.hurt_actions)
    for event in replay.events:
        me = event.piece
        if event.kind == "heading" and me >= 0:
            run = [*run, me] if run and sides[run[0]] == sides[me] else [me]
            assert me in at and len(set(run)) == len(run) <= matchup.warbands[sides[me]].run
            attacks = walked = 0
        if event.kind in ("move", "shot", "melee"):
            assert me == run[-1] and not profiles[me].totem
        if event.kind == "move":
            assert event.path[0] == at[me]
            length = sum(math.dist(a, b) for a, b in pairwise(event.path))
            walked += 1
            assert length <= max(profiles[me].move, rules.defend_move) + SLACK and walked <= actions
        if event.kind in ("place", "move"):
            others = [point for piece, point in at.items() if piece != me]
            for a, b in pairwise((event.path[0], *event.path)):
                assert all(base / 2 - SLACK <= value <= size - base / 2 + SLACK for value in b)
                assert all(off_line(a, b, centre) >= base - SLACK for centre in others)
                assert all(off_shape(a, b, rock) >= base / 2 - SLACK for rock in rocks)
            at[me] = event.path[-1]
        elif event.kind in ("shot", "melee"):
            attacks += 1
            assert attacks <= 1 + rules.two_attacks and sides[me] != sides[event.target]
            seen = {
                piece: math.dist(at[me], point)
                for piece, point in at.items()
                if sides[piece] != sides[me] and all(off_shape(at[me], point, rock) for rock in rocks)
            }
            if event.kind == "shot":
                assert profiles[me].ranged_dice and seen[event.target] <= min(seen.values()) + SLACK
            else:
                assert math.dist(at[me], at[event.target]) <= base + SLACK
        elif event.kind == "remove":
            del at[me]
    return at


def fought(matchup, seed=1, stream=0):
    replay = Replay()
    outcome = matchup.prepare().fight(Dice(seed, stream), replay)
    standing = referee(matchup, replay)
    assert outcome.survived == [piece in standing for piece in range(len(replay.pieces))]
    assert sum(outcome.kills) == outcome.survived.count(False)
    return outcome, replay


def legal_warband(play, warband_of, rng):
    points = play.data.points
    while True:
        cuts = [0, *sorted(rng.sample(range(1, points), rng.randint(2, 9))), points]
        kinds = rng.choices(
            list(play.data.classes), [3] * 4 + [1] * (len(play.data.classes) - 4), k=len(cuts) - 1
        )
        text = ",".join(f"{kind} {b - a}" for kind, (a, b) in zip(kinds, pairwise(cuts), strict=True))
        roster = warband_of(text + " leader")
        if judge(play.rules, roster).legal:
            return roster


@pytest.mark.parametrize("seed", range(45))
def test_every_step_between_random_legal_warbands_keeps_the_rules(play_of, warband_of, seed):
    rng = Random(seed)
    play = play_of(EDITIONS[seed % 3], {"sequence": {"two_attacks": seed % 5 == 0}})
    lists = [legal_warband(play, warband_of, rng) for _ in "ab"]
    terrain = rng.choice(["open", "light", "dense"])
    outcome, _ = fought(play.matchup(*lists, ("tactician", rng.choice(BOTS)), {"terrain": terrain}), seed)
    assert outcome.winner != DRAW


@pytest.mark.parametrize("seed", range(len(rules_of("ssusr").data.archetypes)))
def test_every_step_between_archetypes_keeps_the_rules(play_of, warband_of, seed):
    rng, play = Random(seed), play_of(EDITIONS[seed % 3])
    names = list(play.data.archetypes)
    lists = [
        legal_warband(play, warband_of, rng).with_values({"archetype": name})
        for name in (names[seed], names[seed - 1])
    ]
    _, replay = fought(play.matchup(*lists, ("tactician", rng.choice(BOTS)), {}), seed)
    assert f"has the {names[seed]} archetype (house rule). Perk: " in " ".join(replay.lines())


def extreme_rules(rng):
    def either(**ranges):
        return {key: rng.choice(values) for key, values in ranges.items()}

    far, flag = (0, 3, 72), (False, True)
    abilities = dict.fromkeys(("charge", "defend", "heal", "forward"), flag)
    return {
        "board": either(size=(12, 25.3, 72), deploy=(2, 6.7, 36), forward_deploy=(2, 36), base=(0.5, 1.3, 2)),
        "distances": either(defend_move=far, heal=far, close=far, totem=far, leader=far),
        "harm": either(stun=(1, 10), wound=(1, 2, 10), kill=(1, 3, 10)),
        "modifiers": either(hidden=(-5, 5), defending=(-5, 5), boost_dice=(0, 10)),
        "melee": either(opposed=flag, dice=(1, 10)),
        "sequence": either(actions=(1, 2, 4), hurt_actions=(1, 4), run=(1, 10), two_attacks=flag),
        "morale": either(dice=(1, 10), scale=(1, 1000)),
        "classes": {
            name: either(move=far, melee_dice=(0, 10), ranged_dice=(0, 10), **abilities)
            for name in ("Soldier", "Warrior", "Totem")
        },
        "simulation": {
            "draw_after": 30,
            "terrain": {"light": either(blocking=(0, 10), low=(0, 10))},
            **either(smallest_radius=(0.5, 3), largest_radius=(0.5, 3)),
        },
    }


@pytest.mark.parametrize("seed", range(30))
def test_extreme_house_rules_still_give_a_lawful_battle(play_of, warband_of, seed):
    rng = Random(seed)
    bots = ("tactician", rng.choice(BOTS))
    matchup = play_of(rules=extreme_rules(rng)).matchup(warband_of(RAIDERS), warband_of(WARDENS), bots, {})
    assert fought(matchup, seed)[0].length <= 30


@pytest.mark.parametrize("bots", [TACTICIANS, ("rush", "random")])
def test_a_battle_depends_on_its_dice_alone(play_of, warband_of, bots):
    matchup = play_of().matchup(warband_of(RAIDERS), warband_of(WARDENS), bots, {})
    field = pickle.loads(pickle.dumps(matchup)).prepare()
    for stream in range(8):
        assert field.fight(Dice(1, stream), None) == fought(matchup, 1, stream)[0]


def test_terrain_follows_the_seed_alone(play_of, warband_of):
    def shapes(text, stream, terrain):
        matchup = play_of().matchup(warband_of(text), warband_of(text), TACTICIANS, {"terrain": terrain})
        return fought(matchup, 1, stream)[1].shapes

    dense = shapes("Totem 1", 0, "dense")
    assert dense == shapes("Totem 5 x3", 0, "dense") != shapes("Totem 1", 1, "dense")
    assert len(shapes("Totem 1", 0, "open")) < len(shapes("Totem 1", 0, "light")) < len(dense)


@pytest.mark.parametrize(("terrain", "share"), [("open", 0.10), ("light", 0.25), ("dense", 0.45)])
def test_terrain_covers_its_share_of_the_table(play_of, warband_of, terrain, share):
    band = warband_of("Beast 1")
    battle = play_of().matchup(band, band, TACTICIANS, {"terrain": terrain}).prepare()
    pieces = [f.piece() for stream in range(40) for f in battle.draw_terrain(Dice(1, stream).terrain)]
    area = sum(piece.width * piece.depth * (math.pi / 4 if piece.round else 1) for piece in pieces)
    assert area / 40 / 24**2 == pytest.approx(share, abs=0.03)


@pytest.mark.parametrize(
    ("a", "b", "winner"),
    [("Totem 5 x3", "Soldier 1", 1), ("Beast 1", "Totem 9", 0), ("Totem 1", "Totem 9", DRAW)],
)
def test_a_list_of_only_totems_has_lost_from_the_start(play_of, warband_of, a, b, winner):
    outcome, _ = fought(play_of().matchup(warband_of(a), warband_of(b), TACTICIANS, {}))
    assert (outcome.winner, outcome.length) == (winner, 0)


def test_of_several_leaders_the_first_leads(play_of, warband_of):
    lists = warband_of("Beast 3, Soldier 3 x2 leader, Mech 999 leader"), warband_of("Soldier 3")
    matchup = play_of().matchup(*lists, TACTICIANS, {})
    assert [recruit.leader for recruit in matchup.warbands[0].recruits] == [False, True, False, False]
    assert fought(matchup)[0].winner != DRAW


def test_a_crowd_that_fills_its_zone_deploys(play_of, warband_of):
    play = play_of(rules={"board": {"size": 12, "deploy": 4}, "simulation": {"draw_after": 10}})
    crowd = warband_of("Assassin 1 x8, Warrior 1 x40")
    assert fought(play.matchup(crowd, crowd, ("tactician", "random"), {"terrain": "dense"}))[0].length == 10


@pytest.mark.parametrize(
    ("text", "bot", "terrain", "message"),
    [
        ("", "rush", "open", "Horde has no fighters"),
        ("Warior 3", "rush", "open", "Horde cannot go to battle.*did you mean Warrior"),
        ("Beast 1 x99, Drone 1 x46", "rush", "open", "145 fighters, and a deployment zone holds 144"),
        ("Beast 1", "genius", "open", "no bot “genius”"),
        ("Beast 1", "rush", "swamp", "no terrain “swamp”"),
    ],
)
def test_what_cannot_be_played_is_explained(play_of, warband_of, text, bot, terrain, message):
    with pytest.raises(ListbuilderError, match=message):
        play_of().matchup(warband_of(WARDENS), warband_of(text, "Horde"), (bot, bot), {"terrain": terrain})
