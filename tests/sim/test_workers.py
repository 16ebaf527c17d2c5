import importlib
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from itertools import count, islice

import psutil
import pytest

from listbuilder.core.errors import ListbuilderError
from listbuilder.sim.batches import Batch, Tally, fight
from listbuilder.sim.runs import running_totals
from listbuilder.sim.workers import Pool, shared_pool


@pytest.fixture
def toys(data, monkeypatch):
    monkeypatch.syspath_prepend(data)
    return importlib.import_module("toy_battles")


@pytest.fixture
def pool(toys):
    made = Pool(1)
    yield made
    made.close()


def total(pool, matchup, battles, seed=7):
    return list(running_totals(pool, matchup, seed, range(battles)))[-1]


def worker_of(pool, toys):
    [(_, pid)] = total(pool, toys.Census(), 1).endings
    return psutil.Process(pid)


def ended(process):
    """Waits generously. An orphan stays a zombie where nothing reaps it, as in a container."""
    for _ in range(3000):
        try:
            if process.status() == psutil.STATUS_ZOMBIE:
                return True
        except psutil.NoSuchProcess:
            return True
        time.sleep(0.01)
    return False


def test_any_number_of_workers_and_threads_gives_the_result_of_one_plain_loop(pool, toys):
    duel = toys.Duel()
    expected = [fight(Batch(duel, seed, 0, 600), duel) for seed in range(4)]
    assert total(pool, duel, 600, 0) == expected[0]
    pool.resize(3)
    with ThreadPoolExecutor(4) as threads:
        assert list(threads.map(lambda seed: total(pool, duel, 600, seed), range(4))) == expected
    pool.resize(1)
    assert total(pool, duel, 600, 1) == expected[1]


def test_tasks_come_back_by_index_and_are_drawn_only_as_needed(pool, toys):
    sizes = count(1)
    answers = dict(islice(pool.tallies(Batch(toys.Duel(), 1, 0, size) for size in sizes), 5))
    assert {index: tally.battles for index, tally in answers.items()} == {0: 1, 1: 2, 2: 3, 3: 4, 4: 5}
    assert next(sizes) < 10


def test_quick_battles_go_in_large_batches_however_long_each_answer_takes(pool, toys):
    answers = 0
    for tally in running_totals(pool, toys.Duel(), 1, range(300)):
        answers += 1
        time.sleep(0.1 if tally.battles < 10 else 0)
    assert answers < 20


def test_a_worker_that_dies_gives_a_message_and_the_pool_recovers(pool, toys):
    with pytest.raises(ListbuilderError, match="worker stopped"):
        total(pool, toys.Duel(fault="dies"), 1)
    idle = worker_of(pool, toys)
    idle.kill()
    assert ended(idle)
    assert total(pool, toys.Duel(), 10).battles == 10


def test_a_battle_that_fails_gives_its_cause_and_keeps_the_worker(pool, toys):
    worker = worker_of(pool, toys)
    with pytest.raises(ListbuilderError, match="no such weapon"):
        total(pool, toys.Duel(fault="raises"), 10)
    assert worker_of(pool, toys) == worker


@pytest.mark.parametrize(("seconds", "replaced"), [(0.001, False), (600, True)])
def test_cancelling_frees_the_worker_however_long_its_batch_or_battle(pool, toys, seconds, replaced):
    worker = worker_of(pool, toys)
    glances = count()
    endless = Batch(toys.Duel(seconds), 0, 0, 10**9)
    assert list(pool.tallies([endless], lambda: next(glances) > 10)) == []
    assert (worker_of(pool, toys) != worker) == replaced


def test_closing_ends_a_run_quietly_and_leaves_no_process(pool, toys):
    worker = worker_of(pool, toys)
    glances = count()
    run = pool.tallies([Batch(toys.Duel(600), 0, 0, 1)], lambda: next(glances) == 3 and pool.close())
    assert sum((tally for _, tally in run), Tally()).battles == 0
    assert ended(worker)


def test_a_busy_worker_ends_when_its_parent_is_killed(data):
    with subprocess.Popen([sys.executable, data / "toy_battles.py"], stdout=subprocess.PIPE) as parent:
        try:
            worker = psutil.Process(int([parent.stdout.readline() for _ in range(5)][-1]))
        finally:
            parent.kill()
    assert ended(worker)


def test_a_worker_imports_nothing_heavy():
    code = "import sys, listbuilder.__main__, listbuilder.sim.worker; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout
    assert "listbuilder.sim.batches" in loaded
    assert not {"pydantic", "yaml", "PySide6", "listbuilder.core"} & set(loaded.split())


def test_no_workers_is_refused():
    with pytest.raises(ListbuilderError, match="from 1 to 64"):
        shared_pool(0)
