"""The party's bots make for the evac zone under fire, when that is their better chance."""

from collections.abc import Iterator

from omnitable.engine.commands.command import Command
from omnitable.engine.map.space import has_room, on_map, squares_of, standing_on
from omnitable.engine.state.fight import AnyCreature, AnyFight
from omnitable.grid import Square
from omnitable.mechanics.bots.basics import points_left
from omnitable.mechanics.bots.routes import FAR, ways_of
from omnitable.mechanics.bots.targets import Ideas
from omnitable.mechanics.bots.walking import getting_free, heading_for, hurrying, is_travel

EVEN_FIGHT = 2.0  # the rounds of the enemy's whole fire that beating an equal side costs


def is_time_to_leave(fight: AnyFight, me: AnyCreature) -> bool:
    """If the run would take fewer rounds under fire than beating the enemies that it knows of."""
    rules, known = fight.rules, fight.sightings.get(me.team)
    if not (known and fight.board and me.team == fight.scene.party):
        return False
    ways, evac = ways_of(fight, me.team), fight.scene.goal.evac
    steps, ours, theirs = [], 0, 0
    for each in fight.creatures.values():
        if each.id in known:
            theirs += points_left(fight, each)
        elif each.team == me.team and each.at and rules.stands(each) and not each.aside:
            ours += points_left(fight, each)
            steps.append(ways.steps_from(evac, each.sheet.size)[each.at])
    if not steps or max(steps) >= FAR or len(steps) > len(evac):
        return False
    return max(steps) / (2 * rules.pace) <= EVEN_FIGHT * theirs / max(1, ours)


def _free(fight: AnyFight, me: AnyCreature, squares: frozenset[Square]) -> list[Square]:
    if me.sheet.size > 1 or fight.objects:
        return [at for at in sorted(squares) if has_room(fight, me, at)]
    taken = (squares_of(fight, each) for each in standing_on(fight, squares))
    return [*filter(on_map(fight).fits, sorted(squares.difference(*taken)))]


def leaving(fight: AnyFight, me: AnyCreature, ideas: Ideas) -> Iterator[Command]:
    """It runs first, and fights with whatever is left of its turn, but never leaves the zone."""
    evac = fight.scene.goal.evac
    if evac.isdisjoint(squares_of(fight, me)):
        yield from getting_free(fight, me)
        yield from heading_for(fight, me, _free(fight, me, evac))
        yield from hurrying(fight, me)
    yield from (each for each in ideas(fight, me) if not is_travel(each))
