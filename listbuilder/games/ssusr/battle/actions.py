"""Every action, and all that follows from an attack. Each is checked whole before anything changes."""

from mypy_extensions import i64

from listbuilder.games.ssusr import combat
from listbuilder.games.ssusr.battle.log import SsusrLog
from listbuilder.games.ssusr.battle.pieces import Clash, Fighter, Side
from listbuilder.games.ssusr.battle.players import Action, Order, Placement, Player
from listbuilder.games.ssusr.battle.state import State
from listbuilder.games.ssusr.combat import DEAD, KILL, NO_HARM, STUNNED, WOUND, WOUNDED
from listbuilder.tabletop.dice import Dice
from listbuilder.tabletop.geometry import TOLERANCE
from listbuilder.tabletop.questions import IllegalAnswer
from listbuilder.tabletop.routes import Route


class Actions:
    """Changes the state as the rules allow. Actions are those of the state's active fighter."""

    def __init__(self, state: State, dice: Dice, players: list[Player]) -> None:
        self.state = state
        self.table = state.table
        self.rules = state.rules
        self.dice = dice
        self.players = players
        self.log: SsusrLog | None = None
        self.clash = Clash(state.active)

    def deploy(self, side: i64, placement: Placement) -> None:
        """Put one of a side's fighters in its zone."""
        fighter = placement.fighter
        if fighter.deployed or fighter.side != side:
            raise IllegalAnswer("a side deploys each of its own fighters once")
        if not self.state.scenario.zones.holds(fighter, placement.x, placement.y):
            raise IllegalAnswer("a fighter deploys wholly within its zone")
        if not self.table.vacant(placement.x, placement.y, fighter.radius):
            raise IllegalAnswer("a fighter deploys on free ground")
        self.table.place(fighter, placement.x, placement.y)
        if self.log is not None:
            self.log.deploys(fighter, self.state.scenario.zones)

    def activate(self, fighter: Fighter) -> None:
        """Count a fighter's actions, then clear its stun and its Defend."""
        state = self.state
        state.active = fighter
        state.actions = state.actions_of(fighter)
        state.attacks = 0 if fighter.totem else 2 if self.rules.two_attacks else 1
        state.boosted = False
        state.due = None
        state.activations += 1
        state.lull += 1
        stunned = fighter.state & STUNNED != 0
        fighter.activated = True
        if stunned or fighter.defending:
            fighter.state &= ~STUNNED
            fighter.defending = False
            if self.log is not None:
                self.log.recovers(fighter, stunned)
        state.scenario.activates(fighter, self.log)

    def obey(self, order: Order) -> None:
        """Carry out an order."""
        action = order.action
        if action is Action.MOVE:
            self.move(order.route)
        elif action is Action.CHARGE:
            self.charge(order.route, order.target)
        elif action is Action.MELEE:
            self.melee(order.target)
        elif action is Action.SHOOT:
            self.shoot(order.target)
        elif action is Action.DEFEND:
            self.defend(order.route)
        elif action is Action.BOOST:
            self.boost()
        elif action is Action.HEAL:
            self.heal(order.target)

    def move(self, route: Route) -> None:
        """Follow a route."""
        me = self.state.active
        self._require(not me.totem, "a Totem cannot move")
        self._check_route(route, me.move)
        self.state.actions -= 1
        self._walk(route, False)

    def charge(self, route: Route, target: Fighter) -> None:
        """Move into base contact and attack, as one action."""
        me = self.state.active
        self._require(me.charges and self.state.can_attack(target), "this fighter cannot charge")
        self._check_route(route, me.move)
        self._require(self.table.within(target, route.x, route.y, 0.0), "a charge ends in base contact")
        self.state.actions -= 1
        self._walk(route, True)
        self._attack(target, False)

    def melee(self, target: Fighter) -> None:
        """Attack an enemy in base contact."""
        self._require(
            self.state.can_melee(target), "melee takes an unused attack and an enemy in base contact"
        )
        self.state.actions -= 1
        self._attack(target, False)

    def shoot(self, target: Fighter) -> None:
        """Attack the closest visible enemy."""
        self._require(
            self.state.can_shoot(target), "a shot takes an unused attack and the closest visible enemy"
        )
        self.state.actions -= 1
        self._attack(target, True)

    def defend(self, route: Route) -> None:
        """Move a little way, and defend until next activated."""
        me = self.state.active
        self._require(me.defends, "this fighter cannot defend")
        self._check_route(route, self.rules.defend_move)
        self.state.actions -= 1
        self._walk(route, False)
        me.defending = True
        if self.log is not None:
            self.log.defends(me)

    def boost(self) -> None:
        """Add a die to the next attack of this activation."""
        self._require(not self.state.boosted, "an attack is boosted once")
        self.state.actions -= 1
        self.state.boosted = True
        if self.log is not None:
            self.log.boosts(self.state.active)

    def heal(self, friend: Fighter) -> None:
        """Heal a friend's wound."""
        self._require(self.state.can_heal(friend), "a Healer heals another wounded friend nearby")
        self.state.actions -= 1
        friend.state &= ~WOUNDED
        if self.log is not None:
            self.log.heals(self.state.active, friend)

    def _require(self, allowed: bool, rule: str) -> None:
        if not self.state.can_act():
            raise IllegalAnswer("no action is left")
        if not allowed:
            raise IllegalAnswer(rule)

    def _check_route(self, route: Route, most: float) -> None:
        me = self.state.active
        start = route.points[0]
        if start.x != me.x or start.y != me.y:
            raise IllegalAnswer("a move starts where the fighter stands")
        if route.length > most + TOLERANCE:
            raise IllegalAnswer(f'that is {route.length:.1f}", and this move can be {most:g}" at most')
        for leg in range(1, route.legs + 1):
            end = route.points[leg]
            if not self.table.passable(me, start.x, start.y, end.x, end.y):
                raise IllegalAnswer("a move stays on the table, and goes round fighters and blocking terrain")
            start = end

    def _walk(self, route: Route, charge: bool) -> None:
        if route.legs > 0:
            me = self.state.active
            if self.log is not None:
                self.log.moves(me, route, charge)
            self.table.shift(me, route.x, route.y)
            self.state.scenario.moved(me, self.log)

    def _attack(self, target: Fighter, ranged: bool) -> None:
        me = self.state.active
        rules = self.rules.combat
        clash = self._declare(target, ranged)
        self.players[me.side].attacks(clash)
        row = combat.compare(clash.might, clash.target_might)
        if ranged:
            me.shots += 1
            attack = combat.ranged_attack(
                rules,
                me.profile,
                target.profile,
                row,
                clash.boost,
                target.defending,
                clash.hidden,
                clash.close,
            )
        else:
            me.strikes += 1
            attack = combat.melee_attack(
                rules, me.profile, target.profile, row, clash.boost, target.defending
            )
        ours = self.dice.roll_dice(me.side, "Roll to attack", attack.dice)
        theirs: list[int] = []
        if attack.opposed:
            theirs = self.dice.roll_dice(target.side, "Roll to fight back", attack.target_dice)
        score = _score(attack, ours, theirs)
        if self.log is not None:
            self.log.attacks(clash, attack, ours, theirs, score)
        result = self._harm(target, combat.harm_of(rules, score), me)
        if attack.strikes_back:
            self._harm(me, combat.harm_of(rules, -score), target)
        self.state.due = target if me.state == DEAD or combat.hands_over(rules, row, result) else None
        self.state.attacks -= 1
        self.state.boosted = False
        self.state.lull = 0

    def _declare(self, target: Fighter, ranged: bool) -> Clash:
        me = self.state.active
        clash = self.clash
        clash.attacker = me
        clash.target = target
        clash.ranged = ranged
        clash.boost = self.state.boosted
        clash.hidden = ranged and self.table.partly_hidden(me, me.x, me.y, target)
        clash.close = ranged and self.table.within(target, me.x, me.y, self.rules.close)
        # The attacker chooses a Totem first, so the target's owner knows what it faces.
        clash.might = self._might_used(clash, me)
        clash.target_might = self._might_used(clash, target)
        return clash

    def _might_used(self, clash: Clash, fighter: Fighter) -> i64:
        totems = fighter.ours.totems
        if not totems:
            return fighter.might
        reach = self.rules.totem
        near = [t for t in totems if t is not fighter and self.table.within(t, fighter.x, fighter.y, reach)]
        if not near:
            return fighter.might
        lender = self.players[fighter.side].borrow(clash, fighter, near)
        if lender is not fighter:
            if lender not in near:
                raise IllegalAnswer("Might is borrowed from a friendly Totem nearby")
            if self.log is not None:
                self.log.borrows(fighter, lender)
        return lender.might

    def _harm(self, fighter: Fighter, harm: i64, by: Fighter) -> i64:
        if harm == NO_HARM:
            return NO_HARM
        result = combat.worsened(fighter.state, harm)
        fighter.state = combat.state_after(fighter.state, harm)
        if self.log is not None:
            self.log.harmed(fighter, harm, result)
        if result >= WOUND:
            self.state.scenario.wounded(fighter, self.log)
        if result == KILL:
            by.kills += 1
            self.table.remove(fighter)
            if not self._fights_on(fighter.ours):
                fighter.ours.beaten = True
                self.state.actions = 0
        return result

    def _fights_on(self, side: Side) -> bool:
        """Test the morale of a side that has just lost a fighter."""
        if side.wiped_out():
            if self.log is not None:
                self.log.wiped_out(side)
            return False
        needs = combat.roll_to_hold(self.rules.combat, side.lost, side.limit, side.morale_bonus)
        faces = self.dice.roll_dice(side.number, "Roll for morale", self.rules.combat.morale_dice)
        holds = sum(faces) >= needs
        if self.log is not None:
            self.log.tests_morale(side, needs, faces, holds)
        return holds


def _score(attack: combat.Attack, ours: list[int], theirs: list[int]) -> i64:
    """The hits, or the attacker's margin."""
    if attack.opposed:
        return _highest(ours) + attack.bonus - _highest(theirs) - attack.target_bonus
    hits: i64 = 0
    for face in ours:
        if face >= attack.needs:
            hits += 1
    return hits


def _highest(faces: list[int]) -> i64:
    highest: i64 = 0
    for face in faces:
        if face > highest:
            highest = face
    return highest
