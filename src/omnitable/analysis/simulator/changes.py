"""Who has fallen in a command, and whether it may have changed who sees whom, or who has won.

The table works the last two out again after every command. The simulator does only when it must,
which it learns from the events: a rule that moves, fells or wakes a creature says so.
"""

from collections.abc import Iterable

from omnitable.engine.state.events import Attacked, Checked, Event, Moved, Note
from omnitable.engine.state.fight import AnyFight, Creature


class Changes:
    def __init__(self, fight: AnyFight, fallen: set[str]) -> None:
        """Whoever falls is added to `fallen`."""
        self._fight = fight
        self._fallen: set[str] = set()  # not those who were down to begin with
        self._scene: object = None
        self._states: dict[object, object] = {}
        self._has_objectives = fight.scene.goal.has_objectives
        self.matter = self.any_fell = False
        for each in fight.creatures.values():
            self._look_at(each)
        self._fallen = fallen

    def follow(self, events: Iterable[Event]) -> None:
        fight = self._fight
        scene = fight.board, fight.round, len(fight.creatures)
        self.matter, self._scene = scene != self._scene or self._has_objectives, scene
        self.any_fell = False
        for event in events:
            if isinstance(event, Note):
                if event.kind != "turn":
                    self._look_at(event.facts.get("who"))
                    if "target" in event.facts:
                        self._look_at(event.facts["target"])
            elif isinstance(event, Moved):
                self._look_at(event.who)
            elif not (isinstance(event, Checked) or (type(event) is Attacked and not event.harm)):
                self._look_at(event.target)

    def _look_at(self, who: object) -> None:
        if not isinstance(who, Creature):
            self.matter = True  # the note might be about anyone
            return
        rules = self._fight.rules
        stands = rules.stands(who)
        conscious = stands or rules.conscious(who)
        state = who.at, who.team, who.hidden, who.aside, conscious, stands
        if state != self._states.get(who):
            self.matter, self._states[who] = True, state
            if not conscious:
                self.any_fell = True
                self._fallen.add(who.id)
