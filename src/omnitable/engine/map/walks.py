"""A move that reactions can interrupt is reported in legs, so each is logged where it happened."""

from omnitable.engine.map.space import Route
from omnitable.engine.play import AnyPlay
from omnitable.engine.state.events import Moved
from omnitable.engine.state.fight import AnyCreature
from omnitable.grid import Square


class Walk:
    def __init__(self, play: AnyPlay, me: AnyCreature, gait: str, route: Route) -> None:
        self.path = [me.at] if me.at else []  # the way so far, its start first
        self._play, self._me, self._gait = play, me, gait
        self._legs: list[list[Square]] = []
        self._in_a_leg = False
        if not route.path:  # with no map, or on the spot
            play.emit(Moved(me, gait, self.path.copy(), route.length))

    def step(self, square: Square) -> None:
        if not self._in_a_leg:
            self._in_a_leg = True
            self._legs.append([self.path[-1]])
            self._play.emit(Moved(self._me, self._gait, self._legs[-1]))
        self._me.at = square
        self.path.append(square)
        self._legs[-1].append(square)

    def step_back(self) -> None:
        self.path.pop()
        next(leg for leg in reversed(self._legs) if leg[1:]).pop()
        self._me.at = self.path[-1]

    def end_leg(self) -> None:
        """Someone has reacted, so the next step is reported after that."""
        self._in_a_leg = False
