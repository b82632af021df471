"""While the party explores, the GM can move it as one, and keep its players from moving."""

from typing import Literal

from omnitable.engine.combat.exploring import as_planned_by, walk_together, why_stuck
from omnitable.engine.commands.verbs import Doing, Plan, at_any_time
from omnitable.engine.errors import Refused
from omnitable.engine.map.space import Route, barred, has_room, on_map
from omnitable.engine.state.fight import AnyCreature, AnyFight
from omnitable.grid import Square

FURTHEST = 8  # steps from the square at which anyone ends a group's walk


@at_any_time
def move_party(fight: AnyFight, square: Square) -> Doing:
    """Walk the whole party to a square and those near it. All stop if an enemy comes into view."""
    _require_exploring(fight)
    if not on_map(fight, square).fits(square):
        raise Refused(f"There is no room to stand at {square}.")
    party = [each for each in fight.team(fight.scene.party) if fight.rules.takes_room(each)]
    routes = _routes(fight, [each for each in party if not why_stuck(fight, each)], square)
    if not routes:
        raise Refused(f"Nobody of the party can walk to {square}.")
    going = {me: route for me, route in routes.items() if route.path}
    if not going:
        raise Refused(f"The party is already at {square}.")
    ways = [route.path for route in going.values()]
    play = yield Plan(path=ways[0], area=[way[-1] for way in ways])
    walk_together(play, going)
    if left := [each for each in party if each not in routes and each.at]:
        play.note("{left} cannot follow.", left=left)


@at_any_time
def hold(fight: AnyFight, setting: Literal["on", "off"]) -> Doing:
    """Keep the players from walking and using doors, until you release them or start a fight."""
    _require_exploring(fight)
    if fight.held == (setting == "on"):
        raise Refused(f"Movement is {'already' if fight.held else 'not'} held.")
    play = yield Plan()
    fight.held = setting == "on"
    play.note("The GM holds all movement." if fight.held else "Everyone may move again.")


VERBS = move_party, hold


def _require_exploring(fight: AnyFight) -> None:
    if not fight.exploring:
        raise Refused("A fight is on, so everyone moves on their own turn.")


def _routes(fight: AnyFight, walkers: list[AnyCreature], to: Square) -> dict[AnyCreature, Route]:
    """The nearest takes the best square."""
    plan, board = as_planned_by(fight, walkers), on_map(fight)
    steps = board.reach(to).cost
    near = [square for square, cost in steps.items() if cost <= FURTHEST]
    routes = {}
    for walker in sorted(walkers, key=lambda each: steps.get(each.at or to, len(steps))):
        me = plan.creatures[walker.id]
        assert me.at
        reach = fight.rules.ground(board, me).reach(me.at, me.sheet.size, barred(plan, me))
        free = [each for each in near if each in reach.cost and has_room(plan, me, each)]
        if free:
            me.at = min(free, key=lambda each: (steps[each], reach.cost[each]))
            routes[walker] = Route(reach.path(me.at), reach.cost[me.at])
    return routes
