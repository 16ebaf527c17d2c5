"""Every game's battle can pause, copy, replay and refuse, at every step."""

from dataclasses import is_dataclass, replace
from enum import Enum
from functools import cache
from random import Random

import pytest

from listbuilder.app.files import open_list
from listbuilder.app.registry import force_of
from listbuilder.tabletop.dice import Dice
from listbuilder.tabletop.playthrough import Playthrough
from listbuilder.tabletop.questions import (
    IllegalAnswer,
    PickOption,
    PickPiece,
    PickPlace,
    Place,
    Roll,
    RollDice,
)
from listbuilder.tabletop.replay import Replay

BOTS = ("tactician", "rush", "random")
PEOPLE, MACHINES = (False, False), (True, True)
SHORT = {"simulation": {"draw_after": 40}}
SMALL = {"board": {"columns": 7, "rows": 11, "ground": 3}, "victory": {"turns": 4}}
# Two samples, the rows of each that take part, changes to the rules, and the battle's options.
MATCHUPS = {
    "ssusr": ("Dragon Temple Wardens", "Restless Dead", 9, {"rules": SHORT}, {}),
    "ssusr-2025-04": ("Borderland Horde", "Windblade Elves", 9, {"edition": "2025-04", "rules": SHORT}, {}),
    **{
        f"ssusr-{name}": ("Sky-men", "Borderland Horde", 2, {"rules": SHORT}, {"scenario": name})
        for name in ("corners", "shrines", "relic", "mixed")
    },
    "damned": ("23rd Regiment", "Midnight Riders", 2, {"rules": SMALL}, {}),
    "damned-mirror": ("Railhead Guard", "Railhead Guard", 2, {"rules": SMALL}, {}),
    "damned-evacuation": (
        "Railhead Guard",
        "Midnight Riders",
        2,
        {"rules": SMALL},
        {"scenario": "evacuation", "terrain": "open"},
    ),
    **{
        f"fubar-vsf-{name}": ("Denmark Crossing Walkers", "Redcoat Column", 2, {}, {"scenario": name})
        for name in ("denmark crossing", "broomhandle")
    },
    "irregular-space-relays": (
        "Iron Column",
        "Iron Column",
        4,
        {"rules": {"victory": {"turns": 4}}},
        {"scenario": "relays"},
    ),
    "fubar-vsf": ("Martian Vanguard", "Redcoat Column", 3, {}, {}),
    "fubar-vsf-tripod-run": ("Redcoat Column", "Martian Vanguard", 2, {}, {"scenario": "tripod run"}),
    "irregular-space": ("Colonial Marines", "Iron Column", 3, {}, {}),
    "irregular-space-initiative": (
        "Dune Riders",
        "Void Corsairs",
        3,
        {"rules": {"turn_order": "initiative"}},
        {},
    ),
}
# What only saves work. Any other attribute that a state can reach, unless it is private, is compared.
CACHES = {
    *("Fighter.steps", "Fighter.sighted", "Fighter.sighted_at", "Side.steps"),
    *("Battlefield.reached", "Tile.from_south", "Tile.from_north", "Tile.search", "Tile.spent"),
    *("Tile.previous", "Tile.forests", "Tile.living_walk", "Tile.undead_walk"),
}
every_matchup = pytest.mark.parametrize("name", MATCHUPS)


def matchup_of(name, bots=("random", "random")):
    first, second, rows, changes, options = MATCHUPS[name]
    rosters = [open_list(sample).force.roster for sample in (first, second)]
    a, b = (
        replace(r, name=side, units=r.units[:rows], **changes) for r, side in zip(rosters, "AB", strict=True)
    )
    return force_of(a).play.matchup(a, b, bots, options)


@cache
def attributes(kind):
    """Compiled objects have no __dict__, but their classes list what they hold."""
    return [name for name in dir(kind) if type(getattr(kind, name, None)).__name__ == "getset_descriptor"]


def picture(battle):
    """All of a battle's state as plain values, found without the help of its own copying code."""
    numbers, objects, pictures = {}, [], []

    def plain(value):
        if isinstance(value, list | tuple):
            return [plain(item) for item in value]
        if isinstance(value, dict):
            return {key: plain(item) for key, item in value.items()}
        if isinstance(value, int | float | str | Enum | None) or is_dataclass(value):
            return value
        if id(value) not in numbers:
            numbers[id(value)] = len(objects)
            objects.append(value)
        return f"object {numbers[id(value)]}"

    plain(battle.state)
    for thing in objects:
        kind = type(thing).__name__
        names = sorted(getattr(thing, "__dict__", None) or attributes(type(thing)))
        if thing in getattr(battle.state, "scenarios", ()) and thing is not battle.state.scenario:
            continue  # It was not rolled for this battle.
        names = [name for name in names if name[0] != "_" and f"{kind}.{name}" not in CACHES]
        pictures.append({f"{kind}.{name}": plain(getattr(thing, name)) for name in names})
    assert len(pictures) > 4
    return pictures


def offered(question, rng):
    match question:
        case PickPiece():
            return question.pieces
        case PickOption():
            return question.options
        case PickPlace():
            return question.places
        case RollDice():
            return [Roll(tuple(rng.randint(1, question.sides) for _ in range(question.count)))]


def forbidden(question, pieces):
    """Answers that no game may take, of the right kind and of the wrong ones."""
    wrong = [
        -1,
        pieces,
        "dance",
        Place(((-50.0, 500.0),)),
        Place(((float("nan"), 1.0),)),
        Roll((99,)),
        Roll(()),
    ]
    if isinstance(question, PickPiece):
        wrong += [piece for piece in range(pieces) if piece not in question.pieces][:3]
    if isinstance(question, RollDice):
        wrong += [Roll((1,) * (question.count + 1)), Roll((question.sides + 1,) * question.count)]
    return wrong


def played_at_random(game, rng):
    """Yields before each answer, of which the dice are some."""
    while game.question is not None:
        yield game.question
        answers = offered(game.question, rng)
        if answers:
            game.answer(rng.choice(answers))
        else:  # A charge may turn out to have no way through. Nothing else is a dead end.
            assert isinstance(game.question, PickPlace)
            game.undo()
            game.undo()


@every_matchup
def test_a_copy_plays_on_to_the_same_outcome_and_never_disturbs_the_original(name):
    matchup = matchup_of(name)
    battle, copy, alone, replay = matchup.prepare(), matchup.prepare(), Replay(), Replay()
    outcome = matchup.prepare().fight(Dice(2), alone)
    battle.start(Dice(2), replay)
    while battle.outcome() is None:
        before = picture(battle)
        copy.copy_from(battle)
        assert picture(copy) == before
        assert copy.finish() == outcome
        assert picture(battle) == before
        battle.step()
    assert (battle.outcome(), replay.events) == (outcome, alone.events)


@every_matchup
@pytest.mark.parametrize("bot", BOTS)
def test_any_bot_can_take_over_at_any_step(name, bot):
    battle, copy = matchup_of(name, (bot, bot)).prepare(), matchup_of(name, (bot, bot)).prepare()
    battle.start(Dice(4), None)
    while battle.outcome() is None:
        copy.copy_from(battle)
        copy.step()
        battle.copy_from(copy)
    assert battle.outcome() == copy.outcome()


@every_matchup
def test_a_refused_answer_changes_nothing_and_the_tape_replays_to_the_same_state(name):
    matchup, rng = matchup_of(name), Random(name)
    game = Playthrough(matchup, Dice(1), PEOPLE, False)
    again = Playthrough(matchup, Dice(1), PEOPLE, False)
    for question in played_at_random(game, rng):
        assert question.side in (0, 1) and question.why[0].isupper()
        state, events, answers = picture(game.battle), list(game.replay.events), list(game.tape.answers)
        with pytest.raises(IllegalAnswer, match=r"\w+ \w+ \w+"):
            game.answer(rng.choice(forbidden(question, len(game.replay.pieces))))
        assert picture(game.battle) == state
        assert (game.question, game.replay.events, game.tape.answers) == (question, events, answers)
        while again.tape.answers != answers[: len(again.tape.answers)]:
            again.undo()
        again.answer_all(answers[len(again.tape.answers) :])
        assert (picture(again.battle), again.question, again.replay.events) == (state, question, events)
    whole = Playthrough(matchup, Dice(1), PEOPLE, False)
    whole.answer_all(game.tape.answers)
    assert (picture(whole.battle), whole.replay.events) == (picture(game.battle), game.replay.events)
    assert whole.battle.outcome() == game.battle.outcome() is not None
    with pytest.raises(IllegalAnswer, match="already over"):
        whole.answer(0)
    assert whole.tape.answers == game.tape.answers


@every_matchup
@pytest.mark.parametrize("bots", [("tactician", "tactician"), ("rush", "random")])
def test_a_taped_battle_between_bots_is_the_one_that_they_fight_untaped(name, bots):
    matchup, replay = matchup_of(name, bots), Replay()
    outcome = matchup.prepare().fight(Dice(3), replay)
    taped = Playthrough(matchup, Dice(3), MACHINES, True)
    again = Playthrough(matchup_of(name), Dice(3), PEOPLE, False)
    again.answer_all(taped.tape.answers)
    for game in (taped, again):
        assert (game.question, game.battle.outcome(), game.replay.events) == (None, outcome, replay.events)


@every_matchup
@pytest.mark.parametrize("rolls", [True, False], ids=["the app rolls", "outside dice"])
def test_a_person_can_play_the_tactician_and_undo(name, rolls):
    game, rng = Playthrough(matchup_of(name, BOTS[:1] * 2), Dice(5), (False, True), rolls), Random(name)
    for number, question in enumerate(played_at_random(game, rng)):
        assert question.side == 0 or (isinstance(question, RollDice) and not rolls)
        if number % 40 == 20 and offered(question, rng):
            state, events = picture(game.battle), list(game.replay.events)
            game.answer(offered(question, rng)[0])
            game.undo()
            assert (picture(game.battle), game.question, game.replay.events) == (state, question, events)
    assert game.battle.outcome() is not None
