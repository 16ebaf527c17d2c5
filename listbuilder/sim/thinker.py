"""The master as a person's opponent. It thinks in a process of its own, so that the window never waits."""

import multiprocessing
import time
from concurrent.futures import Future, ProcessPoolExecutor
from dataclasses import replace
from typing import Any

from listbuilder.sim.positions import Position
from listbuilder.sim.worker import become_worker
from listbuilder.tabletop.dice import Dice
from listbuilder.tabletop.matchup import MASTER, Matchup
from listbuilder.tabletop.playthrough import Playthrough
from listbuilder.tabletop.questions import Answer

_MOST_EFFORT = 200
_MARGIN = 0.6  # With more trials, a master may also look further ahead in each.


class Thinker:
    """One process, started when first needed."""

    def __init__(self) -> None:
        self._process: ProcessPoolExecutor | None = None

    def warm_up(self, matchup: Matchup) -> None:
        """Start the process, and have it import the game, before the first question."""
        if self._process is None:
            self._started().submit(bool, matchup)

    def ask(self, matchup: Matchup, position: Position, side: int, seconds: float) -> Future[list[Answer]]:
        """The master's answers for the step that is about to begin, in about so many seconds."""
        return self._started().submit(think, matchup, position, side, seconds)

    def _started(self) -> ProcessPoolExecutor:
        if self._process is None:
            self._process = ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), become_worker)
        return self._process

    def close(self) -> None:
        """Let the process end. Another starts if it is asked again."""
        if self._process is not None:
            self._process.shutdown(wait=False, cancel_futures=True)
        self._process = None


def think(matchup: Matchup, position: Position, side: int, seconds: float) -> list[Answer]:
    """The usual master's choice shows how many times its trials will fit into the time."""
    answers, taken = _advice(matchup, position, side, 1)
    effort = min(int(_MARGIN * seconds / max(taken, 1e-6)), _MOST_EFFORT)
    return _advice(matchup, position, side, effort)[0] if effort > 1 else answers


def _advice(matchup: Any, position: Position, side: int, effort: int) -> tuple[list[Answer], float]:
    bots = list(matchup.bots)
    bots[side] = f"{MASTER}*{effort}"
    terrain = [piece.feature() for piece in position.terrain]
    dice = Dice(0, len(position.answers))
    game = Playthrough(replace(matchup, bots=tuple(bots)), dice, (False, False), False, terrain)
    game.answer_all(position.answers)
    started = time.perf_counter()
    return game.advice(side), time.perf_counter() - started
