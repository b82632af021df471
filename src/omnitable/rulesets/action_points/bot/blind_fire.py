"""When a bot fires blind: to save the AP of a peek, or at one whom only its friends can see."""

from collections.abc import Sequence

from omnitable.engine.commands.command import Command
from omnitable.engine.map.space import line_between, standing_on
from omnitable.mechanics.bots.basics import do, focus
from omnitable.rulesets.action_points.bot.firepower import each_hit, hits, shots_for, steady_fire
from omnitable.rulesets.action_points.combat.blind_fire import blind, course
from omnitable.rulesets.action_points.combat.cover import PEEK_AP, in_cover
from omnitable.rulesets.action_points.combat.firearms import shot
from omnitable.rulesets.action_points.combat.health import conscious
from omnitable.rulesets.action_points.combat.strikes import Strike
from omnitable.rulesets.action_points.sheets import Creature, Fight
from omnitable.rulesets.action_points.weapons import MOST_SHOTS, Weapon

_LEAST_HITS = 0.2  # for each shot; at worse odds it keeps its rounds


def in_place_of_a_peek(
    fight: Fight, me: Creature, gun: Weapon, target: Creature, strike: Strike, seen: list[Creature]
) -> Command | None:
    """`strike` is the shot that it would have once it had peeked."""
    ap = me.values["ap"]
    if 4 * shots_for(me, gun, ap - PEEK_AP) > 3 * shots_for(me, gun, ap):
        return None  # −3 costs about a quarter of its hits
    peeked = steady_fire(me, gun, target, strike, ap - PEEK_AP)
    return _best(fight, me, gun, [target], seen, focus(fight, target, peeked))


def at_the_unseen(fight: Fight, me: Creature, gun: Weapon, seen: list[Creature]) -> Command | None:
    """Into smoke or, with a piercing gun, through a wall."""
    targets = []
    for each in seen:
        line = line_between(fight, me, each)
        if not line.sight and (line.pierce if "piercing" in gun.properties else line.effect):
            targets.append(each)
    return _best(fight, me, gun, targets, seen, 0) if targets and in_cover(fight, me) else None


def _best(
    fight: Fight,
    me: Creature,
    gun: Weapon,
    targets: Sequence[Creature],
    seen: list[Creature],
    most: float,
) -> Command | None:
    best, shots = None, min(shots_for(me, gun, me.values["ap"]), MOST_SHOTS)
    for target in targets if shots else ():
        strike = shot(fight, me, gun, target, line_between(fight, me, target).cover, blindly=True)
        worth = focus(fight, target, shots * hits(strike) * each_hit(strike, target))
        pays = worth > most and hits(strike) >= _LEAST_HITS
        if pays and _is_first_in_line(fight, me, gun, target, seen):
            best, most = do(me, blind, square=target, shots=shots), worth
    return best


def _is_first_in_line(
    fight: Fight, me: Creature, gun: Weapon, target: Creature, seen: list[Creature]
) -> bool:
    """As far as its team knows."""
    assert target.at
    for square in course(fight, me, gun, target.at):
        for each in standing_on(fight, [square]):
            if each is not me and _is_known(fight, me, each, seen):
                return each is target
    return False


def _is_known(fight: Fight, me: Creature, other: Creature, seen: list[Creature]) -> bool:
    """A team keeps sightings only of those who are fighting it, and knows where the rest are."""
    if other.team == me.team or other in seen:
        return True
    spared = other.aside or other.id in fight.scene.goal.protect
    return not other.hidden and bool(spared or not conscious(other))
