"""The roster, tokens, gauges and the matchup tables."""

from collections.abc import Iterable, Iterator, Sequence
from fractions import Fraction

from listbuilder.core.card import Card
from listbuilder.core.content import Attacker, Block, Cell, Gauge, Meaning, Table, Text, Token, Way
from listbuilder.core.game import Paper
from listbuilder.core.lineup import merged_odds, numbered, told_apart, with_count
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
from listbuilder.games.irregular_space.profiles import combat_of, profile_of
from listbuilder.games.irregular_space.reference import reference
from listbuilder.games.irregular_space.wording import gun_ranges

_HOUSE = Origin.HOUSE
_BANDS = range(len(RANGES))
_JAMMED_AT_ONCE = 4  # By one jammer, for when the enemy is not known.


class SpacePaper(Paper[SpaceData]):
    """Cards, roster, reference, tokens and the matchup sheet."""

    def __init__(self, rules: Rules[SpaceData]) -> None:
        super().__init__(rules)
        self.combat = combat_of(self.data)

    def unit_card(self, roster: Roster, unit: Unit) -> Card:
        return SpaceCards(self.rules).unit_card(roster, unit)

    def other_cards(self, roster: Roster) -> Sequence[Card]:
        return SpaceCards(self.rules).other_cards(roster)

    def roster(self, roster: Roster) -> Sequence[Block]:
        figures = self._figures(roster)
        stats, numbers = self._shown_stats(), [numbers for numbers, _ in numbered(roster)]
        forces = tuple(
            (
                number,
                with_count(figure.name, figure.unit),
                figure.type_name + (f", {figure.squad}" if figure.squad else ""),
                *(str(figure.stats[stat]) for stat in stats),
                ", ".join(figure.kit),
                str(figure.cost * figure.unit.count),
            )
            for number, figure in zip(numbers, figures, strict=True)
        )
        header = (
            "No.",
            "Figure",
            "Type",
            *(stat.title() for stat in stats),
            "Equipment",
            f"Points{_HOUSE.mark}",
        )
        sums = (
            "No.",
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
            Table("", header, forces, not_on_cards=()),
            Table(
                "Worked out",
                sums,
                tuple(map(self._sums, numbers, figures)),
                origin=_HOUSE,
                not_on_cards=(),
            ),
            Text("Turn order", f"{TURN_ORDERS[self.data.turn_order]}."),
            Text("Breaks", f"On losing {breaking} of its {counted(total, 'point')}.", _HOUSE),
        ]

    def reference(self) -> Sequence[Block]:
        return reference(self.rules)

    def tokens(self, roster: Roster, enemy: Roster | None = None) -> Sequence[Token]:
        figures, rules = self._one_by_one(roster), self.combat
        armed, everyone = sum(figure.gun is not None for figure in figures), len(figures)
        half = -(-everyone // 2)  # A force seldom stands with more than that shaken or badly hurt.
        jammers = sum(figure.type.role == "jammer" for figure in figures)
        fast, racing = (
            sum(f.move > speed for f in figures) for speed in (rules.fast_over, rules.racing_over)
        )
        jammed = jammers * _JAMMED_AT_ONCE
        if enemy is not None:
            guns = [figure.gun for figure in self._one_by_one(enemy) if figure.gun]
            jammed = sum(gun.jammable for gun in guns) if jammers else 0
            if not guns:  # Speed matters only to those who are shot at.
                fast = racing = 0
        return [
            Token("Side A", "alpha-a-circle", Meaning.TURN, 1, shared=True),
            *(
                Token(f"Turn {turn}", "clock-outline", Meaning.TURN, 1, shared=True)
                for turn in range(1, self.data.victory.turns + 1)
            ),
            Token("Relay", "access-point", Meaning.GUARDED, self.data.scenarios.relays.count, shared=True),
            Token("Aim", "crosshairs", Meaning.READY, armed * rules.most_aim),
            Token("Light wound", "bandage", Meaning.HARMED, everyone),
            Token("Serious wound", "water", Meaning.HARMED, half),
            Token("Shaken", "alert", Meaning.SHAKEN, half),
            Token("Jammed", "access-point-off", Meaning.HINDERED, jammed),
            Token("Moved", "walk", Meaning.MOVING, everyone),
            Token(f"Over {inches(rules.fast_over)}", "run-fast", Meaning.MOVING, fast),
            Token(f"Over {inches(rules.racing_over)}", "speedometer", Meaning.MOVING, racing),
        ]

    def gauges(self, roster: Roster) -> Sequence[Gauge]:
        figures = self._figures(roster)
        uses = [(figure.move, "Move") for figure in figures]
        uses += [(self.combat.melee_reach, "Melee"), (self.combat.charge_from, "Charge")]
        uses += [(self.combat.casualty_reach, "Casualty")]
        for figure in figures:
            uses += [(self.combat.squad_reach, "Squad")] if figure.squad else []
            reach = {
                "leader": self.combat.leader_reach,
                "medic": self.combat.medic_reach,
                "jammer": self.combat.jam_spread,
            }
            role = figure.type.role
            uses += [(reach[role], "Jam" if role == "jammer" else role.title())] if role in reach else []
        return [Gauge(length, use) for length, use in uses]

    def matchup(self, attackers: Roster, targets: Roster) -> Sequence[Block]:
        enemies = self._profiles(targets)
        rows = [
            Attacker(name, (*self._shots(one, enemies.values()), *self._charge(one, enemies.values())))
            for name, one in self._profiles(attackers).items()
        ]
        note = (
            "One attack on a fresh target that stands in the open. A gun's three figures are for short, "
            "medium and long range. The effect is after armour, at a vehicle's front."
        )
        return merged_odds(rows, list(enemies), note, _HOUSE)

    def _profiles(self, roster: Roster) -> dict[str, Profile]:
        named = told_apart(roster, lambda unit: Figure(self.data, unit).name)
        return {name: profile_of(Figure(self.data, unit)) for name, unit in named}

    def _one_by_one(self, roster: Roster) -> list[Figure]:
        return [figure for figure in self._figures(roster) for _ in range(figure.unit.count)]

    def _figures(self, roster: Roster) -> list[Figure]:
        return [Figure(self.data, unit) for unit in roster.units]

    def _shown_stats(self) -> list[str]:
        return [stat for stat in STATS if stat != "initiative" or self.combat.by_initiative]

    def _sums(self, numbers: str, figure: Figure) -> tuple[str, ...]:
        profile = profile_of(figure)
        shooting = ("–",) * 4
        if figure.gun:
            needs = "/".join(str(combat.card_number(self.combat, profile, band)) for band in _BANDS)
            shooting = (gun_ranges(figure.gun), needs, str(figure.gun.shots), signed(figure.gun.effect))
        test = combat.bravery_number(self.combat, profile, 0, False)
        melee = (f"D20{profile.melee:+d}", signed(profile.melee_effect))
        return (numbers, figure.name, inches(figure.move), *shooting, *melee, str(test))

    def _shots(self, one: Profile, enemies: Iterable[Profile]) -> Iterator[Way]:
        if not one.gun.shots:
            return
        rules, rolls, harms, kills = self.combat, [], [], []
        for other in enemies:
            size = combat.target_modifier(rules, one.gun, other, STILL, False)
            numbers = [combat.card_number(rules, one, band) + size for band in _BANDS]
            effect = signed(one.gun.effect + combat.armour_modifier(rules, other))
            results = [after_shots(rules, one, other, number) for number in numbers]
            rolls.append(Cell("/".join(map(str, numbers)), f"effect {effect}"))
            harms.append(Cell("", _percents(1 - result["unharmed"] for result in results)))
            kills.append(Cell("", _percents(r["killed"] for r in results), float(results[0]["killed"])))
        yield Way(f"{one.gun.name}, {counted(one.gun.shots, 'shot')}", tuple(rolls))
        yield Way("… harms", tuple(harms))
        yield Way("… kills", tuple(kills))

    def _charge(self, one: Profile, enemies: Iterable[Profile]) -> Iterator[Way]:
        rules, rolls, chances = self.combat, [], []
        for other in enemies:
            attack, defence = (
                combat.melee_bonus(rules, one, 0, True),
                combat.melee_bonus(rules, other, 0, False),
            )
            effect = signed(one.melee_effect + combat.armour_modifier(rules, other))
            result = after_melee(rules, one, other, attack - defence)
            harm, kill = float(1 - result["unharmed"]), float(result["killed"])
            rolls.append(Cell(f"{attack:+d} v {defence:+d}", f"effect {effect}"))
            chances.append(Cell("", f"{percent(harm)} / {percent(kill)}", kill))
        yield Way(f"Charge, {one.weapon}", tuple(rolls))
        yield Way("… harms / kills", tuple(chances))


def _percents(chances: Iterable[Fraction]) -> str:
    """`80/65/50%`."""
    return "/".join(percent(float(chance)).removesuffix("%") for chance in chances) + "%"
