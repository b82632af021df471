"""Talents, as data. Files and commands call them powers, as in every game."""

from collections.abc import Iterator
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from omnitable.engine import content
from omnitable.engine.content import (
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
from omnitable.engine.names import counted, listed
from omnitable.rulesets.ute.statuses import STRAINS, THIRTEEN
from omnitable.rulesets.ute.weapons import DamageType, Metres

Attribute = Literal["body", "mind", "will"]
DamageTypes = Annotated[tuple[Annotated[DamageType, Loose], ...], OneOrMore]

ATTRIBUTES: dict[DamageType, Attribute] = {"combat": "body", "tech": "mind", "biotic": "will"}

# These have their own cures, so a talent gives them no duration.
LASTING = {"prone": "Knocks Prone", "injured": "Injured until a long rest or treatment"}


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


class Talent(content.Power):
    """`action` and `target` say how it is used, `attack` or `save` whether it works."""

    school: Annotated[DamageType, Loose] = Field(
        description="Combat uses Body, Tech uses Mind and Biotic uses Will."
    )
    icon: Id | None = Field(None, description="Left out, it is its school’s.")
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
    push: Annotated[int, Field(ge=0, le=50)] = Field(
        0, description="Metres that the target is thrown back."
    )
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

    @model_validator(mode="after")
    def _keys_agree(self) -> Self:
        reaction, passive = self.action == "reaction", self.action == "passive"
        faults = {
            "A reaction needs a trigger, and nothing else has one.": reaction != bool(self.trigger),
            "A reaction’s target is self or enemy.": reaction and self.target in ("area", "ally"),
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

    @property
    def attribute(self) -> Attribute:
        return ATTRIBUTES[self.school]

    @property
    def damage_type(self) -> DamageType:
        return self.type or self.school

    @property
    def hostile(self) -> bool:
        return self.target in ("enemy", "area")

    @property
    def uses_left(self) -> str:
        """The key of the value that counts its uses."""
        return f"{self.id}.uses"

    def rules_text(self) -> str:
        if self.action == "passive":
            return f"Passive: resistance to {listed(each.title() for each in self.resist)} damage."
        uses = (
            f"As many uses a rest as {self.attribute.title()}, "
            f"then one that inflicts {STRAINS[self.attribute].title()}"
        )
        return ". ".join([self._delivery(), *self._harms(), *self._helps(), uses]) + "."

    def _delivery(self) -> str:
        when = {
            None: f"{self.action} action",
            "attacked": "reaction when an enemy attacks you",
            "approached": "reaction when an enemy ends a move in range",
        }[self.trigger]
        where = {
            "enemy": f", at an enemy within {self.range} m",
            "area": f", at everyone within {self.radius} m of a square up to {self.range} m away",
            "self": "",
            "ally": f", on you or an ally within {self.range} m",
        }[self.target]
        heat = f", for {self.heat} of your weapon’s heat" if self.heat else ""
        return f"{self.school.title()} {when}{where}{heat}"

    def _harms(self) -> Iterator[str]:
        bonus = self.attribute.title()
        if self.charge:
            yield "You rush up to it, which you cannot do while Prone or with no speed"
        if self.attack:
            yield f"Attack with {bonus}"
        if self.save:
            price = ", which takes a reaction," if self.reflex else ""
            yield f"A {self.save.title()} save against 10 + {bonus}{price} avoids it"
            if self.reflex:
                yield "Your own side cannot react to it"
        if self.damage:
            yield f"{self.damage} + {bonus} {self.damage_type.title()} damage"
        if self.push:
            crash = f"; a collision deals {self.collision} Combat damage to both"
            yield f"Pushes {self.push} m{crash if self.collision else ''}"
        for status in self.inflicts:
            span = "your next turn" if self.turns == 1 else f"{counted(self.turns, 'more turn')}"
            yield LASTING.get(status, f"{status.title()} to the end of {span}")

    def _helps(self) -> Iterator[str]:
        bonus = self.attribute.title()
        if self.grants == "adrenaline":
            yield "Advantage on this turn’s next attack"
        if self.grants == "dodging":
            yield "As Block/Dodge, until your next turn"
        if self.restores:
            yield f"Restores {self.amount} + {bonus} {self.restores}"
        if self.deploys:
            yield from self._device(self.deploys)

    def _device(self, device: Device) -> Iterator[str]:
        shields = f"{device.shields_per_point} × {self.attribute.title()} shields"
        bars = [shields] * bool(device.shields_per_point)
        bars += [f"{device.armour} armour"] * bool(device.armour)
        yield f"Deploys a {device.name} within {self.range} m, with {listed(bars) or '1 shield'}"
        damage = f"{device.damage} {self.damage_type.title()} damage"
        shot = f"within {device.range} m, at {device.training:+} for {damage}"
        if device.automatic:
            yield f"As each of your turns ends, it shoots the nearest enemy {shot}"
        else:
            yield f"A bonus action moves it {device.speed} m, and it attacks {shot}"
