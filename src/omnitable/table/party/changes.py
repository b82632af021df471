"""A step that changes the party's members, in the campaign and in the roster together."""

from collections.abc import Callable

from omnitable.engine.content.models import Item
from omnitable.engine.state.fight import AnyCreature, AnyFight
from omnitable.files.packs.catalogue import catalogue_of
from omnitable.files.sheets.editor import creator_of
from omnitable.files.sheets.sections import entry_for
from omnitable.table.characters.from_ready_made import as_character
from omnitable.table.characters.gift_ledger import GiftLedger
from omnitable.table.characters.gifts import Gift
from omnitable.table.characters.stand_ins import StandIns
from omnitable.table.characters.store import CharacterStore, Saved, new_character_id
from omnitable.table.play.campaign import Campaign
from omnitable.table.play.seating import Seating
from omnitable.table.scenes.party import places
from omnitable.table.scenes.play import CampaignPlay
from omnitable.table.seats import Claim
from omnitable.table.storage.documents import Json
from omnitable.table.storage.store import Store


class PartyChanges:
    """Each step is for one transaction, and gives each character one gift at most."""

    def __init__(self, store: Store, campaign: Campaign) -> None:
        self._store, self._campaign, self._rules = store, campaign, campaign.rules
        self._roster, self._seating = CharacterStore(store), Seating(store, campaign)
        self._ledger = GiftLedger(store, campaign.record.id)
        self._stand_ins = StandIns(store, campaign.record.id)
        self._given: dict[str, Json] = {}

    def character(self, place: AnyFight, creature: AnyCreature) -> Saved | None:
        id = self._stand_ins.character_of(creature, place)
        saved = self._roster.find(id) if id else None
        return saved and self._stand_ins.linked(saved)

    def _step(self, what: str, change: Callable[[CampaignPlay], None], by_gm: bool = True) -> None:
        before, self._given = places(self._campaign.state), {}
        self._campaign.intervene(what, change, override=by_gm)
        self._stand_ins.follow(before, places(self._campaign.state))
        self._ledger.record(self._campaign.record.step, self._given)

    def _adopt(self, place: AnyFight, creature: AnyCreature) -> Saved | None:
        """It joins the roster, without what it has used up, and stays with whoever plays it."""
        if (character := as_character(self._rules, creature)) is None:
            return None
        creator, carried = creator_of(self._rules), creature.sheet.weapons
        creator.discard_used_up(creature)
        known = dict[str, Item](catalogue_of(self._rules).weapons)
        for gone in (each for each in carried if each not in creature.sheet.weapons):
            choices = creator.taken(character.choices, entry_for(gone, known) or gone.id)
            character = character._replace(choices=choices)
        id = new_character_id()
        self._roster.save(id, character, 1)
        self._given[id] = {"adopted": character.choices}
        for seat in self._seating.all():
            if creature.id in seat.at(place).combatants:
                self._seating.save(seat._replace(characters=(*seat.characters, id)))
        saved = self._roster.find(id)
        return saved and saved._replace(stand_in=Claim.on(creature, place))

    def _give(self, saved: Saved, gift: Gift, advance: Json | None = None) -> Saved:
        entry = self._ledger.give(saved, gift, advance)
        self._given[saved.id] = self._given.get(saved.id, {}) | entry
        revised = self._roster.find(saved.id)
        assert revised
        return revised
