"""A power: whom it is aimed at, what it costs, and its tree of steps."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from typing import Annotated, Any, ClassVar, Literal, Self, TypeVar

from pydantic import Field, JsonValue, ValidationError, model_validator

from omnitable.engine.content import models
from omnitable.engine.content.models import Count, Id, Loose, Model, from_list, written_as
from omnitable.engine.state.statuses import Status
from omnitable.engine.text.problems import first_problem
from omnitable.mechanics.effects.idle_keys import idle_paths
from omnitable.mechanics.effects.kinds import Around, Shoot, Side, Summon, Zone
from omnitable.mechanics.effects.step import Card, Radius, Step, Steps, damage_types_in, every_step
from omnitable.mechanics.effects.vocabulary import Vocabulary

K = TypeVar("K", bound=Step)
Table = dict[str, Any]

# Keys that several games' powers have.
School = Annotated[Literal["biotic", "tech", "combat"], Loose]
Thrown = Annotated[int, Field(ge=0, le=50, description="Metres that the target is thrown back.")]

IN_SIGHT = models.LARGEST  # as a range
MOST_STEPS = 500


class Form(Model):
    """What `effect` holds."""

    cost: Annotated[Id, from_list("costs")] = "action"
    target: Annotated[Literal["self", "ally", "enemy", "space", "area"], Loose] = Field(
        "enemy", description="An area catches whoever is in its burst, and a space does not."
    )
    nature: Annotated[Id, from_list("states")] | None = Field(
        None, title="Only works on", description="Left out, it works on anyone."
    )
    range: Count = Field(1, description="In squares.")
    burst: Radius = Field(0, description="Squares that it covers around the target.")
    blast: Radius = Field(
        0,
        description="The side of a block next to the user, or on hexagons a cone’s length.",
    )
    affects: Side = Field("enemies", description="Whom a burst or a blast catches.")
    steps: Steps = Field(description="What happens to each target, in order.")

    @cached_property
    def every_step(self) -> tuple[Step, ...]:
        return tuple(every_step(self.steps))

    @cached_property
    def shot(self) -> Shoot | None:
        """Such a power takes its range from the weapon."""
        return self.first(Shoot)

    @cached_property
    def is_area(self) -> bool:
        return bool(self.burst or self.blast) or self.target == "area"

    @cached_property
    def spreads(self) -> bool:
        """Whether it can reach others than its target."""
        return self.is_area or self.has(Around) or self.has(Zone)

    @cached_property
    def has_harmful_zone(self) -> bool:
        return any(isinstance(step, Zone) and step.affects != "allies" for step in self.steps)

    @cached_property
    def is_ranged(self) -> bool:
        return self.target != "self" and not self.blast

    @cached_property
    def is_hostile(self) -> bool:
        """Whether it is an attack, even if it makes no roll or catches nobody."""
        if self.is_area:
            return self.affects != "allies"
        spreading = (step for step in self.steps if isinstance(step, Zone | Around))
        return self.target == "enemy" or any(step.affects != "allies" for step in spreading)

    def hurts(self, statuses: Mapping[str, Status]) -> bool:
        """Whether it must wait for a fight: it is aimed at an enemy, or a step harms another."""
        if self.target == "enemy" and not self.is_area:
            return True
        on_user = self.target == "self" and not self.is_area
        return any(step.hurts(statuses, on_user) for step in self.steps)

    def first(self, kind: type[K]) -> K | None:
        return self._firsts.get(kind)

    def has(self, kind: type[Step]) -> bool:
        return kind in self._firsts

    @cached_property
    def _firsts(self) -> dict[type, Any]:
        return {kind: step for step in reversed(self.every_step) for kind in type(step).__mro__}

    @cached_property
    def acts_on_one(self) -> bool:
        """Whether it is known whom it acts on, and so what it is worth, without aiming it."""
        summons = all(isinstance(step, Summon) for step in self.steps)
        return not self.spreads and (self.target != "space" or summons)

    @cached_property
    def is_thrown_at_one(self) -> bool:
        """Whether it does to one enemy, or to each in a burst round one, the same anywhere."""
        if self.has(Around) or self.has(Zone) or self.has(Summon) or not self.is_ranged:
            return False
        if self.burst:
            return self.target in ("enemy", "area") and self.affects != "allies"
        return self.target == "enemy"

    @cached_property
    def only_helps_one(self) -> bool:
        aimed = self.spreads or any(step.needs_user for step in self.every_step)
        return self.target in ("self", "ally") and not aimed

    def whom(self, card: Card) -> str:
        nature, length = f"{self.nature} " if self.nature else "", card.game.length
        within = {1: "in reach", IN_SIGHT: "in sight"}.get(self.range)
        within = within or f"within {length(self.range)}"
        if self.blast:
            return f"on {nature}{self.affects} in a blast of {length(self.blast)} next to you"
        if self.is_area:
            where = "you" if self.target == "self" else f"a spot {within}"
            return f"on {nature}{self.affects} within {length(self.burst)} of {where}"
        if self.target == "self":
            return "on yourself"
        whom = {"ally": "on yourself or an ally", "space": "at a space"}.get(self.target)
        whom = whom or f"on one {nature}enemy"
        return whom if self.shot else f"{whom} {within}"

    def idle_keys(self) -> Iterator[str]:
        if self.affects != "enemies" and not self.is_area:
            yield "affects"
        if self.blast and self.burst:
            yield "burst"
        if self.range != 1 and (self.blast or self.target == "self"):
            yield "range"


def read_form(table: object, game: Vocabulary) -> Form:
    form = Form.model_validate(table, context=game)
    if len(form.every_step) > MOST_STEPS:
        raise ValueError(f"A power may have {MOST_STEPS} steps at most.")
    return form


class Power(models.Power):
    """A game subclasses it. Its `flat_keys` are the short way to write its common powers."""

    vocabulary: ClassVar[Vocabulary]
    flat_keys: ClassVar[Sequence[str]] = ()

    icon: Id | None = Field(None, description="Left out, it is its school’s.")
    effect: Annotated[dict[str, JsonValue], written_as(Form)] | None = Field(
        None, description="What it does, as steps."
    )

    def from_flat_keys(self) -> Table:
        """The `effect` that they stand for. Nothing else reads them."""
        raise ValueError('A power needs "effect".')

    @model_validator(mode="after")
    def _is_sound(self) -> Self:
        try:
            forms = self.forms
        except ValidationError as error:
            raise ValueError(first_problem(error, "effect")) from None
        if self.effect is not None and not all(form.steps for form in forms):
            raise ValueError("effect.steps: A power needs at least one step.")
        return self

    @cached_property
    def form(self) -> Form:
        table = self.from_flat_keys() if self.effect is None else self.effect
        return read_form(table, self.vocabulary)

    @property
    def forms(self) -> Sequence[Form]:
        """Every form that it can take, in a game with ranks."""
        return [self.form]

    @cached_property
    def steps(self) -> Steps:
        return self.form.steps

    @property
    def title(self) -> str:
        return self.name

    @cached_property
    def uses_left(self) -> str:
        """The key of the value that counts its uses, where they are counted."""
        return f"{self.id}.uses"

    def element_words(self) -> Sequence[str]:
        return [*super().element_words(), *damage_types_in(self.steps)]

    def statuses_named(self) -> Sequence[str]:
        steps = (step for form in self.forms for step in form.every_step)
        return [id for step in steps for id in step.statuses_named()]

    def idle_keys(self) -> Sequence[str]:
        """A flat key is idle if the power would be the same without it."""
        fields = type(self).model_fields
        given = [key for key in self.flat_keys if getattr(self, key) != fields[key].default]
        if self.effect is not None:
            by_form = ({*f.idle_keys(), *idle_paths("steps", f.steps)} for f in self.forms)
            idle = set.intersection(*by_form)
            return [*given, *(f"effect.{key}" for key in sorted(idle))]
        return [key for key in given if self._without(key) == self.from_flat_keys()]

    def _without(self, key: str) -> Table | None:
        try:
            usual = {key: type(self).model_fields[key].default}
            return self.model_copy(update=usual).from_flat_keys()
        except ValueError:
            return None

    def in_words(self, ability: str = "your modifier", cost: str = "") -> str:
        """Its cost, its targets and its steps."""
        card, form = Card(self.vocabulary, ability), self.form
        head = f"{cost or self.vocabulary.costs[form.cost]}, {form.whom(card)}."
        return " ".join([head, *card.sentences(form.steps)])

    def rules_text(self) -> str:
        return self.in_words()
