"""Opening and shutting a door, which every game allows at its own price."""

from omnitable.engine.commands.verbs import Cost, Doing, Plan
from omnitable.engine.errors import Refused
from omnitable.engine.map.space import doors_in_reach, swung
from omnitable.engine.state.fight import AnyCreature, AnyFight
from omnitable.grid import Square


def swinging(fight: AnyFight, me: AnyCreature, square: Square, cost: Cost) -> Doing:
    board = swung(fight, square)
    if square not in doors_in_reach(fight, me):
        raise Refused(f"The door at {square} is out of {me.name}’s reach.")
    play = yield Plan(cost, area=[square])
    fight.board = board
    swing = "opens" if board.doors[square] else "shuts"
    play.note("{who} {swing} the door at {square}.", who=me, swing=swing, square=square)
