"""Numbers the states that a fight passes through, and puts it back into any of them.

It works in place, because a rule that is part of the way through holds the creatures themselves.
"""

from collections.abc import Hashable, Mapping
from operator import attrgetter
from typing import Any, NamedTuple

from omnitable.engine.state.fight import AnyCreature, AnyFight
from omnitable.engine.state.objects import SceneObject

Moment = int

_FIGHT = (
    "board",
    "order",
    "turn",
    "acted",
    "round",
    "clouds",
    "stated",
    "outcome",
    "exploring",
    "recovering",
    "locks",
    "late",
)
_of_fight = attrgetter(*_FIGHT)
_of_creature = attrgetter(
    "sheet", "team", "at", "hidden", "holding", "values", "maxima", "effects", "aside"
)


class State(NamedTuple):
    """A moment, as its differences from the start."""

    fight: tuple[Any, ...]
    values: dict[str, int]
    present: dict[str, AnyCreature]  # the creatures themselves, whatever state they are in now
    changed: dict[str, AnyCreature]  # copies of those that differ from the start
    hit: frozenset[str]
    objects: Mapping[str, SceneObject]


class Moments:
    def __init__(self, fight: AnyFight) -> None:
        self.attacked: set[str] = set()  # in any moment
        self.hit: frozenset[str] = frozenset()  # on the way to this one
        self.states: list[State] = []
        self._fight = fight
        self._start = {id: each.copy() for id, each in fight.creatures.items()}
        self._likenesses = {id: _of_creature(each) for id, each in self._start.items()}
        self._numbers: dict[Hashable, Moment] = {}

    def now(self) -> Moment:
        fight, changed = self._fight, self._changed()
        likenesses = [
            (id, c.team, c.at, c.hidden, c.holding, c.aside, *c.values.items(), *c.maxima.values())
            for id, c in changed.items()
        ]
        # A sheet is slow to hash, and `states` holds each, so no id is reused.
        effects = [(id(each.sheet), frozenset(each.effects.items())) for each in changed.values()]
        key = (_of_fight(fight), self.hit, len(fight.creatures), *fight.values.items())
        objects = tuple((id, each.used, each.destroyed) for id, each in fight.objects.items())
        number = self._numbers.setdefault((*key, objects, *likenesses, *effects), len(self.states))
        if number == len(self.states):
            copies = {id: each.copy() for id, each in changed.items()}
            values, present = fight.values.copy(), fight.creatures.copy()
            self.states.append(
                State(_of_fight(fight), values, present, copies, self.hit, fight.objects)
            )
        return number

    def restore(self, moment: Moment) -> None:
        fight = self._fight
        whole, values, present, changed, self.hit, fight.objects = self.states[moment]
        if _of_fight(fight) != whole:
            for name, value in zip(_FIGHT, whole, strict=True):
                setattr(fight, name, value)
        fight.values, fight.creatures = values.copy(), present.copy()
        for id in {*self._changed(), *changed}:
            me, was = present[id], changed.get(id) or self._start[id]
            me.team, me.at, me.hidden, me.holding = was.team, was.at, was.hidden, was.holding
            me.values, me.maxima = was.values.copy(), was.maxima.copy()
            me.sheet, me.effects, me.aside = was.sheet, was.effects.copy(), was.aside

    def _changed(self) -> dict[str, AnyCreature]:
        start = self._likenesses.get
        return {id: c for id, c in self._fight.creatures.items() if _of_creature(c) != start(id)}
