"""Work on a large file runs in another process, which gives its memory back when it is let go.

The work changes nothing of the table's, so a process that dies costs only the request that it had.
A worker imports this module as it starts, which is why it imports so little.
"""

import asyncio
import os
import signal
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from contextvars import copy_context
from multiprocessing import get_context, parent_process
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from threading import Thread, Timer
from traceback import format_exc
from typing import Any, TypeVar

from omnitable.engine.errors import Unusable
from omnitable.files.progress import Stage, report, reporting_to

T = TypeVar("T")

IDLE_SECONDS = 20.0

_DIED = "The work on that file stopped, perhaps for lack of memory. Nothing has changed."


class Worker:
    """It does one job at a time, in a thread unless it is set `apart`."""

    def __init__(self) -> None:
        self._thread = ThreadPoolExecutor(1)  # only this one talks to the process
        self._apart = False
        self._running: tuple[BaseProcess, Connection] | None = None
        self._idle: Timer | None = None

    async def do(self, work: Callable[..., T], *given: object) -> T:
        """The work must be a module's own function, and all that goes in or out must pickle."""
        job = self._thread.submit(copy_context().run, self._do, work, given)
        result: T = await asyncio.wrap_future(job)
        return result

    @contextmanager
    def apart(self) -> Iterator[None]:
        self._apart = True
        try:
            yield
        finally:
            self._apart = False
            if running := self._running:
                running[0].kill()
            self._thread.submit(self._let_go).result()

    def _do(self, work: Callable[..., Any], given: tuple[object, ...]) -> Any:
        if not self._apart:
            return work(*given)
        try:
            (pipe := self._pipe()).send((work, given))
            while isinstance(answer := pipe.recv(), Stage):
                report(*answer)
        except (EOFError, OSError):
            self._let_go()
            raise Unusable(_DIED) from None
        self._idle = Timer(IDLE_SECONDS, self._thread.submit, [self._let_go])
        self._idle.daemon = True
        self._idle.start()
        result, error = answer
        if error:
            raise error
        return result

    def _pipe(self) -> Connection:
        if self._idle:
            self._idle.cancel()
        if not (self._running and self._running[0].is_alive()):
            self._let_go()
            context = get_context("spawn")  # a fork is not safe beside threads
            ours, theirs = context.Pipe()
            with theirs:
                (process := context.Process(target=_serve, args=[theirs], daemon=True)).start()
            self._running = process, ours
        return self._running[1]

    def _let_go(self) -> None:
        if self._idle:
            self._idle.cancel()
        if self._running:
            (process, pipe), self._running = self._running, None
            process.kill()
            process.join()
            pipe.close()


# There are two, so that a picture does not wait for a year's campaign to be checked.
FILES, ARCHIVES = Worker(), Worker()


def _serve(pipe: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the table to act on
    Thread(target=_leave_with_the_table, daemon=True).start()
    with suppress(EOFError, BrokenPipeError), reporting_to(pipe.send):
        while True:
            pipe.send(_outcome(*pipe.recv()))


def _outcome(work: Callable[..., object], given: tuple[object, ...]) -> tuple[object, object]:
    try:
        return work(*given), None
    except MemoryError:
        return None, Unusable(_DIED)
    except Exception as error:
        error.add_note(format_exc())  # a traceback does not pickle
        return None, error


def _leave_with_the_table() -> None:
    if table := parent_process():
        table.join()
        os._exit(1)
