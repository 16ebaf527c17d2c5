"""The cards of units and of structures."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from listbuilder.core.card import Card, RollRow, Rolls
from listbuilder.core.content import Block, Heading, Text
from listbuilder.core.origin import Origin, unmarked
from listbuilder.core.roster import Roster, Unit
from listbuilder.core.rules import Rules
from listbuilder.core.words import counted, listed, signed
from listbuilder.games.damned import combat
from listbuilder.games.damned.data import HORDE, DamnedData
from listbuilder.games.damned.figures import accuracy_of
from listbuilder.games.damned.plan import Plan, tile_names
from listbuilder.games.damned.reference import morale_table
from listbuilder.games.damned.units import Outfit, force_of, name_of, outfit
from listbuilder.games.damned.wording import (
    experience_text,
    figure_text,
    sentence,
    structure_text,
    upgrade_text,
    weapon_notes,
)

_TURN = Text("Each turn", "Shoot, or move and then strike an enemy next to it.", Origin.HOUSE)
_MELEE_TURN = Text("Each turn", "Move and then strike an enemy next to it.", Origin.HOUSE)


class DamnedCards:
    """The cards under one set of rules."""

    def __init__(self, rules: Rules[DamnedData]) -> None:
        self.rules, self.data = rules, rules.data

    def unit_card(self, roster: Roster, unit: Unit) -> Card:
        """The card of one unit."""
        found, rules = outfit(self.data, unit), self.rules
        corner = ("Points", rules.marked(found.cost, "points"))
        if not found.known:
            unknown = Text("Unknown type", f"These rules have no “{found.type}”.")
            return Card(name_of(unit), found.type, found.kind.emblem, corner, (unknown,))
        armed = found.weapon_name in self.data.weapons
        return Card(
            name_of(unit),
            f"{found.experience or found.kind.arm.title()} {rules.marked(found.type, 'units', found.type)}",
            found.kind.emblem,
            corner,
            (*([self._weapon(found)] if armed else []), *self._traits(found)),
            stats=self._stats(found),
            rolls=self._rolls(found) if armed else None,
            tracks=(("HP", found.total("hp")),),
            hints=(
                Text("Armor", "comes off the damage of each hit."),
                _TURN if found.weapon.range else _MELEE_TURN,
            ),
            back=self._back(tests=not found.total("fearless")),
            leader=bool(found.total("commands")),
        )

    def other_cards(self, roster: Roster) -> Sequence[Card]:
        """A card for each kind of structure in the plan."""
        if force_of(self.data, roster) == HORDE:
            return ()
        plan, rules, cards = Plan(self.rules, roster), self.rules, []
        for name, count in plan.bill.items():
            structure = self.data.structures[name]
            figures = {"Supplies": "supplies", "Turns": "turns", "Holds": "capacity"}
            stats = tuple(
                (label, rules.marked(getattr(structure, key) or "–", "structures", name, key))
                for label, key in figures.items()
            )
            tiles = tile_names(tile for tile, built in plan.built.items() if name in built)
            texts = (
                Text("Effect", structure_text(rules, name), rules.origin("structures", name)),
                Text("Built on", listed(tiles) + "."),
            )
            slot = "Primary structure" if structure.primary else "Secondary structure"
            subtitle, corner = rules.marked(slot, "structures", name, "primary"), ("Planned", f"×{count}")
            card = Card(name, subtitle, structure.emblem, corner, texts, stats)
            cards.append(replace(card, hints=self._building(), back=self._back(tests=True)))
        return cards

    def _building(self) -> tuple[Text, ...]:
        turns = self.rules.marked(counted(self.data.plan.turns, "turn"), "plan", "turns")
        room = counted(self.data.board.capacity, "unit")
        return (
            Text("Building", f"A builder spends its Turns on it, in the {turns} before battle or during it."),
            Text("Room", f"Without a primary structure, a tile holds {room}.", Origin.HOUSE),
        )

    def _stats(self, found: Outfit) -> tuple[tuple[str, str], ...]:
        labels = {"move": "Move", "armor": "Armor", "hp": "HP", "sight": "Sight"}
        return tuple((label, figure_text(self.rules, found, figure)) for figure, label in labels.items())

    def _rolls(self, found: Outfit) -> Rolls:
        """The lowest faces that hit and that are critical, in the open, and the damage of each."""
        chart, weapon, name = accuracy_of(self.data), found.weapon, found.weapon_name

        def row(label: str, bonus: int, damage: int, key: str) -> RollRow:
            times = {face: combat.multiplier(chart, face, bonus) for face in range(1, combat.SIDES + 1)}
            needs, asides = [], []
            for least in (1, chart.multiplier):
                face = next((face for face in times if times[face] >= least), 0)
                needs.append("–" if not face else str(face) if face == combat.SIDES else f"{face}+")
                asides.append(self.rules.marked(f"{damage * least} damage", "weapons", name, key))
            return RollRow(label, tuple(needs), tuple(asides))

        rows = [row("Melee", 0, weapon.melee + found.total("melee"), "melee")]
        if weapon.range:
            label = f"Shoot {weapon.shots} dice" if weapon.shots > 1 else "Shoot"
            shot = row(label, found.total("accuracy"), weapon.damage, "damage")
            if weapon.shots == 1 and _figures(shot) == _figures(rows[0]):
                rows = [replace(shot, label=self.rules.marked("Melee or shoot", "weapons", name, "melee"))]
            else:
                rows.insert(0, shot)
        origins = (self.rules.origin("accuracy", key) for key in ("hit", "critical", "multiplier"))
        return Rolls("Roll a D6", ("Hit", "Critical"), tuple(rows), max(origins, key=list(Origin).index))

    def _weapon(self, found: Outfit) -> Text:
        name, weapon, notes = found.weapon_name, found.weapon, []
        if weapon.range:
            notes.append(self.rules.marked(f"range {weapon.range}", "weapons", name, "range"))
            if weapon.range > self.data.sight.tiles + found.total("sight"):
                notes[0] += ", if in sight"
            reload = f"{counted(weapon.reload, 'turn')} to reload" if weapon.reload else "no reloading"
            notes.append(self.rules.marked(reload, "weapons", name, "reload"))
        notes = [*(notes or ["melee only"]), *weapon_notes(self.rules, name)]
        return Text(name, sentence(notes), self.rules.origin("weapons", name))

    def _traits(self, found: Outfit) -> Iterator[Text]:
        rules = self.rules
        if found.experience in self.data.experience and (found.level.morale or found.level.steadfast):
            origin = rules.origin("experience", found.experience)
            yield Text(found.experience, experience_text(rules, found.experience), origin)
        for table, name, _ in found.upgrades:
            yield Text(name, upgrade_text(rules, table, name), rules.origin(table, name))
        if fear := found.total("fear"):
            reach = counted(self.data.morale.reach.fear, "tile")
            text = f"Enemies next to it must test morale, and those within {reach} test at {signed(-fear)}."
            yield Text(f"Fear {fear}", text, Origin.HOUSE)
        known = {name for _, name, _ in found.upgrades} | {*self.data.weapons, *self.data.experience, ""}
        held = (found.weapon_name, found.experience, *found.equipment, *found.traits)
        if unknown := [name for name in held if name not in known]:
            yield Text("Not in these rules", listed(unknown) + ".")
        if found.arrives > 1:
            yield Text("Reinforcement", f"Arrives on turn {found.arrives}.", Origin.HOUSE)

    def _back(self, tests: bool) -> tuple[Block, ...]:
        """A unit that never tests morale has the chart all the same, as it makes others test."""
        reach = self.data.morale.reach
        when = (
            f"{'Test' if tests else 'Living enemies test'} after taking damage, when a friend within "
            f"{reach.loss} or a commander is destroyed, or next to an enemy with fear."
        )
        return (
            Heading("A turn"),
            Text("", "Reinforcements come on, medics heal, and morale is tested. Then each unit acts."),
            Text("Shoot", "In range and in sight, and never while next to an enemy.", Origin.HOUSE),
            Text("Or move", "One tile for each point, diagonals too, then strike.", Origin.HOUSE),
            Heading("Morale"),
            Text("", when, Origin.HOUSE),
            morale_table(self.rules),
        )


def _figures(row: RollRow) -> list[str]:
    return [unmarked(text) for text in (*row.needs, *row.asides)]
