"""The buttons that a player sees."""

from collections.abc import Iterator

from omnitable.engine.commands.offers import Ask, Offer, Targets
from omnitable.engine.commands.stating import apart_from
from omnitable.engine.commands.targets import (
    creatures,
    destinations,
    doors,
    enemies,
    has_doors,
    named,
)
from omnitable.engine.map.space import USUAL_RANGE, reachable
from omnitable.engine.skills import skill_names
from omnitable.engine.state.statuses import forbidding
from omnitable.mechanics.effects.offers import power_offer, usable_now
from omnitable.rulesets.ute.combat import (
    bonus_actions,
    budget,
    checks,
    devices,
    endings,
    main_actions,
    medicine,
    movement,
    truces,
    turns,
)
from omnitable.rulesets.ute.combat.hands import in_hand
from omnitable.rulesets.ute.combat.health import conscious
from omnitable.rulesets.ute.combat.strikes import reach_of, usual_range
from omnitable.rulesets.ute.powers.cards import Talent
from omnitable.rulesets.ute.powers.deployment import Deploy, deployed_by, free_spots
from omnitable.rulesets.ute.powers.pushes import Push
from omnitable.rulesets.ute.powers.uses import is_emergency
from omnitable.rulesets.ute.sheets import Creature, Fight
from omnitable.rulesets.ute.statuses import STRAINS, is_device, worded

MAIN, BONUS, ALL_MOVEMENT = "Main", "Bonus", "All movement"

_COVER = Ask("cover", "Cover", choices={"": "If it took cover", "1": "Yes (−2)", "0": "No"})
_EDGES = (Ask("advantage", "Advantage"), Ask("disadvantage", "Disadvantage"))


def check_asks(fight: Fight) -> list[Ask]:
    tested = {**fight.rules.abilities, **skill_names(fight)}
    return [
        Ask("attribute", "Attribute", "body", choices=tested),
        Ask("difficulty", "Difficulty", 10),
        Ask("save", "Saving throw"),
        Ask("sight", "Needs sight"),
    ]


def on_turn(fight: Fight, me: Creature) -> Iterator[Offer]:
    foes = enemies(fight, me)
    yield from _weapons(fight, me, foes)
    yield Offer(bonus_actions.shove, "Shove", BONUS, "other", "shove", targets=foes)
    yield from _moves(fight, me)
    yield from _talents(fight, me, foes)
    yield from _drone(fight, me, foes)
    yield Offer(main_actions.dodge, "Block/Dodge", MAIN, "other", "dodge")
    yield from _gels(fight, me)
    if fight.options.revival == "in-combat":
        yield _revive(fight, me, BONUS)
    if has_doors(fight):
        yield Offer(bonus_actions.door, "Door", BONUS, "move", "door", targets=doors(fight, me))
    what, words = [Ask("what", "What")], [Ask("words", "Words")]
    yield Offer(bonus_actions.use_object, "Use object", BONUS, "other", "object", asks=what)
    yield Offer(bonus_actions.speak, "Speak", BONUS, "other", "speak", asks=words)
    label = "Accept truce" if truces.offering(fight) - {me.team} else "Offer truce"
    yield Offer(truces.truce, label, BONUS, "other", "truce")
    yield Offer(endings.flee, "Flee", "1 m" if fight.board else ALL_MOVEMENT, "other", "flee")
    yield Offer(checks.check, "Check", "Free", "other", "dice", asks=[*check_asks(fight), *_EDGES])
    aimless = not fight.board and deployed_by(fight, me, automatic=True)
    asks = [Ask("turret", "In the turret’s range", choices=named(foes))] if aimless else []
    yield Offer(turns.end, "End turn", "", "end", "end", asks=asks)


def exploring(fight: Fight, me: Creature) -> Iterator[Offer]:
    if is_device(me):
        return
    if "prone" in me.effects:
        yield Offer(movement.stand, "Stand", "Free", "move", "stand")
    yield from _talents(fight, me, enemies(fight, me))
    dying = creatures(fight, me, lambda each: "dying" in each.effects, "Nobody is dying.")
    yield _revive(fight, me, "1 Medi-Gel")
    yield Offer(medicine.stabilise, "Stabilise", "Mind check", "other", "aid", targets=dying)
    yield Offer(medicine.abandon, "Abandon", "", "other", "time", targets=dying)
    yield from _gels(fight, me)
    if (gun := in_hand(me)).heat and me.values[gun.heat_left] < me.maxima[gun.heat_left]:
        yield Offer(main_actions.vent, "Vent", "Free", "other", "reload")
    yield from _equips(me, "Free")
    yield Offer(checks.check, "Check", "Free", "other", "dice", asks=[*check_asks(fight), *_EDGES])


def _weapons(fight: Fight, me: Creature, foes: Targets) -> Iterator[Offer]:
    weapon = in_hand(me)
    melee = weapon.kind == "melee"
    asks = _range(fight, me, reach_of(me, weapon), usual_range(weapon))
    if fight.board and any(
        "in-cover" in each.effects for each in fight.creatures.values() if each.team != me.team
    ):
        asks.append(Ask("flanking", "Flanking (the GM waives cover)"))
    label, icon = (weapon.name, "melee") if melee else (f"Fire {weapon.name}", "shoot")
    yield Offer(main_actions.attack, label, MAIN, "attack", icon, {}, foes, asks, weapon)
    if weapon.heat:
        cool = me.values[weapon.heat_left] >= me.maxima[weapon.heat_left]
        idle = f"{weapon.name} is cool." if cool else None
        yield Offer(main_actions.vent, "Vent", MAIN, "other", "reload", pointless=idle)
    yield from _equips(me, MAIN)


def _equips(me: Creature, cost: str) -> Iterator[Offer]:
    for each in me.sheet.weapons:
        if each.id != me.holding:
            label, given = f"Equip {each.name}", {"weapon": each}
            yield Offer(main_actions.equip, label, cost, "other", "swap", given, item=each)


def _moves(fight: Fight, me: Creature) -> Iterator[Offer]:
    left, weapon, held = me.values["movement"], in_hand(me), budget.held_by(fight, me)
    where = destinations(fight, me, left, exact=True)
    yield Offer(movement.move, "Move", f"{left} m left", "move", "move", **where)
    stuck = f"{me.name} is {held}, and would gain no movement." if held else None
    yield Offer(movement.sprint, "Sprint", MAIN, "move", "run", pointless=stuck)
    no_gain = None if weapon.can_be_aimed else f"{weapon.name} gains no range from it."
    yield Offer(movement.take_aim, "Take aim", ALL_MOVEMENT, "move", "aim", pointless=no_gain)
    aloft = forbidding(fight, me, "cover")
    exposed = f"{me.name} is {worded(aloft)}, so cover is no help." if aloft else None
    yield Offer(bonus_actions.take_cover, "Take cover", BONUS, "move", "cover", pointless=exposed)
    if "prone" in me.effects:
        yield Offer(movement.stand, "Stand", ALL_MOVEMENT, "move", "stand")
        yield Offer(movement.stand, "Spring up", MAIN, "move", "stand", {"main": True})


def _talents(fight: Fight, me: Creature, foes: Targets) -> Iterator[Offer]:
    for talent in usable_now(fight, me.sheet.powers):
        if talent.takes in ("main", "bonus"):
            yield _talent(fight, me, talent, foes)


def _talent(fight: Fight, me: Creature, talent: Talent, foes: Targets) -> Offer:
    offer = power_offer(fight, me, main_actions.use, talent, talent.takes.title(), talent.school)
    if is_emergency(me, talent):
        offer.cost += f", emergency: {STRAINS[talent.attribute].title()}"
    form = talent.form
    if fight.board and form.target == "self" and (step := form.first(Deploy)):
        offer.targets = Targets(
            "target",
            "square",
            lambda: [*free_spots(fight, me, step.range)],
            "There is no room for it.",
        )
    elif not fight.board and form.is_ranged and offer.targets:
        reach = reach_of(me, in_hand(me)) if form.shot else form.range
        offer.asks = asks = [*_range(fight, me, reach, USUAL_RANGE), *offer.asks]
        if (push := form.first(Push)) and push.collision:
            asks.append(Ask("into", "Thrown into", choices={"wall": "A wall"} | named(foes)))
    return offer


def _drone(fight: Fight, me: Creature, foes: Targets) -> Iterator[Offer]:
    for drone in deployed_by(fight, me, automatic=False)[:1]:
        speed = budget.speed(fight, drone)
        asks = _range(fight, drone, in_hand(drone).reach + speed, 1)
        yield Offer(devices.drone, "Drone: attack", BONUS, "attack", "drone", {}, foes, asks)
        if fight.board:
            near = reachable(fight, drone, speed)
            squares = Targets("target", "square", near.copy, "The drone has nowhere to go.")
            yield Offer(devices.drone, "Drone: move", BONUS, "move", "drone", targets=squares)


def _gels(fight: Fight, me: Creature) -> Iterator[Offer]:
    def short_of(bar: str) -> Targets:
        def wanted(each: Creature) -> bool:
            return each.team == me.team and conscious(each) and each.values[bar] < each.maxima[bar]

        return creatures(fight, me, wanted, f"Nobody on their feet on this team has lost {bar}.")

    cost = "1 pack" if fight.exploring else BONUS
    if me.values["medigel"] or me.sheet.medigel:
        yield Offer(medicine.medigel, "Medi-Gel", cost, "other", "heal", {}, short_of("health"))
    if me.values["omnigel"] or me.sheet.omnigel:
        yield Offer(medicine.repair, "Omni-Gel", cost, "other", "repair", {}, short_of("armour"))


def _revive(fight: Fight, me: Creature, cost: str) -> Offer:
    fallen = creatures(fight, me, lambda each: "unconscious" in each.effects, "Nobody is down.")
    return Offer(medicine.revive, "Revive", cost, "other", "heal", targets=fallen)


def _range(fight: Fight, me: Creature, reach: int, usual: int) -> list[Ask]:
    """With no map and no distance stated yet, the range starts at one that it can reach."""
    if fight.board:
        return []
    start = reach if reach < usual and not apart_from(fight, me) else None
    return [Ask("range", f"Range (up to {reach} m)", start, least=0), _COVER]
