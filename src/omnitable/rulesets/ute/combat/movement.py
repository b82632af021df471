"""The movement action, and what it can be traded for."""

from omnitable.engine.commands.verbs import Doing, Plan, special_verb, verb
from omnitable.engine.errors import Refused
from omnitable.engine.map.space import Destination, walk
from omnitable.engine.state.fight import Effect, Until
from omnitable.rulesets.ute.combat import budget
from omnitable.rulesets.ute.combat.reactions import after_move
from omnitable.rulesets.ute.combat.terrain import travel
from omnitable.rulesets.ute.sheets import Creature, Fight
from omnitable.rulesets.ute.statuses import ACTED


@verb
def move(fight: Fight, me: Creature, square: Destination) -> Doing:
    """Spend some of your movement. The rest can be used later in the turn."""
    budget.require_speed(fight, me)
    route = walk(fight, me, square, me.values["movement"])
    play = yield Plan(budget.metres(route.length), path=route.path)
    travel(play, me, route)
    after_move(play, me)


@verb
def take_aim(fight: Fight, me: Creature) -> Doing:
    """Before anything else, give up all movement to double the range of any gun but a shotgun."""
    if ACTED in me.effects:
        raise Refused(f"Take Aim must come first in a turn, and {me.name} has begun to act.")
    budget.require_speed(fight, me)
    play = yield Plan(budget.metres(budget.speed(fight, me)))
    me.effects["aiming"] = Effect(Until(me.id, "end", 0))
    budget.count_movement(fight, me)
    play.note("{who} stands still and takes aim.", who=me)


@verb
def sprint(fight: Fight, me: Creature) -> Doing:
    """Gain 6 m of movement this turn."""
    play = yield Plan(budget.MAIN)
    me.effects["sprinting"] = Effect(Until(me.id, "end", 0))
    budget.count_movement(fight, me)
    play.note(
        "{who} sprints ({left} m left).",
        who=me,
        left=me.values["movement"],
        vaguely="{who} sprints.",
    )


@special_verb(exploring=True)
def stand(fight: Fight, me: Creature, *, main: bool = False) -> Doing:
    """Get up, for all of your movement or else for your main action."""
    if "prone" not in me.effects:
        raise Refused(f"{me.name} is already standing.")
    if not (main or fight.exploring):
        budget.require_speed(fight, me)
        if budget.walked(me) > 0:
            raise Refused(f"{me.name} has moved, so standing takes the main action: stand main.")
    play = yield Plan(budget.MAIN if main else budget.metres(budget.speed(fight, me)))
    del me.effects["prone"]
    # The half of its speed that standing gives back is spent too.
    spent = 0 if main or fight.exploring else budget.speed(fight, me) - budget.walked(me)
    budget.spend_movement(fight, me, spent)
    play.note("{who} stands up.", who=me)
