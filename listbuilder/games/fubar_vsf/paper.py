"""Unit cards, vehicle record sheets, the roster, tokens and the matchup table."""

from collections import Counter
from collections.abc import Sequence

from listbuilder.core.content import Block, Boxes, Card, Gauge, Stats, Table, Text, Token
from listbuilder.core.game import Paper
from listbuilder.core.origin import Origin
from listbuilder.core.roster import Roster, Unit
from listbuilder.core.words import inches, percent
from listbuilder.games.fubar_vsf import odds, reference
from listbuilder.games.fubar_vsf.combat import STILL, Profile
from listbuilder.games.fubar_vsf.data import FubarData, kind_of, name_of
from listbuilder.games.fubar_vsf.design import Design, design_of
from listbuilder.games.fubar_vsf.profiles import profile_of, tables_of
from listbuilder.games.fubar_vsf.wording import fp_text, range_text, save_text, weapon_notes

_HOUSE = Origin.HOUSE.mark


class FubarPaper(Paper[FubarData]):
    """Figures get a card, and machines a record sheet."""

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

    def roster(self, roster: Roster) -> Sequence[Block]:
        rows: list[tuple[str, ...]] = []
        weapons: dict[str, bool] = {}
        for unit in roster.units:
            name = name_of(unit) if unit.count == 1 else f"{unit.count} × {name_of(unit)}"
            design = design_of(self.data, unit)
            if design is None:
                rows.append((name, f"{kind_of(unit)} (unknown)", *"–" * 6, "0"))
                continue
            profile = profile_of(self.data, design, name)
            rolls = [value for _, value in self._stats(design, profile).items[:3]]
            size = "–" if profile.tripod else str(design.figures)
            points = str(profile.points * unit.count)
            rows.append(
                (name, self._kind(design), *rolls, size, self._speeds(profile), design.armament, points)
            )
            for weapon in profile.weapons:
                weapons[weapon.name] = weapons.get(weapon.name, False) or profile.on_foot
        header = ("Unit", "Kind", "Act.", "Exp.", "Save", "Figures", "Move", "Weapons", f"Points{_HOUSE}")
        lines = tuple((name, *self._weapon_cells(name, on_foot)) for name, on_foot in weapons.items())
        return [
            Table("Units", header, tuple(rows), "A vehicle's figures are its crew."),
            *([Table("Weapons", ("Weapon", "Range", "FP", "Notes"), lines)] if lines else []),
        ]

    def reference(self) -> Sequence[Block]:
        return reference.sheet(self.rules)

    def tokens(self, roster: Roster) -> Sequence[Token]:
        units = [profile for profile, count in self._profiles(roster) for _ in range(count)]
        foot = sum(unit.on_foot for unit in units)
        machines = len(units) - foot
        suppressed = sum(min(u.suppression, u.figures if u.on_foot else 1) for u in units if not u.tripod)
        tokens = (
            Token("Activated", "check-bold", len(units)),
            Token("On guard", "eye", len(units)),
            Token("Suppressed", "arrow-collapse-down", suppressed),
            Token("Weaving", "run-fast", foot),
            Token("Gone to ground", "shield-half-full", foot),
            Token("-1 to activate", "numeric-1-circle", machines),
            Token("-2 to activate", "numeric-2-circle", machines),
            Token("No turns", "steering-off", machines),
            Token("Immobilised", "engine-off", machines),
            Token("Recharging", "battery-charging", sum(w.reload > 1 for u in units for w in u.weapons)),
        )
        return [token for token in tokens if token.count]

    def gauges(self, roster: Roster) -> Sequence[Gauge]:
        moves, profiles = self.data.moves, [profile for profile, _ in self._profiles(roster)]
        uses = [(self.data.area_cover.edge, "edge of cover"), (self.data.area_cover.inside, "sight in cover")]
        if any(profile.on_foot for profile in profiles):
            uses += [(moves.ground, "go to ground"), (moves.walk, "walk"), (moves.weave, "weave")]
            uses += [(moves.assault, "assault"), (moves.run, "run")]
        for profile in profiles:
            if not profile.on_foot:
                uses += [(profile.half_speed, "half speed"), (profile.full_speed, "full speed")]
        return [
            Gauge(length, ", ".join(dict.fromkeys(use for at, use in uses if at == length)).capitalize())
            for length in sorted({length for length, _ in uses if length})
        ]

    def matchup(self, attackers: Roster, targets: Roster) -> Sequence[Block]:
        tables = tables_of(self.data)
        rows = []
        for firer, _ in self._profiles(attackers):
            gap = odds.usual_range(firer)
            for target, _ in self._profiles(targets):
                salvos = odds.fire(tables, firer, target, STILL, gap, 0)
                shot = odds.outcomes(tables, salvos, target, True)
                blows = odds.blows(firer, target) if odds.can_brawl(firer, target) else []
                struck = odds.outcomes(tables, blows, target, False)
                rows.append(
                    (
                        firer.name,
                        target.name,
                        inches(gap),
                        _dice(salvos),
                        " / ".join(dict.fromkeys(save_text(salvo.save) for salvo in salvos)) or "–",
                        percent(float(shot["damaged"] + shot["destroyed"])),
                        percent(float(shot["destroyed"])),
                        _dice(blows),
                        percent(float(struck["destroyed"])) if blows else "–",
                    )
                )
        header = (
            "Firer",
            "Target",
            "At",
            "Aimed fire",
            "Save",
            "Harms",
            "Destroys",
            "Close combat",
            "Destroys",
        )
        note = (
            "One activation against a fresh target in the open, which takes all the suppression that it can. "
            f"Chances against machines rest on the Damage{self.rules.origin('damage').mark} table."
        )
        return [Table("Fire and close combat", header, tuple(rows), note)]

    def _profiles(self, roster: Roster) -> list[tuple[Profile, int]]:
        return [
            (profile_of(self.data, design, name_of(unit)), unit.count)
            for unit in roster.units
            if (design := design_of(self.data, unit))
        ]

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


def _dice(salvos: Sequence[odds.Salvo]) -> str:
    by_roll = {hit: sum(s.dice for s in salvos if s.hit == hit) for hit in sorted({s.hit for s in salvos})}
    return ", ".join(f"{dice}D6 {hit}+" for hit, dice in by_roll.items()) or "–"
