"""Turning a game's own bot on one target: the chief, the doctor or a fuel tank."""

from collections.abc import Callable, Collection, Iterable, Iterator
from functools import lru_cache

from omnitable.dice import Dice
from omnitable.dice.odds import mean
from omnitable.engine.combat.arrivals import new_creature
from omnitable.engine.combat.objects import body_of
from omnitable.engine.combat.secrecy import objects_known
from omnitable.engine.commands.command import Command, understand
from omnitable.engine.commands.triggers import filled_in
from omnitable.engine.errors import Refused
from omnitable.engine.gm.harm import blast
from omnitable.engine.map.sight import in_view, sees
from omnitable.engine.ruleset import AnyRuleset
from omnitable.engine.state.aside import OBJECTS, is_object
from omnitable.engine.state.fight import AnyCreature, AnyFight, Aside, Sighting
from omnitable.engine.text.names import loosely
from omnitable.mechanics.bots.basics import A_STATUS, fighters, points_left
from omnitable.mechanics.bots.walking import is_travel

Ideas = Callable[[AnyFight, AnyCreature], Iterable[Command]]


def going_for(
    fight: AnyFight, me: AnyCreature, target: AnyCreature, ideas: Ideas
) -> Iterator[Command]:
    """Those of its ideas that lead to an attack on this one, were there no other enemy."""
    trial, mark = _alone_with(fight, me, target)
    preparing: list[Command] = []
    for idea in ideas(trial, trial.creatures[me.id]):
        given = idea.arguments.values()
        if is_travel(idea):
            yield idea.within(fight)
        elif mark not in given and not (mark.at and mark.at in given):
            # A turn planned on an object's stand-in would misjudge how hard it is to hit.
            preparing += [] if idea.leads_on and is_object(target) else [idea]
        elif not is_object(target) or _is_attack(fight, idea):
            yield from (each.within(fight) for each in (*preparing, idea))
            preparing = []


def sparing(
    fight: AnyFight, me: AnyCreature, spared: Collection[AnyCreature], ideas: Ideas
) -> Iterator[Command]:
    """Its ideas, were these enemies bystanders."""
    trial, ids = fight.copy(), {each.id for each in spared}
    for id in ids:
        trial.creatures[id].aside = Aside("neutral")
    others = {id: each for id, each in fight.sightings.get(me.team, {}).items() if id not in ids}
    trial.sightings = {**fight.sightings, me.team: others}
    return (each.within(fight) for each in ideas(trial, trial.creatures[me.id]))


def is_in_view(fight: AnyFight, team: str, target: AnyCreature) -> bool:
    """A team keeps sightings only of those who are fighting it."""
    if not (target.aside and fight.board and target.at):
        return sees(fight, team, target)
    eyes = [(each.at, each.sheet.size) for each in fighters(fight, team) if each.at]
    return not target.hidden and in_view(fight.board, eyes, target.at, target.sheet.size)


def known_bodies(fight: AnyFight, team: str, ids: Iterable[str]) -> list[AnyCreature]:
    """Of those objects, the ones that can be shot and that the team knows of."""
    known = objects_known(fight) if team == fight.scene.party else fight.objects
    bodies = (
        body_of(fight, fight.objects[id]) for id in ids if id in known and id in fight.objects
    )
    return [each for each in bodies if each and not each.hidden]


def tank_to_shoot(fight: AnyFight, me: AnyCreature) -> AnyCreature | None:
    """The object whose blast would do most to enemies, and catch nobody and nothing else."""
    lines: dict[str, list[str]] = {}
    for trigger in fight.triggers.values():
        if trigger.armed and trigger.when == "destroyed":
            lines.setdefault(trigger.about, []).extend(trigger.lines)
    best, most = None, 0.5  # the shots that it takes could have gone to an enemy
    for tank in known_bodies(fight, me.team, lines) if lines else ():
        if _side(fight, me, tank) >= 0 and is_in_view(fight, me.team, tank):
            worth = _worth_of_blasts(fight, me, tank, lines[tank.id]) / points_left(fight, tank)
            if worth >= most:
                best, most = tank, worth
    return best


def _worth_of_blasts(
    fight: AnyFight, me: AnyCreature, tank: AnyCreature, lines: Iterable[str]
) -> float:
    worth = 0.0
    for text in (each for each in lines if blast.name in each.lower()):
        try:
            line = filled_in(fight, text, me)
            if loosely(line.verb) != blast.name:
                continue
            caught = (command := understand(fight, line)).plan(fight).caught
        except Refused:
            continue
        sides = [_side(fight, me, each) for each in caught if each is not tank]
        if -1 in sides:
            return 0
        amount = command.arguments["n"]
        points = mean(amount) if isinstance(amount, Dice) else amount
        worth += sum(sides) * (points + A_STATUS * ("status" in command.arguments))
    return worth


def _side(fight: AnyFight, me: AnyCreature, other: AnyCreature) -> int:
    """1 if it wants that one hurt, -1 if it wants it spared, and 0 if it cannot say."""
    goal, ours = fight.scene.goal, me.team == fight.scene.party
    if other.team == me.team:
        return -1
    if not is_in_view(fight, me.team, other):
        return 0
    if other.id in goal.protect:
        return -1 if ours else 1
    if is_object(other):
        return (1 if ours else -1) if other.id in goal.defeat else -(other.id in goal.use)
    return -1 if other.aside else fight.rules.conscious(other)


def _alone_with(
    fight: AnyFight, me: AnyCreature, target: AnyCreature
) -> tuple[AnyFight, AnyCreature]:
    """A copy in which the target is an ordinary enemy, and the only one that its team knows."""
    trial = fight.copy()
    if is_object(target):
        plain = _as_a_creature(fight.rules, target.id, points_left(fight, target)).copy()
        plain.at, trial.creatures[target.id] = target.at, plain
    mark = trial.creatures[target.id]
    mark.aside = None
    if fight.board and target.at:
        sighting = Sighting(target.at, is_in_view(fight, me.team, target))
        trial.sightings = {**fight.sightings, me.team: {target.id: sighting}}
    else:
        for each in trial.creatures.values():
            each.hidden |= each.team != me.team and each is not mark
    return trial, mark


@lru_cache(maxsize=256)
def _as_a_creature(rules: AnyRuleset, id: str, health: int) -> AnyCreature:
    keys = {"id": id, "name": id, rules.bars[-1].key: health}
    return new_creature(rules, id, id, OBJECTS, rules.sheet_model.model_validate(keys))


def _is_attack(fight: AnyFight, idea: Command) -> bool:
    """Most powers would be wasted on an object."""
    return "attack" in idea.verb.deeds or fight.rules.roles.attack in ("", idea.verb.name)
