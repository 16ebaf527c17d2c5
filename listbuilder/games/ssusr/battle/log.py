"""A battle in a player's words, with every die, and the events that draw it."""

from listbuilder.games.ssusr import combat
from listbuilder.games.ssusr.battle.battlefield import Battlefield
from listbuilder.games.ssusr.battle.pieces import Clash, Fighter, Side
from listbuilder.games.ssusr.battle.setup import Warband
from listbuilder.games.ssusr.battle.zones import Zones
from listbuilder.games.ssusr.combat import Attack
from listbuilder.tabletop.log import Log
from listbuilder.tabletop.replay import Piece, Replay, counted
from listbuilder.tabletop.routes import Route


class SsusrLog(Log):
    """This game's wording."""

    def __init__(self, replay: Replay, table: Battlefield) -> None:
        pieces = [Piece(f.side, f.name, f.profile.emblem, table.radius) for f in table.fighters]
        super().__init__(replay, [side.name for side in table.sides], pieces)
        replay.width = table.width
        replay.height = table.depth
        replay.shapes += [feature.shape("gives cover") for feature in table.low]
        replay.shapes += [feature.shape("blocks sight and movement") for feature in table.blocking]

    def archetypes(self, warbands: list[Warband]) -> None:
        """Each side's rules of its own, before anything else."""
        for side, warband in zip(self.sides, warbands, strict=True):
            if warband.archetype:
                self.note(f"{side} has the {warband.archetype}")

    def deploys(self, fighter: Fighter, zones: Zones) -> None:
        """A fighter has taken its place. The first of a side is announced."""
        if len(fighter.ours.standing) == 1:
            bottom = zones.at_bottom(fighter.side)
            corner = "in the bottom left corner" if bottom else "in the top right corner"
            edge = f"at the {'bottom' if bottom else 'top'} edge"
            self.note(f"{self.sides[fighter.side]} deploys {corner if zones.corners else edge}.")
        self.place(fighter.index, (fighter.x, fighter.y))

    def scores(self, side: int, held: str, points: list[int]) -> None:
        """A side scores for what it holds."""
        self.note(f"{self.sides[side]} holds {held}. Its score is {points[side]} to {points[1 - side]}.")

    def activates(self, fighter: Fighter, place: int, most: int, actions: int) -> None:
        """An activation opens, before a stun or Defend lapses."""
        text = f"{self.sides[fighter.side]}, {place} of {most}: {self._name(fighter)} activates"
        hurt = " and ".join(_hurts(fighter))
        if hurt:
            text += f", {hurt}, with {counted(actions, 'action')}"
        self.heading(text, fighter.index)

    def recovers(self, fighter: Fighter, was_stunned: bool) -> None:
        """A stun or Defend lapses."""
        self._state(fighter, f"{self._name(fighter)} is no longer stunned." if was_stunned else "")

    def idles(self, fighter: Fighter) -> None:
        """An activation goes unused."""
        self.note(f"{self._name(fighter)} {'cannot move or attack' if fighter.totem else 'waits'}.")

    def moves(self, fighter: Fighter, route: Route, charge: bool) -> None:
        """A fighter is about to follow a route."""
        text = f'{self._name(fighter)} {"charges" if charge else "moves"} {route.length:.1f}".'
        self.move(fighter.index, [(fighter.x, fighter.y), *route.path()], text)

    def defends(self, fighter: Fighter) -> None:
        """The Defend action."""
        self._state(fighter, f"{self._name(fighter)} defends.")

    def boosts(self, fighter: Fighter) -> None:
        """The Boost action."""
        self.note(f"{self._name(fighter)} boosts.")

    def heals(self, healer: Fighter, friend: Fighter) -> None:
        """The Heal action."""
        text = f"{self._name(healer)} heals the wound of {self._name(friend)}."
        self.aid(healer.index, friend.index, text)
        self._state(friend, "")

    def borrows(self, fighter: Fighter, totem: Fighter) -> None:
        """A Totem lends its Might."""
        text = f"{self._name(fighter)} borrows Might {totem.might} from {self._name(totem)}."
        self.aid(totem.index, fighter.index, text)

    def attacks(self, clash: Clash, attack: Attack, faces: list[int], answer: list[int], score: int) -> None:
        """An attack's dice, any that the target rolled in `answer`, and the hits or the margin."""
        facts = [f"Might {clash.might} against {clash.target_might}"]
        if clash.close and clash.attacker.profile.close_dice:
            facts.append("close range")
        if clash.hidden:
            facts.append("partly hidden")
        if clash.target.defending:
            facts.append("defending")
        target = clash.target.profile
        if modifier := target.shots_at if clash.ranged else target.melee_at:
            facts.append(f"{modifier:+} against this target")
        if attack.opposed:
            ours = _highest(faces, attack.bonus)
            theirs = _highest(answer, attack.target_bonus)
            result = f"{'wins' if score > 0 else 'loses'} by {abs(score)}" if score else "a tie"
            dice = f"rolls {ours} against {theirs}: {result}"
        else:
            needs = f"{attack.needs}{'+' if attack.needs < 6 else ''}"
            dice = f"needs {needs}, rolls {_spaced(faces)}: {counted(score, 'hit')}"
        verb = "shoots at" if clash.ranged else "attacks"
        text = f"{self._name(clash.attacker)} {verb} {self._name(clash.target)} ({', '.join(facts)}), {dice}."
        self.attack(clash.attacker.index, clash.target.index, clash.ranged, text)

    def harmed(self, fighter: Fighter, harm: int, result: int) -> None:
        """What an attack did to a fighter."""
        again = f"{combat.OUTCOMES[harm]} again, and so " if result != harm else ""
        if result - harm > 1:
            again += "wounded again, and so "
        text = f"{self._name(fighter)} is {again}{combat.OUTCOMES[result]}."
        if result == combat.KILL:
            self.remove(fighter.index, text)
        else:
            self._state(fighter, text)

    def tests_morale(self, side: Side, needs: int, faces: list[int], holds: bool) -> None:
        """A morale test."""
        bonus = f" (counting its {int(side.morale_bonus):+})" if side.morale_bonus else ""
        self.note(
            f"{self.sides[side.number]} has lost {side.lost} Might and needs {needs} for morale{bonus}, "
            f"rolls {_spaced(faces)} = {sum(faces)}: it {'holds' if holds else 'breaks'}."
        )

    def wiped_out(self, side: Side) -> None:
        """A side cannot fight on."""
        self.note(f"{self.sides[side.number]} has {'only Totems' if side.standing else 'no one'} left.")

    def hands_over(self, attacker: Fighter, target: Fighter, only_kills_continue: bool) -> None:
        """An attack ends the run."""
        why = "did not kill" if only_kills_continue else "on a lower Might did not wound"
        why = "killed the attacker" if attacker.state == combat.DEAD else why
        self.note(f"The attack {why}, so the turn passes to its target, {self._name(target)}.")

    def picks(self, picked: Fighter, count: int, most: int) -> None:
        """A run ends in any other way."""
        why = f"has had {counted(count, 'activation')}" if count == most else "has no one left to activate"
        side = self.sides[1 - picked.side]
        self.note(f"{side} {why}, so the turn passes. It picks {self._name(picked)} to go next.")

    def overrides(self, leader: Fighter, fighter: Fighter) -> None:
        """A leader has someone else activate."""
        order = "goes" if fighter is leader else f"sends {self._name(fighter)}"
        self.note(f"The leader, {self._name(leader)}, is near and {order} instead.")

    def _name(self, fighter: Fighter) -> str:
        return self.names[fighter.index]

    def _state(self, fighter: Fighter, text: str) -> None:
        states = _hurts(fighter) + (["defending"] if fighter.defending else [])
        self.show(fighter.index, states, text)


def _hurts(fighter: Fighter) -> list[str]:
    return [combat.STATES[hurt] for hurt in (combat.STUNNED, combat.WOUNDED) if fighter.state & hurt]


def _spaced(faces: list[int]) -> str:
    return " ".join([str(face) for face in faces])


def _highest(faces: list[int], bonus: int) -> str:
    best = max(faces)
    working = f"{best} {'+' if bonus > 0 else '-'} {abs(bonus)} = {best + bonus}" if bonus else str(best)
    return f"{_spaced(faces)} (best {working})"
