"""Work on a large scene can take seconds. A server does it in a thread, so no other table waits.

Only pure work can go there, and it lies in the middle of a change that reads and writes the
database. So the change is given up when it comes to such work, and made again once that is done.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from copy import copy
from random import Random
from typing import Any, NamedTuple, TypeVar

T = TypeVar("T")


class Done(NamedTuple):
    key: object
    result: Any
    dice: Random  # as the work left them


class Postponed(Exception):
    """The change has not been made. Do this work, add it to what is done, and try again."""

    def __init__(self, key: object, work: Callable[[Random], object], dice: Random) -> None:
        self._key, self._work, self._dice = key, work, copy(dice)

    def do(self) -> Done:
        return Done(self._key, self._work(self._dice), self._dice)


_done: ContextVar[list[Done] | None] = ContextVar("done", default=None)


@contextmanager
def postponing(done: list[Done]) -> Iterator[None]:
    token = _done.set(done)
    try:
        yield
    finally:
        _done.reset(token)


def heavy(key: object, work: Callable[[Random], T], dice: Random) -> T:
    """What the work gives. The key must hold all that it depends on, but for the dice."""
    if (done := _done.get()) is None:
        return work(dice)
    key = key, dice.getstate()
    for each in done:
        if each.key == key:
            dice.setstate(each.dice.getstate())
            result: T = each.result
            return result
    raise Postponed(key, work, dice)


def heavy_call(work: Callable[..., T], *given: object) -> T:
    """For work that rolls no dice, and depends only on what it is given."""
    return heavy((work, given), lambda _: work(*given), Random(0))


def warm_up(name: str, work: Callable[[Random], object]) -> None:
    """Have work done once for nothing, so that the maps' caches are full when it is done for good.

    It must change nothing that it is given.
    """
    if (done := _done.get()) is not None and all(each.key != name for each in done):
        raise Postponed(name, work, Random())
