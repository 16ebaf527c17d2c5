import json
from functools import partial
from itertools import pairwise

import pytest

from listbuilder.app.battle_file import save_battle
from listbuilder.app.chances import win_chance
from listbuilder.app.course import course_of
from listbuilder.app.files import sample_forces
from listbuilder.app.registry import GAME_IDS
from listbuilder.app.review import review
from listbuilder.app.saved_battle import fought_again, kept
from listbuilder.app.simulation import Setup
from listbuilder.sim.positions import Position, Sequel
from listbuilder.sim.statistics import smoothed
from listbuilder.tabletop.dice import Dice
from listbuilder.tabletop.playthrough import Playthrough
from listbuilder.tabletop.questions import Roll


def battle_of(game, bots=("tactician", "tactician")):
    first, *others = sample_forces(game)
    setups = (Setup(first, other, 7, bots=bots) for other in others)
    return fought_again(next(setup for setup in setups if not setup.refusal()), 0)


def cut(battle, answers):
    game = Playthrough(battle.setup.matchup, Dice(), (False, False), False, list(battle.terrain))
    game.answer_all(battle.answers[:answers])
    return kept(battle.setup, game)


def standing_at(battle, answers):
    sequel = Sequel(battle.setup.matchup)
    sequel.stand_at(Position(tuple(f.piece() for f in battle.terrain), battle.answers[:answers]))
    return sequel


@pytest.mark.parametrize("game", GAME_IDS)
def test_bots_play_on_from_any_answer_and_the_same_dice_give_the_same_end(game):
    battle = battle_of(game, ("random", "tactician"))
    total = len(battle.answers)
    for answers in (*range(total - 40, total - 34), total // 2):
        sequel = standing_at(battle, answers)
        assert sequel.play_out(Dice(1, 2)) == sequel.play_out(Dice(1, 2))
    assert standing_at(battle, total).play_out(Dice(1, 3)).winner == battle.winner


def test_there_is_a_moment_before_each_activation():
    battle = battle_of("ssusr")
    course = course_of(battle)
    assert len(course.activations) == battle.length
    assert [cut(battle, moment.answers).length for moment in course.activations[:3]] == [0, 1, 2]
    assert course.end.answers == len(battle.answers)


@pytest.mark.parametrize("game", GAME_IDS)
def test_a_random_player_makes_more_choices_of_its_own_than_the_tactician_and_no_roll_is_one(game):
    def own_share(battle):
        own = [battle.answers[n] for run in course_of(battle).own_choices for n in run]
        assert not any(isinstance(answer, Roll) for answer in own)
        return len(own) / sum(not isinstance(answer, Roll) for answer in battle.answers)

    assert own_share(battle_of(game, ("random", "random"))) > 0.5 > own_share(battle_of(game))


def test_a_finished_battles_chance_is_its_result_and_a_cancelled_one_is_none():
    battle = battle_of("ssusr")
    assert win_chance(battle) == (1.0 if battle.winner == 0 else 0.0)
    assert win_chance(battle, lambda: True) is None
    assert review(battle, lambda: True) is None


def test_a_battle_in_which_nobody_has_activated_has_nothing_to_review():
    battle = cut(battle_of("ssusr"), 3)
    reviewed = review(battle)
    assert reviewed.chances == reviewed.turning_points == ()
    assert "nothing to review" in reviewed.summary(battle.setup.sides)


def test_the_command_gives_the_reviews_own_figures(short_battle, command, tmp_path, monkeypatch):
    monkeypatch.setattr("listbuilder.cli.review.review", partial(review, play_outs=100))
    save_battle(short_battle, tmp_path / "battle.yaml")
    reviewed = review(short_battle, play_outs=100)
    result = json.loads(command("review", tmp_path / "battle.yaml", "--chances", "--json")[1])
    assert result["chances"] == list(reviewed.chances)
    assert len(result["chances"]) == result["length"]
    assert all(0 <= chance <= 1 for chance in result["chances"])
    assert reviewed.last == (short_battle.winner == 0)
    changes = [abs(after - before) for before, after in pairwise([*reviewed.chances, reviewed.last])]
    named = [changes[point["activation"] - 1] for point in result["turning_points"]]
    assert sorted(named) == sorted(changes)[-3:]
    assert all(
        f"  {p['text']}" in result["log"] or p["text"] in result["log"] for p in result["turning_points"]
    )


def test_smoothing_evens_out_noise_but_keeps_a_step_where_one_is_expected():
    readings = [0.45, 0.55, 0.45, 0.55, 0.85, 0.95, 0.85, 0.95]
    values = smoothed(readings, 0.05, [0.001, 0.001, 0.001, 5, 0.001, 0.001, 0.001])
    assert values == pytest.approx([0.5] * 4 + [0.9] * 4, abs=0.001)
