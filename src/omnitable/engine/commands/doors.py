"""Opening and shutting a door, which every game allows at its own price."""

from omnitable.engine.commands.verbs import Cost, Doing, Plan
from omnitable.engine.errors import Refused
from omnitable.engine.map.locks import is_locked, known_locks, learn_of_lock
from omnitable.engine.map.space import doors_in_reach, swung
from omnitable.engine.state.fight import AnyCreature, AnyFight
from omnitable.grid import Square


def swinging(fight: AnyFight, me: AnyCreature, square: Square, cost: Cost) -> Doing:
    board = swung(fight, square)
    if square not in doors_in_reach(fight, me):
        raise Refused(f"The door at {square} is out of {me.name}’s reach.")
    if fight.locks and is_locked(fight, square):
        if me.team != fight.scene.party or square in known_locks(fight):
            raise Refused(f"The door at {square} is locked.")
        # It looks like any other, so trying it is how the party finds out.
        play = yield Plan(cost, area=[square])
        learn_of_lock(fight, square)
        play.note("{who} tries the door at {square}. It is locked.", who=me, square=square)
        return
    play = yield Plan(cost, area=[square])
    fight.board = board
    swing = "opens" if board.doors[square] else "shuts"
    play.note("{who} {swing} the door at {square}.", who=me, swing=swing, square=square)
