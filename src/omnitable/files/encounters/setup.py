"""An encounter: a document that sets out a fight before its first roll."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import Annotated, NamedTuple

from pydantic import BeforeValidator, Field

from omnitable.engine.combat.arrivals import new_creature
from omnitable.engine.commands.lines import GM
from omnitable.engine.content.models import Id, Loose, Model, Name, Origin, Prose
from omnitable.engine.errors import Unusable
from omnitable.engine.map.space import on_map, require_room
from omnitable.engine.ruleset import AnyRuleset
from omnitable.engine.state.fight import (
    MOST_CREATURES,
    AnyCreature,
    AnyFight,
    Fight,
    Goal,
    Scene,
    Secrecy,
)
from omnitable.engine.state.statuses import Status
from omnitable.engine.text.names import as_id, hint, loosely
from omnitable.files.characters import combatant_under, key_in
from omnitable.files.documents import Document, at_place, by_id, validated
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

# A list, which may also be typed as one string with commas.
Words = Annotated[
    tuple[Name, ...],
    BeforeValidator(lambda value: value.split(",") if isinstance(value, str) else value),
]


class GoalTable(Model):
    evac: Words = ()  # squares, or blocks such as "A1:C3"
    rounds: Annotated[int, Field(ge=1, le=1000)] | None = None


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
    statuses: Words = ()


def team_as_typed(placing: Document) -> str:
    """`Placing` keeps only the id of the team that it has checked."""
    return next(str(value) for key, value in placing.items() if loosely(key) == "team")


class Encounter(Pack):
    rules: Name
    name: Annotated[Name, Field(min_length=1)] = "Encounter"
    origin: Annotated[Origin, Loose] = "house"
    briefing: Prose = ""
    difficulty: Difficulty | None = None
    party: Id | None = None
    order: Words = ()
    options: Document = {}
    map: MapTable | None = None
    fog: bool = False
    goal: GoalTable = GoalTable()
    combatants: dict[str, Document]


class Setup(NamedTuple):
    """A fight that has not begun."""

    fight: AnyFight
    order: tuple[str, ...]
    statuses: list[tuple[str, Status]]  # who starts with what
    left_behind: tuple[AnyCreature, ...] = ()  # of the party in the fight before
    warnings: tuple[str, ...] = ()  # of keys that do nothing


def set_up(document: Document) -> Setup:
    encounter = validated(Encounter, document)
    with at_place("rules"):
        rules = ruleset(encounter.rules)
    if not 1 <= len(encounter.combatants) <= MOST_CREATURES:
        raise Unusable(f"combatants: A fight has from 1 to {MOST_CREATURES} creatures.")
    board = board_of(encounter.map) if encounter.map else None
    options = validated(rules.options_model, encounter.options, "options")
    catalogue = extended(rules, catalogue_of(rules), encounter)

    known = catalogue.templates, catalogue.statuses, catalogue.skills
    scene = Scene(encounter.name, encounter.briefing, "", Goal(), *known)
    fight = Fight(rules, scene, options, board, {})
    statuses = list(_muster(fight, catalogue, encounter))
    _number_namesakes(fight)
    for character in _characters(
        [*encounter.combatants.values(), *(e.table for e in catalogue.written)]
    ):
        theirs = with_own_homebrew(rules, catalogue, character)
        scene = scene.also_knowing(theirs.statuses, theirs.skills)
    party, goal = _party(fight, encounter.party), _goal(fight, encounter.goal)
    fight.scene = replace(scene, party=party, goal=goal)
    order = _order(fight, encounter.order)
    # A hidden creature that has been given a place in the order is meant to take its turns.
    prowlers = [each for each in fight.creatures.values() if each.hidden and each.team != party]
    placed = any(each.id in order or each.team in order for each in prowlers)
    fight.secrecy = Secrecy(fog=encounter.fog, prowling=placed)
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
    fight: AnyFight, catalogue: AnyCatalogue, encounter: Encounter
) -> Iterator[tuple[str, Status]]:
    rules = fight.rules
    for id, (key, table) in by_id(encounter.combatants, "combatants").items():
        place = f"combatants.{key}"
        if id == GM:
            raise Unusable(f'{place}: "gm" is how the GM’s lines begin. Choose another name.')
        here = {
            name: value for name, value in table.items() if loosely(name) in Placing.model_fields
        }
        rest = {name: value for name, value in table.items() if name not in here}
        with at_place(place):
            _catch_misspelling(rest, fight)
        sheet = build_sheet(rules, catalogue, key, combatant_under(rest, fight.options), place)
        placing = validated(Placing, here, place)
        creature = new_creature(rules, id, sheet.name or key, placing.team, sheet)
        creature.hidden = placing.hidden
        fight.name_team(team_as_typed(here))
        if fight.board:
            with at_place(f"{place}.at"):
                if not placing.at:
                    raise Unusable('On a map, each creature needs a square, such as "B3".')
                creature.at = Square.parse(placing.at)
                require_room(fight, creature, creature.at)
        fight.creatures[id] = creature
        allowed = {name: status for name, status in catalogue.statuses.items() if status.by_gm}
        for name in placing.statuses:
            if as_id(name) not in allowed:
                raise Unusable(f'{place}.statuses: There is no "{name}".{hint(name, allowed)}')
            yield id, allowed[as_id(name)]


def _catch_misspelling(table: Document, fight: AnyFight) -> None:
    """The sheet alone could not tell that "teem" means "team"."""
    known = [*fight.rules.sheet_model.model_fields, *Placing.model_fields, "template", "character"]
    for key in table:
        if loosely(key) not in map(loosely, known):
            raise Unusable(f'"{key}" is not a key here.{hint(key, known)}')


def _number_namesakes(fight: AnyFight) -> None:
    """The hidden come last, and are not counted with the rest, whose names would give them away."""
    everyone = sorted(fight.creatures.values(), key=lambda each: each.hidden)
    total = Counter(each.name for each in everyone)
    in_the_open = Counter(each.name for each in everyone if not each.hidden)
    seen: Counter[str] = Counter()
    for creature in everyone:
        seen[name := creature.name] += 1
        if (total if creature.hidden else in_the_open)[name] > 1:
            creature.name = f"{name} {seen[name]}"


def _party(fight: AnyFight, named: str | None) -> str:
    teams = list(dict.fromkeys(each.team for each in fight.creatures.values()))
    if named and named not in teams:
        raise Unusable(f'party: There is no team "{named}".{hint(named, teams)}')
    return named or ("squad" if "squad" in teams else teams[0])


def _goal(fight: AnyFight, goal: GoalTable) -> Goal:
    evac: set[Square] = set()
    for block in goal.evac if fight.board else ():
        with at_place("goal.evac"):
            corners = [Square.parse(name) for name in re.split("[:–-]", block, maxsplit=1)]
            for corner in corners:
                on_map(fight, corner)
        xs, ys = (range(min(axis), max(axis) + 1) for axis in zip(*corners, strict=True))
        evac.update(Square(x, y) for x in xs for y in ys)
    return Goal(frozenset(evac), goal.rounds)


def _order(fight: AnyFight, names: tuple[str, ...]) -> tuple[str, ...]:
    by_team = fight.rules.team_turns
    known = {
        loosely(word): each.team if by_team else each.id
        for attribute in (("team",) if by_team else ("name", "id"))
        for each in fight.creatures.values()
        for word in [getattr(each, attribute)]
    }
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
