"""Lasting names for units and miniatures, by which results find them again after any edit."""

import hashlib
import os
from dataclasses import replace

from listbuilder.core.roster import Roster

_CONSONANTS = "bcdfghjklmnpqrstvwxz"  # No number or word can be spelt with these.
_LETTERS = 7


def identified(roster: Roster, at_random: bool = False) -> Roster:
    """The list with a `uid` for every unit that lacks one of its own.

    Unless `at_random`, a list gets the same ones each time, so that it need not be saved to keep them.
    """
    if len({unit.uid for unit in roster.units if unit.uid}) == len(roster.units):
        return roster
    units, taken = [], set[str]()
    for row, unit in enumerate(roster.units):
        if not unit.uid or unit.uid in taken:
            seed = os.urandom(_LETTERS) if at_random else ascii((roster.name, row, unit.name)).encode()
            digest = hashlib.blake2s(seed, digest_size=_LETTERS).digest()
            unit = replace(unit, uid="".join(_CONSONANTS[byte % len(_CONSONANTS)] for byte in digest))
        taken.add(unit.uid)
        units.append(unit)
    return replace(roster, units=tuple(units))


def miniature_uids(roster: Roster) -> list[str]:
    """One for each miniature: its row's, and for further copies that with `-2`, `-3` and so on."""
    units = identified(roster).units
    rows, uids = {unit.uid for unit in units}, []
    for unit in units:
        copies = (f"{unit.uid}-{number}" for number in range(2, unit.count + len(rows) + 1))
        free = (uid for uid in copies if uid not in rows)
        uids += [unit.uid, *(next(free) for _ in range(unit.count - 1))]
    return uids
