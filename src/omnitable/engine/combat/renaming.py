"""A late arrival's id is not kept for it, so it may come with another. The scene follows that."""

import re
from collections.abc import Iterable
from dataclasses import replace

from msgspec import structs

from omnitable.engine.state.fight import AnyFight
from omnitable.engine.state.morale import following
from omnitable.engine.state.triggers import Trigger
from omnitable.engine.text.names import loosely

_SUBJECT = re.compile(r"([^:]*:\s*(\S+)\s+)(\S+)(.*)", re.DOTALL)  # gm: VERB WHO …


def follow_id(fight: AnyFight, old: str, new: str) -> None:
    """In the goal, the GM's notes, the breaking points and the triggers."""

    def renamed(ids: Iterable[str]) -> tuple[str, ...]:
        return tuple(new if loosely(id) == loosely(old) else id for id in ids)

    about_someone = {
        loosely(verb.name)
        for verb in fight.rules.gm_verbs
        for first in [*verb.parameters.values()][:1]
        if any(kind.noun == "creature" for kind in first.kinds)
    }

    def in_line(line: str) -> str:
        parts = _SUBJECT.fullmatch(line)
        if not (parts and loosely(parts[2]) in about_someone):
            return line
        return parts[1] + ",".join(renamed(parts[3].split(","))) + parts[4]

    def in_trigger(trigger: Trigger) -> Trigger:
        about = new if (trigger.when, trigger.about) == ("down", old) else trigger.about
        return trigger._replace(about=about, lines=tuple(map(in_line, trigger.lines)))

    goal, notes = fight.scene.goal, fight.notes.creatures
    goal = structs.replace(goal, defeat=renamed(goal.defeat), protect=renamed(goal.protect))
    fight.scene = replace(fight.scene, goal=goal)
    fight.notes = fight.notes._replace(
        creatures=dict(zip(renamed(notes), notes.values(), strict=True))
    )
    fight.breaking_points = following(fight.breaking_points, old, new)
    fight.triggers = {id: in_trigger(each) for id, each in fight.triggers.items()}
