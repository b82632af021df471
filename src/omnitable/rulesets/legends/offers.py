"""The buttons that a player sees."""

from collections.abc import Iterator

from omnitable.engine.commands.offers import Ask, Offer, Targets
from omnitable.engine.commands.targets import creatures, destinations, doors, has_doors, no_enemy
from omnitable.engine.map.space import steps_to
from omnitable.engine.state.aside import people
from omnitable.engine.text.names import as_title
from omnitable.grid import Square
from omnitable.mechanics.effects.offers import power_offer, usable_now
from omnitable.mechanics.initiative import end
from omnitable.rulesets.legends import downtime
from omnitable.rulesets.legends.combat import hands, heat_sinks, medicine, movement, quick_draw
from omnitable.rulesets.legends.combat.actions import declare
from omnitable.rulesets.legends.combat.attack import aim, attack
from omnitable.rulesets.legends.combat.cover import COVERS, cover_taken
from omnitable.rulesets.legends.combat.health import conscious
from omnitable.rulesets.legends.combat.initiative import round_is_fresh
from omnitable.rulesets.legends.combat.objects import BREAKABLE, attack_object
from omnitable.rulesets.legends.combat.quick_draw import most_bonus, quick_guns
from omnitable.rulesets.legends.combat.rolls import call_check, check
from omnitable.rulesets.legends.combat.surprise import surprise
from omnitable.rulesets.legends.powers.cards import Power
from omnitable.rulesets.legends.powers.rules import takes_two_rounds
from omnitable.rulesets.legends.powers.verbs import drop_barrier, use
from omnitable.rulesets.legends.sheets import Creature, Fight
from omnitable.rulesets.legends.skills import DIFFICULTIES, SKILLS, with_homebrew
from omnitable.rulesets.legends.weapons import UNARMED, Weapon

ONE = "1 action"
FURTHEST_OFFERED = 30  # metres; a further object can still be typed
MOST_OFFERED = 6  # actions; more can be typed

_RANGE = Ask("range", "Range (m)", least=0)
_LEVELS = {str(level): name for level, name in enumerate(COVERS[:-1], 1)}
_COVER = Ask("cover", "Cover", choices={"": "As it stands", "0": "No cover", **_LEVELS})
_DIFFICULTIES = {name: f"{as_title(name)} ({number})" for name, number in DIFFICULTIES.items()}
_SET_BY_GM = Ask("difficulty", "Difficulty", choices={"": "By range", **_DIFFICULTIES})
_CURE = Ask("cure", "For", choices={"": "Wounds", "poison": "Poison", "disease": "Disease"})


def on_turn(fight: Fight, me: Creature) -> Iterator[Offer]:
    n = Ask("n", "Actions", max(2, me.maxima["actions"]), 1, MOST_OFFERED)
    yield Offer(declare, "Declare actions", "−3 for each extra", "start", "declare", asks=[n])
    weapon = hands.in_hand(me)
    foes = _foes(fight, me)
    yield from _attacks(fight, me, weapon, foes)
    yield from _objects(fight, me, weapon)
    yield from _moves(fight, me)
    yield from _talents(fight, me, foes)
    yield from _hands(fight, me)
    yield from _healing(fight, me)
    yield _skill_roll(fight, me)
    yield from _quick_draw(fight, me)
    yield Offer(end, "End turn", "", "end", "end")


def off_turn(fight: Fight, me: Creature) -> Iterator[Offer]:
    if not fight.exploring:
        yield from _quick_draw(fight, me)
    elif "summoned" not in me.effects:
        if "prone" in me.effects:
            yield Offer(movement.stand, "Get up", "Free", "move", "stand")
        yield from _talents(fight, me, _foes(fight, me))
        yield from _hands(fight, me)
        yield from _healing(fight, me)
    yield _skill_roll(fight, me)


def for_gm(fight: Fight) -> Iterator[Offer]:
    who = creatures(fight, None, fight.rules.takes_room, "Nobody is left.", "who")
    yield Offer(call_check, "Call a check", "", "other", "dice", {}, who, _skill_asks(fight))
    if fight.exploring:
        party = {each.id: each.name for each in fight.team(fight.scene.party)}
        asks = [
            Ask("who", "Who", choices={"": "The whole party", **party}),
            Ask("awake", "Hours resting", 0, 0),
            Ask("asleep", "Hours asleep", 8, 0),
        ]
        yield Offer(downtime.rest, "Down time", "", "other", "rest", asks=asks)
        yield Offer(downtime.resupply, "Restock Medi-Gel", "", "other", "heal")
        return
    teams = {
        each.team: fight.team_name(each.team) for each in people(fight).values() if conscious(each)
    }
    if teams:
        side = Ask("team", "Who is surprised", list(teams)[-1], choices=teams)
        yield Offer(surprise, "Surprise", "", "other", "alert", asks=[side])
    yield Offer(quick_draw.initiative, "Roll initiative", "", "other", "dice")


def _foes(fight: Fight, me: Creature) -> Targets:
    def wanted(each: Creature) -> bool:
        return each.team != me.team and conscious(each)

    return creatures(fight, me, wanted, no_enemy(fight, "standing"))


def _talents(fight: Fight, me: Creature, foes: Targets) -> Iterator[Offer]:
    for power in usable_now(fight, (each for each in me.sheet.powers if not each.passive)):
        yield _talent(fight, me, power, foes)
    if "biotic-barrier" in me.effects:
        yield Offer(drop_barrier, "Drop barrier", "Free", "other", "barrier")


def _hands(fight: Fight, me: Creature) -> Iterator[Offer]:
    weapon = hands.in_hand(me)
    one, two = ("Free", "Free") if fight.exploring else (ONE, "2 actions")
    if heat_sinks.sink_full(me, weapon):
        yield Offer(hands.reload, "Reload", two, "other", "reload")
    for other in me.sheet.weapons:
        if other.id != weapon.id and other.kind != "brawling":
            label = f"{'Pick up' if hands.dropped(me, other) else 'Swap to'} {other.name}"
            yield Offer(hands.swap, label, one, "other", "swap", {"weapon": other}, item=other)


def _attacks(fight: Fight, me: Creature, weapon: Weapon, foes: Targets) -> Iterator[Offer]:
    stated = [] if fight.board else [_RANGE, _COVER]
    if weapon.is_gun:
        unaimed = weapon.unaimed_damage and "aiming" not in me.effects
        label, cost = f"Fire {weapon.name}", f"{ONE}, unaimed" if unaimed else ONE
        yield Offer(attack, label, cost, "attack", "shoot", {}, foes, stated, weapon)
        for part in ("head", "arm", "leg") if "aiming" in me.effects else ("head",):
            label, icon = f"{part.capitalize()} shot", "head" if part == "head" else "aim"
            yield Offer(attack, label, f"{ONE}, +12", "attack", icon, {part: True}, foes, stated)
        yield Offer(aim, "Aim", ONE, "start", "aim", {}, foes, stated[1:])
    natural = [each for each in me.sheet.weapons if each.kind == "brawling"] or [UNARMED]
    for each in [weapon] * (weapon.kind == "melee") + natural:
        label = "Brawl" if each is UNARMED else each.name
        yield Offer(attack, label, ONE, "attack", "melee", {"weapon": each}, foes, stated, each)


def _objects(fight: Fight, me: Creature, weapon: Weapon) -> Iterator[Offer]:
    board, at, given = fight.board, me.at, {"weapon": weapon}
    label = "Shoot" if weapon.is_gun else "Strike"
    asks = [Ask("aim", "Aim first (+1 action)")] if weapon.unaimed_damage else []

    def offer(what: str, targets: Targets | None, *more: Ask) -> Offer:
        return Offer(
            attack_object, f"{label} {what}", ONE, "other", "object", given, targets, [*more, *asks]
        )

    def sheltered(each: Creature) -> bool:
        return each.team != me.team and conscious(each) and cover_taken(each) is not None

    if any(map(sheltered, fight.creatures.values())):
        yield offer("cover", creatures(fight, me, sheltered, ""), *([] if board else [_RANGE]))
    if board and at:

        def things() -> list[Square]:
            """Only those in sight: a cave's other walls are many, and slow to rule out."""
            size, most = me.sheet.size, min(weapon.reach, FURTHEST_OFFERED)
            seen = board.squares_in(board.visible_from(at, size))
            steps = {each: steps_to(fight, me, each) for each in seen if board[each] in BREAKABLE}
            return [each for each in sorted(steps, key=steps.__getitem__) if steps[each] <= most]

        squares = Targets("target", "square", things, "No object is in reach.")
        yield offer("an object", squares, _SET_BY_GM)
    else:
        yield offer("an object", None, Ask("name", "What"), _RANGE, _SET_BY_GM)


def _moves(fight: Fight, me: Creature) -> Iterator[Offer]:
    if "prone" in me.effects:
        yield Offer(movement.stand, "Get up", ONE, "move", "stand")
    stride = movement.stride(fight, me)
    left, free, paid = stride.left, stride.free, stride.paid
    walk = destinations(fight, me, left if paid else free, exact=True)
    if paid or free:
        yield Offer(movement.move, "Move", "Free", "move", "move", **walk)
    if not paid:
        run = destinations(fight, me, left, exact=True)
        if "asks" in run:
            run["asks"] = [run["asks"][0]._replace(default=left, least=free + 1)]
        yield Offer(movement.move, "Run", f"{ONE} past {stride.whole // 2} m", "move", "run", **run)
    if fight.board is None:
        shares = {name.split()[0].lower(): name for name in COVERS}
        share = Ask("share", "Cover", "half", choices=shares)
        yield Offer(movement.take_cover, "Take cover", "A 5 m move", "move", "cover", asks=[share])
    elif has_doors(fight):
        yield Offer(movement.door, "Door", ONE, "move", "door", targets=doors(fight, me))


def _talent(fight: Fight, me: Creature, power: Power, foes: Targets) -> Offer:
    offer, form = power_offer(fight, me, use, power, ONE, power.school), power.form
    if form.target == "enemy" and not form.is_area:
        offer.targets = foes
    if slow := takes_two_rounds(power):
        offer.cost += " to fire" if "lining-up" in me.effects else " to line up"
    if offer.targets and fight.board is None:
        offer.asks = [_RANGE, _COVER, *offer.asks]
    if form.shot and ("lining-up" in me.effects or not slow):
        parts = ("head", "arm", "leg") if slow or "aiming" in me.effects else ("head",)
        offer.asks = [*offer.asks, *(Ask(part, f"At the {part} (+12)") for part in parts)]
    return offer


def _healing(fight: Fight, me: Creature) -> Iterator[Offer]:
    def ailing(each: Creature) -> bool:
        ill = not each.effects.keys().isdisjoint(("bleeding", "poisoned", "diseased"))
        hurt = ill or each.values["hp"] < each.maxima["hp"]
        return hurt and each.team == me.team and "dead" not in each.effects

    patients = creatures(fight, me, ailing, "Nobody on the team is hurt.")
    cost = "Free" if fight.exploring else ONE
    yield Offer(medicine.heal, "Medi-Gel", cost, "other", "heal", {"medigel": True}, patients)
    asks = [Ask("medigel", "With Medi-Gel"), _CURE] if me.values["medigel"] else [_CURE]
    for label, flag in (("First Aid", "first_aid"), ("Medicine", "medicine")):
        yield Offer(medicine.heal, label, cost, "other", "aid", {flag: True}, patients, asks)


def _skill_asks(fight: Fight) -> list[Ask]:
    names = {id: each.name for id, each in with_homebrew(fight.scene.skills).items()}
    return [
        Ask("skill", "Skill", SKILLS["search"], choices=names),
        Ask("difficulty", "Difficulty", choices={"": "None", **_DIFFICULTIES}),
    ]


def _skill_roll(fight: Fight, me: Creature) -> Offer:
    asks = _skill_asks(fight)
    if fight.turn != me.id:
        return Offer(check, "Skill roll", "Free", "other", "dice", asks=asks)
    spent = True if me.values["actions"] < 1 else None
    asks.append(Ask("free", "Not an action", spent))
    return Offer(check, "Skill roll", ONE, "other", "dice", asks=asks)


def _quick_draw(fight: Fight, me: Creature) -> Iterator[Offer]:
    if not (guns := quick_guns(me)):
        return
    most = max(1, most_bonus(me, guns[0], 1))
    asks = [
        Ask("weapon", "Gun", guns[0], choices={each.id: each.name for each in guns}),
        Ask("bonus", "Initiative bonus", 1, 1, most),
        Ask("attacks", "Attacks", 1, 1, most),
    ]
    when = "This round" if round_is_fresh(fight) else "Next round"
    yield Offer(quick_draw.quick_draw, "Quick Draw", when, "other", "ready", asks=asks)
