"""The cards of figures, with their sums done before the game, and the card of modifiers."""

from collections.abc import Sequence

from listbuilder.core.card import Card, RollRow, Rolls
from listbuilder.core.content import Block, Table, Text
from listbuilder.core.origin import Origin
from listbuilder.core.roster import Roster, Unit
from listbuilder.core.rules import Rules
from listbuilder.core.words import counted, inches, signed
from listbuilder.games.irregular_space import combat
from listbuilder.games.irregular_space.combat import Profile
from listbuilder.games.irregular_space.data import STATS, SpaceData
from listbuilder.games.irregular_space.figure import Figure
from listbuilder.games.irregular_space.profiles import combat_of, profile_of
from listbuilder.games.irregular_space.reference import effect_table, modifiers, specialist_rules

_HOUSE = Origin.HOUSE


class SpaceCards:
    """The cards under one set of rules."""

    def __init__(self, rules: Rules[SpaceData]) -> None:
        self.rules, self.data = rules, rules.data
        self.combat = combat_of(self.data)

    def unit_card(self, roster: Roster, unit: Unit) -> Card:
        """The card of one figure."""
        figure = Figure(self.data, unit)
        profile = profile_of(figure)
        special = specialist_rules(self.data).get(figure.type.role)
        rules = [self._gun(profile)] if figure.gun else []
        rules += [self._melee(profile), self._defence(profile), *([special] if special else [])]
        rules += [self._crew(profile)] if profile.vehicle else []
        rules += [Text("Unknown", f"No {lost.key} “{lost.name}” in these rules.") for lost in figure.unknown]
        parts = (figure.type_name, figure.mount_name if figure.mount else "", figure.squad)
        return Card(
            figure.name,
            " · ".join(filter(None, parts)),
            figure.emblem,
            (f"Points{_HOUSE.mark}", str(figure.cost)),
            (*rules, *self._wounds(profile)),
            stats=self._stats(figure),
            rolls=self._shots(profile) if figure.gun else self._blows(profile),
            tracks=(("Wounds", profile.boxes),),
            hints=(self._effect(),),
            back=self._modifiers(),
            leader=figure.type.role == "leader",
        )

    def other_cards(self, roster: Roster) -> Sequence[Card]:
        """The modifiers, which a player who prints no backs would otherwise lack."""
        return [Card("Shooting", "", "fa-crosshairs", ("", ""), self._modifiers())]

    def _modifiers(self) -> tuple[Block, ...]:
        return (
            Text("To hit", "Roll a D20 at or under the card's number.", Origin.RULING),
            Table("", ("Change the number for", "By"), tuple(modifiers(self.rules))),
            effect_table(self.data),
        )

    def _stats(self, figure: Figure) -> tuple[tuple[str, str], ...]:
        shown = [stat for stat in STATS if stat != "initiative" or self.combat.by_initiative]
        stats = [
            ("Init." if stat == "initiative" else stat.title(), str(figure.stats[stat])) for stat in shown
        ]
        return (("Move", inches(figure.move)), *stats)

    def _shots(self, profile: Profile) -> Rolls:
        gun = profile.gun
        columns = tuple(f"to {inches(end)}" for end in (gun.short, gun.medium, gun.long))
        needs = tuple(str(combat.card_number(self.combat, profile, band)) for band in range(len(columns)))
        return Rolls("Range", columns, (RollRow("Hits on a D20 up to", needs),), _HOUSE)

    def _blows(self, profile: Profile) -> Rolls:
        totals = tuple(
            signed(combat.melee_bonus(self.combat, profile, 0, charge)) for charge in (False, True)
        )
        return Rolls("Melee", ("Standing", "Charging"), (RollRow("Add to a D20", totals),), _HOUSE)

    def _gun(self, profile: Profile) -> Text:
        gun = profile.gun
        notes = [
            (True, f"{counted(gun.shots, 'shot')}, effect {signed(gun.effect)}"),
            (gun.aim != 1, f"aim {signed(self.combat.aim * gun.aim)}"),
            (gun.ignores_cover, "ignores cover"),
            (not gun.jammable, "never jammed"),
            (profile.heavy, "cannot move and fire"),
        ]
        return Text(gun.name, ", ".join(text for applies, text in notes if applies) + ".", _HOUSE)

    def _melee(self, profile: Profile) -> Text:
        total, charging = (combat.melee_bonus(self.combat, profile, 0, charge) for charge in (False, True))
        body = f"D20{total:+d}, or {charging:+d} charging; effect {signed(profile.melee_effect)}."
        return Text(profile.weapon, body, _HOUSE)

    def _defence(self, profile: Profile) -> Text:
        armour = combat.armour_modifier(self.combat, profile)
        test = combat.bravery_number(self.combat, profile, 0, False)
        effect = signed(armour)
        if profile.vehicle:
            arcs = enumerate(combat.FACINGS)
            effect = ", ".join(
                f"{signed(combat.armour_modifier(self.combat, profile, at))} {arc}" for at, arc in arcs
            )
        return Text("When hit", f"Effect {effect}. Bravery passes on {test} or less.", _HOUSE)

    def _crew(self, profile: Profile) -> Text:
        alone = [ticked for ticked in range(profile.boxes) if not combat.fires_on_the_move(profile, ticked)]
        parts = [f"From {counted(alone[0], 'box')}, it cannot move and fire."] if alone else []
        parts += [f"{counted(profile.seats, 'seat')}."] if profile.seats else []
        return Text(f"Crew of {profile.crew}", " ".join(parts), _HOUSE)

    def _wounds(self, profile: Profile) -> list[Text]:
        firsts: dict[int, int] = {}
        for ticked in range(1, profile.boxes):
            firsts.setdefault(combat.wound_penalty(self.combat, profile, ticked), ticked)
        steps = ", ".join(f"{signed(penalty)} from {counted(at, 'box')}" for penalty, at in firsts.items())
        return [Text("Wounded", f"Hits, melee and Bravery: {steps}.", _HOUSE)] if steps else []

    def _effect(self) -> Text:
        effect = self.data.effect
        results = f"{effect.light}+ light, {effect.serious}+ serious, {effect.kill}+ kills"
        return Text("Each hit", f"D20 + effect: {results}.", _HOUSE)
