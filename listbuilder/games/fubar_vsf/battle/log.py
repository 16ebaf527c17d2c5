"""A battle in a player's words, with every die, and the events that draw it."""

from typing import Final

from listbuilder.games.fubar_vsf.battle.battlefield import RUINS, Battlefield, cover_of
from listbuilder.games.fubar_vsf.battle.pieces import Troop
from listbuilder.games.fubar_vsf.battle.players import Shot, Volley
from listbuilder.games.fubar_vsf.combat import (
    CREW_HIT,
    EFFECTS,
    GUARDING,
    IMMOBILISED,
    STEERING_BROKEN,
    STILL,
    WRECKED,
    Gun,
    long_range,
)
from listbuilder.tabletop.log import Log
from listbuilder.tabletop.questions import Point
from listbuilder.tabletop.replay import Piece, Replay, counted

_FIRING: Final = {STILL: "aims and fires", GUARDING: "is on guard, and fires"}
_COVER: Final = ("", " in light cover", " in medium cover", " in heavy cover")


class FubarLog(Log):
    """This game's wording."""

    def __init__(self, replay: Replay, table: Battlefield) -> None:
        pieces = [Piece(t.side, t.profile.name, t.profile.emblem, t.radius) for t in table.troops]
        super().__init__(replay, [side.name for side in table.sides], pieces)
        replay.width = table.width
        replay.height = table.depth
        replay.shapes += [
            area.shape(f"{_COVER[cover_of(area)][4:]}, and blocks sight") for area in table.areas
        ]
        replay.shapes += [hedge.shape("light cover for a unit that touches it") for hedge in table.hedges]
        replay.shapes += [piece.shape("blocks sight and movement") for piece in table.blocking]

    def deploys(self, troop: Troop) -> None:
        """A unit takes its place."""
        self.place(troop.index, (troop.at.x, troop.at.y))

    def tries(self, troop: Troop) -> None:
        """A unit's part of the turn opens."""
        self.heading(f"{troop.profile.name}, of {self.sides[troop.side]}", troop.index)

    def activation(self, troop: Troop, unseen: bool, need: int, face: int, mishap: bool) -> None:
        """An activation roll, before the suppressed recover."""
        reasons = [
            (troop.suppressed > 0, f"{troop.suppressed} suppressed"),
            (troop.penalty != 0, f"{troop.penalty} from its last mishap"),
            (unseen, "no enemy in sight"),
        ]
        why = ", ".join([reason for applies, reason in reasons if applies])
        result = "A mishap" if mishap else "Activates" if face >= need else "Fails, and is on guard"
        self.rolled(f"Activation, needing {need}+{f' ({why})' if why else ''}", face, result)

    def rolled(self, what: str, face: int, result: str) -> None:
        """One die, and what it means."""
        self.note(f"{what}: {face}. {result}.")

    def distance(self, faces: list[int]) -> None:
        """The dice for a lurch."""
        self.note(f"Distance: {_spaced(faces)}.")

    def says(self, troop: Troop, what: str) -> None:
        """A unit does something that draws nothing."""
        self.note(f"{self._name(troop)} {what}.")

    def moves(self, troop: Troop, verb: str, inches: float, bends: list[Point]) -> None:
        """A unit has come to where it now stands."""
        text = f"{self._name(troop)} {verb}"
        if inches < 0.05:
            text += ", and stays put"
        else:
            text += f' {inches:.1f}"' + _area(troop)
        self.move(
            troop.index, [self.replay.drawn_at[troop.index], *bends, (troop.at.x, troop.at.y)], text + "."
        )

    def fires(self, volley: Volley, shot: Shot, gap: float, need: int, faces: list[int], hits: int) -> None:
        """A weapon's dice to hit."""
        weapon = shot.gun.weapon
        what = weapon.name if weapon.bearers == 1 else f"{shot.shooters} × {weapon.name}"
        cover = "" if weapon.ignores_cover else _COVER[shot.target.cover()]
        verb = _FIRING.get(volley.pace, "fires")
        far = " at long range" if long_range(weapon, gap) else ""
        text = f'{self._name(volley.troop)} {verb} {what} at {self._name(shot.target)}{far}, {gap:.1f}" away'
        self.attack(volley.troop.index, shot.target.index, True, text + cover + _hitting(need, faces, hits))

    def strikes(self, troop: Troop, foe: Troop, need: int, faces: list[int], hits: int) -> None:
        """One unit's dice in close combat."""
        text = f"{self._name(troop)} strikes at {self._name(foe)}"
        self.attack(troop.index, foe.index, False, text + _hitting(need, faces, hits))

    def saves(self, troop: Troop, save: int, faces: list[int], saved: int) -> None:
        """The dice to save."""
        self.says(troop, f"saves on {save}+: {_spaced(faces)}. {saved} saved")

    def losses(self, troop: Troop, suppressed: int, casualties: int) -> None:
        """Figures have taken their hits."""
        parts = [f"{counted(suppressed, 'figure')} suppressed"] if suppressed > 0 else []
        if casualties > 0:
            parts.append(f"{counted(casualties, 'figure')} lost, leaving {troop.figures}")
        self.note(f"{self._name(troop)}: {'; '.join(parts)}.")

    def goes(self, troop: Troop, how: str) -> None:
        """A unit leaves the table."""
        self.remove(troop.index, f"{self._name(troop)} {how}.")

    def markers(self, troop: Troop) -> None:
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
        if troop.on_table():
            self.show(troop.index, [text for shown, text in markers if shown])

    def damaged(self, troop: Troop, face: int, result: str) -> None:
        """A roll on the Damage table."""
        self.rolled(f"Damage to {self._name(troop)}", face, result)

    def suffered(self, troop: Troop, effect: int) -> None:
        """A result has been applied to a machine."""
        profile = troop.profile
        if effect == STEERING_BROKEN:
            self._step("Steering", troop.steering, profile.steering, "it can no longer turn")
        elif effect == IMMOBILISED:
            self._step("Immobilised", troop.immobilised, profile.immobilised, "it can no longer move")
        elif effect == WRECKED:
            self._step("Wrecked", troop.wrecked, profile.wrecked, "")
            if troop.wrecked == 2 and not troop.destroyed:
                self.note(f'Its top speed is now {profile.half_speed:.1f}".')
        elif effect == CREW_HIT:
            self.note(f"Crew left: {troop.figures}.")

    def ignored(self, effect: int) -> None:
        """A Tripod shrugs off a result."""
        self.note(f"A Tripod ignores “{EFFECTS[effect]}”.")

    def loses_weapon(self, gun: Gun, face: int, working: int) -> None:
        """A weapon is put out of action. If more than one was `working`, a die has picked it."""
        self.note((f"Which weapon: {face}. " if working > 1 else "") + f"Out of action: {gun.weapon.name}.")

    def _name(self, troop: Troop) -> str:
        return self.names[troop.index]

    def _step(self, track: str, count: int, last: int, ending: str) -> None:
        if last > 1 and count <= last:
            self.note(
                f"{track} result {count} of {last}" + (f": {ending}." if count == last and ending else ".")
            )


def _area(troop: Troop) -> str:
    if troop.at.area < 0:
        return ", ending at a hedge" if troop.at.area_cover else ""
    return ", ending in " + ("ruins" if troop.at.area_cover == RUINS else "woods")


def _spaced(faces: list[int]) -> str:
    return " ".join([str(face) for face in faces])


def _hitting(need: int, faces: list[int], hits: int) -> str:
    return f", needing {need}+: {_spaced(faces)}. {counted(hits, 'hit')}."
