"""Whom someone may speak as, and how much of that creature a post gives away."""

from typing import NamedTuple

from omnitable.engine.combat.secrecy import is_secret
from omnitable.engine.state.aside import people
from omnitable.engine.state.fight import AnyCreature, AnyFight
from omnitable.table.play.campaign import Campaign
from omnitable.table.scenes.party import places
from omnitable.table.seats import Seat
from omnitable.table.story.posts.post import Speaker

UNKNOWN = Speaker(name="A voice")


class Candidate(NamedTuple):
    """A creature that someone may speak as."""

    creature: AnyCreature
    scene: AnyFight
    campaign: Campaign

    def speaker(self, to_players: bool) -> Speaker:
        creature, scene, campaign = self
        if to_players and (not scene.known.entered or is_secret(scene, creature)):
            return UNKNOWN
        portrait = campaign.portraits.of_all(scene).get(creature.id)
        return Speaker(name=creature.name, id=creature.id, portrait=portrait)


def candidates(campaign: Campaign, seat: Seat | None, scene: str | None = None) -> list[Candidate]:
    """Those in the scene that its screen shows, then wherever else the party is."""
    shown = campaign.scene_for(seat, scene)
    found: dict[tuple[str, str], Candidate] = {}
    for fight in (shown, *places(campaign.state)):
        everyone = people(fight)
        for id in seat.at(fight).combatants if seat else everyone:
            found.setdefault((id, everyone[id].name), Candidate(everyone[id], fight, campaign))
    return list(found.values())
