"""The processes that play fights. Each has its own pipe, so the rest outlive one that dies.

This module loads no rules, so a polite worker has lowered its priority before it loads any.
"""

import gc
import os
import signal
import sys
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import CancelledError, Executor, Future, ThreadPoolExecutor
from contextlib import contextmanager, suppress
from functools import partial
from multiprocessing import Pipe, get_context, parent_process
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from queue import SimpleQueue
from threading import Event, Thread, active_count
from time import monotonic
from traceback import format_exc
from typing import Any, NamedTuple

from omnitable.analysis.garbage_collector import seldom_collected
from omnitable.engine.errors import Unusable

Task = Callable[[], Any]


class Workers(NamedTuple):
    """Who plays the batches. With no executor, this process does."""

    executor: Executor | None = None
    size: int = 1
    batch: int = 25  # the most fights that one is given at a time


class Worker:
    """A process that is started when it is needed. A polite one gives way to the live table."""

    def __init__(self, polite: bool = False) -> None:
        self._polite = polite
        self._running: tuple[BaseProcess, Connection] | None = None

    def start(self, forked: bool = False) -> Connection:
        if self._running and not self._running[0].is_alive():
            self.stop()
        if not self._running:
            ours, theirs = Pipe()
            context: Any = get_context("fork" if forked else "spawn")
            process = context.Process(target=_serve, args=(theirs, self._polite), daemon=True)
            with theirs:
                process.start()
            self._running = process, ours
        return self._running[1]

    def stop(self) -> None:
        if self._running:
            (process, pipe), self._running = self._running, None
            process.kill()
            process.join()
            pipe.close()

    def tell(self, task: Task) -> None:
        """Have it done, without waiting to hear how it went."""
        with suppress(OSError):
            self.start().send((task, False))

    def ask(self, task: Task, over: Event, grace: float) -> Any:
        """What the task gives. Once the run is over, it has `grace` seconds left to finish."""
        for _ in range(2):
            if over.is_set():
                raise CancelledError
            pipe = self.start()
            try:
                pipe.send((task, True))
                self._wait(pipe, over, grace)
                result, error = pipe.recv()
            except (EOFError, OSError):
                self.stop()
                continue
            if error:
                raise error
            return result
        raise Unusable("A worker died twice over the same fights. Memory may have run out.")

    def _wait(self, pipe: Connection, over: Event, grace: float) -> None:
        wanted = monotonic()
        while not pipe.poll(0.05):
            if not over.is_set():
                wanted = monotonic()
            elif monotonic() > wanted + grace:
                self.stop()
                raise CancelledError


class Dispatcher(Executor):
    """Gives each task to a worker that is free, until the run is `over`. The workers outlast it."""

    def __init__(self, workers: Sequence[Worker], over: Event, grace: float = 0) -> None:
        self._over, self._grace = over, grace
        self._threads = ThreadPoolExecutor(len(workers))
        self._free = SimpleQueue[Worker]()
        for worker in workers:
            self._free.put(worker)

    def submit(self, function: Callable[..., Any], /, *args: Any, **keywords: Any) -> Future[Any]:
        return self._threads.submit(self._do, partial(function, *args, **keywords))

    def shutdown(self, wait: bool = True, *, cancel_futures: bool = False) -> None:
        self._over.set()
        self._threads.shutdown(wait, cancel_futures=cancel_futures)

    def _do(self, task: Task) -> Any:
        worker = self._free.get()
        try:
            return worker.ask(task, self._over, self._grace)
        finally:
            self._free.put(worker)


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


@contextmanager
def local_workers(size: int) -> Iterator[Workers]:
    """Worker processes for one run."""
    workers = [Worker() for _ in range(size)]
    # A fork need not load the game again, but it is safe only on Linux, and before any thread.
    forked = sys.platform == "linux" and active_count() == 1
    try:
        for worker in workers if forked else ():
            worker.start(forked=True)
        with Dispatcher(workers, Event()) as dispatcher:
            yield Workers(dispatcher, size)
    finally:
        for worker in workers:
            worker.stop()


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


@seldom_collected()
def _serve(pipe: Connection, polite: bool) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the parent to act on
    if polite:
        import psutil  # only here, since it is slow to load

        with suppress(psutil.Error):
            psutil.Process().nice(getattr(psutil, "BELOW_NORMAL_PRIORITY_CLASS", 10))
    gc.freeze()  # a fork would copy each of its parent's pages that a collection touched
    Thread(target=_leave_with_parent, daemon=True).start()
    with suppress(EOFError, OSError):
        while True:
            task, answered = pipe.recv()
            outcome = _outcome(task)
            if answered:
                pipe.send(outcome)


def _outcome(task: Task) -> tuple[Any, Exception | None]:
    try:
        return task(), None
    except Exception as error:
        error.add_note(f"In a worker:\n{format_exc()}")
        return None, error


def _leave_with_parent() -> None:
    """Otherwise a table that is killed leaves a busy worker behind."""
    if parent := parent_process():
        parent.join()
        os._exit(1)
