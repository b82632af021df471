"""Powers, as data. The book has none, so they are written in the manner of 5e spells."""

from functools import cached_property
from typing import Annotated, Literal

from pydantic import Field

from omnitable.engine.content.models import Count, Loose, Notation
from omnitable.engine.text.names import counted
from omnitable.mechanics.effects import power
from omnitable.mechanics.effects.kinds.health import Barrier, Heal
from omnitable.mechanics.effects.power import School, Table
from omnitable.rulesets.supplement.vocabulary import VOCABULARY
from omnitable.rulesets.supplement.weapons import ABILITIES, FEET, Ability, DamageType, Feet

Affliction = Literal[
    "blinded", "frightened", "paralyzed", "poisoned", "prone", "restrained", "stunned"
]
Bar = Literal["hp", "temp-hp", "shields", "barrier", "armor-points"]


class Power(power.Power):
    vocabulary = VOCABULARY
    flat_keys = (
        *("time", "range", "radius", "save", "damage", "type", "half"),
        *("inflicts", "push", "restores", "bar"),
    )

    school: School = "tech"
    ability: Annotated[Ability, Loose] = Field(
        "int", description="Gives its attack bonus or its save DC."
    )
    uses: Count = Field(0, description="0 is without limit.")
    rest: Annotated[Literal["short", "long"], Loose] = Field(
        "short", description="The rest that brings its uses back."
    )

    time: Annotated[Literal["action", "bonus", "full-turn"], Loose] = Field(
        "action", title="Time to use"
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

    def from_flat_keys(self) -> Table:
        """One with `restores` helps an ally. Any other is an attack roll, or else a `save`."""
        form: Table = {"cost": self.time, "range": self.range // FEET}
        if self.restores:
            if self.damage or self.inflicts or self.push or self.radius:
                raise ValueError("A power that restores has one target, and does no harm.")
            step = {"heal": self.restores, "bar": self.bar}
            step = {"barrier": self.restores} if self.bar == "temp-hp" else step
            target = "ally" if self.range else "self"
            return form | {"target": target, "steps": [{**step, "ability": True}]}
        if self.radius and not self.save:
            raise ValueError("A power with a radius needs a save.")
        if self.range < FEET:
            raise ValueError("Only a power that restores can have a range below 5 ft.")
        if self.radius:
            form |= {"target": "area", "burst": self.radius // FEET, "affects": "creatures"}
        then: list[Table] = [{"push": self.push // FEET}] * (self.push >= FEET)
        if self.inflicts:
            lasting = {} if self.inflicts == "prone" else {"rounds": 1, "until": "its-turn-ends"}
            then.append({"status": self.inflicts, **lasting})
        harm: Table = {"dice": self.damage, "type": self.type} if self.damage else {}
        if self.save:
            roll = {"save": self.save, "half": self.half and bool(self.damage), "fail": then}
        else:
            roll = {"attack": True, "melee": self.range <= FEET, "hit": then}
        return form | {"steps": [roll | harm]}

    def idle_keys(self) -> list[str]:
        return [*super().idle_keys(), *["rest"] * (self.rest != "short" and not self.uses)]

    @cached_property
    def only_restores(self) -> bool:
        return all(isinstance(step, Heal | Barrier) for step in self.steps)

    def rules_text(self) -> str:
        ability, cost = ABILITIES[self.ability], VOCABULARY.costs[self.form.cost].lower()
        parts = [self.in_words(ability, f"{self.school.capitalize()}, {cost}")]
        parts += [f"It uses {ability}."] * self.form.is_hostile
        if self.uses:
            parts.append(f"{counted(self.uses, 'use')}, regained on a {self.rest} rest.")
        return " ".join(parts)
