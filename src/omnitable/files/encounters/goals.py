"""An encounter's `[goal]`."""

from collections.abc import Iterator, Mapping, Sequence

from msgspec.structs import replace

from omnitable.engine.errors import Unusable
from omnitable.engine.state.aside import people
from omnitable.engine.state.fight import AnyFight, Goal
from omnitable.engine.text.names import hint, loosely


def with_ids(fight: AnyFight, goal: Goal, visitors: Mapping[str, str]) -> Goal:
    """The goal as it was typed, with the id of each thing that it names."""
    everyone = (*people(fight).values(), *(each.creature for each in fight.late))
    objects = {id: each.name for id, each in fight.objects.items()}
    mortal = {each.id: each.name for each in everyone} | objects
    either = "combatant or object"
    goal = replace(
        goal,
        use=tuple(ids_meant("goal.use", goal.use, objects, "object")),
        defeat=tuple(ids_meant("goal.defeat", goal.defeat, mortal, either)),
        protect=tuple(ids_meant("goal.protect", goal.protect, {**visitors, **mortal}, either)),
    )
    for key, ids in (("defeat", goal.defeat), ("protect", goal.protect)):
        for id in ids:
            if id in fight.objects and not fight.objects[id].health:
                raise Unusable(f'goal.{key}: "{id}" has no health, so nothing can destroy it.')
            if key == "protect" and id in goal.defeat:
                raise Unusable(f'goal.protect: "{id}" is also to be defeated.')
    return goal


def ids_meant(
    place: str, names: Sequence[str], known: Mapping[str, str], noun: str
) -> Iterator[str]:
    found: list[str] = []
    for name in names:
        meant = [id for id in known if loosely(id) == loosely(name)] or [
            id for id, printed in known.items() if loosely(printed) == loosely(name)
        ]
        if not meant:
            raise Unusable(f'{place}: There is no {noun} "{name}".{hint(name, known)}')
        if meant[1:]:
            raise Unusable(f'{place}: "{name}" could be {" or ".join(meant)}.')
        found += meant
    return iter(dict.fromkeys(found))
