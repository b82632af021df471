"""A status is one entry of data. Rolls gather what it changes by selector, and never name it."""

from collections.abc import Container, Sequence
from functools import cached_property
from typing import Annotated, Literal

from msgspec import Struct
from pydantic import Field

from omnitable.engine.content.models import (
    Bonus,
    Id,
    Item,
    Loose,
    Model,
    Name,
    OneOrMore,
    from_list,
)
from omnitable.engine.errors import Refused
from omnitable.engine.state.fight import AnyCreature, AnyFight
from omnitable.engine.state.modifiers import Modifier, Times, net

ADVANTAGE, DISADVANTAGE = 1, -1
USUAL_DIFFICULTY = 10
# What a status can forbid in every game, and the words for it.
DEEDS = {"move": "move", "attack": "attack", "power": "use a power", "reaction": "react"}

_LEANS = {"advantage": ADVANTAGE, "disadvantage": DISADVANTAGE}
_OF_DAMAGE_TAKEN = frozenset(["damage-taken", "shields", "armor"])
_NONE: dict[str, "Status"] = {}

Tags = Annotated[tuple[Id, ...], OneOrMore]


class Modify(Model):
    """One change that a status makes to a roll or a figure."""

    what: Annotated[Id, from_list("selectors")] = Field(title="Changes")
    by: Bonus | Literal["amount", "-amount"] = Field(
        0, description="What it adds: a number, or the status’s own amount."
    )
    times: Annotated[float, Field(ge=0, le=100)] = Field(1, description="0.5 halves it.")
    edge: Annotated[Literal["advantage", "disadvantage"], Loose] | None = None
    when: Tags = Field((), title="Only for", description="Left out, it always applies.")
    stack: Id | None = Field(None, description="Of changes that share this, the largest counts.")
    once: bool = Field(False, description="The status ends once this has been used.")

    def added(self, amount: int) -> int:
        by = self.by
        return amount if by == "amount" else -amount if by == "-amount" else by


class Status(Item):
    """An effect that people see. `about` says whatever its other keys cannot."""

    icon: Id = "alert"
    harmful: bool = Field(True, description="Left out, it follows from what it does.")
    amount: Annotated[int, Field(ge=0, le=1000)] = Field(
        0, description="Its number, N, where whoever gives it names none."
    )
    modify: Annotated[tuple[Modify, ...], Field(max_length=20)] = Field((), title="Modifiers")
    forbids: Annotated[tuple[Annotated[Id, from_list("deeds")], ...], OneOrMore] = ()
    rounds: Annotated[int, Field(ge=1, le=1000)] | None = Field(
        None, description="How long it lasts, where whoever gives it does not say."
    )
    ends: Annotated[Id, from_list("saves")] | None = Field(
        None, title="Save that ends it", description="Rolled as each of its bearer’s turns ends."
    )
    difficulty: Annotated[int, Field(ge=0, le=1000)] = Field(
        USUAL_DIFFICULTY, description="Of the save that ends it."
    )
    lingers: bool = Field(False, description="It outlasts the fight.")
    by_gm: bool = Field(True, title="Can be given by hand")
    from_health: bool = Field(False, description="It follows from its bearer’s health.")
    label: Name = Field("", description="On its badge, which may hold {amount} and {about}.")

    @cached_property
    def help(self) -> str:
        return " ".join(filter(None, [self.rules_text(), self.about]))

    @cached_property
    def changes(self) -> dict[str, list[Modify]]:
        """By selector."""
        found: dict[str, list[Modify]] = {}
        for each in self.modify:
            found.setdefault(each.what, []).append(each)
        return found

    @cached_property
    def ticks(self) -> bool:
        """Whether it takes steps as each of its bearer's turns starts."""
        return False

    @cached_property
    def changes_damage_taken(self) -> bool:
        return not _OF_DAMAGE_TAKEN.isdisjoint([*self.changes, *self.forbids])

    def idle_keys(self) -> Sequence[str]:
        return ["difficulty"] if self.difficulty != USUAL_DIFFICULTY and not self.ends else []

    def badge(self, amount: int, about: str) -> str:
        label = self.label or self.name + " {amount}" * bool(self.amount)
        return label.replace("{amount}", str(amount)).replace("{about}", about)


class Edge(Struct, frozen=True):
    status: Status
    lean: int  # ADVANTAGE or DISADVANTAGE


def bonuses(
    fight: AnyFight, who: AnyCreature, what: str, tags: Container[str] = ()
) -> list[Modifier]:
    """What its statuses add to a roll or a figure. `tags` say which one it is: "melee", "dex"."""
    found = []
    for status, each in _changes(fight, who, what, tags):
        if each.by:
            amount = each.added(who.effects[status.id].amount)
            found.append(Modifier(status.name, amount, each.stack))
    return found


def total(fight: AnyFight, who: AnyCreature, what: str, tags: Container[str] = ()) -> int:
    return net(bonuses(fight, who, what, tags)) if who.effects else 0


def factors(fight: AnyFight, who: AnyCreature, what: str, tags: Container[str] = ()) -> list[Times]:
    if not (found := _changes(fight, who, what, tags)):
        return []
    return [Times(status.name, each.times) for status, each in found if each.times != 1]


def edges(fight: AnyFight, who: AnyCreature, what: str, tags: Container[str] = ()) -> list[Edge]:
    if not (found := _changes(fight, who, what, tags)):
        return []
    return [Edge(status, _LEANS[each.edge]) for status, each in found if each.edge]


def used_up(fight: AnyFight, who: AnyCreature, what: str, tags: Container[str] = ()) -> list[str]:
    """The statuses that end once such a roll has been made."""
    return [status.id for status, each in _changes(fight, who, what, tags) if each.once]


def is_changed(fight: AnyFight, who: AnyCreature, what: str) -> bool:
    """Whether any of its statuses bears on that. Most creatures have none that does."""
    return not fight.scene.changing.get(what, _NONE).keys().isdisjoint(who.effects)


def forbidding(fight: AnyFight, who: AnyCreature, deed: str) -> Status | None:
    known = fight.scene.forbidding.get(deed, _NONE)
    for id in who.effects:
        if id in known:
            return known[id]
    return None


def require_allowed(fight: AnyFight, who: AnyCreature, deed: str) -> None:
    if who.effects and (status := forbidding(fight, who, deed)):
        words = DEEDS.get(deed, "do that")
        raise Refused(f"{who.name} is {status.name.lower()}, and cannot {words}.")


def _changes(
    fight: AnyFight, who: AnyCreature, what: str, tags: Container[str]
) -> list[tuple[Status, Modify]]:
    known, found = fight.scene.changing.get(what, _NONE), []
    for id in who.effects:
        if id in known:
            for each in known[id].changes[what]:
                if not each.when or any(map(tags.__contains__, each.when)):
                    found.append((known[id], each))
    return found
