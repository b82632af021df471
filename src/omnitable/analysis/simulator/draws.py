"""Why a simulated fight had no winner."""

from collections.abc import Sequence

from omnitable.engine.map.space import squares_of
from omnitable.engine.state.aside import taking_part
from omnitable.engine.state.events import Attacked, Damaged, Event
from omnitable.engine.state.fight import AnyFight
from omnitable.grid import Board
from omnitable.mechanics.bots.routes import Ways

LULL = 10  # a fight with no attack or damage in this many of its last rounds had stopped


def why_drawn(fight: AnyFight, lately: Sequence[Event]) -> str:
    """Words to follow "because"."""
    if fight.outcome and fight.outcome.how == "called":
        return "a trigger ended the fight"
    if fight.outcome:
        truce = fight.outcome.how == "truce"
        return "the sides made a truce" if truce else "nobody was left standing"
    if any(isinstance(event, Attacked | Damaged) for event in lately):
        return "neither side could finish the other in time"
    if fight.board and _cut_off(fight, fight.board.opened()):
        return "the sides had no way to reach each other"
    if fight.board and fight.locks and _cut_off(fight, Ways(fight.board, fight.locks).opened()):
        return "a door that the party could not unlock kept the sides apart"
    return "the bots found nobody whom they could attack"


def _cut_off(fight: AnyFight, board: Board) -> bool:
    """Whether nobody standing could walk to an enemy, were the map like this."""
    standing = [each for each in taking_part(fight) if fight.rules.stands(each)]
    for me in standing:
        if me.at:
            ground = board.reach(me.at, me.sheet.size).cost
            foes = (each for each in standing if each.team != me.team)
            if any(square in ground for each in foes for square in squares_of(fight, each)):
                return False
    return True
