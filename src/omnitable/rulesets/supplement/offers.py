"""The buttons that a player sees, besides those of the base."""

from collections.abc import Iterator

from omnitable.engine.commands.offers import Ask, Offer, Targets
from omnitable.engine.commands.targets import creatures, enemies
from omnitable.mechanics.effects.areas import ALSO, landing_places
from omnitable.mechanics.effects.casting import use
from omnitable.mechanics.effects.kinds import Heal
from omnitable.mechanics.effects.offers import power_offer, usable_now
from omnitable.mechanics.fifth.budget import ACTION, ATTACK, BONUS, FREE_ACTION, price_for
from omnitable.mechanics.fifth.offers import EDGES
from omnitable.rulesets.supplement.combat import hands, more_actions, set_ups
from omnitable.rulesets.supplement.combat.attack import attack
from omnitable.rulesets.supplement.combat.inspiration import inspiration, inspire
from omnitable.rulesets.supplement.powers.cards import Power
from omnitable.rulesets.supplement.powers.rules import COSTS
from omnitable.rulesets.supplement.sheets import Creature, Fight
from omnitable.rulesets.supplement.weapons import FEET, UNARMED, Weapon


def on_turn(fight: Fight, me: Creature) -> Iterator[Offer]:
    held, weapons = hands.in_hand(me), me.sheet.weapons
    armed = any(each.melee and not hands.why_not_ready(fight, me, each) for each in weapons)
    for weapon in weapons if armed else (*weapons, UNARMED):
        yield _attack(fight, me, weapon)
    for power in me.sheet.powers:
        yield _power(fight, me, power)
    if set_ups.needs_setting_up(me, held):
        cost = price_for(fight, me, set_ups.set_up_cost(me, held))
        yield Offer(hands.set_up, "Set up", cost, "attack", "turret")
    yield from _reloads(fight, me, held, "Reload")
    yield from _inspiration(me)


def tasks(fight: Fight, me: Creature) -> Iterator[Offer]:
    what, cost = [Ask("task", "To do what")], price_for(fight, me, FREE_ACTION)
    yield Offer(more_actions.free_action, "Free action", cost, "other", "speak", asks=what)
    yield Offer(more_actions.full_turn, "Full-turn action", "Full turn", "other", "time", asks=what)


def off_turn(fight: Fight, me: Creature) -> Iterator[Offer]:
    if fight.exploring or me.team == fight.scene.party:
        yield from _inspiration(me)
    if fight.exploring:
        yield from (_power(fight, me, each) for each in usable_now(fight, me.sheet.powers))
        for weapon in me.sheet.weapons:
            if hands.needs_loading(me, weapon):
                yield from _reloads(fight, me, weapon, f"Reload {weapon.name}")


def while_down(fight: Fight, me: Creature) -> Iterator[Offer]:
    if "dying" in me.effects and me.team == fight.scene.party:
        yield from _inspiration(me)  # for a death save


def for_gm(fight: Fight) -> Iterator[Offer]:
    who = creatures(fight, None, fight.rules.takes_turns, "Nobody is left.", "who")
    yield Offer(inspire, "Give inspiration", "", "other", "leader", {}, who)


def _attack(fight: Fight, me: Creature, weapon: Weapon) -> Offer:
    icon = "blast" if weapon.explosive else "melee" if weapon.melee else "shoot"
    targets, asks = _aiming(fight, me, weapon.explosive, weapon.range[1])
    cost = price_for(fight, me, ATTACK) + " + draw" * hands.stowed(me, weapon)
    given = {"weapon": weapon}
    return Offer(attack, weapon.name, cost, "attack", icon, given, targets, [*asks, *EDGES], weapon)


def _power(fight: Fight, me: Creature, power: Power) -> Offer:
    cost = price_for(fight, me, COSTS[power.form.cost])
    offer, heal = power_offer(fight, me, use, power, cost, power.school), power.form.first(Heal)
    if not heal or len(power.form.every_step) > 1 or power.form.is_area:
        return offer
    bar = (heal.bar or "hp").replace("-", "_")

    def in_need(each: Creature) -> bool:
        lacking = each.values[bar] < each.maxima[bar]
        return lacking and each.team == me.team and "dead" not in each.effects

    lost = f"lost {fight.rules.bar(bar).label.lower()}."
    if power.form.target == "ally":
        offer.targets = creatures(fight, me, in_need, f"Nobody on the team has {lost}")
    elif not in_need(me):
        offer.pointless = f"{me.name} has not {lost}"
    return offer


def _aiming(fight: Fight, me: Creature, radius: int, feet: int) -> tuple[Targets, list[Ask]]:
    if radius and fight.board:
        return landing_places(fight, me, feet // FEET), []
    return enemies(fight, me), [ALSO] if radius else []


def _reloads(fight: Fight, me: Creature, weapon: Weapon, label: str) -> Iterator[Offer]:
    if not (weapon.takes_clips or weapon.magazine):
        return
    state = "cold" if weapon.takes_clips else "full"
    needless = None if hands.needs_loading(me, weapon) else f"{weapon.name} is {state}."

    def offer(label: str, bonus: bool) -> Offer:
        cost = price_for(fight, me, BONUS if bonus else ACTION)
        given = {"weapon": weapon, "bonus": bonus}
        return Offer(hands.reload, label, cost, "other", "reload", given, pointless=needless)

    yield offer(label, bonus=not weapon.slow_to_load)
    if weapon.slow_to_load and weapon.magazine and not fight.exploring:
        yield offer("Load one shot", bonus=True)


def _inspiration(me: Creature) -> Iterator[Offer]:
    if me.values["inspiration"]:
        yield Offer(inspiration, "Spend inspiration", "Free", "other", "boost")
