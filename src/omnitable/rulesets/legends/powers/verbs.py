"""Using a talent, with this game's called shots and its shots that take two rounds."""

from omnitable.engine.commands.verbs import Doing, Plan, special_verb
from omnitable.engine.errors import Refused
from omnitable.engine.map.described import UNSTATED, Described
from omnitable.engine.state.fight import Effect, Until
from omnitable.grid import Square
from omnitable.mechanics.effects.casting import Cast, prepare
from omnitable.rulesets.legends.combat import hands, health
from omnitable.rulesets.legends.combat.attack import called_part
from omnitable.rulesets.legends.powers.cards import Power
from omnitable.rulesets.legends.powers.rules import POWERS, takes_two_rounds
from omnitable.rulesets.legends.powers.steps import AimedUse
from omnitable.rulesets.legends.sheets import Creature, Fight
from omnitable.rulesets.legends.statuses import LINED_UP_NOW

_CALLED = "called-shot"  # a mark: the part that was named as the shot was lined up


@special_verb(exploring=True)
def use(
    fight: Fight,
    me: Creature,
    power: Power,
    target: Creature | Square | None = None,
    *,
    head: bool = False,
    arm: bool = False,
    leg: bool = False,
    also: str = "",
    stated: Described = UNSTATED,
) -> Doing:
    """Use a talent, as an action. It then cools down, whether it worked or not."""
    using = POWERS.use_of(fight, me, power)
    using.aim, using.part = target, called_part(head, arm, leg)
    if using.part and not power.form.shot:
        raise Refused(
            f"Only a shot can be called at the {using.part}, and {power.name} fires no gun."
        )
    cast = prepare(using, target, stated, also)
    if not (takes_two_rounds(power) and (mark := cast.plan.target)):
        return cast.doing()
    if hands.aiming_at(me, mark.id, "lining-up"):
        return _fire(using, cast)
    return _line_up(using, mark, cast.plan)


def _line_up(using: AimedUse, target: Creature, shot: Plan) -> Doing:
    me = using.user
    play = yield Plan(shot.cost, target, shot.line)
    me.effects["lining-up"] = Effect(Until(me.id, "end", 1), about=target.id)
    me.effects[_CALLED] = Effect(Until(me.id, "end", 1), about=using.part or "")
    me.effects[LINED_UP_NOW] = Effect(Until(me.id, "end", 0))
    play.note("{who} lines up {power} on {target}.", who=me, power=using.means, target=target)


def _fire(using: AimedUse, cast: Cast) -> Doing:
    effects = using.user.effects
    using.part = using.part or effects.get(_CALLED, Effect()).about or None
    play = yield cast.plan
    del effects["lining-up"]
    cast.perform(play)


@special_verb(exploring=True)
def drop_barrier(fight: Fight, me: Creature) -> Doing:
    """Let your biotic barrier go, and its −3 with it."""
    if "biotic-barrier" not in me.effects:
        raise Refused(f"{me.name} is not keeping up a barrier.")
    play = yield Plan()
    health.drop_barrier(me)
    play.note("{who} lets the biotic barrier go.", "status", who=me)
