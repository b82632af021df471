"""Gaining and losing statuses: immunity, repeats and durations."""

from math import inf

from omnitable.engine.map.described import forget_cover
from omnitable.engine.state.fight import Effect, Until
from omnitable.engine.state.modifiers import Sum
from omnitable.engine.state.order import coming_turns
from omnitable.rulesets.ute.combat import health
from omnitable.rulesets.ute.combat.budget import count_movement
from omnitable.rulesets.ute.sheets import Creature, Fight, Play
from omnitable.rulesets.ute.statuses import DOWNED, STRAINS, is_device, worded

EIGHT_HOURS = 8 * 60  # in minutes


def afflict(play: Play, target: Creature, status: str, effect: Effect) -> None:
    """Inflict a status, and say so."""
    if status not in target.sheet.immune and status not in target.effects:
        state = worded(play.fight.scene.statuses[status])
        play.note("{who} is {state}.", "status", who=target, state=state)
    inflict(play, target, status, effect)


def inflict(play: Play, target: Creature, status: str, effect: Effect) -> None:
    effects, until, known = target.effects, effect.until, play.fight.scene.statuses
    if status in target.sheet.immune:
        play.note("{who} is immune to {status}.", "status", who=target, status=known[status])
    elif status == "dying" and until and "dead" not in effects and not is_device(target):
        if health.conscious(target):  # it keeps its health, to get up with
            health.knock_out(target, Effect(until))
        effects[status] = Effect(until, health.MINUTES_TO_LIVE)
    elif status in ("dying", "dead"):
        _strike_down(play, target, status)
    elif status in effects:
        if _time_left(play.fight, until) > _time_left(play.fight, effects[status].until):
            effects[status] = effect
        if status in STRAINS.values():
            _collapse(play, target, status)
    elif status == "unconscious":
        health.knock_out(target, Effect(until))
    else:
        effects[status] = effect
        if "cover" in known[status].forbids:
            effects.pop("in-cover", None)
        elif status == "in-cover":
            forget_cover(play.fight, target)
        count_movement(play.fight, target)


def clear(play: Play, target: Creature, status: str) -> None:
    if status == "dying":
        health.stop_dying(target)
    elif (
        status in ("unconscious", "dead") and status in target.effects and DOWNED in target.effects
    ):
        target.maxima["health"] = max(target.maxima["health"], 1)
        health.restore(play, target, "the GM", "health", Sum("Healing", 1))
    else:
        target.effects.pop(status, None)
        count_movement(play.fight, target)


def _strike_down(play: Play, target: Creature, status: str) -> None:
    """These follow from having no health, so health is what the GM's word changes."""
    if is_device(target):
        health.destroy(play, target)
    elif status == "dead":
        health.die(play, target)
    elif "dead" not in target.effects:
        target.values["health"] = 0
        health.settle(play, target)
        target.effects.setdefault("dying", Effect(amount=health.MINUTES_TO_LIVE))


def _collapse(play: Play, target: Creature, status: str) -> None:
    if DOWNED not in target.effects and "unconscious" not in target.sheet.immune:
        health.knock_out(target, Effect(amount=EIGHT_HOURS))
        text = "{who} suffers {status} a second time, and is unconscious for 8 hours."
        play.note(text, "status", who=target, status=play.fight.scene.statuses[status])


def _time_left(fight: Fight, until: Until | None) -> float:
    """In team turns, so that durations which different people count can be compared."""
    if until is None:
        return inf
    order, keeper = fight.order, fight.creatures.get(until.who)
    if not (keeper and keeper.team in order and fight.turn in order):
        return until.turns * len(order)
    next_turn = coming_turns(fight).index(keeper.team) + 1
    start = next_turn + (until.turns - 1) * len(order)
    return start + 0.5 * (until.edge == "end")
