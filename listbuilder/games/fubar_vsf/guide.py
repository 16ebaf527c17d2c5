"""FUBAR VSF for a person at the screen: the roll to activate, each kind of move, and each weapon's odds."""

import math
from dataclasses import replace
from types import MappingProxyType

from listbuilder.core.guide import Chances, Choice, Decision, Guide, Prompt, View, Walk, Way, harms
from listbuilder.core.words import counted, inches, percent
from listbuilder.games.fubar_vsf import odds
from listbuilder.games.fubar_vsf.battle.moves import Moves
from listbuilder.games.fubar_vsf.battle.pieces import Spot, Troop
from listbuilder.games.fubar_vsf.battle.players import Action, Volley
from listbuilder.games.fubar_vsf.battle.questions import HOLD_FIRE, action_name, gun_name
from listbuilder.games.fubar_vsf.battle.state import Stage
from listbuilder.games.fubar_vsf.battle.turns import FubarBattle
from listbuilder.games.fubar_vsf.combat import (
    NO_SAVE,
    Gun,
    can_harm,
    needed,
    to_hit,
    to_parry,
    to_save,
    to_strike,
)
from listbuilder.games.fubar_vsf.odds import Salvo
from listbuilder.tabletop.questions import Answer, PickOption, PickPiece, PickPlace, Place, Point

_MOVES = {
    Action.WALK: ("walk", "It may then fire."),
    Action.RUN: ("run", "It does not fire."),
    Action.WEAVE: ("run-fast", "It does not fire, and has cover in the open."),
    Action.GROUND: ("shield-outline", "It does not fire, and its cover is one step better."),
}
_FULL_SPEED = "It may then fire, perhaps with fewer weapons."


class FubarGuide(Guide):
    """A weapon is offered with all its figures at one target. Splitting them is a choice of its own."""

    tokens = MappingProxyType({"on guard": ("eye", "#bfe0ff")})

    def __init__(self, battle: FubarBattle) -> None:
        super().__init__([troop.profile.name for troop in battle.table.troops])
        self.state = battle.state
        self.table = battle.table
        self._fighting = battle.actions.fighting
        self._moves = Moves(battle.table, battle.state.scenario)

    def deploying(self) -> bool:
        return self.state.stage is Stage.DEPLOY

    def phase(self) -> str:
        turn, turns = self.state.turn, self.state.rules.turns
        return (
            f"turn {turn} of {turns}" if 0 < turn <= turns else f"extra turn {turn}" if turn else "setting up"
        )

    def standing(self, side: int) -> str:
        return f"{percent(self.table.sides[side].share_lost(self.state.rules.crippled))} of its points lost"

    def heading(self, piece: int) -> Point | None:
        troop = self.table.troops[piece]
        return None if troop.on_foot else (troop.heading_x, troop.heading_y)

    def prompt(self, question: Decision) -> Prompt:
        troops, volley = self.table.troops, self._fighting.volley
        if isinstance(question, PickPiece) and question.piece < 0:
            choices = tuple(self.pick(piece, self._chance(troops[piece])) for piece in question.pieces)
            words = "Click one of your ringed units. It rolls at once, and if it fails, play passes over."
            return Prompt(question.why, words, choices)
        if isinstance(question, PickOption) and Action.GUARD in question.options:
            return self._orders(troops[question.piece])
        if isinstance(question, PickOption) and HOLD_FIRE in question.options and volley is not None:
            return self._shots(volley)
        if isinstance(question, PickPlace) and question.reach == 0 and self.state.stage is Stage.ACT:
            return self._facing(troops[question.piece], super().prompt(question))
        return super().prompt(question)

    def why_not(self, question: Decision, piece: int) -> str:
        other, name = self.table.troops[piece], self.names[piece]
        if other.side == question.side:
            return f"{name} has had its try in this turn." if other.done else f"{name} must wait its turn."
        if question.piece < 0:
            return f"{name} is an enemy. First choose one of your own units."
        me = self.table.troops[question.piece]
        if not self.table.sees(me, other):
            return f"{name} is out of sight."
        if isinstance(question, PickOption) and Action.GUARD in question.options and self._reaches(me, other):
            return "To fire, first stand and aim, or move. You choose the target after that."
        return (
            f'{name} is {self.table.gap(me, other):.1f}" away, and no weapon that is ready can harm it there.'
        )

    def _reaches(self, me: Troop, enemy: Troop, at: Point | None = None) -> bool:
        gap = math.dist(at or (me.at.x, me.at.y), (enemy.at.x, enemy.at.y)) - me.radius - enemy.radius
        guns = (gun for gun in me.guns if not gun.lost and gun.ready <= self.state.turn)
        return any(gap <= gun.weapon.range and can_harm(gun.weapon, enemy.profile) for gun in guns)

    def _chance(self, troop: Troop) -> str:
        if troop.engaged:
            return "It fights on in close combat."
        if self.state.scenario.activates_freely(troop, self.state.turn):
            return "It activates without a roll."
        tables = self.state.tables
        unseen = 0 if self.table.sees_enemy(troop) else tables.unseen
        need = needed(troop.profile.activation, troop.penalty + troop.suppressed * tables.suppressed + unseen)
        return f"It activates on {need}+ ({percent((7 - need) / 6)})."

    def _orders(self, me: Troop) -> Prompt:
        choices = [self._walk(me, action) for action in self.state.actions_of(me) if action in _MOVES]
        choices = [choice for choice in choices if choice.walk and choice.walk.reach > 0]
        targets = [e for e in self.table.enemies(me) if self.table.sees(me, e) and self._reaches(me, e)]
        aim = (
            f"It has {counted(len(targets), 'target')} in range and sight."
            if targets
            else "It has no target."
        )
        choices.insert(1, Choice("Stand and aim", (Action.AIM.value,), "crosshairs", detail=aim))
        choices += [self._assault(me, enemy) for enemy in self.state.open_to_assault(me)]
        if not me.on_foot and me.turns():
            turn = (action_name(me, Action.WALK), Place(()))
            choices.append(Choice("Turn on the spot…", turn, "rotate-right", detail="It may then fire."))
        guard = "It fires at the first enemy that comes into its sight and range."
        choices.append(Choice("Go on guard", (Action.GUARD.value,), "eye-outline", detail=guard))
        words = "Choose how it moves and click the ground, or have it stand and aim."
        words = words if choices[0].walk else "It cannot move."
        return Prompt(f"{self.names[me.index]}: what does it do?", words, tuple(choices))

    def _walk(self, me: Troop, action: Action) -> Choice:
        name, reach = action_name(me, action), self.state.allowance(me, action)

        def to(point: Point) -> Way | str:
            move = self._moves.towards(me, *point, reach)
            if move.length < 0.05:
                return f"{self.names[me.index]} can get no nearer to there."
            end = (move.end.x, move.end.y)
            return Way((name, Place((end,))), ((me.at.x, me.at.y), *move.route.path()[:-1], end))

        emblem, detail = _MOVES[action]
        if action is Action.RUN and not me.on_foot:
            detail = _FULL_SPEED
        walk = Walk(me.index, to, lambda point: self._view(me, point), reach, (me.at.x, me.at.y))
        return Choice(
            f"{name.capitalize()}, up to {inches(reach)}", (name,), emblem, detail=detail, walk=walk
        )

    def _facing(self, me: Troop, plain: Prompt) -> Prompt:
        def to(point: Point) -> Way:
            move = self._moves.straight(me, *point, 0.0)
            rim = (me.at.x + move.heading_x * me.radius, me.at.y + move.heading_y * me.radius)
            return Way((Place((rim,)),), ((me.at.x, me.at.y), rim))

        turn = Choice("Turn towards a place", (), "rotate-right", walk=Walk(-1, to))
        return replace(plain, help="Click a place for it to turn towards.", choices=(turn,))

    def _view(self, me: Troop, at: Point) -> View:
        spot = Spot()
        self.table.locate(me, *at, spot)
        seen = [enemy for enemy in self.table.enemies(me) if self.table.sees_from(me, spot, enemy)]
        in_range = sum(self._reaches(me, enemy, at) for enemy in seen)
        notes = [f"It sees {counted(len(seen), 'enemy', 'enemies')}, and has {in_range} in range."]
        notes = notes if seen else ["It sees no enemy."]
        notes += ["It is in cover."] if spot.area_cover else []
        clear = tuple(enemy.index for enemy in seen if not enemy.cover())
        return View(clear, tuple(e.index for e in seen if e.cover()), tuple(notes), not me.flyer)

    def _assault(self, me: Troop, enemy: Troop) -> Choice:
        ours, theirs = _blows(me, enemy), _blows(enemy, me)
        hurt = sum(chance for _, chance in self._odds(theirs, me, False))
        return Choice(
            f"Assault {self.names[enemy.index]}",
            (Action.ASSAULT.value, enemy.index),
            "sword-cross",
            enemy.index,
            _dice(ours),
            self._odds(ours, enemy, False),
            f"They strike back, and do harm {percent(hurt)} of the time." if hurt else "",
        )

    def _shots(self, volley: Volley) -> Prompt:
        me = volley.troop
        choices = [self._shot(volley, gun, enemy) for gun in me.guns for enemy in volley.targets_of(gun)]
        for gun in me.guns:
            if gun.left > 1 and len(volley.targets_of(gun)) > 1:
                label = f"Split the fire of the {gun.weapon.name}…"
                choices.append(Choice(label, (gun_name(me, gun),), "call-split"))
        choices.append(Choice("Hold fire", (HOLD_FIRE,), "check"))
        return Prompt(f"{self.names[me.index]}: what fires?", "Click a ringed enemy.", tuple(choices))

    def _shot(self, volley: Volley, gun: Gun, enemy: Troop) -> Choice:
        me, weapon = volley.troop, gun.weapon
        gap = next(sighting.gap for sighting in volley.targets if sighting.troop is enemy)
        hit = to_hit(self.state.tables, me.profile, weapon, enemy.profile, volley.pace, gap, enemy.cover())
        salvo = Salvo(weapon.name, gun.left * weapon.fp, hit, to_save(weapon, enemy.profile))
        answers: tuple[Answer, ...] = (gun_name(me, gun), enemy.index)
        answers += (str(gun.left),) if gun.left > 1 else ()
        label = f"{weapon.name} at {self.names[enemy.index]}"
        return Choice(label, answers, "crosshairs", enemy.index, _dice(salvo), self._odds(salvo, enemy, True))

    def _odds(self, salvo: Salvo, target: Troop, suppress: bool) -> Chances:
        """The exact odds know nothing of earlier damage, so a hurt target has only the chance of a hit."""
        fresh = not (target.suppressed or target.wrecked) and target.figures == target.profile.figures
        if fresh and salvo.dice <= odds.MOST_DICE:
            return harms(odds.outcomes(self.state.tables, [salvo], target.profile, suppress))
        return (("an unsaved hit", float(1 - (1 - salvo.chance) ** salvo.dice)),)


def _blows(striker: Troop, target: Troop) -> Salvo:
    ours, theirs = striker.profile, target.profile
    return Salvo(ours.name, striker.melee_dice(), to_strike(ours, theirs), to_parry(ours, theirs))


def _dice(salvo: Salvo) -> str:
    save = f"saved on {salvo.save}+" if salvo.save < NO_SAVE else "with no save"
    return f"{counted(salvo.dice, 'die', 'dice')} needing {salvo.hit}+, {save}."
