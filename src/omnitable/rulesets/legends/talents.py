"""Talents, as data."""

from collections.abc import Iterator
from typing import Annotated, Literal

from pydantic import Field

from omnitable.engine import content
from omnitable.engine.content import Bonus, Count, Id, Loose, OneOrMore, one_of
from omnitable.engine.names import counted, listed
from omnitable.rulesets.legends.gear import Kind, Weapon, kind_name
from omnitable.rulesets.legends.skills import SKILLS, Code

Rounds = Annotated[int, Field(ge=0, le=100)]
SideEffect = Literal["prone", "lifted", "warped", "overheated", "bleeding", "poisoned"]
TIMED = ("lifted", "warped", "overheated")


class Power(content.Power):
    """`kind` says how it is delivered; the other keys say what it does on arrival."""

    school: Annotated[Literal["biotic", "tech", "combat"], Loose]
    kind: Annotated[Literal["target", "area", "shot", "self", "ally", "passive"], Loose] = Field(
        description="How it is delivered. A shot is fired from the gun in hand."
    )
    icon: Id | None = Field(None, description="Left out, it is its school’s.")
    cooldown: Rounds = Field(2, description="In rounds.")
    skill: Annotated[Id, one_of("a skill or an attribute", *SKILLS)] = Field(
        "biotics", description="What the user rolls."
    )
    difficulty: Count = Field(
        0, description="The total needed, when it is used on the user or an ally."
    )
    range: Count = Field(30, description="In metres.")
    radius: Annotated[int, Field(ge=0, le=20)] = Field(0, description="Of an area, in metres.")

    guns: Annotated[tuple[Annotated[Kind, Loose], ...], OneOrMore] = Field(
        (), description="Those that can fire the shot. With none, any can."
    )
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
    push: Annotated[int, Field(ge=0, le=50)] = Field(
        0, description="Metres that the target is thrown back."
    )
    inflicts: Annotated[tuple[Annotated[SideEffect, Loose], ...], OneOrMore] = ()
    rounds: Annotated[int, Field(ge=1, le=100)] = Field(
        1, description="How long what it inflicts lasts."
    )

    raises_barrier: bool = Field(
        False, title="Raises a barrier", description="The roll’s total becomes the barrier."
    )
    recharges: Code | None = Field(None, title="Barrier restored", description="A die code.")
    clears_cooldowns: bool = Field(False, description="Every other talent is ready again.")
    initiative: Bonus = Field(0, description="Added to the user’s initiative.")
    acts_first: bool = Field(False, description="Wins ties for initiative.")

    @property
    def cooling(self) -> str:
        """The name of the mark that lasts while it cools down."""
        return f"{self.id}.cooling"

    def fires(self, weapon: Weapon) -> bool:
        return weapon.is_gun and (weapon.kind in self.guns or not self.guns)

    def rules_text(self) -> str:
        sentences = [f"{self.school.capitalize()}: {self._delivery()}", *self._results()]
        if self.cooldown and self.kind != "passive":
            sentences.append(f"Cools down for {counted(self.cooldown, 'round')}")
        return ". ".join(sentences) + "."

    def _delivery(self) -> str:
        roll, within = f"roll {SKILLS[self.skill].name}", f"within {self.range} m"
        needing = f", needing {self.difficulty}" if self.difficulty else ""
        gun = listed(map(kind_name, self.guns), "or") or "gun"
        return {
            "target": f"{roll} to hit one creature {within}",
            "area": f"{roll} to hit a spot {within}, and blast all within {self.radius} m of it",
            "shot": f"a shot from the {gun} in hand",
            "self": f"{roll}{needing}",
            "ally": f"{roll}{needing}, for the user or an ally {within}",
            "passive": "always on",
        }[self.kind]

    def _results(self) -> Iterator[str]:
        if self.two_rounds:
            yield "It is lined up in one round, and fired as an aimed shot in the next"
        if self.accuracy:
            yield f"{self.accuracy:+} to hit"
        if self.damage:
            more = "+" * (self.kind == "shot")
            yield f"{more}{self.damage} damage{', to barriers only' * self.barrier_only}"
        if self.kind == "area":
            yield "Cover takes its modifier off the damage, and is damaged itself"
        if self.ignores_armor:
            yield "It ignores armor"
        if self.push:
            yield f"The target is thrown back {self.push} m"
        for name in self.inflicts:
            whose = "The target’s gun" if name == "overheated" else "The target"
            yield f"{whose} is {name}" + f" for {counted(self.rounds, 'round')}" * (name in TIMED)
        if self.raises_barrier:
            yield "The total becomes a barrier, and keeping that up is −3 on every action"
        if self.recharges:
            yield f"Restores {self.recharges} barrier"
        if self.clears_cooldowns:
            yield "Every other talent is ready again"
        if self.initiative:
            yield f"{self.initiative:+} to initiative"
        if self.acts_first:
            yield "Wins ties for initiative"
