"""Attack, Vent, Equip and Block/Dodge, and using a talent."""

from msgspec.structs import replace

from omnitable.engine.commands.verbs import Doing, Plan, attack_verb, special_verb, verb
from omnitable.engine.errors import Refused
from omnitable.engine.map.described import UNSTATED, Described
from omnitable.engine.state.fight import Effect, Until
from omnitable.grid import Line, Square
from omnitable.mechanics.effects.casting import Cast, prepare
from omnitable.mechanics.effects.rules import powers_of
from omnitable.rulesets.ute.combat.budget import MAIN
from omnitable.rulesets.ute.combat.hands import in_hand, require_heat
from omnitable.rulesets.ute.combat.reactions import once_answered
from omnitable.rulesets.ute.combat.strikes import Strike, require_present, weapon_line
from omnitable.rulesets.ute.combat.truces import break_truce
from omnitable.rulesets.ute.powers.cards import Talent
from omnitable.rulesets.ute.powers.deployment import Deploy
from omnitable.rulesets.ute.powers.pushes import Push
from omnitable.rulesets.ute.powers.saves import Save
from omnitable.rulesets.ute.powers.steps import Attack
from omnitable.rulesets.ute.powers.uses import Obstacle, TalentUse
from omnitable.rulesets.ute.sheets import Creature, Fight
from omnitable.rulesets.ute.weapons import Weapon


@attack_verb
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
    require_heat(me, held)

    def sighted() -> Line:
        line = weapon_line(fight, me, target, stated)
        return replace(line, cover=0) if flanking else line

    line = sighted()
    strike = Strike.by_weapon(fight, me, target, line.cover > 0)
    play = yield Plan(MAIN, target, line, forecast=strike.forecast)
    break_truce(play, me)
    if once_answered(play, me, [target], line, sighted):
        if held.heat:
            me.values[held.heat_left] -= 1
        strike.land(play)
        if held.heat and not me.values[held.heat_left]:
            play.note("{who}’s {weapon} needs venting.", who=me, weapon=held)


@special_verb(exploring=True)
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
    form = power.form
    if "fled" in me.effects:
        raise Refused(f"{me.name} has fled, and is not here.")
    if power.takes == "reaction":
        raise Refused(f"{power.name} is a reaction. It is offered when an enemy sets it off.")
    if fight.board and (also or into):
        raise Refused("On a map, who and what is hit comes from where creatures stand.")
    if into and not any(isinstance(step, Push) and step.collision for step in form.every_step):
        raise Refused(f"{power.name} has no collision.")
    if into and into in (me, target):
        raise Refused(f"Name someone other than the target of {power.name}, or its user.")
    if into and not isinstance(into, str):
        require_present(into)

    def aimed() -> Cast:
        use, aim = TalentUse(powers_of(fight), fight, me, power, me, into=into), target
        if isinstance(target, Square) and form.has(Deploy):
            use.spot, aim = target, None if form.target == "self" else target
        cast = prepare(use, aim, stated, also)
        for each in use.near:
            require_present(each)
        return cast

    cast = aimed()
    play = yield cast.plan
    if form.is_hostile:
        break_truce(play, me)
    answered_by_a_save = form.has(Save) and not (form.has(Attack) or form.shot)
    attacked = cast.subjects if form.is_hostile and not answered_by_a_save else ()
    if still := once_answered(play, me, attacked, cast, aimed):
        still.perform(play)


@special_verb(exploring=True)
def vent(fight: Fight, me: Creature) -> Doing:
    """Cool the weapon in hand to its full heat capacity."""
    weapon = in_hand(me)
    if not weapon.heat:
        raise Refused(f"{weapon.name} has no heat to vent.")
    play = yield Plan(MAIN)
    me.values[weapon.heat_left] = me.maxima[weapon.heat_left]
    play.note("{who} vents {weapon}.", who=me, weapon=weapon)


@special_verb(exploring=True)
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
