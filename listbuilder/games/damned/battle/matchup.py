"""Two lists on one map, and the turns of a battle between them."""

from dataclasses import dataclass
from typing import Any, Final

from mypy_extensions import i64

from listbuilder.games.damned.battle.board import Board
from listbuilder.games.damned.battle.bots import random_order, rush_order
from listbuilder.games.damned.battle.engine import Battle
from listbuilder.games.damned.battle.log import DamnedLog
from listbuilder.games.damned.battle.state import Army, BattleRules, Side
from listbuilder.games.damned.battle.tactician import Tactician
from listbuilder.games.damned.combat import Ground
from listbuilder.tabletop.battle import DRAW, Outcome
from listbuilder.tabletop.dice import Dice
from listbuilder.tabletop.replay import Piece, Replay, Shape
from listbuilder.tabletop.roll_off import roll_off

_RADIUS: Final = 0.36


@dataclass(frozen=True)
class DamnedMatchup:
    """Everything that a worker needs."""

    rules: BattleRules
    columns: int
    grounds: tuple[Ground, ...]
    scenery: tuple[Shape, ...]
    a: Army
    b: Army

    @property
    def names(self) -> tuple[tuple[str, ...], tuple[str, ...]]:
        """The miniatures of each side."""
        return tuple([unit.name for unit in self.a.units]), tuple([unit.name for unit in self.b.units])

    def prepare(self) -> Any:
        """Lay out the map."""
        return Field(self)


class Field:
    """A matchup's map, which keeps its sight lines and paths from battle to battle."""

    def __init__(self, matchup: DamnedMatchup) -> None:
        self.matchup = matchup
        self.board = Board(matchup.columns, matchup.grounds)
        self.tactician = Tactician(matchup.rules.accuracy)

    def start(self, dice: Dice, replay: Replay | None) -> Battle:
        """A battle with both sides set up."""
        matchup = self.matchup
        log: DamnedLog | None = None
        if replay is not None:
            replay.width = float(self.board.columns)
            replay.height = float(self.board.rows)
            replay.tiled = True
            replay.shapes.extend(matchup.scenery)
            armies = [matchup.a, matchup.b]
            pieces = [
                Piece(i, u.name, u.emblem, _RADIUS) for i, army in enumerate(armies) for u in army.units
            ]
            log = DamnedLog(replay, [army.name for army in armies], pieces)
        battle = Battle(matchup.rules, self.board, (matchup.a, matchup.b), dice, log)
        battle.set_up()
        return battle

    def fight(self, dice: Dice, replay: Replay | None) -> Outcome:
        """Fight one whole battle."""
        battle = self.start(dice, replay)
        winner = self._turns(battle, roll_off(dice, battle.log, "goes first"))
        if battle.log is not None:
            battle.log.result(winner, battle.turn, "turn")
        units = battle.sides[0].units + battle.sides[1].units
        kills: list[int] = [unit.kills for unit in units]
        return Outcome(winner, battle.turn, kills, [unit.on_map or unit.waiting for unit in units])

    def _turns(self, battle: Battle, first: i64) -> i64:
        while True:
            for side in [battle.sides[first], battle.enemy(first)]:
                loser = self.take_turn(battle, side)
                if loser is not None:
                    winner = battle.enemy(loser.index)
                    if battle.log is not None:
                        battle.log.beaten(loser)
                    return winner.index
            if battle.turn >= battle.rules.turns:
                return _on_points(battle)
            battle.turn += 1

    def take_turn(self, battle: Battle, side: Side) -> Side | None:
        """One side's half of a turn. Returns the side that is beaten, as soon as one is."""
        if battle.log is not None:
            battle.log.heading(f"Turn {battle.turn}: {side.army.name}")
        enemy = battle.enemy(side.index)
        clever = side.army.bot == "tactician"
        rushing = side.army.bot == "rush"
        battle.begin(side)
        self.tactician.begin(battle, side)
        for unit in side.units:
            if not unit.on_map:
                continue
            if battle.compelled(unit):
                if battle.beaten(side):
                    return side
                continue
            if clever:
                battle.obey(unit, self.tactician.order(battle, unit))
            else:
                battle.obey(unit, rush_order(battle, unit) if rushing else random_order(battle, unit))
            if battle.beaten(enemy):
                return enemy
        return None


def _on_points(battle: Battle) -> i64:
    lead = battle.sides[0].lead_over(battle.sides[1])
    winner: i64 = DRAW if lead == 0 else 0 if lead > 0 else 1
    if battle.log is not None:
        battle.log.out_of_turns(battle.sides)
    return winner
