"""What the players of a game on a real table are asked."""

from collections.abc import Iterator
from functools import partial

from listbuilder.core.companion import (
    ROLL_FOR_ME,
    SIDES,
    Choice,
    Prompt,
    Row,
    Side,
    other,
)
from listbuilder.core.words import counted, inches, signed
from listbuilder.games.ssusr import combat
from listbuilder.games.ssusr.battle.setup import TITLES
from listbuilder.games.ssusr.combat import OUTCOMES, Attack
from listbuilder.games.ssusr.companion.sequence import Mark, Runs, Step, Switch


class SsusrCompanion(Runs):
    """Puts each step into words and buttons."""

    def heading(self) -> str:
        return "Setting up" if self.now.step is Step.SCENARIO else TITLES[self.scenario]

    def standing(self, side: Side) -> str:
        score = f" · Score {self.now.scores[side]} of {self._goal()}" if self._goal() else ""
        return f"Might lost: {self._lost(side)}{score}"

    def ask(self) -> Prompt:
        now = self.now
        match now.step:
            case Step.SCENARIO:
                faces = self.die(
                    len(TITLES), lambda n: TITLES[self.rules.scenarios[n - 1]], self._set_scenario
                )
                return Prompt(None, "Which scenario?", roll="Roll a D6", answers=faces)
            case Step.FIRST:
                answers = [Choice(self.names[side], partial(self._open_run, side, None)) for side in SIDES]
                text = "Roll off. The winner deploys first, and the other side has the first activation."
                return Prompt(None, "Who goes first?", text, answers=answers)
            case Step.MORALE:
                return self._ask_morale()
            case Step.SCORE:
                return self._ask_score()
            case Step.PICK:
                text = f"The run of {self.names[now.side]} is over. Tap the enemy who must activate."
                enemies = self.taps(self.in_play(other(now.side)), self._pass_turn)
                return Prompt(now.side, "Pick who goes next", text, pieces=enemies)
        if now.chosen is None:
            fighters = self.taps(self.may_activate(), self.choose)
            return Prompt(now.side, self._activation(), "Tap the fighter who activates.", pieces=fighters)
        if now.step is Step.HEAL:
            text = f"Tap a wounded friend within {inches(self.rules.heal)}."
            back = Choice("Back", partial(setattr, now, "step", Step.ACTIVATE))
            patients = self.taps(self._patients(now.chosen), partial(self._heal, now.chosen))
            return Prompt(now.side, f"{self.name(now.chosen)} heals", text, others=[back], pieces=patients)
        return self._ask_action(now.chosen) if now.target is None else self._ask_hits(now.chosen, now.target)

    def _activation(self) -> str:
        now = self.now
        who = self.names[now.side] if now.chosen is None else self.name(now.chosen)
        return f"{who}: activation {now.used + 1} of {self.warbands[now.side].run}"

    def _ask_action(self, me: int) -> Prompt:
        now, profile = self.now, self.fighters[me].profile
        actions, attacks = self._left(me)
        lines = [f"{self.name(me)} has {counted(actions, 'action')}{' left' if now.begun else ''}."]
        pieces = {} if now.begun else self.taps(self.may_activate(), self.choose)
        if attacks:
            lines.append("To attack, tap the target.")
            pieces |= self.taps(self.in_play(other(now.side)), self.aim)
        leader = self._leader(now.side)
        if not now.begun and now.due is not None and leader is not None and len(self.may_activate()) > 1:
            reach, name = inches(self.rules.leader), self.name(leader)
            near = "" if leader == now.due else f"if {self.name(now.due)} is within {reach} of {name}, "
            lines.append(f"\n\nLeader's override: {near}tap anyone within {reach} of {name} to go instead.")
        answers = [Choice("No Attack", partial(self._rest, me), "End the activation")]
        if profile.defend and not profile.totem and not (now.begun and self.ticked(me, Mark.DEFENDING)):
            answers.append(Choice("Defend", partial(self._defend, me), "1 action"))
        if profile.heal and self._patients(me):
            answers.append(Choice("Heal", partial(setattr, now, "step", Step.HEAL), "1 action"))
        return Prompt(now.side, self._activation(), " ".join(lines), answers=answers, pieces=pieces)

    def _ask_hits(self, me: int, target: int) -> Prompt:
        now, rules = self.now, self.rules.combat
        row, attack = self._attack(me, target)
        strike = partial(self._strike, me, target)
        answers = []
        for score in range(-rules.kill if attack.strikes_back else 0, rules.kill + 1):
            result = combat.worsened(
                self.state(target if score >= 0 else me), combat.harm_of(rules, abs(score))
            )
            more = "+" if abs(score) == rules.kill and (attack.opposed or attack.dice > score) else ""
            if attack.opposed:
                label = f"{'Wins' if score > 0 else 'Loses'} by {abs(score)}{more}" if score else "Tie"
                label = label if score or attack.strikes_back else "No win"
            elif score <= attack.dice:
                label = f"{score}{more} {'hit' if score == 1 else 'hits'}"
            else:
                break
            answers.append(Choice(label, partial(strike, score), OUTCOMES[result].capitalize()))
        answers.append(Choice(ROLL_FOR_ME, lambda: strike(self._thrown(attack))))
        notes = [f"{self.name(target)} is defending, which is counted."] * self.ticked(target, Mark.DEFENDING)
        if combat.hands_over(rules, row, combat.NO_HARM):
            notes.append(f"The turn passes unless this {'kills' if rules.only_kills_continue else 'wounds'}.")
        if len(self._lenders(me)) + len(self._lenders(target)) > 2:
            notes.append(f"A Totem lends its Might within {inches(self.rules.totem)}.")
        return Prompt(
            now.side,
            f"{self.name(me)} attacks {self.name(target)}",
            " ".join(notes),
            list(self._modifiers(me, target)),
            _roll(attack),
            answers,
            [self.back()],
            self.taps(self.in_play(other(now.side)), self.aim),
        )

    def _modifiers(self, me: int, target: int) -> Iterator[Row]:
        profile = self.fighters[me].profile
        if profile.ranged_dice:
            yield self.one_of(Switch.MELEE, ("Shot", "Melee"))
        switches = [self.switch(Switch.BOOST)] if self._left(me)[0] > 1 else []
        if self._shoots(me):
            switches.append(self.switch(Switch.HIDDEN))
            if profile.close_dice:
                switches.append(self.switch(Switch.CLOSE, f"Within {inches(self.rules.close)}"))
        if switches:
            yield Row("Modifiers", switches)
        for key, fighter in ((Switch.OUR_TOTEM, me), (Switch.THEIR_TOTEM, target)):
            own, *totems = self._lenders(fighter)
            if totems:
                lent = (f"{self.name(totem)}: {self.fighters[totem].might}" for totem in totems)
                yield self.one_of(key, (f"Own: {self.fighters[own].might}", *lent))

    def _ask_morale(self) -> Prompt:
        side, dice = self.now.testing, self.rules.combat.morale_dice
        needs = self._to_hold(side)
        answers = [
            Choice(f"{needs} or more", self._carry_on, "Fights on"),
            Choice(f"{needs - 1} or less", partial(self._break, side), "Breaks"),
            Choice(
                ROLL_FOR_ME, lambda: self._carry_on() if sum(self.throw(dice)) >= needs else self._break(side)
            ),
        ]
        text = f"{self.names[side]} has lost {self._lost(side)} Might."
        return Prompt(side, "Morale test", text, roll=f"Roll {dice}D6: {needs} or more", answers=answers)

    def _ask_score(self) -> Prompt:
        side, goals = self.now.side, self.rules.objectives
        if self.scenario == "hill":
            text = f"Has {self.names[side]} more Might within {inches(goals.hill_reach)} of the centre?"
            labels = ["No", "Yes"]
        else:
            reach = inches(goals.shrine_reach)
            text = f"At how many shrines has {self.names[side]} more fighters within {reach}?"
            labels = [str(held) for held in range(goals.shrines + 1)]
        answers = [Choice(label, partial(self._score, points)) for points, label in enumerate(labels)]
        return Prompt(side, "Scoring", f"{text} Totems do not count.", answers=answers)

    def _thrown(self, attack: Attack) -> int:
        ours = self.throw(attack.dice)
        if attack.opposed:
            return max(ours) + attack.bonus - max(self.throw(attack.target_dice)) - attack.target_bonus
        return sum(face >= attack.needs for face in ours)


def _roll(attack: Attack) -> str:
    if not attack.opposed:
        needs = f"{attack.needs}+" if attack.needs < 6 else "6"
        return f"Roll {counted(attack.dice, 'die', 'dice')}, hit on {needs}"
    ours, theirs = (
        f"{dice}D6{signed(bonus) if bonus else ''}"
        for dice, bonus in ((attack.dice, attack.bonus), (attack.target_dice, attack.target_bonus))
    )
    return f"Highest of {ours} against {theirs}"
