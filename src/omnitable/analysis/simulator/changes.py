"""Who has fallen in a command, and whether it may have changed who sees whom, or who has won.

The table works the last two out again after every command. The simulator does only when it must,
which it learns from the events: a rule that moves, fells or wakes a creature says so.
"""

from collections.abc import Iterable

from omnitable.engine.map.space import squares_of
from omnitable.engine.state.events import Attacked, Checked, Event, Moved, Note
from omnitable.engine.state.fight import AnyCreature, AnyFight, Creature


class Changes:
    def __init__(self, fight: AnyFight, fallen: set[str]) -> None:
        """Whoever falls is added to `fallen`."""
        self._fight = fight
        self._fallen: set[str] = set()  # not those who were down to begin with
        self._board, self._round = fight.board, fight.round
        self._present = 0  # so that the first command matters
        self._states: dict[AnyCreature, object] = {}
        self._places: dict[AnyCreature, object] = {}
        self._goal = fight.scene.goal
        self._has_objectives = self._goal.has_objectives
        self.matter = False  # to who has won, as well as to sight
        self.any_moved = self.any_fell = False
        self._look_at_everyone()
        self._fallen = fallen

    def follow(self, events: Iterable[Event]) -> None:
        fight = self._fight
        self.matter = self._has_objectives
        if fight.board is not self._board or len(fight.creatures) != self._present:
            self.matter, self._board, self._present = True, fight.board, len(fight.creatures)
        self.any_moved = self.any_fell = anyone = False
        for event in events:
            if isinstance(event, Note):
                if event.kind == "turn":
                    continue
                who = event.facts.get("who")
                target = event.facts.get("target", who)
                if not (isinstance(who, Creature) and isinstance(target, Creature)):
                    anyone = True  # for all that it says, the note might be about anyone
                    continue
                self._look_at(who)
                if target is not who:
                    self._look_at(target)
            elif isinstance(event, Moved):
                self._look_at(event.who)
            elif not (isinstance(event, Checked) or (type(event) is Attacked and not event.harm)):
                self._look_at(event.target)
        if fight.round != self._round:
            self._round, anyone = fight.round, True
            self.matter |= bool(fight.clouds or fight.late or self._goal.rounds)
        if anyone:
            self._look_at_everyone()

    def _look_at_everyone(self) -> None:
        for each in self._fight.creatures.values():
            self._look_at(each)

    def _look_at(self, who: AnyCreature) -> None:
        rules = self._fight.rules
        stands = rules.stands(who)
        conscious = stands or rules.conscious(who)
        state = who.team, who.hidden, who.aside, conscious, stands
        if state != self._states.get(who):
            self.matter, self._states[who], self._places[who] = True, state, who.at
            if not conscious:
                self.any_fell = True
                self._fallen.add(who.id)
        elif who.at is not self._places[who]:
            self.any_moved, self._places[who] = True, who.at
            if evac := self._goal.evac:
                self.matter |= not evac.isdisjoint(squares_of(self._fight, who))
