"""The order of play: setting up, the roll-off, and each side's half of a turn."""

from mypy_extensions import i64

from listbuilder.games.damned.battle.actions import Actions
from listbuilder.games.damned.battle.log import DamnedLog
from listbuilder.games.damned.battle.morale import MoraleTests
from listbuilder.games.damned.battle.pieces import Unit
from listbuilder.games.damned.battle.players import Player
from listbuilder.games.damned.battle.questions import TapePlayer
from listbuilder.games.damned.battle.setup import NO_POST
from listbuilder.games.damned.battle.state import Stage, State
from listbuilder.tabletop.battle import UNDECIDED, Battle, Outcome
from listbuilder.tabletop.dice import Dice
from listbuilder.tabletop.questions import IllegalAnswer
from listbuilder.tabletop.replay import Replay
from listbuilder.tabletop.roll_off import roll_off
from listbuilder.tabletop.tape import Tape
from listbuilder.tabletop.terrain import Feature


class DamnedBattle(Battle):
    """A step is one unit's deployment or activation, a side's morale tests, or what lies between them."""

    def __init__(self, state: State, dice: Dice, bots: list[Player]) -> None:
        super().__init__(dice)
        self.state = state
        self.table = state.table
        self.bots = bots
        self.players = bots
        self.actions = Actions(state, dice)
        self._morale = MoraleTests(state, dice)

    def set_up(self, terrain: list[Feature], replay: Replay | None, tape: Tape | None) -> None:
        self.state.reset()
        for bot in self.bots:
            bot.forget()
        self.actions.log = None if replay is None else DamnedLog(replay, self.table)
        self.players = self.bots
        if tape is not None:
            self.players = [TapePlayer(self.state, side, tape, self.bots[side]) for side in range(2)]

    def copy_state(self, other: Battle) -> None:
        assert isinstance(other, DamnedBattle)
        self.state.copy_from(other.state)
        for bot in self.bots:
            bot.forget()

    def shift(self, piece: int, x: float, y: float) -> None:
        table = self.table
        unit = table.units[piece]
        tile = table.at(min(int(x), table.columns - 1), min(int(y), table.rows - 1))
        if not tile.has_room(unit.profile, unit.side):
            raise IllegalAnswer("that tile has no room for the unit")
        table.shift(unit, tile)
        if self.actions.log is not None:
            self.actions.log.shifted(piece, self.actions.log.spot(tile))

    def length(self) -> int:
        return self.state.turn

    def outcome(self) -> Outcome | None:
        if self.state.winner == UNDECIDED:
            return None
        units = self.table.units
        return Outcome(
            self.state.winner,
            self.length(),
            [int(unit.kills) for unit in units],
            [unit.on_map for unit in units],
            [int(unit.strikes) for unit in units],
            [int(unit.shots) for unit in units],
        )

    def lead(self) -> float:
        sides = self.table.sides
        return sides[0].share_left() - sides[1].share_left() + self.state.scenario.lead()

    def step(self) -> None:
        stage = self.state.stage
        if stage is Stage.ACTIVATE:
            self._activate_next()
        elif stage is Stage.DEPLOY or stage is Stage.REINFORCE:
            self._deploy_next()
        elif stage is Stage.MORALE:
            self._heal_and_test()
        elif stage is Stage.END:
            self._end_turn()
        elif stage is Stage.POSTS:
            self._take_posts()
        else:
            self.state.first = roll_off(self.dice, self.actions.log, "goes first")
            self._open_turn(self.state.first)

    def _take_posts(self) -> None:
        """Regiments stand where their plans say. Two hordes roll off for which sets up first."""
        state = self.state
        log = self.actions.log
        for unit in self.table.units:
            if unit.recruit.post != NO_POST:
                self.table.place(unit, self.table.tiles[unit.recruit.post])
                if log is not None:
                    log.placed(unit, False)
        if self.table.sides[0].horde and self.table.sides[1].horde:
            state.side = state.first = roll_off(self.dice, log, "sets up first")
        state.stage = Stage.DEPLOY
        self._seek_deployment()

    def _deploy_next(self) -> None:
        player = self.players[self.state.side]
        unit = player.next_to_deploy()
        self.actions.deploy(unit, player.deploy(unit))
        self._seek_deployment()

    def _seek_deployment(self) -> None:
        """Go on to what follows, unless the side has another unit to bring on."""
        state = self.state
        if state.first_to_deploy() is not None:
            return
        if state.stage is Stage.REINFORCE:
            state.stage = Stage.MORALE
        elif state.side == state.first:
            state.side = 1 - state.side
            self._seek_deployment()
        else:
            state.stage = Stage.ROLL_OFF

    def _open_turn(self, side: i64) -> None:
        state = self.state
        state.side = side
        state.stage = Stage.REINFORCE
        if self.actions.log is not None:
            self.actions.log.opens_turn(state.turn, side)
        self._seek_deployment()

    def _heal_and_test(self) -> None:
        side = self.table.sides[self.state.side]
        for unit in side.on_map:
            self.actions.heal(unit)
        self._morale.test(side, self.state.turn, self.actions.log)
        for unit in side.on_map:
            unit.must_test = False
            unit.ready = True
        side.clear_morale_factors()
        self.players[side.number].begin_turn()
        self._seek_activation()

    def _activate_next(self) -> None:
        self._activate(self.players[self.state.side].choose())
        if not self._is_beaten():
            self._seek_activation()

    def _is_beaten(self) -> bool:
        """End the battle if a side cannot fight on."""
        winner = self.state.scenario.winner()
        if winner == UNDECIDED:
            return False
        log = self.actions.log
        for side in self.table.sides:
            if log is not None and side.number != winner:
                log.beaten(side)
        self._declare(winner)
        return True

    def _activate(self, unit: Unit) -> None:
        player = self.players[self.state.side]
        if unit.fleeing > 0:
            tiles = self.state.refuges(unit)
            self.actions.flee(unit, tiles[0] if len(tiles) == 1 else player.refuge(unit, tiles))
        elif unit.stunned:
            self.actions.recover(unit)
        else:
            self.actions.obey(unit, player.order(unit))

    def _seek_activation(self) -> None:
        state = self.state
        state.stage = Stage.END if self.table.sides[state.side].first_ready() is None else Stage.ACTIVATE

    def _end_turn(self) -> None:
        state = self.state
        if state.scenario.end_turn(self.table.sides[state.side], self.actions.log):
            self._declare(state.side)
        elif self._is_beaten():
            return
        elif state.side == state.first:
            self._open_turn(1 - state.side)
        elif state.turn < state.scenario.turns:
            state.turn += 1
            self._open_turn(state.first)
        else:
            self._declare(state.scenario.winner_on_time(self.actions.log))

    def _declare(self, winner: i64) -> None:
        self.state.winner = winner
        if self.actions.log is not None:
            self.actions.log.result(winner, self.state.turn, "turn")
