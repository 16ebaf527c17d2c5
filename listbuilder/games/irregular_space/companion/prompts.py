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
from listbuilder.games.irregular_space import combat
from listbuilder.games.irregular_space.battle.setup import BREAKTHROUGH, RELAYS
from listbuilder.games.irregular_space.combat import D20, FACINGS, RANGES, RESULTS, SPEEDS, Profile
from listbuilder.games.irregular_space.companion.sequence import PHASES, Due, Mark, Switch, Test, Turns


class SpaceCompanion(Turns):
    """Any figure can be tapped in any phase, as a melee or a test may fall in the enemy's."""

    def heading(self) -> str:
        return f"Turn {self.now.turn} of {self.victory.turns}"

    def standing(self, side: Side) -> str:
        lost = f"{self._lost(side)} of {self._points(self.of_side(side))} points lost"
        letter = [f"Side {'A' if side == self.now.side else 'B'}"] if self.now.begun else []
        score = [f"Score {self.now.scores[side]}"] if self.goals.name == RELAYS else []
        return " · ".join([*letter, lost, *score])

    def ask(self) -> Prompt:
        now = self.now
        if not now.begun:
            answers = [Choice(self.names[side], partial(self._begin, side)) for side in SIDES]
            return Prompt(None, "Who is side A?", "Deploy, then roll off with a D20.", answers=answers)
        if now.due:
            return self._ask_roll(now.due[0])
        if now.scoring is not None:
            return self._ask_relays(now.scoring) if self.goals.name == RELAYS else self._ask_places()
        if now.chosen is None:
            return self._ask_phase()
        return (
            self._ask_figure(now.chosen) if now.target is None else self._ask_attack(now.chosen, now.target)
        )

    def _ask_phase(self) -> Prompt:
        pieces = self.taps([*self.in_play(0), *self.in_play(1)], self.choose)
        text = "Tap a figure to attack with it, or to roll a test for it."
        if self.rules.by_initiative:
            text = (
                f"Figures go from the highest Initiative down. In a tie the sides alternate, A first. {text}"
            )
            return Prompt(
                None, "By Initiative", text, answers=[Choice("End the Turn", self._next)], pieces=pieces
            )
        side, last = self._acting(), self.now.phase == len(PHASES) - 1
        headline = f"{self.names[side]} to {'move' if self._is_moving() else 'shoot'}"
        answers = [Choice("End the Turn" if last else "Next Phase", self._next)]
        return Prompt(side, headline, text, answers=answers, pieces=pieces)

    def _ask_figure(self, me: int) -> Prompt:
        side, figure = self.pieces[me].side, self.figures[me]
        pieces = self.taps(self.in_play(side), self.choose)
        tests = {"Test Bravery": Test.BRAVERY}
        answers = []
        if self.ticked(me, Mark.SHAKEN):
            text = "It is shaken, and only defends itself until it rallies at the start of a move."
            tests["Rally"] = Test.RALLY
        else:
            text = "To attack, tap the target."
            pieces |= self.taps(self.in_play(other(side)), self.aim)
            if figure.gun.shots and self.ticked(me, Mark.AIM) < self.rules.most_aim:
                answers.append(Choice("Aim", partial(self._take_aim, me)))
        if self.ticked(me, Mark.AIM):
            answers.append(Choice("Lose Aim", partial(self.mark, me, Mark.AIM, 0)))
        medics = any(self.figures[friend].medic for friend in self.in_play(side) if friend != me)
        if medics and self.ticked(me, Mark.WOUNDS) and not figure.vehicle:
            tests["Medic Treats It"] = Test.TREAT
        if any(self.figures[enemy].jammer for enemy in self.in_play(other(side))):
            tests["Enemy Jams It"] = Test.JAM
        answers += [Choice(label, partial(self._call, Due(test=t, figure=me))) for label, t in tests.items()]
        return Prompt(side, self.name(me), text, answers=answers, others=[self.back()], pieces=pieces)

    def _ask_attack(self, me: int, target: int) -> Prompt:
        rules, mine, its, side = self.rules, self.figures[me], self.figures[target], self.pieces[me].side
        usual = int(self._is_moving())
        rows = [self.one_of(Switch.MELEE, ("Shot", "Melee"), usual)] if mine.gun.shots else []
        if mine.gun.shots and not self.switched(Switch.MELEE, usual):
            rows += self._shooting_rows(mine)
            needs, shots = self._number(me, target), mine.gun.shots
            roll = f"Roll {shots if shots > 1 else 'a '}D20: {needs} or less"
            hit = partial(self._shot, me, target)
            answers = [Choice(counted(hits, "hit"), partial(hit, hits)) for hits in range(shots + 1)]
            answers.append(Choice(ROLL_FOR_ME, lambda: hit(sum(n <= needs for n in self.throw(shots, D20)))))
        else:
            rows.append(Row("Modifiers", [self.switch(Switch.CHARGING)]))
            charging = bool(self.switched(Switch.CHARGING))
            ours = combat.melee_bonus(rules, mine, self.ticked(me, Mark.WOUNDS), charging)
            theirs = combat.melee_bonus(rules, its, self.ticked(target, Mark.WOUNDS), False)
            roll = f"D20{signed(ours) if ours else ''} against D20{signed(theirs) if theirs else ''}"
            fight = partial(self._fought, me, target)
            leads = {"Wins": 1, "Tie": 0, "Loses": -1}
            answers = [Choice(label, partial(fight, lead)) for label, lead in leads.items()]

            def thrown() -> None:
                first, second = self.throw(2, D20)
                fight(first + ours - second - theirs)

            answers.append(Choice(ROLL_FOR_ME, thrown))
        if its.vehicle:
            rows.append(self.one_of(Switch.FACING, [facing.capitalize() for facing in FACINGS]))
        pieces = self.taps(self.in_play(other(side)), self.aim)
        headline = f"{self.name(me)} attacks {self.name(target)}"
        return Prompt(side, headline, "", rows, roll, answers, [self.back()], pieces)

    def _shooting_rows(self, shooter: Profile) -> Iterator[Row]:
        gun, rules = shooter.gun, self.rules
        ends = zip(RANGES, (gun.short, gun.medium, gun.long), strict=True)
        yield self.one_of(Switch.RANGE, [f"{band.capitalize()} {inches(end)}" for band, end in ends])
        speeds = [speed.capitalize() for speed in SPEEDS[:2]]
        yield self.one_of(
            Switch.SPEED, [*speeds, *(f"Over {inches(n)}" for n in (rules.fast_over, rules.racing_over))]
        )
        yield Row(
            "Modifiers", [self.switch(Switch.COVER), *([self.switch(Switch.SQUAD)] if shooter.squad else [])]
        )

    def _number(self, me: int, target: int) -> int:
        rules, shooter, on = self.rules, self.figures[me], self.switched
        wounds, aim, jammed = (self.ticked(me, mark) for mark in (Mark.WOUNDS, Mark.AIM, Mark.JAMMED))
        number = combat.card_number(rules, shooter, on(Switch.RANGE))
        number += combat.shooter_modifier(rules, shooter, wounds, aim, bool(jammed), bool(on(Switch.SQUAD)))
        its = self.figures[target]
        number += combat.target_modifier(rules, shooter.gun, its, on(Switch.SPEED), bool(on(Switch.COVER)))
        return combat.hitting_faces(rules, number)

    def _ask_roll(self, due: Due) -> Prompt:
        rules, figure, name = self.rules, due.figure, self.name(due.figure)
        side = self.pieces[figure].side
        if due.test is Test.EFFECT:

            def result(face: int) -> int:
                return combat.effect_of(rules, face + due.modifier)

            answers = self.die(
                D20, lambda n: RESULTS[result(n)].capitalize(), lambda n: self._wound(result(n))
            )
            text = f"Weapon and Armour come to {signed(due.modifier)}, which is counted."
            return Prompt(other(side), f"Effect on {name}", text, roll="Roll a D20", answers=answers)
        wounds, led = self.ticked(figure, Mark.WOUNDS), bool(self.switched(Switch.LED))
        brave = combat.bravery_number(rules, self.figures[figure], wounds, led)
        fails = "Flees" if self.ticked(figure, Mark.SHAKEN) else "Shaken"
        headline, number, results = {
            Test.BRAVERY: (f"{name} tests Bravery", brave, ("Holds", fails)),
            Test.RALLY: (f"{name} tries to rally", brave, ("Rallies", "Still shaken")),
            Test.TREAT: (f"A Medic treats {name}", rules.medic_number, ("Treated", "No better")),
            Test.JAM: (f"The enemy jams {name}", rules.jam_number, ("Jammed", "Not jammed")),
        }[due.test]
        rows = []
        leaders = [
            friend for friend in self.in_play(side) if self.figures[friend].leader and friend != figure
        ]
        if leaders and due.test in (Test.BRAVERY, Test.RALLY):
            rows = [
                Row("Modifiers", [self.switch(Switch.LED, f"Leader within {inches(rules.leader_reach)}")])
            ]
        answers = self.die(D20, lambda n: results[n > number], lambda n: self._tested(n <= number, results))
        return Prompt(side, headline, "", rows, f"Roll a D20: {number} or less", answers)

    def _ask_relays(self, side: Side) -> Prompt:
        reach = inches(self.goals.reach)
        text = f"At how many relays has {self.names[side]} more unshaken points within {reach}?"
        answers = [Choice(str(n), partial(self._score_relays, side, n)) for n in range(self.goals.relays + 1)]
        return Prompt(side, "Scoring", text, answers=answers)

    def _ask_places(self) -> Prompt:
        where, times = f"{inches(self.victory.centre)} of the centre", 2
        if self.goals.name == BREAKTHROUGH:
            where, times = f"{inches(self.goals.depth)} of the enemy's edge", self.goals.times
        standing = [self.in_play(side) for side in SIDES]
        there = [[figure for figure in side if self.ticked(figure, Mark.SCORES)] for side in standing]
        scores = [self._points(standing[side]) + (times - 1) * self._points(there[side]) for side in SIDES]
        answers = [Choice("That Is All", partial(self._decide, scores, "The last turn is over."))]
        pieces = self.taps([*standing[0], *standing[1]], self._toggle_place)
        text, roll = f"Tap every figure within {where}.", f"{scores[0]} points against {scores[1]}"
        return Prompt(None, "The final score", text, roll=roll, answers=answers, pieces=pieces)
