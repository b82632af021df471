"""How a bot fights: the right damage for the defense, and a gun that is kept cool."""

from collections.abc import Iterator, Sequence

from omnitable.engine.commands.command import Command
from omnitable.engine.map.space import line_between, steps_between
from omnitable.grid import Square
from omnitable.mechanics.bots.basics import do, foes
from omnitable.mechanics.bots.bursts import best_burst
from omnitable.mechanics.bots.duels import Duels
from omnitable.mechanics.bots.positioning import Preferences
from omnitable.mechanics.effects.casting import takes_enemy, use
from omnitable.mechanics.effects.guesses import guessed, weighed
from omnitable.mechanics.effects.kinds import Heal
from omnitable.mechanics.effects.rules import powers_of
from omnitable.mechanics.effects.step import Step
from omnitable.mechanics.effects.step import worth as worth_of_steps
from omnitable.mechanics.effects.use import Use
from omnitable.mechanics.fifth import bot
from omnitable.mechanics.fifth.bot import BRAWLER, Option, odds_of, worth_of
from omnitable.mechanics.fifth.hands import swap
from omnitable.rulesets.supplement.combat import hands
from omnitable.rulesets.supplement.combat.attack import aimed, attack
from omnitable.rulesets.supplement.combat.inspiration import inspiration
from omnitable.rulesets.supplement.combat.set_ups import needs_setting_up
from omnitable.rulesets.supplement.powers.cards import Power
from omnitable.rulesets.supplement.sheets import Creature, Fight, Options, Sheet
from omnitable.rulesets.supplement.weapons import FEET, UNARMED, Weapon

_SCARCE = 0.85  # what a thing with few uses is discounted by, so that it waits for a good moment
_WORTH_MOVING = 0.2
_A_GOOD_MOMENT = 9  # for a bonus action, which no attack competes with


class Bot(bot.Bot[Sheet, Options]):
    restless_rounds = 1

    def preferences(self, fight: Fight, me: Creature) -> Preferences | None:
        weapon = me.sheet.weapons[0] if me.sheet.weapons else UNARMED
        if "set-up" in me.effects and _has_a_shot(fight, me):
            return None
        if weapon.melee:
            return BRAWLER
        return bot.gunner(weapon.range[0] // FEET, weapon.range[1] // FEET, _WORTH_MOVING)

    def first(self, fight: Fight, me: Creature) -> Iterator[Command]:
        yield from self.rescue(fight, me)
        gun = me.values["bonus"] and hands.in_hand(me)
        if gun and _spent(me, gun) and (gun.magazine or _quick_clip(me, gun)):
            yield do(me, hands.reload, weapon=gun, bonus=True)

    def aid(self, fight: Fight, me: Creature, friend: Creature) -> Command | None:
        for power in me.sheet.powers:
            heal = power.form.target == "ally" and power.form.first(Heal)
            if heal and heal.bar in (None, "hp") and _can_use(me, power):
                return do(me, use, power=power, target=friend)
        return super().aid(fight, me, friend)

    def openers(self, fight: Fight, me: Creature, seen: Sequence[Creature]) -> Iterator[Option]:
        for power in me.sheet.powers:
            if _is_an_opener(power) and _can_use(me, power):
                duels = _duels(fight, me, seen) if takes_enemy(fight, power.form) else {}
                uses = _with_power(fight, me, power, duels)
                yield from (each for each in uses if each.worth > _A_GOOD_MOMENT)

    def options(self, fight: Fight, me: Creature, seen: Sequence[Creature]) -> Iterator[Option]:
        if duels := _duels(fight, me, seen):
            nearest = min([steps_between(fight, me, each) for each in duels])
            for weapon in me.sheet.weapons or (UNARMED,):
                if nearest * FEET <= weapon.range[1]:
                    yield from _with_weapon(fight, me, weapon, duels)
        for power in me.sheet.powers if seen else ():
            waits = power.form.cost == "bonus" and (duels or _is_an_opener(power))
            if not waits and _can_use(me, power):
                yield from _with_power(fight, me, power, duels)

    def last(self, fight: Fight, me: Creature) -> Iterator[Command]:
        gun = hands.in_hand(me)
        if not (me.values["bonus"] and hands.needs_loading(me, gun)):
            return
        hot = _quick_clip(me, gun) and me.values[gun.heat_now] + me.sheet.attacks > gun.heat
        if hot or gun.magazine:
            yield do(me, hands.reload, weapon=gun, bonus=True)


def _duels(fight: Fight, me: Creature, seen: Sequence[Creature]) -> Duels:
    armed = me.values["action"] or me.values["attacks_left"]
    return bot.open_duels(fight, me, seen) if armed else {}


def _is_an_opener(power: Power) -> bool:
    return power.form.cost == "bonus" and not power.only_restores


def _has_a_shot(fight: Fight, me: Creature) -> bool:
    reach = hands.in_hand(me).range[1] // FEET
    lines = (line_between(fight, me, each) for each in foes(fight, me))
    return any(line.effect and line.distance <= reach for line in lines)


def _spent(me: Creature, weapon: Weapon) -> bool:
    empty = weapon.magazine and not me.values[weapon.ammo_left]
    return bool(empty) or hands.overheated(me, weapon)


def _quick_clip(me: Creature, weapon: Weapon) -> bool:
    return weapon.takes_clips and not weapon.slow_to_load and me.values["clips"] > 0


def _can_use(me: Creature, power: Power) -> bool:
    if power.uses and not me.values[power.uses_left]:
        return False
    if power.form.cost == "full-turn" and me.values["moved"]:
        return False
    return me.values["bonus" if power.form.cost == "bonus" else "action"] > 0


def _with_weapon(fight: Fight, me: Creature, weapon: Weapon, duels: Duels) -> Iterator[Option]:
    values, spent = me.values, _spent(me, weapon)
    if spent and not (values["action"] and weapon.slow_to_load and not hands.stowed(me, weapon)):
        return
    best, aim = 0.0, None
    for target, duel in duels.items():
        worth = worth_of(fight, me, target, duel.answer(_points, weapon) or 0)
        if worth > best:
            best, aim = worth, target
    if aim is None:
        return
    point: Creature | Square = aim
    if weapon.explosive:
        radius, longest = weapon.explosive // FEET, weapon.range[1] // FEET
        point, caught = best_burst(fight, me, aim, radius, longest)
        best *= caught
    attacks = values["attacks_left"] or me.sheet.attacks
    if weapon.magazine:
        attacks = max(1, min(attacks, values[weapon.ammo_left]))
    if spent:
        yield Option(best / 2, do(me, hands.reload, weapon=weapon, bonus=False))
    elif needs_setting_up(me, weapon):
        if hands.stowed(me, weapon):
            yield Option(best * (attacks - 0.5), do(me, swap, weapon=weapon))
        else:
            yield Option(best * (attacks - 0.1), do(me, hands.set_up))
    else:
        if values["inspiration"] and "inspired" not in me.effects:
            yield Option(best * attacks, do(me, inspiration))
        shot = do(me, attack, target=point, weapon=weapon)
        yield Option(best * attacks, shot, 1 if weapon.explosive else attacks)


def _points(fight: Fight, me: Creature, target: Creature, weapon: Weapon) -> float:
    """An explosive's is against the target alone."""
    made = aimed(fight, me, target, weapon).attacks
    return sum(odds_of(fight, each).points for each in made if each.target is target)


def _with_power(fight: Fight, me: Creature, power: Power, duels: Duels) -> Iterator[Option]:
    if power.only_restores:
        yield from _restoring(fight, me, power)
        return
    for guess in guessed(fight, me, power, duels):
        worth = guess.worth * (_SCARCE if power.uses else 1)
        yield Option(worth, do(me, use, power=power, target=guess.aim))


def _restoring(fight: Fight, me: Creature, power: Power) -> Iterator[Option]:
    used, form = powers_of(fight).use_of(fight, me, power), power.form
    wanting = [me] if form.target == "self" and not form.spreads else fight.team(me.team)
    for step in power.steps:
        wanting = _wanting(used, step, wanting)
    if form.only_helps_one:
        near = (c for c in wanting if steps_between(fight, me, c) <= form.range)
        for each in near:
            aim = each if form.target == "ally" else None
            yield Option(
                worth_of_steps(used, power.steps, [each]), do(me, use, power=power, target=aim)
            )
        return
    for worth, cast in weighed(fight, me, power, ()) if wanting else ():
        if all(each in wanting for each in cast.subjects):
            yield Option(worth, do(me, use, power=power, target=cast.aim))


def _wanting(used: Use, step: Step, friends: list[Creature]) -> list[Creature]:
    """Those on whom little of it would be wasted."""
    if not isinstance(step, Heal):
        return [c for c in friends if not c.values["temp_hp"] and c.values["hp"] < c.maxima["hp"]]
    bar = step.bar_key(used)
    return [
        each
        for each in friends
        if 3 * each.values[bar] < each.maxima[bar]
        if each.maxima[bar] - each.values[bar] >= step.benefit()
        if used.fight.rules.conscious(each)
    ]
