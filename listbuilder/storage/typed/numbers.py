"""Every way to account for the numbers beside a unit, each held against the costs that its line states."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from itertools import product

from listbuilder.core.forms import Number
from listbuilder.core.roster import Unit, Values
from listbuilder.storage.typed.catalogue import Catalogue
from listbuilder.storage.typed.readings import Reading, Trust
from listbuilder.storage.typed.traits import Cost, Loose, NotUnderstood, Traits

COSTS = "a cost beside a count"
"""The matter of whether costs are for each miniature or for the line."""
BARE = ("the needed number", "has no label")
FIGURES = "figures"
"""The key of the field that says how many figures make one unit, in a game that has it."""
OPENING = "opening"
"""In place of a mark, for the 40 of “40 - Infantry”."""
_MOST_LOOSE = 3
_MOST_NUMBERED = 20
_FEW = 4
"""Up to this many, a count beside a kind is not taken for the figures of one unit."""


@dataclass
class Draft:
    """A unit whose words have been read, and whose numbers have not. `reading` holds what is known of it.

    `rivals` are other ways to read the same words.
    """

    kind: str
    traits: Traits
    name: str = ""
    details: Values = field(default_factory=dict)
    plural: bool = False
    reading: Reading = field(default_factory=Reading)
    rivals: list["Draft"] = field(default_factory=list)

    def copy(self) -> "Draft":
        """A draft that can be changed without changing this one."""
        return replace(self, traits=self.traits.copy(), rivals=[])

    def rival(self, question: str) -> "Draft":
        """A copy to change into another reading, and what to ask if nothing decides between them."""
        self.reading = replace(self.reading, question=self.reading.question or question)
        self.rivals.append(self.copy())
        return self.rivals[-1]

    def doubt(self, trust: Trust, question: str) -> None:
        """Trust it no more than this."""
        for draft in (self, *self.rivals):
            draft.reading = draft.reading.doubted(trust, question)


def missing_number(catalogue: Catalogue, draft: Draft) -> Number | None:
    """The number that every unit of the game needs, such as Might, if this one still lacks it."""
    wanted = catalogue.required - draft.traits.values.keys() - draft.details.keys()
    return next((f for f in catalogue.form(draft.kind)[0] if isinstance(f, Number) and f.key in wanted), None)


def require_numbers(catalogue: Catalogue, draft: Draft) -> None:
    """Refuse a draft that no reading of its numbers could complete."""
    traits = draft.traits
    if len(traits.loose) > _MOST_LOOSE:
        raise NotUnderstood(_what_is(traits.loose[0]))
    if not (traits.loose or traits.costs) and (wanted := missing_number(catalogue, draft)):
        raise NotUnderstood(f"no {wanted.label} is given: add it, as in “{wanted.label} {wanted.low + 2}”")
    counted = traits.count is not None or traits.loose or traits.repeat or "count" in draft.details
    if draft.plural and not counted:
        raise NotUnderstood("how many? Start the line with a count, as in “3 x”")


def readings_of(catalogue: Catalogue, draft: Draft) -> list[Reading]:
    """The draft's readings. If it has none, the likeliest cause is raised."""
    readings: list[Reading] = []
    failure = None
    for repeated in (each for one in (draft, *draft.rivals) for each in _with_repeat(catalogue, one)):
        for placed in _with_loose_numbers(catalogue, repeated):
            for sized in _with_figures(catalogue, placed):
                try:
                    require_numbers(catalogue, sized)
                    readings += _priced(catalogue, sized)
                except NotUnderstood as odd:
                    failure = failure or odd
    if not readings:
        raise failure or NotUnderstood(_what_is(draft.traits.loose[0]))
    return readings


def _what_is(loose: Loose) -> str:
    return f"what is the {loose.number}? Label it, or write a count as “3 x”"


def _with_repeat(catalogue: Catalogue, draft: Draft) -> Iterator[Draft]:
    if draft.traits.repeat is None:
        yield draft
        return
    meaning, number = draft.traits.repeat
    weapons, units = draft.copy(), draft.copy()
    weapons.traits.repeat = units.traits.repeat = None
    weapons.traits.add(meaning, number - 1)
    if draft.traits.count is not None or number == 1:
        yield weapons
        return
    units.traits.set_count(number)
    question = f"does the {number} count the {meaning.option} or the {draft.kind}?"
    weapons.reading = replace(weapons.reading, question=question)
    if _within_ranges(catalogue, weapons):
        yield weapons
    yield units


def _with_loose_numbers(catalogue: Catalogue, draft: Draft) -> Iterator[Draft]:
    loose = draft.traits.loose
    if not loose:
        yield draft
        return
    roles = ["needed"] if missing_number(catalogue, draft) else []
    roles += ["cost", "count", "name", *([FIGURES] if _figures_field(catalogue, draft) else [])]
    for chosen in product(roles, repeat=len(loose)):
        placed = draft.copy()
        placed.traits.loose = []
        # The needed number goes first, since what a unit costs decides how the others are trusted.
        pairs = sorted(zip(chosen, loose, strict=True), key=lambda pair: pair[0] != "needed")
        if all(_place(catalogue, placed, number, role) for role, number in pairs):
            if "needed" in roles and "needed" not in chosen and not draft.traits.costs:
                # It is then worked out from a cost, which is a reading of its own only for several.
                placed.traits.costs = [replace(cost, per="line") for cost in placed.traits.costs]
                if placed.traits.count in (None, 1):
                    continue
            yield placed


def _place(catalogue: Catalogue, draft: Draft, loose: Loose, role: str) -> bool:
    """Give a number this role, if it can have it."""
    traits, number, question = draft.traits, loose.number, _what_is(loose)
    if loose.mark and (role == "name") != (loose.mark == "#"):
        return False
    if loose.mark == "+":
        draft.doubt(Trust.NEEDS_ASKING, question)
    if role == "cost" and not loose.mark and missing_number(catalogue, draft):
        draft.doubt(Trust.NEEDS_PROOF, question)
    if role == "needed":
        wanted = missing_number(catalogue, draft)
        if wanted is None or loose.mark == OPENING:
            return False
        traits.values[wanted.key] = number
        draft.reading = draft.reading.showing(*BARE)
        role = "cost"
    elif role == "cost":
        if loose.mark == OPENING and BARE in draft.reading.habits:
            return False
        traits.costs.append(Cost(number, supposed=True))
    elif role == "name":
        if draft.name not in ("", draft.kind):
            return False
        draft.name = f"{draft.kind} {loose.mark}{number}"
        draft.doubt(Trust.PLAIN if loose.mark else Trust.NEEDS_ASKING, question)
    elif role == FIGURES:
        if FIGURES in traits.values or (loose.mark == OPENING and number <= _FEW):
            return False
        traits.values[FIGURES] = number
        if not _within_ranges(catalogue, draft):
            return False
    elif loose.mark == OPENING and traits.count is not None:
        return number <= _MOST_NUMBERED  # The line has a count already, so this is its number.
    elif traits.count is None:
        traits.set_count(number)
        if not (draft.plural or loose.mark == OPENING or _looks_like_count(catalogue, draft, loose)):
            draft.doubt(Trust.NEEDS_PROOF, question)
    else:
        return False
    matter = f"a number after {loose.mark if loose.mark in ('(', '[', OPENING) else 'the kind'}"
    draft.reading = replace(draft.reading.showing(matter, role), question=draft.reading.question or question)
    return True


def _looks_like_count(catalogue: Catalogue, draft: Draft, loose: Loose) -> bool:
    """A number far below the unit's cost is no slip for it. One equal to the cost may be either."""
    if missing_number(catalogue, draft):
        return bool(loose.mark)
    try:
        cost = catalogue.force.lists.cost(_unit(catalogue, draft))
    except NotUnderstood:
        return False
    figures = _figures_field(catalogue, draft)
    if figures and loose.number >= max(figures.default, _FEW + 1):
        return False
    return bool(loose.mark) and (loose.number in (1, cost) or loose.number < cost / 2)


def _figures_field(catalogue: Catalogue, draft: Draft) -> Number | None:
    if catalogue.exact or FIGURES in draft.traits.values or FIGURES in draft.details:
        return None
    return next(
        (f for f in catalogue.form(draft.kind)[0] if isinstance(f, Number) and f.key == FIGURES), None
    )


def _with_figures(catalogue: Catalogue, draft: Draft) -> Iterator[Draft]:
    """“Infantry Section x12” may be one section of twelve."""
    figures, count, counted = _figures_field(catalogue, draft), draft.traits.count, draft.traits.counted
    if figures is None or count is None or not counted or draft.plural:
        yield draft
        return
    one = draft.copy()
    one.traits.values[FIGURES], one.traits.count = count, 1
    least = max(figures.default, _FEW + 1) if counted == "first" else _FEW + 1
    named_in_plural = counted == "loosely" and count > 2 and draft.name.endswith(("s", "men"))
    names_figures = draft.kind.endswith(("s", "a")) or named_in_plural
    if count >= max(least, 2 * _FEW) or (
        (count >= least or names_figures) and _within_ranges(catalogue, one)
    ):
        question = f"does the {count} count figures or whole units?"
        yield replace(one, reading=replace(one.reading, question=question).showing(counted, FIGURES))
        yield replace(draft, reading=draft.reading.showing(counted, "count"))
    else:
        yield draft


def _within_ranges(catalogue: Catalogue, draft: Draft) -> bool:
    """Whether one such unit breaks no rule that a usual one of its kind keeps."""
    lists, roster = catalogue.force.lists, catalogue.force.roster
    try:
        units = replace(_unit(catalogue, draft), count=1), lists.new_unit(roster, draft.kind)
    except NotUnderstood:
        return False
    mine, usual = ({check.rule for check in lists.judge(roster.adding(unit)).problems} for unit in units)
    return mine <= usual | {"points"}


def _unit(catalogue: Catalogue, draft: Draft) -> Unit:
    traits = draft.traits
    data = {"name": draft.name, catalogue.force.game.kind_key: draft.kind, **traits.values}
    return catalogue.unit_of({**data, "count": 1 if traits.count is None else traits.count, **draft.details})


def _priced(catalogue: Catalogue, draft: Draft) -> Iterator[Reading]:
    traits = draft.traits
    count = traits.count or 1
    if any(number != count for number in traits.carried):
        raise NotUnderstood("they cannot differ in one row: give each sort its own line and count")
    wanted = missing_number(catalogue, draft)
    if wanted is None:
        yield _held_to_costs(catalogue, draft)
        return
    # A cost says what the needed number is, in a game where the one is the other.
    shares = [cost.points for cost in traits.costs if cost.per != "line" or count == 1]
    shares += [
        cost.points // count for cost in traits.costs if cost.per != "each" and not cost.points % count
    ]
    if not shares:
        raise NotUnderstood(f"no {wanted.label} is given, and the points do not divide by {count}")
    for share in dict.fromkeys(shares):
        priced = draft.copy()
        priced.traits.values[wanted.key] = share
        question = f"is the {traits.costs[0].points} for each of them, or for all {count}?"
        reading = _held_to_costs(catalogue, priced)
        yield replace(reading, proved=False, question=question if count > 1 else reading.question)


def _held_to_costs(catalogue: Catalogue, draft: Draft) -> Reading:
    unit = _unit(catalogue, draft)
    reading, costs = replace(draft.reading, units=(unit,)), draft.traits.costs
    if not costs or catalogue.exact:
        return reading.showing(COSTS, "each") if BARE in reading.habits and unit.count > 1 else reading
    each = catalogue.force.lists.cost(unit)
    right = {"each": {each}, "line": {each * unit.count}, "": {each, each * unit.count}}
    wrong = [cost for cost in costs if cost.points not in right[cost.per]]
    # Several costs may be those of a unit's parts.
    labelled = [cost for cost in costs if not cost.supposed]
    in_parts = (
        any(cost not in wrong for cost in labelled) or sum(cost.points for cost in labelled) in right[""]
    )
    if wrong and (not in_parts or any(cost.per == "line" or cost.supposed for cost in wrong)):
        ours = f"{each} each, {each * unit.count} in all" if unit.count > 1 else str(each)
        said = (
            f"what is the {wrong[0].points}? It is not the cost, which is"
            if wrong[0].supposed
            else f"it says {wrong[0].points} points, but this costs"
        )
        return replace(reading, clash=f"{said} {ours}")
    if unit.count > 1 and len(costs) == 1 and not wrong:
        reading = reading.showing(COSTS, "each" if costs[0].points == each else "line")
    return replace(reading, proved=True)
