"""A dominated creature turns on its nearest ally."""

from collections.abc import Sequence

from omnitable.engine.combat.secrecy import is_secret
from omnitable.engine.errors import Refused
from omnitable.engine.map.space import steps_between
from omnitable.mechanics.effects.kinds.summons import close_on
from omnitable.mechanics.effects.rules import powers_of
from omnitable.mechanics.fifth import budget, health, senses
from omnitable.mechanics.fifth.attacks import strike
from omnitable.mechanics.fifth.rolls import Attack
from omnitable.rulesets.polyhedron.combat import arms
from omnitable.rulesets.polyhedron.combat.aiming import aimed
from omnitable.rulesets.polyhedron.sheets import Creature, Fight, Play


def obey(play: Play, me: Creature) -> None:
    """The whole turn of a dominated creature."""
    fight = play.fight
    others = (each for each in fight.team(me.team) if each is not me and not is_secret(fight, each))
    friends = [each for each in others if health.conscious(each)]
    friends.sort(key=lambda each: steps_between(fight, me, each))
    attack = _first_attack(fight, me, friends)
    if friends and not attack:
        close_on(play, powers_of(fight), me, friends[0], 1, senses.speed(fight, me))
        attack = _first_attack(fight, me, friends) if not senses.incapacitated(fight, me) else None
    if attack:
        play.note("{who} is dominated, and turns on {target}.", who=me, target=attack.target)
        strike(play, [attack])
    else:
        play.note("{who} is dominated, and finds no ally to attack.", who=me)
    if "dead" not in me.effects:
        budget.commit(me)


def _first_attack(fight: Fight, me: Creature, targets: Sequence[Creature]) -> Attack | None:
    for weapon in arms.at_hand(me):
        for target in targets if not weapon.shots else ():
            try:
                return aimed(fight, me, target, weapon)
            except Refused:
                continue
    return None
