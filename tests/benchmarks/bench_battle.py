"""The cost of a battle that can pause: its speed beside release 1.0.0's, a copy, and an answer.

The release is built from git. The two take short turns at the same pairs of samples, so that a machine
whose speed wanders treats both alike.
"""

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
ROUNDS = 100
BATTLES = 20


def matchups(names, bots=("tactician", "tactician")):
    from listbuilder.app.files import open_list

    forces = [open_list(name).force for name in names]
    return [a.play.matchup(a.roster, b.roster, bots, {}) for a, b in product(forces, repeat=2)]


def serve():
    """For each game and seed that is asked for, fight a round with whichever Listbuilder is on the path."""
    from listbuilder.tabletop.dice import Dice

    prepared = {game: [matchup.prepare() for matchup in matchups(names)] for game, names in GAMES.items()}
    for line in sys.stdin:
        game, seed = line.split()
        start = time.process_time()
        for battle, number in product(prepared[game], range(BATTLES)):
            battle.fight(Dice(int(seed), number), None)
        print((time.process_time() - start) / (len(prepared[game]) * BATTLES), flush=True)


def built_release(folder):
    root = Path(__file__).resolve().parents[2]
    subprocess.run(["git", "archive", "-o", folder / "release.tar", RELEASE], cwd=root, check=True)
    install = ["pip", "install", "--quiet", "--no-deps", "--target", folder / "built", folder / "release.tar"]
    subprocess.run(
        [sys.executable, "-m", *install], env={**os.environ, "LISTBUILDER_COMPILE": "1"}, check=True
    )
    return folder / "built"


def side_by_side(release):
    """Each game's battles a second of processor time: today's, and the release's."""
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    servers = [
        subprocess.Popen([sys.executable, __file__], env={**os.environ, "PYTHONPATH": path}, **pipes)
        for path in (os.environ.get("PYTHONPATH", ""), str(release))
    ]
    seconds = {game: [0.0, 0.0] for game in GAMES}
    for game, seed, which in product(GAMES, range(ROUNDS), (0, 1)):
        print(game, seed, file=servers[which].stdin, flush=True)
        seconds[game][which] += float(servers[which].stdout.readline())
    for server in servers:
        server.communicate()
    return {game: [ROUNDS / total for total in totals] for game, totals in seconds.items()}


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
    serve()
