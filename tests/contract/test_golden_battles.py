"""Recorded battles, which the compiled and the interpreted engine must both fight again die for die.

After a change to a rule or a bot, run the tests with --record-battles, and read the difference.
"""

import zlib
from dataclasses import replace

import pytest

from listbuilder.app.files import open_list
from listbuilder.app.registry import force_of
from listbuilder.tabletop.dice import Dice
from listbuilder.tabletop.replay import Replay

SEED = 3
MATCHUPS = {
    "ssusr-2025-06": ("Dragon Temple Wardens", "Restless Dead", {"edition": "2025-06"}, {}),
    "ssusr-2025-04": ("Borderland Horde", "Windblade Elves", {"edition": "2025-04"}, {}),
    "ssusr-2024-07": ("Dragon Temple", "Invaders", {}, {}),
    "ssusr-shrines": ("Sky-men", "Borderland Horde", {}, {"scenario": "shrines"}),
    "ssusr-relic": ("Windblade Elves", "Dragon Temple Wardens", {}, {"scenario": "relic"}),
    "damned": ("23rd Regiment", "Midnight Riders", {}, {}),
    "damned-mirror": ("Railhead Guard", "Railhead Guard", {}, {}),
    "damned-evacuation": (
        "Shambling Tide",
        "Railhead Guard",
        {},
        {"scenario": "evacuation", "terrain": "open"},
    ),
    "fubar-vsf-broomhandle": ("Denmark Crossing Walkers", "Redcoat Column", {}, {"scenario": "broomhandle"}),
    "irregular-space-relays": ("Void Corsairs", "Iron Column", {}, {"scenario": "relays"}),
    "fubar-vsf": ("Martian Vanguard", "Redcoat Column", {}, {}),
    "fubar-vsf-tripod-run": ("Redcoat Column", "Martian Vanguard", {}, {"scenario": "tripod run"}),
    "irregular-space": ("Colonial Marines", "Iron Column", {}, {}),
    "irregular-space-initiative": (
        "Dune Riders",
        "Void Corsairs",
        {"rules": {"turn_order": "initiative"}},
        {},
    ),
}
PAIRINGS = [("tactician", "tactician"), ("rush", "tactician"), ("random", "rush")]


def record(first, second, changes, options):
    """One battle in full, then a line for each of several more."""
    a, b = (force_of(replace(open_list(name).force.roster, **changes)) for name in (first, second))
    b = b.with_roster(replace(b.roster, name="Its mirror")) if first == second else b
    lines = []
    for bots in PAIRINGS:
        battle = a.play.matchup(a.roster, b.roster, bots, options).prepare()
        for number in range(2):
            replay = Replay()
            outcome = battle.fight(Dice(SEED, number), replay)
            lines = lines or [*replay.lines(), ""]
            places = [event.path for event in replay.events]
            lines.append(
                f"{' against '.join(bots)}, battle {number}: winner {outcome.winner}, "
                f"length {outcome.length}, kills {sum(outcome.kills)}, survivors {sum(outcome.survived)}, "
                f"log {zlib.crc32(repr(replay.lines()).encode()):08x}, "
                f"places {zlib.crc32(repr(places).encode()):08x}"
            )
    return lines


@pytest.mark.parametrize("name", MATCHUPS)
def test_a_recorded_battle_is_fought_again_die_for_die(name, data, request):
    golden, lines = data / "battles" / f"{name}.txt", record(*MATCHUPS[name])
    if request.config.getoption("--record-battles"):
        golden.write_text("\n".join(lines) + "\n", encoding="utf-8", newline="\n")
    assert lines == golden.read_text(encoding="utf-8").splitlines()
