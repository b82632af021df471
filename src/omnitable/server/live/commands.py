"""A line on its way from a screen: played once, and only on the state that it was meant for."""

from typing import Annotated

from pydantic import BaseModel, Field

from omnitable.engine.commands.lines import LONGEST_LINE, Line, parse_line
from omnitable.engine.errors import Refused
from omnitable.server.http.access import TryKey
from omnitable.server.live.changes import request_name
from omnitable.server.live.subscriptions import Viewer
from omnitable.server.live.threads import with_heavy_work
from omnitable.table.party.rewards import Rewards
from omnitable.table.scenes.verbs import campaign_verb_of, go
from omnitable.table.secrecy.player_view import Forbidden
from omnitable.table.view_models.campaign import CampaignView


class Seen(BaseModel):
    """What the sender's view showed of the creature that the line commands.

    It leaves out everyone else, so that two of a team can act at once.
    """

    who: str
    fight: str
    scene: str | None = None  # its id, since two scenes may have one name
    round: int
    at: str | None
    values: dict[str, int]
    question: str | None  # the text of the one that was open
    entry: int | None  # while one was, the number of the log's last entry

    def holds_in(self, view: CampaignView) -> bool:
        return Seen.of(view, self.who) == self.model_copy(
            update={"scene": self.scene or view.scene}
        )

    @classmethod
    def of(cls, view: CampaignView, who: str) -> "Seen | None":
        creature, question = view.combatants.get(who), view.question
        if creature is None:
            return None
        return cls(
            who=who,
            fight=view.fight.name,
            scene=view.scene,
            round=view.round,
            at=creature.at,
            values=creature.values,
            question=question.text if question else None,
            entry=view.log[-1].number if question and view.log else None,
        )


class Sent(BaseModel):
    text: Annotated[str, Field(max_length=LONGEST_LINE)]
    id: Annotated[str, Field(max_length=200)] | int | None = None
    seen: Seen | None = None


async def play_sent(sent: Sent, viewer: Viewer, try_key: TryKey, scene: str | None) -> None:
    if viewer.seat and viewer.seat.watcher:
        raise Forbidden("This seat only watches.")
    if sent.seen:
        await viewer.screens.views.soon(viewer.campaign, viewer.seat, scene, wanted=())
    await with_heavy_work(
        viewer.campaign.record.id, lambda: _play(sent, viewer._replace(seat=try_key()), scene)
    )


def _play(sent: Sent, viewer: Viewer, scene: str | None) -> None:
    host, screens, campaign, seat = viewer
    request = request_name(seat, sent.id)
    if request and host.store.answered(campaign.record.id, request):
        return
    if sent.seen and not sent.seen.holds_in(screens.views.now(campaign, seat, scene, wanted=())):
        raise Refused("The fight moved on before that arrived, so it was not played. Look again.")
    if seat is None and _sends_the_party_on(sent.text):
        with host.store.transaction():
            Rewards(host.store, campaign).take_up_picks()
            campaign.play(sent.text, request, scene=scene)
    else:
        campaign.play(sent.text, request, seat, scene=scene)
    screens.changed(campaign)


def _sends_the_party_on(text: str) -> bool:
    line = parse_line(text)
    return isinstance(line, Line) and campaign_verb_of(line) is go
