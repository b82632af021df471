"""The GM or a player gives a creature a portrait."""

from functools import partial

from omnitable.engine.combat.arrivals import kind_of
from omnitable.engine.state.aside import people
from omnitable.engine.state.fight import AnyFight
from omnitable.engine.text.names import listed
from omnitable.files.pictures.portraits import portrait_from, webp_in
from omnitable.table.party.roster import Roster
from omnitable.table.play.campaign import Campaign
from omnitable.table.play.host import Host, Unknown
from omnitable.table.scenes.play import CampaignPlay
from omnitable.table.seats import Seat
from omnitable.table.secrecy.player_view import Forbidden
from omnitable.table.storage.pictures import Pictures


def _require_own(fight: AnyFight, seat: Seat | None, who: str, whole_kind: bool) -> None:
    """A player has the same answer for one who is hidden as for one who is not there."""
    if seat and (whole_kind or who not in seat.at(fight).combatants):
        raise Forbidden("You can only set the portrait of a creature of your own.")
    if who not in people(fight):
        raise Unknown("There is no such creature in this scene. It may have left.")


class PortraitGiver:
    def __init__(self, host: Host, campaign: Campaign, seat: Seat | None) -> None:
        self._campaign, self._seat = campaign, seat
        self._roster, self._pictures = Roster(host.store, host.dice()), Pictures(host.store)

    def give(self, fight: AnyFight, who: str, sent: str, whole_kind: bool) -> None:
        """`sent` is a `data:` address, or is empty to take the portrait away."""
        _require_own(fight, self._seat, who, whole_kind)
        address = sent and portrait_from(sent)
        webp, portraits = webp_in(address), self._campaign.portraits
        picture, chosen = self._pictures.keep(webp) if webp else "", portraits.chosen(fight)
        if self._seat or who in chosen:
            self._choose(fight, who, address, picture)
        everyone = [*people(fight).values(), *(each.creature for each in fight.late)]
        kind = kind_of(fight.creatures[who])
        ids = {
            each.id
            for each in everyone
            if each.id == who or (whole_kind and kind_of(each) == kind)
            if each.portrait != picture and each.id not in chosen
        }
        if ids and not self._seat:
            change = partial(_give, scene=fight.id, ids=ids, picture=picture)
            self._campaign.intervene("changing a portrait", change)

    def _choose(self, fight: AnyFight, who: str, address: str, picture: str) -> None:
        portraits = self._campaign.portraits
        if character := portraits.characters(fight).get(who):
            self._roster.set_portrait(character, address)
        # A character with none of its own would fall back on one that its creature had before.
        portraits.choose(fight, fight.creatures[who], "" if character else picture)
        self._campaign.amend()  # so that its views are built again


def _give(play: CampaignPlay, scene: str, ids: set[str], picture: str) -> None:
    fight = play.fight if scene == play.fight.id else play.state.scene(scene).copy()
    fight.late = tuple(each._replace(creature=each.creature.copy()) for each in fight.late)
    everyone = (*fight.creatures.values(), *(each.creature for each in fight.late))
    changed = [each for each in everyone if each.id in ids]
    for each in changed:
        each.portrait = picture
    play.state.put(fight)
    names = listed([each.name for each in changed])
    play.note("The GM changes the portrait of {names}.", names=names, for_gm=True)
