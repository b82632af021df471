"""Steps that change whom the steps within them act on."""

from collections.abc import Mapping, Sequence
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from omnitable.engine.combat.secrecy import is_secret
from omnitable.engine.content.models import Id, Loose, names_one_of
from omnitable.engine.map.space import steps_between
from omnitable.engine.play import AnyPlay
from omnitable.engine.state.statuses import Status
from omnitable.mechanics.effects.step import (
    Card,
    Radius,
    Small,
    Step,
    Steps,
    Subjects,
    every_step,
    run,
    run_if_any,
    worth,
)
from omnitable.mechanics.effects.use import Use, known, within

Side = Annotated[Literal["enemies", "allies", "creatures"], Loose]
ONE_OF = {"enemies": "enemy", "allies": "ally", "creatures": "creature"}
STATES = ("synthetic", "organic", "shielded", "bloodied")


def whom_in_words(side: str, most: int | None, other: str = "") -> str:
    if most and most > 1:
        return f"the nearest {most} {other}{side}"
    return f"{'the nearest' if most else 'each'} {other}{ONE_OF[side]}"


class Around(Step):
    """The subjects become the others near them."""

    key = "around"

    around: Radius = Field(title="Others nearby", description="Within this many squares.")
    affects: Side = "enemies"
    most: Small | None = Field(None, title="Most targets")
    do: Steps = Field(title="To each")

    def reached(self, use: Use, centres: Subjects) -> Subjects:
        fight = use.fight
        others = [each for each in use.on_side(self.affects) if centres and each not in centres]
        found: Subjects
        if fight.board:
            found = [c for c in others if any(within(fight, at, c, self.around) for at in centres)]
        else:
            found = use.said_to_be_near(others, self.affects == "allies" or bool(self.most))
        if self.most:
            awake = [c for c in found if fight.rules.conscious(c) and not is_secret(fight, c)]
            nearest = sorted(awake, key=lambda each: steps_between(fight, centres[0], each))[
                : self.most
            ]
            return [each for each in found if each in nearest]
        return found

    def run(self, play: AnyPlay, use: Use, subjects: Subjects) -> None:
        run_if_any(play, use, self.do, self.reached(use, subjects))

    def hurts(self, statuses: Mapping[str, Status], on_user: bool) -> bool:
        return super().hurts(statuses, on_user=False)

    def words(self, card: Card) -> str:
        whom = whom_in_words(self.affects, self.most, "other ")
        return f"{whom} within {card.game.length(self.around)}: {card.together(self.do)}"

    def worth(self, use: Use, subjects: Subjects) -> float:
        return worth(use, self.do, known(self.reached(use, subjects))) if subjects else 0


class User(Step):
    """The subject becomes the user."""

    key = "you"

    you: Steps = Field(title="To the user", description="Steps that happen to the user.")

    def run(self, play: AnyPlay, use: Use, subjects: Subjects) -> None:
        run(play, use, self.you, [use.user])

    def hurts(self, statuses: Mapping[str, Status], on_user: bool) -> bool:
        return super().hurts(statuses, on_user=True)

    def words(self, card: Card) -> str:
        text = card.together(self.you)
        if text[:1].isdigit():
            return f"you take {text}"
        return f"you {text}" if text.startswith(("gain", "re")) else f"you are {text}"

    def worth(self, use: Use, subjects: Subjects) -> float:
        return worth(use, self.you, [use.user])


class Only(Step):
    """The subjects are those of whom it is true."""

    key = "only"

    only: Annotated[Id, names_one_of("statuses", also="states")] = Field(
        title="Only if", description="What the target must be, or a status that it must have."
    )
    do: Steps = Field(title="Then")

    def _among(self, use: Use, subjects: Subjects) -> Subjects:
        return [each for each in subjects if use.game.is_so(use.fight, each, self.only)]

    def run(self, play: AnyPlay, use: Use, subjects: Subjects) -> None:
        run_if_any(play, use, self.do, self._among(use, subjects))

    def words(self, card: Card) -> str:
        return f"if {self.only.replace('-', ' ')}, {card.together(self.do)}"

    def worth(self, use: Use, subjects: Subjects) -> float:
        return worth(use, self.do, self._among(use, subjects))

    def statuses_named(self) -> Sequence[str]:
        return () if self.only in STATES else [self.only]


class Each(Step):
    """One subject at a time, so that each has dice of its own."""

    key = "each"

    each: Steps = Field(
        title="One at a time", description="Steps that are rolled afresh for each target."
    )

    @model_validator(mode="after")
    def _not_within_itself(self) -> Self:
        if any(isinstance(step, Each) for step in every_step(self.each)):
            raise ValueError('One "each" cannot be within another.')
        return self

    def run(self, play: AnyPlay, use: Use, subjects: Subjects) -> None:
        for who in subjects:
            run(play, use, self.each, [who])

    def words(self, card: Card) -> str:
        return f"for each, {card.together(self.each)}"

    def worth(self, use: Use, subjects: Subjects) -> float:
        return worth(use, self.each, subjects)
