"""A mission: several scenes and a ready-made squad in one file."""

from collections.abc import Mapping
from typing import Annotated

from pydantic import Field

from omnitable.engine.content.models import Id, Loose, Name, Origin, Prose
from omnitable.engine.errors import Refused, Unusable
from omnitable.engine.state.aside import taking_part
from omnitable.engine.state.fight import AnyFight
from omnitable.engine.text.names import as_id, as_title, hint, loosely
from omnitable.files.characters import key_in, overlaid
from omnitable.files.documents import Document, at_place, by_id, validated
from omnitable.files.encounters.setup import SQUAD, Encounter, Setup, set_up_scene
from omnitable.files.encounters.triggers import handouts_of
from omnitable.files.packs.catalogue import KINDS, Pack, catalogue_of, extended
from omnitable.rulesets import ruleset

MOST_IN_A_MISSION = 50


class Mission(Pack):
    rules: Name
    name: Annotated[Name, Field(min_length=1)] = "Mission"
    origin: Annotated[Origin, Loose] = "house"
    briefing: Prose = ""
    party: Id = SQUAD
    options: Document = {}
    handouts: dict[str, Document] = {}
    scenes: Annotated[dict[str, Document], Field(min_length=1, max_length=MOST_IN_A_MISSION)]


def is_mission(document: Document) -> bool:
    return key_in(document, "scenes") is not None


def scene_name(key: str, table: Document) -> str:
    return str(table.get(key_in(table, "name") or "", as_title(key) if key == as_id(key) else key))


def without_maps(document: Document) -> Document:
    """An encounter or a mission, to be played by description."""
    if key := key_in(document, "scenes"):
        return document | {key: {id: without_maps(each) for id, each in document[key].items()}}
    return {key: each for key, each in document.items() if loosely(key) != "map"}


def read_mission(document: Document) -> Mission:
    """Its outline. No scene or creature is looked into."""
    for key in Encounter.model_fields:
        if key not in Mission.model_fields and (stated := key_in(document, key)):
            raise Unusable(f"{stated}: It belongs to one scene, so put it under [scenes.ID].")
    mission = validated(Mission, document)
    with at_place("rules"):
        ruleset(mission.rules)
    return mission


def set_up(
    document: Document, visitors: Mapping[str, str] | None = None, first: str | None = None
) -> Setup:
    """An encounter, or a mission at its first scene or at the one named `first`.

    `visitors` are the names, by id, of a party that is to enter it.
    """
    if not key_in(document, "scenes"):
        return set_up_scene(document, visitors=visitors)
    mission = read_mission(document)
    rules = ruleset(mission.rules)
    # A fault in what the scenes share is named at its own place, and not at the first scene's.
    extended(rules, catalogue_of(rules), mission.model_copy(update={"squad": {}}))
    validated(rules.options_model, mission.options, "options")
    handouts_of(mission.handouts)
    scenes = by_id(mission.scenes, "scenes")
    opening = _named(scenes, first) if first else next(iter(scenes))
    key, table = scenes.pop(opening)
    briefed = overlaid({"briefing": mission.briefing}, table)
    setup = _scene(mission, key, briefed, visitors or {}, mission.squad)
    squad = {each.id: each.name for each in setup.fight.team(setup.fight.scene.party)}
    later = [_scene(mission, *each, {**(visitors or {}), **squad}) for each in scenes.values()]
    return setup._replace(
        warnings=tuple(dict.fromkeys(text for each in (setup, *later) for text in each.warnings)),
        later=tuple(each._replace(warnings=()) for each in later),
        title=mission.name,
    )


def set_up_alone(mission: Mission, key: str) -> Setup:
    """One scene, with the squad in it, whatever is wrong with the others."""
    return _scene(mission, key, mission.scenes[key], {}, mission.squad)


def set_up_fight(document: Document, scene: str | None = None) -> Setup:
    """For the odds and the simulator: the scene that is named, or else the first with an enemy."""
    if scene and not key_in(document, "scenes"):
        raise Unusable(f'There is no scene "{scene[:80]}", since this file has no scenes.')
    setup = set_up(document, first=scene)
    if scene or has_enemy(setup.fight):
        return setup
    fought = next((each.fight.id for each in setup.later if has_enemy(each.fight)), None)
    return set_up(document, first=fought) if fought else setup


def fights_in(mission: Document) -> list[str]:
    """The ids of the scenes that have an enemy."""
    setup = set_up(mission)
    return [each.fight.id for each in (setup, *setup.later) if has_enemy(each.fight)]


def _named(scenes: Mapping[str, tuple[str, Document]], name: str) -> str:
    """By its id or its printed name."""
    titles = {
        as_id(str(table.get(key_in(table, "name") or "", id))): id
        for id, (_, table) in reversed([*scenes.items()])
    }
    if not (found := as_id(name) if as_id(name) in scenes else titles.get(as_id(name))):
        raise Unusable(f'There is no scene "{name[:80]}".{hint(name, scenes)}')
    return found


def has_enemy(fight: AnyFight) -> bool:
    late = (each.creature for each in fight.late if not each.creature.aside)
    return any(each.team != fight.scene.party for each in (*taking_part(fight), *late))


def _scene(
    mission: Mission,
    key: str,
    table: Document,
    visitors: Mapping[str, str],
    squad: Mapping[str, Document] = {},
) -> Setup:
    place = f"scenes.{key}"
    for shared in ("rules", "scenes", *KINDS):
        if stated := key_in(table, shared):
            raise Unusable(f"{place}.{stated}: It belongs to the whole file, so put it at the top.")
    content = {kind: each for kind, each in mission.sections().items() if kind != "squad"}
    name = scene_name(key, table)
    own = {"rules": mission.rules, "name": name, "party": mission.party, "options": mission.options}
    scenes = {as_id(key): scene_name(key, each) for key, each in mission.scenes.items()}
    document = overlaid(content | own | {"handouts": mission.handouts}, table)
    try:
        setup = set_up_scene(document, squad, visitors, scenes)
    except (ValueError, Refused) as error:
        of_the_squad = str(error).startswith("squad")  # it is set out here, and written at the top
        raise Unusable(str(error) if of_the_squad else f"{place}: {error}") from None
    setup.fight.id = as_id(key)
    return setup
