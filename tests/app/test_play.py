"""A game in progress, in every game: what is offered is legal, and what is said is what happens."""

import math
import re
from dataclasses import replace
from random import Random

import pytest

from listbuilder.app.battle_file import battle_text, open_battle, save_battle
from listbuilder.app.course import course_of
from listbuilder.app.files import open_list
from listbuilder.app.play.deployment import Deployment
from listbuilder.app.play.first_game import Coach
from listbuilder.app.play.hint import hint
from listbuilder.app.play.session import Session, resumed
from listbuilder.app.replay_steps import steps_of
from listbuilder.app.saved_battle import Opponent, fought_again
from listbuilder.app.simulation import Setup
from listbuilder.core.guide import Way
from listbuilder.sim.positions import Sequel
from listbuilder.sim.thinker import think
from listbuilder.tabletop.dice import Dice
from listbuilder.tabletop.questions import IllegalAnswer, Place, RollDice, Shift
from listbuilder.tabletop.replay import NEUTRAL

PAIRS = [
    ("Dragon Temple Wardens", "Ember Shrine", {"scenario": "shrines", "terrain": "dense"}),
    ("Railhead Guard", "Midnight Riders", {}),
    ("Redcoat Column", "Martian Vanguard", {}),
    ("Iron Column", "Dune Riders", {}),
]
every_game = pytest.mark.parametrize("pair", PAIRS, ids=[pair[0] for pair in PAIRS])


def setup_of(pair, seed=4):
    return Setup(open_list(pair[0]).force, open_list(pair[1]).force, seed, pair[2])


def decisions(session, most):
    """Stops at each of a person's decisions, having accepted any deployment."""
    while session.question and most:
        if session.advance():
            continue
        if session.guide.deploying():
            session.give(Deployment(session).answers())
        else:
            most -= 1
            yield session.decision()


def follow_hint(session):
    advice = hint(session)
    session.back_to(advice.start)
    session.give(advice.answers)


@every_game
def test_whatever_is_offered_is_legal_and_a_hint_changes_nothing(pair):
    session, rng, steps = Session(setup_of(pair), Opponent.FRIEND), Random(1), []
    for question in decisions(session, 90):
        replay, before = session.game.replay, list(session.game.tape.answers)
        steps = steps_of(replay, steps)
        assert steps == steps_of(replay)
        choice = rng.choice(session.guide.prompt(question).choices)
        answers = choice.answers
        if walk := choice.walk:
            point = rng.choice(walk.spots or [(rng.uniform(0, replay.width), rng.uniform(0, replay.height))])
            way = walk.towards(point)
            answers = way.answers if isinstance(way, Way) else None
        assert all(
            session.guide.why_not(question, i) for i in replay.drawn_at if replay.pieces[i].side != NEUTRAL
        )
        assert hint(session).text
        assert session.game.tape.answers == before
        if answers and rng.random() < 0.5:
            session.give(answers)
        else:
            follow_hint(session)
    assert session.game.battle.length() > 1


@pytest.mark.parametrize("pair", [PAIRS[0], PAIRS[2], PAIRS[3]], ids=lambda pair: pair[0])
def test_the_dice_and_the_roll_needed_that_are_shown_are_those_that_the_battle_uses(pair):
    session, checked = Session(setup_of(pair), Opponent.FRIEND), 0
    for question in decisions(session, 200):
        for choice in session.guide.prompt(question).choices:
            shown = re.match(r"(\d+) \w+ needing (\d+)", choice.detail)
            if shown and not re.search("Totem|squad", choice.detail) and checked < 8:
                start, lines = session.count, len(session.game.replay.events)
                session.answer(choice.answers)
                asked = session.question
                if isinstance(asked, RollDice) and not choice.label.startswith("Assault"):
                    session.roll()
                    log = " ".join(event.text for event in session.game.replay.events[lines:])
                    assert (asked.count, re.search(r"need\w+ (\d+)", log)[1]) == (int(shown[1]), shown[2])
                    checked += 1
                session.back_to(start)
        if checked == 8:
            return
        follow_hint(session)
    pytest.fail(f"only {checked} attacks were offered")


@every_game
def test_a_corrected_place_is_kept_saved_played_on_from_and_undone(pair, tmp_path):
    session = Session(setup_of(pair), Opponent.NORMAL)
    for _ in decisions(session, 50):
        if session.game.battle.length() and session.between_steps():
            break
        follow_hint(session)
    replay = session.game.replay
    was = replay.drawn_at[0]
    with pytest.raises(IllegalAnswer, match="not on the table"):
        session.correct(0, (-3.0, math.inf))
    free = ((x + 0.5, replay.height // 2 + 0.5) for x in range(2, 12))
    place = next(at for at in free if not session.refusal([Shift(0, at)]))
    session.correct(0, place)
    save_battle(session.saved(), tmp_path / "game.yaml")
    battle = open_battle(tmp_path / "game.yaml")
    assert (battle.replay.drawn_at[0], battle.notices) == (place, ())
    assert course_of(battle).end.answers == session.count
    sequel = Sequel(session.setup.matchup)
    sequel.stand_at(session.position())
    assert sequel.play_out(Dice(1)).length > 0
    again = resumed(battle, Opponent.EASY, 99)
    assert (again.opponent, again.setup.seed) == (Opponent.NORMAL, 4)
    again.undo()
    assert again.game.replay.drawn_at[0] == was


def test_a_place_is_not_corrected_in_the_middle_of_an_activation_and_a_refused_choice_leaves_nothing():
    session = Coach(1).session
    session.give([1])
    with pytest.raises(IllegalAnswer, match='3" at most'):
        session.give(["move", Place(((4.5, 17.0),))])
    with pytest.raises(IllegalAnswer, match="free ground"):
        session.correct(0, (5.5, 9.5))
    assert session.only_picked()
    session.give(["move", Place(((4.5, 14.0),))])
    with pytest.raises(IllegalAnswer, match="between activations"):
        session.correct(0, (1.0, 1.0))


@every_game
def test_a_battle_between_bots_can_be_played_on_from_its_middle_against_the_master(pair):
    setup = setup_of(pair)
    battle = fought_again(setup, 0)
    session = resumed(replace(battle, answers=battle.answers[: len(battle.answers) // 2]), Opponent.MASTER, 1)
    while not session.needs_master():
        session.advance() or follow_hint(session)
    answers = think(setup.matchup, session.position(), 1, 0)
    assert answers and not session.refusal(answers)


def test_a_game_saved_by_this_release_still_opens_whole(data):
    path = data / "formats" / "battle-1-played.yaml"
    battle = open_battle(path)
    assert (battle.notices, battle.winner, battle.sitting.opponent) == ((), None, Opponent.EASY)
    assert battle.replay.lines()[-1].strip() == "The place of Hound is corrected."
    assert battle_text(battle).endswith(path.read_text(encoding="utf-8").partition("\nplayed:")[2])
