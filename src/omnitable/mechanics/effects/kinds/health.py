"""Damage, healing and barriers. Their dice are rolled once for all of the subjects."""

from collections.abc import Mapping, Sequence
from typing import Annotated, ClassVar, Literal

from msgspec.structs import replace
from pydantic import Field, PlainValidator

from omnitable import dice
from omnitable.dice import Dice
from omnitable.dice.odds import mean
from omnitable.engine.content.models import AsText, Id, Loose, from_list
from omnitable.engine.play import AnyPlay
from omnitable.engine.state.modifiers import Part, Sum, add_up
from omnitable.engine.state.statuses import Status
from omnitable.engine.text.names import counted
from omnitable.mechanics.damage_types import by_type
from omnitable.mechanics.effects.idle_keys import given
from omnitable.mechanics.effects.step import Card, Step, Subjects
from omnitable.mechanics.effects.use import Use

AMOUNT = "amount"
_USUAL_AMOUNT = 5  # for a guess


def _read_size(value: object) -> Dice | str:
    return AMOUNT if value == AMOUNT else dice.parse(str(value))


# Dice, a number, or "amount" for the number of the status that takes the step.
Size = Annotated[Dice | str, PlainValidator(_read_size), AsText]
DamageType = Annotated[Id, from_list("damage_types")]
ADDS_ABILITY = Field(False, title="Adds the ability", description="That of the power’s user.")


def rolled(play: AnyPlay, use: Use, label: str, size: Size, ability: bool = False) -> Sum:
    if isinstance(size, str):
        effect = use.user.effects.get(use.means.id)
        return Sum(use.means.name, effect.amount if effect else 0)
    amount = use.game.roll(play, use, label, size, harmful=label == "Damage")
    if ability:
        amount = add_up(label, use.game.ability(use), amount.roll)
    return amount if amount.total >= 0 else replace(amount, total=0)


def expected(use: Use | None, size: Size, ability: bool = False) -> float:
    bonus = sum([each.amount for each in use.game.ability(use)]) if use and ability else 0
    return _USUAL_AMOUNT if isinstance(size, str) else mean(size) + bonus


def in_words(card: Card, size: object, ability: bool = False) -> str:
    return ("N" if size == AMOUNT else str(size)) + f" + {card.ability}" * ability


def _idle(step: Step, size: Size, in_status: bool) -> list[str]:
    """Only a status has an amount, and only a power has an ability."""
    if in_status:
        return given(step, "ability")
    return [step.key, *given(step, "ability")] if size == AMOUNT else []


class Harmful(Step):
    """What the steps that deal damage share."""

    harm_keys: ClassVar[Sequence[str]] = ("type", "piercing", "drain")  # idle if it deals none

    type: DamageType | None = Field(None, title="Damage type")
    piercing: bool = Field(False, description="It ignores shields.")
    drain: Annotated[Literal["hit-points", "barrier"], Loose] | None = Field(
        None, description="The user gains half of the damage as this."
    )

    def hurts(self, statuses: Mapping[str, Status], on_user: bool) -> bool:
        return not on_user or super().hurts(statuses, on_user)

    def type_in(self, use: Use) -> str:
        return self.type or use.game.usual_type(use)

    def rolled(self, play: AnyPlay, use: Use, size: Size, ability: bool = False) -> list[Part]:
        """Dice may be labelled with types of their own."""
        usual, types = self.type_in(use), use.fight.rules.damage_types
        if isinstance(size, str):
            return [Part(rolled(play, use, "Damage", size), usual)]
        typed = by_type(size, usual, types)
        return [
            Part(rolled(play, use, "Damage", dice, ability and not place), type)
            for place, (dice, type) in enumerate(typed)
        ]

    def feed(self, play: AnyPlay, use: Use, dealt: int) -> None:
        if self.drain and dealt > 1 and play.fight.rules.conscious(use.user):
            half = Sum("Half of the damage", dealt // 2)
            if self.drain == "barrier":
                use.game.raise_barrier(play, use, use.user, half)
            else:
                use.game.heal(play, use, use.user, half, play.fight.rules.bars[-1].key)

    def harm_in_words(self, card: Card, size: str) -> str:
        game = card.game
        text = " ".join(
            filter(None, [size, "" if self.type == "physical" else self.type, "damage"])
        )
        text += f" that ignores {game.pierced}" * self.piercing
        if self.drain == "barrier":
            return f"{text}, half of which you gain as {game.barrier}"
        health = [*game.bars.values()][-1]
        return text + f", half of which you regain as {health}" * bool(self.drain)


class Damage(Harmful):
    key = "damage"

    damage: Size
    ability: bool = ADDS_ABILITY

    def run(self, play: AnyPlay, use: Use, subjects: Subjects) -> None:
        if subjects := use.living(subjects):
            parts = self.rolled(play, use, self.damage, self.ability)
            dealt = [use.game.damage(play, use, who, parts, self.piercing) for who in subjects]
            self.feed(play, use, sum(dealt))

    def words(self, card: Card) -> str:
        return self.harm_in_words(card, in_words(card, self.damage, self.ability))

    def worth(self, use: Use, subjects: Subjects) -> float:
        amount, type = expected(use, self.damage, self.ability), self.type_in(use)
        return sum([use.game.worth_of_damage(use, who, amount, type) for who in subjects])

    def benefit(self) -> float:
        return -expected(None, self.damage)

    def idle_keys(self, in_status: bool) -> Sequence[str]:
        return _idle(self, self.damage, in_status)


class Heal(Step):
    key = "heal"

    heal: Size
    bar: Annotated[Id, from_list("bars")] | None = Field(None, description="Left out, health.")
    ability: bool = ADDS_ABILITY

    def bar_key(self, use: Use) -> str:
        return self.bar.replace("-", "_") if self.bar else use.fight.rules.bars[-1].key

    def run(self, play: AnyPlay, use: Use, subjects: Subjects) -> None:
        if subjects := use.living(subjects):
            amount = rolled(play, use, "Healing", self.heal, self.ability)
            for who in subjects:
                use.game.heal(play, use, who, amount, self.bar_key(use))

    def words(self, card: Card) -> str:
        bars, size = card.game.bars, in_words(card, self.heal, self.ability)
        bar = bars[self.bar or [*bars][-1]]
        return f"regain {counted(1, bar[:-1]) if size == '1' and ' ' in bar else f'{size} {bar}'}"

    def worth(self, use: Use, subjects: Subjects) -> float:
        amount, bar = expected(use, self.heal, self.ability), self.bar_key(use)
        return sum([use.side(c) * use.game.worth_of_healing(use, c, amount, bar) for c in subjects])

    def benefit(self) -> float:
        return expected(None, self.heal)

    def idle_keys(self, in_status: bool) -> Sequence[str]:
        return _idle(self, self.heal, in_status)


class Barrier(Step):
    key = "barrier"

    barrier: Size
    ability: bool = ADDS_ABILITY

    def run(self, play: AnyPlay, use: Use, subjects: Subjects) -> None:
        if subjects := use.living(subjects):
            amount = rolled(play, use, "Barrier", self.barrier, self.ability)
            for who in subjects:
                use.game.raise_barrier(play, use, who, amount)

    def words(self, card: Card) -> str:
        return f"gain {in_words(card, self.barrier, self.ability)} {card.game.barrier}"

    def worth(self, use: Use, subjects: Subjects) -> float:
        amount, bar = expected(use, self.barrier, self.ability), use.game.barrier_bar(use.fight)
        return sum([use.side(c) * 0.6 * max(0, amount - c.values[bar]) for c in subjects])

    def benefit(self) -> float:
        return 0.6 * expected(None, self.barrier)

    def idle_keys(self, in_status: bool) -> Sequence[str]:
        return _idle(self, self.barrier, in_status)
