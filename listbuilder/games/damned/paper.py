"""The roster with its plan and order of building, tokens and the matchup tables."""

from collections.abc import Iterator, Sequence

from listbuilder.core.card import Card
from listbuilder.core.content import (
    Attacker,
    Block,
    Boxes,
    Cell,
    Gauge,
    Meaning,
    Table,
    Token,
    Way,
    tile_name,
)
from listbuilder.core.game import Paper
from listbuilder.core.lineup import merged_odds, told_apart, with_count
from listbuilder.core.origin import Origin
from listbuilder.core.roster import Roster, Unit, miniatures
from listbuilder.core.words import counted, listed, percent, span
from listbuilder.games.damned.cards import DamnedCards
from listbuilder.games.damned.combat import Profile
from listbuilder.games.damned.data import HORDE, DamnedData
from listbuilder.games.damned.drawing import plan_map
from listbuilder.games.damned.figures import accuracy_of, ground_of, profile_of
from listbuilder.games.damned.odds import Attack
from listbuilder.games.damned.plan import Plan, Shift, tile_names
from listbuilder.games.damned.reference import reference
from listbuilder.games.damned.units import force_of, name_of, outfit
from listbuilder.games.damned.wording import figure_text


class DamnedPaper(Paper[DamnedData]):
    """Everything that a regiment or a horde puts on the table."""

    def unit_card(self, roster: Roster, unit: Unit) -> Card:
        return DamnedCards(self.rules).unit_card(roster, unit)

    def other_cards(self, roster: Roster) -> Sequence[Card]:
        return DamnedCards(self.rules).other_cards(roster)

    def roster(self, roster: Roster) -> Sequence[Block]:
        turns = Boxes(
            (("Turn", self.data.victory.turns), ("Track torn up", self.data.scenarios.railroad.wrecked)),
            Origin.HOUSE,
        )
        if force_of(self.data, roster) == HORDE:
            return [self._units(roster, {}), turns]
        plan = Plan(self.rules, roster)
        tiles = {post.miniature.number: tile_name(*post.tile) for post in plan.posts if post.tile}
        return [self._units(roster, tiles), turns, *self._building(plan), plan_map(plan)]

    def _units(self, roster: Roster, tiles: dict[int, str]) -> Table:
        rows, first = [], 1
        unposted = "Own edge" if tiles else f"Rows {span(1, self.data.board.horde_ground)}"
        for unit in roster.units:
            found, numbers = outfit(self.data, unit), range(first, first + unit.count)
            first += unit.count
            kit = (
                [self.rules.marked(found.weapon_name, "weapons", found.weapon_name)]
                if found.weapon_name
                else []
            )
            kit += [self.rules.marked(name, table, name) for table, name, _ in found.upgrades]
            posts = ", ".join(tiles[number] for number in numbers if number in tiles)
            rows.append(
                (
                    span(numbers[0], numbers[-1]),
                    with_count(name_of(unit), unit),
                    f"{found.experience} {self.rules.marked(found.type, 'units', found.type)}".strip(),
                    figure_text(self.rules, found, "hp") if found.known else "?",
                    ", ".join(kit),
                    f"Turn {found.arrives}" if found.arrives > 1 else posts or unposted,
                    str(found.cost * unit.count),
                )
            )
        header = (
            "No.",
            "Unit",
            "Type",
            "HP",
            "Weapon, equipment and traits",
            "Starts",
            self.rules.marked("Points", "points"),
        )
        return Table("", header, tuple(rows), not_on_cards=(0, 1, 5) if tiles else ())

    def _building(self, plan: Plan) -> Iterator[Table]:
        if not plan.work:
            return
        shifts = plan.shifts()
        by_builder: dict[str, list[Shift]] = {}
        for shift in shifts:
            by_builder.setdefault(shift.builder, []).append(shift)
        builders = {one.name: f"{one.title} (no. {one.number})" for one in plan.builders}
        rows = [
            (
                builders[builder],
                " · ".join(f"{span(s.first, s.last)}: {s.work} {tile_name(*s.tile)}" for s in own),
            )
            for builder, own in by_builder.items()
        ]
        if undone := set(plan.work) - {shift.tile for shift in shifts}:
            rows.append(("No one", f"There is no time for {listed(tile_names(undone))}."))
        note = (
            f"{plan.supplies} of {self.rules.marked(plan.supply_limit, 'plan', 'supplies')} supplies; "
            f"{self.rules.marked(counted(self.data.plan.turns, 'turn'), 'plan', 'turns')} of preparation. "
            "A job that is listed twice is one, shared between builders."
        )
        yield Table("Order of building", ("Builder", "Turns and work"), tuple(rows), note)

    def reference(self) -> Sequence[Block]:
        return reference(self.rules)

    def tokens(self, roster: Roster, enemy: Roster | None = None) -> Sequence[Token]:
        units = [outfit(self.data, m.unit) for m in miniatures(roster, "type")]
        testing = [unit for unit in units if not unit.total("fearless")]
        # A bad turn seldom leaves more than a third of a regiment in one state.
        some, fleeing = -(-len(testing) // 3), -(-sum(not unit.level.steadfast for unit in testing) // 3)
        reloading = sum(bool(unit.weapon.range and unit.weapon.reload) for unit in units)
        longest = max(self.data.morale.effects.rout_turns, self.data.morale.effects.retreat_turns)
        return [
            Token("Reloading", "reload", Meaning.HINDERED, reloading),
            Token("Shaken", "alert", Meaning.SHAKEN, some),
            Token("Stunned", "flash", Meaning.SHAKEN, some),
            *(Token(f"Flees {turns}", "run", Meaning.FLEEING, fleeing) for turns in range(longest, 0, -1)),
            *self._new_works(roster),
        ]

    def _new_works(self, roster: Roster) -> Iterator[Token]:
        """A few of each structure that the supplies left could pay for during the battle."""
        builders = sum(unit.count for unit in roster.units if outfit(self.data, unit).builds)
        if builders:
            plan = Plan(self.rules, roster)
            yield Token("At work", "shovel", Meaning.HINDERED, builders)
            for name, structure in self.data.structures.items():
                affordable = (plan.supply_limit - plan.supplies) // max(structure.supplies, 1)
                yield Token(name, structure.emblem, Meaning.GUARDED, min(max(affordable, 0), 2 * builders))

    def gauges(self, roster: Roster) -> Sequence[Gauge]:
        """None: distances are counted in tiles."""
        return ()

    def matchup(self, attackers: Roster, targets: Roster) -> Sequence[Block]:
        data = self.data
        plain, chart = ground_of(data, data.board.terrain), accuracy_of(data)
        built = () if force_of(data, targets) == HORDE else Plan(self.rules, targets).bill
        shelters = {
            f"… in {name}": ground_of(data, data.board.terrain, [name])
            for name in built
            if data.structures[name].capacity
        }
        enemies = self._profiles(targets)

        own = () if force_of(data, attackers) == HORDE else Plan(self.rules, attackers).bill
        emplaced = {
            f"… from {name}": ground_of(data, data.board.terrain, [name])
            for name in own
            if data.structures[name].gun_accuracy
        }

        def ways(one: Profile, ranged: bool) -> Iterator[Way]:
            name = f"Shot, {counted(one.shots, 'die', 'dice')}" if ranged else "Melee, 1 die"
            grounds = {title: (plain, ground) for title, ground in {name: plain, **shelters}.items()}
            if ranged and one.artillery:
                grounds |= {title: (ground, plain) for title, ground in emplaced.items()}
            for title, (ours, theirs) in grounds.items():
                attacks = (Attack(chart, one, ours, other, theirs, ranged) for other in enemies.values())
                yield Way(title, tuple(map(_cell, attacks)))

        rows = [
            Attacker(name, (*(ways(one, True) if one.range else ()), *ways(one, False)))
            for name, one in self._profiles(attackers).items()
        ]
        note = (
            "The HP lost after armor, and the roll that does it. Both are in the open unless a line says "
            "otherwise. Kills is the chance to destroy an unhurt target in one attack. "
            f"Most units' figures are ours{Origin.HOUSE.mark}."
        )
        return merged_odds(rows, list(enemies), note)

    def _profiles(self, roster: Roster) -> dict[str, Profile]:
        """The list's units that can fight, by name."""
        outfits = ((name, outfit(self.data, unit)) for name, unit in told_apart(roster, name_of))
        return {
            name: profile_of(found)
            for name, found in outfits
            if found.known and found.weapon_name in self.data.weapons
        }


def _cell(attack: Attack) -> Cell:
    kill = float(attack.totals(attack.target.hp).get(attack.target.hp, 0))
    if not attack.faces():
        return Cell("", "No harm")
    return Cell(attack.faces(), f"kills {percent(kill)}" if kill else "", kill)
