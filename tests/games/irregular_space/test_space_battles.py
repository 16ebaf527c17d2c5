import pickle
from itertools import pairwise, product
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from listbuilder.core.errors import ListbuilderError
from listbuilder.tabletop import replay
from listbuilder.tabletop.battle import DRAW, UNDECIDED
from listbuilder.tabletop.dice import Dice
from listbuilder.tabletop.geometry import distance
from listbuilder.tabletop.layouts import Layout

BOTS = ("tactician", "rush", "random")
ORDERS = ("classic", "initiative")
BARE = Layout("Bare", 36.0, 36.0, ())
TACTICIANS = ("tactician", "tactician")


def recorded(force, a, b, bots=TACTICIANS, seed=1, **options):
    record = replay.Replay()
    outcome = force.play.matchup(a.roster, b.roster, bots, options).prepare().fight(Dice(seed), record)
    return outcome, record


def winner_after(battle, turn):
    return battle.state.scenario.winner(turn)


def test_the_classic_order_is_a_moves_b_shoots_a_shoots_b_moves_in_every_turn(force):
    rules = {"types": {"Trooper": {"move": 1}}, "effect": {"per_armour": 10}, "victory": {"turns": 2}}
    harmless = force({"gun": "Sniper Rifle", "armour": 5}, **rules)
    _, record = recorded(harmless, harmless, harmless, ("rush", "rush"), terrain=BARE)
    deeds = [
        (e.piece, e.kind == replay.EventKind.MOVE)
        for e in record.events
        if e.kind in (replay.EventKind.MOVE, replay.EventKind.SHOT)
    ]
    a = deeds[0][0]
    b = 1 - a
    assert deeds == [(a, True), (b, False), (a, False), (b, True)] * 2


def test_by_initiative_figures_act_from_the_highest_down_and_ties_alternate(force):
    rules = {"turn_order": "initiative", "victory": {"turns": 2}, "types": {"Trooper": {"move": 1}}}
    a, b = (
        force(*({"gun": "No Gun", "initiative": i} for i in side), **rules)
        for side in ((2, 9, 5, 5), (7, 5, 5))
    )
    _, record = recorded(a, a, b, ("rush", "rush"), terrain=BARE)
    movers = [event.piece for event in record.events if event.kind == replay.EventKind.MOVE]
    assert movers in ([1, 4, 2, 5, 3, 6, 0] * 2, [1, 4, 5, 2, 6, 3, 0] * 2)


def test_a_force_that_has_lost_enough_breaks(scene):
    battle, *fighters = scene([{"at": (x, 1)} for x in (1, 3, 5)], [{"at": (30, 30)}])
    battle.table.remove(fighters[0])
    assert winner_after(battle, 1) == UNDECIDED
    battle.table.remove(fighters[1])
    assert winner_after(battle, 1) == 1


def test_when_both_break_the_larger_share_loses_and_not_the_larger_loss(scene):
    small, large = ([{"at": (1 + x, y)} for x in range(count)] for count, y in ((4, 1), (9, 30)))
    battle, *fighters = scene(small, large)
    for fighter in fighters[1:10]:
        battle.table.remove(fighter)
    assert winner_after(battle, 1) == 1


@pytest.mark.parametrize(("at", "winner"), [((2, 2), 1), ((18, 12), DRAW)])
def test_after_the_last_turn_points_near_the_centre_count_double(scene, at, winner):
    battle, *_ = scene([{"at": at}], [{"at": (30, 30)}, {"at": (33, 30)}])
    assert (winner_after(battle, 7), winner_after(battle, 8)) == (UNDECIDED, winner)


@pytest.mark.parametrize("order", ORDERS)
def test_battles_keep_the_rules_and_show_every_mechanism(force, samples, order):
    rules, log = force(turn_order=order), []
    for seed, (a, b) in enumerate(product(samples, repeat=2)):
        bots = ("tactician", BOTS[seed % 3])
        outcome, record = recorded(rules, a, b, bots, seed, terrain="dense")
        matchup = pickle.loads(
            pickle.dumps(rules.play.matchup(a.roster, b.roster, bots, {"terrain": "dense"}))
        )
        assert matchup.prepare().fight(Dice(seed), None) == outcome
        profiles, gone = matchup.armies[0].profiles + matchup.armies[1].profiles, set()
        for event in record.events:
            assert not {event.piece, event.target} & gone
            if event.kind == replay.EventKind.REMOVE:
                gone.add(event.piece)
            if event.kind == replay.EventKind.MOVE:
                inches = sum(distance(*start, *end) for start, end in pairwise(event.path))
                assert inches <= profiles[event.piece].move + 1e-6
                assert all(0 < min(point) <= max(point) < record.width for point in event.path)
        assert [index not in gone for index in range(len(profiles))] == outcome.survived
        log += record.lines()
    for words in (
        "aimed",
        "target fast",
        "cover)",
        "squad fire",
        "charges",
        "Bravery",
        "treats",
        "jams",
        "vehicle",
    ):
        assert any(words in line for line in log), words


def test_a_battle_is_not_changed_by_those_before_it(samples):
    matchup = samples[0].play.matchup(samples[0].roster, samples[-1].roster, TACTICIANS, {})
    used = matchup.prepare()
    for seed in range(6):
        assert used.fight(Dice(seed), None) == matchup.prepare().fight(Dice(seed), None)


@pytest.mark.parametrize("order", ORDERS)
def test_neither_seat_has_an_edge_and_the_tactician_beats_random(force, order):
    small = force({"type": "Leader"}, {"count": 2}, turn_order=order)

    def wins(bots, battles):
        field = small.play.matchup(small.roster, small.roster, bots, {}).prepare()
        winners = [field.fight(Dice(3, stream), None).winner for stream in range(battles)]
        return winners.count(0), winners.count(1)

    first, second = wins(("rush", "rush"), 400)
    assert abs(first - second) < 60
    assert wins(("tactician", "random"), 120)[0] >= 90


EXTREMES = [
    {"table": {"size": 24, "deploy": 8}, "terrain": {"light": {"blocking": 10, "cover": 10}}},
    {"table": {"deploy": 2}, "melee": {"reach": 0.25}},
    {"types": {"Trooper": {"move": 0, "points": 0, "boxes": 1}, "Raider": {"move": 100, "base": 2}}},
    {"shooting": {"most_aim": 0, "sure_hit": 0, "sure_miss": 21, "aim": -40, "squad_reach": 100}},
    {"guns": {"Pistol": {"ranges": [0, 0, 0]}, "Laser Rifle": {"shots": 10}}, "effect": {"per_armour": 10}},
    {"bravery": {"base": -40, "casualty_reach": 100}, "wounds": {"serious_move_percent": 0}},
    {"victory": {"turns": 1, "break_percent": 100, "centre": 100}, "turn_order": "initiative"},
]


def test_any_force_under_extreme_house_rules_prints_and_fights_to_an_end(force):
    @settings(max_examples=25)
    @given(st.lists(st.sampled_from(EXTREMES), max_size=3), st.sampled_from(BOTS), st.integers(0, 999))
    def fight(changes, bot, seed):
        one, rng = force(**{key: value for change in changes for key, value in change.items()}), Random(seed)
        for _ in range(rng.randint(1, 4)):
            one = one.with_roster(one.roster.adding(one.advice.recruit(one.roster, "balanced", rng)))
        outcome, _ = recorded(one, one, one, ("tactician", bot), seed)
        assert 1 <= outcome.length <= one.rules.data.victory.turns
        assert one.paper.reference()
        assert all(one.card(miniature).blocks for miniature in one.miniatures)

    fight()


@pytest.mark.parametrize(
    ("rows", "words"), [([], "0 figures"), ([{"count": 61}], "1 to 60"), ([{"type": "Orc"}], "Orc")]
)
def test_a_force_that_cannot_fight_is_explained(force, rows, words):
    with pytest.raises(ListbuilderError, match=words):
        recorded(force(), force(*rows), force({}))
