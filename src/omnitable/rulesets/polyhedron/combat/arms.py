"""Which weapons are at hand, and keeping guns firing: jams and ammunition."""

from functools import cache

from omnitable.dice import Dice
from omnitable.engine.commands.verbs import Cost, Doing, Plan, special_verb
from omnitable.engine.errors import Refused
from omnitable.engine.state.fight import Effect, Ending, Until
from omnitable.mechanics.fifth.budget import ACTION, BONUS
from omnitable.mechanics.fifth.hands import DROPPED, holds
from omnitable.mechanics.fifth.movement import held_by
from omnitable.mechanics.hands import held_or
from omnitable.rulesets.polyhedron import catalogue
from omnitable.rulesets.polyhedron.sheets import Creature, Fight, Play
from omnitable.rulesets.polyhedron.weapons import Weapon


@cache
def unarmed(claws: Dice | None = None) -> Weapon:
    plain = catalogue.bundled_weapons()["unarmed-strike"]
    return plain.model_copy(update={"damage": claws}) if claws else plain


def arsenal(me: Creature) -> list[Weapon]:
    """What anyone can strike with, and then what it carries."""
    improvised = catalogue.bundled_weapons()["improvised-weapon"]
    return [unarmed(me.sheet.unarmed), improvised, *me.sheet.weapons]


in_hand = held_or(lambda me: unarmed(me.sheet.unarmed))


def at_hand(me: Creature) -> list[Weapon]:
    """For a reaction: the weapon in hand, a second pistol, and any blade, which is never stowed."""
    held = in_hand(me)
    blades = [each for each in me.sheet.weapons if each.group == "melee"]
    others = blades or [unarmed(me.sheet.unarmed)]
    if held.is_firearm and DROPPED in me.effects:
        return others
    return [held, *paired_pistols(me)[1:], *(each for each in others if each is not held)]


def paired_pistols(me: Creature) -> list[Weapon]:
    """For Dual Wielding: the pistol in hand, and the first other that is listed."""
    dual = any(action.does == "off-hand" for perk in me.sheet.perks for action in perk.action)
    if not dual or DROPPED in me.effects:
        return []
    pistols = [each for each in me.sheet.weapons if each.group == "pistols"]
    pistols.sort(key=lambda each: each.id != me.holding)
    return pistols[:2] if in_hand(me).group == "pistols" else []


def has_free_hand(fight: Fight, me: Creature) -> bool:
    """A gun is taken to need one hand, as is a creature that it grapples."""
    guns = len(paired_pistols(me)) or at_hand(me)[0].is_firearm
    return guns + len(held_by(fight, me)) < 2


def stowed(me: Creature, weapon: Weapon) -> bool:
    if not weapon.is_firearm or holds(me, weapon):
        return False
    return all(each.id != weapon.id for each in paired_pistols(me))


def next_of_its_kind(me: Creature, weapon: Weapon) -> Weapon:
    """Of several grenades alike, one that has not been thrown."""
    if "consumable" not in weapon.properties or me.values[weapon.ammo_left]:
        return weapon
    alike = (each for each in me.sheet.weapons if each.id.rpartition("-")[0] == weapon.id)
    return next((each for each in alike if me.values.get(each.ammo_left)), weapon)


def outfit(me: Creature) -> None:
    for weapon in me.sheet.weapons:
        if weapon.shots:
            me.fill(weapon.ammo_left, weapon.shots)


def jammed(me: Creature) -> list[Weapon]:
    """The one in hand first."""
    guns = [each for each in me.sheet.weapons if each.jam in me.effects]
    return sorted(guns, key=lambda gun: gun.id != me.holding)


def misfire(play: Play, me: Creature, weapon: Weapon) -> None:
    """A natural 1."""
    if not me.sheet.held.wielding(weapon).exempt("never-jams"):
        jam(play, me, weapon)


def jam(
    play: Play, me: Creature, gun: Weapon, until: Until | None = None, ending: Ending | None = None
) -> None:
    """The status is what people see; each gun keeps its own mark."""
    if gun.is_firearm and (until or gun.jam not in me.effects) and "dead" not in me.effects:
        me.effects |= {gun.jam: Effect(until), "jammed": Effect(until, ending=ending)}
        play.note("{who}’s {weapon} jams.", "status", who=me, weapon=gun)


def clear_jam(play: Play, me: Creature, gun: Weapon) -> None:
    del me.effects[gun.jam]
    settle_jams(me)
    play.note("{who} unjams {weapon}.", who=me, weapon=gun)


def settle_jams(me: Creature) -> None:
    if guns := jammed(me):
        me.effects.setdefault("jammed", me.effects[guns[0].jam])
    else:
        me.effects.pop("jammed", None)


def require_working(me: Creature, weapon: Weapon) -> None:
    if weapon.jam in me.effects:
        raise Refused(f"{me.name}’s {weapon.name} is jammed. Unjam it first.")
    if weapon.shots and not me.values[weapon.ammo_left]:
        if "consumable" in weapon.properties:
            raise Refused(f"{me.name} has no {weapon.name} left.")
        raise Refused(f"{me.name}’s {weapon.name} is empty. Reload it first.")


def spend_shot(me: Creature, weapon: Weapon) -> None:
    if weapon.shots:
        me.values[weapon.ammo_left] -= 1


def unjam_cost(me: Creature, gun: Weapon) -> Cost:
    return BONUS if "quick" in gun.properties and me.values["bonus"] else ACTION


@special_verb(exploring=True)
def unjam(fight: Fight, me: Creature, weapon: Weapon | None = None) -> Doing:
    """Clear a jam, with an action, or with a bonus action if the gun is Quick."""
    guns = [each for each in jammed(me) if weapon is None or each.id == weapon.id]
    if not guns:
        raise Refused(
            f"{weapon.name} is not jammed." if weapon else f"{me.name} has no jammed gun."
        )
    play = yield Plan(unjam_cost(me, guns[0]))
    clear_jam(play, me, guns[0])


@special_verb(exploring=True)
def reload(fight: Fight, me: Creature, weapon: Weapon | None = None) -> Doing:
    """Load one shot into a heavy weapon."""
    gun = weapon or next(iter(short_of_shots(me)), in_hand(me))
    if not gun.ammo:
        raise Refused(f"{gun.name} has no ammunition limit, and needs no reloading.")
    if me.values[gun.ammo_left] >= gun.ammo:
        raise Refused(f"{gun.name} is full.")
    play = yield Plan(ACTION)
    load_shots(play, me, gun, gun.ammo if fight.exploring else 1)


def short_of_shots(me: Creature) -> list[Weapon]:
    guns = [
        each for each in me.sheet.weapons if each.ammo and me.values[each.ammo_left] < each.ammo
    ]
    return sorted(guns, key=lambda gun: gun.id != me.holding)


def load_shots(play: Play, me: Creature, gun: Weapon, shots: int) -> None:
    now = me.values[gun.ammo_left] = min(gun.ammo, me.values[gun.ammo_left] + shots)
    play.note("{who} loads {weapon}, which holds {now:shot}.", who=me, weapon=gun, now=now)
