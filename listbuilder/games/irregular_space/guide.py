"""Irregular Space for a person at the screen: moves that end in melee, and each shot's number and odds."""

import math
from dataclasses import replace
from fractions import Fraction

from listbuilder.core.guide import Choice, Decision, Guide, Prompt, View, Walk, Way, harms
from listbuilder.core.words import counted, inches, listed, percent
from listbuilder.games.irregular_space import chances, combat
from listbuilder.games.irregular_space.battle.pieces import NOBODY, Fighter
from listbuilder.games.irregular_space.battle.players import Action
from listbuilder.games.irregular_space.battle.state import Stage
from listbuilder.games.irregular_space.battle.steering import Steering
from listbuilder.games.irregular_space.battle.turns import SpaceBattle
from listbuilder.games.irregular_space.combat import FRONT, OUT_OF_RANGE, RANGES
from listbuilder.tabletop.questions import Answer, PickOption, PickPiece, PickPlace, Place, Point

_DOING = {Stage.MOVE: ", moving", Stage.SHOOT: ", shooting"}
_DEEDS = (Action.SHOOT, Action.AIM, Action.TREAT, Action.JAM)
_FACING = "Which way does it face?"


class SpaceGuide(Guide):
    """Those who can neither shoot, aim, treat nor jam are passed over once the rest are done."""

    def __init__(self, battle: SpaceBattle) -> None:
        super().__init__([fighter.profile.name for fighter in battle.table.fighters])
        self.state = battle.state
        self.table = battle.table
        self.rules = battle.state.rules
        self._steering = Steering(battle.table)

    def deploying(self) -> bool:
        return self.state.stage is Stage.DEPLOY

    def phase(self) -> str:
        state = self.state
        if state.turn == 0:
            return "setting up"
        return f"turn {state.turn} of {state.scenario.turns}{_DOING.get(state.stage, '')}"

    def standing(self, side: int) -> str:
        return f"score {self.state.scenario.score(self.table.sides[side])}" if self.state.turn else ""

    def leads(self, piece: int) -> bool:
        return self.table.fighters[piece].profile.leader

    def heading(self, piece: int) -> Point | None:
        fighter = self.table.fighters[piece]
        return (fighter.facing_x, fighter.facing_y) if fighter.profile.vehicle else None

    def idle(self, question: Decision) -> tuple[Answer, ...]:
        if self.state.stage not in _DOING:
            return ()
        if isinstance(question, PickPiece):
            return question.pieces[:1] if question.piece < 0 else ()
        if isinstance(question, PickOption):
            return question.options[:1]
        me = self.table.fighters[question.piece]
        return (Place(((me.x, me.y),) if question.why == _FACING else ()),)

    def forced(self, question: Decision) -> tuple[Answer, ...]:
        if isinstance(question, PickPiece) and question.piece < 0 and not self._worth_asking(question):
            return question.pieces[:1]
        if isinstance(question, PickPlace) and question.why != _FACING and not self.deploying():
            return () if question.reach else (Place(()),)
        return super().forced(question)

    def prompt(self, question: Decision) -> Prompt:
        fighters = self.table.fighters
        if isinstance(question, PickPiece) and question.piece < 0:
            choices = (self.pick(i, self._prospects(fighters[i])) for i in self._worth_asking(question))
            return Prompt(question.why, "Click one of your ringed figures.", tuple(choices))
        me, plain = fighters[question.piece], super().prompt(question)
        if isinstance(question, PickOption) and Action.WAIT in question.options:
            deeds = [self._deed(me, a, target) for a in _DEEDS for target in self.state.targets(me, a)]
            deeds.sort(key=lambda deed: -deed.odds[-1][1] if deed.odds else 1)
            wait = Choice("Hold fire", (Action.WAIT.value,), "check")
            return replace(plain, help="Click a ringed target.", choices=(*deeds, wait))
        if isinstance(question, PickPlace) and question.why == _FACING:
            walk = Walk(-1, lambda point: Way((Place((point,)),), ((me.x, me.y), point)))
            turn = Choice("Turn towards a place", (), "rotate-right", walk=walk)
            keep = Choice("Keep its facing", (Place(((me.x, me.y),)),), "check")
            return replace(plain, help="Click a place for it to turn towards.", choices=(turn, keep))
        if isinstance(question, PickPlace):
            return self._moves(me, question.reach, plain)
        return plain

    def why_not(self, question: Decision, piece: int) -> str:
        other, name = self.table.fighters[piece], self.names[piece]
        if other.side == question.side:
            if other.shaken or other.locked:
                return f"{name} is {'shaken' if other.shaken else 'in melee'}."
            waiting = other in self.state.queue
            return f"{name} has nothing that it can do now." if waiting else f"{name} has had its go."
        if question.piece < 0:
            return f"{name} is an enemy. First choose one of your own figures."
        me = self.table.fighters[question.piece]
        if isinstance(question, PickPlace):
            return f'{name} is {me.gap(other):.1f}" away, too far to charge. Shooting comes after moving.'
        if not self.table.visible(me.x, me.y, other):
            return f"{name} is out of sight."
        if not me.can_fire():
            return f"{self.names[me.index]} has no gun that can fire now."
        return f"{name} is in melee." if other.locked else f'{name} is out of range, at {me.gap(other):.1f}".'

    def _worth_asking(self, question: PickPiece) -> list[int]:
        if self.state.stage is not Stage.SHOOT:
            return list(question.pieces)
        fighters = self.table.fighters
        return [i for i in question.pieces if any(self.state.targets(fighters[i], a) for a in _DEEDS)]

    def _prospects(self, fighter: Fighter) -> str:
        if self.state.stage is Stage.SHOOT:
            can = [action.value for action in _DEEDS if self.state.targets(fighter, action)]
            return f"Can {listed(can, 'or')}."
        if fighter.shaken or fighter.locked:
            return "It is shaken, and rolls to rally." if fighter.shaken else "It fights on in melee."
        if fighter.carrier != NOBODY:
            return f"It rides in {self.names[fighter.carrier]}."
        return f"Moves {inches(self.state.move_of(fighter))}."

    def _moves(self, me: Fighter, reach: float, plain: Prompt) -> Prompt:
        def to(point: Point) -> Way | str:
            path = tuple(self._steering.route(me, *point, reach).path())
            if not path:
                return f"{self.names[me.index]} can get no nearer to there."
            return Way((Place(path),), ((me.x, me.y), *path))

        walk = Walk(me.index, to, lambda point: self._view(me, point), reach, (me.x, me.y))
        choices = [Choice(f"Move up to {inches(reach)}", (), "run", walk=walk)]
        for enemy in me.theirs.standing:
            if me.gap(enemy) <= reach + self.rules.melee_reach:
                self._steering.close_with(me, enemy, reach)
                way = to((self._steering.x, self._steering.y))
                if isinstance(way, Way) and _gap(me, way.path[-1], enemy) <= self.rules.melee_reach:
                    choices.append(self._charge(me, enemy, way))
        choices.append(
            Choice("Stand still" if me.carrier == NOBODY else "Stay aboard", (Place(()),), "check")
        )
        words = "Click the ground to move" + (", or a ringed enemy to charge." if len(choices) > 2 else ".")
        return replace(plain, help=words, choices=tuple(choices))

    def _charge(self, me: Fighter, enemy: Fighter, way: Way) -> Choice:
        rules, end = self.rules, way.path[-1]
        charging = me.carrier == NOBODY and math.dist(way.path[0], end) >= rules.charge_from
        ours = combat.melee_bonus(rules, me.profile, me.ticked, charging)
        theirs = combat.melee_bonus(rules, enemy.profile, enemy.ticked, False)
        facing = enemy.facing_to(*end) if enemy.profile.vehicle else FRONT
        after = chances.after_melee(rules, me.profile, enemy.profile, ours - theirs, enemy.ticked, facing)
        losing = combat.winning_pairs(theirs - ours) / combat.D20**2
        return Choice(
            f"Charge {self.names[enemy.index]}",
            way.answers,
            "sword-cross",
            enemy.index,
            f"D20{ours:+} against D20{theirs:+}.",
            self._worse(after, enemy),
            f"{self.names[me.index]} loses the round {percent(losing)} of the time.",
            way.path,
        )

    def _deed(self, me: Fighter, action: Action, target: Fighter) -> Choice:
        name, answers, rules = self.names[target.index], (action.value, target.index), self.rules
        if action is Action.SHOOT:
            return self._shot(me, target)
        if action is Action.AIM:
            detail = "Its next shot at that target is easier, if it stands still."
            return Choice(f"Aim at {name}", answers, "eye-outline", target.index, detail)
        number = rules.medic_number if action is Action.TREAT else rules.jam_number
        emblem = "plus-thick" if action is Action.TREAT else "access-point"
        return Choice(
            f"{action.capitalize()} {name}", answers, emblem, target.index, f"Needs {number} or less."
        )

    def _shot(self, me: Fighter, target: Fighter) -> Choice:
        state, rules = self.state, self.rules
        mates = [m for m in me.mates if me.gap(m) <= rules.squad_reach and state.can_shoot(m, target)]
        band = state.range_to(me, target)
        number = state.number_needed(me, target, band, bool(mates))
        facing = target.facing_to(me.x, me.y) if target.profile.vehicle else FRONT
        after = chances.after_shots(rules, me.profile, target.profile, number, target.ticked, 1, facing)
        facts = f"{RANGES[band]} range{', in cover' if target.covered else ''}"
        needs = combat.hitting_faces(rules, number)
        detail = f"{counted(me.profile.gun.shots, 'shot')} needing {needs} or less ({facts})."
        if mates:
            detail += f" {counted(len(mates), 'squad mate')} must join in, which adds to these odds."
        label, answers = f"Shoot at {self.names[target.index]}", (Action.SHOOT.value, target.index)
        return Choice(label, answers, "crosshairs", target.index, detail, self._worse(after, target))

    def _worse(self, after: dict[str, Fraction], target: Fighter) -> tuple[tuple[str, float], ...]:
        """The chances of the conditions that are worse than the target's present one."""
        return harms(after)[combat.condition_of(target.profile, target.ticked) :]

    def _view(self, me: Fighter, at: Point) -> View:
        seen = [enemy for enemy in me.theirs.standing if self.table.visible(*at, enemy)]
        bands = [combat.range_of(me.profile.gun, _gap(me, at, enemy)) for enemy in seen]
        bands = [band for band in bands if band != OUT_OF_RANGE]
        notes = [f"It sees {counted(len(seen), 'enemy', 'enemies') if seen else 'no enemy'}."]
        notes += [f"The nearest is at {RANGES[min(bands)]} range."] if bands else []
        notes += ["It is in cover."] if self.table.in_cover(*at) else []
        if any(_gap(me, at, enemy) <= self.rules.melee_reach for enemy in me.theirs.standing):
            notes.append("It must then fight in melee.")
        elif me.profile.gun.shots and not combat.fires_on_the_move(me.profile, me.ticked):
            notes.append("It cannot shoot after moving.")
        clear = tuple(enemy.index for enemy in seen if not enemy.covered)
        return View(clear, tuple(enemy.index for enemy in seen if enemy.covered), tuple(notes), True)


def _gap(me: Fighter, at: Point, other: Fighter) -> float:
    return math.dist(at, (other.x, other.y)) - me.radius - other.radius
