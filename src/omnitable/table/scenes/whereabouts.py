"""Which scene a seat is in."""

from itertools import chain

from omnitable.engine.state.fight import AnyFight
from omnitable.table.scenes.state import CampaignState
from omnitable.table.seats import Seat

ELSEWHERE = "The table is elsewhere, and only those who are there can act."


def scene_of(state: CampaignState, seat: Seat) -> AnyFight:
    """The one with its living creatures, the table's first. With none, it follows the party."""
    for fight in chain([state.fight], state.peopled()):
        own = (fight.creatures[id] for id in seat.at(fight).combatants)
        if any(fight.rules.roles.dead not in each.effects for each in own):
            return fight
    return state.scene(state.followed)
