"""Attack, Vent, Equip and Block/Dodge, and using a talent."""

from omnitable.engine.arguments import UNSTATED, Described
from omnitable.engine.errors import Refused
from omnitable.engine.state import Effect, Until
from omnitable.engine.verbs import Doing, Plan, special_verb, verb
from omnitable.grid import Line, Square
from omnitable.mechanics.blasts import said_to_be_caught
from omnitable.mechanics.targeting import require_range
from omnitable.rulesets.ute.budget import MAIN
from omnitable.rulesets.ute.casting import Cast, aim
from omnitable.rulesets.ute.hands import in_hand, require_heat
from omnitable.rulesets.ute.pushes import Obstacle
from omnitable.rulesets.ute.reactions import once_answered
from omnitable.rulesets.ute.sheets import Creature, Fight
from omnitable.rulesets.ute.strikes import Strike, line_of_fire, require_present, usual_range
from omnitable.rulesets.ute.talents import Talent
from omnitable.rulesets.ute.truces import break_truce
from omnitable.rulesets.ute.weapons import Weapon


def reach_of(me: Creature, weapon: Weapon) -> int:
    return weapon.reach * (2 if "aiming" in me.effects and weapon.can_be_aimed else 1)


@verb
def attack(
    fight: Fight,
    me: Creature,
    target: Creature,
    *,
    weapon: Weapon | None = None,
    flanking: bool = False,
    stated: Described = UNSTATED,
) -> Doing:
    """Attack with the weapon in hand. If the GM agrees that you are flanking, cover is ignored."""
    held = in_hand(me)
    if weapon and weapon.id != held.id:
        raise Refused(f"{weapon.name} is not in hand. Equip it with a main action.")
    if held.heat:
        require_heat(me, held, 1)

    def sighted() -> Line:
        line = line_of_fire(fight, me, target, stated, usual_range(held))
        require_range(held.name, reach_of(me, held), line)
        return line._replace(cover=0) if flanking else line

    line = sighted()
    strike = Strike.by_weapon(me, target, held, line)
    play = yield Plan(MAIN, target, line, forecast=strike.forecast)
    break_truce(play, me)
    if once_answered(play, me, [target], line, sighted):
        if held.heat:
            me.values[held.heat_left] -= 1
        strike.land(play)
        if held.heat and not me.values[held.heat_left]:
            play.note("{who}’s {weapon} needs venting.", who=me, weapon=held)


@verb
def use(
    fight: Fight,
    me: Creature,
    power: Talent,
    target: Creature | Square | None = None,
    *,
    also: str = "",
    into: Obstacle | None = None,
    stated: Described = UNSTATED,
) -> Doing:
    """Use a talent. With no map, say who is also in a blast, or what a push ends against."""
    if power.action == "passive":
        raise Refused(f"{power.name} is passive: it is always on.")
    if power.action == "reaction":
        raise Refused(f"{power.name} is a reaction. It is offered when an enemy sets it off.")
    if fight.board and (also or into):
        raise Refused("On a map, who and what is hit comes from where creatures stand.")
    if (also and power.target != "area") or (into and not power.collision):
        raise Refused(f"{power.name} has no {'blast' if also else 'collision'}.")
    if into and into in (me, target):
        raise Refused(f"Name someone other than the target of {power.name}, or its user.")
    if into and not isinstance(into, str):
        require_present(into)

    def aimed() -> Cast:
        cast = aim(fight, me, power, target, stated)._replace(into=into)
        if also:
            cast = cast._replace(targets=said_to_be_caught(fight, cast.targets[0], also), line=None)
            for each in cast.targets:
                require_present(each)
        return cast

    cast = aimed()
    play = yield cast.plan()
    if power.hostile:
        break_truce(play, me)
    attacked = cast.targets if power.hostile and not power.save else ()  # a save is its answer
    if still := once_answered(play, me, attacked, cast, aimed):
        still.perform(play)


@verb
def vent(fight: Fight, me: Creature) -> Doing:
    """Cool the weapon in hand to its full heat capacity."""
    weapon = in_hand(me)
    if not weapon.heat:
        raise Refused(f"{weapon.name} has no heat to vent.")
    play = yield Plan(MAIN)
    me.values[weapon.heat_left] = me.maxima[weapon.heat_left]
    play.note("{who} vents {weapon}.", who=me, weapon=weapon)


@special_verb(after=True)
def equip(fight: Fight, me: Creature, weapon: Weapon) -> Doing:
    """Take another weapon in hand. The one put away keeps its heat."""
    if weapon.id == in_hand(me).id:
        raise Refused(f"{weapon.name} is already in hand.")
    play = yield Plan(MAIN)
    me.holding = weapon.id
    play.note("{who} equips {weapon}.", who=me, weapon=weapon)


@verb
def dodge(fight: Fight, me: Creature) -> Doing:
    """Until your next turn, attacks on you have disadvantage and your saves have advantage."""
    play = yield Plan(MAIN)
    me.effects["dodging"] = Effect(Until(me.id, "start"))
    play.note("{who} goes on the defensive.", who=me)


block = special_verb("block")(dodge.rule)
