"""The list rules that come with picking an archetype."""

from collections.abc import Iterator

from listbuilder.core.errors import ListbuilderError
from listbuilder.core.origin import Origin
from listbuilder.core.roster import Roster
from listbuilder.core.rules import Rules, value_at
from listbuilder.core.verdict import Check
from listbuilder.core.words import listed, nearest, plural
from listbuilder.games.ssusr.archetype_words import in_brief
from listbuilder.games.ssusr.archetypes import barred, own_rules, picked
from listbuilder.games.ssusr.data import TIERS, SsusrData, archetype_name, class_of


def archetype_checks(rules: Rules[SsusrData], roster: Roster) -> Iterator[Check]:
    """That the archetype exists and is allowed, and that the warband has no class that it bars."""
    data, found = own_rules(rules, roster).data, picked(rules, roster)
    if not data.lists.archetypes:
        message = f"The house rules forbid archetypes: pick none in place of {archetype_name(roster)}."
        yield Check("archetype", "No archetype", False, message, Origin.HOUSE)
    elif found is None:
        yield Check("archetype", "Known archetype", False, f"There is {_no_such(data, roster)}", Origin.HOUSE)
    else:
        yield Check("archetype", f"{found[0]} archetype", True, in_brief(data, found[1]), Origin.HOUSE)
    if found and (classes := barred(data, found[1])):
        kinds = {name.casefold(): name for name in classes}
        taken = {unit.id: kinds.get(class_of(unit).strip().casefold()) for unit in roster.units}
        units = tuple(unit_id for unit_id, kind in taken.items() if kind)
        names = listed(map(plural, dict.fromkeys(filter(None, taken.values())) or classes), "or")
        message = (
            f"The {found[0]} archetype takes no {names}: change their class." if units else f"No {names}."
        )
        yield Check("archetype-classes", "The archetype's classes", not units, message, Origin.HOUSE, units)


def require_archetype(rules: Rules[SsusrData], roster: Roster, who: str) -> None:
    """Refuse to play a list whose archetype is unknown, as the result would not be that list's."""
    if archetype_name(roster) and not picked(rules, roster):
        cause = _no_such(own_rules(rules, roster).data, roster).rstrip(".")
        raise ListbuilderError(f"{who} cannot fight, as there is {cause}")


def _no_such(data: SsusrData, roster: Roster) -> str:
    """`no archetype “Hord”: did you mean Horde?`"""
    name = archetype_name(roster)
    guess = nearest(name, data.archetypes)
    return f"no archetype “{name}”: " + (f"did you mean {guess}?" if guess else "pick another, or none.")


def stray_classes(rules: Rules[SsusrData], roster: Roster) -> Iterator[str]:
    """A sentence for each name in the list's archetype that is no class or tier of any edition."""
    if found := picked(rules, roster):
        known = [*rules.data.classes, *value_at(rules.book.rules, ("classes",)), *TIERS]
        effects = (found[1].perk, found[1].drawback)
        for name in dict.fromkeys(
            name for effect in effects for name in effect.fighters + effect.never_takes
        ):
            if name.strip().casefold() not in map(str.casefold, known):
                guess = nearest(name, known)
                way_out = f"did you mean {guess}?" if guess else "correct it in House Rules."
                yield f"The {found[0]} archetype names “{name}”, which is no class or tier: {way_out}"
