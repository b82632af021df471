"""What every kind of step has: it runs, it words itself for a card, and it values itself for a bot.

A step is a table whose kind is one of its keys: `{push = 2}`, `{save = "tech", fail = [...]}`.
It acts on its subjects, which are the power's targets until a step narrows or changes them.
"""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Annotated, Any, ClassVar, NamedTuple

from pydantic import (
    BeforeValidator,
    Field,
    PlainSerializer,
    PlainValidator,
    TypeAdapter,
    ValidationInfo,
    WithJsonSchema,
)

from omnitable.engine.commands.verbs import Plan
from omnitable.engine.content.models import Model
from omnitable.engine.play import AnyPlay
from omnitable.engine.state.aside import is_object
from omnitable.engine.state.fight import AnyCreature
from omnitable.engine.state.modifiers import Sum
from omnitable.engine.state.statuses import Status
from omnitable.engine.text.names import counted, listed, loosely
from omnitable.mechanics.effects.vocabulary import Vocabulary

if TYPE_CHECKING:
    from omnitable.mechanics.effects.use import Use

Subjects = Sequence[AnyCreature]
Small = Annotated[int, Field(ge=0, le=1000)]
Squares = Annotated[int, Field(ge=0, le=500, description="In squares.")]
Radius = Annotated[int, Field(ge=0, le=20)]


class Card(NamedTuple):
    """Words a tree of steps, so that a card cannot disagree with what its power does."""

    game: Vocabulary
    ability: str = "your modifier"

    def sentences(self, tree: Sequence[Step]) -> list[str]:
        parts = (part for step in tree for part in step.sentences(self))
        return [f"{part[0].upper()}{part[1:]}." for part in parts]

    def clauses(self, tree: Sequence[Step], joint: str = "; ") -> str:
        return joint.join(step.words(self) for step in tree)

    def together(self, tree: Sequence[Step]) -> str:
        return self.clauses(tree, ", and ")

    def lasting(self, rounds: int) -> str:
        if rounds < 2:
            return "until your next turn ends" if rounds else "this turn"
        return f"for {counted(rounds, 'round')}"


class Step(Model):
    key: ClassVar[str]  # the key by which a table is known to be of this kind
    is_deed: ClassVar[bool] = False  # its user does it, and so must still be standing
    needs_user: ClassVar[bool] = False  # a status cannot take it as a turn starts

    @abstractmethod
    def run(self, play: AnyPlay, use: Use, subjects: Subjects) -> None:
        """The dead stay among the subjects, since a blast can still spread from one."""

    @abstractmethod
    def words(self, card: Card) -> str:
        """One clause, with no capital and no full stop."""

    @abstractmethod
    def worth(self, use: Use, subjects: Subjects) -> float:
        """A bot's guess at what it would gain the user's team, in points of damage."""

    def sentences(self, card: Card) -> list[str]:
        """Its words where it is not within another step."""
        return [self.words(card)]

    def check(self, use: Use, subjects: Subjects, plan: Plan) -> None:
        """Before the power is paid for, refuse what it could not do, and show what it covers."""

    def forecast(self, use: Use, target: AnyCreature) -> Sequence[Sum]:
        """Its roll's modifiers, and then what that must beat."""
        return ()

    def benefit(self) -> float:
        """Roughly what it does for its subject, in points, whoever that is."""
        return 0

    def hurts(self, statuses: Mapping[str, Status], on_user: bool) -> bool:
        """Whether it at once harms anyone but the user. With `on_user`, they are its subject."""
        harmful = not on_user and self.benefit() < 0
        return harmful or any(each.hurts(statuses, on_user) for each in self.within)

    def statuses_named(self) -> Sequence[str]:
        return ()

    def require_fit(self, statuses: Mapping[str, Status]) -> None:
        """Raise `Unusable` if it asks of a status what that does not have."""

    def idle_keys(self, in_status: bool) -> Sequence[str]:
        """Those of its keys that do nothing, given its others and whether a status takes it."""
        return ()

    @cached_property
    def within(self) -> list[Step]:
        values = (getattr(self, name) for name in type(self).model_fields)
        lists = (value for value in values if isinstance(value, tuple))
        return [each for value in lists for each in value if isinstance(each, Step)]


class OnEach(Step):
    """A step that simply happens to each living subject, and to no object."""

    @abstractmethod
    def affect(self, play: AnyPlay, use: Use, who: AnyCreature) -> None: ...

    def worth_on(self, use: Use, who: AnyCreature) -> float:
        return 0

    def run(self, play: AnyPlay, use: Use, subjects: Subjects) -> None:
        for who in use.living(subjects):
            if self.is_deed or not (who.aside and is_object(who)):  # one may still leap at it
                self.affect(play, use, who)

    def worth(self, use: Use, subjects: Subjects) -> float:
        return sum([self.worth_on(use, who) for who in subjects])


def run(play: AnyPlay, use: Use, tree: Sequence[Step], subjects: Subjects) -> None:
    for step in tree:
        # A reaction may have felled the user. What it left waiting goes off without it.
        if not step.is_deed or use.waited or play.fight.rules.conscious(use.origin):
            step.run(play, use, subjects)


def run_if_any(play: AnyPlay, use: Use, tree: Sequence[Step], subjects: Subjects) -> None:
    if subjects:
        run(play, use, tree, subjects)


def worth(use: Use, tree: Sequence[Step], subjects: Subjects) -> float:
    total = 0.0
    for step in tree:  # most trees hold one step or none, for which `sum` is twice as slow
        total += step.worth(use, subjects)
    return total


def damage_types_in(steps: Steps) -> list[str]:
    return [type for step in every_step(steps) if (type := getattr(step, "type", None))]


def every_step(tree: Sequence[Step]) -> Iterator[Step]:
    """The whole tree, each step before those within it."""
    for step in tree:
        yield step
        yield from every_step(step.within)


def _read(table: Any, info: ValidationInfo) -> Step:
    if isinstance(table, Step):
        return table
    assert isinstance(info.context, Vocabulary)
    kinds = info.context.kinds
    for key in map(loosely, table) if isinstance(table, dict) else ():
        if key in kinds:
            return kinds[key].model_validate(table, context=info.context)
    raise ValueError(f"A step is a table with one of these keys: {listed(kinds, 'or')}.")


Written = Annotated[
    Step,
    PlainValidator(_read),
    PlainSerializer(lambda step: step.model_dump(mode="json", exclude_defaults=True)),
    WithJsonSchema({"list": "kinds"}),
]
Steps = tuple[Written, ...]
_STEPS: TypeAdapter[Steps] = TypeAdapter(Steps)


def read_steps(tables: object, game: Vocabulary) -> Steps:
    return _STEPS.validate_python(tables, context=game)


def in_words_of(game: Vocabulary) -> BeforeValidator:
    """Marks the `Steps` of one of a game's own models, such as a weapon's."""
    return BeforeValidator(lambda tables: read_steps(tables, game))
