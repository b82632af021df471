"""A perk is a trait, a class feature, an exploit or a mod. All are made of these few elements."""

from typing import Annotated, Literal, Self

from omnitable.engine.content.models import Count, Id, Item, Model, Notation, OneOrMore
from omnitable.rulesets.polyhedron.book.words import ABILITIES, Ability, Selector, Source, Tag, Tags

# The misfits. Each is asked for by name, at the one place in the rules that it changes.
Exemption = Literal[
    "half-shields-bloodied",
    "never-surprised",
    "never-jams",
    "pierces-half-cover",
    "pays-on-leaving",
    "ignores-difficult-terrain",
    "floats",
    "small-target",
    "resists-ongoing",
    "sneaks-with-powers",
]
Deed = Literal[
    "dodge",
    "disengage",
    "hide",
    "recover",
    "attack",
    "off-hand",
    "burst",
    "spread",
    "splash",
    "sure-hit",
    "headshot",
    "reach",
    "bull-rush",
    "power",
    "recharge",
    "switch",
    "story",
    "mark",
    "inflict",
    "knock-back",
    "counter",
    "succeed",
    "rally",
]
Moment = Literal[
    "turn-start",
    "hit",
    "bloodied",
    "dropped",
    "targeted",
    "mark-ignored",
    "save-passed",
    "save-failed",
    "damage-avoided",
]


class Element(Model):
    """It holds at a moment that has every tag of `when` and none of `unless`."""

    when: Tags = ()
    unless: Tags = ()

    def holds(self, tags: frozenset[Tag]) -> bool:
        return tags.issuperset(self.when) and tags.isdisjoint(self.unless)


class Modify(Element):
    """Changes a number, `by` a constant or by what it `adds`, or sets it `to` one."""

    what: Selector
    by: float = 0
    adds: Ability | Literal["proficiency", "attack-ability"] | None = None
    to: float | None = None
    least: float | None = None  # for what it adds, or for what a reduction leaves
    stack: Literal["feat", "racial", "ability"] | None = None


class Grant(Model):
    """Gives all that is listed, or lets the player `choose` among them. With no list, among all."""

    what: Literal["skill", "weapon", "talent", "power", "theme", "trained-skill", "equipment"]
    of: Annotated[tuple[Id, ...], OneOrMore] = ()
    choose: Count = 0


class DiceChange(Element):
    on: Selector | Ability
    change: Literal["advantage", "disadvantage", "reroll-ones", "add", "replace", "steady"]
    dice: Notation | None = None


class Action(Element):
    """Something more to do on one's turn, or a cheaper way to do what anyone can."""

    does: Deed
    cost: Literal["action", "attack", "bonus", "reaction", "free"] = "free"
    times: Count = 1
    damage: Notation | None = None  # in place of the weapon's dice and every modifier
    bonus: int = 0  # to its attack roll or check
    spaces: Count = 0
    save: Source | None = None
    dc: Count = 0  # 0 is the user's own
    status: Literal["weakened", "stunned", "prone"] | None = None
    until: Literal["start", "end"] | None = None  # of the perk's holder's next turn
    power: Tags = ()  # which powers it lets one use


class Trigger(Action):
    """An action that a moment sets off. One that costs a reaction is the player's choice."""

    on: Moment


class Uses(Model):
    times: Count | Ability = 1  # an ability gives its modifier, and at least 1
    per: Literal["turn", "short-rest", "long-rest", "session"]

    def __str__(self) -> str:
        per = self.per.replace("-", " ")
        if isinstance(self.times, str):
            return f"Uses per {per}: your {ABILITIES[self.times]} modifier, and at least 1."
        return f"Once per {per}." if self.times == 1 else f"{self.times} times per {per}."


class Perk(Item):
    modify: tuple[Modify, ...] = ()
    grant: tuple[Grant, ...] = ()
    dice: tuple[DiceChange, ...] = ()
    action: tuple[Action, ...] = ()
    trigger: tuple[Trigger, ...] = ()
    exempt: Annotated[tuple[Exemption, ...], OneOrMore] = ()
    uses: Uses | None = None

    @property
    def matters_in_a_fight(self) -> bool:
        return bool(self.modify or self.dice or self.action or self.trigger or self.exempt)

    def rules_text(self) -> str:
        return str(self.uses or "")

    @property
    def in_full(self) -> str:
        """For a line in the entry of the species or class that gives it."""
        return f"{self.name}: {self.about} {self.uses or ''}".strip()

    def plain(self) -> "Perk":
        """As a fighting sheet holds it, without a price, a level or prerequisites."""
        return Perk.model_construct(**{key: getattr(self, key) for key in Perk.model_fields})

    def strengthened(self, more: int) -> Self:
        """With larger bonuses and DCs. Penalties, and savings of load, stay as they are."""
        if not more:
            return self
        modify = tuple(
            each.model_copy(update={"by": each.by + more}) if each.by > 0 else each
            for each in self.modify
        )
        trigger = tuple(
            each.model_copy(update={"dc": each.dc + more}) if each.dc else each
            for each in self.trigger
        )
        return self.model_copy(update={"modify": modify, "trigger": trigger})
