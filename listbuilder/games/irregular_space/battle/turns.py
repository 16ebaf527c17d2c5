"""A whole battle: terrain, deployment, turns in either order, and who wins."""

from dataclasses import dataclass
from typing import Final

from listbuilder.games.irregular_space.battle.bots import AIM, JAM, SHOOT, TREAT, Bot, Random, Rush
from listbuilder.games.irregular_space.battle.log import SpaceLog
from listbuilder.games.irregular_space.battle.referee import Referee
from listbuilder.games.irregular_space.battle.table import Fighter, Table
from listbuilder.games.irregular_space.battle.tactician import Tactician
from listbuilder.games.irregular_space.battle.worth import Worth
from listbuilder.games.irregular_space.combat import D20, Laws, Profile
from listbuilder.tabletop import battle as shape
from listbuilder.tabletop.battle import DRAW, Outcome
from listbuilder.tabletop.dice import Dice
from listbuilder.tabletop.replay import Replay
from listbuilder.tabletop.roll_off import roll_off
from listbuilder.tabletop.terrain import Feature, FeatureType, scatter

_SMALLEST_PIECE: Final = 1.5
_LARGEST_PIECE: Final = 3.0
_LANE: Final = 2.0
_FILE_WIDTH: Final = 2.0
_UNDECIDED: Final = -2


@dataclass(frozen=True)
class SpaceMatchup:
    """Two forces with their rules, bots and pairs of terrain pieces."""

    laws: Laws
    forces: tuple[str, str]
    first: tuple[Profile, ...]
    second: tuple[Profile, ...]
    bots: tuple[str, str]
    blocking: int
    cover: int

    @property
    def names(self) -> tuple[tuple[str, ...], tuple[str, ...]]:
        """The miniatures of each side."""
        return tuple([one.name for one in self.first]), tuple([one.name for one in self.second])

    def prepare(self) -> "Battle":
        """Get ready for a batch of battles."""
        return Battle(self)


class Battle(shape.Battle):
    """Fights one matchup again and again on the same table."""

    def __init__(self, matchup: SpaceMatchup) -> None:
        self.matchup = matchup
        self.laws = matchup.laws
        self.table = Table(matchup.laws, matchup.first, matchup.second)
        self.referee = Referee(self.table)
        fighters = self.table.fighters
        worths = [Worth(self.laws, fighter, fighters) for fighter in fighters]
        self.bots = [_bot(name, self.table, worths) for name in matchup.bots]
        self.forces = [[fighter for fighter in fighters if fighter.side == side] for side in range(2)]
        self.points = [sum([fighter.profile.points for fighter in force]) for force in self.forces]
        self.quickest_first = [sorted(force, key=_slowness) for force in self.forces]

    def fight(self, dice: Dice, replay: Replay | None) -> Outcome:
        """Fight one whole battle. The outcome depends on the dice alone, recorded or not."""
        table = self.table
        table.reset(dice, self._terrain(dice))
        self._deploy(0)
        self._deploy(1)
        log = self.referee.log = None if replay is None else SpaceLog(replay, table, self.matchup.forces)
        side_a = roll_off(dice, log, "is side A", D20)
        winner = _UNDECIDED
        while winner == _UNDECIDED:
            self.play_turn(side_a)
            side_a = 1 - side_a
            winner = self.winner()
        if log is not None:
            log.result(winner, table.turn, "turn")
        kills = [fighter.kills for fighter in table.fighters]
        return Outcome(winner, table.turn, kills, [fighter.alive for fighter in table.fighters])

    def play_turn(self, side_a: int) -> None:
        """One turn, in the order that the rules choose."""
        self.table.turn += 1
        for fighter in self.table.fighters:
            fighter.acted = False
        if self.laws.by_initiative:
            self._announce(side_a, "first in ties")
            for fighter in self._initiative_order(side_a):
                self._move(fighter)
                self._shoot(fighter)
        else:
            self._move_side(side_a)
            self._shoot_side(1 - side_a)
            self._shoot_side(side_a)
            self._move_side(1 - side_a)

    def winner(self) -> int:
        """At the end of a turn: the side that has won, DRAW, or neither yet."""
        laws, log = self.laws, self.referee.log
        lost = [self.points[side] - self._standing(side, False) for side in range(2)]
        broken = [100 * lost[side] >= laws.break_percent * self.points[side] for side in range(2)]
        if broken[0] or broken[1]:
            for side in range(2):
                if log is not None and broken[side]:
                    log.note(f"{log.sides[side]} broken: {lost[side]} of {self.points[side]} points lost.")
            return _higher(lost[1] * self.points[0], lost[0] * self.points[1])
        if self.table.turn < laws.turns:
            return _UNDECIDED
        first, second = self._standing(0, True), self._standing(1, True)
        if log is not None:
            log.note(
                f"Points left, doubled near the centre: {log.sides[0]} {first}, {log.sides[1]} {second}."
            )
        return _higher(first, second)

    def _initiative_order(self, side_a: int) -> list[Fighter]:
        """Those on the table, from the highest Initiative down. In a tie the sides alternate, A first."""
        a = [fighter for fighter in self.quickest_first[side_a] if fighter.alive]
        b = [fighter for fighter in self.quickest_first[1 - side_a] if fighter.alive]
        order: list[Fighter] = []
        while len(a) > 0 and len(b) > 0:
            lead = a[0].profile.initiative - b[0].profile.initiative
            if lead >= 0:
                order.append(a.pop(0))
            if lead <= 0:
                order.append(b.pop(0))
        return order + a + b

    def _standing(self, side: int, doubling: bool) -> int:
        points = 0
        for fighter in self.table.sides[side]:
            central = (
                doubling and self.table.from_centre(fighter.x, fighter.y) - fighter.radius <= self.laws.centre
            )
            points += 2 * fighter.profile.points if central else fighter.profile.points
        return points

    def _move_side(self, side: int) -> None:
        self._announce(side, "moving")
        for fighter in self.forces[side]:
            self._move(fighter)

    def _shoot_side(self, side: int) -> None:
        self._announce(side, "shooting")
        for fighter in self.forces[side]:
            self._shoot(fighter)

    def _move(self, fighter: Fighter) -> None:
        if not fighter.alive or len(self.table.enemies(fighter)) == 0:
            return
        if fighter.shaken:
            self.referee.rally(fighter)
        if not fighter.shaken:
            bot = self.bots[fighter.side]
            bot.choose_move(fighter)
            self.referee.move(fighter, bot.x, bot.y)
            self.referee.fight(fighter, bot.target)

    def _shoot(self, fighter: Fighter) -> None:
        if fighter.acted:
            return
        referee = self.referee
        if fighter.is_ready() and len(self.table.enemies(fighter)) > 0:
            bot = self.bots[fighter.side]
            bot.choose_deed(fighter)
            target = bot.target
            if bot.deed == AIM:
                referee.aim(fighter)
            elif target is not None and bot.deed == SHOOT:
                referee.shoot(fighter, target)
            elif target is not None and bot.deed == TREAT:
                referee.treat(fighter, target)
            elif target is not None and bot.deed == JAM:
                referee.jam(fighter, target)
        referee.end_shooting(fighter)

    def _announce(self, side: int, doing: str) -> None:
        log = self.referee.log
        if log is not None:
            log.heading(f"Turn {self.table.turn}: {log.sides[side]} {doing}")

    def _terrain(self, dice: Dice) -> list[Feature]:
        """Terrain for the ground between the deployment zones."""
        size, deploy, matchup = self.laws.table, self.laws.deploy, self.matchup
        features = scatter(
            dice.terrain,
            size,
            size - 2.0 * deploy,
            [FeatureType.ROCK] * matchup.blocking + [FeatureType.WOODS] * matchup.cover,
            _SMALLEST_PIECE,
            _LARGEST_PIECE,
            _LANE,
        )
        for feature in features:
            feature.y += deploy
        return features

    def _deploy(self, side: int) -> None:
        """Line a force up along the front of its zone, in a random order that keeps squads together."""
        table, size, deploy = self.table, self.laws.table, self.laws.deploy
        waiting = self.forces[side].copy()
        line: list[Fighter] = []
        while len(waiting) > 0:
            fighter = waiting.pop(table.dice.bots.below(len(waiting)))
            line.append(fighter)
            for mate in fighter.mates:
                waiting.remove(mate)
                line.append(mate)
        files = min(len(line), int(size / _FILE_WIDTH))
        ranks = (len(line) + files - 1) // files
        for place, fighter in enumerate(line):
            x = size / 2.0 + (place % files - (files - 1) / 2.0) * _FILE_WIDTH
            y = max(
                deploy - fighter.radius - (place // files) * min(_FILE_WIDTH, deploy / ranks), fighter.radius
            )
            table.put(fighter, size - x if side == 0 else x, size - y if side == 0 else y)


def _bot(name: str, table: Table, worths: list[Worth]) -> Bot:
    if name == "tactician":
        return Tactician(table, worths)
    return Rush(table) if name == "rush" else Random(table)


def _slowness(fighter: Fighter) -> int:
    return -fighter.profile.initiative


def _higher(first: int, second: int) -> int:
    return 0 if first > second else 1 if second > first else DRAW
