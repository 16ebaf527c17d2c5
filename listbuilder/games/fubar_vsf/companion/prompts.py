"""What the players of a game on a real table are asked."""

from collections.abc import Callable, Sequence
from enum import StrEnum
from functools import partial

from listbuilder.core.companion import ROLL_FOR_ME, SIDES, Choice, Prompt, Row, Side, other
from listbuilder.core.words import counted, inches, percent
from listbuilder.games.fubar_vsf import combat, odds
from listbuilder.games.fubar_vsf.battle.setup import BROOMHANDLE, DENMARK_CROSSING, TRIPOD_RUN
from listbuilder.games.fubar_vsf.companion.sequence import Hits, Mark, Step, Turns, gun_names, resting
from listbuilder.games.fubar_vsf.odds import Salvo

_MOST_STRAGGLERS = 3
_MOST_HITS = 23
_ACTIONS = {
    combat.STILL: "Aimed",
    combat.HALF_SPEED: "Moved",
    combat.FULL_SPEED: "Full speed",
    combat.GUARDING: "On guard",
    None: "Assault",
}
_MACHINE_ACTIONS = {**_ACTIONS, None: "Melee"}  # A machine never assaults, but fights back while it is held.


class Switch(StrEnum):
    """What the players say about a roll."""

    UNSEEN = "No enemy in sight"
    STRAGGLERS = "Stragglers"
    ACTION = "Action"
    RANGE = "Range up to"
    COVER = "Cover"


class FubarCompanion(Turns):
    """Puts each step into words and buttons."""

    def heading(self) -> str:
        return f"Turn {self.now.turn} of {max(self.rules.turns, self.now.turn)}"

    def standing(self, side: Side) -> str:
        if self.rules.scenario == DENMARK_CROSSING:
            return f"{counted(sum(map(self._guns_lost, self.of_side(side))), 'gun')} lost"
        self.load_battle()
        return f"{percent(self.battle.table.sides[side].share_lost(self.rules.crippled))} of its points lost"

    def ask(self) -> Prompt:
        now = self.now
        if now.hits:
            return self._ask_damage(now.hits[0])
        if now.step is Step.INITIATIVE:
            answers = [Choice(self.names[side], partial(self.open_turn, side)) for side in SIDES]
            return Prompt(
                None, "Who has the initiative?", "Roll a D6 each, and again on a tie.", answers=answers
            )
        if now.step is Step.ANOTHER_TURN:
            extra = self.rules.extra_turns
            need = extra[min(max(now.turn - self.rules.turns, 0), len(extra) - 1)]
            answers = self.die(
                6,
                lambda face: "Play on" if face >= need else "Time is up",
                lambda face: self.next_turn() if face >= need else self.judge(),
            )
            return Prompt(None, "Another turn?", roll=f"Roll a D6: {need}+", answers=answers)
        if now.step is Step.TIME:
            text = "The crate's bearer wins or, with none, the smaller share of points lost."
            if self.rules.scenario == TRIPOD_RUN:
                text = "The defenders win, unless a Tripod has left by the far edge."
            return Prompt(None, "Who has won?", text, answers=self.winners())
        me = now.chosen if now.chosen is not None else now.active
        if me is None or self.is_out(me):
            return self._ask_unit()
        if now.step is Step.MISHAP:
            tripod = self.units[me].tripod
            table = self.tables.events if tripod else self.tables.breakdown
            answers = self.die(6, lambda n: table[n - 1].text, lambda n: self.mishap(me, table[n - 1]))
            roll = "Roll for an Event" if tripod else "Roll for Breakdown"
            return Prompt(now.side, f"{self.name(me)} rolled a 1", roll=roll, answers=answers)
        if now.target is not None:
            return self._ask_attack(me, now.target)
        return self._ask_action(me) if me == now.active else self._ask_activation(me)

    def _ask_unit(self) -> Prompt:
        now = self.now
        if now.active is not None:
            return Prompt(now.side, f"{self.name(now.active)} is gone", answers=[Choice("Done", self.finish)])
        if not (self.waiting(0) or self.waiting(1)) or not (self.in_play(0) and self.in_play(1)):
            return Prompt(
                None, "No unit is left to activate", answers=[Choice("End the Turn", self.end_turn)]
            )
        pieces = self.taps(self.waiting(now.side), self.choose)
        answers = [] if pieces else [Choice("Pass", self.finish)]
        text = "Tap the unit that tries to activate."
        return Prompt(now.side, f"{self.names[now.side]} to play", text, answers=answers, pieces=pieces)

    def _ask_activation(self, me: int) -> Prompt:
        now, tables, profile = self.now, self.tables, self.units[me]
        pieces = self.taps(self.waiting(now.side), self.choose)
        others = [Choice("In Close Combat", partial(self._locked_in, me)), self.back()]
        if self.rules.scenario == DENMARK_CROSSING and now.turn == 1 and not profile.on_foot:
            answers = [Choice("Activate", partial(self.activation_rolled, me, 6, 6))]
            text = "In the first turn a machine needs no roll."
            return Prompt(now.side, self.name(me), text, answers=answers, others=others, pieces=pieces)
        modifier = self.ticked(me, Mark.SUPPRESSED) * tables.suppressed - self.ticked(me, Mark.PENALTY)
        text = "Its suppression and penalties are counted." if modifier else ""
        modifier += self.switched(Switch.UNSEEN) * tables.unseen
        modifier += self.switched(Switch.STRAGGLERS) * self.data.activation.straggler
        need = combat.needed(profile.activation, modifier)
        rows = [Row("Modifiers", [self.switch(Switch.UNSEEN)])]
        if profile.on_foot:
            rows.append(self.one_of(Switch.STRAGGLERS, [str(n) for n in range(_MOST_STRAGGLERS + 1)]))

        def result(face: int) -> str:
            if face == 1 and not profile.on_foot:
                return "Event" if profile.tripod else "Breakdown"
            return "Activates" if face >= need else "Fails"

        answers = self.die(6, result, lambda face: self.activation_rolled(me, face, need))
        roll = f"Roll a D6: {need}{'+' if need < 6 else ''}"
        return Prompt(
            now.side, f"{self.name(me)} tries to activate", text, rows, roll, answers, others, pieces
        )

    def _ask_action(self, me: int) -> Prompt:
        side = self.now.side
        answers = [Choice("Done", self.finish), Choice("On Guard", partial(self.finish, True))]
        others = []
        if self.rules.scenario == BROOMHANDLE:
            others.append(Choice("Brings the Crate Home", partial(self.end, side)))
        if self.rules.scenario == TRIPOD_RUN and self.units[me].tripod:
            others.append(Choice("Leaves by the Far Edge", partial(self.end, side)))
        guards = [unit for unit in self.in_play(other(side)) if self.ticked(unit, Mark.GUARD)]
        shots = [Choice(self.name(guard), partial(self._guard_fires, guard, me)) for guard in guards]
        rows = [Row("Draws fire from a guard", shots)] if shots else []
        pieces = self.taps(self.in_play(other(side)), self.aim)
        attack = "fire or assault" if self.units[me].on_foot else "fire"
        text = f"Move it. To {attack}, tap the target. It may split its fire."
        return Prompt(side, f"{self.name(me)} is active", text, rows, "", answers, others, pieces)

    def _ask_attack(self, me: int, target: int) -> Prompt:
        now, firer, victim = self.now, self.units[me], self.units[target]
        paces: list[int | None] = [combat.GUARDING]
        if me == now.active:
            paces = [combat.STILL, combat.HALF_SPEED]
            paces += [combat.FULL_SPEED] if firer.systems[combat.FULL_SPEED] else []
            paces += [None] if odds.can_brawl(firer, victim) else []
        pace = paces[min(self.switched(Switch.ACTION), len(paces) - 1)]
        actions = _ACTIONS if firer.on_foot else _MACHINE_ACTIONS
        rows = [self.one_of(Switch.ACTION, [actions[each] for each in paces])] if len(paces) > 1 else []
        if pace is None:
            return self._ask_blows(me, target, rows)
        ranges = sorted({weapon.range / part for weapon in firer.weapons for part in (1, 2)}) or [0.0]
        rows.append(self.one_of(Switch.RANGE, [inches(gap) for gap in ranges]))
        if not victim.flyer:
            rows.append(self.one_of(Switch.COVER, ("None", "Light", "Medium", "Heavy")))
        troop, names = self.troop(me), gun_names(firer)
        gap, cover = ranges[self.switched(Switch.RANGE)], self.switched(Switch.COVER)
        able = odds.salvos_of(self.tables, troop, victim, pace, gap, cover)
        able = {gun: salvo for gun, salvo in able.items() if not self.ticked(me, resting(names[gun]))}
        wanted = [gun for gun in able if not self.switched(names[gun])]
        guns = sorted(sorted(wanted, key=lambda gun: -able[gun].worth)[: troop.systems(pace)])
        if len(able) > 1:
            hold = now.switches.__setitem__
            held = [Choice(names[g], partial(hold, names[g], int(g in guns)), on=g in guns) for g in able]
            rows.append(Row("Weapons", held))
        salvos = [able[gun] for gun in guns]
        back = self.back() if me == now.active else Choice("Back", partial(self.choose, None))
        headline, side = f"{self.name(me)} fires at {self.name(target)}", self.pieces[me].side
        if not salvos:
            return Prompt(side, headline, "None of its weapons can fire like this.", rows, others=[back])
        answers = self._unsaved(salvos, partial(self.fired, me, target, guns))
        return Prompt(
            side, headline, "Enter the hits that are not saved.", rows, _dice(salvos), answers, [back]
        )

    def _ask_blows(self, me: int, target: int, rows: list[Row]) -> Prompt:
        now = self.now
        striker, struck = (me, target) if now.blows is None else (target, me)
        ours, theirs = self.units[striker], self.units[struck]
        dice = self.troop(striker).melee_dice()
        salvos = [Salvo("", dice, combat.to_strike(ours, theirs), combat.to_parry(ours, theirs))]
        if now.blows is None:
            answers = self._unsaved(salvos, partial(setattr, now, "blows"))
        else:
            answers, rows = self._unsaved(salvos, partial(self.fought, me, target, now.blows)), []
        headline = f"{self.name(striker)} strikes {self.name(struck)}"
        text = "Both strike at once. Enter the hits that are not saved."
        return Prompt(self.pieces[striker].side, headline, text, rows, _dice(salvos), answers, [self.back()])

    def _ask_damage(self, hits: Hits) -> Prompt:
        troop, side = self.troop(hits.unit), self.pieces[hits.unit].side
        headline = f"{self.name(hits.unit)} takes {counted(hits.count, 'hit')}"
        if troop.on_foot:
            answers = [
                Choice(str(n), partial(self.suppress, n), f"{min(hits.count - n, troop.figures)} lost")
                for n in range(max(min(hits.count, troop.suppression_left()), 0) + 1)
            ]
            return Prompt(side, headline, "How many does it take as suppression?", answers=answers)
        die = self.wanted_die(hits, troop)
        assert die is not None
        answers = self.die(die.sides, partial(self._line, die.why, hits.unit), self.add_face)
        return Prompt(side, headline, roll=die.why, answers=answers)

    def _line(self, why: str, unit: int, face: int) -> str:
        """What a face means for the die that damage.py asks for in these words."""
        tables, profile = self.tables, self.units[unit]
        if "weapon" in why:
            guns = zip(gun_names(profile), self.troop(unit).guns, strict=True)
            return [name for name, gun in guns if not gun.lost][face - 1]
        if "Catastrophe" in why:
            critical = profile.tripod and face == tables.critical_catastrophe
            return tables.catastrophe[face - 1].text + (", if critical" if critical else "")
        if "again" in why:
            return tables.damage[tables.reroll[face - 1] - 1].text
        return "Roll again" if profile.tripod and face == tables.rerolled else tables.damage[face - 1].text

    def _unsaved(self, salvos: Sequence[Salvo], apply: Callable[[int], object]) -> list[Choice]:
        def thrown() -> int:
            unsaved = 0
            for salvo in salvos:
                hits = sum(face >= salvo.hit for face in self.throw(salvo.dice))
                saves = self.throw(hits) if hits and salvo.save < combat.NO_SAVE else []
                unsaved += hits - sum(face >= salvo.save for face in saves)
            return unsaved

        most = min(sum(salvo.dice for salvo in salvos), _MOST_HITS)
        counts = [Choice(str(count), partial(apply, count)) for count in range(most + 1)]
        return [*counts, Choice(ROLL_FOR_ME, lambda: apply(thrown()))]

    def _guard_fires(self, guard: int, target: int) -> None:
        self.choose(guard)
        self.aim(target)

    def _locked_in(self, me: int) -> None:
        """A unit that is already fighting needs no roll."""
        self.mark(me, Mark.GONE)
        self.now.active = me
        self.choose(None)

    def _guns_lost(self, unit: int) -> int:
        troop = self.troop(unit)
        if troop.on_foot:
            return int(troop.destroyed)
        return sum(gun.lost or troop.destroyed for gun in troop.guns if not gun.weapon.one_use)


def _dice(salvos: Sequence[Salvo]) -> str:
    return "\n".join(
        (f"{salvo.name}: " if len(salvos) > 1 else "")
        + f"{salvo.dice}D6, hit {salvo.hit}+, "
        + ("no save" if salvo.save >= combat.NO_SAVE else f"save {salvo.save}+")
        for salvo in salvos
    )
