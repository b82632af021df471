"""Talents, as data."""

from functools import cached_property
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from omnitable.engine.content.models import Bonus, Count, Id, Loose, OneOrMore, one_of
from omnitable.engine.text.names import counted
from omnitable.mechanics.effects import power
from omnitable.mechanics.effects.power import School, Table, Thrown
from omnitable.mechanics.effects.step import Radius
from omnitable.rulesets.legends.skills import SKILLS, Code, Skill
from omnitable.rulesets.legends.vocabulary import VOCABULARY
from omnitable.rulesets.legends.weapons import Guns

Delivery = Literal["target", "area", "shot", "self", "ally", "passive"]
SideEffect = Literal["prone", "lifted", "warped", "overheated", "bleeding", "poisoned"]

_USUAL_COOLDOWN = 2
_USUAL_SKILLS = {"biotic": "biotics", "tech": "technical", "combat": "ranged"}
_TIMED = {"lifted": "your-turn-starts", "warped": "your-turn-starts", "overheated": "its-turn-ends"}


class Power(power.Power):
    vocabulary = VOCABULARY
    flat_keys = (
        *("kind", "difficulty", "range", "radius", "guns", "two_rounds", "accuracy", "damage"),
        *("ignores_armor", "barrier_only", "push", "inflicts", "rounds"),
        *("raises_barrier", "recharges", "clears_cooldowns"),
    )

    school: School = "tech"
    cooldown: Annotated[int, Field(ge=0, le=100)] = Field(_USUAL_COOLDOWN, description="In rounds.")
    skill: Annotated[Id, one_of("a skill or an attribute", *SKILLS)] | None = Field(
        None, description="What the user rolls."
    )
    initiative: Bonus = Field(0, description="Added to the user’s initiative.")
    acts_first: bool = Field(False, description="Wins ties for initiative.")

    kind: Annotated[Delivery, Loose] | None = Field(
        None, description="How it is delivered. A shot is fired from the gun in hand."
    )
    difficulty: Count = Field(
        0, description="The total needed, when it is used on the user or an ally."
    )
    range: Count = Field(30, description="In metres.")
    radius: Radius = Field(0, description="Of an area, in metres.")
    guns: Guns = Field((), description="Those that can fire the shot. With none, any can.")
    two_rounds: bool = Field(
        False,
        title="Takes two rounds",
        description="Lined up in one round, and fired, aimed, in the next.",
    )
    accuracy: Bonus = Field(0, description="Added to the roll to hit.")
    damage: Code | None = Field(
        None, description="A die code such as 3D. A shot adds it to the gun’s."
    )
    ignores_armor: bool = False
    barrier_only: bool = Field(False, title="Harms barriers only")
    push: Thrown = 0
    inflicts: Annotated[tuple[Annotated[SideEffect, Loose], ...], OneOrMore] = ()
    rounds: Annotated[int, Field(ge=1, le=100)] = Field(
        1, description="How long what it inflicts lasts."
    )
    raises_barrier: bool = Field(
        False, title="Raises a barrier", description="The roll’s total becomes the barrier."
    )
    recharges: Code | None = Field(None, title="Barrier restored", description="A die code.")
    clears_cooldowns: bool = Field(False, description="Every other talent is ready again.")

    def from_flat_keys(self) -> Table:
        hit: list[Table] = [{"push": self.push}] * bool(self.push)
        for id in self.inflicts:
            timing = {"rounds": self.rounds, "until": _TIMED[id]} if id in _TIMED else {}
            hit.append({"status": id, **timing})
        strike: Table = {"accuracy": self.accuracy, "hit": hit}
        if self.damage or self.kind == "shot":
            strike |= {"ignores_armor": self.ignores_armor, "barrier_only": self.barrier_only}
        reach = {"range": self.range}
        match self.kind:
            case None:
                raise ValueError('A power needs "effect", or else "kind".')
            case "passive":
                return {"steps": []}
            case "target":
                return {**reach, "steps": [{"attack": True, "dice": self.damage, **strike}]}
            case "shot":
                shot = {"shoot": "firearm", "guns": self.guns, "two_rounds": self.two_rounds}
                return {"steps": [{**shot, "extra": self.damage, **strike}]}
            case "area":
                area = {"target": "area", "burst": self.radius, "affects": "creatures"}
                return {**area, **reach, "steps": [{"spot": True, "dice": self.damage, **strike}]}
        success: list[Table] = [{"heal": self.recharges, "bar": "barrier"}] * bool(self.recharges)
        success += [{"gain": "recharge", "amount": 0}] * self.clears_cooldowns
        roll = {"roll": True, "difficulty": self.difficulty, "success": success}
        roll["raises_barrier"] = self.raises_barrier
        return {"target": self.kind, **(reach if self.kind == "ally" else {}), "steps": [roll]}

    @model_validator(mode="after")
    def _steps_suit_its_target(self) -> Self:
        form = self.form
        for step in form.every_step:
            outermost = any(step is each for each in form.steps)
            if step.key == "spot" and not (outermost and form.is_area and not form.blast):
                raise ValueError('"spot" needs a burst, and cannot be within another step.')
            at_one = outermost and form.target == "enemy" and not form.is_area
            if getattr(step, "two_rounds", False) and not (at_one and step is form.shot):
                raise ValueError("A shot that takes two rounds is the first, and at one enemy.")
        return self

    def idle_keys(self) -> list[str]:
        idle = ["cooldown"] * (self.passive and self.cooldown not in (0, _USUAL_COOLDOWN))
        idle += ["skill"] * (self.skill not in (None, "biotics") and not self.rolls)
        return [*super().idle_keys(), *idle]

    @cached_property
    def passive(self) -> bool:
        return not self.steps

    @cached_property
    def rolled(self) -> Skill:
        usual = "biotics" if self.effect is None else _USUAL_SKILLS[self.school]
        return SKILLS[self.skill or usual]

    @property
    def rolls(self) -> bool:
        """Whether its skill counts for anything."""
        return any(
            step.key in ("attack", "spot", "roll")
            or (step.key == "save" and getattr(step, "difficulty", None) is None)
            or getattr(step, "ability", getattr(step, "ends", None))
            for step in self.form.every_step
        )

    @cached_property
    def with_no_cooldown(self) -> "Power":
        return self.model_copy(update={"cooldown": 0})

    @cached_property
    def cooling(self) -> str:
        """The name of the mark that lasts while it cools down."""
        return f"{self.id}.cooling"

    def rules_text(self) -> str:
        school, skill = self.school.capitalize(), self.rolled.name
        if self.passive:
            parts = [f"{school}, always on."]
        else:
            parts = [self.in_words(f"a third of {skill}", f"{school}, 1 action")]
            parts += [f"It uses {skill}."] * self.rolls
            parts += [f"Cools down for {counted(self.cooldown, 'round')}."] * bool(self.cooldown)
        parts += [f"{self.initiative:+} to initiative."] * bool(self.initiative)
        return " ".join(parts + ["Wins ties for initiative."] * self.acts_first)
