"""With no map, a bot that is too far off to do any harm moves toward its enemy."""

from collections.abc import Iterator

from omnitable.engine.commands.command import Command
from omnitable.engine.commands.groups import Group
from omnitable.engine.errors import Refused
from omnitable.engine.map.described import USUAL_RANGE, change_distance, recalled
from omnitable.engine.state.fight import AnyCreature, AnyFight

LONGEST_MOVE = 30  # in squares


def closing_in(fight: AnyFight, me: AnyCreature) -> Iterator[Command]:
    """The move that would let it attack, and then each shorter one."""
    move = next((each for each in fight.rules.verbs if each.destination), None)
    if not (move and any(each.who == me.id for each in fight.stated)) or _attack(fight, me):
        return
    trial = fight.copy()
    trial.stated, mine = (), trial.creatures[me.id]
    if not (wanted := _attack(trial, mine)):
        return
    command, target = wanted
    squares = recalled(fight, me, target).range
    furthest = min(max((USUAL_RANGE if squares is None else squares) - 1, 1), LONGEST_MOVE)
    trial.stated, needed = fight.stated, 0
    while needed < furthest and (not needed or command.refusal(trial)):
        needed += 1
        change_distance(trial, mine, target, -1)
    for length in range(needed, 0, -1):
        yield Command(me, move, {move.destination or "": length, "toward": Group((target.id,))})


def _attack(fight: AnyFight, me: AnyCreature) -> tuple[Command, AnyCreature] | None:
    """The first of its ideas that is aimed at an enemy, and that the rules accept."""
    for idea in fight.rules.ideas(fight, me):
        try:
            target = idea.plan(fight).target
        except Refused:
            continue
        if target and target.team != me.team:
            return idea, target
    return None
