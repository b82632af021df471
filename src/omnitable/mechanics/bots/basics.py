"""What every game's bot needs. A game's own `tactics.py` strings these into its way of fighting.

A bot lists ideas, best first, and the first that the rules accept is played. It may guess at what
is worth doing, but it never decides what is legal or what happens.
"""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from omnitable.engine.commands.command import Command
from omnitable.engine.commands.verbs import Plan, Verb
from omnitable.engine.errors import Refused
from omnitable.engine.map.space import ring
from omnitable.engine.state.fight import AnyCreature, AnyFight, Creature, Fight, Opt, S

A_STATUS = 4.0  # in points of damage
UNFOCUSED = 0.8  # what `sharp_focus` makes of a point off one who is far from its end


def do(me: AnyCreature, verb: Verb, **arguments: Any) -> Command:
    return Command(me, verb, arguments)


def and_then(me: AnyCreature, verb: Verb, **arguments: Any) -> Command:
    """As `do`, and the ideas that follow still hold once it has been played."""
    return Command(me, verb, arguments, leads_on=True)


def in_turn(plan: Sequence[Command]) -> Iterator[Command]:
    """Several commands that need no more thought in between."""
    for place, step in enumerate(plan, 1):
        yield Command(step.me, step.verb, step.arguments, leads_on=place < len(plan))


def foes(fight: Fight[S, Opt], me: Creature[S]) -> list[Creature[S]]:
    """The conscious enemies that its team can see now."""
    if fight.board:
        seen, creatures = [], fight.creatures
        for id, sighting in fight.sightings.get(me.team, {}).items():
            if sighting.now:
                seen.append(creatures[id])
        return seen
    conscious, everyone = fight.rules.conscious, fight.creatures.values()
    return [
        each
        for each in everyone
        if each.team != me.team and conscious(each) and not (each.hidden or each.aside)
    ]


def has_foe_beside(fight: AnyFight, me: AnyCreature) -> bool:
    """A quick guess, which goes by the first square of a large one."""
    if fight.board and me.at:
        beside = ring(fight.board, me.at, me.sheet.size)
        for sighting in fight.sightings.get(me.team, {}).values():
            if sighting.now and sighting.at in beside:
                return True
    return False


def fighters(fight: Fight[S, Opt], team: str) -> list[Creature[S]]:
    """Those of a team who can be given a part in a goal: not drones, nor anyone it protects."""
    rules, protected = fight.rules, fight.scene.goal.protect
    able = (each for each in fight.team(team) if rules.conscious(each) and rules.has_turns(each))
    return [each for each in able if rules.owner(each) == each.id and each.id not in protected]


def points_left(fight: AnyFight, creature: AnyCreature) -> int:
    points = sum(map(creature.values.__getitem__, fight.rules.bar_keys))
    return points if points > 0 else 0


def easiest(fight: AnyFight, covers: Mapping[Creature[S], int]) -> list[Creature[S]]:
    """Of these enemies, each behind so much cover, the two who are worth valuing in full."""
    if len(covers) <= 2:
        return [*covers]
    hardness = {}
    for each, cover in covers.items():
        hardness[each] = (2 + cover) * (points_left(fight, each) + 10)
    return sorted(hardness, key=hardness.__getitem__)[:2]


def focus(fight: AnyFight, target: AnyCreature, damage: float) -> float:
    """What expected damage is worth: more on whoever it comes nearest to finishing."""
    share = 2 * damage / (points_left(fight, target) or 1)
    return damage * (1 + share if share < 1 else 2)


def sharp_focus(fight: AnyFight, target: AnyCreature, damage: float) -> float:
    """As `focus`, for a game of many small hits, where it pays more to heap them on one enemy."""
    share = 4 * damage / (points_left(fight, target) or 1)
    return damage * (UNFOCUSED + share if share < 2.2 else 3)


def legal(fight: AnyFight, command: Command) -> Plan | None:
    try:
        return command.plan(fight)
    except Refused:
        return None
