"""The roster with its morale track, tokens, gauges and the matchup tables."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import groupby

from listbuilder.core.card import Card
from listbuilder.core.content import Block, Boxes, Gauge, Heading, Table, Text, Token
from listbuilder.core.game import Paper
from listbuilder.core.origin import Origin
from listbuilder.core.roster import Roster, Unit
from listbuilder.core.words import counted, inches, percent, span
from listbuilder.games.ssusr import combat
from listbuilder.games.ssusr.attacks import combat_of, profile_of
from listbuilder.games.ssusr.cards import SsusrCards
from listbuilder.games.ssusr.combat import Attack, Combat, Profile
from listbuilder.games.ssusr.data import SsusrData, class_of, leads, might_of
from listbuilder.games.ssusr.reference import PLAIN, abilities, reference

_MOST_BOXES = 60


class SsusrPaper(Paper[SsusrData]):
    """Every figure printed here comes from the code that fights the battles."""

    @cached_property
    def _combat(self) -> Combat:
        return combat_of(self.data)

    def unit_card(self, roster: Roster, unit: Unit) -> Card:
        return SsusrCards(self.rules).unit_card(roster, unit)

    def roster(self, roster: Roster) -> Sequence[Block]:
        rows, first = [], 1
        for unit in roster.units:
            profile, name = self._profile(unit), unit.name.strip() or class_of(unit)
            figures = [value for _, value in self._figures(profile)] if profile else ["?"] * 3
            words = ["Leader"] * self._leads(unit) + (abilities(self.rules, profile.name) if profile else [])
            rows.append(
                (
                    span(first, first + unit.count - 1),
                    name + (f" × {unit.count}" if unit.count > 1 else ""),
                    self.rules.marked(profile.name, "classes", profile.name, "tier")
                    if profile
                    else class_of(unit),
                    str(might_of(unit)),
                    *figures,
                    ", ".join(words),
                )
            )
            first += unit.count
        header = ("No.", "Fighter", "Class", "Might", "Move", "Melee dice", "Shot dice", "Rules")
        notes = [
            Text(unit.name.strip() or class_of(unit), unit.notes)
            for unit in roster.units
            if unit.notes.strip()
        ]
        return [Heading("Fighters"), Table("", header, tuple(rows)), *notes, *self._morale(roster)]

    def reference(self) -> Sequence[Block]:
        return reference(self.rules)

    def tokens(self, roster: Roster) -> Sequence[Token]:
        fighters = sum(unit.count for unit in roster.units)
        defenders = sum(unit.count for unit, profile in self._known(roster) if profile.defend)
        run = range(1, self.data.sequence.run + 1)
        tokens = [
            Token("Stunned", "flash", fighters),
            Token("Wounded", "water", fighters),
            Token("Defending", "shield", defenders),
            Token("Active player", "flag-variant", 1, shared=True),
            *(Token(f"Activation {number}", f"numeric-{number}-circle", 1, shared=True) for number in run),
        ]
        return [token for token in tokens if token.count]

    def gauges(self, roster: Roster) -> Sequence[Gauge]:
        data, profiles = self.data, [profile for _, profile in self._known(roster)]
        reaches = (
            ("Defend", "distances", "defend_move", any(p.defend for p in profiles)),
            ("Heal", "distances", "heal", any(p.heal for p in profiles)),
            ("Deploy", "board", "deploy", True),
            ("Leader", "distances", "leader", data.lists.leader),
            ("Totem", "distances", "totem", any(p.totem for p in profiles)),
            ("Close range", "distances", "close", any(p.close_dice for p in profiles)),
            # It is also how far forward the enemy may start, so every list gets one.
            ("Forward deployment", "board", "forward_deploy", True),
        )
        gauges = [Gauge(p.move, self.rules.marked("Move", "classes", p.name, "move")) for p in profiles]
        gauges += [
            Gauge(getattr(getattr(data, table), key), self.rules.marked(label, table, key))
            for label, table, key, needed in reaches
            if needed
        ]
        return [gauge for gauge in dict.fromkeys(gauges) if gauge.inches]

    def matchup(self, attackers: Roster, targets: Roster) -> Sequence[Block]:
        rules, enemies = self._combat, self._known(targets)
        melee, shots = [], []
        for unit, profile in self._known(attackers):
            if profile.totem:
                continue
            rows = [(combat.compare(might_of(unit), might_of(other)), target) for other, target in enemies]
            attacks = (combat.melee_attack(rules, profile, target, row) for row, target in rows)
            melee.append((_named(unit, " "), *map(self._cell, attacks)))
            for close in (False, True)[: bool(profile.ranged_dice) * (1 + bool(profile.close_dice))]:
                attacks = (combat.ranged_attack(rules, profile, row, close=close) for row, _ in rows)
                within = f" within {self._distance('close')}" * close
                shots.append((_named(unit, " ") + within, *map(self._cell, attacks)))
        header = ("Attacker", *(_named(unit, "\n") for unit, _ in enemies))
        tables = [
            Table(title, header, tuple(rows), origin=self._origin(*sources))
            for title, rows, sources in (
                ("Melee", melee, ("melee", "to_hit")),
                ("Shooting", shots, ("to_hit",)),
            )
            if rows and enemies
        ]
        opposed = " In melee: your dice v theirs." * rules.opposed
        key = f"Dice and the roll needed, then the chance to kill an unharmed target.{opposed} "
        return [*tables, Text("", key + "No Boost, cover, defending or Totem.")]

    def _profile(self, unit: Unit) -> Profile | None:
        return profile_of(self.rules, class_of(unit)) if self.data.class_named(class_of(unit)) else None

    def _known(self, roster: Roster) -> list[tuple[Unit, Profile]]:
        return [(unit, profile) for unit in roster.units if (profile := self._profile(unit))]

    def _leads(self, unit: Unit) -> bool:
        return self.data.lists.leader and leads(unit)

    def _distance(self, key: str) -> str:
        return self.rules.marked(inches(getattr(self.data.distances, key)), "distances", key)

    def _origin(self, *tables: str) -> Origin:
        """The least official origin of anything in these parts of the rules."""
        found = [origin for path, origin in self.rules.origins.items() if path[0] in tables]
        return max(found, key=list(Origin).index)

    def _figures(self, profile: Profile) -> list[tuple[str, str]]:
        def marked(text: object, key: str) -> str:
            return self.rules.marked(text, "classes", profile.name, key)

        if profile.totem:
            return [("Move", "–"), ("Melee dice", "–"), ("Shot dice", "–")]
        melee = {
            combat.melee_attack(self._combat, profile, PLAIN, row).dice for row in range(combat.HALF + 1)
        }
        return [
            ("Move", marked(inches(profile.move), "move")),
            ("Melee dice", marked(span(min(melee), max(melee)), "melee_dice")),
            ("Shot dice", marked(profile.ranged_dice, "ranged_dice") if profile.ranged_dice else "–"),
        ]

    def _morale(self, roster: Roster) -> Iterator[Block]:
        rules, limit = self._combat, self.rules.limit(roster)
        total = sum(might_of(unit) * unit.count for unit in roster.units)
        if not total:
            return
        dice, steps = rules.morale_dice, []
        # A loss that cannot break the side, or that must, needs only one column.
        certain = min(total, 6 * dice * limit // rules.morale_scale + 1)
        needs = ((lost, max(combat.roll_to_hold(rules, lost, limit), dice)) for lost in range(1, certain + 1))
        for needed, group in groupby(needs, lambda pair: pair[1]):
            losses = [lost for lost, _ in group]
            chance = percent(float(combat.break_chance(rules, losses[0], limit)))
            hopeless = needed > 6 * dice
            lost = f"{losses[0]}+" if hopeless else span(losses[0], losses[-1])
            steps.append((lost, "–" if hopeless else f"{needed}+", chance))
        lost_row, needed_row, chance_row = zip(*steps, strict=True)
        roll = self.rules.marked(f"{dice}D6", "morale", "dice")
        note = (
            f"Each time one of your fighters is killed, total the Might that you have lost and roll {roll}."
        )
        scaled = limit != rules.morale_scale
        sign = self.rules.origin("morale", "scale").mark * scaled
        note += f" The track is scaled{sign} from {rules.morale_scale} points to {limit}." * scaled
        yield Heading("Morale")
        body = ((f"{roll} needed{sign}", *needed_row), ("Chance to break", *chance_row))
        yield Table("", ("Might lost", *lost_row), body, note)
        if total <= _MOST_BOXES:
            yield Boxes((("Might lost so far", total),))

    def _cell(self, attack: Attack) -> str:
        ways = combat.harm_ways(self._combat, attack)
        kills = sum(count for (harm, _), count in ways.items() if harm == combat.KILL)
        roll = _roll(attack) if attack.opposed else f"{counted(attack.dice, 'die', 'dice')} {_roll(attack)}"
        return f"{roll.replace(' ', chr(0xA0))}\n{percent(kills / sum(ways.values()))}"


def _roll(attack: Attack) -> str:
    """`4+`, or in an opposed roll `3 v 2`."""
    return f"{attack.dice} v {attack.target_dice}" if attack.opposed else f"{attack.needs}+"


def _named(unit: Unit, between: str) -> str:
    return f"{unit.name.strip() or class_of(unit)}{between}M{might_of(unit)}"
