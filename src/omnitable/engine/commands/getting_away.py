"""`WHO: get-away`, which is the same in every game."""

from omnitable.engine.combat.fleeing import get_clear
from omnitable.engine.commands.verbs import Doing, Plan, move_verb
from omnitable.engine.errors import Refused
from omnitable.engine.map.ways_out import enemy_beside, is_way_out
from omnitable.engine.state.aside import is_fleeing
from omnitable.engine.state.fight import AnyCreature, AnyFight


@move_verb
def get_away(fight: AnyFight, me: AnyCreature) -> Doing:
    """Leave the fight, once you are fleeing and have reached a way off the map."""
    if not is_fleeing(fight, me):
        raise Refused(f"{me.name} is not fleeing.")
    if fight.rules.roles.prone in me.effects:
        raise Refused(f"{me.name} must get up first.")
    if not fight.rules.has_speed(fight, me):
        raise Refused(f"{me.name} cannot move.")
    if me.at and not is_way_out(fight, me, me.at):
        raise Refused(f"{me.name} must reach the map’s edge, its entry or its evac zone.")
    if me.at and (enemy := enemy_beside(fight, me, me.at)):
        raise Refused(f"{me.name} must first get clear of {enemy.name}.")
    play = yield Plan()
    get_clear(play, [me])
