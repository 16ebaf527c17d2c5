"""A battle in a player's words, with every die, and the events that draw it."""

from typing import Final

from listbuilder.games.irregular_space import combat
from listbuilder.games.irregular_space.battle.battlefield import Battlefield
from listbuilder.games.irregular_space.battle.pieces import Fighter
from listbuilder.games.irregular_space.combat import (
    CONDITIONS,
    FACINGS,
    RANGES,
    RESULTS,
    SPEEDS,
    STILL,
    Combat,
)
from listbuilder.tabletop.geometry import TOLERANCE
from listbuilder.tabletop.log import Log
from listbuilder.tabletop.questions import Point
from listbuilder.tabletop.replay import Piece, Replay, Shape, counted
from listbuilder.tabletop.routes import Route

_OBJECTIVE: Final = "#d9c58b"


class SpaceLog(Log):
    """This game's wording."""

    def __init__(self, replay: Replay, table: Battlefield, rules: Combat) -> None:
        pieces = [Piece(f.side, f.profile.name, f.profile.emblem, f.radius) for f in table.fighters]
        super().__init__(replay, [side.name for side in table.sides], pieces)
        self.table = table
        self.rules = rules
        replay.width = table.width
        replay.height = table.depth
        replay.shapes += [piece.shape("cover for those in it") for piece in table.cover]
        replay.shapes += [piece.shape("blocks sight and movement") for piece in table.blocking]

    def circle(self, x: float, y: float, radius: float, label: str) -> None:
        """Mark out a round objective, under the terrain."""
        across = 2.0 * radius
        self.replay.shapes.insert(
            0, Shape(x - radius, y - radius, across, across, _OBJECTIVE, True, "", label)
        )

    def strip(self, top: float, depth: float, label: str) -> None:
        """Mark out an objective as wide as the table."""
        self.replay.shapes.insert(0, Shape(0.0, top, self.table.width, depth, _OBJECTIVE, False, "", label))

    def opens(self, turn: int, side: int, doing: str) -> None:
        """A turn or a part of one opens, with what the side that goes next is doing."""
        self.heading(f"Turn {turn}: {self.sides[side]} {doing}")

    def boards(self, fighter: Fighter, vehicle: Fighter) -> None:
        """A figure gets into a vehicle."""
        self.leave(fighter.index, f"{self._name(fighter)} boards {self._name(vehicle)}.")
        self.show_states()

    def gets_out(self, fighter: Fighter, vehicle: Fighter) -> None:
        """A passenger is back on the table."""
        self.place(
            fighter.index, (fighter.x, fighter.y), f"{self._name(fighter)} gets out of {self._name(vehicle)}."
        )
        self.show_states()

    def moved(self, fighter: Fighter, start: Point, route: Route) -> None:
        """A fighter has followed a route from this point."""
        text = f'{self._name(fighter)} moves {max(route.length + TOLERANCE, 0.1):.1f}"'
        text += " into cover." if fighter.covered else "."
        self.move(fighter.index, [start, *route.path()], text)
        self.show_states()

    def aims(self, fighter: Fighter, target: Fighter) -> None:
        """A fighter has aimed."""
        again = "" if fighter.aim == 1 else f" again ({fighter.aim} turns)"
        self._says(fighter, f"aims at {self._name(target)}{again}.")
        self.show_states()

    def shot(
        self,
        shooter: Fighter,
        target: Fighter,
        band: int,
        squad: bool,
        needed: int,
        rolls: list[int],
        hits: int,
    ) -> None:
        """One figure's dice to hit, before its aim is spent."""
        gun = shooter.profile.gun
        reasons = [f"{RANGES[band]} range"]
        for applies, reason in [
            (shooter.aim_on(target) > 0, f"aimed {shooter.aim}"),
            (squad, "squad fire"),
            (shooter.ticked > 0, "wounded"),
            (shooter.jammed and gun.jammable, "jammed"),
            (target.speed != STILL, f"target {SPEEDS[target.speed]}"),
            (target.profile.mounted, "target mounted"),
            (target.profile.vehicle, "vehicle"),
            (target.covered and not gun.ignores_cover, "cover"),
        ]:
            if applies:
                reasons.append(reason)
        faces = ", ".join([str(roll) for roll in rolls])
        text = (
            f"{self._name(shooter)} shoots {self._name(target)} with {gun.name} ({', '.join(reasons)}): "
            f"needs {needed} or less, rolls {faces}: {counted(hits, 'hit') if hits else 'no hit'}."
        )
        self.attack(shooter.index, target.index, True, text)

    def melee(
        self, attacker: Fighter, defender: Fighter, charging: bool, rolls: list[int], totals: list[int]
    ) -> None:
        """An opposed roll. The attacker's roll and total come first."""
        one, other = self._name(attacker), self._name(defender)
        sums = [f"{rolls[i]}{totals[i] - rolls[i]:+d} = {totals[i]}" for i in range(2)]
        result = "a tie" if totals[0] == totals[1] else f"{one if totals[0] > totals[1] else other} wins"
        text = f"{one} {'charges' if charging else 'fights'} {other}: {sums[0]} against {sums[1]}: {result}."
        self.attack(attacker.index, defender.index, False, text)
        self.show_states()

    def effect(self, target: Fighter, roll: int, weapon: int, armour: int, facing: int, result: int) -> None:
        """An effect roll, once its boxes are ticked."""
        where = f"{FACINGS[facing]} " if target.profile.vehicle else ""
        text = (
            f"Effect on {self._name(target)}: rolls {roll}, weapon {weapon:+d}, {where}Armour {armour:+d} "
            f"= {roll + weapon + armour}: {RESULTS[result]}"
        )
        if result != combat.UNHARMED and (target.profile.vehicle or result != combat.KILLED):
            text += f" ({target.ticked} of {target.profile.boxes} boxes)"
        crew = combat.crew_left(target.profile, target.ticked)
        if result != combat.UNHARMED and 0 < crew < target.profile.crew:
            text += f", {crew} of its crew left"
        self.note(text + ".", target.index)
        self.show_states()

    def treats(self, medic: Fighter, patient: Fighter, roll: int, works: bool) -> None:
        """A medic's roll."""
        result = f"now {patient.ticked} of {patient.profile.boxes} boxes" if works else "no help"
        dice = _rolled(self.rules.medic_number, roll, result)
        self.aid(medic.index, patient.index, f"{self._name(medic)} treats {self._name(patient)}: {dice}")
        self.show_states()

    def jams(self, jammer: Fighter, target: Fighter, roll: int, caught: int) -> None:
        """An EW specialist's roll."""
        dice = _rolled(self.rules.jam_number, roll, f"{caught} jammed" if caught > 0 else "no effect")
        self.attack(
            jammer.index, target.index, True, f"{self._name(jammer)} jams {self._name(target)}: {dice}"
        )
        self.show_states()

    def tests(self, fighter: Fighter, number: int, roll: int, result: str) -> None:
        """A Bravery test."""
        self._says(fighter, f"tests Bravery: {_rolled(number, roll, result)}")

    def removed(self, fighter: Fighter, how: str) -> None:
        """A fighter leaves the table."""
        self.remove(fighter.index, f"{self._name(fighter)} {how}.")

    def show_states(self) -> None:
        """Bring every marker on the table up to date."""
        for fighter in self.table.fighters:
            condition = combat.condition_of(fighter.profile, fighter.ticked)
            if fighter.on_table() and condition != combat.KILLED:
                states = [CONDITIONS[condition]] if fighter.ticked > 0 else []
                if fighter.shaken:
                    states.append("shaken")
                if fighter.jammed:
                    states.append("jammed")
                if fighter.aim > 0:
                    states.append("aiming")
                if fighter.profile.seats > 0 and fighter.ours.aboard(fighter):
                    states.append(f"{len(fighter.ours.aboard(fighter))} aboard")
                self.show(fighter.index, states)

    def _name(self, fighter: Fighter) -> str:
        return self.names[fighter.index]

    def _says(self, fighter: Fighter, text: str) -> None:
        self.note(f"{self._name(fighter)} {text}", fighter.index)


def _rolled(number: int, roll: int, result: str) -> str:
    return f"needs {number} or less, rolls {roll}: {result}."
