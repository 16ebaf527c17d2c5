"""A saved battle's course: where its activations begin, and where a player chose unlike the tactician."""

from dataclasses import dataclass, replace
from itertools import groupby

from listbuilder.app.chances import between_tacticians
from listbuilder.app.saved_battle import SavedBattle
from listbuilder.tabletop.battle import Battle
from listbuilder.tabletop.dice import Dice
from listbuilder.tabletop.questions import Answer, Roll, Shifted, Unanswered
from listbuilder.tabletop.replay import Event, EventKind, Replay
from listbuilder.tabletop.tape import Tape


@dataclass(frozen=True)
class Moment:
    """A point between two steps: how many answers and how many of the log's events lie before it."""

    answers: int
    events: int


@dataclass(frozen=True)
class Course:
    """`activations` are the moments before each; in a game where a whole side acts at once, before each turn.

    `own_choices` holds the answers, by number, that the tactician would not have given. `end` is the moment
    after the last whole step.
    """

    activations: tuple[Moment, ...]
    own_choices: tuple[range, ...]
    end: Moment

    def events_of(self, activation: int) -> range:
        """The log's events from one activation to the next."""
        moments = (*self.activations, self.end)
        return range(moments[activation].events, moments[activation + 1].events)


def course_of(battle: SavedBattle) -> Course:
    """Play the battle again, and ask the tactician at each choice."""
    matchup = between_tacticians(battle.setup)
    tape, replay = Tape((False, False), False), Replay()
    tape.answers = list(battle.answers)
    real, before, trial = matchup.prepare(), matchup.prepare(), matchup.prepare()
    real.start(Dice(), replay, tape, list(battle.terrain))
    trial_tape = Tape((True, True), True)
    trial.start(Dice(), None, trial_tape, list(battle.terrain))
    by_piece = any(_opens(event, True) for event in battle.replay.events)
    activations: list[Moment] = []
    own_choices: list[range] = []
    while True:
        now = Moment(tape.position, len(replay.events))
        if real.outcome() is not None:
            break
        before.copy_state(real)
        replay.mark()
        try:
            real.step()
        except Unanswered:
            break
        except Shifted as correction:
            real.copy_state(before)
            replay.rewind()
            real.shift(correction.shift.piece, *correction.shift.to)
            continue
        events = replay.events[now.events :]
        if real.outcome() is not None:
            events = events[:-1]  # The result is a heading too.
        if real.length() and any(_opens(event, by_piece) for event in events):
            activations.append(now)
        if activations:
            step = battle.answers[now.answers : tape.position]
            for run in _unlike_the_tactician(step, before, trial, trial_tape):
                own_choices.append(range(now.answers + run.start, now.answers + run.stop))
    return Course(tuple(activations), _joined(own_choices), now)


def up_to(battle: SavedBattle, event: int) -> SavedBattle:
    """The battle to play on from the start of the activation that holds an event of its log, on new dice."""
    begun = [moment.answers for moment in course_of(battle).activations if moment.events <= event]
    return replace(battle, answers=battle.answers[: max(begun, default=0)], winner=None, sitting=None)


def _opens(event: Event, by_piece: bool) -> bool:
    return event.kind is EventKind.HEADING and (event.piece >= 0 or not by_piece)


def _unlike_the_tactician(step: tuple[Answer, ...], before: Battle, trial: Battle, tape: Tape) -> list[range]:
    """The runs of choices between one step's rolls that the tactician would have made otherwise."""
    runs = []
    first = 0
    for rolled, answers in groupby(step, lambda answer: isinstance(answer, Roll)):
        given = list(answers)
        last = first + len(given)
        if not rolled:
            tape.answers, tape.position = list(step[:first]), 0
            trial.copy_state(before)
            trial.step()
            if tape.answers[first:last] != given:
                runs.append(range(first, last))
        first = last
    return runs


def _joined(runs: list[range]) -> tuple[range, ...]:
    joined: list[range] = []
    for run in runs:
        if joined and joined[-1].stop == run.start:
            joined[-1] = range(joined[-1].start, run.stop)
        else:
            joined.append(run)
    return tuple(joined)
