"""A battle in a player's words, with every die shown."""

from listbuilder.games.irregular_space import combat
from listbuilder.games.irregular_space.battle.table import Fighter, Table
from listbuilder.games.irregular_space.combat import CONDITIONS, RANGES, RESULTS, SPEEDS, STILL
from listbuilder.tabletop.geometry import TOLERANCE
from listbuilder.tabletop.log import Log
from listbuilder.tabletop.replay import Event, EventKind, Piece, Replay, Shape


class SpaceLog(Log):
    """This game's wording."""

    def __init__(self, replay: Replay, table: Table, forces: tuple[str, str]) -> None:
        pieces = [Piece(f.side, f.profile.name, f.profile.emblem, f.radius) for f in table.fighters]
        super().__init__(replay, list(forces), pieces)
        self.table = table
        size = replay.width = replay.height = table.laws.table
        radius = min(table.laws.centre, size / 2.0)
        corner = size / 2.0 - radius
        replay.shapes.append(Shape(corner, corner, 2.0 * radius, 2.0 * radius, "#d9c58b", True, "", "Centre"))
        replay.shapes += [piece.shape("Cover") for piece in table.cover]
        replay.shapes += [piece.shape("Blocking") for piece in table.blocking]
        for fighter in table.fighters:
            self.place(fighter.index, (fighter.x, fighter.y))

    def says(self, fighter: Fighter, text: str) -> None:
        """Say what a fighter does, after its name."""
        self.replay.add(Event(EventKind.NOTE, f"{self.names[fighter.index]} {text}", fighter.index))
        self.show_states()

    def moved(self, fighter: Fighter, x: float, y: float, inches: float) -> None:
        """A move from this point to where the fighter now stands."""
        text = f'{self.names[fighter.index]} moves {max(inches + TOLERANCE, 0.1):.1f}"'
        text += " into cover." if fighter.covered else "."
        self.replay.add(Event(EventKind.MOVE, text, fighter.index, path=((x, y), (fighter.x, fighter.y))))
        self.show_states()

    def shot(
        self, shooter: Fighter, target: Fighter, band: int, squad: bool, rolls: list[int], hits: int
    ) -> None:
        """One figure's dice to hit, before its aim is spent."""
        laws, gun = self.table.laws, shooter.profile.gun
        reasons = [f"{RANGES[band]} range"]
        for applies, reason in [
            (shooter.aim > 0, f"aimed {shooter.aim}"),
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
        needed = combat.hitting_faces(laws, self.table.number_needed(shooter, target, band, squad))
        faces = ", ".join([str(roll) for roll in rolls])
        result = "no hit" if hits == 0 else "1 hit" if hits == 1 else f"{hits} hits"
        text = (
            f"{self.names[shooter.index]} shoots {self.names[target.index]} with {gun.name} "
            f"({', '.join(reasons)}): needs {needed} or less, rolls {faces}: {result}."
        )
        self.replay.add(Event(EventKind.SHOT, text, shooter.index, target.index))

    def melee(
        self, attacker: Fighter, defender: Fighter, charging: bool, rolls: list[int], totals: list[int]
    ) -> None:
        """An opposed roll. The attacker's roll and total come first."""
        one, other = self.names[attacker.index], self.names[defender.index]
        sums = [f"{rolls[i]}{totals[i] - rolls[i]:+d} = {totals[i]}" for i in range(2)]
        result = "a tie" if totals[0] == totals[1] else f"{one if totals[0] > totals[1] else other} wins"
        text = f"{one} {'charges' if charging else 'fights'} {other}: {sums[0]} against {sums[1]}: {result}."
        self.replay.add(Event(EventKind.MELEE, text, attacker.index, defender.index))
        self.show_states()

    def effect(self, target: Fighter, roll: int, weapon: int, armour: int, result: int) -> None:
        """An effect roll, once its boxes are ticked."""
        text = (
            f"Effect on {self.names[target.index]}: rolls {roll}, weapon {weapon:+d}, Armour {armour:+d} "
            f"= {roll + weapon + armour}: {RESULTS[result]}"
        )
        if result != combat.UNHARMED and (target.profile.vehicle or result != combat.KILLED):
            text += f" ({target.ticked} of {target.profile.boxes} boxes)"
        self.replay.add(Event(EventKind.NOTE, text + ".", target.index))
        self.show_states()

    def attempt(
        self, kind: EventKind, actor: Fighter, verb: str, target: Fighter, number: int, roll: int, result: str
    ) -> None:
        """A medic's or an EW specialist's roll."""
        text = (
            f"{self.names[actor.index]} {verb} {self.names[target.index]}: "
            f"needs {number} or less, rolls {roll}: {result}."
        )
        self.replay.add(Event(kind, text, actor.index, target.index))
        self.show_states()

    def removed(self, fighter: Fighter, how: str) -> None:
        """A fighter leaves the table."""
        self.replay.add(Event(EventKind.REMOVE, f"{self.names[fighter.index]} {how}.", fighter.index))

    def show_states(self) -> None:
        """Bring every marker on the table up to date."""
        for fighter in self.table.fighters:
            condition = combat.condition_of(fighter.profile, fighter.ticked)
            states = [CONDITIONS[condition]] if fighter.ticked > 0 else []
            for applies, state in [
                (fighter.shaken, "shaken"),
                (fighter.jammed, "jammed"),
                (fighter.aim > 0, "aiming"),
            ]:
                if applies:
                    states.append(state)
            if fighter.alive and condition != combat.KILLED:
                self.show(fighter.index, states)
