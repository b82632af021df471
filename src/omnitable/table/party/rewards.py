"""Loot and levels. A character gets them in the roster and in the campaign, in one step."""

from collections.abc import Callable, Sequence
from functools import partial
from random import Random

from omnitable.engine.commands.arguments import CREATURE
from omnitable.engine.content.models import Item, Sheet
from omnitable.engine.errors import Refused
from omnitable.engine.play import AnyPlay
from omnitable.engine.state.fight import AnyCreature
from omnitable.engine.text.names import listed
from omnitable.files.packs.catalogue import catalogue_of
from omnitable.files.sheets.editor import creator_of
from omnitable.files.sheets.sections import entry_for
from omnitable.table.characters.from_ready_made import as_character
from omnitable.table.characters.gift_ledger import GiftLedger
from omnitable.table.characters.gifts import Gift, purse
from omnitable.table.characters.in_campaign import bring_in, fighting_sheet, refit, standing
from omnitable.table.characters.loot import Loot
from omnitable.table.characters.stand_ins import StandIns
from omnitable.table.characters.store import CharacterStore, Saved, new_character_id
from omnitable.table.party.character_views import character_summary
from omnitable.table.play.campaign import Campaign
from omnitable.table.play.seating import Seating
from omnitable.table.seats import Claim
from omnitable.table.storage.documents import Json
from omnitable.table.storage.store import Store


class Rewards:
    """Each method that changes something is for one transaction."""

    def __init__(self, store: Store, campaign: Campaign) -> None:
        self._campaign, self._rules = campaign, campaign.rules
        self._roster, self._seating = CharacterStore(store), Seating(store, campaign)
        self._ledger = GiftLedger(store, campaign.record.id)
        self._stand_ins = StandIns(store, campaign.record.id)
        self._given: dict[str, Json] = {}

    def give(self, who: Sequence[str], loot: Loot) -> None:
        rules = self._rules

        def hand_over(play: AnyPlay, creature: AnyCreature) -> None:
            loot.announce(play, creature)
            loot.resupply(rules, creature)
            if not loot.changes_the_sheet:
                return
            # A game's builder works out load and prices, which a bare sheet could not.
            saved = self.character(creature) or (self._adopt(creature) if rules.creator else None)
            has = purse(rules, saved.character.choices) if saved else None
            sheet = loot.on_sheet(rules, creature.sheet, has)
            if saved:
                current = standing(play.fight, saved) == "current"
                revised = self._give(saved, loot.as_gift(rules, creature.sheet))
                # Edits that its player has not brought to the table do not come with the loot.
                own = {"id": saved.id}
                sheet = fighting_sheet(revised) if current else sheet.model_copy(update=own)
            refit(play, creature, sheet)

        self._reward("loot", who, hand_over)

    def advance(self, who: Sequence[str], about: str) -> None:
        """In a game with levels they gain one. In any game, their players then pick what is new."""

        def promote(play: AnyPlay, creature: AnyCreature) -> None:
            saved = self.character(creature) or self._adopt(creature)
            if saved is None:
                raise Refused(
                    f"{creature.name} has a sheet that only this encounter knows, so it cannot "
                    "advance. Make a character, and add it to the party."
                )
            level = level_of(fighting_sheet(saved))
            if level is None:
                play.note("{who} advances.", who=creature)
            else:
                # Refused, at the highest level.
                creator_of(self._rules).edit(
                    saved.character.choices, "level", str(level + 1), Random(0)
                )
                play.note("{who} reaches level {level}.", who=creature, level=level + 1)
            # Other edits wait for the end of the fight, and then the level waits with them.
            due = play.fight.exploring or standing(play.fight, saved) == "current"
            revised = self._give(saved, Gift(levels=int(level is not None)), {"about": about})
            own = {"id": saved.id}
            sheet = fighting_sheet(revised) if due else creature.sheet.model_copy(update=own)
            refit(play, creature, sheet)

        self._reward("a level", who, promote)

    def advancing(self) -> dict[str, str]:
        """The characters whose players have yet to pick, and what the GM told each."""
        return {id: kept["about"] for id, kept in self._ledger.advances.all().items()}

    def picked(self, character: str) -> None:
        self._ledger.advances.remove(character)

    def bring_in(self, saved: Saved) -> None:
        self._step(f"bringing in {saved.character.name}", partial(bring_in, saved=saved))

    def take_up_picks(self) -> None:
        """Before a fight, for players who have picked and not said that they are ready."""
        for saved in filter(None, map(self._roster.find, self.advancing())):
            summary = character_summary(saved)
            if not summary.problems and standing(self._campaign.settled, saved) == "changed":
                self.bring_in(saved)
                if not summary.todo:
                    self.picked(saved.id)

    def character(self, creature: AnyCreature) -> Saved | None:
        id = self._stand_ins.character_of(creature, self._campaign.settled)
        saved = self._roster.find(id) if id else None
        return saved and self._stand_ins.linked(saved)

    def _reward(
        self, what: str, who: Sequence[str], change: Callable[[AnyPlay, AnyCreature], None]
    ) -> None:
        fight = self._campaign.settled
        names = {each.id: each.name for each in (CREATURE.read(fight, None, id) for id in who)}

        def for_each(play: AnyPlay) -> None:
            for id in names:
                change(play, play.fight.creatures[id])

        self._given = {}
        self._step(f"{what} for {listed(names.values())}", for_each)
        self._ledger.record(self._campaign.record.step, self._given)

    def _step(self, what: str, change: Callable[[AnyPlay], None]) -> None:
        before = self._campaign.settled
        self._campaign.intervene(what, change)
        self._stand_ins.follow(before, self._campaign.settled)

    def _adopt(self, creature: AnyCreature) -> Saved | None:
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
            if creature.id in seat.combatants:
                self._seating.save(seat._replace(characters=(*seat.characters, id)))
        saved = self._roster.find(id)
        return saved and saved._replace(stand_in=Claim.on(creature, self._campaign.settled))

    def _give(self, saved: Saved, gift: Gift, advance: Json | None = None) -> Saved:
        entry = self._ledger.give(saved, gift, advance)
        self._given[saved.id] = self._given.get(saved.id, {}) | entry
        revised = self._roster.find(saved.id)
        assert revised
        return revised


def level_of(sheet: Sheet) -> int | None:
    """None in a game without levels."""
    return getattr(sheet, "level", None)
