"""The runs, attacks and morale of a game on a real table, by the rules of combat.py."""

from enum import StrEnum

from listbuilder.core.companion import (
    HAS_GONE,
    SIDES,
    Companion,
    Dial,
    Piece,
    Position,
    Side,
    Track,
    other,
)
from listbuilder.games.ssusr import combat
from listbuilder.games.ssusr.battle.matchup import SsusrMatchup
from listbuilder.games.ssusr.battle.setup import Recruit
from listbuilder.games.ssusr.combat import DEAD, KILL, OUTCOMES, STUNNED, WOUNDED, Attack


class Mark(StrEnum):
    """A fighter's tracks."""

    STUNNED = "Stunned"
    WOUNDED = "Wounded"
    DEFENDING = "Defending"
    GONE = HAS_GONE
    KILLED = "Killed"


class Switch(StrEnum):
    """What the players say about an attack."""

    MELEE = "Attack"
    BOOST = "Boosted"
    HIDDEN = "Partly hidden"
    CLOSE = "Close"
    OUR_TOTEM = "Attacker's Might"
    THEIR_TOTEM = "Target's Might"


class Step(StrEnum):
    """What is asked."""

    SCENARIO = "scenario"
    FIRST = "first"
    ACTIVATE = "activate"
    HEAL = "heal"
    MORALE = "morale"
    PICK = "pick"
    SCORE = "score"


class SsusrPosition(Position):
    """`turn` counts the activations begun. Until its fighter acts, an activation has not `begun`."""

    turn: int = 0
    step: Step = Step.FIRST
    scenario: int = 0
    used: int = 0  # Activations of this run that are over.
    due: int | None = None
    begun: bool = False
    actions: int = 0
    attacks: int = 0
    testing: Side = 0


_STATES = {Mark.STUNNED: STUNNED, Mark.WOUNDED: WOUNDED, Mark.KILLED: DEAD}
_TRACKS = tuple(Track(mark, fatal=mark is Mark.KILLED) for mark in Mark)


class Runs(Companion[SsusrPosition]):
    """What each answer does. The players judge distance and sight."""

    def __init__(self, matchup: SsusrMatchup) -> None:
        self.rules, self.warbands = matchup.rules, matchup.warbands
        self.fighters = [recruit for warband in self.warbands for recruit in warband.recruits]
        pieces = [_piece(side, recruit) for side in SIDES for recruit in self.warbands[side].recruits]
        super().__init__(SsusrPosition, [warband.name for warband in self.warbands], pieces)
        if len(self.rules.scenarios) > 1:
            self.now.step = Step.SCENARIO

    @property
    def scenario(self) -> str:
        """The scenario that is being played."""
        return self.rules.scenarios[self.now.scenario]

    def game_dials(self) -> list[Dial]:
        now = self.now
        last = max(warband.run for warband in self.warbands)
        scores = [self.score_dial(side, f"Score of {self.names[side]}") for side in SIDES if self._goal()]
        return [
            Dial("To play", now.side, 0, 1, lambda side: self._open_run(SIDES[side], None), self.names),
            Dial("Activation", now.used + 1, 1, last, self._set_activation),
            *scores,
        ]

    def corrected(self) -> None:
        now = self.now
        if now.step in (Step.SCENARIO, Step.FIRST):
            return
        if now.begun and now.chosen is not None and not self.is_out(now.chosen):
            self.aim(None)
            return
        if now.begun and now.step is Step.MORALE:
            return
        now.begun = False
        if now.due not in self.in_play(now.side):
            now.due = None
        if now.step is not Step.SCORE:
            now.step = Step.PICK if self._run_is_over() else Step.ACTIVATE
        self.choose(now.due)

    def may_activate(self) -> list[int]:
        """Who may go next, so far as that does not depend on distance."""
        now = self.now
        if now.due is None:
            return [fighter for fighter in self.in_play(now.side) if not self.ticked(fighter, Mark.GONE)]
        return [now.due] if self._leader(now.side) is None else self.in_play(now.side)

    def state(self, fighter: int) -> int:
        """A fighter's state, as combat.py has it."""
        if self.is_out(fighter):
            return DEAD
        return sum(bit for mark, bit in _STATES.items() if self.ticked(fighter, mark))

    def _left(self, me: int) -> tuple[int, int]:
        """The actions and the attacks that the chosen fighter has."""
        if self.now.begun:
            return self.now.actions, self.now.attacks
        rules, profile = self.rules, self.fighters[me].profile
        actions = rules.hurt_actions if self.state(me) and not profile.tireless else rules.actions
        return actions, 0 if profile.totem else 2 if rules.two_attacks else 1

    def _shoots(self, me: int) -> bool:
        return self.fighters[me].profile.ranged_dice > 0 and not self.switched(Switch.MELEE)

    def _lenders(self, fighter: int) -> list[int]:
        friends = self.in_play(self.pieces[fighter].side)
        return [fighter, *(f for f in friends if f != fighter and self.fighters[f].profile.totem)]

    def _patients(self, healer: int) -> list[int]:
        return [f for f in self.in_play(self.now.side) if f != healer and self.ticked(f, Mark.WOUNDED)]

    def _leader(self, side: int) -> int | None:
        return next((fighter for fighter in self.in_play(side) if self.fighters[fighter].leader), None)

    def _lost(self, side: int) -> int:
        return sum(self.fighters[fighter].might for fighter in self.of_side(side) if self.is_out(fighter))

    def _to_hold(self, side: int) -> int:
        warband = self.warbands[side]
        return combat.roll_to_hold(self.rules.combat, self._lost(side), warband.limit, warband.morale_bonus)

    def _goal(self) -> int:
        goals = self.rules.objectives
        return {"shrines": goals.shrine_points, "hill": goals.hill_points}.get(self.scenario, 0)

    def _attack(self, me: int, target: int) -> tuple[int, Attack]:
        ours = self.fighters[self._lenders(me)[self.switched(Switch.OUR_TOTEM)]]
        theirs = self.fighters[self._lenders(target)[self.switched(Switch.THEIR_TOTEM)]]
        row = combat.compare(ours.might, theirs.might)
        boost, hidden, close = (
            bool(self.switched(key)) for key in (Switch.BOOST, Switch.HIDDEN, Switch.CLOSE)
        )
        defending = bool(self.ticked(target, Mark.DEFENDING))
        rules, mine, its = self.rules.combat, self.fighters[me].profile, self.fighters[target].profile
        if self._shoots(me):
            return row, combat.ranged_attack(rules, mine, its, row, boost, defending, hidden, close)
        return row, combat.melee_attack(rules, mine, its, row, boost, defending)

    def _spend(self, me: int, actions: int) -> None:
        """The first action begins the activation, which clears a stun and a Defend."""
        now = self.now
        if not now.begun:
            now.actions, now.attacks = self._left(me)
            now.begun, now.due = True, None
            now.turn += 1
            self.mark(me, Mark.STUNNED, 0)
            self.mark(me, Mark.DEFENDING, 0)
            self.mark(me, Mark.GONE)
        now.actions -= actions

    def _rest(self, me: int) -> None:
        self._spend(me, 0)
        self._finish()

    def _defend(self, me: int) -> None:
        self._spend(me, 1)
        self.mark(me, Mark.DEFENDING)
        self.say(f"{self.name(me)} defends.")
        self._carry_on()

    def _heal(self, me: int, friend: int) -> None:
        self._spend(me, 1)
        self.mark(friend, Mark.WOUNDED, 0)
        self.say(f"{self.name(me)} heals {self.name(friend)}.")
        self._carry_on()

    def _strike(self, me: int, target: int, score: int) -> None:
        now, rules = self.now, self.rules.combat
        row, attack = self._attack(me, target)
        self._spend(me, 1 + self.switched(Switch.BOOST))
        now.attacks -= 1
        if not now.attacks:
            now.actions = 0
        self.aim(None)
        struck_back = attack.strikes_back and score < 0
        victim, by = (me, target) if struck_back else (target, me)
        harm = combat.harm_of(rules, -score if struck_back else score)
        result, state = (
            combat.worsened(self.state(victim), harm),
            combat.state_after(self.state(victim), harm),
        )
        for mark, bit in _STATES.items():
            self.mark(victim, mark, int(state & bit != 0))
        self.say(f"{self.name(me)} attacks: {self.name(victim)} is {OUTCOMES[result]}.")
        hands_over = combat.hands_over(rules, row, combat.NO_HARM if struck_back else result)
        now.due = target if self.is_out(me) or hands_over else None
        if result == KILL:
            now.kills[by] += 1
            now.ticks[victim] = {Mark.KILLED: 1}
            self._mourn(victim)
        else:
            self._carry_on()

    def _mourn(self, fallen: int) -> None:
        """A side that has lost a fighter is beaten, or tests its morale if the dice can matter."""
        side, dice = self.pieces[fallen].side, self.rules.combat.morale_dice
        name, needs = self.names[side], self._to_hold(side)
        quarry = max(self.of_side(side), key=lambda f: (self.fighters[f].leader, self.fighters[f].might))
        if all(self.fighters[fighter].profile.totem for fighter in self.in_play(side)):
            self.end(other(side), f"{name} has nobody left to fight.")
        elif self.scenario == "hunt" and fallen == quarry:
            self.end(other(side), f"{self.name(fallen)} has been hunted down.")
        elif needs > 6 * dice:
            self._break(side)
        elif needs > dice:
            self.now.step, self.now.testing = Step.MORALE, side
        else:
            self.say(f"{name} has lost {self._lost(side)} Might, too little to break.")
            self._carry_on()

    def _break(self, side: Side) -> None:
        self.now.step = Step.ACTIVATE
        self.end(other(side), f"{self.names[side]} breaks, with {self._lost(side)} Might lost.")

    def _carry_on(self) -> None:
        now = self.now
        now.step = Step.ACTIVATE
        if now.actions <= 0 or now.chosen is None or self.is_out(now.chosen):
            self._finish()

    def _finish(self) -> None:
        now = self.now
        now.begun = False
        now.used += 1
        self.choose(None)
        if now.due is not None and not self.is_out(now.due):
            self.say(f"The turn passes to {self.name(now.due)}.")
            self._pass_turn(now.due)
        else:
            now.due = None
            now.step = Step.PICK if self._run_is_over() else Step.ACTIVATE

    def _run_is_over(self) -> bool:
        return self.now.used >= self.warbands[self.now.side].run or not self.may_activate()

    def _pass_turn(self, due: int) -> None:
        self._open_run(self.pieces[due].side, due)
        if self._goal():
            self.now.step = Step.SCORE

    def _open_run(self, side: Side, due: int | None) -> None:
        now = self.now
        now.step, now.side, now.due, now.used, now.begun = Step.ACTIVATE, side, due, 0, False
        self.choose(due)
        for fighter in range(len(self.pieces)):
            self.mark(fighter, Mark.GONE, 0)

    def _score(self, points: int) -> None:
        now = self.now
        now.scores[now.side] += points
        now.step = Step.ACTIVATE
        if now.scores[now.side] >= self._goal():
            self.end(now.side, f"{self.names[now.side]} has scored {now.scores[now.side]}.")

    def _set_scenario(self, face: int) -> None:
        self.now.scenario, self.now.step = face - 1, Step.FIRST

    def _set_activation(self, number: int) -> None:
        self.now.used = number - 1
        if not self.now.begun:
            self.now.due = None


def _piece(side: Side, recruit: Recruit) -> Piece:
    line = f"Might {recruit.might}, {recruit.profile.name}" + (", leader" if recruit.leader else "")
    return Piece(side, recruit.name, line, _TRACKS, boxed=False)
