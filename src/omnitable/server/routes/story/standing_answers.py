"""The routes of standing answers, and of whom the table is waiting for."""

from typing import Annotated

from fastapi import APIRouter
from pydantic import BaseModel, Field

from omnitable.engine.commands.lines import GM
from omnitable.engine.errors import Refused
from omnitable.engine.state.aside import people
from omnitable.engine.state.fight import AnyFight
from omnitable.engine.text.log_entries import Shown
from omnitable.engine.text.names import hint
from omnitable.server.http.access import NO_WATCHERS, TheScene
from omnitable.server.live.changes import TheViewer
from omnitable.server.live.subscriptions import Viewer, feed
from omnitable.table.errors import Unknown
from omnitable.table.play.standing_answers import Answer, Standing, StandingAnswers
from omnitable.table.secrecy.player_view import Forbidden
from omnitable.table.story.awaited import awaited, awaited_of
from omnitable.table.view_models.campaign import Awaited
from omnitable.table.views.standing_answers import StandingView, kinds_for, standing_views

MOST_KINDS = 200

router = APIRouter(prefix="/campaigns/{id}")


class AnswersChange(BaseModel, extra="forbid"):
    """Whatever is left out stays as it is. A reaction set to null follows `other` again."""

    reactions: Annotated[dict[str, Answer | None], Field(max_length=MOST_KINDS)] = {}
    other: Answer | None = None
    roll_for_me: bool | None = None

    def applied_to(self, standing: Standing, kinds: list[str]) -> Standing:
        if unknown := self.reactions.keys() - set(kinds):
            kind = min(unknown)[:80]
            raise Refused(f'"{kind}" is not one of its reactions.{hint(kind, kinds)}')
        reactions = {
            kind: each for kind, each in (standing.reactions | self.reactions).items() if each
        }
        changes = self.model_dump(exclude_unset=True) | {"reactions": reactions}
        return standing.model_copy(update=changes)


class AnswersView(Shown):
    creatures: list[StandingView]


class AwaitedView(Shown):
    awaited: list[Awaited]


@feed("awaited")
def awaited_view(viewer: Viewer) -> AwaitedView:
    host, _, campaign, seat = viewer
    found = awaited_of(host.store, campaign, seat) if seat else awaited(host.store, campaign)
    return AwaitedView(awaited=found)


@router.get("/awaited")
async def list_awaited(viewer: TheViewer) -> AwaitedView:
    """Whom the table is waiting for. A seat is told only of itself."""
    return awaited_view(viewer)


@router.get("/answers")
async def list_answers(viewer: TheViewer, scene: TheScene) -> AnswersView:
    """The standing answers of this key's creatures."""
    return _answers_view(viewer, scene)


@router.patch("/answers/{who}", dependencies=NO_WATCHERS)
async def change_answers(
    who: str, change: AnswersChange, viewer: TheViewer, scene: TheScene
) -> AnswersView:
    """If that settles the question which is waiting, its command goes on."""
    host, screens, campaign, seat = viewer
    if seat and who not in seat.combatants:
        raise Forbidden("That creature is not yours to answer for.")
    answers = StandingAnswers(host.store, campaign)
    with host.store.transaction():
        if who == GM:
            answers.set_for_the_gm(change.applied_to(answers.of_the_gm(), []))
        elif creature := people(scene).get(who):
            own = answers.own(creature, scene)
            kinds = [each.id for each in kinds_for(creature, scene, own)]
            answers.set(creature, scene, change.applied_to(own, kinds))
        else:
            raise Unknown("There is no such creature in this scene.")
        if campaign.pause and who in (GM, campaign.pause.question.who):
            campaign.follow_standing_answers()
    screens.changed(campaign)
    if campaign.on_table(scene):
        scene = campaign.scene_for(seat)
    return _answers_view(viewer, scene)


def _answers_view(viewer: Viewer, scene: AnyFight) -> AnswersView:
    answers = StandingAnswers(viewer.host.store, viewer.campaign)
    seat = viewer.seat and viewer.seat.at(scene)
    return AnswersView(creatures=list(standing_views(answers, scene, seat)))
