"""What is wrong with each of a draft's objects and triggers, and how each trigger reads."""

from collections.abc import Mapping
from contextlib import suppress

from omnitable.engine.errors import Unusable
from omnitable.engine.gm.trigger_words import read_back
from omnitable.engine.state.fight import AnyFight
from omnitable.engine.state.triggers import Trigger
from omnitable.engine.text.log_entries import Shown
from omnitable.engine.text.names import listed
from omnitable.files.documents import validated
from omnitable.files.encounters.draft_parts import DraftTrigger, object_table, trigger_table
from omnitable.files.encounters.drafts import Draft, as_document
from omnitable.files.encounters.line_menus import MENUS, DraftLine, spelt, unfilled
from omnitable.files.encounters.objects import set_out_objects
from omnitable.files.encounters.setup import set_up_scene
from omnitable.files.encounters.triggers import Fault, TriggerTable, tried
from omnitable.files.packs.catalogue import AnyCatalogue

_BLANK = "…"
_IDLE = {"when": {"round": 1}, "do": ["gm: narrate Nothing happens."]}


class TriggerLook(Shown):
    sentence: str
    problem: str | None = None


class PartsReview(Shown):
    objects: dict[str, str] = {}  # the problem of each that has one
    triggers: dict[str, TriggerLook] = {}

    def problems(self, draft: Draft) -> list[str]:
        found = [(each.name or each.id, self.objects.get(each.id)) for each in draft.objects]
        found += [(each.name, self.triggers[each.id].problem) for each in draft.triggers]
        return [f"{name}: {problem}" for name, problem in found if problem]


def review_parts(
    draft: Draft,
    catalogue: AnyCatalogue,
    sound: AnyFight | None,
    creatures: Mapping[str, str],
    squad: Mapping[str, str],
    scenes: Mapping[str, str],
) -> PartsReview:
    """`sound` is its scene, if that could be set up whole. If not, each part is tried in turn."""
    if not (draft.objects or draft.triggers):
        return PartsReview()
    objects: dict[str, str] = {}
    problems: dict[str, str] = {}
    fight = sound or _without_parts(draft, squad)
    if fight and not sound:
        objects = _object_problems(draft, catalogue, fight)
        problems = _trigger_problems(draft, fight, squad, scenes) if not objects else {}
    fight = fight or set_up_scene({"rules": draft.rules, "start": "exploring"}).fight
    names = {**scenes, **squad, **creatures, **{each.id: each.name for each in draft.objects}}
    names |= {each.id: f"“{each.name}”" for each in draft.triggers}
    triggers = {
        each.id: TriggerLook(
            sentence=read_back(fight, _as_read(each), names),
            problem=unfinished(each) or problems.get(each.id),
        )
        for each in draft.triggers
    }
    return PartsReview(objects=objects, triggers=triggers)


def unfinished(trigger: DraftTrigger) -> str | None:
    if trigger.when == "enters" and not trigger.area:
        return "Draw its area on the map."
    if trigger.when not in ("enters", "round") and not trigger.about:
        return "Choose what sets it off."
    if not trigger.lines:
        return "Choose what it does."
    return next(filter(None, map(unfilled, trigger.lines)), None)


def needing_a_map(draft: Draft) -> list[str]:
    """Remarks on the triggers that were made for a map, in a scene that has none."""

    def names_a_square(line: DraftLine) -> bool:
        blanks = MENUS[line.verb].blanks if line.verb in MENUS else []
        return any(each.place and line.values.get(each.key, "").isupper() for each in blanks)

    return [
        f"“{each.name}” names a square. With no map, that step of it is skipped."
        for each in draft.triggers
        if not draft.map_in_use and any(map(names_a_square, each.lines))
    ]


def _without_parts(draft: Draft, squad: Mapping[str, str]) -> AnyFight | None:
    """None if the fault is a creature's."""
    left_out = {"objects", "triggers", "goal", "order", "pins"}
    document = {key: each for key, each in as_document(draft).items() if key not in left_out}
    with suppress(Unusable):
        return set_up_scene(document | {"start": "exploring"}, visitors=squad).fight
    return None


def _object_problems(draft: Draft, catalogue: AnyCatalogue, fight: AnyFight) -> dict[str, str]:
    problems = {}
    for thing in draft.objects:
        try:
            set_out_objects(fight, catalogue, {thing.id: object_table(thing)})
        except Unusable as error:
            problems[thing.id] = str(error).partition(": ")[2]  # without its place in a file
    return problems


def _trigger_problems(
    draft: Draft, fight: AnyFight, squad: Mapping[str, str], scenes: Mapping[str, str]
) -> dict[str, str]:
    """One that is malformed gives way to one that does nothing, since the others may name it."""
    problems, tables = {}, []
    for each in draft.triggers:
        try:
            tables.append(validated(TriggerTable, trigger_table(each)))
        except Unusable as error:
            problems[each.id] = str(error)
            tables.append(validated(TriggerTable, _IDLE | {"name": each.name}))
    for each, found in zip(draft.triggers, tried(fight, tables, squad, scenes), strict=True):
        if isinstance(found, Fault):
            menu = None if found.line is None else MENUS.get(each.lines[found.line].verb)
            step = menu.label if menu else "" if found.line is None else found.place
            problems[each.id] = f"{step}: {found.reason}" if step else found.reason
    return problems


def _as_read(trigger: DraftTrigger) -> Trigger:
    area = listed((each.replace(":", "–") for each in trigger.area), "or")
    if len(trigger.area) > 3:
        area = "its area"
    about = (area if trigger.when == "enters" else trigger.about) or _BLANK
    lines = tuple(spelt(each, _BLANK) for each in trigger.lines)
    return Trigger(
        trigger.id, trigger.name, trigger.when, lines, about, trigger.round, repeat=trigger.repeat
    )
