"""The list rules. Each gives its arithmetic and the way out, and each fault names its tile or unit."""

from collections.abc import Iterable, Iterator, Mapping

from listbuilder.core.content import tile_name
from listbuilder.core.origin import Origin
from listbuilder.core.roster import Unit
from listbuilder.core.rules import Rules
from listbuilder.core.verdict import Check, Fault, Tile, Verdict, faultless, left_to_spend, points_check
from listbuilder.core.words import counted, listed, nearest
from listbuilder.games.damned.data import REGIMENT, DamnedData, spelled
from listbuilder.games.damned.plan import Plan, Post, tile_names
from listbuilder.games.damned.savings import named, spare_supplies, spare_turns
from listbuilder.games.damned.units import Outfit, force_of, name_of, outfit
from listbuilder.games.damned.wording import room_text

PLAN_KEYS = ("terrain", "clear", "structures")
_Units = list[tuple[Unit, Outfit]]


def judge(plan: Plan) -> Verdict:
    """Check a regiment with its plan, or a horde."""
    rules, data, roster, units = plan.rules, plan.data, plan.roster, plan.units
    points, limit = sum(found.cost * unit.count for unit, found in units), rules.limit(roster)
    force = force_of(data, roster)
    everyone = tuple(unit.id for unit in roster.units)
    checks = [
        points_check(points, limit, "remove a unit or an upgrade", rules.origin("points"), everyone),
        _size(rules, units),
        *_scarce(data, units, limit),
        faultless("force", f"All of the {force}", _strangers(units, force), f"A {force}.", Origin.HOUSE),
        faultless(
            "options", "Known types and options", _options(data, units), "All are allowed.", Origin.HOUSE
        ),
    ]
    warnings = left_to_spend(points, limit)
    if force == REGIMENT:
        checks += [
            _supplies(rules, plan),
            _builders(rules, plan),
            faultless(
                "slots",
                "Structures a tile",
                _slots(plan),
                "Each tile holds what its terrain allows.",
                Origin.AUTHOR,
            ),
            faultless(
                "capacity", "Units a tile", _capacity(plan), "No tile is over its capacity.", Origin.AUTHOR
            ),
            faultless(
                "map", "On your ground", _misplaced(plan), f"All is within {plan.ground}.", Origin.HOUSE
            ),
        ]
        if banned := list(_banned(plan)):
            checks.append(faultless("banned-structures", "No banned structure", banned, "", Origin.HOUSE))
    elif any(roster.values.get(key) for key in PLAN_KEYS):
        warnings.append("A horde has no defence plan. This one is kept, and has no effect.")
    return Verdict(points, limit, tuple(checks), (*warnings, *_hints(data, units, force)))


def _size(rules: Rules[DamnedData], units: _Units) -> Check:
    count, most = sum(unit.count for unit, _ in units), rules.data.most_units
    faults = []
    if count > most:
        everyone = tuple(unit.id for unit, _ in units)
        faults.append(Fault(f"{count} units is over {most}: remove {count - most}.", everyone))
    elif not units:
        faults.append(Fault("There are no units: add at least 1.", lacking=1))
    elif all(found.arrives > 1 for _, found in units):
        text = f"Every unit arrives late: have {name_of(units[0][0])} or another there on turn 1."
        faults.append(Fault(text, tuple(unit.id for unit, _ in units)))
    passed = counted(count, "unit") + "."
    return faultless("units", f"1 to {counted(most, 'unit')}", faults, passed, rules.origin("most_units"))


def _scarce(data: DamnedData, units: _Units, limit: int) -> Iterator[Check]:
    """A type's limit is for the standard points, and grows with a larger game."""
    faults, counts = [], []
    for name, kind in data.units.items():
        rows = [unit for unit, found in units if found.type == name]
        if kind.most is not None and rows:
            total, most = sum(unit.count for unit in rows), max(kind.most, kind.most * limit // data.points)
            counts.append(f"{name} {total} of {most}")
            if total > most:
                text = f"{total} × {name} is over {most}: remove {total - most}."
                faults.append(Fault(text, tuple(unit.id for unit in rows)))
    if counts:
        yield faultless("type-limit", "Scarce units", faults, ", ".join(counts) + ".", Origin.HOUSE)


def _strangers(units: _Units, force: str) -> Iterator[Fault]:
    for unit, found in units:
        if found.known and found.kind.force != force:
            text = f"{name_of(unit)} belongs in a {found.kind.force}, not a {force}: remove or change it."
            yield Fault(text, (unit.id,))


def _options(data: DamnedData, units: _Units) -> Iterator[Fault]:
    for unit, found in units:
        kind, name = found.kind, name_of(unit)
        if not found.known:
            yield Fault(f"{name}: {_unknown('type', found.type, data.units)}", (unit.id,))
            continue
        picks: list[tuple[str, str, Mapping[str, object], bool]] = [
            ("weapon", found.weapon_name, data.weapons, found.weapon_name in kind.weapons)
        ]
        if found.experience:
            picks.append(("experience", found.experience, data.experience, bool(kind.experience)))
        for word, table, held, own in (
            ("equipment", data.equipment, found.equipment, kind.equipment),
            ("trait", data.traits, found.traits, kind.traits + kind.innate),
        ):
            picks += [
                (word, p, table, p in own or (p in table and kind.may_take(p, table[p].arms))) for p in held
            ]
        for word, pick, known, allowed in picks:
            if pick not in known:
                yield Fault(f"{name}: {_unknown(word, pick, known)}", (unit.id,))
            elif not allowed:
                yield Fault(f"{name}: the {word} {pick} is not for {found.type}, so take it off.", (unit.id,))


def _unknown(word: str, name: str, known: Iterable[str]) -> str:
    guess = nearest(name, known)
    return f"there is no {word} “{name}”. " + (f"Did you mean {guess}?" if guess else "Choose another.")


def _supplies(rules: Rules[DamnedData], plan: Plan) -> Check:
    structures, spent, limit = plan.data.structures, plan.supplies, plan.supply_limit
    terms = " + ".join(f"{count} × {structures[name].supplies} ({name})" for name, count in plan.bill.items())
    total = f"{terms} = {spent}" if terms else "0"
    faults = []
    if spent > limit:
        spare = spare_supplies(plan)
        text = (
            f"{total} supplies is {spent - limit} over {limit}: erase {named(spare)}, or as much elsewhere."
        )
        faults.append(Fault(text, tiles=tuple(work.tile for work in spare)))
    return faultless(
        "supplies", "Supplies", faults, f"{total} of {limit} supplies.", rules.origin("plan", "supplies")
    )


def _builders(rules: Rules[DamnedData], plan: Plan) -> Check:
    length, builders = plan.data.plan.turns, len(plan.builders)
    turns = {tile: plan.turns_on(tile) for tile in plan.work}
    needed, available = sum(turns.values()), builders * length
    have = f"{counted(builders, 'builder')} × {counted(length, 'turn')} = {available}"
    faults = [
        Fault(f"{tile_name(*tile)} alone takes {own} turns of {length}: build less there.", tiles=(tile,))
        for tile, own in turns.items()
        if own > length
    ]
    if needed > available:
        spare = spare_turns(plan)
        able = (name for name in plan.data.units if outfit(plan.data, Unit(values={"type": name})).builds)
        text = (
            f"The work takes {counted(needed, 'turn')}, and there are {have}: "
            f"add {next(able, 'builders')}, or erase {named(spare)}."
        )
        lacking = -((available - needed) // length) if length else 0
        faults.append(Fault(text, tiles=tuple(work.tile for work in spare), lacking=lacking))
    passed = f"The work takes {counted(needed, 'turn')} of {have}."
    return faultless("builders", "Builders' turns", faults, passed, rules.origin("plan", "turns"))


def _slots(plan: Plan) -> Iterator[Fault]:
    for tile in plan.work:
        name = plan.terrain(tile)
        terrain = plan.data.terrain[name]
        primary = [structure.primary for structure in plan.structures(tile)]
        for word, most in (("primary", terrain.primary), ("secondary", terrain.secondary)):
            count = primary.count(word == "primary")
            if count > most:
                way_out = ("clear it, or " if terrain.clear_turns else "") + f"remove {count - most}"
                has = counted(count, f"{word} structure")
                allows = plan.rules.credited(f"{name} allows {most}", "terrain", name, word)
                yield Fault(f"{tile_name(*tile)} has {has}, and {allows}: {way_out}.", tiles=(tile,))


def _capacity(plan: Plan) -> Iterator[Fault]:
    held: dict[Tile, list[Post]] = {}
    for post in plan.posts:
        if post.tile:
            held.setdefault(post.tile, []).append(post)
    for tile, posts in held.items():
        units, guns = plan.room(tile)
        over = max(len(posts) - units, sum(post.outfit.artillery for post in posts) - guns)
        if over > 0:
            names = listed(post.miniature.name for post in posts)
            shelter = next((n for n in plan.built.get(tile, ()) if plan.data.structures[n].capacity), None)
            source = ("structures", shelter) if shelter else ("board",)
            room = plan.rules.credited(room_text(units, guns), *source, "capacity")
            text = f"{tile_name(*tile)} holds {room}, but has {names}: move {over}."
            yield Fault(text, tuple(post.miniature.unit.id for post in posts), (tile,))


def _misplaced(plan: Plan) -> Iterator[Fault]:
    values, board = plan.roster.values, plan.data.board
    off_map = f"is not on the map, which runs from A1 to {tile_name(board.columns - 1, board.rows - 1)}."
    written = list(values.get("clear", ()))
    for key, word in (("terrain", "terrain"), ("structures", "structure")):
        table = getattr(plan.data, key)
        for name, names in values.get(key, {}).items():
            written += names
            if spelled(name, table) not in table:
                tiles = tuple(filter(None, map(plan.tile, names)))
                yield Fault(f"{_named(tiles) or 'The plan'}: {_unknown(word, name, table)}", tiles=tiles)
    yield from (Fault(f"“{name}” {off_map}") for name in written if not plan.tile(name))
    for unit in plan.roster.units:
        for name in unit.values.get("at", ())[: unit.count]:
            if not plan.tile(name):
                yield Fault(f"{name_of(unit)}: “{name}” {off_map}", (unit.id,))
    if tiles := tuple(tile for tile in plan.clearings if not plan.clearing_turns(tile)):
        yield Fault(f"There is nothing to clear on {_named(tiles)}: erase the clearing.", tiles=tiles)
    if tiles := tuple(tile for tile in plan.work if not plan.owns(tile)):
        yield Fault(f"The work on {_named(tiles)} is outside {plan.ground}: erase it.", tiles=tiles)
    for post in plan.posts:
        if post.tile and not plan.owns(post.tile):
            text = f"{post.miniature.name} on {tile_name(*post.tile)} is outside {plan.ground}: move it."
            yield Fault(text, (post.miniature.unit.id,), (post.tile,))


def _banned(plan: Plan) -> Iterator[Fault]:
    for name in filter(plan.data.bans, plan.bill):
        if tiles := tuple(tile for tile, built in plan.built.items() if name in built):
            yield Fault(f"The house rules ban {name}: erase it from {_named(tiles)}.", tiles=tiles)


def _hints(data: DamnedData, units: _Units, force: str) -> Iterator[str]:
    if force == REGIMENT and units and not any(found.total("commands") for _, found in units):
        yield "No commander: one steadies the units nearby."
    for unit, found in units:
        if found.total("builds") and not found.builds:
            yield f"{name_of(unit)} cannot build: that takes both the equipment and the trait."
        if found.arrives > data.victory.turns:
            yield f"{name_of(unit)} arrives after the last turn, {data.victory.turns}."


def _named(tiles: Iterable[Tile]) -> str:
    return listed(tile_names(tiles))
