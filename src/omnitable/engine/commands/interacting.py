"""Using an object, which every game allows at the price of opening a door."""

from omnitable.engine.combat.objects import fail, succeed
from omnitable.engine.commands.object_checks import declare_check, passes
from omnitable.engine.commands.verbs import FREE, Doing, Plan, special_verb
from omnitable.engine.errors import Refused
from omnitable.engine.map.space import within_reach
from omnitable.engine.state.fight import AnyCreature, AnyFight
from omnitable.engine.state.objects import SceneObject


@special_verb(exploring=True, deeds=["action"])
def interact(fight: AnyFight, me: AnyCreature, object: SceneObject) -> Doing:
    """Use an object next to you, and roll its check if it has one."""
    require_unused(object)
    if not object.action:
        raise Refused(f"There is nothing to do with {object.name} but attack it.")
    if fight.board and not (me.at and within_reach(fight, object, me.at, me.sheet.size)):
        raise Refused(f"{object.name} is out of {me.name}’s reach.")
    check = declare_check(fight, me, object.check) if object.check else None
    cost = FREE if fight.exploring else fight.rules.object_cost or FREE
    forecast = next(check).forecast if check else None
    play = yield Plan(cost, area=[object.square] if object.square else (), forecast=forecast)
    if check is None or passes(play, me, check) is not False:
        succeed(play, me, object)
    else:
        fail(play, me, object)


def require_unused(thing: SceneObject) -> None:
    if thing.destroyed:
        raise Refused(f"{thing.name} has been destroyed.")
    if thing.used:
        raise Refused(f"{thing.name} has already been used.")
