"""Long work says how far it has come, to whoever is listening."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import NamedTuple, TypeVar

T = TypeVar("T")


class Stage(NamedTuple):
    doing: str  # in words for the person who is waiting
    percent: int | None = None  # of this stage, if that is known


_listener: ContextVar[Callable[[Stage], None] | None] = ContextVar("listener", default=None)


@contextmanager
def reporting_to(listener: Callable[[Stage], None]) -> Iterator[None]:
    token = _listener.set(listener)
    try:
        yield
    finally:
        _listener.reset(token)


def report(doing: str, percent: int | None = None) -> None:
    if listener := _listener.get():
        listener(Stage(doing, percent))


def reported(doing: str, things: Iterable[T], total: int) -> Iterator[T]:
    """
    >>> with reporting_to(print):
    ...     list(reported("Reading", "ab", 2))
    Stage(doing='Reading', percent=0)
    Stage(doing='Reading', percent=50)
    ['a', 'b']
    """
    said = None
    for done, each in enumerate(things):
        if said != (percent := 100 * done // max(total, done + 1)):
            report(doing, said := percent)
        yield each
