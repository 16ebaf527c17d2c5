"""Where the tactician's fighters start: in formation round the leader, but in shelter if any is near."""

from typing import Final

from mypy_extensions import i64

from listbuilder.games.ssusr.battle.bots.appraisal import Appraiser
from listbuilder.games.ssusr.battle.bots.bot import Bot
from listbuilder.games.ssusr.battle.bots.prospects import BOOSTED
from listbuilder.games.ssusr.battle.pieces import Fighter
from listbuilder.games.ssusr.battle.players import Placement
from listbuilder.tabletop.geometry import FAR, distance
from listbuilder.tabletop.solid import Solid

_OUTPOSTS: Final = 7  # Squares that a shooter tries.
_CLEARANCE: Final = 0.1
_SQUARES_SPOILT: Final = 4  # By a fighter who stands between them, as one in shelter does.


class Deployment:
    """Those who fight hand to hand or matter least stand in front."""

    def __init__(self, bot: Bot, appraiser: Appraiser) -> None:
        self.bot = bot
        self.appraiser = appraiser
        self.weights = appraiser.weights
        self.table = appraiser.table
        self._lineup = sorted(bot.side.fighters, key=_precedence)
        self._second = False  # The side that deploys second acts first.
        self._roomy = False
        self._middle: i64 = -1  # The column that it is deploying round, if it is deploying.
        self._best = 0.0
        self._x = 0.0
        self._y = 0.0

    def forget(self) -> None:
        """Start afresh with the next fighter."""
        self._middle = -1

    def next(self) -> Placement:
        """The next fighter and its place."""
        zones = self.bot.state.scenario.zones
        if self._middle < 0:
            self._middle = zones.columns // 2 - 2 + self.bot.chance.below(4)
            self._second = len(self.table.sides[1 - self.bot.side.number].standing) > 0
            room = len(zones.vacancies(self.table, self.bot.side.number, False))
            self._roomy = room >= _SQUARES_SPOILT * len(self._lineup)
            if self._second:
                self.appraiser.refresh()
        in_front: i64 = 0
        behind: i64 = 0
        setback: i64 = 0
        fighter = self._lineup[0]
        for fighter in self._lineup:
            setback = self._setback(fighter)
            if setback > 0:
                behind += 1
            else:
                in_front += 1
            if not fighter.deployed:
                break
        place = behind if setback > 0 else in_front
        column = self._middle + (place // 2 if place % 2 else -(place // 2))
        return self._best_near(fighter, column, max(zones.rows - 1 - setback, 0))

    def _setback(self, fighter: Fighter) -> i64:
        """The rows between a fighter and the front. Starting forward pays only with the first move."""
        weights = self.weights
        kept = weights.objective_rear if self.appraiser.errands.any() else 1.0
        if fighter.totem:
            return int(weights.totem_rear * kept)
        if fighter.profile.forward and self._second and not fighter.shoots:
            return -int(weights.forward)
        punch = self.appraiser.of(fighter).punch * float(len(self._lineup))
        return int(weights.rear * kept) if fighter.heals or (fighter.shoots and punch > weights.screen) else 0

    def _best_near(self, fighter: Fighter, column: i64, row: i64) -> Placement:
        """Its own square, one to either side with a better opening shot, or one in shelter."""
        zones = self.bot.state.scenario.zones
        home = self.bot.deploy_near(fighter, column, row)
        self._best = -FAR
        self._offer(fighter, home.x, home.y, 0.0)
        if self._second and fighter.shoots:
            for trial in range(1, _OUTPOSTS):
                away = (trial + 1) // 2
                x, y = zones.square(fighter.side, column + 2 * (away if trial % 2 else -away), row)
                self._offer(fighter, x, y, -self.weights.stray * float(away))
        if self._roomy:
            self._offer_shelter(fighter, home)
        return Placement(fighter, self._x, self._y)

    def _offer_shelter(self, fighter: Fighter, home: Placement) -> None:
        weights = self.weights
        zones = self.bot.state.scenario.zones
        worth = self.appraiser.plain_worth(fighter) * (weights.second_shelter if self._second else 1.0)
        covered = worth * (weights.start_in_cover if fighter.shoots else weights.melee_in_cover)
        hidden = worth * (weights.start_hidden if fighter.shoots else weights.melee_hidden)
        enemy_x, enemy_y = zones.square(1 - fighter.side, zones.columns // 2, zones.rows // 2)
        back_x, back_y = zones.square(fighter.side, zones.columns // 2, 0)
        for feature in self.table.low:
            if (
                covered > 0.0
                and zones.from_home(fighter.side, feature.x, feature.y) < zones.reach + feature.extent
            ):
                x, y = feature.nearest_inside(home.x, home.y, _CLEARANCE)
                if not zones.holds(fighter, x, y):
                    x, y = feature.nearest_inside(back_x, back_y, _CLEARANCE)
                self._offer_round(fighter, home, feature, x, y, covered)
        for feature in self.table.blocking:
            if (
                hidden > 0.0
                and zones.from_home(fighter.side, feature.x, feature.y) < zones.reach + feature.extent
            ):
                x, y = feature.behind(enemy_x, enemy_y, fighter.radius + _CLEARANCE)
                self._offer_round(fighter, home, None, x, y, hidden)

    def _offer_round(
        self, fighter: Fighter, home: Placement, inside: Solid | None, x: float, y: float, worth: float
    ) -> None:
        """A sheltered point or, if a friend has it, one beside it."""
        score = worth - self.weights.stray * distance(x, y, home.x, home.y) / 2.0
        if score <= 0.0 or self._offer(fighter, x, y, score):
            return
        gap = self.table.base + _CLEARANCE
        for dx, dy in ((gap, 0.0), (-gap, 0.0), (0.0, gap), (0.0, -gap)):
            if fighter.side == 1:
                dx, dy = -dx, -dy
            if (inside is None or inside.covers(x + dx, y + dy, 0.0)) and self._offer(
                fighter, x + dx, y + dy, score
            ):
                return

    def _offer(self, fighter: Fighter, x: float, y: float, score: float) -> bool:
        """Says whether the fighter may stand there."""
        appraiser = self.appraiser
        if not (
            self.bot.state.scenario.zones.holds(fighter, x, y) and self.table.vacant(x, y, fighter.radius)
        ):
            return False
        seen = self.table.closest_from(fighter, x, y) if self._second and fighter.shoots else None
        if seen is not None:
            notes = appraiser.of(fighter)
            notes.might = appraiser.might_at(fighter, x, y)
            score += appraiser.value(
                notes, appraiser.of(seen), appraiser.shot_from(fighter, x, y, seen) | BOOSTED
            )
        if fighter.ours.totems and appraiser.might_at(fighter, x, y) > fighter.might:
            score += self.weights.aura
        if score > self._best:
            self._best = score
            self._x = x
            self._y = y
        return True


def _precedence(fighter: Fighter) -> int:
    """Totems and the leader deploy first, in the middle, where they reach the most friends."""
    return 0 if fighter.totem else 1 if fighter.leader else 2
