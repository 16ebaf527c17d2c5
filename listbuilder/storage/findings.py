"""Pydantic's findings, and near misses, in a player's words."""

from collections.abc import Iterable, Mapping
from typing import Any

from pydantic import ValidationError

from listbuilder.core.words import nearest

_MOST_SHOWN = 10
_WANTED = {
    "int": "a whole number",
    "float": "a number",
    "finite": "a number",
    "bool": "yes or no",
    "string": "text",
    "list": "a list",
    "tuple": "a list",
    "dict": "a set of “key: value” entries",
    "model": "a set of “key: value” entries",
}


def quoted(value: object) -> str:
    """Something from a file, in quotes and short enough for a message."""
    text = "".join(char if char.isprintable() else " " for char in str(value)[:81])
    return f"“{text[:77]}…”" if len(text) > 80 else f"“{text}”"


def suggestion(word: str, known: Iterable[str]) -> str:
    """` (did you mean might?)`, or nothing."""
    near = nearest(word[:80], known)
    return f" (did you mean {near}?)" if near else ""


def finding(item: Mapping[str, Any]) -> str:
    """One of a ValidationError's errors."""
    key = ".".join(step for step in item["loc"] if isinstance(step, str))[:120] or "this"
    kind, given, context = item["type"], item["input"], item.get("ctx", {})
    if kind == "missing":
        typo = nearest(str(item["loc"][-1]), map(str, given)) if isinstance(given, Mapping) else None
        return f"{key} is missing" + (f" (is {quoted(typo)} a slip for it?)" if typo else "")
    if kind == "extra_forbidden":
        return f"there is no rule called {quoted(key)}"
    instead = "" if isinstance(given, Mapping | list) else f", not {quoted('' if given is None else given)}"
    if kind == "greater_than_equal":
        return f"{key} must be {context['ge']:,g} or more{instead}"
    if kind == "less_than_equal":
        return f"{key} must be {context['le']:,g} or less{instead}"
    if kind == "string_too_long":
        return f"{key} is over the limit of {context['max_length']:,} characters"
    if kind == "literal_error":
        return f"{key} must be {context['expected']}{instead}"
    if kind == "value_error":
        return f"{key}: {context['error']}" if item["loc"] else str(context["error"])
    if kind.endswith(("_type", "_parsing", "_from_float", "_number")) and kind.split("_")[0] in _WANTED:
        return f"{key} must be {_WANTED[kind.split('_')[0]]}{instead}"
    return f"{key}: {item['msg'][:1].lower()}{item['msg'][1:]}"


def together(causes: list[str]) -> str:
    """Several causes in one message."""
    more = len(causes) - _MOST_SHOWN
    return "; ".join(causes[:_MOST_SHOWN]) + (f"; and {more:,} more" if more > 0 else "")


def explained(error: ValidationError) -> str:
    """All of pydantic's findings, in a line."""
    return together([finding(item) for item in error.errors(include_url=False)[:100]])
