import os
import subprocess
import sys
import time
from concurrent.futures import CancelledError
from threading import Event

import psutil
import pytest

from omnitable.analysis.simulator import warm_workers
from omnitable.analysis.simulator.warm_workers import WarmWorkers
from omnitable.engine.errors import Unusable


@pytest.fixture
def workers():
    yield (workers := WarmWorkers(1))
    workers.dismiss()


def done_by(workers, *task):
    with workers.lent(Event()) as crew:
        return crew.executor.submit(*task).result(60)


def goes(pid):
    for _ in range(3000):
        try:
            if psutil.Process(pid).status() == psutil.STATUS_ZOMBIE:
                return True
        except psutil.NoSuchProcess:
            return True
        time.sleep(0.01)
    return False


def test_a_worker_is_polite_outlasts_its_run_and_is_replaced_if_it_dies(workers):
    first = done_by(workers, os.getpid)
    with pytest.raises(ZeroDivisionError):
        done_by(workers, divmod, 1, 0)
    assert done_by(workers, os.getpid) == first
    assert psutil.Process(first).nice() >= 10
    psutil.Process(first).kill()
    assert done_by(workers, os.getpid) != first


def test_a_task_that_kills_its_workers_fails_alone(workers):
    with pytest.raises(Unusable, match="died twice"):
        done_by(workers, os._exit, 1)
    assert done_by(workers, abs, -1) == 1


def test_a_cancelled_run_frees_a_worker_that_is_in_the_middle_of_a_long_fight(workers, monkeypatch):
    monkeypatch.setattr(warm_workers, "GRACE_SECONDS", 0)
    with workers.lent(over := Event()) as crew:
        crew.executor.submit(int).result()
        endless = crew.executor.submit(time.sleep, 3600)
        while not endless.running():
            time.sleep(0.01)
        time.sleep(0.05)
        over.set()
        with pytest.raises(CancelledError):
            endless.result(60)
    assert done_by(workers, abs, -1) == 1


def test_an_idle_worker_goes():
    assert goes(done_by(WarmWorkers(1, idle=0.05), os.getpid))


KILLED_TABLE = """
import functools, os, time, threading
from omnitable.analysis.simulator.workers import Worker
worker = Worker()
print(worker.ask(os.getpid, threading.Event(), 0), flush=True)
worker.tell(functools.partial(time.sleep, 60))
os._exit(1)
"""


def test_a_busy_worker_goes_with_a_table_that_is_killed():
    with subprocess.Popen([sys.executable, "-c", KILLED_TABLE], stdout=subprocess.PIPE) as table:
        assert goes(int(table.stdout.readline()))
