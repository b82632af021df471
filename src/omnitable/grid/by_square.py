"""A table of answers about squares, for a question that is asked again and again."""

from collections.abc import Callable
from typing import TypeVar

from omnitable.grid.squares import Square

T = TypeVar("T")

_MOST_KEPT = 600


class BySquare(dict[Square, T]):
    """Each answer is worked out when it is first looked up.

    >>> columns = BySquare(lambda square: square.x + 1)
    >>> columns[Square.parse("C7")], len(columns)
    (3, 1)
    """

    __slots__ = ("_work_out",)

    def __init__(self, work_out: Callable[[Square], T]) -> None:
        self._work_out = work_out

    def __missing__(self, square: Square) -> T:
        if len(self) >= _MOST_KEPT:
            self.clear()
        answer = self[square] = self._work_out(square)
        return answer
