"""Writing list and rules files, and the record by which a later version can tell what has changed."""

import base64
import json
import zlib
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from listbuilder.core.force import Force
from listbuilder.core.identity import identified
from listbuilder.core.roster import Roster, Unit
from listbuilder.core.rules import merged
from listbuilder.storage.findings import quoted
from listbuilder.storage.house_rules import UNKNOWN_RULES
from listbuilder.storage.schema import FORMAT, ListFields
from listbuilder.storage.yaml_text import dump_yaml, one_line


def unit_data(unit: Unit, with_photo: bool = False) -> dict[str, Any]:
    """A unit as the file holds it."""
    data: dict[str, Any] = {"name": unit.name, **unit.values} if unit.name else dict(unit.values)
    if unit.count != 1:
        data["count"] = unit.count
    if unit.locked:
        data["locked"] = True
    if unit.emblem:
        data["emblem"] = unit.emblem
    if unit.notes:
        data["notes"] = unit.notes
    if unit.career:
        data["career"] = {
            k: list(v) if isinstance(v, tuple) else v for k, v in vars(unit.career).items() if v
        }
    if with_photo and (photo := unit.photo):
        jpeg = base64.b64encode(photo.jpeg).decode("ascii")
        data["photo"] = {"x": photo.x, "y": photo.y, "zoom": photo.zoom, "jpeg": jpeg}
    return data


def heading_data(roster: Roster) -> dict[str, Any]:
    """All of a list but its format and units, as the file holds it."""
    data = {key: getattr(roster, key) for key in ListFields.model_fields if getattr(roster, key)}
    data = {"game": roster.game, **data, **roster.values}
    if isinstance(data.get(UNKNOWN_RULES), Mapping):
        data["rules"] = merged(data.pop(UNKNOWN_RULES), roster.rules)
    return data


def list_data(roster: Roster, with_photos: bool = False) -> dict[str, Any]:
    """A list as the file holds it."""
    return {
        "format": FORMAT,
        **heading_data(roster),
        "units": [unit_data(u, with_photos) for u in roster.units],
    }


def kept_data(roster: Roster, every_uid: bool = True) -> dict[str, Any]:
    """A list with its photos and its uids: `every_uid`, or only those that opening it would not give."""
    roster = identified(roster)
    given = identified(replace(roster, units=tuple(replace(unit, uid="") for unit in roster.units)))
    data = list_data(roster, with_photos=True)
    for row, unit, usual in zip(data["units"], roster.units, given.units, strict=True):
        if every_uid or unit.uid != usual.uid:
            row["uid"] = unit.uid
    return data


def list_text(force: Force, every_uid: bool = False) -> str:
    """The text of a list file."""
    record = {**_standing(force), "checksum": _checksum(force.roster)}
    return (
        dump_yaml(kept_data(force.roster, every_uid))
        + "# How the list stood when saved, to tell you if the game data changes. It may be deleted.\n"
        + f"saved: {one_line(record)}\n"
    )


def rules_text(force: Force, name: str = "") -> str:
    """The text of a rules file that fixes this list's game, edition, points limit and house rules."""
    data = {"format": FORMAT, "game": force.game.id, "edition": force.rules.edition, "name": name}
    data |= {"points": force.rules.limit(force.roster), "rules": dict(force.roster.rules)}
    return dump_yaml({key: value for key, value in data.items() if value != ""}, flow=False)


def changes_since(saved: object, force: Force) -> list[str]:
    """What the game data has done to a list's costs and verdict since it was saved."""
    if not isinstance(saved, Mapping):
        return []
    now = _standing(force)
    if all(saved.get(key) == now[key] for key in ("points", "costs", "broken")):
        return []
    untouched = saved.get("checksum") == _checksum(force.roster)
    same_data = saved.get("data") == now["data"]
    if not untouched and same_data:
        return []  # The differences are the player's own edits.
    if untouched and saved.get("costs") == now["costs"] and saved.get("points") not in (now["points"], None):
        total = quoted(saved["points"])
        return [f"The total was edited to {total}, and is ignored: the list costs {now['points']} points."]
    changes = []
    costs, broken = saved.get("costs"), saved.get("broken")
    if untouched and isinstance(costs, list):
        for unit, old, new in zip(force.roster.units, costs, now["costs"], strict=False):
            if old != new:
                changes.append(f"{force.unit_name(unit)} now costs {new} points, not {old}.")
    if saved.get("points") not in (now["points"], None):
        changes.append(f"The list now costs {now['points']} points, not {saved['points']}.")
    if isinstance(broken, list):
        changes += [f"Now broken: {c.message}" for c in force.verdict.problems if c.rule not in broken]
        changes += [f"Now passed: {c.title}." for c in force.verdict.checks if c.passed and c.rule in broken]
        if bool(broken) == force.verdict.legal:
            changes.append(
                "The list was illegal, and is now legal."
                if broken
                else "The list was legal, and is now illegal."
            )
    if changes and same_data:
        return ["This list does not match the record that was saved with it.", *changes]
    edited = "" if untouched else ", and the file was edited too"
    return [f"The game data has changed since this list was saved{edited}.", *changes] if changes else []


def _standing(force: Force) -> dict[str, Any]:
    return {
        "data": force.rules.book.version,
        "points": force.verdict.points,
        "costs": [force.lists.cost(unit) for unit in force.roster.units],
        "broken": [check.rule for check in force.verdict.problems],
    }


def _checksum(roster: Roster) -> int:
    return zlib.crc32(json.dumps(list_data(roster), sort_keys=True, default=str).encode())
