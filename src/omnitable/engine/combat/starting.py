"""A fight starts, with everyone where they stand."""

from collections.abc import Sequence
from dataclasses import replace

from omnitable.engine.combat.goals import judge
from omnitable.engine.combat.morale import check_morale
from omnitable.engine.combat.objectives import decided, objectives
from omnitable.engine.combat.time_passing import recover_from_fight
from omnitable.engine.combat.waves import bring_due
from omnitable.engine.map.sight import look_around
from omnitable.engine.play import AnyPlay
from omnitable.engine.state.aside import before_the_next_fight, taking_part
from omnitable.engine.state.fight import AnyCreature, AnyFight


def start_fight(
    play: AnyPlay,
    order: Sequence[str] = (),
    surprised: Sequence[AnyCreature] = (),
    awaiting_foes: bool = False,
) -> None:
    """Round 1, in the order given. With none, the scene's own settles its first fight.

    If it is `awaiting_foes`, a side that starts alone has not won by that.
    """
    fight = play.fight
    recover_from_fight(play)
    forget_fight(fight)
    fight.unopposed = awaiting_foes
    if fight.late:
        fight.exploring = True  # so that those of round 1 are given their places with the rest
        bring_due(play)
    fight.exploring, order = False, order or fight.scene.order
    if fight.scene.order:
        fight.scene = replace(fight.scene, order=())
    fight.rules.before_fight(play)
    present = {each.team if fight.rules.team_turns else each.id for each in taking_part(fight)}
    order = [each for each in order if each in present]
    if surprised:
        fight.rules.start_by_surprise(play, order, surprised)
    else:
        fight.rules.start(play, order)
    while fight.breaking_points and check_morale(play):
        fight.rules.move_on(play)
    look_around(fight)
    judge(play)
    if fight.unopposed and not fight.outcome:
        play.note("Only one side is fighting. Engage or add someone, or end it.", for_gm=True)


def forget_fight(fight: AnyFight) -> None:
    """What the last fight here left on show: its order, its round and who won."""
    fight.clouds = tuple(c._replace(last_round=c.last_round - fight.round) for c in fight.clouds)
    fight.order, fight.turn, fight.round, fight.acted = (), None, 0, None
    fight.outcome, fight.values, fight.held = None, {}, False
    fight.known = fight.known._replace(outcome=None, fought=False)
    for each in fight.creatures.values():
        before_the_next_fight(each)
    if fight.scene.goal.has_objectives:
        fight.settled = decided(objectives(fight))
