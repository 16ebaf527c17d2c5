"""A one-die game for testing the simulator, in a module that worker processes can import."""

import os
import time
from dataclasses import dataclass

from listbuilder.tabletop.battle import DRAW, Outcome


@dataclass(frozen=True)
class Duel:
    """Ann wins on 1-3 and Bob on 4-5; a 6 is a draw. The roll is also the battle's length."""

    seconds: float = 0.0
    fault: str = ""
    names = (("Ann",), ("Bob",))

    def prepare(self):
        return self

    def fight(self, dice, replay):
        if self.fault == "dies":
            os._exit(1)
        if self.fault == "raises":
            raise ValueError("no such weapon")
        if self.seconds:
            time.sleep(self.seconds)
        roll = dice.roll_die(0, "Roll")
        winner = DRAW if roll == 6 else int(roll > 3)
        return Outcome(
            winner, roll, [int(winner == 0), int(winner == 1)], [winner != 1, winner != 0], [roll, 0], [0, 1]
        )


class Census(Duel):
    """Reports the worker's process id as the battle's length."""

    def fight(self, dice, replay):
        time.sleep(self.seconds)
        return Outcome(0, os.getpid(), [0, 0], [True, True], [0, 0], [0, 0])


if __name__ == "__main__":
    from listbuilder.sim.batches import Batch
    from listbuilder.sim.workers import shared_pool

    [(_, tally)] = shared_pool(1).tallies([Batch(Census(), 0, 0, 1)])

    def announce():
        print(*(pid for _, pid in tally.endings), flush=True)

    list(shared_pool().tallies([Batch(Duel(seconds=600), 0, 0, 1)], announce))
