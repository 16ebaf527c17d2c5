"""Each choice as plain questions, for a battle that is played from a tape."""

from typing import Final

from listbuilder.games.irregular_space.battle.pieces import Fighter
from listbuilder.games.irregular_space.battle.players import Action, Order, Player
from listbuilder.games.irregular_space.battle.state import Stage, State
from listbuilder.games.irregular_space.battle.steering import Steering
from listbuilder.tabletop.geometry import COMPASS
from listbuilder.tabletop.questions import Place, Point
from listbuilder.tabletop.routes import Route
from listbuilder.tabletop.tape import Tape

_WHO: Final = {
    Stage.MOVE: "Who moves next?",
    Stage.SHOOT: "Who shoots next?",
    Stage.ACTIVATE: "Who activates next?",
}
_BOARD: Final = "board a vehicle"
_MOVE: Final = "move"
_WHOM: Final = {
    Action.AIM: "Whom does it aim at?",
    Action.SHOOT: "Whom does it shoot at?",
    Action.TREAT: "Whom does it treat?",
    Action.JAM: "Whom does it jam?",
}


class TapePlayer(Player):
    """Reads a side's answers from the tape. Where its bot plays, the bot's are first written there."""

    def __init__(self, state: State, side: int, tape: Tape, bot: Player) -> None:
        self.state = state
        self.table = state.table
        self.side = side
        self.tape = tape
        self.bot = bot

    def next_to_deploy(self, options: list[Fighter]) -> Fighter:
        if self.tape.wants_bot(self.side):
            self.tape.add(self.bot.next_to_deploy(options).index)
        return self._fighter("Who deploys next?", -1, options)

    def deploy(self, fighter: Fighter) -> Point:
        if self.tape.wants_bot(self.side):
            self.tape.add(Place((self.bot.deploy(fighter),)))
        return self.tape.point(
            self.side, "Where does it deploy?", fighter.index, 0.0, lambda: self._squares(fighter)
        )

    def choose(self, first: Fighter) -> Fighter:
        if self.tape.wants_bot(self.side):
            self.tape.add(self.bot.choose(first).index)
        options = [fighter for fighter in self.state.queue if self.state.may_go_next(fighter)]
        return self._fighter(_WHO[self.state.stage], -1, options)

    def board(self, fighter: Fighter, vehicles: list[Fighter]) -> Fighter | None:
        tape = self.tape
        if tape.wants_bot(self.side):
            vehicle = self.bot.board(fighter, vehicles)
            tape.add(_MOVE if vehicle is None else _BOARD)
            if vehicle is not None:
                tape.add(vehicle.index)
        if tape.option(self.side, "Does it move, or board?", fighter.index, [_MOVE, _BOARD]) == _MOVE:
            return None
        return self._fighter("Which vehicle does it board?", fighter.index, vehicles)

    def face(self, vehicle: Fighter) -> Point:
        if self.tape.wants_bot(self.side):
            self.tape.add(Place((self.bot.face(vehicle),)))
        rim = [
            Place(((vehicle.x + dx * vehicle.radius, vehicle.y + dy * vehicle.radius),)) for dx, dy in COMPASS
        ]
        return self.tape.point(self.side, "Which way does it face?", vehicle.index, 0.0, lambda: rim)

    def move(self, fighter: Fighter) -> Route:
        if self.tape.wants_bot(self.side):
            self.tape.add(Place(tuple(self.bot.move(fighter).path())))
        reach = self.state.move_of(fighter)
        path = self.tape.path(
            self.side, "Where does it go?", fighter.index, reach, lambda: self._ways(fighter, reach)
        )
        route = Route()
        route.follow(fighter.x, fighter.y, path)
        return route

    def pick_foe(self, fighter: Fighter, foes: list[Fighter]) -> Fighter:
        if self.tape.wants_bot(self.side):
            self.tape.add(self.bot.pick_foe(fighter, foes).index)
        return self._fighter("Whom does it fight?", fighter.index, foes)

    def order(self, fighter: Fighter) -> Order:
        tape = self.tape
        if tape.wants_bot(self.side):
            order = self.bot.order(fighter)
            tape.add(order.action.value)
            if order.action in _WHOM:
                tape.add(order.target.index)
        allowed = [action.value for action in Action if self._allows(fighter, action)]
        action = Action(tape.option(self.side, "What does it do?", fighter.index, allowed))
        if action not in _WHOM:
            return Order(action, fighter)
        return Order(action, self._fighter(_WHOM[action], fighter.index, self.state.targets(fighter, action)))

    def _fighter(self, why: str, piece: int, options: list[Fighter]) -> Fighter:
        return self.table.fighters[self.tape.piece(self.side, why, piece, [int(f.index) for f in options])]

    def _allows(self, fighter: Fighter, action: Action) -> bool:
        return action is Action.WAIT or len(self.state.targets(fighter, action)) > 0

    def _squares(self, fighter: Fighter) -> list[Place]:
        return [Place((point,)) for point in self.state.scenario.zones.vacancies(self.table, fighter)]

    def _ways(self, fighter: Fighter, reach: float) -> list[Place]:
        """Staying put, a move each way, and one at each enemy that is near enough to charge."""
        steering = Steering(self.table)
        ways = [Place(())]
        for dx, dy in COMPASS:
            steering.head_for(fighter, fighter.x + dx * reach, fighter.y + dy * reach, reach)
            ways.append(Place(tuple(steering.route(fighter, steering.x, steering.y, reach).path())))
        for enemy in fighter.theirs.standing:
            if fighter.gap(enemy) <= reach + self.state.rules.melee_reach:
                steering.close_with(fighter, enemy, reach)
                ways.append(Place(tuple(steering.route(fighter, steering.x, steering.y, reach).path())))
        return list(dict.fromkeys(ways))
