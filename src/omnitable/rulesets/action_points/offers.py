"""The buttons that a player sees."""

from collections.abc import Iterator

from omnitable.engine.commands.offers import Ask, Offer, Targets
from omnitable.engine.commands.targets import (
    creatures,
    destinations,
    doors,
    enemies,
    has_doors,
    named,
)
from omnitable.engine.skills import skill_names
from omnitable.mechanics.effects.casting import use
from omnitable.mechanics.effects.offers import power_offer, usable_now
from omnitable.mechanics.initiative import end
from omnitable.rulesets.action_points import downtime
from omnitable.rulesets.action_points.combat import (
    cover,
    firearms,
    hands,
    medicine,
    movement,
    readied,
)
from omnitable.rulesets.action_points.combat.attack import attack
from omnitable.rulesets.action_points.combat.blind_fire import blind
from omnitable.rulesets.action_points.combat.checks import CHECKS, call_check, check
from omnitable.rulesets.action_points.combat.melee import HEAVY_AP
from omnitable.rulesets.action_points.combat.turns import defer, tied_allies
from omnitable.rulesets.action_points.sheets import Creature, Fight
from omnitable.rulesets.action_points.weapons import IMPROVISED, UNARMED, Weapon

_STAND = Offer(movement.stand, "Stand", f"{movement.STAND_AP} AP", "move", "stand")


def on_turn(fight: Fight, me: Creature) -> Iterator[Offer]:
    weapon, foes = hands.in_hand(me), enemies(fight, me)
    if weapon.is_gun:
        yield from _gunfire(fight, me, weapon, foes)
    yield from _blows(me, weapon, foes)
    yield from _moves(fight, me)
    yield from _powers(fight, me)
    if weapon.is_gun:
        yield _reload(me, weapon, "Reload", f"{weapon.reload} AP")
    yield from _swaps(me, f"{hands.SWAP_AP} AP")
    yield from _medicine(fight, me)
    if allies := tied_allies(fight, me):
        tied = Targets("target", "creature", lambda: allies, "")
        yield Offer(defer, "Let an ally go first", "Free", "other", "time", targets=tied)
    yield Offer(end, "End turn", "", "end", "end")


def off_turn(fight: Fight, me: Creature) -> Iterator[Offer]:
    if not fight.exploring:
        if "readied" in me.effects:
            yield _readied_shots(fight, me)
    elif "summoned" not in me.effects:
        if "prone" in me.effects:
            yield Offer(movement.stand, "Stand", "Free", "move", "stand")
        yield from _powers(fight, me)
        yield from _medicine(fight, me)
        for gun in me.sheet.weapons:
            if gun.is_gun:
                yield _reload(me, gun, f"Reload {gun.name}", "1 clip")
        yield from _swaps(me, "Free")
        yield Offer(check, "Roll a check", "Free", "other", "dice", asks=[_tested(fight)])


def for_gm(fight: Fight) -> Iterator[Offer]:
    if fight.exploring:
        yield Offer(downtime.rest, "Rest", "", "other", "rest")
        yield Offer(downtime.repair, "Repair armour", "", "other", "repair")
        yield Offer(downtime.resupply, "Resupply", "", "other", "reload")
    who = creatures(fight, None, fight.rules.takes_room, "Nobody is left.", "who")
    asks = [_tested(fight), Ask("dc", "DC", 15, 1, 40)]
    yield Offer(call_check, "Call a check", "", "other", "dice", {}, who, asks)


def _tested(fight: Fight) -> Ask:
    abilities = {each: each.title() for each in CHECKS} | skill_names(fight)
    return Ask("ability", "Ability", "perception", choices=abilities)


def _powers(fight: Fight, me: Creature) -> Iterator[Offer]:
    for power in usable_now(fight, (each for each in me.sheet.powers if not each.passive)):
        yield power_offer(fight, me, use, power, f"{power.cost} AP", power.school)


def _swaps(me: Creature, cost: str) -> Iterator[Offer]:
    for other in me.sheet.weapons:
        if hands.swap_cost(me, other):
            label, given = f"Swap to {other.name}", {"weapon": other}
            yield Offer(hands.swap, label, cost, "other", "swap", given, item=other)


def _gunfire(fight: Fight, me: Creature, gun: Weapon, foes: Targets) -> Iterator[Offer]:
    most = max(1, min(me.values[gun.ammo], me.values["ap"] // gun.ap))
    shots, each = Ask("shots", "Shots", 1, 1, most), f"{gun.ap} AP a shot"
    asks = [shots, Ask("one_handed", "One hand (−3)")]
    yield Offer(attack, f"Fire {gun.name}", each, "attack", "shoot", {}, foes, asks, gun)
    aiming = f"{hands.AIM_AP} AP"
    yield Offer(hands.aim, "Aim", aiming, "other", "aim", {}, foes, [Ask("head", "At the head")])
    yield Offer(readied.ready, "Ready fire", each, "other", "ready", asks=[shots])
    if "readied" in me.effects:
        yield _readied_shots(fight, me)
    # Blind fire follows a line, so it may be pointed at an enemy that cannot be seen.
    line = foes._replace(name="square")
    yield Offer(blind, "Blind fire", each, "attack", "blind", {}, line, asks)
    pair = me.sheet.weapons[:2]
    if len(pair) == 2 and pair[0].is_gun and pair[1].is_gun:
        least = min(pair[0].ap, pair[1].ap)
        most = max(least, me.values["ap"] - hands.pair_cost(me))
        asks = [Ask("ap", "AP", min(most, max(pair[0].ap, pair[1].ap)), least, most)]
        asks.append(Ask("second", "Second gun at", choices={"": "The same target"} | named(foes)))
        yield Offer(firearms.dual, "Two guns", "Shared AP", "attack", "guns", {}, foes, asks)


def _readied_shots(fight: Fight, me: Creature) -> Offer:
    foes = enemies(fight, me)
    return Offer(readied.fire, "Fire readied shots", "Paid", "attack", "ready", targets=foes)


def _blows(me: Creature, in_hand: Weapon, foes: Targets) -> Iterator[Offer]:
    ready = [each for each in me.sheet.weapons if not (each.is_gun or hands.swap_cost(me, each))]
    for weapon in ready or ([IMPROVISED] if in_hand.is_gun else [UNARMED, IMPROVISED]):
        asks = [Ask("unseen", "Unseen (−5)")]
        if "heavy-melee" in weapon.properties:
            asks.insert(0, Ask("heavy", f"Heavy ({HEAVY_AP} AP)"))
        label = "Gun butt" if weapon is IMPROVISED and in_hand.is_gun else weapon.name
        cost, given = f"{weapon.ap} AP", {"weapon": weapon}
        yield Offer(attack, label, cost, "attack", "melee", given, foes, asks, weapon)


def for_travel(fight: Fight, me: Creature) -> Iterator[Offer]:
    """A roll is too dear a way of getting anywhere."""
    yield from _gaits(fight, me, least=1)
    if "prone" in me.effects:
        yield _STAND


def _gaits(fight: Fight, me: Creature, least: int = 0) -> Iterator[Offer]:
    """Those that would take it at least so many metres."""
    ap, lying = me.values["ap"], "prone" in me.effects
    gaits = [
        (movement.move, "Hustle", "move", movement.HUSTLE_AP),
        (movement.dash, "Dash", "run", movement.DASH_AP),
        *([(movement.crawl, "Crawl", "crawl", movement.CRAWL_AP)] if lying else []),
    ]
    for verb, label, icon, rate in gaits:
        if (metres := movement.metres_for(fight, me, ap, rate)) >= least:
            where = destinations(fight, me, metres, straight=verb is movement.dash)
            yield Offer(verb, label, f"{rate} AP a metre", "move", icon, **where)


def _moves(fight: Fight, me: Creature) -> Iterator[Offer]:
    yield from _gaits(fight, me)
    where = destinations(fight, me, movement.LONGEST_ROLL, straight=True)
    where["asks"] = [*where.get("asks", ()), Ask("prone", "End prone")]
    yield Offer(movement.roll, "Roll", f"{movement.ROLL_AP} AP", "move", "roll", **where)
    if "prone" in me.effects:
        yield _STAND
    else:
        yield Offer(movement.prone, "Drop prone", f"{movement.PRONE_AP} AP", "move", "prone")
    if "peeking" in me.effects:
        yield Offer(movement.duck, "Duck", f"{cover.PEEK_AP} AP", "move", "cover")
    else:
        yield Offer(movement.peek, "Peek", f"{cover.PEEK_AP} AP", "move", "peek")
    if has_doors(fight):
        cost = f"{movement.DOOR_AP} AP"
        yield Offer(movement.door, "Door", cost, "move", "door", targets=doors(fight, me))


def _reload(me: Creature, gun: Weapon, label: str, cost: str) -> Offer:
    full = f"{gun.name} is full." if me.values[gun.ammo] >= me.maxima[gun.ammo] else None
    return Offer(hands.reload, label, cost, "other", "reload", {"weapon": gun}, pointless=full)


def _medicine(fight: Fight, me: Creature) -> Iterator[Offer]:
    def hurt(each: Creature) -> bool:
        missing = each.values["vitals"] < each.maxima["vitals"]
        return missing and each.team == me.team and "dead" not in each.effects

    def fallen(each: Creature) -> bool:
        return "dying" in each.effects

    gel, aid = f"{medicine.MEDIGEL_AP} AP", f"{medicine.FIRST_AID_AP} AP"
    if fight.exploring:
        gel, aid = "1 dose", "Free"
    patients = creatures(fight, me, hurt, "Nobody on the team has lost vitals.")
    yield Offer(medicine.medigel, "Medi-Gel", gel, "other", "heal", targets=patients)
    dying = creatures(fight, me, fallen, "Nobody is dying.")
    yield Offer(medicine.first_aid, "First aid", aid, "other", "aid", targets=dying)
