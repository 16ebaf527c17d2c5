"""The order of play: the roll-off, deployment, runs of activations, and who goes next."""

from mypy_extensions import i64

from listbuilder.games.ssusr.battle.actions import Actions
from listbuilder.games.ssusr.battle.log import SsusrLog
from listbuilder.games.ssusr.battle.objectives import Shrines
from listbuilder.games.ssusr.battle.pieces import Fighter
from listbuilder.games.ssusr.battle.players import Action, Player
from listbuilder.games.ssusr.battle.questions import TapePlayer
from listbuilder.games.ssusr.battle.scenario import draw_terrain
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
    """A step is the roll-off, the placing of a shrine or fighter, an activation, or the pick after a run."""

    def __init__(self, state: State, dice: Dice, bots: list[Player]) -> None:
        super().__init__(dice)
        self.state = state
        self.table = state.table
        self.bots = bots
        self.actions = Actions(state, dice, bots)

    def draw_terrain(self, stream: Stream) -> list[Feature]:
        return draw_terrain(self.state.rules, self.state.scenarios, stream)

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

    def shift(self, piece: int, x: float, y: float) -> None:
        fighter = self.table.fighters[piece]
        if not self.table.passable(fighter, x, y, x, y):
            raise IllegalAnswer("a fighter stands on free ground")
        self.table.shift(fighter, x, y)
        if self.actions.log is not None:
            self.actions.log.shifted(piece, (x, y))
        self.state.scenario.moved(fighter, self.actions.log)

    def length(self) -> int:
        return self.state.activations

    def outcome(self) -> Outcome | None:
        if self.state.winner == UNDECIDED:
            return None
        fighters = self.table.fighters
        return Outcome(
            self.state.winner,
            self.length(),
            [int(fighter.kills) for fighter in fighters],
            [fighter.state != DEAD for fighter in fighters],
            [int(fighter.strikes) for fighter in fighters],
            [int(fighter.shots) for fighter in fighters],
        )

    def step(self) -> None:
        state = self.state
        if state.stage is Stage.ACTIVATE:
            self._activate_next()
        elif state.stage is Stage.PICK:
            self._pick()
        elif state.stage is Stage.DEPLOY:
            self._deploy_next()
        elif state.stage is Stage.SHRINES:
            self._place_shrine()
        else:
            self._begin()

    def _begin(self) -> None:
        state = self.state
        log = self.actions.log
        if log is not None:
            log.archetypes(state.warbands)
        if len(state.scenarios) > 1:
            face = self.dice.roll_die(0, "Roll for the scenario", len(state.scenarios))
            state.choose_scenario(face - 1)
            if log is not None:
                log.note(f"The scenario's die shows {face}: {state.scenario.title}.")
        scenario = state.scenario
        scenario.begin(log)
        if isinstance(scenario, Shrines) and scenario.wants_another():
            state.turn = roll_off(self.dice, log, "places the first shrine")
            state.stage = Stage.SHRINES
        else:
            state.turn = roll_off(self.dice, log, "deploys first")
            self._open_deployment()

    def _place_shrine(self) -> None:
        """Whoever places the last one chooses an edge, and deploys first."""
        state = self.state
        shrines = state.scenario
        assert isinstance(shrines, Shrines)
        player = self.actions.players[state.turn]
        x, y = player.place_shrine(shrines)
        shrines.place(state.turn, x, y, self.actions.log)
        if shrines.wants_another():
            state.turn = 1 - state.turn
        else:
            shrines.zones.swapped = player.takes_bottom(shrines) != (state.turn == 0)
            self._open_deployment()

    def _open_deployment(self) -> None:
        self.state.stage = Stage.DEPLOY
        if self.actions.log is not None:
            self.actions.log.zones([self.state.scenario.zones.shape(side) for side in range(2)])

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
        state.run_left = self.table.sides[number].run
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
            self._pass_turn()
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
            log.activates(fighter, fighter.ours.run - state.run_left, fighter.ours.run, allowed)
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
            self.actions.log.picks(picked, picked.theirs.run - state.run_left, picked.theirs.run)
        state.due = picked
        self._pass_turn()

    def _pass_turn(self) -> None:
        state = self.state
        self._open_run(1 - state.turn)
        state.scenario.run_opens(state.turn, self.actions.log)
        self._judge()

    def _judge(self) -> None:
        state = self.state
        log = self.actions.log
        state.winner = state.scenario.winner(state.activations)
        if state.winner != UNDECIDED and log is not None:
            if state.scenario.achieved() == state.winner:
                log.note(f"{log.sides[state.winner]} {state.scenario.feat()}.")
            log.result(state.winner, state.activations, "activation")


def _checked(fighter: Fighter, options: list[Fighter]) -> Fighter:
    for option in options:
        if option is fighter:
            return fighter
    raise IllegalAnswer("that fighter cannot activate now")
