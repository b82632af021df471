"""Where a bot throws a burst. It goes by distance alone, and leaves walls to the rules."""

from omnitable.engine.map.space import line_between
from omnitable.engine.state.fight import AnyCreature, AnyFight
from omnitable.grid import Square
from omnitable.mechanics.bots.basics import foes


def best_burst(
    fight: AnyFight,
    me: AnyCreature,
    target: AnyCreature,
    radius: int,
    longest: int,
    affects: str = "creatures",
) -> tuple[AnyCreature | Square, int]:
    """Its aim and the enemies that it catches: at this one, unless another has more company.

    One that would hurt a friend or a bystander catches none.
    """
    if not (fight.board and target.at):
        return target, 1
    distance, seen = fight.board.geometry.distance, foes(fight, me)
    places = [each.at for each in seen if each.at]
    best, most = target.at, 0
    for centre in (target, *seen):
        at, caught = centre.at, 0
        assert at
        for place in places:
            caught += distance(at, place) <= radius
        if caught <= most or (caught == 1 and centre is not target):
            continue
        line = line_between(fight, me, centre)
        if not (line.sight and line.effect and line.distance <= longest):
            continue
        if affects == "enemies" or not _endangers(fight, me, at, radius):
            best, most = at, caught
    return best, most


def _endangers(fight: AnyFight, me: AnyCreature, centre: Square, radius: int) -> bool:
    distance = fight.geometry.distance
    for each in fight.creatures.values():
        spared = each.team == me.team or (each.aside and not each.hidden)
        near = spared and each.at and distance(centre, each.at, 1, each.sheet.size) <= radius
        if near and fight.rules.takes_room(each):
            return True
    return False
