"""The routes of campaigns."""

from functools import partial
from typing import Annotated, Literal

from fastapi import APIRouter, Body, Query
from fastapi.responses import PlainTextResponse
from pydantic import BaseModel, Field, StringConstraints

from omnitable.engine.commands.lines import LONGEST_LINE
from omnitable.engine.content.models import Model, Name
from omnitable.engine.errors import Refused
from omnitable.engine.state.fight import MOST_CREATURES
from omnitable.engine.text.names import loosely
from omnitable.files.documents import Document, at_place, validated
from omnitable.files.encounters.missions import set_up
from omnitable.rulesets import ruleset
from omnitable.server.http.access import (
    GM_ONLY,
    Caller,
    NamedScene,
    TheCampaign,
    TheHost,
    TheRoster,
    TheScene,
    TryKey,
)
from omnitable.server.live.commands import Sent, play_sent
from omnitable.server.live.long_logs import written_log
from omnitable.server.live.socket import TheSubscriptions
from omnitable.server.live.subscriptions import Viewer
from omnitable.server.live.threads import PREPARING, give_way, in_thread, with_heavy_work
from omnitable.server.live.views import Wanted
from omnitable.table.characters.in_campaign import with_characters
from omnitable.table.characters.next_fight import nobody_left
from omnitable.table.party.rewards import Rewards
from omnitable.table.scenes.whereabouts import ELSEWHERE
from omnitable.table.story.awaited import awaited
from omnitable.table.view_models.actions import Completion, Preview
from omnitable.table.view_models.campaign import CampaignSummary, CampaignView
from omnitable.table.views.campaign import summary
from omnitable.table.views.checks import CheckView, checks_of
from omnitable.table.views.completions import completions
from omnitable.table.views.previews import preview
from omnitable.table.views.scene_lines import scene_preview

router = APIRouter(prefix="/campaigns")

EncounterBody = Annotated[Document, Body(description="An encounter file’s tables.")]
Party = Annotated[tuple[str, ...], Query(max_length=MOST_CREATURES)]
Title = Annotated[Name, StringConstraints(min_length=1)]


class Typed(BaseModel):
    text: Annotated[str, Field(max_length=LONGEST_LINE)]


class CampaignChange(BaseModel, extra="forbid"):
    name: Title | None = None
    by_hand: bool | None = None
    deleted: bool | None = None
    bots: Annotated[list[Name], Field(max_length=2 * MOST_CREATURES)] | None = None
    bots_paused: bool | None = None
    bot_pace: Annotated[float, Field(ge=0, le=10)] | None = None
    sound_paused: bool | None = None


class WithoutScenes(Model):
    rules: Name
    name: Title = "Campaign"


class Started(BaseModel):
    id: str


class Played(BaseModel):
    version: int  # of the first view that shows it


@router.get("", dependencies=GM_ONLY)
async def list_campaigns(host: TheHost) -> list[CampaignSummary]:
    """Every campaign, deleted ones too, the latest played first."""
    listed = []
    for record, campaign in host.campaigns():  # the first time, this opens each
        waiting = awaited(host.store, campaign) if campaign else []
        listed.append(summary(record, campaign).model_copy(update={"awaited": waiting}))
        await give_way()
    return listed


@router.post("", dependencies=GM_ONLY)
async def start_campaign(
    encounter: EncounterBody,
    host: TheHost,
    roster: TheRoster,
    party: Party = (),
    fill: bool = False,
) -> Started:
    """Make a campaign around an encounter or a mission or, from `{rules, name}`, with no scene.

    Characters of the roster replace its own party or, with `fill`, only as many of it.
    """
    if set(map(loosely, encounter)) <= {"rules", "name"}:
        asked = validated(WithoutScenes, encounter)
        with at_place("rules"):
            rules = ruleset(asked.rules)
        with host.store.transaction():
            campaign = host.start_empty(rules, asked.name)
            for id in dict.fromkeys(party):
                Rewards(host.store, campaign).bring_in(roster.get(id))
        return Started(id=campaign.record.id)
    setup = await in_thread(PREPARING, set_up, encounter)
    if party:
        setup = with_characters(setup, [roster.get(id) for id in dict.fromkeys(party)], fill)
    campaign = await with_heavy_work(PREPARING, partial(host.start, setup))
    return Started(id=campaign.record.id)


@router.get("/{id}")
async def view_campaign(
    campaign: TheCampaign, try_key: TryKey, screens: TheSubscriptions, scene: NamedScene
) -> CampaignView:
    """What this key may see."""
    return await view_for(try_key, campaign, screens, scene)


async def view_for(
    try_key: TryKey,
    campaign: TheCampaign,
    screens: TheSubscriptions,
    scene: str | None = None,
    wanted: Wanted = None,
) -> CampaignView:
    """It is built again if the seat has changed meanwhile."""
    while True:
        seat = try_key()
        view = await screens.views.soon(campaign, seat, scene, wanted)
        if try_key() == seat:
            return view


@router.patch("/{id}", dependencies=GM_ONLY)
async def amend_campaign(
    id: str, amendment: CampaignChange, host: TheHost, screens: TheSubscriptions
) -> CampaignSummary:
    """Rename it, roll by hand, hand creatures or teams to the bot, pause sound, or undelete it."""
    record, campaign = host.amend(id, **amendment.model_dump(exclude_none=True))
    if campaign:
        screens.changed(campaign)
    return summary(record, campaign)


@router.delete("/{id}", dependencies=GM_ONLY)
async def delete_campaign(id: str, host: TheHost, screens: TheSubscriptions) -> CampaignSummary:
    """Put it aside. Nothing is erased."""
    return await amend_campaign(id, CampaignChange(deleted=True), host, screens)


@router.post("/{id}/commands")
async def play_command(
    sent: Sent,
    campaign: TheCampaign,
    seat: Caller,
    try_key: TryKey,
    host: TheHost,
    screens: TheSubscriptions,
    scene: NamedScene,
    answer: Literal["view", "version"] = "view",
) -> CampaignView | Played:
    """Play a line. It is answered once it is on disk, and the same `id` is not applied again."""
    await play_sent(sent, Viewer(host, screens, campaign, seat), try_key, scene)
    if answer == "version":
        return Played(version=(await view_for(try_key, campaign, screens, scene, ())).version)
    return await view_for(try_key, campaign, screens, scene)


@router.post("/{id}/previews")
async def preview_command(
    typed: Typed, campaign: TheCampaign, seat: Caller, scene: TheScene
) -> Preview:
    """What a line would cost and meet. Nothing changes."""
    if seat and not campaign.on_table(scene):
        return Preview(reason=ELSEWHERE)
    id, now = campaign.record.id, campaign.as_it_stands()
    of_scenes = None if seat else await in_thread(id, scene_preview, now, typed.text)
    return of_scenes or await in_thread(id, preview, scene, typed.text, seat)


@router.get("/{id}/checks")
async def list_checks(seat: Caller, scene: TheScene, who: str = "") -> list[CheckView]:
    """What a creature can roll from its sheet, each with the line that rolls it."""
    return checks_of(scene, who, seat)


@router.get("/{id}/completions")
async def complete_command(
    campaign: TheCampaign,
    seat: Caller,
    scene: NamedScene,
    text: Annotated[str, Query(max_length=LONGEST_LINE)] = "",
) -> list[Completion]:
    return await in_thread(
        campaign.record.id, completions, campaign.as_it_stands(), text, seat, scene
    )


@router.get("/{id}/log", response_class=PlainTextResponse)
async def read_log(
    campaign: TheCampaign, seat: Caller, format: Literal["text", "markdown"] = "text"
) -> PlainTextResponse:
    """The whole log for pasting into a chat, so without what is hidden or undone."""
    return PlainTextResponse(await written_log(campaign, seat, format))


@router.post("/{id}/fights", dependencies=GM_ONLY)
async def start_next_fight(
    encounter: EncounterBody,
    campaign: TheCampaign,
    host: TheHost,
    screens: TheSubscriptions,
    roster: TheRoster,
    party: Party = (),
    fill: bool = False,
) -> CampaignView:
    """Take the party into its next fight.

    If nobody is left, `party` names the characters who go on, and `fill` takes the encounter's own.
    """
    setup = await in_thread(campaign.record.id, set_up, encounter)
    last = campaign.state.scene(campaign.state.followed)
    if last.exploring and nobody_left(last) != bool(party or fill):
        raise Refused(
            "Some of the party are left, and they go on. Add others once the fight has begun."
            if party or fill
            else "Nobody is left of the party. Say who goes on: characters of the roster "
            "(party=ID), or the encounter’s ready-made squad (fill=true)."
        )
    if party:
        setup = with_characters(setup, [roster.get(id) for id in dict.fromkeys(party)], fill)

    def go_on() -> None:
        with host.store.transaction():
            Rewards(host.store, campaign).take_up_picks()
            campaign.next_fight(setup)

    await with_heavy_work(campaign.record.id, go_on)
    screens.changed(campaign)
    return await screens.views.soon(campaign, None)
