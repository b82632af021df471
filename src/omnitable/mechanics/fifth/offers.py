"""The buttons for what the base provides. Rare ones appear only when they could be of use."""

from collections.abc import Iterator

from omnitable.engine.commands.offers import Ask, Offer
from omnitable.engine.commands.targets import creatures, destinations, doors, enemies
from omnitable.engine.map.space import neighbours
from omnitable.engine.skills import skill_names
from omnitable.engine.state.aside import people
from omnitable.engine.state.fight import AnyCreature, AnyFight
from omnitable.engine.text.names import as_title, listed
from omnitable.mechanics.fifth import actions, calls, grappling, hands, movement, reactions, rests
from omnitable.mechanics.fifth.budget import (
    ATTACK,
    FREE_ACTION,
    action_cost,
    movement_left,
    price_for,
)
from omnitable.mechanics.fifth.hooks import rules_of
from omnitable.mechanics.initiative import end

EDGES = (Ask("advantage", "Advantage"), Ask("disadvantage", "Disadvantage"))
END = Offer(end, "End turn", "", "end", "end")


def moves(fight: AnyFight, me: AnyCreature) -> Iterator[Offer]:
    rules, left = rules_of(fight), movement_left(fight, me)
    lying, where = "prone" in me.effects, destinations(fight, me, left // rules.per_square)
    label, icon = ("Crawl", "crawl") if lying else ("Move", "move")
    yield Offer(movement.move, label, f"{rules.measure(left)} left", "move", icon, **where)
    yield Offer(actions.dash, "Dash", _price(fight, me, "dash"), "move", "run")
    yield Offer(actions.disengage, "Disengage", _price(fight, me, "disengage"), "move", "flee")
    if lying:
        yield Offer(movement.stand, "Stand up", "Half speed", "move", "stand")
    else:
        yield Offer(movement.prone, "Drop prone", "Free", "move", "prone")
    if "grappled" in me.effects:
        yield Offer(actions.escape, "Escape", "Action", "move", "bound")
    if (near := doors(fight, me)).find():
        yield Offer(
            movement.door, "Door", price_for(fight, me, FREE_ACTION), "move", "door", {}, near
        )


def tactics(fight: AnyFight, me: AnyCreature) -> Iterator[Offer]:
    foes, attack = enemies(fight, me), price_for(fight, me, ATTACK)
    yield Offer(actions.dodge, "Dodge", _price(fight, me, "dodge"), "other", "dodge")
    yield Offer(actions.hide, "Hide", _price(fight, me, "hide"), "other", "cover")
    yield Offer(reactions.ready, "Ready an attack", "Action", "other", "ready")
    others = creatures(
        fight, me, lambda c: c is not me and fight.rules.conscious(c), "Nobody else."
    )
    yield Offer(actions.assist, "Help", _price(fight, me, "help"), "other", "truce", {}, others)
    asks = [Ask("prone", "Knock prone")]
    yield Offer(grappling.shove, "Shove", attack, "other", "shove", {}, foes, asks)
    if movement.held_by(fight, me):
        yield Offer(actions.release, "Let go", "Free", "other", "bound")
    else:
        yield Offer(grappling.grapple, "Grapple", attack, "other", "bound", {}, foes)
    if "subduing" in me.effects:
        yield Offer(actions.subdue, "Strike to kill", "Free", "other", "melee")
    elif not fight.board or any(c.team != me.team and not c.hidden for c in neighbours(fight, me)):
        yield Offer(actions.subdue, "Strike to subdue", "Free", "other", "melee")
    if any("hiding" in c.effects and c.team != me.team for c in fight.creatures.values()):
        yield Offer(actions.search, "Search", _price(fight, me, "search"), "other", "peek")
    yield from first_aid(fight, me)
    yield skill_check(fight)


def swap(fight: AnyFight, me: AnyCreature) -> Iterator[Offer]:
    at_hand = rules_of(fight).at_hand(fight, me)
    if stowed := [w for w in me.sheet.weapons if not (w in at_hand or hands.holds(me, w))]:
        stowed.sort(key=lambda each: each.id != me.holding)
        asks = [Ask("weapon", "Weapon", stowed[0], choices={w.id: w.name for w in stowed})]
        cost = price_for(fight, me, FREE_ACTION)
        label = "Pick up" if hands.DROPPED in me.effects else "Swap weapon"
        yield Offer(hands.swap, label, cost, "other", "swap", asks=asks)


def first_aid(fight: AnyFight, me: AnyCreature) -> Iterator[Offer]:
    dying = creatures(fight, me, lambda each: "dying" in each.effects, "Nobody is dying.")
    if dying.find():
        cost = "Free" if fight.exploring else "Action"
        yield Offer(actions.stabilise, "Stabilise", cost, "other", "aid", {}, dying)


def skill_check(fight: AnyFight) -> Offer:
    asks = [_skill(fight, "skill", "Skill"), *EDGES]
    return Offer(calls.check, "Roll a check", "Free", "other", "dice", asks=asks)


def off_turn(fight: AnyFight, me: AnyCreature) -> Iterator[Offer]:
    if not fight.exploring:
        foes = enemies(fight, me)
        if "readied" in me.effects:
            yield Offer(reactions.fire, "Readied attack", "Reaction", "attack", "ready", {}, foes)
        mover = fight.creatures.get(fight.turn or "")
        if mover and mover.team != me.team and reactions.ON_THE_MOVE in mover.effects:
            verb, leaving = reactions.opportunity_attack, foes._replace(find=lambda: [mover])
            yield Offer(verb, "Opportunity attack", "Reaction", "attack", "melee", {}, leaving)
    if "resting" in me.effects:
        cost = f"1 of {me.values['hit_dice']}"
        yield Offer(rests.hit_die, "Spend a Hit Die", cost, "other", "heal")
    if fight.exploring:
        if "prone" in me.effects:
            yield Offer(movement.stand, "Stand up", "Free", "move", "stand")
        if "grappled" in me.effects:
            yield Offer(actions.escape, "Escape", "Free", "move", "bound")
        yield from swap(fight, me)
        yield from first_aid(fight, me)
        yield skill_check(fight)


def _rests(fight: AnyFight) -> Iterator[Offer]:
    """One stray click must not kill a player's character."""
    dying = [each.name for each in fight.team(fight.scene.party) if "dying" in each.effects]
    risk = f"{listed(dying)} might die. Stabilise or heal them first." if dying else None
    yield Offer(rests.rest, "Short rest", "", "other", "rest", {"short": True}, pointless=risk)
    yield Offer(rests.rest, "Long rest", "", "other", "sleep", {"long": True}, pointless=risk)
    if dying:
        long = Ask("long", "Make it a long rest")
        yield Offer(rests.rest, "Rest anyway", "", "other", "alert", asks=[long])


def for_gm(fight: AnyFight) -> Iterator[Offer]:
    rules = rules_of(fight)
    if fight.exploring:
        yield from _rests(fight)
    elif fight.round == 1 and fight.creatures:
        teams = {each.team: fight.team_name(each.team) for each in fight.creatures.values()}
        asks = [Ask("team", "Team", list(teams)[-1], choices=teams)]
        yield Offer(calls.surprise, "Surprise", "", "other", "alert", asks=asks)

    who = creatures(fight, None, rules.takes_room, "Nobody is left.", "who")
    living = [each for each in people(fight).values() if rules.takes_room(each)]
    names, dc = {each.id: each.name for each in living}, Ask("dc", "DC", 13, 1, 40)
    asks = [_skill(fight, "skill", "Skill"), dc, *EDGES]
    yield Offer(calls.call_check, "Call a check", "", "other", "dice", {}, who, asks)
    saves = {**rules.saves, "death": "Death"}
    source = Ask("source", "Caused by", choices={"": "Nobody", **names})
    asks = [Ask("ability", "Save", next(iter(saves)), choices=saves), dc, source, *EDGES]
    yield Offer(calls.save, "Call a save", "", "other", "shield", {}, who, asks)
    if len(living) > 1:
        other = Ask("other", "Against", living[-1], choices=names)
        asks = [_skill(fight, "skill", "Skill"), other, _skill(fight, "against", "Its skill")]
        yield Offer(calls.contest, "Contest", "", "other", "shove", {}, who, asks)
    step = 2 * rules.per_square
    asks = [Ask("height", f"Height in {rules.unit}", step, 1, 100 * step)]
    yield Offer(calls.fall, "Fall", "", "other", "prone", {}, who, asks)
    asks = [Ask("n", "Points", 5, 1, 1000)]
    yield Offer(calls.temp_hp, "Temporary HP", "", "other", "boost", {}, who, asks)


def _price(fight: AnyFight, me: AnyCreature, action: str) -> str:
    return price_for(fight, me, action_cost(fight, me, action))


def _skill(fight: AnyFight, name: str, label: str) -> Ask:
    rules = rules_of(fight)
    choices = {id: as_title(id) for id in sorted(rules.skills)} | skill_names(fight)
    choices = dict(sorted(choices.items())) | dict(rules.abilities)
    return Ask(name, label, rules.perception, choices=choices)
