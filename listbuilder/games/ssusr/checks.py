"""The list rules. Each gives its arithmetic and the way out."""

from collections.abc import Iterable
from heapq import nlargest

from listbuilder.core.origin import Origin
from listbuilder.core.roster import Roster, Unit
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
from listbuilder.games.ssusr.archetype_checks import archetype_checks, stray_classes
from listbuilder.games.ssusr.archetype_words import weak_limit
from listbuilder.games.ssusr.archetypes import side_rules
from listbuilder.games.ssusr.data import SsusrData, archetype_name, class_of, leads, might_of

_WEAK_SHOOTERS = 5
_TOTEM_SHAPE = (
    "Two big fighters behind a crowd of Might-1 shooters is legal, but in simulation it beats ordinary "
    "warbands 7 to 9 times in 10, which spoils a friendly game. The house rule “Limit fighters of Might 1” "
    "forbids it, and so does every archetype."
)


def judge(rules: Rules[SsusrData], roster: Roster) -> Verdict:
    """Check a warband against every list rule of its edition."""
    common, rules = rules, side_rules(rules, roster)
    switches = rules.data.lists
    fighters = [unit for unit in roster.units for _ in range(unit.count)]
    points, limit = sum(map(might_of, fighters)), rules.limit(roster)
    way_out = f"take {points - limit} Might off, or remove a fighter"
    checks = [
        points_check(points, limit, way_out, rules.origin("points"), _ids(fighters)),
        _min_fighters(rules, fighters),
        _max_fighters(rules, fighters),
        *([_leader(rules, fighters)] if switches.leader else []),
        *([_might_doubling(rules, fighters)] if switches.might_doubling else []),
        *([_basic_half(rules, fighters)] if switches.basic_half else []),
        _rare_max(rules, fighters),
        _unknown_class(rules, fighters),
        *([_weak_max(rules, fighters)] if switches.limit_weak else []),
        *(archetype_checks(common, roster) if archetype_name(roster) else []),
    ]
    hints = left_to_spend(points, limit)
    hints += stray_classes(common, roster)
    if not switches.limit_weak and _is_totem_shape(rules.data, fighters):
        hints.append(_TOTEM_SHAPE)
    return Verdict(points, limit, tuple(checks), tuple(hints))


def _min_fighters(rules: Rules[SsusrData], fighters: list[Unit]) -> Check:
    least = rules.data.lists.min_fighters
    return at_least("min-fighters", "fighter", len(fighters), least, rules.origin("lists", "min_fighters"))


def _max_fighters(rules: Rules[SsusrData], fighters: list[Unit]) -> Check:
    most, origin = rules.data.lists.max_fighters, rules.origin("lists", "max_fighters")
    return at_most("max-fighters", "fighter", len(fighters), most, origin, _ids(fighters[most:]))


def _leader(rules: Rules[SsusrData], fighters: list[Unit]) -> Check:
    leaders = [fighter for fighter in fighters if leads(fighter)]
    if len(leaders) == 1:
        message = f"{_names(leaders)} leads."
    elif not leaders:
        message = "No fighter leads: make exactly 1 the leader."
    elif len(_ids(leaders)) == 1:
        message = f"All {len(leaders)} of {_names(leaders)} lead: give the 1 leader a row of its own."
    else:
        message = f"{len(leaders)} fighters lead ({_names(leaders)}): keep 1 leader."
    involved = () if len(leaders) == 1 else _ids(leaders or fighters)
    origin, lacking = rules.origin("lists", "leader"), 0 if leaders else 1
    return Check("leader", "One leader", len(leaders) == 1, message, origin, involved, lacking=lacking)


def _might_doubling(rules: Rules[SsusrData], fighters: list[Unit]) -> Check:
    rule, title, origin = "might-doubling", "No doubled Might", rules.origin("lists", "might_doubling")
    if len(fighters) < 2:
        return Check(rule, title, True, "Judged from two fighters up.", origin)
    first, second = sorted(fighters, key=might_of, reverse=True)[:2]
    highest, following = might_of(first), might_of(second)
    if highest < 2 * following:
        return Check(rule, title, True, f"Highest Might {highest} is under 2 × {following}.", origin)
    double = "double" if highest == 2 * following else "more than double"
    message = (
        f"{_names([first])}'s Might {highest} is {double} "
        f"the next highest, {following}: lower it to {2 * following - 1} "
        f"or raise another fighter to {highest // 2 + 1}."
    )
    return Check(rule, title, False, message, origin, _ids([first, second]))


def _basic_half(rules: Rules[SsusrData], fighters: list[Unit]) -> Check:
    others = [fighter for fighter in fighters if _tier(rules, fighter) != "Basic"]
    basic = len(fighters) - len(others)
    short = len(others) - basic
    message = f"{basic} of {len(fighters)} {'is' if basic == 1 else 'are'} Basic"
    if short > 0:
        message += f", under half: change {(short + 1) // 2} to a Basic class, or add {short} Basic"
    origin = rules.origin("lists", "basic_half")
    involved = _ids(others) if short > 0 else ()
    lacking = short if 0 < short <= rules.data.lists.max_fighters - len(fighters) else 0
    title = "At least half Basic"
    return Check("basic-half", title, short <= 0, message + ".", origin, involved, lacking=lacking)


def _rare_max(rules: Rules[SsusrData], fighters: list[Unit]) -> Check:
    most = rules.data.lists.rare_max
    rare = [fighter for fighter in fighters if _tier(rules, fighter) == "Rare"]
    over = len(rare) - most
    message = counted(len(rare), "Rare fighter")
    if over > 0:
        message += f" ({_names(rare)}) is over {most}: remove {over}, or change to another tier"
    origin = rules.origin("lists", "rare_max")
    involved = _ids(rare) if over > 0 else ()
    return Check("rare-max", f"At most {most} Rare", over <= 0, message + ".", origin, involved)


def _unknown_class(rules: Rules[SsusrData], fighters: list[Unit]) -> Check:
    unknown = [fighter for fighter in fighters if not _tier(rules, fighter)]
    faults = []
    for name in dict.fromkeys(map(class_of, unknown)):
        guess = nearest(name, rules.data.classes)
        way_out = f"did you mean {guess}?" if guess else "choose another class."
        faults.append(Fault(f"Edition {rules.edition} has no class “{name}”: {way_out}", _ids(unknown)))
    fine = f"All are in edition {rules.edition}."
    return faultless("unknown-class", "Known classes", faults, fine, Origin.AUTHOR)


def _weak_max(rules: Rules[SsusrData], fighters: list[Unit]) -> Check:
    most = rules.data.lists.weak_max
    weak = [fighter for fighter in fighters if might_of(fighter) == 1]
    over = len(weak) - most
    message = f"{counted(len(weak), 'fighter')} of Might 1"
    if over > 0:
        message += f" ({_names(weak)}) is over {most}: raise {over} to Might 2, or remove {over}"
    involved = _ids(weak) if over > 0 else ()
    return Check("weak-max", weak_limit(rules.data), over <= 0, message + ".", Origin.HOUSE, involved)


def _is_totem_shape(data: SsusrData, fighters: list[Unit]) -> bool:
    """Whether many shooters of Might 1 stand before two fighters who shoot or lend half the list's Might."""
    kinds = [(might_of(f), kind) for f in fighters if (kind := data.class_named(class_of(f)))]
    big = nlargest(2, (might for might, kind in kinds if kind.ranged_dice or kind.totem))
    weak = sum(might == 1 and kind.ranged_dice > 0 for might, kind in kinds)
    return weak >= _WEAK_SHOOTERS and 2 * sum(big) >= sum(map(might_of, fighters))


def _tier(rules: Rules[SsusrData], fighter: Unit) -> str:
    found = rules.data.class_named(class_of(fighter))
    return found.tier if found else ""


def _ids(fighters: Iterable[Unit]) -> tuple[int, ...]:
    return tuple(dict.fromkeys(fighter.id for fighter in fighters))


def _names(fighters: Iterable[Unit]) -> str:
    return listed(dict.fromkeys(fighter.name.strip() or class_of(fighter) for fighter in fighters))
