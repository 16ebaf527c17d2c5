"""The scenarios that have markers on the table: shrines or a hill to hold, and a relic to carry off."""

from mypy_extensions import i64

from listbuilder.games.ssusr.battle.battlefield import Battlefield
from listbuilder.games.ssusr.battle.log import SsusrLog
from listbuilder.games.ssusr.battle.pieces import Fighter, Side
from listbuilder.games.ssusr.battle.scenario import Hunt, Scenario
from listbuilder.games.ssusr.battle.setup import TITLES, BattleRules
from listbuilder.tabletop.battle import UNDECIDED
from listbuilder.tabletop.geometry import TOLERANCE, distance
from listbuilder.tabletop.questions import IllegalAnswer, Point
from listbuilder.tabletop.solid import Solid, apart_squared


class Holding(Scenario):
    """A side scores for each site that it holds as the turn passes to it. Copies share the list of sites."""

    def __init__(self, rules: BattleRules, table: Battlefield, title: str, reach: float, goal: int) -> None:
        super().__init__(rules, table, title)
        self.reach = reach
        self.goal: i64 = goal
        self.sites: list[Solid] = []
        self.points = [0, 0]

    def begin(self, log: SsusrLog | None) -> None:
        self.points = [0, 0]
        self.sites = []
        x, y = self.table.middle()
        self._add(x, y, "", log)

    def copy_from(self, other: Scenario) -> None:
        assert isinstance(other, Holding)
        self.sites = other.sites
        self.points = other.points.copy()
        self.zones.swapped = other.zones.swapped

    def strength(self, fighter: Fighter) -> i64:
        """What a fighter counts for at a site."""
        return 0 if fighter.totem else fighter.might

    def presence(self, site: Solid, side: Side) -> i64:
        """The strength that a side has at a site."""
        total: i64 = 0
        for fighter in side.standing:
            if is_at(fighter, site):
                total += self.strength(fighter)
        return total

    def held_by(self, side: i64) -> i64:
        """At how many sites a side is the stronger."""
        sides = self.table.sides
        held: i64 = 0
        for site in self.sites:
            if self.presence(site, sides[side]) > self.presence(site, sides[1 - side]):
                held += 1
        return held

    def run_opens(self, side: i64, log: SsusrLog | None) -> None:
        held = self.held_by(side)
        self.points[side] += held
        if held > 0 and log is not None:
            log.scores(side, self._what(held), self.points)

    def achieved(self) -> i64:
        return 0 if self.points[0] >= self.goal else 1 if self.points[1] >= self.goal else UNDECIDED

    def feat(self) -> str:
        return f"has reached {self.goal} points"

    def _what(self, held: int) -> str:
        return "the hill"

    def _marker(self) -> tuple[str, str]:
        return "Hill", "flag-variant"

    def _add(self, x: float, y: float, text: str, log: SsusrLog | None) -> None:
        self.sites = [*self.sites, Solid(x, y, self.reach)]
        if log is not None:
            name, emblem = self._marker()
            log.place(log.marker(name, emblem, self.reach), (x, y), text)


class Shrines(Holding):
    """One stands in the middle, and the players place the rest. Heads count here, not Might."""

    def __init__(self, rules: BattleRules, table: Battlefield, title: str) -> None:
        numbers = rules.objectives
        super().__init__(rules, table, title, numbers.shrine_reach, numbers.shrine_points)
        self._count = numbers.shrines
        self._gap = numbers.shrine_gap

    def begin(self, log: SsusrLog | None) -> None:
        super().begin(log)
        self.zones.swapped = False

    def strength(self, fighter: Fighter) -> i64:
        return 0 if fighter.totem else 1

    def wants_another(self) -> bool:
        """Whether a shrine is still to be placed. On a cramped table there may be room for fewer."""
        return len(self.sites) < self._count and len(self.places(1)) > 0

    def allows(self, x: float, y: float) -> bool:
        """Whether a shrine may stand here: on free ground between the zones, and not too near another."""
        reach = self.zones.reach
        if not reach <= y <= self.table.depth - reach:
            return False
        for site in self.sites:
            if distance(x, y, site.x, site.y) <= self._gap:
                return False
        return self.table.vacant(x, y, self.table.radius)

    def places(self, most: i64) -> list[Point]:
        """Up to so many points of an inch grid where a shrine may stand."""
        found: list[Point] = []
        for column in range(1, int(self.table.width)):
            for row in range(int(self.zones.reach), int(self.table.depth - self.zones.reach) + 1):
                if self.allows(float(column), float(row)):
                    found.append((float(column), float(row)))
                    if len(found) == most:
                        return found
        return found

    def place(self, side: i64, x: float, y: float, log: SsusrLog | None) -> None:
        """A side places a shrine."""
        if not self.allows(x, y):
            raise IllegalAnswer(
                f'a shrine stands on free ground between the two zones, over {self._gap:g}" from another'
            )
        self._add(x, y, "" if log is None else f"{log.sides[side]} places a shrine.", log)

    def _what(self, held: int) -> str:
        return "a shrine" if held == 1 else f"{held} shrines"

    def _marker(self) -> tuple[str, str]:
        return "Shrine", "fa-torii-gate"


class Relic(Scenario):
    """It lies `at` one place until a `bearer` takes it, who is slowed by it."""

    def __init__(self, rules: BattleRules, table: Battlefield, title: str) -> None:
        super().__init__(rules, table, title)
        self.at = Solid(0.0, 0.0, rules.objectives.relic_reach)
        self.home = rules.objectives.relic_home
        self.bearer: Fighter | None = None
        self._pace = rules.objectives.relic_pace

    def begin(self, log: SsusrLog | None) -> None:
        self.bearer = None
        self.at.x, self.at.y = self.table.middle()
        if log is not None:
            log.place(log.marker("Relic", "ra-gem-pendant", self.at.radius), (self.at.x, self.at.y))

    def copy_from(self, other: Scenario) -> None:
        assert isinstance(other, Relic)
        self.at.x = other.at.x
        self.at.y = other.at.y
        self.bearer = None if other.bearer is None else self.table.fighters[other.bearer.index]

    def may_take(self, fighter: Fighter) -> bool:
        """Whether a fighter would take the relic if it activated now."""
        if self.bearer is not None or fighter.totem or not is_at(fighter, self.at):
            return False
        for enemy in fighter.theirs.standing:  # noqa: SIM110 - a generator would cost more than the search.
            if not enemy.totem and is_at(enemy, self.at):
                return False
        return True

    def to_go(self, bearer: Fighter) -> float:
        """How far a bearer is from winning."""
        return self.zones.from_home(bearer.side, bearer.x, bearer.y) - bearer.radius - self.home

    def activates(self, fighter: Fighter, log: SsusrLog | None) -> None:
        if self.may_take(fighter):
            self.bearer = fighter
            self.table.slow(fighter, self._pace)
            if log is not None:
                log.note(f"{log.names[fighter.index]} takes the relic.")
            self.moved(fighter, log)

    def moved(self, fighter: Fighter, log: SsusrLog | None) -> None:
        if fighter is self.bearer:
            if log is not None:
                log.move(len(self.table.fighters), [(self.at.x, self.at.y), (fighter.x, fighter.y)], "")
            self.at.x = fighter.x
            self.at.y = fighter.y

    def wounded(self, fighter: Fighter, log: SsusrLog | None) -> None:
        if fighter is self.bearer:
            self.bearer = None
            self.table.slow(fighter, 1.0)
            if log is not None:
                log.note(f"{log.names[fighter.index]} drops the relic.")

    def achieved(self) -> i64:
        bearer = self.bearer
        return bearer.side if bearer is not None and self.to_go(bearer) <= TOLERANCE else UNDECIDED

    def feat(self) -> str:
        return "has carried off the relic"


def is_at(fighter: Fighter, site: Solid) -> bool:
    """Whether any of a fighter's base is within a site's reach."""
    reach = site.radius + fighter.radius + TOLERANCE
    return apart_squared(site, fighter.x, fighter.y) <= reach * reach


def scenario_of(name: str, rules: BattleRules, table: Battlefield) -> Scenario:
    """The scenario of this name."""
    title = TITLES[name]
    if name == "shrines":
        return Shrines(rules, table, title)
    if name == "hill":
        return Holding(rules, table, title, rules.objectives.hill_reach, rules.objectives.hill_points)
    if name == "relic":
        return Relic(rules, table, title)
    return Hunt(rules, table, title) if name == "hunt" else Scenario(rules, table, title, name == "corners")
