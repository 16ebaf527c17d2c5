"""The rules value: one edition's data, then any house rules, each value with its origin.

In a data file, `origin:` in a mapping covers all below it, and `origins: {key: origin}` names exceptions.
Editions and house rules are laid over the data key by key; a null removes a key, and a list replaces a list.
"""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any, Generic, TypeVar

from listbuilder.core.errors import ListbuilderError
from listbuilder.core.origin import Origin
from listbuilder.core.roster import Roster, Values
from listbuilder.core.schema import GameData, Rulebook
from listbuilder.core.words import listed

D = TypeVar("D", bound=GameData)
KeyPath = tuple[str, ...]
_LOOKS = ("emblem", "colour", "summary", "hint")


@dataclass(frozen=True)
class Rules(Generic[D]):
    """What the validator, the cards, the odds and the battle all read.

    `tree` is `data` as plain values, and `added` holds the entries that house rules add to its tables.
    """

    edition: str
    overrides: Values = field(hash=False)
    data: D = field(hash=False)
    book: Rulebook = field(compare=False, repr=False)
    tree: Values = field(compare=False, repr=False)
    origins: Mapping[KeyPath, Origin] = field(compare=False, repr=False)
    added: frozenset[KeyPath] = field(compare=False, repr=False)

    def origin(self, *path: str) -> Origin:
        """Whose word the value at this path is."""
        while path and path not in self.origins:
            path = path[:-1]
        return self.origins.get(path, Origin.HOUSE)

    def marked(self, text: object, *path: str) -> str:
        """The text, followed by the sign for the origin of the value at this path."""
        return f"{text}{self.origin(*path).mark}"

    def credited(self, text: object, *path: str) -> str:
        """The text, followed by the origin of the value at this path in words, unless it is the author's."""
        origin = self.origin(*path)
        return str(text) if origin is Origin.AUTHOR else f"{text} ({origin.meaning})"

    def limit(self, roster: Roster) -> int:
        """The points that this list may spend."""
        return self.data.points if roster.points is None else roster.points

    def label(self, path: KeyPath) -> str:
        """The value at this path, in a player's words."""
        words = " › ".join(key.replace("_", " ") for key in path)
        return self.book.labels.get(".".join(path), words[:1].upper() + words[1:])

    def values(self) -> list[tuple[KeyPath, Any]]:
        """Every value that bears on play, with its path. Emblems, colours and descriptions do not."""
        return [(path, value) for path, value in leaves(self.tree) if path[-1] not in _LOOKS]

    @property
    def notice(self) -> str:
        """What must be said wherever this edition is printed or simulated."""
        return self.book.editions[self.edition].notice

    @property
    def house_rules(self) -> list[str]:
        """The player's own changes, a line each."""
        lines = {}
        for path, value in leaves(self.overrides):
            added = [path[:end] for end in range(2, len(path)) if path[:end] in self.added]
            if added:
                entry = value_at(self.tree, added[0])
                figures = shown({key: item for key, item in entry.items() if key not in _LOOKS})
                lines[added[0]] = f"{self.label(added[0])} is added: {figures.replace('_', ' ')}"
            elif ".".join(path) not in self.book.choices:
                lines[path] = self.label(path) + (" is removed" if value is None else f": {shown(value)}")
        return list(lines.values())


def build_rules(book: Rulebook, model: type[D], edition: str, overrides: Values) -> Rules[D]:
    """Lay an edition and house rules over a game's data. Bad values raise pydantic's ValidationError."""
    edition = edition or next(iter(book.editions))
    if edition not in book.editions:
        raise ListbuilderError(f"{book.title} has no edition {edition}: use {listed(book.editions, 'or')}")
    origins: dict[KeyPath, Origin] = {}
    tree = _laid_over({}, book.rules, (), Origin.HOUSE, origins)
    tree = _laid_over(tree, book.editions[edition].changes, (), Origin.HOUSE, origins)
    standard = _branches(tree)
    tree = _laid_over(tree, overrides, (), None, origins)
    origins.update({tuple(path.split(".")): Origin.AUTHOR for path in book.choices})
    return Rules(
        edition, overrides, model.model_validate(tree), book, tree, origins, _branches(tree) - standard
    )


def leaves(tree: Values, path: KeyPath = ()) -> Iterator[tuple[KeyPath, Any]]:
    """Every value of a tree that is not itself a mapping, with its path."""
    for key, value in tree.items():
        if isinstance(value, Mapping):
            yield from leaves(value, (*path, str(key)))
        else:
            yield (*path, str(key)), value


def merged(tree: Values, layer: Values) -> dict[str, Any]:
    """One tree laid over another."""
    both = dict(tree)
    for key, value in layer.items():
        below = both.get(key)
        both[key] = (
            merged(below, value) if isinstance(below, Mapping) and isinstance(value, Mapping) else value
        )
    return both


def value_at(tree: Values, path: KeyPath) -> Any:
    """The value at this path, or None."""
    value: Any = tree
    for key in path:
        value = value.get(key) if isinstance(value, Mapping) else None
    return value


def shown(value: object) -> str:
    """A plain value in a player's words."""
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, Mapping):
        return ", ".join(f"{key} {shown(item)}" for key, item in value.items())
    if isinstance(value, list | tuple):
        return ", ".join(map(shown, value)) or "none"
    return "none" if value is None else str(value)


def _branches(tree: Values) -> frozenset[KeyPath]:
    return frozenset(path[:end] for path, _ in leaves(tree) for end in range(1, len(path)))


def _laid_over(
    base: Values, layer: Values, path: KeyPath, origin: Origin | None, origins: dict[KeyPath, Origin]
) -> dict[str, Any]:
    """Merge one layer. With no `origin` it is a player's, and cannot claim to be the author's."""
    entries = {str(key): value for key, value in layer.items()}
    stated, exceptions = entries.pop("origin", origin), entries.pop("origins", {})
    merged = dict(base)
    for key, value in entries.items():
        here = (*path, key)
        own = Origin(exceptions.get(key, stated)) if origin else None
        if value is None:
            merged.pop(key, None)
            origins[here] = own or Origin.HOUSE
        elif isinstance(value, Mapping):
            below = merged.get(key)
            if not isinstance(below, Mapping):
                origins[here] = Origin(value.get("origin", own)) if own else Origin.HOUSE
                below = {}
            merged[key] = _laid_over(below, value, here, own, origins)
        elif origin or merged.get(key) != value:
            merged[key] = value
            origins[here] = own or Origin.HOUSE
    return merged
