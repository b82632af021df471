"""The objects and creatures that a goal names, and how each of them stands."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Literal, NamedTuple

from omnitable.engine.state.fight import AnyCreature, AnyFight, Goal, Way
from omnitable.engine.state.objects import SceneObject

Progress = Literal["open", "met", "failed"]


class Objective(NamedTuple):
    way: Way
    id: str
    name: str  # empty for one that the party has not seen, where this is what it knows
    progress: Progress = "open"


def named_by(goal: Goal) -> Iterator[tuple[Way, str]]:
    ways: dict[Way, Sequence[str]] = {
        "use": goal.use,
        "defeat": goal.defeat,
        "protect": goal.protect,
    }
    return ((way, id) for way, ids in ways.items() for id in ids)


def objectives(fight: AnyFight) -> list[Objective]:
    """As they truly are. One that has been taken out of the scene no longer counts."""
    late = {each.creature.id: each.creature for each in fight.late}
    found = []
    for way, id in named_by(fight.scene.goal):
        if id in late:
            found.append(Objective(way, id, late[id].name))
        elif thing := fight.objects.get(id):
            found.append(of_object(way, thing))
        elif who := fight.creatures.get(id):
            found.append(of_creature(way, who, is_out(fight, way, who)))
    return found


def of_object(way: Way, thing: SceneObject) -> Objective:
    if way == "use":
        progress: Progress = "met" if thing.used else "failed" if thing.destroyed else "open"
    else:
        progress = _progress(way, thing.destroyed)
    return Objective(way, thing.id, thing.name, progress)


def of_creature(way: Way, who: AnyCreature, out: bool) -> Objective:
    return Objective(way, who.id, who.name, _progress(way, out))


def is_out(fight: AnyFight, way: Way, who: AnyCreature) -> bool:
    """One who has surrendered is defeated, and is still safe."""
    gave_up = way == "defeat" and who.aside is not None and who.aside.why == "surrendered"
    return gave_up or not fight.rules.conscious(who)


def decided(among: Iterable[Objective]) -> tuple[Way, ...]:
    """The ways that have come about. A loss is first, since it outweighs a win."""
    progress: dict[Way, set[Progress]] = {"protect": set(), "use": set(), "defeat": set()}
    for each in among:
        progress[each.way].add(each.progress)
    return tuple(
        way
        for way, states in progress.items()
        if ("failed" in states if way == "protect" else states == {"met"})
    )


def _progress(way: Way, out: bool) -> Progress:
    return "open" if not out else "met" if way == "defeat" else "failed"
