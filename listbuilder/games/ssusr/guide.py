"""S.S.U.S.R. for a person at the screen: each action with its dice, its odds and its risk to the turn."""

import math
from dataclasses import dataclass, replace
from fractions import Fraction
from types import MappingProxyType

from listbuilder.core.guide import Choice, Decision, Guide, Needs, Prompt, View, Walk, Way, harms
from listbuilder.core.words import counted, inches, listed, percent
from listbuilder.games.ssusr import combat
from listbuilder.games.ssusr.battle.objectives import Holding
from listbuilder.games.ssusr.battle.pieces import Fighter
from listbuilder.games.ssusr.battle.players import Action
from listbuilder.games.ssusr.battle.state import Stage
from listbuilder.games.ssusr.battle.turns import SsusrBattle
from listbuilder.games.ssusr.combat import KILL, OUTCOMES, STUNNED, WOUND, WOUNDED, Attack
from listbuilder.tabletop.paths import Pathfinder
from listbuilder.tabletop.questions import Answer, PickOption, PickPiece, Place, Point, RollDice
from listbuilder.tabletop.routes import Route


@dataclass(frozen=True)
class _Blow:
    """An attack that might be made from a point, with the Mights that would be compared."""

    attacker: Fighter
    target: Fighter
    at: Point
    ranged: bool
    boost: bool
    mights: tuple[int, int]


class SsusrGuide(Guide):
    """Offers Boost together with its attack, since it does nothing alone."""

    legend = "The number on a base is its Might, and a crown marks the leader."
    tokens = MappingProxyType(
        {
            "stunned": ("lightning-bolt", "#f2c21b"),
            "wounded": ("water", "#d41f14"),
            "defending": ("shield", "#bfe0ff"),
        }
    )

    def __init__(self, battle: SsusrBattle) -> None:
        super().__init__([fighter.name for fighter in battle.table.fighters])
        self.state = battle.state
        self.table = battle.table
        self.rules = battle.state.rules
        self._clash = battle.actions.clash
        self._paths = Pathfinder(battle.table)

    def deploying(self) -> bool:
        return self.state.stage is Stage.DEPLOY

    def phase(self) -> str:
        state = self.state
        if state.stage is Stage.PICK:
            return "the run is over"
        if state.stage is not Stage.ACTIVATE:
            return "setting up"
        run = self.table.sides[state.turn].run
        return f"activation {run - state.run_left + (0 if state.can_act() else 1)} of {run}"

    def standing(self, side: int) -> str:
        ours, scenario = self.table.sides[side], self.state.scenario
        facts = [f"{ours.lost} Might lost"]
        if isinstance(scenario, Holding):
            facts.append(f"{scenario.points[side]} of {scenario.goal} points")
        return ", ".join(facts)

    def badge(self, piece: int) -> int:
        return self.table.fighters[piece].might

    def leads(self, piece: int) -> bool:
        return self.table.fighters[piece].leader

    def needs(self, question: RollDice) -> Needs:
        if question.why == "Roll for morale":
            side = self.table.sides[question.side]
            total = combat.roll_to_hold(self.rules.combat, side.lost, side.limit, side.morale_bonus)
            return Needs(f"Morale: a total of {total} or more holds")
        if self.state.stage is not Stage.ACTIVATE:
            return super().needs(question)
        attack = self._attack(self._declared(self._clash.might, self._clash.target_might))
        if attack.opposed:
            return Needs(f"{question.why}: the highest die counts")
        return Needs(f"Attack: each {_face(attack.needs)} is a hit", range(attack.needs, 7))

    def prompt(self, question: Decision) -> Prompt:
        fighters = self.table.fighters
        if self.state.stage is Stage.PICK and isinstance(question, PickPiece):
            return Prompt(
                "Which enemy must go next?",
                "Your run is over, and you choose who opens theirs. Click one who can do little.",
                tuple(self.pick(piece, self._as_opener(fighters[piece])) for piece in question.pieces),
            )
        if self.state.stage is not Stage.ACTIVATE:
            return super().prompt(question)
        if isinstance(question, PickOption):
            return self._orders(self.state.active)
        if isinstance(question, PickPiece) and question.piece < 0:
            choices = tuple(self.pick(piece, self._prospects(fighters[piece])) for piece in question.pieces)
            words = "Click one of your ringed fighters. You can change your mind until it acts."
            if due := self.state.due:
                words = f"{due.name} is due, but your leader is near and may send any ringed fighter."
            return Prompt(question.why, words, choices)
        if isinstance(question, PickPiece) and question.piece in question.pieces:
            return self._lenders(fighters[question.piece], [fighters[piece] for piece in question.pieces])
        return super().prompt(question)

    def why_not(self, question: Decision, piece: int) -> str:
        state, other = self.state, self.table.fighters[piece]
        if state.stage is Stage.PICK:
            return f"{other.name} is yours. Choose an enemy."
        if state.can_act():
            return self._why_no_attack(state.active, other)
        if other.side != question.side:
            return f"{other.name} is an enemy. First choose one of your own fighters."
        if state.due is not None:
            return f"{state.due.name} must go next, unless a leader near both sends another."
        return f"{other.name} has already activated in this run."

    def _why_no_attack(self, me: Fighter, other: Fighter) -> str:
        if other is me:
            return f"{me.name} is the active fighter. Click the ground to move, or an enemy to attack."
        if other.side == me.side:
            if other.activated:
                return f"{other.name} has already activated in this run."
            if self.state.actions < self.state.actions_of(me):
                return f"{me.name} has begun to act. End its activation first."
            return f"{me.name} must go next, unless a leader near both sends another."
        if self.state.attacks == 0:
            return f"{me.name} has no attack left in this activation."
        reasons = []
        closest = self.table.closest_visible(me)
        if not me.shoots:
            reasons.append(f"{me.name} cannot shoot.")
        elif closest is None or not self.table.visible(me.x, me.y, other):
            reasons.append(f"{other.name} is out of sight.")
        else:
            reasons.append(f"A shot must go at the closest enemy in sight, who is {closest.name}.")
        gap = math.dist((me.x, me.y), (other.x, other.y)) - self.table.base
        if not me.charges:
            reasons.append("It cannot charge, so for melee it must first move into base contact.")
        elif gap > me.move:
            reasons.append(f'It charges {inches(me.move)}, and {other.name} is {gap:.1f}" away.')
        else:
            reasons.append(f"The way round to {other.name} is longer than its charge of {inches(me.move)}.")
        return " ".join(reasons)

    def _orders(self, me: Fighter) -> Prompt:
        state = self.state
        choices = []
        if not me.totem:
            choices.append(self._walk(me, Action.MOVE, me.move, f"Move up to {inches(me.move)}"))
        attacks = [choice for enemy in me.theirs.standing for choice in self._attacks_on(me, enemy)]
        choices += sorted(attacks, key=lambda choice: -sum(chance for _, chance in choice.odds[1:]))
        for friend in filter(state.can_heal, me.ours.standing):
            answers = (Action.HEAL.value, friend.index)
            choices.append(Choice(f"Heal {friend.name}", answers, "plus-thick", friend.index))
        if me.defends and not me.defending:
            effect = f"Attacks on it are at {self.rules.combat.defending} until it next activates."
            choices.append(Choice("Defend here", (Action.DEFEND.value, Place(())), "shield", detail=effect))
            reach = self.rules.defend_move
            choices.append(self._walk(me, Action.DEFEND, reach, f"Move {inches(reach)} and defend"))
        choices.append(Choice("End the activation", (Action.WAIT.value,), "check"))
        ways = [] if me.totem else ["the ground to move"]
        ways += ["a ringed enemy to attack"] if attacks else []
        words = f"Click {listed(ways, 'or')}." if ways else ""
        if state.due is not None:
            words += f" After this activation the turn passes to {state.due.name}."
        return Prompt(f"{me.name}: {counted(state.actions, 'action')} left", words.strip(), tuple(choices))

    def _attacks_on(self, me: Fighter, enemy: Fighter) -> list[Choice]:
        state, here = self.state, (me.x, me.y)
        plain: list[tuple[str, str, tuple[Answer, ...], tuple[Point, ...]]] = []
        if state.can_shoot(enemy):
            plain.append(("shoot at", "crosshairs", (Action.SHOOT.value, enemy.index), ()))
        if state.can_melee(enemy):
            plain.append(("strike", "sword-cross", (Action.MELEE.value, enemy.index), ()))
        elif state.can_attack(enemy) and (path := self._charge(me, enemy)):
            answers = (Action.CHARGE.value, enemy.index, Place(path))
            plain.append(("charge", "sword-cross", answers, (here, *path)))
        choices = []
        for verb, emblem, order, path in plain:
            blow = _Blow(me, enemy, here, order[0] == Action.SHOOT, state.boosted, (me.might, enemy.might))
            choice = Choice(f"{verb.capitalize()} {enemy.name}", order, emblem, enemy.index, path=path)
            choices.append(self._with_odds(choice, blow, True))
            if state.actions > 1 and not state.boosted:
                boosted = replace(
                    choice, label=f"Boost and {verb} {enemy.name}", answers=(Action.BOOST.value, *order)
                )
                choices.append(self._with_odds(boosted, replace(blow, boost=True), True))
        return choices

    def _charge(self, me: Fighter, enemy: Fighter) -> tuple[Point, ...]:
        route = Route()
        near = me.charges and self.table.within(enemy, me.x, me.y, me.move)
        return tuple(route.path()) if near and self._paths.into_contact(route, me, enemy, me.move) else ()

    def _lenders(self, fighter: Fighter, lenders: list[Fighter]) -> Prompt:
        clash, choices = self._clash, []
        for lender in lenders:
            attacking = fighter is clash.attacker
            mights = (lender.might, clash.target.might) if attacking else (clash.might, lender.might)
            whose = "Its own Might" if lender is fighter else f"The Might of {lender.name}"
            choice = Choice(f"{whose}, {lender.might}", (lender.index,), piece=lender.index)
            choices.append(self._with_odds(choice, self._declared(*mights), False))
        words = f"{clash.attacker.name} attacks {clash.target.name}, and a Totem is near enough to help."
        return Prompt(f"Whose Might does {fighter.name} use?", words, tuple(choices))

    def _declared(self, might: int, target_might: int) -> _Blow:
        clash = self._clash
        at = (clash.attacker.x, clash.attacker.y)
        return _Blow(clash.attacker, clash.target, at, clash.ranged, clash.boost, (might, target_might))

    def _hidden(self, blow: _Blow) -> bool:
        return blow.ranged and self.table.partly_hidden(blow.attacker, *blow.at, blow.target)

    def _attack(self, blow: _Blow) -> Attack:
        target, row = blow.target, combat.compare(*blow.mights)
        both = (self.rules.combat, blow.attacker.profile, target.profile, row, blow.boost, target.defending)
        if not blow.ranged:
            return combat.melee_attack(*both)
        close = self.table.within(target, *blow.at, self.rules.close)
        return combat.ranged_attack(*both, self._hidden(blow), close)

    def _with_odds(self, choice: Choice, blow: _Blow, before_totems: bool) -> Choice:
        rules, attack, me, target = self.rules.combat, self._attack(blow), blow.attacker, blow.target
        theirs, ours = combat.chances(rules, attack, target.state, me.state)
        facts = [f"Might {blow.mights[0]} against {blow.mights[1]}"]
        facts += ["partly hidden"] if self._hidden(blow) else []
        facts += ["defending"] if target.defending else []
        detail = f"{_dice(attack)} ({', '.join(facts)})."
        if before_totems and (self._has_totem(me, choice.path[-1:]) or self._has_totem(target, ())):
            detail += " A Totem may change this."
        warnings = []
        if risk := self._hand_over_chance(blow, attack):
            unless = "kills" if rules.only_kills_continue else "wounds or kills"
            warnings.append(f"Hands over the turn unless it {unless} ({percent(risk)} risk).")
        if (hurt := float(sum(ours[1:]))) > 0:
            warnings.append(f"{me.name} is itself hurt {percent(hurt)} of the time.")
        if not warnings:
            detail += " A miss does not hand over the turn."
        odds = harms(dict(zip(OUTCOMES, theirs, strict=True)))
        return replace(choice, detail=detail, odds=odds, warning=" ".join(warnings))

    def _has_totem(self, fighter: Fighter, moved_to: tuple[Point, ...]) -> bool:
        x, y = moved_to[0] if moved_to else (fighter.x, fighter.y)
        return any(
            t is not fighter and self.table.within(t, x, y, self.rules.totem) for t in fighter.ours.totems
        )

    def _hand_over_chance(self, blow: _Blow, attack: Attack) -> float:
        rules, row = self.rules.combat, combat.compare(*blow.mights)
        ways = combat.harm_ways(rules, attack)
        passing = sum(
            count
            for (harm, back), count in ways.items()
            if combat.worsened(blow.attacker.state, back) == KILL
            or combat.hands_over(rules, row, combat.worsened(blow.target.state, harm))
        )
        return float(Fraction(passing, sum(ways.values())))

    def _walk(self, me: Fighter, action: Action, reach: float, label: str) -> Choice:
        route = Route()
        bases = [(other.x, other.y) for other in self.table.standing if other is not me]

        def to(point: Point) -> Way | str:
            x, y = (
                min(max(at, me.radius), end - me.radius) for at, end in zip(point, self._size, strict=True)
            )
            self._paths.towards(route, me, *self._clear_of(bases, (x, y)), 0.0, reach)
            if route.length < 0.05:
                return f"{me.name} can get no nearer to there."
            return Way((action.value, Place(tuple(route.path()))), ((me.x, me.y), *route.path()))

        emblem = "run" if action is Action.MOVE else "shield-outline"
        walk = Walk(me.index, to, lambda point: self._view(me, point), reach, (me.x, me.y))
        return Choice(label, (action.value,), emblem, walk=walk)

    @property
    def _size(self) -> Point:
        return self.table.width, self.table.depth

    def _clear_of(self, bases: list[Point], point: Point) -> Point:
        """A point that would overlap a base gives way to the nearest one in contact with it."""
        for x, y in bases:
            if 0 < (apart := math.dist(point, (x, y))) < self.table.base:
                share = self.table.base / apart
                return x + (point[0] - x) * share, y + (point[1] - y) * share
        return point

    def _view(self, me: Fighter, at: Point) -> View:
        table, state = self.table, self.state
        seen = [enemy for enemy in me.theirs.standing if table.visible(*at, enemy)]
        cover = [enemy for enemy in seen if table.partly_hidden(me, *at, enemy)]
        notes = []
        attacks = state.actions > 1 and state.attacks > 0
        closest = table.closest_from(me, *at)
        touched = [enemy for enemy in me.theirs.standing if table.within(enemy, *at, 0.0)]
        if attacks and me.shoots and closest is not None:
            notes.append(f"Then it can shoot at {self._brief(me, closest, at, True)}.")
        if attacks and touched:
            notes.append(f"Then it can strike {self._brief(me, touched[0], at, False)}.")
        elif me.charges and (near := [e.name for e in me.theirs.standing if table.within(e, *at, me.move)]):
            notes.append(f"{'Then it is' if attacks else 'It ends'} within a charge of {_few(near)}.")
        sites = state.scenario.sites if isinstance(state.scenario, Holding) else []
        if any(site.covers(*at, me.radius) for site in sites):
            notes.append("It stands at an objective.")
        shooters = [enemy.name for enemy in seen if enemy.shoots]
        if shooters:
            notes.append(f"It is in the sights of {_few(shooters)}.")
        elif any(enemy.shoots for enemy in me.theirs.standing):
            notes.append("No enemy who shoots can see it.")
        clear = tuple(enemy.index for enemy in seen if enemy not in cover)
        return View(clear, tuple(enemy.index for enemy in cover), tuple(notes), True)

    def _brief(self, me: Fighter, enemy: Fighter, at: Point, ranged: bool) -> str:
        attack = self._attack(_Blow(me, enemy, at, ranged, self.state.boosted, (me.might, enemy.might)))
        theirs, _ = combat.chances(self.rules.combat, attack, enemy.state, me.state)
        return f"{enemy.name}: {_dice(attack)}, {percent(float(sum(theirs[WOUND:])))} to wound or kill"

    def _prospects(self, fighter: Fighter) -> str:
        """What a fighter could do if it activated now."""
        hurts = [combat.STATES[hurt] for hurt in (STUNNED, WOUNDED) if fighter.state & hurt]
        facts = [fighter.profile.name, *(["leader"] if fighter.leader else []), *hurts]
        facts += [counted(self.state.actions_of(fighter), "action")] if hurts else []
        closest = self.table.closest_visible(fighter) if fighter.shoots else None
        enemies = [] if fighter.totem else fighter.theirs.standing
        can = [f"shoot at {closest.name}"] if closest is not None else []
        if touched := [enemy.name for enemy in enemies if self.table.touching(fighter, enemy)]:
            can.append(f"strike {_few(touched)}")
        elif near := [enemy.name for enemy in enemies if self._charge(fighter, enemy)]:
            can.append(f"charge {_few(near)}")
        return f"{', '.join(facts)}. " + (f"Can {listed(can, 'or')}." if can else "No attack from here.")

    def _as_opener(self, enemy: Fighter) -> str:
        led = " The leader is near, and may send another." if self.state.is_led(enemy) else ""
        return self._prospects(enemy) + (led if len(enemy.ours.standing) > 1 else "")


def _face(needs: int) -> str:
    return f"{needs}+" if needs < 6 else "6"


def _dice(attack: Attack) -> str:
    dice = counted(attack.dice, "die", "dice")
    if not attack.opposed:
        return f"{dice} needing {_face(attack.needs)}"
    edge = attack.bonus - attack.target_bonus
    return f"the best of {dice}{f' at {edge:+}' if edge else ''} against the best of {attack.target_dice}"


def _few(names: list[str]) -> str:
    return listed(names if len(names) <= 2 else [names[0], f"{len(names) - 1} others"])
