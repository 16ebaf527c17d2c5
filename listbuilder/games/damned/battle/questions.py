"""Each choice as plain questions, for a battle that is played from a tape.

A tile is a Place of one point: its column and row, counted from 0 at the north-west corner.
"""

from typing import Final

from listbuilder.games.damned.battle.pieces import Unit
from listbuilder.games.damned.battle.players import Action, Order, Player
from listbuilder.games.damned.battle.state import State
from listbuilder.games.damned.battle.tiles import Tile
from listbuilder.tabletop.questions import IllegalAnswer, Place, Point
from listbuilder.tabletop.tape import Tape

_WITH_TILE: Final = (Action.MOVE, Action.STRIKE, Action.BUILD)


class TapePlayer(Player):
    """Reads a side's answers from the tape. Where its bot plays, the bot's are first written there."""

    def __init__(self, state: State, side: int, tape: Tape, bot: Player) -> None:
        self.state = state
        self.table = state.table
        self.side = side
        self.tape = tape
        self.bot = bot

    def next_to_deploy(self) -> Unit:
        if self.tape.wants_bot(self.side):
            self.tape.add(self.bot.next_to_deploy().index)
        due = [unit for unit in self.table.units if self.state.may_deploy(unit)]
        return self._unit("Which unit comes on next?", -1, due)

    def choose(self) -> Unit:
        if self.tape.wants_bot(self.side):
            self.tape.add(self.bot.choose().index)
        ready = [unit for unit in self.table.sides[self.side].units if unit.ready]
        return self._unit("Which unit acts next?", -1, ready)

    def refuge(self, unit: Unit, tiles: list[Tile]) -> Tile:
        if self.tape.wants_bot(self.side):
            self.tape.add(_place(self.bot.refuge(unit, tiles)))
        return self._destination("Where does it flee to?", unit, tiles)

    def deploy(self, unit: Unit) -> Tile:
        if self.tape.wants_bot(self.side):
            self.tape.add(_place(self.bot.deploy(unit)))
        places = [_place(tile) for tile in self.state.vacancies(unit)]
        return self._tile(
            self.tape.point(self.side, "Where does it deploy?", unit.index, 0.0, lambda: places)
        )

    def order(self, unit: Unit) -> Order:
        if self.tape.wants_bot(self.side):
            self._write(self.bot.order(unit))
        allowed = [action.value for action in Action if self._allows(unit, action)]
        order = Order(Action(self.tape.option(self.side, "What does it do?", unit.index, allowed)), unit.tile)
        if order.action is Action.MOVE:
            order.tile = self._destination("Where does it go?", unit, self.table.stops(unit))
        elif order.action is Action.BUILD:
            self._read_job(unit, order)
        elif order.action is not Action.WAIT:
            target = self._unit("Whom does it attack?", unit.index, self._targets(unit, order.action))
            order.target = target
            if order.action is Action.STRIKE:
                places = self.state.striking_places(unit, target)
                order.tile = self._destination("Where does it strike from?", unit, places)
        return order

    def begin_turn(self) -> None:
        self.bot.begin_turn()

    def _write(self, order: Order) -> None:
        self.tape.add(order.action.value)
        if order.target is not None:
            self.tape.add(order.target.index)
        if order.action in _WITH_TILE:
            self.tape.add(_place(order.tile))
        if order.action is Action.BUILD:
            self.tape.add(self.state.job_name(order.job))

    def _read_job(self, unit: Unit, order: Order) -> None:
        sites = self.state.sites(unit)
        places = [_place(tile) for tile in sites]
        order.tile = self._tile(
            self.tape.point(self.side, "Where does it work?", unit.index, 0.0, lambda: places)
        )
        if order.tile not in sites:
            raise IllegalAnswer("the unit has no work that it can do on that tile")
        jobs = {self.state.job_name(job): job for job in self.state.jobs(unit, order.tile)}
        order.job = jobs[self.tape.option(self.side, "What does it work at?", unit.index, list(jobs))]

    def _allows(self, unit: Unit, action: Action) -> bool:
        if action is Action.MOVE:
            return len(self.table.stops(unit)) > 1
        if action is Action.BUILD:
            return len(self.state.sites(unit)) > 0
        return action is Action.WAIT or len(self._targets(unit, action)) > 0

    def _targets(self, unit: Unit, action: Action) -> list[Unit]:
        enemies = self.table.enemy(unit.side).on_map
        if action is Action.SHOOT:
            return [enemy for enemy in enemies if self.state.can_shoot(unit, enemy)]
        return [enemy for enemy in enemies if self.state.striking_places(unit, enemy)]

    def _unit(self, why: str, piece: int, options: list[Unit]) -> Unit:
        return self.table.units[self.tape.piece(self.side, why, piece, [int(u.index) for u in options])]

    def _destination(self, why: str, unit: Unit, tiles: list[Tile]) -> Tile:
        """Only the end of a move matters, so it takes no bends."""
        reach = float(unit.profile.move)
        path = self.tape.path(self.side, why, unit.index, reach, lambda: [_place(tile) for tile in tiles])
        if len(path) > 1:
            raise IllegalAnswer(f"“{why}” takes one tile")
        return self._tile(path[0]) if path else unit.tile

    def _tile(self, point: Point) -> Tile:
        column = int(point[0])
        row = int(point[1])
        whole = float(column) == point[0] and float(row) == point[1]
        if not (whole and 0 <= column < self.table.columns and 0 <= row < self.table.rows):
            raise IllegalAnswer("that place is no tile of the map")
        return self.table.at(column, row)


def _place(tile: Tile) -> Place:
    return Place(((float(tile.x), float(tile.y)),))
