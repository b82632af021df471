"""Weapons, as data."""

from functools import cached_property
from typing import Annotated, Literal

from pydantic import Field

from omnitable import dice
from omnitable.engine.content import models
from omnitable.engine.content.models import Loose, Notation
from omnitable.engine.text.names import as_title, counted

DamageType = Literal["combat", "tech", "biotic"]
Kind = Literal["pistol", "smg", "assault-rifle", "shotgun", "sniper-rifle", "melee"]
Metres = Annotated[int, Field(ge=0, le=1000)]

USUAL_GUN_RANGE = 6


class Weapon(models.Weapon):
    kind: Annotated[Kind, Loose]
    damage: Notation = Field(description="Dice for each hit, such as 1d8.")
    type: Annotated[DamageType, Loose] = Field("combat", title="Damage type")
    range: Annotated[int, Field(ge=1, le=1000)] | None = Field(
        None, description="In metres. Left out, it is the usual for its kind."
    )
    heat: Annotated[int, Field(ge=0, le=1000)] = Field(
        0, description="Attacks before it must be vented. 0 is never."
    )

    @cached_property
    def reach(self) -> int:
        return self.range or (1 if self.kind == "melee" else USUAL_GUN_RANGE)

    @cached_property
    def can_be_aimed(self) -> bool:
        return self.kind not in ("shotgun", "melee")

    @cached_property
    def heat_left(self) -> str:
        """The key of the value that counts down its heat capacity."""
        return f"{self.id}.heat"

    def rules_text(self) -> str:
        kind = "SMG" if self.kind == "smg" else as_title(self.kind).capitalize()
        aimed = f", or {2 * self.reach} m with Take Aim" if self.can_be_aimed else ""
        heat = f" Vent it after {counted(self.heat, 'attack')}." if self.heat else ""
        return (
            f"{kind}: {self.damage} {self.type.title()} damage within {self.reach} m{aimed}.{heat}"
        )


UNARMED = Weapon(id="unarmed", name="Unarmed strike", kind="melee", damage=dice.parse("1d2"))
