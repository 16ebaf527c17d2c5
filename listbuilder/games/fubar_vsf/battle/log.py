"""A battle in a player's words, with every die."""

from mypy_extensions import i64

from listbuilder.games.fubar_vsf.battle.table import Table
from listbuilder.games.fubar_vsf.battle.troop import Troop
from listbuilder.games.fubar_vsf.combat import (
    CREW_HIT,
    EFFECTS,
    IMMOBILISED,
    STEERING_BROKEN,
    WRECKED,
    Condition,
    Witness,
)
from listbuilder.tabletop import log as shared
from listbuilder.tabletop.replay import Event, EventKind, Piece, Replay, Shape, counted
from listbuilder.tabletop.terrain import FeatureType


class Log(Witness):
    """Writes to a replay. Rolls gather in `faces` until they are told."""

    def __init__(self, replay: Replay, table: Table, forces: tuple[str, str]) -> None:
        self.replay = replay
        self.table = table
        self.forces = forces
        pieces = [Piece(t.side, t.profile.name, t.profile.emblem, t.radius) for t in table.troops]
        self.shared = shared.Log(replay, list(forces), pieces)
        self.faces: list[int] = []
        self._shown: list[tuple[str, ...]] = [() for _ in table.troops]

    def open(self) -> None:
        """Draw the table and the deployed units."""
        replay, table = self.replay, self.table
        replay.width, replay.height = table.setup.width, table.setup.depth
        for area in table.features:
            look = (
                ("#8c8173", "wall", "Ruins")
                if area.type is FeatureType.RUBBLE
                else ("#6a9a4e", "forest", "Woods")
            )
            size = 2.0 * area.radius
            left, top = area.x - area.radius, area.y - area.radius
            replay.shapes.append(Shape(left, top, size, size, look[0], True, look[1], look[2]))
        for troop in table.troops:
            replay.add(Event(EventKind.PLACE, "", troop.index, -1, ((troop.x, troop.y),)))

    def name(self, troop: Troop) -> str:
        """A unit's name, with its force's if the enemy has one of the same name."""
        return self.shared.names[troop.index]

    def heading(self, text: str, piece: int = -1) -> None:
        """Open a turn or an activation."""
        self.replay.add(Event(EventKind.HEADING, text, piece))

    def note(self, text: str) -> None:
        """A line that draws nothing."""
        self.replay.add(Event(EventKind.NOTE, text))

    def dice(self) -> str:
        """The rolls since this was last asked."""
        text = " ".join([str(face) for face in self.faces])
        self.faces.clear()
        return text

    def move(self, troop: Troop, verb: str, x: float, y: float, inches: float) -> None:
        """A unit has come from (x, y)."""
        text = f"{self.name(troop)} {verb}" + (f' {inches:.1f}"' if inches >= 0.05 else ", and stays put")
        if troop.area >= 0 and inches >= 0.05:
            text += ", ending in " + (
                "ruins" if self.table.features[troop.area].type is FeatureType.RUBBLE else "woods"
            )
        self.replay.add(Event(EventKind.MOVE, text + ".", troop.index, -1, ((x, y), (troop.x, troop.y))))

    def attack(self, kind: EventKind, troop: Troop, target: Troop, what: str, need: i64, hits: i64) -> None:
        """Dice to hit have been rolled."""
        text = f"{self.name(troop)} {what}, needing {need}+: {self.dice()}. {counted(hits, 'hit')}."
        self.replay.add(Event(kind, text, troop.index, target.index))

    def losses(self, troop: Troop, suppressed: i64, casualties: i64) -> None:
        """Figures have taken their hits."""
        parts = [f"{counted(suppressed, 'figure')} suppressed"] if suppressed > 0 else []
        if casualties > 0:
            parts.append(f"{counted(casualties, 'figure')} lost, leaving {troop.figures}")
        self.note(f"{self.name(troop)}: {'; '.join(parts)}.")

    def remove(self, troop: Troop, what: str) -> None:
        """A unit leaves the table."""
        self.replay.add(Event(EventKind.REMOVE, f"{self.name(troop)} {what}.", troop.index))

    def show(self, troop: Troop) -> None:
        """Bring a unit's markers up to date."""
        profile = troop.profile
        left = "left" if troop.on_foot else "crew"
        markers = [
            (troop.figures < profile.figures, f"{troop.figures} {left}"),
            (troop.suppressed > 0, "suppressed"),
            (troop.on_guard, "on guard"),
            (troop.weaving, "weaving"),
            (troop.grounded, "gone to ground"),
            (troop.engaged, "in close combat"),
            (not troop.turns(), "no turns"),
            (troop.immobilised >= profile.immobilised, "immobilised"),
            (troop.wrecked > 0, f"wrecked {troop.wrecked}/{profile.wrecked}"),
        ]
        states = tuple([text for shown, text in markers if shown])
        if states != self._shown[troop.index] and not troop.destroyed:
            self._shown[troop.index] = states
            self.replay.add(Event(EventKind.STATE, "", troop.index, -1, (), states))

    def rolled(self, unit: Condition, table: str, face: i64, result: str) -> None:
        if table == "weapon":
            self.note(("" if face == 0 else f"Which weapon: {face}. ") + f"Out of action: {result}.")
        elif table == "Damage":
            name = self.name(unit) if isinstance(unit, Troop) else unit.profile.name
            self.note(f"Damage to {name}: {face}. {result}.")
        else:
            self.note(f"{table.capitalize()}: {face}. {result}.")

    def suffered(self, unit: Condition, effect: i64) -> None:
        profile = unit.profile
        if effect == STEERING_BROKEN:
            self._step("Steering", unit.steering, profile.steering, "it can no longer turn")
        elif effect == IMMOBILISED:
            self._step("Immobilised", unit.immobilised, profile.immobilised, "it can no longer move")
        elif effect == WRECKED:
            self._step("Wrecked", unit.wrecked, profile.wrecked, "")
            if unit.wrecked == 2 and not unit.destroyed:
                self.note(f'Its top speed is now {profile.half_speed:.1f}".')
        elif effect == CREW_HIT:
            self.note(f"Crew left: {unit.figures}.")

    def ignored(self, unit: Condition, effect: i64) -> None:
        self.note(f"A Tripod ignores “{EFFECTS[effect]}”.")

    def _step(self, track: str, count: i64, last: i64, ending: str) -> None:
        if last > 1 and count <= last:
            self.note(
                f"{track} result {count} of {last}" + (f": {ending}." if count == last and ending else ".")
            )
