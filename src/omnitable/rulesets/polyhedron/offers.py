"""The buttons that a player sees, besides those of the fifth-edition base."""

from collections.abc import Iterator

from omnitable.engine.commands.offers import Ask, Offer, Targets
from omnitable.engine.commands.targets import enemies
from omnitable.mechanics.effects.areas import ALSO, landing_places
from omnitable.mechanics.effects.kinds.rolls import Strike
from omnitable.mechanics.effects.offers import power_offer, usable_now
from omnitable.mechanics.effects.rules import powers_of
from omnitable.mechanics.fifth.budget import ACTION, ATTACK, FREE_ACTION, action_cost, price_for
from omnitable.mechanics.fifth.hands import swap
from omnitable.mechanics.fifth.offers import EDGES
from omnitable.rulesets.polyhedron.combat import arms
from omnitable.rulesets.polyhedron.combat.attacks import attack
from omnitable.rulesets.polyhedron.combat.scatter import USUAL_THROW_DC
from omnitable.rulesets.polyhedron.combat.turns import end, recover
from omnitable.rulesets.polyhedron.powers import recharge
from omnitable.rulesets.polyhedron.powers.verb import use
from omnitable.rulesets.polyhedron.sheets import Creature, Fight
from omnitable.rulesets.polyhedron.weapons import Weapon


def attacks(fight: Fight, me: Creature) -> Iterator[Offer]:
    """The weapon in hand comes first, and grenades that are alike share a button."""
    foes, cost, held = enemies(fight, me), price_for(fight, me, ATTACK), arms.at_hand(me)
    ids = {each.id for each in me.sheet.weapons}
    others = (w for w in me.sheet.weapons if w.group != "melee" and w is not held[0])
    for weapon in (held[0], *others, *(w for w in held[1:] if w.group == "melee")):
        if "consumable" in weapon.properties and weapon.id.rpartition("-")[0] in ids:
            continue
        yield _attack(fight, me, weapon, cost, foes)
        if "rapid-fire" in weapon.properties and weapon.id == me.holding:
            offer = _attack(fight, me, weapon, "Bonus action", foes)
            offer.label, offer.icon = "Rapid Fire", "guns"
            offer.given = {"weapon": weapon, "bonus": True}
            yield offer


def _attack(fight: Fight, me: Creature, weapon: Weapon, cost: str, foes: Targets) -> Offer:
    icon = "blast" if weapon.is_area else "shoot" if weapon.is_firearm else "melee"
    offer = Offer(
        attack, weapon.name, cost, "attack", icon, {"weapon": weapon}, foes, EDGES, weapon
    )
    if weapon.is_area and fight.board:
        offer.targets = landing_places(fight, me, weapon.longest)
    elif weapon.is_area:
        offer.asks = (ALSO, *EDGES)
    if "scatter" in weapon.properties:
        offer.asks = (*offer.asks, Ask("dc", "DC to land it", USUAL_THROW_DC, 1, 40))
    return offer


def powers(fight: Fight, me: Creature) -> Iterator[Offer]:
    for power in usable_now(fight, me.sheet.powers):
        cost, form = price_for(fight, me, powers_of(fight).cost(fight, me, power)), power.form
        offer = power_offer(fight, me, use, power, cost, power.source)
        offer.cost = offer.cost if recharge.charged(me, power) else "Spent"
        if offer.targets and form.target != "space" and form.has(Strike):
            offer.asks = [*offer.asks, *EDGES]
        yield offer


def upkeep(fight: Fight, me: Creature) -> Iterator[Offer]:
    for gun in arms.jammed(me):
        cost = price_for(fight, me, arms.unjam_cost(me, gun))
        yield Offer(arms.unjam, f"Unjam {gun.name}", cost, "attack", "repair", {"weapon": gun})
    for pistol in arms.paired_pistols(me)[1:]:  # a Firearm power takes the main hand's
        cost = price_for(fight, me, FREE_ACTION)
        yield Offer(swap, "Change hands", cost, "other", "swap", {"weapon": pistol})
    yield from _reloads(fight, me)
    cost = price_for(fight, me, action_cost(fight, me, "recover"))
    yield Offer(recover, "Recover", "1 Hit Die" if fight.exploring else cost, "other", "heal")


def _reloads(fight: Fight, me: Creature) -> Iterator[Offer]:
    for gun in arms.short_of_shots(me):
        cost = price_for(fight, me, ACTION)
        yield Offer(arms.reload, f"Reload {gun.name}", cost, "other", "reload", {"weapon": gun})


def ending(me: Creature) -> Offer:
    offer = Offer(end, "End turn", "", "end", "end")
    if len(spent := recharge.spent(me)) > 1:
        choices = {each.id: each.title for each in spent}
        offer.asks = [Ask("recharge_", "Roll to recharge", spent[0], choices=choices)]
    return offer
