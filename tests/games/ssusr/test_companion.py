"""The companion, held to the battle's own sequence and to the author's examples of play."""

from dataclasses import replace

import pytest

from listbuilder.app.companion import TableGame
from listbuilder.app.files import open_list
from listbuilder.app.registry import force_of
from listbuilder.app.simulation import Setup
from listbuilder.core.roster import Roster, Unit
from listbuilder.games.ssusr.battle.state import Stage
from listbuilder.games.ssusr.combat import DEAD, WOUNDED
from listbuilder.games.ssusr.companion.sequence import Mark, Step, Switch
from listbuilder.tabletop.dice import Dice
from listbuilder.tabletop.questions import Roll
from listbuilder.tabletop.tape import Tape


def tap(companion, *taps):
    for each in taps:
        prompt = companion.prompt()
        if isinstance(each, int):
            prompt.pieces[each]()
        else:
            choices = [*prompt.answers, *prompt.others, *(c for row in prompt.rows for c in row.choices)]
            next(choice for choice in choices if choice.label == each).act()


def warband(name, *fighters, **fields):
    roster = Roster("ssusr", name=name, **fields)
    for number, (kind, might) in enumerate(fighters):
        roster = roster.adding(
            Unit(f"{name} {number}", {"class": kind, "might": might, "leader": not number})
        )
    return force_of(roster)


MIXED = [
    ("Monster", 5),
    ("Totem", 5),
    ("Healer", 2),
    ("Warrior", 3),
    ("Soldier", 2),
    ("Beast", 1),
    ("Drone", 2),
]
OTHERS = [("Gunslinger", 4), ("Warrior", 4), ("Totem", 6), ("Soldier", 3), ("Soldier", 3)]


def pair(kind):
    if kind == "archetypes":
        return open_list("Redcap Rabble").force, open_list("Barrow Kings").force
    return warband("North", *MIXED, edition=kind), warband("South", *OTHERS, edition=kind)


def enter_attack(companion, battle, rolls):
    """Tell the companion what the battle's last attack was, and what its dice showed."""
    clash = battle.actions.clash
    me, target = clash.attacker, clash.target
    tap(companion, target.index)
    if me.shoots and not clash.ranged:
        tap(companion, "Melee")
    wanted = {"Boosted": clash.boost, "Partly hidden": clash.hidden}
    wanted['Within 6"'] = clash.close and me.profile.close_dice
    tap(companion, *(label for label, on in wanted.items() if on))
    for row in companion.prompt().rows:
        if might := {Switch.OUR_TOTEM: clash.might, Switch.THEIR_TOTEM: clash.target_might}.get(row.title):
            next(choice for choice in row.choices if choice.label.endswith(f": {might}")).act()
    faces = [face for roll in rolls for face in roll.faces]
    companion.dice.randint = lambda low, high: faces.pop(0)
    tap(companion, "Roll for Me")
    if companion.now.step is Step.MORALE:
        tap(companion, "Roll for Me")
    assert len(faces) in (0, 3)  # The battle also rolls a morale test that cannot go both ways.


@pytest.mark.parametrize("kind", ["2025-06", "2025-04", "archetypes"])
@pytest.mark.parametrize("scenario", ["pitched", "hunt"])
def test_it_keeps_the_same_sequence_as_a_battle_with_the_same_choices_and_dice(kind, scenario):
    setup = Setup(*pair(kind), 0, {"scenario": scenario}, ("rush", "random"))
    battle, attacks = setup.matchup.prepare(), 0
    state, fighters = battle.state, battle.state.table.fighters
    for seed in range(3):
        tape, companion = Tape((True, True), True), TableGame(setup).companion
        battle.start(Dice(seed), None, tape)
        while state.stage is not Stage.ACTIVATE:
            battle.step()
        tap(companion, companion.names[state.turn])
        while battle.outcome() is None:
            now = companion.now
            assert (now.side, now.step is Step.PICK) == (state.turn, state.stage is Stage.PICK)
            if state.stage is Stage.PICK:
                battle.step()
                tap(companion, state.due.index)
                continue
            run = state.table.sides[state.turn].run
            assert companion.prompt().headline.endswith(f"activation {run - state.run_left + 1} of {run}")
            allowed = {fighter.index for fighter in state.may_activate()}
            if state.due is None or state.due.ours.leader is None:
                assert set(companion.may_activate()) == allowed
            assert now.due == (state.due.index if state.due else None)
            before, read = [(f.state, f.strikes + f.shots) for f in fighters], len(tape.answers)
            battle.step()
            me = state.active
            tap(companion, me.index)
            for fighter, (was, _) in zip(fighters, before, strict=True):
                if was & WOUNDED and fighter.state != DEAD and not fighter.state & WOUNDED:
                    tap(companion, "Heal", fighter.index)
            if me.defending:
                tap(companion, "Defend")
            if me.strikes + me.shots > before[me.index][1]:
                attacks += 1
                enter_attack(companion, battle, [a for a in tape.answers[read:] if isinstance(a, Roll)])
            elif now.begun or now.turn < state.activations:
                tap(companion, "No Attack")
            assert [companion.state(f.index) for f in fighters] == [f.state for f in fighters]
            for fighter in state.table.standing:
                assert bool(companion.ticked(fighter.index, Mark.DEFENDING)) == fighter.defending
        ended, followed = battle.outcome(), companion.outcome()
        if ended.winner >= 0:
            assert replace(followed, strikes=ended.strikes, shots=ended.shots) == ended
    assert attacks > 15


@pytest.fixture
def companion():
    north = warband("North", ("Warrior", 8), ("Soldier", 6), ("Beast", 6))
    south = warband("South", ("Warrior", 4), ("Soldier", 8), ("Beast", 8))
    made = TableGame(Setup(north, south, 0)).companion
    tap(made, "North")
    return made


def test_failing_to_wound_a_lower_might_hands_over_and_offers_the_leaders_override(companion):
    tap(companion, 0, 3)
    assert companion.prompt().roll == "Roll 3 dice, hit on 3+"
    tap(companion, "1 hit")
    prompt = companion.prompt()
    assert (prompt.side, prompt.headline, companion.now.chosen) == (1, "South 0: activation 1 of 3", 3)
    assert "South 0 has 1 action." in prompt.text
    assert "Leader's override" in prompt.text
    tap(companion, 4, "No Attack")
    assert companion.marks(3) == ["Stunned"]


def test_a_kill_totals_the_lost_might_and_calls_the_morale_roll(companion):
    tap(companion, 0, 4, "3 hits")
    assert companion.prompt().roll == "Roll 3D6: 8 or more"
    tap(companion, "8 or more", 1, 3, "3 hits")
    assert companion.standing(1) == "Might lost: 12"
    tap(companion, "11 or less")
    assert companion.outcome().winner == 0
    assert companion.outcome().kills == [1, 1, 0, 0, 0, 0]


def test_the_hill_is_scored_each_time_that_the_turn_passes():
    north, south = (warband(name, ("Warrior", 4)) for name in ("North", "South"))
    companion = TableGame(Setup(north, south, 0, {"scenario": "hill"})).companion
    tap(companion, "North", 0)
    for _ in range(4):
        tap(companion, "No Attack", 1, "Yes", "No Attack", 0, "No")
    assert companion.outcome() is None
    tap(companion, "No Attack", 1, "Yes")
    assert companion.outcome().winner == 1
