"""Whether a command may have changed who sees whom, or who has won.

The table works both out again after every command. The simulator does only when it must, which
it learns from the events: a rule that moves, fells or wakes a creature says so.
"""

from collections.abc import Iterable

from omnitable.engine.state.events import Checked, Event, Moved, Note
from omnitable.engine.state.fight import AnyCreature, AnyFight, Creature


class Changes:
    def __init__(self, fight: AnyFight) -> None:
        self._fight = fight
        self._scene: object = None
        self._states = {each: self._state(each) for each in fight.creatures.values()}
        self._has_objectives = fight.scene.goal.has_objectives

    def are_among(self, events: Iterable[Event]) -> bool:
        fight, states = self._fight, self._states
        scene = fight.board, fight.round, len(fight.creatures)
        changed, self._scene = scene != self._scene or self._has_objectives, scene
        for each in _concerned(events):
            if not isinstance(each, Creature):
                changed = True
            elif (state := self._state(each)) != states.get(each):
                changed, states[each] = True, state
        return changed

    def _state(self, who: AnyCreature) -> object:
        rules = self._fight.rules
        return who.at, who.team, who.hidden, who.aside, rules.conscious(who), rules.stands(who)


def _concerned(events: Iterable[Event]) -> set[object]:
    """The creatures that they name. Anything else stands for a note that might be about anyone."""
    named: set[object] = set()
    for event in events:
        if isinstance(event, Note):
            if event.kind != "turn":
                who, target = event.facts.get("who"), event.facts.get("target")
                named.add(who if isinstance(who, Creature) else None)
                if isinstance(target, Creature):
                    named.add(target)
        elif isinstance(event, Moved):
            named.add(event.who)
        elif not isinstance(event, Checked):
            named.add(event.target)
    return named
