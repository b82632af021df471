"""The routes of a campaign's scenes, which are all the GM's."""

from functools import partial
from typing import Annotated, Literal

from fastapi import APIRouter, Query

from omnitable.engine.content.models import Prose
from omnitable.engine.state.fight import AnyFight
from omnitable.files.encounters.missions import set_up
from omnitable.files.maps.map_table import PictureId
from omnitable.server.http.access import GM_ONLY, TheCampaign
from omnitable.server.live.changes import Repeatable, TheViewer, once
from omnitable.server.live.subscriptions import Viewer, feed
from omnitable.server.live.threads import in_thread, with_heavy_work
from omnitable.server.routes.campaigns import EncounterBody, Party, Started, Title
from omnitable.server.routes.prep.encounter_files import from_tables
from omnitable.table.party.rewards import Rewards
from omnitable.table.play.campaign import Campaign
from omnitable.table.play.host import Unknown
from omnitable.table.scenes.adding import enter_new_scene
from omnitable.table.scenes.editing import change_scene, remove_scene
from omnitable.table.scenes.state import NO_SCENE
from omnitable.table.storage.pictures import Pictures
from omnitable.table.views.scenes import ScenesView, Sketch, scenes_view, sketch

router = APIRouter(prefix="/campaigns/{id}/scenes", dependencies=GM_ONLY)

RequestId = Annotated[
    str, Query(max_length=200, description="The same one again is not applied again.")
]


class SceneChange(Repeatable):
    """What is left out stays as it is."""

    name: Title | None = None
    briefing: Prose | None = None
    backdrop: PictureId | Literal[""] | None = None  # "" takes it away


@feed("scenes")
def _scenes(viewer: Viewer) -> ScenesView:
    return ScenesView() if viewer.seat else scenes_view(viewer.campaign)


@router.get("")
async def list_scenes(campaign: TheCampaign) -> ScenesView:
    return scenes_view(campaign)


@router.post("")
async def add_scene(
    encounter: EncounterBody,
    viewer: TheViewer,
    go: bool = False,
    who: Party = (),
    request: RequestId = "",
) -> Started:
    """Add an encounter as a scene, which waits off the table. A mission adds all of its scenes.

    With `go`, the party enters it in the same step, or those of it in `who`.
    """
    store, campaign = viewer.host.store, viewer.campaign
    visitors = {each.id: each.name for _, each in campaign.state.party()}
    arrived = await from_tables(encounter, store)
    setup = await in_thread(campaign.record.id, set_up, arrived.tables, visitors)
    arrived.keep_pictures(store)
    name, before = setup.fight.scene.name, set(campaign.state.scenes)

    def add() -> None:
        before.update(campaign.state.scenes)
        if go:
            Rewards(store, campaign).take_up_picks()
            entering = partial(enter_new_scene, setup=setup, who=who)
            campaign.intervene(f"the start of {name}", entering, override=False, pure=True)
        else:
            campaign.add_scenes(setup)

    await with_heavy_work(campaign.record.id, partial(once, viewer, Repeatable(id=request), add))
    scenes = scenes_view(campaign).scenes
    added = [each.id for each in scenes if each.id not in before]
    added_earlier = [each.id for each in reversed(scenes) if each.name == name]
    return Started(id=[*added, *added_earlier, setup.fight.id][0])


@router.patch("/{scene}")
async def amend_scene(scene: str, asked: SceneChange, viewer: TheViewer) -> ScenesView:
    """Change its name, its words or its backdrop. It is one step, which `gm: undo` takes back."""
    campaign = viewer.campaign

    def amend() -> None:
        now, wanted = scene_named(campaign, scene).scene, asked.model_dump(exclude={"id"})
        if asked.backdrop and asked.backdrop not in Pictures(viewer.host.store):
            raise Unknown("This table has no such picture. Upload it first.")
        changes = {key: new for key, new in wanted.items() if new not in (None, getattr(now, key))}
        if changes:
            campaign.intervene("changing a scene", partial(change_scene, id=scene, changes=changes))

    once(viewer, asked, amend)
    return scenes_view(campaign)


@router.delete("/{scene}")
async def delete_scene(scene: str, viewer: TheViewer, request: RequestId = "") -> ScenesView:
    """409 if any of the party are in it. It is one step, which `gm: undo` takes back."""
    campaign = viewer.campaign

    def remove() -> None:
        campaign.intervene(
            "removing a scene", partial(remove_scene, id=scene_named(campaign, scene).id)
        )

    once(viewer, Repeatable(id=request), remove)
    return scenes_view(campaign)


@router.get("/{scene}/sketch")
async def sketch_scene(scene: str, campaign: TheCampaign) -> Sketch:
    """Its map and where everyone stands, to draw it small."""
    return sketch(scene_named(campaign, scene))


def scene_named(campaign: Campaign, id: str) -> AnyFight:
    if id == NO_SCENE or id not in campaign.state.scenes:
        raise Unknown("There is no such scene. It may have been removed.")
    return campaign.state.scene(id)
