"""The routes that list games and hand out encounters."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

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
from omnitable.files.encounters.large_files import LARGEST_MISSION, parse_encounter
from omnitable.files.encounters.missions import is_mission, scene_name, set_up, without_maps
from omnitable.files.encounters.sharing import from_another_table
from omnitable.files.games import playable_games
from omnitable.server.http.access import GM_ONLY, TheHost
from omnitable.server.live.threads import PREPARING, in_thread
from omnitable.server.routes.maps import in_darkroom
from omnitable.table.prep.difficulties import changed_by_homebrew
from omnitable.table.prep.missing_games import MissingGame, missing_games
from omnitable.table.storage.pictures import Pictures
from omnitable.table.storage.store import Store
from omnitable.table.view_models import Card, GameView, MissionCard
from omnitable.table.views.creatures import card

LARGEST_FILE_BODY = LARGEST_MISSION + 2 * LARGEST_FILE  # JSON makes a text longer

router = APIRouter(dependencies=GM_ONLY)


class File(BaseModel):
    name: Name
    text: str


@asynccontextmanager
async def tables_of(file: File, store: Store) -> AsyncIterator[Document]:
    """Of an encounter or a mission. Its pictures are kept only if it is put to use."""
    document, pictures = parse_encounter(file.name, file.text), list[bytes]()
    with at_place(file.name):
        if is_mission(document):
            document, pictures = await in_darkroom(from_another_table, document)
        with store.transaction():
            for webp in pictures:
                Pictures(store).keep(webp)
            yield Pictures(store).unpacked(document)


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


@router.post("/encounter-files", max_body_size=LARGEST_FILE_BODY)
async def read_encounter_file(file: File, host: TheHost) -> Document:
    """Check the text of a TOML or JSON file, and give its tables."""
    async with tables_of(file, host.store) as document:
        await in_thread(PREPARING, set_up, document)
        return document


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
