"""One pool of dice, thrown."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from omnitable.dice.draw import Draw
from omnitable.dice.limits import DiceError
from omnitable.dice.tree import Pool


class Die(NamedTuple):
    """One die as it fell. The kept faces of a pool add up to its total."""

    sides: int
    face: int
    kept: bool = True
    wild: bool = False
    extra: bool = False  # came from a re-roll or an explosion, or stands for a face out of bounds


def too_few(faces: Sequence[int], count: int, sides: int) -> DiceError:
    return DiceError(f"{count}d{sides} needs {count} of the faces, but was given {len(faces)}.")


class Throw:
    """Draws all of a pool's dice at once, then its re-rolls, then its explosions wave by wave.

    Dice are known by their place in the first draw.
    """

    __slots__ = ("extras", "first", "kept", "natural", "pool", "standing_from", "total")

    def __init__(self, pool: Pool, draw: Draw, first: Sequence[int] | None = None) -> None:
        self.pool = pool
        self.first = first or self._draw(pool.thrown, draw)
        self.extras: list[tuple[int, int]] = []  # (place, face), in the order drawn
        self.standing_from: dict[int, int] = {}  # by place: the extra that took its die's place

        standing = values = list(self.first)
        if pool.reroll:
            again = [place for place, face in enumerate(standing) if pool.rerolls(face)]
            while again:
                for place, face in zip(again, self._draw(len(again), draw), strict=True):
                    standing[place] = self._replace(place, face)
                again = [p for p in again if pool.until_gone and pool.rerolls(standing[p])]
        if pool.least or pool.most:
            for place, face in enumerate(standing):
                if pool.counted(face) != face:
                    standing[place] = self._replace(place, pool.counted(face))

        if pool.sides in (standing if pool.explodes or pool.twice else standing[: pool.wild]):
            values = standing.copy()
            live = [
                place
                for place, face in enumerate(standing)
                if face == pool.sides and (pool.explodes or self._wild(place))
            ]
            while wave := self._again(live, draw):
                for place, face in wave:
                    values[place] += face
                live = [place for place, face in wave if face == pool.sides]

        self.kept, self.total = self._keep(values, 0)
        if pool.twice:
            kept, total = self._keep(values, pool.count)
            if total > self.total if pool.twice == "adv" else total < self.total:
                self.kept, self.total = kept, total
        self.natural = standing[self.kept[0]] if self.kept else 0

    def dice(self) -> Iterator[Die]:
        sides, kept, replaced = self.pool.sides, set(self.kept), self.standing_from
        for place, face in enumerate(self.first):
            yield Die(sides, face, place in kept and place not in replaced, self._wild(place))
        for index, (place, face) in enumerate(self.extras):
            stands = place in kept and index >= replaced.get(place, 0)
            yield Die(sides, face, stands, self._wild(place), extra=True)

    def _replace(self, place: int, face: int) -> int:
        self.standing_from[place] = len(self.extras)
        self.extras.append((place, face))
        return face

    def _wild(self, place: int) -> bool:
        return place % self.pool.count < self.pool.wild

    def _draw(self, count: int, draw: Draw) -> Sequence[int]:
        faces = draw(count, self.pool.sides) if count else ()
        if len(faces) != count:
            raise too_few(faces, count, self.pool.sides)
        return faces

    def _again(self, places: Sequence[int], draw: Draw) -> list[tuple[int, int]]:
        wave = list(zip(places, self._draw(len(places), draw), strict=True))
        self.extras += wave
        return wave

    def _keep(self, values: list[int], start: int) -> tuple[Sequence[int], int]:
        """The places that count in one throw of the pool, and their total. Ties keep the first."""
        pool = self.pool
        places = range(start, start + pool.count)
        if pool.keep is None:
            return places, sum(values[start : places.stop])
        ranked = sorted(places, key=values.__getitem__, reverse=not pool.keep_lowest)
        kept = sorted(ranked[: pool.keep])
        return kept, sum(values[place] for place in kept)


def face_in_words(face: int, kept: bool, wild: bool) -> str:
    """
    >>> face_in_words(6, kept=True, wild=True), face_in_words(1, kept=False, wild=False)
    ('wild 6', '1 dropped')
    """
    return f"{'wild ' * wild}{face}{'' if kept else ' dropped'}"
