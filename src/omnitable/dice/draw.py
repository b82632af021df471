"""Where faces come from: a random generator, or dice rolled by hand."""

import re
from collections.abc import Callable, Sequence
from random import Random

from omnitable.dice.limits import MAX_LENGTH, MAX_SIDES, DiceError, quoted

Draw = Callable[[int, int], Sequence[int]]
"""`draw(count, sides)` gives that many faces."""


def random_draw(rng: Random) -> Draw:
    # Several times quicker than randint, and uneven by less than one part in 2**33.
    random = rng.random

    def draw(count: int, sides: int) -> Sequence[int]:
        if count == 1:
            return (int(random() * sides) + 1,)
        faces = []
        for _ in range(count):  # a comprehension is slower for a handful
            faces.append(int(random() * sides) + 1)
        return faces

    return draw


class Faces:
    """Faces rolled by hand, given out in order.

    >>> faces = Faces([3, 4, 8])
    >>> faces.take(2, 6), faces.left
    ([3, 4], (8,))
    """

    def __init__(self, faces: Sequence[int]) -> None:
        self._faces = tuple(faces)
        self._taken = 0

    @property
    def left(self) -> tuple[int, ...]:
        return self._faces[self._taken :]

    def take(self, count: int, sides: int) -> list[int]:
        """Up to `count` faces: fewer, or none, once they are used up."""
        faces = list(self._faces[self._taken : self._taken + count])
        for place, face in enumerate(faces, start=self._taken + 1):
            if not 1 <= face <= sides:
                hint = (
                    f" A die marked 0 counts as {sides}." if not face and sides in (10, 100) else ""
                )
                raise DiceError(
                    f"A d{sides} cannot show {face} (face {place} of those given); "
                    f"it shows 1 to {sides}.{hint}"
                )
        self._taken += len(faces)
        return faces

    def finish(self) -> None:
        """Refuse faces that no die asked for."""
        if left := self.left:
            shown = ", ".join(map(str, left[:10])) + (", …" if len(left) > 10 else "")
            raise DiceError(
                f"More faces were given than dice were rolled ({self._taken}). Left over: {shown}."
            )


def parse_faces(text: str) -> tuple[int, ...]:
    """Faces as typed, with commas or spaces between.

    >>> parse_faces("3, 4,8")
    (3, 4, 8)
    """
    if len(text) > MAX_LENGTH:
        raise DiceError(f"That list of faces is too long: the limit is {MAX_LENGTH:,} characters.")
    text = text.strip().removesuffix(",").rstrip()
    words = [word for part in text.split(",") for word in part.split() or [""]] if text else []
    for place, word in enumerate(words, start=1):
        if not re.fullmatch("[0-9]+", word):
            cause = (
                f"{quoted(word)}, is not a whole number" if word else "between commas, is missing"
            )
            raise DiceError(f"Face {place}, {cause}. Write the dice as they fell, such as '3,4,8'.")
        if len(word) > len(str(MAX_SIDES)):
            raise DiceError(f"Face {place}, {quoted(word)}, is more than any die can show.")
    return tuple(map(int, words))
