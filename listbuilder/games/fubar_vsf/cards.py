"""What the cards say."""

from collections import Counter

from listbuilder.core.card import Card
from listbuilder.core.content import Block, Boxes, Stats, Table, Text
from listbuilder.core.origin import Origin
from listbuilder.core.roster import Roster, Unit
from listbuilder.core.rules import Rules
from listbuilder.core.words import inches
from listbuilder.games.fubar_vsf import reference
from listbuilder.games.fubar_vsf.combat import Profile
from listbuilder.games.fubar_vsf.data import FubarData, kind_of, name_of
from listbuilder.games.fubar_vsf.design import Design, design_of
from listbuilder.games.fubar_vsf.profiles import profile_of
from listbuilder.games.fubar_vsf.wording import fp_text, range_text, save_text, weapon_notes

_HOUSE = Origin.HOUSE.mark


class FubarCards:
    """The cards under one set of rules."""

    def __init__(self, rules: Rules[FubarData]) -> None:
        self.rules, self.data = rules, rules.data

    def unit_card(self, roster: Roster, unit: Unit) -> Card:
        design = design_of(self.data, unit)
        if design is None:
            unknown = Text("Unknown kind", f"These rules have no “{kind_of(unit)}”.")
            return Card(name_of(unit), kind_of(unit), "help-circle-outline", ("Points", "0"), (unknown,))
        profile = profile_of(self.data, design, name_of(unit))
        if profile.on_foot:
            blocks = self._figures(design, profile)
        else:
            blocks = self._tripod(profile) if profile.tripod else self._vehicle(design, profile)
        return Card(
            name_of(unit),
            self._kind(design),
            design.kind.emblem,
            ("Points", f"{profile.points}{_HOUSE}"),
            (self._stats(design, profile), self._weapons(profile), *blocks),
            record=not profile.on_foot,
        )

    def _kind(self, design: Design) -> str:
        level = design.level + (_HOUSE if design.kind.type == "tripod" else "")
        return f"{level} {self.rules.marked(design.name, 'kinds', design.name, 'type')}"

    def _stats(self, design: Design, profile: Profile) -> Stats:
        def roll(key: str, ours: bool) -> str:
            mark = _HOUSE if ours else self.rules.origin("levels", design.level, key).mark
            return f"{getattr(profile, key)}+{mark}"

        save = reference.armour_save(self.rules, design.armour)
        items = [
            ("Activation", roll("activation", design.leader or profile.tripod)),
            ("Expertise", roll("expertise", profile.tripod)),
            ("Save", save if profile.on_foot else save_text(profile.save) + _HOUSE),
        ]
        if not profile.on_foot:
            items.append(("Half / full speed", self._speeds(profile)))
        if not (profile.on_foot or profile.flyer):
            items.append(("Close combat", f"{profile.melee}D6{_HOUSE}"))
        return Stats(tuple(items))

    def _speeds(self, profile: Profile) -> str:
        half, full = inches(profile.half_speed), inches(profile.full_speed)
        marked = self.rules.marked
        if profile.on_foot:
            return f"{marked(half, 'moves', 'walk')} / {marked(full, 'moves', 'run')}"
        if profile.tripod:
            return f"{marked(half, 'tripod', 'half_speed')} / {marked(full, 'tripod', 'full_speed')}"
        return f"{half} / {full}{_HOUSE}"

    def _weapon_cells(self, name: str, on_foot: bool) -> tuple[str, str, str]:
        return (
            range_text(self.rules, name),
            fp_text(self.rules, name),
            weapon_notes(self.rules, name, on_foot),
        )

    def _weapons(self, profile: Profile) -> Table:
        header = ("Weapon", "Range", "FP", "Notes")
        if not profile.on_foot:
            rows = tuple((w.name, *self._weapon_cells(w.name, False)) for w in profile.weapons)
            return Table("", header, rows or (("Unarmed", "–", "–", ""),))
        cells = [(w, self._weapon_cells(w.name, True)) for w in profile.weapons]
        lines = tuple((w.name if w.bearers == 1 else f"{w.bearers} × {w.name}", *c[:2]) for w, c in cells)
        return Table("", header[:3], lines, " ".join(f"{w.name}: {c[2]}." for w, c in cells if c[2]))

    def _figures(self, design: Design, profile: Profile) -> list[Block]:
        blocks: list[Block] = [reference.moves(self.rules)]
        if design.leader:
            blocks.append(Text("Leader", "Counted in Activation.", Origin.HOUSE))
        tracks = [("Figures", profile.figures)]
        if profile.mindless:
            blocks.append(Text("Mindless", "Never suppressed, and never withdraws.", Origin.HOUSE))
        elif profile.suppression:
            label = self.rules.marked("Suppressed", "levels", design.level, "suppression")
            tracks.append((label, min(profile.suppression, profile.figures)))
        if not profile.mindless and profile.figures > 2:
            away = self.rules.marked(inches(self.data.moves.withdraw), "moves", "withdraw")
            text = f"{away} on a failed activation, once {profile.figures // 2 + 1} figures are lost."
            blocks.append(Text("Withdraws", text))
        return [*blocks, Boxes(tuple(tracks))]

    def _vehicle(self, design: Design, profile: Profile) -> list[Block]:
        turn = "freely" if design.kind.turn == 180 else f"up to {design.kind.turn}° first"
        rules = (
            f"Still: fires at {profile.aimed:+d}. Half speed: fires. Full speed: no fire. Turns {turn}. "
            "Each of the crew fires one weapon; none while suppressed."
        )
        if profile.flyer:
            rules += " Flies over terrain, has no cover and cannot be assaulted."
        steps = reference.damage_steps(design.kind.endures, inches(profile.half_speed))
        crew = [("Crew", profile.figures), ("Suppressed", profile.suppression)]
        return [
            Text("Moving and firing", rules, Origin.HOUSE),
            Boxes(tuple(track for track in crew + _damage_tracks(profile) if track[1]), Origin.HOUSE),
            *_weapon_boxes(profile),
            Text(
                "Results",
                f"Suppressed: {self.data.activation.suppressed:+d} each to its next activation roll. {steps}",
                Origin.HOUSE,
            ),
            reference.damage_table(self.rules),
            reference.breakdown_table(self.rules),
        ]

    def _tripod(self, profile: Profile) -> list[Block]:
        tracks = tuple(
            (self.rules.marked(label, "tripod", "endures", label.lower()), boxes)
            for label, boxes in _damage_tracks(profile)
        )
        return [
            Text("Moving and firing", reference.tripod_fire(self.rules)),
            Boxes(tracks),
            *_weapon_boxes(profile),
            Text("Results", reference.tripod_steps(self.rules)),
            reference.tripod_damage_table(self.rules),
            reference.event_table(self.rules),
        ]


def _damage_tracks(profile: Profile) -> list[tuple[str, int]]:
    return [
        ("Steering", profile.steering),
        ("Immobilised", profile.immobilised),
        ("Wrecked", profile.wrecked),
    ]


def _weapon_boxes(profile: Profile) -> list[Boxes]:
    tracks = Counter(f"{weapon.name} {'used' if weapon.one_use else 'lost'}" for weapon in profile.weapons)
    for weapon in profile.weapons:
        tracks[f"{weapon.name} recharging"] += weapon.reload - 1
    return [Boxes(tuple((+tracks).items()))] if tracks else []
