"""How a bot spends its AP."""

from collections.abc import Iterator
from operator import attrgetter, itemgetter

from msgspec import Struct

from omnitable.dice.odds import mean
from omnitable.engine.commands.command import Command
from omnitable.engine.map.space import line_between, standing_on, steps_between
from omnitable.grid import Square
from omnitable.mechanics.bots.basics import (
    and_then,
    do,
    easiest,
    foes,
    points_left,
    sharp_focus,
)
from omnitable.mechanics.bots.duels import Heeded, staged
from omnitable.mechanics.bots.positioning import (
    FAR,
    Preferences,
    better_square,
    door_ahead,
    looks_about,
    toward,
)
from omnitable.mechanics.effects.casting import use
from omnitable.mechanics.effects.guesses import Guess, best_use, weighed
from omnitable.mechanics.effects.kinds import Smoke
from omnitable.rulesets.action_points.bot import blind_fire
from omnitable.rulesets.action_points.bot.firepower import aiming, shots_for
from omnitable.rulesets.action_points.bot.lying_low import is_fair, may_lie_low
from omnitable.rulesets.action_points.bot.two_guns import two_guns
from omnitable.rulesets.action_points.combat import cover, hands, medicine, movement, readied
from omnitable.rulesets.action_points.combat.attack import attack
from omnitable.rulesets.action_points.combat.firearms import shot
from omnitable.rulesets.action_points.combat.health import conscious, layers
from omnitable.rulesets.action_points.combat.melee import HEAVY_AP
from omnitable.rulesets.action_points.combat.strikes import Strike, ranged_defence
from omnitable.rulesets.action_points.powers.cards import Power
from omnitable.rulesets.action_points.sheets import Creature, Fight
from omnitable.rulesets.action_points.statuses import ACTED
from omnitable.rulesets.action_points.weapons import IMPROVISED, MOST_SHOTS, UNARMED, Weapon

GUNNER = Preferences(1, FAR, FAR, stops=(0.3, 0.65, 0.9), step=0.12, caution=0.7, enemies=3)
BRAWLER = Preferences(1, 1, 1, stops=(0, 0, 0), step=0.05, caution=0)
_HEEDED = Heeded(its={"peeking", "prone", "dashing"})
_RESTLESS_ROUNDS = 1
_EACH_COVER = 2  # how much harder a level of it makes a target
_LANDS = 0.55  # the share of attacks that hit


class Shot(Struct, frozen=True):
    worth: float  # for each AP
    target: Creature
    strike: Strike
    must_peek: bool


def ideas(fight: Fight, me: Creature) -> Iterator[Command]:
    if me.values["ap"] >= (_least_cost(me) if ACTED in me.effects else 0):
        yield from _spending(fight, me)
    if "peeking" in me.effects and "readied" not in me.effects and me.values["ap"] >= cover.PEEK_AP:
        yield and_then(me, movement.duck)
    if me.values["ap"] >= movement.PRONE_AP and "prone" not in me.effects and _can_stay(fight, me):
        yield and_then(me, movement.prone)


def _spending(fight: Fight, me: Creature) -> Iterator[Command]:
    seen, gun = foes(fight, me), _best_gun(me)
    yield from _first_aid(fight, me)
    lying = "prone" in me.effects
    if lying and not _can_stay(fight, me):
        yield do(me, movement.stand)
    if gun and gun.id != me.holding:
        yield do(me, hands.swap, weapon=gun)
    if gun and not me.values[gun.ammo]:
        yield do(me, hands.reload)

    preferences = GUNNER if gun else BRAWLER
    looks = ACTED not in me.effects and looks_about(fight, _RESTLESS_ROUNDS)
    if looks and not lying:
        yield from _manoeuvre(fight, me, preferences)
    best = _best_shot(fight, me, gun, seen) if gun else None
    if not (looks or best or any(steps_between(fight, me, each) <= 1 for each in seen)):
        yield from _manoeuvre(fight, me, preferences)
    blind = None
    if gun and best and best.must_peek:
        blind = blind_fire.in_place_of_a_peek(fight, me, gun, best.target, best.strike, seen)
        if not blind and me.values["ap"] >= cover.PEEK_AP + gun.ap:
            yield and_then(me, movement.peek)
    rate = best.worth if best else 0
    yield from _powers(fight, me, seen, rate)
    yield from _blows(fight, me, seen, rate)
    if gun and (blind := blind if best else blind_fire.at_the_unseen(fight, me, gun, seen)):
        yield blind
    if gun and best:
        yield from _fire(fight, me, gun, best)
    elif gun and "readied" not in me.effects:
        yield do(me, readied.ready, shots=min(me.values[gun.ammo], me.values["ap"] // gun.ap))
    if gun and 3 * me.values[gun.ammo] < gun.magazine and me.values["clips"] > 1:
        yield do(me, hands.reload)


def _can_stay(fight: Fight, me: Creature) -> bool:
    """Whether it has a fair shot from here, and nowhere to go."""
    gun = may_lie_low(fight, me) and _best_gun(me)
    best = gun and _best_shot(fight, me, gun, foes(fight, me))
    return bool(best and is_fair(best.strike))


def _least_cost(me: Creature) -> int:
    """Of anything that would be worth its last few AP."""
    least = (_best_gun(me) or UNARMED).ap
    for power in me.sheet.powers:
        if power.cost < least and not power.passive and power.cooling not in me.effects:
            least = power.cost
    return least


def _best_gun(me: Creature) -> Weapon | None:
    """The one in hand while it has anything to fire, and then the next."""
    weapons, best = me.sheet.weapons, None
    if weapons and not weapons[0].is_gun and "at-hand" not in weapons[0].properties:
        return None  # it leads with a blade by choice
    for each in weapons:
        if each.is_gun and (me.values[each.ammo] or me.values["clips"]):
            if each.id == me.holding:
                return each
            best = best or each
    return best


def _first_aid(fight: Fight, me: Creature) -> Iterator[Command]:
    doses = me.values["medigel"]
    spare = me.values["ap"] - (medicine.MEDIGEL_AP if doses else medicine.FIRST_AID_AP)
    if spare < 0:
        return
    if doses and 3 * me.values["vitals"] < me.maxima["vitals"]:
        yield do(me, medicine.medigel, target=me)
    for friend in fight.creatures.values():
        if "dying" not in friend.effects or friend.team != me.team:
            continue
        if steps_between(fight, me, friend) <= 1:
            yield do(me, medicine.medigel if doses else medicine.first_aid, target=friend)
        else:
            metres = movement.metres_for(fight, me, spare, movement.HUSTLE_AP)
            if square := toward(fight, me, friend, metres):
                yield from _go(fight, me, square)


def _manoeuvre(fight: Fight, me: Creature, preferences: Preferences) -> Iterator[Command]:
    if door := door_ahead(fight, me):
        yield do(me, movement.door, square=door)
    metres = movement.metres_for(fight, me, me.values["ap"], movement.HUSTLE_AP)
    if square := better_square(fight, me, metres, preferences):
        yield from _go(fight, me, square)


def _go(fight: Fight, me: Creature, square: Square) -> Iterator[Command]:
    if me.at and fight.geometry.straight(me.at, square):
        yield do(me, movement.dash, square=square)
    yield do(me, movement.move, square=square)


def _best_shot(fight: Fight, me: Creature, gun: Weapon, seen: list[Creature]) -> Shot | None:
    best, most, piercing, lines, covers = None, 0.0, "piercing" in gun.properties, {}, {}
    for each in seen:
        line = line_between(fight, me, each)
        if line.sight and (line.pierce if piercing else line.effect):
            lines[each], covers[each] = line, _EACH_COVER * line.cover
    for target in easiest(fight, covers):
        strike = shot(fight, me, gun, target, lines[target].cover)
        if (worth := sharp_focus(fight, target, strike.expected(target))) > most:
            must_peek = bool(lines[target].behind) and "peeking" not in me.effects
            best, most = Shot(worth / gun.ap, target, strike, must_peek), worth
    return best


def _fire(fight: Fight, me: Creature, gun: Weapon, best: Shot) -> Iterator[Command]:
    """Two guns, or volleys from one, after an aim if that pays for itself."""
    values, target, strike = me.values, best.target, best.strike
    if both := two_guns(fight, me, gun, target, strike):
        yield both
    if aim := aiming(me, gun, target, strike, values["ap"])[1]:
        yield and_then(me, hands.aim, target=target, head=aim == "head")
    before, bars = None, layers(target)
    while values["ap"] != before and (shots := shots_for(me, gun, values["ap"])):
        if before and layers(target) != bars and _ready(me):
            yield from _spending(fight, me)  # other powers suit the next bar
            return
        before, shots = values["ap"], min(shots, _enough(strike, target), MOST_SHOTS)
        yield and_then(me, attack, target=target, **({"shots": shots} if shots > 1 else {}))


def _enough(strike: Strike, target: Creature) -> int:
    """The shots that would strip its outer bar if all hit, so that few are wasted on the fallen."""
    bars, each_hit = layers(target), strike.expected(target) / strike.chance()
    return max(1, int(target.values[bars[0]] / each_hit)) if bars else 1


def _blows(fight: Fight, me: Creature, seen: list[Creature], rate: float) -> Iterator[Command]:
    near = [each for each in seen if steps_between(fight, me, each) <= 1]
    if not near or (fight.board is None and rate):
        return
    target = min(near, key=lambda each: points_left(fight, each))
    blades = [each for each in me.sheet.weapons if not each.is_gun]
    weapon = blades[0] if blades else IMPROVISED if me.sheet.weapons else UNARMED
    if (mean(weapon.damage) + me.sheet.fitness) / 2 / weapon.ap > rate:
        if "heavy-melee" in weapon.properties and me.values["ap"] >= HEAVY_AP:
            yield do(me, attack, target=target, weapon=weapon, heavy=True)
        yield do(me, attack, target=target, weapon=weapon)


def _powers(fight: Fight, me: Creature, seen: list[Creature], rate: float) -> Iterator[Command]:
    """Those that gain more for their AP than shooting does, best first."""
    if not (seen and me.sheet.powers and (ready := _ready(me))):
        return
    uses, lines = [], {each: line_between(fight, me, each) for each in seen}
    covers = {each: _EACH_COVER * line.cover for each, line in lines.items() if line.sight}
    duels = {c: staged(fight, me, c, lines[c], (FAR,), _HEEDED) for c in easiest(fight, covers)}
    for power in ready:
        ap = max(power.cost, 1)
        if power.form.has(Smoke):
            found = max(
                _smoke_screens(fight, me, power, seen), key=attrgetter("worth"), default=None
            )
        else:
            found = best_use(fight, me, power, duels, rate * ap)
        if found and found.worth / ap > rate:
            uses.append((found.worth / ap, power, found.aim))
    for _, power, aim in sorted(uses, key=itemgetter(0), reverse=True):
        if power.cost <= me.values["ap"]:
            # With no cooldown, it may well be worth using again.
            yield (and_then if power.cooldown else do)(me, use, power=power, target=aim)


def _ready(me: Creature) -> list[Power]:
    return [
        each
        for each in me.sheet.powers
        if each.cost <= me.values["ap"] and not (each.passive or each.cooling in me.effects)
        if me.values.get(each.uses_left, 1)
    ]


def _smoke_screens(
    fight: Fight, me: Creature, power: Power, seen: list[Creature]
) -> Iterator[Guess]:
    for gain, cast in weighed(fight, me, power, seen[:2]):
        if not gain and cast.plan.area:
            gain = _smoked_out(fight, me, power, standing_on(fight, cast.plan.area), seen)
        yield Guess(gain, cast.aim, cast.use)


def _threat(who: Creature) -> float:
    """The damage of a turn in which it does nothing but attack."""
    weapon = _best_gun(who) or next(iter(who.sheet.weapons), UNARMED)
    damage = mean(weapon.damage) + (0 if weapon.is_gun else who.sheet.fitness)
    return _LANDS * damage * who.sheet.ap / weapon.ap


def worth_of_lifting(fight: Fight, me: Creature, target: Creature) -> float:
    """The hits that cover and dodging no longer stop, and the turn that a brawler loses."""
    squad = [each for each in fight.team(me.team) if conscious(each)]
    defence = ranged_defence(fight, target, line_between(fight, me, target).cover).total
    fire = sum(map(_threat, squad)) / 2  # about half of them act before it lands
    exposed = min(fire, points_left(fight, target)) * (defence - 10) / 10
    stranded = not _best_gun(target) and all(
        steps_between(fight, target, each) > 1 for each in squad
    )
    return exposed + stranded * _threat(target) / 2


def _smoked_out(
    fight: Fight, me: Creature, power: Power, caught: list[Creature], seen: list[Creature]
) -> float:
    """Gunners in a cloud must spend AP to leave it, and leave their cover with it.

    Nobody can shoot them until they do, so the squad needs someone else to shoot at.
    """
    if any(each.team == me.team for each in caught) or all(each in caught for each in seen):
        return 0
    gain, walk = 0.0, movement.DASH_AP * (power.form.burst + 1)
    for each in caught:
        if each in seen and _best_gun(each):
            cover = line_between(fight, me, each).cover
            gain += _threat(each) * (walk / each.sheet.ap + cover / 10)
    return gain
