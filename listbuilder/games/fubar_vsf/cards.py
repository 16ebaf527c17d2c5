"""The cards of figures, and the record sheets of machines."""

from collections import Counter
from dataclasses import replace

from listbuilder.core.card import Card, RollRow, Rolls
from listbuilder.core.content import Block, Heading, Table, Text
from listbuilder.core.origin import Origin
from listbuilder.core.roster import Roster, Unit
from listbuilder.core.rules import Rules
from listbuilder.core.words import inches, listed, signed
from listbuilder.games.fubar_vsf import reference
from listbuilder.games.fubar_vsf.combat import Profile
from listbuilder.games.fubar_vsf.data import FubarData, kind_of, name_of
from listbuilder.games.fubar_vsf.design import Design, design_of
from listbuilder.games.fubar_vsf.profiles import profile_of
from listbuilder.games.fubar_vsf.wording import fp_text, range_text, save_text, weapon_line, weapon_notes

_HOUSE = Origin.HOUSE.mark


class FubarCards:
    """The cards under one set of rules."""

    def __init__(self, rules: Rules[FubarData]) -> None:
        self.rules, self.data = rules, rules.data

    def unit_card(self, roster: Roster, unit: Unit) -> Card:
        """The card or record sheet of one unit."""
        design = design_of(self.data, unit)
        if design is None:
            unknown = Text("Unknown kind", f"These rules have no “{kind_of(unit)}”.")
            return Card(name_of(unit), kind_of(unit), "help-circle-outline", ("Points", "0"), (unknown,))
        profile = profile_of(self.data, design, name_of(unit))
        kind = f"{design.level} {self.rules.marked(design.name, 'kinds', design.name, 'type')}"
        corner = ("Points", f"{profile.points}{_HOUSE}")
        card = Card(name_of(unit), kind, design.kind.emblem, corner, (), rolls=self._rolls(design, profile))
        if profile.on_foot:
            return self._figures(card, design, profile)
        stats = [("Half move", inches(profile.half_speed)), ("Full move", inches(profile.full_speed))]
        if profile.small_arms_save != profile.save:
            stats.append(("Rifle save", save_text(profile.small_arms_save)))
        stats.append(("Melee dice", "–" if profile.flyer else str(profile.melee)))
        card = replace(card, stats=tuple(stats), rules=(self._weapons(profile),), record=True)
        return self._tripod(card, profile) if profile.tripod else self._vehicle(card, design, profile)

    def _rolls(self, design: Design, profile: Profile) -> Rolls:
        def roll(key: str) -> str:
            return self.rules.marked(f"{getattr(profile, key)}+", "levels", design.level, key)

        save = (
            reference.armour_save(self.rules, design.armour) if profile.on_foot else save_text(profile.save)
        )
        needs = (roll("activation"), roll("expertise"), "–" if save == "none" else save)
        return Rolls("", ("Activation", "Expertise", "Save"), (RollRow("", needs),))

    def _move(self, name: str) -> str:
        return self.rules.marked(inches(getattr(self.data.moves, name)), "moves", name)

    def _modifier(self, table: str, key: str) -> str:
        return self.rules.marked(signed(getattr(getattr(self.data, table), key)), table, key)

    def _figures(self, card: Card, design: Design, profile: Profile) -> Card:
        rules = [
            Text(
                w.name if w.bearers == 1 else f"{w.bearers} × {w.name}",
                f"Range {weapon_line(self.rules, w.name, True)}.",
            )
            for w in profile.weapons
        ]
        if design.leader:
            rules.append(Text("Has a leader", "Counted in its Activation.", Origin.HOUSE))
        tracks = [("Figures", profile.figures)]
        if profile.mindless:
            rules.append(Text("Mindless", "Never suppressed, and never withdraws.", Origin.HOUSE))
        elif profile.suppression:
            label = self.rules.marked("Suppressed", "levels", design.level, "suppression")
            tracks.append((label, min(profile.suppression, profile.figures)))
        if not profile.mindless and profile.figures > 2:
            text = f"{self._move('withdraw')} on a failed activation, with {profile.figures // 2 + 1} lost."
            rules.append(Text("Withdraws", text))
        stats = tuple((name.title(), self._move(name)) for name in ("walk", "run", "weave", "assault"))
        hints = (Text("Fire", "A D6 for each FP hits on its Expertise."), self._suppression())
        back = self._back()
        return replace(card, rules=tuple(rules), stats=stats, tracks=tuple(tracks), hints=hints, back=back)

    def _suppression(self) -> Text:
        penalty = self._modifier("activation", "suppressed")
        return Text("Suppressed", f"figures cannot fire; {penalty} each to activate.")

    def _back(self) -> tuple[Block, ...]:
        covers = listed(
            (self.rules.marked(f"{step} {adds}", "cover", step) for step, adds in self.data.cover), "or"
        )
        fire = (
            f"A D6 for each Fire Point (FP) hits on Expertise; {self._modifier('fire', 'long_range')} beyond "
            f"half range. Cover adds to the roll needed, up to 6+: {covers}."
        )
        return (
            Heading("Activate, then choose"),
            replace(reference.actions_table(self.rules), title=""),
            Text("Fire", fire),
            Text("Unsaved hits", "Each is a casualty or, up to the limit, suppression."),
        )

    def _weapons(self, profile: Profile) -> Table:
        rules = self.rules
        rows = tuple(
            (w.name, range_text(rules, w.name), fp_text(rules, w.name), weapon_notes(rules, w.name, False))
            for w in profile.weapons
        )
        return Table("", ("Weapon", "Range", "FP", "Notes"), rows or (("Unarmed", "–", "–", ""),))

    def _vehicle(self, card: Card, design: Design, profile: Profile) -> Card:
        turn = "freely" if design.kind.turn == 180 else f"up to {design.kind.turn}° first"
        moving = (
            f"Still: fires at {profile.aimed:+d}. Half speed: fires. Full speed: no fire. Turns {turn}. "
            "Each of the crew fires one weapon; none while suppressed."
        )
        if profile.flyer:
            moving += " Flies over terrain, has no cover and cannot be assaulted."
        steps = reference.damage_steps(design.kind.endures, inches(profile.half_speed))
        results = (
            f"Suppressed: {signed(self.data.activation.suppressed)} each to its next activation roll. "
            + steps
        )
        rules = (
            Text("Moving and firing", moving, Origin.HOUSE),
            Text("Results", results, Origin.HOUSE),
            *reference.damage_tables(self.rules),
            reference.breakdown_table(self.rules),
        )
        crew = [("Crew", profile.figures), ("Suppressed", profile.suppression)]
        tracks = tuple(track for track in crew + _machine_tracks(profile) if track[1])
        return replace(card, rules=card.rules + rules, tracks=tracks)

    def _tripod(self, card: Card, profile: Profile) -> Card:
        rules = (
            Text("Moving and firing", reference.tripod_fire(self.rules)),
            Text("Results", reference.tripod_steps(self.rules)),
            *reference.tripod_damage_tables(self.rules),
            reference.event_table(self.rules),
        )
        return replace(card, rules=card.rules + rules, tracks=tuple(_machine_tracks(profile)))


def _machine_tracks(profile: Profile) -> list[tuple[str, int]]:
    weapons = Counter(f"{weapon.name} {'used' if weapon.one_use else 'lost'}" for weapon in profile.weapons)
    for weapon in profile.weapons:
        weapons[f"{weapon.name} recharging"] += weapon.reload - 1
    damage = {"Steering": profile.steering, "Immobilised": profile.immobilised, "Wrecked": profile.wrecked}
    return [*damage.items(), *(+weapons).items()]
