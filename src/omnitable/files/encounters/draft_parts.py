"""A draft's objects, pins and triggers, and their tables in a file."""

from collections.abc import Mapping, Sequence
from typing import Annotated

from pydantic import BeforeValidator, ConfigDict, Field

from omnitable.engine.content.models import LARGEST, MOST_BELONGINGS, Count, Id, Name, Prose
from omnitable.engine.state.notes import LONGEST_PIN
from omnitable.engine.state.objects import LONGEST_ACTION, Icon
from omnitable.engine.state.triggers import MOST_LINES, When
from omnitable.engine.text.log_entries import Shown
from omnitable.engine.text.names import as_id, as_title
from omnitable.files.documents import Document, at_place, validated
from omnitable.files.encounters.line_menus import DraftLine, Text, id_meant, read_line, spelt
from omnitable.files.encounters.objects import ObjectTable
from omnitable.files.encounters.setup import Words
from omnitable.files.encounters.triggers import LARGEST_AREA, TriggerTable, WhenTable, trigger_ids


class _Part(Shown):
    model_config = ConfigDict(extra="forbid")


class DraftLoot(_Part):
    credits: Count = 0
    weapons: Annotated[list[Name], Field(max_length=MOST_BELONGINGS)] = []
    belongings: Annotated[list[Name], Field(max_length=MOST_BELONGINGS)] = []
    supplies: dict[Id, Count] = {}


class DraftObject(_Part):
    id: Id
    name: Name = ""
    at: Name | None = None
    door: Name | None = None
    action: Annotated[str, Field(max_length=LONGEST_ACTION)] = ""
    icon: Icon | None = None
    check: Name = ""
    health: Annotated[int, Field(ge=1, le=LARGEST)] | None = None
    note: Prose = ""
    loot: DraftLoot = DraftLoot()
    hidden: bool = False


class DraftPin(_Part):
    at: Name
    text: Annotated[str, Field(max_length=LONGEST_PIN)] = ""


class DraftTrigger(_Part):
    """Its `id` follows from its name. `when` says which of `round`, `area` and `about` counts."""

    id: Id
    name: Name
    when: When
    round: Annotated[int, Field(ge=1, le=1000)] = 2
    area: Annotated[list[Name], Field(max_length=LARGEST_AREA)] = []
    about: Name = ""
    lines: Annotated[list[DraftLine], Field(max_length=MOST_LINES)] = []
    repeat: bool = False


class _UnfinishedWhen(WhenTable):
    enters: Words | None = None


class UnfinishedTrigger(TriggerTable):
    """As a draft is exported: it may have no lines yet, or no area."""

    when: _UnfinishedWhen
    do: Annotated[
        tuple[Text, ...], BeforeValidator(lambda do: [do] if isinstance(do, str) else do)
    ] = ()


def object_table(thing: DraftObject) -> Document:
    return thing.model_dump(exclude={"id"}, exclude_defaults=True)


def draft_object(id: str, key: str, document: Document) -> DraftObject:
    table = validated(ObjectTable, document, "objects", key)
    name = table.name or (as_title(key) if key == id else key)
    keys = table.model_dump(exclude_none=True) | {"id": id, "name": name}
    return validated(DraftObject, keys, "objects", key)


def trigger_table(trigger: DraftTrigger) -> Document:
    subjects: Document = {"round": trigger.round, "enters": trigger.area}
    return {
        "name": trigger.name,
        "when": {trigger.when: subjects.get(trigger.when, trigger.about)},
        "do": [spelt(each) for each in trigger.lines],
    } | ({"repeat": True} if trigger.repeat else {})


def draft_triggers(documents: Sequence[Document], ids: Mapping[str, str]) -> list[DraftTrigger]:
    """Each is given a name that makes its id, so that the id outlasts a change of order."""
    tables = [
        validated(UnfinishedTrigger, each, f"triggers: trigger-{number}")
        for number, each in enumerate(documents, 1)
    ]
    triggers = []
    for id, table in zip(trigger_ids([each.name for each in tables]), tables, strict=True):
        when = table.when.stated[0]
        subject = getattr(table.when, when)
        keys = {
            "id": id,
            "name": table.name if as_id(table.name) == id else _name_for(id, table.name),
            "when": when,
            "lines": [read_line(each, ids) for each in table.do],
            "repeat": table.repeat,
        }
        if when in ("round", "enters"):
            keys["round" if when == "round" else "area"] = subject
        else:
            keys["about"] = id_meant(subject, ids)
        with at_place(f"triggers: {id}"):
            triggers.append(validated(DraftTrigger, keys))
    return triggers


def _name_for(id: str, name: str) -> str:
    """The second "Alarm" is "Alarm 2", and one with no name is "Trigger 3"."""
    return f"{name} {id.rpartition('-')[2]}" if as_id(name) else as_title(id)
