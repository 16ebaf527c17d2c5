"""The one warm pool of worker processes. Compiled battles hold the GIL, so threads would not do."""

import atexit
import contextlib
import multiprocessing
import os
import threading
import time
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from itertools import islice
from multiprocessing.process import BaseProcess
from queue import Empty, SimpleQueue

from listbuilder.core.errors import ListbuilderError
from listbuilder.sim.batches import Batch, Tally, never
from listbuilder.sim.worker import Line, serve

MOST_JOBS = 64
_USUAL_MOST_JOBS = 8
_GLANCE = 0.02
_GRACE = 1.0  # Seconds for a cancelled battle to end by itself, before its worker is replaced.


@dataclass(frozen=True)
class _Order:
    index: int
    batch: Batch
    answers: SimpleQueue[tuple[int, Tally | Exception]]
    dropped: threading.Event


class _Worker:
    """One process, started when first needed and again after it has died."""

    def __init__(self) -> None:
        self._running: tuple[BaseProcess, Line] | None = None
        self._lock = threading.Lock()
        self.retired = False

    def fight(self, order: _Order) -> Tally:
        """The batch's tally, which is cut short if the order is dropped."""
        try:
            process, line = self._started()
            line.send(order.batch)
            deadline = None
            while not line.poll(_GLANCE):
                if not process.is_alive() or (deadline and time.monotonic() > deadline):
                    raise EOFError
                if order.dropped.is_set() and not deadline:
                    line.send(None)
                    deadline = time.monotonic() + _GRACE
            answer: Tally | str = line.recv()
        except (EOFError, OSError) as error:
            self.end()
            raise ListbuilderError(
                "a simulation worker stopped before its battles were done, perhaps for lack of memory: "
                "try again, with fewer workers if it happens twice"
            ) from error
        if isinstance(answer, str):
            failure = ListbuilderError(f"a battle could not be fought ({answer.splitlines()[-1]})")
            failure.add_note(answer)
            raise failure
        return answer

    def end(self) -> None:
        """End the process. Its pipe closes once the thread that reads it has let go."""
        with self._lock:
            if self._running:
                self._running[0].kill()
                self._running[0].join()
            self._running = None

    def _started(self) -> tuple[BaseProcess, Line]:
        with self._lock:
            if self.retired:
                raise EOFError
            if not (self._running and self._running[0].is_alive()):
                context = multiprocessing.get_context("spawn")
                ours, theirs = context.Pipe()
                process = context.Process(target=serve, args=(theirs,), name="battles", daemon=True)
                with contextlib.closing(theirs):
                    process.start()
                self._running = (process, ours)
            return self._running


class Pool:
    """Worker processes that any number of threads may use at once, taking turns batch by batch."""

    def __init__(self, jobs: int) -> None:
        self.jobs = jobs
        self._orders: deque[_Order] = deque()
        self._workers: list[_Worker] = []
        self._idle: set[_Worker] = set()
        self._changed = threading.Condition()
        self._closed = False

    def tallies(
        self, tasks: Iterable[Batch], cancelled: Callable[[], bool] = never
    ) -> Iterator[tuple[int, Tally]]:
        """Each task's index and tally, as it finishes. On being cancelled it just ends.

        Tasks are drawn only a little ahead of the workers, so there may be any number of them.
        """
        answers: SimpleQueue[tuple[int, Tally | Exception]] = SimpleQueue()
        dropped = threading.Event()
        orders = (_Order(index, batch, answers, dropped) for index, batch in enumerate(tasks))
        waiting = 0
        try:
            while not (cancelled() or self._closed):
                for order in islice(orders, max(2 * self.jobs - waiting, 0)):
                    self._place(order)
                    waiting += 1
                if not waiting:
                    return
                try:
                    index, answer = answers.get(timeout=_GLANCE)
                except Empty:
                    continue
                waiting -= 1
                if isinstance(answer, Tally):
                    yield index, answer
                elif not self._closed:
                    raise answer
        finally:
            dropped.set()

    def resize(self, jobs: int) -> None:
        """Use this many workers from now on. Any beyond it end after their present batch."""
        with self._changed:
            self.jobs = jobs
            self._changed.notify_all()

    def close(self) -> None:
        """End every worker now, and with them every run, as if it had been cancelled."""
        with self._changed:
            self._closed = True
            workers = list(self._workers)
            self._changed.notify_all()
        for worker in workers:
            worker.retired = True
            worker.end()

    def _place(self, order: _Order) -> None:
        with self._changed:
            self._orders.append(order)
            if len(self._orders) > len(self._idle) and len(self._workers) < self.jobs and not self._closed:
                worker = _Worker()
                self._workers.append(worker)
                self._idle.add(worker)
                threading.Thread(target=self._tend, args=(worker,), name="battles", daemon=True).start()
            self._changed.notify()

    def _tend(self, worker: _Worker) -> None:
        while order := self._next_order(worker):
            if order.dropped.is_set():
                continue
            try:
                order.answers.put((order.index, worker.fight(order)))
            except Exception as error:  # Raised again in the thread that gave the order.
                order.answers.put((order.index, error))
        worker.end()

    def _next_order(self, worker: _Worker) -> _Order | None:
        with self._changed:
            self._idle.add(worker)
            self._changed.wait_for(lambda: self._orders or self._closed or len(self._workers) > self.jobs)
            self._idle.remove(worker)
            if self._closed or len(self._workers) > self.jobs:
                self._workers.remove(worker)
                self._changed.notify()
                return None
            return self._orders.popleft()


def usual_jobs() -> int:
    """A worker for each core that we may use, up to the number that is worth its memory."""
    affinity = getattr(os, "sched_getaffinity", None)
    return min(len(affinity(0)) if affinity else os.cpu_count() or 1, _USUAL_MOST_JOBS)


_shared: Pool | None = None
_sharing = threading.Lock()


def shared_pool(jobs: int | None = None) -> Pool:
    """The one pool. `jobs` sets its size from now on; None leaves it as it is."""
    global _shared
    if jobs is not None and not 1 <= jobs <= MOST_JOBS:
        raise ListbuilderError(f"the number of workers must be from 1 to {MOST_JOBS}, not {jobs}")
    with _sharing:
        _shared = _shared or Pool(usual_jobs())
        if jobs:
            _shared.resize(jobs)
        return _shared


@atexit.register
def close_shared_pool() -> None:
    """End the workers. Whoever asks for the pool after this gets a new one."""
    global _shared
    with _sharing:
        pool, _shared = _shared, None
    if pool:
        pool.close()
