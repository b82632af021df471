"""Weapon attacks, and the properties that change them."""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from omnitable.engine.commands.verbs import Cost, Doing, Plan, attack_verb
from omnitable.engine.errors import Refused
from omnitable.engine.map.described import UNSTATED, Described
from omnitable.engine.state.events import Checked, Landing, Note
from omnitable.engine.state.modifiers import Modifier
from omnitable.engine.state.statuses import ADVANTAGE, DISADVANTAGE
from omnitable.grid import Line, Square
from omnitable.mechanics.effects import areas
from omnitable.mechanics.fifth import aiming, attacks
from omnitable.mechanics.fifth.budget import ATTACK
from omnitable.mechanics.fifth.rolls import D20, Attack, Damage, by_ruling, natural
from omnitable.rulesets.supplement.combat import encumbrance, hands, scenery, set_ups
from omnitable.rulesets.supplement.combat.inspiration import (
    gain_inspiration,
    require_inspiration,
    spend_inspiration,
)
from omnitable.rulesets.supplement.sheets import Creature, Fight, Play
from omnitable.rulesets.supplement.weapons import FEET, Weapon


class Shot(Struct, frozen=True):
    """One attack with a weapon, worked out as far as it can be without dice."""

    weapon: Weapon
    roll: D20
    line: Line
    attacks: Sequence[Attack]  # on creatures; one, unless it explodes
    area: areas.Area | None = None


@attack_verb
def attack(
    fight: Fight,
    me: Creature,
    target: Creature | Square,
    *,
    weapon: Weapon | None = None,
    advantage: bool = False,
    disadvantage: bool = False,
    inspiration: bool = False,
    also: str = "",
    stated: Described = UNSTATED,
) -> Doing:
    """Make one attack. With no map, `also=b,c` names who else an explosive catches."""
    shot = aimed(fight, me, target, weapon or hands.in_hand(me), stated, also)
    by_ruling(shot.roll, advantage, disadvantage)
    if inspiration:
        require_inspiration(me)
        shot.roll.lean(ADVANTAGE, "Inspiration")
    return firing(fight, me, shot, ATTACK, inspiration)


def firing(fight: Fight, me: Creature, shot: Shot, cost: Cost, inspired: bool = False) -> Doing:
    weapon, area = shot.weapon, shot.area
    if reason := hands.why_not_ready(fight, me, weapon):
        raise Refused(reason)
    hands.require_in_reach(fight, me, weapon, cost)
    if area:
        play = yield Plan(cost, area=area.squares, forecast=lambda: [shot.roll.forecast()])
    else:
        play = yield shot.attacks[0].plan(cost)
    hands.take_up(play, me, weapon)
    if inspired:
        spend_inspiration(play, me)
    hands.discharge(fight, me, weapon)
    if area:
        _explode(play, me, shot, area)
    else:
        attacks.strike(play, shot.attacks)
    if weapon.heat and "dead" not in me.effects:
        hands.settle_lock(play, me, weapon)


def aimed(
    fight: Fight,
    me: Creature,
    target: Creature | Square,
    weapon: Weapon,
    stated: Described = UNSTATED,
    also: str = "",
) -> Shot:
    if weapon.explosive:
        area = blast_of(fight, me, target, weapon, stated, also)
        roll = _roll(fight, me, weapon, area.line)
        aiming.aim_at_point(fight, roll, area.line)
        caught = [_at(fight, roll, each, weapon, line) for each, line in area.caught]
        return Shot(weapon, roll, area.line, caught, area)
    target = areas.lone_target(fight, weapon, target, also)
    line = aiming.line_to(fight, me, target, stated, weapon.range[1] // FEET, weapon.melee)
    roll = _roll(fight, me, weapon, line)
    return Shot(weapon, roll, line, [_at(fight, roll, target, weapon, line)])


def blast_of(
    fight: Fight,
    me: Creature,
    aim: Creature | Square,
    weapon: Weapon,
    stated: Described = UNSTATED,
    also: str = "",
) -> areas.Area:
    radius, longest = weapon.explosive // FEET, weapon.range[1] // FEET
    return areas.burst(fight, me, aim, radius, longest, stated, also)


def accuracy(me: Creature, weapon: Weapon) -> list[Modifier]:
    skill = () if "destructive" in weapon.properties else _training(me, weapon)
    return [me.sheet.modifier(weapon.ability), *skill, *encumbrance.overload(me)]


def damage(me: Creature, weapon: Weapon) -> Damage:
    skill = _training(me, weapon) if "destructive" in weapon.properties else ()
    modifiers = [me.sheet.modifier(weapon.ability), *skill]
    return Damage(weapon.damage, weapon.type, modifiers, f"{weapon.type.capitalize()} damage")


def unwieldy(me: Creature, weapon: Weapon) -> bool:
    return "very-heavy" in weapon.properties and me.sheet.size.rank <= set_ups.MEDIUM


def _training(me: Creature, weapon: Weapon) -> Sequence[Modifier]:
    return () if weapon.id in me.sheet.untrained else encumbrance.proficiency(me)


def _roll(fight: Fight, me: Creature, weapon: Weapon, line: Line) -> D20:
    short = None if weapon.melee else weapon.range[0] // FEET
    roll = aiming.attack_roll(fight, me, weapon, accuracy(me, weapon), line, short)
    if unwieldy(me, weapon):
        roll.lean(DISADVANTAGE, "Very heavy")
    return roll


def _at(fight: Fight, roll: D20, target: Creature, weapon: Weapon, line: Line) -> Attack:
    harm, shared = [damage(roll.who, weapon)], bool(weapon.explosive)
    made = aiming.aim(fight, roll, target, weapon, line, harm, melee=weapon.melee, shared=shared)
    made.half_on_miss = "destructive" in weapon.properties
    return made


def _explode(play: Play, me: Creature, shot: Shot, area: areas.Area) -> None:
    fight, weapon = play.fight, shot.weapon
    if area.centre:
        facts = {"who": me, "weapon": weapon, "square": area.centre}
        landing = Landing(weapon, None, area.squares, area.centre, weapon.explosive // FEET)
        play.emit(Note("{who} fires {weapon} at {square}.", facts, landing=landing))
    in_the_open = replace(area.line, cover=0)
    things = [
        _at(fight, shot.roll, each, weapon, in_the_open)
        for each in scenery.objects_in(fight, area.squares)
    ]
    if shot.attacks or things:
        attacks.strike(play, [*shot.attacks, *things])
        if not shot.attacks and things[0].result:
            play.emit(Checked(me, things[0].result))
        scenery.wreck(play, things)
        return
    result = shot.roll.roll(play)
    play.emit(Note("The blast catches nothing.", {"for_gm": True}, working=[result]))
    with attacks.attacking(play, me, ()):
        if natural(result) == 1:
            gain_inspiration(play, me)
