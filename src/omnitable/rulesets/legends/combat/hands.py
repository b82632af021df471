"""The weapon in hand: aiming it, swapping it, dropping it and reloading it."""

from msgspec.structs import replace

from omnitable.engine.commands.verbs import Doing, Plan, special_verb
from omnitable.engine.errors import Refused
from omnitable.engine.map.space import steps_to
from omnitable.engine.state.fight import Effect, Ending
from omnitable.mechanics.hands import held_or
from omnitable.rulesets.legends.combat.actions import ACTION, actions
from omnitable.rulesets.legends.combat.heat_sinks import (
    cooling,
    ready_again,
    require_usable,
    sink_full,
)
from omnitable.rulesets.legends.sheets import Creature, Fight, Play
from omnitable.rulesets.legends.statuses import ACTED, AIM_AT_OBJECT
from omnitable.rulesets.legends.weapons import UNARMED, Weapon

RELOAD = actions(2)
TROUBLES = ("overheated", "heat-sink-full", "disarmed")  # statuses that are kept with the weapon


in_hand = held_or(lambda me: UNARMED)


def dropped(me: Creature, weapon: Weapon) -> Effect | None:
    """Its `at` is the square where the weapon lies."""
    return me.effects.get(f"{weapon.id}.dropped")


def usable(me: Creature, weapon: Weapon) -> bool:
    return not (cooling(me, weapon) or sink_full(me, weapon))


def troubles(me: Creature) -> list[str]:
    if me.holding is None:
        return ["disarmed"] * bool(me.sheet.weapons)
    gun = in_hand(me)
    return ["overheated"] * bool(cooling(me, gun)) + ["heat-sink-full"] * sink_full(me, gun)


def cause_trouble(play: Play, me: Creature, status: str, effect: Effect) -> None:
    until, ending = effect.until, effect.ending and replace(effect.ending, status=status)
    if status == "disarmed":
        disarm(play, me, ending)
        for weapon in me.sheet.weapons if until else ():
            if lying := dropped(me, weapon):
                me.effects[f"{weapon.id}.dropped"] = replace(lying, until=until)
    elif in_hand(me).is_gun:
        me.effects[f"{me.holding}.{status}"] = Effect(until, ending=ending)


def end_trouble(me: Creature, status: str) -> None:
    if status != "disarmed":
        me.effects.pop(f"{me.holding}.{status}", None)
    elif me.holding is None and me.sheet.weapons:
        me.holding = max(me.sheet.weapons, key=lambda each: bool(dropped(me, each))).id
        me.effects.pop(f"{me.holding}.dropped", None)


def recover(play: Play, me: Creature, mark: str) -> None:
    """A weapon that was dropped for a time is back, in hand if the hand is empty."""
    for weapon in me.sheet.weapons:
        if mark == f"{weapon.id}.dropped":
            take_in_hand(me, weapon)
            play.note("{who} picks up {weapon}.", "status", who=me, weapon=weapon)


def wielded(me: Creature, named: Weapon | None = None) -> Weapon:
    """The weapon for an attack, which must be in hand and fit to use."""
    held = in_hand(me)
    if named is None and me.holding is None and me.sheet.weapons:
        raise Refused(f"{me.name} is disarmed. Swap to a weapon, or brawl with weapon=unarmed.")
    weapon = named or held
    if weapon.id != held.id:
        if "quick-draw" in me.effects:
            raise Refused(f"In a Quick Draw, every attack is made with {held.name}.")
        if weapon.kind != "brawling":
            raise Refused(f"{weapon.name} is not in {me.name}’s hand. Swapping is an action.")
    require_usable(me, weapon)
    return weapon


def gun_in_hand(me: Creature) -> Weapon:
    if not in_hand(me).is_gun:
        raise Refused(f"{me.name} has no gun in hand.")
    return wielded(me)


def take_aim(play: Play, me: Creature, at: Creature | str) -> None:
    """An aim holds on one creature, or one object by its name, until the turn ends."""
    drop_aim(me)
    if isinstance(at, str):
        me.effects[AIM_AT_OBJECT] = Effect(about=at)
    else:
        me.effects["aiming"] = Effect(about=at.id)
    play.note("{who} aims at {target}.", who=me, target=at)


def aiming_at(me: Creature, about: str, mark: str = "aiming") -> bool:
    return mark in me.effects and me.effects[mark].about == about


def drop_aim(me: Creature) -> None:
    me.effects.pop("aiming", None)
    me.effects.pop(AIM_AT_OBJECT, None)


def take_in_hand(me: Creature, weapon: Weapon | None) -> None:
    if me.holding != (weapon and weapon.id):
        me.holding = weapon.id if weapon else None
        me.effects.pop("lining-up", None)
        drop_aim(me)


def disarm(play: Play, target: Creature, ending: Ending | None = None) -> None:
    weapon = in_hand(target)
    if weapon.kind != "brawling":
        target.effects[f"{weapon.id}.dropped"] = Effect(ending=ending, at=target.at)
        take_in_hand(target, None)
        target.effects.pop("quick-draw", None)
        play.note("{who} drops {weapon}.", "status", who=target, weapon=weapon)


@special_verb(exploring=True)
def swap(fight: Fight, me: Creature, weapon: Weapon) -> Doing:
    """Take another weapon in hand, or pick up one that you have dropped."""
    held, fallen = in_hand(me), dropped(me, weapon)
    if weapon is UNARMED:
        raise Refused("Brawling needs no swap. Attack with weapon=unarmed.")
    if weapon.id == held.id:
        raise Refused(f"{weapon.name} is already in {me.name}’s hand.")
    if cooling(me, held) and ACTED in me.effects:
        raise Refused("Swapping out an overheated gun must be a turn’s first action.")
    if fallen and fallen.at and steps_to(fight, me, fallen.at) > 1:
        raise Refused(f"{weapon.name} lies at {fallen.at}, out of {me.name}’s reach.")
    play = yield Plan(ACTION)
    me.effects.pop(f"{weapon.id}.dropped", None)
    take_in_hand(me, weapon)
    text = "{who} picks up {weapon}." if fallen else "{who} swaps to {weapon}."
    play.note(text, who=me, weapon=weapon)


@special_verb(exploring=True)
def reload(fight: Fight, me: Creature) -> Doing:
    """Change a full heat sink. It takes the first two actions of your turn."""
    gun = in_hand(me)
    if not gun.is_gun:
        raise Refused(f"{me.name} has no gun in hand.")
    if (wait := cooling(me, gun)) and not sink_full(me, gun):
        raise Refused(f"Reloading does not cool {gun.name}. It is too hot {ready_again(wait)}.")
    if ACTED in me.effects:
        raise Refused("Reloading takes the first two actions of a turn.")
    play = yield Plan(RELOAD)
    me.effects.pop(gun.sink_full, None)
    play.note("{who} reloads {gun}.", who=me, gun=gun)
