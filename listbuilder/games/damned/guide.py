"""The Damned for a person at the screen: the tiles that a unit can reach, and each attack's odds."""

from types import MappingProxyType

from listbuilder.core.content import tile_name
from listbuilder.core.guide import Choice, Decision, Guide, Prompt, View, Walk, Way
from listbuilder.core.words import counted, listed
from listbuilder.games.damned.battle.pieces import Unit
from listbuilder.games.damned.battle.players import Action
from listbuilder.games.damned.battle.state import Stage
from listbuilder.games.damned.battle.tiles import Tile, distance
from listbuilder.games.damned.battle.turns import DamnedBattle
from listbuilder.games.damned.odds import Attack
from listbuilder.tabletop.questions import Answer, PickOption, PickPiece, Place, Point


class DamnedGuide(Guide):
    """A blow is offered from the tile with the best odds. Any other can be had by a choice of its own."""

    tokens = MappingProxyType(
        {
            "reloading": ("reload", "#bfe0ff"),
            "stunned": ("lightning-bolt", "#f2c21b"),
            "fleeing": ("run-fast", "#d41f14"),
        }
    )

    def __init__(self, battle: DamnedBattle) -> None:
        super().__init__([unit.recruit.name for unit in battle.table.units], tiled=True)
        self.state = battle.state
        self.table = battle.table

    def deploying(self) -> bool:
        return self.state.stage in (Stage.DEPLOY, Stage.REINFORCE)

    def phase(self) -> str:
        if self.state.stage in (Stage.POSTS, Stage.DEPLOY, Stage.ROLL_OFF):
            return "setting up"
        return f"turn {self.state.turn} of {self.state.scenario.turns}"

    def standing(self, side: int) -> str:
        ours = self.table.sides[side]
        to_come = sum(unit.waiting for unit in ours.units)
        facts = [f"{to_come} to come"] if to_come else []
        if ours.horde and self.state.scenario.score:
            facts.append(f"score {self.state.scenario.score}")
        return ", ".join(facts + ([f"{ours.supplies} supplies"] if ours.supplies else []))

    def idle(self, question: Decision) -> tuple[Answer, ...]:
        if self.state.stage is not Stage.ACTIVATE:
            return ()
        if isinstance(question, PickPiece):
            return question.pieces[:1] if question.piece < 0 else ()
        if isinstance(question, PickOption):
            return (Action.WAIT.value,) if Action.WAIT in question.options else ()
        return question.places[:1] if self.table.units[question.piece].fleeing else ()

    def prompt(self, question: Decision) -> Prompt:
        units = self.table.units
        if isinstance(question, PickPiece) and question.piece < 0:
            choices = tuple(self.pick(piece, self._prospects(units[piece])) for piece in question.pieces)
            return Prompt(question.why, "Click one of your ringed units. Each acts once a turn.", choices)
        if isinstance(question, PickOption) and Action.WAIT in question.options:
            return self._orders(units[question.piece], question.options)
        return super().prompt(question)

    def why_not(self, question: Decision, piece: int) -> str:
        other, name = self.table.units[piece], self.names[piece]
        if question.piece < 0 and other.side != question.side:
            return f"{name} is an enemy. First choose one of your own units."
        if other.side == question.side:
            return f"{name} cannot be chosen now." if other.ready else f"{name} has acted in this turn."
        me = self.table.units[question.piece]
        return f"{self._why_no_shot(me, other)} It cannot get next to {name} with its move."

    def _why_no_shot(self, me: Unit, other: Unit) -> str:
        name, apart = self.names[me.index], distance(me.tile, other.tile)
        if not self.state.has_ammunition(me):
            return f"{name} has {'no shots left' if me.profile.range else 'no gun'}."
        if me.loaded_on > self.state.turn:
            return f"{name} is reloading."
        if me.tile.next_to_enemy(me.side):
            return f"{name} cannot shoot with an enemy next to it."
        if apart > me.profile.range:
            return f"{name} shoots {counted(me.profile.range, 'tile')}, and that is {apart}."
        return f"{name} cannot see that far, or past what lies between."

    def _orders(self, me: Unit, allowed: tuple[str, ...]) -> Prompt:
        choices = [self._move(me)] if Action.MOVE in allowed else []
        for enemy in self.table.enemy(me.side).on_map:
            if self.state.can_shoot(me, enemy):
                choices.append(self._attack(me, enemy, me.tile, True))
            if places := self.state.striking_places(me, enemy):
                best = max(places, key=lambda tile: self._merit(me, enemy, tile))
                choices.append(self._attack(me, enemy, best, False))
        choices.sort(key=lambda choice: -choice.odds[-1][1] if choice.odds else -2)
        if Action.STRIKE in allowed:
            choices.append(Choice("Strike from a tile that I choose…", (Action.STRIKE.value,), "sword"))
        if Action.BUILD in allowed:
            choices.append(Choice("Build or clear…", (Action.BUILD.value,), "hammer"))
        choices.append(Choice("Wait", (Action.WAIT.value,), "check"))
        ways = ["a lit tile to move"] if Action.MOVE in allowed else []
        ways += ["a ringed enemy to attack"] if any(choice.piece >= 0 for choice in choices) else []
        words = f"Click {listed(ways, 'or')}." if ways else ""
        return Prompt(f"{self.names[me.index]}: what does it do?", words, tuple(choices))

    def _odds(self, me: Unit, enemy: Unit, tile: Tile, ranged: bool) -> Attack:
        chart = self.state.rules.accuracy
        return Attack(chart, me.profile, tile.ground, enemy.profile, enemy.tile.ground, ranged, me.shaken)

    def _merit(self, me: Unit, enemy: Unit, tile: Tile) -> tuple[int, int]:
        return sum(self._odds(me, enemy, tile, False).damages()), -distance(me.tile, tile)

    def _attack(self, me: Unit, enemy: Unit, tile: Tile, ranged: bool) -> Choice:
        attack, name = self._odds(me, enemy, tile, ranged), self.names[enemy.index]
        totals = attack.totals(enemy.hp)
        killed, unhurt = float(totals.get(enemy.hp, 0)), float(totals.get(0, 0))
        odds = (("damaged", round(1 - unhurt - killed, 9)), ("destroyed", killed))
        faces = attack.faces() or "no roll can hurt it"
        detail = f"{counted(attack.rolls, 'die', 'dice')}: {faces}. It has {enemy.hp} HP."
        if ranged:
            answers = (Action.SHOOT.value, enemy.index)
            return Choice(f"Shoot at {name}", answers, "crosshairs", enemy.index, detail, odds)
        label = f"Strike {name}" + ("" if tile is me.tile else f" from {tile_name(tile.x, tile.y)}")
        order = (Action.STRIKE.value, enemy.index, _place(tile))
        return Choice(label, order, "sword-cross", enemy.index, detail, odds, path=self._path(me, tile))

    def _move(self, me: Unit) -> Choice:
        stops = {_middle(tile): tile for tile in self.table.stops(me)[1:]}

        def to(point: Point) -> Way | str:
            column, row = self.place_at(point).path[0]
            tile = stops.get(self.drawn((column, row)))
            if tile is None:
                return f"That tile is taken, or beyond the move of {self.names[me.index]}."
            return Way((Action.MOVE.value, _place(tile)), self._path(me, tile))

        walk = Walk(me.index, to, lambda point: self._view(me, point), spots=tuple(stops))
        return Choice(
            f"Move up to {counted(me.profile.move, 'tile')}", (Action.MOVE.value,), "run", walk=walk
        )

    def _path(self, me: Unit, end: Tile) -> tuple[Point, ...]:
        return () if end is me.tile else tuple(map(_middle, self.table.path(me, end)))

    def _view(self, me: Unit, at: Point) -> View:
        tile, enemies = self.table.at(int(at[0]), int(at[1])), self.table.enemy(me.side).on_map
        targets = [e for e in enemies if me.profile.range and self.table.in_line_of_fire(me, tile, e)]
        notes = [f"It has {counted(len(targets), 'enemy', 'enemies')} in range and sight."] if targets else []
        if tile.ground.cover:
            notes.append(f"Attacks on it are at {tile.ground.cover:+}.")
        if enemies:
            apart = min(distance(tile, enemy.tile) for enemy in enemies)
            notes.append(f"The nearest enemy is {counted(apart, 'tile')} away.")
        clear = tuple(enemy.index for enemy in targets if not enemy.tile.ground.cover)
        return View(clear, tuple(e.index for e in targets if e.index not in clear), tuple(notes))

    def _prospects(self, unit: Unit) -> str:
        if unit.fleeing or unit.stunned:
            return "It must flee." if unit.fleeing else "It is stunned, and loses this turn."
        enemies = self.table.enemy(unit.side).on_map
        can = ["shoot"] if any(self.state.can_shoot(unit, enemy) for enemy in enemies) else []
        near = (enemy for enemy in enemies if distance(unit.tile, enemy.tile) <= unit.profile.move + 1)
        can += ["strike"] if any(self.state.striking_places(unit, enemy) for enemy in near) else []
        where = f"On {tile_name(unit.tile.x, unit.tile.y)}, {unit.hp} HP."
        return f"{where} Can {listed(can, 'or')}." if can else where


def _place(tile: Tile) -> Place:
    return Place(((float(tile.x), float(tile.y)),))


def _middle(tile: Tile) -> Point:
    return float(tile.x) + 0.5, float(tile.y) + 0.5
