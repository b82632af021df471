"""Cover, doors and glass, as objects that an explosive can destroy. The numbers are house."""

from collections.abc import Sequence
from functools import cache

from omnitable.engine.combat.arrivals import new_creature
from omnitable.engine.content.models import Pool
from omnitable.engine.map.space import on_map
from omnitable.grid import Square, Tile
from omnitable.mechanics.fifth.rolls import Attack
from omnitable.rulesets.supplement.sheets import Creature, Fight, Play, Sheet

# What it is called, its AC, its hit points, and what it leaves behind.
_OBJECTS = {
    Tile.GLASS: ("glass", 13, 4, Tile.FLOOR),
    Tile.LOW_COVER: ("cover", 15, 12, Tile.DIFFICULT),
    Tile.MID_COVER: ("cover", 17, 18, Tile.DIFFICULT),
    Tile.HIGH_COVER: ("cover", 19, 27, Tile.DIFFICULT),
    Tile.DOOR: ("door", 19, 18, Tile.FLOOR),
}


def objects_in(fight: Fight, squares: Sequence[Square]) -> list[Creature]:
    """Stand-ins that can be attacked, and are never part of the fight."""
    found = []
    for square in squares:
        if (tile := on_map(fight)[square]) in _OBJECTS:
            sheet = _sheet(tile)
            thing = new_creature(
                fight.rules, _wear(square), f"the {sheet.name} at {square}", "", sheet
            )
            thing.at = square
            thing.values["hp"] -= fight.values.get(thing.id, 0)
            found.append(thing)
    return found


def wreck(play: Play, attacks: Sequence[Attack]) -> None:
    """Keep what was done to the stand-ins."""
    fight = play.fight
    damaged, destroyed = {}, {}
    for attack in attacks:
        thing = attack.target
        if not (thing.at and attack.harm and attack.harm.points):
            continue
        if thing.values["hp"]:
            fight.values[thing.id] = thing.maxima["hp"] - thing.values["hp"]
            damaged[thing.at] = thing.name
        else:
            board = on_map(fight)
            fight.board = board.changed({thing.at: _OBJECTS[board[thing.at]][-1]})
            fight.values.pop(thing.id, None)
            destroyed[thing.at] = thing.name
    if damaged:
        play.note(
            "The blast damages {things}.", "damage", things=[*damaged.values()], at=[*damaged]
        )
    if destroyed:
        play.note(
            "The blast destroys {things}.", "damage", things=[*destroyed.values()], at=[*destroyed]
        )


def _wear(square: Square) -> str:
    return f"damage at {square}"


@cache
def _sheet(tile: Tile) -> Sheet:
    name, ac, hp, _ = _OBJECTS[tile]
    return Sheet(id=name, name=name, object=True, ac=ac, hp=Pool(hp, hp))
