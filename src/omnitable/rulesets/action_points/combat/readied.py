"""Shots paid for now, and fired later in the middle of someone else's action."""

from collections.abc import Iterator

from omnitable.engine.commands.command import Command
from omnitable.engine.commands.verbs import Doing, Plan, attack_verb, special_verb
from omnitable.engine.errors import Refused
from omnitable.engine.map.described import UNSTATED, Described, recalled
from omnitable.engine.map.space import line_between
from omnitable.engine.play import Reaction, ReactionKind
from omnitable.engine.state.events import Note
from omnitable.engine.state.fight import Effect, Until
from omnitable.engine.text.names import as_id
from omnitable.rulesets.action_points.combat import hands
from omnitable.rulesets.action_points.combat.cover import PEEK_AP, in_cover
from omnitable.rulesets.action_points.combat.firearms import Volley, let_fly, line_of_fire, shot
from omnitable.rulesets.action_points.combat.health import conscious
from omnitable.rulesets.action_points.combat.strikes import COVERS
from omnitable.rulesets.action_points.sheets import Creature, Fight, Play
from omnitable.rulesets.action_points.statuses import HOLDING_STILL

READIED_FIRE = ReactionKind(
    "readied-fire", "Readied fire", "Fires at the first enemy who sets it off."
)


@attack_verb
def ready(fight: Fight, me: Creature, *, shots: int = 1) -> Doing:
    """Pay for shots now, and fire them at any moment before your next turn."""
    gun = hands.gun_in_hand(me)
    hands.require_rounds(me, gun, shots)
    total = shots + me.effects.get("readied", Effect()).amount
    hands.require_rounds(me, gun, total)
    if _tucked_away(fight, me):
        raise Refused(f"{me.name} is behind cover, and must peek ({PEEK_AP} AP) to ready fire.")
    play = yield Plan(hands.ap(shots * gun.ap))
    me.effects["readied"] = Effect(Until(me.id, "start"), total)
    play.note("{who} readies {shots:shot} with {gun}.", who=me, shots=total, gun=gun)


def _tucked_away(fight: Fight, me: Creature) -> bool:
    """Whether its own cover is in the way of every enemy that it can see."""
    if "peeking" in me.effects or not in_cover(fight, me):
        return False
    foes = (each for each in fight.creatures.values() if each.team != me.team and not each.hidden)
    lines = (line_between(fight, me, each) for each in foes if conscious(each) and not each.aside)
    in_sight = [line for line in lines if line.sight]
    return bool(in_sight) and all(line.behind for line in in_sight)


@special_verb(off_turn=True, deeds=["attack", "reaction"])
def fire(fight: Fight, me: Creature, target: Creature, *, stated: Described = UNSTATED) -> Doing:
    """Fire the shots that you readied."""
    if "readied" not in me.effects:
        raise Refused(f"{me.name} has no shots readied.")
    gun = hands.gun_in_hand(me)
    hands.require_rounds(me, gun, 1)
    line = line_of_fire(fight, me, gun, target, stated)
    strike = shot(fight, me, gun, target, line.cover)
    play = yield Plan(target=target, line=line, forecast=strike.forecast)
    shots = min(me.effects.pop("readied").amount, me.values[gun.ammo])
    if not hands.aim_on(me, target):
        hands.drop_aim(me)
    me.effects[HOLDING_STILL] = Effect(Until(me.id, "start"))
    play.note("{who} opens fire on {target}.", who=me, target=target)
    let_fly(play, me, Volley(gun, target, strike, shots))


def anyone_ready(fight: Fight) -> bool:
    for each in fight.creatures.values():  # noqa: SIM110 (it is asked before every command)
        if "readied" in each.effects:
            return True
    return False


def interrupt(play: Play, actor: Creature, trigger: str, **facts: object) -> bool:
    """Offer readied fire. False if it drops the actor."""
    if not anyone_ready(play.fight):
        return True
    return not offer_fire(play, actor, Note(trigger, {"who": actor, **facts})) or conscious(actor)


def offer_fire(play: Play, actor: Creature, trigger: Note) -> bool:
    """To each enemy with readied shots, in initiative order. True if any fires."""
    fight, fired = play.fight, False
    for id in fight.order:
        watcher = fight.creatures[id]
        if "readied" in watcher.effects and watcher.team != actor.team and not actor.hidden:
            if reactions := list(_shots(fight, watcher, actor)):
                fired |= play.react(watcher, trigger, reactions)
            if not conscious(actor):
                break
    return fired


def _shots(fight: Fight, watcher: Creature, actor: Creature) -> Iterator[Reaction]:
    """At the actor, or if it can be shot, at any other enemy that the watcher prefers."""
    others = (each for each in fight.creatures.values() if each is not actor and not each.hidden)
    for target in (actor, *others):
        command = Command(watcher, fire, {"target": target})
        hostile = target.team != watcher.team and not target.aside
        if hostile and conscious(target) and not command.refusal(fight):
            yield Reaction(target.id, f"Fire at {target.name}", command, READIED_FIRE)
            if target is actor and fight.board is None:
                yield from _through_cover(fight, watcher, actor)
        elif target is actor:
            return


def _through_cover(fight: Fight, watcher: Creature, target: Creature) -> Iterator[Reaction]:
    """With no map, the answer is what states the target's cover."""
    if recalled(fight, watcher, target).cover:
        command = Command(watcher, fire, {"target": target, "cover": 0})
        yield Reaction(
            f"{target.id}-no-cover", f"Fire at {target.name} in the open", command, READIED_FIRE
        )
    for level, cover in enumerate(COVERS, 1):
        command = Command(watcher, fire, {"target": target, "cover": level})
        label = f"Fire at {target.name} in {cover.lower()}"
        yield Reaction(f"{target.id}-{as_id(cover)}", label, command, READIED_FIRE)
