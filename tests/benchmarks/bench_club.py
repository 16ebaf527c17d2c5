"""The companion's taps, how fast a large event opens, and whether an early lead snowballs in a campaign."""

import os
import subprocess
import sys
import time
from dataclasses import replace
from pathlib import Path
from random import Random
from statistics import median

from listbuilder.app.club.book import new_book
from listbuilder.app.club.careers import enlisted, league_of, next_list, with_dice
from listbuilder.app.club.league import Result, side_of
from listbuilder.app.club.rounds import next_round, recorded
from listbuilder.app.club.standings import standings
from listbuilder.app.files import sample_forces
from listbuilder.app.registry import force_of
from listbuilder.app.simulation import Setup
from listbuilder.tabletop.dice import Dice

CAMPAIGNS, ROUNDS, PLAYERS = 200, 8, 8
SEED = int(os.environ.get("SEED", 7000))


def warbands():
    return [force for force in sample_forces("ssusr", every=True) if force.verdict.limit == 20]


def recruited(force):
    """A replacement for each of the dead, and any points that are still free on the weakest."""
    for _ in range(force.verdict.limit - force.verdict.points):
        roster = force.roster
        weakest = min(roster.units, key=lambda unit: unit.values["might"])
        grown = roster.with_unit(weakest.with_values({"might": weakest.values["might"] + 1}))
        force = force.with_roster(grown)
    return force


def made_ready(league, name, starting):
    force = next_list(league, name)[0]
    roster, slots = force.roster, [unit for unit in starting.roster.units for _ in range(unit.count)]
    living = [unit.values["class"] for unit in roster.units for _ in range(unit.count)]
    for unit in slots:
        if unit.values["class"] in living:
            living.remove(unit.values["class"])
            continue
        free = force.verdict.limit - force.with_roster(roster).verdict.points
        if free > 0:
            values = {"might": min(unit.values["might"], free), "leader": None}
            roster = roster.adding(
                replace(unit, count=1, name=f"Recruit {len(league.results)}").with_values(values)
            )
    ready = recruited(force.with_roster(roster))
    return league if ready.roster == force.roster else enlisted(league, name, ready)


def fought(league, number, a, b, rng):
    forces = [next_list(league, *names)[0] for names in ((a, b), (b, a))]
    outcome = Setup(*forces, 0).matchup.prepare().fight(Dice(rng.randrange(10**9)), None)
    cut = len(forces[0].miniatures)
    sides = (
        side_of(a, forces[0], outcome.kills[:cut], outcome.survived[:cut]),
        side_of(b, forces[1], outcome.kills[cut:], outcome.survived[cut:]),
    )
    return with_dice(Result(sides, outcome.winner, number), rng)


def leaders_share(same_list, campaign=True, house_rules=None):
    """Of its games after round two, the share that the leader at that point wins."""
    won = games = 0
    for number in range(CAMPAIGNS):
        rng = Random(SEED + number)
        lists = [rng.choice(warbands())] * PLAYERS if same_list else rng.sample(warbands(), PLAYERS)
        terms = force_of(replace(lists[0].roster, rules=house_rules or {}))
        starting = {f"Player {n}": force for n, force in enumerate(lists)}
        league = replace(league_of("", terms, list(starting.items())), campaign=campaign)
        for _ in range(ROUNDS):
            coming = next_round(league)
            if coming.number == 3:
                leader = standings(league)[0].player
            for a, b in coming.games:
                result = fought(league, coming.number, a, b, rng)
                league = recorded(league, result)
                if coming.number > 2 and leader in (a, b):
                    games += 1
                    won += result.winner_name == leader
            for name in starting if campaign else ():
                league = made_ready(league, name, starting[name])
    return won / games


def large_event(path, campaign=False):
    """64 players with their lists, and eight rounds with every miniature's kills."""
    rng, lists = Random(1), warbands()
    league = league_of("Event", lists[0], [(f"Player {n}", lists[n % len(lists)]) for n in range(64)])
    for _ in range(ROUNDS):
        coming = next_round(league)
        for game in coming.games:
            sides = tuple(side_of(name, league.player(name).force) for name in game)
            result = Result(sides, rng.choice((0, 0, 1, 1, -1)), coming.number, "2026-01-31", "pitched", 0.5)
            league = recorded(league, with_dice(result, rng))
    new_book(path, replace(league, campaign=campaign))


_WINDOW = """
import sys, time
from pathlib import Path
from PySide6.QtWidgets import QApplication
from listbuilder.gui.window.application import open_window
application = QApplication([])
window = open_window(application, ["Invaders"])
application.processEvents()
start = time.perf_counter()
from listbuilder.gui.club.leagues import LeaguesWindow
leagues = LeaguesWindow(window.tabs, Path(sys.argv[1]))
leagues.show()
application.processEvents()
assert leagues.page.round.table.topLevelItemCount() == 32
print(time.perf_counter() - start)
"""


def timings():
    for campaign in (False, True):
        path = Path(os.environ["LISTBUILDER_HOME"], f"event-{campaign}.yaml")
        large_event(path, campaign)
        what = f"64 players, 8 rounds{', as a campaign' if campaign else ''}"
        runs = [subprocess.check_output([sys.executable, "-c", _WINDOW, path]) for _ in range(5)]
        took = median(map(float, runs))
        yield f"{what}: opened and paired in the window", "1 s", f"{took:.2f} s", took <= 1
    seconds = []
    for _ in range(5):
        start = time.perf_counter()
        subprocess.check_output([sys.executable, "-m", "listbuilder", "campaign", path, "--json"])
        seconds.append(time.perf_counter() - start)
    yield (
        "The same by `campaign --json`, from the start of Python",
        "1 s",
        f"{median(seconds):.2f} s",
        median(seconds) <= 1,
    )


def taps(a, b):
    """Milliseconds from each of 300 clicks of the companion until the window is painted."""
    from PySide6.QtCore import QEvent
    from PySide6.QtWidgets import QApplication

    from listbuilder.app.companion import TableGame
    from listbuilder.app.files import open_list
    from listbuilder.gui.companion.game_page import GamePage
    from listbuilder.gui.kit.theme import apply_theme

    application = QApplication.instance() or QApplication([])
    apply_theme("light")
    page, rng, times = GamePage(TableGame(Setup(open_list(a).force, open_list(b).force, 0))), Random(1), []
    page.resize(1280, 690)
    page.show()
    for _ in range(300):
        application.processEvents()
        tiles = [tile for force in page.forces for tile in force.tiles.values() if tile.isEnabled()]
        buttons = rng.choice([group for group in (tiles, list(page.question.buttons.values())) if group])
        start = time.perf_counter()
        (page.undo if page.game.companion.outcome() else rng.choice(buttons)).click()
        application.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        application.processEvents()
        times.append(1000 * (time.perf_counter() - start))
    page.close()
    return sorted(times)


def clicks():
    for a, b in (
        ("Redcap Rabble", "Restless Dead"),
        ("23rd Regiment", "Shambling Tide"),
        ("Martian Vanguard", "Redcoat Column"),
        ("Colonial Marines", "Void Corsairs"),
    ):
        times = taps(a, b)
        slow = times[len(times) * 95 // 100]
        measured = f"{median(times):.0f} ms; 95% within {slow:.0f} ms"
        yield f"A tap of the companion, {a} against {b}", "50 ms", measured, slow <= 50


def measure():
    yield from clicks()
    yield from timings()
    for same_list, lists in ((True, "one sample for all"), (False, "eight different samples")):
        share = leaders_share(same_list)
        yield (
            f"Later games won by the leader after round two, {lists}",
            "60% at most",
            f"{share:.1%}",
            share <= 0.6,
        )
    plain = leaders_share(False, campaign=False)
    yield "The same samples in a league with no campaign", "none", f"{plain:.1%}", True
