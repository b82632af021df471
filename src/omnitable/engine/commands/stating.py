"""With no map: what a command does to the distances and cover that the fight remembers."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from omnitable.engine.commands.groups import Group
from omnitable.engine.commands.verbs import DIRECTIONS, Plan, Verb
from omnitable.engine.errors import Refused
from omnitable.engine.map.described import (
    change_distance,
    forget_cover,
    recalled,
    set_cover,
    set_distance,
)
from omnitable.engine.play import AnyPlay
from omnitable.engine.state.fight import AnyCreature, AnyFight, Creature

Arguments = Mapping[str, Any]


def remember(fight: AnyFight, me: AnyCreature, arguments: Arguments, plan: Plan) -> None:
    """The `range=` and `cover=` of a command that goes ahead."""
    stating = "range" in arguments or "cover" in arguments
    if stating and (target := plan.target or _aimed_at(arguments)):
        if (squares := arguments.get("range")) is not None and squares >= 0:
            set_distance(fight, plan.origin or me, target, squares)
        if (level := arguments.get("cover")) is not None:
            set_cover(fight, plan.origin or me, target, level)


def go_by_description(
    fight: AnyFight, me: AnyCreature, verb: Verb, arguments: Arguments
) -> list[AnyCreature]:
    """Gives those from whom it is now at another distance. A move leaves its cover behind."""
    length = arguments.get(verb.destination or "")
    if not isinstance(length, int) or length < 1:
        return []
    nearer = arguments.get("toward", Group(())).among(fight)
    further = arguments.get("away", Group(())).among(fight)
    if not any(map(arguments.get, DIRECTIONS)):
        nearer = apart_from(fight, me)[:1]
    changes = dict.fromkeys(nearer, -length) | dict.fromkeys(further, length)
    changes.pop(me, None)
    for other, by in changes.items():
        change_distance(fight, me, other, by)
    forget_cover(fight, me)
    return list(changes)


def apart_from(fight: AnyFight, me: AnyCreature) -> list[AnyCreature]:
    """The standing enemies in sight whose distance is known, the nearest first."""
    known = {each.target: each.range for each in fight.stated if each.who == me.id}
    enemies = (
        each
        for each in fight.creatures.values()
        if known.get(each.id) is not None and each.team != me.team and not each.aside
        if fight.rules.conscious(each) and not each.hidden
    )
    return sorted(enemies, key=lambda each: known[each.id] or 0)


def say_distance(play: AnyPlay, me: AnyCreature, other: AnyCreature) -> None:
    squares = recalled(play.fight, me, other).range
    if squares is not None:
        text, distance = "{who} is {distance} from {other}.", play.fight.rules.length(squares)
        play.note(text, "move", who=me, other=other, distance=distance)


def way_round(fight: AnyFight, me: AnyCreature, verb: Verb, arguments: Arguments) -> str:
    """How to go on, if only what is remembered stands in a command's way. Otherwise nothing."""
    target = _aimed_at(arguments)
    if not (target and verb.described):
        return ""
    squares, level = recalled(fight, me, target)
    far = (squares or 0) > 1 and "range" not in arguments
    covered = level and "cover" not in arguments
    move = next((each.name for each in fight.rules.verbs if each.destination), "move")
    closer = f"Move toward it ({move} N toward={target.id})"
    tries = [
        (far, {"range": 1}, f"{closer}, or state another distance (range=N)."),
        (covered, {"cover": 0}, f"{closer} to get round its cover, or restate that (cover=none)."),
        (far and covered, {"range": 1, "cover": 0}, f"{closer}, or restate range= and cover=."),
    ]
    for applies, restated, advice in tries:
        if applies:
            with suppress(Refused):
                fight.rules.afford(
                    fight, me, verb, next(verb.call(fight, me, {**arguments, **restated}))
                )
                return advice
    return ""


def _aimed_at(arguments: Arguments) -> AnyCreature | None:
    named = [each for each in arguments.values() if isinstance(each, Creature)]
    return named[-1] if named else None
