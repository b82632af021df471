"""What a mission's draft comes to, scene by scene, and as much of it as can be played."""

import json
from collections.abc import Hashable
from functools import lru_cache

from omnitable.engine.content.active_packs import active_catalogue
from omnitable.engine.errors import Refused, Unusable
from omnitable.engine.text.log_entries import Shown
from omnitable.files.documents import Document
from omnitable.files.encounters.draft_review import DraftReview, TokenLook, review
from omnitable.files.encounters.drafts import Draft
from omnitable.files.encounters.mission_drafts import AnyDraft, MissionDraft, written
from omnitable.files.encounters.missions import read_mission, set_up_alone
from omnitable.files.encounters.setup import Setup


class MissionReview(Shown):
    scenes: dict[str, DraftReview]
    squad: dict[str, TokenLook]


def reviewed(draft: AnyDraft) -> DraftReview | MissionReview:
    return review(draft) if isinstance(draft, Draft) else _mission_review(draft)


def playable(draft: AnyDraft, first: str | None = None) -> Document:
    """The tables of its file, if it is finished.

    A mission that starts at the scene `first` needs only that one. Unfinished others are empty.
    """
    document = written(draft)
    if isinstance(draft, Draft):
        _require_finished(draft.title, review(draft))
        return document
    scenes, reviews = document["scenes"], _mission_review(draft).scenes
    if first is not None and first not in scenes:
        raise Refused("The mission has no such scene. It may have been deleted.")
    for id in [first] if first else scenes:
        _require_finished(scenes[id]["name"], reviews[id])
    ids = list(scenes)
    start = ids.index(first) if first else 0
    if start:
        document.pop("briefing", None)
    return document | {
        "scenes": {
            id: _empty(scenes[id]) if reviews[id].problems else scenes[id]
            for id in ids[start:] + ids[:start]
        }
    }


def _require_finished(name: str, found: DraftReview) -> None:
    if found.problems:
        raise Refused(f"“{name}” is not ready to play. {found.problems[0]}")


def _empty(scene: Document) -> Document:
    """All that another scene's trigger needs of it."""
    return {"name": scene["name"], "start": "exploring"}


def _mission_review(mission: MissionDraft) -> MissionReview:
    document, homebrew = written(mission), active_catalogue(mission.rules)
    empty = {id: _empty(each) for id, each in document["scenes"].items()}
    squad = review(mission.with_content(mission.squad_alone)).pieces
    members, scenes = tuple((id, each.name) for id, each in squad.items()), {}
    for scene in mission.scenes:
        alone = document | {"scenes": empty | {scene.id: document["scenes"][scene.id]}}
        draft = mission.with_content(scene.draft).model_dump_json()
        scenes[scene.id] = _scene_review(homebrew, scene.id, draft, json.dumps(alone), members)
    return MissionReview(scenes=scenes, squad=squad)


@lru_cache(maxsize=100)  # each save asks about every scene, and has changed one of them
def _scene_review(
    homebrew: Hashable, id: str, draft: str, mission: str, squad: tuple[tuple[str, str], ...]
) -> DraftReview:
    document = json.loads(mission)

    def in_its_mission() -> Setup:
        try:
            return set_up_alone(read_mission(document), id)
        except Unusable as error:
            raise Unusable(str(error).removeprefix(f"scenes.{id}: ")) from None

    scenes = {key: each["name"] for key, each in document["scenes"].items()}
    return review(Draft.model_validate_json(draft), in_its_mission, dict(squad), scenes)
