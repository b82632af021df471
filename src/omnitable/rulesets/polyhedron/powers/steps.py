"""The kinds of step that powers and special weapons are made of.

A step is a table whose kind is one of its keys: `{push = 2}`, `{save = "tech", fail = [...]}`.
It acts on its subjects, which are the power's targets until a step narrows or changes them.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, Annotated, Any, Literal, Union

from pydantic import AfterValidator, Discriminator, Field, Tag, model_validator

from omnitable.engine.content import Id, Loose, Model, Name, Notation, OneOrMore
from omnitable.engine.names import hint, listed, loosely
from omnitable.rulesets.polyhedron.book import words
from omnitable.rulesets.polyhedron.statuses import ONGOING, STATUSES, has_amount

_BY_HIT_POINTS = ("unconscious", "dying", "stable", "dead")


def _known_status(id: str) -> str:
    known = [each.id for each in STATUSES.values() if each.by_gm and each.id not in _BY_HIT_POINTS]
    if id not in known:
        raise ValueError(f'There is no status "{id}".{hint(id, known)}')
    return id


Source = Annotated[words.Source, Loose]
DamageType = Annotated[Literal["physical", "fire", "cold", "electricity"], Loose]
Side = Annotated[Literal["enemies", "allies", "creatures"], Loose]
StatusId = Annotated[Id, AfterValidator(_known_status)]
Spaces = Annotated[int, Field(ge=0, le=500)]
Radius = Annotated[int, Field(ge=0, le=20)]
Small = Annotated[int, Field(ge=0, le=1000)]


def every_step(steps: Sequence[Step]) -> Iterator[Step]:
    """The whole tree, each step before those within it."""
    for step in steps:
        yield step
        for branch in ("hit", "fail", "success", "do", "you", "destroyed"):
            yield from every_step(getattr(step, branch, ()))


class Harmful(Model):
    """What the steps that deal damage share."""

    type: DamageType = Field("physical", title="Damage type")
    piercing: bool = Field(False, description="It ignores shields.")
    drain: Annotated[Literal["hit-points", "barrier"], Loose] | None = Field(
        None, description="The user gains half of the damage as this."
    )


class Attack(Harmful):
    """The power's own attack roll. Its damage adds the modifier of the power's ability."""

    attack: Annotated[Literal["ac", "kc", "lc"], Loose] = Field(
        description="The defence that it is rolled against."
    )
    dice: Notation | None = Field(None, description="Its damage. The user’s ability is added.")
    synthetic: Notation | None = Field(
        None, title="Against synthetics", description="Its damage dice, if they differ."
    )
    melee: bool = False
    hit: Steps = Field((), title="On a hit")


class Shoot(Harmful):
    """An attack with the weapon in hand."""

    shoot: Annotated[Literal["firearm", "any"], Loose] = Field(
        description="An attack with a weapon of this sort."
    )
    extra: Notation | None = Field(None, title="Extra damage")
    hit: Steps = Field((), title="On a hit")


class Save(Model):
    save: Source
    fail: Steps = Field(title="On a failure")
    success: Steps = Field((), title="On a success")

    @property
    def is_against_damage(self) -> bool:
        return any(
            isinstance(step, Harmful) or (isinstance(step, Afflict) and step.status in ONGOING)
            for step in every_step(self.fail)
        )


class Damage(Harmful):
    damage: Notation


class Heal(Model):
    heal: Notation


class Barrier(Model):
    barrier: Notation


class Afflict(Model):
    """A status, good or bad. It lasts some rounds, or until a save, or else until it is cleared."""

    status: StatusId
    amount: Small = Field(0, description="For a status that has a number.")
    rounds: Small | None = Field(
        None, description="To the end of that many of the user’s turns after this one."
    )
    ends: Source | None = Field(None, title="Save that ends it")

    @model_validator(mode="after")
    def _amount_if_needed(self) -> Afflict:
        if has_amount(self.status) != bool(self.amount):
            needs = "takes no" if self.amount else "needs an"
            raise ValueError(f'"{self.status}" {needs} amount.')
        return self


class Cleanse(Model):
    cleanse: Annotated[tuple[StatusId, ...], OneOrMore] = Field(
        description="The statuses that it ends."
    )


class Push(Model):
    push: Spaces = Field(description="In spaces.")


class Pull(Model):
    pull: Spaces = Field(description="In spaces.")


class Leap(Model):
    """The user lands next to the subject."""

    leap: Literal[True]


class Gain(Model):
    gain: Annotated[Literal["recharge", "ammunition"], Loose]
    amount: Small = 1


class Around(Model):
    """The subjects become the others near them."""

    around: Radius = Field(description="A radius, in spaces.")
    affects: Side = "enemies"
    most: Small | None = Field(None, title="Most targets")
    do: Steps = Field(title="To each")


class User(Model):
    """The subject becomes the user."""

    you: Steps = Field(description="Steps that happen to the user.")


class Only(Model):
    """The subjects are those of whom it is true."""

    only: Annotated[Literal["synthetic", "organic", "shielded", "bloodied", "lifted"], Loose] = (
        Field(description="What the target must be.")
    )
    do: Steps = Field(title="Then")


class Trigger(Model):
    """Steps that wait on each subject for something to happen."""

    when: Annotated[Literal["hit", "hit-in-melee", "bloodied", "drops"], Loose]
    rounds: Small = Field(description="How long it waits.")
    times: Small | None = Field(None, description="How often it can go off.")
    do: Steps = Field(title="Then")


class Zone(Model):
    """Steps for those within it as it is made, and for any who start a turn there."""

    zone: Radius = Field(description="Its radius, in spaces.")
    rounds: Small
    follows: bool = Field(False, description="It moves with the user.")
    affects: Side = "enemies"
    do: Steps = Field(title="To each")


class Summon(Model):
    """A creature that acts by itself as the user's turn ends, with the user's bonuses."""

    summon: Name = Field(description="The name of what appears.")
    icon: Id = "drone"
    hp: Annotated[int, Field(ge=1, le=1000)]
    ac: Small = 12
    speed: Spaces = 0
    reach: Spaces = 1
    rounds: Small
    affects: Side = "enemies"
    most: Small | None = Field(
        1, title="Most targets", description="Nearest first. 0 is all of them."
    )
    do: Steps = Field(title="To each")
    destroyed: Steps = Field((), title="When destroyed")


KINDS: dict[str, type[Model]] = {
    **{"attack": Attack, "shoot": Shoot, "save": Save, "damage": Damage, "heal": Heal},
    **{"barrier": Barrier, "status": Afflict, "cleanse": Cleanse, "push": Push, "pull": Pull},
    **{"leap": Leap, "gain": Gain, "around": Around, "you": User, "only": Only},
    **{"when": Trigger, "zone": Zone, "summon": Summon},
}


def kind_of(step: Any) -> str | None:
    keys = type(step).model_fields if isinstance(step, Model) else step
    if not isinstance(keys, dict):
        return None
    return next((loosely(key) for key in keys if loosely(key) in KINDS), None)


Step = (
    Attack | Shoot | Save | Damage | Heal | Barrier | Afflict | Cleanse | Push | Pull
    | Leap | Gain | Around | User | Only | Trigger | Zone | Summon
)  # fmt: skip
_Tagged: Any = Union[tuple(Annotated[model, Tag(key)] for key, model in KINDS.items())]  # noqa: UP007
_BY_KEY = Discriminator(
    kind_of,
    custom_error_type="step",
    custom_error_message=f"A step is a table with one of these keys: {listed(KINDS, 'or')}.",
)
if TYPE_CHECKING:
    Written = Step
else:
    Written = Annotated[_Tagged, _BY_KEY]
Steps = tuple[Written, ...]
