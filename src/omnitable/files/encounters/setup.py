"""An encounter: a document that sets out one scene before its first roll."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from typing import Annotated, Any, Literal, NamedTuple

from pydantic import BeforeValidator, Field

from omnitable.engine.combat.arrivals import entry_square, new_creature
from omnitable.engine.commands.lines import GM
from omnitable.engine.content.models import Id, Loose, Model, Name, Origin, Prose
from omnitable.engine.errors import Unusable
from omnitable.engine.map.space import on_map, require_room
from omnitable.engine.ruleset import AnyRuleset
from omnitable.engine.state.aside import BYSTANDER_HEALTH, BYSTANDERS, people, taking_part
from omnitable.engine.state.fight import (
    MOST_CREATURES,
    AnyCreature,
    AnyFight,
    Aside,
    Fight,
    Goal,
    Latecomer,
    Scene,
    Secrecy,
)
from omnitable.engine.state.morale import BreakingPoint
from omnitable.engine.state.notes import MOST_PINS, GmNotes
from omnitable.engine.state.statuses import Status
from omnitable.engine.state.triggers import MOST_TRIGGERS
from omnitable.engine.text.names import as_id, hint, loosely
from omnitable.files.characters import combatant_under, key_in
from omnitable.files.documents import Document, at_place, by_id, validated
from omnitable.files.encounters.goals import with_ids
from omnitable.files.encounters.morale import Morale, TeamMorale, team_points
from omnitable.files.encounters.objects import (
    PinTable,
    give_needed_buttons,
    pins_of,
    set_out_objects,
)
from omnitable.files.encounters.pictures import Picture
from omnitable.files.encounters.triggers import handouts_of, triggers_of
from omnitable.files.maps.map_table import MapTable, board_of
from omnitable.files.packs.catalogue import (
    AnyCatalogue,
    Entry,
    Pack,
    build_sheet,
    catalogue_of,
    extended,
    own_entries,
    with_own_homebrew,
)
from omnitable.files.packs.idle_keys import idle_keys_in
from omnitable.grid import Square
from omnitable.rulesets import ruleset

SQUAD = "squad"  # the party's team, unless a file says otherwise
LATEST_ROUND = 100  # in which reinforcements can be due

# A list, which may also be typed as one string with commas.
Words = Annotated[
    tuple[Name, ...],
    BeforeValidator(lambda value: value.split(",") if isinstance(value, str) else value),
]


class GoalTable(Model):
    evac: Words = ()  # squares, or blocks such as "A1:C3"
    rounds: Annotated[int, Field(ge=1, le=1000)] | None = None
    text: Annotated[Prose, Field(max_length=500)] = ""
    use: Annotated[Words, Field(max_length=MOST_CREATURES)] = ()
    defeat: Annotated[Words, Field(max_length=MOST_CREATURES)] = ()
    protect: Annotated[Words, Field(max_length=MOST_CREATURES)] = ()


def _as_arrival(value: object) -> object:
    if isinstance(value, str) and loosely(value) == "called":
        return "called"
    if value is not None and not (type(value) is int and 1 <= value <= LATEST_ROUND):
        raise ValueError(f'Give a round from 1 to {LATEST_ROUND}, or "called".')
    return value


Arrives = Annotated[int | Literal["called"] | None, BeforeValidator(_as_arrival)]


class Difficulty(Model):
    """As the simulator found it, with bots on both sides."""

    wins: Annotated[float, Field(ge=0, le=1)]  # the party's share of the fights
    rounds: Annotated[float, Field(ge=0, le=10_000)]
    fights: Annotated[int, Field(ge=1)]


class Placing(Model):
    """The keys of a combatant that belong to this fight and not to its sheet."""

    team: Id
    at: Name | None = None
    hidden: bool = False
    neutral: bool = False  # then `team` is the one that it fights for once it is engaged
    statuses: Words = ()
    arrives: Arrives = None  # as that round starts, or when the GM calls it
    note: Prose = ""  # for the GM alone
    portrait: Picture | None = None
    morale: Morale | None = None

    @classmethod
    def spelt_right(cls, table: Mapping[str, Any]) -> Document:
        keys = super().spelt_right(table)
        return {"team": BYSTANDERS} | keys if keys.get("neutral") else keys


def team_as_typed(placing: Document) -> str:
    """`Placing` keeps only the id of the team that it has checked."""
    return next(
        (str(value) for key, value in placing.items() if loosely(key) == "team"), BYSTANDERS
    )


class Encounter(Pack):
    rules: Name
    name: Annotated[Name, Field(min_length=1)] = "Encounter"
    origin: Annotated[Origin, Loose] = "house"
    briefing: Prose = ""
    difficulty: Difficulty | None = None
    party: Id | None = None
    start: Annotated[Literal["fighting", "exploring"], Loose] = "fighting"
    entry: Words = ()  # squares, or blocks such as "A1:C3"
    order: Words = ()
    options: Document = {}
    map: MapTable | None = None
    backdrop: Picture | None = None
    fog: bool = False
    goal: GoalTable = GoalTable()
    morale: dict[Name, TeamMorale] = {}  # by team
    combatants: dict[str, Document] = {}
    objects: dict[str, Document] = {}
    triggers: Annotated[tuple[Document, ...], Field(max_length=MOST_TRIGGERS)] = ()
    handouts: dict[str, Document] = {}
    note: Prose = ""  # for the GM alone
    pins: Annotated[tuple[PinTable, ...], Field(max_length=MOST_PINS)] = ()


class Setup(NamedTuple):
    """A scene that has not begun."""

    fight: AnyFight
    order: tuple[str, ...]
    statuses: list[tuple[str, Status]]  # who starts with what
    left_behind: tuple[AnyCreature, ...] = ()  # of the party in the fight before
    warnings: tuple[str, ...] = ()  # of keys that do nothing
    later: tuple["Setup", ...] = ()  # the other scenes of its mission
    title: str = ""  # of its mission
    surprised: str = ""  # the team that a trigger catches unawares, for the simulator


def set_up_scene(
    document: Document,
    squad: Mapping[str, Document] = {},
    visitors: Mapping[str, str] | None = None,
    scenes: Mapping[str, str] = {},
) -> Setup:
    """A mission's `squad` comes in at its entry.

    A scene that a party is to enter has `visitors`: the names, by id, that its order may use.
    `scenes` are the names, by id, of those in its mission.
    """
    encounter = validated(Encounter, document)
    with at_place("rules"):
        rules = ruleset(encounter.rules)
    fighting = encounter.start == "fighting"
    if not int(fighting) <= len(encounter.combatants) + len(squad) <= MOST_CREATURES:
        peaceful = "" if encounter.combatants else ' With none, say start = "exploring".'
        raise Unusable(f"combatants: A fight has from 1 to {MOST_CREATURES} creatures.{peaceful}")
    board = board_of(encounter.map) if encounter.map else None
    options = validated(rules.options_model, encounter.options, "options")
    catalogue = extended(rules, catalogue_of(rules), encounter)

    known = catalogue.templates, catalogue.statuses, catalogue.skills
    scene = Scene(encounter.name, encounter.briefing, "", Goal(), *known)
    fight = Fight(rules, scene, options, board, {})
    fight.id = as_id(encounter.name) or "scene"
    fight.notes = GmNotes(encounter.note, pins=pins_of(fight, encounter.pins))
    statuses = list(_muster(fight, catalogue, encounter.combatants))
    sheets = [*encounter.combatants.values(), *squad.values()]
    for character in _characters([*sheets, *(each.table for each in catalogue.written)]):
        theirs = with_own_homebrew(rules, catalogue, character)
        scene = scene.also_knowing(theirs.statuses, theirs.skills)
    party = _party(fight, encounter, visited=visitors is not None)
    fight.scene = replace(
        scene,
        party=party,
        entry=_entry(fight, encounter.entry),
        squad=tuple(by_id(squad, "squad")),
        backdrop=encounter.backdrop.id if encounter.backdrop else "",
        opens_fighting=fighting,
        options=options.model_dump(mode="json", include=options.model_fields_set),
        weapons={id: catalogue.weapons[id] for id in map(as_id, encounter.weapons)},
    )
    set_out_objects(fight, catalogue, encounter.objects)
    statuses += _muster(fight, catalogue, squad, arriving=True)
    fight.creatures = {id: fight.creatures[id] for id in (*fight.scene.squad, *fight.creatures)}
    _number_namesakes(fight)
    evac = frozenset(_squares(fight, encounter.goal.evac, "goal.evac"))
    goal = Goal(evac, **encounter.goal.model_dump(exclude={"evac"}))
    fight.scene = replace(fight.scene, goal=with_ids(fight, goal, visitors or {}))
    for id in (each.creature.id for each in fight.late):
        if id in fight.objects or id in fight.creatures:
            raise Unusable(f"combatants.{id}: An object, or one of the squad, has the same id.")
    fight.breaking_points += tuple(team_points(fight, encounter.morale))
    order = _order(fight, encounter.order, visitors)
    # A hidden creature that has been given a place in the order is meant to take its turns.
    prowlers = [each for each in fight.creatures.values() if each.hidden and each.team != party]
    placed = any(each.id in order or each.team in order for each in prowlers)
    fight.secrecy = Secrecy(fog=encounter.fog, prowling=placed)
    fight.handouts = handouts_of(encounter.handouts)
    if encounter.triggers:
        fight.triggers = triggers_of(fight, encounter.triggers, visitors or {}, scenes)
    give_needed_buttons(fight)
    return Setup(fight, order, statuses, warnings=warnings_about(rules, encounter))


def warnings_about(rules: AnyRuleset, encounter: Encounter) -> tuple[str, ...]:
    """The keys that do nothing, in its own entries and in those that its characters bring."""
    entries = [
        Entry(kind, key, table)
        for kind, tables in encounter.sections().items()
        for key, table in tables.items()
    ]
    for character in _characters(encounter.combatants.values()):
        entries += own_entries(rules, character)
    return tuple(dict.fromkeys(each.text for each in idle_keys_in(rules, entries)))


def _characters(sheets: Iterable[Document]) -> list[object]:
    return [table[key] for table in sheets if (key := key_in(table, "character"))]


def _muster(
    fight: AnyFight, catalogue: AnyCatalogue, tables: Mapping[str, Document], arriving: bool = False
) -> Iterator[tuple[str, Status]]:
    rules, section = fight.rules, "squad" if arriving else "combatants"
    for id, (key, table) in by_id(tables, section).items():
        place = f"{section}.{key}"
        if arriving:
            table = _as_arriving(fight, id, table, place)
        if id == GM:
            raise Unusable(f'{place}: "gm" is how the GM’s lines begin. Choose another name.')
        here = {
            name: value for name, value in table.items() if loosely(name) in Placing.model_fields
        }
        rest = {name: value for name, value in table.items() if name not in here}
        with at_place(place):
            _catch_misspelling(rest, fight)
        if table.get(key_in(table, "neutral") or ""):
            rest = as_bystander(rules, rest)
        sheet = build_sheet(rules, catalogue, key, combatant_under(rest, fight.options), place)
        placing = validated(Placing, here, place)
        creature = new_creature(rules, id, sheet.name or key, placing.team, sheet)
        creature.hidden = placing.hidden
        creature.portrait = placing.portrait.id if placing.portrait else ""
        if placing.note:
            fight.notes = fight.notes._replace(
                creatures={**fight.notes.creatures, id: placing.note}
            )
        if morale := placing.morale:
            fight.breaking_points += (BreakingPoint(id, False, morale.health, morale.then),)
        fight.name_team(team_as_typed(here))
        if placing.neutral:
            later = "" if placing.team == BYSTANDERS else placing.team
            creature.team, creature.aside = BYSTANDERS, Aside("neutral", later)
        if arriving:
            with at_place(place):
                creature.at = entry_square(fight, creature)
        elif fight.board:
            with at_place(f"{place}.at"):
                if not placing.at:
                    raise Unusable('On a map, each creature needs a square, such as "B3".')
                creature.at = Square.parse(placing.at)
                # One who comes later needs only the ground, and steps aside if it is taken.
                ground = Fight(rules, fight.scene, fight.options, fight.board, {})
                require_room(ground if placing.arrives else fight, creature, creature.at)
        allowed = {name: status for name, status in catalogue.statuses.items() if status.by_gm}
        for name in placing.statuses:
            if as_id(name) not in allowed:
                raise Unusable(f'{place}.statuses: There is no "{name}".{hint(name, allowed)}')
        if placing.arrives:
            round = 0 if placing.arrives == "called" else placing.arrives
            fight.late += (Latecomer(creature, round, tuple(map(as_id, placing.statuses))),)
        else:
            fight.creatures[id] = creature
            yield from ((id, allowed[as_id(name)]) for name in placing.statuses)


def as_bystander(rules: AnyRuleset, sheet: Document) -> Document:
    """What a neutral's table may leave out."""
    if key_in(sheet, "template") or key_in(sheet, "character"):
        return sheet
    usual: Document = {} if key_in(sheet, "icon") else {"icon": "civilian"}
    if not any(key_in(sheet, bar.key) for bar in rules.bars):
        usual[rules.bars[-1].key] = BYSTANDER_HEALTH
    return usual | sheet


def _as_arriving(fight: AnyFight, id: str, table: Document, place: str) -> Document:
    for key in filter(None, (key_in(table, each) for each in ("team", "at", "neutral", "arrives"))):
        raise Unusable(f"{place}.{key}: The squad is the party, and comes in at a scene’s entry.")
    if id in fight.creatures:
        raise Unusable(f"{place}: A combatant of {fight.scene.name} has the same id.")
    if id in fight.objects:
        raise Unusable(f"{place}: An object of {fight.scene.name} has the same id.")
    return table | {"team": fight.scene.party}


def _catch_misspelling(table: Document, fight: AnyFight) -> None:
    """The sheet alone could not tell that "teem" means "team"."""
    known = [*fight.rules.sheet_model.model_fields, *Placing.model_fields, "template", "character"]
    for key in table:
        if loosely(key) not in map(loosely, known):
            raise Unusable(f'"{key}" is not a key here.{hint(key, known)}')


def _number_namesakes(fight: AnyFight) -> None:
    """The hidden come last, and are not counted with the rest, whose names would give them away."""
    everyone = sorted(people(fight).values(), key=lambda each: each.hidden)
    total = Counter(each.name for each in everyone)
    in_the_open = Counter(each.name for each in everyone if not each.hidden)
    seen: Counter[str] = Counter()
    for creature in everyone:
        seen[name := creature.name] += 1
        if (total if creature.hidden else in_the_open)[name] > 1:
            creature.name = f"{name} {seen[name]}"


def _party(fight: AnyFight, encounter: Encounter, visited: bool) -> str:
    """The first team is the party only where the players could be nobody else."""
    late = (each.creature for each in fight.late if not each.creature.aside)
    teams = list(dict.fromkeys(each.team for each in (*taking_part(fight), *late)))
    named = encounter.party
    awaited = encounter.entry or not taking_part(fight)
    exploring = encounter.start == "exploring"
    awaited = awaited or (visited and (exploring or len(teams) < 2))
    if named and named not in teams and not (awaited or visited or exploring):
        raise Unusable(f'party: There is no team "{named}".{hint(named, teams)}')
    return named or (SQUAD if SQUAD in teams or awaited else teams[0])


def corners_of(block: str) -> list[Square]:
    """Of a block such as "A1:C3". A single square has one."""
    return [Square.parse(name) for name in re.split("[:–-]", block, maxsplit=1)]


def _squares(fight: AnyFight, blocks: tuple[str, ...], place: str) -> list[Square]:
    """In the order given, and each block row by row. With no map there are none."""
    squares: list[Square] = []
    for block in blocks if fight.board else ():
        with at_place(place):
            corners = corners_of(block)
            for corner in corners:
                on_map(fight, corner)
        xs, ys = (range(min(axis), max(axis) + 1) for axis in zip(*corners, strict=True))
        squares += [Square(x, y) for y in ys for x in xs]
    return list(dict.fromkeys(squares))


def _entry(fight: AnyFight, blocks: tuple[str, ...]) -> tuple[Square, ...]:
    squares = _squares(fight, blocks, "entry")
    free = [each for each in squares if on_map(fight).fits(each)]
    if squares and not free:
        raise Unusable(f"entry: There is no room to stand at {squares[0]}.")
    return tuple(free[:MOST_CREATURES])


def _order(
    fight: AnyFight, names: tuple[str, ...], visitors: Mapping[str, str] | None
) -> tuple[str, ...]:
    by_team, everyone = fight.rules.team_turns, [*people(fight).values()]
    everyone += [each.creature for each in fight.late]
    if by_team:
        teams = [each.team for each in everyone] + [fight.scene.party] * (visitors is not None)
        teams += [each.aside.team for each in everyone if each.aside and each.aside.team]
        known = {loosely(team): team for team in teams}
    else:
        named = {**(visitors or {}), **{each.id: each.name for each in everyone}}
        known = {loosely(name): id for id, name in named.items()}
        known |= {loosely(id): id for id in named}
    order: list[str] = []
    for name in names:
        if (found := known.get(loosely(name))) is None:
            noun = "team" if by_team else "combatant"
            likely = hint(name, dict.fromkeys(known.values()))
            raise Unusable(f'order: There is no {noun} "{name}".{likely}')
        if found in order:
            raise Unusable(f'order: "{name}" is listed twice.')
        order.append(found)
    return tuple(order)
