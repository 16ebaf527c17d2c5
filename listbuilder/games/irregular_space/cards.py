"""What the cards say."""

from collections.abc import Sequence

from listbuilder.core.card import Card
from listbuilder.core.content import Block, Boxes, Stats, Table, Text
from listbuilder.core.origin import Origin
from listbuilder.core.roster import Roster, Unit
from listbuilder.core.rules import Rules
from listbuilder.core.words import counted, inches, signed
from listbuilder.games.irregular_space import combat
from listbuilder.games.irregular_space.combat import Profile
from listbuilder.games.irregular_space.data import STATS, SpaceData
from listbuilder.games.irregular_space.figure import Figure
from listbuilder.games.irregular_space.profiles import laws_of, profile_of
from listbuilder.games.irregular_space.reference import effect_table, modifiers, specialist_rules

_HOUSE = Origin.HOUSE


class SpaceCards:
    """The cards under one set of rules."""

    def __init__(self, rules: Rules[SpaceData]) -> None:
        self.rules, self.data = rules, rules.data
        self.laws = laws_of(self.data)

    def unit_card(self, roster: Roster, unit: Unit) -> Card:
        figure = Figure(self.data, unit)
        profile = profile_of(figure)
        special = specialist_rules(self.data).get(figure.type.role)
        blocks: list[Block] = [self._stats(figure)]
        blocks += self._gun(profile) if figure.gun else []
        blocks += [self._melee(profile), self._defence(profile)]
        blocks += [special] if special else []
        blocks += [Text("Unknown", f"No {lost.key} “{lost.name}” in these rules.") for lost in figure.unknown]
        blocks.append(Boxes(((self._wound_penalties(profile), profile.boxes),), _HOUSE))
        parts = [
            figure.type_name,
            figure.mount_name if figure.mount else "",
            figure.squad,
        ]
        corner = (f"Points{_HOUSE.mark}", str(figure.cost))
        return Card(figure.name, " · ".join(filter(None, parts)), figure.emblem, corner, tuple(blocks))

    def other_cards(self, roster: Roster) -> Sequence[Card]:
        blocks = (
            Table("", ("Number to hit", "Change"), tuple(modifiers(self.rules))),
            effect_table(self.data),
        )
        subtitle = f"At or under the number hits{Origin.RULING.mark}"
        return [Card("Shooting", subtitle, "target", ("Roll", "D20"), blocks)]

    def _shown_stats(self) -> list[str]:
        return [stat for stat in STATS if stat != "initiative" or self.laws.by_initiative]

    def _stats(self, figure: Figure) -> Stats:
        labels = {"initiative": "Init."}
        stats = [(labels.get(stat, stat.title()), str(figure.stats[stat])) for stat in self._shown_stats()]
        return Stats((*stats, (f"Move{_HOUSE.mark}", inches(figure.move))))

    def _gun(self, profile: Profile) -> list[Block]:
        gun, laws = profile.gun, self.laws
        notes = [
            (True, f"{counted(gun.shots, 'shot')}, effect {signed(gun.effect)}"),
            (gun.aim != 1, f"aim {signed(laws.aim * gun.aim)}"),
            (gun.ignores_cover, "ignores cover"),
            (not gun.jammable, "never jammed"),
            (profile.heavy, "cannot move and fire"),
        ]
        numbers = tuple(
            (f"Hit within {inches(end)}", str(combat.card_number(laws, profile, band)))
            for band, end in enumerate((gun.short, gun.medium, gun.long))
        )
        about = ", ".join(text for applies, text in notes if applies)
        return [Text(gun.name, f"{about}.", _HOUSE), Stats(numbers, _HOUSE)]

    def _melee(self, profile: Profile) -> Text:
        total, charging = (combat.melee_bonus(self.laws, profile, 0, charge) for charge in (False, True))
        body = f"D20{total:+d}, charge {charging:+d}, effect {signed(profile.melee_effect)}."
        return Text(profile.weapon, body, _HOUSE)

    def _defence(self, profile: Profile) -> Text:
        armour = combat.armour_modifier(self.laws, profile)
        test = combat.bravery_number(self.laws, profile, 0, False)
        return Text("When hit", f"effect {signed(armour)}; Bravery test {test}.", _HOUSE)

    def _wound_penalties(self, profile: Profile) -> str:
        """The label of the wound boxes: `Wounds (1: -2, 2: -4)`."""
        firsts: dict[int, int] = {}
        for ticked in range(1, profile.boxes):
            firsts.setdefault(combat.wound_penalty(self.laws, profile, ticked), ticked)
        steps = ", ".join(f"{ticked}: {signed(penalty)}" for penalty, ticked in firsts.items())
        return f"Wounds ({steps})" if steps else "Wounds"
