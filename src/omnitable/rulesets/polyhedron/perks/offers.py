"""The buttons that perks add. One that only makes an action cheaper changes that action's price."""

from collections.abc import Iterator

from omnitable.engine.commands.offers import Ask, Group, Offer
from omnitable.engine.commands.targets import creatures, enemies
from omnitable.mechanics.fifth.budget import price_for
from omnitable.mechanics.fifth.offers import EDGES
from omnitable.rulesets.polyhedron.book.elements import Action, Perk
from omnitable.rulesets.polyhedron.combat import arms
from omnitable.rulesets.polyhedron.combat.attacks import next_attack
from omnitable.rulesets.polyhedron.perks import extras, frailty, turn, uses
from omnitable.rulesets.polyhedron.perks.actions import QUICKENED
from omnitable.rulesets.polyhedron.perks.triggers import TOPPLES
from omnitable.rulesets.polyhedron.powers import recharge
from omnitable.rulesets.polyhedron.powers.verb import use
from omnitable.rulesets.polyhedron.sheets import Creature, Fight

_ATTACKS = {
    **{"attack": "shoot", "off-hand": "guns", "burst": "guns", "spread": "guns"},
    **{"sure-hit": "aim", "headshot": "aim", "splash": "blast", "bull-rush": "shove"},
}
_OTHERS = {"mark": "alert", "reach": "melee", "recharge": "reload", "switch": "swap"}


def on_turn(fight: Fight, me: Creature) -> Iterator[Offer]:
    for perk, action in me.sheet.held.actions():
        needless = "surprised" in action.when and "surprised" not in me.effects
        if action.does not in (*QUICKENED, "power") and not needless:
            yield _offer(fight, me, perk, action)
    yield from _treatment(fight, me)


def off_turn(fight: Fight, me: Creature) -> Iterator[Offer]:
    for perk, action in me.sheet.held.actions():
        recalls = action.does == "recharge" and recharge.spent(me) and uses.has_one(me, perk)
        if recalls or (action.does == "story" and fight.exploring):
            yield _offer(fight, me, perk, action)
    if fight.exploring:
        yield from _treatment(fight, me)


def _treatment(fight: Fight, me: Creature) -> Iterator[Offer]:
    patients = creatures(fight, me, lambda c: c.team == me.team and frailty.is_frail(c), "")
    if patients.find():
        cost = "Free" if fight.exploring else "Action"
        yield Offer(frailty.treat, "Treat weakness", cost, "other", "aid", {}, patients)


def _offer(fight: Fight, me: Creature, perk: Perk, action: Action) -> Offer:
    deed, paid_for = action.does, extras.attacks_made(me, perk) in range(1, action.times)
    cost = "Free" if paid_for else price_for(fight, me, turn.COSTS[action.cost])
    if deed == "headshot":
        cost = price_for(fight, me, next_attack(fight, me, arms.in_hand(me))[0])
    icon = _ATTACKS.get(deed) or _OTHERS.get(deed, "speak")
    group: Group = "attack" if deed in _ATTACKS else "other"
    offer = Offer(use, perk.name, cost, group, icon, {"power": perk}, item=perk)
    foes = enemies(fight, me)
    if deed in _ATTACKS and not (deed == "splash" and fight.board):
        offer.targets = foes
    if deed in ("attack", "off-hand", "burst", "spread", "headshot"):
        offer.asks = EDGES
    if deed == "spread":
        others = {"": "Nobody"} | {
            each.id: each.name
            for each in fight.creatures.values()
            if each.team != me.team and not each.hidden and fight.rules.takes_room(each)
        }
        offer.asks = [Ask("also", "Second target", choices=others), *EDGES]
    elif deed == "splash" and not fight.board:
        offer.asks = [Ask("also", "Also next to the target (names, with commas)")]
    elif deed == "bull-rush":
        offer.label, offer.given = f"{perk.name}: push", {"power": perk, "push": True}
    elif deed == "switch":
        offer.label = f"{perk.name}: {'push' if TOPPLES in me.effects else 'knock prone'} instead"
    elif deed == "recharge" and (spent := recharge.spent(me)):
        offer.asks = [Ask("target", "Power", spent[0], choices={p.id: p.title for p in spent})]
    return offer
