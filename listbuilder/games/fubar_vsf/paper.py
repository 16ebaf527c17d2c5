"""The roster, tokens and the matchup table."""

from collections.abc import Sequence

from listbuilder.core.card import Card
from listbuilder.core.content import Block, Gauge, Stats, Table, Token
from listbuilder.core.game import Paper
from listbuilder.core.origin import Origin
from listbuilder.core.roster import Roster, Unit
from listbuilder.core.words import inches, percent
from listbuilder.games.fubar_vsf import odds, reference
from listbuilder.games.fubar_vsf.cards import FubarCards
from listbuilder.games.fubar_vsf.combat import STILL, Profile
from listbuilder.games.fubar_vsf.data import FubarData, kind_of, name_of
from listbuilder.games.fubar_vsf.design import Design, design_of
from listbuilder.games.fubar_vsf.profiles import profile_of, tables_of
from listbuilder.games.fubar_vsf.wording import fp_text, range_text, save_text, weapon_notes

_HOUSE = Origin.HOUSE.mark


class FubarPaper(Paper[FubarData]):
    """Figures get a card, and machines a record sheet."""

    def unit_card(self, roster: Roster, unit: Unit) -> Card:
        return FubarCards(self.rules).unit_card(roster, unit)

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


def _dice(salvos: Sequence[odds.Salvo]) -> str:
    by_roll = {hit: sum(s.dice for s in salvos if s.hit == hit) for hit in sorted({s.hit for s in salvos})}
    return ", ".join(f"{dice}D6 {hit}+" for hit, dice in by_roll.items()) or "–"
