"""Many fights, in batches, on any number of workers.

Each fight has a seed of its own, so the result does not depend on who plays which batch.
"""

import os
import signal
import sys
from collections.abc import Generator, Iterator
from concurrent.futures import FIRST_COMPLETED, Executor, Future, ProcessPoolExecutor, wait
from contextlib import contextmanager
from itertools import islice
from multiprocessing import get_context, parent_process
from threading import Thread, active_count
from typing import NamedTuple

from omnitable.analysis.fights import ROUND_LIMIT, start_bot_fight
from omnitable.analysis.garbage_collector import seldom_collected
from omnitable.analysis.scenarios import Scenario, unpack
from omnitable.analysis.tally import Tally
from omnitable.engine.errors import Unusable

CAVEAT = (
    "Bots are not players: they do not scheme or talk, so take this as a guide. "
    f"A fight still going after {ROUND_LIMIT} rounds is a draw."
)


class Workers(NamedTuple):
    """Who plays the batches. With no executor, this process does."""

    executor: Executor | None = None
    size: int = 1


def fight_seed(seed: int, number: int) -> str:
    return f"{seed}/{number}"


@seldom_collected()
def play_batch(scenario: Scenario, seed: int, numbers: range) -> Tally:
    setup, tally = unpack(scenario), Tally()
    for number in numbers:
        tally.play(start_bot_fight(setup, fight_seed(seed, number)), number)
    return tally


def simulate(
    scenario: Scenario, fights: int, seed: int, crew: Workers
) -> Generator[Tally, None, None]:
    """The running total after each batch. Closing it cancels the rest."""
    size = max(2, min(25, fights // (20 * crew.size)))
    batches = (range(start, min(start + size, fights)) for start in range(0, fights, size))
    total = Tally()
    if crew.executor is None:
        for numbers in batches:
            total.add(play_batch(scenario, seed, numbers))
            yield total
        return
    running: set[Future[Tally]] = set()
    try:
        while True:
            for numbers in islice(batches, 2 * crew.size - len(running)):
                running.add(crew.executor.submit(play_batch, scenario, seed, numbers))
            if not running:
                return
            done, running = wait(running, return_when=FIRST_COMPLETED)
            for future in done:
                total.add(future.result())
            yield total
    finally:
        for future in running:
            future.cancel()


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


@contextmanager
def local_workers(workers: int, polite: bool = False) -> Iterator[Workers]:
    """Worker processes. Polite ones give way to the live table."""
    if sys.platform == "win32":
        workers = min(workers, 61)  # it cannot wait on more
    # A fork need not load the game again, but it is safe only on Linux, and before any thread.
    forks = sys.platform == "linux" and active_count() == 1 and not polite
    context = get_context("fork" if forks else "spawn")
    with ProcessPoolExecutor(workers, context, _start_worker, (polite,)) as executor:
        if forks:
            executor.submit(int)  # the first job forks them all
        yield Workers(executor, workers)


@contextmanager
def cluster_workers(scheduler: str) -> Iterator[Workers]:
    """A Dask cluster, which plays a lost worker's batches again on another."""
    try:
        from distributed import Client
    except ImportError:
        raise Unusable(
            '--scheduler needs Dask. Install Omnitable with its "cluster" extra.'
        ) from None
    try:
        client = Client(scheduler, timeout=10)
    except (OSError, ValueError) as error:
        raise Unusable(f"The scheduler at {scheduler} cannot be reached: {error}") from None
    with client:
        yield Workers(client.get_executor(pure=False), max(1, sum(client.nthreads().values())))


def _start_worker(polite: bool) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the parent to act on
    if polite and hasattr(os, "nice"):
        os.nice(10)
    Thread(target=_leave_with_parent, daemon=True).start()


def _leave_with_parent() -> None:
    """Otherwise a table that is killed leaves its workers behind for good."""
    if parent := parent_process():
        parent.join()
        os._exit(1)
