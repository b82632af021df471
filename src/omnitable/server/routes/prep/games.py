"""The routes that list games and hand out encounters."""

from fastapi import APIRouter
from pydantic import BaseModel

from omnitable.engine.content.models import Name
from omnitable.engine.ruleset import AnyRuleset
from omnitable.files.documents import LARGEST_FILE, Document, at_place
from omnitable.files.encounters.finding import (
    as_items,
    bundled_encounter,
    bundled_encounters,
    bundled_missions,
)
from omnitable.files.encounters.large_files import LARGEST_MISSION
from omnitable.files.encounters.missions import scene_name, set_up, without_maps
from omnitable.files.games import playable_games
from omnitable.server.http.access import GM_ONLY, TheHost
from omnitable.server.live.threads import PREPARING, in_thread
from omnitable.server.routes.prep.encounter_files import from_file
from omnitable.server.routes.progress import FOLLOWED
from omnitable.table.prep.difficulties import changed_by_homebrew
from omnitable.table.prep.missing_games import MissingGame, missing_games
from omnitable.table.view_models.campaign import GameView, MissionCard
from omnitable.table.view_models.creatures import Card
from omnitable.table.views.creatures import card

LARGEST_FILE_BODY = LARGEST_MISSION + 2 * LARGEST_FILE  # JSON makes a text longer

router = APIRouter(dependencies=GM_ONLY)


class File(BaseModel):
    name: Name
    text: str


@router.get("/games")
async def list_games() -> list[GameView]:
    return [
        GameView(
            id=rules.id,
            name=rules.name,
            about=rules.about,
            encounters=_cards(rules, bundled_encounters(rules)),
            missions=_mission_cards(rules),
        )
        for rules in playable_games()
    ]


@router.get("/missing-games")
async def list_missing_games(host: TheHost) -> list[MissingGame]:
    """Plug-ins that are broken, and games that something here needs and are not installed."""
    return missing_games(host.store)


@router.get("/encounters/{rules}/{name}")
async def get_encounter(rules: str, name: str, map: bool = True) -> Document:
    """A bundled encounter or mission. Without its map, it is played by description.

    It states its difficulty only if it would be played as it was measured.
    """
    document = bundled_encounter(rules, name)
    if not map:
        document = without_maps(document)
    if not map or changed_by_homebrew(document):
        document.pop("difficulty", None)
    return document


@router.post("/encounter-files", dependencies=[FOLLOWED], max_body_size=LARGEST_FILE_BODY)
async def read_encounter_file(file: File, host: TheHost) -> Document:
    """Check the text of a TOML or JSON file, and give its tables."""
    arrived = await from_file(file.name, file.text, host.store)
    with at_place(file.name):
        await in_thread(PREPARING, set_up, arrived.tables)
    arrived.keep_pictures(host.store)
    return arrived.tables


def _cards(rules: AnyRuleset, bundled: dict[str, Document]) -> list[Card]:
    return [
        card(each).model_copy(update={"id": f"{rules.id}/{each.id}"}) for each in as_items(bundled)
    ]


def _mission_cards(rules: AnyRuleset) -> list[MissionCard]:
    missions = bundled_missions(rules)
    return [
        MissionCard(**dict(shown), scenes=[scene_name(*each) for each in mission["scenes"].items()])
        for shown, mission in zip(_cards(rules, missions), missions.values(), strict=True)
    ]
