"""How long a review takes, in each game's samples."""

import time
from itertools import combinations

from listbuilder.app.files import sample_forces
from listbuilder.app.registry import GAME_IDS
from listbuilder.app.review import review
from listbuilder.app.saved_battle import fought_again
from listbuilder.app.simulation import Setup


def measure():
    for game in GAME_IDS:
        usual = [force for force in sample_forces(game) if force.verdict.limit == force.rules.data.points]
        pairs = combinations(usual, 2)
        setups = [Setup(a, b, 1) for a, b in pairs if a.advice.is_usual_foe(a.roster, b.roster)]
        battles = [fought_again(setup, 0) for setup in setups if not setup.refusal()]
        review(battles[0], play_outs=100)  # The window has its workers warm.
        seconds = []
        for battle in battles:
            start = time.perf_counter()
            review(battle)
            seconds.append(time.perf_counter() - start)
        what = f"`{game}`: a review on two workers, {len(battles)} battles"
        yield what, "5 s", f"{min(seconds):.1f} to {max(seconds):.1f} s", max(seconds) <= 5
