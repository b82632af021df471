"""Steps that wait: a trigger for something to happen, and a zone for turns to start in it."""

from collections.abc import Mapping, Sequence
from typing import Annotated, Literal, NamedTuple

from msgspec.structs import replace
from pydantic import Field

from omnitable.engine.commands.verbs import Plan
from omnitable.engine.content.models import Loose
from omnitable.engine.map.space import standing_on
from omnitable.engine.play import AnyPlay
from omnitable.engine.state.fight import AnyCreature, Effect, Lasting
from omnitable.engine.state.statuses import Status
from omnitable.engine.text.names import counted
from omnitable.grid import Square
from omnitable.mechanics.effects.kinds.subjects import ONE_OF, Side
from omnitable.mechanics.effects.step import (
    Card,
    OnEach,
    Radius,
    Small,
    Step,
    Steps,
    Subjects,
    run,
    run_if_any,
    worth,
)
from omnitable.mechanics.effects.use import Use, known

TRIGGERED = "triggered"  # an attack with this tag sets off no other trigger
_MOMENTS = {
    "hit": "an attacker whose hit does not drop the bearer takes",
    "hit-in-melee": "an attacker whose melee hit does not drop the bearer takes",
    "bloodied": "on becoming bloodied,",
    "drops": "when it drops,",
}


class Waiting(NamedTuple):
    """A step that has been left on a creature."""

    holder: AnyCreature
    key: str
    effect: Effect
    lasting: Lasting
    use: Use


class Trigger(OnEach):
    """Steps that wait on each subject for something to happen."""

    key = "when"
    needs_user = True

    when: Annotated[Literal["hit", "hit-in-melee", "bloodied", "drops"], Loose] = Field(
        title="Later, when"
    )
    rounds: Small = Field(description="How long it waits.")
    times: Small | None = Field(None, description="How often it can go off.")
    do: Steps = Field(title="Then")

    def affect(self, play: AnyPlay, use: Use, who: AnyCreature) -> None:
        use.leave(self, who, self.rounds, times=self.times or 0)

    def go_off(self, play: AnyPlay, waiting: Waiting, by: AnyCreature | None) -> None:
        """A hit's trigger acts on the attacker, and any other on its holder."""
        holder, key, effect, lasting, use = waiting
        if not holder.effects.pop(key, None):  # it is away as it runs, and cannot set itself off
            return
        use = replace(use, near=[by] if by else [], tags=use.tags | {TRIGGERED})
        run(play, use, self.do, [by] if by and self.when.startswith("hit") else [holder])
        if lasting.times != 1 and self.when != "drops" and use.living([holder]):
            left = replace(lasting, times=max(0, lasting.times - 1))
            holder.effects.setdefault(key, replace(effect, lasting=left))

    def hurts(self, statuses: Mapping[str, Status], on_user: bool) -> bool:
        """It only waits."""
        return False

    def words(self, card: Card) -> str:
        limit = f" ({counted(self.times, 'time')})" if self.times else ""
        return f"{card.lasting(self.rounds)}{limit}, {_MOMENTS[self.when]} {card.together(self.do)}"

    def worth(self, use: Use, subjects: Subjects) -> float:
        return 0 if use.key_of(self) in use.user.effects else 1.5

    def idle_keys(self, in_status: bool) -> Sequence[str]:
        return ["times"] * (self.when == "drops" and (self.times or 0) > 1)


class Zone(Step):
    """Steps for those within it as it is made, and for any who start a turn there."""

    key = "zone"
    needs_user = True

    zone: Radius = Field(description="Its radius, in squares.")
    rounds: Small
    follows: bool = Field(False, description="It moves with the user.")
    affects: Side = "enemies"
    do: Steps = Field(title="To each")

    def squares(self, use: Use, centre: Square | None) -> Sequence[Square]:
        centre = use.user.at if self.follows else centre or use.user.at
        size = use.user.sheet.size if self.follows else 1
        return use.fight.board.burst(centre, self.zone, size) if use.fight.board and centre else ()

    def reached(self, use: Use, subjects: Subjects) -> Subjects:
        """As it is made."""
        if use.fight.board:
            return use.on_side(self.affects, standing_on(use.fight, self.squares(use, use.centre)))
        side = use.on_side(self.affects)
        near = use.said_to_be_near(side, anyone=self.affects == "allies")
        return [each for each in side if each in near or each in subjects]

    def check(self, use: Use, subjects: Subjects, plan: Plan) -> None:
        plan.area = self.squares(use, use.centre) or plan.area

    def run(self, play: AnyPlay, use: Use, subjects: Subjects) -> None:
        """On a map it keeps its centre, and with none, those who were said to be within it."""
        inside, centre = self.reached(use, subjects), use.centre or use.user.at
        members = () if centre else tuple(each.id for each in inside)
        use.leave(self, use.user, self.rounds, centre=centre, members=members)
        run_if_any(play, use, self.do, inside)

    def hurts(self, statuses: Mapping[str, Status], on_user: bool) -> bool:
        return super().hurts(statuses, on_user=False)

    def words(self, card: Card) -> str:
        text = f"a zone of radius {card.game.length(self.zone)}"
        text += f" {'moves with you' if self.follows else 'stays'} {card.lasting(self.rounds)}."
        text += f" Each {ONE_OF[self.affects]} in it, at once and as its turn starts:"
        return f"{text} {card.clauses(self.do)}"

    def worth(self, use: Use, subjects: Subjects) -> float:
        if use.key_of(self) in use.user.effects:
            return 0
        turns = 1.5 if self.affects == "enemies" else 0.7
        return turns * worth(use, self.do, known(self.reached(use, subjects)))
