"""A table's workers. They keep their game and their caches between runs, and go when idle."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from threading import Event, Lock, Timer

from omnitable.analysis.simulator.batches import load_game
from omnitable.analysis.simulator.workers import Dispatcher, Worker, Workers

IDLE_SECONDS = 120.0
GRACE_SECONDS = 1.0  # a worker that is still busy this long after its run has ended is replaced
MOST_PREPARED = 8  # any others are started by the run itself
BATCH = 5  # few fights, so that results come steadily and a run can end at any time


class WarmWorkers:
    def __init__(self, size: int, idle: float = IDLE_SECONDS) -> None:
        self._workers = [Worker(polite=True) for _ in range(size)]
        self._idle = idle
        self._turn = Lock()  # one run at a time has them
        self._timer: Timer | None = None

    def prepare(self, game: str | None) -> None:
        """Have them start and load the game, and put off their going. It does not wait for them."""
        if self._turn.acquire(blocking=False):
            try:
                for worker in self._workers[:MOST_PREPARED]:
                    worker.tell(partial(load_game, game))
                self._dismiss_later()
            finally:
                self._turn.release()

    @contextmanager
    def lent(self, over: Event) -> Iterator[Workers]:
        """Once any earlier run is done with them. Setting `over` ends this one."""
        with self._turn:
            try:
                with Dispatcher(self._workers, over, GRACE_SECONDS) as dispatcher:
                    yield Workers(dispatcher, len(self._workers), BATCH)
            finally:
                self._dismiss_later()

    def dismiss(self) -> None:
        """Once any run is done with them."""
        with self._turn:
            self._stop()

    def _dismiss_later(self) -> None:
        if self._timer:
            self._timer.cancel()
        self._timer = Timer(self._idle, self._dismiss_if_idle)
        self._timer.daemon = True
        self._timer.start()

    def _dismiss_if_idle(self) -> None:
        if self._turn.acquire(blocking=False):
            try:
                self._stop()
            finally:
                self._turn.release()

    def _stop(self) -> None:
        if self._timer:
            self._timer.cancel()
        for worker in self._workers:
            worker.stop()
