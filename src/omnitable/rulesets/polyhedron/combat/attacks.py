"""Attacking with a weapon: single shots, bonus attacks, bursts and blasts."""

from functools import partial

from omnitable.engine.combat.secrecy import is_secret
from omnitable.engine.commands.verbs import Cost, Doing, Plan, attack_verb, then
from omnitable.engine.errors import Refused
from omnitable.engine.map.described import UNSTATED, Described
from omnitable.engine.map.space import line_between, standing_on, steps_between
from omnitable.engine.state.events import Landing, Note
from omnitable.engine.state.fight import Effect, Until
from omnitable.engine.state.modifiers import Modifier, Sum
from omnitable.grid import Square
from omnitable.mechanics.effects import areas
from omnitable.mechanics.effects.areas import Area
from omnitable.mechanics.effects.step import run
from omnitable.mechanics.fifth import hands
from omnitable.mechanics.fifth.attacks import attacking, strike
from omnitable.mechanics.fifth.budget import ATTACK, BONUS, REACTION, can_pay
from omnitable.mechanics.fifth.rolls import D20, EVEN, Attack, Damage, Edges, by_ruling
from omnitable.rulesets.polyhedron.combat import arms
from omnitable.rulesets.polyhedron.combat.aiming import (
    MARKED,
    aimed,
    ignores_mark,
    weapon_attack,
    weapon_roll,
)
from omnitable.rulesets.polyhedron.combat.scatter import USUAL_THROW_DC, lands, scattered
from omnitable.rulesets.polyhedron.perks import extras
from omnitable.rulesets.polyhedron.perks.extras import Extra
from omnitable.rulesets.polyhedron.perks.strikes import penalties
from omnitable.rulesets.polyhedron.powers.uses import use_of
from omnitable.rulesets.polyhedron.sheets import Creature, Fight, Play
from omnitable.rulesets.polyhedron.weapons import Weapon


@attack_verb
def attack(
    fight: Fight,
    me: Creature,
    target: Creature | Square,
    *,
    weapon: Weapon | None = None,
    bonus: bool = False,
    advantage: bool = False,
    disadvantage: bool = False,
    also: str = "",
    dc: int = USUAL_THROW_DC,
    stated: Described = UNSTATED,
) -> Doing:
    """Attack once. With no map, `also=` names the others whom an area catches."""
    extra = _extra(fight, me, target, weapon, bonus, stated)
    weapon = arms.next_of_its_kind(me, extra.weapon if extra else weapon or arms.in_hand(me))
    cost = extra.cost if extra else _rapid_fire(me, weapon) if bonus else ATTACK
    edges = advantage, disadvantage
    if weapon.is_area:
        doing = _area_attack(fight, me, target, weapon, cost, stated, edges, also, dc)
        return then(doing, partial(extra.announce, me)) if extra else doing
    target = areas.lone_target(fight, weapon, target, also)
    if extra:
        return granted(fight, me, target, extra, stated, edges)
    return attack_with(fight, me, target, weapon, cost, stated, edges)


def _extra(
    fight: Fight,
    me: Creature,
    target: Creature | Square,
    weapon: Weapon | None,
    bonus: bool,
    stated: Described,
) -> Extra | None:
    """The perk that pays for this attack, if one does and Rapid Fire does not."""
    gun = weapon or arms.in_hand(me)
    rapid = bonus and "rapid-fire" in gun.properties
    if not me.sheet.perks or (rapid and has_attacked_with(me, gun)):
        return None
    answers = list(extras.extra_attacks(fight, me, weapon, "bonus" if bonus else "free"))
    for each in answers:
        if isinstance(each, Extra) and _near_enough(fight, me, target, each, stated):
            return each
    if bonus and not rapid and answers and isinstance(answers[0], Refused):
        raise answers[0]
    return None


def next_attack(fight: Fight, me: Creature, gun: Weapon) -> tuple[Cost, Extra | None]:
    """What pays for one more shot: the Attack action, and failing that whatever else can."""
    if can_pay(fight, me, ATTACK):
        return ATTACK, None
    if "rapid-fire" in gun.properties and has_attacked_with(me, gun):
        return BONUS, None
    for cost in ("free", "bonus"):
        for each in extras.extra_attacks(fight, me, gun, cost):
            if isinstance(each, Extra) and not each.adjacent:
                return each.cost, each
    return ATTACK, None


def _near_enough(
    fight: Fight, me: Creature, target: Creature | Square, extra: Extra, stated: Described
) -> bool:
    if not extra.adjacent:
        return True
    if isinstance(target, Square):
        return any(
            steps_between(fight, me, each) <= 1
            for each in standing_on(fight, [target])
            if not each.hidden
        )
    return line_between(fight, me, target, stated, 1).distance <= 1


def granted(
    fight: Fight, me: Creature, target: Creature, extra: Extra, stated: Described, edges: Edges
) -> Doing:
    """An attack that a perk gives, beyond the Attack action."""
    if not _near_enough(fight, me, target, extra, stated):
        raise Refused(f"{extra.perk.name} needs an adjacent target.")
    extra.require_target(fight, me, target)
    if extra.adjacent and not fight.board:
        stated = stated._replace(range=1)
    fixed, bonus = extra.action.damage, extra.action.bonus
    if fixed or bonus:
        shot = aimed(fight, me, target, extra.weapon, stated, tags_for(extra.cost))
        by_ruling(shot.roll, *edges)
        if bonus:
            shot.roll.modifiers.append(Modifier(extra.perk.name, bonus, "racial"))
        if fixed:
            shot.damage = [Damage(fixed, each.type, penalties(fight, shot)) for each in shot.damage]
        doing = fired(fight, shot, extra.weapon, extra.cost)
    else:
        doing = attack_with(fight, me, target, extra.weapon, extra.cost, stated, edges)
    return then(doing, partial(extra.announce, me))


def attack_with(
    fight: Fight,
    me: Creature,
    target: Creature,
    weapon: Weapon,
    cost: Cost,
    stated: Described = UNSTATED,
    edges: Edges = EVEN,
) -> Doing:
    weapon = arms.next_of_its_kind(me, weapon)
    if weapon.is_area:
        return _area_attack(fight, me, target, weapon, cost, stated, edges, "", USUAL_THROW_DC)
    shot = aimed(fight, me, target, weapon, stated, tags_for(cost))
    by_ruling(shot.roll, *edges)
    return fired(fight, shot, weapon, cost)


def has_attacked_with(me: Creature, weapon: Weapon) -> Effect | None:
    """In this turn's Attack action. Its `about` is the last target."""
    return me.effects.get(f"{weapon.id}.used")


def _rapid_fire(me: Creature, weapon: Weapon) -> Cost:
    if "rapid-fire" not in weapon.properties:
        raise Refused(f"{weapon.name} has no Rapid Fire, and nothing else grants a bonus attack.")
    if not has_attacked_with(me, weapon):
        raise Refused(f"Rapid Fire must follow an Attack action with {weapon.name}.")
    return BONUS


def fired(fight: Fight, shot: Attack, weapon: Weapon, cost: Cost) -> Doing:
    me, target = shot.who, shot.target
    _require_free_to_draw(fight, me, weapon, cost)
    play = yield shot.plan(cost)
    _bring_to_bear(play, me, weapon, cost, target.id)
    resolve(play, weapon, [shot])


def resolve(play: Play, weapon: Weapon, shots: list[Attack]) -> None:
    """Roll, deal the damage, and then do whatever else the weapon does on a hit."""

    def riders() -> None:
        if struck := [each.target for each in shots if each.hit]:
            run(play, use_of(play.fight, shots[0].who, weapon), weapon.hit, struck)

    strike(play, shots, riders if weapon.hit else None)


def area_of(
    fight: Fight,
    me: Creature,
    aim: Creature | Square,
    weapon: Weapon,
    stated: Described = UNSTATED,
    also: str = "",
) -> Area:
    arms.require_working(me, weapon)
    if weapon.blast:
        return areas.blast(fight, me, aim, weapon.blast, stated, also)
    return areas.burst(fight, me, aim, weapon.burst, weapon.longest, stated, also)


def _area_attack(
    fight: Fight,
    me: Creature,
    aim: Creature | Square,
    weapon: Weapon,
    cost: Cost,
    stated: Described,
    edges: Edges,
    also: str,
    dc: int,
) -> Doing:
    area = area_of(fight, me, aim, weapon, stated, also)
    _require_free_to_draw(fight, me, weapon, cost)

    def throw() -> D20:
        roll = weapon_roll(fight, me, weapon, area.line)
        if ignores_mark(me, [each for each, _ in area.caught if not is_secret(fight, each)]):
            roll.modifiers.append(MARKED)
        return by_ruling(roll, *edges)

    scatters, to_land = "scatter" in weapon.properties, Sum("To land on the square", dc)
    play = yield Plan(
        cost, area=area.squares, forecast=lambda: [throw().forecast(), *[to_land] * scatters]
    )
    _bring_to_bear(play, me, weapon, cost, "")
    does = "throws" if "thrown" in weapon.properties else "fires"
    facts = {"who": me, "does": does, "weapon": weapon, "aim": aim}
    play.emit(note := Note("{who} {does} {weapon} at {aim}.", facts))
    if scatters and not lands(play, throw(), to_land):
        area = scattered(play, me, weapon, area)
    centre = None if weapon.blast else area.centre
    note.landing = Landing(weapon, None, area.squares, centre, weapon.burst)
    caught = [each for each, _ in area.caught]
    if caught and weapon.damage:
        shots = [
            weapon_attack(fight, me, weapon, each, line, caught, tags_for(cost))
            for each, line in area.caught
        ]
        for shot in shots:
            by_ruling(shot.roll, *edges)
        resolve(play, weapon, shots)
        return
    if not caught:
        play.note("Nobody is caught.", for_gm=True)
    with attacking(play, me, caught):
        run(play, use_of(play.fight, me, weapon), weapon.hit, caught)


def tags_for(cost: Cost) -> tuple[str, ...]:
    return ("reaction",) if cost == REACTION else ("bonus-action",) if cost == BONUS else ()


def _require_free_to_draw(fight: Fight, me: Creature, weapon: Weapon, cost: Cost) -> None:
    if arms.stowed(me, weapon):
        hands.require_time_to_draw(fight, me, weapon, cost)


def _bring_to_bear(play: Play, me: Creature, weapon: Weapon, cost: Cost, target: str) -> None:
    if arms.stowed(me, weapon):
        hands.draw_on_the_way(play, me, weapon)
    arms.spend_shot(me, weapon)
    if cost == ATTACK:
        me.effects[f"{weapon.id}.used"] = Effect(Until(me.id, "end", 0), about=target)
