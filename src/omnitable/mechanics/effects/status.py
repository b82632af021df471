"""A status with steps that it takes each turn, and the words that its data make."""

import tomllib
from collections.abc import Iterator, Sequence
from functools import cached_property
from importlib.resources.abc import Traversable
from typing import Annotated, ClassVar, Self, TypeVar

from pydantic import Field, ValidationError, field_validator, model_validator

from omnitable.engine.errors import Unusable
from omnitable.engine.log.facts import signed
from omnitable.engine.state import statuses
from omnitable.engine.state.statuses import Modify
from omnitable.engine.text.names import as_title, hint, listed
from omnitable.engine.text.problems import first_problem
from omnitable.mechanics.effects.idle_keys import idle_paths
from omnitable.mechanics.effects.step import Card, Steps, damage_types_in, every_step, read_steps
from omnitable.mechanics.effects.vocabulary import Vocabulary

_EACH_POINT = 1.7  # of a modifier, in points of damage
_AN_EDGE = 3.0
_LOST = {"attack": 8.0, "move": 2.0, "power": 2.0}
_AGAINST_IT = ("attacked", "damage-taken")  # selectors of which less is better


class Status(statuses.Status):
    """Each game subclasses it, to give its `vocabulary`."""

    vocabulary: ClassVar[Vocabulary]

    each_turn: Annotated[Steps, Field(max_length=20)] = Field(
        (), description="Steps that happen to its bearer as each of its turns starts."
    )

    @field_validator("each_turn", mode="before")
    @classmethod
    def _read(cls, tables: object) -> Steps:
        steps = read_steps(tables, cls.vocabulary)
        for step in every_step(steps):
            if step.needs_user:
                raise ValueError(f'A status cannot take the step "{step.key}". Only a power can.')
        return steps

    @model_validator(mode="after")
    def _in_the_games_words(self) -> Self:
        for each in self.modify:
            self._require_read(each)
        for deed in self.forbids:
            self.vocabulary.require("deeds", deed)
        if self.ends:
            self.vocabulary.require("saves", self.ends)
        if "harmful" not in self.model_fields_set:
            self.__dict__["harmful"] = _gain(self, self.amount) <= 0
        return self

    def _require_read(self, change: Modify) -> None:
        selector = self.vocabulary.selectors[self.vocabulary.require("selectors", change.what)]
        given = {"by": change.by, "times": change.times != 1, "edge": change.edge}
        if not any(given.values()):
            ways = listed((f'"{way}"' for way in given if way in selector.ways), "or")
            raise ValueError(f'A change to "{change.what}" needs {ways}.')
        given["once"] = change.once
        for way in (way for way, value in given.items() if value and way not in selector.ways):
            raise ValueError(f'"{way}" does nothing to "{change.what}" in this game.')
        for tag in (tag for tag in change.when if tag not in selector.tags):
            raise ValueError(f'"{change.what}" is never "{tag}".{hint(tag, selector.tags)}')
        if isinstance(change.by, str) and not self.amount:
            raise ValueError('To change something by its amount, the status needs "amount".')

    @property
    def steps(self) -> Steps:
        return self.each_turn

    @cached_property
    def ticks(self) -> bool:
        return bool(self.each_turn)

    def element_words(self) -> Sequence[str]:
        return [*super().element_words(), *damage_types_in(self.each_turn)]

    def statuses_named(self) -> Sequence[str]:
        return [id for step in every_step(self.each_turn) for id in step.statuses_named()]

    def idle_keys(self) -> Sequence[str]:
        return [*super().idle_keys(), *idle_paths("each_turn", self.each_turn, in_status=True)]

    def rules_text(self) -> str:
        return " ".join(f"{part[0].upper()}{part[1:]}." for part in self.sentences())

    def sentences(self) -> Iterator[str]:
        game = self.vocabulary
        if self.forbids:
            yield f"it cannot {listed((game.deeds[each] for each in self.forbids), 'or')}"
        alike: dict[str, list[str]] = {}
        for each in self.modify:
            selector = game.selectors[each.what]
            for change in _changes(each):
                what = [selector.tags[tag] for tag in each.when] or [selector.words]
                alike.setdefault(change, []).extend(what)
        yield from (change.format(listed(what)) for change, what in alike.items())
        if self.each_turn:
            yield f"as its turn starts: {Card(game).clauses(self.each_turn)}"
        if self.rounds:
            yield f"it lasts {self.rounds} round{'s' * (self.rounds > 1)}"
        if self.ends:
            yield f"a save ({game.saves[self.ends]}, against {self.difficulty}) ends it"


def _changes(change: Modify) -> Iterator[str]:
    if change.by:
        amount = {"amount": "+N", "-amount": "−N"}.get(str(change.by)) or signed(change.added(0))
        yield amount + " to {}" + ", once" * change.once
    if change.times != 1:
        yield {0: "it loses {}", 0.5: "it halves {}", 2: "it doubles {}"}.get(
            change.times, f"×{change.times:g} to {{}}"
        )
    if change.edge:
        yield change.edge + " on {}" + ", once" * change.once


def worth_of_status(status: statuses.Status, amount: int, rounds: int | None) -> float:
    """A bot's guess from its data alone, for the one who has it."""
    gain = _gain(status, amount) * (1 if (rounds or status.rounds or 2) == 1 else 1.5)
    return gain or (-2.0 if status.harmful else 2.0)


def _gain(status: statuses.Status, amount: int) -> float:
    gain = -sum([_LOST.get(deed, 1.0) for deed in status.forbids])
    for each in status.modify:
        edge = {"advantage": _AN_EDGE, "disadvantage": -_AN_EDGE}.get(each.edge or "", 0)
        points = _EACH_POINT * each.added(amount) + edge + 2 * _AN_EDGE * (each.times - 1)
        gain += -points if each.what in _AGAINST_IT else points
    steps = every_step(status.each_turn) if isinstance(status, Status) else ()
    return gain + sum([step.benefit() for step in steps])


T = TypeVar("T", bound=statuses.Status)


def read_statuses(model: type[T], *files: Traversable) -> dict[str, T]:
    """A game's own, written as a pack writes them."""
    found = {}
    for file in files:
        for id, table in tomllib.loads(file.read_text("utf-8"))["statuses"].items():
            try:
                named = {"id": id, "name": as_title(id).capitalize(), **table}
                found[id] = model.model_validate(named)
            except ValidationError as error:
                raise Unusable(f"{file.name}: {first_problem(error, f'statuses.{id}')}") from None
    return found
