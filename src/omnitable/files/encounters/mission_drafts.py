"""A mission as the editor holds it: a draft of each scene, and what the scenes share."""

from contextlib import suppress
from typing import Annotated

from pydantic import ConfigDict, Discriminator, Field, Tag

from omnitable.engine.combat.arrivals import unused
from omnitable.engine.content.models import Id, Name, Prose
from omnitable.engine.errors import Unusable
from omnitable.engine.state.fight import MOST_CREATURES
from omnitable.engine.state.triggers import MOST_HANDOUTS
from omnitable.engine.text.log_entries import Shown
from omnitable.engine.text.names import as_id, as_title
from omnitable.files.characters import key_in, overlaid
from omnitable.files.documents import Document, at_place, by_id, validated
from omnitable.files.encounters.drafts import Draft, Piece, as_document, as_draft, tidied
from omnitable.files.encounters.missions import (
    MOST_IN_A_MISSION,
    is_mission,
    read_mission,
    scene_name,
    set_up_alone,
)
from omnitable.files.encounters.setup import SQUAD
from omnitable.files.encounters.triggers import handouts_of
from omnitable.files.maps.map_table import PictureId
from omnitable.files.packs.catalogue import catalogue_of, models_of
from omnitable.rulesets import ruleset

USUAL_SQUAD = 4


class SceneDraft(Shown):
    model_config = ConfigDict(extra="forbid")

    id: Id
    draft: Draft

    @property
    def name(self) -> str:
        return self.draft.name or as_title(self.id)


class HandoutDraft(Shown):
    model_config = ConfigDict(extra="forbid")

    id: Id
    title: Name = ""
    text: Prose = ""
    picture: PictureId | None = None


class MissionDraft(Shown):
    model_config = ConfigDict(extra="forbid")

    rules: Name
    name: Name = ""
    briefing: Prose = ""
    squad: Annotated[list[Piece], Field(max_length=MOST_CREATURES)] = []
    handouts: Annotated[list[HandoutDraft], Field(max_length=MOST_HANDOUTS)] = []
    scenes: Annotated[list[SceneDraft], Field(min_length=1, max_length=MOST_IN_A_MISSION)]
    content: dict[Name, dict[str, Document]] = {}  # its own weapons, enemies and so on, by kind

    @property
    def title(self) -> str:
        return self.name or "Untitled mission"

    @property
    def pieces(self) -> list[Piece]:
        return [*self.squad, *(piece for scene in self.scenes for piece in scene.draft.pieces)]

    @property
    def shared(self) -> Document:
        """The tables that any of its scenes may name."""
        handouts = {
            each.id: each.model_dump(exclude={"id"}, exclude_defaults=True)
            for each in self.handouts
        }
        return {"handouts": handouts, **self.content}

    def with_content(self, draft: Draft) -> Draft:
        """One of its scenes, as if it held those tables itself."""
        return draft.model_copy(update={"rest": draft.rest | self.shared})

    @property
    def squad_alone(self) -> Draft:
        """As a scene with no map and nobody else in it."""
        team, options = as_title(SQUAD), self.scenes[0].draft.options
        pieces = [each.model_copy(update={"team": team}) for each in self.squad]
        return Draft(rules=self.rules, teams=[team], party=team, options=options, pieces=pieces)


def _kind(draft: object) -> str:
    has_scenes = "scenes" in draft if isinstance(draft, dict) else isinstance(draft, MissionDraft)
    return "mission" if has_scenes else "encounter"


AnyDraft = Annotated[
    Annotated[Draft, Tag("encounter")] | Annotated[MissionDraft, Tag("mission")],
    Discriminator(_kind),
]


def drafted(document: Document) -> AnyDraft:
    return _as_mission_draft(document) if is_mission(document) else as_draft(document)


def written(draft: AnyDraft) -> Document:
    """The tables of its file."""
    if isinstance(draft, Draft):
        return as_document(draft)
    scenes = {each.id: _scene_table(draft, each) for each in draft.scenes}
    squad = as_document(draft.squad_alone)["combatants"]
    tables = {
        "name": draft.title,
        "rules": draft.rules,
        "briefing": draft.briefing,
        **{key: _taken_from_all(scenes, key) for key in ("party", "options")},
        "squad": {id: _without(each, "team") for id, each in squad.items()},
        **draft.shared,
        "scenes": scenes,
    }
    return {key: table for key, table in tables.items() if table}


def tidied_whole(draft: AnyDraft) -> AnyDraft:
    if isinstance(draft, Draft):
        return tidied(draft)
    with at_place("rules"):
        rules = ruleset(draft.rules)
    for part in ("scenes", "squad", "handouts"):
        if len(ids := [each.id for each in getattr(draft, part)]) > len(set(ids)):
            raise Unusable(f"{part}: Two of them have the same id.")
    if stray := draft.content.keys() - (models_of(rules).keys() - {"squad"}):
        raise Unusable(f'content: "{min(stray)}" is not a key here.')
    scenes = []
    for scene in draft.scenes:
        with at_place(f"scenes.{scene.id}"):
            if ruleset(scene.draft.rules) is not rules:
                raise Unusable(f"Every scene of this mission must be for {rules.name}.")
            scenes.append(SceneDraft(id=scene.id, draft=tidied(scene.draft)))
    return draft.model_copy(update={"rules": rules.id, "scenes": scenes})


def with_usual_squad(mission: MissionDraft) -> MissionDraft:
    """The first few of its game's ready-made characters."""
    ids = list(catalogue_of(ruleset(mission.rules)).squad)[:USUAL_SQUAD]
    squad = [Piece(id=id[:70], team=as_title(SQUAD), sheet={"template": id}) for id in ids]
    return mission.model_copy(update={"squad": squad})


def with_scenes_of(draft: AnyDraft, other: AnyDraft) -> MissionDraft:
    """Those of `other` come last. Its squad is taken only by a mission that has none."""
    mission, more = as_mission(draft), as_mission(other)
    if more.rules != mission.rules:
        ours, theirs = (ruleset(each.rules).name for each in (mission, more))
        raise Unusable(f"This mission is for {ours}, and that is for {theirs}.")
    if len(mission.scenes) + len(more.scenes) > MOST_IN_A_MISSION:
        raise Unusable(f"A mission has {MOST_IN_A_MISSION} scenes at most.")
    mission = _sharing(mission, more.content, more.handouts)
    scenes, ids = list(mission.scenes), dict[str, str]()
    for scene in more.scenes:
        ids[scene.id] = unused(scene.id[:70], [*(each.id for each in scenes), *ids.values()])
    scenes += [SceneDraft(id=ids[e.id], draft=_leading_to(e.draft, ids)) for e in more.scenes]
    return validated(
        MissionDraft, dict(mission) | {"scenes": scenes, "squad": mission.squad or more.squad}
    )


def _leading_to(draft: Draft, ids: dict[str, str]) -> Draft:
    """With the scenes that its triggers name under their new ids."""
    draft = draft.model_copy(deep=True)
    for line in (line for trigger in draft.triggers for line in trigger.lines):
        if new := ids.get(as_id(line.values.get("scene", ""))):
            line.values["scene"] = new
    return draft


def as_mission(draft: AnyDraft) -> MissionDraft:
    """An encounter's characters become the squad, and their squares its entry."""
    if isinstance(draft, MissionDraft):
        return draft
    squad = [each for each in draft.pieces if _is_of_the_squad(draft, each)]
    changes = {
        "name": draft.name or "Opening",
        "pieces": [each for each in draft.pieces if each not in squad],
        "entry": draft.entry or [each.at for each in squad if each.at],
    }
    scene = SceneDraft(id=as_id(draft.name) or "opening", draft=draft.model_copy(update=changes))
    squad = [each.model_copy(update={"at": None}) for each in squad]
    mission = MissionDraft(rules=draft.rules, name=draft.name, squad=squad, scenes=[scene])
    return _with_shared_parts_at_the_top(mission)


def _is_of_the_squad(draft: Draft, piece: Piece) -> bool:
    """Any other on the party's team is an ally, who belongs to that scene."""
    template = as_id(str(piece.sheet.get(key_in(piece.sheet, "template") or "", "")))
    enemies = {
        *catalogue_of(ruleset(draft.rules)).enemies,
        *map(as_id, draft.rest.get("enemies", ())),
    }
    return piece.team == draft.party and not (piece.neutral or piece.arrives or template in enemies)


def _as_mission_draft(document: Document) -> MissionDraft:
    mission = read_mission(document)
    rules = ruleset(mission.rules)
    shared = {"rules": rules.id, "party": mission.party, "options": mission.options}
    scenes = []
    for id, (key, table) in by_id(mission.scenes, "scenes").items():
        with at_place(f"scenes.{key}"):
            draft = as_draft(overlaid(shared | {"name": scene_name(key, table)}, table))
        if draft.order and not rules.team_turns:
            with suppress(Unusable):  # it may give printed names, the squad's too
                draft.order = list(set_up_alone(mission, key).order)
        scenes.append({"id": id, "draft": draft})
    members = {key: overlaid(each, {"team": SQUAD}) for key, each in mission.squad.items()}
    try:
        squad = as_draft({"rules": rules.id, "combatants": members}).pieces
    except Unusable as error:
        raise Unusable(str(error).replace("combatants", "squad", 1)) from None
    content = {kind: each for kind, each in mission.sections().items() if each and kind != "squad"}
    table = {
        "rules": rules.id,
        "name": mission.name if "name" in mission.model_fields_set else "",
        "briefing": mission.briefing,
        "squad": squad,
        "handouts": _handouts(mission.handouts),
        "scenes": scenes,
        "content": content,
    }
    whole = _with_shared_parts_at_the_top(validated(MissionDraft, table))
    return validated(MissionDraft, dict(tidied_whole(whole)))


def _handouts(tables: dict[str, Document]) -> list[HandoutDraft]:
    return [
        HandoutDraft(id=id, title=each.name, text=each.text, picture=each.picture or None)
        for id, each in handouts_of(tables).items()
    ]


def _with_shared_parts_at_the_top(mission: MissionDraft) -> MissionDraft:
    kinds, scenes = models_of(ruleset(mission.rules)), []
    for scene in mission.scenes:
        rest = dict(scene.draft.rest)
        for kind in kinds.keys() & rest.keys():
            # In a mission's file, `squad` is the party, and so templates of any side are enemies.
            mission = _sharing(mission, {"enemies" if kind == SQUAD else kind: rest.pop(kind)}, [])
        mission = _sharing(mission, {}, _handouts(rest.pop("handouts", {})))
        scenes.append(SceneDraft(id=scene.id, draft=scene.draft.model_copy(update={"rest": rest})))
    return mission.model_copy(update={"scenes": scenes})


def _sharing(
    mission: MissionDraft, content: dict[str, dict[str, Document]], handouts: list[HandoutDraft]
) -> MissionDraft:
    """With these too. Two different things of one id are refused, since scenes name them by it."""
    shared, ours = dict(mission.content), {each.id: each for each in mission.handouts}
    for kind, tables in content.items():
        known = by_id(shared.get(kind, {}), kind)
        for id, (key, table) in by_id(tables, kind).items():
            if known.setdefault(id, (key, table))[1] != table:
                raise Unusable(f'{kind}: The mission has a different "{key}" already.')
        shared[kind] = dict(known.values())
    for handout in handouts:
        if ours.setdefault(handout.id, handout) != handout:
            raise Unusable(f'handouts: The mission has a different "{handout.id}" already.')
    return mission.model_copy(update={"content": shared, "handouts": list(ours.values())})


def _scene_table(mission: MissionDraft, scene: SceneDraft) -> Document:
    draft, party = scene.draft, as_id(scene.draft.party)
    table = as_document(draft)
    present = {party, *table.get("order", ()), *(each.id for each in mission.squad)}
    own = {
        "name": scene.name,
        "party": party != SQUAD and party,
        "order": [each for each in map(as_id, draft.order) if each in present],
    }
    return {key: each for key, each in _without(table | own, "rules").items() if each}


def _taken_from_all(scenes: dict[str, Document], key: str) -> object:
    """What every scene says alike is written once, at the top."""
    first, *others = (table.get(key) for table in scenes.values())
    if any(each != first for each in others):
        return None
    for table in scenes.values():
        table.pop(key, None)
    return first


def _without(table: Document, key: str) -> Document:
    return {name: each for name, each in table.items() if name != key}
