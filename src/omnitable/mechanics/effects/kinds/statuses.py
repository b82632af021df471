"""Giving statuses and ending them, and making spent things ready again."""

from collections.abc import Mapping, Sequence
from typing import Annotated, Literal

from msgspec.structs import replace
from pydantic import Field

from omnitable.engine.combat.durations import as_given
from omnitable.engine.content.models import LARGEST, Id, Loose, OneOrMore, names_one_of
from omnitable.engine.errors import Unusable
from omnitable.engine.play import AnyPlay
from omnitable.engine.state.fight import AnyCreature, Ending, Until
from omnitable.engine.state.statuses import Status
from omnitable.engine.text.names import counted, listed
from omnitable.mechanics.effects.idle_keys import given
from omnitable.mechanics.effects.kinds.rolls import SaveName
from omnitable.mechanics.effects.step import Card, OnEach, Small
from omnitable.mechanics.effects.use import Use

StatusId = Annotated[Id, names_one_of("statuses")]
Moment = Literal["your-turn-ends", "your-turn-starts", "its-turn-ends"]


class Afflict(OnEach):
    """A status, good or bad. It lasts some rounds, or until a save, or as the status says."""

    key = "status"

    status: StatusId
    amount: Small = Field(0, description="Left out, it is the status’s own.")
    rounds: Small | None = Field(None, description="How many more turns it lasts. 0 is this one.")
    until: Annotated[Moment, Loose] = Field(
        "your-turn-ends", description="Whose turns those are, and when in the last it ends."
    )
    ends: SaveName | None = Field(None, title="Save that ends it")

    def affect(self, play: AnyPlay, use: Use, who: AnyCreature) -> None:
        status = play.fight.scene.statuses[self.status]
        effect = as_given(play.fight, who, status, by=use.source)
        if self.amount:
            effect = replace(effect, amount=self.amount)
        if self.rounds is not None:
            keeper = who if self.until == "its-turn-ends" else use.user
            edge: Literal["start", "end"] = "start" if self.until == "your-turn-starts" else "end"
            effect = replace(effect, until=Until(keeper.id, edge, self.rounds))
        if self.ends:
            effect = replace(effect, ending=Ending(self.ends, use.difficulty(self.ends).total))
        use.game.afflict(play, use, who, status, effect)

    def hurts(self, statuses: Mapping[str, Status], on_user: bool) -> bool:
        return not on_user and statuses[self.status].harmful

    def words(self, card: Card) -> str:
        text = self.status.replace("-", " ") + (f" {self.amount}" if self.amount else "")
        text += "" if self.rounds is None else f" {self._lasting(card, self.rounds)}"
        return text + (f" ({card.game.saves[self.ends]} save ends)" if self.ends else "")

    def _lasting(self, card: Card, rounds: int) -> str:
        if rounds == 1:
            return f"until {self.until.replace('-turn-', ' next turn ')}"
        return card.lasting(rounds)

    def worth_on(self, use: Use, who: AnyCreature) -> float:
        if self.status in who.effects or use.for_damage:
            return 0
        status = use.fight.scene.statuses[self.status]
        amount = self.amount or status.amount
        return use.side(who) * use.game.worth_of_status(use, who, status, amount, self.rounds)

    def statuses_named(self) -> Sequence[str]:
        return [self.status]

    def idle_keys(self, in_status: bool) -> Sequence[str]:
        return given(self, "until") if self.rounds is None else ()

    def require_fit(self, statuses: Mapping[str, Status]) -> None:
        if self.amount and not statuses[self.status].amount:
            raise Unusable(f'"{self.status}" takes no amount.')


class Cleanse(OnEach):
    key = "cleanse"

    cleanse: Annotated[tuple[StatusId, ...], OneOrMore, Field(min_length=1)] = Field(
        description="The statuses that it ends."
    )

    def affect(self, play: AnyPlay, use: Use, who: AnyCreature) -> None:
        for id in self.cleanse:
            use.game.relieve(play, who, play.fight.scene.statuses[id])

    def words(self, card: Card) -> str:
        return f"no longer {listed((id.replace('-', ' ') for id in self.cleanse), 'or')}"

    def worth_on(self, use: Use, who: AnyCreature) -> float:
        held = (use.fight.scene.statuses[id] for id in self.cleanse if id in who.effects)
        return -use.side(who) * sum([use.game.worth_of_status(use, who, s, 2, None) for s in held])

    def statuses_named(self) -> Sequence[str]:
        return self.cleanse


class Gain(OnEach):
    key = "gain"

    gain: Annotated[Literal["recharge", "ammunition"], Loose] = Field(title="Recharge or reload")
    amount: Small = Field(1, description="0 is all of them.")

    def affect(self, play: AnyPlay, use: Use, who: AnyCreature) -> None:
        if self.gain == "recharge":
            use.game.recharge(play, use, who, self.amount or LARGEST)
        else:
            use.game.reload(play, who, self.amount or LARGEST)

    def words(self, card: Card) -> str:
        if not self.amount:
            return "recharge every other power" if self.gain == "recharge" else "reload in full"
        if self.gain == "recharge":
            return f"recharge {counted(self.amount, 'other power')}"
        return f"reload {counted(self.amount, 'shot')}"
