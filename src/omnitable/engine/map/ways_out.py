"""Where one who flees can leave the map: at its edge, or where the party comes in or gets out."""

from omnitable.engine.map.locks import with_doors_open
from omnitable.engine.map.space import barred, has_room, on_map, squares_of
from omnitable.engine.state.fight import AnyCreature, AnyFight
from omnitable.grid import Board, Square

_SEARCHES = 8, 32, None  # in steps; most ways out are near, and a map may be vast


def is_way_out(fight: AnyFight, me: AnyCreature, at: Square) -> bool:
    board, scene = on_map(fight), fight.scene
    return any(
        each.x in (0, board.width - 1)
        or each.y in (0, board.height - 1)
        or each in scene.goal.evac
        or each in scene.entry
        for each in squares_of(fight, me, at)
    )


def enemy_beside(fight: AnyFight, me: AnyCreature, at: Square) -> AnyCreature | None:
    """Nobody leaves from beside an enemy. Stepping away first provokes what the game says."""
    board, size = on_map(fight), me.sheet.size
    for each in fight.creatures.values():
        if each.team != me.team and each.at and not (each.aside or each.hidden):
            near = board.geometry.distance(at, each.at, size, each.sheet.size) <= 1
            if near and fight.rules.stands(each) and board.line(at, each.at, size).effect:
                return each
    return None


def ground_to_flee_over(fight: AnyFight, me: AnyCreature) -> Board:
    return fight.rules.ground(with_doors_open(on_map(fight), fight.locks), me)


def nearest_way_out(fight: AnyFight, me: AnyCreature) -> Square | None:
    """By a walk that goes round enemies and locked doors."""
    assert me.at
    ground, closed = ground_to_flee_over(fight, me), barred(fight, me)
    for limit in _SEARCHES:
        cost = ground.reach(me.at, me.sheet.size, closed, limit).cost
        for square in sorted((s for s in cost if is_way_out(fight, me, s)), key=cost.__getitem__):
            free = square in ground.doors or has_room(fight, me, square)
            if free and not enemy_beside(fight, me, square):
                return square
    return None
