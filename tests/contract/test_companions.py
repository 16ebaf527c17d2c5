"""Every game's companion: it always has something to tap, can be undone, and comes back from its journal."""

from random import Random

import pytest

from listbuilder.app.companion import TableGame, journal, last_game
from listbuilder.app.files import open_list, sample_forces
from listbuilder.app.registry import GAME_IDS
from listbuilder.app.simulation import Setup
from listbuilder.core.errors import ListbuilderError


def setups(game_id):
    samples = sample_forces(game_id)
    (field,) = (field for field in samples[0].play.battle_form() if field.key == "scenario")
    for option in field.options:
        pairs = ((a, b) for a in samples for b in reversed(samples) if a is not b)
        yield next(s for pair in pairs if not (s := Setup(*pair, 0, {"scenario": option.value})).refusal())


def any_tap(game, rng):
    prompt = game.companion.prompt()
    switches = [choice.act for row in prompt.rows for choice in row.choices]
    groups = [[c.act for c in prompt.answers]] * 4 + [list(prompt.pieces.values())] * 3 + [switches]
    return rng.choice(rng.choice([group for group in [*groups, [c.act for c in prompt.others]] if group]))


def played(setup, taps, seed=1):
    game, rng = TableGame(setup), Random(seed)
    game.companion.dice.seed(seed)
    while taps and game.companion.outcome() is None:
        game.do(any_tap(game, rng))
        taps -= 1
    return game


@pytest.mark.parametrize("game_id", GAME_IDS)
def test_random_taps_bring_every_scenario_to_an_end(game_id):
    for setup in setups(game_id):
        outcome = played(setup, 6000).companion.outcome()
        assert len(outcome.survived) == len(setup.a.miniatures) + len(setup.b.miniatures)
        assert sum(outcome.kills) <= outcome.survived.count(False)


@pytest.mark.parametrize("game_id", GAME_IDS)
def test_no_correction_leaves_the_players_without_a_way_on(game_id):
    for seed, setup in enumerate(setups(game_id)):
        game, rng = TableGame(setup), Random(seed)
        companion = game.companion
        companion.dice.seed(seed)
        for _ in range(150):
            if companion.outcome():
                game.correct(companion.dials(None)[-1], 0)
            elif rng.random() < 0.3:
                lit = [piece for piece in companion.in_focus() if piece is not None]
                dial = rng.choice(
                    companion.dials(rng.choice([None, rng.randrange(len(companion.pieces)), *lit]))
                )
                game.correct(dial, rng.randint(dial.low, min(dial.high, 12)))
            else:
                game.do(any_tap(game, rng))
            assert companion.heading() and companion.standing(0)


@pytest.mark.parametrize("game_id", GAME_IDS)
def test_a_game_comes_back_from_its_journal_with_all_its_undo_and_redo(game_id):
    setup = next(setups(game_id))
    game = played(setup, 40)
    last = game.companion.now.model_copy(deep=True)
    game.undo()
    back = last_game()
    assert back.companion.now == game.companion.now != last
    back.redo()
    assert last_game().companion.now == last
    while back.can_undo:
        back.undo()
    assert back.companion.now == TableGame(setup).companion.now


@pytest.mark.parametrize("damage", [lambda line: line[:50], lambda line: line.replace('"turn"', '"torn"')])
def test_a_damaged_journal_opens_up_to_the_damage(damage):
    game = played(next(setups("ssusr")), 12)
    *lines, last = journal().read_text().splitlines()
    game.undo()
    journal().write_text("\n".join([*lines, damage(last)]))
    back = last_game()
    assert back.companion.now == game.companion.now
    assert f"line {len(lines) + 1}" in back.warning


def test_a_journal_without_its_set_up_is_refused_with_the_place():
    journal().write_text("[1, 2")
    with pytest.raises(ListbuilderError, match=r"companion\.jsonl, line 1: .* damaged"):
        last_game()


def test_a_game_that_cannot_be_saved_says_so_and_is_saved_whole_when_it_can_be():
    journal().mkdir()
    game = played(next(setups("ssusr")), 3)
    assert "cannot be saved" in game.warning
    journal().rmdir()
    game.undo()
    assert (game.warning, last_game().companion.now) == ("", game.companion.now)


def start(a, b, **options):
    companion = TableGame(Setup(open_list(a).force, open_list(b).force, 0, options)).companion

    def tap(*taps):
        for each in taps:
            prompt = companion.prompt()
            choices = [*prompt.answers, *prompt.others, *(c for row in prompt.rows for c in row.choices)]
            acts = {companion.name(piece): act for piece, act in prompt.pieces.items()}
            (acts | {choice.label: choice.act for choice in choices})[each]()
        return companion.prompt()

    tap(a)
    return companion, tap


def results(prompt):
    return {choice.label: choice.detail for choice in prompt.answers if choice.detail}


def test_the_regiments_shot_is_read_on_the_authors_accuracy_chart():
    companion, tap = start("23rd Regiment", "Shambling Tide")
    miss, hit, critical = results(tap("Line Company 1", "Shamblers 1")).items()
    assert (miss, hit[0], critical[0]) == (("1–3", "No harm"), "4–5", "6")
    tap("6")
    assert companion.standing(1).startswith(f"{len(companion.of_side(1)) - 1} of")


def test_a_tripod_rolls_for_an_event_on_a_1_and_play_passes():
    companion, tap = start("Martian Vanguard", "Redcoat Column")
    assert results(tap("Tripod")) == {"1": "Event", "2": "Fails", "3–6": "Activates"}
    assert results(tap("1"))["5"].startswith("CRUNCH")
    assert tap("5").side == 1
    assert companion.marks(0) == ["Activation − 2", "On guard"]


def test_damage_6_and_catastrophe_6_destroy_a_tripod():
    companion, tap = start("Redcoat Column", "Martian Vanguard")
    assert tap("Field Gun 1", "3–6", "Tripod", "1").roll == "Roll for Damage"
    tap("6", "6")
    assert companion.is_out(companion.of_side(1)[0])
    assert sum(companion.now.kills) == 1


def test_a_wound_in_space_ticks_its_boxes_and_calls_for_bravery():
    companion, tap = start("Colonial Marines", "Void Corsairs")
    effects = results(tap("Next Phase", "Next Phase", "Marine 1", "Captain", "1 hit"))
    prompt = tap(next(faces for faces, result in effects.items() if result == "Serious wound"))
    assert companion.ticked(companion.of_side(1)[0], "Wounds") == 2
    assert prompt.headline == "Captain tests Bravery"
