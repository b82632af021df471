"""How a bot fights: the base's bot, with guns that jam, grenades and powers."""

from collections.abc import Iterator, Sequence

from omnitable.dice.odds import mean
from omnitable.engine.commands.command import Command
from omnitable.engine.commands.verbs import Cost
from omnitable.engine.errors import Refused
from omnitable.engine.map.space import line_between, steps_between
from omnitable.mechanics.bots.basics import do, foes
from omnitable.mechanics.bots.duels import Duels
from omnitable.mechanics.bots.positioning import Preferences
from omnitable.mechanics.effects.casting import takes_enemy
from omnitable.mechanics.effects.guesses import guessed, weighed
from omnitable.mechanics.effects.rules import powers_of
from omnitable.mechanics.fifth import budget
from omnitable.mechanics.fifth.bot import (
    BRAWLER,
    Bot,
    Option,
    duel_with,
    gunner,
    odds_of,
    open_duels,
    worth_of,
)
from omnitable.mechanics.fifth.budget import ACTION, BONUS
from omnitable.rulesets.polyhedron.bot.perks import follow_ups, leftovers
from omnitable.rulesets.polyhedron.combat import arms, attacks
from omnitable.rulesets.polyhedron.combat.aiming import aimed, weapon_attack
from omnitable.rulesets.polyhedron.combat.turns import recover
from omnitable.rulesets.polyhedron.perks.turn import follow_up_tags
from omnitable.rulesets.polyhedron.powers import recharge
from omnitable.rulesets.polyhedron.powers.cards import Power
from omnitable.rulesets.polyhedron.powers.verb import use
from omnitable.rulesets.polyhedron.sheets import Creature, Fight, Options, Sheet
from omnitable.rulesets.polyhedron.weapons import Weapon

_WORTH_A_BONUS_ACTION = 1.5
_WORTH_MOVING = 0.3
_SAVED_SHOT = 0.75  # a grenade or a missile is kept for a better moment


class PolyhedronBot(Bot[Sheet, Options]):
    restless_rounds = 3

    def preferences(self, fight: Fight, me: Creature) -> Preferences | None:
        if me.sheet.powers and _in_the_thick(fight, me):
            return None
        gun = arms.in_hand(me)
        if gun.blast:
            return gunner(gun.blast, gun.blast, _WORTH_MOVING)
        return gunner(*gun.range, _WORTH_MOVING) if gun.range and gun.is_firearm else BRAWLER

    def may_go_on(self, me: Creature) -> bool:
        quick = me.sheet.held.actions() or "rapid-fire" in arms.in_hand(me).properties
        return bool(me.values["bonus"] and quick)

    def first(self, fight: Fight, me: Creature) -> Iterator[Command]:
        if "jammed" in me.effects and arms.unjam_cost(me, arms.jammed(me)[0]) == BONUS:
            yield do(me, arms.unjam)
        yield from self.rescue(fight, me)

    def openers(self, fight: Fight, me: Creature, seen: Sequence[Creature]) -> Iterator[Option]:
        if powers := _ready(fight, me, BONUS):
            hostile = any(takes_enemy(fight, each.form) for each in powers)
            duels = open_duels(fight, me, seen) if hostile else {}
            yield from _uses(fight, me, powers, duels, _WORTH_A_BONUS_ACTION)

    def options(self, fight: Fight, me: Creature, seen: Sequence[Creature]) -> Iterator[Option]:
        values, held = me.values, arms.in_hand(me)
        can_attack = values["action"] or values["attacks_left"]
        again = values["bonus"] and _may_fire_again(fight, me, held)
        duels = open_duels(fight, me, seen) if can_attack or again else {}
        if can_attack:
            yield from _attacks(fight, me, _weapons(fight, me, duels), duels)
        for shot in _attacks(fight, me, [held], duels) if again else ():
            yield Option(
                shot.worth / 2, do(me, attacks.attack, **shot.command.arguments, bonus=True)
            )
        yield from follow_ups(fight, me, seen)
        if values["action"]:
            if seen and me.sheet.powers:
                yield from _uses(fight, me, _ready(fight, me, ACTION), duels)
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


def _may_fire_again(fight: Fight, me: Creature, gun: Weapon) -> bool:
    """For its bonus action."""
    if not attacks.has_attacked_with(me, gun):
        return False
    return "rapid-fire" in gun.properties or any(
        action.does in ("attack", "off-hand") and action.holds(follow_up_tags(fight, me))
        for _, action in me.sheet.held.actions()
    )


def _weapons(fight: Fight, me: Creature, targets: Duels) -> list[Weapon]:
    """Those worth weighing. With no map, one who has a gun stays out of reach."""
    held = arms.in_hand(me)
    close = not held.is_firearm or (
        me.at and any(steps_between(fight, me, c) <= 1 for c in targets)
    )
    guns = [each for each in me.sheet.weapons if each.group != "melee"]
    return guns + [each for each in arms.at_hand(me) if each.group == "melee"] if close else guns


def _attacks(
    fight: Fight, me: Creature, weapons: Sequence[Weapon], duels: Duels
) -> Iterator[Option]:
    values = me.values
    for weapon in weapons:
        if weapon.jam in me.effects or not values.get(weapon.ammo_left, 1):
            continue
        shots = max(values["attacks_left"], me.sheet.attacks * values["action"])
        shots += "rapid-fire" in weapon.properties and values["bonus"] > 0
        for target, duel in duels.items():
            if weapon.is_area:
                yield from _blasts(fight, me, weapon, target, shots)
            elif points := duel.answer(_points, weapon):
                shot = do(me, attacks.attack, target=target, weapon=weapon)
                yield Option(max(shots, 1) * worth_of(fight, me, target, points), shot)


def _points(fight: Fight, me: Creature, target: Creature, weapon: Weapon) -> float:
    if not weapon.is_area:
        return odds_of(fight, aimed(fight, me, target, weapon)).points
    line = line_between(fight, me, target)
    return odds_of(fight, weapon_attack(fight, me, weapon, target, line, [target])).points


def _blasts(
    fight: Fight, me: Creature, weapon: Weapon, target: Creature, shots: int
) -> Iterator[Option]:
    if steps_between(fight, me, target) > weapon.longest:
        return
    try:
        area = attacks.area_of(fight, me, target, weapon)
    except Refused:
        return
    worth = 0.0
    for each, line in area.caught:
        if weapon.damage:
            points = duel_with(fight, me, each, line).answer(_points, weapon)
            worth += worth_of(fight, me, each, points or 0)
        elif not each.hidden:
            worth += -6 if each.team == me.team or each.aside else 4
    throw = do(me, attacks.attack, target=target.at or target, weapon=weapon)
    yield Option(_SAVED_SHOT * worth + (shots - 1) * 4, throw)


def _ready(fight: Fight, me: Creature, cost: Cost) -> list[Power]:
    """Its charged powers that cost this."""
    game, powers = powers_of(fight), me.sheet.powers
    return [c for c in powers if recharge.charged(me, c) and game.cost(fight, me, c) is cost]


def _uses(
    fight: Fight, me: Creature, powers: Sequence[Power], duels: Duels, to_beat: float = 0
) -> Iterator[Option]:
    for power in powers:
        if power.form.target != "ally":
            for guess in guessed(fight, me, power, duels, to_beat):
                yield Option(guess.worth, do(me, use, power=power, target=guess.aim))
        elif any(map(_is_hurt, fight.team(me.team))):
            for gain, cast in weighed(fight, me, power, ()):
                if gain > to_beat and any(map(_is_hurt, cast.subjects)):
                    yield Option(gain, do(me, use, power=power, target=cast.aim))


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
