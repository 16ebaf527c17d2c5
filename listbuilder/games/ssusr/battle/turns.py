"""The order of play: the roll-off, deployment, runs of activations, and who goes next."""

from mypy_extensions import i64

from listbuilder.games.ssusr.battle.actions import Actions
from listbuilder.games.ssusr.battle.log import SsusrLog
from listbuilder.games.ssusr.battle.pieces import Fighter
from listbuilder.games.ssusr.battle.players import Action, Player
from listbuilder.games.ssusr.battle.questions import TapePlayer
from listbuilder.games.ssusr.battle.state import Stage, State
from listbuilder.games.ssusr.combat import DEAD
from listbuilder.tabletop.battle import UNDECIDED, Battle, Outcome
from listbuilder.tabletop.dice import Dice
from listbuilder.tabletop.questions import IllegalAnswer
from listbuilder.tabletop.replay import Replay
from listbuilder.tabletop.roll_off import roll_off
from listbuilder.tabletop.stream import Stream
from listbuilder.tabletop.tape import Tape
from listbuilder.tabletop.terrain import Feature


class SsusrBattle(Battle):
    """A step is the roll-off, one fighter's deployment, an activation, or the pick that ends a run."""

    def __init__(self, state: State, dice: Dice, bots: list[Player]) -> None:
        super().__init__(dice)
        self.state = state
        self.table = state.table
        self.bots = bots
        self.actions = Actions(state, dice, bots)

    def draw_terrain(self, stream: Stream) -> list[Feature]:
        return self.state.scenario.draw_terrain(self.table, stream)

    def set_up(self, terrain: list[Feature], replay: Replay | None, tape: Tape | None) -> None:
        self.state.reset(terrain)
        for bot in self.bots:
            bot.forget()
        self.actions.log = None if replay is None else SsusrLog(replay, self.table)
        self.actions.players = self.bots
        if tape is not None:
            self.actions.players = [TapePlayer(self.state, side, tape, self.bots[side]) for side in range(2)]

    def copy_state(self, other: Battle) -> None:
        assert isinstance(other, SsusrBattle)
        self.state.copy_from(other.state)
        for bot in self.bots:
            bot.forget()

    def length(self) -> int:
        return self.state.activations

    def outcome(self) -> Outcome | None:
        if self.state.winner == UNDECIDED:
            return None
        fighters = self.table.fighters
        kills = [int(fighter.kills) for fighter in fighters]
        return Outcome(self.state.winner, self.length(), kills, [f.state != DEAD for f in fighters])

    def step(self) -> None:
        state = self.state
        if state.stage is Stage.ACTIVATE:
            self._activate_next()
        elif state.stage is Stage.PICK:
            self._pick()
        elif state.stage is Stage.DEPLOY:
            self._deploy_next()
        else:
            state.turn = roll_off(self.dice, self.actions.log, "deploys first")
            state.stage = Stage.DEPLOY

    def _deploy_next(self) -> None:
        """One side deploys whole, then the other, which has the first run."""
        state = self.state
        log = self.actions.log
        side = self.table.sides[state.turn]
        self.actions.deploy(side.number, self.actions.players[side.number].deploy())
        if len(side.standing) < len(side.fighters):
            return
        if len(self.table.standing) < len(self.table.fighters):
            state.turn = 1 - state.turn
            return
        for each in self.table.sides:
            each.beaten = each.wiped_out()  # A list of nothing but Totems has lost before it starts.
            if each.beaten and log is not None:
                log.wiped_out(each)
        self._judge()
        self._open_run(state.turn)

    def _open_run(self, number: i64) -> None:
        state = self.state
        state.stage = Stage.ACTIVATE
        state.turn = number
        state.run_left = state.rules.run
        for fighter in self.table.sides[number].standing:
            fighter.activated = False

    def _activate_next(self) -> None:
        state = self.state
        log = self.actions.log
        options = state.may_activate()
        fighter = _checked(self.actions.players[state.turn].choose(options), options)
        leader = fighter.ours.leader
        if log is not None and state.due is not None and leader is not None and fighter is not state.due:
            log.overrides(leader, fighter)
        self._activate(fighter)
        self._judge()
        if state.winner != UNDECIDED:
            return
        if state.due is not None:
            if log is not None:
                log.hands_over(fighter, state.due, state.rules.combat.only_kills_continue)
            self._open_run(1 - state.turn)
        elif state.run_left == 0 or fighter.ours.all_activated():
            state.stage = Stage.PICK

    def _activate(self, fighter: Fighter) -> None:
        state = self.state
        log = self.actions.log
        player = self.actions.players[fighter.side]
        state.run_left -= 1
        allowed = state.actions_of(fighter)
        steps = fighter.steps
        if log is not None:
            log.activates(fighter, state.rules.run - state.run_left, state.rules.run, allowed)
        self.actions.activate(fighter)
        while state.can_act():
            order = player.order(fighter)
            if order.action is Action.WAIT:
                break
            self.actions.obey(order)
        if log is not None and state.actions == allowed:
            log.idles(fighter)
        state.actions = 0
        fighter.idle = fighter.idle + 1 if state.lull > 0 and fighter.steps == steps else 0
        player.activated(fighter)

    def _pick(self) -> None:
        state = self.state
        enemies = self.table.sides[1 - state.turn].standing
        picked = _checked(self.actions.players[state.turn].pick(enemies), enemies)
        if self.actions.log is not None:
            self.actions.log.picks(picked, state.rules.run - state.run_left, state.rules.run)
        state.due = picked
        self._open_run(picked.side)

    def _judge(self) -> None:
        state = self.state
        state.winner = state.scenario.winner(self.table, state.activations)
        if state.winner != UNDECIDED and self.actions.log is not None:
            self.actions.log.result(state.winner, state.activations, "activation")


def _checked(fighter: Fighter, options: list[Fighter]) -> Fighter:
    for option in options:
        if option is fighter:
            return fighter
    raise IllegalAnswer("that fighter cannot activate now")
