"""Long work runs in threads beside the event loop. Only the loop ever changes a campaign."""

import asyncio
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TypeVar
from weakref import WeakValueDictionary

from starlette.concurrency import run_in_threadpool

from omnitable.table.play.heavy_work import Done, Postponed, postponing

T = TypeVar("T")

PREPARING = "preparing"  # the queue of all that belongs to no campaign yet

_queues: WeakValueDictionary[tuple[object, str], asyncio.Lock] = WeakValueDictionary()


def turn_in(queue: str) -> asyncio.Lock:
    """Each campaign's work takes turns, in the order in which it came, so it needs one thread."""
    return _queues.setdefault((asyncio.get_running_loop(), queue), asyncio.Lock())


async def in_thread(queue: str, work: Callable[..., T], *given: object) -> T:
    """For work that changes nothing."""
    async with turn_in(queue):
        return await run_in_threadpool(work, *given)


async def with_heavy_work(queue: str, change: Callable[[], T]) -> T:
    """Make a change on the loop, with its heavy work in a thread. It must be one transaction."""
    done: list[Done] = []
    async with turn_in(queue):
        while True:
            try:
                with postponing(done):
                    return change()
            except Postponed as postponed:
                work = postponed
            done.append(await run_in_threadpool(work.do))


async def give_way() -> None:
    """Between two stretches of long work on the loop. A request takes several turns of it."""
    await asyncio.sleep(0.005)


@contextmanager
def switching_often() -> Iterator[None]:
    """After each query, the loop waits this long for a busy thread to give Python back."""
    usual = sys.getswitchinterval()
    sys.setswitchinterval(0.0003)
    try:
        yield
    finally:
        sys.setswitchinterval(usual)
