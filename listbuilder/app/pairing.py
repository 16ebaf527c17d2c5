"""Bringing two lists under one rules value."""

from dataclasses import replace

from listbuilder.app.registry import force_of
from listbuilder.core.errors import ListbuilderError
from listbuilder.core.force import Force
from listbuilder.core.rules import leaves, shown


def rule_differences(a: Force, b: Force) -> list[str]:
    """How the rules of two lists differ, a line each. Lists of different games cannot meet at all."""
    if a.game.id != b.game.id:
        raise ListbuilderError(
            f"{a.name} is for {a.rules.book.title} and {b.name} for {b.rules.book.title}: "
            "choose two lists of one game"
        )
    pairs = [("Edition", a.rules.edition, b.rules.edition)]
    ours, theirs = dict(leaves(a.rules.tree)), dict(leaves(b.rules.tree))
    for path in dict(leaves(a.rules.overrides)) | dict(leaves(b.rules.overrides)):
        if path[0] not in a.rules.book.own_tables:
            pairs.append((a.rules.label(path), shown(ours.get(path)), shown(theirs.get(path))))
    return [f"{what}: {one} for {a.name}, {other} for {b.name}" for what, one, other in pairs if one != other]


def under_rules_of(force: Force, other: Force) -> Force:
    """The list under another's edition and house rules. It keeps its agreed points and its own tables."""
    points = force.rules.limit(force.roster)
    own = force.rules.book.own_tables
    rules = {key: value for key, value in other.roster.rules.items() if key not in own}
    rules |= {key: value for key, value in force.roster.rules.items() if key in own}
    return force_of(replace(force.roster, edition=other.rules.edition, rules=rules, points=points))


def require_same_rules(a: Force, b: Force) -> None:
    """Refuse two lists whose rules differ."""
    if differences := rule_differences(a, b):
        raise ListbuilderError(f"the two lists use different rules ({'; '.join(differences)})")
