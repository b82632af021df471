"""Powers, as data."""

from collections.abc import Iterator
from typing import Annotated, Literal

from pydantic import Field

from omnitable.engine import content
from omnitable.engine.content import Count, Id, Loose, Notation, OneOrMore
from omnitable.engine.names import counted, listed
from omnitable.rulesets.action_points.gear import EVEN, Ability, Multipliers

SideEffect = Literal["prone", "lifted", "burning", "chilled"]


class Power(content.Power):
    """`kind` says how it is delivered; the other keys say what it does on arrival."""

    school: Annotated[Literal["biotic", "tech", "combat"], Loose]
    kind: Annotated[Literal["target", "area", "firearm", "passive", "self", "ally"], Loose] = Field(
        description="How it is delivered. Firearm is one shot from the gun in hand."
    )
    icon: Id | None = Field(None, description="Left out, it is its school’s.")
    ap: Count = Field(0, description="What one use costs.")
    cooldown: Annotated[int, Field(ge=0, le=100)] = Field(
        0, description="In the user’s turns. 1 is once a turn."
    )
    uses: Count = Field(0, description="0 is without limit.")
    range: Count = Field(0, description="In metres. 0 is as far as can be seen.")
    radius: Annotated[int, Field(ge=0, le=20)] = Field(0, description="Of an area, in metres.")
    ability: Annotated[Ability, Loose] = Field(
        "perception", description="Its modifier is added to the accuracy roll."
    )
    damage: Notation | None = None
    versus: Multipliers = Field(
        EVEN, title="Damage multipliers", description="Against each bar: 1.5 is half as much again."
    )
    inflicts: Annotated[tuple[Annotated[SideEffect, Loose], ...], OneOrMore] = ()
    push: Annotated[int, Field(ge=0, le=50)] = Field(
        0, description="Metres that the target is thrown back."
    )
    drain: bool = Field(False, description="The user regains half of the vitals that it takes.")
    smoke: Annotated[int, Field(ge=0, le=100)] = Field(
        0, description="Rounds for which it leaves smoke."
    )
    barrier: Count = Field(0, description="The size of the barrier that it raises.")
    shields: Count = Field(0, description="Points of shields that it restores.")

    @property
    def harmful(self) -> bool:
        return bool(self.damage or self.inflicts or self.push)

    @property
    def reach(self) -> int:
        return self.range or content.LARGEST

    @property
    def cooling(self) -> str:
        """The name of the mark that lasts while it cools down."""
        return f"{self.id}.cooldown"

    @property
    def uses_left(self) -> str:
        """The key of the value that counts its uses."""
        return f"{self.id}.uses"

    def rules_text(self) -> str:
        parts = [self._delivery(), self._cost(), *self._results(), *self._limits()]
        return ". ".join(filter(None, parts)) + "."

    def _cost(self) -> str:
        return "" if self.kind == "passive" else f"Costs {self.ap} AP"

    def _delivery(self) -> str:
        within = f" within {self.range} m" if self.range else " in sight"
        roll = f", rolled with {self.ability.capitalize()}" if self.harmful else ""
        return (
            f"{self.school.capitalize()}, "
            + {
                "target": f"at one creature{within}{roll}",
                "area": f"a blast of {self.radius} m around a square{within}{roll}",
                "firearm": "fired as one shot from the gun in hand" + within * bool(self.range),
                "passive": "always on, for every shot that hits",
                "self": "on the user",
                "ally": f"on the user or an ally{within}",
            }[self.kind]
        )

    def _results(self) -> Iterator[str]:
        if self.damage:
            yield ", ".join(filter(None, [f"{self.damage} damage", str(self.versus)]))
        sides = [f"pushed {self.push} m"] * bool(self.push) + list(self.inflicts)
        if sides:
            unless = ", unless shields or armour stop it" if self.school == "biotic" else ""
            yield f"The target is {listed(sides)}{unless}"
        if self.drain:
            yield "The user regains half of the vitals taken"
        if self.smoke:
            yield f"Smoke blocks sight for {counted(self.smoke, 'round')}"
        if self.barrier:
            yield f"Raises or refreshes a barrier of {self.barrier}"
        if self.shields:
            yield f"Restores {self.shields} shields"

    def _limits(self) -> Iterator[str]:
        if self.cooldown:
            yield "Once a turn" if self.cooldown == 1 else f"Once in {self.cooldown} turns"
        if self.uses:
            yield counted(self.uses, "use")
