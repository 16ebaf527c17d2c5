"""The order of play: deployment, the roll-off, and turns in either order."""

from mypy_extensions import i64

from listbuilder.games.irregular_space.battle.actions import Actions
from listbuilder.games.irregular_space.battle.log import SpaceLog
from listbuilder.games.irregular_space.battle.pieces import Fighter
from listbuilder.games.irregular_space.battle.players import Player
from listbuilder.games.irregular_space.battle.questions import TapePlayer
from listbuilder.games.irregular_space.battle.state import Stage, State
from listbuilder.games.irregular_space.combat import D20
from listbuilder.tabletop.battle import UNDECIDED, Battle, Outcome
from listbuilder.tabletop.dice import Dice
from listbuilder.tabletop.questions import IllegalAnswer
from listbuilder.tabletop.replay import Replay
from listbuilder.tabletop.roll_off import roll_off
from listbuilder.tabletop.stream import Stream
from listbuilder.tabletop.tape import Tape
from listbuilder.tabletop.terrain import Feature


class SpaceBattle(Battle):
    """A step is a roll-off, one figure's deployment, move, shot or activation, or the end of a stage."""

    def __init__(self, state: State, dice: Dice, bots: list[Player]) -> None:
        super().__init__(dice)
        self.state = state
        self.table = state.table
        self.bots = bots
        self.players = bots
        self.actions = Actions(state, dice)

    def draw_terrain(self, stream: Stream) -> list[Feature]:
        return self.state.scenario.draw_terrain(stream)

    def set_up(self, terrain: list[Feature], replay: Replay | None, tape: Tape | None) -> None:
        self.state.reset(terrain)
        self.actions.log = None if replay is None else SpaceLog(replay, self.table, self.state.rules)
        if self.actions.log is not None:
            self.state.scenario.mark_out(self.actions.log)
        self.players = self.bots
        if tape is not None:
            self.players = [TapePlayer(self.state, side, tape, self.bots[side]) for side in range(2)]

    def copy_state(self, other: Battle) -> None:
        assert isinstance(other, SpaceBattle)
        self.state.copy_from(other.state)

    def shift(self, piece: int, x: float, y: float) -> None:
        self.actions.shift(self.table.fighters[piece], x, y)

    def length(self) -> int:
        return self.state.turn

    def outcome(self) -> Outcome | None:
        if self.state.winner == UNDECIDED:
            return None
        fighters = self.table.fighters
        return Outcome(
            self.state.winner,
            self.length(),
            [int(fighter.kills) for fighter in fighters],
            [fighter.alive for fighter in fighters],
            [int(fighter.strikes) for fighter in fighters],
            [int(fighter.shots) for fighter in fighters],
        )

    def lead(self) -> float:
        return self.state.scenario.lead()

    def step(self) -> None:
        state = self.state
        if state.stage is Stage.BEGIN:
            state.side = roll_off(self.dice, self.actions.log, "deploys first", D20)
            state.stage = Stage.DEPLOY
            if self.actions.log is not None:
                self.actions.log.edges(state.scenario.zones.depth)
        elif state.stage is Stage.DEPLOY:
            self._deploy_next()
        elif state.stage is Stage.ROLL_FOR_A:
            self._open_turn(roll_off(self.dice, self.actions.log, "is side A", D20))
        elif not state.queue:
            self._end_stage()
        else:
            fighter = self._take_from_queue()
            if state.stage is not Stage.SHOOT and fighter.alive and fighter.theirs.standing:
                self._move(fighter)
            if state.stage is not Stage.MOVE:
                self._shoot(fighter)

    def _take_from_queue(self) -> Fighter:
        """Its player's choice. When nobody has anything to do, they pass in order."""
        state = self.state
        queue = state.queue
        first = state.first_to_go()
        if first is None or not first.theirs.standing:
            return queue.pop(0)
        chosen = _checked(self.players[first.side].choose(first), queue)
        if not state.may_go_next(chosen):
            raise IllegalAnswer("that figure cannot go now")
        if chosen is not queue[0]:  # A swap keeps the sides' places in a tie of Initiative.
            queue[queue.index(chosen)] = queue[0]
        del queue[0]
        return chosen

    def _deploy_next(self) -> None:
        state = self.state
        player = self.players[state.side]
        options = self.table.sides[state.side].in_the_box()
        fighter = _checked(player.next_to_deploy(options), options)
        x, y = player.deploy(fighter)
        self.actions.deploy(fighter, x, y)
        if len(options) == 1:
            state.side = 1 - state.side
            if self.table.sides[state.side].standing:
                state.stage = Stage.ROLL_FOR_A

    def _open_turn(self, side_a: i64) -> None:
        state = self.state
        state.turn += 1
        state.side_a = side_a
        for fighter in self.table.fighters:
            fighter.moved = fighter.acted = False
        if state.rules.by_initiative:
            self._open(Stage.ACTIVATE, side_a, "first in ties")
            state.queue = self._initiative_order()
        else:
            self._open(Stage.MOVE, side_a, "moving")

    def _initiative_order(self) -> list[Fighter]:
        """Those on the table, from the highest Initiative down. In a tie the sides alternate, A first."""
        a = sorted(self.table.sides[self.state.side_a].standing, key=_slowness)
        b = sorted(self.table.sides[1 - self.state.side_a].standing, key=_slowness)
        order: list[Fighter] = []
        while len(a) > 0 and len(b) > 0:
            lead = a[0].profile.initiative - b[0].profile.initiative
            if lead >= 0:
                order.append(a.pop(0))
            if lead <= 0:
                order.append(b.pop(0))
        return order + a + b

    def _open(self, stage: Stage, side: i64, doing: str) -> None:
        self.state.stage = stage
        self.state.side = side
        self.state.queue = self.table.sides[side].fighters.copy()
        if self.actions.log is not None:
            self.actions.log.opens(self.state.turn, side, doing)

    def _end_stage(self) -> None:
        """The classic order is A moves, B shoots, A shoots, B moves. By Initiative a turn is one stage."""
        state = self.state
        a = state.side_a
        if state.stage is Stage.MOVE and state.side == a:
            self._open(Stage.SHOOT, 1 - a, "shooting")
        elif state.stage is not Stage.SHOOT:
            self._end_turn()
        elif state.side == a:
            self._open(Stage.MOVE, 1 - a, "moving")
        else:
            self._open(Stage.SHOOT, a, "shooting")

    def _end_turn(self) -> None:
        state = self.state
        log = self.actions.log
        state.scenario.end_turn(state.turn, log)
        state.winner = state.scenario.winner(state.turn)
        if state.winner == UNDECIDED:
            self._open_turn(state.side_a)
        elif log is not None:
            state.scenario.explain(log)
            log.result(state.winner, state.turn, "turn")

    def _move(self, fighter: Fighter) -> None:
        """A shaken fighter must rally first. One that ends its move in reach of an enemy must fight."""
        actions = self.actions
        player = self.players[fighter.side]
        if fighter.shaken:
            actions.rally(fighter)
        if fighter.shaken:
            actions.stand(fighter)
            return
        lifts = self.state.lifts(fighter) if fighter.ours.transports else None
        vehicle = player.board(fighter, lifts) if lifts else None
        if vehicle is not None:
            actions.board(fighter, vehicle)
            return
        actions.move(fighter, player.move(fighter))
        if fighter.profile.vehicle:
            actions.face(fighter, player.face(fighter))
        foes = self.state.foes(fighter)
        if foes and fighter.on_table():
            actions.fight(fighter, foes[0] if len(foes) == 1 else player.pick_foe(fighter, foes))

    def _shoot(self, fighter: Fighter) -> None:
        if fighter.acted:
            return
        if fighter.is_ready() and fighter.theirs.standing:
            self.actions.obey(fighter, self.players[fighter.side].order(fighter))
        self.actions.end_shooting(fighter)


def _slowness(fighter: Fighter) -> int:
    return -fighter.profile.initiative


def _checked(fighter: Fighter, options: list[Fighter]) -> Fighter:
    for option in options:
        if option is fighter:
            return fighter
    raise IllegalAnswer("that figure cannot go now")
