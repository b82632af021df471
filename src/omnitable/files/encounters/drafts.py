"""An encounter as the editor holds it: always well formed, though perhaps not yet playable."""

import json
from collections import Counter
from typing import Annotated, Literal

import tomli_w
from pydantic import ConfigDict, Field

from omnitable.engine.content.models import Id, Name, Prose
from omnitable.engine.errors import Unusable
from omnitable.engine.state.fight import MOST_CREATURES
from omnitable.engine.state.notes import MOST_PINS
from omnitable.engine.state.objects import MOST_OBJECTS
from omnitable.engine.state.triggers import MOST_TRIGGERS
from omnitable.engine.text.log_entries import Shown
from omnitable.engine.text.names import as_id, as_title, as_typed, loosely
from omnitable.files.characters import without_blanks
from omnitable.files.documents import Document, at_place, by_id, validated
from omnitable.files.encounters.draft_parts import (
    DraftObject,
    DraftPin,
    DraftTrigger,
    draft_object,
    draft_triggers,
    object_table,
    trigger_table,
)
from omnitable.files.encounters.line_menus import id_meant
from omnitable.files.encounters.missions import set_up
from omnitable.files.encounters.morale import Morale, TeamMorale
from omnitable.files.encounters.setup import (
    Arrives,
    Difficulty,
    Encounter,
    Placing,
    corners_of,
    team_as_typed,
)
from omnitable.files.maps.map_table import MapTable, PictureId, board_of, table_of
from omnitable.grid import Square
from omnitable.rulesets import ruleset

_EDITED = {
    *("rules", "name", "briefing", "origin", "difficulty", "party", "order", "options"),
    *("start", "entry", "backdrop", "map", "fog", "goal", "combatants"),
    *("note", "pins", "objects", "triggers", "morale"),
}


class Piece(Shown):
    """A combatant. Its `sheet` is the rest of its table: a template, a character, its own keys."""

    model_config = ConfigDict(extra="forbid")

    id: Id
    team: Name
    at: Name | None = None
    hidden: bool = False
    neutral: bool = False
    statuses: list[Name] = []
    arrives: Arrives = None
    note: Prose = ""
    portrait: PictureId | None = None
    morale: Morale | None = None
    sheet: Document


Ids = Annotated[list[Name], Field(max_length=MOST_CREATURES)]


class Draft(Shown):
    model_config = ConfigDict(extra="forbid")

    rules: Name
    name: Name = ""
    briefing: Prose = ""
    options: dict[Name, Name] = {}
    teams: Annotated[list[Name], Field(min_length=1, max_length=MOST_CREATURES)]
    party: Name
    order: list[Name] = []  # of pieces, or of teams in a game that takes turns by team
    map: MapTable | None = None
    by_description: bool = False  # the map is kept, in case the GM thinks again
    backdrop: PictureId | None = None
    exploring: bool = False  # it opens with no fight on
    entry: list[Name] = []  # squares or blocks, in the order in which the party takes them
    fog: bool = False
    evac: list[Name] = []  # squares, or blocks such as "A1:C3"
    rounds: Annotated[int, Field(ge=1, le=1000)] | None = None
    goal: Annotated[Prose, Field(max_length=500)] = ""  # in words
    use: Ids = []
    defeat: Ids = []
    protect: Ids = []
    morale: Annotated[dict[Name, TeamMorale], Field(max_length=MOST_CREATURES)] = {}  # by team
    pieces: Annotated[list[Piece], Field(max_length=MOST_CREATURES)] = []
    objects: Annotated[list[DraftObject], Field(max_length=MOST_OBJECTS)] = []
    triggers: Annotated[list[DraftTrigger], Field(max_length=MOST_TRIGGERS)] = []
    note: Prose = ""
    pins: Annotated[list[DraftPin], Field(max_length=MOST_PINS)] = []
    rest: Document = {}  # what a file brought that the editor leaves alone, such as its own weapons

    @property
    def title(self) -> str:
        return self.name or "Untitled encounter"

    @property
    def present(self) -> list[str]:
        """The teams that have anyone in them."""
        return list(dict.fromkeys(piece.team for piece in self.pieces if not piece.neutral))

    @property
    def map_in_use(self) -> MapTable | None:
        return None if self.by_description else self.map

    @property
    def awaits_party(self) -> bool:
        """If so, it needs no squad of its own."""
        return self.exploring or bool(self.map_in_use and self.entry)


def as_document(draft: Draft, difficulty: Difficulty | None = None) -> Document:
    """The tables of its encounter file."""
    table = draft.map_in_use
    present = {as_id(word) for piece in draft.pieces for word in (piece.id, piece.team)}
    party = as_id(draft.party)
    aims = {"use": draft.use, "defeat": draft.defeat, "protect": draft.protect}
    goal = {"text": draft.goal, "evac": table and draft.evac, "rounds": draft.rounds} | aims
    own = {
        "name": draft.title,
        "rules": draft.rules,
        "briefing": draft.briefing,
        "note": draft.note,
        "difficulty": difficulty and difficulty.model_dump(),
        "party": (draft.awaits_party or party in map(as_id, draft.present)) and party,
        "start": draft.exploring and "exploring",
        "entry": table and draft.entry,
        "order": [each for each in map(as_id, draft.order) if each in present],
        "options": draft.options,
        "fog": bool(table) and draft.fog,
        "goal": _stated(goal),
        "morale": {
            as_id(team): each.model_dump(exclude_none=True)
            for team, each in draft.morale.items()
            if (each.down or each.leader) and as_id(team) in {party, *present}
        },
        "backdrop": draft.backdrop and {"id": draft.backdrop},
        "map": table and {"grid": table.grid} | table.model_dump(exclude_defaults=True),
    }
    rest = {key: part for key, part in draft.rest.items() if key not in _EDITED}
    combatants = {piece.id: _combatant(piece, placed=bool(table)) for piece in draft.pieces}
    parts = {
        "objects": {each.id: object_table(each) for each in draft.objects},
        "triggers": [trigger_table(each) for each in draft.triggers],
        "pins": [each.model_dump() for each in draft.pins if each.text.strip()],
    }
    return _stated(own) | rest | {"combatants": combatants} | _stated(parts)


def as_draft(document: Document) -> Draft:
    """Only its outline must be sound. The editor shows what is wrong with any one creature."""
    encounter = validated(Encounter, document)
    with at_place("rules"):
        rules = ruleset(encounter.rules)
    options = validated(rules.options_model, encounter.options, "options")
    pieces = [_piece(id, *entry) for id, entry in by_id(encounter.combatants, "combatants").items()]
    names = {as_id(piece.team): piece.team for piece in reversed(pieces)}  # as first typed
    pieces = [piece.model_copy(update={"team": names[as_id(piece.team)]}) for piece in pieces]
    teams = list(dict.fromkeys(piece.team for piece in pieces))

    def team_name(id: str) -> str:
        return names.get(id, as_title(id))

    party = team_name(encounter.party or "squad")
    exploring = encounter.start == "exploring"
    sides = list(dict.fromkeys(piece.team for piece in pieces if not piece.neutral))
    awaited = encounter.entry or (exploring and len(sides) < 2)
    if sides and not (encounter.party or awaited) and party not in sides:
        party = sides[0]
    objects = [draft_object(id, *each) for id, each in by_id(encounter.objects, "objects").items()]
    ids = _ids_by_name(pieces, objects)
    table = {
        "rules": rules.id,
        "name": encounter.name if "name" in encounter.model_fields_set else "",
        "briefing": encounter.briefing,
        "options": options.model_dump(exclude_unset=True),
        "teams": list(dict.fromkeys([party, *teams, *(["Enemies"] if len(teams) < 2 else [])])),
        "party": party,
        "order": [team_name(id) if rules.team_turns else id for id in _order(document, encounter)],
        "map": encounter.map,
        "by_description": not encounter.map,
        "backdrop": encounter.backdrop and encounter.backdrop.id,
        "exploring": exploring,
        "entry": encounter.entry,
        "fog": encounter.fog,
        "evac": encounter.goal.evac,
        "rounds": encounter.goal.rounds,
        "goal": encounter.goal.text,
        **{
            aim: [id_meant(each, ids) for each in getattr(encounter.goal, aim)]
            for aim in ("use", "defeat", "protect")
        },
        "morale": {
            team_name(as_id(team)): each.model_dump()
            | {"leader": each.leader and id_meant(each.leader, ids)}
            for team, each in encounter.morale.items()
        },
        "pieces": pieces,
        "objects": objects,
        "triggers": draft_triggers(encounter.triggers, ids),
        "note": encounter.note,
        "pins": [each.model_dump() for each in encounter.pins],
        "rest": encounter.model_dump(
            mode="json", exclude={*_EDITED, "lists"}, exclude_defaults=True
        )
        | encounter.lists,
    }
    return tidied(validated(Draft, table))


def tidied(draft: Draft) -> Draft:
    """With its game, map and squares spelt as the editor draws them. Refuses what it could not."""
    with at_place("rules"):
        rules = ruleset(draft.rules)
    blocks = {"evac": _blocks(draft.evac, "goal.evac"), "entry": _blocks(draft.entry, "entry")}
    pieces = []
    for piece in draft.pieces:
        with at_place(f"combatants.{piece.id}.at"):
            pieces.append(piece.model_copy(update={"at": piece.at and _square(piece.at)}))
    if len({piece.id for piece in pieces}) < len(pieces):
        raise Unusable("combatants: Two of them have the same id.")
    if len({each.id for each in draft.objects}) < len(draft.objects):
        raise Unusable("objects: Two of them have the same id.")
    table = draft.map and table_of(board_of(draft.map))
    spelt = {"rules": rules.id, "map": table, "pieces": pieces}
    return draft.model_copy(update=spelt | blocks | _tidied_parts(draft))


def _tidied_parts(draft: Draft) -> Document:
    objects = []
    for thing in draft.objects:
        with at_place(f"objects.{thing.id}"):
            at, door = thing.at and _square(thing.at), thing.door and _square(thing.door)
        objects.append(thing.model_copy(update={"at": None if at == door else at, "door": door}))
    with at_place("pins"):
        pins = [each.model_copy(update={"at": _square(each.at)}) for each in draft.pins]
    triggers = [
        each.model_copy(update={"area": _blocks(each.area, f"triggers: {each.id}")})
        for each in draft.triggers
    ]
    return {"objects": objects, "pins": pins, "triggers": triggers}


def as_text(document: Document, format: Literal["toml", "json"]) -> str:
    if format == "json":
        return json.dumps(document, indent=2, ensure_ascii=False) + "\n"
    return tomli_w.dumps(without_blanks(document), multiline_strings=True)


def _combatant(piece: Piece, placed: bool) -> Document:
    placing: Document = {
        "at": placed and piece.at,
        "hidden": piece.hidden,
        "statuses": piece.statuses,
    }
    placing |= {"neutral": piece.neutral, "arrives": piece.arrives, "note": piece.note}
    placing |= {"portrait": piece.portrait and {"id": piece.portrait}}
    placing |= {"morale": piece.morale and piece.morale.model_dump()}
    id = as_id(piece.team)
    return (
        {"team": id if as_title(id) == piece.team else piece.team} | _stated(placing) | piece.sheet
    )


def _piece(id: str, key: str, table: Document) -> Piece:
    edited = Placing.model_fields.keys() & Piece.model_fields.keys()
    here = {name: value for name, value in table.items() if loosely(name) in edited}
    sheet = {name: value for name, value in table.items() if name not in here}
    placing = validated(Placing, here, "combatants", key)
    if key != id and not {"name", "template", "character"} & set(map(loosely, sheet)):
        sheet["name"] = key  # which is all the name that it has
    piece = {name: getattr(placing, name) for name in edited}
    piece |= {"id": id, "team": as_typed(team_as_typed(here)), "sheet": sheet}
    piece["portrait"] = placing.portrait and placing.portrait.id
    return validated(Piece, piece, "combatants", key)


def _ids_by_name(pieces: list[Piece], objects: list[DraftObject]) -> dict[str, str]:
    """A file may give a printed name in place of an id. One that several share stands for none."""
    named = [(each.name, each.id) for each in objects]
    named += [(str(each.sheet.get("name", "")), each.id) for each in pieces]
    uses = Counter(loosely(name) for name, _ in named)
    ids = {loosely(name): id for name, id in named if loosely(name) and uses[loosely(name)] == 1}
    return ids | {loosely(id): id for _, id in named}


def _order(document: Document, encounter: Encounter) -> list[str]:
    """As ids. A file may give printed names, which only a fight that can be set up makes clear."""
    try:
        return list(set_up(document).order) if encounter.order else []
    except Unusable:
        return [as_id(name) for name in encounter.order]


def _blocks(blocks: list[str], place: str) -> list[str]:
    with at_place(place):
        return [":".join(map(str, corners_of(block))) for block in blocks]


def _square(name: str) -> str:
    return str(Square.parse(name))


def _stated(table: Document) -> Document:
    return {key: value for key, value in table.items() if value}
