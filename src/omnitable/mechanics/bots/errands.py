"""Which of the party goes to use which object: those of its goal, and those that undo a lock."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from random import Random

from omnitable.engine.combat.arrivals import new_creature
from omnitable.engine.combat.secrecy import objects_known, under_fog
from omnitable.engine.commands.command import Command
from omnitable.engine.commands.interacting import interact
from omnitable.engine.commands.object_checks import declare_check, passes
from omnitable.engine.errors import Refused
from omnitable.engine.map.space import has_room, within_reach
from omnitable.engine.play import SeededPlay
from omnitable.engine.state.fight import AnyCreature, AnyFight
from omnitable.engine.state.objects import SceneObject
from omnitable.grid import Square, Tile
from omnitable.mechanics.bots.basics import do, fighters
from omnitable.mechanics.bots.routes import FAR, ways_of
from omnitable.mechanics.bots.walking import heading_for

_TRIALS = 200  # of a check, to tell who is best at it


def errands(fight: AnyFight) -> dict[str, SceneObject]:
    """By the id of whoever is to do it. Half of the party at most, so that the rest can fight."""
    seen, idle = objects_known(fight), fighters(fight, fight.scene.party)
    hands, found = max(1, len(idle) // 2), dict[str, SceneObject]()
    wanted = [each for each in goal_objects(fight) if each.id in seen]
    barred = []
    for thing in wanted:
        if len(found) < hands and (user := best_user(fight, thing, idle)):
            idle.remove(user)
            found[user.id] = thing
        else:
            barred.append(thing)
    if fight.locks and idle and len(found) < hands:
        for thing in _keys(fight, locks_in_the_way(fight, idle[0], barred)):
            if thing not in found.values() and (user := best_user(fight, thing, idle)):
                return {**found, user.id: thing}
    return found


def goal_objects(fight: AnyFight) -> list[SceneObject]:
    """Those still to be used, while that can win the fight."""
    things = [fight.objects[id] for id in fight.scene.goal.use if id in fight.objects]
    unused = [each for each in things if not each.used]
    return [] if any(each.destroyed for each in unused) else unused


def running_errand(fight: AnyFight, me: AnyCreature, thing: SceneObject) -> Iterator[Command]:
    if not me.at or within_reach(fight, thing, me.at, me.sheet.size):
        yield do(me, interact, object=thing)
    else:
        yield from heading_for(fight, me, _places(fight, me, thing))


def best_user(fight: AnyFight, thing: SceneObject, among: list[AnyCreature]) -> AnyCreature | None:
    """Of those who can get there and could pass its check, the best at it, and then the nearest."""
    chances = {each: _chance(fight, each, thing.check) for each in among}
    for chance in sorted({*chances.values()} - {0}, reverse=True):
        steps = {each: _steps(fight, each, thing) for each in among if chances[each] == chance}
        if steps[nearest := min(steps, key=steps.__getitem__)] < FAR:
            return nearest
    return None


def locks_in_the_way(
    fight: AnyFight, me: AnyCreature, things: Sequence[SceneObject] = ()
) -> list[Square]:
    """The locked doors that may lead to these, the evac zone or an enemy, the surest first."""
    if not (fight.board and me.at and (ways := ways_of(fight, me.team)).locks):
        return []
    ours, sightings = ways.region(me.at), fight.sightings.get(me.team, {})
    aims = [{each.at for each in sightings.values()}, fight.scene.goal.evac]
    aims += [{*_beside(fight, each, 1)} for each in things]
    aims = [each for each in aims if each and ours.isdisjoint(each)]
    if sightings and not aims:
        return []
    gains = {
        door: ways.unlocked(door).region(me.at) - ours - ways.locks for door in sorted(ways.locks)
    }
    doors = (door for door, gain in gains.items() if gain)
    return sorted(doors, key=lambda door: all(map(gains[door].isdisjoint, aims)))


def looking_for_goal(fight: AnyFight, me: AnyCreature) -> list[Square]:
    """Under fog, the nearest square that the party has not seen, if it has an object to find."""
    chart = fight.known.chart
    if not (chart and me.at and under_fog(fight)):
        return []
    seen = objects_known(fight)
    if all(each.id in seen for each in goal_objects(fight)):
        return []
    (steps,) = ways_of(fight, me.team).fields([me.at], me.sheet.size)
    unseen = [square for square in steps if chart[square] is Tile.UNSEEN]
    return [min(unseen, key=steps.__getitem__)] if unseen else []


def _keys(fight: AnyFight, doors: list[Square]) -> list[SceneObject]:
    """What works these doors. Failing that, any other object may, by a trigger."""
    if not (doors and fight.board):
        return []
    unused = (fight.objects.get(id) for id in objects_known(fight))
    things = [each for each in unused if each and each.state == "unused"]
    same_door = fight.board.same_door
    own = [each for door in doors for each in things if each.door in same_door(door)]
    return own or [each for each in things if not (each.door or each.health)]


def _steps(fight: AnyFight, me: AnyCreature, thing: SceneObject) -> int:
    if not me.at or within_reach(fight, thing, me.at, me.sheet.size):
        return 0
    if not fight.rules.has_speed(fight, me):
        return FAR
    ways = ways_of(fight, me.team)
    return ways.steps(_places(fight, me, thing), me.sheet.size, [me.at])[0]


def _places(fight: AnyFight, me: AnyCreature, thing: SceneObject) -> list[Square]:
    """Where it could stand to use it. An enemy there can be fought, and a friend cannot."""
    foes = {each.at for each in fight.sightings.get(me.team, {}).values()}
    beside = _beside(fight, thing, me.sheet.size)
    return [each for each in beside if each in foes or has_room(fight, me, each)]


def _beside(fight: AnyFight, thing: SceneObject, size: int) -> list[Square]:
    board, square = fight.board, thing.square
    assert board
    assert square
    near = (square, *board.around(square, radius=size + (not thing.at)))
    fitting = (each for each in near if each != thing.at and board.fits(each, size))
    return [each for each in fitting if within_reach(fight, thing, each, size)]


@dataclass(frozen=True)
class _Attempt:
    """Two are equal if they have the very same sheet, skills and rulings."""

    key: tuple[object, ...]
    kept: object = field(compare=False)  # so that nothing else can take one of those ids
    fight: AnyFight = field(compare=False)
    me: AnyCreature = field(compare=False)
    check: str


def _chance(fight: AnyFight, me: AnyCreature, check: str) -> float:
    if not check:
        return 1
    parts = me.sheet, fight.scene.skills, fight.options
    return _tried_out(_Attempt(tuple(map(id, parts)), parts, fight, me, check))


@lru_cache(maxsize=256)
def _tried_out(attempt: _Attempt) -> float:
    """Unhurt, and with the same dice for everyone, so that the answer never changes in a fight."""
    trial, me = attempt.fight.copy(), attempt.me
    trial.turn, trial.values, trial.exploring = None, {}, True
    play, passed = SeededPlay(trial, Random(0)), 0
    for _ in range(_TRIALS):
        fresh = new_creature(trial.rules, me.id, me.name, me.team, me.sheet)
        trial.creatures = {me.id: fresh}
        try:
            next(declared := declare_check(trial, fresh, attempt.check))
        except Refused:
            return 0
        passed += passes(play, fresh, declared) is not False
    return passed / _TRIALS
