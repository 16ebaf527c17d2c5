"""Recruiting by theme, digging a new regiment in, and mending a plan that breaks the rules."""

from collections.abc import Iterable, Iterator
from itertools import product
from random import Random

from listbuilder.core.game import Advice, Fix
from listbuilder.core.roster import Roster, Unit
from listbuilder.core.verdict import Check, Tile
from listbuilder.core.words import counted, listed, nearest
from listbuilder.games.damned.checks import judge
from listbuilder.games.damned.data import HORDE, REGIMENT, DamnedData, spelled
from listbuilder.games.damned.drawing import paint, with_clearing, with_names
from listbuilder.games.damned.plan import Plan, Post, tile_names
from listbuilder.games.damned.replanning import replanned
from listbuilder.games.damned.savings import CLEARING, Work, named, spare_supplies, spare_turns
from listbuilder.games.damned.units import Outfit, force_of, name_of, outfit

_STATES = ("Maine", "Vermont", "Ohio", "Michigan", "Iowa", "Indiana", "New York", "Jersey", "Wisconsin")
_HAUNTS = ("Shiloh", "Antietam", "Cold Harbor", "Bull Run", "Vicksburg", "Chickamauga", "Wilderness")
_ORDINALS = ("1st", "2nd", "3rd", "4th", "5th", "6th", "7th", "8th", "9th")
_UPGRADE_CHANCE = {"horde": 0.0, "elite": 0.8}
_USUAL_UPGRADE_CHANCE = 0.25
_UNITS_A_BUILDER, _UNITS_A_GUN, _STRONGPOINTS, _FIRST_OBSTACLES = 6, 6, 2, 5
_REPLAN_CHANCE = 0.3
_STAFF_CHANCE = 0.9  # Under 1, so that a list that cannot afford a commander or builders still fills.


class DamnedAdvice(Advice[DamnedData]):
    """What the forms cannot work out: who suits a list, and what to do about its map."""

    modelled = ("weapon",)

    def leads(self, unit: Unit) -> bool:
        return _leads(outfit(self.data, unit))

    def recruit(self, roster: Roster, theme: str, rng: Random) -> Unit:
        data = self.data
        force = self._force(roster, theme)
        types = [outfit(data, Unit(values={"type": name})) for name in data.units]
        types = [found for found in types if found.kind.force == force and self._allows(found.type)] or types
        have = [outfit(data, unit) for unit in roster.units for _ in range(unit.count)]
        lacking = [] if any(map(_leads, have)) else list(filter(_leads, types))
        if not lacking and sum(found.builds for found in have) * _UNITS_A_BUILDER < len(have):
            lacking = [found for found in types if found.builds]
        if sum(found.artillery for found in have) * _UNITS_A_GUN > len(have):
            types = [found for found in types if not found.artillery] or types
        types = [found for found in types if not _leads(found)] or types
        types = [found for found in types if _has_room(found, have)] or types
        pool = lacking if lacking and rng.random() < _STAFF_CHANCE else types
        found = rng.choices(pool, [_appeal(found, theme) for found in pool])[0]
        values: dict[str, object] = {"type": found.type}
        if rng.random() < _UPGRADE_CHANCE.get(theme, _USUAL_UPGRADE_CHANCE):
            values |= self._upgrade(found, theme, rng)
        home = rng.choice(_HAUNTS) if force == HORDE else f"{rng.choice(_ORDINALS)} {rng.choice(_STATES)}"
        return Unit(f"{home} {found.type}", values)

    def is_usual_foe(self, roster: Roster, other: Roster) -> bool:
        return force_of(self.data, roster) != force_of(self.data, other)

    def _force(self, roster: Roster, theme: str) -> str:
        """What the list is. One that could still be either becomes a horde for that theme."""
        if roster.units or "force" in roster.values:
            return force_of(self.data, roster)
        return HORDE if theme == "horde" else REGIMENT

    def _allows(self, name: str) -> bool:
        return not self.data.bans(name)

    def _upgrade(self, found: Outfit, theme: str, rng: Random) -> dict[str, object]:
        data, values = self.data, dict[str, object]()
        better = [
            name
            for name, level in data.experience.items()
            if level.morale > found.level.morale and self._allows(name)
        ]
        if found.kind.experience and better:
            values["experience"] = rng.choice(better)
        wanted = {"melee": "melee", "gun line": "accuracy"}.get(theme, "points")
        traits = [
            name
            for name, trait in data.traits.items()
            if found.kind.may_take(name, trait.arms)
            and getattr(trait, wanted)
            and not trait.builds
            and self._allows(name)
        ]
        if traits and (not values or rng.random() < 0.5):
            values["traits"] = list(dict.fromkeys([*found.traits, rng.choice(traits)]))
        return values

    def finish(self, roster: Roster, theme: str, rng: Random) -> Roster | None:
        """A regiment without a plan gets its units, and then a line to hold."""
        if self._force(roster, theme) == HORDE or roster.values.get("structures"):
            return None
        left = self.rules.limit(roster) - judge(Plan(self.rules, roster)).points
        room = self.data.most_units - sum(unit.count for unit in roster.units)
        for _ in range(4 * self.data.most_units):
            unit = self.recruit(roster, theme, rng)
            found = outfit(self.data, unit)
            picks = (found.type, found.experience, found.weapon_name, *found.equipment, *found.traits)
            if room > 0 and found.cost <= left and all(map(self._allows, picks)):
                roster, left, room = roster.adding(unit), left - found.cost, room - 1
        return self._dug_in(roster)

    def variation(self, roster: Roster, same_models: bool, rng: Random) -> Roster | None:
        """Now and then, a change to a regiment's plan. The rest is left to shared code."""
        if force_of(self.data, roster) == HORDE or rng.random() > _REPLAN_CHANCE:
            return None
        return replanned(Plan(self.rules, roster), rng)

    def _dug_in(self, roster: Roster) -> Roster:
        """The best shelter for two posts, guns first; obstacles before the middle; then cheap shelter."""
        allowed = [(n, s) for n, s in self.data.structures.items() if self._allows(n)]
        shelters = [n for n, s in sorted(allowed, key=lambda item: item[1].supplies) if s.capacity]
        obstacles = [n for n, s in allowed if s.slow][:1]
        plan = Plan(self.rules, roster)
        first = [post.tile for post in sorted(plan.posts, key=_in_need_of_shelter) if post.tile]
        plan = self._building(plan, first[:_STRONGPOINTS], shelters[-1:])
        tiles = [post.tile for post in plan.posts if post.tile]
        front = _in_front_of(plan, tiles)
        plan = self._building(plan, front[:_FIRST_OBSTACLES], obstacles)
        plan = self._building(plan, sorted(tiles, key=lambda tile: _from_the_front(plan, tile)), shelters[:1])
        return self._building(plan, front, obstacles).roster

    def _building(self, plan: Plan, tiles: list[Tile], structures: list[str]) -> Plan:
        """The plan with a structure on each of these tiles that is empty, as far as the rules allow."""
        for tile, name in product(tiles, structures):
            if tile not in plan.built:
                roster = paint(plan, tile, name)
                if not any(check.tiles for check in judge(Plan(self.rules, roster)).problems):
                    plan = Plan(self.rules, roster)
        return plan

    def repairs(self, roster: Roster, check: Check) -> Iterable[Fix]:
        plan = Plan(self.rules, roster)
        if check.rule == "builders":
            yield from self._more_builders(plan)
        if check.rule == "slots":
            yield from self._slots(plan, check.tiles)
        if check.rule in ("supplies", "builders"):
            if spare := spare_supplies(plan) if check.rule == "supplies" else spare_turns(plan):
                yield Fix(f"Erase {named(spare)}", self._without(plan, spare))
            if long := [tile for tile in check.tiles if plan.turns_on(tile) > self.data.plan.turns]:
                yield Fix(f"Erase the work on {listed(tile_names(long))}", self._erased(roster, long))
        if check.rule == "capacity":
            yield from self._rehoused(plan)
        if check.rule == "banned-structures":
            kept = {n: tiles for n, tiles in roster.values["structures"].items() if self._allows(n)}
            without = Plan(self.rules, roster.with_values({"structures": kept or None}))
            yield Fix("Erase the banned structures", self._settled(without))
        if check.rule == "map":
            yield from self._tidied(plan)

    def _without(self, plan: Plan, spare: Iterable[Work]) -> Roster:
        roster, built = plan.roster, {tile: list(names) for tile, names in plan.built.items()}
        for work in spare:
            if work.name == CLEARING:
                roster = with_clearing(roster, work.tile, False)
            else:
                built[work.tile].remove(work.name)
                roster = with_names(self.data, roster, "structures", work.tile, built[work.tile])
        return self._settled(Plan(self.rules, roster))

    def _erased(self, roster: Roster, tiles: Iterable[Tile]) -> Roster:
        for tile in tiles:
            roster = with_clearing(with_names(self.data, roster, "structures", tile, []), tile, False)
        return self._settled(Plan(self.rules, roster))

    def _more_builders(self, plan: Plan) -> Iterator[Fix]:
        data, roster = self.data, plan.roster
        if not data.plan.turns:
            return
        short = -(-sum(map(plan.turns_on, plan.work)) // data.plan.turns) - len(plan.builders)
        for name in data.units:
            builder = outfit(data, Unit(values={"type": name}))
            if builder.builds and 0 < short <= data.most_units:
                yield Fix(f"Add {short} × {name}", roster.adding(Unit(name, {"type": name}, short)))

    def _slots(self, plan: Plan, tiles: tuple[Tile, ...]) -> Iterator[Fix]:
        data, cleared, trimmed = self.data, plan.roster, plan.roster
        if wooded := [tile for tile in tiles if data.terrain[plan.terrain(tile)].clear_turns]:
            for tile in wooded:
                cleared = with_clearing(cleared, tile, True)
            yield Fix(f"Clear {listed(tile_names(wooded))}", cleared)
        for tile in tiles:
            terrain, built = data.terrain[plan.terrain(tile)], plan.built.get(tile, [])
            primary = [name for name in built if data.structures[name].primary][: terrain.primary]
            secondary = [name for name in built if not data.structures[name].primary][: terrain.secondary]
            trimmed = with_names(data, trimmed, "structures", tile, primary + secondary)
        label = f"Remove what does not fit on {listed(tile_names(tiles))}"
        yield Fix(label, self._settled(Plan(self.rules, trimmed)))

    def _rehoused(self, plan: Plan) -> Iterator[Fix]:
        roster = self._settled(plan)
        moved = [name_of(new) for old, new in zip(plan.roster.units, roster.units, strict=True) if old != new]
        if moved:
            yield Fix(f"Find a free tile for {listed(dict.fromkeys(moved))}", roster)

    def _settled(self, plan: Plan) -> Roster:
        """The list less the units' tiles that are off its ground or full. The plan finds them others."""
        roster = plan.roster
        held: dict[Tile, list[bool]] = {}
        for unit in sorted(roster.units, key=lambda unit: not unit.locked):
            found, kept = outfit(self.data, unit), []
            given = unit.values.get("at", [])[: unit.count]
            for name in given:
                if (tile := plan.tile(name)) and found.arrives > 1:
                    kept.append(name)
                elif tile and plan.owns(tile):
                    others, (units, guns) = held.setdefault(tile, []), plan.room(tile)
                    if unit.locked or (len(others) < units and not (found.artillery and sum(others) >= guns)):
                        others.append(found.artillery)
                        kept.append(name)
            if kept != given and not unit.locked:
                roster = roster.with_unit(unit.with_values({"at": kept or None}))
        return roster

    def _tidied(self, plan: Plan) -> Iterator[Fix]:
        """Mend mistyped names, and drop what is off the map or off the regiment's ground."""
        values, changes = plan.roster.values, dict[str, object]()
        for key in ("terrain", "structures"):
            table, entries = getattr(self.data, key), dict[str, list[str]]()
            for written, names in values.get(key, {}).items():
                name = spelled(written, table)
                kept = [n for n in names if (tile := plan.tile(n)) and (key == "terrain" or plan.owns(tile))]
                if kept and (known := name if name in table else nearest(name, table)):
                    entries.setdefault(known, []).extend(kept)
            changes[key] = entries or None
        mended = Plan(self.rules, plan.roster.with_values(changes))
        clear = [tile for tile in mended.clearings if mended.owns(tile) and mended.clearing_turns(tile)]
        roster = self._settled(
            Plan(self.rules, mended.roster.with_values({"clear": tile_names(clear) or None}))
        )
        lost = sum(plan.bill.values()) - sum(mended.bill.values())
        label = "Put right what is misplaced" + (
            f", erasing {counted(lost, 'structure')}" if lost > 0 else ""
        )
        yield Fix(label, roster)


def _leads(found: Outfit) -> bool:
    return bool(found.total("commands"))


def _in_need_of_shelter(post: Post) -> tuple[bool, bool]:
    return not post.outfit.artillery, not _leads(post.outfit)


def _from_the_front(plan: Plan, tile: Tile) -> tuple[int, int]:
    """Orders tiles by row, and within one from the middle outwards."""
    return tile[1], plan.off_centre(tile)


def _in_front_of(plan: Plan, posts: list[Tile]) -> list[Tile]:
    """The empty tiles of the first row that have a post behind them, from the middle outwards."""
    front = {(column, plan.first_row) for column, _ in posts}.difference(posts)
    return sorted(sorted(front), key=lambda tile: _from_the_front(plan, tile))


def _has_room(found: Outfit, have: list[Outfit]) -> bool:
    most = found.kind.most
    return most is None or sum(other.type == found.type for other in have) < most


def _appeal(found: Outfit, theme: str) -> float:
    """How likely a type is to be picked: cheap ones make up the numbers, except in an elite force."""
    weapon, cost = found.weapon, found.cost
    weight = 0.4 if found.builds else 1.0
    if theme == "elite":
        return weight * cost
    if theme == "gun line":
        return weight * (1 + weapon.range) / cost
    if theme == "melee":
        return weight * weapon.melee**2 / (1 + weapon.range) / cost + 1e-6
    return weight / float(cost ** (3 if theme == "horde" else 2))
