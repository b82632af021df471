"""Breaking points: when a creature or a team stops fighting. They are the GM's secret."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

Then = Literal["flee", "surrender"]
MOST_PERCENT = 99


class BreakingPoint(NamedTuple):
    who: str  # the id of a creature or of a team
    of_team: bool
    percent: int  # of a creature's health that is left, or of a team that is lost; 0 is never
    then: Then = "flee"
    leader: str = ""  # whose loss breaks a team


Points = tuple[BreakingPoint, ...]


def without(points: Points, ids: Iterable[str], of_team: bool = False) -> Points:
    gone = set(ids)
    return tuple(each for each in points if each.of_team != of_team or each.who not in gone)


def with_point(points: Points, point: BreakingPoint) -> Points:
    """In place of any that its creature or team had. One that nothing can reach is left out."""
    others = without(points, [point.who], point.of_team)
    return (*others, point) if point.percent or point.leader else others


def following(points: Points, old: str, new: str) -> Points:
    """Once a creature has another id or, with an empty one, has been taken out of the scene."""

    def followed(point: BreakingPoint) -> BreakingPoint:
        if point.of_team:
            return point._replace(leader=new) if point.leader == old else point
        return point._replace(who=new) if point.who == old else point

    return tuple(p for p in map(followed, points) if p.who and (p.percent or p.leader))
