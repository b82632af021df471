"""What a scene's goal and objects ask of a bot. It comes before its game's own ideas."""

from collections.abc import Callable, Iterable, Iterator, Sequence

from omnitable.engine.commands.command import Command
from omnitable.engine.map.space import steps_between, steps_to
from omnitable.engine.state.aside import is_neutral
from omnitable.engine.state.fight import AnyCreature, AnyFight
from omnitable.grid import Square
from omnitable.mechanics.bots.basics import fighters, foes
from omnitable.mechanics.bots.errands import (
    best_user,
    errands,
    goal_objects,
    locks_in_the_way,
    looking_for_goal,
    running_errand,
)
from omnitable.mechanics.bots.positioning import PATIENCE
from omnitable.mechanics.bots.routes import ways_of
from omnitable.mechanics.bots.targets import (
    Ideas,
    going_for,
    is_in_view,
    known_bodies,
    sparing,
    tank_to_shoot,
)
from omnitable.mechanics.bots.walking import best_move, destination_of, heading_for, is_travel

ONE_IN = 3  # of a side guards, and as many of the party's enemies go for whom it protects
BESIDE = 2  # squares from what it guards, at which a guard waits
LEASH = 5  # and past which it does not go in a fight

Allowed = Callable[[Command], bool]  # of the moves that its game's bot would make


def with_goal(fight: AnyFight, me: AnyCreature, ideas: Ideas) -> Iterator[Command]:
    """`ideas` are its game's own."""
    ours, protect = me.team == fight.scene.party, fight.scene.goal.protect
    errand = errands(fight).get(me.id) if ours and fight.objects else None
    prey = None if ours else _prey(fight, me)
    allowed: Allowed = _anywhere
    if errand:
        yield from running_errand(fight, me, errand)
        allowed = _only_by_description
    elif prey:
        allowed = _only_by_description
    elif fight.board and me.at:
        moves, allowed = _station(fight, me, me.at)
        yield from moves
    if fight.triggers and (tank := tank_to_shoot(fight, me)):
        yield from _keeping(going_for(fight, me, tank, ideas), lambda move: False)
    if prey:
        yield from going_for(fight, me, prey, ideas)
    elif errand and (blocker := _blocker(fight, me)):
        yield from _keeping(going_for(fight, me, blocker, ideas), allowed)
    elif target := _for_the_party(fight, me) if ours else _intruder(fight, me):
        closing = _keeping(going_for(fight, me, target, ideas), _with_a_shot(fight, me, target))
        yield from _keeping(closing, allowed)
    spared = [each for each in foes(fight, me) if each.id in protect] if ours and protect else ()
    yield from _keeping(sparing(fight, me, spared, ideas) if spared else ideas(fight, me), allowed)


def _station(fight: AnyFight, me: AnyCreature, at: Square) -> tuple[Iterable[Command], Allowed]:
    """Where its part in the goal takes it, and how far it may then follow its own ideas."""
    goal, ours, seen = fight.scene.goal, me.team == fight.scene.party, foes(fight, me)
    if ours and me.id in goal.protect and fighters(fight, me.team):
        away = heading_for(fight, me, goal.evac) if goal.evac else _hiding(fight, me, seen)
        return away, _only_by_description
    if post := _post(fight, me):
        if steps_to(fight, me, post) > (LEASH if seen else BESIDE):
            return heading_for(fight, me, [post]), _only_by_description
        furthest = LEASH if seen else 0
        return (
            (),
            lambda move: fight.geometry.distance(destination_of(move) or at, post) <= furthest,
        )
    if ours and goal.use and not seen and (unseen := looking_for_goal(fight, me)):
        return heading_for(fight, me, unseen), _only_by_description
    return (), _anywhere


def _post(fight: AnyFight, me: AnyCreature) -> Square | None:
    """What it guards, if it is among the nearest. In a long fight every gun is needed."""
    goal, team = fight.scene.goal, fighters(fight, me.team)
    if me.team == fight.scene.party:
        wards = [each.at for each in _endangered(fight, me.team)] if len(team) > 1 else []
    else:
        wards = [each.at for each in goal_objects(fight) if not each.hidden]
        wards += [each.at for each in known_bodies(fight, me.team, goal.defeat)]
    if not (wards and me.at) or fight.round > PATIENCE:
        return None
    ground = ways_of(fight, me.team).region(me.at)
    assert fight.board
    posts = [each for each in wards if each and not ground.isdisjoint(fight.board.around(each))]
    return _assigned(fight, team, posts).get(me.id) if posts else None


def _assigned(
    fight: AnyFight, team: Sequence[AnyCreature], places: Sequence[Square]
) -> dict[str, Square]:
    """For the few who are nearest to any of these places, that place."""

    def gap(who: AnyCreature, place: Square) -> int:
        return steps_to(fight, who, place)

    movers = [each for each in team if fight.rules.has_speed(fight, each)]
    nearest = {each: min(places, key=lambda place: gap(each, place)) for each in movers}
    chosen = sorted(movers, key=lambda each: gap(each, nearest[each]))[: _few(team)]
    return {each.id: nearest[each] for each in chosen}


def _few(team: Sequence[AnyCreature]) -> int:
    return -(-len(team) // ONE_IN)


def _endangered(fight: AnyFight, team: str) -> list[AnyCreature]:
    """Those whom the party must protect from its enemies, as far as this team knows of them."""
    named = fight.scene.goal.protect
    others = (fight.creatures.get(id) for id in named if id not in fight.objects)
    standing = [each for each in others if each and fight.rules.conscious(each)]
    wards = [each for each in standing if each.team == fight.scene.party or is_neutral(each)]
    return [each for each in wards if not each.hidden] + known_bodies(fight, team, named)


def _prey(fight: AnyFight, me: AnyCreature) -> AnyCreature | None:
    """The nearest enemies go for one who is protected. They know where a bystander stands."""
    wards = [
        each
        for each in _endangered(fight, me.team)
        if each.aside or is_in_view(fight, me.team, each)
    ]
    if fight.board and me.at and wards:
        ground, around = ways_of(fight, me.team).region(me.at), fight.board.around
        wards = [
            each
            for each in wards
            if each.at
            if not ground.isdisjoint(around(each.at)) or _has_line(fight, me, me.at, each)
        ]
    if not wards or me not in _nearest(fight, fighters(fight, me.team), wards):
        return None
    return min(wards, key=lambda each: steps_between(fight, me, each))


def _nearest(
    fight: AnyFight, team: Sequence[AnyCreature], to: Sequence[AnyCreature]
) -> list[AnyCreature]:
    return sorted(team, key=lambda each: min([steps_between(fight, each, c) for c in to]))[
        : _few(team)
    ]


def _for_the_party(fight: AnyFight, me: AnyCreature) -> AnyCreature | None:
    """Whoever most threatens those it protects, the nearest to defeat, or a lock to shoot off."""
    goal = fight.scene.goal
    seen = [each for each in foes(fight, me) if each.id not in goal.protect]
    if seen and (wards := _endangered(fight, me.team)):
        threat = _nearest(fight, seen, wards)[0]
        if not goal.defeat or min(steps_between(fight, threat, each) for each in wards) <= LEASH:
            return threat
    marked = [each for each in seen if each.id in goal.defeat]
    marked += known_bodies(fight, me.team, goal.defeat) if goal.defeat else ()
    if not (marked or seen) and fight.locks:
        doors, team = locks_in_the_way(fight, me), fighters(fight, me.team)
        locks = (each for each in fight.objects.values() if each.door in doors and not each.at)
        too_hard = [each.id for each in locks if not best_user(fight, each, team)]
        marked = known_bodies(fight, me.team, too_hard)
    return min(marked, key=lambda each: steps_between(fight, me, each), default=None)


def _blocker(fight: AnyFight, me: AnyCreature) -> AnyCreature | None:
    """An enemy next to one who has somewhere to go."""
    others = (each for each in foes(fight, me) if each.id not in fight.scene.goal.protect)
    return next((each for each in others if me.at and steps_between(fight, me, each) <= 1), None)


def _intruder(fight: AnyFight, me: AnyCreature) -> AnyCreature | None:
    """One of the party who is at an object of its goal or, with no map, is trying to use one."""
    things = [each for each in goal_objects(fight) if not each.hidden]
    ours = [each for each in foes(fight, me) if each.team == fight.scene.party] if things else []
    if not (ours and fight.board):
        return best_user(fight, things[0], ours) if ours else None
    squares = [each.square for each in things if each.square]
    gaps = {
        each: min(steps_to(fight, each, square) for square in squares) for each in ours if each.at
    }
    nearest = min(gaps, key=gaps.__getitem__)
    return nearest if gaps[nearest] <= BESIDE else None


def _hiding(fight: AnyFight, me: AnyCreature, seen: Sequence[AnyCreature]) -> Iterator[Command]:
    def exposure(squares: list[Square]) -> list[int]:
        return [sum([_has_line(fight, me, square, each) for each in seen]) for square in squares]

    return best_move(fight, me, exposure)


def _with_a_shot(fight: AnyFight, me: AnyCreature, target: AnyCreature) -> Allowed:
    """While there are others to fight, it goes after its target only as far as a clear line."""
    if not fight.board or all(each is target for each in foes(fight, me)):
        return _anywhere
    return lambda move: bool((to := destination_of(move)) and _has_line(fight, me, to, target))


def _has_line(fight: AnyFight, me: AnyCreature, square: Square, other: AnyCreature) -> bool:
    assert fight.board
    assert other.at
    line = fight.board.line(square, other.at, me.sheet.size, other.sheet.size)
    return line.sight and line.effect


def _keeping(ideas: Iterable[Command], allowed: Allowed) -> Iterator[Command]:
    return (each for each in ideas if not is_travel(each) or allowed(each))


def _anywhere(move: Command) -> bool:
    return True


def _only_by_description(move: Command) -> bool:
    return bool(move.verb.destination) and not destination_of(move)
