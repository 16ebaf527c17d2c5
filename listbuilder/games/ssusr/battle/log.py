"""A battle in a player's words, with every die, and the events that draw it."""

from listbuilder.games.ssusr import combat
from listbuilder.games.ssusr.battle.fighter import Fighter, Side
from listbuilder.games.ssusr.battle.player import Clash
from listbuilder.games.ssusr.battle.table import Table
from listbuilder.games.ssusr.combat import Attack
from listbuilder.tabletop.geometry import distance
from listbuilder.tabletop.replay import (
    AID,
    HEADING,
    MELEE,
    MOVE,
    NOTE,
    PLACE,
    REMOVE,
    SHOT,
    STATE,
    Event,
    Piece,
    Replay,
    counted,
)


class Log:
    """Writes one battle into a replay. A name that both sides use is told apart by A and B."""

    def __init__(self, replay: Replay, table: Table) -> None:
        self.replay = replay
        self.table = table
        first, second = table.sides
        self.sides = [side.name for side in table.sides]
        shared = {f.name for f in first.fighters} & {f.name for f in second.fighters}
        self.names = [f"{f.name} ({'AB'[f.side]})" if f.name in shared else f.name for f in table.fighters]
        self.faces: list[int] = []
        self.path: list[tuple[float, float]] = []
        replay.width = replay.height = table.size
        replay.shapes += [feature.shape("Low terrain") for feature in table.low]
        replay.shapes += [feature.shape("Blocking terrain") for feature in table.blocking]
        replay.pieces += [Piece(f.side, f.name, f.profile.emblem, table.radius) for f in table.fighters]
        replay.add(Event(HEADING, "Deployment"))

    def roll_off(self, first: int, second: int) -> None:
        """One roll-off."""
        result = "a tie" if first == second else f"{self.sides[0 if first > second else 1]} deploys first"
        self._note(f"Roll-off: {self.sides[0]} rolls {first} and {self.sides[1]} rolls {second}: {result}.")

    def deployed(self, side: Side) -> None:
        """A whole side takes its places."""
        self._note(f"{self.sides[side.number]} deploys at the {'top' if side.number else 'bottom'} edge.")
        for fighter in side.fighters:
            self.replay.add(Event(PLACE, "", fighter.index, path=((fighter.x, fighter.y),)))

    def activates(self, fighter: Fighter, place: int, most: int, actions: int) -> None:
        """An activation opens, before a stun or Defend lapses."""
        text = f"{self.sides[fighter.side]}, {place} of {most}: {self._name(fighter)} activates"
        hurt = " and ".join(_hurts(fighter))
        if hurt:
            text += f", {hurt}, with {counted(actions, 'action')}"
        self.replay.add(Event(HEADING, text, fighter.index))

    def recovers(self, fighter: Fighter, was_stunned: bool) -> None:
        """A stun or Defend lapses."""
        self._state(fighter, f"{self._name(fighter)} is no longer stunned." if was_stunned else "")

    def idles(self, fighter: Fighter) -> None:
        """An activation goes unused."""
        self._note(f"{self._name(fighter)} {'cannot move or attack' if fighter.totem else 'waits'}.")

    def moved(self, fighter: Fighter, charge: bool) -> None:
        """A fighter has followed `path`."""
        path = self.path
        self.path = []
        length = 0.0
        for leg in range(1, len(path)):
            length += distance(path[leg - 1][0], path[leg - 1][1], path[leg][0], path[leg][1])
        if len(path) > 1:
            text = f'{self._name(fighter)} {"charges" if charge else "moves"} {length:.1f}".'
            self.replay.add(Event(MOVE, text, fighter.index, path=tuple(path)))

    def defends(self, fighter: Fighter) -> None:
        """The Defend action."""
        self._state(fighter, f"{self._name(fighter)} defends.")

    def boosts(self, fighter: Fighter) -> None:
        """The Boost action."""
        self._note(f"{self._name(fighter)} boosts.")

    def heals(self, healer: Fighter, friend: Fighter) -> None:
        """The Heal action."""
        text = f"{self._name(healer)} heals the wound of {self._name(friend)}."
        self.replay.add(Event(AID, text, healer.index, friend.index))
        self._state(friend, "")

    def borrows(self, fighter: Fighter, totem: Fighter) -> None:
        """A Totem lends its Might."""
        text = f"{self._name(fighter)} borrows Might {totem.might} from {self._name(totem)}."
        self.replay.add(Event(AID, text, totem.index, fighter.index))

    def attacks(self, clash: Clash, attack: Attack, score: int) -> None:
        """An attack's dice, from `faces`, and the hits or the margin that they came to."""
        faces = self._rolled()
        facts = [f"Might {clash.might} against {clash.target_might}"]
        if clash.close and clash.attacker.profile.close_dice:
            facts.append("close range")
        if clash.hidden:
            facts.append("partly hidden")
        if clash.target.defending:
            facts.append("defending")
        if attack.opposed:
            ours = _highest(faces[: int(attack.dice)], attack.bonus)
            theirs = _highest(faces[int(attack.dice) :], attack.target_bonus)
            result = f"{'wins' if score > 0 else 'loses'} by {abs(score)}" if score else "a tie"
            dice = f"rolls {ours} against {theirs}: {result}"
        else:
            needs = f"{attack.needs}{'+' if attack.needs < 6 else ''}"
            dice = f"needs {needs}, rolls {_spaced(faces)}: {counted(score, 'hit')}"
        verb = "shoots at" if clash.ranged else "attacks"
        text = f"{self._name(clash.attacker)} {verb} {self._name(clash.target)} ({', '.join(facts)}), {dice}."
        self.replay.add(
            Event(SHOT if clash.ranged else MELEE, text, clash.attacker.index, clash.target.index)
        )

    def harmed(self, fighter: Fighter, harm: int, result: int) -> None:
        """What an attack did to a fighter."""
        again = f"{combat.OUTCOMES[harm]} again, and so " if result != harm else ""
        if result - harm > 1:
            again += "wounded again, and so "
        text = f"{self._name(fighter)} is {again}{combat.OUTCOMES[result]}."
        if result == combat.KILL:
            self.replay.add(Event(REMOVE, text, fighter.index))
        else:
            self._state(fighter, text)

    def tests_morale(self, side: Side, needs: int, holds: bool) -> None:
        """A morale test, from `faces`."""
        faces = self._rolled()
        self._note(
            f"{self.sides[side.number]} has lost {side.lost} Might and needs {needs} for morale, "
            f"rolls {_spaced(faces)} = {sum(faces)}: it {'holds' if holds else 'breaks'}."
        )

    def wiped_out(self, side: Side) -> None:
        """A side cannot fight on."""
        self._note(f"{self.sides[side.number]} has {'only Totems' if side.standing else 'no one'} left.")

    def hands_over(self, attacker: Fighter, target: Fighter, only_kills_continue: bool) -> None:
        """An attack ends the run."""
        why = "did not kill" if only_kills_continue else "on a lower Might did not wound"
        why = "killed the attacker" if attacker.state == combat.DEAD else why
        self._note(f"The attack {why}, so the turn passes to its target, {self._name(target)}.")

    def picks(self, picked: Fighter, count: int, most: int) -> None:
        """A run ends in any other way."""
        why = f"has had {counted(count, 'activation')}" if count == most else "has no one left to activate"
        side = self.sides[1 - picked.side]
        self._note(f"{side} {why}, so the turn passes. It picks {self._name(picked)} to go next.")

    def overrides(self, leader: Fighter, fighter: Fighter) -> None:
        """A leader has someone else activate."""
        order = "goes" if fighter is leader else f"sends {self._name(fighter)}"
        self._note(f"The leader, {self._name(leader)}, is near and {order} instead.")

    def ends(self, winner: int, activations: int) -> None:
        """The result."""
        result = "A draw" if winner < 0 else f"{self.sides[winner]} wins"
        self.replay.add(Event(HEADING, f"{result} after {counted(activations, 'activation')}"))

    def _name(self, fighter: Fighter) -> str:
        return self.names[fighter.index]

    def _note(self, text: str) -> None:
        self.replay.add(Event(NOTE, text))

    def _state(self, fighter: Fighter, text: str) -> None:
        states = _hurts(fighter) + (["defending"] if fighter.defending else [])
        self.replay.add(Event(STATE, text, fighter.index, states=tuple(states)))

    def _rolled(self) -> list[int]:
        faces = self.faces
        self.faces = []
        return faces


def _hurts(fighter: Fighter) -> list[str]:
    return [combat.STATES[hurt] for hurt in (combat.STUNNED, combat.WOUNDED) if fighter.state & hurt]


def _spaced(faces: list[int]) -> str:
    return " ".join([str(face) for face in faces])


def _highest(faces: list[int], bonus: int) -> str:
    best = max(faces)
    working = f"{best} {'+' if bonus > 0 else '-'} {abs(bonus)} = {best + bonus}" if bonus else str(best)
    return f"{_spaced(faces)} (best {working})"
