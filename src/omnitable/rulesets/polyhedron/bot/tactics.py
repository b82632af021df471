"""How a bot fights: the base's bot, with guns that jam, grenades and powers."""

from collections.abc import Iterator, Sequence
from operator import attrgetter, le

from omnitable.dice.odds import mean
from omnitable.engine.commands.command import Command
from omnitable.engine.errors import Refused
from omnitable.engine.map.space import line_between, steps_between
from omnitable.mechanics.bots.basics import do, foes, points_left
from omnitable.mechanics.bots.positioning import Preferences
from omnitable.mechanics.effects.offers import guessed, weighed
from omnitable.mechanics.effects.rules import powers_of
from omnitable.mechanics.fifth import budget
from omnitable.mechanics.fifth.bot import BRAWLER, Bot, Option, expected, gunner, likeliest
from omnitable.mechanics.fifth.budget import ACTION, ATTACK, BONUS
from omnitable.rulesets.polyhedron.bot.perks import follow_ups, leftovers
from omnitable.rulesets.polyhedron.combat import arms, attacks
from omnitable.rulesets.polyhedron.combat.aiming import aimed, weapon_attack
from omnitable.rulesets.polyhedron.combat.figures import base_defence, shields
from omnitable.rulesets.polyhedron.combat.turns import recover
from omnitable.rulesets.polyhedron.powers import recharge
from omnitable.rulesets.polyhedron.powers.cards import Power
from omnitable.rulesets.polyhedron.powers.verb import use
from omnitable.rulesets.polyhedron.sheets import Creature, Fight, Options, Sheet
from omnitable.rulesets.polyhedron.weapons import Weapon

_FIRST = 100  # added to the worth of what should come before the attack that it helps
_WORTH_A_BONUS_ACTION = 1.5
_SAVED_SHOT = 0.75  # a grenade or a missile is kept for a better moment
_nature = attrgetter("synthetic", "resist", "vulnerable", "immune")


class PolyhedronBot(Bot[Sheet, Options]):
    def preferences(self, fight: Fight, me: Creature) -> Preferences | None:
        if me.sheet.powers and _in_the_thick(fight, me):
            return None
        gun = arms.in_hand(me)
        if gun.blast:
            return gunner(gun.blast, gun.blast)
        return gunner(*gun.range) if gun.range and gun.is_firearm else BRAWLER

    def first(self, fight: Fight, me: Creature) -> Iterator[Command]:
        if "jammed" in me.effects and arms.unjam_cost(me, arms.jammed(me)[0]) == BONUS:
            yield do(me, arms.unjam)
        yield from self.rescue(fight, me)

    def obvious(self, fight: Fight, me: Creature, seen: Sequence[Creature]) -> Command | None:
        """With one gun and no tricks, the only question is whom to shoot."""
        sheet, values = me.sheet, me.values
        if sheet.perks or sheet.powers or sheet.death_saves or len(sheet.weapons) != 1:
            return None
        (gun,) = sheet.weapons
        bonus = not (values["action"] or values["attacks_left"])
        if bonus and not ("rapid-fire" in gun.properties and attacks.has_attacked_with(me, gun)):
            return None
        if gun.is_area or not (gun.is_firearm and (targets := likeliest(fight, me, seen))):
            return None
        first, last = targets[0], targets[-1]
        if steps_between(fight, me, first) <= 1:
            return None  # a blow may be better
        if first is not last and not _no_harder(fight, me, gun, first, last):
            return None
        return do(me, attacks.attack, target=first, weapon=gun, bonus=bonus)

    def options(self, fight: Fight, me: Creature, seen: Sequence[Creature]) -> Iterator[Option]:
        sheet, held = me.sheet, arms.in_hand(me)
        can_attack = me.values["action"] or me.values["attacks_left"]
        rapid = "rapid-fire" in held.properties
        if not (can_attack or rapid or sheet.perks or sheet.powers):
            return
        targets = likeliest(fight, me, seen)
        for weapon in _weapons(fight, me, targets) if can_attack else ():
            yield from _attacks(fight, me, weapon, targets)
        if me.values["bonus"] and (rapid or sheet.perks) and attacks.has_attacked_with(me, held):
            for option in _attacks(fight, me, held, targets):
                arguments = {**option.command.arguments, "bonus": True}
                yield Option(option.worth / 2, Command(me, attacks.attack, arguments))
        yield from follow_ups(fight, me, seen)
        for power in me.sheet.powers if seen else ():
            if recharge.charged(me, power):
                yield from _uses(fight, me, power, targets)
        if me.values["action"]:
            yield from _upkeep(me)

    def last(self, fight: Fight, me: Creature) -> Iterator[Command]:
        if not me.sheet.perks:
            return
        hurt = me.maxima["hp"] - me.values["hp"] > me.sheet.hit_die / 2
        if hurt and me.values["hit_dice"] and budget.action_cost(fight, me, "recover") == BONUS:
            yield do(me, recover)
        yield from leftovers(fight, me)


def _in_the_thick(fight: Fight, me: Creature) -> bool:
    """Whether a burst that is centred on it would catch several enemies from where it stands."""
    for power in me.sheet.powers if me.values["action"] else ():
        form = power.form
        if form.target == "self" and form.burst and recharge.charged(me, power):
            return (
                sum([steps_between(fight, me, each) <= form.burst for each in foes(fight, me)]) > 1
            )
    return False


def _no_harder(fight: Fight, me: Creature, gun: Weapon, one: Creature, other: Creature) -> bool:
    """Whether two differ only in ways that make the first at least as good a target."""

    def hindrances(target: Creature) -> tuple[int, ...]:
        line, ac = line_between(fight, me, target), base_defence(target.sheet, "AC")
        far = line.distance > (gun.range[0] if gun.range else 0)
        return (
            line.cover,
            not line.sight,
            far,
            ac,
            shields(fight, target),
            points_left(fight, target),
        )

    alike = one.effects == other.effects and _nature(one.sheet) == _nature(other.sheet)
    return alike and all(map(le, hindrances(one), hindrances(other)))


def _weapons(fight: Fight, me: Creature, targets: Sequence[Creature]) -> list[Weapon]:
    """Those worth weighing. With no map, one who has a gun stays out of reach."""
    held = arms.in_hand(me)
    close = not held.is_firearm or (
        me.at and any(steps_between(fight, me, c) <= 1 for c in targets)
    )
    guns = [each for each in me.sheet.weapons if each.group != "melee"]
    return guns + [each for each in arms.at_hand(me) if each.group == "melee"] if close else guns


def _attacks(
    fight: Fight, me: Creature, weapon: Weapon, targets: Sequence[Creature]
) -> Iterator[Option]:
    shots = max(me.values["attacks_left"], me.sheet.attacks * me.values["action"])
    shots += "rapid-fire" in weapon.properties and me.values["bonus"] > 0
    for target in targets:
        try:
            if weapon.is_area:
                gain = _SAVED_SHOT * _area_worth(fight, me, weapon, target) + (shots - 1) * 4
            else:
                gain = max(shots, 1) * expected(fight, aimed(fight, me, target, weapon))
        except Refused:
            continue
        aim = target.at if weapon.is_area and target.at else target
        yield Option(gain, do(me, attacks.attack, target=aim, weapon=weapon))


def _area_worth(fight: Fight, me: Creature, weapon: Weapon, target: Creature) -> float:
    area = attacks.area_of(fight, me, target, weapon)
    caught = [each for each, _ in area.caught]
    if not weapon.damage:
        return sum(
            [-6 if each.team == me.team or each.aside else 4 for each in caught if not each.hidden]
        )
    made = (weapon_attack(fight, me, weapon, each, line, caught) for each, line in area.caught)
    return sum([expected(fight, each) for each in made])


def _uses(
    fight: Fight, me: Creature, power: Power, targets: Sequence[Creature]
) -> Iterator[Option]:
    cost = powers_of(fight).cost(fight, me, power)
    if not budget.paid_with(fight, me, cost):
        return
    if power.form.target == "ally":
        casts = weighed(fight, me, power, targets)
        uses = [(gain, cast.aim) for gain, cast in casts if any(map(_is_hurt, cast.subjects))]
    else:
        uses = guessed(fight, me, power, targets)
    for gain, aim in uses:
        if cost not in (ACTION, ATTACK):
            gain = gain + _FIRST if gain > _WORTH_A_BONUS_ACTION else 0
        yield Option(gain, do(me, use, power=power, target=aim))


def _is_hurt(who: Creature) -> bool:
    return who.values["hp"] < who.maxima["hp"]


def _upkeep(me: Creature) -> Iterator[Option]:
    if "jammed" in me.effects:
        gun = arms.jammed(me)[0]
        yield Option(mean(gun.damage) / 2 if gun.damage else 1, do(me, arms.unjam))
    if (held := arms.in_hand(me)).ammo and not me.values[held.ammo_left]:
        yield Option(1, do(me, arms.reload))
    if me.values["hit_dice"] and me.sheet.death_saves and 4 * me.values["hp"] < me.maxima["hp"]:
        yield Option(me.sheet.hit_die / 2, do(me, recover))


BOT = PolyhedronBot()
