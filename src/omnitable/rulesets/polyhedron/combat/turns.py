"""What happens at the edges of a turn, and Recover."""

from omnitable.engine.commands.verbs import Doing, Plan, go_ahead, special_verb, verb
from omnitable.engine.errors import Refused
from omnitable.engine.state.fight import Effect
from omnitable.mechanics import initiative
from omnitable.mechanics.effects import moments
from omnitable.mechanics.fifth import health, rests, senses
from omnitable.mechanics.fifth.budget import action_cost
from omnitable.rulesets.polyhedron.combat.domination import obey
from omnitable.rulesets.polyhedron.powers import recharge
from omnitable.rulesets.polyhedron.powers.cards import Power
from omnitable.rulesets.polyhedron.sheets import Creature, Fight, Play


def begin_turn(play: Play, me: Creature) -> None:
    moments.start_turn(play, me)
    if "dazed" in me.effects:
        me.values |= {"bonus": 0, "reaction": 0}
    if "dominated" in me.effects and not senses.incapacitated(play.fight, me):
        obey(play, me)


def finish_turn(play: Play, me: Creature) -> None:
    moments.roll_to_end(play, me)
    if health.conscious(me):
        recharge.roll(play, me)
        moments.run_summons(play, me)


@verb
def end(fight: Fight, me: Creature, *, recharge_: Power | None = None) -> Doing:
    """End the turn. `recharge=` picks the spent power to roll for, in place of the highest."""
    if recharge_ and recharge_ not in recharge.spent(me):
        raise Refused(f"{recharge_.name} is not spent.")
    ending = initiative.end.rule(fight, me)
    play = yield next(ending)
    if recharge_:
        me.effects[recharge.CHOSEN] = Effect(about=recharge_.id)
    go_ahead(ending, play)


@special_verb(exploring=True)
def recover(fight: Fight, me: Creature) -> Doing:
    """Spend a Hit Die, and regain its roll plus Constitution."""
    rests.require_hit_die(me)
    play = yield Plan(action_cost(fight, me, "recover"))
    rests.spend_hit_die(play, me, "Recover")
