"""Steps that move a creature, or change the ground."""

from collections.abc import Mapping
from functools import partial
from typing import Annotated, Literal

from pydantic import Field

from omnitable.engine.commands.verbs import Plan
from omnitable.engine.errors import Refused
from omnitable.engine.map.described import close_with, force_apart
from omnitable.engine.map.space import has_room, raise_smoke, steps_between
from omnitable.engine.play import AnyPlay
from omnitable.engine.state.events import LEAPS, Moved
from omnitable.engine.state.fight import AnyCreature, AnyFight
from omnitable.engine.state.statuses import Status
from omnitable.engine.text.names import counted
from omnitable.grid import Square
from omnitable.mechanics.effects.step import Card, OnEach, Radius, Squares, Step, Subjects
from omnitable.mechanics.effects.use import Use


class Push(OnEach):
    key = "push"

    push: Squares

    def affect(self, play: AnyPlay, use: Use, who: AnyCreature) -> None:
        if who is not use.origin:
            use.game.push(play, use.origin, who, self.push)

    def hurts(self, statuses: Mapping[str, Status], on_user: bool) -> bool:
        return not on_user

    def words(self, card: Card) -> str:
        return f"pushed {card.game.length(self.push)}"


class Pull(OnEach):
    key = "pull"

    pull: Squares

    def affect(self, play: AnyPlay, use: Use, who: AnyCreature) -> None:
        if play.fight.board:
            use.game.slide(play, who, "is pulled", self._path(play.fight, use.origin, who))
        else:
            play.emit(Moved(who, "is pulled", [], self.pull))
            force_apart(play.fight, use.origin, who, -self.pull)

    def hurts(self, statuses: Mapping[str, Status], on_user: bool) -> bool:
        return not on_user

    def words(self, card: Card) -> str:
        return f"pulled {card.game.length(self.pull)}"

    def _path(self, fight: AnyFight, source: AnyCreature, target: AnyCreature) -> list[Square]:
        """Straight toward the source, and over low cover, to the last square with room."""
        assert fight.board and source.at and target.at
        board, sizes = fight.board, (target.sheet.size, source.sheet.size)
        path: list[Square] = []
        here, geometry = target.at, board.geometry
        while len(path) < self.pull and geometry.distance(here, source.at, *sizes) > 1:
            there = geometry.step(here, geometry.away(here, source.at, *sizes))
            if there not in board or not (board[there].cover or board.fits(there, sizes[0])):
                break
            if not board.line(here, there).effect:
                break
            path.append(here := there)
        while path and not has_room(fight, target, path[-1]):
            path.pop()
        return path


class Leap(OnEach):
    """The user lands next to the subject."""

    key = "leap"
    is_deed = needs_user = True

    leap: Literal[True]

    def check(self, use: Use, subjects: Subjects, plan: Plan) -> None:
        if subjects:
            if not use.game.can_move(use.fight, use.user):
                raise Refused(f"{use.user.name} cannot move, and so cannot use {use.means.name}.")
            plan.path, plan.leaps = self._flight(use.fight, use.user, subjects[0]), True

    def affect(self, play: AnyPlay, use: Use, who: AnyCreature) -> None:
        if play.fight.board is None:
            play.note("{who} closes with {target}.", "move", who=use.origin, target=who)
            close_with(play.fight, use.origin, who)
            return
        try:
            path = self._flight(play.fight, use.origin, who)
        except Refused:
            return  # an earlier step has moved the target into a corner
        use.game.slide(play, use.origin, LEAPS, path)

    def words(self, card: Card) -> str:
        return "you land next to it, provoking no attack"

    def _flight(self, fight: AnyFight, me: AnyCreature, target: AnyCreature) -> list[Square]:
        """Straight to the nearest free square next to the target, over whatever lies between."""
        if not (fight.board and me.at and target.at) or steps_between(fight, me, target) <= 1:
            return []
        board, start, sizes = fight.board, me.at, (me.sheet.size, target.sheet.size)
        spots = [
            square
            for square in board.around(target.at, target.sheet.size, me.sheet.size)
            if board.geometry.distance(square, target.at, *sizes) == 1
            if has_room(fight, me, square) and board.line(square, target.at, *sizes).effect
        ]
        if not spots:
            raise Refused(f"There is no room next to {target.name}.")
        return board.geometry.direct(start, min(spots, key=partial(board.geometry.apart, start)))


class Smoke(Step):
    """A cloud where the power was aimed, on a map."""

    key = "smoke"
    needs_user = True

    smoke: Radius = Field(description="Its radius, in squares.")
    rounds: Annotated[int, Field(ge=1, le=100)]

    def run(self, play: AnyPlay, use: Use, subjects: Subjects) -> None:
        if play.fight.board and (centre := use.centre or use.user.at):
            raise_smoke(play.fight, play.fight.board.burst(centre, self.smoke), self.rounds)

    def words(self, card: Card) -> str:
        radius = card.game.length(self.smoke)
        return f"smoke blocks sight within {radius} for {counted(self.rounds, 'round')}"

    def worth(self, use: Use, subjects: Subjects) -> float:
        return 0
