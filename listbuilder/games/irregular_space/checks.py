"""The list rules. Each gives its arithmetic and the way out."""

from collections.abc import Iterable, Iterator

from listbuilder.core.roster import Roster
from listbuilder.core.rules import Rules
from listbuilder.core.verdict import (
    Check,
    Fault,
    Verdict,
    at_least,
    at_most,
    faultless,
    left_to_spend,
    points_check,
)
from listbuilder.core.words import counted, listed, nearest
from listbuilder.games.irregular_space.data import STATS, SpaceData
from listbuilder.games.irregular_space.figure import Figure


def judge(rules: Rules[SpaceData], roster: Roster) -> Verdict:
    """Check a force against every list rule."""
    rows = [Figure(rules.data, unit) for unit in roster.units]
    points, limit = sum(row.cost * row.unit.count for row in rows), rules.limit(roster)
    way_out = "lower a stat, take cheaper equipment or remove a figure"
    specialists = [row for row in rows if row.type.role in ("medic", "jammer")]
    checks = (
        points_check(points, limit, way_out, rules.origin("points"), _ids(rows)),
        _min_figures(rules, rows),
        *([_most_figures(rules, rows)] if rules.data.lists.most_figures else []),
        _leaders(rules, rows),
        _at_most(rules, "specialists", "specialist", specialists),
        _at_most(rules, "vehicles", "vehicle", [row for row in rows if row.vehicle]),
        _heavy_guns(rules, rows),
        _squads(rules, rows),
        _stats(rules, rows),
        _equipment(rules, rows),
        _unknown_names(rules, rows),
    )
    warnings = []
    if _count(rows) > (advised := rules.data.lists.advised_figures):
        advice = rules.credited(advised, "lists", "advised_figures")
        warnings.append(f"{_count(rows)} figures is over the advised {advice}: legal, but slow to play.")
    return Verdict(points, limit, checks, (*warnings, *left_to_spend(points, limit)))


def equipment_faults(figure: Figure) -> Iterator[tuple[str, str]]:
    """What a figure may not have: the field to change, and why."""
    if figure.gun and figure.gun.vehicle_only and not figure.vehicle:
        yield "gun", f"Only a vehicle can carry {figure.name}'s {figure.gun_name}: choose another gun."
    elif figure.heavy and figure.mount:
        yield "mount", f"{figure.name} cannot ride with a heavy gun: dismount, or choose another gun."
    if figure.vehicle and figure.mount:
        yield "mount", f"{figure.name} is a vehicle and cannot ride: remove its mount."
    if not figure.type.hands and figure.weapon_name != figure.type.weapon:
        yield "weapon", f"{figure.name} cannot wield the {figure.weapon_name}: choose {figure.type.weapon}."
    if figure.vehicle and figure.squad:
        yield "squad", f"{figure.name} is a vehicle and cannot join a squad: take it out of {figure.squad}."


def _min_figures(rules: Rules[SpaceData], rows: list[Figure]) -> Check:
    least = rules.data.lists.min_figures
    return at_least("min-figures", "figure", _count(rows), least, rules.origin("lists", "min_figures"))


def _most_figures(rules: Rules[SpaceData], rows: list[Figure]) -> Check:
    most, origin = rules.data.lists.most_figures, rules.origin("lists", "most_figures")
    return at_most("max-figures", "figure", _count(rows), most, origin, _ids(rows))


def _leaders(rules: Rules[SpaceData], rows: list[Figure]) -> Check:
    wanted = rules.data.lists.leaders
    leaders = [row for row in rows if row.type.role == "leader"]
    over = _count(leaders) - wanted
    message = counted(_count(leaders), "Leader")
    if over > 0:
        message += f" ({_names(leaders)}) is over {wanted}: change {over} to another type"
    elif over < 0:
        message = f"{message} is under {wanted}" if leaders else "There is none yet"
        message += f": add {-over}, or change a figure's type to Leader"
    title, origin = f"Exactly {counted(wanted, 'Leader')}", rules.origin("lists", "leaders")
    involved = _ids(leaders) if over > 0 else ()
    return Check("leaders", title, not over, message + ".", origin, involved, lacking=max(-over, 0))


def _at_most(rules: Rules[SpaceData], key: str, noun: str, found: list[Figure]) -> Check:
    most: int = getattr(rules.data.lists, key)
    over = _count(found) - most
    message = counted(_count(found), noun)
    if over > 0:
        message += f" ({_names(found)}) is over {most}: remove {over}"
    title, origin = f"At most {counted(most, noun)}", rules.origin("lists", key)
    return Check(key, title, over <= 0, message + ".", origin, _ids(found) if over > 0 else ())


def _heavy_guns(rules: Rules[SpaceData], rows: list[Figure]) -> Check:
    share = rules.data.lists.figures_per_heavy_gun
    heavy = [row for row in rows if row.heavy]
    allowed = _count(rows) // share
    over = _count(heavy) - allowed
    message = f"{counted(_count(heavy), 'heavy gun')} on foot, of {allowed} allowed"
    short = max(_count(heavy) * share - _count(rows), 0)
    if over > 0:
        message += f" for {counted(_count(rows), 'figure')}: change {over}, or add {counted(short, 'figure')}"
    title = f"One heavy gun per {counted(share, 'figure')}"
    origin = rules.origin("lists", "figures_per_heavy_gun")
    involved = _ids(heavy) if over > 0 else ()
    return Check("heavy-guns", title, over <= 0, message + ".", origin, involved, lacking=short)


def _squads(rules: Rules[SpaceData], rows: list[Figure]) -> Check:
    least, most = rules.data.lists.smallest_squad, rules.data.lists.largest_squad
    faults, sizes = [], []
    for squad in dict.fromkeys(row.squad for row in rows if row.squad):
        members = [row for row in rows if row.squad == squad]
        size = _count(members)
        sizes.append(f"{squad} has {size}")
        if not least <= size <= most:
            way_out = f"take {size - most} out" if size > most else f"add {least - size}, or disband it"
            text = f"Squad {squad} has {counted(size, 'figure')}: {way_out}."
            faults.append(Fault(text, _ids(members), lacking=max(least - size, 0)))
    title, fine = f"Squads of {least} to {most}", f"{listed(sizes) or 'No squads'}."
    return faultless("squads", title, faults, fine, rules.origin("lists", "largest_squad"))


def _stats(rules: Rules[SpaceData], rows: list[Figure]) -> Check:
    faults = []
    for row in rows:
        for stat in STATS:
            value, (least, source), most = row.stats[stat], row.minimums[stat], row.most(stat)
            has = f"{row.name}'s {stat.title()} {value}"
            if value < least:
                faults.append(
                    Fault(f"{has} is under the {least} that any {source} needs: raise it.", _ids([row]))
                )
            elif value > most:
                faults.append(Fault(f"{has} is over {most}: lower it.", _ids([row])))
    return faultless("stats", "Stats within limits", faults, "All in range.", rules.origin("stats"))


def _equipment(rules: Rules[SpaceData], rows: list[Figure]) -> Check:
    faults = [Fault(message, _ids([row])) for row in rows for _, message in equipment_faults(row)]
    return faultless("equipment", "Equipment allowed", faults, "All usable.", rules.origin("guns"))


def _unknown_names(rules: Rules[SpaceData], rows: list[Figure]) -> Check:
    faults = []
    for row in rows:
        for unknown in row.unknown:
            guess = nearest(unknown.name, unknown.known)
            way_out = f"did you mean {guess}?" if guess else f"use {listed(unknown.known, 'or')}."
            faults.append(Fault(f"There is no {unknown.key} “{unknown.name}”: {way_out}", _ids([row])))
    return faultless("unknown-name", "Known names", faults, "All are known.", rules.origin("types"))


def _count(rows: Iterable[Figure]) -> int:
    return sum(row.unit.count for row in rows)


def _ids(rows: Iterable[Figure]) -> tuple[int, ...]:
    return tuple(dict.fromkeys(row.unit.id for row in rows))


def _names(rows: Iterable[Figure]) -> str:
    return listed(dict.fromkeys(row.name for row in rows))
