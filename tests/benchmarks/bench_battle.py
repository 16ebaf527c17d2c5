"""The cost of a battle that can pause: its speed beside release 1.0.0's, a copy, and an answer.

The release is built from git. The two take turns at the same pairs of samples, and each keeps its best time.
"""

import json
import os
import subprocess
import sys
import tempfile
import time
from itertools import product
from pathlib import Path
from random import Random
from statistics import quantiles

RELEASE = "66988a9"
GAMES = {
    "ssusr": ("Sky-men", "Restless Dead", "Dragon Temple Wardens"),
    "damned": ("23rd Regiment", "Midnight Riders"),
    "fubar-vsf": ("Martian Vanguard", "Redcoat Column"),
    "irregular-space": ("Colonial Marines", "Iron Column", "Dune Riders"),
}
ROUNDS = 7
BATTLES = 200


def matchups(names, bots=("tactician", "tactician")):
    from listbuilder.app.files import open_list

    forces = [open_list(name).force for name in names]
    return [a.play.matchup(a.roster, b.roster, bots, {}) for a, b in product(forces, repeat=2)]


def speeds():
    """Battles a second of processor time in each game, for whichever Listbuilder is on the path."""
    from listbuilder.tabletop.dice import Dice

    rates = {}
    for game, names in GAMES.items():
        battles = [matchup.prepare() for matchup in matchups(names)]
        start = time.process_time()
        for battle, number in product(battles, range(BATTLES)):
            battle.fight(Dice(1, number), None)
        rates[game] = len(battles) * BATTLES / (time.process_time() - start)
    return rates


def built_release(folder):
    root = Path(__file__).resolve().parents[2]
    subprocess.run(["git", "archive", "-o", folder / "release.tar", RELEASE], cwd=root, check=True)
    install = ["pip", "install", "--quiet", "--no-deps", "--target", folder / "built", folder / "release.tar"]
    subprocess.run(
        [sys.executable, "-m", *install], env={**os.environ, "LISTBUILDER_COMPILE": "1"}, check=True
    )
    return folder / "built"


def side_by_side(release):
    """Each game's best rate today, and in the release."""
    paths, rates = (os.environ.get("PYTHONPATH", ""), str(release)), ([], [])
    for _, which in product(range(ROUNDS), (0, 1)):
        output = subprocess.check_output(
            [sys.executable, __file__], env={**os.environ, "PYTHONPATH": paths[which]}
        )
        rates[which].append(json.loads(output))
    return {game: [max(run[game] for run in runs) for runs in rates] for game in GAMES}


def copy_time(matchup):
    """Seconds for one copy, just after both sides have deployed."""
    from listbuilder.tabletop.dice import Dice

    battle, copy = matchup.prepare(), matchup.prepare()
    battle.start(Dice(1), None)
    while battle.length() < 2 and battle.outcome() is None:
        battle.step()
    start = time.process_time()
    for _ in range(20_000):
        copy.copy_from(battle)
    return (time.process_time() - start) / 20_000


def answer_times(matchup):
    """Seconds for each answer of a player who picks at random, with the tactician's replies."""
    from listbuilder.tabletop.dice import Dice
    from listbuilder.tabletop.playthrough import Playthrough

    game, rng = Playthrough(matchup, Dice(1), (False, True), True), Random(1)
    while question := game.question:
        offered = [getattr(question, name, ()) for name in ("pieces", "options", "places")]
        if not any(offered):  # A charge with no way through.
            return
        answer, start = rng.choice(max(offered, key=len)), time.process_time()
        game.answer(answer)
        yield time.process_time() - start


def measure():
    with tempfile.TemporaryDirectory() as folder:
        rates = side_by_side(built_release(Path(folder)))
    for game, (today, release) in rates.items():
        measured = f"{today / release:.0%} ({today:,.0f} against {release:,.0f})"
        yield f"{game}: battles/s beside the release", "90% or more", measured, today >= 0.9 * release
    for game, names in GAMES.items():
        slowest = max(map(copy_time, matchups(names)))
        yield f"{game}: a copy, slowest pair", "under 10 µs", f"{slowest * 1e6:.1f} µs", slowest < 1e-5
        times = quantiles([each for matchup in matchups(names) for each in answer_times(matchup)], n=100)
        measured = f"{times[49] * 1e3:.2f} ms; 99 in 100 within {times[-1] * 1e3:.2f} ms"
        yield f"{game}: an answer, with the bot's reply", "under 2 ms", measured, times[-1] < 0.002


if __name__ == "__main__":
    print(json.dumps(speeds()))
