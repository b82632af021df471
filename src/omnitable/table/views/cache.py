"""A cache for what is made from content, which never changes but is slow or impossible to hash."""

from collections.abc import Callable
from functools import lru_cache, wraps
from typing import Generic, TypeVar

T = TypeVar("T")
R = TypeVar("R")


class _Itself(Generic[T]):
    """Equal only for the very same object, which it holds so that no other can take its id."""

    __slots__ = ("thing",)

    def __init__(self, thing: T) -> None:
        self.thing = thing

    def __hash__(self) -> int:
        return id(self.thing)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _Itself) and other.thing is self.thing


def remembered(make: Callable[[T], R]) -> Callable[[T], R]:
    cached = lru_cache(maxsize=4096)(lambda key: make(key.thing))
    return wraps(make)(lambda thing: cached(_Itself(thing)))
