"""Positions with one plainly right choice."""

from listbuilder.games.ssusr.battle.bots.plan import Plan
from listbuilder.games.ssusr.battle.players import Action
from listbuilder.games.ssusr.combat import UNHARMED, WOUNDED
from listbuilder.tabletop.dice import Dice
from listbuilder.tabletop.routes import Route
from listbuilder.tabletop.terrain import Feature, FeatureType

BOTS = ("tactician", "tactician")
MISSES = [1] * 40


def act(s, fighter):
    s.open_run()
    s.state.run_left = 2
    for friend in s.a:
        friend.activated = friend is not fighter
    s.battle.step()


def test_it_boosts_a_shot_that_needs_no_move(scene):
    s = scene([("Soldier 4", 12, 20)], [("Beast 4", 12, 2)], MISSES, bots=BOTS)
    act(s, s.a[0])
    assert "Soldier boosts.\n  Soldier shoots" in s.log


def test_it_steps_round_a_rock_to_shoot(scene):
    s = scene(
        [("Soldier 4", 12, 20)],
        [("Beast 4", 12, 2)],
        MISSES,
        [Feature(12.0, 17.0, 1.0, FeatureType.ROCK)],
        bots=BOTS,
    )
    act(s, s.a[0])
    assert "moves" in s.log
    assert "needs 5+" in s.log


def test_a_wounded_healer_hides_from_a_gunner(scene):
    rock = Feature(14.0, 18.0, 1.5, FeatureType.ROCK)
    s = scene([("Healer 6", 12, 20)], [("Gunner 14", 12, 2)], MISSES, [rock], bots=BOTS)
    s.a[0].state = WOUNDED
    act(s, s.a[0])
    assert s.table.closest_visible(s.b[0]) is None


def test_it_defends_as_it_crosses_open_ground_under_fire(scene):
    s = scene([("Warrior 5", 12, 22)], [("Gunner 5", 11, 2), ("Gunner 5", 13, 2)], MISSES, bots=BOTS)
    act(s, s.a[0])
    assert s.a[0].defending
    assert s.a[0].y < 22


def test_a_healer_walks_over_and_heals(scene):
    s = scene([("Healer 1", 6, 22), ("Monster 9", 12, 22)], [("Beast 4", 12, 1)], MISSES, bots=BOTS)
    s.a[1].state = WOUNDED
    act(s, s.a[0])
    assert s.a[1].state == UNHARMED


def test_the_attack_that_risks_the_turn_comes_last(scene):
    ours = [("Soldier 4", 12, 20), ("Soldier 3", 10, 20), ("Soldier 3", 14, 20)]
    s = scene(ours, [("Beast 3", 12, 2)], MISSES, bots=BOTS)
    s.run()
    assert [fighter.might for fighter in s.activated] == [3, 3, 4]


def test_it_picks_the_useless_enemy_unless_the_leader_is_near_it(scene):
    def picked(x):
        theirs = [
            ("Gunner 6 leader", 12, 2),
            ("Totem 1", x, 2),
            ("Soldier 1", 1, 2),
            ("Gunner 5", 10, 2),
            ("Gunner 5", 8, 2),
        ]
        s = scene([("Beast 4", 12, 22)], theirs, bots=BOTS)
        return s.battle.bots[0].pick(s.b).profile.name

    assert (picked(23), picked(14)) == ("Totem", "Soldier")


def test_it_charges_the_enemy_whose_death_is_likeliest_to_break_the_side(scene):
    theirs = [("Warrior 1", 9, 10), ("Warrior 5", 15, 10), ("Warrior 1", 1, 1)]
    s = scene([("Berserker 10", 12, 10)], theirs, MISSES, bots=BOTS)
    s.table.sides[1].lost = 8
    act(s, s.a[0])
    assert "attacks Warrior 2" in s.log


def test_it_borrows_might_only_when_that_helps(scene):
    def log(totem):
        s = scene(
            [("Soldier 3", 12, 20), (f"Totem {totem}", 12, 22)], [("Beast 3", 12, 2)], MISSES, bots=BOTS
        )
        act(s, s.a[0])
        return s.log

    assert "borrows Might 6" in log(6)
    assert "borrows" not in log(1)


def test_it_beats_both_other_bots(play_of, warband_of):
    band = warband_of("Gunslinger 5 leader, Gunner 4, Warrior 4, Soldier 4, Drone 3")
    for bot, least in (("random", 27), ("rush", 18)):
        field = play_of().matchup(band, band, ("tactician", bot), {}).prepare()
        assert sum(field.fight(Dice(1, n), None).winner == 0 for n in range(30)) >= least


def test_it_gives_up_a_planned_shot_that_turns_out_to_be_blocked(scene):
    rock = Feature(12.0, 11.0, 3.0, FeatureType.ROCK)
    s = scene([("Soldier 4", 12, 20)], [("Beast 4", 12, 2)], MISSES, [rock], bots=BOTS)
    plan = Plan(0, 0.0, 0.0)
    plan.first, plan.target, plan.route = Action.SHOOT, 1, Route()
    s.battle.bots[0].intent = plan
    act(s, s.a[0])
    assert s.activated == [s.a[0]]
    assert "shoots" not in s.log
