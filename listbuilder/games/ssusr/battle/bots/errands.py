"""What a scenario's objectives are worth to the tactician, and which of them each fighter makes for."""

import math

from mypy_extensions import i64

from listbuilder.games.ssusr.battle.bots.notes import Notes
from listbuilder.games.ssusr.battle.bots.weights import Weights
from listbuilder.games.ssusr.battle.objectives import Holding, Relic, Shrines, is_at
from listbuilder.games.ssusr.battle.pieces import Fighter
from listbuilder.games.ssusr.battle.scenario import Hunt
from listbuilder.games.ssusr.battle.state import State
from listbuilder.tabletop.solid import Solid, apart_squared


class Errands:
    """Reads the scenario afresh each time, since one of several may be rolled for each battle."""

    def __init__(self, state: State, weights: Weights) -> None:
        self.state = state
        self.table = state.table
        self.weights = weights

    def any(self) -> bool:
        """Whether there are objectives on the table."""
        return isinstance(self.state.scenario, Holding | Relic)

    def assign(self, notes: Notes) -> None:
        """Note where the fighter is wanted, and how much."""
        scenario = self.state.scenario
        if isinstance(scenario, Holding):
            self._assign_site(notes, scenario)
        elif isinstance(scenario, Relic):
            self._assign_relic(notes, scenario)

    def closeness(self, gap: float) -> float:
        """The share of its errand's worth that a fighter has, so many inches short of the place."""
        return 1.0 if gap <= 0.0 else self.weights.near_site / (1.0 + self.weights.site_fade * gap)

    def duty(self, fighter: Fighter) -> float:
        """What the scenario adds to the worth of a fighter's life."""
        scenario = self.state.scenario
        if isinstance(scenario, Hunt):
            return self.weights.quarry if fighter is scenario.quarries[fighter.side] else 0.0
        if isinstance(scenario, Relic):
            if fighter is scenario.bearer:
                return self.weights.bearer
            return self.weights.holder * self.weights.relic if is_at(fighter, scenario.at) else 0.0
        if isinstance(scenario, Holding) and not fighter.totem:
            for site in scenario.sites:
                if is_at(fighter, site):
                    return self.weights.holder * self._site_worth(scenario)
        return 0.0

    def progress(self, side: i64) -> float:
        """How far a side has come towards winning by the objectives, from 0 to about 1."""
        scenario = self.state.scenario
        if isinstance(scenario, Holding):
            return (float(scenario.points[side]) + 1.5 * float(scenario.held_by(side))) / float(scenario.goal)
        if isinstance(scenario, Relic):
            bearer = scenario.bearer
            if bearer is not None and bearer.side == side:
                return 1.0 - scenario.to_go(bearer) / (self.table.depth / 2.0)
        return 0.0

    def _site_worth(self, scenario: Holding) -> float:
        late = float(max(scenario.points[0], scenario.points[1])) / float(scenario.goal)
        worth = self.weights.shrine if isinstance(scenario, Shrines) else self.weights.hill
        return worth * (1.0 + self.weights.urgency * late)

    def _assign_site(self, notes: Notes, scenario: Holding) -> None:
        """The site where it would make the most difference, for the way to it."""
        fighter = notes.fighter
        own = scenario.strength(fighter)
        worth = self._site_worth(scenario)
        best = -1.0
        for site in scenario.sites:
            lead = scenario.presence(site, fighter.ours) - scenario.presence(site, fighter.theirs)
            if is_at(fighter, site):
                lead -= own
            share = self.weights.spare if lead > 0 else 1.0 if lead + own >= 0 else self.weights.gather
            gap = math.sqrt(apart_squared(site, fighter.x, fighter.y)) - site.radius - fighter.radius
            if share * self.closeness(gap) > best:
                best = share * self.closeness(gap)
                _send(notes, site, share * worth)

    def _assign_relic(self, notes: Notes, relic: Relic) -> None:
        fighter = notes.fighter
        bearer = relic.bearer
        if bearer is fighter:
            notes.errand = self.weights.bear
            notes.site_x = fighter.x
            notes.site_y = self.table.depth if relic.zones.at_bottom(fighter.side) else 0.0
            notes.site_reach = relic.home + fighter.radius
        elif bearer is not None:
            _send(notes, relic.at, self.weights.escort if bearer.side == fighter.side else self.weights.relic)
        else:
            needed = True
            for friend in fighter.ours.standing:
                if friend is not fighter and not friend.totem and is_at(friend, relic.at):
                    needed = False
            _send(notes, relic.at, self.weights.relic * (1.0 if needed else self.weights.gather))

    def windfall(self, fighter: Fighter) -> float:
        """What a fighter gains just by activating."""
        scenario = self.state.scenario
        return self.weights.bearer if isinstance(scenario, Relic) and scenario.may_take(fighter) else 0.0


def _send(notes: Notes, site: Solid, worth: float) -> None:
    notes.errand = worth
    notes.site_x = site.x
    notes.site_y = site.y
    notes.site_reach = site.radius + notes.fighter.radius
