"""Attacks and saves. Each game rolls its attacks in its own way, and so subclasses those."""

from abc import abstractmethod
from collections.abc import Sequence
from typing import Annotated, Literal, Protocol, Self

from msgspec import Struct
from pydantic import BeforeValidator, Field, model_validator

from omnitable.dice.odds import mean
from omnitable.engine.content.models import Id, Loose, Notation, from_list
from omnitable.engine.errors import Refused
from omnitable.engine.play import AnyPlay
from omnitable.engine.state.aside import is_object
from omnitable.engine.state.fight import AnyCreature, AnyFight
from omnitable.engine.state.modifiers import HALF, Sum, scaled
from omnitable.engine.text.names import listed
from omnitable.grid import Line
from omnitable.mechanics.effects.idle_keys import given
from omnitable.mechanics.effects.kinds.health import Damage, Harmful, in_words
from omnitable.mechanics.effects.step import (
    Card,
    Small,
    Steps,
    Subjects,
    every_step,
    run_if_any,
    worth,
)
from omnitable.mechanics.effects.use import Use

# `attack = true` is an attack on the game's usual defence.
Defence = Annotated[
    Id, from_list("defences"), BeforeValidator(lambda word: "ac" if word is True else word)
]
SaveName = Annotated[Id, from_list("saves")]


class Estimate(Struct, frozen=True):
    chance: float  # that its `hit` steps follow
    worth: float  # of its own damage, with misses counted in


class Strike(Harmful):
    """What a power's own attack and a shot with a weapon share."""

    is_deed = needs_user = True

    hit: Steps = Field((), title="On a hit")

    @abstractmethod
    def strike(self, play: AnyPlay, use: Use, targets: Subjects) -> None:
        """Roll to hit and deal the damage, and then call `follow_up`."""

    @abstractmethod
    def estimate(self, use: Use, target: AnyCreature) -> Estimate: ...

    @abstractmethod
    def roll_in_words(self, card: Card) -> str: ...

    def can_strike(self, use: Use, target: AnyCreature) -> bool:
        """Whether it still can, after whatever the earlier steps have done."""
        return bool(use.living([target]))

    def follow_up(self, play: AnyPlay, use: Use, hit: Subjects, dealt: int) -> None:
        self.feed(play, use, dealt)
        run_if_any(play, use, self.hit, hit)

    def run(self, play: AnyPlay, use: Use, subjects: Subjects) -> None:
        if targets := use.living(subjects):
            self.strike(play, use, targets)

    def words(self, card: Card) -> str:
        return self.roll_in_words(card) + f" (hit: {card.together(self.hit)})" * bool(self.hit)

    def sentences(self, card: Card) -> list[str]:
        return [self.roll_in_words(card), *[f"hit: {card.clauses(self.hit)}"] * bool(self.hit)]

    def worth(self, use: Use, subjects: Subjects) -> float:
        total = 0.0
        for target in subjects:
            odds = self.estimate(use, target)
            total += odds.worth + (odds.chance and odds.chance * worth(use, self.hit, [target]))
        return total


class Attack(Strike):
    key = "attack"

    attack: Defence = Field(description="The defence that it is rolled against.")
    dice: Notation | None = Field(None, description="Its damage.")
    melee: bool = False

    def roll_in_words(self, card: Card) -> str:
        defence = card.game.defences[self.attack]
        text = f"{'melee ' * self.melee}attack{f' against {defence}' * bool(defence)}"
        size = in_words(card, self.dice, card.game.attack_adds_ability)
        return text + f" for {self.harm_in_words(card, size)}" * bool(self.dice)

    def idle_keys(self, in_status: bool) -> Sequence[str]:
        return () if self.dice else given(self, *self.harm_keys)


class Shoot(Strike):
    """An attack with the weapon in hand, whose damage the power adds to and may change in type."""

    key = "shoot"

    shoot: Annotated[Literal["firearm", "any"], Loose] = Field(
        description="An attack with a weapon of this sort."
    )
    extra: Notation | None = Field(None, title="Extra damage")

    @abstractmethod
    def line_of_fire(self, use: Use, target: AnyCreature) -> Line:
        """Or a refusal, if the weapon cannot be used on that target."""

    def can_strike(self, use: Use, target: AnyCreature) -> bool:
        try:
            self.line_of_fire(use, target)
        except Refused:
            return False  # the gun is empty or too hot, say, or the target is out of range
        return super().can_strike(use, target)

    def roll_in_words(self, card: Card) -> str:
        text = f"attack with the {'weapon' if self.shoot == 'any' else 'firearm'} in hand"
        text += f", adding {self.extra}" if self.extra else ""
        harm = self.harm_in_words(card, "")
        return text if harm == "damage" else f"{text}, for {harm}"


class Planned(Protocol):
    def forecast(self) -> Sequence[Sum]: ...


class OneByOne(Strike):
    """For a game in which one target's attack is over before the next one's is rolled."""

    @abstractmethod
    def at(self, use: Use, target: AnyCreature) -> Planned:
        """The game's own attack, not yet rolled."""

    @abstractmethod
    def land(self, play: AnyPlay, use: Use, target: AnyCreature) -> object:
        """Roll it and deal its damage, and on a hit call `follow_up`."""

    def strike(self, play: AnyPlay, use: Use, targets: Subjects) -> None:
        for target in targets:
            if self.can_strike(use, target):
                self.land(play, use, target)

    def forecast(self, use: Use, target: AnyCreature) -> Sequence[Sum]:
        return self.at(use, target).forecast()


def is_against_damage(fight: AnyFight, tree: Steps) -> bool:
    """Whether these steps would deal any, at once or through a status."""
    steps = list(every_step(tree))
    given = (fight.scene.statuses[id] for step in steps if (id := getattr(step, "status", "")))
    steps += [step for status in given for step in getattr(status, "each_turn", ())]
    return any(isinstance(step, Damage | Strike) or getattr(step, "dice", None) for step in steps)


class Save(Harmful):
    """Everyone saves, and then any damage is rolled once."""

    key = "save"

    save: SaveName
    difficulty: Small | None = Field(None, description="Left out, it is the user’s own.")
    dice: Notation | None = Field(None, description="Damage for those who fail.")
    half: bool = Field(False, title="Half damage on a success")
    fail: Steps = Field((), title="On a failure")
    success: Steps = Field((), title="On a success")

    @model_validator(mode="after")
    def _damage_has_dice(self) -> Self:
        if not self.dice and (self.half or self.type or self.piercing or self.drain):
            raise ValueError('A save that deals damage needs "dice".')
        return self

    def run(self, play: AnyPlay, use: Use, subjects: Subjects) -> None:
        subjects, needed = use.living(subjects), use.difficulty(self.save, self.difficulty)
        savers = [who for who in subjects if not is_object(who)]  # an object always fails
        with use.game.saving(play, use, savers, self.save, needed) as passed:
            self.resolve(
                play,
                use,
                {who: passed.get(who, False) for who in subjects}
                if len(savers) < len(subjects)
                else passed,
            )

    def resolve(self, play: AnyPlay, use: Use, passed: dict[AnyCreature, bool]) -> None:
        hurt = [who for who in passed if self.half or not passed[who]]
        if self.dice and hurt:
            whole, dealt = self.rolled(play, use, self.dice), 0
            for who in hurt:
                parts = scaled(whole, [HALF]) if passed[who] else whole
                dealt += use.game.damage(play, use, who, parts, self.piercing)
            self.feed(play, use, dealt)
        run_if_any(play, use, self.fail, [who for who in passed if not passed[who]])
        run_if_any(play, use, self.success, [who for who in passed if passed[who]])
        if any(passed.values()) and (self.dice or is_against_damage(play.fight, self.fail)):
            for who in (who for who in passed if passed[who]):
                use.game.damage_avoided(play, who)

    def words(self, card: Card) -> str:
        failed = [self.harm_in_words(card, str(self.dice))] * bool(self.dice)
        failed += [step.words(card) for step in self.fail]
        passed = ["half damage"] * self.half + [step.words(card) for step in self.success]
        text = f"{card.game.saves[self.save]} save"
        text += "" if self.difficulty is None else f" against {self.difficulty}"
        text += f" or {listed(failed)}" * bool(failed)
        return text + f" (on a success, {', and '.join(passed)})" * bool(passed)

    def worth(self, use: Use, subjects: Subjects) -> float:
        needed, total = use.difficulty(self.save, self.difficulty).total, 0.0
        for who in subjects:
            passes = use.game.chance_to_save(use, who, self.save, needed)
            total += (1 - passes) * worth(use, self.fail, [who])
            total += passes * worth(use, self.success, [who])
            if self.dice:
                harm = use.game.worth_of_damage(use, who, mean(self.dice), self.type_in(use))
                total += harm * (1 - passes / 2 if self.half else 1 - passes)
        return total

    def forecast(self, use: Use, target: AnyCreature) -> Sequence[Sum]:
        return [use.difficulty(self.save, self.difficulty)]

    def benefit(self) -> float:
        return -mean(self.dice) / 2 if self.dice else 0
