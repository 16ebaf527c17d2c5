"""The roster with its morale track, tokens, gauges and the matchup tables."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import groupby

from listbuilder.core.card import Card
from listbuilder.core.content import Attacker, Block, Boxes, Cell, Gauge, Meaning, Table, Text, Token, Way
from listbuilder.core.game import Paper
from listbuilder.core.lineup import merged_odds, numbered, told_apart, with_count
from listbuilder.core.origin import Origin
from listbuilder.core.roster import Roster, Unit
from listbuilder.core.words import counted, inches, percent, signed, span
from listbuilder.games.ssusr import combat
from listbuilder.games.ssusr.archetype_words import picked_text, texts
from listbuilder.games.ssusr.archetypes import fighter_rules, picked, side_rules
from listbuilder.games.ssusr.attacks import combat_of, profile_of
from listbuilder.games.ssusr.cards import SsusrCards
from listbuilder.games.ssusr.combat import Attack, Combat, Profile
from listbuilder.games.ssusr.data import SsusrData, class_of, leads, might_of
from listbuilder.games.ssusr.reference import PLAIN, abilities, reference
from listbuilder.games.ssusr.worked_attack import worked_attack

_MOST_BOXES = 60


class SsusrPaper(Paper[SsusrData]):
    """Every figure printed here comes from the code that fights the battles."""

    @cached_property
    def _combat(self) -> Combat:
        return combat_of(self.data)

    def _side(self, roster: Roster) -> "SsusrPaper":
        """The same under the rules that hold for this list's fighters."""
        rules = side_rules(self.rules, roster)
        return self if rules is self.rules else SsusrPaper(rules)

    def unit_card(self, roster: Roster, unit: Unit) -> Card:
        card = SsusrCards(fighter_rules(side_rules(self.rules, roster), unit)).unit_card(roster, unit)
        found = picked(self.rules, roster)
        return replace(card, subtitle=f"{card.subtitle} · {found[0]}{Origin.HOUSE.mark}") if found else card

    def other_cards(self, roster: Roster) -> Sequence[Card]:
        found = picked(self.rules, roster)
        if found is None:
            return ()
        name, archetype = found
        counted_in = Text("", "A house rule, for this warband alone. Its fighters' cards already count it.")
        rules = (*texts(self.data, archetype), counted_in)
        return [Card(f"{name} archetype", "", archetype.emblem, ("", ""), rules)]

    def roster(self, roster: Roster) -> Sequence[Block]:
        side, archetype = self._side(roster), picked_text(self.rules, roster)
        rows = tuple((numbers, *side._row(unit)) for numbers, unit in numbered(roster))
        header = ("No.", "Fighter", "Class", "Might", "Move", "Melee dice", "Shot dice", "Rules")
        notes = [Text(_name_of(unit), unit.notes) for unit in roster.units if unit.notes.strip()]
        table = Table("", header, rows, not_on_cards=())
        return [table, *([archetype] if archetype else []), *notes, *side._morale(roster)]

    def reference(self) -> Sequence[Block]:
        return reference(self.rules)

    def worked_attack(self) -> Sequence[Block]:
        return worked_attack(self._combat)

    def tokens(self, roster: Roster, enemy: Roster | None = None) -> Sequence[Token]:
        fighters = sum(unit.count for unit in roster.units)
        defenders = sum(unit.count for unit, profile in self._known(roster) if profile.defend)
        lists = [roster, enemy] if enemy else [roster]
        run = range(1, max(self._side(each).data.sequence.run for each in lists) + 1)
        return [
            Token("Stunned", "flash", Meaning.SHAKEN, fighters),
            Token("Wounded", "water", Meaning.HARMED, fighters),
            Token("Defending", "shield", Meaning.GUARDED, defenders),
            Token("Active player", "flag-variant", Meaning.TURN, 1, shared=True),
            *(Token(f"Activation {n}", f"numeric-{n}-circle", Meaning.TURN, 1, shared=True) for n in run),
        ]

    def gauges(self, roster: Roster) -> Sequence[Gauge]:
        data, profiles = self.data, [profile for _, profile in self._known(roster)]
        reaches = (
            ("Defend", "distances", "defend_move", any(p.defend for p in profiles)),
            ("Heal", "distances", "heal", any(p.heal for p in profiles)),
            ("Deploy", "board", "deploy", True),
            ("Leader", "distances", "leader", data.lists.leader),
            ("Totem", "distances", "totem", any(p.totem for p in profiles)),
            ("Close range", "distances", "close", any(p.close_dice for p in profiles)),
            ("Forward deployment", "board", "forward_deploy", any(p.forward for p in profiles)),
        )
        rules = side_rules(self.rules, roster)
        gauges = [Gauge(p.move, rules.marked("Move", "classes", p.name, "move")) for p in profiles]
        gauges += [
            Gauge(getattr(getattr(data, table), key), self.rules.marked(label, table, key))
            for label, table, key, needed in reaches
            if needed
        ]
        return gauges

    def matchup(self, attackers: Roster, targets: Roster) -> Sequence[Block]:
        ours, theirs = self._side(attackers), self._side(targets)
        enemies = {
            name: (might_of(unit), profile)
            for name, unit in told_apart(targets, _name_of)
            if (profile := theirs._profile(unit))
        }
        rows = [
            Attacker(name, self._ways(might_of(unit), profile, list(enemies.values())))
            for name, unit in told_apart(attackers, _name_of)
            if (profile := ours._profile(unit)) and not profile.totem
        ]
        note = "The roll needed, then the chance to kill a fresh target. No Boost, cover, Defend or Totem."
        if self._combat.opposed:
            note += " In melee, your dice v theirs."
        if ours is theirs is self:
            return merged_odds(rows, list(enemies), note, self._origin("melee", "to_hit"))
        return merged_odds(rows, list(enemies), f"{note} Archetypes are counted.", Origin.HOUSE)

    def _ways(self, might: int, profile: Profile, enemies: Sequence[tuple[int, Profile]]) -> tuple[Way, ...]:
        rules = self._combat
        rows = [(combat.compare(might, other), target) for other, target in enemies]
        attacks = {"Melee": [combat.melee_attack(rules, profile, target, row) for row, target in rows]}
        if profile.ranged_dice:
            attacks["Shot"] = [combat.ranged_attack(rules, profile, target, row) for row, target in rows]
            if profile.close_dice:
                close = [
                    combat.ranged_attack(rules, profile, target, row, close=True) for row, target in rows
                ]
                attacks[f"Shot within {self._distance('close')}"] = close
        alike: dict[tuple[str, tuple[Cell, ...]], list[str]] = {}
        for name, made in attacks.items():
            dice = "".join(f", {counted(one.dice, 'die', 'dice')}" for one in made[:1] if not one.opposed)
            alike.setdefault((dice, tuple(map(self._cell, made))), []).append(name)
        return tuple(
            Way(" or ".join(names).capitalize() + dice, cells) for (dice, cells), names in alike.items()
        )

    def _row(self, unit: Unit) -> tuple[str, ...]:
        if unit.career and (rules := fighter_rules(self.rules, unit)) is not self.rules:
            *cells, said = SsusrPaper(rules)._row(replace(unit, career=None))
            traits = (trait + Origin.HOUSE.mark for trait in (*unit.career.honours, *unit.career.scars))
            return *cells, ", ".join(filter(None, (said, *traits)))
        profile, name = self._profile(unit), with_count(_name_of(unit), unit)
        words = ["Leader"] if self._leads(unit) else []
        if profile is None:
            return name, class_of(unit), str(might_of(unit)), "?", "?", "?", ", ".join(words)
        kind = self.rules.marked(profile.name, "classes", profile.name, "tier")
        words += abilities(self.rules, profile.name)
        return name, kind, str(might_of(unit)), *self._figures(profile), ", ".join(words)

    def _profile(self, unit: Unit) -> Profile | None:
        kind = class_of(unit)
        return profile_of(fighter_rules(self.rules, unit), kind) if self.data.class_named(kind) else None

    def _known(self, roster: Roster) -> list[tuple[Unit, Profile]]:
        side = self._side(roster)
        return [(unit, profile) for unit in roster.units if (profile := side._profile(unit))]

    def _leads(self, unit: Unit) -> bool:
        return self.data.lists.leader and leads(unit)

    def _distance(self, key: str) -> str:
        return self.rules.marked(inches(getattr(self.data.distances, key)), "distances", key)

    def _origin(self, *tables: str) -> Origin:
        """The least official origin of anything in these parts of the rules."""
        found = [origin for path, origin in self.rules.origins.items() if path[0] in tables]
        return max(found, key=list(Origin).index)

    def _figures(self, profile: Profile) -> tuple[str, str, str]:
        def marked(text: object, key: str) -> str:
            return self.rules.marked(text, "classes", profile.name, key)

        if profile.totem:
            return "–", "–", "–"
        melee = {
            combat.melee_attack(self._combat, profile, PLAIN, row).dice for row in range(combat.HALF + 1)
        }
        return (
            marked(inches(profile.move), "move"),
            marked(span(min(melee), max(melee)), "melee_dice"),
            marked(profile.ranged_dice, "ranged_dice") if profile.ranged_dice else "–",
        )

    def _morale(self, roster: Roster) -> Iterator[Block]:
        rules, limit = self._combat, self.rules.limit(roster)
        total = sum(might_of(unit) * unit.count for unit in roster.units)
        if not total:
            return
        dice, bonus, steps = rules.morale_dice, self.data.morale.bonus, []
        # A loss that cannot break the side, or that must, needs only one column.
        certain = min(total, (6 * dice + bonus) * limit // rules.morale_scale + 1)
        needs = (
            (lost, max(combat.roll_to_hold(rules, lost, limit, bonus), dice))
            for lost in range(1, certain + 1)
        )
        for needed, group in groupby(needs, lambda pair: pair[1]):
            losses = [lost for lost, _ in group]
            chance = percent(float(combat.break_chance(rules, losses[0], limit, bonus)))
            hopeless = needed > 6 * dice
            lost = f"{losses[0]}+" if hopeless else span(losses[0], losses[-1])
            steps.append((lost, "–" if hopeless else f"{needed}+", chance))
        lost_row, needed_row, chance_row = zip(*steps, strict=True)
        roll = self.rules.marked(f"{dice}D6", "morale", "dice")
        note = f"Morale: each time one of your fighters is killed, total the Might lost and roll {roll}."
        sign = ""
        if limit != rules.morale_scale:
            sign = self.rules.origin("morale", "scale").mark
            note += f" The track is scaled{sign} from {rules.morale_scale} points to {limit}."
        if bonus:
            sign = Origin.HOUSE.mark
            note += f" The track already counts your {signed(bonus)}{sign}."
        body = ((f"{roll} needed{sign}", *needed_row), ("Chance to break", *chance_row))
        yield Table("", ("Might lost", *lost_row), body, note)
        if total <= _MOST_BOXES:
            yield Boxes((("Might lost so far", total),))

    def _cell(self, attack: Attack) -> Cell:
        ways = combat.harm_ways(self._combat, attack)
        kill = sum(count for (harm, _), count in ways.items() if harm == combat.KILL) / sum(ways.values())
        roll = f"{attack.dice} v {attack.target_dice}" if attack.opposed else f"{attack.needs}+"
        return Cell(roll, percent(kill), kill)


def _name_of(unit: Unit) -> str:
    return unit.name.strip() or class_of(unit)
