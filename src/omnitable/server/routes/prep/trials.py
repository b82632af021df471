"""The routes that begin and end a trial. In between, it has the routes of any campaign."""

from fastapi import APIRouter, Response
from pydantic import BaseModel

from omnitable.engine.content.models import Name
from omnitable.files.encounters.mission_review import playable
from omnitable.server.http.access import GM_ONLY, TheHost
from omnitable.server.live.socket import TheSubscriptions
from omnitable.server.live.threads import PREPARING, in_thread, with_heavy_work
from omnitable.server.routes.campaigns import Started
from omnitable.server.routes.prep.encounters import TheLibrary
from omnitable.table.prep.trials import end_trial, set_up_trial, start_trial, too_many_trials

router = APIRouter(prefix="/trials", dependencies=GM_ONLY)


class NewTrial(BaseModel, extra="forbid"):
    encounter: Name  # its id in the library
    scene: Name | None = None  # of a mission


@router.post("")
async def try_out(
    asked: NewTrial, library: TheLibrary, host: TheHost, screens: TheSubscriptions
) -> Started:
    """A campaign that is in no list and never on disk, and changes nothing in the roster."""
    kept = library.get(asked.encounter)
    setup = await in_thread(PREPARING, lambda: set_up_trial(playable(kept.draft, asked.scene)))
    campaign = await with_heavy_work(PREPARING, lambda: start_trial(host, kept.id, setup))
    for id in too_many_trials(host):
        await throw_away(id, host, screens)
    return Started(id=campaign.record.id)


@router.delete("/{trial}", status_code=204, response_class=Response)
async def throw_away(trial: str, host: TheHost, screens: TheSubscriptions) -> None:
    """One that is gone already is no error."""
    if campaign := end_trial(host, trial):
        screens.forget(campaign)
