"""Keeping a weapon able to fire: drawing it, its heat and ammunition, and setting it up."""

from omnitable.engine.commands.verbs import Cost, Doing, Plan, special_verb, verb
from omnitable.engine.errors import Refused
from omnitable.engine.state.fight import Effect, Until
from omnitable.mechanics.fifth import hands
from omnitable.mechanics.fifth.budget import ACTION, BONUS
from omnitable.mechanics.fifth.senses import speed
from omnitable.mechanics.hands import held_or
from omnitable.rulesets.supplement.combat.set_ups import is_set_up, set_up_cost, stabilizing
from omnitable.rulesets.supplement.sheets import Creature, Fight, Play
from omnitable.rulesets.supplement.weapons import UNARMED, Weapon

in_hand = held_or(lambda me: UNARMED)


def stowed(me: Creature, weapon: Weapon) -> bool:
    return not hands.holds(me, weapon) and "built-in" not in weapon.properties


def at_hand(fight: Fight, me: Creature) -> list[Weapon]:
    """For a reaction, which has no time to draw or set up: what it holds, then what is built in."""
    ready = [
        each
        for each in sorted(me.sheet.weapons, key=lambda each: each.id != me.holding)
        if not (stowed(me, each) or (each.melee and why_not_ready(fight, me, each)))
    ]
    return ready if any(each.melee for each in ready) else [*ready, UNARMED]


def require_in_reach(fight: Fight, me: Creature, weapon: Weapon, cost: Cost) -> None:
    if stowed(me, weapon):
        hands.require_time_to_draw(fight, me, weapon, cost)


def take_up(play: Play, me: Creature, weapon: Weapon) -> None:
    if stowed(me, weapon):
        hands.draw_on_the_way(play, me, weapon)


def why_not_ready(fight: Fight, me: Creature, weapon: Weapon) -> str | None:
    if overheated(me, weapon):
        return f"{weapon.name} has overheated, and is locked until it has no heat."
    if weapon.magazine and not me.values[weapon.ammo_left]:
        return f"{weapon.name} is empty."
    if stabilizing(me, weapon):
        if weapon.melee and not speed(fight, me):
            return f"{weapon.name} cannot be used at a speed of 0."
        if not is_set_up(me, weapon):
            return f"{weapon.name} must be set up first."
    return None


def overheated(me: Creature, weapon: Weapon) -> bool:
    return bool(weapon.heat) and weapon.locked in me.effects


def about_to_unlock(me: Creature, weapon: Weapon) -> bool:
    """Whether the end of this turn takes an overheated weapon's last point of heat."""
    idle = overheated(me, weapon) and weapon.fired not in me.effects
    return idle and me.values[weapon.heat_now] == 1


def discharge(fight: Fight, me: Creature, weapon: Weapon) -> None:
    if weapon.magazine:
        me.values[weapon.ammo_left] -= 1
    if weapon.heat:
        me.values[weapon.heat_now] += 2 if weapon.slow_to_load else 1
        if fight.turn == me.id:
            me.effects[weapon.fired] = Effect()


def cool(play: Play, me: Creature) -> None:
    """As its turn ends, for each weapon that it has not attacked with in that turn."""
    for weapon in me.sheet.weapons:
        if weapon.heat and not me.effects.pop(weapon.fired, None) and me.values[weapon.heat_now]:
            me.values[weapon.heat_now] -= 1
            settle_lock(play, me, weapon)


def settle_lock(play: Play, me: Creature, weapon: Weapon) -> None:
    now, locked = me.values[weapon.heat_now], overheated(me, weapon)
    if now >= weapon.heat and not locked:
        me.effects[weapon.locked] = Effect()
        play.note("{who}’s {weapon} overheats.", "status", who=me, weapon=weapon)
    elif locked and not now:
        del me.effects[weapon.locked]
        play.note("{who}’s {weapon} can fire again.", "status", who=me, weapon=weapon)


@special_verb(exploring=True)
def reload(
    fight: Fight, me: Creature, *, weapon: Weapon | None = None, bonus: bool = False
) -> Doing:
    """Load a weapon, or change its thermal clip. With long reload, a bonus action loads 1 shot."""
    weapon = weapon or in_hand(me)
    if not (weapon.takes_clips or weapon.magazine):
        cools = " It cools by 1 in each turn that it is not fired." * bool(weapon.heat)
        raise Refused(f"{weapon.name} cannot be reloaded.{cools}")
    if weapon.takes_clips and not me.values["clips"]:
        raise Refused(f"{me.name} has no thermal clips left.")
    if weapon.takes_clips and weapon.slow_to_load and bonus:
        raise Refused(f"{weapon.name} has long reload, so changing its clip takes an action.")
    cost = BONUS if bonus else ACTION
    require_in_reach(fight, me, weapon, cost)
    play = yield Plan(cost)
    take_up(play, me, weapon)
    if weapon.takes_clips:
        me.values["clips"] -= 1
        me.values[weapon.heat_now] = 0
        me.effects.pop(weapon.locked, None)
        play.note("{who} puts a fresh thermal clip in {weapon}.", who=me, weapon=weapon)
    elif bonus and weapon.slow_to_load:
        me.values[weapon.ammo_left] = min(weapon.magazine, me.values[weapon.ammo_left] + 1)
        play.note("{who} loads one shot into {weapon}.", who=me, weapon=weapon)
    else:
        me.values[weapon.ammo_left] = weapon.magazine
        play.note("{who} reloads {weapon}.", who=me, weapon=weapon)


def needs_loading(me: Creature, weapon: Weapon) -> bool:
    if weapon.takes_clips:
        return me.values[weapon.heat_now] > 0
    return bool(weapon.magazine) and me.values[weapon.ammo_left] < weapon.magazine


@verb
def set_up(fight: Fight, me: Creature, *, weapon: Weapon | None = None) -> Doing:
    """In place of one attack, steady a weapon until you move more than 5 ft in a round."""
    weapon = weapon or in_hand(me)
    if not stabilizing(me, weapon):
        raise Refused(f"{weapon.name} needs no setting up.")
    if is_set_up(me, weapon):
        raise Refused(f"{weapon.name} is already set up.")
    cost, begun = set_up_cost(me, weapon), me.effects.get("setting-up")
    require_in_reach(fight, me, weapon, cost)
    play = yield Plan(cost)
    take_up(play, me, weapon)
    if cost == ACTION and not (begun and weapon.id in begun.weapons):
        me.effects["setting-up"] = Effect(Until(me.id, "end"), weapons=(weapon.id,))
        play.note("{who} begins to set up {weapon}.", who=me, weapon=weapon)
    else:
        others = [each.id for each in me.sheet.weapons if is_set_up(me, each)]
        me.effects["set-up"] = Effect(weapons=(*others, weapon.id))
        play.note("{who} sets up {weapon}.", who=me, weapon=weapon)
