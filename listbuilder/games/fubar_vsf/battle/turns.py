"""The order of play: deployment, the initiative, and whose unit tries to activate next."""

from mypy_extensions import i64

from listbuilder.games.fubar_vsf.battle.actions import Actions
from listbuilder.games.fubar_vsf.battle.log import FubarLog
from listbuilder.games.fubar_vsf.battle.players import Player
from listbuilder.games.fubar_vsf.battle.questions import TapePlayer
from listbuilder.games.fubar_vsf.battle.state import Stage, State
from listbuilder.tabletop.battle import UNDECIDED, Battle, Outcome
from listbuilder.tabletop.dice import Dice
from listbuilder.tabletop.questions import IllegalAnswer
from listbuilder.tabletop.replay import Replay
from listbuilder.tabletop.roll_off import roll_off
from listbuilder.tabletop.stream import Stream
from listbuilder.tabletop.tape import Tape
from listbuilder.tabletop.terrain import Feature


class FubarBattle(Battle):
    """A step is a roll-off, one unit's deployment, its try to activate, or the action that it then takes."""

    def __init__(self, state: State, dice: Dice, bots: list[Player]) -> None:
        super().__init__(dice)
        self.state = state
        self.table = state.table
        self.bots = bots
        self.actions = Actions(state, dice, bots)

    def draw_terrain(self, stream: Stream) -> list[Feature]:
        return self.state.scenario.draw_terrain(stream)

    def set_up(self, terrain: list[Feature], replay: Replay | None, tape: Tape | None) -> None:
        self.state.reset(terrain)
        players = self.bots
        if tape is not None:
            players = [TapePlayer(self.state, side, tape, self.bots[side]) for side in range(2)]
        self.actions.seat(players, None if replay is None else FubarLog(replay, self.table))

    def copy_state(self, other: Battle) -> None:
        assert isinstance(other, FubarBattle)
        self.state.copy_from(other.state)

    def shift(self, piece: int, x: float, y: float) -> None:
        troop = self.table.troops[piece]
        if self.table.taken(troop, x, y) or not self.table.on_board(x, y, troop.radius):
            raise IllegalAnswer("a unit stands on the table, clear of other units and of blocking terrain")
        self.table.locate(troop, x, y, troop.at)
        if self.actions.log is not None:
            self.actions.log.shifted(piece, (x, y))
        self.state.scenario.has_moved(troop, self.actions.log)

    def length(self) -> int:
        return self.state.turn

    def outcome(self) -> Outcome | None:
        if self.state.winner == UNDECIDED:
            return None
        troops = self.table.troops
        return Outcome(
            self.state.winner,
            self.length(),
            [int(troop.kills) for troop in troops],
            [not troop.destroyed for troop in troops],
            [int(troop.strikes) for troop in troops],
            [int(troop.shots) for troop in troops],
        )

    def lead(self) -> float:
        return self.state.scenario.lead()

    def step(self) -> None:
        state = self.state
        if state.stage is Stage.ACTIVATE:
            self._activate_next()
        elif state.stage is Stage.ACT:
            self.actions.obey(state.active, self.actions.players[state.side].order(state.active))
            self._hand_to(state.side)
        elif state.stage is Stage.INITIATIVE:
            self._open_turn()
        elif state.stage is Stage.DEPLOY:
            self._deploy_next()
        else:
            state.scenario.begin(self.dice, self.actions.log)
            state.side = roll_off(self.dice, self.actions.log, "deploys first")
            state.stage = Stage.DEPLOY
            if self.actions.log is not None:
                self.actions.log.edges(state.rules.ground.deploy)

    def _deploy_next(self) -> None:
        state = self.state
        waiting = self.table.sides[state.side].in_the_box()
        self.actions.deploy(state.side, self.actions.players[state.side].deploy(waiting))
        if len(waiting) == 1:
            state.side = 1 - state.side
            if self.table.sides[state.side].standing:
                state.stage = Stage.INITIATIVE

    def _open_turn(self) -> None:
        log = self.actions.log
        self.state.turn += 1
        for troop in self.table.troops:
            troop.done = False
        if log is not None:
            log.heading(f"Turn {self.state.turn}")
        self._hand_to(roll_off(self.dice, log, "has the initiative"))

    def _activate_next(self) -> None:
        """One unit's try for this turn. Play passes over when its roll fails."""
        state = self.state
        waiting = self.table.sides[state.side].waiting()
        troop = self.actions.players[state.side].choose(waiting)
        if troop not in waiting:
            raise IllegalAnswer("that unit cannot activate now")
        state.active = troop
        troop.done = True
        if self.actions.log is not None:
            self.actions.log.tries(troop)
        if troop.engaged:
            self.actions.fighting.close_combat(troop, self.table.troops[troop.foe])
            self._hand_to(state.side)
        elif self.actions.roll_to_activate(troop):
            state.stage = Stage.ACT
        else:
            self._hand_to(1 - state.side)

    def _hand_to(self, side: i64) -> None:
        """This side goes next, or the other if it has no unit waiting. If neither has, the turn ends."""
        state = self.state
        if not state.scenario.cut_short():
            for number in (side, 1 - side):
                for troop in self.table.sides[number].standing:
                    if not troop.done:
                        state.side = number
                        state.stage = Stage.ACTIVATE
                        return
        state.stage = Stage.INITIATIVE
        state.winner = state.scenario.end_turn(state.turn, self.dice, self.actions.log)
        log = self.actions.log
        if state.winner != UNDECIDED and log is not None:
            log.result(state.winner, state.turn, "turn")
            state.scenario.explain(log)
