"""The roster, tokens and the matchup table."""

from collections.abc import Iterator, Sequence

from listbuilder.core.card import Card
from listbuilder.core.content import Attacker, Block, Boxes, Cell, Gauge, Meaning, Table, Token, Way
from listbuilder.core.game import Paper
from listbuilder.core.lineup import merged_odds, numbered, told_apart, with_count
from listbuilder.core.origin import Origin, set_apart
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
        for numbers, unit in numbered(roster):
            name = with_count(name_of(unit), unit)
            design = design_of(self.data, unit)
            if design is None:
                rows.append((numbers, name, f"{kind_of(unit)} (unknown)", *"–" * 6, "0"))
                continue
            profile = profile_of(self.data, design, name)
            rolls, speeds = map(set_apart, self._rolls(design, profile)), self._speeds(profile)
            size = "–" if profile.tripod else str(design.figures)
            points = str(profile.points * unit.count)
            rows.append((numbers, name, self._kind(design), *rolls, size, speeds, design.armament, points))
            for weapon in profile.weapons:
                weapons[weapon.name] = weapons.get(weapon.name, False) or profile.on_foot
        header = ("No.", "Unit", "Kind", "Activation", "Expertise", "Save", "Figures", "Move", "Weapons")
        crews = "A vehicle's figures are its crew." if self._has_crews(roster) else ""
        lines = tuple((name, *self._weapon_cells(name, on_foot)) for name, on_foot in weapons.items())
        return [
            Table("", (*header, f"Points{_HOUSE}"), tuple(rows), crews, not_on_cards=()),
            *(
                [Table("", ("Weapon", "Range", "Fire Points", "Notes"), lines, not_on_cards=())]
                if lines
                else []
            ),
            Boxes((("Turn", max(table.turns for table in self.data.scenarios.values())),), Origin.HOUSE),
        ]

    def reference(self) -> Sequence[Block]:
        return reference.sheet(self.rules)

    def tokens(self, roster: Roster, enemy: Roster | None = None) -> Sequence[Token]:
        units = [profile for profile, count in self._profiles(roster) for _ in range(count)]
        foot = sum(unit.on_foot for unit in units)
        machines = len(units) - foot
        suppressed = sum(min(u.suppression, u.figures if u.on_foot else 1) for u in units if not u.tripod)
        recharging = sum(weapon.reload > 1 for unit in units for weapon in unit.weapons)
        return [
            Token("Crate", "package-variant-closed", Meaning.TURN, 1, shared=True),
            Token("Activated", "check-bold", Meaning.TURN, len(units)),
            Token("On guard", "eye", Meaning.READY, len(units)),
            Token("Suppressed", "arrow-collapse-down", Meaning.SHAKEN, suppressed),
            Token("Weaving", "run-fast", Meaning.MOVING, foot),
            Token("Gone to ground", "shield-half-full", Meaning.GUARDED, foot),
            Token("−1 to activate", "numeric-1-circle", Meaning.HINDERED, machines),
            Token("−2 to activate", "numeric-2-circle", Meaning.HINDERED, machines),
            Token("No turns", "steering-off", Meaning.HINDERED, machines),
            Token("Immobilised", "engine-off", Meaning.HARMED, machines),
            Token("Recharging", "battery-charging", Meaning.HINDERED, recharging),
        ]

    def gauges(self, roster: Roster) -> Sequence[Gauge]:
        moves, profiles = self.data.moves, [profile for profile, _ in self._profiles(roster)]
        uses = [(self.data.area_cover.edge, "edge of cover"), (self.data.area_cover.inside, "sight in cover")]
        if any(profile.on_foot for profile in profiles):
            uses += [(moves.ground, "go to ground"), (moves.walk, "walk"), (moves.weave, "weave")]
            uses += [(moves.assault, "assault"), (moves.run, "run")]
        for profile in profiles:
            if not profile.on_foot:
                uses += [(profile.half_speed, "half speed"), (profile.full_speed, "full speed")]
        return [Gauge(length, use) for length, use in uses]

    def matchup(self, attackers: Roster, targets: Roster) -> Sequence[Block]:
        enemies = [profile for profile, _ in self._profiles(targets)]
        rows = [Attacker(one.name, tuple(self._ways(one, enemies))) for one, _ in self._profiles(attackers)]
        note = (
            "One activation against a fresh target in the open, which takes all the suppression that it can. "
            f"Chances against machines rest on the Damage{self.rules.origin('damage').mark} table."
        )
        return merged_odds(rows, [enemy.name for enemy in enemies], note)

    def _ways(self, firer: Profile, enemies: Sequence[Profile]) -> Iterator[Way]:
        tables, gap = tables_of(self.data), odds.usual_range(firer)
        fire, results, brawls = [], [], []
        for target in enemies:
            salvos = odds.fire(tables, firer, target, STILL, gap, 0)
            saves = "/".join(dict.fromkeys(save_text(salvo.save) for salvo in salvos)).replace("none", "–")
            fire.append(Cell(_dice(salvos), "" if saves in ("", "–") else f"save {saves}"))
            shot = odds.outcomes(tables, salvos, target, True)
            harm, kill = float(shot["damaged"] + shot["destroyed"]), float(shot["destroyed"])
            results.append(Cell("", f"{percent(harm)} / {percent(kill)}", kill))
            blows = odds.blows(firer, target) if odds.can_brawl(firer, target) else []
            kill = float(odds.outcomes(tables, blows, target, False)["destroyed"])
            brawls.append(Cell(_dice(blows), percent(kill) if blows else "", kill))
        if firer.weapons:
            yield Way(f"Aimed fire at {inches(gap)}", tuple(fire))
            yield Way("… harms / destroys", tuple(results))
        yield Way("Close combat, destroys", tuple(brawls))

    def _profiles(self, roster: Roster) -> list[tuple[Profile, int]]:
        return [
            (profile_of(self.data, design, name), unit.count)
            for name, unit in told_apart(roster, name_of)
            if (design := design_of(self.data, unit))
        ]

    def _has_crews(self, roster: Roster) -> bool:
        return any(not (profile.on_foot or profile.tripod) for profile, _ in self._profiles(roster))

    def _kind(self, design: Design) -> str:
        level = design.level + (_HOUSE if design.kind.type == "tripod" else "")
        return f"{level} {self.rules.marked(design.name, 'kinds', design.name, 'type')}"

    def _rolls(self, design: Design, profile: Profile) -> tuple[str, str, str]:
        def roll(key: str, ours: bool) -> str:
            mark = _HOUSE if ours else self.rules.origin("levels", design.level, key).mark
            return f"{getattr(profile, key)}+{mark}"

        save = reference.armour_save(self.rules, design.armour)
        return (
            roll("activation", design.leader or profile.tripod),
            roll("expertise", profile.tripod),
            save if profile.on_foot else save_text(profile.save) + _HOUSE,
        )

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
