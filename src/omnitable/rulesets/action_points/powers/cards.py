"""Powers, as data."""

from functools import cached_property
from typing import Annotated, Any, Literal, Self

from pydantic import Field, model_validator

from omnitable.engine.content.models import Count, Loose, Notation, OneOrMore
from omnitable.engine.text.names import counted
from omnitable.mechanics.effects import power
from omnitable.mechanics.effects.kinds import Attack, Save
from omnitable.mechanics.effects.kinds.rolls import Strike
from omnitable.mechanics.effects.power import IN_SIGHT, School, Table, Thrown
from omnitable.mechanics.effects.step import Card, Radius
from omnitable.rulesets.action_points.vocabulary import VOCABULARY
from omnitable.rulesets.action_points.weapons import EVEN, Ability, Multipliers

Kind = Literal["target", "area", "firearm", "passive", "self", "ally"]
SideEffect = Annotated[Literal["prone", "lifted", "burning", "chilled"], Loose]

_USUAL_AP = {"action": 6, "bonus": 3, "passive": 0}
_FOR_A_TURN = {"rounds": 1, "until": "its-turn-ends"}


class Power(power.Power):
    vocabulary = VOCABULARY
    flat_keys = (
        *("kind", "range", "radius", "damage", "versus", "inflicts"),
        *("push", "drain", "smoke", "barrier", "shields"),
    )

    school: School = "tech"
    ap: Count | None = Field(None, description="What one use costs.")
    cooldown: Annotated[int, Field(ge=0, le=100)] = Field(
        0, description="In the user’s turns. 1 is once a turn."
    )
    uses: Count = Field(0, description="0 is without limit.")
    ability: Annotated[Ability, Loose] = Field(
        "perception", description="Its modifier is added to the accuracy roll."
    )

    kind: Annotated[Kind, Loose] | None = Field(
        None, description="How it is delivered. Firearm is one shot from the gun in hand."
    )
    range: Count = Field(0, description="In metres. 0 is as far as can be seen.")
    radius: Radius = Field(0, description="Of an area, in metres.")
    damage: Notation | None = None
    versus: Multipliers = Field(
        EVEN, title="Damage multipliers", description="Against each bar: 1.5 is half as much again."
    )
    inflicts: Annotated[tuple[SideEffect, ...], OneOrMore] = ()
    push: Thrown = 0
    drain: bool = Field(False, description="The user regains half of the vitals that it takes.")
    smoke: Annotated[int, Field(ge=0, le=100)] = Field(
        0, description="Rounds for which it leaves smoke."
    )
    barrier: Count = Field(0, description="The size of the barrier that it raises.")
    shields: Count = Field(0, description="Points of shields that it restores.")

    def from_flat_keys(self) -> Table:
        reach = {"range": self.range or IN_SIGHT}
        statuses = [
            {"status": id, **(_FOR_A_TURN if id in ("lifted", "burning") else {})}
            for id in self.inflicts
        ]
        hit: Table = {"hit": [{"push": self.push}] * bool(self.push) + statuses}
        if self.damage:
            hit |= {"versus": self.versus, "drain": "hit-points" if self.drain else None}
        attack = {"attack": True, "dice": self.damage, **hit}
        steps: list[Any]
        match self.kind:
            case None:
                raise ValueError('A power needs "effect", or else "kind".')
            case "passive":
                return {"cost": "passive", "steps": statuses}
            case "target":
                return {**reach, "steps": [attack]}
            case "firearm":
                shot = {"shoot": "firearm", "instead": self.damage or 0, "range": self.range}
                return {"steps": [shot | hit]}
            case "area":
                steps = [attack] * bool(self.damage or hit["hit"])
                steps += [{"smoke": self.radius, "rounds": self.smoke}] * bool(self.smoke)
                area = {"target": "area", "burst": self.radius, "affects": "creatures"}
                return {**area, **reach, "steps": steps}
        steps = [{"barrier": self.barrier, "refills": True}] * bool(self.barrier)
        steps += [{"heal": self.shields, "bar": "shields"}] * bool(self.shields)
        return {"target": self.kind, **(reach if self.kind == "ally" else {}), "steps": steps}

    @model_validator(mode="after")
    def _a_passive_only_follows_a_hit(self) -> Self:
        if self.passive and any(step.needs_user for step in self.form.every_step):
            raise ValueError("A passive power cannot attack, or leave anything behind.")
        return self

    def idle_keys(self) -> list[str]:
        unused = ("ap", "cooldown", "uses") if self.passive else ()
        idle = [key for key in unused if getattr(self, key)]
        idle += ["ability"] * (self.ability != "perception" and not self.rolls)
        return [*super().idle_keys(), *idle]

    @cached_property
    def passive(self) -> bool:
        return self.form.cost == "passive"

    @property
    def rolls(self) -> bool:
        """Whether its `ability` counts for anything."""
        steps = self.form.every_step
        return any(
            isinstance(step, Attack | Save) or getattr(step, "ability", getattr(step, "ends", None))
            for step in steps
        )

    @cached_property
    def cost(self) -> int:
        usual = 0 if self.effect is None else _USUAL_AP[self.form.cost]
        return usual if self.ap is None else self.ap

    @cached_property
    def cooling(self) -> str:
        """The name of the mark that lasts while it cools down."""
        return f"{self.id}.cooldown"

    def rules_text(self) -> str:
        school, ability = self.school.capitalize(), self.ability.capitalize()
        if self.passive:
            steps = Card(VOCABULARY).clauses(self.steps)
            return f"{school}, always on. For every shot that hits: {steps}."
        parts = [self.in_words(ability, f"{school}, {self.cost} AP")]
        parts += [f"It uses {ability}."] * self.rolls
        strike = self.form.first(Strike)
        if self.school == "biotic" and strike and (strike.hit or strike.drain):
            parts.append("Shields or armour stop all but its damage.")
        if self.cooldown:
            parts.append(
                "Once a turn." if self.cooldown == 1 else f"Once in {self.cooldown} turns."
            )
        return " ".join(parts + [f"{counted(self.uses, 'use')}."] * bool(self.uses))
