"""Powers, as data. The book has none, so they are written in the manner of 5e spells."""

from collections.abc import Iterator
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from omnitable.engine import content
from omnitable.engine.content import Count, Loose, Notation
from omnitable.engine.names import counted
from omnitable.rulesets.supplement.gear import ABILITIES, FEET, Ability, DamageType, Feet

Affliction = Literal[
    "blinded", "frightened", "paralyzed", "poisoned", "prone", "restrained", "stunned"
]
Bar = Literal["hp", "temp-hp", "shields", "barrier", "armor-points"]

_TIMES = {"action": "an action", "bonus": "a bonus action", "full-turn": "a full turn"}
_GAINS = {
    "hp": "Restores {} hit points",
    "temp-hp": "Grants {} temporary hit points",
    "shields": "Restores {} shield points",
    "barrier": "Restores {} barrier points",
    "armor-points": "Restores {} armor points",
}


class Power(content.Power):
    """One with `restores` helps an ally. Any other is an attack roll, unless it names a `save`."""

    school: Annotated[Literal["biotic", "tech", "combat"], Loose] = "tech"
    time: Annotated[Literal["action", "bonus", "full-turn"], Loose] = Field(
        "action", title="Time to use"
    )
    ability: Annotated[Ability, Loose] = Field(
        "int", description="Gives its attack bonus or its save DC."
    )
    uses: Count = Field(0, description="0 is without limit.")
    rest: Annotated[Literal["short", "long"], Loose] = Field(
        "short", description="The rest that brings its uses back."
    )
    range: Feet = Field(60, description="In feet. 0 is the user alone.")
    radius: Annotated[int, Field(ge=0, le=100)] = Field(
        0, description="In feet. 0 is one creature."
    )
    save: Annotated[Ability, Loose] | None = Field(
        None, description="What the target rolls. Left out, the user rolls to hit."
    )
    damage: Notation | None = None
    type: Annotated[DamageType, Loose] = Field("force", title="Damage type")
    half: bool = Field(False, title="Half on a save")
    inflicts: Annotated[Affliction, Loose] | None = None
    push: Annotated[int, Field(ge=0, le=200)] = Field(
        0, description="Feet that the target is thrown back."
    )
    restores: Notation | None = Field(None, description="Dice of healing. The ability is added.")
    bar: Annotated[Bar, Loose] = Field("hp", title="Bar restored")

    @model_validator(mode="after")
    def _does_one_kind_of_thing(self) -> Self:
        harms = bool(self.damage or self.inflicts or self.push)
        if self.restores and (harms or self.radius):
            raise ValueError("A power that restores has one target, and does no harm.")
        if self.radius and not self.save:
            raise ValueError("A power with a radius needs a save.")
        if not self.restores and self.range < FEET:
            raise ValueError("Only a power that restores can have a range below 5 ft.")
        return self

    @property
    def uses_left(self) -> str:
        """The key of the value that counts its uses."""
        return f"{self.id}.uses"

    def rules_text(self) -> str:
        return ". ".join(self._facts()) + "."

    def _facts(self) -> Iterator[str]:
        ability = ABILITIES[self.ability]
        where = f"at {self.range} ft" if self.range else "on the user"
        radius = f", radius {self.radius} ft" if self.radius else ""
        yield f"{self.school.capitalize()}, {_TIMES[self.time]}, {where}{radius}"
        if self.restores:
            yield _GAINS[self.bar].format(f"{self.restores} + {ability}")
        elif self.save:
            yield f"{ABILITIES[self.save]} save, with the DC from {ability}"
        else:
            yield f"Attack roll with {ability}"
        if self.damage:
            yield f"{self.damage} {self.type} damage{', half on a save' * self.half}"
        if self.push:
            yield f"Pushes {self.push} ft"
        if self.inflicts == "prone":
            yield "Knocks prone"
        elif self.inflicts:
            yield f"{self.inflicts.capitalize()} until the end of the target’s next turn"
        if self.uses:
            yield f"{counted(self.uses, 'use')}, regained on a {self.rest} rest"
