import asyncio
import os
import time

import psutil
import pytest

from omnitable.engine.errors import Unusable
from omnitable.files.progress import report, reporting_to
from omnitable.files.sounds import ending_for
from omnitable.server import workers


@pytest.fixture
def do():
    with (worker := workers.Worker()).apart():
        yield lambda work, *given: asyncio.run(worker.do(work, *given))


def test_one_process_does_job_after_job_and_its_death_costs_only_one(do):
    first = do(os.getpid)
    assert first != os.getpid()
    with reporting_to((heard := []).append):
        do(report, "Reading", 40)
    assert heard == [("Reading", 40)]
    with pytest.raises(Unusable, match="sound"):
        do(ending_for, b"not one")
    assert do(os.getpid) == first
    with pytest.raises(Unusable, match="Nothing has changed"):
        do(os._exit, 9)
    assert do(os.getpid) != first


def test_an_idle_process_is_let_go(do, monkeypatch):
    monkeypatch.setattr(workers, "IDLE_SECONDS", 0)
    process, until = do(os.getpid), time.monotonic() + 30
    while psutil.pid_exists(process) and time.monotonic() < until:
        time.sleep(0.01)
    assert not psutil.pid_exists(process)
