"""What runs in a worker process. It imports a game's battles when their first batch arrives, and no more."""

import os
import signal
import sys
import threading
import time
import traceback
from functools import cached_property
from multiprocessing import parent_process
from typing import Any, Protocol

from listbuilder.sim.batches import Batch, fight
from listbuilder.sim.positions import Sequel
from listbuilder.tabletop.battle import Battle
from listbuilder.tabletop.matchup import Matchup

_LISTEN_EVERY = 0.02
_THIS_PROCESS, _BELOW_NORMAL_PRIORITY = -1, 0x4000


class Line(Protocol):
    """One end of a pipe, whose class differs between platforms."""

    def send(self, obj: Any) -> None: ...
    def recv(self) -> Any: ...
    def poll(self, timeout: float = 0.0) -> bool: ...
    def close(self) -> None: ...


def become_worker() -> None:
    """Make this process give way to the window, and end with it."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is the parent's to handle.
    if sys.platform == "win32":
        import ctypes

        ctypes.windll.kernel32.SetPriorityClass(ctypes.c_void_p(_THIS_PROCESS), _BELOW_NORMAL_PRIORITY)
    else:
        os.nice(3)
    threading.Thread(target=_end_with_parent, daemon=True).start()


def serve(line: Line) -> None:
    """Answer each batch with its tally, or with the traceback of its failure. None stops a batch early."""
    become_worker()
    worker = _Worker(line)
    try:
        while True:
            worker.answer()
    except (EOFError, OSError):
        return


class _Prepared:
    """What one matchup's batches are fought on, each made when it is first needed."""

    def __init__(self, matchup: Matchup) -> None:
        self.matchup = matchup

    def ready_for(self, batch: Batch) -> Battle | Sequel:
        if batch.position is None:
            return self._battle
        self._sequel.stand_at(batch.position)
        return self._sequel

    @cached_property
    def _battle(self) -> Battle:
        return self.matchup.prepare()

    @cached_property
    def _sequel(self) -> Sequel:
        return Sequel(self.matchup)


class _Worker:
    def __init__(self, line: Line) -> None:
        self._line = line
        self._prepared: _Prepared | None = None
        self._listen_at = 0.0

    def answer(self) -> None:
        batch: Batch | None = self._line.recv()
        if batch is None:
            return
        try:
            if self._prepared is None or self._prepared.matchup != batch.matchup:
                self._prepared = _Prepared(batch.matchup)
            answer: object = fight(batch, self._prepared.ready_for(batch), self._stopped)
        except Exception:
            self._prepared = None
            answer = traceback.format_exc()
        self._line.send(answer)

    def _stopped(self) -> bool:
        """Asking the pipe costs a tenth of a compiled battle, so it is asked by the clock."""
        now = time.monotonic()
        if now < self._listen_at:
            return False
        self._listen_at = now + _LISTEN_EVERY
        return self._line.poll()


def _end_with_parent() -> None:
    if parent := parent_process():
        parent.join()
        os._exit(0)
