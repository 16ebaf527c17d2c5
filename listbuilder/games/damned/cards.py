"""What the cards say."""

from collections.abc import Iterator, Sequence

from listbuilder.core.card import Card
from listbuilder.core.content import Block, Boxes, Stats, Table, Text
from listbuilder.core.origin import Origin
from listbuilder.core.roster import Roster, Unit
from listbuilder.core.rules import Rules
from listbuilder.core.words import counted, listed
from listbuilder.games.damned.data import HORDE, DamnedData
from listbuilder.games.damned.plan import Plan, tile_names
from listbuilder.games.damned.units import Outfit, force_of, name_of, outfit
from listbuilder.games.damned.wording import (
    experience_text,
    sentence,
    structure_text,
    upgrade_text,
    weapon_notes,
)


class DamnedCards:
    """The cards under one set of rules."""

    def __init__(self, rules: Rules[DamnedData]) -> None:
        self.rules, self.data = rules, rules.data

    def unit_card(self, roster: Roster, unit: Unit) -> Card:
        found, rules = outfit(self.data, unit), self.rules
        corner = ("Points", rules.marked(found.cost, "points"))
        if not found.known:
            blocks: list[Block] = [Text("Unknown type", f"These rules have no “{found.type}”.")]
            return Card(name_of(unit), found.type, found.kind.emblem, corner, tuple(blocks))
        blocks = [self._stats(found), Boxes((("HP", found.total("hp")),)), *self._weapon(found)]
        if found.experience in self.data.experience:
            origin = rules.origin("experience", found.experience)
            blocks.append(Text(found.experience, experience_text(rules, found.experience), origin))
        blocks += [
            Text(n, upgrade_text(rules, table, n), rules.origin(table, n)) for table, n, _ in found.upgrades
        ]
        if fear := found.total("fear"):
            reach = counted(self.data.morale.reach.fear, "tile")
            text = f"Enemies next to it must test morale, and those within {reach} test at {-fear}."
            blocks.append(Text("Fear", text, Origin.HOUSE))
        known = {name for _, name, _ in found.upgrades} | {*self.data.weapons, *self.data.experience, ""}
        held = (found.weapon_name, found.experience, *found.equipment, *found.traits)
        if unknown := [name for name in held if name not in known]:
            blocks.append(Text("Not in these rules", listed(unknown) + "."))
        if found.arrives > 1:
            blocks.append(Text("Reinforcement", f"Arrives on turn {found.arrives}.", Origin.HOUSE))
        subtitle = f"{found.experience} {rules.marked(found.type, 'units', found.type)}".strip()
        return Card(name_of(unit), subtitle, found.kind.emblem, corner, tuple(blocks))

    def _figure(self, found: Outfit, figure: str) -> str:
        """A unit's figure, marked as the least official of the values that add up to it."""
        sight = figure == "sight"
        origins = [
            self.rules.origin("sight", "tiles") if sight else self.rules.origin("units", found.type, figure)
        ]
        origins += [
            self.rules.origin(table, n, figure) for table, n, up in found.upgrades if getattr(up, figure)
        ]
        value = found.total(figure) + (self.data.sight.tiles if sight else 0)
        return f"{value}{max(origins, key=list(Origin).index).mark}"

    def _stats(self, found: Outfit) -> Stats:
        labels = {"hp": "HP", "armor": "Armor", "move": "Move", "sight": "Sight"}
        labels |= {"fear": "Fear"} if found.total("fear") else {}
        return Stats(tuple((label, self._figure(found, figure)) for figure, label in labels.items()))

    def _weapon(self, found: Outfit) -> Iterator[Table]:
        name, weapon = found.weapon_name, found.weapon
        if name not in self.data.weapons:
            return
        origin = self.rules.origin("weapons", name)

        def cell(key: str) -> str:
            own = self.rules.origin("weapons", name, key)
            return f"{getattr(weapon, key)}{'' if own is origin else own.mark}"

        melee = cell("melee") + (f" + {found.total('melee')}" if found.total("melee") else "")
        notes = [f"{weapon.shots} shots at one target"] if weapon.shots > 1 else []
        notes += weapon_notes(self.rules, name)
        if weapon.range > self.data.sight.tiles + found.total("sight"):
            notes.append("shoots no further than it sees")
        note = sentence(notes) if notes else ""
        if weapon.range:
            row = (cell("damage"), melee, cell("range"), cell("reload"))
            yield Table(name, ("Damage", "Melee", "Range", "Reload"), (row,), note, origin)
        else:
            critical = str((weapon.melee + found.total("melee")) * self.data.accuracy.multiplier)
            yield Table(name, ("Attack", "Damage", "Critical"), (("Melee", melee, critical),), note, origin)

    def other_cards(self, roster: Roster) -> Sequence[Card]:
        """A card for each kind of structure in the plan."""
        if force_of(self.data, roster) == HORDE:
            return ()
        plan, rules, cards = Plan(self.rules, roster), self.rules, []
        for name, count in plan.bill.items():
            structure = self.data.structures[name]
            figures = {"Supplies": "supplies", "Turns": "turns", "Capacity": "capacity"}
            stats = tuple(
                (label, rules.marked(getattr(structure, key), "structures", name, key))
                for label, key in figures.items()
                if getattr(structure, key) or key != "capacity"
            )
            tiles = tile_names(tile for tile, built in plan.built.items() if name in built)
            blocks = (
                Stats(stats),
                Text("Effect", structure_text(rules, name), rules.origin("structures", name)),
                Text("Built on", listed(tiles) + "."),
            )
            slot = "Primary structure" if structure.primary else "Secondary structure"
            subtitle = rules.marked(slot, "structures", name, "primary")
            cards.append(Card(name, subtitle, structure.emblem, ("Built", str(count)), blocks))
        return cards
