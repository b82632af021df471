"""Using a power. What each one does is in its card."""

from omnitable.engine.arguments import UNSTATED, Described
from omnitable.engine.errors import Refused
from omnitable.engine.modifiers import Modifier, Sum, add_up
from omnitable.engine.space import line_between, require_within
from omnitable.engine.state import Effect, Until
from omnitable.engine.verbs import Doing, Plan, special_verb
from omnitable.grid import Line, Square
from omnitable.mechanics.damage_types import by_type
from omnitable.mechanics.fifth import aiming, areas, attacks, health, movement, senses
from omnitable.mechanics.fifth.budget import ACTION, BONUS
from omnitable.mechanics.fifth.checks import save_roll, saving
from omnitable.mechanics.fifth.rolls import D20, Attack, Damage, Hit, Part
from omnitable.mechanics.fifth.seams import rules_of
from omnitable.rulesets.supplement import encumbrance
from omnitable.rulesets.supplement.gear import DAMAGE_TYPES, FEET
from omnitable.rulesets.supplement.more_actions import FULL_TURN
from omnitable.rulesets.supplement.power_cards import Power
from omnitable.rulesets.supplement.sheets import Creature, Fight, Play

COSTS = {"action": ACTION, "bonus": BONUS, "full-turn": FULL_TURN}


@special_verb(after=True)
def use(
    fight: Fight,
    me: Creature,
    power: Power,
    target: Creature | Square | None = None,
    *,
    also: str = "",
    stated: Described = UNSTATED,
) -> Doing:
    """Use a power. With no map, `also=b,c` names who else its radius catches."""
    if power.uses and not me.values[power.uses_left]:
        raise Refused(f"{me.name} has no use of {power.name} left until a {power.rest} rest.")
    if fight.ended and not power.restores:
        raise Refused("The fight has ended.")
    if power.radius and target:
        radius, longest = power.radius // FEET, power.range // FEET
        return _forcing(
            fight, me, power, areas.burst(fight, me, target, radius, longest, stated, also)
        )
    if power.restores and target is None:
        target = me
    if target is None or isinstance(target, Square) or also:
        raise Refused(f"{power.name} needs {'a target' if power.radius else 'one creature'}.")
    if power.restores:
        return _restoring(fight, me, power, target, stated)
    line = aiming.line_to(fight, me, target, stated, power.range // FEET)
    if not power.save:
        return _attacking(me, power, attack_with(fight, me, power, target, line))
    return _forcing(fight, me, power, areas.Area(line, None, (), [(target, line)]))


def accuracy(me: Creature, power: Power) -> list[Modifier]:
    ability = me.sheet.modifier(power.ability)
    return [ability, *encumbrance.proficiency(me), *encumbrance.overload(me)]


def save_dc(me: Creature, power: Power) -> Sum:
    return add_up("DC", encumbrance.save_dc(me, power.ability))


def attack_with(fight: Fight, me: Creature, power: Power, target: Creature, line: Line) -> Attack:
    touch = power.range <= FEET
    roll = aiming.attack_roll(
        fight, me, power, accuracy(me, power), line, None if touch else power.range // FEET
    )
    damage = [Damage(power.damage, power.type, [], _label(power.type))] if power.damage else []
    return aiming.aim(fight, roll, target, power, line, damage, melee=touch)


def save_against(fight: Fight, power: Power, target: Creature, line: Line) -> D20:
    assert power.save
    roll = save_roll(fight, target, power.save)
    if power.save == "dex":
        roll.modifiers += aiming.cover_bonus(line.cover)
    return roll


def _restoring(
    fight: Fight, me: Creature, power: Power, target: Creature, stated: Described
) -> Doing:
    assert power.restores
    bar = power.bar.replace("-", "_")
    if target is not me and not power.range:
        raise Refused(f"{power.name} works only on its user.")
    if target is not me and not fight.ended:
        longest = power.range // FEET
        line = line_between(fight, me, target, stated, usual=1)
        require_within(fight, me, target.name, line, longest, melee=longest == 1)
    if "dead" in target.effects:
        raise Refused(f"{target.name} is dead.")
    if bar != "temp_hp" and not target.maxima[bar]:
        raise Refused(f"{target.name} has no {fight.rules.bar(bar).label.lower()} to restore.")
    play = yield Plan(COSTS[power.time], target)
    _spend(me, power)
    roll = play.roll(me, power.name, power.restores)
    amount = add_up(power.name, [me.sheet.modifier(power.ability)], roll)
    cause = power.name if target is me else f"{me.name}’s {power.name}"
    if bar == "temp_hp":
        health.grant_temp_hp(play, target, cause, amount)
    else:
        health.restore(play, target, cause, amount, bar)


def _attacking(me: Creature, power: Power, attack: Attack) -> Doing:
    play = yield Plan(COSTS[power.time], attack.target, attack.line, forecast=attack.forecast)
    _spend(me, power)

    def riders() -> None:
        if attack.hit:
            _take_hold(play, me, power, attack.target)

    attacks.strike(play, [attack], riders)


def _forcing(fight: Fight, me: Creature, power: Power, area: areas.Area) -> Doing:
    """Everyone saves, and then damage is rolled once."""
    dc = save_dc(me, power)
    only = None if area.centre else area.caught[0][0]
    play = yield Plan(COSTS[power.time], only, area.line, area=area.squares, forecast=lambda: [dc])
    _spend(me, power)
    place = "at {place}" if area.centre else "on {target}"
    play.note(
        f"{{who}} uses {{power}} {place}.", who=me, power=power, place=area.centre, target=only
    )
    rolls = [save_against(fight, power, each, line) for each, line in area.caught]
    caught = [each for each, _ in area.caught]
    with attacks.attacking(play, me, caught), saving(play, rolls, dc, me) as saves:
        hurt = [each for each in saves if power.half or not each.passed]
        if power.damage and hurt:
            rolled = [
                Part(add_up(_label(type), (), play.roll(me, _label(type), dice)), type)
                for dice, type in by_type(power.damage, power.type, DAMAGE_TYPES)
            ]
            for save in hurt:
                parts = health.scaled(rolled, [health.HALF] * save.passed)
                health.suffer(play, save.who, power.name, Hit(parts, me))
        for save in saves:
            if not save.passed:
                _take_hold(play, me, power, save.who)


def _take_hold(play: Play, me: Creature, power: Power, target: Creature) -> None:
    if "dead" in target.effects or target.sheet.object:
        return
    if power.push and target is not me:
        movement.push(play, me, target, power.push // FEET)
    if (name := power.inflicts) is None:
        return
    old, until = target.effects.get(name), None if name == "prone" else Until(target.id, "end")
    if old and (not old.until or senses.outlasts(play.fight, old.until, until)):
        return
    held = rules_of(play.fight).afflict(play, target, name, Effect(until, about=me.id))
    text = "{who} is {state}." if held else "{who} cannot be {state}."
    play.note(text, "status", who=target, state="knocked prone" if name == "prone" else name)


def _spend(me: Creature, power: Power) -> None:
    if power.uses:
        me.values[power.uses_left] -= 1


def _label(type: str) -> str:
    return f"{type.capitalize()} damage"
