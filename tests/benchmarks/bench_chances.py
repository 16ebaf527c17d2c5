"""Whether a review's chances come true: 1,000 battles between random lists, a quarter in each game."""

from random import Random

from bouts import UNSEEN, warband
from rivals import random_list, sides

from listbuilder.app.registry import GAME_IDS, force_of
from listbuilder.app.review import PLAY_OUTS, review
from listbuilder.app.saved_battle import fought_again
from listbuilder.app.simulation import Setup

BATTLES = 1_000
HASTY = PLAY_OUTS // 4  # Fewer play-outs only add noise, and the full number would take an hour.


def lists(game, number):
    if game == "ssusr":
        return warband(UNSEEN + 2 * number), warband(UNSEEN + 2 * number + 1)
    rng = Random(UNSEEN + number)
    return [force_of(random_list(game, values, rng)) for values in sides(game)]


def measure():
    tenths = [[] for _ in range(11)]
    for number in range(BATTLES):
        battle = fought_again(Setup(*lists(GAME_IDS[number % 4], number), UNSEEN), number)
        for chance in review(battle, play_outs=HASTY).chances:
            tenths[round(10 * chance)].append(battle.winner == 0)
    for tenth, results in enumerate(tenths):
        won = sum(results) / len(results)
        what = f"Positions given {tenth / 10:.0%}, to the nearest tenth, that were won"
        yield what, "within 5 points", f"{won:.1%} of {len(results):,}", abs(won - tenth / 10) <= 0.05
