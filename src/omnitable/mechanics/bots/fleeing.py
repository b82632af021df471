"""A bot that has broken makes for the nearest way off the map, in any game."""

from collections.abc import Iterator

from omnitable.engine.combat.fleeing import is_cornered
from omnitable.engine.commands.command import Command
from omnitable.engine.commands.getting_away import get_away
from omnitable.engine.commands.groups import Group
from omnitable.engine.commands.surrender import surrender
from omnitable.engine.map.space import barred
from omnitable.engine.map.ways_out import ground_to_flee_over, nearest_way_out
from omnitable.engine.state.fight import AnyCreature, AnyFight
from omnitable.grid import Square
from omnitable.mechanics.bots.basics import do, foes
from omnitable.mechanics.bots.routes import FAR
from omnitable.mechanics.bots.walking import best_move, getting_free, heading_for, hurrying, is_door

LONGEST_FLIGHT = 10  # in rounds; one who has not got away by then gives up


def fleeing(fight: AnyFight, me: AnyCreature) -> Iterator[Command]:
    if fight.round - fight.fleeing[me.id] > LONGEST_FLIGHT or is_cornered(fight, me):
        yield do(me, surrender)
    yield from getting_free(fight, me)
    if not me.at:
        yield from _backing_off(fight, me)
    yield do(me, get_away)
    if me.at and (way_out := nearest_way_out(fight, me)):
        yield from _running_to(fight, me, way_out)


def _running_to(fight: AnyFight, me: AnyCreature, way_out: Square) -> Iterator[Command]:
    ground = ground_to_flee_over(fight, me)
    steps = ground.reach(way_out, me.sheet.size, barred(fight, me)).cost
    yield from best_move(fight, me, lambda squares: [steps.get(each, FAR) for each in squares])
    yield from filter(is_door, heading_for(fight, me, [way_out]))
    yield from hurrying(fight, me)


def _backing_off(fight: AnyFight, me: AnyCreature) -> Iterator[Command]:
    """With no map it spends its move first, which provokes whatever the game says."""
    away = Group(tuple(each.id for each in foes(fight, me)))
    move = next((each for each in fight.rules.moves(fight, me) if each.verb.destination), None)
    for ask in move.asks if move and away.ids else ():
        if move and ask.name == move.verb.destination:
            yield Command(me, move.verb, {**move.given, ask.name: ask.most, "away": away})
