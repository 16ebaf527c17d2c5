"""The roster, tokens, gauges and the matchup tables."""

from collections.abc import Sequence
from fractions import Fraction

from listbuilder.core.card import Card
from listbuilder.core.content import Block, Gauge, Table, Text, Token
from listbuilder.core.game import Paper
from listbuilder.core.origin import Origin
from listbuilder.core.roster import Roster, Unit
from listbuilder.core.rules import Rules
from listbuilder.core.words import counted, inches, percent, signed
from listbuilder.games.irregular_space import combat
from listbuilder.games.irregular_space.cards import SpaceCards
from listbuilder.games.irregular_space.chances import after_melee, after_shots
from listbuilder.games.irregular_space.combat import RANGES, STILL, Profile
from listbuilder.games.irregular_space.data import STATS, TURN_ORDERS, SpaceData
from listbuilder.games.irregular_space.figure import Figure
from listbuilder.games.irregular_space.profiles import laws_of, profile_of
from listbuilder.games.irregular_space.reference import reference
from listbuilder.games.irregular_space.wording import gun_ranges

_HOUSE = Origin.HOUSE
_BANDS = range(len(RANGES))


class SpacePaper(Paper[SpaceData]):
    """Cards, roster, reference, tokens and the matchup sheet."""

    def __init__(self, rules: Rules[SpaceData]) -> None:
        super().__init__(rules)
        self.laws = laws_of(self.data)

    def unit_card(self, roster: Roster, unit: Unit) -> Card:
        return SpaceCards(self.rules).unit_card(roster, unit)

    def other_cards(self, roster: Roster) -> Sequence[Card]:
        return SpaceCards(self.rules).other_cards(roster)

    def roster(self, roster: Roster) -> Sequence[Block]:
        figures = self._figures(roster)
        stats = self._shown_stats()
        forces = tuple(
            (
                _counted_name(figure),
                figure.type_name + (f", {figure.squad}" if figure.squad else ""),
                *(str(figure.stats[stat]) for stat in stats),
                ", ".join(figure.kit),
                str(figure.cost * figure.unit.count),
            )
            for figure in figures
        )
        header = ("Figure", "Type", *(stat.title() for stat in stats), "Equipment", f"Points{_HOUSE.mark}")
        sums = (
            "Figure",
            "Move",
            "Ranges",
            "Hits on",
            "Shots",
            "Effect",
            "Melee",
            "Melee effect",
            "Bravery test",
        )
        total = sum(figure.cost * figure.unit.count for figure in figures)
        breaking = -(-total * self.data.victory.break_percent // 100)
        return [
            Table("", header, forces),
            Table("The sums", sums, tuple(map(self._sums, figures)), origin=_HOUSE),
            Text("Turn order", f"{TURN_ORDERS[self.data.turn_order]}."),
            Text("Breaks", f"On losing {breaking} of its {counted(total, 'point')}.", _HOUSE),
        ]

    def reference(self) -> Sequence[Block]:
        return reference(self.rules)

    def tokens(self, roster: Roster) -> Sequence[Token]:
        figures = [figure for figure in self._figures(roster) for _ in range(figure.unit.count)]
        armed, everyone = sum(figure.gun is not None for figure in figures), len(figures)
        fast = sum(figure.move > self.laws.fast_over for figure in figures)
        tokens = [
            Token("Aim", "crosshairs", armed * self.laws.most_aim),
            Token("Light wound", "bandage", everyone),
            Token("Serious wound", "water", everyone),
            Token("Shaken", "alert", everyone),
            Token("Jammed", "access-point-off", sum(bool(f.gun and f.gun.jammable) for f in figures)),
            Token("Moved", "walk", everyone),
            Token(f"Over {inches(self.laws.fast_over)}", "run-fast", fast),
            Token(
                f"Over {inches(self.laws.racing_over)}",
                "speedometer",
                sum(f.move > self.laws.racing_over for f in figures),
            ),
        ]
        return [token for token in tokens if token.count]

    def gauges(self, roster: Roster) -> Sequence[Gauge]:
        figures = self._figures(roster)
        uses = [(figure.move, "Move") for figure in figures]
        uses += [(self.laws.melee_reach, "Melee"), (self.laws.casualty_reach, "Casualty")]
        for figure in figures:
            uses += [(self.laws.squad_reach, "Squad")] if figure.squad else []
            reach = {
                "leader": self.laws.leader_reach,
                "medic": self.laws.medic_reach,
                "jammer": self.laws.jam_spread,
            }
            role = figure.type.role
            uses += [(reach[role], "Jam" if role == "jammer" else role.title())] if role in reach else []
        lengths = sorted({length for length, _ in uses if length > 0})
        return [
            Gauge(n, ", ".join(dict.fromkeys(use for length, use in uses if length == n))) for n in lengths
        ]

    def matchup(self, attackers: Roster, targets: Roster) -> Sequence[Block]:
        enemies = [profile_of(figure) for figure in self._figures(targets)]
        header = ("Target", "Hits on", "Effect", "Harm", "Kill", "Charge", "Effect", "Harm", "Kill")
        blocks: list[Block] = [
            Text(
                "",
                "The chances that one attack harms or kills a fresh target: first by shooting at short, "
                "medium and long range while it stands in the open, then by charging it.",
            )
        ]
        for figure in self._figures(attackers):
            one = profile_of(figure)
            gun = f"{one.gun.name} ({counted(one.gun.shots, 'shot')}) and " if one.gun.shots else ""
            rows = tuple(
                (other.name, *self._shot_at(one, other), *self._charge_at(one, other)) for other in enemies
            )
            blocks.append(Table(f"{one.name}: {gun}{one.weapon}", header, rows, origin=_HOUSE))
        return blocks

    def _figures(self, roster: Roster) -> list[Figure]:
        return [Figure(self.data, unit) for unit in roster.units]

    def _shown_stats(self) -> list[str]:
        return [stat for stat in STATS if stat != "initiative" or self.laws.by_initiative]

    def _sums(self, figure: Figure) -> tuple[str, ...]:
        profile = profile_of(figure)
        shooting = ("–",) * 4
        if figure.gun:
            numbers = "/".join(str(combat.card_number(self.laws, profile, band)) for band in _BANDS)
            shooting = (gun_ranges(figure.gun), numbers, str(figure.gun.shots), signed(figure.gun.effect))
        test = combat.bravery_number(self.laws, profile, 0, False)
        melee = (f"D20{profile.melee:+d}", signed(profile.melee_effect))
        return (figure.name, inches(figure.move), *shooting, *melee, str(test))

    def _shot_at(self, one: Profile, other: Profile) -> tuple[str, ...]:
        if not one.gun.shots:
            return ("–",) * 4
        laws = self.laws
        size = combat.target_modifier(laws, one.gun, other, STILL, False)
        numbers = [combat.card_number(laws, one, band) + size for band in _BANDS]
        return (
            "/".join(map(str, numbers)),
            signed(one.gun.effect + combat.armour_modifier(laws, other)),
            *_harm_and_kill([after_shots(laws, one, other, number) for number in numbers]),
        )

    def _charge_at(self, one: Profile, other: Profile) -> tuple[str, ...]:
        laws = self.laws
        attack, defence = combat.melee_bonus(laws, one, 0, True), combat.melee_bonus(laws, other, 0, False)
        return (
            f"{attack:+d} v {defence:+d}",
            signed(one.melee_effect + combat.armour_modifier(laws, other)),
            *_harm_and_kill([after_melee(laws, one, other, attack - defence)]),
        )


def _harm_and_kill(attacks: list[dict[str, Fraction]]) -> tuple[str, str]:
    harm = "/".join(percent(float(1 - chances["unharmed"])) for chances in attacks)
    return harm, "/".join(percent(float(chances["killed"])) for chances in attacks)


def _counted_name(figure: Figure) -> str:
    return figure.name if figure.unit.count == 1 else f"{figure.name} ×{figure.unit.count}"
