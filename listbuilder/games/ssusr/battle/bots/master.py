"""The search bot: it tries the tactician's best few ideas for each activation and pick."""

from typing import Final

from mypy_extensions import i64

from listbuilder.games.ssusr import combat
from listbuilder.games.ssusr.battle.bots.appraisal import Appraiser
from listbuilder.games.ssusr.battle.bots.plan import Plan, demerit
from listbuilder.games.ssusr.battle.bots.prospects import circumstances
from listbuilder.games.ssusr.battle.bots.tactician import Tactician
from listbuilder.games.ssusr.battle.bots.weights import Weights
from listbuilder.games.ssusr.battle.pieces import Clash, Fighter
from listbuilder.games.ssusr.battle.players import Action, Order, Player
from listbuilder.games.ssusr.battle.state import State
from listbuilder.games.ssusr.battle.turns import SsusrBattle
from listbuilder.tabletop.battle import UNDECIDED
from listbuilder.tabletop.dice import Dice
from listbuilder.tabletop.search import Search
from listbuilder.tabletop.stream import Stream

USUAL_ROLLOUTS: Final = 150
_FIGHTERS: Final = 4
_CANDIDATES: Final = 12
_CLEAR_LEAD: Final = 0.5
_OBJECTIVE: Final = 0.7  # What coming all the way by the objectives is worth, beside harm done.
_ACHIEVED: Final = 1.5
_RUNS: Final = 3
_RUNS_WITH_TIME: Final = 5  # Looking further pays only with ten times the usual rollouts or more.


class Master(Tactician):
    """Deploys and borrows Might as the tactician does."""

    def __init__(self, appraiser: Appraiser, number: i64, chance: Stream, rollouts: i64) -> None:
        super().__init__(appraiser, number, chance)
        self.search = MasterSearch(appraiser.state, appraiser.weights, number, rollouts, chance)

    def choose(self, options: list[Fighter]) -> Fighter:
        self.intent = self.search.best(self.search.activations())
        return super().choose(options)

    def pick(self, enemies: list[Fighter]) -> Fighter:
        self.intent = self.search.best(self.search.picks())
        return super().pick(enemies)


class _Sparring(Tactician):
    """Adds up what its attacks were expected to gain. That is the material that they win, less the luck."""

    def __init__(self, appraiser: Appraiser, number: i64, chance: Stream) -> None:
        super().__init__(appraiser, number, chance)
        self.gained = 0.0

    def forget(self) -> None:
        super().forget()
        self.gained = 0.0

    def attacks(self, clash: Clash) -> None:
        self.appraiser.refresh()
        attacker = self.appraiser.of(clash.attacker)
        row = combat.compare(clash.might, clash.target_might)
        odds = attacker.pairings[clash.target.index].prospect(row, clash.target.state, circumstances(clash))
        self.gained += attacker.gain(odds, self.appraiser.of(clash.target), 1.0)

    def order(self, fighter: Fighter) -> Order:
        order = super().order(fighter)
        if order.action is Action.HEAL:
            self.gained += (
                self.weights.wound * self.appraiser.of(order.target).on_kill / (1.0 - self.weights.wound)
            )
        return order


class MasterSearch(Search):
    """Plays a few runs on, and scores the harm done and the objectives won."""

    def __init__(self, real: State, weights: Weights, side: i64, rollouts: i64, chance: Stream) -> None:
        state = State(real.rules, real.warbands[0], real.warbands[1])
        dice = Dice()
        appraiser = Appraiser(state, weights)
        tacticians = [_Sparring(appraiser, number, dice.bots) for number in range(2)]
        players: list[Player] = [tacticians[0], tacticians[1]]
        self.trial = SsusrBattle(state, dice, players)
        super().__init__(self.trial, side, rollouts, chance, _CLEAR_LEAD)
        self.real = real
        self.state = state
        self.tactician = tacticians[side]
        self.enemy = tacticians[1 - side]
        self.runs: i64 = _RUNS_WITH_TIME if rollouts >= 10 * USUAL_ROLLOUTS else _RUNS
        self.candidates: list[Plan] = []

    def activations(self) -> list[Plan]:
        """The likeliest fighters with their best plans, then their other plans, closest calls first."""
        self._restore()
        firsts: list[Plan] = []
        others: list[Plan] = []
        for opening in self.tactician.openings(self.state.may_activate())[:_FIGHTERS]:
            self._restore()
            self.trial.actions.activate(self.state.table.fighters[opening.fighter])
            plans = self.tactician.plans(opening)
            firsts.append(plans[0])
            others += plans[1:]
        others.sort(key=demerit)
        return (firsts + others)[:_CANDIDATES]

    def picks(self) -> list[Plan]:
        """The enemies who seem to open the worst runs."""
        self._restore()
        return self.tactician.picks(self.state.table.sides[1 - self.side].standing)

    def play_out(self, candidate: i64) -> float:
        self._restore()
        state = self.state
        self.tactician.intent = self.candidates[candidate]
        runs: i64 = 0
        while runs < self.runs and state.winner == UNDECIDED:
            turn = state.turn
            self.trial.step()
            if state.turn != turn:
                runs += 1
        ahead = self._progress(self.side) - self._progress(1 - self.side)
        return self.tactician.gained - self.enemy.gained + _OBJECTIVE * ahead

    def _progress(self, side: i64) -> float:
        errands = self.tactician.appraiser.errands
        return (
            _ACHIEVED if errands.any() and self.state.scenario.achieved() == side else errands.progress(side)
        )

    def best(self, candidates: list[Plan]) -> Plan:
        """The one that plays out best."""
        self.candidates = candidates
        return candidates[self.best_of(len(candidates))]

    def _restore(self) -> None:
        self.state.copy_from(self.real)
        for bot in self.trial.bots:
            bot.forget()
