"""The objects of an encounter, and the GM's pins on its map."""

from collections.abc import Mapping, Sequence
from typing import Annotated

from pydantic import Field, StringConstraints

from omnitable.engine.combat.objects import place, require_placeable
from omnitable.engine.commands.lines import GM
from omnitable.engine.commands.object_checks import skill_of
from omnitable.engine.content.models import (
    LARGEST,
    Belongings,
    Count,
    Id,
    Loose,
    Model,
    Name,
    Prose,
)
from omnitable.engine.errors import Unusable
from omnitable.engine.map.space import on_map
from omnitable.engine.state.fight import AnyFight
from omnitable.engine.state.notes import LONGEST_PIN, Pin
from omnitable.engine.state.objects import (
    LONGEST_ACTION,
    USE,
    Contents,
    Icon,
    SceneObject,
    usual_action,
    usual_icon,
)
from omnitable.engine.text.names import as_id, as_title, hint
from omnitable.files.documents import Document, at_place, by_id, validated
from omnitable.files.packs.catalogue import AnyCatalogue, look_up
from omnitable.grid import Square


class LootTable(Model):
    credits: Count = 0
    weapons: Belongings = ()
    belongings: Belongings = ()
    supplies: dict[Id, Count] = {}


class ObjectTable(Model):
    name: Name = ""
    at: Name | None = None
    door: Name | None = None
    action: Annotated[str, StringConstraints(strip_whitespace=True, max_length=LONGEST_ACTION)] = ""
    icon: Annotated[Icon, Loose] | None = None
    check: Name = ""
    health: Annotated[int, Field(ge=1, le=LARGEST)] | None = None
    note: Prose = ""
    loot: LootTable | None = None
    hidden: bool = False


class PinTable(Model):
    at: Name
    text: Annotated[
        str, StringConstraints(strip_whitespace=True, min_length=1, max_length=LONGEST_PIN)
    ]


def set_out_objects(
    fight: AnyFight, catalogue: AnyCatalogue, tables: Mapping[str, Document]
) -> None:
    for id, (key, table) in by_id(tables, "objects").items():
        where = f"objects.{key}"
        thing = _object(fight, catalogue, key, validated(ObjectTable, table, where), where)
        with at_place(where):
            if id == GM:
                raise Unusable('"gm" is how the GM’s lines begin. Choose another name.')
            require_placeable(fight, thing)
            place(fight, thing)


def give_needed_buttons(fight: AnyFight) -> None:
    """Whatever the goal or a trigger waits for someone to use must have one."""
    awaited = {each.about for each in fight.triggers.values() if each.when == "used"}
    awaited.update(fight.scene.goal.use)
    fight.objects = {
        id: each._replace(action=each.action or USE) if id in awaited else each
        for id, each in fight.objects.items()
    }


def pins_of(fight: AnyFight, tables: Sequence[PinTable]) -> tuple[Pin, ...]:
    """Two on one square are read as one. With no map there are none."""
    texts: dict[Square, list[str]] = {}
    for table in tables:
        if at := _square(fight, table.at, "pins"):
            texts.setdefault(at, []).append(table.text)
    return tuple(Pin(at, "\n".join(each)) for at, each in texts.items())


def _object(
    fight: AnyFight, catalogue: AnyCatalogue, key: str, table: ObjectTable, where: str
) -> SceneObject:
    at, door = _square(fight, table.at, f"{where}.at"), _square(fight, table.door, f"{where}.door")
    with at_place(f"{where}.check"):
        skill = skill_of(fight, table.check) if table.check else ""
    with at_place(f"{where}.loot"):
        loot = _contents(fight, catalogue, table.loot) if table.loot else None
    thing = SceneObject(
        as_id(key),
        table.name or (as_title(key) if key == as_id(key) else key),
        at=None if at == door else at,
        door=door,
        check=table.check,
        skill=skill,
        health=table.health,
        note=table.note,
        loot=loot,
        hidden=table.hidden,
    )
    # With no map it has no door, and keeps the button that it has with one.
    action = table.action or (USE if table.door else usual_action(thing))
    is_a_door = table.door and not table.at
    return thing._replace(
        action=action, icon=table.icon or ("lock" if is_a_door else usual_icon(thing))
    )


def _square(fight: AnyFight, name: str | None, where: str) -> Square | None:
    if not (name and fight.board):
        return None
    with at_place(where):
        on_map(fight, square := Square.parse(name))
    return square


def _contents(fight: AnyFight, catalogue: AnyCatalogue, table: LootTable) -> Contents:
    stock = fight.rules.stock
    for key in table.supplies:
        if key not in stock:
            raise Unusable(f'{fight.rules.name} has no supply "{key}".{hint(key, stock)}')
    weapons = (
        look_up(each, catalogue.weapons, "weapon", catalogue.left_out) for each in table.weapons
    )
    supplies = {key: n for key, n in table.supplies.items() if n}
    return Contents(table.credits, supplies, tuple(weapons), tuple(filter(None, table.belongings)))
