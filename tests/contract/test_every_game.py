"""What every registered game must do."""

import contextlib
import pickle
import re
from dataclasses import replace
from itertools import product
from pathlib import Path
from random import Random

import pdfplumber
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import listbuilder
from listbuilder.app import edits
from listbuilder.app.document import Document
from listbuilder.app.files import open_list, save_list
from listbuilder.app.registry import GAME_IDS, new_force, rulebook, rules_of
from listbuilder.app.samples import all_samples, samples_of, standard_samples
from listbuilder.core.errors import ListbuilderError
from listbuilder.core.forms import Flag, Group, Number, PickMany, PickOne
from listbuilder.core.origin import Origin
from listbuilder.tabletop.battle import DRAW
from listbuilder.tabletop.dice import Dice
from listbuilder.tabletop.replay import Replay

BOTS = ("tactician", "rush", "random")
every_game = pytest.mark.parametrize("game", GAME_IDS)
every_sample = pytest.mark.parametrize("sample", all_samples(), ids=lambda sample: sample.name)


def first_and_last(game):
    samples = [open_list(sample.path).force for sample in standard_samples(game)]
    return samples[0], [force for force in samples if force.rules == samples[0].rules][-1]


def any_value(field, rng):
    match field:
        case Number():
            return rng.choice([field.low, field.high, field.default])
        case Flag():
            return rng.random() < 0.5
        case PickOne():
            return rng.choice(field.options).value if field.options else field.default
        case PickMany():
            return [option.value for option in field.options if rng.random() < 0.3]
        case Group():
            return [
                {f.key: any_value(f, rng) for f in field.fields} for _ in range(rng.randint(0, field.most))
            ]


def any_edit(force, rng):
    """One of the edits that the window offers."""
    roster, choice = force.roster, rng.random()
    if choice < 0.25 or not roster.units:
        return edits.add_kind(force, rng.choice(force.lists.catalogue(roster)).value)
    unit = rng.choice(roster.units)
    if choice < 0.35:
        return rng.choice([roster.without(unit.id), edits.add_copy(force, unit), roster.moving(unit.id, 0)])
    if choice < 0.45:
        return roster.with_unit(replace(unit, count=rng.randint(1, 4)))
    if choice < 0.5 and (fields := force.lists.list_form(roster)):
        field = rng.choice(fields)
        return edits.set_list_field(force, field.key, any_value(field, rng))
    field = rng.choice(force.lists.unit_form(roster, unit))
    return edits.set_field(force, unit.id, field.key, any_value(field, rng))


def edited(game, seed):
    rng = Random(seed)
    document = Document(rng.choice([new_force(game), open_list(rng.choice(samples_of(game)).path).force]))
    states = [document.force.roster]
    for _ in range(10):
        if document.edit(any_edit(document.force, rng), "Edit"):
            states.append(document.force.roster)
    return document, states


def use_fully(force):
    """Ask the game everything that shared code can ask of a list. Only battles and odds may refuse."""
    roster, paper = force.roster, force.paper
    assert all(check.message and check.title for check in force.verdict.checks)
    assert all(force.lists.summary(roster, unit) is not None for unit in roster.units)
    assert all(force.card(miniature).title for miniature in force.miniatures)
    assert paper.roster(roster)
    for part in (paper.other_cards, paper.tokens, paper.gauges):
        part(roster)
    paper.matchup(roster, roster)
    try:
        for unit in roster.units[:2]:
            outcomes = force.play.odds(unit, roster.units[-1], {}).outcomes
            assert [sum(chances.values()) for chances in outcomes.values()] == [1, 1]
    except ListbuilderError as error:
        assert str(error)
    try:
        matchup = force.play.matchup(roster, roster, BOTS[:2], {})
    except ListbuilderError as error:
        assert str(error)
    else:
        assert matchup.prepare().fight(Dice(1), Replay()).winner in (0, 1, DRAW)


@every_game
def test_every_edition_loads_with_credit_and_a_reference(game):
    book = rulebook(game)
    assert book.credit and book.provenance and book.rulings
    for edition in book.editions:
        rules = rules_of(game, edition)
        assert {rules.origin(*path) for path, _ in rules.values()} >= {Origin.AUTHOR, Origin.HOUSE}
        assert new_force(game, edition).paper.reference()


def test_sample_names_are_unique():
    names = [sample.name.casefold() for sample in all_samples()]
    assert len(names) == len(set(names))


@every_sample
def test_a_sample_is_legal_and_survives_a_save(sample, tmp_path):
    opened = open_list(sample.name)
    assert opened.force.verdict.problems == ()
    assert opened.notices == ()
    save_list(opened.force, tmp_path / "saved.yaml")
    assert open_list(tmp_path / "saved.yaml").force.roster == opened.force.roster


@every_game
@settings(max_examples=8)
@given(seed=st.integers(0, 2**32))
def test_any_edits_save_whole_and_undo_and_redo_exactly(game, seed, tmp_path):
    document, states = edited(game, seed)
    save_list(document.force, tmp_path / "saved.yaml")
    reopened = open_list(tmp_path / "saved.yaml").force
    assert (reopened.roster, reopened.verdict.points) == (
        document.force.roster,
        document.force.verdict.points,
    )
    for state in reversed(states[:-1]):
        document.undo()
        assert document.force.roster == state
    assert not document.modified
    for state in states[1:]:
        document.redo()
        assert document.force.roster == state


@every_game
@settings(max_examples=6)
@given(seed=st.integers(0, 2**32))
def test_any_list_that_the_window_can_make_is_judged_printed_and_played(game, seed):
    use_fully(edited(game, seed)[0].force)


@every_game
def test_an_empty_list_and_an_unknown_kind_are_flagged_and_get_a_message_from_the_simulator(game):
    sample = first_and_last(game)[0]
    stranger = replace(sample.roster.units[0], name="Odd").with_values(
        {sample.game.kind_key: "Wizard", "hat": 1}
    )
    for force in (new_force(game), sample.with_roster(sample.roster.adding(stranger))):
        assert not force.verdict.legal
        use_fully(force)
        with pytest.raises(ListbuilderError):
            force.play.matchup(force.roster, sample.roster, BOTS[:2], {})
    assert any("hat" in warning for warning in force.verdict.warnings)


@every_sample
def test_a_sample_has_odds_that_can_harm_its_mirror_and_fights_it(sample):
    force = open_list(sample.name).force
    units, harmful = force.roster.units, 0
    for attacker, target in product(units, units[-2:]):
        with contextlib.suppress(ListbuilderError):  # A unit without a gun is refused a shot.
            chances = force.play.odds(attacker, target, {}).outcomes["target"]
            assert sum(chances.values()) == 1
            harmful += max(chances.values()) < 1
    assert harmful >= len(units) / 2
    assert force.play.matchup(force.roster, force.roster, BOTS[:2], {}).prepare().fight(Dice(1), None).length


@every_sample
def test_a_samples_cards_fit_without_continuing(sample, command, tmp_path):
    status, _, warnings = command("print", sample.name, "-o", tmp_path / "cards.pdf", "--parts", "cards")
    assert (status, warnings) == (0, "")
    with pdfplumber.open(tmp_path / "cards.pdf") as pdf:
        text = " ".join(page.extract_text() for page in pdf.pages)
    assert "continued" not in text.casefold()
    assert all(word in text for each in open_list(sample.name).force.miniatures for word in each.name.split())


@every_game
@pytest.mark.parametrize("bot", BOTS)
def test_battles_end_and_one_seed_gives_one_log(game, bot):
    a, b = first_and_last(game)
    matchup = a.play.matchup(a.roster, b.roster, (bot, bot), {})
    used, fresh = matchup.prepare(), pickle.loads(pickle.dumps(matchup)).prepare()
    logs = [Replay(), Replay(), Replay()]
    used.fight(Dice(5, 0), logs[0])
    outcome = used.fight(Dice(5, 1), logs[1])
    assert outcome == fresh.fight(Dice(5, 1), logs[2]) == fresh.fight(Dice(5, 1), None)
    assert logs[0].events != logs[1].events == logs[2].events
    assert outcome.winner in (0, 1, DRAW)
    assert len(outcome.kills) == len(outcome.survived) == sum(map(len, matchup.names))


def test_shared_code_names_no_game():
    package = Path(listbuilder.__file__).parent
    games = re.compile(r"ssusr|s\.s\.u\.s\.r|damned|fubar|tripod|irregular.space", re.IGNORECASE)
    naming = [
        path.relative_to(package).as_posix()
        for path in package.rglob("*.py")
        if package / "games" not in path.parents and games.search(path.read_text(encoding="utf-8"))
    ]
    assert naming == ["app/registry.py"]
