"""One use of a power, a special weapon or a status: who is behind it, and where it is aimed."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, Any

from msgspec import Struct

from omnitable.engine.commands.verbs import FREE, Cost
from omnitable.engine.map.described import UNSTATED, Described, recalled
from omnitable.engine.map.space import line_between, steps_between
from omnitable.engine.state.aside import on_no_side
from omnitable.engine.state.fight import AnyCreature, AnyFight, Effect, Lasting, Until
from omnitable.engine.state.modifiers import Sum
from omnitable.engine.state.statuses import Status
from omnitable.grid import Line, Square
from omnitable.mechanics.effects.step import Step, Subjects, every_step

if TYPE_CHECKING:
    from omnitable.mechanics.effects.rules import AnyPowerRules


class Use(Struct):
    """A game that keeps more, such as a called shot, subclasses it."""

    game: AnyPowerRules
    fight: AnyFight
    user: AnyCreature  # of a status, its bearer
    means: Any  # the power, weapon or status, whose `steps` are the tree
    origin: AnyCreature  # the user, or its drone
    centre: Square | None = None  # where it was aimed
    line: Line | None = None  # to there
    lines: Mapping[str, Line] = {}  # to its own targets, by id
    near: Sequence[AnyCreature] = ()  # with no map, whoever is said to be close by
    stated: Described = UNSTATED
    cost: Cost = FREE
    tags: frozenset[str] = frozenset()
    waited: bool = False  # as a zone, a trigger or a drone
    for_damage: bool = False  # a bot is asking what it is worth without the statuses that it gives

    @property
    def source(self) -> AnyCreature | None:
        """Who causes it. For a status, that is whoever gave it, or a lost drone's owner."""
        if isinstance(self.means, Status):
            effect, present = self.user.effects.get(self.means.id, Effect()), self.fight.creatures
            return present.get(effect.about) or present.get(effect.by)
        return self.origin

    @property
    def credit(self) -> str:
        """The id of whoever is credited with its damage."""
        return self.fight.rules.owner(source) if (source := self.source) else ""

    @property
    def cause(self) -> str:
        """In the log: "takes 3 damage from burning"."""
        return str(self.means.name.lower() if isinstance(self.means, Status) else self.means.name)

    def difficulty(self, save: str, stated: int | None = None) -> Sum:
        if stated is None and not isinstance(self.means, Status):
            return self.game.difficulty(self, save)
        return Sum("Difficulty", self.means.difficulty if stated is None else stated)

    def until(self, rounds: int) -> Until:
        return Until(self.user.id, "end", rounds)

    def line_to(self, target: AnyCreature, melee: bool = False) -> Line:
        if not melee and target.id in self.lines:
            return self.lines[target.id]
        return line_between(self.fight, self.origin, target, usual=1 if melee else 5)

    def living(self, creatures: Iterable[AnyCreature]) -> list[AnyCreature]:
        present, takes_room = self.fight.creatures, self.fight.rules.takes_room
        alive = []
        for each in creatures:  # nearly always just one, for which a comprehension is slow
            if takes_room(each) and each.id in present:
                alive.append(each)
        return alive

    def on_side(self, side: str, creatures: Iterable[AnyCreature] | None = None) -> Subjects:
        """The user's "enemies" or "allies", or all "creatures", among these or everyone."""
        living = self.living(self.fight.creatures.values() if creatures is None else creatures)
        if side == "creatures":
            return living
        user, allies = self.user, side == "allies"
        return [
            each
            for each in living
            if (each.team == user.team) == allies
            if not each.aside or each is user or not on_no_side(each)
        ]

    def said_to_be_near(self, candidates: Subjects, anyone: bool) -> Subjects:
        """With no map: those who were named, or else, for what harms no bystander, anyone."""
        named = [each for each in candidates if each in self.near]
        return named or (candidates if anyone else [])

    def side(self, who: AnyCreature) -> int:
        """What a point gained by that creature is worth to the user, who spares bystanders."""
        return 1 if who.team == self.user.team or who.aside else -1

    def key_of(self, step: Step) -> str:
        """A name for the effect in which a lasting step waits, which a second use replaces."""
        return f"{self.user.id}/{self.means.id}/{self._place(step)}"

    def leave(self, step: Step, holder: AnyCreature, rounds: int, **more: Any) -> None:
        """Leave a step waiting on a creature."""
        lasting = Lasting(self.user.id, self.means.id, self._place(step), **more)
        holder.effects[self.key_of(step)] = Effect(self.until(rounds), lasting=lasting)

    def _place(self, step: Step) -> int:
        form = getattr(self.means, "form", None)
        steps = form.every_step if form else every_step(self.means.steps)
        return [*map(id, steps)].index(id(step))


def within(fight: AnyFight, a: AnyCreature, b: AnyCreature, squares: int) -> bool:
    apart = steps_between(fight, a, b) or recalled(fight, a, b).range or 0
    return apart <= squares and line_between(fight, a, b).effect


def known(creatures: Iterable[AnyCreature]) -> Subjects:
    """Those whom a bot may reckon with."""
    return [each for each in creatures if not each.hidden]
