"""Whom a fight would be against, for the GM who is about to start it."""

from omnitable.engine.combat.secrecy import sighted
from omnitable.engine.gm.fights import ready_to_fight
from omnitable.engine.map.sight import in_view
from omnitable.engine.map.space import steps_between
from omnitable.engine.state.fight import AnyCreature, AnyFight
from omnitable.table.view_models.gm import Opponent

FAR = 24  # squares


def opponents(fight: AnyFight) -> list[Opponent]:
    """The nearest first. There are none once the fight is on."""
    if not fight.exploring:
        return []
    ready, seen = ready_to_fight(fight), sighted(fight)
    party = [each for each in ready if each.team == fight.scene.party]
    eyes = [(each.at, each.sheet.size) for each in party if each.at]

    def distance(foe: AnyCreature) -> int:
        return (
            min((steps_between(fight, each, foe) for each in party), default=0)
            if fight.board
            else 0
        )

    def opponent(foe: AnyCreature) -> Opponent:
        squares, board = distance(foe), fight.board
        screened = bool(
            board and eyes and foe.at and not in_view(board, eyes, foe.at, foe.sheet.size)
        )
        why = "hidden" if foe.hidden else "out of sight" if screened else ""
        where = [fight.rules.length(squares) if squares else "", why]
        remote = screened or squares > FAR or foe.id not in seen
        return Opponent(id=foe.id, where=", ".join(filter(None, where)), remote=remote)

    return [opponent(each) for each in sorted(ready, key=distance) if each not in party]
