"""The party acts on what it knows, and may run into what it did not.

A way that went round a hidden creature, or through ground that nobody has seen, would give it away.
"""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import pairwise

from omnitable.engine.combat.secrecy import objects_known, sighted, under_fog
from omnitable.engine.commands import walking
from omnitable.engine.commands.command import Command
from omnitable.engine.commands.triggers import up_to_trigger
from omnitable.engine.commands.verbs import Doing, Plan
from omnitable.engine.errors import Refused
from omnitable.engine.map.space import (
    in_the_way,
    object_in_the_way,
    squares_of,
    standing_on,
    steps_between,
)
from omnitable.engine.play import AnyPlay
from omnitable.engine.state.aside import is_object, on_no_side, people
from omnitable.engine.state.fight import AnyCreature, AnyFight, Creature
from omnitable.grid import Square


def plan_as_known(fight: AnyFight, command: Command) -> tuple[Plan, "KnownPlan"]:
    """Check a command as the party would plan it, and give what will really come of it."""
    plan, deed = _plan_as_known(fight, command)
    if fight.triggers and (shorter := up_to_trigger(fight, deed.command, plan)):
        with suppress(Refused):  # then it goes the whole way, and sets the trigger off in passing
            return _plan_as_known(fight, shorter)
    return plan, deed


def _plan_as_known(fight: AnyFight, command: Command) -> tuple[Plan, "KnownPlan"]:
    seen = _known_to(fight, command)
    planned = None if seen is None else _declared(fight, command, seen)
    if seen is None or planned is None:
        # Nothing is unseen, or it is the GM's line and makes sense only to the GM.
        plan, doing = command.declare(fight)
        return plan, KnownPlan(command, (plan, doing))
    if command.verb in (
        walking.move,
        walking.approach,
    ):  # it costs nothing, and finds its obstacles as it goes
        outcome = KnownPlan(command, planned)
    elif planned[0].path:
        outcome = _walk(fight, command, seen, planned)
    else:
        outcome = _deed(fight, command, seen)
    return (outcome.declared[0] if outcome.declared else Plan()), outcome


def planned_way(fight: AnyFight, command: Command) -> Plan | None:
    """The plan of a move, if the party's knowledge decides it."""
    seen = _known_to(fight, command)
    planned = None if seen is None else _declared(fight, command, seen)
    return planned[0] if planned and planned[0].path else None


class KnownPlan:
    def __init__(
        self,
        command: Command,
        declared: tuple[Plan, Doing] | None,
        stopped: bool = False,
        by: AnyCreature | None = None,
    ) -> None:
        self.command, self.declared = command, declared  # none if it comes to nothing
        self._stopped, self._by = stopped, by

    def go(self, play: AnyPlay) -> None:
        me, path = self.command.me, self.declared[0].path if self.declared else ()
        if self.declared:
            self.command.follow_through(play, *self.declared)
        if not (me and self._stopped) or (path and me.at != path[-1]):
            return  # a reaction may have stopped it sooner
        play.cut_short()
        if self._by:
            self._by.hidden = False
            play.note("{who} finds {target} in the way.", who=me, target=self._by)
        else:
            play.note("{who} finds the way shut.", who=me)


def _known_to(fight: AnyFight, command: Command) -> set[str] | None:
    """Whom the creature knows of, if it is of the party and there is more to know."""
    me = command.me
    if me is None or me.team != fight.scene.party:
        return None
    seen = sighted(fight) | {me.id}
    named = {each.id for each in command.arguments.values() if isinstance(each, Creature)}
    more = under_fog(fight) or len(seen) < len(fight.creatures)
    return seen if more and named <= seen else None


@contextmanager
def _knowing_only(fight: AnyFight, seen: set[str]) -> Iterator[None]:
    """In place, since a declared rule holds on to its fight and goes on in it."""
    creatures, board, objects = fight.creatures, fight.board, fight.objects
    fight.creatures = {id: each for id, each in creatures.items() if id in seen}
    if under_fog(fight):
        fight.board, fight.objects = fight.known.chart, objects_known(fight)
    try:
        yield
    finally:
        fight.creatures, fight.board, fight.objects = creatures, board, objects


def _declared(fight: AnyFight, command: Command, seen: set[str]) -> tuple[Plan, Doing] | None:
    with _knowing_only(fight, seen):
        try:
            return command.declare(fight)
        except Refused:
            return None


def _deed(fight: AnyFight, command: Command, seen: set[str]) -> KnownPlan:
    try:
        plan, doing = command.declare(fight)
    except Refused:
        for each in people(fight).values():
            if each.hidden and not _declared(fight, command, seen | {each.id}):
                return KnownPlan(command, None, stopped=True, by=each)
        raise Refused("Something out of sight is in the way.") from None
    me, struck = command.me, plan.target
    if (
        me
        and struck
        and struck.hidden
        and not is_object(struck)
        and struck.at
        and steps_between(fight, me, struck) <= 1
    ):
        return KnownPlan(
            command, (plan, doing), stopped=True, by=struck
        )  # a blow at an empty square
    return KnownPlan(command, (plan, doing))


def _walk(
    fight: AnyFight, command: Command, seen: set[str], planned: tuple[Plan, Doing]
) -> KnownPlan:
    """It goes as far as the way is clear, and pays only for that."""
    me, stopped, by = command.me, False, None
    assert me
    declared: tuple[Plan, Doing] | None = planned
    while declared and (obstacle := _obstacle(fight, me, declared[0], seen)):
        path, (steps, by), stopped = declared[0].path, obstacle, True
        free = [square for square in path[:steps] if not in_the_way(fight, me, square)]
        names = [name for name, value in command.arguments.items() if value == path[-1]]
        declared = None
        if free and names:
            command = Command(me, command.verb, {**command.arguments, names[0]: free[-1]})
            declared = _declared(fight, command, seen)
    return KnownPlan(command, declared, stopped, by)


def _obstacle(
    fight: AnyFight, me: AnyCreature, plan: Plan, seen: set[str]
) -> tuple[int, AnyCreature | None] | None:
    """How many steps are clear, and who is in the way of the next, if it is not the ground."""
    assert fight.board
    assert me.at
    ground, size = fight.rules.ground(fight.board, me), me.sheet.size
    path: list[Square] = [me.at, *plan.path]
    for steps, (here, there) in enumerate(pairwise(path)):
        if plan.leaps and there != path[-1]:
            continue
        if not (ground.fits(there, size) if plan.leaps else ground.can_step(here, there, size)):
            return steps, None
        if object_in_the_way(fight, me, there):
            return steps, None
        for other in standing_on(fight, squares_of(fight, me, there)):
            blocks = fight.rules.blocks(other, me) and not on_no_side(other)
            if other.id not in seen and not is_object(other) and (there == path[-1] or blocks):
                return steps, other
    return None
