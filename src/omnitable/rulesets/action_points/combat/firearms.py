"""Shooting: volleys, one hand and two guns."""

from functools import partial
from itertools import count

from msgspec import Struct

from omnitable.engine.commands.targets import require_other
from omnitable.engine.commands.verbs import Doing, Plan, attack_verb
from omnitable.engine.errors import Refused
from omnitable.engine.map.described import UNSTATED, Described
from omnitable.engine.map.space import USUAL_RANGE, line_between
from omnitable.engine.state.fight import Effect, Until
from omnitable.engine.state.modifiers import Modifier, Sum
from omnitable.grid import Line
from omnitable.mechanics.effects.rules import powers_of
from omnitable.mechanics.effects.step import run
from omnitable.rulesets.action_points.combat import hands
from omnitable.rulesets.action_points.combat.cover import through_smoke
from omnitable.rulesets.action_points.combat.health import conscious
from omnitable.rulesets.action_points.combat.strikes import (
    Strike,
    ranged_defence,
    require_clear_shot,
)
from omnitable.rulesets.action_points.sheets import Creature, Fight, Play
from omnitable.rulesets.action_points.weapons import MOST_SHOTS, Weapon

ONE_HAND = Modifier("One hand", -3)
TWO_GUNS = Modifier("Two guns", -6)
BLIND = Modifier("Blind fire", -3)


def line_of_fire(
    fight: Fight,
    me: Creature,
    gun: Weapon,
    target: Creature,
    stated: Described,
    usual: int = USUAL_RANGE,
) -> Line:
    require_other(fight, me, target)
    line = through_smoke(fight, line_between(fight, me, target, stated, usual), target)
    require_clear_shot(me, target.name, line, "piercing" in gun.properties)
    return line


def shot(
    fight: Fight,
    me: Creature,
    gun: Weapon,
    target: Creature,
    cover: int,
    grip: Modifier | None = None,
    blindly: bool = False,
) -> Strike:
    grip = grip or (ONE_HAND if hands.fires_one_handed(me, gun) else None)
    accuracy = me.sheet.accuracy(gun)
    if blindly:
        accuracy = [*(each for each in accuracy if each.amount < 0), BLIND]
    steady = not (grip or blindly) and gun.id == me.holding
    aim = hands.aim_on(me, target) if steady else None
    if grip:
        accuracy.append(grip)
    threshold = min(gun.critical, me.sheet.critical) - (aim == "aiming-high")
    defence = ranged_defence(fight, target, cover)
    strike = Strike(gun.name, accuracy, defence, gun.damage, gun.versus, threshold)
    return strike.by(fight, me, False, ("aimed",) if aim else ())


class Volley(Struct, frozen=True):
    gun: Weapon
    target: Creature
    strike: Strike
    shots: int


def let_fly(play: Play, me: Creature, *volleys: Volley) -> None:
    """The rounds are paid for first, so those left when a target drops are wasted."""
    were_up = {each.target.id for each in volleys if conscious(each.target)}
    fired = count()  # only for the log

    def standing(target: Creature) -> bool:
        return conscious(target) if target.id in were_up else "dead" not in target.effects

    def fire_one(volley: Volley, accuracy: Sum | None = None) -> None:
        target, strike = volley.target, volley.strike
        if standing(target):
            next(fired)
            if strike.land(play, me, target, accuracy or strike.roll(play, me)):
                apply_ammo(play, me, target)

    for each in volleys:
        me.values[each.gun.ammo] -= each.shots
    if play.fight.options.volley == "per-shot":
        play.each([step for each in volleys for step in [partial(fire_one, each)] * each.shots])
    else:
        for each in volleys:
            if each.shots and standing(each.target):
                play.repeat(each.shots, partial(fire_one, each, each.strike.roll(play, me)))
    if (wasted := sum(each.shots for each in volleys) - next(fired)) > 0:
        play.note("{who} spends {shots:shot} on nothing.", who=me, shots=wasted)


def apply_ammo(play: Play, me: Creature, target: Creature) -> None:
    for power in me.sheet.powers:
        if power.passive:
            run(play, powers_of(play.fight).use_of(play.fight, me, power), power.steps, [target])


def shoot(
    fight: Fight,
    me: Creature,
    gun: Weapon,
    target: Creature,
    shots: int,
    one_handed: bool,
    stated: Described,
) -> Doing:
    line = line_of_fire(fight, me, gun, target, stated)
    hands.require_rounds(me, gun, shots)
    strike = shot(fight, me, gun, target, line.cover, ONE_HAND if one_handed else None)
    cost = hands.ap(shots * gun.ap + hands.swap_cost(me, gun))
    play = yield Plan(cost, target, line, forecast=strike.forecast)
    hands.draw(play, me, gun)
    let_fly(play, me, Volley(gun, target, strike, shots))


@attack_verb
def dual(
    fight: Fight,
    me: Creature,
    target: Creature,
    *,
    ap: int,
    second: Creature | None = None,
    stated: Described = UNSTATED,
) -> Doing:
    """Fire your first two weapons at once, at −6. Each draws on the same AP."""
    guns = me.sheet.weapons[:2]
    if sum(each.is_gun for each in guns) < 2:
        raise Refused(f"{me.name}’s first two weapons must both be guns.")
    if "hand-occupied" in me.effects:
        raise Refused(f"{me.name} has only one hand to spare.")
    targets = (target, second or target)
    lines = [line_of_fire(fight, me, guns[n], targets[n], stated) for n in (0, 1)]
    shots = [min(max(ap, 0) // gun.ap, me.values[gun.ammo], MOST_SHOTS) for gun in guns]
    if not any(shots):
        raise Refused(f"For {ap} AP, neither gun has a shot to fire.")
    strikes = [shot(fight, me, guns[n], targets[n], lines[n].cover, TWO_GUNS) for n in (0, 1)]
    swap = hands.pair_cost(me)
    play = yield Plan(hands.ap(ap + swap), target, lines[0], forecast=strikes[0].forecast)
    if swap:
        hands.draw(play, me, guns[0])
    me.effects["two-guns"] = Effect(Until(me.id, "start"))
    let_fly(play, me, *map(Volley, guns, targets, strikes, shots))
