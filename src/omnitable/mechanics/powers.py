"""Powers whose `kind` says how they are delivered: as a blast, to a friend, or as an attack."""

from collections.abc import Callable
from typing import Protocol, TypeVar

from omnitable.engine.arguments import Described
from omnitable.engine.errors import Refused
from omnitable.engine.offers import Targets
from omnitable.engine.play import AnyPlay
from omnitable.engine.space import line_between
from omnitable.engine.state import AnyCreature, AnyFight, Creature, Fight, Opt, S
from omnitable.engine.targets import creatures, require_other
from omnitable.engine.verbs import Doing
from omnitable.grid import Line, Square
from omnitable.mechanics.targeting import landing_places, usual_distance


class Delivered(Protocol):
    @property
    def name(self) -> str: ...

    @property
    def kind(self) -> str: ...


P = TypeVar("P", bound=Delivered)
AtOne = Callable[[Fight[S, Opt], Creature[S], P, Creature[S], Described], Doing]
AtAPlace = Callable[[Fight[S, Opt], Creature[S], P, Creature[S] | Square, str, Described], Doing]


def deliver(
    fight: Fight[S, Opt],
    me: Creature[S],
    power: P,
    target: Creature[S] | Square | None,
    also: str,
    stated: Described,
    *,
    blast: AtAPlace[S, Opt, P],
    support: AtOne[S, Opt, P],
    attack: AtOne[S, Opt, P],
) -> Doing:
    """Check that the target suits the power's kind, and hand over to the game's rule for it."""
    if also and (power.kind != "area" or fight.board):
        raise Refused("Only a blast with no map is told who else it catches.")
    helps = power.kind in ("self", "ally")
    if target is None:
        if not helps:
            raise Refused(f"{power.name} needs a target.")
        target = me
    if power.kind == "area":
        centre = target if isinstance(target, Square) else target.at or target
        return blast(fight, me, power, centre, also, stated)
    if isinstance(target, Square):
        raise Refused(f"{power.name} needs a creature as its target.")
    if power.kind == "self" and target is not me:
        raise Refused(f"{power.name} works only on its user.")
    return (support if helps else attack)(fight, me, power, target, stated)


def offered_targets(
    fight: AnyFight, me: AnyCreature, power: Delivered, reach: int, foes: Targets
) -> Targets | None:
    if power.kind == "self":
        return None
    if power.kind == "ally":
        return creatures(fight, me, lambda each: each.team == me.team, "")
    return landing_places(fight.board, me, reach) if power.kind == "area" and fight.board else foes


def line_to_other(
    fight: AnyFight, me: AnyCreature, target: AnyCreature, reach: int, stated: Described
) -> Line:
    require_other(me, target)
    return line_between(fight, me, target, stated, usual_distance(reach))


def tell_of_use(play: AnyPlay, me: AnyCreature, power: Delivered, target: AnyCreature) -> None:
    text = "{who} uses {power}." if target is me else "{who} uses {power} on {target}."
    play.note(text, who=me, power=power, target=target)
