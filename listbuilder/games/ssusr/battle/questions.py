"""Each choice as plain questions, for a battle that is played from a tape."""

from typing import Final

from listbuilder.games.ssusr.battle.objectives import Shrines
from listbuilder.games.ssusr.battle.pieces import Clash, Fighter
from listbuilder.games.ssusr.battle.players import Action, Order, Placement, Player
from listbuilder.games.ssusr.battle.state import State
from listbuilder.tabletop.geometry import COMPASS
from listbuilder.tabletop.paths import Pathfinder
from listbuilder.tabletop.questions import Place, Point
from listbuilder.tabletop.routes import Route
from listbuilder.tabletop.tape import Tape

_TARGETED: Final = (Action.CHARGE, Action.MELEE, Action.SHOOT, Action.HEAL)
_MOVING: Final = (Action.MOVE, Action.CHARGE, Action.DEFEND)
_MOST_PLACES: Final = 500


class TapePlayer(Player):
    """Reads a side's answers from the tape. Where its bot plays, the bot's are first written there."""

    def __init__(self, state: State, side: int, tape: Tape, bot: Player) -> None:
        self.state = state
        self.table = state.table
        self.side = side
        self.tape = tape
        self.bot = bot
        self.paths = Pathfinder(state.table)

    def place_shrine(self, shrines: Shrines) -> Point:
        if self.tape.wants_bot(self.side):
            self.tape.add(Place((self.bot.place_shrine(shrines),)))
        return self.tape.point(
            self.side, "Where does the shrine stand?", -1, 0.0, lambda: _places(shrines.places(_MOST_PLACES))
        )

    def takes_bottom(self, shrines: Shrines) -> bool:
        if self.tape.wants_bot(self.side):
            self.tape.add("bottom" if self.bot.takes_bottom(shrines) else "top")
        return self.tape.option(self.side, "Which edge do you take?", -1, ["bottom", "top"]) == "bottom"

    def deploy(self) -> Placement:
        if self.tape.wants_bot(self.side):
            placement = self.bot.deploy()
            self.tape.add(placement.fighter.index)
            self.tape.add(Place(((placement.x, placement.y),)))
        fighter = self._fighter("Who deploys next?", -1, self.table.sides[self.side].in_the_box())
        x, y = self.tape.point(
            self.side, "Where does it deploy?", fighter.index, 0.0, lambda: self._squares(fighter)
        )
        return Placement(fighter, x, y)

    def choose(self, options: list[Fighter]) -> Fighter:
        if self.tape.wants_bot(self.side):
            self.tape.add(self.bot.choose(options).index)
        return self._fighter("Who activates?", -1, options)

    def pick(self, enemies: list[Fighter]) -> Fighter:
        if self.tape.wants_bot(self.side):
            self.tape.add(self.bot.pick(enemies).index)
        return self._fighter("Which enemy goes next?", -1, enemies)

    def borrow(self, clash: Clash, fighter: Fighter, totems: list[Fighter]) -> Fighter:
        if self.tape.wants_bot(self.side):
            self.tape.add(self.bot.borrow(clash, fighter, totems).index)
        return self._fighter("Whose Might does it use?", fighter.index, [fighter, *totems])

    def order(self, fighter: Fighter) -> Order:
        tape = self.tape
        if tape.wants_bot(self.side):
            self._write(self.bot.order(fighter))
        order = Order(fighter)
        allowed = [action.value for action in Action if self._allows(action)]
        action = order.action = Action(tape.option(self.side, "What does it do?", fighter.index, allowed))
        if action in _TARGETED:
            why = "Whom does it heal?" if action is Action.HEAL else "Whom does it attack?"
            order.target = self._fighter(why, fighter.index, self._targets(action))
        if action in _MOVING:
            reach = self.state.rules.defend_move if action is Action.DEFEND else fighter.move
            path = tape.path(
                self.side, "Where does it go?", fighter.index, reach, lambda: self._ways(order, reach)
            )
            order.route.follow(fighter.x, fighter.y, path)
        return order

    def activated(self, fighter: Fighter) -> None:
        self.bot.activated(fighter)

    def _write(self, order: Order) -> None:
        self.tape.add(order.action.value)
        if order.action in _TARGETED:
            self.tape.add(order.target.index)
        if order.action in _MOVING:
            self.tape.add(Place(tuple(order.route.path())))

    def _fighter(self, why: str, piece: int, options: list[Fighter]) -> Fighter:
        return self.table.fighters[self.tape.piece(self.side, why, piece, [int(f.index) for f in options])]

    def _allows(self, action: Action) -> bool:
        if action in _TARGETED:
            return len(self._targets(action)) > 0
        if action is Action.MOVE:
            return not self.state.active.totem
        if action is Action.DEFEND:
            return self.state.active.defends
        return action is Action.WAIT or not self.state.boosted

    def _targets(self, action: Action) -> list[Fighter]:
        state = self.state
        if action is Action.CHARGE:
            return [other for other in self.table.standing if state.may_charge(other)]
        if action is Action.MELEE:
            return [other for other in self.table.standing if state.can_melee(other)]
        if action is Action.SHOOT:
            return [other for other in self.table.standing if state.can_shoot(other)]
        return [other for other in self.table.standing if state.can_heal(other)]

    def _squares(self, fighter: Fighter) -> list[Place]:
        return _places(self.state.scenario.zones.vacancies(self.table, fighter.side, fighter.profile.forward))

    def _ways(self, order: Order, reach: float) -> list[Place]:
        """A way into contact for a charge, if one is found. Otherwise staying put, and a move each way."""
        me = self.state.active
        route = Route()
        if order.action is Action.CHARGE:
            return (
                [Place(tuple(route.path()))]
                if self.paths.into_contact(route, me, order.target, reach)
                else []
            )
        ways = [Place(())]
        for dx, dy in COMPASS:
            self.paths.straight(route, me, dx, dy, reach)
            if route.legs > 0:
                ways.append(Place(tuple(route.path())))
        return ways


def _places(points: list[Point]) -> list[Place]:
    return [Place((point,)) for point in points]
