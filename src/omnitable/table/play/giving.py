"""Gifts to creatures in one step. A character gets them in the roster too, through the ledger."""

from __future__ import annotations

from typing import TYPE_CHECKING

from omnitable.engine.content.models import Item
from omnitable.engine.play import AnyPlay
from omnitable.engine.state.fight import AnyCreature, AnyFight
from omnitable.files.packs.catalogue import catalogue_of
from omnitable.files.pictures.portraits import as_address
from omnitable.files.sheets.editor import creator_of
from omnitable.files.sheets.sections import entry_for
from omnitable.table.characters.from_ready_made import as_character
from omnitable.table.characters.gift_ledger import GiftLedger, joined
from omnitable.table.characters.gifts import Gift, purse
from omnitable.table.characters.in_campaign import fighting_sheet, is_current, refit
from omnitable.table.characters.loot import Loot
from omnitable.table.characters.stand_ins import StandIns
from omnitable.table.characters.store import CharacterStore, Saved, new_character_id
from omnitable.table.play.seating import Seating
from omnitable.table.seats import Claim
from omnitable.table.storage.documents import Json
from omnitable.table.storage.pictures import Pictures
from omnitable.table.storage.store import Store

if TYPE_CHECKING:
    from omnitable.table.play.campaign import Campaign


class Giver:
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

    def hand_over(self, play: AnyPlay, creature: AnyCreature, loot: Loot) -> None:
        """A refusal comes before the roster has changed."""
        rules = self._rules
        loot.announce(play, creature)
        loot.resupply(rules, creature)
        if not loot.changes_the_sheet:
            return
        saved = self.character(play.fight, creature)
        has = purse(rules, saved.character.choices) if saved else None
        sheet = loot.on_sheet(rules, creature.sheet, has)
        # A game's builder works out load and prices, which a bare sheet could not.
        if rules.creator and not saved:
            saved = self._adopt(play.fight, creature)
        if saved:
            current = is_current(creature, saved)
            revised = self._give(saved, loot.as_gift(rules, creature.sheet))
            # Edits that its player has not brought to the table do not come with the loot.
            own = {"id": saved.id}
            sheet = fighting_sheet(revised) if current else sheet.model_copy(update=own)
        refit(play, creature, sheet)

    def record(self, before: list[AnyFight], after: list[AnyFight]) -> None:
        """Once the step is made. `before` and `after` are the scenes where the party is."""
        given, self._given = self._given, {}
        self._stand_ins.follow(before, after)
        self._ledger.add(self._campaign.record.step, given)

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
        portrait = self._campaign.portraits.of_all(place).get(creature.id)
        if webp := portrait and Pictures(self._store).get(portrait):
            character = character._replace(portrait=as_address(webp))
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
        self._given[saved.id] = joined(self._given.get(saved.id, {}), entry)
        revised = self._roster.find(saved.id)
        assert revised
        return revised
