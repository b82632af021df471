"""The turn passes over enemies who lie in wait, since a pause for nobody would give them away."""

from omnitable.engine.combat.fleeing import get_clear
from omnitable.engine.combat.secrecy import lies_in_wait, reckon, survey
from omnitable.engine.commands.command import carry_out, ending_turn, settle_after
from omnitable.engine.commands.triggers import Watch
from omnitable.engine.play import AnyPlay
from omnitable.engine.state.fight import AnyFight


def finish_step(play: AnyPlay, watch: Watch | None) -> None:
    """Passing over ambushers may start a round, whose triggers may pass the turn again."""
    if watch:
        watch.settle()
    pass_over_ambushers(play)
    while watch and watch.settle():
        pass_over_ambushers(play)


def pass_over_ambushers(play: AnyPlay) -> None:
    """The last thing in every step: leave the turn with someone whom the party knows of."""
    fight, rules = play.fight, play.fight.rules
    survey(fight)
    for _ in range(2 * len(fight.creatures)):  # the rest of this round, and all of the next
        if not _only_ambushers_are_active(fight):
            break
        round, counters = fight.round, fight.values.copy()
        if (me := rules.active(fight)[0]).id in fight.fleeing:  # it slips away unseen
            get_clear(play, [me])
            settle_after(play)
        else:
            carry_out(play, ending_turn(fight, me))
        if fight.round == round:  # a game may note that the round has begun, but nobody has acted
            fight.values = {key: value for key, value in counters.items() if key in fight.values}
    reckon(fight)


def _only_ambushers_are_active(fight: AnyFight) -> bool:
    rules, active = fight.rules, fight.rules.active(fight)
    if fight.exploring or not active or not all(lies_in_wait(fight, each) for each in active):
        return False
    awake = (each for each in fight.creatures.values() if rules.stands(each))
    return any(rules.has_turns(each) and not lies_in_wait(fight, each) for each in awake)
