"""Talents, as data. Files and commands call them powers, as in every game."""

from functools import cached_property
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from omnitable.engine.content.models import (
    Bonus,
    Count,
    Id,
    Loose,
    Model,
    Name,
    Notation,
    OneOrMore,
    one_of,
)
from omnitable.engine.text.names import listed
from omnitable.mechanics.effects import power
from omnitable.mechanics.effects.kinds import Attack, Save
from omnitable.mechanics.effects.power import Table, Thrown
from omnitable.rulesets.ute.statuses import STRAINS, THIRTEEN
from omnitable.rulesets.ute.vocabulary import VOCABULARY, Attribute
from omnitable.rulesets.ute.weapons import DamageType, Metres

DamageTypes = Annotated[tuple[Annotated[DamageType, Loose], ...], OneOrMore]

ATTRIBUTES: dict[DamageType, Attribute] = {"combat": "body", "tech": "mind", "biotic": "will"}

_LASTING = ("prone", "injured")  # these have their own cures, so a talent gives them no duration
_GRANTED = {
    "adrenaline": {"rounds": 0, "until": "its-turn-ends"},
    "dodging": {"rounds": 1, "until": "your-turn-starts"},
}
_TRIGGERS = {"attacked": "attacks you", "approached": "ends a move in range"}

Affliction = Annotated[
    Id,
    one_of("a status that a talent can inflict", *(each for each in THIRTEEN if each != "dying")),
]


class Device(Model):
    """A drone, which its owner orders about, or a turret, which is `automatic`."""

    name: Name
    icon: Id = Field("drone", description="The emblem on its token.")
    automatic: bool = Field(False, description="A turret, which needs no orders.")
    shields_per_point: Count = Field(0, description="For each point of its owner’s attribute.")
    armour: Count = 0
    speed: Metres = Field(0, description="Metres in a turn.")
    training: Bonus = Field(0, description="Added to its attacks.")
    range: Annotated[int, Field(ge=1, le=1000)] = Field(1, description="In metres.")
    damage: Notation


class Talent(power.Power):
    """`action` and `target` say how it is used, `attack` or `save` whether it works."""

    vocabulary = VOCABULARY
    flat_keys = (
        *("action", "target", "range", "radius", "charge", "attack", "save", "reflex", "damage"),
        *("type", "inflicts", "turns", "push", "collision", "grants", "restores", "amount"),
        "deploys",
    )

    school: Annotated[DamageType, Loose] = Field(
        "tech", description="Combat uses Body, Tech uses Mind and Biotic uses Will."
    )
    action: Annotated[Literal["main", "bonus", "reaction", "passive"], Loose] = "main"
    trigger: Annotated[Literal["attacked", "approached"], Loose] | None = Field(
        None, description="What lets a reaction be used."
    )
    target: Annotated[Literal["enemy", "area", "self", "ally"], Loose] = "enemy"
    range: Metres = Field(1, description="In metres.")
    radius: Annotated[int, Field(ge=0, le=20)] = Field(0, description="Of an area, in metres.")
    heat: Annotated[int, Field(ge=0, le=1000)] = Field(
        0, description="Taken from the weapon in hand."
    )
    charge: bool = Field(False, description="The user first rushes up to the target.")

    attack: bool = Field(
        False, title="Attack roll", description="It must hit. Give this or a save."
    )
    save: Annotated[Attribute, Loose] | None = Field(
        None, description="The attribute with which the target resists."
    )
    reflex: bool = Field(
        False, title="Reflex save", description="The save takes the target’s reaction."
    )

    damage: Notation | None = None
    type: Annotated[DamageType, Loose] | None = Field(
        None, title="Damage type", description="Left out, it is its school’s."
    )
    inflicts: Annotated[tuple[Affliction, ...], OneOrMore] = ()
    turns: Annotated[int, Field(ge=1, le=100)] = Field(
        1, description="How many of the user’s turns its effect lasts."
    )
    push: Thrown = 0
    collision: Notation | None = Field(
        None, description="Damage to both, when the target is pushed into something."
    )

    grants: Annotated[Literal["adrenaline", "dodging"], Loose] | None = Field(
        None, description="A helpful status."
    )
    restores: Annotated[Literal["shields", "barrier", "armour", "health"], Loose] | None = Field(
        None, description="The bar that it refills."
    )
    amount: Notation | None = Field(None, title="Amount restored", description="Dice, such as 1d6.")
    deploys: Device | None = Field(None, description="A drone or a turret.")
    resist: DamageTypes = Field((), title="Resistances", description="What a passive talent gives.")

    def from_flat_keys(self) -> Table:
        if self.action == "passive":
            return {"target": "self", "steps": []}
        form: Table = {"cost": "action" if self.action == "main" else self.action}
        form |= {"target": self.target} | ({} if self.target == "self" else {"range": self.range})
        type = self.type or self.school
        if self.deploys:
            return form | {"steps": [{"deploy": self.deploys, "range": self.range, "type": type}]}
        steps = self._results()
        if self.attack:
            steps = [{"attack": True, "dice": self.damage, "hit": steps}]
            steps[0] |= {"type": type} if self.damage else {}
        elif self.damage:
            steps.insert(0, {"damage": self.damage, "type": type, "ability": True})
        if self.save:
            steps = [{"save": self.save, "reflex": self.reflex, "fail": steps}]
        if self.target == "area":
            return form | {"burst": self.radius, "affects": "creatures", "steps": [{"each": steps}]}
        return form | {"steps": [{"charge": True}, *steps] if self.charge else steps}

    def _results(self) -> list[Table]:
        """All but the damage."""
        steps: list[Table] = [{"push": self.push, "collision": self.collision}] * bool(self.push)
        for id in self.inflicts:
            steps.append({"status": id, "rounds": None if id in _LASTING else self.turns})
        if self.grants:
            steps.append({"status": self.grants, **_GRANTED[self.grants]})
        if self.restores and self.amount:
            steps.append({"heal": self.amount, "bar": self.restores, "ability": True})
        return steps

    @model_validator(mode="after")
    def _keys_agree(self) -> Self:
        reaction, passive = self.takes == "reaction", self.takes == "passive"
        aimless = self.form.target not in ("self", "enemy")
        faults = {
            "A reaction needs a trigger, and nothing else has one.": reaction != bool(self.trigger),
            "A reaction’s target is self or enemy.": reaction and aimless,
            "Give attack or save, not both.": self.attack and self.save,
            "reflex needs a save.": self.reflex and not self.save,
            "restores and amount go together.": bool(self.restores) != bool(self.amount),
            "A charge’s target is an enemy.": self.charge and self.target != "enemy",
            "With deploys, the target is self.": self.deploys and self.target != "self",
            "A passive talent needs resist, and nothing else has it.": passive != bool(self.resist),
        }
        if fault := next((text for text, found in faults.items() if found), None):
            raise ValueError(fault)
        return self

    @cached_property
    def attribute(self) -> Attribute:
        return ATTRIBUTES[self.school]

    @cached_property
    def takes(self) -> str:
        """The action that a use takes, or "passive"."""
        if self.effect is None:
            return self.action
        return "main" if self.form.cost == "action" else self.form.cost

    def idle_keys(self) -> list[str]:
        idle = list(super().idle_keys())
        if self.effect is None and self.damage and self.type == self.school and "type" in idle:
            idle.remove("type")  # it is true, though it goes without saying
        return idle + ["heat"] * bool(self.heat and self.resist)

    def rules_text(self) -> str:
        if self.resist:
            return f"Passive: resistance to {listed(each.title() for each in self.resist)} damage."
        attribute, form = self.attribute.title(), self.form
        cost = f"{self.school.title()} {VOCABULARY.costs[form.cost].lower()}"
        cost += f" when an enemy {_TRIGGERS[self.trigger]}" if self.trigger else ""
        cost += f", for {self.heat} of your weapon’s heat" if self.heat else ""
        parts = [self.in_words(attribute, cost)]
        parts += [f"The attack adds {attribute}."] * form.has(Attack)
        if (save := form.first(Save)) and save.difficulty is None:
            parts.append(f"The save is against 10 + {attribute}.")
        strain = STRAINS[self.attribute].title()
        parts.append(f"Uses between rests: your {attribute}, and one more that inflicts {strain}.")
        return " ".join(parts)
