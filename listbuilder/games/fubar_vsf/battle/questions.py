"""Each choice as plain questions, for a battle that is played from a tape."""

from typing import Final

from mypy_extensions import i64

from listbuilder.games.fubar_vsf.battle.moves import Moves
from listbuilder.games.fubar_vsf.battle.pieces import Troop
from listbuilder.games.fubar_vsf.battle.players import Action, Order, Placement, Player, Shot, Volley
from listbuilder.games.fubar_vsf.battle.state import State
from listbuilder.games.fubar_vsf.combat import Gun
from listbuilder.tabletop.geometry import COMPASS, TOLERANCE
from listbuilder.tabletop.questions import IllegalAnswer, Place
from listbuilder.tabletop.tape import Tape

HOLD_FIRE: Final = "hold fire"
_SPEEDS: Final = {Action.WALK: "half speed", Action.RUN: "full speed"}


class TapePlayer(Player):
    """Reads a side's answers from the tape. Where its bot plays, the bot's are first written there."""

    def __init__(self, state: State, side: int, tape: Tape, bot: Player) -> None:
        self.state = state
        self.table = state.table
        self.side = side
        self.tape = tape
        self.bot = bot
        self.moves = Moves(state.table, state.scenario)

    def deploy(self, waiting: list[Troop]) -> Placement:
        if self.tape.wants_bot(self.side):
            placement = self.bot.deploy(waiting)
            self.tape.add(placement.troop.index)
            self.tape.add(_place(placement.x, placement.y))
        troop = self._troop("Which unit deploys next?", -1, waiting)
        x, y = self.tape.point(
            self.side, "Where does it deploy?", troop.index, 0.0, lambda: self._vacancies(troop)
        )
        return Placement(troop, x, y)

    def choose(self, waiting: list[Troop]) -> Troop:
        if self.tape.wants_bot(self.side):
            self.tape.add(self.bot.choose(waiting).index)
        return self._troop("Which unit tries to activate?", -1, waiting)

    def order(self, troop: Troop) -> Order:
        if self.tape.wants_bot(self.side):
            self._write_order(troop, self.bot.order(troop))
        actions = {action_name(troop, action): action for action in self.state.actions_of(troop)}
        order = Order(
            actions[self.tape.option(self.side, "What does it do?", troop.index, list(actions))], troop
        )
        if order.action is Action.ASSAULT:
            order.target = self._troop(
                "Which unit does it assault?", troop.index, self.state.open_to_assault(troop)
            )
        elif order.moves():
            self._read_move(troop, order)
        return order

    def guard(self, guards: list[Troop], enemy: Troop) -> Troop:
        if self.tape.wants_bot(self.side):
            self.tape.add(self.bot.guard(guards, enemy).index)
        return self._troop("Which guard reacts next?", enemy.index, guards)

    def shot(self, volley: Volley) -> Shot | None:
        tape = self.tape
        troop = volley.troop
        guns = {gun_name(troop, gun): gun for gun in troop.guns if volley.targets_of(gun)}
        if not guns:
            return None
        if tape.wants_bot(self.side):
            self._write_shot(troop, self.bot.shot(volley))
        name = tape.option(self.side, "Which weapon fires?", troop.index, [*guns, HOLD_FIRE])
        if name == HOLD_FIRE:
            return None
        gun = guns[name]
        target = self._troop("Which unit does it fire at?", troop.index, volley.targets_of(gun))
        if gun.left == 1:
            return Shot(gun, target, 1)
        why = f"How many {'figures' if troop.on_foot else 'pods'} fire at that unit?"
        return Shot(gun, target, self._number(why, troop, gun.left, 1))

    def suppression(self, troop: Troop, most: i64) -> i64:
        if self.tape.wants_bot(self.side):
            self.tape.add(str(self.bot.suppression(troop, most)))
        return self._number(
            "How many hits does it take as suppression, and not as casualties?", troop, most, 0
        )

    def _write_order(self, troop: Troop, order: Order) -> None:
        self.tape.add(action_name(troop, order.action))
        if order.action is Action.ASSAULT:
            self.tape.add(order.target.index)
        elif order.moves():
            self.tape.add(_place(order.x, order.y))
            if order.turns_on_the_spot(troop):
                self.tape.add(_place(order.face_x, order.face_y))

    def _write_shot(self, troop: Troop, shot: Shot | None) -> None:
        if shot is None:
            self.tape.add(HOLD_FIRE)
            return
        self.tape.add(gun_name(troop, shot.gun))
        self.tape.add(shot.target.index)
        if shot.gun.left > 1:
            self.tape.add(str(shot.shooters))

    def _read_move(self, troop: Troop, order: Order) -> None:
        reach = self.state.allowance(troop, order.action)
        path = self.tape.path(
            self.side, "Where does it go?", troop.index, reach, lambda: self._ends(troop, reach)
        )
        if len(path) > 1:
            raise IllegalAnswer("a unit moves in one straight line")
        if path:
            order.x, order.y = path[0]
        if order.turns_on_the_spot(troop):
            order.face_x, order.face_y = self.tape.point(
                self.side, "Which way does it face?", troop.index, 0.0, lambda: self._facings(troop)
            )

    def _troop(self, why: str, piece: int, options: list[Troop]) -> Troop:
        return self.table.troops[self.tape.piece(self.side, why, piece, [int(t.index) for t in options])]

    def _number(self, why: str, troop: Troop, most: int, least: int) -> int:
        return int(
            self.tape.option(self.side, why, troop.index, [str(n) for n in range(most, least - 1, -1)])
        )

    def _vacancies(self, troop: Troop) -> list[Place]:
        zones = self.state.scenario.zones
        return [_place(x, y) for x, y in zones.vacancies(self.table, troop) or zones.places(troop)]

    def _ends(self, troop: Troop, reach: float) -> list[Place]:
        """Staying put, and a whole and a half move each way."""
        ends = [Place(())]
        for length in (reach, reach / 2.0):
            for dx, dy in _directions(troop):
                move = self.moves.towards(troop, troop.at.x + dx * length, troop.at.y + dy * length, length)
                if move.length > TOLERANCE:
                    ends.append(_place(move.end.x, move.end.y))
        return _distinct(ends)

    def _facings(self, troop: Troop) -> list[Place]:
        """Points on the rim of its base."""
        points = []
        for dx, dy in _directions(troop):
            move = self.moves.towards(troop, troop.at.x + dx, troop.at.y + dy, 0.0)
            points.append(
                _place(troop.at.x + move.heading_x * troop.radius, troop.at.y + move.heading_y * troop.radius)
            )
        return _distinct(points)


def action_name(troop: Troop, action: Action) -> str:
    """What the tape calls an action."""
    return action.value if troop.on_foot else _SPEEDS.get(action, action.value)


def gun_name(troop: Troop, gun: Gun) -> str:
    """Numbered, since a unit may have two weapons of one name."""
    return f"{troop.guns.index(gun) + 1}. {gun.weapon.name}"


def _directions(troop: Troop) -> list[tuple[float, float]]:
    return [(troop.heading_x, troop.heading_y), *COMPASS]


def _place(x: float, y: float) -> Place:
    return Place(((x, y),))


def _distinct(places: list[Place]) -> list[Place]:
    """Without those that only rounding tells apart."""
    return list(
        {str([(round(x, 3), round(y, 3)) for x, y in place.path]): place for place in places}.values()
    )
