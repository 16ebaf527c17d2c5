"""A battle in progress, and every action. Whatever the rules forbid is refused here."""

from mypy_extensions import i64

from listbuilder.games.ssusr import combat
from listbuilder.games.ssusr.battle.deployment import Zones
from listbuilder.games.ssusr.battle.fighter import Fighter, Side
from listbuilder.games.ssusr.battle.log import Log
from listbuilder.games.ssusr.battle.muster import Scenario, Warband
from listbuilder.games.ssusr.battle.player import Clash, IllegalChoice, Player
from listbuilder.games.ssusr.battle.routes import Route
from listbuilder.games.ssusr.battle.table import HAIR, Table
from listbuilder.games.ssusr.combat import DEAD, KILL, NO_HARM, STUNNED, UNHARMED, WOUNDED
from listbuilder.tabletop.dice import Dice
from listbuilder.tabletop.geometry import distance
from listbuilder.tabletop.matchup import DRAW


class Battle:
    """The table, the activation under way, and the result. Actions are those of the `active` fighter."""

    def __init__(self, rules: Scenario, first: Warband, second: Warband) -> None:
        table = Table(rules.ground, first, second)
        self.rules = rules
        self.table = table
        self.zones = Zones(rules.ground)
        self.players = [Player(), Player()]
        self.dice = Dice()
        self.log: Log | None = None
        self.full_actions: i64 = rules.actions
        self.hurt_actions: i64 = rules.hurt_actions
        self.over = False
        self.winner: i64 = DRAW
        self.activations: i64 = 0
        self.lull: i64 = 0  # Activations since anyone attacked.
        self.run_left: i64 = 0  # Activations that the run has after those already begun.
        self.active = table.fighters[0]
        self.actions: i64 = 0
        self.attacks: i64 = 0
        self.boosted = False
        self.handed_to: Fighter | None = None
        self._clash = Clash(table.fighters[0])
        self._stretch = Route()

    def begin(self, dice: Dice) -> None:
        """Start afresh, with these dice."""
        self.dice = dice
        self.log = None
        self.over = False
        self.winner = DRAW
        self.activations = 0
        self.lull = 0
        self.actions = 0

    def deploy(self, fighter: Fighter, x: float, y: float) -> None:
        """Put a fighter in its zone."""
        if fighter in self.table.standing or self.activations:
            raise IllegalChoice("a fighter deploys once, before the first activation")
        if not (self.zones.holds(fighter, y) and self.table.vacant(x, y)):
            raise IllegalChoice("a fighter deploys on free ground, wholly within its zone")
        self.table.place(fighter, x, y)

    def actions_of(self, fighter: Fighter) -> i64:
        """The actions that a fighter would get if it activated now."""
        return self.full_actions if fighter.state == UNHARMED else self.hurt_actions

    def activate(self, fighter: Fighter) -> None:
        """Count a fighter's actions, then clear its stun and its Defend."""
        self.active = fighter
        self.actions = self.actions_of(fighter)
        self.attacks = 0 if fighter.totem else 2 if self.rules.two_attacks else 1
        self.boosted = False
        self.handed_to = None
        self.activations += 1
        self.lull += 1
        stunned = fighter.state & STUNNED != 0
        fighter.activated = True
        if stunned or fighter.defending:
            fighter.state &= ~STUNNED
            fighter.defending = False
            if self.log is not None:
                self.log.recovers(fighter, stunned)

    def can_act(self) -> bool:
        """Whether the active fighter has an action left."""
        return self.actions > 0 and not self.over and self.active.state != DEAD

    def can_shoot(self, target: Fighter) -> bool:
        """Whether the target is the closest enemy that the active fighter sees, or as close."""
        me = self.active
        if not (me.shoots and self._can_attack(target)):
            return False
        closest = self.table.closest_visible(me)
        if closest is None or closest is target:
            return closest is target
        further = distance(me.x, me.y, target.x, target.y) - distance(me.x, me.y, closest.x, closest.y)
        return further <= HAIR and self.table.visible(me.x, me.y, target)

    def can_melee(self, target: Fighter) -> bool:
        """Whether the active fighter can attack the target from where it stands."""
        return self._can_attack(target) and self.table.touching(self.active, target)

    def can_heal(self, friend: Fighter) -> bool:
        """Whether the active fighter can heal this one."""
        me = self.active
        patient = friend.side == me.side and friend is not me and friend.state & WOUNDED != 0
        return me.heals and patient and self.table.within(friend, me.x, me.y, self.rules.heal)

    def move(self, route: Route) -> None:
        """Move as far along the route as one action allows."""
        self._spend(not self.active.totem, "a Totem cannot move")
        self._walk(route, self.active.move, False)

    def charge(self, route: Route, target: Fighter) -> None:
        """Move into base contact and attack, as one action."""
        self._spend(self.active.charges and self._can_attack(target), "this fighter cannot charge")
        self._walk(route, self.active.move, True)
        if not self.table.touching(self.active, target):
            raise IllegalChoice("a charge ends in base contact")
        self._attack(target, False)

    def melee(self, target: Fighter) -> None:
        """Attack an enemy in base contact."""
        self._spend(self.can_melee(target), "melee takes an unused attack and an enemy in base contact")
        self._attack(target, False)

    def shoot(self, target: Fighter) -> None:
        """Attack the closest visible enemy."""
        self._spend(self.can_shoot(target), "a shot takes an unused attack and the closest visible enemy")
        self._attack(target, True)

    def defend(self, route: Route) -> None:
        """Move a little way along the route, and defend until next activated."""
        self._spend(self.active.defends, "this fighter cannot defend")
        self._walk(route, self.rules.defend_move, False)
        self.active.defending = True
        if self.log is not None:
            self.log.defends(self.active)

    def boost(self) -> None:
        """Add a die to the next attack of this activation."""
        self._spend(not self.boosted, "an attack is boosted once")
        self.boosted = True
        if self.log is not None:
            self.log.boosts(self.active)

    def heal(self, friend: Fighter) -> None:
        """Heal a friend's wound."""
        self._spend(self.can_heal(friend), "a Healer heals another wounded friend nearby")
        friend.state &= ~WOUNDED
        if self.log is not None:
            self.log.heals(self.active, friend)

    def _can_attack(self, target: Fighter) -> bool:
        return self.attacks > 0 and target.side != self.active.side and target.state != DEAD

    def _spend(self, allowed: bool, rule: str) -> None:
        if not self.can_act():
            raise IllegalChoice("no action is left")
        if not allowed:
            raise IllegalChoice(rule)
        self.actions -= 1

    def _walk(self, route: Route, most: float, charge: bool) -> None:
        me = self.active
        log = self.log
        stretch = self._stretch
        stretch.copy(route)
        stretch.shorten(route.walked + most)
        if log is not None:
            log.path.append((me.x, me.y))
        for leg in range(1, stretch.legs + 1):
            point = stretch.points[leg]
            if point.along > route.walked:
                most -= distance(me.x, me.y, point.x, point.y)
                if most < -HAIR or not self.table.passable(me, me.x, me.y, point.x, point.y):
                    raise IllegalChoice("a move keeps to its length, to the table and to free ground")
                self.table.shift(me, point.x, point.y)
                if log is not None:
                    log.path.append((me.x, me.y))
        route.walked = stretch.length
        if log is not None:
            log.moved(me, charge)

    def _attack(self, target: Fighter, ranged: bool) -> None:
        me = self.active
        rules = self.rules.combat
        clash = self._declare(target, ranged)
        row = combat.compare(clash.might, clash.target_might)
        if ranged:
            attack = combat.ranged_attack(
                rules, me.profile, row, clash.boost, target.defending, clash.hidden, clash.close
            )
        else:
            attack = combat.melee_attack(
                rules, me.profile, target.profile, row, clash.boost, target.defending
            )
        score = self._score(attack)
        if self.log is not None:
            self.log.attacks(clash, attack, score)
        result = self._harm(target, combat.harm_of(rules, score), me)
        if attack.strikes_back:
            self._harm(me, combat.harm_of(rules, -score), target)
        self.handed_to = target if me.state == DEAD or combat.hands_over(rules, row, result) else None
        self.attacks -= 1
        self.boosted = False
        self.lull = 0

    def _declare(self, target: Fighter, ranged: bool) -> Clash:
        me = self.active
        clash = self._clash
        clash.attacker = me
        clash.target = target
        clash.ranged = ranged
        clash.boost = self.boosted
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
        totem = self.players[fighter.side].borrow(clash, fighter, near) if near else None
        if totem is None:
            return fighter.might
        if totem not in near:
            raise IllegalChoice("Might is borrowed from a friendly Totem nearby")
        if self.log is not None:
            self.log.borrows(fighter, totem)
        return totem.might

    def _score(self, attack: combat.Attack) -> i64:
        """Roll for the hits, or for the attacker's margin."""
        if attack.opposed:
            ours = self._highest(attack.dice) + attack.bonus
            return ours - self._highest(attack.target_dice) - attack.target_bonus
        hits: i64 = 0
        for _ in range(attack.dice):
            if self._roll() >= attack.needs:
                hits += 1
        return hits

    def _highest(self, dice: i64) -> i64:
        highest: i64 = 0
        for _ in range(dice):
            highest = max(highest, self._roll())
        return highest

    def _roll(self) -> i64:
        face = self.dice.roll()
        if self.log is not None:
            self.log.faces.append(face)
        return face

    def _harm(self, fighter: Fighter, harm: i64, by: Fighter) -> i64:
        if harm == NO_HARM:
            return NO_HARM
        result = combat.worsened(fighter.state, harm)
        fighter.state = combat.state_after(fighter.state, harm)
        if self.log is not None:
            self.log.harmed(fighter, harm, result)
        if result == KILL:
            by.kills += 1
            self.table.remove(fighter)
            if not self._fights_on(fighter.ours):
                self.over = True
                self.winner = by.side
        return result

    def _fights_on(self, side: Side) -> bool:
        """Test the morale of a side that has just lost a fighter."""
        if side.wiped_out():
            if self.log is not None:
                self.log.wiped_out(side)
            return False
        needs = combat.roll_to_hold(self.rules.combat, side.lost, side.limit)
        total: i64 = 0
        for _ in range(self.rules.combat.morale_dice):
            total += self._roll()
        if self.log is not None:
            self.log.tests_morale(side, needs, total >= needs)
        return total >= needs
