"""Using a talent. What each one does is in its data."""

from collections.abc import Mapping, Sequence
from functools import partial

from omnitable.engine.arguments import UNSTATED, Described
from omnitable.engine.errors import Refused
from omnitable.engine.events import Note
from omnitable.engine.modifiers import Modifier, Sum, add_up
from omnitable.engine.names import listed
from omnitable.engine.space import USUAL_RANGE, line_between, on_map, standing_on
from omnitable.engine.state import Effect, Until
from omnitable.engine.verbs import Doing, Plan, verb
from omnitable.grid import Line, Square
from omnitable.mechanics.blasts import said_to_be_caught
from omnitable.mechanics.powers import deliver, line_to_other, tell_of_use
from omnitable.mechanics.pushes import push_back
from omnitable.mechanics.targeting import (
    cover_from_blast,
    line_to_blast,
    require_range,
    usual_distance,
)
from omnitable.rulesets.legends import hands, health, heat_sinks
from omnitable.rulesets.legends.actions import ACTION
from omnitable.rulesets.legends.attack import called_part, cripple, require_aim, strike_at
from omnitable.rulesets.legends.cover import (
    FULL,
    cover_modifier,
    leave_cover,
    level_taken,
    line_of_attack,
)
from omnitable.rulesets.legends.defense import defense, object_difficulty
from omnitable.rulesets.legends.gear import kind_name
from omnitable.rulesets.legends.objects import BREAKABLE, damage_cover, damage_square
from omnitable.rulesets.legends.rolls import attempt, planned, skill_roll
from omnitable.rulesets.legends.sheets import Creature, Fight, Play
from omnitable.rulesets.legends.skills import plus
from omnitable.rulesets.legends.strikes import Strike, afflict
from omnitable.rulesets.legends.talents import Power

LINED_UP_NOW = "lined-up-now"  # a mark: the turn in which a shot was lined up is not over
_CALLED = "called-shot"  # a mark: the part that was named as the shot was lined up


@verb
def use(
    fight: Fight,
    me: Creature,
    power: Power,
    target: Creature | Square | None = None,
    *,
    head: bool = False,
    arm: bool = False,
    leg: bool = False,
    also: str = "",
    stated: Described = UNSTATED,
) -> Doing:
    """Use a talent, as an action. It then cools down, whether it worked or not."""
    if power.kind == "passive":
        raise Refused(f"{power.name} is always on.")
    if wait := me.effects.get(power.cooling):
        raise Refused(f"{power.name} is cooling down {heat_sinks.ready_again(wait)}.")
    part = called_part(head, arm, leg)
    if part and power.kind != "shot":
        raise Refused(f"Only a shot can be called at the {part}, and {power.name} fires no gun.")
    attack = partial(_attack, part=part)
    return deliver(
        fight, me, power, target, also, stated, blast=_blast, support=_support, attack=attack
    )


@verb
def drop_barrier(fight: Fight, me: Creature) -> Doing:
    """Let your biotic barrier go, and its −3 with it."""
    if "biotic-barrier" not in me.effects:
        raise Refused(f"{me.name} is not keeping up a barrier.")
    play = yield Plan()
    health.drop_barrier(me)
    play.note("{who} lets the biotic barrier go.", "status", who=me)


def _cool_down(me: Creature, power: Power) -> None:
    if power.cooldown:
        me.effects[power.cooling] = Effect(Until(me.id, "end", power.cooldown))


def _support(
    fight: Fight, me: Creature, power: Power, target: Creature, stated: Described
) -> Doing:
    if target is not me:
        line = line_to_other(fight, me, target, power.range, stated)
        if not line.effect:
            raise Refused(f"Something solid is between {me.name} and {target.name}.")
        require_range(power.name, power.range, line)
    roll, needed = skill_roll(me, power.skill), power.difficulty or None
    play = yield Plan(ACTION, target, forecast=planned(roll, needed))
    _cool_down(me, power)
    tell_of_use(play, me, power, target)
    if not (result := attempt(play, me, roll, needed)):
        return
    if power.raises_barrier:
        health.raise_barrier(target, result.total)
        text = "{who} has a biotic barrier of {n}." if result.total > 0 else "No barrier forms."
        vaguely = "{who} has a biotic barrier." if result.total > 0 else text
        play.note(text, "status", who=target, n=result.total, vaguely=vaguely)
    if power.recharges:
        charge = add_up("Charge", (), play.roll(me, power.name, power.recharges.pool()))
        health.restore(play, target, power.name, charge, "barrier")
    if power.clears_cooldowns:
        for other in target.sheet.powers:
            if other.id != power.id and other.cooling in target.effects:
                del target.effects[other.cooling]
                play.note("{who}’s {power} is ready again.", who=target, power=other)


def talent_strike(
    fight: Fight, me: Creature, power: Power, target: Creature, line: Line, part: str | None = None
) -> Strike:
    if power.kind == "shot":
        aimed = power.two_rounds or hands.aiming_at(me, target.id)
        require_aim(target, part, aimed)
        strike = strike_at(fight, me, target, hands.in_hand(me), line, aimed, part)
        if strike.damage and power.damage:
            strike = strike._replace(damage=plus(strike.damage, power.damage))
    else:
        against = defense(fight, me, target, line)
        strike = Strike(power.name, skill_roll(me, power.skill), against, power.damage)
    return strike._replace(
        means=power.name,
        to_hit=strike.to_hit.plus(Modifier(power.name, power.accuracy)),
        ignores_armor=power.ignores_armor,
        barrier_only=power.barrier_only,
    )


def _attack(
    fight: Fight, me: Creature, power: Power, target: Creature, stated: Described, part: str | None
) -> Doing:
    usual = USUAL_RANGE if power.kind == "shot" else usual_distance(power.range)
    line = line_of_attack(fight, me, target, stated, usual)
    if power.kind != "shot":
        require_range(power.name, power.range, line)
    elif not power.fires(hands.gun_in_hand(me)):
        raise Refused(f"{power.name} needs a {listed(map(kind_name, power.guns), 'or')} in hand.")
    if power.two_rounds and LINED_UP_NOW in me.effects:
        raise Refused(f"{power.name} takes two rounds. The shot comes in the next.")
    if power.two_rounds and not hands.aiming_at(me, target.id, "lining-up"):
        play = yield Plan(ACTION, target, line)
        me.effects["lining-up"] = Effect(Until(me.id, "end", 1), about=target.id)
        me.effects[_CALLED] = Effect(Until(me.id, "end", 1), about=part or "")
        me.effects[LINED_UP_NOW] = Effect(Until(me.id, "end", 0))
        play.note("{who} lines up {power} on {target}.", who=me, power=power, target=target)
        return
    if power.two_rounds and _CALLED in me.effects:
        part = part or me.effects[_CALLED].about or None
    strike = talent_strike(fight, me, power, target, line, part)
    play = yield Plan(ACTION, target, line, forecast=strike.forecast)
    _cool_down(me, power)
    if power.two_rounds:
        del me.effects["lining-up"]
    if strike.land(play, me, target):
        cripple(play, target, part)
        _side_effects(play, me, power, target)


def _side_effects(play: Play, me: Creature, power: Power, target: Creature) -> None:
    if power.push and push_back(play, me, target, power.push):
        leave_cover(target)
    for name in power.inflicts:
        afflict(play, me, target, name, power.rounds)


def blast_strike(me: Creature, power: Power, line: Line) -> Strike:
    return Strike(
        power.name,
        skill_roll(me, power.skill).plus(Modifier(power.name, power.accuracy)),
        add_up("Difficulty", [object_difficulty(line.distance)]),
        power.damage,
        ignores_armor=power.ignores_armor,
        barrier_only=power.barrier_only,
    )


def _blast(
    fight: Fight,
    me: Creature,
    power: Power,
    target: Creature | Square,
    also: str,
    stated: Described,
) -> Doing:
    """One roll to hit the spot, as an object, and one roll of damage for all that is there."""
    area: tuple[Square, ...] = ()
    if isinstance(target, Square):
        line = line_to_blast(fight, me, target, stated)
        if not line.effect:
            raise Refused(f"{me.name} cannot land {power.name} on {target}.")
        area = on_map(fight).burst(target, power.radius)
    else:
        line = line_between(fight, me, target, stated, usual_distance(power.range))
        named = filter(fight.rules.takes_room, said_to_be_caught(fight, target, also))
        caught = {each: level_taken(each) for each in named}
        if stated.cover is not None and target in caught:
            caught[target] = stated.cover
    require_range(power.name, power.range, line)
    strike = blast_strike(me, power, line)
    against = strike.defense
    play = yield Plan(ACTION, area=area, forecast=strike.forecast)
    things = []
    if isinstance(target, Square):  # only now, since an offer plans a blast at every square
        things = _objects_struck(fight, target, power)
        caught = {each: _shelter(fight, target, each) for each in standing_on(fight, area)}
    _cool_down(me, power)
    outcome = strike.roll(play, me)
    text = "{who}’s {power} " + ("lands on" if outcome.hit else "goes wide of")
    facts = {"who": me, "power": power, "target": target}
    facts |= {"total": outcome.total.total, "against": against.total}
    facts["vaguely"] = text + " {target}."
    text += " {target} ({total} against {against})."
    play.emit(Note(text, facts, "attack", [outcome.total, against]))
    strike.misfire(play, me, outcome)
    if outcome.hit:
        _burst(play, me, power, strike.roll_damage(play, me), caught, things)


def _burst(
    play: Play,
    me: Creature,
    power: Power,
    damage: Sum | None,
    caught: Mapping[Creature, int],
    things: Sequence[Square],
) -> None:
    """`caught` gives each one's cover, which takes its modifier off the damage."""
    wrecking = max(0, damage.total) if damage and not power.barrier_only else 0
    for each, behind in caught.items():
        cover = 0 if "lifted" in each.effects else behind
        if damage and cover < FULL:
            shelter = [term._replace(amount=-term.amount) for term in cover_modifier(cover)]
            lessened = damage._replace(
                total=damage.total + sum(term.amount for term in shelter),
                terms=[*damage.terms, *shelter],
            )
            health.suffer(
                play, each, power.name, lessened, power.ignores_armor, power.barrier_only, me.id
            )
        if wrecking:
            damage_cover(play, each, wrecking)
        if cover < FULL:
            _side_effects(play, me, power, each)
    for square in things if wrecking else ():
        damage_square(play, square, wrecking, quietly=True)


def _objects_struck(fight: Fight, centre: Square, power: Power) -> list[Square]:
    board = on_map(fight)
    near = (centre, *board.around(centre, radius=power.radius))
    return [each for each in near if board[each] in BREAKABLE and board.line(centre, each).effect]


def _shelter(fight: Fight, centre: Square, creature: Creature) -> int:
    return max(cover_from_blast(on_map(fight), centre, creature), level_taken(creature))
