"""The actions that anyone can take, besides attacking."""

from omnitable.engine.commands.verbs import Doing, Plan, special_verb, verb
from omnitable.engine.errors import Refused
from omnitable.engine.map.described import UNSTATED, Described
from omnitable.engine.map.space import require_reach
from omnitable.engine.play import AnyPlay
from omnitable.engine.state.events import Checked
from omnitable.engine.state.fight import AnyCreature, AnyFight, Effect, Until
from omnitable.mechanics.fifth import checks, health
from omnitable.mechanics.fifth.aiming import require_target
from omnitable.mechanics.fifth.attacks import break_cover
from omnitable.mechanics.fifth.budget import ACTION, action_cost
from omnitable.mechanics.fifth.checks import best_check, check_roll, contest, difficulty, passive
from omnitable.mechanics.fifth.grappling import WRIGGLING
from omnitable.mechanics.fifth.hooks import rules_of
from omnitable.mechanics.fifth.movement import arms_length, held_by
from omnitable.mechanics.fifth.senses import alert_enemies, in_plain_view_of

_FIRST_AID = difficulty(10)
_NO_GRAPPLER = difficulty(10)  # for a grapple that the GM has given


@verb
def dash(fight: AnyFight, me: AnyCreature) -> Doing:
    """Gain your speed again as movement this turn."""
    play = yield Plan(action_cost(fight, me, "dash"))
    me.values["dashes"] += 1
    play.note("{who} dashes.", who=me)


@verb
def disengage(fight: AnyFight, me: AnyCreature) -> Doing:
    """Provoke no opportunity attacks for the rest of the turn."""
    play = yield Plan(action_cost(fight, me, "disengage"))
    me.effects["disengaged"] = Effect(Until(me.id, "end", 0))
    play.note("{who} disengages.", who=me)


@verb
def dodge(fight: AnyFight, me: AnyCreature) -> Doing:
    """Until your next turn, attacks that you can see have disadvantage."""
    play = yield Plan(action_cost(fight, me, "dodge"))
    start_dodging(play, me)


def start_dodging(play: AnyPlay, me: AnyCreature) -> None:
    me.effects["dodging"] = Effect(Until(me.id, "start"))
    play.note("{who} dodges.", who=me)


@special_verb("help")
def assist(
    fight: AnyFight,
    me: AnyCreature,
    target: AnyCreature,
    enemy: AnyCreature | None = None,
    *,
    stated: Described = UNSTATED,
) -> Doing:
    """Give an ally advantage on its next check, or distract an enemy next to you for an ally."""
    require_target(fight, me, target)
    if adjacent := enemy or (target if target.team != me.team else None):
        require_reach(fight, me, adjacent, stated)
    play = yield Plan(action_cost(fight, me, "help"))
    friend = target.team == me.team
    target.effects["helped" if friend else "distracted"] = Effect(Until(me.id, "start"), 0, me.id)
    text = "{who} helps {target}." if friend else "{who} distracts {target}."
    play.note(text, who=me, target=target)


@verb
def hide(fight: AnyFight, me: AnyCreature) -> Doing:
    """From cover, roll Stealth against the enemy's keenest senses, to be unseen."""
    if watcher := in_plain_view_of(fight, me):
        raise Refused(f"{me.name} is in plain view of {watcher.name}.")
    skill, roll = rules_of(fight).perception, check_roll(fight, me, "stealth")
    senses = {each: passive(fight, each, skill) for each in alert_enemies(fight, me)}
    keenest = max(senses, key=lambda each: senses[each].total, default=None)
    dc = senses[keenest] if keenest else None  # with nobody known to be near, it just hides
    cost = action_cost(fight, me, "hide")
    play = yield Plan(cost, forecast=lambda: [roll.forecast(), *([dc] if dc else [])])
    result = roll.roll(play)
    passed = result.total >= dc.total if dc else None
    play.emit(Checked(me, result, dc, passed, keenest))
    if passed is not False:
        me.effects["hiding"] = Effect(amount=result.total)
        play.note("{who} is hiding.", "status", who=me)


@verb
def search(fight: AnyFight, me: AnyCreature) -> Doing:
    """Look for hiding enemies, and find each whose Stealth you beat."""
    play = yield Plan(action_cost(fight, me, "search"))
    result = check_roll(fight, me, rules_of(fight).perception).roll(play)
    play.emit(Checked(me, result))
    for each in fight.creatures.values():
        hiding = each.effects.get("hiding")
        if hiding and each.team != me.team and result.total > hiding.amount:
            break_cover(play, each)


@special_verb(exploring=True)
def escape(fight: AnyFight, me: AnyCreature) -> Doing:
    """Break a grapple, with Athletics or Acrobatics against the grappler's Athletics."""
    if "grappled" not in me.effects:
        raise Refused(f"{me.name} is not grappled.")
    play = yield Plan(ACTION)
    roll, holder = (
        best_check(fight, me, WRIGGLING),
        fight.creatures.get(me.effects["grappled"].about),
    )
    if holder:
        free = contest(play, roll, check_roll(fight, holder, "athletics"))
    else:
        free = checks.check(play, roll, _NO_GRAPPLER)
    if free:
        del me.effects["grappled"]
        play.note("{who} breaks free.", "status", who=me)


@special_verb(off_turn=True)
def release(fight: AnyFight, me: AnyCreature) -> Doing:
    """Let go of whoever you are grappling."""
    if not (held := held_by(fight, me)):
        raise Refused(f"{me.name} is grappling nobody.")
    play = yield Plan()
    for each in held:
        del each.effects["grappled"]
        play.note("{who} lets go of {target}.", who=me, target=each)


@verb
def subdue(fight: AnyFight, me: AnyCreature) -> Doing:
    """Switch between striking to kill and knocking out whoever your melee attacks drop."""
    play = yield Plan()
    if me.effects.pop("subduing", None):
        play.note("{who} strikes to kill.", who=me)
    else:
        me.effects["subduing"] = Effect()
        play.note("{who} strikes to subdue.", who=me)


@special_verb(exploring=True)
def stabilise(
    fight: AnyFight, me: AnyCreature, target: AnyCreature, *, stated: Described = UNSTATED
) -> Doing:
    """Give first aid to the dying: a DC 10 Medicine check ends their death saves."""
    if "dying" not in target.effects:
        raise Refused(f"{target.name} is not dying.")
    if not fight.exploring:
        require_reach(fight, me, target, stated, arms_length(fight, me))
    roll = check_roll(fight, me, "medicine")
    play = yield Plan(ACTION, target, forecast=lambda: [roll.forecast(), _FIRST_AID])
    if checks.check(play, roll, _FIRST_AID):
        health.stabilise(play, target)
